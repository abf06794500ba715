//! Swaps the values in a text for tags.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::ops::Range;

use secrecy::ExposeSecret;

use super::find::{Finder, Reach, keys};
use super::tally::Tally;
use super::{particle, tag};
use crate::base::splice::{splice, splice_str};
use crate::base::text::Decoded;
use crate::base::{Basis, Error, Form, Kind, Language, Result};
use crate::detect::{self, Finding};
use crate::document::{Edit, Part};
use crate::store::Store;
use crate::store::vault::{Purpose, Source, Value, Writer};

const MOST_HINTS: usize = 3;
/// The longest text, in bytes, that is searched while the vault is held open.
const LONGEST_WHILE_OPEN: usize = 64 * 1024;

/// What a [`Masker`] did.
#[derive(Default)]
pub struct Masked {
    pub tally: Tally,
    /// The first few values, partly hidden. For the screen only.
    pub hints: Vec<String>,
    /// Why the values became locked tags, which cannot be restored.
    pub locked: Option<Error>,
    /// One of them was rounded or cut short.
    pub has_damaged: bool,
    /// One of them is only a guess.
    pub has_guessed: bool,
}

/// Masks the texts of one event. The key and the vault open at the first value, and no tag may be
/// handed on before [`Masker::finish`] has succeeded.
pub struct Masker<'a> {
    store: &'a Store,
    finder: Finder<'a>,
    language: OnceCell<Language>,
    vault: Option<Writer<'a>>,
    purpose: Purpose,
    /// It has made a value known that would otherwise go unnoticed.
    pub(super) has_learnt: bool,
    locked_values: HashSet<String>,
    masked: Masked,
}

impl<'a> Masker<'a> {
    pub fn new(store: &'a Store, reach: Reach) -> Result<Self> {
        Ok(Self::with(store, Finder::new(store, reach)?))
    }

    pub fn with(store: &'a Store, finder: Finder<'a>) -> Self {
        Self {
            store,
            finder,
            has_learnt: false,
            language: OnceCell::new(),
            vault: None,
            purpose: Purpose::Conversation,
            locked_values: HashSet::new(),
            masked: Masked::default(),
        }
    }

    /// Makes a masker for a text that the person keeps, whose tags must last longer than a
    /// conversation's.
    pub fn for_a_copy(store: &'a Store) -> Result<Self> {
        Ok(Self { purpose: Purpose::Copy, ..Self::new(store, Reach::All)? })
    }

    /// Makes a masker that learns the values of this file, and makes no tags for them.
    pub(super) fn for_learning(store: &'a Store, source: Source) -> Result<Self> {
        Ok(Self { purpose: Purpose::Learning(source), ..Self::new(store, Reach::Sure)? })
    }

    /// Masks a file. All but its values stays byte for byte as it was saved.
    pub fn file(&mut self, file: &Decoded) -> Result<Vec<u8>> {
        let findings = self.find(b"", &file.text)?;
        self.file_with(file, &findings)
    }

    /// Masks a file that the caller has already searched.
    pub(super) fn file_with(&mut self, file: &Decoded, findings: &[Finding]) -> Result<Vec<u8>> {
        let mut values = self.values(&file.text, findings)?;
        let mut spans = Vec::from_iter(findings.iter().map(|finding| finding.span.clone()));
        file.to_source(spans.iter_mut());
        let has_older_encoding = !file.is_wide() && str::from_utf8(file.source).is_err();
        if has_older_encoding {
            spell_as_saved(&mut values, &spans, file);
        }
        // Every encoding has the English labels.
        let language = if has_older_encoding { Language::English } else { self.language() };
        let tags = self.tags(findings, &values, language)?;
        let mut edits = Vec::with_capacity(tags.len());
        for (at, (span, tag)) in spans.into_iter().zip(tags).enumerate() {
            let end = findings[at].span.end;
            let readable_tail = String::from_utf8_lossy(&file.text[end - values[at].tail..end]);
            let encoded = file.encode(&(tag + &readable_tail)).ok_or(Error::Crash)?;
            edits.push((span, encoded));
        }
        Ok(splice(file.source, &edits))
    }

