//! The values in Claude Code's own history: counting them, swapping them for tags, and the way back.

mod files;
mod rewrite;
mod row;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use secrecy::ExposeSecret;
use serde::{Deserialize, Serialize};

use crate::base::{Counts, Error, Message, Result};
use crate::mask::copy::Progress;
use crate::mask::{Finder, Masker, Reach, restore, tag};
use crate::msg;
use crate::store::marks::Mark;
use crate::store::vault::copies;
use crate::store::{Store, records};
use files::File;
use rewrite::{Outcome, each_line, rewrite};
use row::Line;

#[derive(Default, Serialize, Deserialize)]
pub struct Report {
    pub checked: usize,
    /// Those that hold values or, after a change, that were changed.
    pub files: usize,
    /// Each value counts once in each file.
    pub counts: Counts,
    /// In signed thinking, which must stay byte for byte.
    pub in_thinking: usize,
    pub pictures: usize,
    /// They are not JSON, or are too long.
    pub unread_lines: usize,
    /// The ids of conversations that were skipped because they are in use.
    pub in_use: Vec<String>,
    /// After a restore, the ids of those that still have a tag.
    pub with_tags: Vec<String>,
}

impl Report {
    /// What a clean does not change.
    pub fn left(&self) -> Vec<Message> {
        let counted = [
            ("old-in-use", self.in_use.len()),
            ("old-thinking", self.in_thinking),
            ("old-pictures", self.pictures),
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
        if self.counts.is_empty() {
            msg!("old-none", files = self.checked)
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
        let mut seen = HashSet::new();
        each_line(file, |line| {
            let Some(mut line) = line else {
                report.unread_lines += 1;
                return Ok(());
            };
            report.pictures += usize::from(line.has_a_picture());
            report.in_thinking += finder.count(line.thinking())?.total();
            line.each_text(&mut |text| {
                let new = finder.find(text.as_bytes())?.into_iter().filter(|finding| {
                    seen.insert(std::hash::BuildHasher::hash_one(
                        &rustc_hash::FxBuildHasher,
                        finding.normal.expose_secret(),
                    ))
                });
                new.for_each(|finding| report.counts.add(finding.kind, 1));
                Ok(())
            })
        })?;
        report.files += usize::from(!seen.is_empty());
        report
            .in_use
            .extend(file.conversation.clone().filter(|id| !seen.is_empty() && open.contains(id)));
        Ok(())
    })
}

pub fn clean(store: &Store, progress: Progress) -> Result<Report> {
    clean_these(store, files::all()?, progress)
}

fn clean_these(store: &Store, all: Vec<File>, progress: Progress) -> Result<Report> {
    store.key()?;
    each_file(all, progress, |file, report| {
        let mut masker = Masker::for_a_copy(store)?;
        // A later row may give away what an earlier one holds without a label.
        let mut has_values = false;
        if !file.is_in_use()? {
            each_line(file, |line| {
                line.map_or(Ok(()), |mut line| {
                    line.change(&mut |text| masker.string(text))
                        .map(|is_changed| has_values |= is_changed)
                })
            })?;
            if !has_values {
                return masker.finish().map(drop);
            }
        }
        let masker = std::cell::RefCell::new(masker);
        let keep_the_values = || {
            let masked = masker.replace(Masker::for_a_copy(store)?).finish()?;
            masked.locked.map_or_else(|| store.sync(), Err).map(|()| masked.tally.counts)
        };
        match rewrite(file, &mut |text| masker.borrow_mut().string(text), keep_the_values)? {
            Outcome::Changed(counts) => {
                counts.iter().for_each(|(kind, count)| report.counts.add(kind, count));
                report.files += 1;
            }
            Outcome::InUse => report.in_use.extend(file.conversation.clone()),
            Outcome::Same => {}
        }
        Ok(())
    })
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
    let (mut all, mut has_skipped) = (files::all()?, false);
    all.retain(|file| Some(file.changed_at) > since);
    all.sort_by_key(|file| file.changed_at);
    for file in all.into_iter().take_while(|_| Instant::now() < deadline) {
        let changed_at = file.changed_at;
        has_skipped |= file.conversation.is_some() && file.conversation.as_deref() == current
            || !clean_these(store, vec![file], &mut |_, _| Ok(()))?.in_use.is_empty();
        if !has_skipped {
            Mark::CleanedUpTo.set_note(&store.home, &changed_at.to_string())?;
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
        let mut change = |text: &mut String| {
            restore::in_place(store, text).map(|is_whole| has_tags_left |= !is_whole)
        };
        // First, so that no kill leaves it with values and a record that calls it safe.
        let forget =
            || file.conversation.as_ref().map_or(Ok(()), |id| records::forget(&store.home, id));
        match rewrite(file, &mut change, forget)? {
            Outcome::Changed(()) => report.files += 1,
            Outcome::InUse => has_tags_left = true,
            Outcome::Same => {}
        }
        report.with_tags.extend(file.conversation.clone().filter(|_| has_tags_left));
        Ok(())
    })
}

fn has_tags(file: &File) -> bool {
    crate::claude::transcript::lines(&file.path)
        .any(|line| tag::find(&line).any(|tag| tag.is_well_formed()))
}

/// The ids of the conversations that have tags. It needs no key.
pub fn with_tags() -> Result<Vec<String>> {
    let mut ids = Vec::from_iter(
        files::all()?.into_iter().filter(has_tags).filter_map(|file| file.conversation),
    );
    ids.dedup();
    Ok(ids)
}

/// Whether resuming this conversation would send a value that a clean would hide.
pub fn would_send_values(finder: &Finder, path: &Path) -> Result<bool> {
    let (mut has_values, file) = (false, File::at(PathBuf::from(path), None));
    let result = each_line(&file, |line| match line {
        Some(Line::Row(row)) if row["subtype"] == "compact_boundary" => {
            has_values = false;
            Ok(())
        }
        Some(line) if !has_values => line.into_sent().each_text(&mut |text| {
            finder.find(text.as_bytes()).map(|found| has_values |= !found.is_empty())
        }),
        _ => Ok(()),
    });
    match result {
        Err(Error::Io { .. }) => Ok(has_values),
        other => other.map(|()| has_values),
    }
}
