//! What an MCP tool does, going by its own name, whatever its server is called.

use crate::claude::tools;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Deed {
    Reads,
    Sends,
    Other,
}

const READS: &[&str] = &[
    "check", "count", "describe", "download", "fetch", "find", "get", "list", "lookup", "preview",
    "query", "read", "retrieve", "search", "show", "view",
];
const SENDS: &[&str] = &[
    "broadcast",
    "forward",
    "invite",
    "reply",
    "resend",
    "send",
    "sendmail",
    "sendemail",
    "sendmessage",
    "share",
    "tweet",
];
/// After one of these, `reply` or `forward` is no longer the verb.
const OTHERS: &[&str] = &[
    "accept", "cancel", "decline", "delete", "draft", "go", "navigate", "port", "remove", "revoke",
    "save",
];
/// Sent to a program, not to a person. Signal is also a messenger.
const NOT_MESSAGES: &[&str] = &["command", "input", "key", "keys", "keystrokes", "signal"];
const MAKES: &[&str] = &["add", "compose", "create", "post", "publish", "push", "schedule"];
const MESSAGES: &[&str] =
    &["dm", "email", "invitation", "mail", "message", "messages", "permission", "sms"];

/// `action` is the call's own word for what to do, as some tools take.
pub fn deed(tool: &str, action: &str) -> Deed {
    let name = tool.splitn(3, "__").nth(2).unwrap_or_default();
    let words = tools::words(&format!("{name}_{action}"));
    let has = |list: &[&str]| words.iter().any(|word| list.contains(&&**word));
    // A name may start with its service, and may list several deeds.
    let verbs = words.split(|word| word == "and" || word == "or").filter_map(|words| {
        // Resend is also a mail service.
        let mut words =
            words.iter().map(String::as_str).filter(|word| *word != "resend" || !has(READS));
        words.find(|word| [READS, SENDS, OTHERS].iter().any(|list| list.contains(word)))
    });
    let verbs: Vec<&str> = verbs.collect();
    let only_drafts = has(&["draft", "drafts"]) && !has(&["send"]);
    let is_bare_message = words.iter().all(|word| MESSAGES.contains(&&**word));
    let makes_a_message = verbs.is_empty() && has(MESSAGES) && (is_bare_message || has(MAKES));
    let sends = verbs.iter().any(|verb| SENDS.contains(verb))
        || makes_a_message && !has(&["label", "labels", "reaction", "template", "filter"]);
    let is_for_a_program = !has(MESSAGES)
        && words
            .iter()
            .skip_while(|word| !SENDS.contains(&word.as_str()))
            .any(|word| NOT_MESSAGES.contains(&&**word));

    if sends && !only_drafts && !is_for_a_program {
        Deed::Sends
    } else if !verbs.is_empty()
        && verbs.iter().all(|verb| READS.contains(verb))
        && !has(MAKES)
        && !has(&["update"])
    {
        Deed::Reads
    } else {
        Deed::Other
    }
}
