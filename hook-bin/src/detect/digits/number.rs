//! A number as it was typed, and what its groups and its surroundings show.

use std::ops::Range;

use super::Footing;
use crate::detect::bytes::{is_blank, leading, trailing};

/// Korean or Chinese text is beside a number if it is within this many bytes.
const BESIDE: usize = 24;
const LONGEST_CURVE: usize = 256;
/// This many bytes after the number hold the rest of a WhatsApp ID.
const LONGEST_WHATSAPP_ENDING: usize = 32;

// Each kind of separator is one bit.
pub const DASH: u8 = 1;
pub const SPACE: u8 = 2;
pub const DOT: u8 = 4;
pub const BRACKET: u8 = 8;
/// This is an underscore, or the plus that stands for a space in a web address.
pub const ODD: u8 = 16;

pub struct Number<'a> {
    pub digits: &'a str,
    /// It is written with a leading `+`.
    pub plus: bool,
    pub footing: Footing,
    /// No other number stands a space away, as in a list of coordinates.
    pub is_isolated: bool,
    /// Bit `n` is set when a separator follows the first `n` digits.
    pub(super) breaks: u32,
    pub(super) separators: u8,
    pub(super) text: &'a [u8],
    pub(super) place: Range<usize>,
}

impl Number<'_> {
    pub fn is_unbroken(&self) -> bool {
        self.breaks == 0
    }

    pub fn is_dotted(&self) -> bool {
        self.separators & DOT != 0
    }

    pub fn has_odd_separators(&self) -> bool {
        self.separators & ODD != 0
    }

    pub fn has_marks(&self) -> bool {
        self.plus || self.separators & (DASH | BRACKET | DOT) != 0
    }

    /// Whether it ends in thousands, as an amount often does.
    pub fn is_round(&self) -> bool {
        self.is_unbroken() && self.digits.ends_with("000") && !self.digits.starts_with('0')
    }

    /// Returns the length of each group.
    pub fn groups(&self) -> impl Iterator<Item = usize> + Clone {
        let mut ends = self.breaks | 1 << self.digits.len();
        std::iter::from_fn(move || {
            let length = ends.trailing_zeros();
            ends = ends.checked_shr(length)? & !1;
            Some(length as usize)
        })
    }

    pub fn is_grouped_as(&self, lengths: &[usize]) -> bool {
        self.groups().eq(lengths.iter().copied())
    }

    /// Whether separators stand only between groups of these lengths, counted from the end, or
    /// among the digits before them. Any of them may be left out.
    pub fn fits(&self, lengths: &[usize]) -> bool {
        let mut breaks = self.breaks;
        let mut place = self.digits.len();
        for length in lengths.iter().rev() {
            place = place.saturating_sub(*length);
            breaks &= !(1 << place);
        }
        breaks >> place == 0
    }

    /// Whether it is grouped as an amount is, like `+1 234 567 890`.
    pub fn is_in_thousands(&self) -> bool {
        self.separators == SPACE && self.groups().skip(1).all(|length| length == 3)
    }

    /// Whether it is a pattern such as `999-9999-9999`, the time in a file's name, or a part of a
    /// drawing.
    pub fn is_nobodys(&self) -> bool {
        let is_a_pattern = self.digits.bytes().all(|digit| digit == self.digits.as_bytes()[0]);
        is_a_pattern || self.is_a_time_in_a_file_name() || self.is_in_an_svg_path()
    }

    /// The milliseconds since 1970 have 13 digits, and start with 15 to 19 from 2017 to 2033.
    fn is_a_time_in_a_file_name(&self) -> bool {
        self.is_unbroken()
            && self.digits.len() == 13
            && ("15".."20").contains(&self.digits)
            && matches!(self.after(), [b'.', b'a'..=b'z', ..])
    }

    fn is_in_an_svg_path(&self) -> bool {
        let before = &self.before()[self.before().len().saturating_sub(LONGEST_CURVE)..];
        let curve = trailing(before, |byte| {
            byte.is_ascii_digit() || b" ,.-MmLlHhVvCcSsQqTtAaZz".contains(byte)
        });
        before[..before.len() - curve].ends_with(b" d=\"")
    }

    pub fn typed(&self) -> &str {
        str::from_utf8(&self.text[self.place.clone()]).unwrap_or(self.digits)
    }

    pub fn before(&self) -> &[u8] {
        &self.text[..self.place.start]
    }

    pub fn after(&self) -> &[u8] {
        &self.text[self.place.end..]
    }

    /// Whether it stands in Korean or Chinese text, and not in a program's log.
    pub fn is_beside_cjk(&self) -> bool {
        let goes_on = |byte: &&u8| **byte != b'\n' && !is_blank(byte);
        let before = self.before().iter().rev().take(BESIDE).take_while(goes_on);
        let after = self.after().iter().take(BESIDE).take_while(goes_on);
        before.chain(after).any(|byte| !byte.is_ascii())
    }

    /// A WhatsApp ID is a phone number with its country code.
    pub fn is_international(&self) -> bool {
        let after = &self.after()[..self.after().len().min(LONGEST_WHATSAPP_ENDING)];
        let address = &after[leading(after, |byte| b"0123456789:-".contains(byte))..];
        self.plus
            || address.starts_with(b"@s.whatsapp")
            || address.starts_with(b"@c.us")
            || after.starts_with(b"-") && address.starts_with(b"@g.us")
            || [&b"wa.me/"[..], b"waid="].iter().any(|lead| self.before().ends_with(lead))
    }

    /// Returns its place, with the opening bracket of an area code and a phone number's `+`.
    pub fn span(&self, is_phone: bool) -> Range<usize> {
        // Before a national number, a `+` is a diff's or a sum's.
        let has_plus = is_phone && self.plus && !self.digits.starts_with('0');
        let start = self.place.start - usize::from(has_plus);
        let bracket = self.text[self.place.clone()].iter().find(|byte| b"()".contains(byte));
        let is_open = bracket == Some(&b')') && self.text[..start].ends_with(b"(");
        start - usize::from(is_open)..self.place.end
    }
}
