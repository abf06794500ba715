//! Installing, uninstalling and undoing, and what `status` and `doctor` make of the result.

use std::fs;

use serde_json::{Value, json};

use crate::sandbox::*;

const SETTINGS: &str = ".claude/settings.json";
const OWN: &str = "{\r\n\t\"zeta\": 1.50,\r\n\t\"hooks\": {\r\n\t\t\"PreToolUse\": [\r\n\t\t\t{\"matcher\": \"Bash\", \
    \"hooks\": [{\"type\": \"command\", \"command\": \"garim-lint\"}]}\r\n\t\t],\r\n\t\t\"PostToolUse\": [ ]\r\n\t},\r\n\t\
    \"permissions\": {\"allow\": [\"Read\", \"\\u0045dit\"]}\r\n}";

fn installed() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(SETTINGS, OWN);
    sandbox.garim(&["install", "--yes"]).ok();
    sandbox
}

fn state(sandbox: &Sandbox) -> Value {
    sandbox.garim(&["status", "--json"]).json()["state"].clone()
}

#[test]
fn nothing_changes_without_a_yes() {
    let sandbox = Sandbox::new();
    sandbox.write(SETTINGS, OWN);
    let before = sandbox.files();
    let shown = sandbox.garim(&["install", "--dry-run", "--yes"]).ok();
    assert!(
        shown.contains("+\t\t\"SessionStart\": [")
            && shown.contains("your hooks: 1, permission rules: 2")
    );
    for answer in ["", "n\n", "yesterday\n"] {
        sandbox.pipe(&["install"], answer).fails(1, "Nothing was changed");
    }
    assert_eq!(sandbox.files(), before);
    sandbox.pipe(&["install"], "y\n").ok();
    assert_eq!(state(&sandbox), "installed");
}

#[test]
fn install_keeps_the_style_and_uninstall_gives_the_bytes_back() {
    let sandbox = installed();
    let text = sandbox.read(SETTINGS);
    assert!(text.starts_with(&OWN[..100]) && text.ends_with(&OWN[OWN.len() - 50..]));
    assert!(!text.replace("\r\n", "").contains('\n') && !text.contains("  "));
    assert_eq!(sandbox.read("garim/backups/0001/settings.json"), OWN);

    // The self-test opens the database, which moves SQLite's own bookkeeping.
    let files = || sandbox.files().into_iter().filter(|(path, _)| !path.ends_with("garim.db-shm"));
    let after_one: Vec<_> = files().collect();
    assert!(sandbox.garim(&["install", "--yes"]).ok().contains("already installed"));
    assert!(files().eq(after_one));

    sandbox.garim(&["uninstall", "--yes"]).ok();
    assert_eq!(sandbox.read(SETTINGS), OWN);
    assert!(!sandbox.path(".claude/skills").exists());
    assert_eq!(state(&sandbox), "not_installed");
}

#[test]
fn uninstall_keeps_later_edits_and_undo_does_not_overwrite_them() {
    let sandbox = installed();
    let mut settings: Value = serde_json::from_str(&sandbox.read(SETTINGS)).unwrap();
    let own = json!({"type": "command", "command": "say done"});
    settings["hooks"]["SessionStart"][0]["hooks"].as_array_mut().unwrap().push(own.clone());
    settings["model"] = "mine".into();
    sandbox.write(SETTINGS, format!("{settings:#}"));

    sandbox.garim(&["undo", "--yes"]).fails(2, "has been edited since");
    sandbox.garim(&["uninstall", "--yes"]).ok();
    let left: Value = serde_json::from_str(&sandbox.read(SETTINGS)).unwrap();
    assert_eq!(
        (&left["model"], &left["hooks"]["SessionStart"]),
        (&json!("mine"), &json!([{"hooks": [own]}]))
    );
    assert_eq!(left["hooks"].as_object().unwrap().len(), 2);
}

#[test]
fn undo_takes_back_an_install_and_then_itself() {
    let sandbox = installed();
    let with_garim = sandbox.read(SETTINGS);
    for expected in [OWN, &with_garim] {
        sandbox.garim(&["undo", "--yes"]).ok();
        assert_eq!(sandbox.read(SETTINGS), expected);
    }
    sandbox.garim(&["doctor"]).ok();
}

#[test]
fn settings_that_cannot_be_understood_are_left_alone() {
    let sandbox = Sandbox::new();
    for (content, cause) in [
        ("{\n  \"이름\": 1 2\n}".as_bytes(), "line 2, column 11"),
        (b"{\"a\": 1,}", "line 1, column 9"),
        (b"// note\n{}", "line 1, column 1"),
        (b"{\"a\": \"\xb1\xe8\"}", "not saved as UTF-8"),
        (b"[]", "not in the form"),
        (b"{\"hooks\": {\"PreToolUse\": {}}}", "hooks.PreToolUse"),
    ] {
        sandbox.write(SETTINGS, content);
        let before = sandbox.files();
        sandbox.garim(&["install", "--yes"]).fails(2, cause);
        assert_eq!(sandbox.files(), before);
    }
}