    /// Makes these values known, each with the others of its row.
    pub(super) fn learn(&mut self, text: &[u8], mut findings: Vec<Finding>) -> Result<()> {
        // The person's own words are found by the settings alone, and their own columns are not.
        let is_an_own_word =
            |finding: &Finding| finding.kind == Kind::Private && finding.basis != Basis::Context;
        findings.retain(|finding| !is_an_own_word(finding) && finding.form != Form::Damaged);
        // A value outside any table is a record by itself, so that its file is known too.
        let unused_numbers = (0..=u32::MAX).rev();
        for (finding, number) in findings.iter_mut().zip(unused_numbers) {
            finding.record.get_or_insert(number);
        }
        let values = Vec::from_iter(self.values(text, &findings)?.iter().map(Value::usual));
        if !values.is_empty() {
            self.vault()?.ok_or(Error::KeyLocked)?.store(&values)?;
        }
        Ok(())
    }

    pub fn string(&mut self, text: &mut String) -> Result<()> {
        self.string_after(b"", text)
    }

    /// `lead` is what stood before the text: see [`detect::Text::lead`].
    pub fn string_after(&mut self, lead: &[u8], text: &mut String) -> Result<()> {
        let findings = self.find(lead, text.as_bytes())?;
        let edits = self.tagged(text.as_bytes(), &findings)?;
        splice_str(text, &edits);
        Ok(())
    }

    /// The tag for each of these, and the span that it replaces.
    pub(super) fn tagged(
        &mut self,
        text: &[u8],
        findings: &[Finding],
    ) -> Result<Vec<(Range<usize>, String)>> {
        if findings.is_empty() {
            return Ok(Vec::new());
        }
        let values = self.values(text, findings)?;
        let tags = self.tags(findings, &values, self.language())?;
        Ok(hidden_spans(findings, &values).zip(tags).collect())
    }

    /// Makes the edits for the values found in a part of a document. A value gets a tag in each cell
    /// and on each line that it is on.
    pub(super) fn edits(&mut self, part: &Part, found: Vec<Finding>) -> Result<Vec<Edit>> {
        let Pieces { findings, stored_numbers } = Pieces::of(part, found);
        let mut values = self.values(&part.text, &findings)?;
        for (value, stored_number) in values.iter_mut().zip(stored_numbers) {
            if let Some(number) = stored_number {
                value.spelling = number.as_bytes();
            }
        }
        let tags = self.tags(&findings, &values, self.language())?;
        let tagged = hidden_spans(&findings, &values).zip(tags);
        Ok(tagged.map(|(span, with)| Edit { span, with, number: None }).collect())
    }

