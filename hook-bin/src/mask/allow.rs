//! The allow list: the person's own addresses and numbers in any spelling, and whole domains.

use secrecy::ExposeSecret;

use crate::base::{Error, Kind, Result};
use crate::detect::{self, Finding};
use crate::store::{Config, Home, List};

/// Allowing one of these lets through the addresses of a great many strangers.
const PUBLIC_DOMAINS: &[&str] = &[
    "126.com",
    "163.com",
    "daum.net",
    "gmail.com",
    "hanmail.net",
    "hotmail.com",
    "icloud.com",
    "kakao.com",
    "live.com",
    "msa.hinet.net",
    "nate.com",
    "naver.com",
    "netvigator.com",
    "outlook.com",
    "proton.me",
    "qq.com",
    "yahoo.com",
    "yahoo.com.hk",
    "yahoo.com.tw",
];

#[derive(PartialEq, Eq)]
pub enum Rule {
    /// A value in its usual spelling.
    Value(Kind, String),
    /// With its `@`. Subdomains are not included.
    Domain(String),
}

impl Rule {
    /// Reads a value, `example.com`, `@example.com` or `*@example.com`.
    pub fn parse(typed: &str) -> Result<Self> {
        let typed = typed.trim();
        if let Some(finding) = detect::whole(typed) {
            return Ok(Self::Value(finding.kind, finding.normal.expose_secret().to_owned()));
        }
        let domain = typed.trim_start_matches('*').trim_start_matches('@').to_lowercase();
        let is_domain = detect::domain_length(domain.as_bytes()) == Some(domain.len());
        is_domain.then(|| Self::Domain(format!("@{domain}"))).ok_or(Error::NotAllowable)
    }

    pub fn covers(&self, finding: &Finding) -> bool {
        let normal = finding.normal.expose_secret();
        match self {
            Self::Value(kind, value) => *kind == finding.kind && value == normal,
            Self::Domain(domain) => finding.kind == Kind::Email && normal.ends_with(domain),
        }
    }

    pub fn is_public_domain(&self) -> bool {
        matches!(self, Self::Domain(domain) if PUBLIC_DOMAINS.contains(&&domain[1..]))
    }

    fn is_written_as(&self, entry: &toml_edit::Value) -> bool {
        entry.as_str().is_some_and(|typed| Self::parse(typed).is_ok_and(|rule| rule == *self))
    }
}

/// Whether the list has this very entry, in any spelling.
pub fn has(config: &Config, typed: &str) -> bool {
    let rule = Rule::parse(typed).ok();
    rule.is_some() && config.allowed().any(|entry| Rule::parse(entry).ok() == rule)
}

/// Returns `false` if the list had it already, in any spelling.
pub fn add(home: &Home, list: List, typed: &str) -> Result<bool> {
    let rule = Rule::parse(typed)?;
    Config::edit_list(home, list, |list| {
        let is_new = !list.iter().any(|entry| rule.is_written_as(entry));
        if is_new {
            list.push(typed.trim());
        }
        is_new
    })
}

/// Returns `false` if neither half of the list had it.
pub fn remove(home: &Home, typed: &str) -> Result<bool> {
    let rule = Rule::parse(typed);
    let is_it = |entry: &toml_edit::Value| {
        entry.as_str() == Some(typed) || rule.as_ref().is_ok_and(|rule| rule.is_written_as(entry))
    };
    [List::Allow, List::NotPersonal].into_iter().try_fold(false, |removed, list| {
        let had_it = Config::edit_list(home, list, |list| {
            let before = list.len();
            list.retain(|entry| !is_it(entry));
            list.len() < before
        })?;
        Ok(removed || had_it)
    })
}
