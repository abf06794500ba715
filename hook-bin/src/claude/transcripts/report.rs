//! What a pass over the history found, did and left, as figures and in sentences.

use std::collections::BTreeSet;
use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::files::{File, History};
use super::rewrite::Outcome;
use crate::base::{Counts, Error, Message, Result};
use crate::detect::redact;
use crate::mask::copy::Progress;
use crate::msg;
use crate::store::vault::copies;
use crate::store::{Home, Store};

/// A sentence names no more than this many files or conversations.
const MOST_NAMED: usize = 5;

#[derive(Default, Serialize, Deserialize)]
pub struct Report {
    pub checked: usize,
    /// After a scan, the files that cleaning would change. After a change, those that were changed.
    pub files: usize,
    /// Each value counts once in each file.
    pub counts: Counts,
    /// The values in signed thinking, which must stay byte for byte.
    pub in_thinking: usize,
    /// The pictures and documents that Garim has not checked.
    pub pictures: usize,
    /// The lines that are not JSON, not text or too long.
    pub unread_lines: usize,
    /// The names of the files that have such lines.
    pub partly_read: BTreeSet<String>,
    /// The ids of the conversations that were skipped because they are open.
    pub in_use: BTreeSet<String>,
    /// The names of the files that were skipped because another program saved them meanwhile.
    pub changed: BTreeSet<String>,
    /// The names of the files and folders that could not be read or written.
    pub inaccessible: BTreeSet<String>,
    /// The names of all else in Claude Code's folder, which is neither checked nor changed.
    pub left_alone: BTreeSet<String>,
    /// After putting back, the ids of the conversations that still have a tag which should have gone.
    pub with_tags: BTreeSet<String>,
}

impl Report {
    /// Starts with what the walk through Claude Code's folder has passed over.
    pub(super) fn of(history: &History) -> Self {
        Self {
            inaccessible: history.inaccessible.iter().map(|name| shown(name)).collect(),
            left_alone: history.left_alone.iter().map(|name| redact(name)).collect(),
            ..Self::default()
        }
    }

    /// Visits each file. One that cannot be read or written is named, and does not stop the rest.
    pub(super) fn visit_each(
        &mut self,
        home: &Home,
        files: &[File],
        progress: Progress,
        mut visit: impl FnMut(&File, &mut Self) -> Result<()>,
    ) -> Result<()> {
        let total = files.iter().map(|file| file.size).sum();
        let mut done = 0;
        for file in files {
            progress(done, total)?;
            match visit(file, self) {
                Ok(()) => self.checked += 1,
                // Claude Code deletes old conversations by itself.
                Err(error) if is_about_the_history(&error, home) && !file.path.exists() => {}
                Err(error) if is_about_the_history(&error, home) => {
                    self.inaccessible.insert(shown(&file.name));
                }
                Err(error) => return Err(error),
            }
            done += file.size;
        }
        Ok(())
    }

    pub(super) fn note_outcome(&mut self, file: &File, outcome: &Outcome) {
        match outcome {
            Outcome::Replaced => self.files += 1,
            Outcome::InUse => self.in_use.extend(file.conversation.clone()),
            Outcome::Changed => _ = self.changed.insert(shown(&file.name)),
        }
    }

    pub(super) fn note_unread_line(&mut self, file: &File) {
        self.unread_lines += 1;
        self.partly_read.insert(shown(&file.name));
    }

    /// What a scan has found.
    pub fn found(&self) -> Message {
        if self.files == 0 {
            msg!("old-none", files = self.checked)
        } else if self.counts.is_empty() {
            msg!("old-unchecked", files = self.files)
        } else {
            msg!("old-found", counts = self.counts.clone(), files = self.files)
        }
    }

    /// After a scan, what becomes of all that cleaning does not swap for tags.
    pub fn left(&self) -> Vec<Message> {
        let mut messages = Vec::new();
        if self.pictures > 0 {
            messages.push(msg!("old-pictures", count = self.pictures));
        }
        if !self.in_use.is_empty() {
            messages.push(msg!("old-in-use", count = self.in_use.len()));
        }
        if self.in_thinking > 0 {
            messages.push(msg!("old-thinking", count = self.in_thinking));
        }
        if self.unread_lines > 0 {
            let names = some_of(&self.partly_read);
            messages.push(msg!("old-unread", count = self.unread_lines, names = names));
        }
        messages.extend(self.say_inaccessible());
        if !self.left_alone.is_empty() {
            let names = Vec::from_iter(self.left_alone.iter().cloned()).join(", ");
            messages.push(msg!("old-left-alone", names = names));
        }
        messages.push(msg!("old-left"));
        messages
    }

    /// After a change, what it should have changed and could not.
    pub fn skipped(&self) -> Vec<Message> {
        let mut messages =
            Vec::from_iter(self.in_use.iter().map(|id| msg!("old-skipped", id = id)));
        if !self.changed.is_empty() {
            messages.push(msg!("old-changed", names = some_of(&self.changed)));
        }
        messages.extend(self.say_inaccessible());
        messages
    }

    fn say_inaccessible(&self) -> Option<Message> {
        if self.inaccessible.is_empty() {
            return None;
        }
        Some(msg!("old-inaccessible", names = some_of(&self.inaccessible)))
    }

    /// Fails if putting back has skipped a file, whose values must then not be erased.
    pub fn check_that_none_was_skipped(&self) -> Result<()> {
        if !self.in_use.is_empty() {
            return Err(Error::ConversationOpen);
        }
        match Message::joined(self.skipped()) {
            Some(cause) => Err(Error::NotPutBack(cause)),
            None => Ok(()),
        }
    }

    /// After the cleaning was to be undone, the warning about the values that were no longer there.
    pub fn expired(&self) -> Option<Message> {
        if self.with_tags.is_empty() {
            return None;
        }
        Some(msg!("old-expired", count = self.with_tags.len()))
    }

    /// After every tag was to be put back, the warning about those that are left.
    pub fn do_not_resume(&self) -> Option<Message> {
        do_not_resume(&BTreeSet::from_iter(self.with_tags.union(&self.in_use).cloned()))
    }
}

/// Without Garim, a conversation with tags would write them over the real values in files.
pub(super) fn do_not_resume(ids: &BTreeSet<String>) -> Option<Message> {
    if ids.is_empty() {
        return None;
    }
    let count = ids.len();
    let ids = Vec::from_iter(ids.iter().cloned()).join(", ");
    Some(msg!("old-do-not-resume", count = count, ids = ids))
}

/// Says until when the values of a conversation that is cleaned now can be put back.
pub fn kept_until(store: &Store) -> Message {
    msg!("old-until", until = copies::last_day(store, Timestamp::now()).to_string())
}

/// Whether it is a failure to read or write one of Claude Code's files, and none of Garim's own.
pub(super) fn is_about_the_history(error: &Error, home: &Home) -> bool {
    matches!(error, Error::Io { path, .. } if !path.starts_with(home.root()))
}

/// A project's folder may be named after a customer.
fn shown(name: &Path) -> String {
    redact(&name.to_string_lossy())
}

fn some_of(names: &BTreeSet<String>) -> Message {
    let first = Vec::from_iter(names.iter().take(MOST_NAMED).cloned()).join(", ");
    msg!("old-names", names = first, more = names.len().saturating_sub(MOST_NAMED))
}
