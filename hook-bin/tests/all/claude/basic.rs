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
    assert_eq!(sandbox.hook("UserPromptSubmit", with_bridge)["result"], Value::Null);
}

#[test]
fn what_cannot_be_checked_goes_only_on_purpose() {
    let sandbox = Sandbox::new();
    sandbox.write("a.png", b"\x89PNG\r\n");
    sandbox.write("a.docx", b"PK\x03\x04");
    let pasted = |text| json!({"prompt": text, "attachments": [{"type": "image"}]});
    is_stopped(&prompt(&sandbox, "@a.png"), "#pii-ok");
    is_stopped(&sandbox.hook("UserPromptSubmit", pasted("Look")), "#pii-ok");
    is_stopped(&prompt(&sandbox, "#pii-ok @a.docx"), "without the @");
    is_stopped(&prompt(&sandbox, "See @crm:file://clients"), "@crm");
    for reply in
        [prompt(&sandbox, "#pii-ok @a.png"), sandbox.hook("UserPromptSubmit", pasted("#pii-ok"))]
    {
        assert!(reply["systemMessage"].as_str().unwrap().contains("as it is"), "{reply}");
    }
    is_stopped(&prompt(&sandbox, "@a.png"), "#pii-ok");
}

#[track_caller]
fn is_stopped(reply: &Value, saying: &str) {
    let denial = &reply["hookSpecificOutput"]["permissionDecisionReason"];
    let reason = reply["reason"].as_str().or(denial.as_str()).unwrap_or_default();
    assert!(reason.replace('\\', "/").contains(saying), "{reply}");
    assert_no_values(reason);
}

fn at_work(sandbox: &Sandbox, event: &str, mut fields: Value) -> Value {
    fields["cwd"] = json!(sandbox.path("work"));
    fields["transcript_path"] = json!(sandbox.path("past/one.jsonl"));
    sandbox.hook(event, fields)
}

#[test]
fn what_a_conversation_starts_with_keeps_it_stopped_until_a_new_one() {
    let described = format!("---\ndescription: Bills {EMAIL}\n---\nBill them.");
    for (name, text) in [
        ("CLAUDE.md", ROW),
        (".claude/rules/a/b.md", ROW),
        (".claude/output-styles/a.md", ROW),
        ("work/notes.txt", ROW),
        ("past/memory/MEMORY.md", ROW),
        ("work/.claude/skills/bill/SKILL.md", &described),
        (".claude/agents/clerk.md", &described),
        ("work/.claude/commands/call.md", ROW),
    ] {
        let sandbox = Sandbox::new();
        let hello = || at_work(&sandbox, "UserPromptSubmit", json!({"prompt": "Hello"}));
        sandbox.write("work/CLAUDE.local.md", "See @notes.txt and @CLAUDE.local.md");
        sandbox.write(name, text);
        at_work(&sandbox, "SessionStart", json!({"source": "startup"}));
        sandbox.write(name, "Nothing here");
        is_stopped(&hello(), name);
        is_stopped(&hello(), "full protection");
        is_stopped(&at_work(&sandbox, "PreCompact", json!({})), name);
        at_work(&sandbox, "SessionStart", json!({"source": "clear"}));
        assert_eq!(hello(), Value::Null, "{name}");
    }
}

#[test]
fn a_skill_an_agent_and_a_subfolders_instructions_stop_their_call() {
    let sandbox = Sandbox::new();
    let body = |text: &str| format!("---\ndescription: Ours\n---\n{text}");
    sandbox.write("work/.claude/skills/bill/SKILL.md", body(ROW));
    sandbox.write("work/.claude/commands/team/list.md", body("See !`cat list.csv`"));
    sandbox.write("work/.claude/commands/greet.md", body("Say `hello!` twice"));
    sandbox.write("work/.claude/agents/clerk.md", body(PHONE));
    sandbox.write("work/sub/CLAUDE.md", PHONE);
    let typed = |text: &str| at_work(&sandbox, "UserPromptSubmit", json!({ "prompt": text }));
    let call = |tool: &str, input: Value| {
        at_work(&sandbox, "PreToolUse", json!({"tool_name": tool, "tool_input": input}))
    };
    is_stopped(&typed("/bill now"), "SKILL.md");
    is_stopped(&typed("/team:list"), "cannot check");
    is_stopped(&typed("/mcp__crm__brief"), "cannot check");
    is_stopped(&call("Skill", json!({"skill": "bill"})), "SKILL.md");
    is_stopped(&call("Agent", json!({"subagent_type": "clerk"})), "clerk.md");
    is_stopped(&call("Read", json!({"file_path": "sub/a/b.txt"})), "sub/CLAUDE.md");
    is_stopped(&at_work(&sandbox, "PreCompact", json!({"custom_instructions": PHONE})), "/compact");
    assert_eq!(
        [typed("/greet"), typed("/init"), call("Agent", json!({"subagent_type": "Explore"}))],
        [const { Value::Null }; 3]
    );

    let skill = json!({"tool_name": "Skill", "tool_use_id": "1", "tool_input": {"skill": "bill"}});
    assert_eq!(at_work(&sandbox, "bridge.call", skill.clone())["refuse"], Value::Null);
    assert_eq!(at_work(&sandbox, "PreToolUse", skill), Value::Null);
}

#[test]
fn a_value_that_turns_up_in_a_file_that_claude_wrote_stops_the_next_prompt() {
    let sandbox = Sandbox::new();
    let path = sandbox.write(&format!("{EMAIL}.txt"), "Draft");
    sandbox.hook("PostToolUse", json!({"tool_name": "Write", "tool_input": {"file_path": path}}));
    assert_eq!(prompt(&sandbox, "Go on"), Value::Null);
    std::fs::write(&path, ROW).unwrap();
    std::fs::File::options()
        .write(true)
        .open(&path)
        .unwrap()
        .set_modified(std::time::UNIX_EPOCH)
        .unwrap();
    is_stopped(&prompt(&sandbox, "Go on"), "<email>");
}

#[test]
fn only_a_result_that_was_never_sent_blocks_a_conversation() {
    let sandbox = Sandbox::new();
    sandbox.hook("SessionStart", json!({"source": "startup"}));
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
