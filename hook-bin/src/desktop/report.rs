//! One page for a client: what the log says of a project, and nothing else. It holds no value.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::page::{Page, Row};
use crate::base::{Counts, Error, Kind, Language, Result, day_and_time};
use crate::claude::tools;
use crate::install::{Purpose, history, installs};
use crate::mask::{Finder, places, tag};
use crate::msg;
use crate::store::Store;
use crate::store::activity::{self, Action, Entry, Filter, Outcome};

/// The reasons with which 0.1.0 logged a send, before entries said so themselves.
const REASONS_OF_A_SEND: [&str; 4] =
    ["guard-send", "ask-network", "ask-upload", "ask-upload-unchecked"];

/// Only the project and the days of the filter count. The project is as the log writes it.
pub fn page(store: &Store, filter: &Filter, language: Language) -> Result<String> {
    let report = Report::new(store, filter, language)?;
    let mut page = report.opening()?;
    page.table(
        msg!("report-files"),
        &[msg!("column-files"), msg!("column-time"), msg!("column-hidden"), msg!("report-note")],
        report.files(),
    );
    page.table(
        msg!("report-sends"),
        &[
            msg!("column-time"),
            msg!("column-source"),
            msg!("column-outcome"),
            msg!("column-approver"),
        ],
        report.sends(),
    );
    page.table(msg!("report-gaps"), &[msg!("column-time"), msg!("report-note")], report.gaps()?);
    page.heading(&msg!("report-limits"));
    page.paragraph(&msg!("report-limits-text"));
    page.paragraph(&msg!("log-only-named"));
    Ok(page.into_html())
}

struct Report<'a> {
    store: &'a Store,
    language: Language,
    project: String,
    from: Date,
    to: Date,
    /// The newest first.
    entries: Vec<Entry>,
}

/// A time at which protection was less than the rest of the page suggests.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Gap {
    at: Timestamp,
    words: String,
}

/// What the log says of one file.
#[derive(Default)]
struct File {
    /// The newest first.
    times: Vec<Timestamp>,
    counts: Counts,
    notes: BTreeSet<&'static str>,
}

impl<'a> Report<'a> {
    fn new(store: &'a Store, filter: &Filter, language: Language) -> Result<Self> {
        let project = filter.project.clone().unwrap_or_default();
        if !places::is_identified(&project) {
            return Err(Error::Invalid(msg!("report-unidentified")));
        }
        let to = filter.to.unwrap_or(day_of(Timestamp::now()));
        // No entry lies in such a period, and the page would pass for an all-clear.
        if let Some(from) = filter.from.filter(|from| *from > to) {
            let reversed = msg!("report-reversed", from = from.to_string(), to = to.to_string());
            return Err(Error::Invalid(reversed));
        }
        let wanted = Filter {
            project: filter.project.clone(),
            from: filter.from,
            to: filter.to,
            ..Filter::default()
        };
        let entries = activity::latest(store, &wanted, u32::MAX)?;
        let first_day = entries.last().map_or(to, |first| day_of(first.at));
        Ok(Self { store, language, project, from: filter.from.unwrap_or(first_day), to, entries })
    }

    fn opening(&self) -> Result<Page> {
        let folder = self.project.rsplit(['/', '\\']).next().unwrap_or_default();
        let folder = Finder::guessing(&self.store.config)?.redact(&places::without_ids(folder))?;
        let title = msg!("report-title", project = &folder);
        let conversations = BTreeSet::from_iter(self.entries.iter().map(|entry| &entry.session));
        let from = self.from.to_string();
        let to = self.to.to_string();
        let period = msg!("report-period", from = from, to = to, count = conversations.len());
        let hidden = self.hidden();
        let summary = if hidden.is_empty() {
            msg!("report-none-hidden")
        } else {
            msg!("report-hidden", counts = hidden)
        };

        let mut page = Page::new(&title, self.language);
        page.paragraph(&period);
        page.paragraph(&summary);
        Ok(page)
    }

