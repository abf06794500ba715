//! All that Garim remembers of one conversation, its subagents included. It holds no value.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::base::Counts;
use crate::call::{Mode, OwnCheck, Protection, Values};
use crate::guard::approval::Verdict;
use crate::store::pause::Pause;

/// This is more than one reply has.
const MOST_HANDOVERS: usize = 32;

/// Where a map goes by agent, the main conversation has the empty key.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Conversation {
    /// The model has been told what tags are.
    pub is_briefed: bool,
    /// A prompt has been let through without full protection.
    pub has_begun_basic: bool,
    /// A limited bridge has masked the prompt that the hook gets next.
    pub has_masked_prompt: bool,
    /// The person has been told that the hooks are not loaded.
    pub is_told_of_hooks: bool,
    /// What auto mode sends by itself has been checked since that mode was chosen.
    pub is_judged: bool,
    /// Whether it has values from a time without Garim, once that is known.
    pub is_old: Option<bool>,
    /// It holds a result that nothing could mask.
    pub is_exposed: bool,
    /// Why what Claude Code loaded at its start must not be sent.
    pub objection: Option<Objection>,
    /// The pause that the person typed in this conversation.
    pub pause: Option<Pause>,
    /// The latest permission mode of each agent. The bridge is not told it with a call.
    pub permission_modes: BTreeMap<String, Mode>,
    /// The files whose changes Claude Code would report, by their masked paths, and when each last changed.
    pub watched: BTreeMap<String, Option<Timestamp>>,
    /// The digits of the tags that Claude has found in files, and has not had from Garim.
    pub literal: BTreeSet<String>,
    /// The digits of the values that the person has let Claude see.
    pub revealed: BTreeSet<String>,
    /// The tags that each call would show to Claude, if the person says yes to it.
    pub to_reveal: BTreeMap<String, Vec<String>>,
    /// The calls of this reply that failed, with nothing to mask what they printed.
    pub failed: BTreeSet<String>,
    /// The failed calls whose output could not be checked against their files, and must be withheld.
    pub unchecked: BTreeSet<String>,
    /// When its tags last counted as used.
    pub kept_at: Option<Timestamp>,
    /// The ids of the recipients whom Claude's last words named, if they asked about sending.
    pub offered: Option<Vec<String>>,
    pub said: Option<Said>,
    /// The latest batch of each agent.
    pub batches: BTreeMap<String, Batch>,
    /// For each agent, the latest reply in which a call got its values before it ran. The hooks are
    /// told no name for a reply, so theirs is empty, and is removed when the reply has ended.
    pub replies_with_values: BTreeMap<String, String>,
    /// The latest calls that the bridge has decided, by their ids, the latest first.
    handovers: VecDeque<(String, Handover)>,
    /// The logged calls whose outcome is still to come.
    pub awaited: BTreeMap<String, Awaited>,
    pub pictures: Pictures,
    pub turn: Turn,
}

impl Conversation {
    /// A subagent has its conversation's mode until an event reports its own.
    pub fn mode_of(&self, agent: &str) -> Option<Mode> {
        self.permission_modes.get(agent).or(self.permission_modes.get("")).copied()
    }

    pub fn hand_over(&mut self, call: &str, handover: Handover) {
        self.handovers.truncate(MOST_HANDOVERS);
        self.handovers.push_front((call.to_owned(), handover));
    }

    pub fn handover_of(&self, call: &str) -> Option<&Handover> {
        let found = self.handovers.iter().find(|(id, _)| id == call);
        found.map(|(_, handover)| handover)
    }
}

/// What the bridge leaves for the hook, which gets the same call next, with its values in.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Handover {
    /// The hook has nothing to do.
    Settled,
    /// The hook must give the answer too, because only it knows the permission mode for sure, or
    /// because the bridge is limited. These are the facts that it cannot find by itself.
    Open { protection: Protection, values: Values, own_check: Option<OwnCheck> },
}

/// Why something must stop.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Objection {
    /// The code under which the log keeps the reason.
    pub code: String,
    pub words: String,
    pub counts: Counts,
}

/// The person's latest message, without its text.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Said {
    pub id: String,
    /// What it says under each rule's keywords, by the digest of those.
    pub(super) verdicts: Vec<(String, Verdict)>,
    /// If it is not known to be the person's, how long the transcript was when it came.
    pub untraced_at: Option<u64>,
    /// The ids of those whom Claude had offered to send to, if it had asked about sending.
    pub offered: Option<Vec<String>>,
}

/// The sends that one dialog names.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    /// The id of the call whose dialog it is.
    pub first: String,
    /// A fingerprint of each of the others, by its id.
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
    /// Those that were withheld since the person's latest prompt.
    pub withheld: BTreeSet<String>,
    /// If that prompt sends pictures on purpose, those that were withheld just before it.
    pub wanted: Option<BTreeSet<String>>,
    /// The calls whose pictures were let through unchecked.
    pub passed: BTreeSet<String>,
    /// The digests of the pictures that show no value, and the calls that gave them.
    pub checked: BTreeSet<String>,
}

/// What the memory check needs to know of the current turn.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Turn {
    pub prompted_at: Option<Timestamp>,
    pub worked_at: Option<Timestamp>,
    pub has_remembered: bool,
}

/// Stands for a text in the record, where the text itself may hold a value.
pub fn digest(content: impl AsRef<[u8]>) -> String {
    hex::encode(&Sha256::digest(content)[..16])
}
