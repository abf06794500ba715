//! The kinds of personal data, and the labels that their tags carry.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Language;
use crate::msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Email,
    Phone,
    /// A Korean resident or foreigner registration number.
    Rrn,
    HkId,
    TwId,
    CnId,
    Ssn,
    Passport,
    /// A driver's licence.
    Licence,
    Card,
    /// A bank account.
    Account,
    Iban,
    Secret,
    /// One of the person's own words or patterns.
    Private,
    Name,
    /// A street address.
    Address,
}

impl Kind {
    pub const ALL: [Self; 16] = [
        Self::Email,
        Self::Phone,
        Self::Rrn,
        Self::HkId,
        Self::TwId,
        Self::CnId,
        Self::Ssn,
        Self::Passport,
        Self::Licence,
        Self::Card,
        Self::Account,
        Self::Iban,
        Self::Secret,
        Self::Private,
        Self::Name,
        Self::Address,
    ];

    /// Hidden only on request, because people need names to work.
    pub fn is_opt_in(self) -> bool {
        matches!(self, Self::Name | Self::Address)
    }

    /// In the order of [`Language::ALL`]. Labels live here, not in the catalogue, because they are
    /// a format: tags in old conversations must stay recognisable, so a label is never reworded.
    fn labels(self) -> [&'static str; Language::ALL.len()] {
        match self {
            Self::Email => ["email", "이메일", "電郵"],
            Self::Phone => ["phone", "전화번호", "電話"],
            Self::Rrn => ["rrn", "주민번호", "居民號碼"],
            Self::HkId => ["hkid", "홍콩신분증", "香港身份證"],
            Self::TwId => ["twid", "대만신분증", "台灣身分證"],
            Self::CnId => ["cnid", "중국신분증", "大陸身份證"],
            Self::Ssn => ["ssn", "사회보장번호", "社會安全號碼"],
            Self::Passport => ["passport", "여권번호", "護照"],
            Self::Licence => ["licence", "운전면허", "駕照"],
            Self::Card => ["card", "카드번호", "卡號"],
            Self::Account => ["account", "계좌번호", "帳號"],
            Self::Iban => ["iban", "IBAN", "IBAN"],
            Self::Secret => ["secret", "비밀값", "密鑰"],
            Self::Private => ["private", "비공개", "私隱"],
            Self::Name => ["name", "이름", "姓名"],
            Self::Address => ["address", "주소", "地址"],
        }
    }

    /// The name in stored data and JSON. It is also part of what a tag's digits are made from.
    pub fn name(self) -> &'static str {
        self.label(Language::English)
    }

    pub fn label(self, language: Language) -> &'static str {
        self.labels()[language as usize]
    }

    /// Says that these are not hidden, if there are any.
    pub fn say_off(kinds: &[Self], language: Language) -> Option<String> {
        let labels = Vec::from_iter(kinds.iter().map(|kind| kind.label(language)));
        let labels = labels.join(&msg!("list-separator").say(language));
        (!kinds.is_empty()).then(|| msg!("status-kinds-off", kinds = labels).say(language))
    }

    /// The kind whose label this is, in any language.
    pub fn from_label(label: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| {
            let labels = kind.labels();
            labels.iter().any(|ours| ours.eq_ignore_ascii_case(label))
        })
    }
}
