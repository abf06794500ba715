//! One conversation as one event finds it: its record, its masking and its entries in the log.

use std::cell::{OnceCell, RefCell};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use secrecy::ExposeSecret;

use super::conversation::{Conversation, Objection};
use super::identity::Identity;
use crate::base::{Counts, Message, Result};
use crate::call::{Mode, Protection};
use crate::mask::ocr::Ocr;
use crate::mask::{self, Finder, Masked, Masker, Reach, Tally};
use crate::msg;
use crate::store::activity::{self, Action, Entry};
use crate::store::marks::Mark;
use crate::store::{Home, Lock, Occasion, Store, pause, records, vault};

/// Where and when an event happens. A script that calls the hook may give none of this.
#[derive(Default)]
pub struct Facts {
    /// The id of the conversation, which its subagents share.
    pub conversation: Option<String>,
    /// The id of the subagent, inside one.
    pub agent: Option<String>,
    /// The folder that Claude is working in.
    pub folder: PathBuf,
    /// The project's folder, which only the bridge knows.
    pub project: Option<PathBuf>,
    pub transcript: Option<PathBuf>,
    pub mode: Option<Mode>,
    /// The name of the tool, if the event is about a call.
    pub tool: String,
    /// The id of that call.
    pub call: Option<String>,
}

impl Facts {
    /// What the store must know of the event.
    pub fn occasion(&self) -> Occasion {
        Occasion { conversation: self.conversation.clone(), call: self.call.clone() }
    }
}

/// The way by which an event came.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Route {
    Hook,
    Bridge,
    /// `garim serve`, which can stop a call and do nothing else.
    Server,
    /// The person asks what would happen. That needs no key, and stores nothing.
    WhatIf,
}

pub struct Session<'a> {
    pub store: &'a Store,
    pub facts: Facts,
    pub protection: Protection,
    pub route: Route,
    pub(super) shown: RefCell<ShownFiles>,
    record: RefCell<Option<Conversation>>,
    identity: OnceCell<Identity>,
}

/// The files that this event shows to Claude. Each of its entries in the log names them.
#[derive(Default)]
pub(super) struct ShownFiles {
    pub names: Vec<String>,
    pub are_logged: bool,
}

impl ShownFiles {
    pub fn are_still_to_be_logged(&self) -> bool {
        !self.are_logged && !self.names.is_empty()
    }
}

impl<'a> Session<'a> {
    pub fn new(store: &'a Store, facts: Facts, route: Route, protection: Protection) -> Self {
        Self {
            store,
            facts,
            protection,
            route,
            shown: RefCell::default(),
            record: RefCell::default(),
            identity: OnceCell::new(),
        }
    }

    pub fn is_imagined(&self) -> bool {
        self.route == Route::WhatIf
    }

    pub fn is_fully_protected(&self) -> bool {
        self.protection == Protection::Full
    }

