//! One page for a client: what the log says of a project, and nothing else. It holds no value.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use quick_xml::escape::escape;

use crate::base::text::visible;
use crate::base::{Counts, Language, Message, Result, day_and_time};
use crate::mask::{Reach, redact};
use crate::msg;
use crate::setup::{Purpose, history};
use crate::store::Store;
use crate::store::activity::{self, Action, Entry, Filter, Outcome};

const STYLE: &str = include_str!("report.css");

#[derive(Default)]
struct File {
    /// The newest first.
    times: Vec<Timestamp>,
    counts: Counts,
    notes: BTreeSet<&'static str>,
}

pub fn page(store: &Store, filter: &Filter, language: Language) -> Result<String> {
    let say = |message: Message| message.say(language);
    let filter = Filter {
        project: filter.project.clone(),
        from: filter.from,
        to: filter.to,
        ..Filter::default()
    };
    let entries = activity::latest(store, &filter, u32::MAX)?;
    let project = redact(
        store,
        Reach::All,
        filter
            .project
            .as_deref()
            .unwrap_or_default()
            .rsplit(['/', '\\'])
            .next()
            .unwrap_or_default(),
    );
    let day = |at: Timestamp| TimeZone::system().to_datetime(at).date();
    let (from, to) = (
        filter.from.or(entries.last().map(|first| day(first.at))),
        filter.to.unwrap_or(day(Timestamp::now())),
    );
    let filter = Filter { from: from.or(Some(to)), to: Some(to), ..filter };
    let (mut hidden, mut tags) = (Counts::default(), BTreeSet::new());
    for tag in entries
        .iter()
        .filter(|entry| entry.action == Action::Hidden)
        .flat_map(|entry| &entry.tags)
        .filter(|tag| tags.insert(*tag))
    {
        crate::mask::tag::find(tag.as_bytes())
            .filter_map(|tag| tag.kind)
            .for_each(|kind| hidden.add(kind, 1));
    }
    let conversations = BTreeSet::from_iter(entries.iter().map(|entry| &entry.session)).len();
    let mut page = format!(
        "<!doctype html>\n<html lang=\"{}\"><meta charset=\"utf-8\"><meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n<style>{STYLE}</style>\n",
        language.code()
    );
    for (name, words) in [
        ("title", msg!("report-title", project = &project)),
        ("h1", msg!("report-title", project = &project)),
        (
            "p",
            msg!(
                "report-period",
                from = from.unwrap_or(to).to_string(),
                to = to.to_string(),
                count = conversations
            ),
        ),
        (
            "p",
            if hidden.is_empty() {
                msg!("report-none-hidden")
            } else {
                msg!("report-hidden", counts = hidden)
            },
        ),
    ] {
        page += &element(name, &say(words));
    }
    let sections = [
        (
            msg!("report-files"),
            vec![
                msg!("column-files"),
                msg!("column-time"),
                msg!("column-hidden"),
                msg!("report-note"),
            ],
            files(&entries, filter.project.as_deref().unwrap_or_default(), language),
        ),
        (
            msg!("report-sends"),
            vec![
                msg!("column-time"),
                msg!("column-source"),
                msg!("column-outcome"),
                msg!("column-approver"),
            ],
            sends(&entries, language),
        ),
        (
            msg!("report-gaps"),
            vec![msg!("column-time"), msg!("report-note")],
            gaps(store, &filter, &entries, language)?,
        ),
    ];
    for (title, header, rows) in sections {
        page += &element("h2", &say(title));
        let row = |name: &str, cells: Vec<String>| {
            format!("<tr>{}</tr>", String::from_iter(cells.iter().map(|cell| element(name, cell))))
        };
        page += &match rows.is_empty() {
            true => element("p", &say(msg!("report-nothing"))),
            false => format!(
                "<table><thead>{}</thead>{}</table>",
                row("th", header.into_iter().map(say).collect()),
                String::from_iter(rows.into_iter().map(|cells| row("td", cells)))
            ),
        };
    }
    Ok(page
        + &element("h2", &say(msg!("report-limits")))
        + &element("p", &say(msg!("report-limits-text")))
        + &element("p", &say(msg!("log-only-named"))))
}

