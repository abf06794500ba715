//! Says what each column of one table holds. First each is judged by its header and its cells. If
//! that shows a list of people, their births, phones, accounts and homes are then told by their looks.

use super::arrange::{self, Table};
use super::filler;
use super::header::{self, Header, Subject};
use super::look::{Look, Reader};
use super::names;
use crate::base::{Basis, Kind};
use crate::detect::context::{Column, Cue, Holds, Labels, Topic};
use crate::detect::date;
use crate::detect::grade::Grade;
use crate::detect::kinds::{account, address, birth};
use crate::detect::scan::shape;
use crate::table::{Layout, Span};

/// A column is judged by this many different cells, from its top.
const SAMPLE: usize = 16;
/// A number has at most this many groups, each in a column of its own.
const MOST_PIECES: usize = 4;
/// The groups of an account number are at least this long, with hyphens between them.
const SHORTEST_JOINED_ACCOUNT: usize = 11;
/// Two columns of dates are both of births if their middle years are as near as a couple's.
const MOST_YEARS_APART: u32 = 12;
/// So many numbers of six or seven digits, each of which reads as a date, are no chance.
const FEWEST_BARE_DATES: usize = 3;
/// One code in eleven passes a checksum by chance, so it takes this many, or all of a few, to show their
/// kind.
const FEWEST_DOUBTFUL_CODES: usize = 4;

/// A column while it is judged.
struct Case<'a> {
    cells: &'a [(Span, u32)],
    header: Header,
    sample: Vec<Span>,
    /// What most of the sample looks like.
    look: Look,
    cue: Option<Cue>,
    holds: Holds,
}

/// `None` if nothing could come of the table.
pub fn of(reader: &Reader, table: &Table) -> Option<Vec<Column>> {
    let mut cases = Vec::from_iter(table.columns.iter().map(|column| Case::new(reader, column)));
    // Such a first line is a header only if it plainly is one.
    if matches!(table.layout, Some(Layout::Spaced | Layout::OneColumn)) {
        for case in &mut cases {
            case.cue = case.direct_cue();
        }
    }
    if table.layout == Some(Layout::Spaced) && cases.iter().all(|case| case.cue.is_none()) {
        return None;
    }
    for case in &mut cases {
        case.judge_alone(reader);
    }
    find_pieces(reader, &mut cases);
    judge_words(reader, table, &mut cases);
    if is_a_list_of_people(&cases) {
        judge_beside_people(reader, &mut cases);
    }
    let labels = match table.layout {
        None => Labels::InPlace,
        Some(_) if table.runs_down && cases.len() > 2 => Labels::Above,
        Some(_) => Labels::MayBeBeside,
    };
    // A known value is supported by a column of its like, so such a table counts too.
    let may_hold_known_values =
        table.height > 2 && table.layout.is_some() && reader.rules.knows_any();
    let says_anything =
        cases.iter().any(|case| case.cue.is_some() || case.holds != Holds::Anything);
    if !says_anything && !may_hold_known_values {
        return None;
    }
    let column =
        |case: Case| Column { cue: case.cue, holds: case.holds, labels, height: case.cells.len() };
    Some(cases.into_iter().map(column).collect())
}

/// Tells the columns of names from those of things, among the columns of words that are still open.
fn judge_words(reader: &Reader, table: &Table, cases: &mut [Case]) {
    let has_more_of_a_person = cases.iter().any(Case::identifies_a_person)
        || cases.iter().any(|case| case.suggests_people(reader));
    for case in cases {
        if case.look != Look::Words || case.holds != Holds::Anything {
            continue;
        }
        let sample = Vec::from_iter(case.sample.iter().map(|cell| reader.str(cell)));
        let is_quoted = matches!(reader.text[..case.sample[0].start].last(), Some(b'"' | b'\''));
        let setting = names::Setting {
            has_more_of_a_person,
            hides_public_names: reader.rules.hides_public_names(),
            runs_down: table.runs_down && table.layout != Some(Layout::Spaced),
            may_be_code: table.layout.is_none() && !is_quoted,
        };
        case.holds = names::judge(&case.header, &sample, setting);
        if case.holds == Holds::Anything {
            case.holds = names::things(&case.header, &sample);
        }
    }
}

