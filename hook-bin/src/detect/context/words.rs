//! The words of labels and headers, in English, Korean and Chinese.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::Topic;
use crate::base::Kind;
use crate::detect::bytes::trailing;

#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    /// Says what the value is.
    Label(Topic),
    /// Makes a value of the right shape likely.
    Hint(Topic),
    /// Changes nothing between a label and its value.
    Filler,
    Unknown,
}

const fn label(kind: Kind) -> Meaning {
    Meaning::Label(Topic::Kind(kind))
}

const fn hint(kind: Kind) -> Meaning {
    Meaning::Hint(Topic::Kind(kind))
}

/// Two English words are written as one, and a plural needs no entry.
const WORDS: &[(Meaning, &str)] = &[
    (
        label(Kind::Phone),
        "phone telephone tel mobile mob cellphone cellular handphone landline fax msisdn hotline
         contactno contactnumber whatsapp hp ph
         전화 휴대폰 핸드폰 휴대전화 연락처 연락망 팩스 안심번호 대표번호 발신번호 수신번호 폰번호 직통
         電話 电话 手機 手机 手提 市話 座机 傳真 传真 門號 聯絡號碼 联系方式 聯絡方式",
    ),
    (
        hint(Kind::Phone),
        "call calling called caller dial ring reach contact cell sms textme messageme messagesto
         office desk direct wechat voice fps payme
         연락 문의 문자 통화 내선 자택 제번호 내번호 폰 聯絡 联系 致電 致电 來電 来电 打 打俾 打給 打给 撥打 拨打 轉數快",
    ),
    (label(Kind::Email), "email mail emailaddress mailaddress 이메일 메일 메일주소 전자우편 電郵 電郵地址 信箱 郵箱 邮箱 電子郵件"),
    (
        label(Kind::Rrn),
        "rrn jumin residentregistration residentnumber residentno alienregistration
         주민번호 주민등록 주민등록증 외국인등록 외국인번호 거소신고 뒷자리 居民號碼",
    ),
    (
        Meaning::Label(Topic::Identity),
        "nationalid idcard identitycard citizenid residentid personalid hkid twid ssn socialsecurity
         신분증 身分證 身份證 身份证 居留證 統一證號 證件號 证件号",
    ),
    (Meaning::Hint(Topic::Identity), "idnumber idno identity identification taxid 식별번호 證號 證件 证件"),
    (
        label(Kind::Licence),
        "driverlicense driverlicence driverslicense driverslicence slicense slicence drivinglicense
         drivinglicence 운전면허 운전면허증 면허번호 駕照 駕駛執照 驾照 驾驶证",
    ),
    (label(Kind::Passport), "passport 여권 護照 护照"),
    (
        label(Kind::Account),
        "account acct accno accnumber iban 계좌 통장 帳號 賬號 账号 帐号 帳戶 賬戶 账户 戶口",
    ),
    (
        hint(Kind::Account),
        "bank hsbc hangseng citibank dbs remit wire deposit savings checking
         은행 뱅크 입금 송금 이체 예금주 국민 신한 우리 하나 농협 기업 수협 신협 새마을금고 토스 씨티
         銀行 银行 匯款 汇款 轉帳 轉賬 转账 入數 滙豐 匯豐 恒生 中銀 渣打 郵局",
    ),
    (label(Kind::Card), "card cc creditcard debitcard 카드 卡號 卡号 信用卡 銀行卡 银行卡 金融卡 簽帳卡"),
    (hint(Kind::Card), "visa mastercard amex unionpay jcb pan credit debit 卡"),
    (
        label(Kind::Secret),
        "password passwd pwd pw passphrase passcode 비밀번호 비번 암호 패스워드 密碼 密码",
    ),
    (
        hint(Kind::Secret),
        "secret token apikey accesskey secretkey privatekey accountkey authorization 토큰 인증키 金鑰 密钥",
    ),
    (
        label(Kind::Name),
        "name fullname firstname lastname surname givenname familyname displayname fn
         이름 성명 성함 고객명 환자명 회원명 대표자명 담당자 담당자명 수취인 수령인 받는분 신청인
         姓名 名字 聯絡人 联系人 收件人 戶名",
    ),
    (label(Kind::Address), "address addr street 주소 주소지 배송지 거주지 地址 住址"),
    (
        Meaning::Label(Topic::Quantity),
        "amount total subtotal sum price revenue sales cost balance salary fee bill charge limit budget
         profit income spend count qty quantity size byte length offset population volume duration
         timestamp time date ts epoch createdat updatedat expiry expires krw usd hkd twd cny rmb
         금액 매출 매출액 입금액 출금액 결제액 잔액 합계 총액 가격 단가 요금 비용 급여 연봉 예산 한도 수량 건수
         횟수 증감 날짜 일자 일시 시각 시간 金額 金额 總額 总额 合計 合计 價格 价格 營收 营收 銷售額 销售额
         費用 费用 餘額 余额 數量 数量 日期 時間 时间",
    ),
    (
        Meaning::Label(Topic::Code),
        "order orderid invoice invoiceid tracking trackingid waybill awb shipment parcel ticket receipt
         po ref reference confirmation booking transaction txn isbn issn ean upc gtin barcode sku part
         model serial sn imei version build run job pid port hash checksum seed coupon voucher
         pagetoken synctoken publickeytoken filename hostname username productname companyname
         projectname packagename classname tablename ipaddress macaddress
         주문번호 송장 운송장 등기번호 바코드 상품코드 상품번호 품번 일련번호 시리얼 접수번호 승인번호 예약번호
         거래번호 문서번호 관리번호 사건번호 증권번호 계약번호 쿠폰번호 버전 법인등록 법인번호 사업자등록 사업자번호
         訂單 订单 單號 单号 發票 发票 統一編號 統編 條碼 条码 序號 序列号 貨號 流水號 流水号 版本",
    ),
    (Meaning::Label(Topic::Id), "id uid uuid guid code key 코드 아이디 編號 编号 代號 代码"),
    (
        Meaning::Filler,
        "number num nbr no nr is was are my your his her our the a or and value type home work primary
         secondary main alt new old td th span div b strong bearer basic
         번호 또는 및 은 는 이 가 를 을 의 號碼 号码 字號 號 号 是 為 为 係 的 或",
    ),
];

