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

    /// For a text that the person keeps, whose tags must last longer than a conversation's.
    pub fn for_a_copy(store: &'a Store) -> Result<Self> {
        Ok(Self { purpose: Purpose::Copy, ..Self::new(store, Reach::All)? })
    }

    /// For the values of this file, which get no tags.
    pub(super) fn for_learning(store: &'a Store, source: Source) -> Result<Self> {
        Ok(Self { purpose: Purpose::Learning(source), ..Self::new(store, Reach::Sure)? })
    }

    /// All else stays byte for byte as it was saved.
    pub fn file(&mut self, file: &Decoded) -> Result<Vec<u8>> {
        let findings = self.find(b"", &file.text)?;
        self.file_with(file, &findings)
    }

    /// The same, for a caller that has searched the file itself.
    pub(super) fn file_with(&mut self, file: &Decoded, findings: &[Finding]) -> Result<Vec<u8>> {
        let mut values = self.values(&file.text, findings)?;
        let mut spans = Vec::from_iter(findings.iter().map(|finding| finding.span.clone()));
        file.to_source(spans.iter_mut());
        let is_older = !file.is_wide() && str::from_utf8(file.source).is_err();
        for (value, span) in values
            .iter_mut()
            .zip(&spans)
            .filter(|(value, _)| is_older && !value.spelling.is_ascii())
        {
            (value.spelling, value.encoding) = (&file.source[span.clone()], Some(file.encoding));
        }
        // Every encoding has the English labels.
        let language = if is_older { Language::English } else { self.language() };
        let tags = self.tags(findings, &values, language)?;
        let edit =
            |((span, tag), (value, finding)): ((Range<usize>, String), (&Value, &Finding))| {
                let tail = String::from_utf8_lossy(
                    &file.text[finding.span.end - value.tail..finding.span.end],
                );
                Ok((span, file.encode(&(tag + &tail)).ok_or(Error::Crash)?))
            };
        let edits: Vec<_> = spans
            .into_iter()
            .zip(tags)
            .zip(values.iter().zip(findings))
            .map(edit)
            .collect::<Result<_>>()?;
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
        let spans = findings
            .iter()
            .zip(&values)
            .map(|(finding, value)| finding.span.start..finding.span.end - value.tail);
        Ok(spans.zip(self.tags(findings, &values, self.language())?).collect())
    }

    /// For the values found in a part of a document. Each has a tag in each cell and on each line
    /// that it is on.
    pub(super) fn edits(&mut self, part: &Part, found: Vec<Finding>) -> Result<Vec<Edit>> {
        let (mut findings, mut numbers) = (Vec::<Finding>::new(), Vec::new());
        for finding in found {
            let pieces = part.unbroken(finding.span.clone());
            for piece in &pieces {
                let number = part.numbers
                    [part.numbers.partition_point(|(cell, _)| cell.end <= piece.start)..]
                    .first()
                    .filter(|(cell, _)| cell.start < piece.end);
                let (span, form) = match number {
                    Some((cell, _)) => (cell.clone(), Form::Number),
                    None => {
                        (piece.clone(), if pieces.len() > 1 { Form::Piece } else { finding.form })
                    }
                };
                if findings.last().is_none_or(|last| last.span.end <= span.start) {
                    let tail = if span == finding.span { finding.tail } else { 0 };
                    findings.push(Finding {
                        span,
                        form,
                        tail,
                        normal: finding.normal.clone(),
                        ..finding
                    });
                    numbers.push(number.map(|(_, stored)| stored.as_bytes()));
                }
            }
        }
        let mut values = self.values(&part.text, &findings)?;
        values
            .iter_mut()
            .zip(numbers)
            .for_each(|(value, number)| value.spelling = number.unwrap_or(value.spelling));
        let tags = self.tags(&findings, &values, self.language())?;
        let edit = |((finding, value), with): ((&Finding, &Value), String)| Edit {
            span: finding.span.start..finding.span.end - value.tail,
            with,
            number: None,
        };
        Ok(findings.iter().zip(&values).zip(tags).map(edit).collect())
    }

    pub fn finder(&self) -> &Finder<'a> {
        &self.finder
    }

    /// A search may take long, and nobody else can store a value while the vault is open here.
    pub(super) fn find(&mut self, lead: &[u8], text: &[u8]) -> Result<Vec<Finding>> {
        if text.len() > LONGEST_WHILE_OPEN || self.vault.as_ref().is_some_and(Writer::is_long_open)
        {
            self.rest()?;
        }
        self.finder.find_after(lead, text)
    }

    /// Before slow work: keeps what is stored so far, and lets others at the vault.
    pub fn rest(&mut self) -> Result<()> {
        self.vault.take().map_or(Ok(()), Writer::commit)
    }

    /// Every format and encoding can carry the English labels.
    pub(super) fn in_english(self) -> Self {
        Self { language: Language::English.into(), ..self }
    }

    pub fn finish(self) -> Result<Masked> {
        self.vault.map(Writer::commit).transpose()?;
        Ok(self.masked)
    }

    fn language(&self) -> Language {
        *self.language.get_or_init(|| self.store.language())
    }

    fn tags(
        &mut self,
        findings: &[Finding],
        values: &[Value],
        language: Language,
    ) -> Result<Vec<String>> {
        let ids = match if values.is_empty() { None } else { self.vault()? } {
            Some(vault) => vault.store(values)?,
            None => vec![tag::LOCKED.to_owned(); values.len()],
        };
        self.masked.tally.reserve(ids.len());
        let write = |(finding, id): (&Finding, &String)| {
            self.note(finding, id);
            tag::write(finding.kind, language, id)
        };
        Ok(findings.iter().zip(&ids).map(write).collect())
    }

    fn values<'t>(&self, text: &'t [u8], findings: &'t [Finding]) -> Result<Vec<Value<'t>>> {
        let values = findings.iter().map(|finding| self.value(text, finding));
        let mut values = values.collect::<Result<Vec<_>>>()?;
        particle::mark_misfits(text, findings, &mut values);
        Ok(values)
    }

    fn value<'t>(&self, text: &'t [u8], finding: &'t Finding) -> Result<Value<'t>> {
        let tail = self.finder.readable_tail(finding);
        let (kind, normal) = (finding.kind, finding.normal.expose_secret());
        let spelling = str::from_utf8(&text[finding.span.clone()]).map_err(|_| Error::Crash)?;
        // An address in an odd spelling is hidden whole, under the digits of its usual one.
        let is_odd_email =
            kind == Kind::Email && !spelling.eq_ignore_ascii_case(normal) && normal.contains('@');
        let keeps_domain = tail > 0 || is_odd_email && !self.store.config.hide_email_domains;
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

    fn note(&mut self, finding: &Finding, id: &str) {
        let (kind, normal) = (finding.kind, finding.normal.expose_secret());
        self.has_learnt |= finding.basis == Basis::Context && !finding.is_known;
        self.masked.has_guessed |= finding.basis == Basis::Guess;
        self.masked.has_damaged |= finding.form == Form::Damaged;
        let is_repeat = id == tag::LOCKED && !self.locked_values.insert(normal.to_owned());
        if !is_repeat && self.masked.tally.add(kind, id) && self.masked.hints.len() < MOST_HINTS {
            self.masked.hints.push(detect::hint(kind, normal));
        }
    }

    /// `None` when the key is out of reach.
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