    pub fn finder(&self) -> &Finder<'a> {
        &self.finder
    }

    /// A search may take long, and nobody else can store a value while the vault is open here.
    pub(super) fn find(&mut self, lead: &[u8], text: &[u8]) -> Result<Vec<Finding>> {
        let is_long_text = text.len() > LONGEST_WHILE_OPEN;
        if is_long_text || self.vault.as_ref().is_some_and(Writer::is_long_open) {
            self.rest()?;
        }
        self.finder.find_after(lead, text)
    }

    /// Keeps what is stored so far, and lets others at the vault. Call it before slow work.
    pub fn rest(&mut self) -> Result<()> {
        self.vault.take().map_or(Ok(()), Writer::commit)
    }

    /// Every format and encoding can carry the English labels.
    pub(super) fn in_english(self) -> Self {
        Self { language: Language::English.into(), ..self }
    }

    pub fn finish(mut self) -> Result<Masked> {
        self.rest()?;
        Ok(self.masked)
    }

    fn language(&self) -> Language {
        *self.language.get_or_init(|| self.store.language())
    }

    /// Stores the values and writes a tag for each. The tags are locked if the key is out of reach.
    fn tags(
        &mut self,
        findings: &[Finding],
        values: &[Value],
        language: Language,
    ) -> Result<Vec<String>> {
        if values.is_empty() {
            return Ok(Vec::new());
        }
        let ids = match self.vault()? {
            Some(vault) => vault.store(values)?,
            None => vec![tag::LOCKED.to_owned(); values.len()],
        };
        self.masked.tally.reserve(ids.len());
        let mut tags = Vec::with_capacity(ids.len());
        for (finding, id) in findings.iter().zip(&ids) {
            self.note(finding, id);
            tags.push(tag::write(finding.kind, language, id));
        }
        Ok(tags)
    }

    fn values<'t>(&self, text: &'t [u8], findings: &'t [Finding]) -> Result<Vec<Value<'t>>> {
        let values = findings.iter().map(|finding| self.value(text, finding));
        let mut values = values.collect::<Result<Vec<_>>>()?;
        particle::mark_misfits(text, findings, &mut values);
        Ok(values)
    }

    fn value<'t>(&self, text: &'t [u8], finding: &'t Finding) -> Result<Value<'t>> {
        let tail = self.finder.readable_tail(finding);
        let kind = finding.kind;
        let normal = finding.normal.expose_secret();
        let spelling = str::from_utf8(&text[finding.span.clone()]).map_err(|_| Error::Crash)?;
        // An address in an odd spelling is hidden whole, under the digits of its usual one.
        let is_odd_email =
            kind == Kind::Email && !spelling.eq_ignore_ascii_case(normal) && normal.contains('@');
        let keeps_domain = tail > 0 || (is_odd_email && !self.store.config.hide_email_domains);
        Ok(Value {
            kind,
            normal,
            spelling: spelling.as_bytes(),
            encoding: None,
            basis: finding.basis,
            form: finding.form,
            keeps_domain,
            tail,
            record: if finding.basis == Basis::Guess { None } else { finding.record },
        })
    }

    /// Adds a hidden value to the account of what was done.
    fn note(&mut self, finding: &Finding, id: &str) {
        let normal = finding.normal.expose_secret();
        self.has_learnt |= finding.basis == Basis::Context && !finding.is_known;
        self.masked.has_guessed |= finding.basis == Basis::Guess;
        self.masked.has_damaged |= finding.form == Form::Damaged;
        // Locked tags all have one id, so the tally cannot tell their values apart.
        if id == tag::LOCKED && !self.locked_values.insert(normal.to_owned()) {
            return;
        }
        let is_new = self.masked.tally.add(finding.kind, id);
        if is_new && self.masked.hints.len() < MOST_HINTS {
            self.masked.hints.push(detect::hint(finding.kind, normal));
        }
    }

    /// Opens the vault if need be. Returns `None` when the key is out of reach.
    fn vault(&mut self) -> Result<Option<&mut Writer<'a>>> {
        if self.vault.is_none() && self.masked.locked.is_none() {
            match Writer::begin(self.store, keys, self.purpose) {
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

/// The span that each value's tag replaces, which leaves out any tail that stays readable.
fn hidden_spans(findings: &[Finding], values: &[Value]) -> impl Iterator<Item = Range<usize>> {
    let pairs = findings.iter().zip(values);
    pairs.map(|(finding, value)| finding.span.start..finding.span.end - value.tail)
}

/// Gives each value outside ASCII the bytes that the file has for it, so that it is restored exactly.
fn spell_as_saved<'t>(values: &mut [Value<'t>], spans: &[Range<usize>], file: &Decoded<'t>) {
    for (value, span) in values.iter_mut().zip(spans) {
        if !value.spelling.is_ascii() {
            value.spelling = &file.source[span.clone()];
            value.encoding = Some(file.encoding);
        }
    }
}

/// The findings in a part of a document, cut so that each lies within one cell and one line.
#[derive(Default)]
struct Pieces<'p> {
    findings: Vec<Finding>,
    /// For each finding, the number that its cell stores, if the cell is a number or a date.
    stored_numbers: Vec<Option<&'p str>>,
}

impl<'p> Pieces<'p> {
    fn of(part: &'p Part, found: Vec<Finding>) -> Self {
        let mut all = Self::default();
        for finding in found {
            let pieces = part.unbroken(finding.span.clone());
            for piece in &pieces {
                let number = number_under(part, piece);
                let (span, form) = match number {
                    Some((cell, _)) => (cell.clone(), Form::Number),
                    None if pieces.len() > 1 => (piece.clone(), Form::Piece),
                    None => (piece.clone(), finding.form),
                };
                let is_taken = all.findings.last().is_some_and(|last| last.span.end > span.start);
                if is_taken {
                    continue;
                }
                let tail = if span == finding.span { finding.tail } else { 0 };
                let normal = finding.normal.clone();
                all.findings.push(Finding { span, form, tail, normal, ..finding });
                all.stored_numbers.push(number.map(|(_, stored)| stored.as_str()));
            }
        }
        all
    }
}

/// The first of [`Part::numbers`] that a span overlaps.
fn number_under<'p>(part: &'p Part, span: &Range<usize>) -> Option<&'p (Range<usize>, String)> {
    let first = part.numbers.partition_point(|(cell, _)| cell.end <= span.start);
    part.numbers.get(first).filter(|(cell, _)| cell.start < span.end)
}
