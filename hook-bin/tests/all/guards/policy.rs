use serde_json::{Value, json};

use super::{Ruling, SEND};
use crate::sandbox::{EMAIL, Sandbox, assert_no_values};

pub const USUAL: &str = r#"# Outgoing mail
policies:
  - event: PreToolUse
    matcher: mcp__post__send_mail
    rules:
      - field: tool_input.from
        equals: "sam@example.com"
        on_fail: deny
        reason: "Wrong sender account."
      # Never without me.
      - check: user_approval
        approval_keywords: ["make it so", "yes"]
        on_fail: deny
        reason: "Outbound email requires explicit user approval."
"#;

#[track_caller]
fn check(rule: &str, passing: &[Value], failing: &[Value]) {
    let sandbox = Sandbox::with_rule(rule);
    for (values, decision) in [(passing, ""), (failing, "deny")] {
        for value in values {
            assert_eq!(sandbox.call(SEND, json!({"to": value})).decision, decision, "{value}");
        }
    }
    sandbox.call(SEND, json!({})).is("deny", "“to");
    sandbox.call("mcp__post__search", json!({})).is("", "");
}

#[test]
fn the_usual_file_loads_however_it_was_saved() {
    let windows = format!("\u{feff}{}", USUAL.replace('\n', "\r\n"));
    for text in [USUAL, &windows, &format!("---\n{USUAL}")] {
        let sandbox = Sandbox::new();
        sandbox.write("garim/policy.yaml", text);
        assert!(sandbox.garim(&["policy", "check"]).ok().contains("Rules: 2"));
        sandbox.call(SEND, json!({"from": "sam@example.com"})).is("deny", "explicit user approval");
        sandbox.says("Make it so!");
        sandbox
            .call(SEND, json!({"from": "me@example.org"}))
            .is("deny", "Wrong sender account. “from” is");
        sandbox.call(SEND, json!({"from": "Sam <Sam@Example.com>"})).is("", "");
    }
}

#[test]
fn every_address_must_pass_and_a_name_counts_for_nothing() {
    let passing = [
        json!("SAM@example.com"),
        json!("\"Oh, Sam\" <sam@example.com>; bo@example.com"),
        json!(["bo@example.com", "Sam <sam@example.com>"]),
    ];
    let failing = [
        json!("\"sam@example.com\" <eve@example.org>"),
        json!("eve@example.org, sam@example.com"),
        json!("eve@example.org <sam@example.com>"),
        json!("eve@example.org\nsam@example.com"),
        json!(["sam@example.com", "eve@example.org"]),
        json!("sam@example.com.example.org"),
        json!([]),
        json!(null),
    ];
    check(
        "field: tool_input.to, one_of: [sam@example.com, Bo <bo@example.com>]",
        &passing,
        &failing,
    );
    check(r"field: tool_input.to, matches: '@example\.com$'", &passing, &failing);
    check(r"field: tool_input.to, not_matches: 'example\.ORG$'", &passing, &failing);
}

#[test]
fn other_values_are_compared_as_they_are_meant() {
    check("field: tool_input.to, equals: 5", &[json!(5), json!("5")], &[json!(50)]);
    check("field: tool_input.to, equals: no", &[json!("no")], &[json!(false), json!("No")]);
    check(
        "field: tool_input.to, equals: 01055501234",
        &[json!("+82 10-5550-1234")],
        &[json!("010-5550-1235")],
    );
    let people = |names: &[&str]| names.iter().map(|name| json!({"name": name})).collect::<Value>();
    check(
        "field: tool_input.to.name, equals: a",
        &[people(&["a", "a"])],
        &[people(&["a", "b"]), json!("a")],
    );
    check("field: 'tool_input.to[1]', equals: b", &[json!(["a", "b"])], &[json!(["b"])]);
}

#[test]
fn rules_see_real_values_and_the_model_sees_none() {
    let rule = format!("field: tool_input.to, equals: {EMAIL}, reason: Write only to {EMAIL}");
    let sandbox = Sandbox::with_rule(&rule);
    let reply = sandbox
        .hook("PreToolUse", json!({"tool_name": SEND, "tool_input": {"to": sandbox.mask(EMAIL)}}));
    Ruling::of(&reply).is("", "");
    assert_eq!(reply["hookSpecificOutput"]["updatedInput"]["to"], EMAIL);

    let other = sandbox.mask("bo@example.com");
    sandbox
        .call(SEND, json!({"to": other}))
        .is("deny", &format!("only to {}", sandbox.mask(EMAIL)));
    assert_no_values(&json!(sandbox.log()).to_string());
}

