//! Looks up what the tags in a text stand for.

use std::ops::Range;

use secrecy::ExposeSecret;

use super::tag::{self, Tag};
use super::{splice, splice_str};
use crate::base::{Message, Result};
use crate::store::Store;
use crate::store::vault::{self, Stored};
use crate::{detect, msg};

/// Enough for the longest domain with each of its dots escaped.
const DOMAIN_WINDOW: usize = 512;

pub(super) enum Meaning {
    Value(Stored),
    /// An email whose domain no longer follows its tag.
    WrongDomain(Stored),
    /// It has lost its brackets, or is encoded. Nobody can tell what should become of its surroundings.
    Reshaped(Option<Stored>),
    Unknown,
    Locked,
}

pub(super) struct Resolved {
    pub tag: Tag,
    pub meaning: Meaning,
}

impl Stored {
    /// The part of the value that its tag stands for.
    pub(super) fn hidden_part(&self) -> &str {
        let value = self.value.expose_secret();
        &value[..value.len() - self.tail]
    }
}

impl Resolved {
    /// The value, or why the tag cannot become one.
    pub fn value(&self) -> Result<&Stored, Message> {
        let (id, kind) = match &self.meaning {
            Meaning::Value(stored) => return Ok(stored),
            Meaning::WrongDomain(stored) => ("refuse-domain", Some(stored.kind)),
            Meaning::Unknown if self.tag.is_old => return Err(msg!("refuse-old-tag")),
            Meaning::Unknown => ("refuse-unknown", self.tag.kind),
            Meaning::Reshaped(stored) => {
                ("refuse-reshaped", stored.as_ref().map(|stored| stored.kind).or(self.tag.kind))
            }
            Meaning::Locked => ("refuse-locked", self.tag.kind),
        };
        // The label is not repeated as typed, and what is no tag of Garim's might be a value.
        let tag = format!("[{}_{}]", kind.map_or("", |kind| kind.name()), self.tag.id);
        Err(msg!(id, tag = if self.tag.is_well_formed() { tag } else { detect::redact(&tag) }))
    }
}

/// The tags in `text`. One with another label counts only if the vault knows its digits.
pub(super) fn resolve(store: &Store, text: &[u8]) -> Result<Vec<Resolved>> {
    let mut resolved = Vec::new();
    for tag in tag::find(text) {
        let could_be_stored = tag.id.len() >= vault::DIGITS[0];
        let stored = if could_be_stored { vault::read(store, &tag.id)? } else { None };
        let meaning = match stored {
            Some(stored) if has_its_domain(&stored, &text[tag.span.end..]) => {
                Meaning::Value(stored)
            }
            Some(stored) => Meaning::WrongDomain(stored),
            None if tag.kind.is_none() && !tag.is_old => continue,
            None if tag.id == tag::LOCKED => Meaning::Locked,
            None => Meaning::Unknown,
        };
        resolved.push(Resolved { tag, meaning });
    }
    for tag in tag::find_loose(text) {
        let stored = vault::peek(store, &tag.id)?;
        if stored.is_some() || tag.kind.is_some() && tag::ends_in_a_bracket(&text[..tag.span.start])
        {
            resolved.push(Resolved { tag, meaning: Meaning::Reshaped(stored) });
        }
    }
    resolved.sort_by_key(|resolved| resolved.tag.span.start);
    Ok(resolved)
}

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

/// `@example\.com` as `@example.com`.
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

/// Puts back every value that can be put back.
pub fn bytes(store: &Store, text: &[u8]) -> Result<Restored> {
    let (mut edits, mut left) = (Vec::new(), Vec::new());
    for resolved in resolve(store, text)? {
        match resolved.value() {
            Ok(stored) => edits.push((resolved.tag.span.clone(), stored.hidden_part().to_owned())),
            Err(reason) => left.push(reason),
        }
    }
    Ok(Restored { text: splice(text, &edits), left })
}

/// For the person's eyes, where an email shows whole even if Claude left its domain out.
/// `None` if there is nothing to show.
pub fn for_screen(store: &Store, mut text: String) -> Result<Option<String>> {
    let show = |Resolved { tag, meaning }| -> Option<(Range<usize>, String)> {
        match meaning {
            Meaning::Value(stored) => Some((tag.span, stored.hidden_part().to_owned())),
            Meaning::Reshaped(Some(stored)) if tag.kind.is_some() => {
                Some((tag.span, stored.hidden_part().to_owned()))
            }
            Meaning::WrongDomain(stored) if !text[tag.span.end..].starts_with('@') => {
                Some((tag.span, stored.value.expose_secret().to_owned()))
            }
            _ => None,
        }
    };
    let edits: Vec<_> = resolve(store, text.as_bytes())?.into_iter().filter_map(show).collect();
    splice_str(&mut text, &edits);
    Ok((!edits.is_empty()).then_some(text))
}

/// Counts a use of each value that has a tag in these texts.
pub fn keep_tags_in(store: &Store, texts: impl Iterator<Item = Vec<u8>>) -> Result<()> {
    let ids = |text: Vec<u8>| {
        Vec::from_iter(tag::find(&text).filter(Tag::is_well_formed).map(|tag| tag.id))
    };
    vault::keep(store, &texts.flat_map(ids).collect())
}
