//! The words in the XML of an office document, and how to write others in their place.

use std::borrow::Cow;
use std::ops::Range;

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
use quick_xml::Reader;
use quick_xml::escape::{escape, partial_escape, unescape};
use quick_xml::events::{BytesStart, Event};

use super::part::{self, Edit, Part};
use super::walk::{Walk, damaged};
use crate::base::splice::splice_str;
use crate::base::{Result, is_among};

/// Attributes that hold someone's words. All others hold the program's own.
const WORDY: &str = "author initials displayName userId descr title alt tooltip display instr Target Name name caption \
    comment prompt promptTitle error errorTitle uniqueName string author-name creator href Command string-value";
/// Elements whose `val` or `v` does.
const WORDY_VALUES: &str =
    "docVar alias default listEntry filter customFilter s n d connectString query";
/// Elements that hold only measures and counts.
const WORDLESS: &str = "posOffset colOff rowOff Anchor Characters CharactersWithSpaces created modified lastPrinted binData i4 r8 filetime AppVersion Application tableStyleId config-item";
const PEOPLE: &str =
    "author creator lastModifiedBy lastsaveby Manager displayName author-name initial-creator";
const FORMULAS: &str = "f formula formula1 formula2 definedName calculatedColumnFormula";
const IN_A_LINK: &AsciiSet = &CONTROLS.add(b' ').add(b'[').add(b']').add(b'"').add(b'%');

pub type Change = (Range<usize>, String);

#[derive(Clone, Copy)]
enum Spelling {
    /// With the end of its start tag, if that must be told to keep spaces.
    Text(Option<usize>),
    Attribute,
    Link,
    /// A cache that can hold no tag. It gets this, until its program refreshes it.
    Cached(&'static str),
}

/// Words that belong together, and where each piece of them stands in the XML.
#[derive(Default)]
pub struct Strand {
    pub text: String,
    breaks: Vec<usize>,
    pieces: Vec<(Range<usize>, Range<usize>, Spelling)>,
}

impl Strand {
    fn add(&mut self, text: &str, source: Range<usize>, spelling: Spelling) {
        self.pieces.push((self.text.len()..self.text.len() + text.len(), source, spelling));
        self.text += text;
    }

    fn end_line(&mut self) {
        self.text.extend((!self.text.is_empty() && !self.text.ends_with('\n')).then_some('\n'));
    }

    fn start_field(&mut self, name: &str) {
        self.end_line();
        self.text.extend([if is_among(PEOPLE, name) { "full name" } else { "-" }, ": "]);
    }

    /// A new text goes where the old one began, and takes on the look of that run.
    pub fn changes(&self, edits: &[Edit]) -> Vec<Change> {
        let mut changes = Vec::new();
        for (text, source, spelling) in &self.pieces {
            let edits = part::within(edits, text);
            if edits.is_empty() {
                continue;
            }
            let new = part::applied(&self.text[text.clone()], &edits);
            changes.push((
                source.clone(),
                match spelling {
                    Spelling::Text(_) => partial_escape(new).into_owned(),
                    Spelling::Attribute => escape(new).into_owned(),
                    Spelling::Link => {
                        escape(utf8_percent_encode(&new, IN_A_LINK).to_string()).into_owned()
                    }
                    Spelling::Cached(blank) => (*blank).to_owned(),
                },
            ));
            if let Spelling::Text(Some(at)) = spelling {
                changes.push((*at..*at, r#" xml:space="preserve""#.to_owned()));
            }
        }
        changes
    }
}

pub fn changed(xml: &str, mut changes: Vec<Change>) -> String {
    changes.sort_by_key(|(span, _)| (span.start, span.end));
    changes.dedup();
    let mut xml = xml.to_owned();
    splice_str(&mut xml, &changes);
    xml
}

pub fn visit(walk: &mut Walk, xml: &str, is_body: bool, has_cells: bool) -> Result<Option<String>> {
    let Words { shown, deleted, codes, fields, .. } = Words::of(xml, has_cells)?;
    let mut changes = Vec::new();
    for (strand, is_body) in [(shown, is_body), (deleted, false), (codes, false), (fields, false)] {
        changes.extend(strand.changes(&walk.text(Part {
            is_body,
            breaks: strand.breaks.clone(),
            ..Part::aside(strand.text.clone())
        })?));
    }
    Ok((!changes.is_empty()).then(|| changed(xml, changes)))
}

/// What a reader sees of this piece of XML.
pub fn shown(xml: &str) -> Result<Strand> {
    Ok(Words::of(xml, false)?.shown)
}

/// Each event with its place.
pub fn events(xml: &str) -> impl Iterator<Item = Result<(Event<'_>, Range<usize>)>> {
    let start = xml.len() - xml.trim_start_matches('\u{feff}').len();
    let mut reader = Reader::from_str(&xml[start..]);
    let mut has_failed = false;
    std::iter::from_fn(move || {
        let from = start + reader.buffer_position() as usize;
        let event = reader.read_event().map_err(damaged);
        let is_over =
            std::mem::replace(&mut has_failed, event.is_err()) || matches!(event, Ok(Event::Eof));
        (!is_over).then(|| Ok((event?, from..start + reader.buffer_position() as usize)))
    })
}

pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found =
        tag.attributes().with_checks(false).flatten().find(|own| local(own.key.0) == name)?;
    Some(plain(&found.value).into_owned())
}

pub fn local(name: &str) -> &str {
    name.rsplit(':').next().unwrap_or(name)
}

pub fn plain(escaped: &str) -> Cow<'_, str> {
    unescape(escaped).unwrap_or(escaped.into())
}

#[derive(Default)]
struct Words<'a> {
    shown: Strand,
    /// By a tracked change.
    deleted: Strand,
    /// Of Word's fields, such as a link.
    codes: Strand,
    /// Properties, attributes and whatever else stands by itself.
    fields: Strand,
    /// The names of the open elements.
    open: Vec<&'a str>,
    cells: usize,
    spelling: Option<Spelling>,
    is_field_open: bool,
    is_in_quotes: bool,
}

