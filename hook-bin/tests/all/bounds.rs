//! Input past a limit, under a cap on memory. The benchmarks have the times.

use std::process::Command;

use serde_json::{Value, json};

use crate::sandbox::{PHONE, Run, Sandbox, run};

fn hook_within(megabytes: usize, sandbox: &Sandbox, event: &str) -> Value {
    let script = format!("ulimit -d {}; exec \"$0\" hook", megabytes << 10);
    let mut command: Command =
        sandbox.command_of("/bin/sh".as_ref(), &["-c", &script, env!("CARGO_BIN_EXE_garim")]);
    let run: Run = run(&mut command, event.as_bytes());
    assert_eq!((run.code, &*run.err), (0, ""));
    run.json()["hookSpecificOutput"].clone()
}

#[test]
fn an_event_past_the_limit_is_refused_in_its_own_shape() {
    let response = json!({"stdout": "…", "stderr": PHONE, "interrupted": false});
    let event =
        json!({"tool_response": response, "hook_event_name": "PostToolUse", "tool_name": "Bash"});
    let event = event.to_string().replace('…', &format!("{PHONE} 가\\n\\u00e9").repeat(4 << 20));
    let output = &hook_within(256, &Sandbox::new(), &event)["updatedToolOutput"];
    assert!(output["stdout"].as_str().unwrap().contains("withheld"), "{output}");
    assert!(output["interrupted"] == false && !output.to_string().contains(PHONE));
}

#[test]
fn a_command_of_five_megabytes_is_refused() {
    let input = json!({"command": "echo a; ".repeat(640 << 10)});
    let event = json!({"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": input});
    assert_eq!(hook_within(512, &Sandbox::new(), &event.to_string())["permissionDecision"], "deny");
}

#[test]
fn eight_hundred_patterns_fit_and_each_counts() {
    let sandbox = Sandbox::new();
    let patterns = Vec::from_iter((0..800).map(|at| format!(r"P{at}-\w{{8,40}}")));
    sandbox.write("garim/config.toml", format!("patterns = {}", json!(patterns)));
    let event = json!({"hook_event_name": "PostToolUse", "tool_name": "Bash", "tool_response": {"stdout": "see P799-abcd가나다라."}});
    let output = &hook_within(512, &sandbox, &event.to_string())["updatedToolOutput"];
    assert!(output["stdout"].as_str().unwrap().starts_with("see [private_"), "{output}");
}
