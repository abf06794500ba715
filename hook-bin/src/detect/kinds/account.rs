//! Bank accounts. Every bank numbers them in its own way, so mostly only context tells one.

use crate::base::Kind;
use crate::detect::digits::Number;
use crate::detect::grade::Grade::{self, Labelled, Likely, Possible};
use crate::detect::grade::is_day_of_year;
use crate::detect::hint;
use crate::detect::spec::{Family, Spec};

pub const SPEC: Spec = Spec {
    labels: LABELS,
    hints: HINTS,
    digits: Some(Family { grade, normal: |number| number.digits.to_owned() }),
    hint: hint::last_four,
    ..Spec::of(Kind::Account)
};

const LABELS: &str = "account acct accno acno accnumber iban 계좌 통장 帳號 賬號 账号 帐号 帳戶
    賬戶 账户 戶口 acctid 賬戶號碼 户口";
const HINTS: &str = "bank hsbc hangseng citibank dbs remit wire deposit savings checking 은행
    뱅크 입금 송금 이체 예금주 국민 신한 우리 하나 농협 기업 수협 신협 새마을금고 토스 씨티 銀行
    银行 匯款 汇款 轉帳 轉賬 转账 入數 滙豐 匯豐 恒生 中銀 渣打 郵局 shinhan kookmin woori hana
    nonghyup kakaobank kbank toss ibk ctbc esun fubon 카뱅 케뱅 토뱅 카카오 우체국 새마을 제일
    국민은행 東亞 玉山 國泰 富邦 台新 中信 永豐 兆豐 合庫";

/// One number alone must be longer than this to be taken for an account.
pub const LONGEST_AMOUNT: usize = 10;

/// Whether a number with no label is written as an account is, and not as an amount, a time or a
/// firm's number. Beside a person's name, that is enough.
pub fn could_be_one(typed: &str) -> bool {
    let groups = Vec::from_iter(typed.trim_end_matches(".0").split(['-', ' ']));
    let digits = groups.concat();
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) || groups.contains(&"") {
        return false;
    }
    let is_of_a_firm = groups.iter().map(|group| group.len()).eq([3, 2, 5]);
    let starts_with_a_day = digits.len() >= 8
        && digits.starts_with("20")
        && digits[2..4] < *"40"
        && is_day_of_year(&digits[4..8]);
    let is_a_time = matches!(digits.len(), 10 | 13 | 16) && ("14".."19").contains(&digits.as_str());
    let fits = match groups.len() {
        1 => (10..=16).contains(&digits.len()) && !digits.ends_with("0000") && !is_a_time,
        _ => (9..=17).contains(&digits.len()) && !is_of_a_firm,
    };
    fits && !starts_with_a_day
}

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
