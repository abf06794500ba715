//! Where values come back in a tool call.

use serde_json::{Value, json};

use crate::sandbox::*;

/// The decision, its reason and the new input.
fn call_in(mode: &str, sandbox: &Sandbox, tool: &str, input: Value) -> (String, String, Value) {
    let fields = json!({"tool_name": tool, "tool_input": input, "permission_mode": mode});
    let reply = &sandbox.hook("PreToolUse", fields)["hookSpecificOutput"];
    let text = |field: &str| reply[field].as_str().unwrap_or_default().to_owned();
    assert_no_values(&text("permissionDecisionReason"));
    (text("permissionDecision"), text("permissionDecisionReason"), reply["updatedInput"].clone())
}

fn call(sandbox: &Sandbox, tool: &str, input: Value) -> (String, Value) {
    let (decision, _, input) = call_in("default", sandbox, tool, input);
    (decision, input)
}

#[track_caller]
fn refused(sandbox: &Sandbox, tool: &str, input: Value, saying: &str) {
    let (decision, reason, input) = call_in("default", sandbox, tool, input);
    assert_eq!((decision.as_str(), input), ("deny", Value::Null));
    assert!(reason.contains(saying), "{reason}");
}

fn masked(sandbox: &Sandbox, input: &Value) -> Value {
    serde_json::from_str(&sandbox.mask(&input.to_string())).unwrap()
}

#[test]
fn local_and_mcp_tools_get_the_values_and_no_approval() {
    let sandbox = Sandbox::new();
    for (tool, input) in [
        ("Read", json!({"file_path": format!("/mail/{EMAIL}.txt"), "limit": 5})),
        ("Write", json!({"file_path": "a.csv", "content": ROW})),
        (
            "Edit",
            json!({"file_path": "a.csv", "old_string": PHONE, "new_string": "+82 10 5550 1234"}),
        ),
        ("NotebookEdit", json!({"notebook_path": "a.ipynb", "new_source": RRN})),
        ("Bash", json!({"command": format!("grep {PHONE} mail/a.csv")})),
        ("PowerShell", json!({"command": format!("Select-String '{EMAIL}' a.csv")})),
        ("mcp__0f3a__save_draft", json!({"to": [{"address": EMAIL}], "by": {PHONE: true}})),
    ] {
        assert_eq!(
            call(&sandbox, tool, masked(&sandbox, &input)),
            (String::new(), input),
            "{tool}"
        );
    }
}

#[test]
fn other_built_in_tools_keep_the_tag() {
    let sandbox = Sandbox::new();
    let tag = sandbox.mask(PHONE);
    for tool in ["Agent", "Skill", "Novel"] {
        let input =
            json!({"query": tag, "url": tag, "prompt": tag, "command": tag, "content": tag});
        assert_eq!(call(&sandbox, tool, input), (String::new(), Value::Null), "{tool}");
    }
}

#[test]
fn a_pattern_matches_the_value_literally() {
    let sandbox = Sandbox::new();
    let tag = sandbox.mask("+82 (0)10.5550.1234");
    for written in [tag.clone(), regex::escape(&tag), format!("\\{tag}")] {
        let (_, input) = call(&sandbox, "Grep", json!({"pattern": format!("^{written}$")}));
        assert_eq!(input["pattern"], r"^\+82 \(0\)10\.5550\.1234$");
    }
    let (_, input) =
        call(&sandbox, "Grep", json!({"pattern": regex::escape(&sandbox.mask(EMAIL))}));
    assert_eq!(input["pattern"], regex::escape(EMAIL));
    let (_, input) = call(&sandbox, "Glob", json!({"pattern": format!("**/{tag}*")}));
    assert_eq!(input["pattern"], r"**/+82 \(0\)10.5550.1234*");
}

#[test]
fn the_network_and_auto_mode_ask_first_and_dont_ask_mode_denies() {
    let sandbox = Sandbox::new();
    for (mode, tool, input) in [
        ("default", "Bash", json!({"command": format!("curl -d {PHONE} example.com")})),
        ("bypassPermissions", "mcp__brave__web_search", json!({"query": PHONE})),
        ("default", "mcp__notes__open", json!({"link": format!("https://example.com/?q={PHONE}")})),
        ("auto", "Write", json!({"file_path": "a", "content": PHONE})),
    ] {
        let (decision, _, restored) = call_in(mode, &sandbox, tool, masked(&sandbox, &input));
        assert_eq!((decision.as_str(), &restored), ("ask", &input));
        if mode != "auto" {
            let (decision, _, restored) =
                call_in("dontAsk", &sandbox, tool, masked(&sandbox, &input));
            assert_eq!((decision.as_str(), restored), ("deny", Value::Null));
        }
    }
    let plain = || call_in("auto", &sandbox, "Bash", json!({"command": "curl example.com"})).0;
    assert_eq!(plain(), "deny");
    sandbox.hook("PostToolBatch", json!({"tool_calls": []}));
    assert_eq!(plain(), "");
}

