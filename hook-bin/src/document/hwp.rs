//! Hangul's hwp, version 5, as Hancom's published specifications have it.

use std::collections::BTreeMap;

use aes::Aes128;
use aes::cipher::{BlockCipherDecrypt, KeyInit};
use flate2::read::DeflateDecoder;

use super::grid::{Table, WIDEST_TABLE};
use super::part::{Part, Role};
use super::strand::Strand;
use super::walk::{Walk, damaged};
use crate::base::{Error, Result, Unreadable};

/// Where the file's header has the flags below.
const FLAGS_AT: usize = 36;
const IS_PACKED: u8 = 1;
/// It is locked by a password, or by rights management.
const IS_LOCKED: u8 = 0b1_0010;
/// A file for distribution (배포용) opens without a password, but cannot be edited.
const IS_FOR_DISTRIBUTION: u8 = 0b100;

// These are the tags of the records that matter here.
const PARAGRAPH: u32 = 67;
const CONTROL: u32 = 71;
const CELL: u32 = 72;
const TABLE: u32 = 77;

pub fn read(walk: &mut Walk, streams: &BTreeMap<String, Vec<u8>>) -> Result<()> {
    let flags = *streams["FileHeader"].get(FLAGS_AT).ok_or_else(|| damaged(()))?;
    if flags & IS_LOCKED != 0 {
        return Err(Error::Unreadable(Unreadable::Locked));
    }
    let unpacked = |walk: &mut Walk, stream: &[u8]| {
        if flags & IS_PACKED == 0 {
            return Ok(stream.to_vec());
        }
        walk.unpack(DeflateDecoder::new(stream), 0)
    };
    let is_for_distribution = flags & IS_FOR_DISTRIBUTION != 0;
    let mut names = Vec::from_iter(streams.keys());
    // So that the tenth section comes after the ninth.
    names.sort_by_key(|name| name.len());
    for name in names {
        let stream = &streams[name];
        match name.split('/').next().unwrap_or_default() {
            "BodyText" if !is_for_distribution => {
                let records = unpacked(walk, stream)?;
                read_section(walk, &records)?;
            }
            "ViewText" if is_for_distribution => {
                let records = unpacked(walk, &unscrambled(stream).ok_or_else(|| damaged(()))?)?;
                read_section(walk, &records)?;
            }
            "BinData" => {
                // Each says for itself, elsewhere, whether it is packed.
                let content = match unpacked(walk, stream) {
                    Err(Error::Unreadable(_)) => stream.clone(),
                    other => other?,
                };
                walk.inner(name, &content)?;
            }
            "\u{5}HwpSummaryInformation" => {
                walk.text(Part::new(Role::Field, properties(stream)))?;
            }
            _ => {}
        }
    }
    Ok(())
}

/// A section of a file for distribution starts with its own key, hidden under numbers from the
/// generator of Microsoft's C library.
fn unscrambled(stream: &[u8]) -> Option<Vec<u8>> {
    let (head, rest) = stream.get(4..)?.split_first_chunk::<256>()?;
    let mut state = u32::from_le_bytes(*head.first_chunk()?);
    let mut random = || {
        state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
        (state >> 16) as u8
    };
    let mut mask = Vec::new();
    while mask.len() < head.len() {
        let byte = random();
        let count = usize::from(random() & 0xf) + 1;
        mask.extend(std::iter::repeat_n(byte, count));
    }
    let start = 4 + usize::from(head[0] & 0xf);
    let key: [u8; 16] = std::array::from_fn(|at| head[start + at] ^ mask[start + at]);
    let cipher = Aes128::new(&key.into());
    let mut plain = Vec::new();
    for block in rest.as_chunks::<16>().0 {
        let mut block = aes::Block::from(*block);
        cipher.decrypt_block(&mut block);
        plain.extend(block);
    }
    Some(plain)
}

struct OpenTable {
    table: Table<()>,
    /// The level of its own record, and of those of its cells.
    level: u32,
    /// The cell that is being read, with its row and its column.
    cell: Option<(usize, usize, Strand<()>)>,
}

impl OpenTable {
    fn end_cell(&mut self) {
        if let Some((row, column, text)) = self.cell.take() {
            self.table.put(row, column, text);
        }
    }
}

#[derive(Default)]
struct Section {
    text: Strand<()>,
    tables: Vec<OpenTable>,
    /// Tables that lie in a cell, which come after the table around them.
    nested: Strand<()>,
    /// The instructions of fields, such as a link.
    codes: String,
}

