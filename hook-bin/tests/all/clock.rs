//! A clock that jumps erases nothing, and moves no pause and no limit.

use serde_json::{Value, json};

use crate::sandbox::*;

fn hook_at(sandbox: &Sandbox, offset: &str, mut event: Value) -> Value {
    event["session_id"] = "one".into();
    let arguments = ["--exclude-monotonic", "-f", offset, env!("CARGO_BIN_EXE_garim"), "hook"];
    let mut command = sandbox.command_of(&which::which("faketime").unwrap(), &arguments);
    run(&mut command, event.to_string().as_bytes()).json()
}

#[test]
fn a_jump_erases_nothing_until_later_use_confirms_it() {
    let sandbox = Sandbox::new();
    let tag = sandbox.result("Bash", json!(PHONE));
    let start = |offset| hook_at(&sandbox, offset, json!({"hook_event_name": "SessionStart"}));
    for offset in ["+365d", "+365d", "-365d", "+0d"] {
        start(offset);
    }
    assert_eq!(
        (sandbox.pipe(&["restore"], tag.as_str().unwrap()).ok(), sandbox.log().len()),
        (PHONE.to_owned(), 1)
    );
    for offset in ["+365d", "+367d"] {
        start(offset);
    }
    assert!(!sandbox.database().prepare("SELECT 1 FROM vault").unwrap().exists([]).unwrap());
}

#[test]
fn a_pause_and_a_limit_hold_whichever_way_the_clock_jumps() {
    let sandbox = Sandbox::new();
    sandbox.write("garim/config.toml", "limit_sends = true");
    let send = |offset: &str| {
        let call = json!({"hook_event_name": "PreToolUse", "tool_name": "mcp__a__send", "tool_use_id": offset});
        hook_at(&sandbox, offset, call)["hookSpecificOutput"]["permissionDecision"].clone()
    };
    sandbox
        .write("garim/policy.yaml", "policies: [{rules: [{check: rate_limit, max: 1, per: 1h}]}]");
    assert_eq!([send("+0d"), send("+365d"), send("-365d")], ["ask", "deny", "deny"]);

    let result = json!({"hook_event_name": "PostToolUse", "tool_response": PHONE});
    let is_paused = |offset| hook_at(&sandbox, offset, result.clone()).is_null();
    sandbox.garim(&["pause"]).ok();
    assert_eq!(["+365d", "-365d", "+0d"].map(is_paused), [true; 3]);
    let mut pause: Value = serde_json::from_str(&sandbox.read("garim/state/pause.json")).unwrap();
    pause["start"]["uptime"] = (pause["start"]["uptime"].as_i64().unwrap() - 3_600_000).into();
    sandbox.write("garim/state/pause.json", pause.to_string());
    assert_eq!(["+365d", "-365d", "+0d"].map(is_paused), [false; 3]);
}