#[test]
fn a_rule_can_ask_or_only_warn() {
    let sandbox = Sandbox::with_rule("field: tool_input.a, equals: b, on_fail: ask, reason: Look");
    sandbox.call(SEND, json!({})).is("ask", "Look. “a” is missing");
    sandbox
        .call_with(json!({"tool_name": SEND, "permission_mode": "dontAsk"}))
        .is("deny", "does not ask");

    let sandbox = Sandbox::with_rule("field: tool_input.a, equals: b, on_fail: warn, reason: Look");
    let reply = sandbox.hook("PreToolUse", json!({"tool_name": SEND}));
    Ruling::of(&reply).is("", "");
    for told in [&reply["systemMessage"], &reply["hookSpecificOutput"]["additionalContext"]] {
        assert!(told.as_str().unwrap().contains("Look"));
    }
    assert_eq!(
        sandbox.decisions(&["action", "rule", "own_reason"]),
        json!([["warned", "policy:5", "Look"]])
    );
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    let sandbox = Sandbox::new();
    for (old, new, line, saying) in [
        ("equals:", "equal:", 7, "not one of: field, equals"),
        ("deny\n        reason: \"Wrong", "block\n        reason: \"Wrong", 8, "warn, ask, deny"),
        ("PreToolUse", "PreTool", 3, "PreToolUse"),
        ("equals: \"sam@example.com\"", "matches: \"(sam\"", 7, "regular expression"),
        ("mcp__post__send_mail", "mcp__(post", 4, "regular expression"),
        ("tool_input.from", "from", 6, "tool_input.to"),
        ("        equals: \"sam@example.com\"\n", "", 6, "needs a check"),
        ("[\"make it so\", \"yes\"]", "7", 12, "A list"),
        ("user_approval", "rate_limit", 12, "another kind"),
        (
            "user_approval\n        approval_keywords: [\"make it so\", \"yes\"]",
            "rate_limit\n        max: 3\n        per: hourly",
            13,
            "like 10s",
        ),
        (
            "user_approval\n        approval_keywords: [\"make it so\", \"yes\"]",
            "rate_limit\n        max: 3",
            11,
            "the time that it counts over",
        ),
        ("        equals", "\tequals", 7, "indent with spaces"),
        ("# Outgoing mail", "format: 2", 1, "newer"),
    ] {
        assert!(USUAL.contains(old));
        sandbox.write("rules.yaml", USUAL.replacen(old, new, 1));
        let run = sandbox.garim(&["policy", "check", "rules.yaml"]);
        assert!(run.err.contains(&format!("line {line}.")), "{new}: {}", run.err);
        run.fails(1, saying);
    }
    sandbox.garim(&["policy", "check", "absent.yaml"]).fails(2, "absent.yaml");
    sandbox.write("rules.yaml", b"# \xb0\xa1\n");
    sandbox.garim(&["policy", "check", "rules.yaml"]).fails(2, "UTF-8");
    for empty in ["", "# Nothing yet\n", "policies:\n", "policies: []"] {
        sandbox.write("rules.yaml", empty);
        assert!(sandbox.garim(&["policy", "check", "rules.yaml"]).ok().contains("Rules: 0"));
    }
}

#[test]
fn under_a_broken_policy_reading_goes_on_and_all_else_asks() {
    let sandbox = Sandbox::new();
    sandbox.write("garim/policy.yaml", USUAL.replace("equals", "equal"));
    let bash = |command: &str| ("Bash", json!({"command": command}));
    for (tool, input) in [
        ("Read", json!({})),
        ("mcp__post__search_mail", json!({})),
        bash("cat a | grep b 2>/dev/null"),
    ] {
        sandbox.call(tool, input).is("", "");
    }
    for (tool, input) in [
        (SEND, json!({})),
        ("Write", json!({})),
        ("mcp__a__update", json!({})),
        bash("cat a > b"),
        bash("./run"),
    ] {
        sandbox.call(tool, input).is("ask", "line 7");
    }
    assert!(sandbox.garim(&["status"]).ok().contains("line 7"));
}
