//! What an MCP tool does, going by its own name, whatever its server is called.

use serde_json::Value;

use crate::base::is_among;
use crate::base::words_of_a_name;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Reads,
    Sends,
    Other,
}

const READS: &str = "check count describe download fetch find get list lookup preview query read retrieve \
    search show suggest view";
/// These are verbs and hardly ever nouns.
const PLAINLY_SENDS: &str = "broadcast send sendmail sendemail sendmessage";
const MAY_SEND: &str = "forward invite reply resend share tweet";
/// After one of these, `reply` or `forward` is no longer the verb.
const OTHERS: &str = "accept cancel decline delete draft go navigate port remove revoke save";
/// Before one of these, a word for sending is part of a noun, as in `get_send_quota`.
const ABOUT_SENDING: &str = "as quota status statistics stats history log logs link links url settings count \
    limit limits rule rules template templates suggestions address addresses id ids permissions info \
    time times errors results details threads options requests jobs";
/// Sent to a program, not to a person. Signal is also a messenger.
const NOT_MESSAGES: &str = "command input key keys keystrokes signal";
const MAKES: &str = "add compose create post publish push schedule";
const MESSAGES: &str = "dm email invitation mail message messages permission sms";
/// In the name of a server or of its tool.
const WEB_WORDS: &str = "bing brave browse browser browserbase chrome crawl curl ddg duckduckgo exa \
    fetch firecrawl firefox http internet jina kagi navigate perplexity \
    playwright puppeteer scrape searxng selenium serp serpapi serper tavily url \
    web webfetch webpage websearch";

/// The words of a tool's name. Some tools are told what to do in a field, and its words are added.
pub fn words(tool: &str, input: &Value) -> Vec<String> {
    let action = input["action"].as_str().or(input["operation"].as_str()).unwrap_or_default();
    // The whole name is `mcp__server__tool`.
    let own_name = tool.splitn(3, "__").nth(2).unwrap_or_default();
    words_of_a_name(&format!("{own_name}_{action}"))
}

pub fn effect(tool: &str, input: &Value) -> Effect {
    let words = words(tool, input);
    // A name may list several things to do.
    let clauses = words.split(|word| is_among("and or then", word));
    let verbs = Vec::from_iter(clauses.filter_map(verb));
    if sends(&words, &verbs) && !is_for_an_agent(tool) {
        return Effect::Sends;
    }
    let only_reads = !verbs.is_empty() && verbs.iter().all(|verb| is_among(READS, verb));
    if only_reads && !has(&words, MAKES) && !has(&words, "update") {
        Effect::Reads
    } else {
        Effect::Other
    }
}

/// Claude's desktop app passes messages between conversations through a connector of its own.
pub fn is_for_an_agent(tool: &str) -> bool {
    tool.starts_with("mcp__ccd_session")
}

/// Whether one of the words is in the list.
pub fn has(words: &[String], list: &str) -> bool {
    words.iter().any(|word| is_among(list, word))
}

fn is_a_send(word: &str) -> bool {
    is_among(PLAINLY_SENDS, word) || is_among(MAY_SEND, word)
}

/// The first known verb of a clause, which may begin with the name of its service or of its object.
fn verb(words: &[String]) -> Option<&str> {
    let is_a_verb = |word: &String| match word.as_str() {
        // Resend is also a mail service.
        "resend" => !has(words, READS),
        word => is_among(READS, word) || is_among(OTHERS, word) || is_a_send(word),
    };
    let at = words.iter().position(is_a_verb)?;
    let first = words[at].as_str();
    if !is_among(READS, first) {
        return Some(first);
    }
    // In `mailing_list_send_campaign`, "list" is part of the object, and the verb comes later.
    for (later, word) in words.iter().enumerate().skip(at + 1) {
        let next = words.get(later + 1).map(String::as_str);
        let is_part_of_a_noun = match next {
            Some(next) => is_among(ABOUT_SENDING, next),
            None => later == at + 1 && is_among("get check preview", first),
        };
        let follows_a_list = first == "list" && is_among("forward invite reply share", word);
        let makes_a_message = is_among(MAKES, word)
            && next.is_some_and(|next| is_among("dm email mail message sms", next));
        let is_the_verb = is_among(PLAINLY_SENDS, word) || follows_a_list || makes_a_message;
        if is_the_verb && !is_part_of_a_noun {
            return Some("send");
        }
    }
    Some(first)
}

fn sends(words: &[String], verbs: &[&str]) -> bool {
    // `send_draft` sends one, and `send_message_draft` saves one.
    let only_drafts = has(words, "draft drafts") && !has(words, "send")
        || words.ends_with(&["message", "draft"].map(str::to_owned));
    let verb_at = words.iter().position(|word| is_a_send(word)).unwrap_or(words.len());
    let from_the_verb = &words[verb_at..];
    let is_for_a_program = !has(words, MESSAGES) && has(from_the_verb, NOT_MESSAGES);
    if only_drafts || is_for_a_program {
        return false;
    }
    let ends_in_send = words.last().is_some_and(|word| word == "send")
        && !has(words, "cancel undo get can preview check");
    let names_only_a_message = words.iter().all(|word| is_among(MESSAGES, word));
    let makes_a_message = verbs.is_empty()
        && has(words, MESSAGES)
        && (names_only_a_message || has(words, MAKES))
        && !has(words, "label labels reaction template filter");
    ends_in_send || makes_a_message || verbs.iter().any(|verb| is_a_send(verb))
}

/// Whether it searches the web, fetches from it, or drives a browser.
pub fn is_for_the_web(tool: &str) -> bool {
    let mut parts = tool.split("__").skip(1).map(|part| words_of_a_name(part).join("_"));
    let server = parts.next().unwrap_or_default();
    let name = parts.last().unwrap_or_default();
    // Searching a mailbox or a drive is not searching the web.
    words_of_a_name(tool).iter().any(|word| is_among(WEB_WORDS, word))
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
