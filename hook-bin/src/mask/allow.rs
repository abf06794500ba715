//! The allow list: the person's own addresses and numbers in any spelling, and whole domains.

use std::collections::HashSet;

use secrecy::ExposeSecret;

use crate::base::{Error, Kind, Result};
use crate::detect;
use crate::store::{Company, Config, Home, List, Lock};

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

/// A number with fewer digits is never hidden by its shape.
const FEWEST_DIGITS: usize = 6;

#[derive(PartialEq, Eq, Hash)]
pub enum Rule {
    /// An address, or the letters and digits of any other value's usual spelling.
    Value(String),
    /// With its `@`. Subdomains are not included.
    Domain(String),
}

/// Every entry that can be read.
pub struct Allowed(HashSet<Rule>);

impl Allowed {
    pub fn new(config: &Config) -> Self {
        Self(config.allowed().filter_map(|typed| Rule::parse(typed).ok()).collect())
    }

    pub fn covers(&self, kind: Kind, normal: &str) -> bool {
        let domain = normal.rfind('@').filter(|_| kind == Kind::Email);
        !self.0.is_empty()
            && (self.0.contains(&Rule::value(normal))
                || domain.is_some_and(|at| self.0.contains(&Rule::Domain(normal[at..].to_owned()))))
    }
}

impl Rule {
    /// Reads a value, any text in double quotes, `example.com`, `@example.com` or `*@example.com`.
    pub fn parse(typed: &str) -> Result<Self> {
        let typed = typed.trim();
        if let Some(finding) = detect::whole(typed) {
            return Ok(Self::value(finding.normal.expose_secret()));
        }
        let domain = typed.trim_start_matches('*').trim_start_matches('@').to_lowercase();
        if detect::domain_length(domain.as_bytes()) == Some(domain.len()) {
            return Ok(Self::Domain(format!("@{domain}")));
        }
        let is_quoted = typed.len() > 2 && typed.starts_with('"') && typed.ends_with('"');
        let is_number = typed.bytes().filter(u8::is_ascii_digit).count() >= FEWEST_DIGITS
            && typed.chars().filter(|c| c.is_alphabetic()).count() <= 3
            && !typed.contains([',', ';', '/']);
        (is_quoted || is_number || garim_names::MODEL.is_a_person(typed))
            .then(|| Self::value(typed.trim_matches('"')))
            .ok_or(Error::NotAllowable)
    }

    /// How a value that was hidden is written as an entry.
    pub fn entry_for(normal: &str) -> String {
        let reads_back = normal.contains(|c: char| c == '@' || c.is_ascii_digit())
            && Self::parse(normal).is_ok_and(|rule| rule == Self::value(normal));
        if reads_back { normal.to_owned() } else { format!("\"{normal}\"") }
    }

    /// A spreadsheet may have dropped a number's leading zeros.
    fn value(normal: &str) -> Self {
        let mut key = normal.to_lowercase();
        if !key.contains('@') {
            key = key.chars().filter(|c| c.is_alphanumeric()).skip_while(|c| *c == '0').collect();
        }
        Self::Value(key)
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
    Company::load()?.check(Lock::Allow)?;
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
    Company::load()?.check_entry(typed)?;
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

/// Whether this is one whole value of that kind, and so no domain.
pub fn is_one_of(kind: Kind, typed: &str) -> bool {
    let find = |text: &str| {
        detect::find(
            detect::Text { bytes: text.as_bytes(), ..Default::default() },
            &detect::Defaults,
        )
    };
    let typed = typed.trim();
    // A label would make a phone number of any other.
    find(typed).iter().all(|found| found.kind == kind)
        && matches!(&find(&format!("{}: {typed}", kind.name()))[..], [one] if one.kind == kind && one.span.len() == typed.len())
}
