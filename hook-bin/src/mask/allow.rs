//! The allow list: the person's own addresses and numbers in any spelling, and whole domains.

use std::collections::HashSet;
use std::ops::Range;

use secrecy::ExposeSecret;

use super::word_list;
use crate::base::{Error, Kind, Result};
use crate::detect::{self, Finding, Own};
use crate::msg;
use crate::store::{Company, Config, Home, List, Lock};

/// Allowing one of these lets through the addresses of a great many strangers.
const PUBLIC_DOMAINS: &str = include_str!("../../data/mail-domains.txt");

/// A number with fewer digits is never hidden by its shape.
const FEWEST_DIGITS: usize = 6;

#[derive(PartialEq, Eq, Hash)]
pub enum Rule {
    /// An address, or the letters and digits of any other value's usual spelling.
    Value(String),
    /// With its `@`. Subdomains are not included.
    Domain(String),
}

/// Every entry that can be read. A word that is also to be hidden always is not allowed.
pub struct Allowed {
    rules: HashSet<Rule>,
    /// Finds the entries that are names, addresses or other words.
    phrases: Option<Own>,
}

impl Allowed {
    pub fn new(config: &Config) -> Self {
        let mut rules = HashSet::new();
        let mut phrases = Vec::new();
        let mut hidden = None;
        for typed in config.allowed() {
            let Ok(rule) = Rule::parse(typed) else { continue };
            if hidden.get_or_insert_with(|| rules_for(&config.words)).contains(&rule) {
                continue;
            }
            if rule.is_in_words() && Own::can_be_a_word(typed.trim_matches('"')) {
                phrases.push(typed.trim().trim_matches('"').to_owned());
                // Another text may have the street without the city that was typed before it.
                rules.extend(streets_in(typed).iter().map(|street| Rule::value(street)));
            }
            rules.insert(rule);
        }
        let phrases = if phrases.is_empty() { None } else { Own::new(&phrases, &[]).ok() };
        Self { rules, phrases }
    }

    pub fn covers(&self, kind: Kind, normal: &str) -> bool {
        if self.rules.is_empty() {
            return false;
        }
        let domain = if kind == Kind::Email { normal.rfind('@') } else { None };
        self.rules.contains(&Rule::value(normal))
            || domain.is_some_and(|at| self.rules.contains(&Rule::Domain(normal[at..].to_owned())))
    }

    /// What is allowed stays readable as a whole: `Morgan` may be somebody's name, but not in an
    /// allowed `Morgan Stanley`.
    pub fn spare_whole_phrases(&self, findings: &mut Vec<Finding>, text: &[u8]) {
        let Some(phrases) = &self.phrases else { return };
        let is_words = |finding: &Finding| matches!(finding.kind, Kind::Name | Kind::Address);
        if !findings.iter().any(is_words) {
            return;
        }
        let mut spans = Vec::<Range<usize>>::new();
        for (span, phrase) in phrases.words_in(text) {
            let typed = String::from_utf8_lossy(&text[span.clone()]);
            let is_the_same = !phrase.contains(|c: char| c.is_ascii_digit())
                || Rule::value(&typed) == Rule::value(phrase);
            if is_the_same && spans.last().is_none_or(|last| last.end < span.end) {
                spans.push(span);
            }
        }
        findings.retain(|finding| {
            let around = spans.get(spans.partition_point(|span| span.end < finding.span.end));
            !is_words(finding) || around.is_none_or(|span| span.start > finding.span.start)
        });
    }
}

fn rules_for(words: &[impl AsRef<str>]) -> HashSet<Rule> {
    words.iter().map(|word| Rule::value(word.as_ref())).collect()
}

