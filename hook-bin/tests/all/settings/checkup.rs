use garim::base::place::Places;
use garim::claude::permission::{Action, Setting, Treatment};
use garim::claude::scopes::{PermissionMode, Scopes};
use garim::settings::checkup;
use serde_json::json;

use super::*;

const SHARED: &str = "work/.claude/settings.json";
const LOCAL: &str = "work/.claude/settings.local.json";
const MANAGED: &str = "managed/managed-settings.json";

fn with_files(files: &[(&str, Value)]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("work/guard.sh", "grep -q rm && exit 2");
    sandbox.write("work/log.sh", "cat >> log");
    files.iter().for_each(|(name, content)| drop(sandbox.write(name, content.to_string())));
    sandbox
}

fn load(sandbox: &Sandbox) -> (Scopes, Places) {
    let user = Target::User { folder: sandbox.path(".claude") };
    let scopes = garim::claude::scopes::load_from(
        &sandbox.path("managed"),
        user.folder(),
        Some(&sandbox.path("work")),
    );
    (scopes.unwrap(), Places::new(&sandbox.path(""), &sandbox.path("garim"), user.folder()))
}

fn findings(sandbox: &Sandbox) -> Vec<checkup::Finding> {
    let (scopes, places) = load(sandbox);
    checkup::findings(&scopes, &places, &Default::default())
}

fn permissions(permissions: Value) -> Value {
    json!({ "permissions": permissions })
}

fn hook(event: &str, handler: Value) -> Value {
    json!({"hooks": {event: [{"hooks": [handler]}]}})
}

#[cfg(unix)]
fn command(command: &str) -> Value {
    hook("PreToolUse", json!({"type": "command", "command": command, "async": true}))
}

// Its hooks run `sh`.
#[cfg(unix)]
#[test]
fn each_finding_is_gone_after_its_fix() {
    let rules = |allow: &str, deny: &str| permissions(json!({"allow": [allow], "deny": [deny]}));
    let deny = |rule: &str| permissions(json!({"deny": [rule]}));
    for (file, content, id, afterwards) in [
        (SHARED, permissions(json!({"defaultMode": "bypassPermissions"})), "shared-bypass", "{}"),
        (LOCAL, permissions(json!({"defaultMode": "auto"})), "mode-ignored", "{}"),
        (USER, permissions(json!({"defaultMode": "yolo"})), "wrong-value", "{}"),
        (
            USER,
            permissions(json!({"disableBypassPermissionsMode": true})),
            "wrong-value",
            "\"disable\"",
        ),
        (USER, permissions(json!({"defaultMode": "dontAsk"})), "nothing-allowed", "Edit(**)"),
        (USER, permissions(json!({"allow": ["Bash(*)"]})), "broad", "{}"),
        (LOCAL, permissions(json!({"allow": ["Bash(python3:*)"]})), "broad", "{}"),
        (
            USER,
            rules("PowerShell(git push origin *)", "PowerShell(git push:*)"),
            "shadowed",
            "git push:*",
        ),
        (USER, rules("Read(vault/2024/*.csv)", "Read(vault/**)"), "shadowed", "vault/**"),
        (USER, rules("Read(Vault/a.csv)", "Read(vault/[ab].*)"), "shadowed", "[ab]"),
        (USER, rules("PowerShell(git log -3)", "PowerShell(*)"), "shadowed", "(*)"),
        (
            USER,
            rules("WebFetch(domain:a.shop.example)", "WebFetch(domain:*.example)"),
            "shadowed",
            "*.example",
        ),
        (USER, rules("Edit(.env)", "Read(.env)"), "shadowed", "Read"),
        (USER, rules("mcp__crm__find", "mcp__crm"), "shadowed", "mcp__crm"),
        (USER, deny("Write(*.pem)"), "never-consulted", "Edit(*.pem)"),
        (USER, deny("edit(*.pem)"), "never-consulted", "Edit(*.pem)"),
        (
            USER,
            deny("WebFetch(https://a.example/b)"),
            "never-consulted",
            "WebFetch(domain:a.example)",
        ),
        (USER, deny("Read(/Users/me/keys/**)"), "never-consulted", "Read(//Users/me/keys/**)"),
        (USER, deny("Raed(x)"), "never-consulted", "Read(x)"),
        (USER, deny("Read([대외비] 급여/**)"), "never-consulted", "Read([[]대외비] 급여/**)"),
        (USER, deny("Read(!중요/**)"), "never-consulted", "Read(**/!중요/**)"),
        (USER, deny("Read(cafe\u{301}/**)"), "never-consulted", "Read(café/**)"),
        (USER, deny("Bash(make *)"), "bash-alone", "PowerShell(make *)"),
        (
            USER,
            hook("PostToolUze", json!({"type": "command", "command": "sh log.sh"})),
            "misspelt",
            "PostToolUse",
        ),
        (LOCAL, command("sh \"log.sh"), "quotes", "log.sh\\\""),
        (
            USER,
            hook(
                "PreToolUse",
                json!({"type": "http", "url": "http://127.0.0.1:18924/hooks/PreToolUse"}),
            ),
            "fails-open",
            "\"block\"",
        ),
        (LOCAL, command("./log.sh"), "not-executable", "hooksSwitchedOff"),
        (USER, deny("Bash()"), "never-consulted", "{}"),
        (SHARED, command("sh \"$CLAUDE_PROJECT_DIR\"/guard.sh"), "async", "guard.sh\"}"),
        (USER, command("no-such-program --flag"), "no-program", "hooksSwitchedOff"),
        (LOCAL, command("sh .claude/gone.sh"), "no-program", "hooksSwitchedOff"),
        (
            USER,
            hook("PostToolUse", json!({"type": "prompt", "prompt": "Fine?"})),
            "model-hook",
            "hooksSwitchedOff",
        ),
        (LOCAL, json!({"disableAllHooks": true}), "hooks-off", "{}"),
    ] {
        let sandbox = with_files(&[(file, content.clone())]);
        let [finding] = &findings(&sandbox)[..] else {
            panic!("{content}: {:?}", findings(&sandbox))
        };
        assert_eq!(finding.message.id, format!("finding-{id}"), "{content}");
        let target = match finding.scope {
            Scope::User => Target::User { folder: sandbox.path(".claude") },
            _ => Target::project(&sandbox.path("work")).unwrap(),
        };
        sandbox.apply(&Plan::edit(target, finding.scope, finding.fix.as_ref().unwrap()).unwrap());
        assert!(sandbox.read(file).contains(afterwards), "{}", sandbox.read(file));
        assert!(findings(&sandbox).is_empty(), "{content}");
    }
}

