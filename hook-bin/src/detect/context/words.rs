//! The words of labels and headers, in English, Korean and Chinese.

use std::ops::Range;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::cue::Topic;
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

/// These words belong to no one kind.
const GENERAL: &[(Meaning, &str)] = &[
    (
        Meaning::Label(Topic::Identity),
        "nationalid idcard identitycard citizenid residentid personalid hkid twid ssn socialsecurity
         신분증 身分證 身份證 身份証 身分証 身份证 居留證 統一證號 證件號 证件号",
    ),
    (Meaning::Hint(Topic::Identity), "idnumber idno identity identification taxid 식별번호 證號 證件 证件"),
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
         projectname packagename itemname filepath webaddress serveraddress
         memoryaddress baseaddress classname tablename ipaddress macaddress
         주문번호 송장 운송장 등기번호 바코드 상품코드 상품번호 품번 일련번호 시리얼 접수번호 승인번호 예약번호
         거래번호 문서번호 관리번호 사건번호 계약번호 쿠폰번호 버전 법인등록 법인번호 사업자등록 사업자번호
         訂單 订单 單號 单号 發票 发票 統一編號 統編 條碼 条码 序號 序列号 貨號 流水號 流水号 版本",
    ),
    (Meaning::Label(Topic::Id), "id uid uuid guid code key 코드 아이디 編號 编号 代號 代码"),
    (
        Meaning::Filler,
        "number num nbr no nr is was are my your his her our the a or and value type home work primary
         secondary main alt new old td th span div b strong bearer basic
         번호 또는 및 은 는 이 가 를 을 의 號碼 号码 字號 號 号 是 為 为 係 的 或",
    ),
    (Meaning::Label(Topic::Name), "name displayname nickname 이름 名字 名稱"),
];

const LONGEST_ENGLISH: usize = 24;
/// A Korean or Chinese word has at most this many characters.
const LONGEST_OTHER: usize = 5;
/// A misread label is mended only if it has this many characters.
const MENDED_LENGTHS: Range<usize> = 4..8;

pub struct Words {
    meanings: FxHashMap<&'static [u8], Meaning>,
    /// This holds the last two letters of each English word for a value with no shape of its own.
    /// The first of the two is the index, and the second is a bit.
    endings: [u32; 32],
}

