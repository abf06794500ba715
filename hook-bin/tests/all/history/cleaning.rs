//! Scanning and cleaning, and resuming what has been cleaned.

use std::fs;
use std::process::Stdio;
use std::time::{Duration, Instant, SystemTime};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use super::{CLEAN, MAIN, RESTORE, history, open, row, with_history};
use crate::sandbox::{EMAIL, PHONE, ROW, Sandbox, assert_no_values};

#[test]
fn a_scan_and_a_preview_count_and_change_nothing() {
    let sandbox = with_history();
    let before = history(&sandbox);
    let scan = sandbox.garim(&["transcripts", "scan", "--json"]);
    assert_eq!((&scan.json()["files"], &scan.json()["counts"]["phone"]), (&json!(5), &json!(4)));
    let preview = sandbox.garim(&["transcripts", "clean", "--dry-run"]);
    assert!(preview.out.contains("gone for good"), "{}", preview.out);
    assert_no_values(&(scan.out + &preview.out + &preview.err));
    assert_eq!(sandbox.pipe(&["transcripts", "clean"], "n\n").code, 1);
    assert_eq!(history(&sandbox), before);
}

#[test]
fn a_clean_leaves_no_value_anywhere_keeps_the_times_and_is_undone_to_the_byte() {
    let sandbox = with_history();
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_700_000_000);
    fs::File::options()
        .write(true)
        .open(sandbox.path(MAIN))
        .unwrap()
        .set_modified(long_ago)
        .unwrap();
    let (before, mode) = (history(&sandbox), sandbox.path(MAIN).metadata().unwrap().permissions());
    assert!(sandbox.garim(&CLEAN).ok().contains("Files cleaned: 5"));
    sandbox.files().iter().for_each(|(_, bytes)| assert_no_values(&String::from_utf8_lossy(bytes)));
    let now = sandbox.path(MAIN).metadata().unwrap();
    assert_eq!((now.modified().unwrap(), now.permissions()), (long_ago, mode));
    sandbox.garim(&RESTORE).ok();
    assert_eq!(history(&sandbox), before);
}

#[test]
fn what_must_stay_is_left_and_named() {
    let sandbox = Sandbox::new();
    let thinking =
        row("assistant", json!([{"type": "thinking", "thinking": PHONE, "signature": "c2ln"}]));
    let broken = format!("{{\"cut off\": \"{EMAIL}\n");
    let before = format!("{thinking}{broken}{}", row("user", json!(ROW)));
    sandbox.write(MAIN, &before);
    sandbox.write(".claude/file-history/one/a@v1", ROW);
    let out = sandbox.garim(&CLEAN).ok();
    assert!(out.contains("must not change: 1") && out.contains("as they are: 1"), "{out}");
    let after = sandbox.read(MAIN);
    let (first, last) = after.split_once(&broken).unwrap();
    assert!(first.starts_with(thinking.strip_suffix("}\n").unwrap()), "{first}");
    assert_no_values(last);
    assert_eq!(sandbox.read(".claude/file-history/one/a@v1"), ROW);
    assert!(sandbox.garim(&CLEAN).ok().contains("Nothing was found"));
    sandbox.garim(&RESTORE).ok();
    assert_eq!(sandbox.read(MAIN), before);
}

fn attached(sort: &str, content: &[u8]) -> String {
    let source = json!({"type": "base64", "data": BASE64_STANDARD.encode(content)});
    row("user", json!([{"type": sort, "source": source}]))
}

fn is_stopped(sandbox: &Sandbox) -> bool {
    let facts = json!({"session_id": "one", "transcript_path": sandbox.path(MAIN)});
    let with = |key: &str, value: &str| {
        let mut event = facts.clone();
        event[key] = value.into();
        event
    };
    sandbox.hook("SessionStart", with("source", "resume"));
    sandbox.hook("UserPromptSubmit", with("prompt", "Go on"))["decision"] == "block"
}