    /// Counts each value once.
    fn hidden(&self) -> Counts {
        let hidings = self.entries.iter().filter(|entry| entry.action == Action::Hidden);
        let tags = BTreeSet::from_iter(hidings.flat_map(|entry| &entry.tags));
        tags.into_iter().filter_map(|tag| tag::find(tag.as_bytes()).next()?.kind).collect()
    }

    fn files(&self) -> Vec<Row> {
        let mut files = BTreeMap::<&str, File>::new();
        for entry in self.entries.iter().filter(|entry| entry.action != Action::Injection) {
            for path in &entry.files {
                files.entry(path).or_default().add(entry);
            }
        }
        let mut inside = Vec::new();
        let mut outside = Vec::new();
        for (path, file) in files {
            match self.name_within_the_project(path) {
                Some(name) => inside.push(file.row(name, self.language)),
                // Its name, or its folder's, may be that of another client.
                None => {
                    let name = msg!("report-outside").say(self.language);
                    outside.push(file.row(name, self.language));
                }
            }
        }
        [inside, outside].concat()
    }

    fn name_within_the_project(&self, path: &str) -> Option<String> {
        let name = path.strip_prefix(&self.project)?.strip_prefix(['/', '\\'])?;
        if name.split(['/', '\\']).any(|step| step == "..") {
            return None;
        }
        Some(places::without_ids(name))
    }

    fn sends(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        for entry in self.entries.iter().rev() {
            let reason = entry.reason.as_deref().unwrap_or_default();
            if !entry.is_a_send && !REASONS_OF_A_SEND.contains(&reason) {
                continue;
            }
            let [action, outcome, approver] = entry.in_words(self.language);
            let was_refused = entry.action == Action::Refused
                && entry.outcome.is_none_or(|outcome| outcome == Outcome::NotRun);
            let result = if was_refused { action } else { outcome };
            let source = entry.source_in_words(self.language);
            rows.push(vec![day_and_time(entry.at), source, result, approver]);
        }
        rows
    }

    /// One row for each gap, the earliest first.
    fn gaps(&self) -> Result<Vec<Row>> {
        let mut gaps = self.logged_gaps()?;
        gaps.extend(self.changes_to_the_install());
        gaps.extend(self.conversations_without_garim());
        gaps.extend(self.kinds_switched_off()?);
        gaps.extend(self.entries_of_unknown_project()?);
        gaps.sort();
        Ok(gaps.into_iter().map(|gap| vec![day_and_time(gap.at), gap.words]).collect())
    }

    fn is_in_the_period(&self, moment: Timestamp) -> bool {
        (self.from..=self.to).contains(&day_of(moment))
    }

    fn in_the_period(&self) -> Filter {
        Filter { from: Some(self.from), to: Some(self.to), ..Filter::default() }
    }

    fn logged_gaps(&self) -> Result<Vec<Gap>> {
        // An entry without a project holds for every project.
        let mut general = Vec::new();
        for action in [Action::Paused, Action::Resumed, Action::Weakened] {
            let filter = Filter { action: Some(action), ..self.in_the_period() };
            general.extend(activity::latest(self.store, &filter, u32::MAX)?);
        }
        general.retain(|entry| entry.project.is_empty());
        let own = self.entries.iter().filter(|entry| !entry.project.is_empty() && is_a_gap(entry));
        let describe = |entry: &Entry| {
            let [action, ..] = entry.in_words(self.language);
            let [_, reason] = entry.why(self.language);
            let mut parts = vec![action, entry.counts.say(self.language), reason];
            parts.retain(|part| !part.is_empty());
            Gap { at: entry.at, words: parts.join(" · ") }
        };
        Ok(general.iter().chain(own).map(describe).collect())
    }

    fn changes_to_the_install(&self) -> Vec<Gap> {
        let mut changes = Vec::new();
        for record in history::all(&self.store.home) {
            if record.is_about_garim() && self.is_in_the_period(record.at) {
                let words = match record.purpose {
                    Purpose::Install => msg!("report-installed"),
                    Purpose::Uninstall => msg!("report-uninstalled"),
                    _ => msg!("report-undone"),
                };
                changes.push(Gap { at: record.at, words: words.say(self.language) });
            }
        }
        changes
    }

