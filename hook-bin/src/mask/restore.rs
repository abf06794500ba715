//! Looks up what the tags in a text stand for.

use std::collections::BTreeSet;
use std::ops::Range;

use secrecy::ExposeSecret;

use super::forms::{self, Person, Refusal};
use super::particle;
use super::tag::{self, Tag, TagForm};
use crate::base::splice::{splice, splice_str};
use crate::base::text::Decoded;
use crate::base::{Form, Kind, Message, Result};
use crate::store::Store;
use crate::store::vault::{self, Stored, written};
use crate::{detect, msg};

/// Enough for the longest domain with each of its dots escaped.
const DOMAIN_WINDOW: usize = 512;

pub(super) enum Meaning {
    /// If the tag asks for a form, the value has been put into that form.
    Value(Stored),
    /// The value cannot be written in the form that the tag asks for.
    NoForm(Stored, Refusal),
    /// An email whose domain no longer follows its tag.
    WrongDomain(Stored),
    /// It has lost its brackets, or is encoded. Nobody can tell what should become of its surroundings.
    Reshaped(Option<Stored>),
    /// It is from a picture, and may have been misread.
    Unsure(Stored),
    Unknown,
    Locked,
}

pub(super) struct Resolved {
    pub tag: Tag,
    pub meaning: Meaning,
    /// The value in its usual spelling, if the tag's own means nothing outside its source.
    usual: Option<Stored>,
}

impl Stored {
    /// The part of the value that its tag stands for.
    pub(super) fn hidden_part(&self) -> &str {
        let value = self.value.expose_secret();
        &value[..value.len() - self.tail]
    }
}

impl Resolved {
    pub fn is(&self, form: Form) -> bool {
        matches!(&self.meaning, Meaning::Value(stored) if stored.form == form)
    }

    /// Spells the value as it was found, unless that is a piece by itself or a sheet's number.
    pub fn as_found(&self, stored: &Stored) -> String {
        if matches!(stored.form, Form::Piece | Form::Number) && self.usual.is_some() {
            self.plain(stored)
        } else {
            stored.hidden_part().to_owned()
        }
    }

    /// Spells the value as a person would write it. An escape belongs to the place where the value
    /// was found.
    pub fn plain(&self, stored: &Stored) -> String {
        let typed = stored.hidden_part();
        match &self.usual {
            Some(usual) => {
                let value = usual.value.expose_secret();
                value[..value.len() - stored.tail].to_owned()
            }
            // Nothing tells an escape from a secret's own characters.
            None if stored.kind == Kind::Secret || stored.form == Form::Piece => typed.to_owned(),
            None => in_plain_spelling(typed, stored.kind),
        }
    }

    /// The edit that makes the Korean particle after the tag fit the value, if it needs one.
    pub fn particle(&self, text: &[u8]) -> Option<(Range<usize>, String)> {
        let Meaning::Value(stored) = &self.meaning else { return None };
        if stored.form == Form::Verbatim {
            return None;
        }
        particle::fit(text, &self.tag.span, &self.plain(stored))
    }

    /// The same in a copy, which must come back as it was. Only a value in the clear has had its
    /// particle looked at when it was masked.
    pub fn particle_in_a_copy(&self, text: &[u8]) -> Option<(Range<usize>, String)> {
        let Meaning::Value(stored) = &self.meaning else { return None };
        if stored.form != Form::Whole {
            return None;
        }
        particle::fit(text, &self.tag.span, stored.hidden_part())
    }

    /// The tag as a message to Claude names it.
    pub fn name(&self) -> String {
        let kind = self.value().map(|stored| stored.kind).ok().or(self.tag.kind);
        self.name_as(kind)
    }

    fn name_as(&self, kind: Option<Kind>) -> String {
        format!("[{}_{}]", kind.map_or("", |kind| kind.name()), self.tag.id)
    }

