//! The dates in a to-do list, as people write them. Texts are in lower case.

use std::sync::LazyLock;

use jiff::civil::Date;
use regex::{Captures, Regex};

use crate::base::is_among;

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// After one of these, two numbers with a slash are a date whatever follows.
const BEFORE_A_DATE: &str = "due by until till before deadline 마감 기한 截止 期限 到期";
/// Beside one of these, they are a fraction or a count.
const BEFORE_A_FRACTION: &str =
    "page pages p part step phase round stage chapter batch score rated progress 진행 진행률 進度";
const AFTER_A_FRACTION: &str = "of done complete completed finished day days hour hours inch inches cup page \
    pages full majority split 완료 정도 수준 完成 頁";

/// Each way to write a date has its own number in the names of its groups. `y`, `m` and `d` are the
/// year, the month and the day, and `a` and `b` may be the month and the day in either order.
static DATE: LazyLock<Regex> = LazyLock::new(|| {
    let month = "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?";
    let n = "[0-9]{1,2}";
    let year = "20[0-9]{2}";
    let edge = r"(?-u:\b)";
    Regex::new(&format!(
        r"(?x) (?<y1>{year} | {edge}1[01][0-9]) \ ?[-/.년年]\ ? (?<m1>{n}) \ ?[-/.월月]\ ? (?<d1>{n})
        | (?<m2>{n}) \ ?[월月]\ ? (?<d2>{n}) \ ?[일日號号]
        | {edge} (?<m3>{month}) \.?\ (?<d3>{n}) (?:st|nd|rd|th)? {edge} (?:,?\ (?<y3>{year}))?
        | {edge} (?<d4>{n}) (?:st|nd|rd|th)? [\ -] (?<m4>{month}) {edge} (?:[.,]?[\ -](?<y4>{year}))?
        | {edge} (?<a5>{n}) [-/.] (?<b5>{n}) [-/.] (?<y5>{year}) {edge}
        | {edge} (?<a6>{n}) / (?<b6>{n}) (?:/(?<y6>[0-9]{{2}}))? {edge}"
    ))
    .expect("the pattern is valid")
});

/// Reads the dates of one file.
pub struct Calendar {
    today: Date,
    /// Whether the day comes before the month, if the file's own dates tell.
    is_day_first: Option<bool>,
}

impl Calendar {
    pub fn of(text: &str, today: Date) -> Self {
        let tells_the_order = |found: Captures| {
            let first_is_a_day = number(&found, 'a')? > 12;
            let second_is_a_day = number(&found, 'b')? > 12;
            (first_is_a_day != second_is_a_day).then_some(first_is_a_day)
        };
        Self { today, is_day_first: written_dates(text).find_map(tells_the_order) }
    }

    pub fn dates(&self, text: &str) -> impl Iterator<Item = Date> {
        written_dates(text).filter_map(|found| self.date(&found))
    }

    /// A date that reads two ways is the earlier, so that nothing overdue goes unsaid.
    fn date(&self, found: &Captures) -> Option<Date> {
        if part(found, 'm').is_some() {
            return self.reading(found, 'm', 'd');
        }
        let month_first = self.reading(found, 'a', 'b');
        let day_first = self.reading(found, 'b', 'a');
        let in_the_files_order = match self.is_day_first {
            Some(true) => day_first,
            Some(false) => month_first,
            None => None,
        };
        in_the_files_order.or(month_first.into_iter().chain(day_first).min())
    }

    /// The date with its month and day from these groups. One with no year is the nearest such day.
    fn reading(&self, found: &Captures, month: char, day: char) -> Option<Date> {
        let month = number(found, month)?;
        let day = number(found, day)?;
        let years = match year(found) {
            Some(year) => year..=year,
            None => self.today.year() - 1..=self.today.year() + 1,
        };
        let days = years.filter_map(|year| Date::new(year, month, day).ok());
        days.min_by_key(|day| day.duration_since(self.today).abs())
    }
}

/// The text with a space for each of its dates.
pub fn without_dates(text: &str) -> String {
    DATE.replace_all(text, " ").into_owned()
}

fn written_dates(text: &str) -> impl Iterator<Item = Captures<'_>> {
    DATE.captures_iter(text).filter(move |found| !is_a_fraction(text, found))
}

/// Whether two numbers with a slash are such as "24/7", "1/2 day" or "step 2/3".
fn is_a_fraction(text: &str, found: &Captures) -> bool {
    if found.name("a6").is_none() || found.name("y6").is_some() {
        return false;
    }
    let whole = found.get_match();
    let is_a_gap = |c: char| !c.is_alphanumeric();
    let before = text[..whole.start()].trim_end_matches([' ', ':', '.']);
    let before = before.rsplit(is_a_gap).next().unwrap_or_default();
    let after = text[whole.end()..].trim_start_matches(' ');
    let after = after.split(is_a_gap).next().unwrap_or_default();
    if is_among(BEFORE_A_DATE, before) || text.trim() == whole.as_str() {
        return false;
    }
    whole.as_str() == "24/7"
        || is_among(BEFORE_A_FRACTION, before)
        || is_among(AFTER_A_FRACTION, after)
}

fn part<'a>(found: &Captures<'a>, letter: char) -> Option<&'a str> {
    (1..=6).find_map(|form| found.name(&format!("{letter}{form}"))).map(|part| part.as_str())
}

/// A month or a day, in digits or by its name.
fn number(found: &Captures, letter: char) -> Option<i8> {
    let text = part(found, letter)?;
    match MONTHS.iter().position(|month| text.starts_with(month)) {
        Some(at) => Some(at as i8 + 1),
        None => text.parse().ok(),
    }
}

fn year(found: &Captures) -> Option<i16> {
    Some(match part(found, 'y')?.parse().ok()? {
        year @ ..100 => year + 2000,
        // Taiwan counts from 1912.
        year @ 100..200 => year + 1911,
        year => year,
    })
}
