//! What every handler has at hand: the store, and the facts common to all events.

use std::cell::RefCell;
use std::path::Path;

use super::conversation::{Conversation, Objection};
use crate::base::{Counts, Message, Result};
use crate::claude::event::{Common, Event};
use crate::claude::reply::Reply;
use crate::mask::{self, Finder, Masked, Masker, Reach, Tally};
use crate::msg;
use crate::store::activity::{self, Action, Entry};
use crate::store::marks::Mark;
use crate::store::{Home, Occasion, Store, pause, records};

/// How an event came.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Hook,
    Bridge,
    /// `garim serve`, which can stop a call and nothing else.
    Server,
}

pub struct Context {
    pub way: Way,
    pub store: Store,
    pub event: Common,
    /// Those that this event shows Claude, and whether an entry has named them yet.
    pub files: RefCell<(Vec<String>, bool)>,
}

impl Context {
    pub fn new(home: Home, event: &Event, way: Way) -> Result<Self> {
        let event: Common = event.fields()?;
        let occasion =
            Occasion { conversation: event.session_id.clone(), call: event.tool_use_id.clone() };
        let store = Store::open(home)?.during(occasion);
        Ok(Self { way, store, event, files: RefCell::default() })
    }

    pub fn home(&self) -> &Home {
        &self.store.home
    }

    pub fn say(&self, message: &Message) -> String {
        message.say(self.store.language())
    }

    pub fn has_bridge(&self) -> bool {
        self.way == Way::Bridge
    }

    pub fn redact(&self, text: &str) -> String {
        mask::redact(&self.store, Reach::Known, text)
    }

    pub fn tool(&self) -> &str {
        self.event.tool_name.as_deref().unwrap_or_default()
    }

    pub fn cwd(&self) -> &Path {
        self.event.cwd.as_deref().unwrap_or(Path::new(""))
    }

    /// The main conversation's id. `None` in a subagent, which has a conversation of its own.
    pub fn conversation(&self) -> Option<&str> {
        self.event.session_id.as_deref().filter(|_| self.event.agent_id.is_none())
    }

    /// Tells this tool call from any other, in any conversation.
    pub fn call(&self) -> Option<String> {
        self.event.tool_use_id.as_deref().map(|id| self.call_named(id))
    }

    pub fn call_named(&self, id: &str) -> String {
        format!("{} {id}", self.event.session_id.as_deref().unwrap_or_default())
    }

    /// A script's event, which names no conversation, has nothing to remember.
    pub fn recall(&self) -> Result<Conversation> {
        let id = self.event.session_id.as_deref();
        id.map_or_else(|| Ok(Conversation::default()), |id| records::load(self.home(), id))
    }

    pub fn remember<R>(&self, change: impl Fn(&mut Conversation) -> R) -> Result<R> {
        match &self.event.session_id {
            Some(id) => records::update(self.home(), id, change),
            None => Ok(change(&mut Conversation::default())),
        }
    }

    /// No tag may be handed on before this has succeeded.
    pub fn masking<R>(&self, work: impl FnOnce(&mut Masker) -> Result<R>) -> Result<(R, Masked)> {
        self.masking_within(Reach::All, work)
    }

    fn masking_within<R>(
        &self,
        reach: Reach,
        work: impl FnOnce(&mut Masker) -> Result<R>,
    ) -> Result<(R, Masked)> {
        let mut masker = Masker::new(&self.store, reach)?;
        let (result, masked) = (work(&mut masker)?, masker.finish()?);
        if !masked.tally.is_empty() && !self.recall()?.literal.is_empty() {
            self.remember(|conversation| {
                masked.tally.ids().for_each(|id| _ = conversation.literal.remove(&id))
            })?;
        }
        Ok((result, masked))
    }

    pub fn mask(&self, reach: Reach, mut text: String) -> Result<(String, Masked)> {
        let ((), masked) = self.masking_within(reach, |masker| masker.string(&mut text))?;
        Ok((text, masked))
    }

    pub fn finder(&self, reach: Reach) -> Result<Finder<'_>> {
        Finder::new(&self.store, reach)
    }

    pub fn objection(&self, reason: &Message, counts: Counts) -> Objection {
        Objection { code: reason.id.to_string(), words: self.redact(&self.say(reason)), counts }
    }

    /// Logs it, and stops the prompt or the turn.
    pub fn block(
        &self,
        source: &str,
        Objection { code, words, counts }: Objection,
    ) -> Result<Reply> {
        self.log(&Entry { counts, reason: Some(code), ..self.entry(Action::Blocked, source) })?;
        Ok(Reply::block(words))
    }

    pub fn is_paused(&self) -> bool {
        pause::until(self.home()).is_some()
    }

    /// Leaves the time for `garim status`. Protection does not depend on it.
    pub fn mark_seen(&self) {
        let [seen, other] = match self.has_bridge() {
            true => [Mark::SeenFull, Mark::SeenBasic],
            false => [Mark::SeenBasic, Mark::SeenFull],
        };
        let _ = seen.set(self.home()).and(other.clear(self.home()));
        self.note_heard();
    }

    /// Notes that this conversation runs with Garim, so that one that does not can be told from it.
    pub fn note_heard(&self) {
        if let Some(id) = &self.event.session_id {
            let _ = records::note_heard(self.home(), id);
        }
    }

    pub fn entry(&self, action: Action, source: &str) -> Entry {
        Entry {
            session: self.redact(self.event.session_id.as_deref().unwrap_or_default()),
            project: mask::places::project(&self.store, self.cwd()),
            source: self.redact(source),
            files: self.files.borrow().0.clone(),
            ..Entry::new(action)
        }
    }

    pub fn entry_for(&self, action: Action, source: &str, tally: &Tally) -> Entry {
        Entry { counts: tally.counts.clone(), tags: tally.tags(), ..self.entry(action, source) }
    }

    /// Returns `false` if the same thing was logged on this occasion before.
    pub fn log_once(&self, entry: &Entry, occasion: Option<&str>) -> Result<bool> {
        let (action, values) = (entry.action, entry.counts.total());
        tracing::info!(?action, values, reason = entry.reason);
        self.files.borrow_mut().1 |= !entry.files.is_empty();
        activity::record(&self.store, entry, occasion)
    }

    pub fn log(&self, entry: &Entry) -> Result<()> {
        self.log_once(entry, None).map(drop)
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
        let more = if entry.counts.total() > masked.hints.len() { ", …" } else { "" };
        let hints = masked.hints.join(", ") + more;
        Ok(Some(self.say(&match cause {
            None => msg!("notice-hidden", counts = entry.counts, hints = hints),
            Some(cause) => msg!("notice-hidden-locked", counts = entry.counts, cause = cause),
        })))
    }
}
