//! A call's output is checked against whatever the call may have read, however large that is.

use std::io::Write;

use flate2::write::GzEncoder;
use garim::mask::{Finder, Reach};
use garim::store::Occasion;

use crate::lists::{ACCOUNTS_HEADER, Conversation, account, account_rows, accounts};
use crate::sandbox::Sandbox;

#[track_caller]
fn assert_hidden(shown: &str, number: usize) {
    assert!(!shown.contains(&account(number)) && shown.contains("[account_"), "{shown}");
}

fn stored_values(sandbox: &Sandbox) -> u32 {
    sandbox.database().query_row("SELECT count(*) FROM vault", [], |row| row.get(0)).unwrap()
}

/// A list that is too large to learn whole, with row 2 at its end.
fn large_list() -> String {
    let unused = "R0,,unassigned and kept for later use\n".repeat(70_000);
    accounts(1..2) + &account_rows(10..200) + &unused + &account_rows(2..3)
}

#[test]
fn a_file_is_reached_by_a_pattern_a_listing_or_a_name_that_is_built() {
    for (command, file) in [
        (
            "python3 -c \"import glob; [show(f) for f in glob.glob('**/*', recursive=True)]\"",
            "work/a/b/pay.csv",
        ),
        ("python3 -c \"import os; [show(f) for f in os.listdir('in')]\"", "work/in/pay.tsv"),
        ("python3 -c \"[show(f'../hr/2026-{m:02}.csv') for m in months]\"", "hr/2026-03.csv"),
        ("for m in 01 02 03; do tail -n1 \"month $m.csv\"; done", "work/month 03.csv"),
        ("./report", "work/pay.csv"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("work/readme", "");
        let separator = if file.ends_with("tsv") { "\t" } else { "," };
        sandbox.write(file, accounts(0..5).replace(',', separator));
        assert_hidden(&Conversation::in_folder(&sandbox, "work").runs(command, &account(3)), 3);
    }
}

#[test]
fn a_table_that_the_call_did_not_read_is_not_stored_and_is_still_checked_later() {
    let sandbox = Sandbox::new();
    sandbox.write("work/pay.csv", accounts(0..5));
    let conversation = Conversation::in_folder(&sandbox, "work");
    assert_eq!(conversation.runs("./build", "Done in 1200 ms."), "Done in 1200 ms.");
    assert_eq!(stored_values(&sandbox), 0);
    assert_hidden(&conversation.runs("./report", &account(4)), 4);
}

#[test]
fn a_large_file_is_searched_and_only_the_rows_shown_are_stored() {
    let sandbox = Sandbox::new();
    sandbox.write("work/pay.csv", large_list());
    let conversation = Conversation::in_folder(&sandbox, "work");
    assert_hidden(&conversation.runs("tail -n1 pay.csv", &account_rows(2..3)), 2);
    assert!(stored_values(&sandbox) < 10);

    let without_hyphens = account(150).replace('-', "");
    assert!(conversation.runs("./report", &without_hyphens).starts_with("[account_"));
}

#[test]
fn a_large_list_on_one_line_is_searched_too() {
    let sandbox = Sandbox::new();
    let filler = r#"{"ref": "R0", "bank account": null, "grade": "unassigned"}, "#.repeat(40_000);
    let last = format!(r#"{{"ref": "R9", "bank account": "{}"}}"#, account(9));
    sandbox.write("work/export.json", format!("[{filler}{last}]"));
    let conversation = Conversation::in_folder(&sandbox, "work");
    assert_hidden(&conversation.runs("jq -r '.[-1][]' export.json", &account(9)), 9);
}

#[test]
fn a_large_table_that_is_saved_column_by_column_is_searched_too() {
    let column = |last: &str| {
        let cells = (0..90_000).map(|row| format!(r#""{row}":null,"#));
        format!(r#"{{{}"90000":"{last}"}}"#, String::from_iter(cells))
    };
    let [accounts, orders] = [column(&account(9)), column(&account(8))];
    let sandbox = Sandbox::new();
    sandbox.write("work/export.json", format!(r#"{{"bank account":{accounts},"order":{orders}}}"#));
    let conversation = Conversation::in_folder(&sandbox, "work");
    assert_hidden(&conversation.runs("python3 show.py export.json", &account(9)), 9);
    assert_eq!(conversation.runs("python3 show.py export.json", &account(8)), account(8));
}

#[test]
fn a_list_packed_with_gzip_is_searched() {
    let mut packed = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(accounts(0..5).as_bytes()).unwrap();
    let sandbox = Sandbox::new();
    sandbox.write("work/pay.csv.gz", packed.finish().unwrap());
    let conversation = Conversation::in_folder(&sandbox, "work");
    assert_hidden(&conversation.runs("zcat pay.csv.gz | tail -n1 | cut -d, -f2", &account(4)), 4);
}

#[test]
fn rows_that_were_cut_from_a_large_list_are_hidden_without_their_header() {
    let sandbox = Sandbox::new();
    sandbox.write("work/pay.csv", large_list());
    let conversation = Conversation::in_folder(&sandbox, "work");
    conversation.runs("head -n1 pay.csv", ACCOUNTS_HEADER);
    sandbox.write("elsewhere/part.txt", account_rows(2..3));
    let elsewhere = Conversation { folder: "elsewhere", ..conversation };
    assert_hidden(&elsewhere.runs("cat part.txt", &account_rows(2..3)), 2);
}

#[test]
fn a_table_that_cannot_be_searched_withholds_the_output() {
    let sandbox = Sandbox::new();
    let book = sandbox.write("work/pay.xlsx", b"PK\x03\x04");
    std::fs::File::options().write(true).open(book).unwrap().set_len(600 << 20).unwrap();
    let conversation = Conversation::in_folder(&sandbox, "work");
    let shown = conversation.runs("python3 last_row.py pay.xlsx", &account(3));
    assert!(!shown.contains(&account(3)) && shown.contains("withheld"), "{shown}");
}

#[test]
fn a_list_is_learnt_again_once_its_values_have_expired() {
    let sandbox = Sandbox::new();
    sandbox.write("work/pay.csv", accounts(0..5));
    let conversation = Conversation::in_folder(&sandbox, "work");
    conversation.runs("wc -l pay.csv", "6 pay.csv");
    let a_month_on = "UPDATE vault SET last_used = last_used - 31 * 86400;
        UPDATE learnt SET at = at - 31 * 86400";
    sandbox.database().execute_batch(a_month_on).unwrap();
    assert_hidden(&conversation.runs("tail -n1 pay.csv", &account_rows(4..5)), 4);
}

#[test]
fn a_guess_is_hidden_in_its_own_conversation_and_in_no_other() {
    let sandbox = Sandbox::new();
    let first = Conversation { sandbox: &sandbox, id: "first", folder: "work" };
    assert!(!first.runs("./mail", "Please thank Mr. Oriel Brightwater.").contains("Brightwater"));
    let is_known_in = |conversation: &str| {
        let occasion = Occasion { conversation: Some(conversation.to_owned()), call: None };
        let store = sandbox.store().during(occasion);
        let finder = Finder::new(&store, Reach::Known).unwrap();
        !finder.find(b"The parcel for Oriel Brightwater is late.").unwrap().is_empty()
    };
    assert!(is_known_in("first"));
    assert!(!is_known_in("second"));
}
