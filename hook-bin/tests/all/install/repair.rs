//! After each kind of damage nothing is lost, and there is a way back to work.

use std::process::Stdio;
use std::time::Duration;
use std::{fs, thread};

use serde_json::{Value, json};

use crate::sandbox::*;

const SETTINGS: &str = ".claude/settings.json";

fn installed() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.garim(&["install", "--yes"]).ok();
    sandbox
}

fn status(sandbox: &Sandbox) -> Value {
    sandbox.garim(&["status", "--json"]).json()
}

fn is_set_aside(sandbox: &Sandbox, content: &[u8]) -> bool {
    let folder = sandbox.path("garim/set-aside");
    sandbox.files().iter().any(|(path, found)| path.starts_with(&folder) && found == content)
}

#[test]
fn a_damaged_database_is_set_aside_and_the_same_tags_come_back() {
    let header = |content: &mut Vec<u8>| content[..100].fill(b'x');
    let pages = |content: &mut Vec<u8>| content[4096..].fill(0xee);
    for damage in [&header as &dyn Fn(&mut Vec<u8>), &pages] {
        let sandbox = installed();
        let tags = sandbox.mask(ROW);
        sandbox.database().execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
        let mut content = fs::read(sandbox.path("garim/garim.db")).unwrap();
        damage(&mut content);
        sandbox.write("garim/garim.db", &content);

        let results: Vec<Value> = thread::scope(|scope| {
            let hooks =
                Vec::from_iter((0..8).map(|_| scope.spawn(|| sandbox.result("Bash", json!(ROW)))));
            hooks.into_iter().map(|hook| hook.join().unwrap()).collect()
        });
        assert!(
            results.iter().all(|result| *result == tags || result.to_string().contains("withheld"))
        );
        assert!(is_set_aside(&sandbox, &content));
        assert_eq!(fs::read_dir(sandbox.path("garim/set-aside")).unwrap().count(), 1);
        assert_eq!(
            (sandbox.mask(ROW), sandbox.pipe(&["restore"], &tags).ok()),
            (tags, ROW.to_owned())
        );
        assert_eq!(status(&sandbox)["notes"][0]["code"], "note-values-lost");
    }
}

#[test]
fn a_bad_page_in_the_log_costs_no_value_and_few_entries() {
    let sandbox = installed();
    let tags = sandbox.mask(ROW);
    let database = sandbox.database();
    let fill = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000)
        INSERT INTO activity (at, session, project, source, action, counts, tags)
        SELECT unixepoch() * 1000, 'entry ' || i, '', '', 'paused', '{}', '[]' FROM n;
        PRAGMA wal_checkpoint(TRUNCATE)";
    database.execute_batch(fill).unwrap();
    drop(database);
    let mut content = fs::read(sandbox.path("garim/garim.db")).unwrap();
    let page = memchr::memmem::find(&content, b"entry 1000").unwrap() / 4096 * 4096;
    content[page..page + 4096].fill(0xff);
    sandbox.write("garim/garim.db", &content);

    let log = sandbox.garim(&["log", "--json", "--limit", "9999"]).json();
    assert!((1850..2000).contains(&log.as_array().unwrap().len()));
    assert_eq!(sandbox.pipe(&["restore"], &tags).ok(), ROW);
    assert_eq!(status(&sandbox)["notes"][0]["code"], "error-set-aside");
}

#[test]
fn a_broken_or_lost_config_is_put_back_as_it_last_was() {
    let sandbox = installed();
    let good = "format = 2\nwords = ['Bluebird']\nkeep_values_days = 365\n";
    sandbox.write("garim/config.toml", good);
    let tag = sandbox.mask("Bluebird");
    for damage in [Some("words = ['Bluebird"), Some(""), None] {
        match damage {
            Some(text) => drop(sandbox.write("garim/config.toml", text)),
            None => fs::remove_file(sandbox.path("garim/config.toml")).unwrap(),
        }
        assert!(!sandbox.result("Bash", json!("Bluebird")).is_null());
        assert_eq!(status(&sandbox)["state"], "needs_repair");
        sandbox.garim(&["doctor", "--fix", "--yes"]).ok();
        assert_eq!(
            (sandbox.read("garim/config.toml"), sandbox.mask("Bluebird")),
            (good.to_owned(), tag.clone())
        );
    }
}

#[test]
fn a_fault_shows_in_the_state_until_it_is_over() {
    let sandbox = installed();
    let problem = || status(&sandbox)["problems"][0]["code"].clone();
    sandbox.hook("UserPromptSubmit", json!({"prompt": 7}));
    assert_eq!(problem(), "problem-failed");
    sandbox.hook("UserPromptSubmit", json!({"prompt": "Hello"}));
    assert_eq!(problem(), Value::Null);

    sandbox.write("garim/policy.yaml", "policies: [");
    assert_eq!(problem(), "guard-broken");
    sandbox.write("garim/policy.yaml", "");

    sandbox.write("garim/config.toml", format!("kinds_off = {}", json!(garim::base::Kind::ALL)));
    assert_eq!(problem(), "error-nothing-to-find");
    sandbox.pipe(&["scan"], ROW).fails(2, "looks for nothing");
    sandbox.write("garim/config.toml", "kinds_off = ['phone']");
    for command in ["status", "doctor", "scan"] {
        assert!(sandbox.pipe(&[command], PHONE).ok().contains("not hidden: phone"), "{command}");
    }
}

