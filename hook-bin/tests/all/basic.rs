//! Without the bridge. `tests/basic.test.js` at the top has the real client.

use serde_json::{Value, json};

use crate::sandbox::*;

fn prompt(sandbox: &Sandbox, text: &str) -> Value {
    sandbox.hook("UserPromptSubmit", json!({ "prompt": text }))
}

#[test]
fn a_mention_is_found_however_it_is_written() {
    let sandbox = Sandbox::new();
    sandbox.write("고객 list.csv", ROW);
    sandbox.write(
        "data/a.csv",
        format!("\u{feff}번호;휴대폰\r\n1;{}\r\n", &PHONE[1..].replace('-', "")),
    );
    sandbox.write(&format!("mail/{EMAIL}"), "");
    sandbox.write("clean.txt", "Nothing here");
    for text in [
        "See @data/a.csv",
        "@./data/a.csv를 요약해줘",
        "看看。@data/a.csv，好嗎",
        "(@data/a.csv#L2-3).",
        "@clean.txt and @~/data/a.csv",
        "@\"고객 list.csv\"",
        "@고객\\ list.csv",
        "@mail/",
        "#pii-ok @data/a.csv",
        &("@param x\n".repeat(500) + "@data/a.csv"),
    ] {
        let reply = prompt(&sandbox, text);
        assert!(
            reply["reason"].as_str().is_some_and(|reason| reason.contains("without the @")),
            "{text}"
        );
        assert_no_values(&reply.to_string());
    }
    for text in ["@clean.txt", "@data", "@nobody", "Read data/a.csv", "x@data/a.csv", "@ @\""] {
        assert_eq!(prompt(&sandbox, text)["decision"], Value::Null, "{text}");
    }
    let with_bridge = json!({"prompt": "@data/a.csv", "garim_bridge": true});
    assert_eq!(sandbox.hook("UserPromptSubmit", with_bridge), Value::Null);
}

#[test]
fn a_mentioned_picture_follows_the_setting() {
    let sandbox = Sandbox::new();
    sandbox.write("a.png", b"\x89PNG\r\n");
    assert!(prompt(&sandbox, "@a.png")["systemMessage"].as_str().unwrap().contains("as it is"));
    sandbox.write("garim/config.toml", "pictures = 'withhold'");
    assert_eq!(prompt(&sandbox, "@a.png")["decision"], "block");
}

#[test]
fn each_instruction_file_with_values_is_named_once() {
    let sandbox = Sandbox::new();
    sandbox.garim(&["install", "--yes", "--hooks-only"]).ok();
    let files = ["CLAUDE.md", ".claude/rules/a/b.md", "work/notes.txt", "past/memory/MEMORY.md"];
    files.iter().for_each(|name| drop(sandbox.write(name, ROW)));
    sandbox.write("work/CLAUDE.local.md", "See @notes.txt and @CLAUDE.local.md");
    sandbox.write("work/sub/CLAUDE.md", PHONE);
    let place = |mut fields: Value| {
        (fields["cwd"], fields["transcript_path"]) =
            (json!(sandbox.path("work")), json!(sandbox.path("past/one.jsonl")));
        fields
    };
    let first = sandbox.hook("UserPromptSubmit", place(json!({"prompt": "Hello"})));
    let notice = first["systemMessage"].as_str().unwrap();
    assert!(
        notice.contains("basic protection only") && notice.lines().count() == 1 + files.len(),
        "{notice}"
    );
    assert!(files.iter().all(|name| notice.replace('\\', "/").contains(name)), "{notice}");
    assert_no_values(notice);
    assert_eq!(sandbox.hook("UserPromptSubmit", place(json!({"prompt": "Again"}))), Value::Null);

    let file = json!({"filePath": sandbox.path("work/sub/x.txt"), "content": "x"});
    let read = || {
        sandbox.hook(
            "PostToolUse",
            place(json!({"tool_name": "Read", "tool_response": {"file": file}})),
        )
    };
    assert!(read()["systemMessage"].as_str().unwrap().contains("1 phone number"));
    assert_eq!(read(), Value::Null);
}

#[test]
fn only_a_result_that_was_never_sent_blocks_a_conversation() {
    let sandbox = Sandbox::new();
    let reply = |id: &str| json!({"type": "assistant", "message": {"id": id, "model": "m"}});
    let result = |text: &str| json!({"type": "user", "message": {"content": [{"type": "tool_result", "content": text}]}});
    let made_up = json!({"type": "assistant", "message": {"id": "x", "model": "<synthetic>"}});
    let long = json!({"type": "attachment", "text": "x".repeat(200_000)});
    for (rows, is_blocked) in [
        (vec![reply("a"), result(ROW)], true),
        (vec![reply("a"), result(ROW), reply("a"), result("fine"), made_up, long], true),
        (vec![reply("a"), result(ROW), reply("b")], false),
        (vec![reply("a"), result(ROW), reply("b"), result("fine")], false),
    ] {
        let path = sandbox.write(
            "one.jsonl",
            rows.iter().fold(String::new(), |all, row| all + &row.to_string() + "\n"),
        );
        for event in ["UserPromptSubmit", "PreCompact"] {
            let reply = sandbox.hook(event, json!({"prompt": "Go on", "transcript_path": path}));
            assert_eq!(
                reply["decision"] == "block",
                is_blocked,
                "{event} after {} rows",
                rows.len()
            );
        }
    }
}
