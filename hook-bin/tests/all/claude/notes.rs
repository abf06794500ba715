//! A note that stood in for a file never replaces it.

use serde_json::{Value, json};

use crate::sandbox::*;

#[test]
fn a_note_is_written_nowhere_and_a_file_that_was_withheld_is_not_overwritten() {
    let sandbox = Sandbox::new();
    let path = sandbox.write("list.csv", ROW);
    let notes = garim::base::Language::ALL.map(|language| garim::msg!("withheld").say(language));
    let is_refused = |tool: &str, input: Value| {
        let call = json!({"tool_name": tool, "tool_input": input, "transcript_path": sandbox.path("one.jsonl")});
        sandbox.hook("PreToolUse", call)["hookSpecificOutput"]["permissionDecision"] == "deny"
    };
    let write = |content: &str| is_refused("Write", json!({"file_path": path, "content": content}));
    for note in &notes {
        assert!(write(&format!("{note}\nK8")));
        assert!(is_refused("Bash", json!({"command": format!("echo '{note}' > list.csv")})));
    }
    assert!(!write("[Garim] is a tool"));

    let read = |id: &str, text: &str| {
        let call =
            json!({"type": "tool_use", "id": id, "name": "Read", "input": {"file_path": path}});
        let result =
            json!({"type": "tool_result", "tool_use_id": id, "content": format!("1\t{text}")});
        [call, result]
            .map(|block| format!("{}\n", json!({"message": {"content": [block]}})))
            .concat()
    };
    sandbox.write("one.jsonl", read("1", &notes[1]));
    assert!(write("K8"));
    assert!(!is_refused(
        "Write",
        json!({"file_path": sandbox.write("other.csv", ""), "content": "K8"})
    ));
    sandbox.write("one.jsonl", read("1", &notes[1]) + &read("2", "K7"));
    assert!(!write("K8"));

    sandbox.write("list.csv", &notes[0]);
    assert!(!write(&notes[0]));
}
