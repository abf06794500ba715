//! Puts the real values back into the history.

use std::collections::BTreeSet;
use std::ops::Range;

use secrecy::ExposeSecret;
use serde::{Deserialize, Serialize};

use super::clean::start_afresh;
use super::files::{File, History};
use super::ledger::{Ledger, Swap};
use super::line::{self, Line};
use super::report::{self, Report};
use super::rewrite::{self, Outcome, Reader, Spare};
use super::untagged;
use crate::base::splice::splice;
use crate::base::{Error, Message, Result};
use crate::mask::copy::Progress;
use crate::mask::{restore, tag};
use crate::store::vault::{self, copies, originals};
use crate::store::{Store, activity, records};

/// Which tags get their values back.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tags {
    /// Those that cleaning has put in. Each file becomes what it was before, byte for byte.
    OfCleaning,
    /// Also those that Garim made as a conversation went on. This is for uninstalling.
    All,
}

/// The part of the history that has tags.
#[derive(Default)]
pub struct Tagged {
    pub files: usize,
    pub conversations: BTreeSet<String>,
    has_one_open: bool,
}

impl Tagged {
    /// Fails if putting back would have to skip a conversation.
    pub fn check_that_none_is_open(&self) -> Result<()> {
        if self.has_one_open { Err(Error::ConversationOpen) } else { Ok(()) }
    }

    /// The warning for when these tags stay, and Garim goes.
    pub fn do_not_resume(&self) -> Option<Message> {
        report::do_not_resume(&self.conversations)
    }
}

/// Finds what [`put_back`] would change. It needs no key.
pub fn tagged(store: &Store, tags: Tags) -> Result<Tagged> {
    let mut tagged = Tagged::default();
    let earlier = copied_before_ledgers(store, tags)?;
    let history = History::find()?;
    // What cannot be opened may have tags, and putting back will name it.
    tagged.files = history.inaccessible.len();
    for file in history.files {
        let work = PuttingBack::new(store, &file, tags, &earlier);
        let has_tags = match work.and_then(|work| work.has_work()) {
            Err(error) if report::is_about_the_history(&error, &store.home) => true,
            other => other?,
        };
        if has_tags {
            tagged.files += 1;
            tagged.has_one_open |= file.is_in_use()?;
            tagged.conversations.extend(file.conversation);
        }
    }
    Ok(tagged)
}

pub fn put_back(store: &Store, tags: Tags, progress: Progress) -> Result<Report> {
    let _lock = rewrite::wait_for_the_lock(&store.home)?;
    let history = History::find()?;
    let mut report = Report::of(&history);
    start_afresh(&store.home, &history, &mut report)?;
    let earlier = copied_before_ledgers(store, tags)?;
    report.visit_each(&store.home, &history.files, progress, |file, report| {
        PuttingBack::new(store, file, tags, &earlier)?.run(report)
    })?;
    Ok(report)
}

/// Garim 0.2.0 kept no ledger. The tags of its cleanings are among those that it made for copies.
fn copied_before_ledgers(store: &Store, tags: Tags) -> Result<BTreeSet<String>> {
    match tags {
        Tags::OfCleaning => copies::copied_in_format_2(store),
        Tags::All => Ok(BTreeSet::new()),
    }
}

/// The work on one file.
struct PuttingBack<'a> {
    store: &'a Store,
    file: &'a File,
    tags: Tags,
    ledger: Ledger,
    /// The ids of the tags that a cleaning without a ledger may have put in.
    earlier: &'a BTreeSet<String>,
    /// The digits of the tags that the log says Claude was given in this conversation. Those among
    /// the earlier ones were not put in by cleaning.
    given: BTreeSet<String>,
}

impl<'a> PuttingBack<'a> {
    fn new(
        store: &'a Store,
        file: &'a File,
        tags: Tags,
        earlier: &'a BTreeSet<String>,
    ) -> Result<Self> {
        let ledger = Ledger::load(&store.home, file)?;
        let mut work = Self { store, file, tags, ledger, earlier, given: BTreeSet::new() };
        // The log is slow to search, so only a file with such a tag pays for that.
        if !earlier.is_empty()
            && let Some(id) = &file.conversation
            && work.has_work()?
        {
            for written in activity::hidden_in(store, id)? {
                work.given.extend(tag::find(written.as_bytes()).map(|tag| tag.digits().to_owned()));
            }
        }
        Ok(work)
    }

