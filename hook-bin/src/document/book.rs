//! An xlsx workbook: its sheets, their names, and the texts that they share.

use std::collections::BTreeMap;
use std::ops::Range;

use quick_xml::escape::{escape, partial_escape};
use quick_xml::events::{BytesStart, Event};

use super::markup::{self, attribute, events, local};
use super::package::Entries;
use super::part::{self, Edit, Part};
use super::sheet::{self, Shared};
use super::walk::{Walk, damaged};
use crate::base::{Error, Result, Unreadable};

const BOOK: &str = "xl/workbook.xml";
const STRINGS: &str = "xl/sharedStrings.xml";
const LONGEST_NAME: usize = 31;

/// Returns the entries whose cells it has seen to.
pub fn visit(walk: &mut Walk, entries: &mut Entries) -> Result<Vec<String>> {
    if !entries.contains_key(BOOK) {
        return Ok(Vec::new());
    }
    let xml = |name: &str| {
        entries.get(name).map_or(Ok(""), |(content, _)| str::from_utf8(content).map_err(damaged))
    };
    let pair =
        |tag: &BytesStart, names: [&str; 2]| attribute(tag, names[0]).zip(attribute(tag, names[1]));
    let targets =
        BTreeMap::from_iter(each(xml("xl/_rels/workbook.xml.rels")?, "Relationship", |tag| {
            pair(tag, ["Id", "Target"])
        })?);
    let sheets = each(xml(BOOK)?, "sheet", |tag| pair(tag, ["name", "id"]))?;
    let is_1904 = each(xml(BOOK)?, "workbookPr", |tag| attribute(tag, "date1904"))?
        .iter()
        .any(|flag| flag == "1" || flag == "true");
    let (places, texts) = strings(xml(STRINGS)?)?;
    let mut shared = Shared {
        is_used: vec![false; texts.len()],
        texts,
        edits: BTreeMap::new(),
        dates: date_styles(xml("xl/styles.xml")?)?,
        is_1904,
    };
    let (mut seen, mut changed) = (vec![STRINGS.to_owned()], Vec::new());
    for ((_, id), number) in sheets.iter().zip(1..) {
        let target = targets.get(id).ok_or_else(|| damaged(()))?;
        let name = target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned);
        changed.extend(
            sheet::visit(walk, xml(&name)?, number, &mut shared)?.map(|xml| (name.clone(), xml)),
        );
        seen.push(name);
    }
    // The text of a cell that has been deleted may still be there.
    let unused = Vec::from_iter((0..places.len()).filter(|at| !shared.is_used[*at]));
    let lines = Vec::from_iter(unused.iter().map(|at| &*shared.texts[*at]));
    let edits = walk.at(STRINGS, |walk| in_lines(walk, &lines))?;
    shared.edits.extend(unused.into_iter().zip(edits).filter(|(_, edits)| !edits.is_empty()));
    let change = |(at, edits): (&usize, &Vec<Edit>)| {
        let string = &xml(STRINGS)?[places[*at].clone()];
        Ok((places[*at].clone(), markup::changed(string, markup::shown(string)?.changes(edits))))
    };
    let changes: Vec<_> = shared.edits.iter().map(change).collect::<Result<_>>()?;
    if !changes.is_empty() {
        changed.push((STRINGS.to_owned(), markup::changed(xml(STRINGS)?, changes)));
    }
    entries.extend(changed.into_iter().map(|(name, xml)| (name, (xml.into_bytes(), true))));
    rename(walk, entries, sheets.into_iter().map(|(name, _)| name).collect())?;
    Ok(seen)
}

/// The edits for each.
fn in_lines(walk: &mut Walk, lines: &[&str]) -> Result<Vec<Vec<Edit>>> {
    let (edits, mut start) = (walk.text(Part::aside(lines.join("\n")))?, 0);
    let its_own = |line: &&str| {
        start += line.len() + 1;
        part::within(&edits, &(start - line.len() - 1..start - 1))
    };
    Ok(lines.iter().map(its_own).collect())
}