fn is_a_list_of_people(cases: &[Case]) -> bool {
    cases.iter().any(Case::has_names)
        || cases.iter().filter(|case| case.identifies_a_person()).count() > 1
}

/// The first different cells of a column that say anything.
fn sample_of(reader: &Reader, column: &arrange::Column) -> Vec<Span> {
    let mut sample = Vec::<Span>::new();
    for (cell, _) in column.cells.iter().take(8 * SAMPLE) {
        let typed = reader.bytes(cell);
        let is_new = sample.iter().all(|other| reader.bytes(other) != typed);
        if is_new && !filler::is_missing(typed) && !filler::is_a_type(typed) {
            sample.push(cell.clone());
        }
        if sample.len() == SAMPLE {
            break;
        }
    }
    sample
}

/// Whether `count` is at least two thirds of `all`.
fn is_most(count: usize, all: usize) -> bool {
    3 * count >= 2 * all
}

impl<'a> Case<'a> {
    fn new(reader: &Reader, column: &'a arrange::Column) -> Self {
        let mut sample = sample_of(reader, column);
        let header = reader.header(&column.headers);
        let has_a_name_header =
            matches!(header.direct_topic(), Some(Topic::Name | Topic::Kind(Kind::Name)));
        // Counts stand among the names in a summary, and tags in a table that is partly masked.
        if has_a_name_header && sample.iter().any(|cell| reader.look(cell) == Look::Words) {
            sample.retain(|cell| reader.look(cell) == Look::Words);
        }
        let look = usual_look(&Vec::from_iter(sample.iter().map(|cell| reader.look(cell))));
        // A column of ids says too little to overrule a word beside the value.
        let cue = header.cue.filter(|cue| cue.is_direct || cue.topic != Topic::Id);
        Self { cells: &column.cells, header, sample, look, cue, holds: Holds::Anything }
    }

    fn direct_cue(&self) -> Option<Cue> {
        self.cue.filter(|cue| cue.is_direct)
    }

    fn is_called_personal(&self) -> bool {
        self.direct_cue().is_some_and(|cue| cue.topic.is_personal())
    }

    fn kind(&self) -> Option<Kind> {
        match self.look {
            Look::Tag(kind) => Some(kind),
            _ => header::kind_of(self.direct_cue()),
        }
    }

    fn call_it(&mut self, kind: Kind) {
        self.cue = Some(Cue::direct(Topic::Kind(kind)));
    }

    /// Whether its header leaves open what it holds.
    fn is_open(&self) -> bool {
        self.direct_cue().is_none()
            && matches!(self.holds, Holds::Anything | Holds::Firms | Holds::Things)
    }

    fn most(&self, holds: impl Fn(&Span) -> bool) -> bool {
        let count = self.sample.iter().filter(|cell| holds(cell)).count();
        count > 0 && is_most(count, self.sample.len())
    }

    fn has_names(&self) -> bool {
        self.look == Look::Tag(Kind::Name)
            || matches!(self.holds, Holds::Names(_, basis) if basis != Basis::Guess)
    }

    /// Whether it holds something that only a person has, or by which one is reached.
    fn identifies_a_person(&self) -> bool {
        let is_personal = self.is_called_personal();
        let is_of_a_thing =
            matches!(self.kind(), Some(Kind::Name | Kind::Birth | Kind::Secret | Kind::Private));
        match self.look {
            Look::Email => true,
            Look::Tag(_) => !is_of_a_thing,
            Look::Number(_) | Look::Code | Look::Mixed => is_personal && !is_of_a_thing,
            _ => matches!(self.holds, Holds::Pieces(_)),
        }
    }

