//! What has expired is gone from the files, with no app running.

use serde_json::{Value, json};

use crate::sandbox::*;

fn days_pass(sandbox: &Sandbox, days: i64) {
    let seconds = days * 86_400;
    let database = sandbox.database();
    // Closing must leave the write-ahead log as a hook would.
    database
        .set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)
        .unwrap();
    let older = format!(
        "UPDATE vault SET last_used = last_used - {seconds};
         UPDATE activity SET at = at - {seconds}000; UPDATE claims SET at = at - {seconds}000, uptime = uptime - {seconds}000;"
    );
    database.execute_batch(&older).unwrap();
}

fn is_on_disk(sandbox: &Sandbox, bytes: &[u8]) -> bool {
    sandbox.files().iter().any(|(_, content)| memchr::memmem::find(content, bytes).is_some())
}

#[test]
fn no_byte_of_an_expired_value_or_entry_is_left() {
    let start =
        |sandbox: &Sandbox| drop(sandbox.hook("SessionStart", json!({"source": "startup"})));
    let next_value = |sandbox: &Sandbox| drop(sandbox.result("Bash", json!(EMAIL)));
    for occasion in [&start as &dyn Fn(&Sandbox), &next_value] {
        let sandbox = Sandbox::new();
        sandbox.write("garim/config.toml", "keep_values_days = 7");
        sandbox.hook("PostToolUse", json!({"cwd": "/old-client", "tool_response": PHONE}));
        let sealed: Vec<u8> =
            sandbox.database().query_row("SELECT sealed FROM vault", [], |row| row.get(0)).unwrap();
        days_pass(&sandbox, 6);
        let recent = sandbox.result("Bash", json!(RRN));
        occasion(&sandbox);
        assert!(is_on_disk(&sandbox, &sealed) && is_on_disk(&sandbox, b"/old-client"));

        days_pass(&sandbox, 2);
        occasion(&sandbox);
        assert!(!is_on_disk(&sandbox, &sealed) && !is_on_disk(&sandbox, b"/old-client"));
        assert_eq!(sandbox.pipe(&["restore"], recent.as_str().unwrap()).ok(), RRN);
        assert!(sandbox.log().iter().any(|entry| entry["counts"] == json!({"rrn": 1})));
    }
}

#[test]
fn nothing_is_erased_by_a_default_that_stands_in_for_the_setting() {
    let sandbox = Sandbox::new();
    sandbox.write("garim/config.toml", "keep_values_days = 365");
    let tag = sandbox.mask(PHONE);
    days_pass(&sandbox, 100);
    sandbox.garim(&["install", "--yes"]).ok();
    sandbox.write("garim/config.toml", "keep_values_days = 365 x");
    assert_eq!(sandbox.garim(&["doctor"]).code, 1);
    sandbox.write("garim/config.toml", "keep_values_days = 365");
    assert_eq!(sandbox.pipe(&["restore"], tag).ok(), PHONE);
}

#[test]
fn a_rate_limit_outlives_the_log() {
    let sandbox = Sandbox::new();
    sandbox.write("garim/config.toml", "keep_values_days = 1");
    let policy = "policies: [{event: PreToolUse, matcher: Bash, rules: [{check: rate_limit, max: 1, per: 7d}]}]";
    sandbox.write("garim/policy.yaml", policy);
    let call = |id: &str| {
        let reply = sandbox.hook("PreToolUse", json!({"tool_name": "Bash", "tool_use_id": id}));
        reply["hookSpecificOutput"]["permissionDecision"].clone()
    };
    assert_eq!(call("first"), Value::Null);
    days_pass(&sandbox, 3);
    assert_eq!((sandbox.log().len(), call("second")), (0, json!("deny")));
    days_pass(&sandbox, 5);
    assert_eq!(call("third"), Value::Null);
}

#[test]
fn a_conversation_in_use_keeps_its_tags_and_a_copy_lasts_a_year() {
    let sandbox = Sandbox::new();
    let [used, unused] =
        [PHONE, RRN].map(|value| sandbox.result("Bash", json!(value)).as_str().unwrap().to_owned());
    let (copied, path) = (sandbox.mask(EMAIL), sandbox.write("one.jsonl", &used));
    let restores = |tag: &String| sandbox.pipe(&["restore"], tag).code == 0;
    for event in ["SessionStart", "Stop"] {
        days_pass(&sandbox, 20);
        sandbox.hook(event, json!({"source": "resume", "transcript_path": path}));
    }
    days_pass(&sandbox, 20);
    assert_eq!([&used, &unused].map(restores), [true, false]);
    days_pass(&sandbox, 300);
    assert_eq!([&used, &copied].map(restores), [false, true]);
    sandbox.write("garim/config.toml", "keep_values_days = 30");
    days_pass(&sandbox, 31);
    assert!(!restores(&copied));
}
