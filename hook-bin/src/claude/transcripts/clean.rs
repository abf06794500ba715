//! Swaps the values in the history for tags.
//!
//! A file is read twice. The first pass makes its values known, since a later row may give away
//! what an earlier one holds without a label. The second writes the cleaned copy. Either pass can
//! stop at a deadline, and go on from there another time.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{fs, mem};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::files::{self, File, History};
use super::ledger::{self, Ledger, Swap};
use super::line::{self, Content, Line};
use super::report::{Report, is_about_the_history};
use super::rewrite::{self, Outcome, Reader, Spare};
use super::untagged::{self, Cleaner};
use crate::base::{IoContext, Result};
use crate::mask::copy::Progress;
use crate::mask::{Masker, tag};
use crate::store::files::{read, remove, write_json};
use crate::store::vault::{self, originals};
use crate::store::{Home, Store};

/// Cleans every file that is not in use.
pub fn clean(store: &Store, progress: Progress) -> Result<Report> {
    store.key()?;
    let _lock = rewrite::wait_for_the_lock(&store.home)?;
    let history = History::find()?;
    let mut report = Report::of(&history);
    start_afresh(&store.home, &history, &mut report)?;
    // Removing a spare file is cleaning it.
    report.files = report.checked;
    report.visit_each(&store.home, &history.files, progress, |file, report| {
        Cleaning { store, file, deadline: None }.run(Stage::START, report)?;
        Ok(())
    })?;
    ledger::sweep(&store.home, &history.files);
    Ok(report)
}

/// Cleans only these files, unless they are in use.
pub fn clean_some(store: &Store, paths: &BTreeSet<PathBuf>) -> Result<Report> {
    let _lock = rewrite::wait_for_the_lock(&store.home)?;
    let mut history = History::find()?;
    let mut report = Report::default();
    start_afresh(&store.home, &history, &mut report)?;
    history.files.retain(|file| paths.contains(&file.path));
    report.visit_each(&store.home, &history.files, &mut |_, _| Ok(()), |file, report| {
        Cleaning { store, file, deadline: None }.run(Stage::START, report).map(drop)
    })?;
    Ok(report)
}

/// Drops what was left unfinished, and counts each spare file that it removes as checked. The spare
/// of a putting back that was killed has real values in it.
pub(super) fn start_afresh(home: &Home, history: &History, report: &mut Report) -> Result<()> {
    let mut bookmarks = Bookmarks::load(home)?;
    if bookmarks.by_file.values().any(|bookmark| bookmark.stage != Stage::Done) {
        bookmarks.by_file.retain(|_, bookmark| bookmark.stage == Stage::Done);
        bookmarks.save(home)?;
    }
    report.visit_each(home, &history.leftovers, &mut |_, _| Ok(()), |spare, _| remove(&spare.path))
}

/// If the person has switched that on, cleans what has changed since it was last cleaned. It stops
/// after `time`, even in the middle of a file, and the next call goes on from there.
pub fn clean_finished(store: &Store, current: Option<&str>, time: Duration) -> Result<()> {
    if !store.config.clean_finished {
        return Ok(());
    }
    let home = &store.home;
    let deadline = Instant::now() + time;
    let Some(_lock) = rewrite::take_the_lock_if_free(home)? else { return Ok(()) };
    let mut history = History::find()?;
    let mut bookmarks = Bookmarks::load(home)?.still_good_for(&history.files);
    remove_abandoned_spares(&history, &bookmarks);
    ledger::sweep(home, &history.files);

    let mut open = files::in_use()?;
    open.extend(current.map(str::to_owned));
    history.files.retain(|file| {
        let is_open = file.conversation.as_ref().is_some_and(|id| open.contains(id));
        !is_open && bookmarks.stage_of(file) != Stage::Done
    });
    if history.files.is_empty() {
        return Ok(());
    }
    store.key()?;
    // One long conversation must not keep all the others waiting.
    history.files.sort_by_key(|file| file.size);
    for file in history.files.iter().take_while(|_| Instant::now() < deadline) {
        let cleaning = Cleaning { store, file, deadline: Some(deadline) };
        match cleaning.run(bookmarks.stage_of(file), &mut Report::default()) {
            Ok(stage) => bookmarks.set(file, stage),
            Err(error) if is_about_the_history(&error, home) => {
                tracing::error!(code = %error.message().id, "one file not cleaned");
                bookmarks.set(file, Stage::START);
            }
            Err(error) => return Err(error),
        }
    }
    bookmarks.save(home)
}

