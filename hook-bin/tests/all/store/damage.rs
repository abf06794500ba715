//! A sector of the database that reads as zeros lets no known value through.

use std::fs;

use crate::lists::{Conversation, account_rows, accounts};
use crate::sandbox::Sandbox;

const ROWS: usize = 1500;
const SECTOR: usize = 512;

/// A home that knows the accounts of a list which is no longer there.
fn home_with_known_accounts() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.mask(&accounts(0..ROWS));
    sandbox
}

/// Zeroes one sector of the table's first leaf.
fn damage(sandbox: &Sandbox, table: &str, sector: usize) {
    let database = sandbox.database();
    database.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(())).unwrap();
    let first_leaf = "SELECT pgoffset FROM dbstat WHERE name = ? AND pagetype = 'leaf'";
    let page: u32 = database.query_row(first_leaf, [table], |row| row.get(0)).unwrap();
    drop(database);
    let path = sandbox.path("garim/garim.db");
    let mut content = fs::read(&path).unwrap();
    content[page as usize + sector * SECTOR..][..SECTOR].fill(0);
    fs::write(path, content).unwrap();
}

#[test]
fn a_lookup_that_meets_damage_mends_it_and_hides_everything() {
    for (table, sector) in [("heads", 7), ("known", 0), ("known", 5), ("vault", 6)] {
        let sandbox = home_with_known_accounts();
        damage(&sandbox, table, sector);
        let shown =
            Conversation::in_folder(&sandbox, "work").runs("./report", &account_rows(0..ROWS));
        let hidden = shown.matches("[account_").count();
        if table == "vault" {
            // The values in that sector are gone, and the person is told so.
            assert!(hidden > ROWS - 50, "{hidden}");
            assert!(sandbox.garim(&["status", "--json"]).out.contains("note-values-lost"));
        } else {
            assert_eq!(hidden, ROWS, "{table} {sector}");
        }
    }
}

#[test]
fn doctor_finds_damage_that_no_lookup_has_met() {
    let sandbox = home_with_known_accounts();
    damage(&sandbox, "known", 5);
    let said = sandbox.garim(&["doctor"]).out;
    assert!(said.contains("set-aside"), "{said}");
    let verdict: String =
        sandbox.database().query_row("PRAGMA integrity_check", [], |row| row.get(0)).unwrap();
    assert_eq!(verdict, "ok");
}

#[test]
fn scan_mends_the_database_and_finds_what_is_known() {
    let sandbox = home_with_known_accounts();
    damage(&sandbox, "heads", 0);
    let run = sandbox.pipe(&["scan", "--json"], account_rows(0..ROWS));
    assert_eq!((run.code, run.json()["counts"]["account"].as_u64()), (1, Some(ROWS as u64)));
}