#[test]
fn a_file_that_cannot_be_read_is_taken_out_and_put_back_to_the_byte() {
    let sandbox = Sandbox::new();
    sandbox.write("garim/config.toml", "pictures = 'withhold'");
    let before = attached("image", include_bytes!("../../../../tests/files/chat.png"))
        + &attached("document", include_bytes!("../../../../tests/files/locked.pdf"))
        + &attached("document", include_bytes!("../../../../tests/files/list.pdf"));
    sandbox.write(MAIN, &before);
    assert!(is_stopped(&sandbox));
    assert!(sandbox.garim(&CLEAN).ok().contains("not yet checked: 3"));
    let after = sandbox.read(MAIN);
    assert_eq!(after.matches("took it out").count(), 2);
    assert!(after.contains("call [phone_") && !after.contains("base64"), "{after}");
    assert!(!is_stopped(&sandbox));
    sandbox.garim(&RESTORE).ok();
    assert_eq!(sandbox.read(MAIN), before);
    assert!(is_stopped(&sandbox));
}

#[test]
fn a_resume_is_stopped_for_a_value_that_only_a_subagent_or_an_attachment_has() {
    let attachment = json!({"type": "attachment", "attachment": {"type": "file", "content": ROW}});
    for (path, text) in [
        (".claude/projects/-work/one/subagents/agent-a.jsonl", row("user", json!(ROW))),
        (MAIN, format!("{attachment}\n")),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(MAIN, row("user", json!("Hello")));
        sandbox.write(path, text);
        assert!(is_stopped(&sandbox), "{path}");
        sandbox.garim(&CLEAN).ok();
        assert!(!is_stopped(&sandbox), "{path}");
    }
}

#[test]
fn a_conversation_in_use_is_skipped_and_none_is_cleaned_without_the_key() {
    let sandbox = with_history();
    let before = sandbox.read(MAIN);
    let note = open(&sandbox, "one");
    assert!(sandbox.garim(&CLEAN).out.contains("one is in use"));
    assert_eq!(sandbox.read(MAIN), before);
    assert_no_values(&sandbox.read(".claude/history.jsonl"));

    fs::remove_file(note).unwrap();
    fs::remove_file(sandbox.path("garim/garim.key")).unwrap();
    sandbox.garim(&CLEAN).fails(2, "key");
    assert_eq!(sandbox.read(MAIN), before);
}

#[test]
fn a_kill_at_any_point_leaves_every_conversation_whole() {
    let write = |sandbox: &Sandbox, round: u32| {
        Vec::from_iter((0..8).map(|file| {
            let line = |at| row("user", json!(format!("mail k{round}.{file}.{at}@example.com")));
            let picture = [&b"\x89PNG\0"[..], &[round as u8, file][..].repeat(40)].concat();
            let text = String::from_iter((0..20).map(line)) + &attached("image", &picture);
            (sandbox.write(&format!(".claude/projects/-work/c{file}.jsonl"), &text), text)
        }))
    };
    let sandbox = Sandbox::new();
    write(&sandbox, 0);
    let start = Instant::now();
    sandbox.garim(&CLEAN).ok();
    let whole_run = start.elapsed();
    for round in 1..=25 {
        let files = write(&sandbox, round);
        let mut clean =
            sandbox.command(&CLEAN).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        std::thread::sleep(whole_run * (round * 37 % 100) / 100);
        let _ = clean.kill();
        clean.wait().unwrap();
        sandbox.garim(&RESTORE).ok();
        for (path, text) in files {
            assert_eq!(fs::read_to_string(path).unwrap(), text, "round {round}");
        }
    }
}

#[test]
fn uninstalling_puts_the_values_back_or_names_what_not_to_resume() {
    for keeps_tags in [false, true] {
        let sandbox = with_history();
        let before = sandbox.read(MAIN);
        sandbox.garim(&["install", "--yes"]).ok();
        sandbox.garim(&CLEAN).ok();
        let run = sandbox.garim(&[
            "uninstall",
            "--yes",
            if keeps_tags { "--keep-tags" } else { "--purge" },
        ]);
        let said = run.err.clone() + &run.ok();
        assert!(
            said.contains(if keeps_tags { "into your files: one" } else { "resuming one sends" }),
            "{said}"
        );
        assert_eq!(sandbox.read(MAIN) == before, !keeps_tags);
    }
}