fn remove_abandoned_spares(history: &History, bookmarks: &Bookmarks) {
    let is_being_written = |file: &&File| matches!(bookmarks.stage_of(file), Stage::Writing { .. });
    let wanted = Vec::from_iter(history.files.iter().filter(is_being_written).map(File::spare));
    for spare in history.leftovers.iter().filter(|spare| !wanted.contains(&spare.path)) {
        let _ = remove(&spare.path);
    }
}

/// Erases every stored value, and the ledgers that are of no use without them. It waits for a
/// cleaning that is under way, whose tags would otherwise stand for nothing.
pub fn erase_values(store: &Store) -> Result<()> {
    let _lock = rewrite::wait_for_the_lock(&store.home)?;
    vault::erase(store)?;
    start_afresh(&store.home, &History::find()?, &mut Report::default())?;
    let ledgers = ledger::folder(&store.home);
    if ledgers.exists() {
        fs::remove_dir_all(&ledgers).at(&ledgers)?;
    }
    Ok(())
}

/// How far the cleaning of a file has come. `read` counts the file's bytes.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stage {
    Learning {
        read: u64,
        has_work: bool,
    },
    Writing {
        read: u64,
        written: u64,
        /// The ids in the vault without which the part that is written could not be put back.
        needs: BTreeSet<String>,
        /// A picture in that part was left as it is, so the file must be cleaned once more.
        has_left_some: bool,
    },
    Done,
}

impl Stage {
    const START: Self = Self::Learning { read: 0, has_work: false };
}

#[derive(Serialize, Deserialize)]
struct Bookmark {
    /// The bookmark holds only while the file has this time, which cleaning does not change.
    changed_at: Timestamp,
    stage: Stage,
}

/// How far [`clean_finished`] has come in each file, by the digest of the file's name.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Bookmarks {
    by_file: BTreeMap<String, Bookmark>,
}

impl Bookmarks {
    fn path(home: &Home) -> PathBuf {
        home.history().join("bookmarks.json")
    }

    fn key(file: &File) -> String {
        ledger::digest(file.name.as_os_str().as_encoded_bytes())
    }

    /// Bookmarks that cannot be understood cost only the time to read the files again.
    fn load(home: &Home) -> Result<Self> {
        let content = read(&Self::path(home))?.unwrap_or_default();
        Ok(serde_json::from_slice(&content).unwrap_or_default())
    }

    fn save(&self, home: &Home) -> Result<()> {
        write_json(&Self::path(home), self)
    }

    /// Drops the bookmarks of the files that have changed or are gone.
    fn still_good_for(mut self, files: &[File]) -> Self {
        let mut good = Self::default();
        for file in files {
            if let Some(bookmark) = self.by_file.remove(&Self::key(file))
                && bookmark.changed_at == file.changed_at
            {
                good.set(file, bookmark.stage);
            }
        }
        good
    }

    fn stage_of(&self, file: &File) -> Stage {
        self.by_file.get(&Self::key(file)).map_or(Stage::START, |bookmark| bookmark.stage.clone())
    }

    fn set(&mut self, file: &File, stage: Stage) {
        self.by_file.insert(Self::key(file), Bookmark { changed_at: file.changed_at, stage });
    }
}

/// The work on one file.
struct Cleaning<'a> {
    store: &'a Store,
    file: &'a File,
    deadline: Option<Instant>,
}

