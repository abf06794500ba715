//! Claude asks to see a value, and the person puts a wrong guess right.

use serde_json::{Value, json};

use crate::sandbox::{PHONE, Sandbox};

const SHOW: &str = "mcp__garim__show";
const NOTE: &str = "Keynote: Dr Ilse Marchetti spoke on harbours.";

fn shown(sandbox: &Sandbox, conversation: &str, text: &str) -> String {
    let text = json!({"session_id": conversation, "source": "Bash", "texts": [text]});
    let verdict = sandbox.hook("bridge.text", text.clone());
    verdict["texts"][0].as_str().or(text["texts"][0].as_str()).unwrap().to_owned()
}

fn tag_in(text: &str) -> &str {
    &text[text.find('[').unwrap()..=text.find(']').unwrap()]
}

fn call(sandbox: &Sandbox, id: &str, tool: &str, input: Value) -> Value {
    sandbox.hook("bridge.call", json!({"tool_name": tool, "tool_use_id": id, "tool_input": input}))
}

fn ran(sandbox: &Sandbox, id: &str, tool: &str) {
    let result =
        json!({"tool_name": tool, "tool_use_id": id, "tool_response": "", "garim_bridge": true});
    sandbox.hook("PostToolUse", result);
}

#[test]
fn a_value_is_readable_after_a_yes_in_that_conversation_alone() {
    let sandbox = Sandbox::new();
    let masked = shown(&sandbox, "one", NOTE);
    let request = json!({"tag": tag_in(&masked), "why": "To find her papers."});
    let declined = call(&sandbox, "no", SHOW, request.clone());
    assert!(declined["result"]["ask"].as_str().unwrap().contains("asks to see 1 name"));
    assert_eq!(declined["input"]["tag"], "Ilse Marchetti");
    assert_eq!(shown(&sandbox, "one", NOTE), masked);

    call(&sandbox, "yes", SHOW, request);
    ran(&sandbox, "yes", SHOW);
    assert_eq!(shown(&sandbox, "one", NOTE), NOTE);
    assert_eq!(shown(&sandbox, "two", NOTE), masked);
    let log = sandbox.log();
    let entry = log.iter().find(|entry| entry["action"] == "revealed").unwrap();
    assert_eq!(entry["tags"], json!([tag_in(&masked)]));
}

#[test]
fn a_search_with_a_tag_asks_once_and_is_made_for_the_value() {
    let sandbox = Sandbox::new();
    let query = json!({"query": format!("{} harbours", tag_in(&shown(&sandbox, "one", NOTE)))});
    for (id, is_asked) in [("first", true), ("second", false)] {
        let verdict = call(&sandbox, id, "WebSearch", query.clone());
        assert_eq!(verdict["result"]["ask"].is_string(), is_asked);
        assert_eq!(verdict["input"]["query"], "Ilse Marchetti harbours");
        ran(&sandbox, id, "WebSearch");
    }
}

#[test]
fn asking_to_see_a_part_shows_the_person_all_that_a_yes_uncovers() {
    let sandbox = Sandbox::new();
    let last_digits = shown(&sandbox, "one", PHONE).replace(']', ":last4]");
    let verdict = call(&sandbox, "t", SHOW, json!({"tag": last_digits}));
    assert!(verdict["input"]["tag"].as_str().unwrap().contains("5550"));
}

#[test]
fn nobody_is_guessed_at_in_what_a_search_returns() {
    let sandbox = Sandbox::new();
    let masked = sandbox.result("WebSearch", json!(format!("{NOTE} Call {PHONE}.")));
    assert!(masked.as_str().unwrap().starts_with(&format!("{NOTE} Call [phone_")));
}

#[test]
fn a_secret_is_never_shown_and_a_call_without_a_tag_is_refused() {
    let sandbox = Sandbox::new();
    let masked = shown(&sandbox, "one", "password: Vq7!tr0mbone-Xk2");
    let refusal = |tool, input| call(&sandbox, "t", tool, input)["refuse"].to_string();
    assert!(refusal(SHOW, json!({"tag": tag_in(&masked)})).contains("never shown"));
    assert!(refusal("WebSearch", json!({"query": tag_in(&masked)})).contains("never shown"));
    assert!(refusal(SHOW, json!({"tag": "the speaker"})).contains("no tag"));
}

#[test]
fn the_command_lists_the_guesses_and_allows_one_by_its_number() {
    let sandbox = Sandbox::new();
    let garim = |text: &str| {
        let verdict = sandbox.hook("bridge.command", json!({"text": text, "origin": "composer"}));
        verdict["texts"][0].as_str().unwrap().to_owned()
    };
    shown(&sandbox, "one", NOTE);
    shown(&sandbox, "one", "Please thank Mr Tobias Okonkwo for the room.");
    assert!(garim("").contains("1. Ilse Marchetti\n2. Tobias Okonkwo"), "{}", garim(""));
    assert!(garim("allow 7").contains("No guess has that number"));
    garim("allow 1");
    assert_eq!(shown(&sandbox, "one", NOTE), NOTE);
    assert!(!garim("").contains("Marchetti") && garim("").contains("2. Tobias Okonkwo"));
}
