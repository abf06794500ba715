use garim::base::Error;
use garim::claude::scopes::PermissionMode;
use serde_json::json;

use super::*;

#[test]
fn a_sentence_becomes_the_rule_that_it_means_and_reads_back() {
    for (subject, typed, rule) in [
        (Subject::CommandStart, " git push ", "Bash(git push *)"),
        (Subject::Command, "echo (a)", "Bash(echo (a))"),
        (Subject::AnyCommand, "", "Bash"),
        (Subject::Read, "/Users/me/고객/**", "Read(//Users/me/고객/**)"),
        (Subject::Read, r#""C:\My Files\a.xlsx""#, "Read(//c/My Files/a.xlsx)"),
        (Subject::Edit, "~/notes/*.md", "Edit(~/notes/*.md)"),
        (Subject::Site, "https://me@example.com:8080/a?b", "WebFetch(domain:example.com)"),
        (Subject::Connector, "gmail__send", "mcp__gmail__send"),
        (Subject::Written, "Edit(/src/**)", "Edit(/src/**)"),
    ] {
        let sentence = Sentence { list: List::Allow, subject, text: typed.into() };
        assert_eq!(sentence.rule().unwrap(), rule);
        let read = Sentence::of(List::Allow, rule);
        assert_eq!((read.subject, read.rule().unwrap()), (subject, rule.to_owned()));
    }
}

#[test]
fn what_would_not_work_is_explained_and_never_planned() {
    let sandbox = Sandbox::new();
    let rule = |subject, text| add_rule(List::Allow, subject, text);
    let hook = |form| Edit::SaveHook { id: None, form };
    let http = |text| form("Stop", "http", text);
    for (edit, saying) in [
        (rule(Subject::Command, " "), "Say what"),
        (rule(Subject::Written, "Bash(ls"), "ends with its bracket"),
        (rule(Subject::Written, "bash"), "with its capital"),
        (rule(Subject::Written, "Write(a)"), "only as Read(…) or Edit(…)"),
        (rule(Subject::Connector, "*"), "must name its tool"),
        (rule(Subject::Site, "my site"), "site's name"),
        (hook(form("Stop", "command", "")), "cannot be empty"),
        (hook(form("SessionStart", "prompt", "Fine?")), "cannot do that"),
        (hook(http("example.com")), "starts with http"),
        (hook(http("file:///etc")), "starts with http"),
        (hook(http("http://localhost:port/")), "starts with http"),
        (hook(HookForm { headers: "no colon".into(), ..http("http://a") }), "Name: value"),
        (hook(HookForm { timeout: "0".into(), ..http("http://a") }), "above 0"),
        (
            hook(HookForm { matcher: "*Edit".into(), ..form("PreToolUse", "command", "x") }),
            "Edit|Write",
        ),
    ] {
        let error = sandbox.plan(&edit).unwrap_err().to_string();
        assert!(error.contains(saying), "{edit:?}: {error}");
    }
    let looks_ahead =
        HookForm { matcher: "^(?!Read)".into(), ..form("PreToolUse", "command", "x") };
    assert!(looks_ahead.faults().is_empty());

    let bypass = Edit::Mode { mode: Some(PermissionMode::BypassPermissions) };
    let project = Target::project(&sandbox.path("")).unwrap();
    assert!(matches!(Plan::edit(project.clone(), Scope::Project, &bypass), Err(Error::Invalid(_))));
    assert!(Plan::edit(project, Scope::Managed, &Edit::EnableHooks).is_err());
    sandbox.write(USER, r#"{"permissions": {"allow": "Read"}}"#);
    assert!(
        sandbox
            .plan(&rule(Subject::Search, ""))
            .unwrap_err()
            .to_string()
            .contains("permissions.allow")
    );
}

#[test]
fn unknown_types_and_fields_survive_every_edit() {
    let sandbox = Sandbox::new();
    let novel = json!({"type": "telepathy", "range": [1, {"unit": "km"}]});
    let http =
        json!({"type": "http", "url": "http://a", "headers": {"Key": "s3cret"}, "once": true});
    let group = json!({"matcher": "Bash", "note": "mine", "hooks": [novel, http]});
    sandbox.write(USER, json!({"hooks": {"PreToolUse": [group]}}).to_string());

    sandbox.edit(edit_hook(&sandbox.hook_at(1), |form| form.headers += "Team: sales"));
    assert_eq!(sandbox.hook_at(1).handler["headers"], json!({"Key": "s3cret", "Team": "sales"}));
    sandbox.edit(edit_hook(&sandbox.hook_at(1), |form| {
        (form.r#type, form.text) = ("command".into(), "x".into())
    }));
    assert_eq!(
        sandbox.hook_at(1).handler,
        json!({"type": "command", "once": true, "command": "x"})
    );

    sandbox.edit(edit_hook(&sandbox.hook_at(0), |form| form.matcher = "Read".into()));
    assert_eq!(sandbox.hook_at(0).matcher(), "Bash");
    let moved = sandbox.hook_at(1);
    assert_eq!(
        (moved.matcher(), &moved.group["note"], &moved.handler),
        ("Read", &json!("mine"), &novel)
    );

    let off = sandbox.edit(Edit::SwitchHook { id: moved.id() });
    assert!(
        off.len() == 1 && off[0].starts_with("Switches off, and keeps: Before a tool runs (Read)")
    );
    assert_eq!(sandbox.settings()["hooks"]["PreToolUse"].as_array().unwrap().len(), 1);
    sandbox.edit(Edit::SwitchHook { id: sandbox.hook_at(1).id() });
    assert_eq!((sandbox.hook_at(1), sandbox.settings().get("hooksSwitchedOff")), (moved, None));
}

#[test]
fn a_diff_shows_no_secret_that_was_there_before() {
    let sandbox = Sandbox::new();
    let handler =
        json!({"type": "http", "url": "http://a", "headers": {"Authorization": "s3cret-b"}});
    let settings =
        json!({"hooks": {"Stop": [{"hooks": [handler]}]}, "env": {"KEY": "s3cret-\"a\""}});
    for text in [format!("{settings:#}"), format!("\u{feff}{settings}")] {
        sandbox.write(USER, text);
        let hook = sandbox.hook_at(0);
        assert!(!format!("{:?}", HookForm::of(&hook)).contains("s3cret"));
        for edit in [
            add_rule(List::Ask, Subject::Search, ""),
            edit_hook(&hook, |form| form.headers += "New: typed"),
            Edit::SwitchHook { id: hook.id() },
        ] {
            let plan = sandbox.plan(&edit).unwrap();
            let diff = plan.changes[0].diff();
            assert!(diff.contains("••••••") && !diff.contains("s3cret"), "{diff}");
            assert_eq!(plan.changes[0].after.as_ref().unwrap().matches("s3cret").count(), 2);
        }
        assert!(!sandbox.garim(&["install", "--dry-run"]).ok().contains("s3cret"));
    }
}

#[test]
fn an_edit_is_undone_whatever_else_has_changed_since() {
    let sandbox = Sandbox::new();
    let home = sandbox.store().home;
    sandbox.write(USER, r#"{"permissions": {"defaultMode": "plan", "ask": ["Bash"]}}"#);
    sandbox.edit(Edit::Mode { mode: Some(PermissionMode::Auto) });
    sandbox.edit(Edit::RemoveRule { old: (List::Ask, "Bash".into()) });
    sandbox.edit(add_rule(List::Deny, Subject::Read, ".env"));
    sandbox.write(USER, sandbox.read(USER).replacen('{', r#"{"model": "opus","#, 1));

    let undo = |number| Plan::undo(&home, Some(number)).map(Option::unwrap);
    assert_eq!(
        sandbox.apply(&undo(1).unwrap())[1..],
        ["Removes: Start in the mode “Auto”", "Adds: Start in the mode “Plan”"]
    );
    sandbox.apply(&undo(2).unwrap());
    let permissions = json!({"deny": ["Read(.env)"], "defaultMode": "plan", "ask": ["Bash"]});
    assert_eq!(sandbox.settings(), json!({"model": "opus", "permissions": permissions}));
    assert!(matches!(undo(1), Err(Error::EntryChanged(_))));
}

#[test]
fn edits_leave_garim_alone() {
    let sandbox = Sandbox::new();
    sandbox.garim(&["install", "--yes"]).ok();
    sandbox.hook("UserPromptSubmit", json!({"prompt": "Hello", "garim_bridge": true}));
    assert!(matches!(
        sandbox.plan(&Edit::RemoveHook { id: sandbox.hook_at(0).id() }),
        Err(Error::Stale)
    ));
    sandbox.edit(add_rule(List::Ask, Subject::Search, ""));
    assert_eq!(sandbox.garim(&["status", "--json"]).json()["state"], "working");
    sandbox.garim(&["undo", "--yes"]).ok();
    assert_eq!(sandbox.garim(&["status", "--json"]).json()["state"], "working");
    sandbox.edit(add_rule(List::Ask, Subject::Search, ""));
    sandbox.garim(&["uninstall", "--yes"]).ok();
    assert_eq!(sandbox.settings(), json!({"permissions": {"ask": ["WebSearch"]}}));
}