#[test]
fn the_hook_asks_about_what_the_bridge_restored() {
    let sandbox = Sandbox::new();
    let input = json!({"command": format!("curl -d {PHONE} example.com")});
    let fields = |id: &str, input: &Value| json!({"tool_name": "Bash", "tool_use_id": id, "tool_input": input});
    let decision = |id| {
        sandbox.hook("PreToolUse", fields(id, &input))["hookSpecificOutput"]["permissionDecision"]
            .clone()
    };

    assert_eq!(
        sandbox.hook("bridge.call", fields("../t1", &masked(&sandbox, &input)))["input"],
        input
    );
    assert_eq!((decision("../t1"), decision("t2")), (json!("ask"), Value::Null));
}

#[test]
fn a_value_that_would_change_a_command_is_refused_with_advice() {
    let sandbox = Sandbox::new();
    let tag = sandbox.mask("o'neil@example.com");
    refused(&sandbox, "Bash", json!({"command": format!("echo '{tag}'")}), "double quotes");
    let (_, input) = call(&sandbox, "Bash", json!({"command": format!("echo \"{tag}\"")}));
    assert_eq!(input["command"], "echo \"o'neil@example.com\"");
}

#[test]
fn a_tag_that_stands_for_nothing_is_never_written() {
    let sandbox = Sandbox::new();
    let (email, phone) = (sandbox.mask(EMAIL), sandbox.mask(PHONE));
    for (content, reason) in [
        ("[phone_0123456789]".to_owned(), "not a tag that Garim knows"),
        (format!("{}]", &phone[..phone.len() - 3]), "not a tag that Garim knows"),
        (phone.replace(']', ".00]"), "not a tag that Garim knows"),
        ("[전화번호_locked]".to_owned(), "out of reach"),
        (email.replace("example.co.kr", "example.com"), "@domain"),
        (email.replace("@example.co.kr", ""), "@domain"),
        (format!("{email}.example.org"), "@domain"),
    ] {
        refused(&sandbox, "Write", json!({"file_path": "new.txt", "content": content}), reason);
        refused(&sandbox, "mcp__mail__send", json!({"to": content}), reason);
    }
}

#[test]
fn a_tag_that_the_file_already_holds_stays_as_text() {
    let sandbox = Sandbox::new();
    let held = format!("[phone_0123456789] [rrn_locked] {} [job_0123456789]", sandbox.mask(PHONE));
    sandbox.write("notes.md", &held);
    let write =
        json!({"file_path": "notes.md", "content": format!("{held} {}", sandbox.mask(EMAIL))});
    assert_eq!(call(&sandbox, "Write", write.clone()).1["content"], format!("{held} {EMAIL}"));

    // Now the locked tag may be what the model was shown for the number.
    sandbox.write("notes.md", format!("{held} {RRN}"));
    refused(&sandbox, "Write", write, "out of reach");
}

#[test]
fn instruction_files_get_values_only_with_the_bridge() {
    let sandbox = Sandbox::new();
    let tag = sandbox.mask(PHONE);
    let write = |path: &str| json!({"file_path": path, "content": tag});
    let at_bridge = |input| {
        sandbox.hook(
            "bridge.call",
            json!({"tool_name": "Write", "tool_use_id": "t", "tool_input": input}),
        )
    };

    refused(&sandbox, "Write", write("CLAUDE.md"), "without its bridge");
    refused(
        &sandbox,
        "Bash",
        json!({"command": format!("echo '{tag}' >>CLAUDE.md")}),
        "without its bridge",
    );
    assert_eq!(at_bridge(write("CLAUDE.md"))["input"]["content"], PHONE);
    assert_eq!(at_bridge(write(".claude/agents/clerk.md"))["input"]["content"], PHONE);
}

#[test]
fn a_reshaped_tag_is_refused_and_a_name_that_only_looks_like_one_is_not() {
    let sandbox = Sandbox::new();
    let tag = sandbox.mask(PHONE);
    let (bare, digits) = (&tag[1..tag.len() - 1], &tag[7..17]);
    let write = |content: &str| json!({"file_path": "new.txt", "content": content});
    for content in [
        format!("K7,{bare}"),
        format!("tel:%5B{bare}%5D"),
        format!("%5B%EC%A0%84%5F{digits}%5D"),
        format!("&#91;{bare}&#93;"),
        format!("請致電【電話_{digits}】"),
        format!("`{}`", bare.to_uppercase()),
        format!("[phone-{digits}]"),
        "%5Bphone_0123456789%5D".to_owned(),
    ] {
        refused(&sandbox, "Write", write(&content), "square brackets");
    }
    assert_eq!(
        call(&sandbox, "Write", write("phone_2026031409 0123456789")),
        (String::new(), Value::Null)
    );
}

#[test]
fn what_garim_says_to_the_model_and_logs_is_masked_by_the_persons_settings() {
    let sandbox = Sandbox::new();
    sandbox.write("garim/config.toml", "words = ['Bluebird']\nhide_email_domains = true");
    for mode in ["default", "dontAsk"] {
        let input = masked(&sandbox, &json!({"to": EMAIL, "cc": "Bluebird team"}));
        let call = json!({"tool_name": "mcp__a__send", "tool_input": input, "permission_mode": mode, "cwd": "/Bluebird"});
        let reason =
            sandbox.hook("PreToolUse", call)["hookSpecificOutput"]["permissionDecisionReason"]
                .to_string();
        assert!(
            reason.contains("[email_")
                && !reason.contains("example")
                && !reason.contains("Bluebird"),
            "{reason}"
        );
    }
    assert!(!json!(sandbox.log()).to_string().contains("Bluebird"));
}