/// The parts of a text that would be hidden as street addresses.
fn streets_in(typed: &str) -> Vec<String> {
    struct Guessing;
    impl detect::Rules for Guessing {
        fn guesses(&self) -> bool {
            true
        }
    }
    if !typed.contains(|c: char| c.is_numeric()) {
        return Vec::new();
    }
    let text = detect::Text { bytes: typed.as_bytes(), ..Default::default() };
    let mut findings = detect::find(text, &Guessing);
    findings.retain(|finding| finding.kind == Kind::Address);
    findings.iter().map(|finding| finding.normal.expose_secret().to_owned()).collect()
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
        if is_quoted
            || is_number
            || garim_names::MODEL.is_a_person(typed)
            || could_be_an_address(typed)
        {
            Ok(Self::value(typed.trim_matches('"')))
        } else {
            Err(Error::NotAllowable)
        }
    }

    /// How a value that was hidden is written as an entry.
    pub fn entry_for(normal: &str) -> String {
        let reads_back = normal.contains(|c: char| c == '@' || c.is_ascii_digit())
            && Self::parse(normal).is_ok_and(|rule| rule == Self::value(normal));
        if reads_back { normal.to_owned() } else { format!("\"{normal}\"") }
    }

    fn value(normal: &str) -> Self {
        let lower = normal.to_lowercase();
        if lower.contains('@') {
            return Self::Value(lower);
        }
        // The marks between digits tell house 37-2 from house 372, but not one phone from another.
        let letters = lower.chars().filter(|c| c.is_alphabetic());
        let is_words = letters.clone().count() > 3 || letters.clone().any(|c| !c.is_ascii());
        let mut key = String::new();
        for part in lower.split(|c: char| !c.is_alphanumeric()) {
            let is_digit = |c: char| c.is_ascii_digit();
            if is_words && key.ends_with(is_digit) && part.starts_with(is_digit) {
                key.push('-');
            }
            key += part;
        }
        // A spreadsheet may have dropped a number's leading zeros.
        Self::Value(key.trim_start_matches('0').to_owned())
    }

    fn is_in_words(&self) -> bool {
        matches!(self, Self::Value(key) if !key.contains('@') && key.contains(char::is_alphabetic))
    }

    pub fn is_public_domain(&self) -> bool {
        matches!(self, Self::Domain(domain) if PUBLIC_DOMAINS.lines().any(|line| line == &domain[1..]))
    }

    fn is_written_as(&self, entry: &toml_edit::Value) -> bool {
        entry.as_str().is_some_and(|typed| Self::parse(typed).is_ok_and(|rule| rule == *self))
    }
}

/// It has a house's number and words, and is no list of emails or phones.
fn could_be_an_address(typed: &str) -> bool {
    let letters = typed.chars().filter(|c| c.is_alphabetic()).count();
    let has_words = letters > 3 && (typed.contains(' ') || !typed.is_ascii());
    has_words && typed.contains(|c: char| c.is_numeric()) && detect::spans(typed).next().is_none()
}

/// Says why an entry would do nothing, or not what it seems to, if that is so.
pub fn check(config: &Config, typed: &str) -> Result<Rule> {
    let is_one = typed.trim().starts_with('"') || could_be_an_address(typed);
    if !is_one && word_list::split(typed).len() > 1 {
        return Err(Error::Invalid(msg!("allow-several")));
    }
    let rule = Rule::parse(typed)?;
    if rules_for(&config.words).contains(&rule) {
        return Err(Error::Invalid(msg!("allow-always-hidden")));
    }
    Ok(rule)
}

/// Whether the list has this very entry, in any spelling.
pub fn has(config: &Config, typed: &str) -> bool {
    let rule = Rule::parse(typed).ok();
    rule.is_some() && config.allowed().any(|entry| Rule::parse(entry).ok() == rule)
}

/// Returns `false` if the list had it already, in any spelling.
pub fn add(home: &Home, list: List, typed: &str) -> Result<bool> {
    Company::load()?.check(Lock::Allow)?;
    let rule = check(&Config::load(home)?, typed)?;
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
    let mut had_it = false;
    for list in [List::Allow, List::NotPersonal] {
        had_it |= Config::edit_list(home, list, |list| {
            let before = list.len();
            list.retain(|entry| !is_it(entry));
            list.len() < before
        })?;
    }
    Ok(had_it)
}

/// Takes off the entries that are one of these words, and returns them.
pub(super) fn remove_words(home: &Home, words: &[&str]) -> Result<Vec<(List, String)>> {
    let config = Config::load(home)?;
    let hidden = rules_for(words);
    let mut removed = Vec::new();
    for (list, entries) in [(List::Allow, &config.allow), (List::NotPersonal, &config.not_personal)]
    {
        for entry in entries {
            // The company's entry stays, and has no effect while the word is to be hidden.
            let is_it = Rule::parse(entry).is_ok_and(|rule| hidden.contains(&rule));
            if is_it && Company::load()?.check_entry(entry).is_ok() {
                remove(home, entry)?;
                removed.push((list, entry.clone()));
            }
        }
    }
    Ok(removed)
}

/// Whether this is one whole value of that kind, and so no domain.
pub fn is_one_of(kind: Kind, typed: &str) -> bool {
    let find = |text: &str| {
        let text = detect::Text { bytes: text.as_bytes(), ..Default::default() };
        detect::find(text, &detect::Defaults)
    };
    let typed = typed.trim();
    // A label would make a phone number of any other.
    if find(typed).iter().any(|found| found.kind != kind) {
        return false;
    }
    let labelled = find(&format!("{}: {typed}", kind.name()));
    matches!(&labelled[..], [one] if one.kind == kind && one.span.len() == typed.len())
}
