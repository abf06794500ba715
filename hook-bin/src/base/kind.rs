//! The kinds of personal data, and the labels that their tags carry.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Email,
    Phone,
    /// A Korean resident or foreigner registration number.
    Rrn,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Email, Self::Phone, Self::Rrn];

    /// In the order of [`Language::ALL`]. Labels live here, not in the catalogue, because they are
    /// a format: tags in old conversations must stay recognisable, so a label is never reworded.
    fn labels(self) -> [&'static str; Language::ALL.len()] {
        match self {
            Self::Email => ["email", "이메일", "電郵"],
            Self::Phone => ["phone", "전화번호", "電話"],
            Self::Rrn => ["rrn", "주민번호", "居民號碼"],
        }
    }

    /// The name in stored data and JSON. It is also part of what a tag's digits are made from.
    pub fn name(self) -> &'static str {
        self.label(Language::English)
    }

    pub fn label(self, language: Language) -> &'static str {
        self.labels()[language as usize]
    }

    /// The kind whose label this is, in any language.
    pub fn from_label(label: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| {
            let labels = kind.labels();
            labels.iter().any(|ours| ours.eq_ignore_ascii_case(label))
        })
    }
}
