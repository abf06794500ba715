//! The values in Claude Code's own history: counting them, swapping them for tags, and the way back.

mod files;
mod resume;
mod rewrite;
mod row;
mod untagged;

use std::cell::RefCell;
use std::collections::HashSet;
use std::hash::{BuildHasher, Hash};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use secrecy::ExposeSecret;
use serde::{Deserialize, Serialize};

use crate::base::{Counts, Message, Result};
use crate::mask::copy::Progress;
use crate::mask::{Finder, Masker, Reach, restore, tag};
use crate::msg;
use crate::store::marks::Mark;
use crate::store::vault::copies;
use crate::store::{Store, records};
use files::File;
pub use resume::{needs_cleaning_again, would_send_values};
use rewrite::{Outcome, each_line, rewrite};
use row::Line;
use untagged::Cleaner;

#[derive(Default, Serialize, Deserialize)]
pub struct Report {
    pub checked: usize,
    /// Those that a clean has work in or, after a change, that were changed.
    pub files: usize,
    /// Each value counts once in each file.
    pub counts: Counts,
    /// In signed thinking, which must stay byte for byte.
    pub in_thinking: usize,
    /// Pictures and documents that Garim has not checked.
    pub pictures: usize,
    /// They are not JSON, or are too long.
    pub unread_lines: usize,
    /// The ids of conversations that were skipped because they are in use.
    pub in_use: Vec<String>,
    /// After a restore, the ids of those that still have a tag.
    pub with_tags: Vec<String>,
}

impl Report {
    /// What becomes of all that a clean does not swap for tags.
    pub fn left(&self) -> Vec<Message> {
        let counted = [
            ("old-pictures", self.pictures),
            ("old-in-use", self.in_use.len()),
            ("old-thinking", self.in_thinking),
            ("old-unread", self.unread_lines),
        ];
        counted
            .into_iter()
            .filter(|(_, count)| *count > 0)
            .map(|(id, count)| msg!(id, count = count))
            .chain([msg!("old-left")])
            .collect()
    }

    pub fn found(&self) -> Message {
        if self.files == 0 {
            msg!("old-none", files = self.checked)
        } else if self.counts.is_empty() {
            msg!("old-unchecked", files = self.files)
        } else {
            msg!("old-found", counts = self.counts.clone(), files = self.files)
        }
    }
}

pub fn kept_until(store: &Store) -> Message {
    msg!("old-until", until = copies::last_day(store, Timestamp::now()).to_string())
}

/// Without Garim, such a conversation would write its tags over the real values in files.
pub fn do_not_resume(ids: &[String]) -> Option<Message> {
    (!ids.is_empty()).then(|| msg!("old-do-not-resume", ids = ids.join(", ")))
}

fn each_file(
    all: Vec<File>,
    progress: Progress,
    mut visit: impl FnMut(&File, &mut Report) -> Result<()>,
) -> Result<Report> {
    let (mut report, total, mut done) =
        (Report::default(), all.iter().map(|file| file.size).sum(), 0);
    for file in &all {
        progress(done, total)?;
        visit(file, &mut report)?;
        (done, report.checked) = (done + file.size, report.checked + 1);
    }
    report.in_use.dedup();
    report.with_tags.dedup();
    Ok(report)
}

/// Stores nothing, and changes nothing.
pub fn scan(store: &Store, progress: Progress) -> Result<Report> {
    let (finder, open) = (Finder::new(store, Reach::All)?, files::in_use()?);
    each_file(files::all()?, progress, |file, report| {
        let (mut seen, mut pictures, mut sends_thinking) = (HashSet::new(), HashSet::new(), false);
        each_line(file, |mut line| {
            match &mut line {
                Line::Row(row) => {
                    pictures.extend(untagged::unchecked_files(store, row)?);
                    report.in_thinking += finder.count(row::thinking(row))?.total();
                    sends_thinking |= untagged::sends_values_in_thinking(&finder, row)?;
                }
                Line::Text(_) => {}
                Line::Broken | Line::TooLong => report.unread_lines += 1,
            }
            line.each_text(&mut |text| {
                let found = finder.find(text.as_bytes())?.into_iter();
                found
                    .filter(|finding| seen.insert(hash(finding.normal.expose_secret())))
                    .for_each(|finding| report.counts.add(finding.kind, 1));
                Ok(())
            })
        })?;
        let has_work = !seen.is_empty() || !pictures.is_empty() || sends_thinking;
        report.files += usize::from(has_work);
        report.pictures += pictures.len();
        report.in_use.extend(file.conversation.clone().filter(|id| has_work && open.contains(id)));
        Ok(())
    })
}