impl<'a> Words<'a> {
    fn of(xml: &'a str, has_cells: bool) -> Result<Self> {
        let (mut words, mut label) = (Self::default(), String::new());
        for event in events(xml) {
            let (event, place) = event?;
            match &event {
                Event::Start(tag) | Event::Empty(tag) => {
                    let name = &xml[place.start + 1..][..tag.name().0.len()];
                    if !(has_cells && matches!(local(name), "c" | "v" | "row")) {
                        words.attributes(xml, tag);
                        words.start(
                            name,
                            (!tag.attributes_raw().contains("xml:space")).then_some(place.end - 1),
                        );
                        label = attribute(tag, "name")
                            .filter(|_| local(name) == "meta")
                            .unwrap_or_else(|| local(name).to_owned());
                    }
                    words.open.push(name);
                    if matches!(event, Event::Empty(_)) {
                        words.end();
                    }
                }
                Event::End(_) => words.end(),
                _ if has_cells
                    && words.open.last().is_some_and(|name| matches!(local(name), "v" | "t")) => {}
                Event::Text(_) | Event::GeneralRef(_) => {
                    words.text(&plain(&xml[place.clone()]), place, &label)
                }
                Event::CData(_) => words.text(
                    &xml[place.start + "<![CDATA[".len()..place.end - "]]>".len()],
                    place,
                    &label,
                ),
                _ => {}
            }
        }
        Ok(words)
    }

    fn start(&mut self, name: &str, end_of_tag: Option<usize>) {
        self.spelling = Some(Spelling::Text(
            end_of_tag.filter(|_| is_among("t w:t w:delText w:instrText", name)),
        ));
        (self.is_field_open, self.is_in_quotes) = (false, false);
        match local(name) {
            "tc" | "table-cell" => self.cells += 1,
            "tab"
                if self
                    .open
                    .last()
                    .is_some_and(|parent| matches!(local(parent), "tabs" | "tabLst")) => {}
            "tab" if self.cells == 0 => self.shown.text.push('\t'),
            "s" | "nbSpace" | "fwSpace" => self.shown.text.push(' '),
            "noBreakHyphen" | "hyphen" => self.shown.text.push('-'),
            "tab" | "br" | "cr" | "lineBreak" | "line-break" | "rPh" | "txbxContent" | "tbl" => {
                self.break_line()
            }
            _ => {}
        }
    }

    fn break_line(&mut self) {
        if self.cells == 0 {
            self.shown.end_line();
        } else if !self.shown.text.ends_with(['\t', '\n']) {
            self.shown.breaks.push(self.shown.text.len());
            self.shown.text.push(' ');
        }
    }