impl Words {
    /// Each list of words comes with its meaning, and with whether that is a value with no shape of
    /// its own.
    pub fn new(lists: impl Iterator<Item = (Meaning, &'static str, bool)>) -> Self {
        let mut all = Self {
            meanings: FxHashMap::with_capacity_and_hasher(1500, Default::default()),
            endings: [0; 32],
        };
        let general = GENERAL.iter().map(|(meaning, list)| (*meaning, *list, false));
        // These may stand between such a label and its value.
        let last_fillers = (Meaning::Filler, "is value", true);
        for (meaning, list, is_for_text) in general.chain(lists).chain([last_fillers]) {
            for word in list.split_ascii_whitespace().map(str::as_bytes) {
                all.meanings.insert(word, meaning);
                if is_for_text
                    && let [.., a, b] = *word
                    && b.is_ascii()
                {
                    all.endings[letter_number(a)] |= 1 << letter_number(b);
                }
            }
        }
        all
    }

    /// Whether `text` may end with the label of such a value. This is a quick first test.
    pub fn could_end_text_label(&self, text: &[u8]) -> bool {
        let is_ending = |a: u8, b: u8| self.endings[letter_number(a)] >> letter_number(b) & 1 == 1;
        match *text {
            [.., a, b, b's' | b'S'] if is_ending(a, b) => true,
            [.., a, b] if b.is_ascii_alphabetic() => is_ending(a, b),
            [.., last] => !last.is_ascii(),
            [] => false,
        }
    }

    /// Returns the labels in Korean or Chinese, with their usual endings, and whether each is personal.
    pub fn labels(&self) -> impl Iterator<Item = (String, bool)> {
        let all = self.meanings.iter().filter_map(|(word, meaning)| {
            let Meaning::Label(topic) = meaning else { return None };
            Some((str::from_utf8(word).ok().filter(|word| !word.is_ascii())?, topic.is_personal()))
        });
        all.flat_map(|(word, is_personal)| {
            ["", "번호", "號碼", "字號"].map(|ending| (format!("{word}{ending}"), is_personal))
        })
    }

    /// Returns the personal label, in Korean or Chinese, that differs from `read` by one letter.
    /// Returns `None` if it is a label as it is, or is like none.
    pub fn mended(&self, read: &str) -> Option<String> {
        let read = read.replace(' ', "");
        let length = read.chars().count();
        if read.is_ascii() || !MENDED_LENGTHS.contains(&length) {
            return None;
        }
        // Hangul is compared letter by letter, since another syllable makes another word.
        let letters = |text: &str| text.nfd().collect::<String>();
        let differs_by_one_at_most =
            |label: &str| strsim::hamming(&read, label).is_ok_and(|distance| distance <= 1);
        let near = self.labels().filter(|(label, _)| differs_by_one_at_most(label));
        let ranked = near.map(|(label, is_personal)| {
            (strsim::levenshtein(&letters(&read), &letters(&label)), !is_personal, label)
        });
        let (distance, is_harmless, label) = ranked.min()?;
        // In the shortest Chinese labels, only the ending, such as `號碼`, may have been misread.
        let has_the_same_stem =
            label.chars().zip(read.chars()).take(length - 2).all(|(a, b)| a == b);
        let is_hangul = label.nfd().count() > length;
        let says_enough = has_the_same_stem || length > MENDED_LENGTHS.start || is_hangul;
        (distance == 1 && !is_harmless && says_enough).then_some(label)
    }

    /// Returns the meaning and the length of the English word, or pair of words, that `text` ends with.
    pub fn last_english(&self, text: &[u8]) -> (Meaning, usize) {
        let word = last_word(text);
        let before = &text[..text.len() - word.len()];
        let gap = usize::from(matches!(before.last(), Some(b' ' | b'_' | b'-' | b'.')));
        let first = last_word(&before[..before.len() - gap]);

        let mut lower = [0; 2 * LONGEST_ENGLISH];
        let pair = &mut lower[..first.len() + word.len()];
        pair[..first.len()].copy_from_slice(first);
        pair[first.len()..].copy_from_slice(word);
        pair.make_ascii_lowercase();
        if !first.is_empty()
            && let Some(meaning) = self.meanings.get(&*pair)
        {
            return (*meaning, first.len() + gap + word.len());
        }
        let single = &pair[first.len()..];
        let meaning = self.meanings.get(single).or_else(|| match single {
            [stem @ .., b's'] | [stem @ .., b'n', b'o'] | [stem @ .., b'n', b'u', b'm'] => {
                self.meanings.get(stem)
            }
            _ => self.meanings.get(single.strip_suffix(b"number")?),
        });
        (meaning.copied().unwrap_or(Meaning::Unknown), word.len())
    }

    /// Does the same for the longest Korean or Chinese word that `text` ends with, or else for its
    /// last character. Forms space their labels out, as in `연 락 처`.
    pub fn last_other(&self, text: &str) -> (Meaning, usize) {
        let mut bytes = [0; 4 * LONGEST_OTHER];
        let mut start = bytes.len();
        let mut longest = None;
        let characters =
            text.char_indices().rev().take(2 * LONGEST_OTHER).filter(|(_, c)| *c != ' ');
        for (at, c) in characters.take_while(|(_, c)| !c.is_ascii()).take(LONGEST_OTHER) {
            start -= c.len_utf8();
            c.encode_utf8(&mut bytes[start..]);
            if let Some(meaning) = self.meanings.get(&bytes[start..]) {
                longest = Some((*meaning, text.len() - at));
            } else if longest.is_none() {
                longest = Some((Meaning::Unknown, c.len_utf8()));
            }
        }
        longest.unwrap_or((Meaning::Unknown, text.len()))
    }
}

/// Returns a letter's place in the alphabet, whatever its case. Any other byte shares a place below 32.
fn letter_number(letter: u8) -> usize {
    usize::from(letter & 0x1f)
}

/// Returns `Phone` of `homePhone`, and `ID` of `userID`.
fn last_word(text: &[u8]) -> &[u8] {
    let text = &text[text.len().saturating_sub(LONGEST_ENGLISH)..];
    let lower = trailing(text, u8::is_ascii_lowercase);
    let upper = trailing(&text[..text.len() - lower], u8::is_ascii_uppercase);
    let capitals = if lower > 0 { upper.min(1) } else { upper };
    &text[text.len() - lower - capitals..]
}
