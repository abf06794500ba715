//! Where a person appeared: what Garim holds of them, where that came from, and what became of it.

use std::collections::BTreeSet;

use jiff::Timestamp;
use secrecy::ExposeSecret;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::person::{self, Person};
use crate::base::{Counts, Kind, Language, Message, Result, day_and_time};
use crate::claude::{tools, transcripts};
use crate::detect::{self, Rules};
use crate::mask::{self, Finder, places, tag};
use crate::msg;
use crate::store::activity::{self, Action, Entry, Filter, Outcome};
use crate::store::vault::{Held, Holdings, copies};
use crate::store::{Ids, Store};

/// With more people than this, the answer only asks for another value.
const MOST_PEOPLE: usize = 5;
const MOST_PAUSES: usize = 10;
const MOST_HINTS: usize = 3;

#[derive(Serialize, Deserialize, TS)]
#[ts(rename = "PeopleFound")]
pub struct Answer {
    /// How many people have the value. If they are many, none is listed.
    pub count: usize,
    pub people: Vec<Whereabouts>,
    /// What there is to say if not exactly one person has the value.
    pub remark: Option<Message>,
    /// What Garim cannot know.
    pub gaps: Vec<Message>,
}

#[derive(Serialize, Deserialize, TS)]
pub struct Whereabouts {
    /// A tag that finds this person and nobody else, if there is one.
    pub tag: Option<String>,
    /// Some of their values, partly hidden, to tell them from a namesake.
    pub hints: Vec<String>,
    /// What Garim holds of them, in sentences.
    pub summary: Vec<Message>,
    pub kinds: Counts,
    /// Of those, the values that someone else has too. No event is listed for them.
    pub shared: Counts,
    /// The values that the person's settings let Claude see.
    pub not_hidden: Counts,
    pub files: BTreeSet<String>,
    pub projects: BTreeSet<String>,
    /// The names of the safe copies that have their tags.
    pub copies: Vec<String>,
    /// The oldest first.
    pub events: Vec<Event>,
}

#[derive(Serialize, Deserialize, TS)]
#[ts(rename = "PersonEvent")]
pub struct Event {
    #[ts(type = "string")]
    pub at: Timestamp,
    pub what: Message,
    /// Which of their values it was about.
    pub kinds: Counts,
    pub source: String,
    pub project: String,
    pub files: Vec<String>,
}

/// Paths are as the log writes them, and hold no value.
pub fn find(store: &Store, typed: &str, language: Language) -> Result<Answer> {
    let mut count = 0;
    let mut people = Vec::new();
    if let Some(holdings) = Holdings::open(store, mask::keys)? {
        let everyone = person::everyone_with(store, &holdings, typed)?;
        count = everyone.len();
        if count <= MOST_PEOPLE {
            for person in &everyone {
                people.push(whereabouts(store, &holdings, person, language)?.with_its_summary());
            }
        }
    }
    let remark = match count {
        0 => Some(msg!("people-nobody")),
        1 => None,
        _ => Some(msg!("people-several", count = count)),
    };
    Ok(Answer { count, people, remark, gaps: gaps(store, language)? })
}

impl Whereabouts {
    fn with_its_summary(mut self) -> Self {
        self.summary.push(msg!("people-holds", counts = self.kinds.clone()));
        if !self.shared.is_empty() {
            self.summary.push(msg!("people-shared", counts = self.shared.clone()));
        }
        if !self.not_hidden.is_empty() {
            self.summary.push(msg!("people-not-hidden", counts = self.not_hidden.clone()));
        }
        if !self.copies.is_empty() {
            self.summary.push(msg!("people-copies", count = self.copies.len()));
        }
        self
    }
}

impl Answer {
    /// Puts in the real names of folders and files, for the person's own eyes.
    pub fn revealed(mut self, store: &Store) -> Self {
        let real = |path: &String| places::revealed(store, path);
        for person in &mut self.people {
            person.files = person.files.iter().map(real).collect();
            person.projects = person.projects.iter().map(real).collect();
            for event in &mut person.events {
                event.project = real(&event.project);
                event.files = event.files.iter().map(real).collect();
            }
        }
        self
    }
}

/// A few of the values, partly hidden and each of another kind. The name comes first.
pub(super) fn hints(values: &[Held]) -> Vec<String> {
    let mut values = Vec::from_iter(values.iter().filter(|value| value.kind != Kind::Secret));
    values.sort_by_key(|value| (value.kind != Kind::Name, value.kind));
    values.dedup_by_key(|value| value.kind);
    let hint = |value: &Held| detect::hint(value.kind, value.normal.expose_secret());
    values.into_iter().take(MOST_HINTS).map(hint).collect()
}

/// The files that a person's values were learnt from, and the projects that read them.
pub(super) fn origins(holdings: &Holdings, person: &Person) -> Result<BTreeSet<(String, String)>> {
    let mut origins = Vec::new();
    for record in &person.records {
        origins.extend(holdings.origins_of_record(*record)?);
    }
    for value in &person.own {
        origins.extend(holdings.origins_of_value(value)?);
    }
    Ok(origins.into_iter().map(|origin| (origin.project, origin.file)).collect())
}

