//! Bytes to text, and back. No other place decides what a file's encoding is.

use std::borrow::Cow;
use std::ops::Range;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// How much of a text the detector reads, from its first character that is not ASCII.
const SAMPLE: usize = 64 * 1024;

pub struct Decoded<'a> {
    /// UTF-8, with any byte order mark. If that is what it was, any stray bytes are still in it.
    pub text: Cow<'a, [u8]>,
    pub encoding: &'static Encoding,
    pub source: &'a [u8],
}

/// Bytes whose encoding is known, and which have not been decoded yet.
pub struct TextFile<'a> {
    pub source: &'a [u8],
    pub encoding: &'static Encoding,
}

impl<'a> TextFile<'a> {
    pub fn of(source: &'a [u8]) -> Self {
        let encoding =
            Encoding::for_bom(source).map_or_else(|| detect(source), |(encoding, _)| encoding);
        Self { source, encoding }
    }

    /// Other bytes in the same encoding.
    pub fn with<'b>(&self, source: &'b [u8]) -> TextFile<'b> {
        TextFile { source, encoding: self.encoding }
    }

    pub fn is_wide(&self) -> bool {
        [UTF_16LE, UTF_16BE].contains(&self.encoding)
    }

    pub fn decode(&self) -> Decoded<'a> {
        let Self { source, encoding } = *self;
        if encoding == UTF_8 {
            return Decoded { text: source.into(), encoding, source };
        }
        let mut text = encoding.decode_without_bom_handling(source).0.into_owned().into_bytes();
        text.shrink_to_fit();
        Decoded { text: text.into(), encoding, source }
    }
}

pub fn decode(source: &[u8]) -> Decoded<'_> {
    TextFile::of(source).decode()
}

fn detect(source: &[u8]) -> &'static Encoding {
    if simdutf8::basic::from_utf8(source).is_ok() || is_nearly_utf8(source) {
        return UTF_8;
    }
    let end = source.len().min(Encoding::ascii_valid_up_to(source) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&source[..end], false);
    // The detector takes the country as a domain's ending.
    let locale = sys_locale::get_locale().unwrap_or_default().to_ascii_lowercase();
    let country = locale.rsplit('-').next().filter(|country| {
        country.len() == 2 && country.bytes().all(|byte| byte.is_ascii_lowercase())
    });
    detector.guess(country.map(str::as_bytes), Utf8Detection::Deny)
}

/// A database that cuts a cell in the middle of a character leaves a file that is still UTF-8. It
/// counts as that if less than a fifth of the bytes beyond ASCII are stray.
fn is_nearly_utf8(source: &[u8]) -> bool {
    let stray: usize = source.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    let beyond_ascii = source.iter().filter(|byte| !byte.is_ascii()).count();
    5 * stray < beyond_ascii
}

impl Decoded<'_> {
    pub fn is_wide(&self) -> bool {
        [UTF_16LE, UTF_16BE].contains(&self.encoding)
    }

    /// Without its byte order mark.
    pub fn to_text(&self) -> String {
        String::from_utf8_lossy(&self.text).trim_start_matches('\u{feff}').to_owned()
    }

    /// Makes sorted places in the text into places in the source.
    pub fn to_source<'r>(&self, spans: impl Iterator<Item = &'r mut Range<usize>>) {
        if self.encoding == UTF_8 {
            return;
        }
        let mut decoder = self.encoding.new_decoder_without_bom_handling();
        let mut read = 0;
        let mut written = 0;
        for place in spans.flat_map(|Range { start, end }| [start, end]) {
            while written < *place && read < self.source.len() {
                let byte = &self.source[read..=read];
                let (_, _, length, _) = decoder.decode_to_utf8(byte, &mut [0; 16], false);
                written += length;
                read += 1;
            }
            // After a stray byte, the ASCII that showed it to be one comes out with it.
            *place = read.saturating_sub(written.saturating_sub(*place));
        }
    }

    /// `None` if the encoding lacks one of the characters.
    pub fn encode(&self, text: &str) -> Option<Vec<u8>> {
        if self.is_wide() {
            let bytes = if self.encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
            return Some(text.encode_utf16().flat_map(bytes).collect());
        }
        let (bytes, _, is_lossy) = self.encoding.encode(text);
        (!is_lossy).then(|| bytes.into_owned())
    }
}

/// A name as one line that reads as it is: whatever would break the line, steer a terminal or turn
/// the writing round is spelt out.
pub fn visible(name: &str) -> String {
    let is_unseen = |c: char| {
        c.is_control()
            || matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}' | '\u{2066}'..='\u{2069}')
    };
    name.chars()
        .map(|c| if is_unseen(c) { c.escape_default().to_string() } else { c.to_string() })
        .collect()
}

/// Whether it is a whole Korean syllable.
pub fn is_hangul(c: char) -> bool {
    ('가'..='힣').contains(&c)
}