    fn has_work(&self) -> Result<bool> {
        let mut reader = Reader::open(self.file, 0)?;
        while let Some(bytes) = reader.next_bytes()? {
            if self.has_work_in(&bytes)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn has_work_in(&self, bytes: &[u8]) -> Result<bool> {
        if !self.ledger.swaps_in(bytes).is_empty() || self.has_tags_outside_the_ledger(bytes) {
            return Ok(true);
        }
        if !untagged::may_be_cleaned(bytes) {
            return Ok(false);
        }
        let line = Line::parse(self.file.format, bytes.to_vec());
        match (untagged::former_id(&line), self.tags) {
            (None, _) => Ok(false),
            (Some(_), Tags::All) => Ok(true),
            (Some(id), Tags::OfCleaning) => originals::exists(self.store, id),
        }
    }

    fn has_tags_outside_the_ledger(&self, bytes: &[u8]) -> bool {
        tag::find(bytes).any(|tag| self.is_wanted(&tag))
    }

    /// Whether a tag gets its value back although the ledger does not list it.
    fn is_wanted(&self, tag: &tag::Tag) -> bool {
        match self.tags {
            Tags::All => tag.is_well_formed(),
            Tags::OfCleaning => {
                self.earlier.contains(&tag.id) && !self.given.contains(tag.digits())
            }
        }
    }

    fn run(&self, report: &mut Report) -> Result<()> {
        if !self.has_work()? {
            return Ok(());
        }
        if self.file.is_in_use()? {
            report.note_outcome(self.file, &Outcome::InUse);
            return Ok(());
        }
        let mut reader = Reader::open(self.file, 0)?;
        let mut spare = Spare::begin(self.file)?;
        let mut has_changed = false;
        let mut has_tags_left = false;
        while let Some(bytes) = reader.next_bytes()? {
            let undone = self.undo_the_cleanings(bytes.clone(), &mut has_tags_left)?;
            let restored = self.restore_other_tags(undone, &mut has_tags_left)?;
            has_changed |= restored != bytes;
            spare.write(&restored)?;
        }
        if has_changed {
            // This comes first, so that no kill leaves values in a conversation that counts as safe.
            if let Some(id) = &self.file.conversation {
                records::forget(&self.store.home, id)?;
            }
            let outcome = spare.replace(reader)?;
            report.note_outcome(self.file, &outcome);
        }
        if has_tags_left {
            report.with_tags.extend(self.file.conversation.clone());
        }
        Ok(())
    }

    /// A line may have been cleaned more than once. Each round undoes the latest step.
    fn undo_the_cleanings(&self, mut bytes: Vec<u8>, has_tags_left: &mut bool) -> Result<Vec<u8>> {
        loop {
            let mut edits = Vec::new();
            for swap in self.ledger.swaps_in(&bytes) {
                match self.value_of(&swap, &bytes)? {
                    Some(value) => edits.push((swap.span, value)),
                    None => *has_tags_left = true,
                }
            }
            if !edits.is_empty() {
                bytes = splice(&bytes, &edits);
                continue;
            }
            if !untagged::may_be_cleaned(&bytes) {
                return Ok(bytes);
            }
            let line = Line::parse(self.file.format, bytes);
            match untagged::put_back(self.store, &line)? {
                Some(former) => bytes = former,
                None => {
                    *has_tags_left |= untagged::former_id(&line).is_some();
                    return Ok(line.bytes);
                }
            }
        }
    }

    /// The bytes that stood where this tag stands, unless they have expired.
    fn value_of(&self, swap: &Swap, bytes: &[u8]) -> Result<Option<Vec<u8>>> {
        if let Some(id) = &swap.original
            && let Some(original) = originals::read(self.store, id)?
        {
            return Ok(Some(original));
        }
        let Some(tag) = tag::find(&bytes[swap.span.clone()]).next() else { return Ok(None) };
        let Some(stored) = vault::read(self.store, &tag.id)? else { return Ok(None) };
        let value = stored.value.expose_secret();
        let hidden = &value[..value.len() - stored.tail];
        Ok(Some(line::spelt_for(self.file.format, hidden).into_bytes()))
    }

    fn restore_other_tags(&self, bytes: Vec<u8>, has_tags_left: &mut bool) -> Result<Vec<u8>> {
        if !self.has_tags_outside_the_ledger(&bytes) {
            return Ok(bytes);
        }
        let line = Line::parse(self.file.format, bytes);
        let mut edits = Vec::new();
        for text in line.texts() {
            let first = edits.len();
            for span in self.stretches_to_restore(&text.words) {
                let mut words = text.words[span.clone()].to_owned();
                *has_tags_left |= !restore::in_place(self.store, &mut words)?;
                if words != text.words[span.clone()] {
                    edits.push((span, line::spelt_for(self.file.format, &words).into_bytes()));
                }
            }
            line.locate(&text, edits[first..].iter_mut().map(|(span, _)| span));
        }
        Ok(splice(&line.bytes, &edits))
    }

    /// The stretches of a text that are written anew. Each has wanted tags and the words after
    /// them, by which a domain or a value in pieces is told. It ends before the stand-in for half an
    /// emoji or for a stray byte, since neither could be written as it was.
    fn stretches_to_restore(&self, words: &str) -> Vec<Range<usize>> {
        let mut stretches: Vec<Range<usize>> = Vec::new();
        let mut tags = tag::find(words.as_bytes()).peekable();
        while let Some(tag) = tags.next() {
            if !self.is_wanted(&tag) {
                continue;
            }
            let next = tags.peek().map_or(words.len(), |next| next.span.start);
            let after = words.get(tag.span.end..next).unwrap_or_default();
            let end = tag.span.end + after.find(['\u{fffd}', '?']).unwrap_or(after.len());
            match stretches.last_mut() {
                Some(last) if last.end >= tag.span.start => last.end = end,
                _ => stretches.push(tag.span.start..end),
            }
        }
        stretches
    }
}