    fn conversations_without_garim(&self) -> Vec<Gap> {
        let home = &self.store.home;
        let project = places::revealed(self.store, &self.project);
        let mut gaps = Vec::new();
        for unheard in installs::bypassed(home, &installs::all(home), Timestamp::UNIX_EPOCH) {
            if may_be_inside(&unheard.folder, Path::new(&project))
                && self.is_in_the_period(unheard.at)
            {
                gaps.push(Gap {
                    at: unheard.at,
                    words: msg!("report-bypassed").say(self.language),
                });
            }
        }
        gaps
    }

    /// This includes the kinds that were switched off before the period began.
    fn kinds_switched_off(&self) -> Result<Vec<Gap>> {
        let mut times = Vec::new();
        for gap in self.store.gaps()? {
            let has_ended_before = gap.until.is_some_and(|until| day_of(until) < self.from);
            if has_ended_before || day_of(gap.from) > self.to {
                continue;
            }
            let kinds = Kind::say_off(&gap.kinds, self.language).unwrap_or_default();
            let end = match gap.until {
                Some(until) => msg!("report-until", until = day_and_time(until)),
                None => msg!("report-until-now"),
            };
            times
                .push(Gap {
                    at: gap.from, words: format!("{kinds} · {}", end.say(self.language))
                });
        }
        Ok(times)
    }

    /// Entries without an id may be this project's or another's, so they are only counted.
    fn entries_of_unknown_project(&self) -> Result<Option<Gap>> {
        let without_ids = places::without_ids(&self.project);
        if without_ids == self.project {
            return Ok(None);
        }
        let filter = Filter { project: Some(without_ids), to: Some(self.to), ..Filter::default() };
        let entries = activity::latest(self.store, &filter, u32::MAX)?;
        let words = msg!("report-unassigned", count = entries.len()).say(self.language);
        Ok(entries.first().map(|latest| Gap { at: latest.at, words }))
    }
}

impl File {
    fn add(&mut self, entry: &Entry) {
        self.times.push(entry.at);
        // The counts of an entry about several files say nothing of any one of them.
        if entry.files.len() == 1 && entry.counts.total() > self.counts.total() {
            self.counts = entry.counts.clone();
        }
        self.notes.extend(match entry.action {
            Action::Unchecked => Some("action-unchecked"),
            Action::Withheld => Some("action-withheld"),
            _ if entry.was_in_a_pause() => Some("report-in-a-pause"),
            _ if tools::is_a_shell(&entry.source) => Some("report-named"),
            _ => None,
        });
    }

    fn row(&self, name: String, language: Language) -> Row {
        let mut when = day_and_time(self.times[0]);
        if self.times.len() > 1 {
            when += &format!(" (×{})", self.times.len());
        }
        let notes = Vec::from_iter(self.notes.iter().map(|id| msg!(*id).say(language)));
        vec![name, when, self.counts.say(language), notes.join(" · ")]
    }
}

fn is_a_gap(entry: &Entry) -> bool {
    match entry.action {
        Action::Paused
        | Action::Resumed
        | Action::Weakened
        | Action::SentAsTyped
        | Action::Revealed => true,
        // An entry with a file is in that file's row.
        Action::Unchecked => entry.files.is_empty(),
        _ => false,
    }
}

/// A name in the project's path that cannot be revealed here may be any name. The page must not seem
/// clear because of that.
fn may_be_inside(folder: &Path, project: &Path) -> bool {
    let mut names = folder.iter();
    project.iter().all(|wanted| {
        let is_hidden = places::has_an_id(&wanted.to_string_lossy());
        names.next().is_some_and(|name| name == wanted || is_hidden)
    })
}

fn day_of(moment: Timestamp) -> Date {
    TimeZone::system().to_datetime(moment).date()
}
