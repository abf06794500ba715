//! The running text of a document as its reader sees it: paragraphs, and tables as grids.

use std::collections::HashMap;
use std::ops::Range;

use super::spelling::{Spelling, Strand};
use super::tokens::{Tag, Token, tokens};
use crate::base::Result;
use crate::document::grid::{MOST_ROWS, Table, WIDEST_TABLE};

/// These may stand in the middle of a word, and are no part of the sentence around them.
const INSETS: [&str; 10] = [
    "txbxContent",
    "annotation",
    "note",
    "text-box",
    "rPh",
    "rt",
    "footNote",
    "endNote",
    "hiddenComment",
    "drawText",
];

/// A cell or an inset that is being read.
#[derive(Default)]
struct Frame<'a> {
    text: Strand,
    /// The name of its element.
    name: &'a str,
    /// How many columns a cell takes.
    columns: usize,
    /// The start tag of a cell of OpenDocument, until its first text has been read.
    cell_tag: Option<Tag<'a>>,
}

#[derive(Default)]
struct OpenTable {
    table: Table<Spelling>,
    row: usize,
    column: usize,
    /// For a column of Word, the row in which its last merged cell began.
    merged_from: HashMap<usize, usize>,
}

#[derive(Default)]
pub struct Flow<'a> {
    shown: Strand,
    /// Insets and nested tables, which come after the paragraph or table that holds them.
    waiting: Strand,
    frames: Vec<Frame<'a>>,
    tables: Vec<OpenTable>,
    /// What a tracked change has deleted.
    deleted: Strand,
    /// The instructions of Word's fields, such as a link.
    codes: Strand,
    /// What stands in a form's fields, each after the field's name.
    labelled: Strand,
    /// The name of the field whose content comes next.
    next_label: Option<String>,
    is_in_a_field: bool,
}

pub struct Strands {
    pub shown: Strand,
    pub deleted: Strand,
    pub codes: Strand,
    pub labelled: Strand,
}

/// What a reader sees of this piece of XML.
pub fn shown(xml: &str) -> Result<Strand> {
    let mut flow = Flow::default();
    let mut open = None;
    for token in tokens(xml) {
        match token? {
            Token::Open(tag) => {
                flow.open(&tag, "");
                open = Some(tag);
            }
            Token::Close(name, _) => {
                flow.close(name);
                open = None;
            }
            Token::Text(text, place) => {
                if let Some(element) = &open {
                    flow.take_text(element, &text, place);
                }
            }
            Token::Remark(_) => {}
        }
    }
    Ok(flow.finish().shown)
}

impl<'a> Flow<'a> {
    pub fn open(&mut self, tag: &Tag<'a>, parent: &str) {
        self.open_for_tables(tag);
        self.open_for_labels(tag, parent);
        match tag.name {
            "tab" if matches!(parent, "tabs" | "tabLst") => {}
            "tab" => self.current().push("\t"),
            "s" if tag.full_name == "text:s" => self.current().push(" "),
            "nbSpace" | "fwSpace" => self.current().push(" "),
            "noBreakHyphen" | "hyphen" => self.current().push("-"),
            "br" | "cr" | "lineBreak" | "line-break" => self.current().end_line(),
            name if INSETS.contains(&name) => self.frames.push(Frame { name, ..Frame::default() }),
            _ => {}
        }
    }

    fn open_for_tables(&mut self, tag: &Tag<'a>) {
        if matches!(tag.name, "tbl" | "table") {
            self.tables.push(OpenTable::default());
        }
        let Some(table) = self.tables.last_mut() else { return };
        let count = |name| tag.number(name).unwrap_or(1).min(WIDEST_TABLE);
        match tag.name {
            "tr" | "table-row" => {
                table.row += 1;
                table.column = 0;
            }
            // Word leaves out the cells that a wide one covers. PowerPoint and OpenDocument do not.
            "tc" => {
                table.table.merges.add(table.row, table.column, count("rowSpan"));
                self.frames.push(Frame { name: tag.name, columns: 1, ..Frame::default() });
            }
            "vMerge" if tag.get("val").is_some_and(|own| own == "restart") => {
                table.merged_from.insert(table.column, table.row);
            }
            "vMerge" => {
                if let Some(&first) = table.merged_from.get(&table.column) {
                    let rows = table.row.saturating_sub(first) + 1;
                    table.table.merges.add(first, table.column, rows);
                }
            }
            "cellSpan" => table.table.merges.add(table.row, table.column, count("rowSpan")),
            "gridBefore" => table.column = count("val"),
            "gridSpan" => {
                if let Some(cell) = self.frames.last_mut() {
                    cell.columns = count("val");
                }
            }
            "table-cell" | "covered-table-cell" => {
                table.table.merges.add(table.row, table.column, count("number-rows-spanned"));
                self.frames.push(Frame {
                    text: Strand::default(),
                    name: tag.name,
                    columns: count("number-columns-repeated"),
                    cell_tag: Some(tag.clone()),
                });
            }
            // Hangul gives each cell its address.
            "cellAddr" => {
                table.row = tag.number("rowAddr").unwrap_or(0).min(MOST_ROWS);
                table.column = count("colAddr");
            }
            _ => {}
        }
    }