pub fn clean(store: &Store, progress: Progress) -> Result<Report> {
    store.key()?;
    let mut cleaner = Cleaner::new(store, None);
    each_file(files::all()?, progress, |file, report| clean_one(store, &mut cleaner, file, report))
}

fn clean_one(store: &Store, cleaner: &mut Cleaner, file: &File, report: &mut Report) -> Result<()> {
    let mut masker = Masker::for_a_copy(store)?;
    // A later row may give away what an earlier one holds without a label.
    let mut has_work = false;
    if !file.is_in_use()? {
        each_line(file, |mut line| {
            if let Line::Row(row) = &mut line {
                has_work = has_work || cleaner.has_work(&masker, row)?;
            }
            line.change(&mut |text| masker.string(text)).map(|is_changed| has_work |= is_changed)
        })?;
        if !has_work {
            return masker.finish().map(drop);
        }
    }
    let masker = RefCell::new(masker);
    let change = |line: &mut Line| {
        let masker = &mut masker.borrow_mut();
        let is_changed =
            if let Line::Row(row) = line { cleaner.clean(masker, row)? } else { false };
        Ok(line.change(&mut |text| masker.string(text))? || is_changed)
    };
    let keep_the_values = || {
        let masked = masker.replace(Masker::for_a_copy(store)?).finish()?;
        masked.locked.map_or_else(|| store.sync(), Err).map(|()| masked.tally.counts)
    };
    match rewrite(file, change, keep_the_values)? {
        Outcome::Changed(counts) => {
            counts.iter().for_each(|(kind, count)| report.counts.add(kind, count));
            report.files += 1;
        }
        Outcome::InUse => report.in_use.extend(file.conversation.clone()),
        Outcome::Same => {}
    }
    Ok(())
}

/// If that is switched on: those that have changed since the last time, for no longer than `time`.
pub fn clean_finished(store: &Store, current: Option<&str>, time: Duration) -> Result<()> {
    if !store.config.clean_finished {
        return Ok(());
    }
    let (deadline, since) = (
        Instant::now() + time,
        Mark::CleanedUpTo.note(&store.home).and_then(|note| note.parse().ok()),
    );
    store.key()?;
    let (mut all, mut has_skipped) = (files::all()?, false);
    let (mut cleaner, mut report) = (Cleaner::new(store, Some(deadline)), Report::default());
    all.retain(|file| Some(file.changed_at) > since);
    all.sort_by_key(|file| file.changed_at);
    for file in all.into_iter().take_while(|_| Instant::now() < deadline) {
        if file.conversation.is_some() && file.conversation.as_deref() == current {
            has_skipped = true;
            continue;
        }
        clean_one(store, &mut cleaner, &file, &mut report)?;
        if !has_skipped && !cleaner.has_left_some && report.in_use.is_empty() {
            Mark::CleanedUpTo.set_note(&store.home, &file.changed_at.to_string())?;
        }
    }
    Ok(())
}

/// Puts back the value of every tag, also of those that Garim made as a conversation went on.
pub fn put_back(store: &Store, progress: Progress) -> Result<Report> {
    each_file(files::all()?, progress, |file, report| {
        let mut has_tags_left = false;
        if !has_tags(file) {
            return Ok(());
        }
        let change = |line: &mut Line| {
            let mut is_changed = false;
            if let Line::Row(row) = line {
                is_changed = untagged::put_back(store, row)?;
                has_tags_left |= untagged::is_cleaned(row);
            }
            let mut restore = |text: &mut String| {
                restore::in_place(store, text).map(|is_whole| has_tags_left |= !is_whole)
            };
            Ok(line.change(&mut restore)? || is_changed)
        };
        // First, so that no kill leaves it with values and a record that calls it safe.
        let forget =
            || file.conversation.as_ref().map_or(Ok(()), |id| records::forget(&store.home, id));
        match rewrite(file, change, forget)? {
            Outcome::Changed(()) => report.files += 1,
            Outcome::InUse => has_tags_left = true,
            Outcome::Same => {}
        }
        report.with_tags.extend(file.conversation.clone().filter(|_| has_tags_left));
        Ok(())
    })
}

fn has_tags(file: &File) -> bool {
    crate::claude::transcript::lines(&file.path).any(|line| {
        tag::find(&line).any(|tag| tag.is_well_formed())
            || memchr::memmem::find(&line, untagged::SIGN).is_some()
    })
}

/// The ids of the conversations that have tags. It needs no key.
pub fn with_tags() -> Result<Vec<String>> {
    let mut ids = Vec::from_iter(
        files::all()?.into_iter().filter(has_tags).filter_map(|file| file.conversation),
    );
    ids.dedup();
    Ok(ids)
}

fn hash(content: impl Hash) -> u64 {
    rustc_hash::FxBuildHasher.hash_one(content)
}
