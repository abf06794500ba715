//! What a call shows of a send, and the web addresses that take messages.

use std::collections::HashSet;

/// The start and a later part of an address that takes messages.
const ENDPOINTS: &[(&str, &str)] = &[
    ("smtp://", ""),
    ("smtps://", ""),
    ("hooks.slack.com", ""),
    ("slack.com/api/", "chat.post"),
    ("discord.com/api/webhooks", ""),
    ("webhook.office.com", ""),
    ("api.telegram.org", "/send"),
    ("api.line.me", "/message/"),
    ("kapi.kakao.com", "/send"),
    ("graph.facebook.com", "/messages"),
    ("graph.microsoft.com", "/send"),
    ("graph.microsoft.com", "/reply"),
    ("graph.microsoft.com", "/forward"),
    ("googleapis.com", "/send"),
    ("api.twilio.com", "/messages"),
    ("api.sendgrid.com", "/mail/send"),
    ("mailgun.net", "/messages"),
    ("api.resend.com", "/emails"),
    ("api.postmarkapp.com", "/email"),
];

#[derive(Clone, Default)]
pub struct Sending {
    /// Those in copy are included.
    pub recipients: Vec<String>,
    /// It may reach others, as a reply or a program's loop does.
    pub has_unseen: bool,
    /// It has an attachment, or may have.
    pub has_attachment: bool,
}

impl Sending {
    /// Two sends of one call, taken together.
    pub(super) fn and(mut self, other: Self) -> Self {
        let one_names_nobody = self.recipients.is_empty() || other.recipients.is_empty();
        self.has_unseen |= other.has_unseen || one_names_nobody;
        self.has_attachment |= other.has_attachment;
        self.recipients.extend(other.recipients);
        self
    }

    /// With each recipient once. A send that names nobody goes to someone unseen.
    pub(super) fn tidied(mut self) -> Self {
        let mut seen = HashSet::new();
        self.recipients.retain(|name| !name.is_empty() && seen.insert(name.to_lowercase()));
        self.has_unseen |= self.recipients.is_empty();
        self
    }
}

/// Whether a text in lower case has a web address that takes messages.
pub fn has_an_endpoint(text: &str) -> bool {
    let is_it = |word: &str, (start, part): &(&str, &str)| {
        word.split_once(start).is_some_and(|(_, rest)| rest.contains(part))
    };
    text.split_whitespace().any(|word| ENDPOINTS.iter().any(|endpoint| is_it(word, endpoint)))
}
