//! The rules that cover every send.

use garim::base::place::Places;
use garim::call::{Call, Operation};
use garim::claude::scopes::PermissionMode;
use garim::claude::tools;
use garim::desktop::guards;
use garim::desktop::what_if::{MAIL, Trial, what_if};
use garim::guard::policy::{Level, Policy, Rule};
use garim::guard::{Guards, Nothing, Presets, decide};
use serde_json::{Value, json};

use super::SEND;
use crate::sandbox::Sandbox;

fn under(rule: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("garim/config.toml", "ask_before_sending = false\n");
    sandbox.write("garim/policy.yaml", format!("policies: [{{rules: [{{{rule}}}]}}]"));
    sandbox
}

#[track_caller]
fn mails(rule: &str, cases: &[(Value, &str)]) {
    let sandbox = under(rule);
    for (input, decision) in cases {
        assert_eq!(sandbox.call(SEND, input.clone()).decision, *decision, "{input}");
    }
    sandbox.call("Read", json!({})).is("", "");
}

#[test]
fn only_to_counts_copies_and_is_not_fooled_by_a_longer_domain() {
    let to = |to: &str| json!({"to": to});
    mails(
        "check: only_to, to: [ourco.example, sam@other.example]",
        &[
            (to("Bo <BO@ourco.example>, cy@mail.ourco.example"), ""),
            (to("sam@other.example"), ""),
            (to("bo@ourco.example.other.example"), "deny"),
            (to("bo@notourco.example"), "deny"),
            (json!({"to": "bo@ourco.example", "bcc": ["eve@other.example"]}), "deny"),
            (to("the sales team"), "ask"),
            (json!({}), "ask"),
        ],
    );
}

#[test]
fn never_to_and_the_rules_on_size() {
    mails(
        "check: never_to, to: [sam@other.example]",
        &[(json!({"cc": "Sam+x@other.example"}), "deny"), (json!({"to": "bo@other.example"}), "")],
    );
    mails(
        "check: max_recipients, max: 1, on_fail: ask",
        &[
            (json!({"to": "a@example.com", "cc": "b@example.com"}), "ask"),
            (json!({"to": "a@example.com"}), ""),
        ],
    );
    mails(
        "check: no_attachment, on_fail: ask",
        &[(json!({"attachments": [{"name": "a"}]}), "ask"), (json!({"attachments": []}), "")],
    );
}

#[test]
fn a_ready_rule_covers_each_shell_and_every_connector() {
    let sandbox = under("check: only_to, to: [ourco.example]");
    let command = |tool: &str, command: &str| sandbox.call(tool, json!({"command": command}));
    command("Bash", "echo Hi | mail -s Hi -c eve@other.example bo@ourco.example")
        .is("deny", "outside ourco.example");
    command("Bash", "echo Hi | mail -s Hi $WHO").is("ask", "cannot tell");
    command("PowerShell", "Send-MailMessage -From me@other.example -To bo@ourco.example")
        .is("", "");
    command("PowerShell", "Send-MailMessage -To bo@ourco.example -Bcc eve@other.example")
        .is("deny", "outside");

    let sandbox = under("check: send_limit, max: 1, per: 1h");
    sandbox.send("1").is("", "");
    sandbox.call("mcp__chat__post_message", json!({})).is("deny", "limit");
}

#[test]
fn hours_may_run_past_midnight_and_leave_out_the_weekend() {
    let level = |hours: &str, clock| {
        let policy = Policy::parse(&format!("policies: [{{rules: [{{check: hours, {hours}}}]}}]"));
        let presets = Presets {
            ask_before_sending: false,
            dangerous_commands: false,
            protect_garim: false,
            limit_sends: false,
        };
        let places = Places::default();
        let call = Call::plain(Operation::read(&tools::request(SEND, &Value::Null, ""), &places));
        decide(
            &call,
            &Guards { presets, policy, company: Default::default(), clock },
            &Nothing,
            || Ok(&[]),
        )
        .unwrap()
        .level
    };
    let saturday_noon = || jiff::civil::date(2031, 1, 4).at(12, 0, 0, 0);
    assert_eq!(level("from: 09:00, until: 18:00", saturday_noon), None);
    assert_eq!(level("from: 22:00, until: 12:30", saturday_noon), None);
    assert_eq!(level("from: 9:00, until: 12:00", saturday_noon), Some(Level::Deny));
    assert_eq!(
        level("from: 09:00, until: 18:00, weekdays_only: true", saturday_noon),
        Some(Level::Deny)
    );
}

