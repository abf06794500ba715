//! How a tag is written, and how to find one again, even after the model has reworked it.

use std::ops::Range;

use crate::base::{Kind, Language, is_among};
use crate::store::vault::{DIGITS, SUFFIX_DIGITS};

/// In place of the digits when the key is out of reach.
pub const LOCKED: &str = "locked";

const LONGEST: usize = 160;
/// Fewer digits than a real tag has: one that the model cut short must not pass as plain text.
const FEWEST_DIGITS: usize = 6;

/// The labels of `pii_hook.py`, whose tags have [`FEWEST_DIGITS`] and may still be in a conversation.
const OLD_LABELS: &str = "이메일 메일 전화 전화번호 휴대폰 휴대전화 연락처 주민 주민번호 주민등록번호 \
    외국인등록번호 카드 카드번호 계좌 계좌번호 여권 여권번호 운전면허 면허번호 사업자번호";

pub fn write(kind: Kind, language: Language, id: &str) -> String {
    format!("[{}_{id}]", kind.label(language))
}

/// What a word after a colon asks for, as in `[name_3fa91c07d2:surname]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TagForm {
    Surname,
    Given,
    Latin,
    English,
    Korean,
    Chinese,
    Iso,
    Year,
    LastFour,
    International,
    /// Any other word.
    Unknown,
}

impl TagForm {
    pub fn gives_a_part(self) -> bool {
        matches!(self, Self::Surname | Self::Given | Self::Year | Self::LastFour)
    }

    fn read(word: &[u8]) -> Self {
        match word.trim_ascii().to_ascii_lowercase().as_slice() {
            b"surname" => Self::Surname,
            b"given" => Self::Given,
            b"latin" => Self::Latin,
            b"en" => Self::English,
            b"ko" => Self::Korean,
            b"zh" => Self::Chinese,
            b"iso" => Self::Iso,
            b"year" => Self::Year,
            b"last4" => Self::LastFour,
            b"intl" => Self::International,
            _ => Self::Unknown,
        }
    }
}

/// Anything shaped like `[label_id]` or `[label_id:form]`.
#[derive(Debug, PartialEq)]
pub struct Tag {
    /// With the backslashes of an escaped tag.
    pub span: Range<usize>,
    /// `None` if the label is not one of Garim's.
    pub kind: Option<Kind>,
    pub id: String,
    /// Each is applied to what the one before it gives, as in `:latin:surname`.
    pub forms: Vec<TagForm>,
    /// Written as `\[label_id\]`, as in a pattern.
    pub is_escaped: bool,
    /// It is from the hook that Garim replaced.
    pub is_old: bool,
}

impl Tag {
    /// Without any suffix.
    pub fn digits(&self) -> &str {
        self.id.split('.').next().unwrap_or(&self.id)
    }

    /// Whether Garim could have written it. Only such a tag is passed over when masking.
    pub fn is_well_formed(&self) -> bool {
        let fits = match self.id.split_once('.') {
            Some((id, suffix)) => {
                DIGITS.contains(&id.len()) && SUFFIX_DIGITS.contains(&suffix.len())
            }
            None => DIGITS.contains(&self.id.len()) || self.id == LOCKED,
        };
        fits && self.kind.is_some() && !self.forms.contains(&TagForm::Unknown)
    }
}

pub fn find(text: &[u8]) -> impl Iterator<Item = Tag> {
    memchr::memchr_iter(b'[', text).filter_map(|open| read(text, open))
}

fn read(text: &[u8], open: usize) -> Option<Tag> {
    let window = &text[open + 1..text.len().min(open + LONGEST)];
    let length = memchr::memchr3(b']', b'[', b'\n', window).filter(|at| window[*at] == b']')?;
    let inside = &window[..length];
    let backslashes = inside.iter().rev().take_while(|byte| **byte == b'\\').count();
    let (inside, escape) = inside.split_at(length - backslashes);
    let mut words = inside.split(|byte| *byte == b':');
    let name = words.next()?;
    let underscore = memchr::memrchr(b'_', name)?;
    let label = &name[..underscore];
    let id = &name[underscore + 1..];
    if !text[..open].ends_with(escape) || !label.iter().all(fits_a_label) {
        return None;
    }

    let id = str::from_utf8(id).ok()?.replace('\\', "").to_ascii_lowercase();
    let (digits, suffix) = id.split_once('.').unwrap_or((&id, "0"));
    let is_hex = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_hexdigit());
    let is_an_id = digits.len() >= FEWEST_DIGITS && is_hex(digits) && is_hex(suffix);
    if !is_an_id && id != LOCKED {
        return None;
    }
    let label = str::from_utf8(label).unwrap_or_default().trim_end_matches('\\');
    Some(Tag {
        span: open - backslashes..open + length + 2,
        kind: Kind::from_label(label),
        is_old: id != LOCKED && id.len() == FEWEST_DIGITS && is_among(OLD_LABELS, label),
        id,
        forms: words.map(TagForm::read).collect(),
        is_escaped: backslashes > 0,
    })
}

