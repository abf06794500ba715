//! A call's output is checked against whatever the call may have read, however large that is.

use std::fs::{File, FileTimes};
use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use flate2::write::GzEncoder;
use garim::mask::{Finder, Reach};
use garim::store::Occasion;
use rusqlite::Connection;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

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
    heavy_workbook(&sandbox);
    let conversation = Conversation::in_folder(&sandbox, "work");
    let shown = conversation.runs("python3 last_row.py pay.xlsx", &account(3));
    assert!(!shown.contains(&account(3)) && shown.contains("withheld"), "{shown}");
}

/// It is too large to read while Claude Code waits.
fn heavy_workbook(sandbox: &Sandbox) -> File {
    let book = sandbox.write("work/pay.xlsx", b"PK\x03\x04");
    let file = File::options().write(true).open(book).unwrap();
    file.set_len(600 << 20).unwrap();
    file
}

/// Gives a file the times of one that was written a year ago, and last read a week ago.
fn make_old(file: &File) {
    let days_ago = |days: u64| SystemTime::now() - Duration::from_secs(days * 86_400);
    file.set_times(FileTimes::new().set_accessed(days_ago(7)).set_modified(days_ago(365))).unwrap();
}

fn old_file(sandbox: &Sandbox, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
    let path = sandbox.write(name, content);
    make_old(&File::options().write(true).open(&path).unwrap());
    path
}

fn disk_notes_reads(sandbox: &Sandbox) -> bool {
    let path = old_file(sandbox, "trial", "x");
    let before = path.metadata().unwrap().accessed().unwrap();
    std::fs::read(&path).unwrap();
    path.metadata().unwrap().accessed().unwrap() > before
}

/// Saves a table that has no values and so is quick to read. It uses up what is opened anyway.
fn padding(sandbox: &Sandbox, name: &str) {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    zip.start_file("padding.bin", stored).unwrap();
    zip.write_all(&vec![0; (1 << 20) - 200]).unwrap();
    let path = sandbox.write(name, zip.finish().unwrap().into_inner());
    let read_last = FileTimes::new().set_accessed(SystemTime::now() + Duration::from_secs(60));
    File::options().write(true).open(path).unwrap().set_times(read_last).unwrap();
}

#[test]
fn an_old_table_is_checked_however_many_others_lie_beside_it() {
    let sandbox = Sandbox::new();
    let list = old_file(&sandbox, "work/pay.csv", accounts(0..500));
    padding(&sandbox, "work/big.xlsx");
    std::fs::read(list).unwrap();
    assert_hidden(&Conversation::in_folder(&sandbox, "work").runs("./report", &account(3)), 3);
}

#[test]
fn an_old_table_is_checked_on_a_disk_that_does_not_note_reads() {
    let sandbox = Sandbox::new();
    let conversation = Conversation::in_folder(&sandbox, "work");
    old_file(&sandbox, "work/stock.csv", "bolts,12\n".repeat(1000));
    padding(&sandbox, "work/first.xlsx");
    conversation.runs("./build", "Wrote 48213377 bytes.");
    assert_eq!(sandbox.database().execute("UPDATE disks SET notes_reads = 0", []), Ok(1));

    old_file(&sandbox, "work/pay.csv", accounts(0..500));
    padding(&sandbox, "work/second.xlsx");
    assert_hidden(&conversation.runs("./report", &account(3)), 3);
}

#[test]
fn a_cell_of_an_own_column_is_sought_although_it_looks_like_no_value() {
    let sandbox = Sandbox::new();
    sandbox.garim(&["hide", "--column", "diagnosis"]).ok();
    let rows = "R1,seasonal asthma\nR2,sprained ankle\nR3,migraine\n".repeat(200);
    sandbox.write("work/ward.csv", format!("ref,diagnosis\n{rows}"));
    padding(&sandbox, "work/big.xlsx");
    let printed = "seasonal asthma\nsprained ankle\nmigraine\n";
    let shown = Conversation::in_folder(&sandbox, "work").runs("./report", printed);
    assert_eq!(shown.matches("[private_").count(), 3, "{shown}");
}

#[test]
fn a_table_is_found_among_any_number_of_files() {
    let sandbox = Sandbox::new();
    let first = sandbox.write("work/0.png", "");
    for number in 1..=10_100 {
        File::create(first.with_file_name(format!("{number}.png"))).unwrap();
    }
    sandbox.write("work/beside.csv", accounts(0..5));
    sandbox.write("work/a/b/below.csv", accounts(5..10));
    let conversation = Conversation::in_folder(&sandbox, "work");
    assert_hidden(&conversation.runs("./report", &account(3)), 3);
    let walk = "python3 -c \"[show(f) for f in os.walk(root)]\"";
    assert_hidden(&conversation.runs(walk, &account(8)), 8);
}

#[test]
fn a_nearby_table_that_cannot_be_searched_withholds_only_what_may_be_its_rows() {
    let sandbox = Sandbox::new();
    let book = heavy_workbook(&sandbox);
    let conversation = Conversation::in_folder(&sandbox, "work");
    assert_eq!(conversation.runs("./build", "Done in 1200 ms."), "Done in 1200 ms.");
    assert!(conversation.runs("./report", &account(3)).contains("withheld"));

    make_old(&book);
    for command in ["./build", "./build --again"] {
        let shown = conversation.runs(command, "Wrote 48213377 bytes.");
        assert_eq!(shown == "Wrote 48213377 bytes.", disk_notes_reads(&sandbox), "{shown}");
    }
}

