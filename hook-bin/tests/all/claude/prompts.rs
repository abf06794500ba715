//! Prompts, with and without the bridge.

use serde_json::{Value, json};

use crate::sandbox::*;

#[test]
fn without_the_bridge_a_prompt_is_blocked_with_the_kinds_and_the_way_out() {
    let reply = Sandbox::new()
        .hook("UserPromptSubmit", json!({"prompt": format!("Call {PHONE} or {EMAIL}")}));
    let reason = reply["reason"].as_str().unwrap();
    assert_eq!(reply["decision"], "block");
    assert!(reason.contains("1 email, 1 phone number") && reason.contains("#pii-ok"));
    assert_no_values(reason);
}

#[test]
fn pii_ok_counts_only_at_the_start_of_the_persons_prompt() {
    let sandbox = Sandbox::new();
    let blocked = |prompt: String| {
        sandbox.hook("UserPromptSubmit", json!({"prompt": prompt}))["decision"] == "block"
    };
    assert!(!blocked(format!("#pii-ok {PHONE}")));
    assert!(blocked(format!("Call #pii-ok {PHONE}")) && blocked(format!("#pii-okay {PHONE}")));

    let text = format!("#pii-ok {PHONE}");
    let from =
        |origin: &str| sandbox.hook("bridge.prompt", json!({"text": text, "origin": origin}));
    assert_eq!(
        (&from("composer")["as_typed"], &from("composer")["texts"]),
        (&json!(text), &Value::Null)
    );
    assert_eq!(from("task-notification")["texts"][0], sandbox.mask(&text));
    assert_eq!(sandbox.result("Read", json!(text)), sandbox.mask(&text));
}

#[test]
fn what_surrounds_a_prompt_sent_as_typed_is_still_masked() {
    let sandbox = Sandbox::new();
    let prompt = format!("#pii-ok {PHONE}");
    let fields = json!({"source": "queued", "as_typed": [prompt], "texts": [format!("{RRN}\n{prompt}\n{PHONE}")]});
    let expected = format!("{}\n{prompt}\n{}", sandbox.mask(RRN), sandbox.mask(PHONE));
    assert_eq!(sandbox.hook("bridge.text", fields)["texts"][0], expected);
}

#[test]
fn the_block_setting_holds_with_the_bridge_but_loses_no_background_notice() {
    let sandbox = Sandbox::new();
    sandbox.write("garim/config.toml", "prompts = 'block'");
    let from =
        |origin: &str| sandbox.hook("bridge.prompt", json!({"text": PHONE, "origin": origin}));
    assert!(from("composer")["refuse"].as_str().unwrap().contains("#pii-ok"));
    assert_eq!(from("task-notification")["texts"][0], sandbox.mask(PHONE));
}

#[test]
fn a_conversation_that_holds_unmasked_output_stays_blocked() {
    let sandbox = Sandbox::new();
    let batch = sandbox.hook(
        "PostToolBatch",
        json!({"tool_calls": [{"tool_response": format!("Exit 1: {ROW}")}]}),
    );
    assert_eq!(batch["decision"], "block");
    assert_no_values(&batch.to_string());

    let next = |session: &str| {
        sandbox.hook("UserPromptSubmit", json!({"prompt": "Go on", "session_id": session}))
    };
    assert!(next("one")["reason"].as_str().unwrap().contains("/clear"));
    assert_eq!(next("two"), Value::Null);
}
