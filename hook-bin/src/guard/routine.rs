//! What a briefing takes from a worklog and a to-do file.

use std::sync::LazyLock;

use jiff::civil::Date;
use regex::Regex;

const WORKLOG_LINES: usize = 15;
const DONE_MARKS: &[&str] =
    &["[x]", "[-]", "✅", "✔", "☑", "~~", "(done)", "[done]", "(완료)", "[완료]", "已完成"];
const DONE_TITLES: &[&str] =
    &["done", "completed", "finished", "archive", "완료", "已完成", "完成"];
const DUE: &[&str] = &["due", "deadline", "📅", "마감", "기한", "截止", "期限", "到期"];

static DATE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?x) (20[0-9]{2}) \ ?[-/.년年]\ ? ([0-9]{1,2}) \ ?[-/.월月]\ ? ([0-9]{1,2})
        | () ([0-9]{1,2}) \ ?[월月]\ ? ([0-9]{1,2}) \ ?[일日號号]",
    )
    .expect("the pattern is valid")
});

/// The last lines that have anything on them.
pub fn recent(worklog: &str) -> Vec<&str> {
    let lines = worklog.lines().rev().filter(|line| !line.trim().is_empty());
    let mut recent: Vec<&str> = lines.take(WORKLOG_LINES).collect();
    recent.reverse();
    recent
}

/// The lines that are not marked done and were due before `today`.
pub fn overdue(todo: &str, today: Date) -> Vec<&str> {
    let mut is_under_done = false;
    let is_overdue = |line: &&str| {
        let line = line.trim().to_lowercase();
        if let Some(title) = line.strip_prefix('#') {
            let title = title.trim_start_matches(|c: char| !c.is_alphanumeric());
            is_under_done = DONE_TITLES.iter().any(|done| title.starts_with(done));
            return false;
        }
        // todo.txt starts a finished task with an x, and a table has a cell for its state.
        let is_done = is_under_done
            || line.starts_with("x ")
            || DONE_MARKS.iter().any(|mark| line.contains(mark))
            || line.split(['|', ',', '\t']).any(|cell| DONE_TITLES.contains(&cell.trim()));
        !is_done && due(&line, today).is_some_and(|due| due < today)
    };
    todo.lines().filter(is_overdue).collect()
}

/// The date after a word such as "due", or else the latest.
fn due(line: &str, today: Date) -> Option<Date> {
    let labelled = DUE.iter().find_map(|word| dates(line.split_once(word)?.1, today).next());
    labelled.or_else(|| dates(line, today).max())
}

/// One with no year is taken for the nearest such day.
fn dates(text: &str, today: Date) -> impl Iterator<Item = Date> {
    DATE.captures_iter(text).filter_map(move |found| {
        let (_, [year, month, day]) = found.extract();
        let years = year.parse().map_or(today.year() - 1..=today.year() + 1, |year| year..=year);
        let days =
            years.filter_map(|year| Date::new(year, month.parse().ok()?, day.parse().ok()?).ok());
        days.min_by_key(|day| day.duration_since(today).abs())
    })
}
