//! The files that Claude is shown. The log names them, and their values are learnt before they are masked.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::Session;
use super::current::ShownFiles;
use crate::base::{Counts, Result, endings};
use crate::call::{Operation, ToolKind};
use crate::document::{Document, Limit, read_file};
use crate::mask::learn::{self, Trail};
use crate::mask::{Reach, places, tag};
use crate::msg;
use crate::store::activity::{self, Action, Entry, IN_A_PAUSE};
use crate::store::vault;

const MOST_NAMED: usize = 200;

/// From now on, each entry of this event names these files.
pub fn note_shown(session: &Session, files: impl IntoIterator<Item = PathBuf>) {
    let paths = BTreeSet::from_iter(files.into_iter().map(|path| places::tidy(&path)));
    let names = places::files(session.store, session.folder(), paths.into_iter().take(MOST_NAMED));
    session.shown.replace(ShownFiles { names, are_logged: false });
}

/// Logs the files that this event shows, unless another of its entries has named them.
pub fn log_shown(session: &Session, source: &str, counts: Counts) -> Result<()> {
    if !session.shown.borrow().are_still_to_be_logged() {
        return Ok(());
    }
    let pause = session.is_paused().then(|| msg!(IN_A_PAUSE));
    let entry = Entry { counts, ..session.entry(Action::Shown, source).because(pause.as_ref()) };
    session.log_once(&entry, session.facts.call.as_deref()).map(drop)
}

/// Logs a file that comes without a call. The bridge hides its values as it joins the conversation.
pub fn log_one(session: &Session, source: &str, path: &Path) -> Result<()> {
    let mut counts = Counts::default();
    if session.is_fully_protected()
        && !session.is_paused()
        && let Ok(document) =
            read_file(path, Limit::DuringACall).and_then(|content| Document::read(&content))
    {
        counts = session.finder(Reach::All)?.count([document.text().as_str()])?;
    }
    note_shown(session, [path.to_owned()]);
    log_shown(session, source, counts)?;
    note_shown(session, []);
    Ok(())
}

/// For a call that has run, and has printed these texts. Names its files for the log, and checks the
/// texts against all that it may have read. If this fails, they must be withheld.
pub fn note_call(session: &Session, operation: &Operation, output: &[String]) -> Result<()> {
    let mut files = operation.files_read();
    for text in output {
        files.extend(operation.files_in_the_output(text));
    }
    note_shown(session, files.iter().cloned());
    if session.is_paused() {
        return Ok(());
    }
    if matches!(operation.kind, ToolKind::ReadsAFile | ToolKind::SearchesFiles | ToolKind::Shell(_))
    {
        note_tags_found(session, output)?;
    }
    let trail = Trail {
        files: &Vec::from_iter(files),
        folders: &Vec::from_iter(operation.folders_open_to_it()),
        scripts: &operation.program_texts(),
        project: session.folder(),
    };
    learn::from_a_call(session.store, &trail, output)
}

/// Makes the values in these files known, before they are shown or can be lost.
pub fn learn_ahead(session: &Session, files: impl IntoIterator<Item = PathBuf>) -> Result<()> {
    if session.is_paused() {
        return Ok(());
    }
    learn::ahead(session.store, session.folder(), &Vec::from_iter(files))
}

/// Learns from an `@file`, and logs it.
pub fn note_mention(session: &Session, path: &Path) -> Result<()> {
    let path = session.folder().join(path);
    if endings::is_a_document(&path) {
        let content = read_file(&path, Limit::DuringACall).unwrap_or_default();
        note_tags_found(session, &[String::from_utf8_lossy(&content).into_owned()])?;
    }
    learn_ahead(session, [path.clone()])?;
    log_one(session, "mention", &path)
}

/// Notes the tags that stand in what Claude has read from files. Unless Claude has had one from
/// Garim too, it is the file's own text, as in a safe copy, and stays a tag when Claude writes it.
fn note_tags_found(session: &Session, texts: &[String]) -> Result<()> {
    let mut found = BTreeSet::new();
    for digits in BTreeSet::from_iter(texts.iter().flat_map(|text| digits_in(text.as_bytes()))) {
        if !vault::is_only_in_conversations(session.store, &digits)? {
            found.insert(digits);
        }
    }
    if found.is_empty() {
        return Ok(());
    }
    for given in activity::hidden_in(session.store, &session.name_in_the_log())? {
        for digits in digits_in(given.as_bytes()) {
            found.remove(&digits);
        }
    }
    session.remember(|record| record.literal.extend(found.iter().cloned()))
}

fn digits_in(text: &[u8]) -> Vec<String> {
    let tags = tag::find(text).filter(|tag| tag.is_well_formed() && tag.id != tag::LOCKED);
    tags.map(|tag| tag.digits().to_owned()).collect()
}