#[cfg(unix)]
#[test]
fn sound_settings_raise_nothing() {
    let user = permissions(json!({
        "allow": ["Bash(git *)", "Bash(npm test)", "Read(*.md)", "Edit(docs/**)", "mcp__crm", "Bash(make *)"],
        "ask": ["Bash(git push *)", "PowerShell(git push *)", "PowerShell(rm a)", "Read(/notes/*.md)"],
        "deny": ["Bash(rm *)", "PowerShell(rm *)", "Edit", "Read(docs/private/**)", "mcp__crm__mail"],
    }));
    let local = permissions(json!({"deny": ["Bash(make *)", "PowerShell(make *)"]}));
    for shared in [
        command("sh ./log.sh"),
        command("[ -f x ] && $EDITOR x"),
        hook("Stop", json!({"type": "prompt", "prompt": "Done?"})),
    ] {
        let found = findings(&with_files(&[
            (USER, user.clone()),
            (LOCAL, local.clone()),
            (SHARED, shared),
        ]));
        assert!(found.is_empty(), "{found:?}");
    }
}

#[test]
fn the_narrowest_file_wins_unless_the_organisation_has_spoken() {
    let mode = |mode| permissions(json!({"defaultMode": mode, "allow": ["Bash(make)"]}));
    let sandbox =
        with_files(&[(USER, mode("manual")), (SHARED, mode("plan")), (LOCAL, mode("auto"))]);
    let in_effect = || {
        let (scopes, places) = load(&sandbox);
        let setting = Setting::new(&scopes, &places, PermissionMode::Default);
        let treatments = setting.forecast(&Action { tool: "Bash", target: "make" }).treatments;
        (scopes.mode().map(|(mode, file)| (mode, file.scope)).unwrap(), Vec::from_iter(treatments))
    };
    assert_eq!(in_effect(), ((PermissionMode::Plan, Scope::Project), vec![Treatment::Runs]));

    sandbox.write(
        MANAGED,
        r#"{"permissions": {"defaultMode": "default"}, "allowManagedHooksOnly": true}"#,
    );
    let later = json!({"permissions": {"defaultMode": "acceptEdits"}, "allowManagedPermissionRulesOnly": true});
    sandbox.write("managed/managed-settings.d/10.json", later.to_string());
    assert_eq!(in_effect(), ((PermissionMode::AcceptEdits, Scope::Managed), vec![Treatment::Asks]));
    let found = findings(&sandbox);
    assert_eq!((&*found[0].message.id, &found[0].fix), ("finding-hooks-off", &None));
}

#[test]
fn doctor_shows_each_fix_as_a_diff_and_applies_it_only_when_told() {
    let sandbox =
        with_files(&[(USER, permissions(json!({"deny": ["Write(*.pem)"], "allow": ["Bash"]})))]);
    sandbox.garim(&["install", "--yes"]).ok();
    let before = sandbox.read(USER);
    let out = sandbox.garim(&["doctor"]).ok();
    assert!(
        out.contains("never applies") && out.contains("\n+") && out.contains("Edit(*.pem)"),
        "{out}"
    );
    sandbox.pipe(&["doctor", "--fix"], "n\nn\n").ok();
    assert_eq!(sandbox.read(USER), before);
    sandbox.pipe(&["doctor", "--fix"], "y\nn\n").ok();
    assert_eq!(
        sandbox.settings()["permissions"],
        json!({"deny": ["Edit(*.pem)"], "allow": ["Bash"]})
    );
}

#[test]
fn doctor_names_every_finding_and_previews_the_first_ten() {
    let rules = Vec::from_iter((0..12).map(|at| format!("Write(a{at}.pem)")));
    let sandbox = with_files(&[(USER, permissions(json!({ "deny": rules })))]);
    sandbox.garim(&["install", "--yes"]).ok();
    let out = sandbox.garim(&["doctor"]).ok();
    assert_eq!((out.matches("never applies").count(), out.matches("\n@@").count()), (12, 10));
}

#[test]
fn another_hook_makes_the_outcome_unknown_unless_a_rule_denies() {
    let mut settings = hook("PreToolUse", json!({"type": "command", "command": "true"}));
    settings["permissions"] = json!({"deny": ["Bash(rm *)"]});
    let sandbox = with_files(&[(USER, settings)]);
    let out = sandbox.garim(&["what-if", "Bash", "make"]).ok();
    assert!(out.starts_with("This cannot be known") && out.contains("Runs true"), "{out}");
    assert!(
        sandbox.garim(&["what-if", "Bash", "rm a"]).ok().starts_with("It is refused\nThis rule in")
    );
}
