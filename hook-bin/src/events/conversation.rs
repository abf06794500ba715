//! All that Garim remembers of one conversation, its subagents included. It holds no value.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::base::Counts;
use crate::claude::event::Mode;
use crate::guard::Values;
use crate::guard::approval::Verdict;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Conversation {
    /// The model has been told what tags are.
    pub is_briefed: bool,
    /// A prompt has been let through without the bridge.
    pub has_begun_basic: bool,
    /// A limited bridge has dealt with the prompt that the hook gets next.
    pub has_masked_prompt: bool,
    /// Each agent's latest, as the hooks had it. `None` unless the bridge is limited.
    pub modes: Option<BTreeMap<String, Mode>>,
    /// The person has been told that the hooks are not loaded.
    pub is_told_of_hooks: bool,
    /// What auto mode sends by itself has been checked since the mode was chosen.
    pub is_judged: bool,
    /// Whether it has values from a time without Garim, once that is known.
    pub is_old: Option<bool>,
    /// It holds a result that nothing could mask.
    pub is_exposed: bool,
    /// Why what Claude Code loaded at its start must not be sent.
    pub objection: Option<Objection>,
    /// Files whose changes Claude Code would report, by their masked paths, and when each last changed.
    pub watched: BTreeMap<String, Option<Timestamp>>,
    /// The digits of the tags that Claude has found in files, and has not had from Garim.
    pub literal: BTreeSet<String>,
    /// The calls of this reply that failed with nothing to mask what they printed.
    pub failed: BTreeSet<String>,
    /// When its tags last counted as used.
    pub kept_at: Option<Timestamp>,
    /// The ids of the recipients whom Claude's last words named, if they asked about sending.
    pub offered: Option<Vec<String>>,
    pub said: Option<Said>,
    /// The latest, for each agent by its id. The main conversation's is empty.
    pub batches: BTreeMap<String, Batch>,
    /// With hooks only, the agents whose current reply has a call that got its values in a judged mode.
    pub restored_early: BTreeSet<String>,
    /// The latest calls that the bridge has decided, by their ids. One that the hook is to decide again has its values.
    bridged: VecDeque<(String, Option<Values>)>,
    /// The logged calls whose outcome is still to come.
    pub awaited: BTreeMap<String, Awaited>,
    pub pictures: Pictures,
    pub turn: Turn,
}

/// More than one reply has.
const MOST_BRIDGED: usize = 32;

impl Conversation {
    pub fn note_bridged(&mut self, id: &str, asked: Option<Values>) {
        self.bridged.truncate(MOST_BRIDGED);
        self.bridged.push_front((id.to_owned(), asked));
    }

    pub fn note_shown(&mut self, id: &str) {
        let calls = self.bridged.iter_mut().filter(|(own, _)| own == id);
        calls.flat_map(|(_, values)| values).for_each(|values| values.would_be_shown = true);
    }

    pub fn bridged(self, id: &str) -> Option<Option<Values>> {
        self.bridged.into_iter().find(|(own, _)| own == id).map(|(_, asked)| asked)
    }
}

/// Why something must stop.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Objection {
    /// The id of its message.
    pub code: String,
    pub words: String,
    pub counts: Counts,
}

/// The person's latest message, without its text.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Said {
    pub id: String,
    /// For each rule's keywords, by their digest.
    pub(super) verdicts: Vec<(String, Verdict)>,
    /// If it is not known to be the person's, how long the transcript was when it came.
    pub(super) untraced_at: Option<u64>,
    pub offered: Option<Vec<String>>,
}

/// The sends that one dialog names.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    /// The id of the call whose dialog it is.
    pub first: String,
    /// A digest of each of the others, by its id.
    pub others: BTreeMap<String, String>,
    pub is_approved: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Awaited {
    InThisTurn,
    /// A subagent may work on after the turn has ended.
    InASubagent,
    /// It is logged as not run, but its result may yet come.
    GivenUp,
}

/// A picture is named by a digest of its path, or of the tool that gave it.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pictures {
    /// Since the person's latest prompt.
    pub withheld: BTreeSet<String>,
    /// If that prompt sends pictures on purpose, those that were withheld just before it.
    pub wanted: Option<BTreeSet<String>>,
    /// The calls whose pictures were let through unchecked.
    pub passed: BTreeSet<String>,
    /// The digests of the pictures that show no value, and the calls that gave them.
    pub checked: BTreeSet<String>,
}

/// For the memory check.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Turn {
    pub prompted_at: Option<Timestamp>,
    pub worked_at: Option<Timestamp>,
    pub has_remembered: bool,
}