const LONGEST_ENGLISH: usize = 24;
/// In characters.
const LONGEST_OTHER: usize = 5;

static MEANINGS: LazyLock<FxHashMap<&[u8], Meaning>> = LazyLock::new(|| {
    let mut meanings = FxHashMap::with_capacity_and_hasher(800, Default::default());
    for (meaning, words) in WORDS {
        meanings.extend(words.split_ascii_whitespace().map(|word| (word.as_bytes(), *meaning)));
    }
    meanings
});

/// The last two letters of each English word for a value with no shape of its own, as bits.
static TEXT_ENDINGS: LazyLock<[u32; 32]> = LazyLock::new(|| {
    let is_text = |meaning: &Meaning| {
        let kinds = [Kind::Secret, Kind::Name, Kind::Address, Kind::Email];
        kinds.into_iter().any(|kind| [label(kind), hint(kind)].contains(meaning))
    };
    let mut endings = [0; 32];
    for (_, words) in WORDS.iter().filter(|(meaning, _)| is_text(meaning)) {
        for word in words.split_ascii_whitespace().chain(["is"]).filter(|word| word.is_ascii()) {
            if let [.., a, b] = word.as_bytes() {
                endings[usize::from(a & 31)] |= 1 << (b & 31);
            }
        }
    }
    endings
});

/// Whether `text` may end with the label of a password, a name or an address. A quick first test.
pub fn could_end_text_label(text: &[u8]) -> bool {
    let is_ending = |a: u8, b: u8| TEXT_ENDINGS[usize::from(a & 31)] >> (b & 31) & 1 == 1;
    match *text {
        [.., a, b, b's' | b'S'] if is_ending(a, b) => true,
        [.., a, b] if b.is_ascii_alphabetic() => is_ending(a, b),
        [.., last] => !last.is_ascii(),
        [] => false,
    }
}

/// The English word, or pair of words, that `text` ends with: its meaning and its length.
pub fn last_english(text: &[u8]) -> (Meaning, usize) {
    let word = last_word(text);
    let before = &text[..text.len() - word.len()];
    let gap = usize::from(matches!(before.last(), Some(b' ' | b'_' | b'-' | b'.')));
    let first = last_word(&before[..before.len() - gap]);

    let mut lower = [0; 2 * LONGEST_ENGLISH];
    let pair = &mut lower[..first.len() + word.len()];
    pair[..first.len()].copy_from_slice(first);
    pair[first.len()..].copy_from_slice(word);
    pair.make_ascii_lowercase();
    if let Some(meaning) = MEANINGS.get(&*pair).filter(|_| !first.is_empty()) {
        return (*meaning, first.len() + gap + word.len());
    }
    let single = &pair[first.len()..];
    let meaning = MEANINGS.get(single).or_else(|| match single {
        [stem @ .., b's'] | [stem @ .., b'n', b'o'] | [stem @ .., b'n', b'u', b'm'] => {
            MEANINGS.get(stem)
        }
        _ => MEANINGS.get(single.strip_suffix(b"number")?),
    });
    (meaning.copied().unwrap_or(Meaning::Unknown), word.len())
}

/// `Phone` in `homePhone`, and `ID` in `userID`.
fn last_word(text: &[u8]) -> &[u8] {
    let text = &text[text.len().saturating_sub(LONGEST_ENGLISH)..];
    let lower = trailing(text, u8::is_ascii_lowercase);
    let upper = trailing(&text[..text.len() - lower], u8::is_ascii_uppercase);
    &text[text.len() - lower - if lower > 0 { upper.min(1) } else { upper }..]
}

/// The longest Korean or Chinese word that `text` ends with, or else its last character. Forms
/// space their labels out, as in `연 락 처`.
pub fn last_other(text: &str) -> (Meaning, usize) {
    let mut bytes = [0; 4 * LONGEST_OTHER];
    let (mut start, mut longest) = (bytes.len(), None);
    let characters = text.char_indices().rev().take(2 * LONGEST_OTHER).filter(|(_, c)| *c != ' ');
    for (at, c) in characters.take_while(|(_, c)| !c.is_ascii()).take(LONGEST_OTHER) {
        start -= c.len_utf8();
        c.encode_utf8(&mut bytes[start..]);
        let meaning = MEANINGS.get(&bytes[start..]).copied();
        longest = meaning
            .map(|meaning| (meaning, text.len() - at))
            .or(longest)
            .or(Some((Meaning::Unknown, c.len_utf8())));
    }
    longest.unwrap_or((Meaning::Unknown, text.len()))
}