    /// The value, or why the tag cannot become one.
    pub fn value(&self) -> Result<&Stored, Message> {
        let (id, kind) = match &self.meaning {
            Meaning::Value(stored) => return Ok(stored),
            Meaning::NoForm(stored, refusal) => {
                return Err(refusal.message(self.name_as(Some(stored.kind))));
            }
            Meaning::WrongDomain(stored) => ("refuse-domain", Some(stored.kind)),
            Meaning::Unsure(stored) => ("refuse-unsure", Some(stored.kind)),
            Meaning::Unknown if self.tag.is_old => return Err(msg!("refuse-old-tag")),
            Meaning::Unknown => ("refuse-unknown", self.tag.kind),
            Meaning::Reshaped(stored) => {
                ("refuse-reshaped", stored.as_ref().map(|stored| stored.kind).or(self.tag.kind))
            }
            Meaning::Locked => ("refuse-locked", self.tag.kind),
        };
        // The label is not repeated as typed, and what is no tag of Garim's might be a value.
        let tag = self.name_as(kind);
        Err(msg!(id, tag = if self.tag.is_well_formed() { tag } else { detect::redact(&tag) }))
    }
}

/// Undoes the escapes and the wrapping of lines that a value had where it was found.
fn in_plain_spelling(typed: &str, kind: Kind) -> String {
    let has_escapes = typed.contains(['\\', '%', '&', '=']);
    let plain = if has_escapes {
        String::from_utf8_lossy(&detect::respelt(typed.as_bytes())).into_owned()
    } else {
        typed.to_owned()
    };
    // SQL and YAML write an apostrophe twice.
    let plain = plain.replace("''", "'");
    let is_wrapped = plain.contains('\n') && kind != Kind::Address;
    if is_wrapped { Vec::from_iter(plain.split_whitespace()).join(" ") } else { plain }
}

/// Looks up the tags in `text`. One with another label counts only if the vault knows its digits.
pub(super) fn resolve(store: &Store, text: &[u8]) -> Result<Vec<Resolved>> {
    let mut resolved = Vec::new();
    for tag in tag::find(text) {
        resolved.extend(resolve_one(store, text, tag)?);
    }
    keep_neighbouring_pieces_as_found(&mut resolved);
    for tag in tag::find_loose(text) {
        let stored = vault::peek(store, &tag.id)?;
        let looks_like_a_tag =
            || tag.kind.is_some() && tag::ends_in_a_bracket(&text[..tag.span.start]);
        if stored.is_some() || looks_like_a_tag() {
            resolved.push(Resolved { tag, meaning: Meaning::Reshaped(stored), usual: None });
        }
    }
    resolved.sort_by_key(|resolved| resolved.tag.span.start);
    Ok(resolved)
}

/// Returns `None` for what only has the shape of a tag, and is none of Garim's.
fn resolve_one(store: &Store, text: &[u8], tag: Tag) -> Result<Option<Resolved>> {
    let could_be_stored = tag.id.len() >= vault::DIGITS[0];
    let stored = if could_be_stored { vault::read(store, &tag.id)? } else { None };
    let is_encoded = stored
        .as_ref()
        .is_some_and(|stored| matches!(stored.form, Form::Encoded | Form::Piece | Form::Number));
    let needs_usual = is_encoded && tag.forms.is_empty();
    let usual = if needs_usual { vault::read(store, tag.digits())? } else { None };
    let meaning = match stored {
        Some(stored) if stored.form == Form::Unsure => Meaning::Unsure(stored),
        Some(stored) if !tag.forms.is_empty() => in_its_form(store, &tag, stored)?,
        Some(stored) if has_its_domain(&stored, &text[tag.span.end..]) => Meaning::Value(stored),
        Some(stored) => Meaning::WrongDomain(stored),
        None if tag.kind.is_none() && !tag.is_old => return Ok(None),
        None if tag.id == tag::LOCKED => Meaning::Locked,
        None => Meaning::Unknown,
    };
    Ok(Some(Resolved { tag, meaning, usual }))
}

/// A piece by itself stands for its whole value. Next to another piece of that value, it stands
/// only for itself.
fn keep_neighbouring_pieces_as_found(resolved: &mut [Resolved]) {
    for at in 1..resolved.len() {
        let before = &resolved[at - 1];
        let after = &resolved[at];
        let are_pieces = before.is(Form::Piece) && after.is(Form::Piece);
        if are_pieces && before.tag.digits() == after.tag.digits() && before.tag.id != after.tag.id
        {
            resolved[at - 1].usual = None;
            resolved[at].usual = None;
        }
    }
}