    /// Whether it makes a column of possible names beside it one of people.
    fn suggests_people(&self, reader: &Reader) -> bool {
        // One long number in one row may be anything.
        let has_accounts = self.could_be_accounts(reader)
            && (self.sample.len() > 1 || reader.bytes(&self.sample[0]).contains(&b'-'));
        let has_phones =
            matches!(self.look, Look::Number(_)) && self.is_open() && self.could_be_phones(reader);
        let has_births =
            || self.kind() == Some(Kind::Birth) || self.year_of_birth(reader).is_some();
        has_accounts || has_phones || has_births()
    }

    fn judge_alone(&mut self, reader: &Reader) {
        if self.header.is_own {
            self.holds = Holds::OwnValues;
        } else if self.look == Look::Date {
            self.judge_dates(reader);
        } else if self.is_open() && self.sample.len() > 1 {
            self.judge_by_shape(reader, Grade::Likely);
        }
    }

    fn judge_dates(&mut self, reader: &Reader) {
        if self.is_called_personal() {
            // No phone or account is written as a date, so that header has slipped from its column.
            let has_marks = |cell: &Span| reader.date(cell).is_some_and(|date| date.has_marks);
            if self.kind() != Some(Kind::Birth) && self.most(has_marks) {
                self.cue = None;
            }
            return;
        }
        let are_past = || {
            let years = years(reader, &self.sample);
            let recent = years.iter().filter(|year| **year >= reader.rules.this_year()).count();
            is_most(self.sample.len() - recent, self.sample.len())
        };
        match self.header.subject {
            Some(Subject::Birth) if are_past() => self.call_it(Kind::Birth),
            Some(Subject::Event | Subject::Birth) => self.cue = Some(Cue::direct(Topic::Quantity)),
            // `b_date` says that these are dates, and not of what.
            _ if self.header.direct_topic() == Some(Topic::Quantity) => {
                self.cue = Some(Cue::near(Topic::Quantity));
            }
            _ => {}
        }
    }

    /// Where most cells are of one kind by their shape, so are those with a slip in them.
    fn judge_by_shape(&mut self, reader: &Reader, least: Grade) {
        if !matches!(self.look, Look::Number(7..) | Look::Code) {
            return;
        }
        let shapes =
            Vec::from_iter(self.sample.iter().filter_map(|cell| shape::of(reader.bytes(cell))));
        let count = |kind: Kind| {
            shapes.iter().filter(|(other, grade)| *other == kind && *grade >= least).count()
        };
        let kinds = shapes.iter().map(|(kind, _)| *kind);
        let Some(usual) = kinds.max_by_key(|kind| count(*kind)) else { return };
        let are_doubtful_codes = self.look == Look::Code && least < Grade::Likely;
        let fewest = if are_doubtful_codes { FEWEST_DOUBTFUL_CODES } else { 1 };
        let alike = count(usual);
        let are_all_alike = alike > 1 && alike == self.sample.len();
        if are_all_alike || alike >= fewest && is_most(alike, self.sample.len()) {
            self.call_it(usual);
        }
    }

    /// The middle year of its dates, if they could be the births of grown people.
    fn year_of_birth(&self, reader: &Reader) -> Option<u32> {
        if !matches!(self.look, Look::Date | Look::Number(6 | 7)) || !self.is_open() {
            return None;
        }
        let years = years(reader, &self.sample);
        // Six digits, or the seven of Taiwan's calendar, are a date by chance one time in thirty.
        if self.look != Look::Date && years.len() < self.sample.len().max(FEWEST_BARE_DATES) {
            return None;
        }
        birth::are_of_grown_people(&years, reader.rules.this_year()).then(|| years[years.len() / 2])
    }

