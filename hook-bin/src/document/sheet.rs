//! A sheet of an xlsx file as a line for each row, with tabs between its cells.

use std::collections::BTreeMap;
use std::ops::Range;

use calamine::{Data, ExcelDateTime, ExcelDateTimeType};
use quick_xml::escape::partial_escape;
use quick_xml::events::{BytesStart, Event};

use super::markup::{self, Change, events, local};
use super::part::{self, Edit, Part};
use super::walk::{Purpose, Walk};
use super::xls::{Grid, as_shown};
use crate::base::Result;

/// What the sheets of a book have in common.
pub struct Shared {
    pub texts: Vec<String>,
    pub is_used: Vec<bool>,
    pub edits: BTreeMap<usize, Vec<Edit>>,
    /// For each style, whether it shows a date.
    pub dates: Vec<bool>,
    pub is_1904: bool,
}

/// With places in the XML.
#[derive(Clone, Default)]
struct Cell {
    whole: Range<usize>,
    /// Between its start tag and its end tag.
    inside: Range<usize>,
    value: Range<usize>,
    formula: Range<usize>,
    column: usize,
    style: usize,
    sort: Sort,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Sort {
    #[default]
    Number,
    Shared,
    Inline,
    Other,
}

impl Cell {
    /// `row` and `column` are those that it has if it names none.
    fn open(tag: &BytesStart, place: Range<usize>, row: &mut usize, column: usize) -> Self {
        let mut cell =
            Self { inside: place.end..place.end, whole: place, column, ..Self::default() };
        for found in tag.attributes().with_checks(false).flatten() {
            match (found.key.0, &*found.value) {
                ("r", name) => {
                    let letters = name.bytes().take(3).take_while(u8::is_ascii_uppercase);
                    cell.column = letters
                        .fold(0, |sum, letter| sum * 26 + usize::from(letter - b'@'))
                        .saturating_sub(1);
                    *row = name.trim_start_matches(char::is_alphabetic).parse().unwrap_or(*row);
                }
                ("s", style) => cell.style = style.parse().unwrap_or(0),
                ("t", "s") => cell.sort = Sort::Shared,
                ("t", "inlineStr") => cell.sort = Sort::Inline,
                ("t", sort) if sort != "n" => cell.sort = Sort::Other,
                _ => {}
            }
        }
        cell
    }

    fn shared(&self, xml: &str, shared: &Shared) -> Option<usize> {
        xml[self.value.clone()]
            .trim()
            .parse()
            .ok()
            .filter(|at| self.sort == Sort::Shared && *at < shared.texts.len())
    }

    fn text(&self, xml: &str, shared: &mut Shared) -> Result<String> {
        let stored = &xml[self.value.clone()];
        Ok(match (self.sort, self.shared(xml, shared), stored.parse().ok()) {
            (_, Some(at), _) => {
                shared.is_used[at] = true;
                shared.texts[at].clone()
            }
            (Sort::Inline, ..) => markup::shown(&xml[self.inside.clone()])?.text,
            (Sort::Number, _, Some(days)) if shared.dates.get(self.style) == Some(&true) => {
                as_shown(&Data::DateTime(ExcelDateTime::new(
                    days,
                    ExcelDateTimeType::DateTime,
                    shared.is_1904,
                )))
            }
            (Sort::Number, _, Some(number)) if stored.contains(['E', 'e', '.']) => {
                as_shown(&Data::Float(number))
            }
            _ => markup::plain(stored).into_owned(),
        })
    }

    /// With its style and its formula, and this number or text.
    fn holding(&self, xml: &str, value: &str, is_a_number: bool) -> Change {
        let start = &xml[self.whole.start..self.inside.start - 1];
        let name = start[1..].split_whitespace().next().unwrap_or("c");
        let (prefix, formula, value) =
            (name.trim_end_matches('c'), &xml[self.formula.clone()], partial_escape(value));
        let kept = Vec::from_iter(start.split_whitespace().filter(|word| !word.starts_with("t=")))
            .join(" ");
        let rest = match (is_a_number, formula) {
            (true, _) => format!(">{formula}<{prefix}v>{value}</{prefix}v>"),
            (false, "") => {
                format!(r#" t="inlineStr"><{prefix}is><{prefix}t>{value}</{prefix}t></{prefix}is>"#)
            }
            (false, _) => format!(r#" t="str">{formula}<{prefix}v>{value}</{prefix}v>"#),
        };
        (self.whole.clone(), format!("{kept}{rest}</{name}>"))
    }
}

pub fn visit(
    walk: &mut Walk,
    xml: &str,
    number: usize,
    shared: &mut Shared,
) -> Result<Option<String>> {
    let (mut grid, mut cells, mut numbers) = (Grid::default(), Vec::new(), Vec::new());
    let (mut cell, mut row) = (None::<Cell>, 0);
    let mut next_column = 0;
    for event in events(xml) {
        match (event?, &mut cell) {
            ((Event::Start(tag), _), None) if local(tag.name().0) == "row" => {
                (row, next_column) = (row + 1, 0)
            }
            ((Event::Start(tag), place), None) if local(tag.name().0) == "c" => {
                cell = Some(Cell::open(&tag, place, &mut row, next_column))
            }
            ((Event::Empty(tag), _), None) if local(tag.name().0) == "c" => next_column += 1,
            ((Event::Start(tag) | Event::Empty(tag), place), Some(cell)) => {
                match local(tag.name().0) {
                    "v" => cell.value = place.end..place.end,
                    "f" => cell.formula = place,
                    _ => {}
                }
            }
            ((Event::End(tag), place), Some(open)) => match local(tag.name().0) {
                "v" => open.value.end = place.start,
                "f" => open.formula.end = place.end,
                "c" => {
                    (open.inside.end, open.whole.end, next_column) =
                        (place.start, place.end, open.column + 1);
                    let text = open.text(xml, shared)?;
                    let span = grid.put(walk, row.saturating_sub(1), open.column, &text)?;
                    if walk.purpose != Purpose::Read && !text.is_empty() {
                        numbers.extend(
                            (open.sort == Sort::Number)
                                .then(|| (span.clone(), xml[open.value.clone()].to_owned())),
                        );
                        cells.push((span, open.clone()));
                    }
                    cell = None;
                }
                _ => {}
            },
            _ => {}
        }
    }
    let edits = walk.text(Part { numbers, ..grid.into_part(number) })?;
    let mut changes = Vec::new();
    for (span, cell) in cells {
        let edits = part::within(&edits, &span);
        let inside = &xml[cell.inside.clone()];
        match (&edits[..], cell.shared(xml, shared)) {
            ([], _) => {}
            (_, Some(at)) if edits[0].number.is_none() => {
                _ = shared.edits.entry(at).or_insert(edits)
            }
            ([Edit { number: Some(number), .. }], _) => {
                changes.push(cell.holding(xml, number, true))
            }
            _ if cell.sort == Sort::Inline => changes.push((
                cell.inside,
                markup::changed(inside, markup::shown(inside)?.changes(&edits)),
            )),
            _ => changes.push(cell.holding(
                xml,
                &part::applied(&cell.text(xml, shared)?, &edits),
                false,
            )),
        }
    }
    Ok((!changes.is_empty()).then(|| markup::changed(xml, changes)))
}
