//! Hangul's hwp, version 5, as Hancom's published specification has it.

use std::collections::BTreeMap;

use flate2::read::DeflateDecoder;

use super::part::Part;
use super::walk::{Walk, damaged};
use crate::base::{Error, Result, Unreadable};

const IS_PACKED: u8 = 1;
/// By a password, for distribution, or by rights management.
const IS_LOCKED: u8 = 0b1_0110;
const PARAGRAPH: u32 = 67;
const CELL: u32 = 72;
const TABLE: u32 = 77;

pub fn read(walk: &mut Walk, streams: &BTreeMap<String, Vec<u8>>) -> Result<Vec<Part>> {
    let flags = *streams["FileHeader"].get(36).ok_or_else(|| damaged(()))?;
    if flags & IS_LOCKED != 0 {
        return Err(Error::Unreadable(Unreadable::Locked));
    }
    let mut parts = Vec::new();
    for (name, stream) in streams {
        let is_packed = flags & IS_PACKED != 0;
        let mut unpacked = || {
            if is_packed {
                walk.unpack(DeflateDecoder::new(&stream[..]), 0)
            } else {
                Ok(stream.clone())
            }
        };
        if name.starts_with("BodyText/") {
            parts.push(Part::body(section(&unpacked()?)?));
        } else if name.starts_with("BinData/") {
            // Each says for itself, elsewhere, whether it is packed.
            let content = match unpacked() {
                Err(Error::Unreadable(_)) => stream.clone(),
                other => other?,
            };
            walk.holds_values |= walk.inner(name, &content)?.is_some();
        }
    }
    Ok(parts)
}

fn section(mut records: &[u8]) -> Result<String> {
    // The level of each table that is open, and the row that it is at.
    let (mut text, mut tables) = (String::new(), Vec::<(u32, Option<&[u8]>)>::new());
    while let Some((header, mut rest)) = records.split_first_chunk() {
        let header = u32::from_le_bytes(*header);
        let (tag, level, mut size) = (header & 0x3ff, header >> 10 & 0x3ff, header >> 20);
        if let Some((long, after)) = rest.split_first_chunk().filter(|_| size == 0xfff) {
            (size, rest) = (u32::from_le_bytes(*long), after);
        }
        let record;
        (record, records) = rest.split_at_checked(size as usize).ok_or_else(|| damaged(()))?;
        while tables.pop_if(|(own, _)| level < *own).is_some() {
            text.push('\n');
        }
        match (tag, tables.last_mut()) {
            (TABLE, _) => tables.push((level, None)),
            (CELL, Some((own, row))) if level == *own => {
                text.truncate(text.trim_end_matches(' ').len());
                text.push(if std::mem::replace(row, record.get(10..12)) == record.get(10..12) {
                    '\t'
                } else {
                    '\n'
                });
            }
            (PARAGRAPH, table) => {
                text.extend([&*paragraph(record), if table.is_some() { " " } else { "\n" }])
            }
            _ => {}
        }
    }
    Ok(text)
}

fn paragraph(record: &[u8]) -> String {
    let mut units = record.as_chunks().0.iter().map(|unit| u16::from_le_bytes(*unit));
    let mut text = Vec::new();
    while let Some(unit) = units.next() {
        match unit {
            0 | 13 => {}
            24 => text.push(u16::from(b'-')),
            10 | 25..32 => text.push(u16::from(b' ')),
            // A control has seven more units of its own.
            1..24 => text.extend(units.nth(6).filter(|_| unit == 9).map(|_| unit)),
            _ => text.push(unit),
        }
    }
    String::from_utf16_lossy(&text)
}
