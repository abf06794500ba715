//! Swaps the values in a text for tags.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::ops::Range;

use secrecy::ExposeSecret;

use super::{Finder, Shapes, Tally, splice, splice_str, tag};
use crate::base::{Error, Kind, Language, Result};
use crate::detect::{self, Finding};
use crate::store::Store;
use crate::store::vault::{Value, Writer};

const MOST_HINTS: usize = 3;

/// What a [`Masker`] did.
#[derive(Default)]
pub struct Masked {
    pub tally: Tally,
    /// The first few values, partly hidden. For the screen only.
    pub hints: Vec<String>,
    /// Why the values became locked tags, which cannot be restored.
    pub locked: Option<Error>,
    pub shapes: Shapes,
}

/// Masks the texts of one event. The key and the vault open at the first value, and no tag may be
/// handed on before [`Masker::finish`] has succeeded.
pub struct Masker<'a> {
    store: &'a Store,
    finder: Finder<'a>,
    language: OnceCell<Language>,
    vault: Option<Writer<'a>>,
    is_copy: bool,
    locked_values: HashSet<String>,
    masked: Masked,
}

impl<'a> Masker<'a> {
    /// `shapes` are those that earlier texts of the conversation left.
    pub fn new(store: &'a Store, shapes: Shapes) -> Result<Self> {
        let mut finder = Finder::new(&store.config)?;
        (finder.shapes, finder.store) = (shapes, Some(store));
        Ok(Self {
            store,
            finder,
            language: OnceCell::new(),
            vault: None,
            is_copy: false,
            locked_values: HashSet::new(),
            masked: Masked::default(),
        })
    }

    /// For a text that the person keeps, whose tags must last longer than a conversation's.
    pub fn for_a_copy(store: &'a Store) -> Result<Self> {
        Ok(Self { is_copy: true, ..Self::new(store, Shapes::new())? })
    }

    pub fn finder(&self) -> &Finder<'a> {
        &self.finder
    }

    /// Bytes that are not UTF-8 stay as they are.
    pub fn bytes(&mut self, text: &[u8]) -> Result<Vec<u8>> {
        Ok(splice(text, &self.edits(b"", text)?))
    }

    pub fn string(&mut self, text: &mut String) -> Result<()> {
        self.string_after(b"", text)
    }

    /// `lead` is what stood before the text: see [`detect::Text::lead`].
    pub fn string_after(&mut self, lead: &[u8], text: &mut String) -> Result<()> {
        let edits = self.edits(lead, text.as_bytes())?;
        splice_str(text, &edits);
        Ok(())
    }

    pub fn finish(self) -> Result<Masked> {
        self.vault.map(Writer::commit).transpose()?;
        Ok(Masked { shapes: self.finder.shapes, ..self.masked })
    }

    fn edits(&mut self, lead: &[u8], text: &[u8]) -> Result<Vec<(Range<usize>, String)>> {
        let findings = self.finder.find_after(lead, text);
        if findings.is_empty() {
            return Ok(Vec::new());
        }
        let values: Vec<Value> =
            findings.iter().map(|finding| self.value(text, finding)).collect::<Result<_>>()?;
        let ids = match self.vault()? {
            Some(vault) => vault.store(&values)?,
            None => vec![tag::LOCKED.to_owned(); values.len()],
        };
        self.masked.tally.reserve(ids.len());
        let language = *self.language.get_or_init(|| self.store.language());
        let edit = |((finding, value), id): ((&Finding, &Value), &String)| {
            self.note(finding, id);
            (
                finding.span.start..finding.span.end - value.tail,
                tag::write(value.kind, language, id),
            )
        };
        Ok(findings.iter().zip(&values).zip(&ids).map(edit).collect())
    }

    fn value<'t>(&self, text: &'t [u8], finding: &'t Finding) -> Result<Value<'t>> {
        let tail = self.finder.readable_tail(finding);
        let (kind, normal) = (finding.kind, finding.normal.expose_secret());
        let spelling = str::from_utf8(&text[finding.span.clone()]).map_err(|_| Error::Crash)?;
        // An address in an odd spelling is hidden whole, under the digits of its usual one.
        let is_odd_email =
            kind == Kind::Email && !spelling.eq_ignore_ascii_case(normal) && normal.contains('@');
        let keeps_domain = tail > 0 || is_odd_email && !self.store.config.hide_email_domains;
        Ok(Value { kind, normal, spelling, keeps_domain, tail })
    }

    fn note(&mut self, finding: &Finding, id: &str) {
        let (kind, normal) = (finding.kind, finding.normal.expose_secret());
        if finding.needs_context {
            self.finder.shapes.insert((kind, normal.len()));
        }
        let is_repeat = id == tag::LOCKED && !self.locked_values.insert(normal.to_owned());
        if !is_repeat && self.masked.tally.add(kind, id) && self.masked.hints.len() < MOST_HINTS {
            self.masked.hints.push(detect::hint(kind, normal));
        }
    }

    /// `None` when the key is out of reach.
    fn vault(&mut self) -> Result<Option<&mut Writer<'a>>> {
        if self.vault.is_none() && self.masked.locked.is_none() {
            match Writer::begin(self.store, self.is_copy) {
                Ok(vault) => self.vault = Some(vault),
                Err(error @ (Error::KeyLocked | Error::KeyLost)) => {
                    self.masked.locked = Some(error)
                }
                Err(error) => return Err(error),
            }
        }
        Ok(self.vault.as_mut())
    }
}