    fn could_be_accounts(&self, reader: &Reader) -> bool {
        if !matches!(self.look, Look::Number(9..)) || !self.is_open() {
            return false;
        }
        let mut numbers = Vec::from_iter(self.sample.iter().map(|cell| reader.str(cell)));
        numbers.retain(|number| account::could_be_one(number));
        let Some(first) = numbers.first().map(|number| number.as_bytes()) else { return false };
        // Numbers that were given out in order differ only at their end.
        let start = &first[..first.len().saturating_sub(4)];
        let are_in_order =
            numbers.len() > 1 && numbers.iter().all(|number| number.as_bytes().starts_with(start));
        let is_too_little = self.sample.len() == 1 && first.len() <= account::LONGEST_AMOUNT;
        !are_in_order && !is_too_little && is_most(numbers.len(), self.sample.len())
    }

    /// Local numbers in two groups, Hong Kong's mobile numbers, and those of Korea and Taiwan whose zero a
    /// spreadsheet has dropped. In a Korean list, eight digits in a row are an amount.
    fn could_be_phones(&self, reader: &Reader) -> bool {
        let is_one = |cell: &Span| {
            let typed = reader.str(cell).trim_end_matches(".0");
            let groups = Vec::from_iter(typed.split([' ', '-']).map(str::len));
            let digits = typed.replace([' ', '-'], "");
            let fits = match digits.as_bytes() {
                [b'2'..=b'9', ..] if matches!(groups[..], [3 | 4, 4]) => true,
                [b'5' | b'6' | b'9', ..] if digits.len() == 8 => !reader.is_among_hangul(cell),
                [b'9', ..] => digits.len() == 9,
                [b'1', b'0', ..] => digits.len() == 10,
                _ => false,
            };
            fits && !typed.ends_with("00")
        };
        self.sample.len() > 1 && self.most(is_one)
    }
}

/// The year of each cell that is a date, in order. The first part of `15/03/02` could be its year, and
/// so could the last. If other cells leave no doubt, it gets the one that is nearer to theirs, and
/// otherwise the later.
fn years(reader: &Reader, cells: &[Span]) -> Vec<u32> {
    let possible_years = |cell: &Span| {
        let typed = reader.bytes(cell);
        let date =
            if matches!(typed.len(), 6 | 7) { date::read(typed, 0) } else { reader.date(cell) };
        Some(date?.years(reader.rules.this_year()))
    };
    let all = Vec::from_iter(cells.iter().filter_map(possible_years));
    let is_plain = |years: &&Vec<u32>| years.windows(2).all(|pair| pair[0] == pair[1]);
    let plain = all.iter().filter(is_plain).filter_map(|years| years.first()).max();
    let nearest = |years: &Vec<u32>| {
        years.iter().copied().min_by_key(|year| year.abs_diff(*plain.unwrap_or(&u32::MAX)))
    };
    let mut years = Vec::from_iter(all.iter().filter_map(nearest));
    years.sort_unstable();
    years
}

/// Numbers count as alike whatever their lengths.
fn usual_look(looks: &[Look]) -> Look {
    let is_alike = |one: &Look, other: &Look| {
        one == other || matches!((one, other), (Look::Number(_), Look::Number(_)))
    };
    let count = |look: &&Look| looks.iter().filter(|other| is_alike(look, other)).count();
    looks.iter().max_by_key(count).copied().unwrap_or(Look::Empty)
}

fn judge_beside_people(reader: &Reader, cases: &mut [Case]) {
    let has_births = cases.iter().any(|case| case.kind() == Some(Kind::Birth));
    let earliest = cases.iter().filter_map(|case| case.year_of_birth(reader)).min();
    for case in cases.iter_mut().filter(|case| case.is_open()) {
        if let Some(year) = case.year_of_birth(reader) {
            if !has_births && earliest.is_some_and(|earliest| year <= earliest + MOST_YEARS_APART) {
                case.call_it(Kind::Birth);
            }
            continue;
        }
        if matches!(case.header.subject, Some(Subject::Firms | Subject::Things)) {
            continue;
        }
        case.judge_by_shape(reader, Grade::Plausible);
        if !case.is_open() {
            continue;
        }
        match case.look {
            Look::Number(_) if case.could_be_phones(reader) => case.call_it(Kind::Phone),
            Look::Number(_) if case.could_be_accounts(reader) => case.call_it(Kind::Account),
            Look::Words | Look::Mixed | Look::Code
                if case.most(|cell| !address::find(reader.str(cell)).is_empty()) =>
            {
                case.call_it(Kind::Address);
            }
            Look::Words | Look::Mixed | Look::Code if case.holds == Holds::Anything => {
                case.holds = Holds::Remarks;
            }
            _ => {}
        }
    }
}

