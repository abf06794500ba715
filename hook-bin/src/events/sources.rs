//! Checks what Claude Code would send by itself, where nothing can mask it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::context::Context;
use super::conversation::Objection;
use crate::base::{Counts, Error, IoContext, Message, Result, text};
use crate::claude::definitions::{self, Sort};
use crate::claude::mention;
use crate::detect::redact;
use crate::mask::ocr::Ocr;
use crate::mask::{Finder, Reach, scan};
use crate::msg;

const MOST_MEGABYTES: usize = 64;
/// As deep as Claude Code follows one instruction file's `@` to the next.
const IMPORT_DEPTH: usize = 5;

pub enum Source {
    /// With the files that it imports.
    Instructions(PathBuf),
    /// By itself.
    File(PathBuf),
    /// Its place, and the text.
    Text(Message, String),
    /// It does not exist yet, or is on a server.
    Unknown(Message),
}

pub fn place(path: &Path) -> Message {
    msg!("place-file", path = redact(&path.to_string_lossy()))
}

/// What comes with a skill, a command or an agent.
pub fn of_definition(cwd: &Path, sort: Sort, name: &str) -> Vec<Source> {
    let Some(found) = definitions::named(cwd, sort, name) else {
        return vec![Source::Unknown(msg!("place-command", name = redact(name)))];
    };
    let mut sources = Vec::new();
    for definition in found {
        if sort == Sort::Command && definition.runs_a_command() {
            sources.push(Source::Unknown(msg!("place-command", name = redact(name))));
        }
        sources.extend(mention::files(&definition.body, cwd).into_iter().map(Source::File));
        sources.push(Source::Text(place(&definition.path), definition.body));
    }
    sources
}

/// A file, or the names in a folder.
pub fn report(context: &Context, finder: &Finder, path: &Path) -> Result<scan::Report> {
    scan::content(finder, &Ocr::new(&context.store).within(Duration::from_secs(8)), &content(path)?)
}

fn content(path: &Path) -> Result<Vec<u8>> {
    if path.is_dir() {
        let names = fs::read_dir(path).at(path)?.flatten();
        return Ok(
            Vec::from_iter(names.map(|entry| entry.file_name().into_encoded_bytes())).join(&b'\n')
        );
    }
    match path.metadata().at(path)? {
        file if file.len() > (MOST_MEGABYTES << 20) as u64 => {
            Err(Error::TooLarge { megabytes: MOST_MEGABYTES })
        }
        file if file.is_file() => fs::read(path).at(path),
        _ => Ok(Vec::new()),
    }
}

fn with_imports(path: PathBuf) -> BTreeSet<PathBuf> {
    let (mut open, mut all) = (vec![(path, 0)], BTreeSet::new());
    while let Some((path, depth)) = open.pop() {
        if path.is_file() && all.insert(path.clone()) && depth < IMPORT_DEPTH {
            let text = content(&path).unwrap_or_default();
            let imports =
                mention::files(&text::decode(&text).to_text(), path.parent().unwrap_or(&path));
            // Claude Code imports only text.
            let imports =
                imports.into_iter().filter(|file| !crate::claude::files::is_sent_whole(file));
            open.extend(imports.map(|file| (file, depth + 1)));
        }
    }
    all
}

/// The first of them that holds a value, or cannot be checked.
pub fn check(context: &Context, sources: Vec<Source>) -> Result<Option<Objection>> {
    Ok(first(context, sources)?.map(|(reason, counts)| context.objection(&reason, counts)))
}

pub fn first(context: &Context, sources: Vec<Source>) -> Result<Option<(Message, Counts)>> {
    if sources.is_empty() {
        return Ok(None);
    }
    let finder = context.finder(Reach::Sure)?;
    let holds = |place: Message, counts: Counts| {
        let reason = msg!("blocked-source", place = place, counts = counts.clone());
        (!counts.is_empty()).then_some((reason, counts))
    };
    let unchecked =
        |place: Message| Some((msg!("blocked-unchecked", place = place), Counts::default()));
    let in_file = |path: PathBuf| match report(context, &finder, &path) {
        Ok(report) if report.gap.is_none() || !report.places.is_empty() => {
            holds(place(&path), report.counts())
        }
        _ => unchecked(place(&path)),
    };
    Ok(sources.into_iter().find_map(|source| match source {
        Source::Instructions(path) => with_imports(path).into_iter().find_map(in_file),
        Source::File(path) => in_file(path),
        Source::Text(place, text) => match finder.count([&*text]) {
            Ok(counts) => holds(place, counts),
            Err(_) => unchecked(place),
        },
        Source::Unknown(place) => unchecked(place),
    }))
}
