//! A call with all that deciding on it needs.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::fields::Fields;
use super::operation::Operation;
use super::uploads::Upload;
use crate::base::{Counts, Message};
use crate::mask::input::Landing;

pub struct Call<'a> {
    pub operation: Operation<'a>,
    pub values: Values,
    /// The files that it would take off this computer, and that hold values or could not be checked.
    pub uploads: Vec<Upload>,
    pub obstacle: Option<Obstacle>,
    /// The parts of it that the person's own rules name.
    pub fields: Fields,
    pub circumstances: Circumstances,
}

impl<'a> Call<'a> {
    /// A call that holds no value and uploads nothing, made through a hook in no known mode.
    pub fn plain(operation: Operation<'a>) -> Self {
        Self {
            operation,
            values: Values::default(),
            uploads: Vec::new(),
            obstacle: None,
            fields: Fields::default(),
            circumstances: Circumstances::default(),
        }
    }
}

/// What a call's tags stand for, without the values themselves.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Values {
    pub counts: Counts,
    pub landings: BTreeSet<Landing>,
    /// The person has let Claude see each of them in this conversation.
    pub are_revealed: bool,
}

impl Values {
    pub fn is_empty(&self) -> bool {
        self.counts.is_empty()
    }

    /// Whether a permission rule that allows just this call would hold a value.
    pub fn would_be_in_a_rule(&self) -> bool {
        self.landings.contains(&Landing::Command) || self.landings.contains(&Landing::Path)
    }
}

/// Why a call cannot run as it is meant to.
#[derive(Clone, PartialEq)]
pub enum Obstacle {
    /// One of its tags cannot become its value. The message says why, and what to do.
    Tag(Message),
    /// It would uncover a value, which the company has forbidden in these words.
    Locked(Message),
    /// It would pass on Garim's note for a withheld text, as if that were the text.
    HoldsANote,
    /// It would overwrite a file whose content was withheld from Claude.
    OverwritesTheUnseen,
    /// It would bring instructions with values into the conversation, where nothing can mask them.
    BringsValues(Message),
}

#[derive(Default)]
pub struct Circumstances {
    pub protection: Protection,
    pub mode: Option<Mode>,
    pub locations: Locations,
    pub batch: BatchPlace,
    /// What Claude Code's own permissions say to the call with its values in, if they were asked.
    pub own_check: Option<OwnCheck>,
    /// An earlier call of the same reply got its values before it ran. Claude Code would send those
    /// along to have this one judged.
    pub follows_values: bool,
    /// It is the call of a subagent that has a folder of its own.
    pub works_apart: bool,
}

impl Circumstances {
    pub fn is_judged(&self) -> bool {
        self.mode.is_some_and(Mode::is_judged)
    }
}

/// How much Garim can see and do. It is worked out once for each event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Protection {
    /// The bridge masks every route to the model.
    Full,
    /// An organisation's settings limit the bridge. It hears none of the hooks' events and sees no
    /// instructions. It can refuse a call, but only the hooks can ask about one or allow it.
    Limited,
    /// The hooks mask the results of tools, and stop whatever else would carry a value.
    #[default]
    HooksOnly,
    /// The policy server can stop a call, and do nothing else.
    Server,
}

impl Protection {
    /// Whether the bridge handles calls, prompts and results.
    pub fn has_bridge(self) -> bool {
        matches!(self, Self::Full | Self::Limited)
    }
}

/// Claude Code's permission mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Mode {
    Default,
    AcceptEdits,
    BypassPermissions,
    Auto,
    Plan,
    DontAsk,
    #[serde(other)]
    Other,
}

impl Mode {
    /// Whether a server judges the calls. Plan mode uses auto mode's classifier too.
    pub fn is_judged(self) -> bool {
        matches!(self, Self::Auto | Self::Plan)
    }
}

/// What a call's paths mean to Claude Code.
#[derive(Default)]
pub struct Locations {
    /// Each path in the tool's own fields lies in the project, and is surely not protected.
    pub are_ordinary: bool,
    /// It names a path for which Claude Code always wants a verdict, such as `.vscode/`.
    pub has_protected: bool,
    /// It names a file that Claude Code reads into conversations by itself.
    pub has_instructions: bool,
}

/// How a send stands to the other sends of its reply.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum BatchPlace {
    #[default]
    Alone,
    /// Other sends follow it, and no dialog has named them yet.
    Leads,
    /// It leads a batch whose dialog is about to be shown.
    Awaited,
    /// A dialog has named it, and the person said yes.
    Approved,
    /// A dialog has named it, and the person did not say yes.
    Declined,
}

/// The answer of Claude Code's own permissions.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum OwnCheck {
    Allows,
    /// It would ask, but only because of the mode or the tool's own habit.
    Asks,
    /// It would ask because of a rule, a setting or a plugin.
    AsksByARule,
    Denies,
}
