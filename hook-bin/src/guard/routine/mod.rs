//! What a briefing takes from a worklog and a to-do file.

mod dates;
mod status;

use jiff::civil::Date;

use crate::base::{Message, is_among, mentions};
use crate::msg;
use crate::table;
use dates::Calendar;

const WORKLOG_LINES: usize = 15;
const MOST_ITEMS: usize = 30;
const DUE: &str = "due deadline 📅 마감 기한 예정일 截止 期限 到期 預定 預計";
const STATUS: &str = "status state 상태 진행상태 진행상황 처리상태 狀態 狀況 進度";
/// In a column that is headed "Done" or the like.
const YES: &str = "y yes true 1 x o v 예 네 是 ○";

/// The last lines that have anything on them.
pub fn recent(worklog: &str) -> Vec<&str> {
    let lines = worklog.lines().rev().filter(|line| !line.trim().is_empty());
    let mut recent: Vec<&str> = lines.take(WORKLOG_LINES).collect();
    recent.reverse();
    recent
}

/// Keeps as many items as a briefing has room for. Returns what to tell Claude of the rest.
pub fn shorten(items: &mut Vec<&str>) -> Option<Message> {
    if items.len() <= MOST_ITEMS {
        return None;
    }
    let rest = items.split_off(MOST_ITEMS);
    Some(msg!("routine-more", count = rest.len()))
}

/// The lines that are still open and were due before `today`.
pub fn overdue(todo: &str, today: Date) -> Vec<&str> {
    let calendar = Calendar::of(&todo.to_lowercase(), today);
    let mut list = List { calendar, columns: Columns::default(), done_section: None };
    let mut overdue = Vec::new();
    for row in table::rows(todo) {
        let line = row.line.trim().to_lowercase();
        let cells = Vec::from_iter(row.cells.iter().map(|cell| cell.to_lowercase()));
        if let Some(level) = heading_level(&line, &cells) {
            list.enter_section(level, &line);
        } else if let Some(due) = list.due_date(&line, &cells) {
            if due < today && !list.is_done(&line, &cells) {
                overdue.push(row.line);
            }
        } else if cells.len() > 1 && list.columns.due.is_none() {
            list.columns = Columns::of(&cells);
        }
    }
    overdue
}

/// How deep a heading is, if the line is one. One in bold or before a colon is the deepest.
fn heading_level(line: &str, cells: &[String]) -> Option<usize> {
    const DEEPEST: usize = 7;
    let title = line.trim_start_matches('#');
    if title.len() < line.len() && (cells.len() == 1 || title.starts_with(' ')) {
        return Some(line.len() - title.len());
    }
    let is_bold = line.starts_with("**") && line.ends_with("**");
    let is_a_title =
        is_bold || line.starts_with(char::is_alphabetic) && line.ends_with([':', '：']);
    (is_a_title && dates::without_dates(line) == line).then_some(DEEPEST)
}

/// The columns of a table that its header explains.
#[derive(Default)]
struct Columns {
    due: Option<usize>,
    status: Option<usize>,
    /// It has a yes, or the day on which the item was finished.
    done: Option<usize>,
}

impl Columns {
    fn of(header: &[String]) -> Self {
        Self {
            due: header.iter().position(|cell| mentions(cell, DUE)),
            status: header.iter().position(|cell| is_among(STATUS, &cell.replace(' ', ""))),
            done: header.iter().position(|cell| status::heads_a_done_column(cell)),
        }
    }
}

/// What is known of a to-do file at the line that is being read.
struct List {
    calendar: Calendar,
    columns: Columns,
    /// The level of the heading above, if that says that its items are done.
    done_section: Option<usize>,
}

impl List {
    fn enter_section(&mut self, level: usize, title: &str) {
        let is_inside_done = self.done_section.is_some_and(|done| level > done);
        if !is_inside_done {
            self.done_section = status::says_done(title).then_some(level);
        }
    }

    /// The date in the column or after the word for it, or else the line's latest.
    fn due_date(&self, line: &str, cells: &[String]) -> Option<Date> {
        if let Some(cell) = cell(cells, self.columns.due) {
            return self.calendar.dates(cell).next();
        }
        let after_the_word = |word| self.calendar.dates(line.split_once(word)?.1).next();
        DUE.split(' ').find_map(after_the_word).or_else(|| self.calendar.dates(line).max())
    }

    fn is_done(&self, line: &str, cells: &[String]) -> bool {
        if status::is_ticked(line) {
            return true;
        }
        if status::has_an_empty_box(line) {
            return status::has_a_done_remark(line);
        }
        if let Some(done) = cell(cells, self.columns.done)
            && (is_among(YES, done) || self.calendar.dates(done).next().is_some())
        {
            return true;
        }
        if let Some(status) = cell(cells, self.columns.status) {
            return status::says_done(status);
        }
        self.done_section.is_some()
            || cells.len() > 1 && cells.iter().any(|cell| status::says_done(cell))
            || status::has_a_done_remark(line)
            || status::ends_in_done(line)
    }
}

fn cell(cells: &[String], column: Option<usize>) -> Option<&str> {
    cells.get(column?).map(String::as_str)
}
