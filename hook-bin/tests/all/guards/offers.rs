//! A yes answers the question that Claude asked, about the people whom it named.

use garim::call::addresses::recipients;
use garim::guard::approval::offer::asks_about_sending;
use serde_json::json;

use super::SEND;
use crate::sandbox::Sandbox;

fn misjudged<'a>(messages: &[&'a str], is_about_sending: bool) -> Vec<&'a str> {
    let is_wrong = |message: &&str| asks_about_sending(message) != is_about_sending;
    messages.iter().copied().filter(is_wrong).collect()
}

#[test]
fn a_question_whether_to_send_is_known_in_its_usual_shapes() {
    let messages = [
        "Here is the draft:\n\n> Could you confirm by Friday?\n\n**Shall I send it?**",
        "Dear Bo,\nCan we meet on Monday?\n\n---\nWould you like me to send this to Ms. Park?",
        "If that looks right, should I go ahead and send it to bo.or@example.com?",
        "Ready to send?",
        "Does this look good to send?",
        "Send it?",
        "I'll send it once you confirm.",
        "Say the word and I'll send it.",
        "Reply \"yes\" to send.",
        "Want me to forward it to the team?",
        "Shall I send these?\n\n- ann@example.com\n- bo@example.com",
        "초안입니다. 이대로 발송해도 될까요?",
        "확인해 주시면 바로 보내겠습니다.",
        "김 과장님께 보내 드릴까요?",
        "草稿如上。需要我現在寄給客戶嗎？",
        "內容沒問題的話，要不要我把這封信寄出？",
        "確認後我就寄出。",
        "要唔要我而家send出去？",
    ];
    assert_eq!(misjudged(&messages, true), [""; 0]);
}

#[test]
fn a_question_that_only_mentions_sending_or_stands_beside_another_is_not() {
    let messages = [
        "The draft is ready to send, shall I also sort the sheet?",
        "The draft is ready to send. Want me to tidy the sheet too",
        "I'll send it once you confirm. Also, let me know if you'd like the sheet sorted.",
        "I drafted the mail to send. Shall I fix the typo in the invite?",
        "Should I archive the mails that you didn't send?",
        "Is Bo the right person to send it to?",
        "Did you send the last one yourself?",
        "Shall I share a few other subject lines?",
        "Shall I send you a summary?",
        "Shall I send it, or save it as a draft?",
        "Should I send it tomorrow instead?",
        "Shall I send it?\n\n- And should I delete the old file?",
        "Shall I sort the sheet?\n\nLet me know when I should send the draft.",
        "The draft is ready to send.",
        "> Shall I send it?\n\nThat is the line that I would cut.",
        "보낼 초안은 준비됐습니다, 표도 정리할까요?",
        "발송 목록을 엑셀로 저장할까요?",
        "지금 보낼까요, 아니면 내일 보낼까요?",
        "승인해 주시면 보내겠습니다. 표도 필요하시면 말씀해 주세요.",
        "草稿已可寄出，要我順便整理表格嗎？",
        "要我整理寄送名單嗎？",
        "要現在寄出，還是存為草稿？",
        "",
    ];
    assert_eq!(misjudged(&messages, false), [""; 0]);
}

#[test]
fn a_yes_is_for_those_whom_claude_named() {
    let to_bo =
        "ann@example.com wrote in.\n\nCc: cy@example.com\n\nShall I send it to bo@example.com?";
    let draft = "To: bo@example.com\nSubject: Hello\n\nShall I send it?";
    for (question, input, decision) in [
        (to_bo, json!({"to": "Bo <BO@example.com>", "cc": "cy@example.com"}), ""),
        (to_bo, json!({"to": "eve@example.org"}), "ask"),
        (to_bo, json!({"to": "ann@example.com"}), "ask"),
        (to_bo, json!({"to": "bo@example.com", "bcc": "eve@example.org"}), "ask"),
        (to_bo, json!({"draft_id": "7"}), "ask"),
        (draft, json!({"to": "bo@example.com"}), ""),
        (draft, json!({"to": "eve@example.org"}), "ask"),
    ] {
        let sandbox = Sandbox::with_rule("check: user_approval");
        sandbox.answers(question, "yes");
        let why = if decision == "ask" { "other recipients" } else { "" };
        sandbox.call(SEND, input).is(decision, why);
    }
}

#[test]
fn an_address_is_read_whatever_stands_around_it() {
    for (field, wanted) in [
        ("Kim, Minjun <x@a.example>", &["x@a.example"][..]),
        ("x@a.example (Kim, Minjun), y@b.example", &["x@a.example", "y@b.example"]),
        ("\"y@b.example, Kim\" <x@a.example>", &["x@a.example"]),
        ("y@b.example <x@a.example>", &["y@b.example", "x@a.example"]),
        ("Kim \"MJ <x@a.example>, y@b.example", &["x@a.example", "y@b.example"]),
        ("mailto:x@a.example；o'neil@b.example", &["x@a.example", "o'neil@b.example"]),
        ("김민준(x@a.example)", &["x@a.example", "김민준"]),
        ("sales; Bo <x@a.example>", &["sales", "x@a.example"]),
        ("sales, x@a.example", &["sales", "x@a.example"]),
        ("(02) 5550-1234", &["(02) 5550-1234"]),
    ] {
        assert_eq!(recipients(field), wanted, "{field}");
    }
}

#[test]
fn only_to_stops_an_outside_address_that_can_be_read() {
    let sandbox = Sandbox::with_rule("check: only_to, to: [corp.example]");
    for field in ["Kim, Minjun <x@gmail.com>", "x@gmail.com (Kim)", "team, Kim x@gmail.com"] {
        sandbox.call(SEND, json!({"to": field})).is("deny", "outside corp.example");
    }
    sandbox.call(SEND, json!({"to": "Kim, Minjun <x@corp.example>"})).is("", "");
    sandbox.call(SEND, json!({"to": "team"})).is("ask", "cannot tell everyone");
}
