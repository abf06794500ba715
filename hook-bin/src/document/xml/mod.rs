//! The XML of an office document. Every text and every attribute in it is shown to the visitor,
//! unless it is known to be [structure].

mod fields;
mod flow;
mod formula;
mod spelling;
mod structure;
mod tokens;

use std::ops::Range;

use base64::prelude::{BASE64_STANDARD, Engine};

pub use flow::{shown, shows_all_digits};
pub use formula::Renames;
pub use spelling::changes;
pub use tokens::{Tag, Token, each_element, elements, plain, tags, tokens};

use super::part::Role;
use super::strand::{self, Change};
use super::walk::{Purpose, Walk};
use crate::base::Result;
use fields::Fields;
use flow::Flow;

/// A shorter run of base64 is a hash or an id, and no file.
const SHORTEST_FILE: usize = 128;
/// Base64 is folded into lines of at least this length, and words are shorter.
const FULL_LINE: usize = 60;
/// How many of the open elements an end tag may close at once.
const MOST_CLOSED: usize = 8;
/// A cell's value or text lies no deeper in the cell than this.
const DEEPEST_IN_A_CELL: usize = 4;

/// What a part of a package is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    /// Its running text is what the document is about.
    Body,
    /// A sheet or its shared texts. What is in the cells has been seen to.
    Cells,
    /// A form's own data, whose elements are named after what they hold.
    Data,
    Other,
}

/// A file that stands in the XML as base64.
struct Embedded<'a> {
    name: &'a str,
    content: Vec<u8>,
    place: Range<usize>,
}

struct Reader<'a> {
    sort: Sort,
    purpose: Purpose,
    open: Vec<Tag<'a>>,
    flow: Flow<'a>,
    fields: Fields<'a>,
    embedded: Vec<Embedded<'a>>,
    /// What the document does not need, and a copy goes without.
    needless: Vec<Range<usize>>,
    /// Where Hangul has noted how it broke the lines, which no longer holds once a text has changed.
    line_layouts: Vec<Range<usize>>,
}

/// Returns the XML as the visitor wants it, if that differs.
pub fn visit(walk: &mut Walk, xml: &str, sort: Sort, renames: &Renames) -> Result<Option<String>> {
    let mut reader = Reader {
        sort,
        purpose: walk.purpose,
        open: Vec::new(),
        flow: Flow::default(),
        fields: Fields::new(renames, sort == Sort::Data),
        embedded: Vec::new(),
        needless: Vec::new(),
        line_layouts: Vec::new(),
    };
    for token in tokens(xml) {
        match token? {
            Token::Open(tag) => reader.open(tag),
            Token::Close(name, place) => reader.close(name, place),
            Token::Text(text, place) => reader.text(&text, place),
            Token::Remark(place) => reader.fields.remark(&xml[place.clone()], place),
        }
    }
    let Reader { flow, fields, embedded, needless, line_layouts, .. } = reader;
    let flow = flow.finish();
    let removed = |place: Range<usize>| (place, String::new());
    let mut all: Vec<Change> = needless.into_iter().map(removed).collect();
    for (strand, role) in [
        (&flow.shown, if sort == Sort::Body { Role::Body } else { Role::Aside }),
        (&flow.labelled, Role::Repeat),
        (&flow.shown.numbers_by_themselves(), Role::Repeat),
        (&flow.deleted, Role::Aside),
        (&flow.codes, Role::Field),
        (&fields.words.strand, Role::Field),
        (&fields.settings.strand, Role::Settings),
    ] {
        let edits = walk.text(strand.to_part(role))?;
        all.extend(changes(xml, strand, &edits));
    }
    all.extend(fields.renamed);
    for Embedded { name, content, place } in embedded {
        if let Some(new) = walk.inner(name, &content)? {
            all.push((place, BASE64_STANDARD.encode(new)));
        }
    }
    if all.is_empty() {
        return Ok(None);
    }
    all.extend(line_layouts.into_iter().map(removed));
    Ok(Some(strand::changed(xml, all)))
}

impl<'a> Reader<'a> {
    fn open(&mut self, tag: Tag<'a>) {
        self.flow.open(&tag, self.open.last().map_or("", |parent| parent.name));
        for attribute in tag.attributes() {
            let is_a_copy = self.purpose == Purpose::Mask;
            match (tag.name, attribute.name) {
                ("c", "t") if attribute.value == "inlineStr" => {}
                // Word keeps each old-style shape a second time, with its pictures.
                (_, "gfxdata") if is_a_copy => self.needless.push(attribute.whole),
                // A date picker keeps the date that it shows a second time.
                ("date", "fullDate") if is_a_copy => self.needless.push(attribute.whole),
                // The folder in which Excel last saved the workbook.
                ("absPath", "url") if is_a_copy => self.needless.push(attribute.place),
                _ if self.embed(tag.name, &attribute.value, attribute.place.clone()) => {}
                _ => self.fields.attribute(&tag, &attribute, &self.open),
            }
        }
        self.open.push(tag);
    }

    fn close(&mut self, name: &str, place: Range<usize>) {
        // Excel's comments have a `<br>` that is never closed, and a run of rows has no start.
        let mut nearest = self.open.iter().rev().take(MOST_CLOSED);
        if let Some(inside) = nearest.position(|tag| tag.name == name) {
            let at = self.open.len() - 1 - inside;
            if name == "linesegarray" {
                self.line_layouts.push(self.open[at].place.start..place.end);
            }
            self.open.truncate(at);
        }
        self.flow.close(name);
    }

    fn text(&mut self, text: &str, place: Range<usize>) {
        if let Some(element) = self.open.last() {
            let name = element.name;
            let is_a_cell = |tag: &Tag| matches!(tag.name, "c" | "cell" | "si");
            let is_seen_to = self.sort == Sort::Cells
                && matches!(name, "v" | "t")
                && self.open.iter().rev().take(DEEPEST_IN_A_CELL).any(is_a_cell);
            if is_seen_to || self.flow.take_text(element, text, place.clone()) {
                return;
            }
            // LibreOffice keeps the printer's own settings, in the printer's own format.
            if name == "config-item" && element.get("type").is_some_and(|own| own == "base64Binary")
            {
                if self.purpose == Purpose::Mask {
                    self.needless.push(place);
                }
                return;
            }
            if self.embed(name, text, place.clone()) {
                return;
            }
        }
        if !text.trim().is_empty() {
            self.fields.text(text, place, &self.open);
        }
    }

    /// Returns whether the text is a file in base64.
    fn embed(&mut self, name: &'a str, text: &str, mut place: Range<usize>) -> bool {
        let mut letters = text.trim();
        if letters.len() < SHORTEST_FILE {
            return false;
        }
        if let Some((sort, rest)) = letters.split_once(";base64,")
            && sort.starts_with("data:image/")
        {
            place.start += sort.len() + ";base64,".len();
            letters = rest;
        }
        let mut lines = letters.split_ascii_whitespace();
        let has_full_lines = lines.next().is_some_and(|first| first.len() >= FULL_LINE);
        if !has_full_lines || letters.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return false;
        }
        let Ok(content) = BASE64_STANDARD.decode(String::from_iter(letters.split_whitespace()))
        else {
            return false;
        };
        self.embedded.push(Embedded { name, content, place });
        true
    }
}
