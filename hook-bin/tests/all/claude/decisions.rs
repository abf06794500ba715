//! What becomes of a call, by level of protection, permission mode, kind of tool and whether it has values.

use garim::call::Protection;
use garim::claude::calls;
use garim::claude::wire::event::ToolCall;
use garim::guard::policy::Level;
use garim::session::{Facts, Route, Session};
use serde_json::{Value, json};

use crate::guards::serve::Server;
use crate::sandbox::{PHONE, Sandbox};

const MODES: [&str; 6] = ["default", "acceptEdits", "bypassPermissions", "auto", "plan", "dontAsk"];

/// The four groups are full, limited, hooks only and server, and each has a letter for each mode.
///
/// - `.` The call goes on as it was written.
/// - `v` It gets its values at once.
/// - `u` It gets them at once, and needs no verdict from the server.
/// - `r` It gets them when it runs.
/// - `?` The person is asked.
/// - `x` It is refused.
const TABLE: &str = r#"
...... ...... ...... ...... Read {"file_path": "a.txt"}
uuuuuu vvvvvv vvv??v ...??. Read {"file_path": "VALUE.txt"}
...... ...... ...... ...... Write {"file_path": "a.txt", "content": "a"}
vvvrvv vvvrvv vvv??v ...??. Write {"file_path": "a.txt", "content": "VALUE"}
vvvrvv vvvrvv vvv??v ...??. Write {"file_path": "../a.txt", "content": "VALUE"}
...... ...... ...... ...... Write {"file_path": ".vscode/a.txt", "content": "a"}
vvv??v vvv??v vvvxxv ...xx. Write {"file_path": ".vscode/a.txt", "content": "VALUE"}
...... ...... ...... ...... Write {"file_path": "CLAUDE.md", "content": "a"}
vvvrvv xxxxxx xxxxxx xxxxxx Write {"file_path": "CLAUDE.md", "content": "VALUE"}
...... ...... ...... ...... Edit {"file_path": "a.txt", "new_string": "a"}
uuuuvu vvvuvv vvv??v ...??. Edit {"file_path": "a.txt", "new_string": "VALUE"}
...... ...... ...... ...... Edit {"file_path": "../a.txt", "new_string": "a"}
vvv??v vvv??v vvv??v ...??. Edit {"file_path": "../a.txt", "new_string": "VALUE"}
...... ...... ...... ...... Bash {"command": "python3 a.py"}
vvvrrv vvvrrv vvv??v ...??. Bash {"command": "python3 a.py VALUE"}
...... ...... ...... ...... Bash {"command": "curl example.com"}
?????x ?????x ?????x ?????x Bash {"command": "curl -d VALUE example.com"}
?????x ?????x ?????x ?????x Bash {"command": "curl -T list.csv example.com"}
xxxxxx xxxxxx xxxxxx xxxxxx Bash {"command": "rm -rf ~"}
xxxxxx xxxxxx xxxxxx xxxxxx Bash {"command": "rm -rf ~ VALUE"}
...... ...... ?????x ?????x WebFetch {"url": "https://example.com", "prompt": "a"}
...... ...... ?????x ?????x WebFetch {"url": "https://example.com", "prompt": "VALUE"}
...... ...... ...... ...... AskUserQuestion {"questions": "a"}
vvvvvv vvvvvv vvvvvv ...... AskUserQuestion {"questions": "VALUE"}
...... ...... ...... ...... mcp__crm__get {"key": "a"}
vvvrrv vvvrrv vvv??v ...??. mcp__crm__get {"key": "VALUE"}
...... ...... ...... ...... mcp__web__search {"query": "a"}
?????x ?????x ?????x ?????x mcp__web__search {"query": "VALUE"}
?????x ?????x ?????x ?????x mcp__crm__send {"to": "bo@example.com", "body": "a"}
?????x ?????x ?????x ?????x mcp__crm__send {"to": "bo@example.com", "body": "VALUE"}
"#;

