use garim::desktop::routines::{self, RoutineChange};
use garim::guard::routine::{overdue, shorten};
use serde_json::{Value, json};

use super::SEND;
use crate::sandbox::{ROW, Sandbox, assert_no_values};

/// Set up as the app does it.
fn project(changes: &[(RoutineChange, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    let (home, folder) = (sandbox.store().home, sandbox.path(""));
    routines::add(&home, &folder).unwrap();
    let project = &sandbox.store().config.routines[0].project;
    for (change, file) in changes {
        routines::change(&home, project, *change, |_, _| vec![sandbox.path(file)]).unwrap();
    }
    sandbox
}

fn context(reply: &Value) -> &str {
    reply["hookSpecificOutput"]["additionalContext"].as_str().unwrap_or_default()
}

#[test]
fn only_open_items_from_before_today_are_overdue() {
    let late = [
        "- [ ] Invoice 2031-01-01",
        "* 견적 2030년 12월 3일",
        "- 報價 12月30日",
        "Due 2030/1/2, ships 2031-05-05",
    ];
    let others = "# Plan of 2030-01-01\n- [x] Paid 2030-01-01\n- Today 2031-01-02\n- 2030-01-01 call, due 2031.02.01\n\
        | Tax | 2030-01-01 | 완료 |\n- 1월 9일 회의\n- No date, 2030-13-45\n## Done\n- Filed 2030-01-01\n## 미완료\n";
    assert_eq!(
        overdue(&(others.to_owned() + &late.join("\r\n")), jiff::civil::date(2031, 1, 2)),
        late
    );
}

#[test]
fn a_new_conversation_gets_a_masked_briefing() {
    let files = [(RoutineChange::Worklog, "log.md"), (RoutineChange::Todo, "todo.md")];
    assert!(
        !context(&project(&files).hook("SessionStart", json!({"source": "startup"})))
            .contains("greeting")
    );

    let sandbox = project(&[files[0], files[1], (RoutineChange::Briefing(true), "")]);
    let log: String = (1..=20).map(|day| format!("Day {day}.\r\n\r\n")).collect();
    sandbox.write("log.md", format!("\u{feff}{log}{ROW}\r\n"));
    sandbox.write("todo.md", format!("- [ ] Ring {ROW} by 2020-01-01\n- [ ] Retire 2099-01-01"));
    let start = |fields: Value| sandbox.hook("SessionStart", fields);
    let reply = start(json!({"source": "startup", "cwd": sandbox.path("sub")}));
    let told = context(&reply);
    assert!(
        ["Day 7.", "Ring K7,[email_", "one sentence", "Use a tag"]
            .iter()
            .all(|part| told.contains(part))
    );
    assert!(!told.contains("Day 6.") && !told.contains("Retire"));
    assert_no_values(told);
    for elsewhere in [json!({"source": "compact"}), json!({"source": "startup", "cwd": "/other"})] {
        assert!(!context(&start(elsewhere)).contains("Day"));
    }

    sandbox
        .write("log.md", encoding_rs::EUC_KR.encode("- 2026-01-05 거래처에 견적서를 보냈습니다").0);
    let reply = start(json!({"source": "clear"}));
    assert!(context(&reply).contains("견적서를 보냈습니다"));
    assert!(context(&reply).contains("Ring"));
}

#[test]
fn the_memory_check_asks_once_after_work_that_left_no_note() {
    let sandbox = project(&[
        (RoutineChange::MemoryFiles, "notes.md"),
        (RoutineChange::MemoryCheck(true), ""),
    ]);
    let asks = |calls: &[(&str, Value)], is_active: bool| {
        sandbox.hook("UserPromptSubmit", json!({"prompt": "Go"}));
        for (tool, input) in calls {
            sandbox.hook("PostToolUse", json!({"tool_name": tool, "tool_input": input}));
        }
        let reply = sandbox.hook("Stop", json!({"stop_hook_active": is_active}));
        assert_eq!(sandbox.hook("Stop", json!({})), Value::Null);
        reply["decision"] == "block" && reply["reason"].as_str().unwrap().contains("notes.md")
    };
    let write = |file: &str| ("Write", json!({"file_path": sandbox.path(file)}));
    let bash = |command: &str| ("Bash", json!({"command": command}));
    assert!(asks(&[write("a.md")], false));
    assert!(asks(&[(SEND, json!({}))], false));
    assert!(asks(&[bash("cat notes.md"), bash("mv a b")], false));
    assert!(!asks(&[("Read", json!({})), bash("ls")], false));
    assert!(!asks(&[write("notes.md"), write("a.md")], false));
    assert!(!asks(&[write("a.md"), bash("echo done >> notes.md")], false));
    assert!(!asks(&[write("a.md")], true));
}

#[test]
fn a_to_do_table_is_read_however_it_was_saved() {
    let today = jiff::civil::date(2031, 1, 2);
    for comma in [",", ";", "\t"] {
        let rows = [
            "Task|Due|Status",
            "\"Call, then write\"|12/20/2030|open",
            "\"Pay\"|\"12/20/2030\"|\"Done\"",
            "File|Dec 20|cancelled",
            "Quote|Dec 21|",
            "Ship|1/20/2031|open",
        ];
        let rows = rows.map(|row| row.replace('|', comma));
        assert_eq!(overdue(&rows.join("\r\n"), today), [&rows[1], &rows[4]], "{comma}");
    }
}

#[test]
fn a_file_that_cannot_be_read_is_never_said_to_hold_nothing() {
    let sandbox =
        project(&[(RoutineChange::Todo, "todo.xlsx"), (RoutineChange::Briefing(true), "")]);
    for content in [None, Some(b"PK\x03\x04 broken")] {
        content.map(|content| sandbox.write("todo.xlsx", content));
        let reply = sandbox.hook("SessionStart", json!({"source": "startup"}));
        assert!(context(&reply).contains("do not say that nothing is overdue"));
        assert!(reply["systemMessage"].as_str().unwrap().contains("todo.xlsx"));
    }
}

/// Checks that the lines that end in a space, and no others, are overdue on 2 January 2031.
#[track_caller]
fn assert_overdue(lines: &[&str]) {
    let late = Vec::from_iter(lines.iter().copied().filter(|line| line.ends_with(' ')));
    assert_eq!(overdue(&lines.join("\n"), jiff::civil::date(2031, 1, 2)), late);
}

#[test]
fn a_heading_closes_its_items_only_if_it_says_done_and_no_more() {
    assert_overdue(&[
        "# Things to get done",
        "- Quote 2030-12-01 ",
        "## 완료 예정",
        "- 견적 2030-12-01 ",
        "## 待完成",
        "- 報價 2030-12-01 ",
        "## ✅ Done this week (3)",
        "- Tax 2030-12-01",
        "- [ ] Moved here by mistake 2030-12-01 ",
        "### Sales",
        "- Call 2030-12-01",
        "## Next",
        "- [ ] 2030-12-01 report: done ",
        "- [ ] Party 2030-12-01 (cancelled)",
        "- Rent 2030-12-01 - paid",
        "- Water 2030-12-01 - not paid ",
        "已完成事項：",
        "- 報稅 2030-12-01",
    ]);
}

#[test]
fn a_fraction_is_no_date() {
    assert_overdue(&[
        "- Set up 24/7 support",
        "- Book 1/2 day of training",
        "- Migration step 11/12",
        "- Audit 12/20 ",
        "- Lease due 24/7/30 ",
    ]);
    let july = jiff::civil::date(2031, 7, 30);
    assert_eq!(overdue("- Rent due 24/7\n- Offer 24/7 cover", july), ["- Rent due 24/7"]);
}

#[test]
fn a_row_whose_status_closes_it_is_not_overdue() {
    assert_overdue(&[
        "Item,Sent,Due,Status,Paid on,Note",
        "A,2030-11-01,2030-12-01,Paid,,",
        "B,2030-11-01,2030-12-01,Sent 12/1,,",
        "C,2030-11-01,2030-12-01,입금 완료,,",
        "D,2030-11-01,2030-12-01,已付款,,",
        "E,2030-11-01,2030-12-01,,2030-12-02,",
        "F,2030-11-01,2030-12-01,Partly paid,, ",
        "G,2030-11-01,2030-12-01,미완료,, ",
        "H,2030-11-01,2030-12-01,已逾期,, ",
        "Archive,2030-11-01,2030-12-01,To be sent,, ",
    ]);
}

#[test]
fn a_long_list_says_how_much_was_left_out() {
    let mut items = vec!["- Call"; 34];
    let note = shorten(&mut items).unwrap();
    assert_eq!((items.len(), note), (30, garim::msg!("routine-more", count = 4_usize)));
    assert!(shorten(&mut items).is_none());
}