impl Section {
    fn take(&mut self, tag: u32, level: u32, record: &[u8]) {
        self.close_tables_below(level);
        let number = |at: usize| {
            let bytes = record.get(at..).and_then(|rest| rest.first_chunk());
            bytes.map_or(0, |bytes| usize::from(u16::from_le_bytes(*bytes)))
        };
        match (tag, self.tables.last_mut()) {
            (TABLE, _) => {
                self.tables.push(OpenTable { table: Table::default(), level, cell: None })
            }
            (CELL, Some(table)) if level == table.level => {
                table.end_cell();
                const COLUMN_AT: usize = 8;
                const ROW_AT: usize = 10;
                const ROW_SPAN_AT: usize = 14;
                let row = number(ROW_AT);
                let column = number(COLUMN_AT).min(WIDEST_TABLE);
                table.table.merges.add(row, column, number(ROW_SPAN_AT));
                table.cell = Some((row, column, Strand::default()));
            }
            (PARAGRAPH, table) => {
                let cell = table.and_then(|table| table.cell.as_mut());
                let text = cell.map_or(&mut self.text, |(.., text)| text);
                text.push(&paragraph(record));
                text.end_line();
            }
            // The id of a field is written backwards, and starts with a percent sign.
            (CONTROL, _) if record.get(3) == Some(&b'%') => {
                const LENGTH_AT: usize = 9;
                const CODE_AT: usize = 11;
                let code = record.get(CODE_AT..CODE_AT + 2 * number(LENGTH_AT));
                self.codes += &from_utf16(code.unwrap_or_default());
                self.codes.push('\n');
            }
            _ => {}
        }
    }

    fn close_tables_below(&mut self, level: u32) {
        while let Some(mut open) = self.tables.pop_if(|table| level < table.level) {
            open.end_cell();
            if self.tables.is_empty() {
                open.table.append_to(&mut self.text);
                self.text.append(std::mem::take(&mut self.nested));
            } else {
                open.table.append_to(&mut self.nested);
            }
        }
    }
}

fn read_section(walk: &mut Walk, mut records: &[u8]) -> Result<()> {
    /// A record of this size has its real size in the next four bytes.
    const IS_LONG: u32 = 0xfff;
    const TEN_BITS: u32 = 0x3ff;
    let mut section = Section::default();
    while let Some((header, mut rest)) = records.split_first_chunk() {
        let header = u32::from_le_bytes(*header);
        // A header has ten bits for the tag, ten for the level and twelve for the size.
        let tag = header & TEN_BITS;
        let level = (header >> 10) & TEN_BITS;
        let mut size = header >> 20;
        if size == IS_LONG
            && let Some((long, after)) = rest.split_first_chunk()
        {
            size = u32::from_le_bytes(*long);
            rest = after;
        }
        let (record, after) = rest.split_at_checked(size as usize).ok_or_else(|| damaged(()))?;
        // Levels count from 1 here, so that the end of the section lies below all of them.
        section.take(tag, level + 1, record);
        records = after;
    }
    section.close_tables_below(0);
    walk.text(section.text.to_part(Role::Body))?;
    walk.text(Part::new(Role::Field, section.codes.replace('\\', "")))?;
    Ok(())
}

fn paragraph(record: &[u8]) -> String {
    const TAB: u16 = 9;
    const LINE_BREAK: u16 = 10;
    const END_OF_PARAGRAPH: u16 = 13;
    const HYPHEN: u16 = 24;
    let mut units = record.as_chunks().0.iter().map(|unit| u16::from_le_bytes(*unit));
    let mut text = Vec::new();
    while let Some(unit) = units.next() {
        match unit {
            0 | END_OF_PARAGRAPH => {}
            HYPHEN => text.push(u16::from(b'-')),
            // The units after the hyphen are reserved, or are spaces of several kinds.
            LINE_BREAK | 25..32 => text.push(u16::from(b' ')),
            // A control has seven more units of its own.
            1..24 => {
                units.nth(6);
                if unit == TAB {
                    text.push(TAB);
                }
            }
            _ => text.push(unit),
        }
    }
    String::from_utf16_lossy(&text)
}

/// The texts among the file's properties, which are a list of ids and places, and then the values.
fn properties(stream: &[u8]) -> String {
    const TEXT: usize = 0x1f;
    /// The ids of the author, and of whoever saved it last.
    const PEOPLE: [usize; 2] = [4, 8];
    /// Where the stream says at which place the list starts.
    const START_AT: usize = 44;
    const MOST_PROPERTIES: usize = 64;
    let number = |at: usize| {
        let bytes = stream.get(at..).and_then(|rest| rest.first_chunk());
        bytes.map_or(0, |bytes| u32::from_le_bytes(*bytes) as usize)
    };
    let start = number(START_AT);
    let count = number(start + 4).min(MOST_PROPERTIES);
    let mut lines = String::new();
    for at in 0..count {
        // An entry is an id and a place. A value is a type, a length and then the letters.
        let entry = start + 8 + 8 * at;
        let value = start + number(entry + 4);
        let letters = value + 8;
        let text = stream.get(letters..letters + 2 * number(value + 4)).map(from_utf16);
        if let Some(text) = text
            && number(value) == TEXT
        {
            let label = if PEOPLE.contains(&number(entry)) { "full name" } else { "-" };
            lines += &format!("{label}: {text}\n");
        }
    }
    lines
}

fn from_utf16(bytes: &[u8]) -> String {
    let (text, _) = encoding_rs::UTF_16LE.decode_without_bom_handling(bytes);
    text.replace('\0', "")
}
