//! The cells of a text's tables, and what has been judged of each column.

use std::ops::Range;

use super::cue::{Cue, Topic};
use super::label;
use super::words::Words;
use crate::base::bytes::{is_one_of, trailing};
use crate::base::{Basis, Kind};

/// Both numbers are unique within one text.
#[derive(Clone)]
pub struct Cell {
    pub span: Range<usize>,
    pub column: u32,
    /// The row or the card that it is in, whose values belong to one person.
    pub record: u32,
}

#[derive(Clone, Copy)]
pub struct Column {
    /// What its header says, or else what its cells and its neighbours show.
    pub cue: Option<Cue>,
    pub holds: Holds,
    pub labels: Labels,
    /// How many cells it has.
    pub height: usize,
}

/// What there is to hide in a column beyond what its cue makes a scanner find.
#[derive(Clone, Copy, PartialEq)]
pub enum Holds {
    Anything,
    Names(Names, Basis),
    /// The person has asked to hide it.
    OwnValues,
    /// Among firms, only what is shaped as a person's name is guessed to be one.
    Firms,
    /// Teams, goods, places or grades. One word among them is no name, however it is shaped.
    Things,
    /// Any other words in a list of people.
    Remarks,
    /// Each cell is one group of the digits of a number that goes on in the next column.
    Pieces(Kind),
}

/// Which cells of a column are taken for names.
#[derive(Clone, Copy, PartialEq)]
pub enum Names {
    /// All but those that are plainly firms.
    Every,
    /// Those that have the form of a name.
    Possible,
    Sure,
}

/// What the words just before a cell are.
#[derive(Clone, Copy, PartialEq)]
pub enum Labels {
    /// Its own label, which is read as any other label is.
    InPlace,
    /// The only other cell of its row, which may well be its label.
    MayBeBeside,
    /// Another of several cells, which cannot clear it.
    Above,
}

/// What a value's own label or column calls it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Says {
    ThisKind,
    /// An amount, another day or the number of a thing.
    SomethingElse,
    Nothing,
}

#[derive(Default)]
pub struct Tables {
    /// In order, and without overlap.
    pub cells: Vec<Cell>,
    pub columns: Vec<Column>,
    /// The headers of the columns of people's values, in which no name is guessed.
    pub headers: Vec<Range<usize>>,
    pub has_births: bool,
}

impl Tables {
    /// The cells that start in this part of the text, each with its column.
    pub fn cells_in(&self, part: &Range<usize>) -> impl Iterator<Item = (&Cell, &Column)> {
        let start = self.cells.partition_point(|cell| cell.span.start < part.start);
        let end = self.cells.partition_point(|cell| cell.span.start < part.end);
        self.cells[start..end].iter().map(|cell| (cell, &self.columns[cell.column as usize]))
    }

    pub fn around(&self, at: usize) -> Option<(&Cell, &Column)> {
        let cell = self.cells.get(self.cells.partition_point(|cell| cell.span.end <= at))?;
        (cell.span.start <= at).then(|| (cell, &self.columns[cell.column as usize]))
    }

    /// What the surroundings say about a value. A direct cue beats a near one, and then a value's
    /// own label beats its column. `kind_before` gives the kind of the last hidden value before it.
    pub fn cue(
        &self,
        text: &[u8],
        span: &Range<usize>,
        words: &Words,
        kind_before: impl Fn() -> Option<Kind>,
    ) -> Option<Cue> {
        let cell = self.around(span.start);
        let span = without_its_call(text, span.start)..span.end;
        let of_its_column =
            cell.and_then(|(cell, column)| Some(for_a_value(text, &span, cell, column.cue?)));
        // The label of `"b_date": …` has been read with the whole column, and more is known now.
        let starts_its_cell = cell.is_some_and(|(cell, _)| cell.span.start >= span.start);
        if starts_its_cell
            && of_its_column.is_some_and(|cue| cue.is_direct && cue.topic.is_personal())
        {
            return of_its_column;
        }
        let before = label_before(text, span.start, cell, words).and_then(|cue| match cue.topic {
            Topic::Same => Some(Cue { topic: Topic::Kind(kind_before()?), ..cue }),
            _ => Some(cue),
        });
        if before.is_some_and(|cue| cue.is_direct) {
            return before;
        }
        let cues = [of_its_column, label::after(text, &span, words), before].into_iter().flatten();
        cues.min_by_key(|cue| (!cue.is_direct, !cue.topic.is_personal()))
    }
}

fn label_before(
    text: &[u8],
    at: usize,
    cell: Option<(&Cell, &Column)>,
    words: &Words,
) -> Option<Cue> {
    let anywhere = || label::before(&text[..at], words);
    let Some((cell, column)) = cell.filter(|(_, column)| column.labels != Labels::InPlace) else {
        return anywhere();
    };
    let in_its_cell = label::before(&text[cell.span.start.min(at)..at], words);
    if in_its_cell.is_some() || column.cue.is_some_and(|cue| cue.is_direct) {
        return in_its_cell;
    }
    anywhere().filter(|cue| {
        column.labels == Labels::MayBeBeside || cue.topic.is_personal() || cue.topic == Topic::Same
    })
}

/// A column speaks directly only of a value that has its cell to itself.
fn for_a_value(text: &[u8], value: &Range<usize>, cell: &Cell, cue: Cue) -> Cue {
    const MOST_BESIDE: usize = 64;
    // A date's time may have a `T` before it and a `Z` after it.
    let is_a_letter = |byte: &u8| byte.is_ascii_alphabetic() && !b"TZ".contains(byte);
    let is_bare = |part: &[u8]| part.len() < MOST_BESIDE && !part.iter().any(is_a_letter);
    let before = &text[cell.span.start.min(value.start)..value.start];
    let after = &text[value.end..cell.span.end.max(value.end)];
    // After a birth, another date is one too only if they are a list.
    let is_next = !cue.names(Kind::Birth)
        || !before.iter().any(u8::is_ascii_digit)
        || before.ends_with(b", ");
    // A birth often shares its cell with the person's sex or age.
    let has_no_remark = cue.names(Kind::Birth) || is_bare(after);
    Cue { is_direct: cue.is_direct && is_next && is_bare(before) && has_no_remark, ..cue }
}

/// Where a value starts with the name of its type, as in `datetime.date(…)` or `Timestamp('…')`.
/// That name is no label.
fn without_its_call(text: &[u8], start: usize) -> usize {
    let before = &text[..start - usize::from(text[..start].ends_with(b"'"))];
    let Some(before) = before.strip_suffix(b"(") else { return start };
    let length = trailing(before, |byte| byte.is_ascii_alphanumeric() || *byte == b'.');
    let name = &before[before.len() - length..];
    let is_a_type = name.starts_with(b"np.")
        || name.starts_with(b"datetime")
        || is_one_of(name, &["date", "decimal", "timestamp"]);
    if is_a_type { before.len() - length } else { start }
}