/// Puts a value into the form that its tag asks for.
fn in_its_form(store: &Store, tag: &Tag, mut stored: Stored) -> Result<Meaning> {
    if stored.form == Form::Damaged {
        return Ok(Meaning::NoForm(stored, Refusal::Damaged));
    }
    let Some(usual) = vault::read(store, tag.digits())? else { return Ok(Meaning::Unknown) };
    let person = person_with(store, tag.digits())?;
    let mut text = usual.value.expose_secret().to_owned();
    for form in &tag.forms {
        match forms::write(*form, stored.kind, &text, &person) {
            Ok(written) => text = written,
            Err(refusal) => return Ok(Meaning::NoForm(stored, refusal)),
        }
    }
    stored.value = text.into();
    stored.form = Form::Whole;
    stored.as_saved = None;
    Ok(Meaning::Value(stored))
}

/// What the vault knows of whoever has the value with these digits.
fn person_with(store: &Store, digits: &str) -> Result<Person> {
    let text = |stored: &Stored| stored.value.expose_secret().to_owned();
    let mut person = Person::default();
    person.spellings.extend(vault::records::spellings(store, digits)?.iter().map(text));
    let mut seen = BTreeSet::from([digits.to_owned()]);
    for member in vault::records::of(store, digits)?.into_iter().flatten() {
        if member.stored.kind == Kind::Name && seen.insert(member.id) {
            person.names.push(text(&member.stored));
        }
    }
    Ok(person)
}

/// Notes what is written for each tag with a form, so that it is hidden again when it is read back.
pub(super) fn note_forms(store: &Store, tags: &[Resolved]) -> Result<()> {
    let mut notes = Vec::new();
    for Resolved { tag, meaning, .. } in tags {
        if let (Some(form), Meaning::Value(stored)) = (tag.forms.last(), meaning)
            // A Latin spelling is a known name of its own.
            && *form != TagForm::Latin
        {
            let text = stored.value.expose_secret();
            notes.push(written::Note {
                digits: tag.digits(),
                text,
                is_whole: !form.gives_a_part(),
            });
        }
    }
    written::keep(store, &notes)
}

/// The edits that make each Korean particle fit the value before it, in order.
pub(super) fn particles(text: &str, tags: &[Resolved]) -> Vec<(Range<usize>, String)> {
    let mut edits = Vec::from_iter(tags.iter().filter_map(|one| one.particle(text.as_bytes())));
    edits.sort_by_key(|(span, _)| span.start);
    edits
}

/// Whether the domain that was left readable, if any was, still starts the text `after` the tag.
fn has_its_domain(stored: &Stored, after: &[u8]) -> bool {
    let tail = &stored.value.expose_secret()[stored.hidden_part().len()..];
    let follows = |after: &[u8]| {
        let domain = after.strip_prefix(b"@").and_then(detect::domain_length);
        domain.is_some_and(|length| {
            String::from_utf8_lossy(&after[..=length]).to_lowercase() == tail.to_lowercase()
        })
    };
    tail.is_empty() || follows(after) || follows(&without_escapes(after))
}

/// Turns `@example\.com` into `@example.com`.
fn without_escapes(text: &[u8]) -> Vec<u8> {
    let text = &text[..text.len().min(DOMAIN_WINDOW)];
    let escapes_punctuation = |at: usize| {
        matches!(text[at..].iter().find(|byte| **byte != b'\\'), Some(b'.' | b'-' | b'@'))
    };
    (0..text.len())
        .filter(|&at| text[at] != b'\\' || !escapes_punctuation(at))
        .map(|at| text[at])
        .collect()
}

pub struct Restored {
    pub text: Vec<u8>,
    /// Why each tag that is still there could not be restored.
    pub left: Vec<Message>,
}

/// Puts back every value that can be put back, as it was saved.
pub fn file(store: &Store, file: &Decoded) -> Result<Restored> {
    file_telling(store, file, |_| {})
}

