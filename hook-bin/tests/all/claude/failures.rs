//! Failure is closed and loud.

use serde_json::{Value, json};

use crate::sandbox::*;

fn assert_results_are_withheld(sandbox: &Sandbox, cause: &str) {
    let response =
        json!({"type": "text", "file": {"content": ROW, "numLines": 1}, EMAIL: 9002141234567u64});
    let reply =
        sandbox.hook("PostToolUse", json!({"tool_name": "Read", "tool_response": response}));
    let output = &reply["hookSpecificOutput"]["updatedToolOutput"];
    assert_eq!((&output["type"], &output["file"]["numLines"]), (&json!("text"), &json!(1)));
    assert!(output["file"]["content"].as_str().unwrap().contains("withheld"));
    assert!(reply["systemMessage"].as_str().unwrap().contains(cause), "{reply}");
    assert_no_values(&reply.to_string());

    let verdict = sandbox.hook("bridge.text", json!({"source": "a", "texts": [ROW]}));
    assert!(verdict["refuse"].as_str().unwrap().contains("Open Garim to repair it"));
    let run = sandbox.pipe(&["mask"], ROW);
    assert_eq!(run.out, "");
    run.fails(2, cause);
}

#[test]
fn a_broken_config_stops_everything_and_names_the_line() {
    let sandbox = Sandbox::new();
    for config in
        [format!("format = 1\nallow = [\"{PHONE}\" x"), "format = 1\nprompts = 'sometimes'".into()]
    {
        sandbox.write("garim/config.toml", config);
        assert_results_are_withheld(&sandbox, "line 2");
    }
    assert_eq!(sandbox.hook("UserPromptSubmit", json!({"prompt": "Hello"}))["decision"], "block");
    assert_eq!(sandbox.hook("PostToolBatch", json!({}))["decision"], "block");
    let call = sandbox.hook("PreToolUse", json!({"tool_name": "Bash"}));
    assert_eq!(call["hookSpecificOutput"]["permissionDecision"], "deny");
    assert_eq!(sandbox.hook("Novel", json!({})), Value::Null);
    assert_eq!(sandbox.garim(&["status", "--json"]).json()["state"], "needs_repair");
}

#[test]
fn a_data_folder_that_cannot_be_made_withholds() {
    let sandbox = Sandbox::new();
    sandbox.write("garim", "a file in the way");
    assert_results_are_withheld(&sandbox, "Cannot use");
}

#[test]
fn data_from_a_newer_release_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.mask(PHONE);
    sandbox.database().pragma_update(None, "user_version", 99).unwrap();
    assert_results_are_withheld(&sandbox, "garim.db was written by a newer Garim");
    sandbox.write("garim/config.toml", "format = 99\nprompts = 'novel'");
    assert_results_are_withheld(&sandbox, "config.toml was written by a newer Garim");
}

#[test]
fn unreadable_input_blocks_without_quoting_it() {
    let sandbox = Sandbox::new();
    let cut = format!(r#"{{"hook_event_name":"PostToolUse","tool_response":"{ROW}"#);
    for input in ["", "[]", "{}", ROW, &cut] {
        let run = sandbox.pipe(&["hook"], input);
        assert_eq!(run.json()["continue"], false);
        assert_no_values(&format!("{}{}", run.out, run.err));
        run.fails(2, "could not be read");
    }
    assert_eq!(sandbox.hook("UserPromptSubmit", json!({"prompt": [PHONE]}))["decision"], "block");
}

#[test]
fn a_result_too_deep_to_read_is_withheld() {
    let nested = format!("{}\"{PHONE}\"{}", "[".repeat(5000), "]".repeat(5000));
    let event = format!(r#"{{"hook_event_name":"PostToolUse","tool_response":{nested}}}"#);
    let reply = Sandbox::new().pipe(&["hook"], event).json();
    assert!(
        reply["hookSpecificOutput"]["updatedToolOutput"].as_str().unwrap().contains("withheld")
    );
}

#[test]
fn the_diagnostic_log_rotates() {
    let sandbox = Sandbox::new();
    sandbox.write("garim/logs/garim.log", "x".repeat(300 * 1024));
    sandbox.pipe(&["hook"], "junk");
    assert_eq!(sandbox.read("garim/logs/garim.log.1").len(), 300 * 1024);
    let log = sandbox.read("garim/logs/garim.log");
    assert!(log.lines().count() == 1 && log.contains("error-unreadable-event"), "{log}");
}
