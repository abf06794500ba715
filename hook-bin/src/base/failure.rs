//! An error or a warning as the window, or another `garim` process, gets it: its words and its cause.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Message;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Failure {
    #[serde(flatten)]
    pub message: Message,
    /// Absent where there is nothing to do but to say the message.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub cause: Option<Cause>,
}

/// The causes that the window treats in a way of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// The person stopped the work, so there is nothing to tell them.
    Cancelled,
    /// The file has changed since its diff was shown, and a new diff is needed.
    ChangedSinceDiff,
    /// Trying again cannot help: what was asked for is not allowed, not valid or no longer possible.
    Lasting,
    /// The window asked for something that is no longer there.
    Stale,
    KeyLocked,
    Database,
    TooLarge,
    /// The fault is in the file that the message names.
    File,
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self { message, cause: None }
    }
}
