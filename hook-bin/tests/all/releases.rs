//! Each folder in `tests/releases` is a home as one release left it. Every later release must open
//! it whole. Never edit or remake one: add another.

use std::fs;
use std::path::Path;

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

#[test]
fn every_release_opens_whole() {
    let releases =
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases")).unwrap();
    let releases =
        Vec::from_iter(releases.flatten().map(|entry| entry.path()).filter(|path| path.is_dir()));
    assert!(!releases.is_empty());
    for sandbox in releases.iter().map(|release| unpack(release)) {
        let (list, masked) = (sandbox.read("list.txt"), sandbox.read("masked.txt"));
        assert_eq!(sandbox.garim(&["restore", "masked.txt"]).ok(), list);
        assert_eq!(
            json!(sandbox.log()),
            serde_json::from_str::<Value>(&sandbox.read("log.json")).unwrap()
        );
        assert_eq!(sandbox.garim(&["mask", "list.txt"]).ok(), masked);
        let mail = json!({"tool_name": "mcp__crm__mail", "tool_input": {"from": "someone"}});
        assert_eq!(
            sandbox.hook("PreToolUse", mail)["hookSpecificOutput"]["permissionDecision"],
            "deny"
        );

        // The program is not stored, and that is all that may be wrong.
        let status = sandbox.garim(&["status", "--json"]).json();
        let codes = Vec::from_iter(
            status["problems"].as_array().unwrap().iter().map(|problem| &problem["code"]),
        );
        assert_eq!((codes, &status["notes"]), (vec![&json!("problem-no-program")], &json!([])));
        sandbox.garim(&["undo", "--yes"]).ok();
        sandbox.garim(&["uninstall", "--yes"]).ok();
        assert_eq!(sandbox.read(".claude/settings.json"), sandbox.read("original-settings.json"));
    }
}

#[test]
fn an_install_without_the_hook_before_compacting_needs_no_repair() {
    let sandbox = Sandbox::new();
    sandbox.garim(&["install", "--yes"]).ok();
    let mut settings: Value = serde_json::from_str(&sandbox.read(".claude/settings.json")).unwrap();
    settings["hooks"].as_object_mut().unwrap().remove("PreCompact").unwrap();
    sandbox.write(".claude/settings.json", settings.to_string());
    assert_eq!(sandbox.garim(&["status", "--json"]).json()["state"], "installed");
    assert!(sandbox.garim(&["install", "--yes"]).ok().contains("Adds 1 hook"));
}
