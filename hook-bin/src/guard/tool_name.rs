//! What an MCP tool does, going by its own name, whatever its server is called.

use serde_json::Value;

use crate::base::is_among;
use crate::claude::tools;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Reads,
    Sends,
    Other,
}

const READS: &[&str] = &[
    "check", "count", "describe", "download", "fetch", "find", "get", "list", "lookup", "preview",
    "query", "read", "retrieve", "search", "show", "suggest", "view",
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
/// In the name of a server or of its tool.
const WEB_WORDS: &str = "bing brave browse browser browserbase chrome crawl curl ddg duckduckgo exa \
    fetch firecrawl firefox http internet jina kagi navigate perplexity \
    playwright puppeteer scrape searxng selenium serp serpapi serper tavily url \
    web webfetch webpage websearch";

/// With the call's own word for what to do, as some tools take.
pub fn words(tool: &str, input: &Value) -> Vec<String> {
    let action = input["action"].as_str().or(input["operation"].as_str()).unwrap_or_default();
    tools::words(&format!("{}_{action}", tool.splitn(3, "__").nth(2).unwrap_or_default()))
}

pub fn effect(tool: &str, input: &Value) -> Effect {
    let words = words(tool, input);
    let has = |list: &[&str]| words.iter().any(|word| list.contains(&&**word));
    // A name may start with its service, and may list several things to do.
    let verbs = words.split(|word| is_among("and or then", word)).filter_map(|words| {
        // Resend is also a mail service.
        let mut words =
            words.iter().map(String::as_str).filter(|word| *word != "resend" || !has(READS));
        words.find(|word| [READS, SENDS, OTHERS].iter().any(|list| list.contains(word)))
    });
    let verbs: Vec<&str> = verbs.collect();
    // `send_draft` sends one, and `send_message_draft` saves one.
    let only_drafts = has(&["draft", "drafts"]) && !has(&["send"])
        || words.ends_with(&["message", "draft"].map(str::to_owned));
    let ends_in_send = words.last().is_some_and(|word| word == "send")
        && !has(&["cancel", "undo", "get", "can", "preview", "check"]);
    let is_bare_message = words.iter().all(|word| MESSAGES.contains(&&**word));
    let makes_a_message = verbs.is_empty() && has(MESSAGES) && (is_bare_message || has(MAKES));
    let sends = ends_in_send
        || verbs.iter().any(|verb| SENDS.contains(verb))
        || makes_a_message && !has(&["label", "labels", "reaction", "template", "filter"]);
    let is_for_a_program = !has(MESSAGES)
        && words
            .iter()
            .skip_while(|word| !SENDS.contains(&word.as_str()))
            .any(|word| NOT_MESSAGES.contains(&&**word));

    if sends && !only_drafts && !is_for_a_program && !tools::is_for_an_agent(tool) {
        Effect::Sends
    } else if !verbs.is_empty()
        && verbs.iter().all(|verb| READS.contains(verb))
        && !has(MAKES)
        && !has(&["update"])
    {
        Effect::Reads
    } else {
        Effect::Other
    }
}

/// Whether it searches the web, fetches from it, or drives a browser.
pub fn is_for_the_web(tool: &str) -> bool {
    let mut parts = tool.split("__").skip(1).map(|part| tools::words(part).join("_"));
    let (server, name) = (parts.next().unwrap_or_default(), parts.last().unwrap_or_default());
    // Searching a mailbox or a drive is not searching the web.
    tools::words(tool).iter().any(|word| is_among(WEB_WORDS, word))
        || name == "search"
        || ["google_search", "naver_search", "search_engine"].iter().any(|end| name.ends_with(end))
        || server.contains("search")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tells_web_tools_from_mail_tools() {
        for tool in [
            "mcp__a__webSearch",
            "mcp__fetch__get",
            "mcp__x__browser_type",
            "mcp__naver-search__news",
        ] {
            assert!(is_for_the_web(tool), "{tool}");
        }
        for tool in ["mcp__gmail__search_messages", "mcp__webex__send", "mcp__crm__lookup"] {
            assert!(!is_for_the_web(tool), "{tool}");
        }
    }
}