fn each<T>(xml: &str, name: &str, read: impl Fn(&BytesStart) -> Option<T>) -> Result<Vec<T>> {
    let mut all = Vec::new();
    for event in events(xml) {
        if let (Event::Start(tag) | Event::Empty(tag), _) = event?
            && local(tag.name().0) == name
        {
            all.extend(read(&tag));
        }
    }
    Ok(all)
}

fn strings(xml: &str) -> Result<(Vec<Range<usize>>, Vec<String>)> {
    let (mut places, mut start) = (Vec::new(), 0);
    for event in events(xml) {
        match event? {
            (Event::Start(tag), place) if local(tag.name().0) == "si" => start = place.end,
            (Event::End(tag), place) if local(tag.name().0) == "si" => {
                places.push(start..place.start)
            }
            (Event::Empty(tag), place) if local(tag.name().0) == "si" => {
                places.push(place.end..place.end)
            }
            _ => {}
        }
    }
    let texts = places
        .iter()
        .map(|place| Ok(markup::shown(&xml[place.clone()])?.text))
        .collect::<Result<_>>()?;
    Ok((places, texts))
}

/// For each style, whether it shows a date or a time.
fn date_styles(xml: &str) -> Result<Vec<bool>> {
    let formats = BTreeMap::from_iter(each(xml, "numFmt", |tag| {
        attribute(tag, "numFmtId").zip(attribute(tag, "formatCode"))
    })?);
    let is_a_date = |id: String| match formats.get(&id) {
        Some(code) => code
            .split(['"', '[', ']'])
            .step_by(2)
            .any(|part| part.to_lowercase().contains(['y', 'd', 'h'])),
        None => matches!(id.parse(), Ok(14..=22 | 27..=36 | 45..=47 | 50..=58)),
    };
    let cells = xml
        .find("cellXfs")
        .zip(xml.rfind("cellXfs"))
        .and_then(|(start, end)| xml.get(xml[..start].rfind('<')?..end + "cellXfs>".len()));
    each(cells.unwrap_or_default(), "xf", |tag| {
        Some(attribute(tag, "numFmtId").is_some_and(is_a_date))
    })
}

/// A sheet's name may have no square brackets, so a tag in it has round ones.
fn rename(walk: &mut Walk, entries: &mut Entries, names: Vec<String>) -> Result<()> {
    let squared = Vec::from_iter(names.iter().map(|name| name.replace('(', "[").replace(')', "]")));
    let edits =
        walk.at(BOOK, |walk| in_lines(walk, &Vec::from_iter(squared.iter().map(String::as_str))))?;
    for (old, edits) in names.iter().zip(edits).filter(|(_, edits)| !edits.is_empty()) {
        let new = part::applied(old, &edits).replace('[', "(").replace(']', ")");
        if new.chars().count() > LONGEST_NAME {
            walk.gaps.push(Error::Unreadable(Unreadable::SheetName));
            continue;
        }
        let quoted = |name: &str| format!("'{}'!", name.replace('\'', "''"));
        let reference = partial_escape(quoted(&new)).into_owned();
        let in_quotes = [escape(quoted(old)), partial_escape(quoted(old))]
            .map(|old| (old.into_owned(), reference.clone()));
        let bare = ">=(,+-*/ ;\""
            .chars()
            .map(|before| (format!("{before}{}!", escape(old)), format!("{before}{reference}")));
        let named = ["name", "sheet"].map(|key| {
            (format!(r#" {key}="{}""#, escape(old)), format!(r#" {key}="{}""#, escape(&new)))
        });
        let forms = Vec::from_iter(in_quotes.into_iter().chain(bare).chain(named));
        for (_, (content, is_changed)) in
            entries.iter_mut().filter(|(name, _)| name.starts_with("xl/") && name.ends_with(".xml"))
        {
            let xml = forms
                .iter()
                .fold(String::from_utf8_lossy(content).into_owned(), |xml, (old, new)| {
                    xml.replace(old, new)
                });
            *is_changed |= xml.as_bytes() != content;
            *content = xml.into_bytes();
        }
    }
    Ok(())
}