fn whereabouts(
    store: &Store,
    holdings: &Holdings,
    person: &Person,
    language: Language,
) -> Result<Whereabouts> {
    let all = [&person.own[..], &person.shared].concat();
    let ids = Ids::from_iter(person.own.iter().map(|value| value.id.as_str()));
    let (mut projects, mut files): (BTreeSet<_>, BTreeSet<_>) =
        origins(holdings, person)?.into_iter().unzip();
    let mut copies = copies::all(store)?;
    copies.retain(|copy| ids.are_in(&copy.ids));
    files.extend(copies.iter().map(|copy| copy.original.clone()));
    files.remove("");

    let mut events = Vec::new();
    for entry in activity::with_tags(store, &ids)? {
        let tags = entry.tags.join("");
        let kinds = person::count(person.own.iter().filter(|value| tags.contains(&value.id)));
        projects.insert(entry.project.clone());
        events.push(Event::of(&entry, what_happened(&entry), kinds, language));
    }
    events.extend(showings_without_a_check(store, &files, language)?);
    events.sort_by_key(|event| event.at);
    projects.remove("");

    let settings = Finder::of_settings(&store.config)?;
    let is_shown = |value: &&Held| {
        !settings.is_on(value.kind) || settings.allows(value.kind, value.normal.expose_secret())
    };
    Ok(Whereabouts {
        tag: person.own.first().map(|value| tag::write(value.kind, Language::English, &value.id)),
        hints: hints(&all),
        summary: Vec::new(),
        kinds: person::count(&all),
        shared: person::count(&person.shared),
        not_hidden: person::count(all.iter().filter(is_shown)),
        files,
        projects,
        copies: copies.into_iter().map(|copy| copy.name).collect(),
        events,
    })
}

impl Event {
    fn of(entry: &Entry, what: Message, kinds: Counts, language: Language) -> Self {
        Self {
            at: entry.at,
            what,
            kinds,
            source: entry.source_in_words(language),
            project: entry.project.clone(),
            files: entry.files.clone(),
        }
    }
}

fn what_happened(entry: &Entry) -> Message {
    let has_run = matches!(entry.outcome, Some(Outcome::Ran | Outcome::Failed));
    let was_stopped = entry.outcome == Some(Outcome::NotRun)
        || matches!(entry.action, Action::Refused | Action::Blocked | Action::Withheld);
    match entry.action {
        Action::Hidden => msg!("people-hidden"),
        Action::Revealed | Action::SentAsTyped => msg!("people-shown"),
        _ if was_stopped => msg!("people-stopped"),
        _ if entry.is_a_send && has_run => msg!("people-sent-to"),
        _ if entry.is_a_send => msg!("people-maybe-sent-to"),
        Action::Restored if tools::is_mcp(&entry.source) => msg!("people-maybe-passed-on"),
        Action::Restored => entry.detail.clone().unwrap_or(msg!("people-written")),
        _ if has_run => msg!("people-passed-on"),
        _ => msg!("people-maybe-passed-on"),
    }
}

/// Each time that a file which lists them went to Claude as it was.
fn showings_without_a_check(
    store: &Store,
    files: &BTreeSet<String>,
    language: Language,
) -> Result<Vec<Event>> {
    let mut events = Vec::new();
    for mut entry in activity::showings_without_a_check(store)? {
        entry.files.retain(|file| files.contains(file));
        if !entry.files.is_empty() {
            events.push(Event::of(&entry, msg!("people-unchecked"), Counts::default(), language));
        }
    }
    Ok(events)
}

fn gaps(store: &Store, language: Language) -> Result<Vec<Message>> {
    let mut gaps = vec![msg!("people-gap-always")];
    let Some(start) = activity::first_time(store)? else { return Ok(gaps) };
    gaps.push(msg!("people-gap-before", at = day_and_time(start)));

    let all_of = |action| {
        activity::latest(store, &Filter { action: Some(action), ..Filter::default() }, u32::MAX)
    };
    let pauses = all_of(Action::Paused)?;
    if !pauses.is_empty() {
        let latest = pauses.iter().take(MOST_PAUSES).map(|pause| day_and_time(pause.at));
        let latest = Vec::from_iter(latest).join(", ");
        gaps.push(msg!("people-gap-pauses", count = pauses.len(), latest = latest));
    }
    for gap in store.gaps()? {
        let kinds = Kind::say_off(&gap.kinds, language).unwrap_or_default();
        let end = match gap.until {
            Some(until) => msg!("report-until", until = day_and_time(until)),
            None => msg!("report-until-now"),
        };
        gaps.push(msg!("people-gap-off", from = day_and_time(gap.from), end = end, kinds = kinds));
    }
    let unchecked = all_of(Action::Unchecked)?.len() + all_of(Action::SentAsTyped)?.len();
    if unchecked > 0 {
        gaps.push(msg!("people-gap-unchecked", count = unchecked));
    }
    let weakened = all_of(Action::Weakened)?.len();
    let weakened = weakened + transcripts::all_unheard(&store.home, start).len();
    if weakened > 0 {
        gaps.push(msg!("people-gap-weakened", count = weakened));
    }
    Ok(gaps)
}
