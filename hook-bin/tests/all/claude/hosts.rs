//! PowerShell, code pages and editors. `tests/everywhere.test.js` at the top runs the real ones.

use base64::prelude::*;
use encoding_rs::{BIG5, EUC_KR};
use serde_json::json;

use crate::sandbox::{PHONE, Sandbox, assert_no_values};

#[test]
fn a_label_that_a_wrong_code_page_has_garbled_still_counts() {
    for (encoding, text) in
        [(EUC_KR, "계좌번호: 110555012345\n"), (BIG5, "銀行帳號: 110555012345\n")]
    {
        let as_utf8 = String::from_utf8_lossy(&encoding.encode(text).0).into_owned();
        let as_the_code_page = encoding.decode(text.as_bytes()).0.into_owned();
        for garbled in [as_utf8, as_the_code_page] {
            let masked = Sandbox::new().result("PowerShell", json!({"stdout": garbled}));
            assert!(
                masked["stdout"].as_str().is_some_and(|text| !text.contains("555012")),
                "{garbled}: {masked}"
            );
        }
    }
}

#[test]
fn a_tag_inside_base64_is_not_uploaded() {
    let sandbox = Sandbox::new();
    let content =
        BASE64_STANDARD.encode(format!("Please call {} before noon.", sandbox.mask(PHONE)));
    let call = json!({"tool_name": "mcp__drive__create_file", "tool_input": {"content": content}});
    let reply = &sandbox.hook("PreToolUse", call)["hookSpecificOutput"];
    assert_eq!(reply["permissionDecision"], "deny");
    assert!(reply["permissionDecisionReason"].as_str().unwrap().contains("base64"));
}

#[test]
fn an_editors_note_neither_spoils_nor_gives_nor_shares_a_go_ahead() {
    let sandbox = Sandbox::new();
    for (note, typed, is_stopped) in [
        ("a.txt", format!("#pii-ok {PHONE}"), false),
        ("#pii-ok", PHONE.to_owned(), true),
        (PHONE, "#pii-ok Go on".to_owned(), true),
    ] {
        let prompt = format!("<ide_selection>{note}</ide_selection>\n{typed}");
        let reply = sandbox.hook("UserPromptSubmit", json!({"prompt": prompt}));
        assert_eq!(reply["decision"] == "block", is_stopped, "{prompt}: {reply}");
    }
}

#[test]
fn a_working_folder_that_is_gone_stops_nothing() {
    let sandbox = Sandbox::new();
    let cwd = sandbox.path("gone");
    assert!(
        sandbox.hook("UserPromptSubmit", json!({"prompt": "Hello", "cwd": cwd}))["decision"]
            .is_null()
    );
    let result = json!({"tool_name": "Bash", "tool_response": {"stdout": PHONE}, "cwd": cwd});
    let output = &sandbox.hook("PostToolUse", result)["hookSpecificOutput"]["updatedToolOutput"];
    assert!(output["stdout"].as_str().unwrap().starts_with("[phone_"));
    assert_no_values(&output.to_string());
}

#[test]
fn a_rule_for_bash_alone_is_named_with_its_twin() {
    let sandbox = Sandbox::new();
    let rule = "policies: [{matcher: Bash, rules: [{field: tool_input.command, not_matches: 'git push'}]}]";
    sandbox.write("garim/policy.yaml", rule);
    let run = sandbox.garim(&["policy", "check"]);
    assert!((run.err.clone() + &run.ok()).contains("Bash|PowerShell"));
}

#[test]
fn plugins_only_is_a_fault() {
    let sandbox = Sandbox::new();
    sandbox.write("managed/managed-settings.json", r#"{"strictPluginOnlyCustomization": true}"#);
    let user = garim::install::Target::User { folder: sandbox.path(".claude") };
    let scopes =
        garim::claude::scopes::load_from(&sandbox.path("managed"), user.folder(), None).unwrap();
    let places =
        garim::base::place::Places::new(&sandbox.path(""), &sandbox.path("garim"), user.folder());
    let found = garim::settings::checkup::findings(&scopes, &places, &Default::default());
    assert_eq!(found[0].message.id, "finding-hooks-off");
}
