//! The published connectors' tools, and the other ways to send.

use garim::guard::policy::Level;
use serde_json::json;

use super::presets::{commands, judge};

const A: &str = "a@example.com";

#[test]
fn each_connectors_send_asks_and_shows_its_recipients() {
    for (tool, input, recipients) in [
        ("claude_ai_Gmail__send_message", json!({"to": [A], "subject": "b@example.com"}), &[A][..]),
        ("claude_ai_Gmail__forward", json!({"messageId": "1", "to": [A]}), &[A]),
        ("claude_ai_Gmail__reply", json!({"messageId": "1", "replyAll": true}), &[]),
        (
            "gmail__create_filter",
            json!({"criteria": {"from": "b@example.com"}, "action": {"forward": A}}),
            &[A],
        ),
        ("claude_ai_Google_Calendar__create_event", json!({"attendeeEmails": [A]}), &[A]),
        (
            "claude_ai_Google_Calendar__update_event",
            json!({"addedAttendees": [{"email": A}], "removedAttendeeEmails": ["b@example.com"]}),
            &[A],
        ),
        ("claude_ai_Google_Drive__share_file", json!({"fileId": "1", "emailAddress": A}), &[A]),
        ("claude_ai_Microsoft_365__outlook_send_mail", json!({"to": [A]}), &[A]),
        ("claude_ai_Microsoft_365__outlook_send_draft", json!({"messageId": "1"}), &[]),
        ("claude_ai_Microsoft_365__outlook_set_vacation", json!({"message": "Away"}), &[]),
        (
            "claude_ai_Microsoft_365__outlook_respond_to_event",
            json!({"eventId": "1", "response": "accept"}),
            &[],
        ),
        (
            "ms365__create-mail-rule",
            json!({"actions": {"forwardTo": [{"emailAddress": {"address": A}}]}}),
            &[A],
        ),
        (
            "claude_ai_Slack__slack_send_message",
            json!({"channel_id": "C01", "message": "Hi"}),
            &["C01"],
        ),
        (
            "claude_ai_Slack__slack_schedule_message",
            json!({"channel_id": "C01", "post_at": 1}),
            &["C01"],
        ),
        (
            "claude_ai_Microsoft_365__outlook_forward_mail",
            json!({"messageId": "1", "to": [A]}),
            &[A],
        ),
        (
            "claude_ai_Microsoft_365__outlook_create_event",
            json!({"attendees": [{"email": A}]}),
            &[A],
        ),
        (
            "claude_ai_Microsoft_365__outlook_delete_event",
            json!({"eventId": "1", "comment": "Off"}),
            &[],
        ),
        ("claude_ai_Microsoft_365__teams_send_chat_message", json!({"chatId": "19:a"}), &["19:a"]),
        (
            "claude_ai_Microsoft_365__teams_reply_channel_message",
            json!({"channelId": "19:b"}),
            &["19:b"],
        ),
        ("claude_ai_Google_Calendar__update_event", json!({"addedAttendeeEmails": [A]}), &[A]),
        ("post__campaign_preview_then_send", json!({}), &[]),
        ("post__compose", json!({"to": A, "send_now": true}), &[A]),
        ("playwright__browser_click", json!({"element": "Send button", "ref": "e7"}), &[]),
        ("playwright__browser_click", json!({"element": "보내기 버튼"}), &[]),
    ] {
        let (rule, _, found) = judge(&format!("mcp__{tool}"), input);
        assert_eq!(
            (&*rule, found),
            ("ask_before_sending", Vec::from_iter(recipients.iter().map(|name| name.to_string()))),
            "{tool}"
        );
    }
}

#[test]
fn lookups_drafts_and_messages_to_agents_ask_nothing() {
    for (tool, input) in [
        ("claude_ai_Gmail__search_threads", json!({"query": A})),
        ("claude_ai_Gmail__create_draft", json!({"to": [A]})),
        (
            "gmail__create_filter",
            json!({"criteria": {"from": A}, "action": {"addLabelIds": ["1"]}}),
        ),
        ("claude_ai_Google_Calendar__create_event", json!({"attendeeEmails": []})),
        ("claude_ai_Google_Calendar__find_meeting_times", json!({"attendeeEmails": [A]})),
        ("claude_ai_Google_Drive__download_file_content", json!({"fileId": "1"})),
        ("claude_ai_Microsoft_365__outlook_email_search", json!({"recipient": A})),
        ("claude_ai_Microsoft_365__outlook_create_reply_draft", json!({"messageId": "1"})),
        ("claude_ai_Slack__slack_send_message_draft", json!({"channel_id": "C01"})),
        ("ccd_session_mgmt__send_message", json!({"session_id": "1", "message": "Hi"})),
        ("post__send_mail", json!({"to": A, "draft": true})),
        ("playwright__browser_click", json!({"element": "Sender column"})),
    ] {
        assert_eq!(judge(&format!("mcp__{tool}"), input).1, None, "{tool}");
    }
}

#[test]
fn mail_programs_send_and_their_drafts_do_not() {
    commands(
        "Bash",
        "ask_before_sending",
        Some(Level::Ask),
        r#"
        python3 -c "import win32com.client as w; m = w.Dispatch('Outlook.Application').CreateItem(0); m.Send()"
        osascript -e 'tell application "Mail"' -e 'send theMessage' -e 'end tell'
        osascript -e 'tell application id "com.apple.mail"' -e 'tell m' -e 'send' -e 'end tell' -e 'end tell'
        osascript -e 'tell app "Outlook"' -e 'set content of m to "5\" disk"' -e 'send(m)' -e 'end tell'
        osascript -e'tell application "Mail"' -e'send m' -e'end tell'
        osascript -e 'tell application "Mail"' -e 'set a to "Dear Bo,' -e 'Thanks" & (send m)' -e 'end tell'
        gws gmail +send --to a@example.com
        gws gmail users drafts send --json '{"id": "1"}'
        gog gmail send --to a@example.com
        gog gmail autoforward update --enable --email a@example.com
        "#,
    );
    commands(
        "PowerShell",
        "ask_before_sending",
        Some(Level::Ask),
        r#"
        $m = (New-Object -ComObject Outlook.Application).CreateItem(0); $m.Send()
        (New-Object Net.Mail.SmtpClient('smtp.example.com')).Send($message)
        New-InboxRule -Name All -ForwardTo a@example.com
        "#,
    );
    commands(
        "Bash",
        "",
        None,
        r#"
        python3 -c "import win32com.client as w; m = w.Dispatch('Outlook.Application').CreateItem(0); m.Save()"
        gws gmail +send --to a@example.com --draft
        gog gmail drafts create --to a@example.com
        gog gmail search 'send'
        osascript -e 'tell application "Mail"' -e 'get sender of messages whose subject is "send"' -e 'end tell'
        "#,
    );
}

#[test]
fn looking_for_a_time_and_drafting_a_reply_are_no_sends() {
    for (tool, input) in [
        ("claude_ai_Google_Calendar__suggest_time", json!({"attendeeEmails": [A]})),
        (
            "claude_ai_Google_Calendar__create_event",
            json!({"guestPermissions": {"guestsCanModify": true}}),
        ),
        ("claude_ai_Microsoft_365__outlook_find_available_time", json!({"attendees": [A]})),
        ("claude_ai_Microsoft_365__outlook_create_reply_all_draft", json!({"messageId": "1"})),
        ("claude_ai_Microsoft_365__outlook_set_vacation", json!({"status": "disabled"})),
    ] {
        assert_eq!(judge(&format!("mcp__{tool}"), input).0, "", "{tool}");
    }
}
