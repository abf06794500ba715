//! What a briefing takes from a worklog and a to-do file.

mod dates;

use jiff::civil::Date;

use crate::base::table::{self, Row};
use crate::base::{is_among, mentions};
use dates::Calendar;

const WORKLOG_LINES: usize = 15;
const DONE_MARKS: &str = "[x] [-] ✅ ✔ ✓ ☑ ~~ 已完成 已取消";
/// As a title, a cell or a remark in brackets.
const DONE: &str = "done complete completed finished closed resolved archive archived cancelled canceled dropped \
    완료 완료됨 완료함 처리완료 끝 종료 종결 취소 취소됨 完成 已完成 完結 結案 已結案 已處理 取消 已取消 搞掂";
/// Under a header that says "done".
const YES: &str = "y yes true 1 x o v 예 네 是 ○";
const DUE: &str = "due deadline 📅 마감 기한 截止 期限 到期";

/// The last lines that have anything on them.
pub fn recent(worklog: &str) -> Vec<&str> {
    let lines = worklog.lines().rev().filter(|line| !line.trim().is_empty());
    let mut recent: Vec<&str> = lines.take(WORKLOG_LINES).collect();
    recent.reverse();
    recent
}

fn says_done(text: &str) -> bool {
    is_among(DONE, text.trim_matches(|c: char| !c.is_alphanumeric()))
}

/// The columns of a table that its header explains.
#[derive(Default)]
struct Columns {
    due: Option<usize>,
    done: Option<usize>,
}

/// The lines that are not marked done and were due before `today`.
pub fn overdue(todo: &str, today: Date) -> Vec<&str> {
    let (calendar, mut columns, mut is_under_done) =
        (Calendar::of(&todo.to_lowercase(), today), Columns::default(), false);
    let is_overdue = |row: &Row| {
        let (line, cells) = (
            row.line.trim().to_lowercase(),
            Vec::from_iter(row.cells.iter().map(|cell| cell.to_lowercase())),
        );
        if let Some(title) = line.strip_prefix('#').filter(|_| cells.len() == 1) {
            is_under_done = title.split_whitespace().any(says_done) && !title.contains("not ");
            return false;
        }
        let Some(latest) = calendar.dates(&line).max() else {
            let due = cells.iter().position(|cell| mentions(cell, DUE)).filter(|_| cells.len() > 1);
            if columns.due.is_none() && cells.len() > 1 {
                let is_done = |cell: &String| {
                    says_done(
                        cell.trim_end_matches("여부")
                            .trim_end_matches(['일', '日'])
                            .trim_end_matches(" on")
                            .trim_end_matches(" date"),
                    )
                };
                columns = Columns { due, done: cells.iter().position(is_done) };
            }
            return false;
        };
        let cell = |at: Option<usize>| at.and_then(|at| cells.get(at));
        // todo.txt starts a finished task with an x.
        let is_done = is_under_done
            || line.starts_with("x ")
            || mentions(&line, DONE_MARKS)
            || cells.iter().any(|cell| says_done(cell))
            || line
                .split(['(', ')', '[', ']', '（', '）', '|', '\t'])
                .chain(line.rsplit([',', ':', '-', '—']).take(1))
                .any(says_done)
            || cell(columns.done)
                .is_some_and(|cell| is_among(YES, cell) || calendar.dates(cell).next().is_some());
        let labelled =
            || DUE.split(' ').find_map(|word| calendar.dates(line.split_once(word)?.1).next());
        let due = cell(columns.due)
            .map_or_else(|| labelled().or(Some(latest)), |cell| calendar.dates(cell).next());
        !is_done && due.is_some_and(|due| due < today)
    };
    table::rows(todo).into_iter().filter(is_overdue).map(|row| row.line).collect()
}
