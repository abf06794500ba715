//! The conversation and the tool call that an event belongs to.

use std::hash::{BuildHasher, RandomState};

/// A guess is hidden in its own conversation only, and a common value is hidden in the output of a
/// call that has read its file.
#[derive(Clone, Default)]
pub struct Occasion {
    pub conversation: Option<String>,
    pub call: Option<String>,
}

/// An [`Occasion`] as the vault knows it.
#[derive(Clone)]
pub(super) struct Names {
    pub conversation: String,
    pub call: String,
}

impl From<Occasion> for Names {
    /// Work outside any conversation, such as making a safe copy, is a conversation of its own.
    fn from(occasion: Occasion) -> Self {
        let conversation = match occasion.conversation {
            Some(id) => name_of(&id),
            None => format!("run {}", RandomState::new().hash_one(std::process::id())),
        };
        let call = format!("{conversation} call {}", occasion.call.unwrap_or_default());
        Self { conversation, call }
    }
}

pub(super) fn name_of(conversation: &str) -> String {
    format!("conversation {conversation}")
}
