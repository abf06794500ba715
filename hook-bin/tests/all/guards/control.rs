//! `/garim`, and the ways to add own words.

use serde_json::json;

use crate::sandbox::{EMAIL, ROW, Sandbox};

#[test]
fn the_command_obeys_only_the_person() {
    let sandbox = Sandbox::new();
    let garim = |text: &str, origin: &str| {
        sandbox.hook("bridge.command", json!({"text": text, "origin": origin}))["texts"][0]
            .to_string()
    };
    let is_paused = || sandbox.result("Bash", json!({"stdout": EMAIL})).is_null();

    assert!(garim("", "composer").contains("Nothing has been hidden"));
    sandbox.result("Bash", json!({"stdout": format!("{ROW}\n{ROW}")}));
    assert!(garim("", "composer").contains("Hidden in this conversation: 1 email,"));
    assert!(garim("pause", "task-notification").contains("Only you") && !is_paused());
    assert!(garim("pause 5m", "composer").contains("until") && is_paused());
    garim("resume", "composer");
    assert!(!is_paused());
    garim(&format!("allow {EMAIL}"), "composer");
    garim("hide Blue Heron", "composer");
    assert!(
        sandbox
            .mask(&format!("{EMAIL} on Blue Heron"))
            .starts_with(&format!("{EMAIL} on [private_"))
    );
    assert!(garim("dance", "composer").contains("You can type"));
}

#[test]
fn a_pause_typed_in_a_conversation_uncovers_no_other_and_one_from_outside_uncovers_all() {
    let sandbox = Sandbox::new();
    let is_paused = |conversation: &str| {
        let result = json!({"session_id": conversation, "tool_name": "Bash", "tool_response": ROW});
        sandbox.hook("PostToolUse", result)["hookSpecificOutput"]["updatedToolOutput"].is_null()
    };
    sandbox.hook("bridge.command", json!({"text": "pause", "origin": "composer"}));
    assert_eq!([is_paused("one"), is_paused("two")], [true, false]);
    assert!(sandbox.garim(&["status", "--json"]).json()["paused_until"].is_null());

    sandbox.garim(&["pause"]).ok();
    assert_eq!([is_paused("one"), is_paused("two")], [true, true]);
    sandbox.garim(&["resume"]).ok();
    assert_eq!([is_paused("one"), is_paused("two")], [false, false]);
}

#[test]
fn a_pattern_is_made_from_examples_and_words_are_loaded_from_a_list() {
    let sandbox = Sandbox::new();
    sandbox.garim(&["hide", "--like", "EMP-20417", "EMP-30952"]).ok();
    sandbox.garim(&["hide", "--like", "EMP-20417", "quince"]).fails(2, "built alike");
    sandbox.write(
        "words.csv",
        encoding_rs::EUC_KR
            .encode("파랑새 프로젝트,기밀 사업입니다\r\nBlue Heron,내년에 시작합니다\r\n")
            .0,
    );
    assert!(sandbox.garim(&["hide", "--from", "words.csv"]).ok().contains('2'));
    let masked = sandbox.mask("EMP-77001, 파랑새 프로젝트, blue heron, DEP-77001, EMP-7");
    assert_eq!(
        (masked.matches("[private_").count(), masked.ends_with("DEP-77001, EMP-7")),
        (3, true),
        "{masked}"
    );
}
