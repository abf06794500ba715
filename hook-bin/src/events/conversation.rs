//! All that Garim remembers of one conversation, its subagents included. It holds no value.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::base::Counts;
use crate::guard::approval::Verdict;
use crate::mask::Shapes;
use crate::mask::call::Concern;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Conversation {
    /// The model has been told what tags are.
    pub is_briefed: bool,
    /// A prompt has been let through without the bridge.
    pub has_begun_basic: bool,
    /// The latest prompt came through the bridge.
    pub has_bridge: bool,
    /// It holds a result that nothing could mask.
    pub is_exposed: bool,
    /// Why what Claude Code loaded at its start must not be sent.
    pub objection: Option<Objection>,
    /// Files whose changes Claude Code would report, by their masked paths, and when each last changed.
    pub watched: BTreeMap<String, Option<Timestamp>>,
    pub shapes: Shapes,
    /// When its tags last counted as used.
    pub kept_at: Option<Timestamp>,
    pub said: Option<Said>,
    /// What the bridge has restored, by the id of the call.
    pub restored: BTreeMap<String, Restored>,
    /// The logged calls whose outcome is still to come.
    pub awaited: BTreeMap<String, Awaited>,
    pub pictures: Pictures,
    pub turn: Turn,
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
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Restored {
    pub counts: Counts,
    pub tags: Vec<String>,
    pub concern: Option<Concern>,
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
    /// The calls whose pictures were let through.
    pub passed: BTreeSet<String>,
}

/// For the memory check.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Turn {
    pub prompted_at: Option<Timestamp>,
    pub worked_at: Option<Timestamp>,
    pub has_remembered: bool,
}
