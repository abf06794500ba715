//! Forgetting a person, a file or a project.

use std::collections::BTreeSet;
use std::fs;

use rusqlite::types::Value;
use serde_json::json;

use super::{PAYROLL, STAFF, TENANTS, calls, cell, found, mails, office};
use crate::lists::{Conversation, account_rows, accounts};
use crate::sandbox::Sandbox;

fn restored(sandbox: &Sandbox, text: &str) -> String {
    sandbox.pipe(&["restore"], text).out
}

/// Every id, digest, hash and sealed value in the database, as its bytes are on the disk.
fn stored(sandbox: &Sandbox) -> BTreeSet<Vec<u8>> {
    let database = sandbox.database();
    let mut query = database
        .prepare(
            "SELECT id FROM vault UNION SELECT digest FROM vault UNION SELECT sealed FROM vault
             UNION SELECT key FROM known UNION SELECT head FROM heads UNION SELECT record FROM records
             UNION SELECT id FROM places UNION SELECT sealed FROM places
             UNION SELECT substr(name, 4) FROM claims WHERE name LIKE 'to %'",
        )
        .unwrap();
    let bytes = |value| match value {
        Value::Text(text) => text.into_bytes(),
        Value::Blob(blob) => blob,
        Value::Integer(number) => number.to_be_bytes().to_vec(),
        _ => unreachable!(),
    };
    query.query_map([], |row| row.get(0)).unwrap().map(|value| bytes(value.unwrap())).collect()
}

#[test]
fn a_person_goes_from_every_list_and_everyone_else_stays() {
    let (sandbox, staff) = office();
    let said = sandbox.garim(&["forget", "010-5550-7001", "--yes"]).ok();
    assert!(said.contains("staff.csv") && said.contains("payroll.csv"), "{said}");

    let back = restored(&sandbox, &staff);
    assert!(back.lines().skip(2).eq(STAFF.lines().skip(2)), "{back}");
    assert!(["도겸", "7001", "dogyeom"].iter().all(|part| !back.contains(part)), "{back}");
    assert_eq!(found(&sandbox, "702-118-4455660")["count"], 0);
    assert_eq!(found(&sandbox, "오세린")["people"][0]["shared"], json!({}));
    // The index still leads to the others, after the file has been written anew.
    assert!(sandbox.mask("703-119-5566771").starts_with("[account_"));

    let input = json!({"file_path": "letter.txt", "content": cell(&staff, 1, 0)});
    assert_eq!(calls(&sandbox, "letter", "Write", &input)["permissionDecision"], "deny");
}

#[test]
fn nothing_that_was_made_from_their_values_is_left_in_any_file() {
    let sandbox = Sandbox::new();
    // Their folder is logged by its real name first, and by an id once they are known.
    let folder = Conversation::in_folder(&sandbox, "hr/한도겸");
    folder.reads("first.txt", "Nothing yet.");
    let hr = Conversation::in_folder(&sandbox, "hr");
    let staff = hr.reads("staff.csv", STAFF);
    hr.reads("accounts.csv", &accounts(0..300));
    folder.reads("second.txt", "Call 010 5550 7001.");
    mails(&sandbox, cell(&staff, 1, 2));
    let before = stored(&sandbox);
    for name in ["garim.db", "garim.db-wal"] {
        let content = fs::read(sandbox.path(&format!("garim/{name}"))).unwrap_or_default();
        sandbox.write(&format!("garim/set-aside/1/{name}"), content);
    }

    assert!(sandbox.garim(&["forget", "한도겸", "--yes"]).ok().contains("set-aside"));
    let files = sandbox.files();
    let mut gone = &before - &stored(&sandbox);
    assert!(gone.len() > 12, "{}", gone.len());
    for column in 0..3 {
        let tag = cell(&staff, 1, column);
        assert!(gone.contains(&tag.as_bytes()[tag.find('_').unwrap() + 1..][..10]), "{tag}");
    }
    gone.insert("한도겸".into());
    for (path, content) in files.iter().filter(|(path, _)| path.starts_with(sandbox.path("garim")))
    {
        for trace in &gone {
            let is_there = memchr::memmem::find(content, trace).is_some();
            assert!(!is_there, "{} is in {path:?}", String::from_utf8_lossy(trace));
        }
    }
    assert!(hr.runs("./report", &account_rows(7..8)).contains("[account_"));
}

#[test]
fn a_shared_name_erases_nobody_and_a_namesake_keeps_it() {
    let (sandbox, staff) = office();
    sandbox.garim(&["forget", "문하율", "--yes"]).fails(2, "At least 2 people");
    assert_eq!(restored(&sandbox, &staff), STAFF);

    sandbox.garim(&["forget", "hayul.a@nuri.example", "--yes"]).ok();
    let back = restored(&sandbox, &staff);
    assert!(
        back.ends_with(&format!("{}\n", STAFF.lines().last().unwrap())) && !back.contains("7003")
    );
}

