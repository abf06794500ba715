//! The dates in a to-do list, as people write them. Texts are in lower case.

use std::sync::LazyLock;

use jiff::civil::Date;
use regex::{Captures, Regex};

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

static DATE: LazyLock<Regex> = LazyLock::new(|| {
    let month = "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?";
    let (n, year, edge) = ("[0-9]{1,2}", "20[0-9]{2}", r"(?-u:\b)");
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

pub struct Calendar {
    today: Date,
    /// If the file's own dates tell.
    is_day_first: Option<bool>,
}

fn part<'a>(found: &Captures<'a>, letter: char) -> Option<&'a str> {
    (1..=6).find_map(|form| found.name(&format!("{letter}{form}"))).map(|part| part.as_str())
}

fn number(found: &Captures, letter: char) -> Option<i8> {
    let text = part(found, letter)?;
    text.parse()
        .ok()
        .or_else(|| Some(MONTHS.iter().position(|month| text.starts_with(month))? as i8 + 1))
}

impl Calendar {
    pub fn of(text: &str, today: Date) -> Self {
        let tells = |found: Captures| {
            Some([number(&found, 'a')? > 12, number(&found, 'b')? > 12])
                .filter(|[a, b]| a != b)
                .map(|[a, _]| a)
        };
        Self { today, is_day_first: DATE.captures_iter(text).find_map(tells) }
    }

    /// One with no year is the nearest such day. One that reads two ways is the earlier, so that
    /// nothing overdue goes unsaid.
    pub fn dates(&self, text: &str) -> impl Iterator<Item = Date> {
        DATE.captures_iter(text).filter_map(|found| {
            let year =
                part(&found, 'y').and_then(|year| year.parse::<i16>().ok()).map(
                    |year| match year {
                        ..100 => year + 2000,
                        // Taiwan counts from 1912.
                        100..200 => year + 1911,
                        _ => year,
                    },
                );
            let on = |month: char, day: char| {
                let years =
                    year.map_or(self.today.year() - 1..=self.today.year() + 1, |year| year..=year);
                let days = years.filter_map(|year| {
                    Date::new(year, number(&found, month)?, number(&found, day)?).ok()
                });
                days.min_by_key(|day| day.duration_since(self.today).abs())
            };
            let (month_first, day_first) = (on('a', 'b'), on('b', 'a'));
            let told = self
                .is_day_first
                .and_then(|is_day_first| if is_day_first { day_first } else { month_first });
            on('m', 'd').or(told).or(month_first.into_iter().chain(day_first).min())
        })
    }
}
