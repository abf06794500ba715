//! What a call shows of a send.

use std::collections::HashSet;

#[derive(Clone, Default)]
pub struct Sending {
    /// With those in copy.
    pub recipients: Vec<String>,
    /// It may reach others, as a reply or a program's loop does.
    pub has_unseen: bool,
    /// It has one, or may have.
    pub has_attachment: bool,
}

impl Sending {
    pub(super) fn and(mut self, other: Self) -> Self {
        self.has_unseen |=
            other.has_unseen || other.recipients.is_empty() || self.recipients.is_empty();
        self.has_attachment |= other.has_attachment;
        self.recipients.extend(other.recipients);
        self
    }

    pub(super) fn tidied(mut self) -> Self {
        let mut seen = HashSet::new();
        self.recipients.retain(|name| !name.is_empty() && seen.insert(name.to_lowercase()));
        self.has_unseen |= self.recipients.is_empty();
        self
    }
}
