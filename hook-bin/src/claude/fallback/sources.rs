//! Searches what Claude Code would send by itself, where nothing can mask it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::base::{Counts, Error, IoContext, Message, Result, text};
use crate::claude::definitions::{self, Sort};
use crate::claude::files::is_sent_whole;
use crate::claude::mention;
use crate::detect::redact;
use crate::mask::ocr::Ocr;
use crate::mask::{Finder, Reach, scan};
use crate::msg;
use crate::session::Session;
use crate::session::conversation::Objection;

const MOST_MEGABYTES: usize = 64;
const LONGEST_READING: Duration = Duration::from_secs(8);
/// Claude Code follows one instruction file's `@` to the next this many times.
const IMPORT_DEPTH: usize = 5;

pub enum Source {
    /// A file, together with the files that it imports.
    Instructions(PathBuf),
    /// A file by itself.
    File(PathBuf),
    /// Where a text stands, and the text.
    Text(Message, String),
    /// What stands there does not exist yet, or is on a server.
    Unknown(Message),
}

pub fn place(path: &Path) -> Message {
    msg!("place-file", path = redact(&path.to_string_lossy()))
}

/// What comes with a skill, a command or an agent.
pub fn of_definition(folder: &Path, sort: Sort, name: &str) -> Vec<Source> {
    let unknown = || Source::Unknown(msg!("place-command", name = redact(name)));
    let Some(found) = definitions::named(folder, sort, name) else { return vec![unknown()] };
    let mut sources = Vec::new();
    for definition in found {
        if sort == Sort::Command && definition.runs_a_command() {
            sources.push(unknown());
        }
        sources.extend(mention::files(&definition.body, folder).into_iter().map(Source::File));
        sources.push(Source::Text(place(&definition.path), definition.body));
    }
    sources
}

/// The objection to the first source that holds a value, or cannot be checked.
pub fn check(session: &Session, sources: Vec<Source>) -> Result<Option<Objection>> {
    let found = first_with_a_value(session, sources)?;
    Ok(found.map(|(reason, counts)| session.objection(&reason, counts)))
}

pub fn first_with_a_value(
    session: &Session,
    sources: Vec<Source>,
) -> Result<Option<(Message, Counts)>> {
    if sources.is_empty() {
        return Ok(None);
    }
    let finder = session.finder_for_stopping(Reach::Sure)?;
    for source in sources.into_iter().flat_map(with_its_imports) {
        let (place, counts) = match source {
            Source::Instructions(path) | Source::File(path) => {
                (place(&path), values_in_a_file(session, &finder, &path))
            }
            Source::Text(place, text) => (place, finder.count([text.as_str()]).ok()),
            Source::Unknown(place) => (place, None),
        };
        match counts {
            None => return Ok(Some((msg!("blocked-unchecked", place = place), Counts::default()))),
            Some(counts) if counts.is_empty() => {}
            Some(counts) => {
                return Ok(Some((
                    msg!("blocked-source", place = place, counts = counts.clone()),
                    counts,
                )));
            }
        }
    }
    Ok(None)
}

/// `None` if no value was found, but not all of the file could be checked.
fn values_in_a_file(session: &Session, finder: &Finder, path: &Path) -> Option<Counts> {
    let report = report(session, finder, path).ok()?;
    (report.gap.is_none() || !report.places.is_empty()).then(|| report.counts())
}

/// Searches a file, or the names in a folder.
pub fn report(session: &Session, finder: &Finder, path: &Path) -> Result<scan::Report> {
    scan::content(finder, &Ocr::new(session.store).within(LONGEST_READING), content(path)?)
}

fn content(path: &Path) -> Result<Vec<u8>> {
    let entry = path.metadata().at(path)?;
    if entry.is_dir() {
        let entries = fs::read_dir(path).at(path)?.flatten();
        let names = Vec::from_iter(entries.map(|entry| entry.file_name().into_encoded_bytes()));
        Ok(names.join(&b'\n'))
    } else if entry.len() > (MOST_MEGABYTES << 20) as u64 {
        Err(Error::TooLarge { megabytes: MOST_MEGABYTES })
    } else if entry.is_file() {
        fs::read(path).at(path)
    } else {
        Ok(Vec::new())
    }
}

fn with_its_imports(source: Source) -> Vec<Source> {
    let Source::Instructions(first) = source else { return vec![source] };
    let mut open = vec![(first, 0)];
    let mut all = BTreeSet::new();
    while let Some((path, depth)) = open.pop() {
        if !path.is_file() || !all.insert(path.clone()) || depth == IMPORT_DEPTH {
            continue;
        }
        let instructions = text::decode(&content(&path).unwrap_or_default()).to_text();
        for imported in mention::files(&instructions, path.parent().unwrap_or(&path)) {
            // Claude Code imports only text.
            if !is_sent_whole(&imported) {
                open.push((imported, depth + 1));
            }
        }
    }
    all.into_iter().map(Source::File).collect()
}