#[test]
fn nothing_goes_without_a_yes() {
    let (sandbox, staff) = office();
    sandbox.garim(&["forget", "한도겸", "--dry-run"]).ok();
    sandbox.pipe(&["forget", "한도겸"], "n\n").fails(1, "");
    sandbox.garim(&["forget", "010-5550-9999", "--yes"]).fails(1, "nothing was erased");
    assert_eq!(sandbox.garim(&["forget", "--yes"]).code, 2);
    assert_eq!(restored(&sandbox, &staff), STAFF);
}

#[test]
fn a_project_goes_and_what_another_project_has_stays() {
    let (sandbox, staff) = office();
    let note = Conversation::in_folder(&sandbox, "hr/notes").runs("./mail", "Call 010-5550-7777.");
    let flats = Conversation::in_folder(&sandbox, "flats");
    let tenants = flats.reads("tenants.csv", &format!("{TENANTS}오세린,010-5550-7002\n"));
    fs::remove_dir_all(sandbox.path("hr")).unwrap();

    let said = sandbox.garim(&["forget", "--project", "hr", "--yes"]).ok();
    assert!(said.contains("another project"), "{said}");
    let back = restored(&sandbox, &(staff + &note));
    assert!(["도겸", "7001", "serin@", "7777"].iter().all(|part| !back.contains(part)), "{back}");
    assert_eq!(restored(&sandbox, &tenants), format!("{TENANTS}오세린,010-5550-7002\n"));
    assert_eq!(
        found(&sandbox, "오세린")["people"][0]["files"],
        json!([sandbox.path("flats").join("tenants.csv")])
    );
}

#[test]
fn a_client_is_forgotten_although_the_work_was_done_from_the_folder_above() {
    let sandbox = Sandbox::new();
    let clients = Conversation::in_folder(&sandbox, "clients");
    let first = clients.reads("a/payroll.csv", PAYROLL);
    let second = clients.reads("ab/tenants.csv", TENANTS);
    sandbox.garim(&["forget", "--project", "clients/a", "--yes"]).ok();
    assert_eq!(restored(&sandbox, &first), first);
    assert_eq!(restored(&sandbox, &second), TENANTS);
}

#[test]
fn a_file_goes_and_what_another_file_has_stays() {
    let (sandbox, staff) = office();
    sandbox.garim(&["forget", "--file", "hr/payroll.csv", "--yes"]).ok();
    assert_eq!(found(&sandbox, "702-118-4455660")["count"], 0);
    assert_eq!(restored(&sandbox, &staff), STAFF);
}

#[test]
fn the_preview_names_the_copies_and_the_conversations_that_lose_values() {
    let sandbox = Sandbox::new();
    sandbox.write("staff.csv", STAFF);
    sandbox.write("tenants.csv", TENANTS);
    sandbox.garim(&["mask", "staff.csv", "--output", "for-the-auditor.csv"]).ok();
    sandbox.garim(&["mask", "tenants.csv", "--output", "for-the-landlord.csv"]).ok();
    let row = |text: &str| format!("{}\n", json!({"type": "user", "message": {"content": text}}));
    sandbox.write(".claude/projects/-hr/cleaned.jsonl", row("Call 010-5550-7001."));
    sandbox.write(".claude/projects/-hr/unrelated.jsonl", row("Call 010-5550-7002."));
    sandbox.garim(&["transcripts", "clean", "--yes"]).ok();
    sandbox.write(".claude/projects/-hr/later.jsonl", row("Ask 한도겸 on +82 10 5550 7001."));
    sandbox.write(".claude/projects/-hr/other.jsonl", row("Call 010-5550-7003."));

    let said = sandbox.garim(&["forget", "한도겸", "--dry-run"]).ok();
    for part in ["for-the-auditor.csv", "staff.csv", "1 (cleaned)", "hold these values: 1"] {
        assert!(said.contains(part), "{part} is not in {said}");
    }
    assert!(!said.contains("landlord") && !said.contains("unrelated"), "{said}");

    sandbox.garim(&["forget", "한도겸", "--yes", "--clean-history"]).ok();
    sandbox.garim(&["transcripts", "restore", "--yes"]);
    let later = sandbox.read(".claude/projects/-hr/later.jsonl");
    assert!(!later.contains("도겸") && !later.contains("5550"), "{later}");
    assert!(sandbox.read(".claude/projects/-hr/unrelated.jsonl").contains("010-5550-7002"));
    assert!(sandbox.read(".claude/projects/-hr/other.jsonl").contains("010-5550-7003"));
}
