//! Swaps the values in a text for tags.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::ops::Range;

use secrecy::ExposeSecret;

use super::allow::Rule;
use super::{Tally, splice, splice_str, tag};
use crate::base::{Error, Kind, Language, Result};
use crate::detect::{self, Finding};
use crate::store::vault::{Value, Writer};
use crate::store::{Config, Store};

const MOST_HINTS: usize = 3;

/// Finds what is to be hidden: of a kind that is on, no tag, and not on the allow list. Stores nothing.
pub struct Finder<'a> {
    config: &'a Config,
    allowed: OnceCell<Vec<Rule>>,
}

impl<'a> Finder<'a> {
    pub fn new(config: &'a Config) -> Self {
        Self { config, allowed: OnceCell::new() }
    }

    pub fn find(&self, text: &[u8]) -> Vec<Finding> {
        let tags: Vec<Range<usize>> = tag::find(text)
            .filter(tag::Tag::is_well_formed)
            .map(|tag| match &text[tag.span.end..] {
                [b'@', domain @ ..] if tag.kind == Some(Kind::Email) => {
                    tag.span.start
                        ..tag.span.end + detect::domain_length(domain).map_or(0, |n| n + 1)
                }
                _ => tag.span,
            })
            .collect();
        let mut findings = detect::find_outside(text, &tags);
        findings.retain(|finding| {
            !self.config.kinds_off.contains(&finding.kind)
                && !self.allowed().iter().any(|rule| rule.covers(finding))
        });
        findings
    }

    /// How many bytes at the end of a value stay as they are.
    pub(super) fn readable_tail(&self, finding: &Finding) -> usize {
        if self.config.hide_email_domains { 0 } else { finding.tail }
    }

    /// How many different values the texts hold.
    pub fn count<'t>(&self, texts: impl IntoIterator<Item = &'t str>) -> crate::base::Counts {
        let mut seen = HashSet::new();
        let findings = texts.into_iter().flat_map(|text| self.find(text.as_bytes()));
        findings
            .filter(|finding| seen.insert(finding.normal.expose_secret().to_owned()))
            .map(|finding| finding.kind)
            .collect()
    }

    fn allowed(&self) -> &[Rule] {
        let parse = || self.config.allowed().filter_map(|typed| Rule::parse(typed).ok()).collect();
        self.allowed.get_or_init(parse)
    }
}

/// What a [`Masker`] did.
#[derive(Default)]
pub struct Masked {
    pub tally: Tally,
    /// The first few values, partly hidden. For the screen only.
    pub hints: Vec<String>,
    /// Why the values became locked tags, which cannot be restored.
    pub locked: Option<Error>,
}

/// Masks the texts of one event. The key and the vault open at the first value, and no tag may be
/// handed on before [`Masker::finish`] has succeeded.
pub struct Masker<'a> {
    store: &'a Store,
    finder: Finder<'a>,
    language: OnceCell<Language>,
    vault: Option<Writer<'a>>,
    locked_values: HashSet<String>,
    masked: Masked,
}

impl<'a> Masker<'a> {
    pub fn new(store: &'a Store) -> Self {
        Self {
            store,
            finder: Finder::new(&store.config),
            language: OnceCell::new(),
            vault: None,
            locked_values: HashSet::new(),
            masked: Masked::default(),
        }
    }

    /// Bytes that are not UTF-8 stay as they are.
    pub fn bytes(&mut self, text: &[u8]) -> Result<Vec<u8>> {
        Ok(splice(text, &self.edits(text)?))
    }

    pub fn string(&mut self, text: &mut String) -> Result<()> {
        let edits = self.edits(text.as_bytes())?;
        splice_str(text, &edits);
        Ok(())
    }

    pub fn finish(self) -> Result<Masked> {
        self.vault.map(Writer::commit).transpose()?;
        Ok(self.masked)
    }

    fn edits(&mut self, text: &[u8]) -> Result<Vec<(Range<usize>, String)>> {
        self.finder.find(text).iter().map(|finding| self.edit(text, finding)).collect()
    }

    fn edit(&mut self, text: &[u8], finding: &Finding) -> Result<(Range<usize>, String)> {
        let tail = self.finder.readable_tail(finding);
        let value = Value {
            kind: finding.kind,
            normal: finding.normal.expose_secret(),
            spelling: str::from_utf8(&text[finding.span.clone()]).map_err(|_| Error::Crash)?,
            keeps_domain: tail > 0,
        };
        let id = match self.vault()? {
            Some(vault) => vault.store(&value)?,
            None => tag::LOCKED.to_owned(),
        };
        let is_repeat = id == tag::LOCKED && !self.locked_values.insert(value.normal.to_owned());
        if !is_repeat
            && self.masked.tally.add(value.kind, &id)
            && self.masked.hints.len() < MOST_HINTS
        {
            self.masked.hints.push(detect::hint(value.kind, value.normal));
        }
        let language = *self.language.get_or_init(|| self.store.language());
        Ok((finding.span.start..finding.span.end - tail, tag::write(value.kind, language, &id)))
    }

    /// `None` when the key is out of reach.
    fn vault(&mut self) -> Result<Option<&Writer<'a>>> {
        if self.vault.is_none() && self.masked.locked.is_none() {
            match Writer::begin(self.store) {
                Ok(vault) => self.vault = Some(vault),
                Err(error @ (Error::KeyLocked | Error::KeyLost)) => {
                    self.masked.locked = Some(error)
                }
                Err(error) => return Err(error),
            }
        }
        Ok(self.vault.as_ref())
    }
}
