//! Tool results on their way to the model, and replies on their way to the screen.

use serde_json::{Value, json};

use crate::sandbox::*;

#[test]
fn a_result_keeps_its_shape_and_only_the_screen_gets_hints() {
    let sandbox = Sandbox::new();
    let content = format!("{ROW}\n01055501234,010-5550-9999");
    let read = |content: &str| json!({"type": "text", "file": {"content": content, "numLines": 2}});
    let reply =
        sandbox.hook("PostToolUse", json!({"tool_name": "Read", "tool_response": read(&content)}));

    assert_eq!(reply["hookSpecificOutput"]["updatedToolOutput"], read(&sandbox.mask(&content)));
    assert_eq!(
        reply["systemMessage"],
        "Garim hid 1 email, 2 phone numbers, 1 resident number: \
         ta***@example.co.kr, 010-****-1234, 90****-*******, …"
    );
    assert!(!reply["hookSpecificOutput"].to_string().contains("***"));
    assert_no_values(&reply.to_string());
}

#[test]
fn keys_and_numbers_of_an_mcp_result_are_masked() {
    let output = Sandbox::new()
        .result("mcp__crm__find", json!({EMAIL: {"id": 9002141234567u64, "age": 36}}));
    let (key, fields) = output.as_object().unwrap().iter().next().unwrap();
    assert!(key.starts_with("[email_") && fields["id"].as_str().unwrap().starts_with("[rrn_"));
    assert_eq!(fields["age"], 36);
}

#[test]
fn a_picture_is_withheld_until_the_person_asks_for_that_one() {
    let sandbox = Sandbox::new();
    let data = format!("{}/01055501234/{}", "A".repeat(60), "z".repeat(60));
    let passes = |name: &str, id: &str| {
        let picture = json!({"type": "image", "file": {"base64": data}});
        let fields = json!({"tool_name": "Read", "tool_use_id": id, "tool_input": {"file_path": name}, "tool_response": picture});
        let reply = sandbox.hook("PostToolUse", fields);
        let passes = reply["hookSpecificOutput"].is_null();
        assert!(!reply.to_string().contains(&data));
        assert!(reply["systemMessage"].as_str().unwrap().contains(if passes {
            "went to Claude"
        } else {
            "#pii-ok"
        }));
        passes
    };
    let says =
        |text: &str| sandbox.hook("bridge.prompt", json!({"text": text, "origin": "composer"}));
    assert!(!passes("a.png", "1"));
    says("#pii-ok");
    assert_eq!([passes("a.png", "2"), passes("b.png", "3")], [true, false]);
    says("Thanks");
    assert!(!passes("a.png", "4"));

    let batch = |id: &str| {
        let block = json!([{"type": "image", "source": {"data": data}}]);
        sandbox.hook(
            "PostToolBatch",
            json!({"tool_calls": [{"tool_use_id": id, "tool_response": block}]}),
        )
    };
    assert_eq!((batch("2"), &batch("5")["decision"]), (Value::Null, &json!("block")));
}

#[test]
fn a_clean_or_unknown_event_says_nothing_and_opens_nothing() {
    let sandbox = Sandbox::new();
    for (event, fields) in [
        ("PostToolUse", json!({"tool_name": "Novel", "tool_response": {"a": ["b"]}, "novel": 1})),
        (
            "PreToolUse",
            json!({"tool_name": "Bash", "tool_input": {"command": "ls [a_b]"}, "permission_mode": "novel"}),
        ),
        ("UserPromptSubmit", json!({"prompt": "Hello"})),
        ("PostToolBatch", json!({"tool_calls": [{"tool_response": "fine"}, {}]})),
        ("MessageDisplay", json!({"delta": "Done"})),
        ("Novel", json!({"text": PHONE, "session_id": 4})),
    ] {
        assert_eq!(sandbox.hook(event, fields), Value::Null, "{event}");
    }
    assert!(sandbox.files().iter().all(|(path, _)| path.starts_with(sandbox.path("garim/state"))));
}

#[test]
fn a_byte_order_mark_or_half_an_emoji_does_not_stop_the_work() {
    let event = format!(
        r#"{}{{"hook_event_name":"PostToolUse","tool_response":"\ud83d {PHONE}"}}"#,
        '\u{feff}'
    );
    let reply = Sandbox::new().pipe(&["hook"], event).json();
    assert!(
        reply["hookSpecificOutput"]["updatedToolOutput"]
            .as_str()
            .unwrap()
            .starts_with("\u{fffd} [phone_")
    );
}

#[test]
fn each_conversation_is_briefed_once() {
    let sandbox = Sandbox::new();
    let briefs = |event, fields| {
        sandbox.hook(event, fields)["hookSpecificOutput"]["additionalContext"].is_string()
    };
    assert!(briefs("SessionStart", json!({"source": "startup"})));
    assert!(!briefs("SessionStart", json!({"source": "resume"})));
    assert!(!briefs("PostToolUse", json!({"tool_response": PHONE})));
    assert!(briefs("SessionStart", json!({"source": "compact"})));
    assert!(briefs("SubagentStart", json!({"agent_id": "a"})));

    let began_before_the_install = json!({"session_id": "two", "tool_response": PHONE});
    assert!(briefs("PostToolUse", began_before_the_install.clone()));
    assert!(!briefs("PostToolUse", began_before_the_install));
}

#[test]
fn the_screen_shows_values_even_without_the_domain() {
    let sandbox = Sandbox::new();
    let (phone, email) = (sandbox.mask(PHONE), sandbox.mask(EMAIL));
    let bare = email.split('@').next().unwrap();
    let reply = sandbox.hook(
        "MessageDisplay",
        json!({"delta": format!("{phone}, {email}, {bare}, [rrn_0123456789]")}),
    );
    assert_eq!(
        reply["hookSpecificOutput"]["displayContent"],
        format!("{PHONE}, {EMAIL}, {EMAIL}, [rrn_0123456789]")
    );
}

#[test]
fn what_both_layers_see_is_counted_once() {
    let sandbox = Sandbox::new();
    sandbox.hook(
        "PostToolUse",
        json!({"tool_name": "Bash", "tool_use_id": "t1", "tool_response": ROW}),
    );
    let again =
        sandbox.hook("bridge.text", json!({"source": "Bash", "tool_use_id": "t1", "texts": [ROW]}));
    assert_eq!((&again["texts"][0], &again["notice"]), (&json!(sandbox.mask(ROW)), &Value::Null));
    assert_eq!(sandbox.log().len(), 1);
}

#[test]
fn the_persons_language_is_in_labels_and_notices() {
    let sandbox = Sandbox::new();
    let english = sandbox.mask(PHONE);
    for (language, label, notice) in
        [("ko", "전화번호", "가렸습니다"), ("zh-Hant", "電話", "已遮蓋")]
    {
        sandbox.write("garim/config.toml", format!("language = '{language}'"));
        let reply = sandbox.hook("PostToolUse", json!({"tool_response": PHONE}));
        assert_eq!(
            reply["hookSpecificOutput"]["updatedToolOutput"],
            english.replace("phone", label)
        );
        assert!(reply["systemMessage"].as_str().unwrap().contains(notice));
        assert_eq!(sandbox.pipe(&["restore"], &english).ok(), PHONE);
    }
}