#[cfg(unix)]
#[test]
fn a_link_and_a_mode_are_kept_and_a_read_only_file_is_respected() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let sandbox = Sandbox::new();
    let real = sandbox.write("dotfiles/claude.json", OWN);
    fs::create_dir(sandbox.path(".claude")).unwrap();
    symlink("../dotfiles/claude.json", sandbox.path(SETTINGS)).unwrap();

    fs::set_permissions(&real, PermissionsExt::from_mode(0o444)).unwrap();
    sandbox.garim(&["install", "--yes"]).fails(2, "read-only");
    fs::set_permissions(&real, PermissionsExt::from_mode(0o640)).unwrap();
    assert!(sandbox.garim(&["install", "--yes"]).ok().contains("is a link"));

    assert!(
        sandbox.path(SETTINGS).is_symlink()
            && sandbox.read("dotfiles/claude.json").contains("PostToolBatch")
    );
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_file_that_changed_since_the_diff_is_not_overwritten() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&["install"]);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The question ends in "[y/N]".
    let mut shown = BufReader::new(child.stdout.take().unwrap()).split(b']');
    assert!(shown.any(|part| part.unwrap().ends_with(b"y/N")));
    sandbox.write(SETTINGS, OWN);
    child.stdin.take().unwrap().write_all(b"y\n").unwrap();

    let output = child.wait_with_output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("changed after the diff"));
    assert_eq!(sandbox.files(), [(sandbox.path(SETTINGS), OWN.into())]);
}

#[test]
fn a_project_install_leaves_shared_files_alone_and_holds_up_a_purge() {
    let sandbox = installed();
    sandbox.write("work/.claude/settings.json", "{}");
    sandbox.garim(&["install", "--yes", "--project", "work"]).ok();
    assert_eq!(sandbox.read("work/.claude/settings.json"), "{}");
    assert!(sandbox.read("work/.claude/settings.local.json").contains("PostToolUse"));
    sandbox.garim(&["install", "--yes", "--project", "absent"]).fails(2, "no folder");

    sandbox.garim(&["uninstall", "--yes", "--purge"]).fails(2, "still installed");
    sandbox.garim(&["uninstall", "--yes", "--project", "work"]).ok();
    sandbox.result("Read", json!(ROW));
    sandbox.write("garim/not garims.txt", "keep");
    sandbox.garim(&["uninstall", "--yes", "--purge"]).ok();
    let left: Vec<_> = sandbox.files().into_iter().map(|(path, _)| path).collect();
    assert_eq!(
        left,
        [SETTINGS, "garim/not garims.txt", "work/.claude/settings.json"]
            .map(|name| sandbox.path(name))
    );
}

#[test]
fn claude_config_dir_is_honoured_and_the_copy_finds_its_own_folder() {
    let sandbox = Sandbox::new();
    run(sandbox.command(&["install", "--yes"]).env("CLAUDE_CONFIG_DIR", "other"), b"").ok();
    assert!(
        sandbox.path("other/skills/garim/hooks/register.ts").exists()
            && !sandbox.path(".claude").exists()
    );

    let settings: Value = serde_json::from_str(&sandbox.read("other/settings.json")).unwrap();
    let copy = settings["hooks"]["PreToolUse"][0]["hooks"][0]["command"].as_str().unwrap();
    let masked = run(
        sandbox.command_of(copy.as_ref(), &["mask"]).env_remove("GARIM_HOME"),
        PHONE.as_bytes(),
    );
    assert_eq!(masked.ok(), sandbox.mask(PHONE));
}

#[test]
fn status_says_working_only_after_seeing_the_bridge() {
    let sandbox = installed();
    for (bridge, expected) in [(true, "working"), (false, "basic"), (true, "working")] {
        sandbox.hook("UserPromptSubmit", json!({"prompt": "Hello", "garim_bridge": bridge}));
        assert_eq!(state(&sandbox), expected);
    }
    sandbox.garim(&["pause"]).ok();
    assert_eq!(state(&sandbox), "paused");
    sandbox.garim(&["resume"]).ok();
    sandbox.garim(&["install", "--yes", "--hooks-only"]).ok();
    assert!(state(&sandbox) == "basic" && !sandbox.path(".claude/skills/garim").exists());
}

#[test]
fn doctor_names_each_fault_and_install_repairs_it() {
    let sandbox = installed();
    let moved = sandbox
        .read(SETTINGS)
        .replace("/bin/garim", "/old/garim")
        .replace(r"\bin\\garim", r"\old\\garim");
    let faults: [(&dyn Fn(), &str); 4] = [
        (&|| drop(sandbox.write(SETTINGS, &moved)), "hooks"),
        (&|| drop(sandbox.write(SETTINGS, "{}")), "hooks"),
        (&|| drop(sandbox.write(".claude/skills/garim/hooks/rows.ts", "")), "bridge"),
        (&|| fs::remove_dir_all(sandbox.path("garim/bin")).unwrap(), "program"),
    ];
    for (cause, part) in faults {
        cause();
        let run = sandbox.garim(&["doctor"]);
        assert!(
            run.code == 1
                && run.out.lines().any(|line| line.starts_with('✗') && line.contains(part)),
            "{}",
            run.out
        );
        sandbox.garim(&["install", "--yes"]).ok();
        assert!(sandbox.garim(&["doctor"]).ok().contains("self-test passed"));
        assert_eq!(sandbox.read(SETTINGS).matches("\"hook\"").count(), 11);
    }
    sandbox.write("garim/garim.key", "00".repeat(32));
    assert!(sandbox.garim(&["doctor"]).out.contains("key is missing"));
    sandbox.garim(&["install", "--yes"]).fails(2, "key is missing");
}