impl Cleaning<'_> {
    /// Goes on from `stage`, and returns the stage to go on from the next time.
    fn run(&self, stage: Stage, report: &mut Report) -> Result<Stage> {
        if self.file.is_in_use()? {
            report.note_outcome(self.file, &Outcome::InUse);
            return Ok(stage);
        }
        match stage {
            Stage::Learning { read, has_work } => self.learn(read, has_work, report),
            Stage::Writing { read, written, needs, has_left_some } => {
                match Spare::resume(self.file, written)? {
                    Some(spare) => self.write(read, spare, needs, has_left_some, report),
                    None => Ok(Stage::START),
                }
            }
            Stage::Done => Ok(Stage::Done),
        }
    }

    fn is_late(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    fn vault_has(&self, ids: &BTreeSet<String>) -> Result<bool> {
        for id in ids {
            if vault::read(self.store, id)?.is_none() && !originals::exists(self.store, id)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn learn(&self, read: u64, mut has_work: bool, report: &mut Report) -> Result<Stage> {
        let mut masker = Masker::for_a_copy(self.store)?;
        let mut reader = Reader::open(self.file, read)?;
        while let Some(mut line) = reader.next_line()? {
            if !has_work && let Content::Json(row) = &mut line.content {
                has_work = untagged::has_work(self.store, masker.finder(), row)?;
            }
            for text in line.texts() {
                has_work |= !masker.replacements(&text.words)?.is_empty();
            }
            if self.is_late() {
                masker.finish()?;
                return Ok(Stage::Learning { read: reader.position, has_work });
            }
        }
        masker.finish()?;
        drop(reader);
        if !has_work {
            return Ok(Stage::Done);
        }
        self.write(0, Spare::begin(self.file)?, BTreeSet::new(), false, report)
    }

    fn write(
        &self,
        read: u64,
        mut spare: Spare,
        mut needs: BTreeSet<String>,
        had_left_some: bool,
        report: &mut Report,
    ) -> Result<Stage> {
        let mut masker = Masker::for_a_copy(self.store)?;
        let mut cleaner = Cleaner::new(self.store, self.deadline);
        let mut ledger = Ledger::default();
        let mut reader = Reader::open(self.file, read)?;
        let mut is_at_the_end = true;
        while let Some(mut line) = reader.next_line()? {
            if let Some(cleaned) = cleaner.clean(&mut masker, &mut line)? {
                needs.extend(untagged::former_id(&cleaned).map(str::to_owned));
                line = cleaned;
            }
            let (cleaned, swaps) = self.with_tags(&mut masker, &mut line)?;
            for swap in &swaps {
                needs.extend(tag::find(&cleaned[swap.span.clone()]).map(|tag| tag.id));
            }
            ledger.note(&cleaned, swaps);
            spare.write(&cleaned)?;
            if self.is_late() {
                is_at_the_end = false;
                break;
            }
        }

        // The vault and the ledger are about to hold the only copy of what the file says.
        let masked = masker.finish()?;
        if let Some(error) = masked.locked {
            return Err(error);
        }
        self.store.sync()?;
        ledger.add_to_the_disk(&self.store.home, self.file)?;

        let has_left_some = had_left_some || cleaner.has_left_some;
        if !is_at_the_end {
            let written = spare.set_aside()?;
            return Ok(Stage::Writing { read: reader.position, written, needs, has_left_some });
        }
        let next = if has_left_some { Stage::START } else { Stage::Done };
        if needs.is_empty() {
            return Ok(next);
        }
        // The values of a part that was written on another day may have been lost since.
        if read > 0 && !self.vault_has(&needs)? {
            return Ok(Stage::START);
        }
        let outcome = spare.replace(reader)?;
        report.note_outcome(self.file, &outcome);
        if !matches!(outcome, Outcome::Replaced) {
            return Ok(Stage::START);
        }
        for (kind, count) in masked.tally.counts.iter() {
            report.counts.add(kind, count);
        }
        Ok(next)
    }

    /// Takes the line's bytes, and returns them with a tag in the place of each value.
    fn with_tags(&self, masker: &mut Masker, line: &mut Line) -> Result<(Vec<u8>, Vec<Swap>)> {
        let mut cleaned = Vec::new();
        let mut swaps = Vec::new();
        let mut done = 0;
        for text in line.texts() {
            let replacements = masker.replacements(&text.words)?;
            let mut spans = Vec::from_iter(replacements.iter().map(|(span, _)| span.clone()));
            line.locate(&text, spans.iter_mut());
            for ((in_text, tag), span) in replacements.into_iter().zip(spans) {
                let written = &line.bytes[span.clone()];
                let usual = line::spelt_for(self.file.format, &text.words[in_text]);
                let original = if written == usual.as_bytes() {
                    None
                } else {
                    masker.rest()?;
                    Some(originals::keep(self.store, written)?)
                };
                cleaned.extend(&line.bytes[done..span.start]);
                swaps.push(Swap { span: cleaned.len()..cleaned.len() + tag.len(), original });
                cleaned.extend(tag.as_bytes());
                done = span.end;
            }
        }
        if swaps.is_empty() {
            return Ok((mem::take(&mut line.bytes), swaps));
        }
        cleaned.extend(&line.bytes[done..]);
        Ok((cleaned, swaps))
    }
}
