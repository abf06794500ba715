//! The kinds of personal data, and the labels that their tags carry.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Language;
use crate::msg;

/// Each line is a kind with its labels, in the order of [`Language::ALL`]. Labels live here, not in
/// the catalogue, because they are a format: tags in old conversations must stay recognisable, so a
/// label is never reworded.
macro_rules! kinds {
    ($($kind:ident $labels:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
        #[serde(rename_all = "lowercase")]
        pub enum Kind {
            $($kind,)*
        }

        impl Kind {
            pub const ALL: [Self; [$(Self::$kind),*].len()] = [$(Self::$kind),*];

            fn labels(self) -> [&'static str; Language::ALL.len()] {
                match self {
                    $(Self::$kind => $labels,)*
                }
            }
        }
    };
}

kinds! {
    Email ["email", "이메일", "電郵"],
    Phone ["phone", "전화번호", "電話"],
    Rrn ["rrn", "주민번호", "居民號碼"],
    HkId ["hkid", "홍콩신분증", "香港身份證"],
    TwId ["twid", "대만신분증", "台灣身分證"],
    CnId ["cnid", "중국신분증", "大陸身份證"],
    Ssn ["ssn", "사회보장번호", "社會安全號碼"],
    Passport ["passport", "여권번호", "護照"],
    Licence ["licence", "운전면허", "駕照"],
    Card ["card", "카드번호", "卡號"],
    Account ["account", "계좌번호", "帳號"],
    Iban ["iban", "IBAN", "IBAN"],
    Secret ["secret", "비밀값", "密鑰"],
    Private ["private", "비공개", "私隱"],
    Name ["name", "이름", "姓名"],
    Address ["address", "주소", "地址"],
    Birth ["birth", "생년월일", "出生日期"],
    Customs ["customs", "통관부호", "通關碼"],
    Vehicle ["vehicle", "차량번호", "車牌"],
    Insurance ["insurance", "보험번호", "保險號碼"],
}

impl Kind {
    /// The name in stored data and JSON. It is also part of what a tag's digits are made from.
    pub fn name(self) -> &'static str {
        self.label(Language::English)
    }

    pub fn label(self, language: Language) -> &'static str {
        self.labels()[language as usize]
    }

    /// Their labels, as a list in a sentence.
    pub fn say_all(kinds: &[Self], language: Language) -> String {
        let labels = Vec::from_iter(kinds.iter().map(|kind| kind.label(language)));
        labels.join(&msg!("list-separator").say(language))
    }

    /// Says that these are not hidden, if there are any.
    pub fn say_off(kinds: &[Self], language: Language) -> Option<String> {
        let labels = Self::say_all(kinds, language);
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
