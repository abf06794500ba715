//! Undoing a cleaning gives back the very bytes, and nothing erases the only copy of a value.

use std::fs;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use serde_json::{Value, json};

use super::{CLEAN, MAIN, RESTORE, history, open, row, with_history};
use crate::sandbox::{EMAIL, PHONE, ROW, Sandbox, assert_no_values};

#[test]
fn rows_in_any_spelling_of_json_come_back_byte_for_byte() {
    let pieces = vec![
        PHONE,
        EMAIL,
        r"010\u002d5550-1234",
        r"\uc774\ub984: \uae40\ubbfc\uc900",
        "이름: 김민준",
        r"password=Zx9\/q7Lm2Vp\ud83d",
        r"\ud83d",
        r"\ude00",
        r"\uD83D\uDE00",
        "😀",
        r"\n",
        r#"\""#,
        r"\\",
        r"\/",
        r"\u001b",
    ];
    let numbers = vec!["0.0000012", "100000000000000000000", "1e21", "-0", "1.50"];
    let words = prop::collection::vec(prop::sample::select(pieces), 0..8);
    let one_row = (words, prop::sample::select(numbers), prop::sample::select(vec!["\n", "\r\n"]));
    let one_row = one_row.prop_map(|(words, number, end)| {
        let words = words.join(" ");
        format!(
            r#"{{"type":"user", "message":{{"content":"{words}"}},"toolUseResult":{{"{words}" : {number}}}}}{end}"#
        )
    });
    let seeded = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut runner = TestRunner::new_with_rng(Config::default(), seeded);
    let rows = prop::collection::vec(one_row, 300).new_tree(&mut runner).unwrap().current();
    let mut content = format!("\u{feff}{}", rows.concat()).into_bytes();
    content.extend([br#"{"message":"caf"#, &b"\xe9 "[..], PHONE.as_bytes(), br#""}"#].concat());

    let sandbox = Sandbox::new();
    let path = sandbox.write(MAIN, &content);
    sandbox.write(".claude/paste-cache/a.txt", [&b"\xb1\xe8\r\n"[..], ROW.as_bytes()].concat());
    let before = history(&sandbox);
    sandbox.garim(&CLEAN).ok();
    for (_, cleaned) in history(&sandbox) {
        assert_no_values(&String::from_utf8_lossy(&cleaned));
    }
    for line in fs::read(path).unwrap().split(|byte| *byte == b'\n') {
        serde_json::from_str::<Value>(&garim::claude::wire::well_formed(line)).unwrap();
    }
    sandbox.garim(&RESTORE).ok();
    assert!(history(&sandbox) == before);
}

#[test]
fn a_row_with_a_picture_keeps_its_spelling_too() {
    let sandbox = Sandbox::new();
    sandbox.write("garim/config.toml", "pictures = 'withhold'");
    let data = format!("iVBORw0KGgoAAAAN{}", "A".repeat(64));
    let before = format!(
        r#"{{"type":"user","message":{{"n":0.0000012,"content":[{{"type":"text","text":"{PHONE} \ud83d"}},{{"type":"image","source":{{"data":"{data}"}}}}]}},"n":1e21}}"#
    );
    sandbox.write(MAIN, &before);
    sandbox.garim(&CLEAN).ok();
    assert!(sandbox.read(MAIN).contains("took it out"));
    assert_no_values(&sandbox.read(MAIN));
    sandbox.garim(&RESTORE).ok();
    assert_eq!(sandbox.read(MAIN), before);
}

#[test]
fn only_uninstalling_restores_the_tags_that_claude_was_given() {
    let sandbox = Sandbox::new();
    sandbox.garim(&["install", "--yes"]).ok();
    let tag = sandbox.mask(PHONE);
    let given = row("user", json!(format!("Call {tag}")));
    let never_cleaned = ".claude/projects/-work/two.jsonl";
    sandbox.write(never_cleaned, &given);
    // Claude Code also keeps a prompt as it was typed.
    let queued = json!({"type": "queue-operation", "content": format!("Is {tag} {PHONE}?")});
    sandbox.write(MAIN, format!("{queued}\n{given}"));
    let before = history(&sandbox);

    assert!(sandbox.garim(&RESTORE).ok().contains("no cleaning to undo"));
    sandbox.garim(&CLEAN).ok();
    assert_no_values(&sandbox.read(MAIN));
    assert!(sandbox.garim(&RESTORE).ok().contains("were cleaned (1)"));
    assert!(history(&sandbox) == before);

    sandbox.garim(&["uninstall", "--yes"]).ok();
    assert_eq!(sandbox.read(never_cleaned), given.replace(&tag, PHONE));
    assert!(!sandbox.read(MAIN).contains(&tag));
}

#[test]
fn cleanings_on_top_of_each_other_are_all_undone_after_the_project_has_moved() {
    let sandbox = Sandbox::new();
    let before = row("user", json!(format!("Call {PHONE} about Bluebird")));
    sandbox.write(MAIN, &before);
    sandbox.garim(&CLEAN).ok();
    sandbox.garim(&["hide", "Bluebird"]).ok();
    sandbox.garim(&CLEAN).ok();
    assert!(!sandbox.read(MAIN).contains("Bluebird"));
    fs::rename(sandbox.path(".claude/projects/-work"), sandbox.path(".claude/projects/-new"))
        .unwrap();
    sandbox.garim(&RESTORE).ok();
    assert_eq!(sandbox.read(".claude/projects/-new/one.jsonl"), before);
}

#[test]
fn a_purge_stops_before_anything_while_a_cleaned_conversation_is_open() {
    let sandbox = with_history();
    let before = sandbox.read(MAIN);
    sandbox.write("work/a.txt", "");
    sandbox.garim(&["install", "--yes"]).ok();
    sandbox.garim(&["install", "--yes", "--project", "work"]).ok();
    sandbox.garim(&CLEAN).ok();
    let note = open(&sandbox, "one");
    let purge = ["uninstall", "--yes", "--purge", "--all"];
    sandbox.garim(&purge).fails(2, "Close Claude Code");
    let status = sandbox.garim(&["status", "--json"]).json();
    assert_eq!(status["installs"].as_array().unwrap().len(), 2);

    fs::remove_file(note).unwrap();
    sandbox.garim(&purge).ok();
    assert_eq!(sandbox.read(MAIN), before);
    assert!(!sandbox.path("garim").exists());
}

#[test]
fn a_purge_puts_back_a_prompt_history_that_is_all_there_is() {
    let sandbox = Sandbox::new();
    let before = format!("{}\n", json!({"display": EMAIL}));
    sandbox.write(".claude/history.jsonl", &before);
    sandbox.garim(&CLEAN).ok();
    sandbox.garim(&["uninstall", "--yes", "--purge"]).ok();
    assert_eq!(sandbox.read(".claude/history.jsonl"), before);
}

#[cfg(unix)]
#[test]
fn a_purge_stops_for_a_project_on_a_drive_that_is_not_there_and_says_what_would_be_lost() {
    let sandbox = with_history();
    sandbox.garim(&CLEAN).ok();
    sandbox.write("list.txt", ROW);
    sandbox.garim(&["mask", "list.txt", "--output", "copy.txt"]).ok();
    let said = sandbox.garim(&["uninstall", "--dry-run", "--purge", "--keep-tags"]).ok();
    assert!(said.contains("conversations (5) hold only tags"), "{said}");
    assert!(said.contains("safe copies (1)"), "{said}");

    fs::remove_file(sandbox.path(".claude/history.jsonl")).unwrap();
    fs::remove_dir_all(sandbox.path(".claude/paste-cache")).unwrap();
    let project = sandbox.path(".claude/projects/-work");
    fs::rename(&project, sandbox.path("unplugged")).unwrap();
    std::os::unix::fs::symlink(sandbox.path("drive"), &project).unwrap();
    sandbox.garim(&["uninstall", "--yes", "--purge"]).fails(2, "projects/-work");
    fs::rename(sandbox.path("unplugged"), sandbox.path("drive")).unwrap();
    sandbox.garim(&RESTORE).ok();
    assert!(sandbox.read(MAIN).contains(PHONE));
}