#[test]
fn people_read_a_rules_sentence_and_programs_get_an_id_that_lasts() {
    let sandbox = under("check: only_to, to: [ourco.example]");
    let stop = || sandbox.call(SEND, json!({"to": "sam@other.example"})).is("deny", "outside");
    stop();
    sandbox.write("garim/policy.yaml", format!("# Mine\n\n{}", sandbox.read("garim/policy.yaml")));
    stop();
    let entries = sandbox.decisions(&["rule", "rule_id"]);
    assert!(entries[0][0] != entries[1][0] && entries[0][1] == entries[1][1]);
    let log = sandbox.garim(&["log"]).ok();
    assert!(
        log.contains("@other.example: it is outside ourco.example")
            && !log.contains("sam@")
            && !log.contains("line"),
        "{log}"
    );
    assert!(sandbox.garim(&["policy", "list"]).ok().contains("Mail may go only to ourco.example."));
}

fn mail_to(recipient: &str) -> Trial {
    let mode = Some(PermissionMode::Default);
    Trial { tool: MAIL.into(), input: recipient.into(), mode, ..Trial::default() }
}

#[test]
fn what_if_answers_for_each_mail_connector_if_a_rule_tells_them_apart() {
    let sandbox = Sandbox::with_rule("check: never_to, to: [other.example]");
    sandbox.call("mcp__second__send_mail", json!({"to": "bo@other.example"})).is("", "");
    let levels = |to: &str| {
        let forecasts = what_if(&sandbox.store(), &mail_to(to), None).unwrap();
        Vec::from_iter(forecasts.into_iter().map(|forecast| (forecast.tool, forecast.level)))
    };
    let apart = [
        (Some("mcp__second__send_mail".to_owned()), None),
        (Some(SEND.to_owned()), Some(Level::Deny)),
    ];
    assert_eq!(levels("bo@other.example"), apart);
    assert_eq!(levels("bo@ourco.example"), [(None, None)]);
}

#[test]
fn what_if_takes_a_recipient_and_a_rule_for_no_known_tool_is_pointed_out() {
    let sandbox = under("check: only_to, to: [ourco.example]");
    let level = |to: &str| what_if(&sandbox.store(), &mail_to(to), None).unwrap()[0].level;
    assert_eq!([level("bo@ourco.example"), level("bo@other.example")], [None, Some(Level::Deny)]);

    sandbox.send("1");
    let rule =
        Rule { field: Some("tool_input.to".into()), equals: Some("a".into()), ..Rule::default() };
    let is_idle = |matcher: &str| {
        guards::try_rule(&sandbox.store(), None, matcher, rule.clone()).unwrap().is_idle
    };
    assert_eq!([is_idle("calendar"), is_idle(SEND), is_idle("Bash")], [true, false, false]);
}

fn as_meant(sandbox: &Sandbox, matcher: &str, rule: Value) -> Value {
    let rule = serde_json::from_value(rule).unwrap();
    json!(guards::try_rule(&sandbox.store(), None, matcher, rule).unwrap().edit)
}