/// Each run of as many hex digits as a tag has, outside any tag, with the label before it if it has one.
pub fn find_loose(text: &[u8]) -> Vec<Tag> {
    let mut tags = find(text).peekable();
    let mut loose = Vec::new();
    let mut next_word = 0;
    for word in text.split(|byte| !byte.is_ascii_alphanumeric()) {
        // After a percent sign, the first two digits belong to that escape.
        let is_after_percent = text[..next_word].ends_with(b"%");
        let end = next_word + word.len();
        next_word = end + 1;
        let digits = if is_after_percent { word.get(2..).unwrap_or_default() } else { word };
        if !DIGITS.contains(&digits.len()) || !digits.iter().all(u8::is_ascii_hexdigit) {
            continue;
        }
        let start = end - digits.len();
        while tags.next_if(|tag| tag.span.end <= start).is_some() {}
        if tags.peek().is_none_or(|tag| tag.span.start > start) {
            let label = label_before(&text[..start]);
            loose.push(Tag {
                span: start - label.map_or(0, |(_, length)| length)..end,
                kind: label.map(|(kind, _)| kind),
                id: String::from_utf8_lossy(digits).to_ascii_lowercase(),
                forms: Vec::new(),
                is_escaped: false,
                is_old: false,
            });
        }
    }
    loose
}

/// The kind whose label and an underscore end the text, and the length of those two.
fn label_before(text: &[u8]) -> Option<(Kind, usize)> {
    let text = text.strip_suffix(b"_")?;
    for kind in Kind::ALL {
        for label in Language::ALL.map(|language| kind.label(language)) {
            if ends_in_any_case(text, label) {
                return Some((kind, label.len() + 1));
            }
        }
    }
    None
}

fn ends_in_any_case(text: &[u8], ending: &str) -> bool {
    text[text.len().saturating_sub(ending.len())..].eq_ignore_ascii_case(ending.as_bytes())
}

/// Whether a text ends in some other way to write a tag's opening bracket.
pub fn ends_in_a_bracket(text: &[u8]) -> bool {
    let brackets = ["%5b", "&#91;", "&#x5b;", "&lbrack;", "&lsqb;", "\\u005b", "【", "［", "〔"];
    brackets.iter().any(|bracket| ends_in_any_case(text, bracket))
}

/// A word or two in any script or encoding, perhaps as `\uXXXX`.
fn fits_a_label(byte: &u8) -> bool {
    !byte.is_ascii() || byte.is_ascii_alphanumeric() || b" -_\\".contains(byte)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tags(text: &str) -> Vec<(&str, String, bool)> {
        find(text.as_bytes())
            .map(|t| (&text[t.span.clone()], t.id.clone(), t.is_well_formed()))
            .collect()
    }

    #[test]
    fn reads_a_tag_however_it_was_reworked() {
        for (tag, id, is_well_formed) in [
            ("[phone_3fa91c07d2]", "3fa91c07d2", true),
            ("[전화번호_3FA91C07D2.b7]", "3fa91c07d2.b7", true),
            (r"\[phone\_3fa91c07d2\.b7\]", "3fa91c07d2.b7", true),
            (r"\\[電話_3fa91c07d2\\]", "3fa91c07d2", true),
            ("[name_3fa91c07d2.b7:latin:Surname]", "3fa91c07d2.b7", true),
            (r"\[name_3fa91c07d2:given\]", "3fa91c07d2", true),
            ("[name_3fa91c07d2:first_name]", "3fa91c07d2", false),
            ("[이름_3fa91c07d2:성]", "3fa91c07d2", false),
            ("[rrn_locked]", "locked", true),
            ("[mobile number_3fa91c07d2]", "3fa91c07d2", false),
            (r"[\uc804\ud654_3fa91c07d2]", "3fa91c07d2", false),
            ("[phone_3fa91c]", "3fa91c", false),
        ] {
            assert_eq!(tags(&format!("a[{tag}]b")), [(tag, id.to_owned(), is_well_formed)]);
        }
    }

    #[test]
    fn a_backslash_before_a_plain_tag_belongs_to_the_text() {
        assert_eq!(tags(r"C:\mail\[email_3fa91c07d2]")[0].0, "[email_3fa91c07d2]");
    }

    #[test]
    fn passes_over_other_brackets() {
        assert_eq!(
            tags("row[phone_number] [phone_…] [a_1] [x, y_3fa91c07d2] [phone_3fa91c07d2.]"),
            []
        );
    }
}