#[test]
fn a_shared_file_that_switches_hooks_off_is_overruled_and_left_alone() {
    let (sandbox, off) = (installed(), r#"{"disableAllHooks": true}"#);
    sandbox.write("new/.claude/settings.json", off);
    let there =
        |arguments: &[&str]| run(sandbox.command(arguments).current_dir(sandbox.path("new")), b"");
    assert_eq!(there(&["status", "--json"]).json()["state"], "needs_repair");
    there(&["doctor", "--fix", "--yes"]).ok();
    assert_eq!(sandbox.read("new/.claude/settings.json"), off);
    assert!(
        sandbox.read("new/.claude/settings.local.json").contains(r#""disableAllHooks": false"#)
    );
}

#[test]
fn a_lost_key_is_replaced_only_with_consent() {
    let sandbox = installed();
    let (tag, key) = (sandbox.result("Bash", json!(PHONE)), sandbox.read("garim/garim.key"));
    let tag = tag.as_str().unwrap();
    fs::remove_file(sandbox.path("garim/garim.key")).unwrap();
    assert_eq!(status(&sandbox)["problems"][0]["code"], "error-key-lost");
    assert!(
        sandbox.pipe(&["doctor", "--fix"], "n\n").out.contains("can then no longer be turned back")
    );
    assert_eq!(sandbox.result("Bash", json!(PHONE)), "[phone_locked]");

    sandbox.pipe(&["doctor", "--fix"], "y\n").ok();
    assert_ne!(sandbox.mask(PHONE), tag);
    sandbox.pipe(&["restore"], tag).fails(1, "not a tag that Garim knows");
    assert_eq!(sandbox.log().len(), 2);

    // Should the key turn up, what was set aside is a data folder that it opens.
    let aside =
        fs::read_dir(sandbox.path("garim/set-aside")).unwrap().next().unwrap().unwrap().path();
    fs::write(aside.join("garim.key"), key).unwrap();
    assert_eq!(
        run(sandbox.command(&["restore"]).env("GARIM_HOME", aside), tag.as_bytes()).ok(),
        PHONE
    );
}

#[test]
fn doctor_mends_garims_own_files_and_keeps_the_values() {
    let sandbox = installed();
    let tag = sandbox.mask(PHONE);
    for (name, junk) in
        [("config.toml", &b"words = [\xff"[..]), ("config.toml", b"= ="), ("key.json", b"\0\0")]
    {
        sandbox.write(&format!("garim/{name}"), junk);
        assert_eq!(status(&sandbox)["repairable"], true, "{name}");
        sandbox.garim(&["doctor", "--fix", "--yes"]).ok();
        assert!(is_set_aside(&sandbox, junk));
        assert_eq!(sandbox.pipe(&["restore"], &tag).ok(), PHONE);
    }
}

#[test]
fn a_setting_that_switches_the_hooks_off_is_a_fault_with_a_fix() {
    let sandbox = installed();
    let whole = sandbox.read(SETTINGS);
    sandbox.hook("PostToolUse", json!({"cwd": sandbox.path("work"), "tool_response": PHONE}));
    for (name, content) in [
        (SETTINGS, whole.replacen('{', r#"{"disableAllHooks": true,"#, 1)),
        (SETTINGS, whole.replacen('{', r#"{"permissions": {"defaultMode": "ask"},"#, 1)),
        (SETTINGS, whole.replacen('{', r#"{"cleanupPeriodDays": "45", "model": null,"#, 1)),
        (
            SETTINGS,
            whole.replacen(
                r#""PreToolUse": ["#,
                r#""PreToolUse": [{"matcher": {}, "hooks": []},"#,
                1,
            ),
        ),
        (
            SETTINGS,
            whole.replacen(
                r#""PreToolUse": ["#,
                r#""PreToolUse": [{"hooks": [{"type": "command"}]},"#,
                1,
            ),
        ),
        (SETTINGS, r#"{"disableAllHooks": true}"#.to_owned()),
        ("work/.claude/settings.json", r#"{"disableAllHooks": true}"#.to_owned()),
    ] {
        sandbox.write(name, &content);
        let status = status(&sandbox);
        assert_eq!(
            (&status["state"], &status["repairable"]),
            (&json!("needs_repair"), &json!(true)),
            "{content}"
        );
        sandbox.garim(&["doctor", "--fix", "--yes"]).ok();
    }
}

#[test]
fn a_kill_in_the_middle_of_a_write_loses_nothing() {
    let sandbox = Sandbox::new();
    let tags = sandbox.mask(ROW);
    let list: String =
        (0..20_000).flat_map(|n| [format!("guest{n}"), "@example.com\n".into()]).collect();
    sandbox.write("list.txt", &list);
    let mut cut_short = 0;
    for wait in [0, 20, 100, 300] {
        let mut child =
            sandbox.command(&["mask", "list.txt"]).stdout(Stdio::null()).spawn().unwrap();
        let database = sandbox.database();
        database.busy_timeout(Duration::ZERO).unwrap();
        while database.execute_batch("BEGIN IMMEDIATE; ROLLBACK").is_ok()
            && child.try_wait().unwrap().is_none()
        {
            thread::sleep(Duration::from_millis(1));
        }
        thread::sleep(Duration::from_millis(wait));
        child.kill().unwrap();
        cut_short += usize::from(!child.wait().unwrap().success());
        assert_eq!(sandbox.pipe(&["restore"], &tags).ok(), ROW);
        let verdict: String =
            database.pragma_query_value(None, "integrity_check", |row| row.get(0)).unwrap();
        assert_eq!(verdict, "ok");
    }
    assert!(cut_short > 0);
    // A long list is stored in turns, so a part of it may be there already.
    let masked = sandbox.garim(&["mask", "list.txt"]).ok();
    assert!(!masked.contains("guest") && sandbox.pipe(&["restore"], &masked).ok() == list);
    let count = sandbox.database().query_row("SELECT count(*) FROM vault", [], |row| row.get(0));
    assert_eq!(count, Ok(20_003));
}

#[test]
fn thirty_two_hooks_at_once_are_all_answered_while_the_program_is_replaced() {
    let sandbox = installed();
    let (home, tags) = (sandbox.store().home, sandbox.mask(ROW));
    let hook = |number: usize| {
        let row = format!("{ROW},guest{number}@example.com");
        let event = json!({"hook_event_name": "PostToolUse", "tool_use_id": number.to_string(), "tool_response": row});
        let reply =
            run(&mut sandbox.command_of(&home.binary(), &["hook"]), event.to_string().as_bytes())
                .json();
        let masked = reply["hookSpecificOutput"]["updatedToolOutput"].as_str().unwrap().to_owned();
        assert!(masked.starts_with(&tags) && !masked.contains("guest"), "{masked}");
        assert_eq!(sandbox.pipe(&["restore"], masked).ok(), row);
    };
    thread::scope(|scope| {
        for first in 0..32 {
            scope.spawn(move || (0..4).for_each(|round| hook(first * 4 + round)));
        }
        for _ in 0..3 {
            fs::remove_file(home.program_record()).unwrap();
            assert!(sandbox.garim(&["install", "--yes"]).ok().contains("Copies Garim"));
        }
    });
    assert_eq!(
        sandbox.garim(&["log", "--json", "--limit", "999"]).json().as_array().unwrap().len(),
        128
    );
}

#[test]
fn an_older_release_leaves_a_newer_copy_alone() {
    let sandbox = installed();
    let record = sandbox.read("garim/program.json").replace(env!("CARGO_PKG_VERSION"), "99.0.0");
    sandbox.write("garim/program.json", record);
    let before = fs::read(sandbox.store().home.binary()).unwrap();
    sandbox.garim(&["install", "--yes"]).fails(2, "newer Garim");
    assert!(fs::read(sandbox.store().home.binary()).unwrap() == before);
}

#[test]
fn uninstalling_from_everywhere_leaves_no_hook() {
    let sandbox = installed();
    sandbox.write("work/a", "");
    sandbox.garim(&["install", "--yes", "--project", "work"]).ok();
    sandbox.garim(&["uninstall", "--yes", "--all", "--purge"]).ok();
    assert_eq!(sandbox.files(), [(sandbox.path("work/a"), Vec::new())]);
}

/// No input is known to crash Garim, so a copy of this test program crashes in its place.
#[test]
#[ignore = "another test runs it in a sandbox"]
fn crash() {
    let Some(home) = std::env::var_os("GARIM_HOME_OF_THE_CRASH") else { return };
    garim::store::diagnostics::silence_panics();
    garim::store::diagnostics::start(&garim::store::Home::at(home.as_ref()).unwrap());
    panic!("010-5550-1234");
}

#[test]
fn a_crash_is_spoken_of_although_the_next_event_went_through() {
    let sandbox = Sandbox::new();
    sandbox.garim(&["install", "--yes"]).ok();
    let tests = std::env::current_exe().unwrap();
    let mut crash = sandbox.command_of(&tests, &["--ignored", "--exact", "install::repair::crash"]);
    crate::sandbox::run(crash.env("GARIM_HOME_OF_THE_CRASH", sandbox.path("garim")), b"");
    sandbox.hook("UserPromptSubmit", json!({"prompt": "Hello"}));

    let status = sandbox.garim(&["status", "--json"]).json();
    assert_eq!(status["notes"][0]["code"], "note-crashed");
    let doctor = sandbox.garim(&["doctor"]).out;
    assert!(doctor.contains("Garim crashed at") && doctor.contains("repair.rs:"), "{doctor}");
    assert!(!doctor.contains("5550"));
}