    fn open_for_labels(&mut self, tag: &Tag, parent: &str) {
        let named = |name| tag.get(name).map(String::from).filter(|name| !name.is_empty());
        match (parent, tag.name) {
            ("sdtPr", "alias") | ("ffData", "name") => self.next_label = named("val"),
            ("sdtPr", "tag") if self.next_label.is_none() => self.next_label = named("val"),
            ("sdtPr", "showingPlcHdr") => self.next_label = None,
            (_, "sdtContent") => self.start_field(),
            (_, "fldSimple") => {
                self.next_label = tag.get("instr").and_then(|code| merged_field(&code));
                self.start_field();
            }
            (_, "fldChar") => match tag.get("fldCharType").as_deref() {
                Some("separate") => {
                    let code = self.codes.text().lines().next_back().unwrap_or_default();
                    self.next_label = self.next_label.take().or_else(|| merged_field(code));
                    self.start_field();
                }
                _ => {
                    self.is_in_a_field = false;
                    self.codes.end_line();
                }
            },
            (_, "fieldBegin") => {
                self.next_label = named("name");
                self.start_field();
            }
            (_, "fieldEnd") => self.is_in_a_field = false,
            _ => {}
        }
    }

    fn start_field(&mut self) {
        self.is_in_a_field = self.next_label.is_some();
        if let Some(label) = self.next_label.take() {
            self.labelled.end_line();
            self.labelled.push(&format!("{}: ", label.replace('_', " ")));
        }
    }

    pub fn close(&mut self, name: &str) {
        if let Some(frame) = self.frames.pop_if(|frame| frame.name == name) {
            match self.tables.last_mut() {
                Some(table) if !INSETS.contains(&name) => {
                    table.table.put(table.row, table.column, frame.text);
                    table.column += frame.columns;
                }
                _ => {
                    self.waiting.end_line();
                    self.waiting.append(frame.text);
                }
            }
            return;
        }
        match name {
            "tbl" | "table" => {
                let is_nested = !self.frames.is_empty();
                if let Some(OpenTable { table, .. }) = self.tables.pop() {
                    table.append_to(if is_nested { &mut self.waiting } else { &mut self.shown });
                }
                self.end_paragraph();
            }
            "p" | "h" | "comment" | "si" | "is" => self.end_paragraph(),
            "sdtContent" | "fldSimple" => self.is_in_a_field = false,
            _ => {}
        }
    }

    fn end_paragraph(&mut self) {
        self.current().end_line();
        self.deleted.end_line();
        self.codes.end_line();
        self.is_in_a_field = false;
        if self.frames.is_empty() && !self.waiting.is_empty() {
            self.shown.end_block();
            self.shown.append(std::mem::take(&mut self.waiting));
            self.shown.end_line();
        }
    }

    fn current(&mut self) -> &mut Strand {
        match self.frames.last_mut() {
            Some(frame) => &mut frame.text,
            None => &mut self.shown,
        }
    }

    /// Returns `false` if the element holds no running text.
    pub fn take_text(&mut self, element: &Tag, text: &str, place: Range<usize>) -> bool {
        let drops_spaces = matches!(element.full_name, "t" | "w:t" | "w:delText" | "w:instrText")
            && element.get("space").is_none();
        let spelling = if drops_spaces {
            Spelling::TextWithSpaces(element.end_of_attributes())
        } else {
            Spelling::Text
        };
        match element.name {
            "delText" => drop(self.deleted.add(text, place, spelling)),
            "instrText" | "delInstrText" => drop(self.codes.add(text, place, spelling)),
            name if name == "t" || element.full_name.starts_with("text:") => {
                if self.is_in_a_field {
                    self.labelled.add(text, place.clone(), spelling.clone());
                }
                match self.frames.last_mut().and_then(|frame| frame.cell_tag.take()) {
                    Some(cell) => self.add_first_text_of_a_cell(&cell, text, place),
                    None => drop(self.current().add(text, place, spelling)),
                }
            }
            _ => return false,
        }
        true
    }

    /// OpenDocument has a cell's value in its start tag, and as it is shown in its text.
    fn add_first_text_of_a_cell(&mut self, cell: &Tag, shown: &str, place: Range<usize>) {
        let spelling = Spelling::Cell(cell.place.clone());
        let Some(stored) = cell.get("date-value").or_else(|| cell.get("value")) else {
            self.current().add(shown, place, spelling);
            return;
        };
        let text = if shows_all_digits(shown, &stored) { shown } else { day_of(&stored) };
        let span = self.current().add(text, place, spelling);
        self.current().mark_number(span, &stored);
    }

    pub fn finish(mut self) -> Strands {
        // Only damaged markup leaves any of these open.
        for frame in self.frames {
            self.waiting.end_line();
            self.waiting.append(frame.text);
        }
        for open in self.tables {
            open.table.append_to(&mut self.waiting);
        }
        if !self.waiting.is_empty() {
            self.shown.end_line();
            self.shown.append(self.waiting);
        }
        Strands {
            shown: self.shown,
            deleted: self.deleted,
            codes: self.codes,
            labelled: self.labelled,
        }
    }
}

/// Whether a format shows a whole number as a code, such as a phone number, and not as an amount.
pub fn shows_all_digits(shown: &str, stored: &str) -> bool {
    let digits = String::from_iter(shown.chars().filter(char::is_ascii_digit));
    digits.ends_with(stored) && !shown.contains(',')
}

/// A stored date without its time of day. Any other text stays as it is.
pub fn day_of(stored: &str) -> &str {
    match stored.split_once('T') {
        Some((day, _)) if day.parse::<jiff::civil::Date>().is_ok() => day,
        _ => stored,
    }
}

/// The column or property whose value a field shows.
fn merged_field(code: &str) -> Option<String> {
    let (command, rest) = code.trim().split_once(' ')?;
    let name = rest.split('\\').next()?.trim().trim_matches('"');
    matches!(command, "MERGEFIELD" | "DOCPROPERTY" | "DOCVARIABLE").then(|| name.to_owned())
}
