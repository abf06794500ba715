//! A text respelt in plain characters, with the way back to the bytes that were typed.

mod spelling;
mod wide;

use std::collections::BTreeMap;
use std::ops::Range;

use secrecy::ExposeSecret;

use super::bytes::{BLANK, position};
use super::finding::Finding;
use crate::base::{Form, Kind};
use spelling::Reader;

pub struct Plain {
    pub text: Vec<u8>,
    pub map: Map,
    /// How long the lead is.
    pub lead: usize,
    /// The kind of each tag, by where its blank ends.
    pub tags: BTreeMap<usize, Kind>,
}

/// Each place where the plain text differs, in order.
pub struct Map {
    edits: Vec<Edit>,
}

struct Edit {
    plain: Range<usize>,
    typed: Range<usize>,
}

impl Plain {
    /// Each of the sorted `hidden` ranges becomes one blank, whatever is in it.
    pub fn new(lead: &[u8], typed: &[u8], hidden: &[(Range<usize>, Option<Kind>)]) -> Self {
        let mut text = if lead.is_empty() { Vec::new() } else { Self::new(&[], lead, &[]).text };
        text.reserve(typed.len());
        let lead = text.len();
        let mut plain = Self {
            text,
            map: Map { edits: vec![Edit { plain: 0..lead, typed: 0..0 }] },
            lead,
            tags: BTreeMap::new(),
        };
        let mut reader = Reader::new(typed);
        let mut done = 0;
        for (span, kind) in hidden {
            let span = span.start.max(done)..span.end.max(done);
            plain.add(&mut reader, typed, done..span.start);
            done = span.end;
            plain.replace(span, &[BLANK]);
            if let Some(kind) = kind {
                plain.tags.insert(plain.text.len(), *kind);
            }
        }
        plain.add(&mut reader, typed, done..typed.len());
        plain.mend_line_ends();
        plain
    }

    /// Excel's "CSV (Macintosh)" ends its lines with a carriage return alone.
    fn mend_line_ends(&mut self) {
        let mut at = 0;
        while let Some(found) = memchr::memchr(b'\r', &self.text[at..]) {
            at += found + 1;
            if !matches!(self.text.get(at), Some(b'\n' | b'\r')) {
                self.text[at - 1] = b'\n';
            }
        }
    }

    fn add(&mut self, reader: &mut Reader, typed: &[u8], mut part: Range<usize>) {
        while let Some(run) = wide::run(typed, part.clone()) {
            self.respell(reader, typed, part.start..run.start);
            for at in run.clone().step_by(2) {
                self.text.push(typed[at]);
                self.replace(at + 1..run.end.min(at + 2), &[]);
            }
            part.start = run.end;
        }
        self.respell(reader, typed, part);
    }

    fn respell(&mut self, reader: &mut Reader, typed: &[u8], part: Range<usize>) {
        let mut at = part.start;
        let mut done = part.start;
        while let Some(found) = position(&typed[at..part.end], spelling::could_start) {
            at += found;
            // Logs are full of `key=value`, which is no escape.
            if matches!(typed[at..part.end], [b'=', b'a'..=b'z' | b'"', ..]) {
                at += 1;
                continue;
            }
            self.text.extend_from_slice(&typed[done..at]);
            done = at;
            let (length, meaning) = reader.read(&self.text, at..part.end);
            // Leaving it out must not make a character of two stray halves.
            let parts_halves = self.text.last().is_some_and(|byte| !byte.is_ascii())
                && matches!(typed.get(at + length), Some(0x80..0xc0));
            let mut bytes = [0; 4];
            let plain: Option<&str> = match meaning {
                spelling::Meaning::Character(plain) => Some(plain.encode_utf8(&mut bytes)),
                spelling::Meaning::Nothing if !parts_halves => Some(""),
                spelling::Meaning::Nothing | spelling::Meaning::Themselves => None,
            };
            if let Some(plain) = plain {
                self.replace(at..at + length, plain.as_bytes());
                done += length;
            }
            at += length;
        }
        self.text.extend_from_slice(&typed[done..part.end]);
    }

    fn replace(&mut self, typed: Range<usize>, with: &[u8]) {
        self.map.edits.push(Edit { plain: self.text.len()..self.text.len() + with.len(), typed });
        self.text.extend_from_slice(with);
    }
}

impl Map {
    /// Turns a finding in the plain text into one in the typed text.
    pub fn back(&self, finding: Finding, typed: &[u8]) -> Finding {
        let span = self.span_back(&finding.span);
        // A domain in an odd spelling could not be told from a changed one later.
        let normal = finding.normal.expose_secret().as_bytes();
        let domain = &normal[normal.len() - finding.tail..];
        let is_plain = typed[span.clone()]
            .rchunks(domain.len().max(1))
            .next()
            .is_some_and(|end| end.eq_ignore_ascii_case(domain));
        let inner =
            &self.edits[self.edits.partition_point(|edit| edit.typed.start <= span.start)..];
        let is_split = inner
            .iter()
            .take_while(|edit| edit.typed.end < span.end)
            .any(|edit| edit.plain.is_empty());
        let form =
            if is_split && finding.form == Form::Whole { Form::Encoded } else { finding.form };
        Finding { span, form, tail: if is_plain { finding.tail } else { 0 }, ..finding }
    }

    pub fn span_back(&self, span: &Range<usize>) -> Range<usize> {
        self.typed(span.start).start..self.typed(span.end - 1).end
    }

    /// Returns the typed bytes that one plain byte came from.
    fn typed(&self, at: usize) -> Range<usize> {
        let edit = &self.edits[self.edits.partition_point(|edit| edit.plain.start <= at) - 1];
        match at.checked_sub(edit.plain.end) {
            Some(past) => edit.typed.end + past..edit.typed.end + past + 1,
            None => edit.typed.clone(),
        }
    }
}
