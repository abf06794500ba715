//! The files that Claude was shown, in the log and in a client's report.

use garim::store::activity::{self, Action, Entry};
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::sandbox::{EMAIL, ROW, Sandbox, assert_no_values};

fn read(sandbox: &Sandbox, name: &str, content: &str) {
    let path = sandbox.path(name);
    let response = json!({"type": "text", "file": {"filePath": path, "content": content}});
    sandbox.hook(
        "PostToolUse",
        json!({"tool_name": "Read", "tool_input": {"file_path": path}, "tool_response": response}),
    );
}

fn files(sandbox: &Sandbox) -> Vec<Value> {
    sandbox.garim(&["log", "--files", "--json"]).json().as_array().unwrap().clone()
}

#[test]
fn each_file_is_logged_with_or_without_values_and_no_value_is() {
    let sandbox = Sandbox::new();
    read(&sandbox, "plain.txt", "nothing");
    read(&sandbox, &format!("{EMAIL} list.csv"), ROW);
    sandbox.write("named.csv", "a");
    let command = json!({"command": "cat named.csv missing.csv"});
    sandbox.hook(
        "PostToolUse",
        json!({"tool_name": "Bash", "tool_input": command, "tool_response": {"stdout": "a"}}),
    );
    sandbox.garim(&["pause"]).ok();
    read(&sandbox, "paused.csv", ROW);

    let rows = files(&sandbox);
    let told = Vec::from_iter(rows.iter().map(|row| {
        let name = row["file"].as_str().unwrap().rsplit(['/', '\\']).next().unwrap();
        let name = garim::mask::places::without_ids(name);
        json!([name, row["counts"]["phone"], row["only_named"], row["paused"], row["session"]])
    }));
    assert_eq!(
        told,
        [
            json!(["plain.txt", null, false, false, "one"]),
            json!(["<email> list.csv", 1, false, false, "one"]),
            json!(["named.csv", null, true, false, "one"]),
            json!(["paused.csv", null, false, true, "one"]),
        ]
    );
    let out = sandbox.garim(&["log", "--files"]).ok();
    assert!(out.contains("cannot know what else"), "{out}");
    assert_no_values(&out);
}

#[test]
fn the_log_lasts_a_year_unless_a_time_was_chosen() {
    for (config, kept) in
        [("", 2), ("keep_values_days = 7", 0), ("keep_values_days = 7\nkeep_log_days = 90", 1)]
    {
        let sandbox = Sandbox::new();
        sandbox.write("garim/config.toml", config);
        for days in [400, 200, 40] {
            let at = Timestamp::now() - SignedDuration::from_hours(24 * days);
            activity::record(&sandbox.store(), &Entry { at, ..Entry::new(Action::Hidden) }, None)
                .unwrap();
        }
        sandbox.hook("SessionStart", json!({"source": "startup"}));
        assert_eq!(
            sandbox.log().iter().filter(|entry| entry["action"] == "hidden").count(),
            kept,
            "{config}"
        );
    }
}

#[test]
fn a_report_is_of_one_project_and_period_and_holds_only_text() {
    let sandbox = Sandbox::new();
    read(&sandbox, "<script>list.csv", ROW);
    sandbox.write("other/a.txt", "");
    let report = |more: &[&str]| sandbox.garim(&[&["report"], more].concat()).ok();
    for (language, title) in [("en", "What Claude was shown"), ("ko", "파일"), ("zh-Hant", "檔案")]
    {
        let page = report(&["--language", language]);
        assert!(page.contains(title) && page.contains("&lt;script&gt;list.csv"), "{page}");
        assert!(!page.contains("<script"));
        assert_no_values(&page);
    }
    assert!(report(&[]).contains("1 phone number"));
    assert!(!report(&["--project", "other"]).contains("list.csv"));
    assert!(!report(&["--to", "2020-01-01"]).contains("list.csv"));
}

#[test]
fn a_name_forges_no_line_and_moves_no_text() {
    let sandbox = Sandbox::new();
    let name = if cfg!(windows) { "a\u{202e}b" } else { "a\nforged\u{202e}b\u{1b}[2J" };
    let folder = sandbox.write(&format!("{name}/{name}.txt"), ROW).parent().unwrap().to_owned();
    sandbox.hook("PostToolUse", json!({"tool_name": name, "cwd": folder, "tool_response": ROW}));
    let send = json!({"tool_name": "mcp__gmail__send_email", "tool_input": {"to": "bo\u{202e}@example.com"}});
    let asked =
        sandbox.hook("PreToolUse", send)["hookSpecificOutput"]["permissionDecisionReason"].clone();
    let mut said = vec![asked.as_str().unwrap().to_owned()];
    for command in [
        &["install", "--yes", "--project", name][..],
        &["log"],
        &["scan", "."],
        &["status"],
        &["doctor"],
    ] {
        let run = sandbox.garim(command);
        said.push(run.out + &run.err);
    }
    for text in said {
        assert!(!text.contains(['\u{202e}', '\u{1b}']) && !text.contains("\nforged"), "{text}");
    }
}
