//! What can become of an action, and what each mode does with one that no rule applies to.

use std::collections::BTreeSet;

use serde::Serialize;
use ts_rs::TS;

use crate::base::Message;
use crate::claude::scopes::PermissionMode as Mode;

/// The strictest comes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Treatment {
    Runs,
    Classifier,
    Asks,
    Refused,
}

#[derive(Default, Serialize, TS)]
pub struct Forecast {
    /// More than one if it cannot be known which.
    pub treatments: BTreeSet<Treatment>,
    pub reasons: Vec<Message>,
}

impl Forecast {
    /// Adds what could happen too, with the reason if that is news.
    pub fn or(mut self, treatments: impl IntoIterator<Item = Treatment>, reason: Message) -> Self {
        let known = self.treatments.len();
        self.treatments.extend(treatments);
        if self.treatments.len() > known && !self.reasons.contains(&reason) {
            self.reasons.push(reason);
        }
        self
    }

    /// Adds all that could happen in another forecast, with its reasons if that is news.
    pub fn add(&mut self, other: Self) {
        if other.treatments.is_subset(&self.treatments) {
            return;
        }
        self.treatments.extend(other.treatments);
        for reason in other.reasons {
            if !self.reasons.contains(&reason) {
                self.reasons.push(reason);
            }
        }
    }

    pub fn of(treatment: Treatment, reason: Message) -> Self {
        Self::default().or([treatment], reason)
    }

    pub fn is(&self, treatment: Treatment) -> bool {
        self.treatments.iter().eq([&treatment])
    }
}

/// What a mode goes by when no rule applies.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Need {
    Read,
    ReadOutside,
    Edit,
    EditOutside,
    EditProtected,
    ReadingCommand,
    FileCommand,
    Other,
}

impl Need {
    pub fn in_mode(self, mode: Mode) -> Treatment {
        use Treatment::{Asks as A, Classifier as C, Refused as D, Runs as R};
        // default, acceptEdits, plan, auto, dontAsk, bypassPermissions
        let row = match self {
            Self::Read => [R, R, R, R, R, R],
            Self::ReadOutside => [A, A, R, R, D, R],
            Self::Edit => [A, R, A, C, D, R],
            Self::EditOutside => [A, A, A, C, D, R],
            Self::ReadingCommand => [R, R, C, C, R, R],
            Self::FileCommand => [A, R, C, C, D, R],
            Self::EditProtected | Self::Other => [A, A, C, C, D, R],
        };
        row[mode as usize]
    }
}