/// As [`file`], and shows each tag to `tell`.
pub(super) fn file_telling(
    store: &Store,
    file: &Decoded,
    mut tell: impl FnMut(&Resolved),
) -> Result<Restored> {
    // In an older encoding the tags are ASCII, and too little else may be left to tell which it is.
    let text = if file.is_wide() { &file.text } else { file.source };
    let is_unicode = file.is_wide() || (str::from_utf8(text).is_ok() && !text.is_ascii());
    let mut edits = Vec::new();
    let mut left = Vec::new();
    for resolved in resolve(store, text)? {
        tell(&resolved);
        let bytes = resolved.value().and_then(|stored| match &stored.as_saved {
            Some(saved) if !is_unicode => {
                let saved = saved.expose_secret();
                Ok(saved[..saved.len() - stored.tail].to_vec())
            }
            _ => file
                .encode(&resolved.as_found(stored))
                .ok_or_else(|| msg!("restore-encoding", encoding = file.encoding.name())),
        });
        match bytes {
            Ok(bytes) => edits.push((resolved.tag.span.clone(), bytes)),
            Err(reason) => left.push(reason),
        }
        if is_unicode && let Some((span, particle)) = resolved.particle_in_a_copy(text) {
            edits.extend(file.encode(&particle).map(|bytes| (span, bytes)));
        }
    }
    edits.sort_by_key(|(span, _)| span.start);
    if file.is_wide() {
        file.to_source(edits.iter_mut().map(|(span, _)| span));
    }
    Ok(Restored { text: splice(file.source, &edits), left })
}

/// Puts each value back as it was found. Returns whether no tag is left.
pub fn in_place(store: &Store, text: &mut String) -> Result<bool> {
    let mut all = resolve(store, text.as_bytes())?;
    all.retain(|resolved| {
        resolved.tag.is_well_formed() && !matches!(resolved.meaning, Meaning::Reshaped(_))
    });
    let edits = Vec::from_iter(all.iter().filter_map(|resolved| {
        Some((resolved.tag.span.clone(), resolved.as_found(resolved.value().ok()?)))
    }));
    splice_str(text, &edits);
    Ok(edits.len() == all.len())
}

/// Restores a path or other text that Garim itself has masked.
pub fn exactly(store: &Store, mut text: String) -> Result<String> {
    let all = resolve(store, text.as_bytes())?;
    let edits = all.iter().filter_map(|resolved| {
        Some((resolved.tag.span.clone(), resolved.value().ok()?.hidden_part().to_owned()))
    });
    splice_str(&mut text, &Vec::from_iter(edits));
    Ok(text)
}

/// Restores a text for the person's eyes, where an email shows whole even if Claude left its domain
/// out. Returns `None` if there is nothing to show.
pub fn for_screen(store: &Store, mut text: String) -> Result<Option<String>> {
    let show = |resolved: &Resolved| -> Option<(Range<usize>, String)> {
        let span = resolved.tag.span.clone();
        match &resolved.meaning {
            Meaning::Value(stored) => Some((span, resolved.plain(stored))),
            // The whole value tells the person more than a tag would.
            Meaning::NoForm(stored, _) => Some((span, stored.value.expose_secret().to_owned())),
            Meaning::Reshaped(Some(stored)) if resolved.tag.kind.is_some() => {
                Some((span, resolved.plain(stored)))
            }
            Meaning::WrongDomain(stored) if !text[span.end..].starts_with('@') => {
                Some((span, stored.value.expose_secret().to_owned()))
            }
            _ => None,
        }
    };
    let tags = resolve(store, text.as_bytes())?;
    let mut edits = Vec::from_iter(tags.iter().filter_map(show));
    edits.extend(particles(&text, &tags));
    edits.sort_by_key(|(span, _)| span.start);
    splice_str(&mut text, &edits);
    Ok((!edits.is_empty()).then_some(text))
}

/// Replaces each tag with its value partly hidden, for the log's reader.
pub fn hinted(store: &Store, mut text: String) -> Result<String> {
    let mut edits = Vec::new();
    for tag in tag::find(text.as_bytes()) {
        if let Some(stored) = vault::peek(store, tag.digits())? {
            let after = &text.as_bytes()[tag.span.end..];
            let tail = if has_its_domain(&stored, after) { stored.tail } else { 0 };
            let end = text.ceil_char_boundary(tag.span.end + tail);
            let hint = detect::hint(stored.kind, stored.value.expose_secret());
            edits.push((tag.span.start..end, hint));
        }
    }
    splice_str(&mut text, &edits);
    Ok(text)
}

/// Counts a use of each value that has a tag in these texts.
pub fn keep_tags_in(store: &Store, texts: impl Iterator<Item = Vec<u8>>) -> Result<()> {
    let ids = |text: Vec<u8>| {
        Vec::from_iter(tag::find(&text).filter(Tag::is_well_formed).map(|tag| tag.id))
    };
    vault::keep(store, &texts.flat_map(ids).collect())
}
