//! Bank accounts. Every bank numbers them in its own way, so mostly only context tells one.

use crate::base::Kind;
use crate::detect::digits::Number;
use crate::detect::grade::Grade::{self, Labelled, Likely, Possible};
use crate::detect::hint;
use crate::detect::spec::{Family, Spec};

pub const SPEC: Spec = Spec {
    labels: "account acct accno accnumber iban 계좌 통장 帳號 賬號 账号 帐号 帳戶 賬戶 账户 戶口 acctid 賬戶號碼 户口",
    hints: "bank hsbc hangseng citibank dbs remit wire deposit savings checking
         은행 뱅크 입금 송금 이체 예금주 국민 신한 우리 하나 농협 기업 수협 신협 새마을금고 토스 씨티
         銀行 银行 匯款 汇款 轉帳 轉賬 转账 入數 滙豐 匯豐 恒生 中銀 渣打 郵局
         shinhan kookmin woori hana nonghyup kakaobank kbank toss ibk ctbc esun fubon
         카뱅 케뱅 토뱅 카카오 우체국 새마을 제일 국민은행 東亞 玉山 國泰 富邦 台新 中信 永豐 兆豐 合庫",
digits: Some(Family { grade, normal: |number| number.digits.to_owned() }),
hint: hint::last_four,
    ..Spec::of(Kind::Account)
};

fn grade(number: &Number) -> Option<Grade> {
    match number.digits.len() {
        _ if number.is_dotted() || number.plus => None,
        // One account in a thousand ends as an amount does.
        length if number.is_round() => {
            (length >= 10 && !number.digits.ends_with("00000")).then_some(Labelled)
        }
        // The internet banks' accounts are passed around in chats, with no word about them.
        _ if number.is_grouped_as(&[4, 2, 7])
            && ["3333", "7979"].contains(&&number.digits[..4]) =>
        {
            Some(Likely)
        }
        9.. if number.has_marks() => Some(Possible),
        11.. if number.is_isolated => Some(Possible),
        _ => Some(Labelled),
    }
}