/// A form's export keeps each group of a number in a column of its own.
fn find_pieces(reader: &Reader, cases: &mut [Case]) {
    let is_a_piece = |case: &Case| {
        matches!(case.look, Look::Figure | Look::Number(..=7))
            && case.holds == Holds::Anything
            && case.sample.iter().all(|cell| reader.bytes(cell).iter().all(u8::is_ascii_digit))
    };
    for width in (2..=MOST_PIECES).rev() {
        for start in 0..(cases.len() + 1).saturating_sub(width) {
            let pieces = &mut cases[start..start + width];
            if !pieces.iter().all(is_a_piece) {
                continue;
            }
            let Some(kind) = kind_of_pieces(reader, pieces) else { continue };
            // A prefix such as `010` is nobody's.
            let has_a_prefix = kind == Kind::Phone && pieces[0].sample[0].len() < 4 && width > 2;
            for piece in &mut pieces[usize::from(has_a_prefix)..] {
                piece.holds = Holds::Pieces(kind);
            }
        }
    }
}

/// The kind of number that most rows of these columns make when their cells are joined.
fn kind_of_pieces(reader: &Reader, pieces: &[Case]) -> Option<Kind> {
    let named = pieces[0].header.direct_topic().filter(|topic| topic.is_personal());
    let agrees =
        |piece: &Case| piece.header.direct_topic().is_none_or(|topic| Some(topic) == named);
    if !pieces.iter().all(agrees) {
        return None;
    }
    let mut kinds = Vec::new();
    let records = pieces[0].cells.iter().take(SAMPLE).map(|(_, record)| *record);
    for record in records.clone() {
        let cell = |piece: &Case| {
            let (cell, _) = piece.cells.iter().take(SAMPLE).find(|(_, own)| *own == record)?;
            Some(reader.str(cell))
        };
        let Some(groups) = pieces.iter().map(cell).collect::<Option<Vec<_>>>() else { continue };
        kinds.extend(kind_of_groups(pieces, &groups, named));
    }
    let first = *kinds.first()?;
    is_most(kinds.len(), records.count()).then_some(first)
}

/// The kind of number that one row's groups make. `named` is what the headers say of it.
fn kind_of_groups(pieces: &[Case], groups: &[&str], named: Option<Topic>) -> Option<Kind> {
    let joined = groups.join("-");
    let is_called_an_account = header::kind_of(pieces[0].cue) == Some(Kind::Account)
        && pieces.iter().all(|piece| piece.kind() == Some(Kind::Account));
    if is_called_an_account && joined.len() >= SHORTEST_JOINED_ACCOUNT {
        return Some(Kind::Account);
    }
    let (kind, grade) = shape::of(joined.as_bytes())?;
    let is_one = match named {
        Some(topic) => {
            let fits_the_header = topic == Topic::Kind(kind) || topic == Topic::Identity;
            grade >= Grade::Possible && fits_the_header
        }
        None => {
            // Any three columns of counts are a phone number somewhere, but no count starts with a zero.
            let is_no_count =
                groups[0].starts_with('0') || (kind == Kind::Rrn && pieces[0].cells.len() > 1);
            grade == Grade::Certain || (grade == Grade::Likely && is_no_count)
        }
    };
    is_one.then_some(kind)
}
