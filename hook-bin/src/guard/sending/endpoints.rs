//! Web addresses that take messages.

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

/// `text` is in lower case.
pub fn is_in(text: &str) -> bool {
    let has = |word: &str, (start, part): &(&str, &str)| {
        word.split_once(start).is_some_and(|(_, rest)| rest.contains(part))
    };
    text.split_whitespace().any(|word| ENDPOINTS.iter().any(|endpoint| has(word, endpoint)))
}
