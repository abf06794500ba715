//! Each folder in `tests/releases` is a home as one release left it. Every later release must open
//! it whole. Never edit or remake one: add another.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::sandbox::*;

/// Where the home was when it was stored.
const THEN: &str = "/home/me";

fn unpack(release: &Path) -> Sandbox {
    let sandbox = Sandbox::new();
    let root = sandbox.path("").to_string_lossy().trim_end_matches('/').to_owned();
    for file in
        walkdir::WalkDir::new(release).into_iter().flatten().filter(|file| file.path().is_file())
    {
        let name =
            file.path().strip_prefix(release).unwrap().to_str().unwrap().replace("dot-", ".");
        match String::from_utf8(fs::read(file.path()).unwrap()) {
            Ok(text) => sandbox.write(&name, text.replace(THEN, &root)),
            Err(binary) => sandbox.write(&name, binary.into_bytes()),
        };
    }
    sandbox
}

fn status_codes(sandbox: &Sandbox, list: &str) -> Vec<Value> {
    let status = sandbox.garim(&["status", "--json"]).json();
    status[list].as_array().unwrap().iter().map(|message| message["code"].clone()).collect()
}

fn by_the_command(sandbox: &Sandbox) {
    assert!(sandbox.garim(&["install", "--yes"]).ok().contains("Copies Garim"));
}

/// The app finds Claude Code's folder by its environment, so it takes a process of its own.
fn by_the_app(sandbox: &Sandbox) {
    let arguments = ["--ignored", "--exact", "releases::the_app_starts"];
    let mut app: Command = sandbox.command_of(&std::env::current_exe().unwrap(), &arguments);
    assert!(run(app.env("GARIM_AS_THE_APP", "1"), b"").ok().contains("1 passed"));
}

#[test]
#[ignore = "a part of `every_release_opens_whole`"]
fn the_app_starts() {
    assert!(std::env::var_os("GARIM_AS_THE_APP").is_some());
    let program = garim::install::Program { path: env!("CARGO_BIN_EXE_garim").into() };
    garim::desktop::approval::start_up(&garim::store::Home::locate().unwrap(), &program).unwrap();
}

#[test]
fn every_release_opens_whole() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases");
    let releases = fs::read_dir(folder).unwrap().flatten().map(|entry| entry.path());
    let releases = Vec::from_iter(releases.filter(|path| path.is_dir()));
    assert!(releases.len() > 1);
    for (release, update) in releases
        .iter()
        .flat_map(|release| [by_the_command, by_the_app].map(|update| (release, update)))
    {
        let sandbox = unpack(release);
        update(&sandbox);
        let (list, masked) = (sandbox.read("list.txt"), sandbox.read("masked.txt"));
        assert_eq!(sandbox.garim(&["restore", "masked.txt"]).ok(), list);
        let before: Vec<Value> = serde_json::from_str(&sandbox.read("log.json")).unwrap();
        let now = sandbox.log();
        assert_eq!(now.len(), before.len());
        for (now, before) in now.iter().zip(&before) {
            before
                .as_object()
                .unwrap()
                .iter()
                .for_each(|(key, value)| assert_eq!(&now[key], value));
        }
        assert_eq!(sandbox.garim(&["mask", "list.txt"]).ok(), masked);
        // New hooks in the person's settings wait for their approval.
        let lacks_a_hook = !sandbox.read(".claude/settings.json").contains("ConfigChange")
            && !sandbox.path(".claude/skills/garim").exists();
        assert_eq!(
            status_codes(&sandbox, "problems"),
            Vec::from_iter(lacks_a_hook.then_some("problem-hooks"))
        );
        let mail = json!({"tool_name": "mcp__crm__mail", "tool_input": {"from": "someone"}});
        assert_eq!(
            sandbox.hook("PreToolUse", mail)["hookSpecificOutput"]["permissionDecision"],
            "deny"
        );

        let sandbox = unpack(release);
        by_the_app(&sandbox);
        sandbox.garim(&["undo", "--yes"]).ok();
        sandbox.garim(&["uninstall", "--yes", "--all"]).ok();
        assert_eq!(sandbox.read(".claude/settings.json"), sandbox.read("original-settings.json"));
        assert!(
            !sandbox.path(".claude/skills/garim").exists()
                && !sandbox.path("work/.claude/skills/garim").exists()
        );
    }
}

#[test]
fn the_first_release_is_told_once_that_pictures_are_covered_and_its_bridge_is_stopped() {
    let sandbox =
        unpack(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases/0.1.0-with-bridge"));
    by_the_app(&sandbox);
    assert_eq!(status_codes(&sandbox, "notes"), ["note-pictures", "note-people"]);
    let notice = || sandbox.hook("SessionStart", json!({}))["systemMessage"].to_string();
    let is_told = || notice().contains("#pii-ok");
    assert_eq!([is_told(), is_told()], [true, false]);
    let config = sandbox.read("garim/config.toml");
    assert!(!config.contains("kinds_on"));
    assert!(
        config.contains("format = 2") && config.contains("\n# pictures = \"cover\""),
        "{config}"
    );

    let old = json!({"hook_event_name": "bridge.prompt", "text": "Hello"});
    assert!(sandbox.pipe(&["hook"], old.to_string()).out.contains("Start Claude Code again"));
}
