//! One page for a person who asks what became of their data. It holds nothing of anyone else.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::page::{Page, Row};
use crate::base::{Error, Language, Result, day_and_time};
use crate::mask::places;
use crate::msg;
use crate::people::{self, Whereabouts};
use crate::store::Store;

/// Fails unless exactly one person has the value.
pub fn page(store: &Store, typed: &str, language: Language) -> Result<String> {
    let answer = people::find(store, typed, language)?;
    if let Some(remark) = answer.remark {
        return Err(Error::Invalid(remark));
    }
    let person = answer.people.first().ok_or(Error::Stale)?;
    let mut page = Page::new(&msg!("answer-title"), language);
    let hints = person.hints.join(", ");
    let at = day_and_time(Timestamp::now());
    page.paragraph(&msg!("answer-about", hints = hints, at = at));
    person.summary.iter().for_each(|sentence| page.paragraph(sentence));
    page.paragraph(&msg!("answer-projects", count = person.projects.len()));
    page.table(msg!("people-files"), &[msg!("column-files")], files(person));
    page.table(
        msg!("people-events"),
        &[msg!("column-time"), msg!("column-action"), msg!("people-which")],
        events(person, language),
    );
    page.heading(&msg!("people-gaps"));
    answer.gaps.iter().for_each(|gap| page.paragraph(gap));
    Ok(page.into_html())
}

/// Names the files without their folders, which may be named after a client.
fn files(person: &Whereabouts) -> Vec<Row> {
    let name = |path: &String| places::without_ids(path.rsplit(['/', '\\']).next().unwrap_or(path));
    person.files.iter().map(|path| vec![name(path)]).collect()
}

/// What happened several times on one day is one row.
fn events(person: &Whereabouts, language: Language) -> Vec<Row> {
    let mut days = BTreeMap::<_, Vec<String>>::new();
    for event in &person.events {
        let at = day_and_time(event.at);
        let (day, time) = at.split_once(' ').unwrap_or_default();
        let same = (day.to_owned(), event.what.say(language), event.kinds.say(language));
        days.entry(same).or_default().push(time.to_owned());
    }
    let mut rows = Vec::new();
    for ((day, what, kinds), mut times) in days {
        times.dedup();
        rows.push(vec![format!("{day} {}", times.join(", ")), what, kinds]);
    }
    rows.sort();
    rows
}
