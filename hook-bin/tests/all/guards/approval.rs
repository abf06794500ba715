use std::fs;

use garim::guard::approval::{Verdict, judge};
use serde_json::{Value, json};

use super::{Ruling, SEND};
use crate::sandbox::Sandbox;

const RULE: &str = "check: user_approval";

#[track_caller]
fn all_are(verdict: Verdict, messages: &str) {
    let wrong: Vec<&str> = messages
        .split('|')
        .map(str::trim)
        .filter(|text| judge(text, &[], Some(2)) != verdict)
        .collect();
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn a_message_that_is_all_approval_approves() {
    all_are(Verdict::Yes, "Y | OK! | Sure, go for it | Perfect — ship it, thanks | That’s great. You can send the email now
        | good to go 👍🏻 | No edits needed, please send | 예, 그대로 전송하세요 | 좋습니다 진행해주세요 | 보내셔도 됩니다
        | ㅇㅋ | 문제 없습니다. 승인합니다 | 넵 메일 보내줘요~ | 好的，麻煩你寄給客戶 | 不用改了，直接发出去吧
        | 冇問題，send出去啦 | 得，唔該 | 同意！ | ok 發吧 | 得啦 | 冇問題 | 好呀，出得 | 照出啦");
}

#[test]
fn a_refusal_a_question_or_another_matter_does_not() {
    all_are(Verdict::No, " | Don't send it | yesterday | yes? | okay, but fix the date | send it tomorrow | not ok
        | He said go ahead | \"send it\" | yes 👎 | nope | soy | Send it only after lunch | thanks | Draft a reply
        | 보내지 말아 주세요 | 안 보내도 돼 | 네 근데 제목 바꿔줘 | 내가 보낼게 | 보냈어 | 예산이 얼마야 | 괜찮아요
        | 不要寄 | 好，但先等一下 | 唔好send | 可以嗎 | 发了 | 不行 | 對方還沒回覆 | 不同意 | 未確認");
    all_are(
        Verdict::Unsure,
        "yes, to Bo as well | Send the invoice to Bo | 네, 고객님께 | 好，寄到公司信箱 | yeah right | go away",
    );
}

#[test]
fn keywords_add_to_the_list_and_must_be_the_whole_message_too() {
    let keywords =
        ["Make it so!".to_owned(), "가즈아".to_owned(), "+1 (#a)".to_owned(), " ".to_owned()];
    for message in ["make it so, thanks", "네 가즈아", "+1 (#a)", "go ahead"] {
        assert_eq!(judge(message, &keywords, Some(2)), Verdict::Yes, "{message}");
    }
    for message in ["don't make it so", "make it sooner", ""] {
        assert_eq!(judge(message, &keywords, Some(2)), Verdict::No, "{message}");
    }
}

#[test]
fn one_approval_is_for_one_send_that_happens() {
    let sandbox = Sandbox::with_rule(RULE);
    sandbox.send("early").is("deny", "does not approve");
    sandbox.says("yes");
    sandbox.send("declined").is("", "");
    sandbox.send("beside it").is("deny", "one send");
    sandbox.declined("declined");
    sandbox.send("sent").is("", "");
    sandbox.ran("sent");
    sandbox.declined("sent");
    sandbox.send("again").is("deny", "one send");
    sandbox.says("yes");
    sandbox.send("next").is("", "");
    assert_eq!(
        sandbox.decisions(&["action", "outcome", "approved_by"]),
        json!([
            ["refused", "not_run", null],
            ["passed", "not_run", null],
            ["refused", "not_run", null],
            ["passed", "ran", "message"],
            ["refused", "not_run", null],
            ["passed", "unknown", "message"],
        ])
    );
}

#[test]
fn only_the_persons_latest_message_in_this_conversation_counts() {
    let sandbox = Sandbox::with_rule(RULE);
    sandbox.hook("bridge.prompt", json!({"text": "yes", "origin": "task-notification"}));
    sandbox.hook("UserPromptSubmit", json!({"prompt": "yes", "garim_bridge": true}));
    sandbox.hook("UserPromptSubmit", json!({"prompt": "yes", "agent_id": "helper"}));
    sandbox
        .hook("bridge.prompt", json!({"text": "yes", "origin": "composer", "session_id": "two"}));
    sandbox.hook("bridge.prompt", json!({"text": "yes", "origin": "composer", "command": "btw"}));
    sandbox.send("a").is("deny", "");

    sandbox.says("yes");
    sandbox.says("wait");
    sandbox.send("b").is("deny", "");
    sandbox.says("yes");
    sandbox.hook("UserPromptSubmit", json!({"prompt": "/review", "garim_bridge": true}));
    sandbox.send("c").is("deny", "");
    sandbox.says("yes, to Bo as well");
    sandbox.send("d").is("ask", "not certain");
    assert!(
        sandbox
            .files()
            .iter()
            .all(|(_, content)| !String::from_utf8_lossy(content).contains("as well"))
    );
}

fn offer() -> Value {
    json!({"type": "assistant", "message": {"content": [{"type": "text", "text": "Shall I send it?"}]}})
}

fn send_after(sandbox: &Sandbox, rows: &[Value]) -> Ruling {
    let text: String = rows.iter().map(|row| format!("{}\n{row}\n", offer())).collect();
    let path = sandbox.write("transcript.jsonl", text + "{\"type\": \"assis");
    sandbox.call_with(json!({"tool_name": SEND, "transcript_path": path}))
}

fn row(source: Option<&str>, content: Value) -> Value {
    json!({"type": "user", "promptSource": source, "message": {"content": content}})
}

#[test]
fn without_the_bridge_the_transcript_says_whose_message_it_was() {
    let (yes, no) = (row(Some("typed"), json!("yes")), row(Some("sdk"), json!("Draft it")));
    let notice = row(Some("system"), json!("yes"));
    let result = row(None, json!([{"type": "tool_result", "content": "yes"}]));
    let mut helper = yes.clone();
    helper["isSidechain"] = true.into();
    let queued =
        json!({"type": "attachment", "attachment": {"commandMode": "prompt", "prompt": "wait"}});
    for (rows, decision) in [
        (vec![&no, &yes, &result, &notice], ""),
        (vec![&row(Some("typed"), json!([{"type": "text", "text": "네"}]))], ""),
        (vec![&yes, &no, &notice, &result, &helper], "deny"),
        (vec![&yes, &queued], "deny"),
        (vec![&row(None, json!("yes"))], "ask"),
        (vec![], "deny"),
    ] {
        let rows: Vec<Value> = rows.into_iter().cloned().collect();
        assert_eq!(send_after(&Sandbox::with_rule(RULE), &rows).decision, decision, "{rows:?}");
    }
}

#[test]
fn a_transcript_that_lags_approves_nothing() {
    for (written, prompt, decision) in [("yes", "No, wait", "deny"), ("Draft it", "yes", "ask")] {
        let (sandbox, rows) = (Sandbox::with_rule(RULE), [row(Some("typed"), json!(written))]);
        let path = sandbox.path("transcript.jsonl");
        fs::write(&path, format!("{}\n{}\n", offer(), rows[0])).unwrap();
        sandbox.hook("UserPromptSubmit", json!({"prompt": prompt, "transcript_path": path}));
        assert_eq!(send_after(&sandbox, &rows).decision, decision);
    }
}

#[test]
fn a_yes_to_all_has_no_exception_and_no_smaller_number() {
    all_are(
        Verdict::All,
        "Yes, send them all | send both | 네, 2통 모두 보내 주세요 | 전부 발송해 줘 | 全部寄出 | 好，都寄出去吧",
    );
    for text in [
        "Send all except Bo's",
        "Bo 빼고 모두 보내 주세요",
        "除了陳先生，全部寄出",
        "Don't send them all",
        "모두 보내지 마",
        "Send all 2",
    ] {
        assert!(judge(text, &[], Some(3)) < Verdict::Yes, "{text}");
    }
    assert_eq!(judge("Yes, send them all", &[], None), Verdict::Unsure);
}

#[test]
fn a_bare_yes_counts_only_as_an_answer_about_sending() {
    for (question, text, decision) in [
        ("The draft is ready. Shall I also sort the sheet?", "yes", "ask"),
        ("Shall I send it? Or sort the sheet?", "yes", "ask"),
        ("보내기 전에 표를 정리할까요?", "네", "ask"),
        ("The draft is ready. Shall I also sort the sheet?", "yes, send it", ""),
        ("이대로 보낼까요?", "네", ""),
        ("要寄出嗎？", "好", ""),
        ("Let me know if I should send it.", "<ide_opened_file>a.md</ide_opened_file>ok", ""),
        ("Shall I send it?", "<ide_selection>yes</ide_selection>", "deny"),
    ] {
        let sandbox = Sandbox::with_rule(RULE);
        sandbox.answers(question, text);
        assert_eq!(sandbox.send("1").decision, decision, "{question} {text}");
    }
}