    fn end(&mut self) {
        let mut close = |mark: char, before: char| {
            if self.shown.text.ends_with(before)
                && self
                    .shown
                    .pieces
                    .last()
                    .is_none_or(|(text, ..)| text.end < self.shown.text.len())
            {
                self.shown.text.pop();
                self.shown.breaks.pop_if(|at| *at == self.shown.text.len());
            }
            self.shown.text.push(mark);
        };
        match self.open.pop().map(local) {
            Some("tc" | "table-cell") => {
                close('\t', ' ');
                self.cells -= 1;
            }
            Some("tr" | "table-row") => close('\n', '\t'),
            Some("p" | "h" | "comment" | "si") => {
                self.break_line();
                self.deleted.end_line();
                self.codes.end_line();
            }
            _ => {}
        }
        self.is_field_open = false;
    }

    fn text(&mut self, text: &str, place: Range<usize>, label: &str) {
        let (name, spelling) = (
            self.open.last().copied().unwrap_or_default(),
            self.spelling.unwrap_or(Spelling::Attribute),
        );
        match local(name) {
            "delText" => self.deleted.add(text, place, spelling),
            "instrText" | "delInstrText" => self.codes.add(text, place, spelling),
            own if own == "t" || name.starts_with("text:") => self.shown.add(text, place, spelling),
            own if is_among(WORDLESS, own) || !self.is_field_open && text.trim().is_empty() => {}
            own => {
                if !std::mem::replace(&mut self.is_field_open, true) {
                    self.fields.start_field(label);
                }
                match own {
                    _ if is_among(FORMULAS, own) => self.literals(text, place),
                    "v" if text.parse::<f64>().is_ok() => {
                        self.fields.add(text, place, Spelling::Cached("0"))
                    }
                    // In a sheet's header, `&C` is a code.
                    _ if (own.ends_with("Header") || own.ends_with("Footer"))
                        && self.fields.text.ends_with('&')
                        && text.starts_with(['L', 'C', 'R']) =>
                    {
                        self.fields.text.push(' ');
                        self.fields.add(&text[1..], place.start + 1..place.end, spelling);
                    }
                    _ => self.fields.add(text, place, spelling),
                }
            }
        }
    }

    /// Only what a formula has in quotes can become a tag.
    fn literals(&mut self, text: &str, place: Range<usize>) {
        let (is_an_entity, mut start) = (text.len() != place.len(), place.start);
        for (at, piece) in text.split('"').enumerate() {
            if at > 0 {
                self.is_in_quotes ^= true;
                self.fields.text.push(' ');
            }
            if self.is_in_quotes && !piece.is_empty() {
                self.fields.add(
                    piece,
                    if is_an_entity { place.clone() } else { start..start + piece.len() },
                    Spelling::Text(None),
                );
            }
            start += piece.len() + 1;
        }
    }

    fn attributes(&mut self, xml: &str, tag: &BytesStart) {
        let element = local(tag.name().0);
        for found in tag.attributes().with_checks(false).flatten() {
            let (name, value) = (local(found.key.0), plain(&found.value));
            let spelling = match (element, name) {
                ("n", "v") => Spelling::Cached("0"),
                ("d", "v") => Spelling::Cached("1900-01-01T00:00:00"),
                (_, "val" | "v") if is_among(WORDY_VALUES, element) => Spelling::Attribute,
                (_, "Target") if tag.attributes_raw().contains("External") => Spelling::Link,
                (_, "Target")
                | (
                    "sheet" | "definedName" | "font" | "lsdException" | "bookmarkStart" | "style"
                    | "meta" | "compatSetting" | "cellStyle" | "font-face" | "config-item",
                    "name",
                ) => continue,
                _ if is_among(WORDY, name) && !value.is_empty() => Spelling::Attribute,
                _ => continue,
            };
            let start = found.value.as_ptr().addr() - xml.as_ptr().addr();
            let text = if matches!(spelling, Spelling::Link) {
                percent_decode_str(&value).decode_utf8_lossy()
            } else {
                value.clone()
            };
            self.fields.start_field(
                if matches!(element, "cmAuthor" | "author") && name == "name" {
                    "author"
                } else {
                    name
                },
            );
            self.fields.add(&text, start..start + found.value.len(), spelling);
        }
    }
}
