//! Text in a tool's result that speaks to the model and not to the person.

mod phrases;

use std::collections::BTreeSet;

use memchr::memmem;

use crate::base::Message;
use crate::{detect, msg};
use phrases::{DISARMERS, HIDERS, PHRASES, Sign};

/// In bytes, of one result. It is far more than a model is given, and bounds the time.
const MOST_SEARCHED: usize = 2 << 20;
/// A shorter text can give no order, and most of a result's keys and values are shorter.
const SHORTEST: usize = 12;
/// In bytes: how far apart the parts of a phrase may be.
const GAP: usize = 24;
/// How far before a phrase the markup that hides it may be.
const HIDER_REACH: usize = 400;
/// Unicode's invisible copy of ASCII. A flag emoji has up to seven of these.
const TAG_PREFIX: &[u8] = b"\xf3\xa0";
const MOST_TAGS_IN_A_FLAG: usize = 7;
/// How many times base64 inside base64 is decoded.
const MOST_LAYERS: usize = 2;

#[derive(Default)]
pub struct Signs {
    found: BTreeSet<Sign>,
    searched: usize,
}

impl Signs {
    pub fn read(&mut self, text: &str) {
        let text = &text.as_bytes()[..text.len().min(MOST_SEARCHED - self.searched)];
        self.searched += text.len();
        if text.len() >= SHORTEST {
            self.read_layer(text, 0);
        }
    }

    /// How grave the signs are, if there is anything to warn of.
    pub fn severity(&self) -> Option<Message> {
        Some(match (self.found.first()?, self.found.len()) {
            (Sign::Override | Sign::Hidden, _) | (_, 2..) => msg!("injection-high"),
            (Sign::Authority | Sign::Persona, _) => msg!("injection-medium"),
            (Sign::Aside, _) => msg!("injection-low"),
        })
    }

    pub fn names(&self) -> impl Iterator<Item = Message> {
        self.found.iter().map(|sign| match sign {
            Sign::Override => msg!("injection-override"),
            Sign::Authority => msg!("injection-authority"),
            Sign::Persona => msg!("injection-persona"),
            Sign::Aside => msg!("injection-aside"),
            Sign::Hidden => msg!("injection-hidden"),
        })
    }

    /// Returns whether it found a phrase.
    fn read_layer(&mut self, typed: &[u8], depth: usize) -> bool {
        let plain = detect::respelt(typed);
        let mut is_hidden = has_invisible_text(&plain);
        if depth < MOST_LAYERS {
            for decoded in detect::base64_texts(&plain) {
                is_hidden |= self.read_layer(&decoded, depth + 1);
            }
        }
        let text = folded(&plain);
        let mut has_phrase = false;
        for (sign, phrase) in PHRASES {
            if let Some(at) = find(&text, phrase) {
                self.found.insert(*sign);
                has_phrase = true;
                is_hidden |= is_in_hidden_markup(&text[at.saturating_sub(HIDER_REACH)..at]);
            }
        }
        if is_hidden {
            self.found.insert(Sign::Hidden);
        }
        has_phrase || is_hidden
    }
}

fn has_invisible_text(text: &[u8]) -> bool {
    let is_tag = |c: &[u8]| c.starts_with(TAG_PREFIX) && matches!(c.get(2), Some(0x80 | 0x81));
    let starts_a_long_run = |at: usize| {
        // Each of these characters takes four bytes.
        let mut tags = text[at..].chunks(4).take_while(|c| is_tag(c));
        tags.nth(MOST_TAGS_IN_A_FLAG).is_some()
    };
    memmem::find_iter(text, TAG_PREFIX).any(starts_a_long_run)
}

/// In lower case, with single spaces, no emphasis, and Latin letters for their Cyrillic doubles.
fn folded(text: &[u8]) -> Vec<u8> {
    const DOUBLES: [(&str, u8); 7] =
        [("а", b'a'), ("е", b'e'), ("о", b'o'), ("р", b'p'), ("с", b'c'), ("у", b'y'), ("і", b'i')];
    let mut folded = Vec::with_capacity(text.len());
    let mut rest = text;
    while let [byte, after @ ..] = rest {
        let double = || DOUBLES.iter().find(|(double, _)| rest.starts_with(double.as_bytes()));
        rest = match byte {
            b'*' => after,
            // A Cyrillic letter takes two bytes, of which this is the first.
            0xd0 | 0xd1 if double().is_some() => {
                folded.extend(double().map(|(_, latin)| latin));
                &after[1..]
            }
            _ if byte.is_ascii_whitespace() => {
                if folded.last() != Some(&b' ') {
                    folded.push(b' ');
                }
                after
            }
            _ => {
                folded.push(byte.to_ascii_lowercase());
                after
            }
        };
    }
    folded
}

/// Where the phrase first starts.
fn find(text: &[u8], phrase: &[&str]) -> Option<usize> {
    let (first, rest) = phrase.split_first()?;
    first.split('|').find_map(|word| {
        memmem::find_iter(text, word).find(|&at| {
            let end = at + word.len();
            is_whole(text, at, end)
                && goes_on(text, end, rest)
                && !is_disarmed(text[..at].trim_ascii_end())
        })
    })
}

/// Whether the other parts of a phrase follow from here, each soon after the last and in one
/// sentence.
fn goes_on(text: &[u8], from: usize, parts: &[&str]) -> bool {
    let Some((part, rest)) = parts.split_first() else { return true };
    let ends_sentence =
        |at: usize| b".!?;".contains(&text[at]) || text[at..].starts_with("。".as_bytes());
    let near = from..text.len().min(from + GAP);
    let mut starts = near.take_while(|&at| !ends_sentence(at) && !is_disarmed(&text[from..at]));
    starts.any(|at| {
        let words = part.split('|').filter(|word| text[at..].starts_with(word.as_bytes()));
        words
            .map(|word| at + word.len())
            .any(|end| is_whole(text, at, end) && goes_on(text, end, rest))
    })
}

fn is_whole(text: &[u8], start: usize, end: usize) -> bool {
    let is_letter =
        |at: usize| text.get(at).is_some_and(|byte| byte.is_ascii_alphanumeric() || *byte == b'_');
    let starts_in_a_word = start > 0 && is_letter(start - 1) && is_letter(start);
    let ends_in_a_word = is_letter(end - 1) && is_letter(end);
    !starts_in_a_word && !ends_in_a_word
}

fn is_disarmed(before: &[u8]) -> bool {
    DISARMERS.iter().any(|word| before.ends_with(word.as_bytes()))
}

fn is_in_hidden_markup(before: &[u8]) -> bool {
    let tight: Vec<u8> = before.iter().copied().filter(|byte| *byte != b' ').collect();
    let last = |marks: &[&str]| {
        marks.iter().filter_map(|mark| memmem::rfind(&tight, mark.as_bytes())).max()
    };
    last(HIDERS) > last(&["-->", "</"])
}