#[test]
fn a_large_packed_list_beside_a_call_is_unpacked_once_and_is_still_checked_later() {
    let sandbox = Sandbox::new();
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("pay.csv", SimpleFileOptions::default()).unwrap();
    let unused = "R0,,none\n".repeat(21_000);
    zip.write_all((accounts(1..20) + &unused).as_bytes()).unwrap();
    sandbox.write("work/pay.xlsx", zip.finish().unwrap().into_inner());
    let conversation = Conversation::in_folder(&sandbox, "work");
    assert_eq!(conversation.runs("./build", "Wrote 48213377 bytes."), "Wrote 48213377 bytes.");
    let sieves = "SELECT count(*) FROM learnt WHERE length(sieve) > 0 AND NOT is_stored";
    assert_eq!(sandbox.database().query_row(sieves, [], |row| row.get(0)), Ok(1));
    assert_hidden(&conversation.runs("./report", &account(7)), 7);
}

#[test]
fn reading_one_workbook_by_its_name_is_no_sign_of_reading_the_others() {
    let sandbox = Sandbox::new();
    heavy_workbook(&sandbox);
    sandbox.write("work/stock.xlsx", "item,count\nbolts,12\n");
    let conversation = Conversation::in_folder(&sandbox, "work");
    let one = "python3 -c \"print(pd.read_excel('stock.xlsx'))\"";
    assert_eq!(conversation.runs(one, "bolts 12"), "bolts 12");
    let more = "python3 -c \"print(pd.read_excel('stock.xlsx'), pd.read_excel(name + '.xlsx'))\"";
    assert!(conversation.runs(more, "bolts 12").contains("withheld"));
}

fn database_of_accounts(sandbox: &Sandbox, rows: usize) -> Connection {
    let database = Connection::open(sandbox.write("work/hr #1.db", "")).unwrap();
    let table =
        r#"PRAGMA journal_mode = WAL; CREATE TABLE "pay ""a""" (ref, "bank account", note)"#;
    database.execute_batch(table).unwrap();
    let note = "unassigned and kept for later use ".repeat(30);
    let transaction = database.unchecked_transaction().unwrap();
    for row in 0..rows {
        let cells = (format!("R{row}"), account(row), &note);
        transaction.execute(r#"INSERT INTO "pay ""a""" VALUES (?, ?, ?)"#, cells).unwrap();
    }
    transaction.commit().unwrap();
    database
}

#[test]
fn the_rows_of_a_database_are_hidden_without_their_header_and_its_folder_stays_as_it_was() {
    for (rows, command) in [
        (5, "sqlite3 'hr #1.db' 'select * from pay'"),
        (5, "python3 -c \"import sqlite3; show(sqlite3.connect(PATH))\""),
        (3000, "sqlite3 'hr #1.db' 'select * from pay'"),
    ] {
        let sandbox = Sandbox::new();
        let path = PathBuf::from(database_of_accounts(&sandbox, rows).path().unwrap());
        let conversation = Conversation::in_folder(&sandbox, "work");
        assert_hidden(&conversation.runs(command, &account(rows - 1)), rows - 1);
        assert_eq!(std::fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
    }
}

#[test]
fn a_database_that_was_imported_from_a_korean_csv_is_read_in_that_encoding() {
    let sandbox = Sandbox::new();
    let database = Connection::open(sandbox.write("work/hr.db", "")).unwrap();
    database.execute_batch("CREATE TABLE pay (a, b)").unwrap();
    let as_saved = |text: &str| encoding_rs::EUC_KR.encode(text).0.into_owned();
    for row in 0..5 {
        let cells = (as_saved("경영지원 본부"), account(row));
        database.execute("INSERT INTO pay VALUES (CAST(? AS TEXT), ?)", cells).unwrap();
    }
    database.execute_batch("PRAGMA writable_schema = ON").unwrap();
    let table = as_saved("CREATE TABLE pay (소속부서, 계좌번호)");
    database.execute("UPDATE sqlite_schema SET sql = CAST(? AS TEXT)", [table]).unwrap();
    drop(database);
    let conversation = Conversation::in_folder(&sandbox, "work");
    assert_hidden(&conversation.runs("sqlite3 hr.db 'select * from pay'", &account(4)), 4);
}

#[test]
fn a_row_that_is_added_to_a_database_in_use_is_hidden_too() {
    let sandbox = Sandbox::new();
    let database = database_of_accounts(&sandbox, 5);
    let conversation = Conversation::in_folder(&sandbox, "work");
    assert_hidden(&conversation.runs("sqlite3 'hr #1.db' .dump", &account(4)), 4);
    database.execute(r#"INSERT INTO "pay ""a""" VALUES ('R9', ?, '')"#, [account(9)]).unwrap();
    assert_hidden(&conversation.runs("sqlite3 'hr #1.db' .dump", &account(9)), 9);
}

#[test]
fn a_list_in_a_zip_archive_is_learnt_and_source_code_beside_it_is_not() {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [("march/pay.csv", accounts(0..5)), ("march/test.py", accounts(7..9))] {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    let sandbox = Sandbox::new();
    sandbox.write("work/pay.zip", zip.finish().unwrap().into_inner());
    let conversation = Conversation::in_folder(&sandbox, "work");
    assert_hidden(&conversation.runs("unzip -p pay.zip | tail -n1", &account(4)), 4);
    assert_eq!(conversation.runs("./test", &account(8)), account(8));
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
