//! Finds the rows of a table among a page's lines. A cell that wraps takes several lines, and must
//! come out as one cell under its header.

use hayro::hayro_interpret::kurbo::Rect;

use super::run::Run;

/// Steps from one line to the next, as shares of the font's size. Lines that are closer than the
/// first belong to cells that are centred differently. No cell has lines as far apart as the second.
const HALF_STEP: f64 = 0.85;
const WIDEST_STEP: f64 = 1.75;
const MOST_LINES: usize = 9;

/// The cells that are level with each other, from left to right. There is at least one.
pub type Line = Vec<Run>;

/// The lines, with those of one row made one.
pub fn joined(lines: Vec<Line>, rules: &[Rect]) -> Vec<Line> {
    let bands = bands(lines, rules);
    let widths = Vec::from_iter(bands.iter().map(|band| columns(band).len()));
    let mut rows = Vec::new();
    for (at, band) in bands.into_iter().enumerate() {
        let neighbours = [at.wrapping_sub(1), at + 1].map(|other| widths.get(other));
        let is_like = |other: &usize| *other > 1 && other.abs_diff(widths[at]) <= 1 + other / 4;
        let is_in_a_table = neighbours.into_iter().flatten().any(is_like);
        if is_in_a_table && is_one_row(&band, is_between_rules(&band, rules)) {
            rows.push(as_one(band));
        } else {
            rows.extend(with_overflow_joined(band));
        }
    }
    rows
}

fn step(above: &Line, below: &Line) -> f64 {
    (below[0].across - above[0].across) / above[0].size.max(below[0].size)
}

/// Parts the lines wherever there is a rule, or more room than between the lines of a paragraph.
fn bands(lines: Vec<Line>, rules: &[Rect]) -> Vec<Vec<Line>> {
    let is_parted = |above: &Line, below: &Line| {
        let has_a_rule = rules.iter().any(|rule| {
            (above[0].across..below[0].across - 0.5 * below[0].size).contains(&rule.y0)
                && rule.y0 > above[0].across + 0.15 * above[0].size
                && below.iter().any(|cell| rule.x0 < cell.end && cell.start < rule.x1)
        });
        above[0].degrees != 0
            || below[0].degrees != 0
            || step(above, below) > WIDEST_STEP
            || has_a_rule
    };
    let mut bands = Vec::new();
    for band in split(lines, is_parted) {
        let steps = band.array_windows().map(|[above, below]| step(above, below));
        let whole_steps = steps.map(|step| if step < HALF_STEP { 2.0 * step } else { step });
        let leading = whole_steps.fold(WIDEST_STEP, f64::min);
        bands.extend(split(band, |above, below| step(above, below) > 1.12 * leading));
    }
    bands
}

fn split(lines: Vec<Line>, is_parted: impl Fn(&Line, &Line) -> bool) -> Vec<Vec<Line>> {
    let mut bands: Vec<Vec<Line>> = Vec::new();
    for line in lines {
        match bands.last_mut() {
            Some(band) if band.last().is_some_and(|last| !is_parted(last, &line)) => {
                band.push(line)
            }
            _ => bands.push(vec![line]),
        }
    }
    bands
}

/// The cells that stand above each other, from left to right.
fn columns(band: &[Line]) -> Vec<Vec<&Run>> {
    let mut cells = Vec::from_iter(band.iter().flatten());
    cells.sort_by(|a, b| a.start.total_cmp(&b.start));
    let mut columns: Vec<Vec<&Run>> = Vec::new();
    let mut end = f64::MIN;
    for cell in cells {
        match columns.last_mut() {
            Some(column) if cell.start < end => column.push(cell),
            _ => columns.push(vec![cell]),
        }
        end = end.max(cell.end);
    }
    columns
}

fn is_between_rules(band: &[Line], rules: &[Rect]) -> bool {
    let first = &band[0][0];
    let last = &band[band.len() - 1][0];
    let has_a_rule = |from: f64, to: f64| rules.iter().any(|rule| (from..to).contains(&rule.y0));
    has_a_rule(first.across - 2.0 * first.size, first.across)
        && has_a_rule(last.across, last.across + 1.5 * last.size)
}

/// In a row, some cells take a single line, or at least one does if rules mark it as a row.
fn is_one_row(band: &[Line], has_rules: bool) -> bool {
    let columns = columns(band);
    let single = columns.iter().filter(|column| column.len() == 1).count();
    let has_enough_single = 4 * single >= columns.len() || (has_rules && single > 0);
    let spans_several_rows =
        |column: &Vec<&Run>| column.len() > band.len() || has_several_numbers(column);
    band.len() <= MOST_LINES
        && columns.len() > 1
        && has_enough_single
        && !columns.iter().any(spans_several_rows)
}

/// Numbers that stand on numbers belong to several rows, unless they are the pieces of a long one.
fn has_several_numbers(column: &[&Run]) -> bool {
    let digits = |cell: &&Run| cell.text.bytes().filter(u8::is_ascii_digit).count();
    let is_a_number = |cell: &&Run| {
        digits(cell) >= 3 && 2 * digits(cell) > cell.text.len() && !cell.text.ends_with('-')
    };
    let [first, .., last] = column else { return false };
    let is_one_number = (9..=16).contains(&column.iter().map(digits).sum::<usize>())
        && column.iter().all(|cell| digits(cell) == cell.text.len() && digits(cell) < 11)
        && (column.len() == 2 || digits(first) != digits(last));
    column.iter().all(is_a_number) && !is_one_number
}

fn as_one(band: Vec<Line>) -> Line {
    let mut cells = Vec::from_iter(band.into_iter().flatten());
    cells.sort_by(|a, b| a.start.total_cmp(&b.start));
    let mut row = Vec::new();
    let mut cells = cells.into_iter().peekable();
    while let Some(first) = cells.next() {
        let mut end = first.end;
        let mut column = vec![first];
        while let Some(next) = cells.next_if(|next| next.start < end) {
            end = end.max(next.end);
            column.push(next);
        }
        column.sort_by(|a, b| a.across.total_cmp(&b.across));
        row.extend(Run::of_lines(column));
    }
    row
}

/// Where nothing parts the rows, a line that has no first cell and few others belongs to the last.
fn with_overflow_joined(band: Vec<Line>) -> Vec<Line> {
    let mut rows: Vec<Line> = Vec::new();
    for line in band {
        let overflows = |row: &mut Line| {
            2 * line.len() < row.len()
                && line[0].start > row[0].end
                && line.iter().all(|cell| column_of(cell, row).is_some())
        };
        let row = match rows.pop_if(overflows) {
            Some(row) => as_one(vec![row, line]),
            None => line,
        };
        rows.push(row);
    }
    rows
}

/// The one cell of a row that this one stands under.
pub fn column_of(cell: &Run, row: &[Run]) -> Option<usize> {
    let is_above = |at: &usize| row[*at].start < cell.end && cell.start < row[*at].end;
    let mut above = (0..row.len()).filter(is_above);
    let first = above.next()?;
    if above.next().is_none() { Some(first) } else { None }
}
