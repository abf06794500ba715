//! The languages that Garim speaks.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ko")]
    Korean,
    #[serde(rename = "zh-Hant")]
    TraditionalChinese,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Korean, Self::TraditionalChinese];

    /// The first of the system's preferred languages that Garim speaks, else English.
    pub fn of_system() -> Self {
        sys_locale::get_locales()
            .find_map(|locale| Self::of_locale(&locale))
            .unwrap_or(Self::English)
    }

    fn of_locale(locale: &str) -> Option<Self> {
        match locale.split(['-', '_']).next()? {
            "en" | "C" | "POSIX" => Some(Self::English),
            "ko" => Some(Self::Korean),
            "zh" | "yue" => Some(Self::TraditionalChinese),
            _ => None,
        }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
            Self::TraditionalChinese => "zh-Hant",
        }
    }

    pub(crate) fn catalogue(self) -> &'static str {
        match self {
            Self::English => include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
            Self::Korean => include_str!(concat!(env!("OUT_DIR"), "/ko.ftl")),
            Self::TraditionalChinese => include_str!(concat!(env!("OUT_DIR"), "/zh-Hant.ftl")),
        }
    }
}