#[test]
fn hours_are_read_as_people_type_them() {
    let sandbox = Sandbox::new();
    for (from, until, meant) in [
        ("9:00", "6:00", "09:00 18:00"),
        ("9", "5:30", "09:00 17:30"),
        ("9am", "6 p.m.", "09:00 18:00"),
        ("오전 9시", "오후 6시 반", "09:00 18:30"),
        ("上午９點", "下午6:00", "09:00 18:00"),
        ("0900", "1800", "09:00 18:00"),
        ("1:00", "5:00", "13:00 17:00"),
        ("2", "6pm", "14:00 18:00"),
        ("5:00", "14:00", "05:00 14:00"),
        ("22:00", "6:00", "22:00 06:00"),
        ("09:00", "06:00", "09:00 06:00"),
    ] {
        let rule = &as_meant(&sandbox, "", json!({"check": "hours", "from": from, "until": until}))
            ["rule"];
        assert_eq!(format!("{} {}", rule["from"], rule["until"]).replace('"', ""), meant);
    }
}

#[test]
fn a_second_list_of_the_only_recipients_joins_the_first() {
    let sandbox = under("check: only_to, to: [ourco.example]");
    let edit = as_meant(&sandbox, "", json!({"check": "only_to", "to": ["partner.example"]}));
    assert_eq!(edit["index"], 0);
    assert_eq!(edit["rule"]["to"], json!(["ourco.example", "partner.example"]));
}

#[test]
fn a_rule_that_would_stop_every_send_together_with_another_is_not_saved() {
    let only_to = |party: &str| json!({"check": "only_to", "to": [party]});
    let hours = |from: &str, until: &str| json!({"check": "hours", "from": from, "until": until});
    let (own_list, mornings) =
        ("check: only_to, to: [ourco.example]", "check: hours, from: '09:00', until: '12:00'");
    for (first, matcher, second, is_saved) in [
        (own_list, SEND, only_to("partner.example"), false),
        (own_list, SEND, only_to("sales.ourco.example"), true),
        (own_list, SEND, only_to("bo@ourco.example"), true),
        (own_list, "*", only_to("partner.example"), true),
        (mornings, "", hours("12:00", "18:00"), false),
        (mornings, "", hours("11:00", "18:00"), true),
        (mornings, "", hours("22:00", "10:00"), true),
    ] {
        let rule = serde_json::from_value(second.clone()).unwrap();
        let fault = guards::try_rule(&under(first).store(), None, matcher, rule).err();
        let fault = fault.map(|fault| fault.message().id.to_string());
        assert_eq!(fault.as_deref(), (!is_saved).then_some("policy-at-odds"), "{second}");
    }
}

#[test]
fn a_tool_may_be_named_as_it_is_shown() {
    let sandbox = Sandbox::new();
    sandbox.send("1");
    let matcher =
        |typed| as_meant(&sandbox, typed, json!({"check": "user_approval"}))["matcher"].clone();
    assert_eq!([matcher("Post › Send mail"), matcher("send_mail")], [SEND, SEND]);
    assert_eq!(matcher("powershell"), "Bash|PowerShell");
}

#[test]
fn approval_for_each_send_covers_any_connector_and_nothing_else() {
    let sandbox = under("check: send_approval");
    sandbox.call("Bash", json!({"command": "make"})).is("", "");
    sandbox.call("mcp__chat__post_message", json!({})).is("deny", "approv");
    sandbox.says("Yes, send it.");
    sandbox.send("1").is("", "");
}

#[test]
fn a_new_limit_counts_the_sends_that_went_before_it() {
    for check in ["send_limit", "rate_limit"] {
        let sandbox = under("check: no_attachment");
        for id in ["1", "2"] {
            sandbox.send(id).is("", "");
            sandbox.ran(id);
        }
        let limit = format!("policies: [{{rules: [{{check: {check}, max: 3, per: 1h}}]}}]");
        sandbox.write("garim/policy.yaml", limit);
        sandbox.send("3").is("", "");
        sandbox.send("4").is("deny", "limit");
    }
}

#[test]
fn a_send_that_was_declined_is_not_logged_as_approved() {
    let sandbox = under("check: send_approval");
    sandbox.says("Yes, send it.");
    sandbox.send("1").is("", "");
    sandbox.declined("1");
    assert_eq!(sandbox.decisions(&["outcome", "approved_by"]), json!([["not_run", null]]));
}