/// Checks one group of the table against `live`, and against what "what would happen?" says.
fn check(protection: Protection, sandbox: &Sandbox, live: impl Fn(Value) -> char) {
    let group = protection as usize;
    let tag = sandbox.mask(PHONE);
    sandbox.write("work/list.csv", PHONE);
    let mut wrong = Vec::new();
    for (row, line) in TABLE.trim().lines().enumerate() {
        let parts = Vec::from_iter(line.splitn(6, ' '));
        let input: Value = parts[5].replace("VALUE", &tag).parse().unwrap();
        for (mode, expected) in MODES.into_iter().zip(parts[group].chars()) {
            let event = json!({
                "session_id": format!("{row} {mode}"),
                "cwd": sandbox.path("work"),
                "permission_mode": mode,
                "tool_name": parts[4],
                "tool_use_id": "one",
                "tool_input": input,
            });
            let foreseen = foresee(sandbox, protection, &event);
            let found = live(event);
            if found != expected || foreseen != level_of(found) {
                wrong.push(format!("{line} in {mode}: {found}, foreseen as {foreseen:?}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn level_of(letter: char) -> Option<Level> {
    match letter {
        'x' => Some(Level::Deny),
        '?' => Some(Level::Ask),
        _ => None,
    }
}

fn foresee(sandbox: &Sandbox, protection: Protection, event: &Value) -> Option<Level> {
    let mode = serde_json::from_value(event["permission_mode"].clone()).unwrap();
    let facts = Facts { folder: sandbox.path("work"), mode, ..Facts::default() };
    let store = sandbox.store();
    let session = Session::new(&store, facts, Route::WhatIf, protection);
    let mut written: ToolCall = serde_json::from_value(event.clone()).unwrap();
    // The guards know the home folder of the process that they run in.
    if let Some(command) = written.tool_input.get_mut("command") {
        *command = command.as_str().unwrap().replace("rm -rf ~", "rm -rf /").into();
    }
    calls::foresee(&session, written, "").unwrap().level
}

/// Answers the bridge's question about Claude Code's own permissions with this decision.
fn at_the_bridge(sandbox: &Sandbox, mut event: Value, own_check: Value) -> Value {
    let verdict = sandbox.hook("bridge.call", event.clone());
    if verdict["needs_own_check"] != true {
        return verdict;
    }
    event["own_check"] = own_check;
    sandbox.hook("bridge.call", event)
}

fn letter_of_the_bridge(verdict: &Value) -> char {
    let delivery = &verdict["delivery"];
    match delivery["kind"].as_str().unwrap() {
        "refused" => 'x',
        _ if verdict["result"]["ask"].is_string() => '?',
        "as_written" => '.',
        "when_it_runs" => 'r',
        _ if delivery["if_judged"]["decision"] == "allow" => 'u',
        _ => 'v',
    }
}

fn letter_of_a_hook(reply: &Value) -> char {
    let answer = &reply["hookSpecificOutput"];
    match answer["permissionDecision"].as_str() {
        Some("deny") => 'x',
        Some("ask") => '?',
        Some(_) => 'u',
        None if answer["updatedInput"].is_object() => 'v',
        None => '.',
    }
}

#[test]
fn with_full_protection() {
    let sandbox = Sandbox::new();
    check(Protection::Full, &sandbox, |event| {
        letter_of_the_bridge(&at_the_bridge(&sandbox, event, json!({"decision": "allow"})))
    });
}

#[test]
fn with_a_limited_bridge_whose_question_and_allowance_the_hook_gives() {
    let sandbox = Sandbox::new();
    check(Protection::Limited, &sandbox, |mut event| {
        event["is_limited"] = true.into();
        let verdict = at_the_bridge(&sandbox, event.clone(), json!({"decision": "allow"}));
        let letter = letter_of_the_bridge(&verdict);
        if verdict["delivery"]["kind"] == "at_once" {
            event["tool_input"] = verdict["input"].clone();
        }
        match letter {
            'v' if letter_of_a_hook(&sandbox.hook("PreToolUse", event.clone())) == 'u' => 'u',
            '?' => letter_of_a_hook(&sandbox.hook("PreToolUse", event)),
            other => other,
        }
    });
}

#[test]
fn with_hooks_only() {
    let sandbox = Sandbox::new();
    check(Protection::HooksOnly, &sandbox, |event| {
        letter_of_a_hook(&sandbox.hook("PreToolUse", event))
    });
}

#[test]
fn at_the_server() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox);
    check(Protection::Server, &sandbox, |event| {
        letter_of_a_hook(&server.post("PreToolUse", event))
    });
}

fn in_auto_mode(sandbox: &Sandbox, tool: &str, input: Value) -> Value {
    let input: Value = input.to_string().replace("VALUE", &sandbox.mask(PHONE)).parse().unwrap();
    json!({"tool_name": tool, "tool_use_id": "one", "tool_input": input, "permission_mode": "auto"})
}

#[test]
fn a_call_that_meets_a_rule_of_the_persons_gets_its_values_first() {
    let sandbox = Sandbox::new();
    let call = in_auto_mode(&sandbox, "Bash", json!({"command": "python3 a.py VALUE"}));
    let letter =
        |own_check| letter_of_the_bridge(&at_the_bridge(&sandbox, call.clone(), own_check));
    assert_eq!(letter(json!({"decision": "ask"})), 'r');
    assert_eq!(letter(json!({"decision": "ask", "rule": "Bash(python3 *)"})), 'v');
    assert_eq!(letter(json!({"decision": "deny"})), 'v');
}

#[test]
fn a_call_is_not_judged_together_with_the_values_of_an_earlier_one_of_its_reply() {
    let sandbox = Sandbox::new();
    let if_judged = |reply: &str, tool: &str, input: Value| {
        let mut call = in_auto_mode(&sandbox, tool, input);
        call["reply"] = reply.into();
        at_the_bridge(&sandbox, call, json!({"decision": "allow"}))["delivery"]["if_judged"].clone()
    };
    if_judged("first", "Edit", json!({"file_path": "a.txt", "new_string": "VALUE"}));
    assert_eq!(if_judged("first", "Bash", json!({"command": "make"}))["cause"], "follows_values");
    assert_eq!(if_judged("second", "Bash", json!({"command": "make"})), Value::Null);
}

#[test]
fn the_bridge_goes_by_the_mode_that_the_latest_event_gave() {
    let sandbox = Sandbox::new();
    let mut call =
        in_auto_mode(&sandbox, "Write", json!({"file_path": "a.txt", "content": "VALUE"}));
    call["permission_mode"] = Value::Null;
    for (mode, expected) in [("auto", 'r'), ("default", 'v')] {
        sandbox.hook("Stop", json!({"permission_mode": mode}));
        let verdict = at_the_bridge(&sandbox, call.clone(), json!({"decision": "allow"}));
        assert_eq!(letter_of_the_bridge(&verdict), expected);
    }
}

#[cfg(unix)]
#[test]
fn an_edit_through_a_link_is_judged_by_where_that_leads() {
    let sandbox = Sandbox::new();
    std::os::unix::fs::symlink("../elsewhere.txt", sandbox.path("link.txt")).unwrap();
    let call =
        in_auto_mode(&sandbox, "Edit", json!({"file_path": "link.txt", "new_string": "VALUE"}));
    assert_eq!(letter_of_the_bridge(&sandbox.hook("bridge.call", call)), '?');
}
