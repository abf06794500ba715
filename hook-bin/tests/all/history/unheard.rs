//! Claude Code ran without Garim. `tests/past.test.js` has the real client do that.

use std::time::{Duration, SystemTime};

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::{CLEAN, MAIN, RESTORE};
use crate::sandbox::{PHONE, Sandbox};

fn installed() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.garim(&["install", "--yes"]).ok();
    sandbox
}

/// A prompt and its reply, so many seconds from now.
fn exchange(sandbox: &Sandbox, folder: &str, seconds: i64) -> String {
    let at = Timestamp::now() + SignedDuration::from_secs(seconds);
    let cwd = sandbox.path(folder);
    let prompt = json!({"type": "user", "promptSource": "typed", "timestamp": at, "cwd": cwd,
        "message": {"content": format!("Call {PHONE}")}});
    let reply = json!({"type": "assistant", "timestamp": at, "cwd": cwd,
        "message": {"model": "claude", "content": "a long reply ".repeat(5000)}});
    format!("{prompt}\n{reply}\n{}\n", json!({"type": "cost-state"}))
}

/// Writes a transcript as if that happened so many seconds from now.
fn write(sandbox: &Sandbox, name: &str, rows: &str, seconds: u64) {
    let file = std::fs::File::options().write(true).open(sandbox.write(name, rows)).unwrap();
    file.set_modified(SystemTime::now() + Duration::from_secs(seconds)).unwrap();
}

fn prompt(sandbox: &Sandbox, id: &str) {
    let facts =
        json!({"session_id": id, "garim_bridge": true, "source": "startup", "prompt": "Hi"});
    sandbox.hook("SessionStart", facts.clone());
    sandbox.hook("UserPromptSubmit", facts);
}

fn status(sandbox: &Sandbox) -> Value {
    sandbox.garim(&["status", "--json"]).json()
}

#[test]
fn a_conversation_that_garim_never_heard_of_is_a_fault_until_garim_is_seen_again() {
    let sandbox = installed();
    prompt(&sandbox, "earlier");
    write(&sandbox, MAIN, &exchange(&sandbox, "work", 0), 0);
    assert_eq!(status(&sandbox)["state"], "bypassed");
    let doctor = sandbox.garim(&["doctor"]);
    assert!(doctor.code == 1 && doctor.out.contains("--safe-mode"), "{}", doctor.out);

    for (project, is_named) in [("work", true), ("play", false)] {
        sandbox.write(&format!("{project}/a.txt"), "");
        let page = sandbox.garim(&["report", "--project", project]).ok();
        assert_eq!(page.contains("ran here without Garim"), is_named, "{project}");
    }

    prompt(&sandbox, "later");
    let status = status(&sandbox);
    assert_eq!(
        (&status["state"], &status["notes"][0]["code"]),
        (&json!("working"), &json!("note-bypassed"))
    );
}

#[test]
fn a_protected_conversation_that_is_resumed_without_garim_is_noticed() {
    let sandbox = installed();
    let protected = exchange(&sandbox, "work", 0);
    prompt(&sandbox, "one");
    let late_reply = exchange(&sandbox, "work", 30).split_once('\n').unwrap().1.to_owned();
    write(&sandbox, MAIN, &(protected.clone() + &late_reply), 30);
    assert_eq!(status(&sandbox)["state"], "working");
    write(&sandbox, MAIN, &(protected + &exchange(&sandbox, "work", 30)), 30);
    assert_eq!(status(&sandbox)["state"], "bypassed");
}

#[test]
fn cleaning_and_putting_back_raise_no_alarm() {
    let sandbox = installed();
    let rows = exchange(&sandbox, "work", 0);
    prompt(&sandbox, "one");
    write(&sandbox, MAIN, &rows, 5);
    sandbox.garim(&CLEAN).ok();
    assert!(sandbox.garim(&RESTORE).ok().contains("values back: 1"));
    assert_eq!(status(&sandbox)["state"], "working");
}

#[test]
fn only_a_time_and_a_place_that_garim_was_installed_for_count() {
    let sandbox = Sandbox::new();
    sandbox.write("work/a.txt", "");
    let install = ["install", "--yes", "--project", "work"];
    sandbox.garim(&install).ok();
    sandbox.garim(&["uninstall", "--yes", "--project", "work"]).ok();
    let in_between = exchange(&sandbox, "work", 0);
    sandbox.garim(&install).ok();
    write(&sandbox, MAIN, &in_between, 0);
    write(&sandbox, ".claude/projects/-play/two.jsonl", &exchange(&sandbox, "play", 0), 0);
    assert_eq!(status(&sandbox)["state"], "installed");
    write(&sandbox, MAIN, &exchange(&sandbox, "work/letters", 0), 0);
    assert_eq!(status(&sandbox)["state"], "bypassed");
}