    pub fn home(&self) -> &'a Home {
        &self.store.home
    }

    pub fn folder(&self) -> &Path {
        &self.facts.folder
    }

    pub fn project(&self) -> &Path {
        self.facts.project.as_deref().unwrap_or(self.folder())
    }

    /// The conversation's id, unless the event is from a subagent.
    pub fn main_conversation(&self) -> Option<&str> {
        if self.facts.agent.is_some() { None } else { self.facts.conversation.as_deref() }
    }

    /// The subagent's id. That of the main conversation is empty.
    pub fn agent(&self) -> String {
        self.facts.agent.clone().unwrap_or_default()
    }

    /// Tells the call with this id from any other, in any conversation.
    pub fn name_of_call(&self, id: &str) -> String {
        format!("{} {id}", self.facts.conversation.as_deref().unwrap_or_default())
    }

    pub fn say(&self, message: &Message) -> String {
        message.say(self.store.language())
    }

    /// The record is read once for an event, and again after the event has changed it. One that
    /// names no conversation has nothing to remember.
    pub fn recall(&self) -> Result<Conversation> {
        let Some(id) = &self.facts.conversation else { return Ok(Conversation::default()) };
        let mut known = self.record.borrow_mut();
        match &*known {
            Some(record) => Ok(record.clone()),
            None => Ok(known.insert(records::load(self.home(), id)?).clone()),
        }
    }

    /// Changes the conversation's record. `change` may be called more than once.
    pub fn remember<R>(&self, change: impl Fn(&mut Conversation) -> R) -> Result<R> {
        let Some(id) = &self.facts.conversation else {
            return Ok(change(&mut Conversation::default()));
        };
        let mut record = self.recall()?;
        let result = change(&mut record);
        if self.record.borrow().as_ref() == Some(&record) {
            return Ok(result);
        }
        self.record.take();
        records::update(self.home(), id, change)
    }

    /// When hiding starts again, if it is paused everywhere or in this conversation.
    pub fn paused_until(&self) -> Option<Timestamp> {
        // The lock also ends a pause that began before it.
        if self.is_locked(Lock::Pause) {
            return None;
        }
        let own_pause = self.recall().ok().and_then(|record| record.pause?.end_in(self.home()));
        own_pause.max(pause::until(self.home()))
    }

    pub fn is_locked(&self, lock: Lock) -> bool {
        self.store.config.company.is_locked(lock)
    }

    pub fn is_paused(&self) -> bool {
        self.paused_until().is_some()
    }

    /// Leaves the time for `garim status`. Protection does not depend on it, so it may fail.
    pub fn mark_seen(&self) {
        let (seen, not_seen) = match self.protection {
            Protection::Full => (Mark::SeenFull, Mark::SeenBasic),
            _ => (Mark::SeenBasic, Mark::SeenFull),
        };
        let _ = seen.set(self.home());
        let _ = not_seen.clear(self.home());
        self.note_heard();
    }

    /// Notes that this conversation runs with Garim, so that one that does not can be told from it.
    pub fn note_heard(&self) {
        if let Some(id) = &self.facts.conversation {
            let _ = records::note_heard(self.home(), id);
        }
    }
}

/// Finding and masking.
impl Session<'_> {
    pub fn finder(&self, reach: Reach) -> Result<Finder<'_>> {
        if self.is_imagined() {
            return Finder::of_settings(&self.store.config);
        }
        self.sparing_what_was_shown(Finder::new(self.store, reach)?)
    }

    /// The values that the person has let Claude see stay readable in this conversation.
    fn sparing_what_was_shown<'s>(&self, finder: Finder<'s>) -> Result<Finder<'s>> {
        if self.is_locked(Lock::PiiOk) {
            return Ok(finder);
        }
        let mut shown = HashSet::new();
        for digits in &self.recall()?.revealed {
            if let Some(stored) = vault::peek(self.store, digits)? {
                shown.insert((stored.kind, stored.value.expose_secret().to_lowercase()));
            }
        }
        if shown.is_empty() {
            return Ok(finder);
        }
        Ok(finder.sparing(move |kind, normal| shown.contains(&(kind, normal.to_lowercase()))))
    }

    pub fn ocr(&self) -> Ocr<'_> {
        let ocr = Ocr::new(self.store);
        if self.is_imagined() { ocr } else { ocr.remembering() }
    }

    /// The finder for a check that would stop the work. The person's own identity never does that.
    pub fn finder_for_stopping(&self, reach: Reach) -> Result<Finder<'_>> {
        Ok(self.sparing_the_person(self.finder(reach)?))
    }

    /// The same for text that has been masked once, in which only what is unmistakable counts.
    pub fn finder_for_a_second_look(&self) -> Result<Finder<'_>> {
        let finder = self.sparing_what_was_shown(Finder::of_settings(&self.store.config)?)?;
        Ok(self.sparing_the_person(finder))
    }

    fn sparing_the_person<'s>(&'s self, finder: Finder<'s>) -> Finder<'s> {
        // Asking git takes milliseconds, so that waits until something has been found.
        let identity = || self.identity.get_or_init(|| Identity::of(self.folder()));
        finder.sparing(move |_, value| identity().covers(value))
    }

    /// Runs `work` with a masker, and stores what it hid. No tag may be handed on before this has succeeded.
    pub fn masking<R>(
        &self,
        reach: Reach,
        work: impl FnOnce(&mut Masker) -> Result<R>,
    ) -> Result<(R, Masked)> {
        let mut masker = Masker::with(self.store, self.finder(reach)?);
        let result = work(&mut masker)?;
        let masked = masker.finish()?;
        // A tag that Claude has now had from Garim is no longer just the text of a file.
        if !masked.tally.is_empty() && !self.recall()?.literal.is_empty() {
            self.remember(|record| {
                for digits in masked.tally.ids() {
                    record.literal.remove(&digits);
                }
            })?;
        }
        Ok((result, masked))
    }

    pub fn mask(&self, reach: Reach, mut text: String) -> Result<(String, Masked)> {
        let ((), masked) = self.masking(reach, |masker| masker.string(&mut text))?;
        Ok((text, masked))
    }

    /// The text with `<email>` or the like for each value.
    pub fn redact(&self, text: &str) -> String {
        mask::redact(self.store, Reach::Known, text)
    }

    pub fn objection(&self, reason: &Message, counts: Counts) -> Objection {
        Objection { code: reason.id.to_string(), words: self.redact(&self.say(reason)), counts }
    }
}