fn element(name: &str, text: &str) -> String {
    format!("<{name}>{}</{name}>\n", escape(visible(text)))
}

fn files(entries: &[Entry], project: &str, language: Language) -> Vec<Vec<String>> {
    let mut files = BTreeMap::<&str, File>::new();
    for (entry, path) in entries
        .iter()
        .filter(|entry| entry.action != Action::Injection)
        .flat_map(|entry| entry.files.iter().map(move |path| (entry, path)))
    {
        // A folder outside the project may be named after another client.
        let inside = path.strip_prefix(project).and_then(|rest| rest.strip_prefix(['/', '\\']));
        let file =
            files.entry(inside.or(path.rsplit(['/', '\\']).next()).unwrap_or(path)).or_default();
        file.times.push(entry.at);
        if entry.files.len() == 1 && entry.counts.total() > file.counts.total() {
            file.counts = entry.counts.clone();
        }
        file.notes.extend(match entry.action {
            Action::Unchecked => Some("action-unchecked"),
            Action::Withheld => Some("action-withheld"),
            _ if entry.reason.as_deref() == Some("notice-paused") => Some("report-in-a-pause"),
            _ => entry.are_files_only_named().then_some("report-named"),
        });
    }
    let row = |(name, file): (&str, File)| {
        let when = day_and_time(file.times[0])
            + &if file.times.len() > 1 {
                format!(" (×{})", file.times.len())
            } else {
                String::new()
            };
        vec![
            name.to_owned(),
            when,
            file.counts.say(language),
            Vec::from_iter(file.notes.iter().map(|id| msg!(*id).say(language))).join(" · "),
        ]
    };
    files.into_iter().map(row).collect()
}

fn sends(entries: &[Entry], language: Language) -> Vec<Vec<String>> {
    let is_a_send = |entry: &&Entry| {
        entry.is_a_send
            || entry.reason.as_deref().is_some_and(|reason| {
                ["guard-send", "ask-network", "ask-upload", "ask-upload-unchecked"]
                    .contains(&reason)
            })
    };
    let row = |entry: &Entry| {
        let [action, outcome, approver] = entry.in_words(language);
        vec![
            day_and_time(entry.at),
            entry.source_in_words(language),
            if entry.outcome.is_none_or(|outcome| outcome == Outcome::NotRun)
                && entry.action == Action::Refused
            {
                action
            } else {
                outcome
            },
            approver,
        ]
    };
    entries.iter().rev().filter(is_a_send).map(row).collect()
}

/// Pauses and lost protection hold for every project.
fn gaps(
    store: &Store,
    filter: &Filter,
    own: &[Entry],
    language: Language,
) -> Result<Vec<Vec<String>>> {
    let mut general = Vec::new();
    for action in [Action::Paused, Action::Resumed, Action::Weakened] {
        general.extend(
            activity::latest(
                store,
                &Filter { project: None, action: Some(action), ..filter.clone() },
                u32::MAX,
            )?
            .into_iter()
            .filter(|entry| entry.project.is_empty()),
        );
    }
    let own = own.iter().filter(|entry| {
        !entry.project.is_empty()
            && (matches!(entry.action, Action::Weakened | Action::SentAsTyped)
                || entry.action == Action::Unchecked && entry.files.is_empty())
    });
    let words = |entry: &Entry| {
        let ([action, ..], [_, reason]) = (entry.in_words(language), entry.why(language));
        (
            entry.at,
            Vec::from_iter(
                [action, entry.counts.say(language), reason]
                    .into_iter()
                    .filter(|part| !part.is_empty()),
            )
            .join(" · "),
        )
    };
    let mut all = Vec::from_iter(general.iter().chain(own).map(words));
    for record in history::all(&store.home).into_iter().filter(history::Record::is_about_garim) {
        let day = Some(TimeZone::system().to_datetime(record.at).date());
        let words = match record.purpose {
            Purpose::Install => msg!("report-installed"),
            Purpose::Uninstall => msg!("report-uninstalled"),
            _ => msg!("report-undone"),
        };
        all.extend(
            (filter.from <= day && day <= filter.to).then(|| (record.at, words.say(language))),
        );
    }
    all.sort();
    Ok(all.into_iter().map(|(at, words)| vec![day_and_time(at), words]).collect())
}
