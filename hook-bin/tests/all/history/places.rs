//! Everything in Claude Code's folder is either cleaned or named.

use std::fs;
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::{Value, json};

use super::{CLEAN, MAIN, RESTORE, history, open, row};
use crate::sandbox::{EMAIL, PHONE, ROW, Sandbox, assert_no_values};

#[test]
fn tasks_logs_and_transcripts_that_were_set_aside_are_cleaned_with_their_conversation() {
    let sandbox = Sandbox::new();
    let task = json!({"id": "1", "subject": format!("Ring {PHONE}"), "blocks": []});
    let documents = [
        (".claude/tasks/one/1.json", format!("{task:#}")),
        (".claude/todos/one-agent-one.json", json!([{"content": EMAIL}]).to_string()),
        (".claude/projects/-work/one/subagents/a.meta.json", json!({"what": ROW}).to_string()),
        (".claude/projects/-work/one.jsonl.bak", row("user", json!(ROW))),
    ];
    for (path, content) in &documents {
        sandbox.write(path, content);
    }
    sandbox.write(".claude/debug/one.txt", format!("[DEBUG] ran {ROW}\n"));
    let before = history(&sandbox);

    let note = open(&sandbox, "one");
    assert!(sandbox.garim(&CLEAN).ok().contains("Files cleaned: 0"));
    fs::remove_file(note).unwrap();
    assert!(sandbox.garim(&CLEAN).ok().contains("Files cleaned: 5"));
    for (_, content) in history(&sandbox) {
        assert_no_values(str::from_utf8(&content).unwrap());
    }
    for (path, _) in documents {
        serde_json::from_str::<Value>(&sandbox.read(path)).unwrap();
    }
    sandbox.garim(&RESTORE).ok();
    assert_eq!(history(&sandbox), before);
}

#[test]
fn all_that_is_left_alone_is_named() {
    let sandbox = Sandbox::new();
    for path in [
        "plans/a.md",
        "file-history/one/a@v1",
        "something-new/one.json",
        "projects/-work/memory/people.md",
        "projects/-work/one/tool-results/scan.pdf",
    ] {
        sandbox.write(&format!(".claude/{path}"), ROW);
    }
    let before = history(&sandbox);
    let said = sandbox.garim(&CLEAN).ok();
    let names = "file-history, plans, projects/…/*.pdf, projects/…/memory, something-new";
    assert!(said.contains(names), "{said}");
    assert_eq!(history(&sandbox), before);
}

#[cfg(unix)]
#[test]
fn links_to_the_history_are_followed_and_links_out_of_it_are_not() {
    use std::os::unix::fs::symlink;
    let sandbox = Sandbox::new();
    let moved = sandbox.write("drive/project/one.jsonl", row("user", json!(ROW)));
    let alone = sandbox.write("drive/two.jsonl", row("user", json!(ROW)));
    let own = sandbox.write("Documents/clients.txt", ROW);
    for (target, link) in [
        (moved.parent().unwrap(), ".claude/projects/-work"),
        (&alone, ".claude/projects/-work/two.jsonl"),
        (&own, ".claude/projects/-work/one/tool-results/a.txt"),
        (own.parent().unwrap(), ".claude/projects/-work/one/files"),
        (&sandbox.path("unplugged"), ".claude/projects/-other"),
    ] {
        fs::create_dir_all(sandbox.path(link).parent().unwrap()).unwrap();
        symlink(target, sandbox.path(link)).unwrap();
    }
    let run = sandbox.garim(&CLEAN);
    assert_no_values(&(sandbox.read(MAIN) + &sandbox.read("drive/two.jsonl")));
    assert!(sandbox.path(".claude/projects/-work/two.jsonl").is_symlink());
    assert_eq!(sandbox.read("Documents/clients.txt"), ROW);
    assert!(run.out.contains("skipped: projects/-other"), "{}", run.out);
    assert!(run.out.contains("projects/…/*.txt, projects/…/files"), "{}", run.out);
    assert_eq!(run.code, 2);
}

#[test]
fn a_prompt_history_that_is_being_added_to_is_cleaned_and_keeps_what_is_added() {
    let sandbox = Sandbox::new();
    let old = format!("{}\n", json!({"display": format!("Call {PHONE}")})).repeat(500);
    let path = sandbox.write(".claude/history.jsonl", old);
    let is_done = AtomicBool::new(false);
    let typed = std::thread::scope(|scope| {
        let typist = scope.spawn(|| {
            let mut count = 0;
            while !is_done.load(Ordering::Relaxed) {
                let mut file = fs::File::options().append(true).open(&path).unwrap();
                file.write_all(b"{\"display\":\"Go on\"}\n").unwrap();
                drop(file);
                count += 1;
                // This is the typist's pace, and waits for nothing.
                std::thread::sleep(std::time::Duration::from_millis(10));
            }
            count
        });
        let run = sandbox.garim(&CLEAN);
        is_done.store(true, Ordering::Relaxed);
        assert!(run.ok().contains("Files cleaned: 1"));
        typist.join().unwrap()
    });
    let after = sandbox.read(".claude/history.jsonl");
    assert_no_values(&after);
    assert_eq!(after.matches("Call [phone_").count(), 500);
    // A prompt that is on its way in the very instant of the swap may be lost.
    assert!(after.matches("Go on").count() + 1 >= typed);
}

#[test]
fn the_spare_of_a_killed_putting_back_is_found_and_removed() {
    for is_by_the_switch in [false, true] {
        let sandbox = Sandbox::new();
        sandbox.write(MAIN, row("user", json!("Hello")));
        let spares = [format!("{MAIN}.garim"), ".claude/history.jsonl.garim".to_owned()];
        let spares = spares.map(|path| sandbox.write(&path, row("user", json!(ROW))));
        assert_eq!(sandbox.garim(&["transcripts", "scan", "--json"]).json()["files"], 2);
        if is_by_the_switch {
            sandbox.write("garim/config.toml", "clean_finished = true");
            sandbox.hook("SessionStart", json!({"source": "startup"}));
        } else {
            sandbox.garim(&CLEAN).ok();
        }
        assert!(spares.iter().all(|spare| !spare.exists()));
    }
}