/// The log.
impl Session<'_> {
    /// The conversation's name in the log.
    pub fn name_in_the_log(&self) -> String {
        self.redact(self.facts.conversation.as_deref().unwrap_or_default())
    }

    pub fn entry(&self, action: Action, source: &str) -> Entry {
        Entry {
            session: self.name_in_the_log(),
            project: mask::places::project(self.store, self.folder()),
            source: self.redact(source),
            files: self.shown.borrow().names.clone(),
            ..Entry::new(action)
        }
    }

    pub fn entry_for(&self, action: Action, source: &str, tally: &Tally) -> Entry {
        Entry { counts: tally.counts.clone(), tags: tally.tags(), ..self.entry(action, source) }
    }

    pub fn log(&self, entry: &Entry) -> Result<()> {
        self.log_once(entry, None).map(drop)
    }

    /// Returns `false` if the same thing was logged on this occasion before.
    pub fn log_once(&self, entry: &Entry, occasion: Option<&str>) -> Result<bool> {
        tracing::info!(action = ?entry.action, values = entry.counts.total(), reason = entry.reason);
        self.shown.borrow_mut().are_logged |= !entry.files.is_empty();
        activity::record(self.store, entry, occasion)
    }

    /// Logs that a prompt or a turn is stopped, and returns the words that say why.
    pub fn log_stop(&self, source: &str, objection: Objection) -> Result<String> {
        let Objection { code, words, counts } = objection;
        self.log(&Entry { counts, reason: Some(code), ..self.entry(Action::Blocked, source) })?;
        Ok(words)
    }

    /// Logs what was hidden, and returns the notice for the screen unless that is old news.
    pub fn report(
        &self,
        masked: &Masked,
        source: &str,
        occasion: Option<&str>,
    ) -> Result<Option<String>> {
        if masked.tally.is_empty() {
            return Ok(None);
        }
        let cause = masked.locked.as_ref().map(|error| error.message());
        let entry = self.entry_for(Action::Hidden, source, &masked.tally).because(cause.as_ref());
        if !self.log_once(&entry, occasion)? {
            return Ok(None);
        }
        let mut hints = masked.hints.join(", ");
        if entry.counts.total() > masked.hints.len() {
            hints.push_str(", …");
        }
        let notice = match cause {
            None => msg!("notice-hidden", counts = entry.counts, hints = hints),
            Some(cause) => msg!("notice-hidden-locked", counts = entry.counts, cause = cause),
        };
        let mut notice = self.say(&notice);
        if masked.has_guessed && self.protection.has_bridge() {
            notice = format!("{notice} {}", self.say(&msg!("notice-guessed")));
        }
        Ok(Some(notice))
    }
}
