//! Folders and files that are named after people, in the log and in a client's report.

use garim::mask::places;
use garim::store::activity;
use serde_json::json;

use crate::lists::Conversation;
use crate::sandbox::Sandbox;

const CLIENTS: &str = "성명,휴대폰\n한도겸,010-5550-7001\n오세린,010-5550-7002\n";

fn two_clients() -> Sandbox {
    let sandbox = Sandbox::new();
    Conversation::in_folder(&sandbox, "office").reads("clients.csv", CLIENTS);
    Conversation::in_folder(&sandbox, "clients/한도겸").reads("lease.txt", "Call 010-5550-7001.");
    Conversation::in_folder(&sandbox, "clients/오세린").reads("divorce.txt", "Call 010-5550-7002.");
    sandbox
}

fn report(sandbox: &Sandbox, folder: &str) -> String {
    sandbox.garim(&["report", "--project", folder]).ok()
}

#[test]
fn two_folders_named_after_people_are_two_projects() {
    let sandbox = two_clients();
    let page = report(&sandbox, "clients/한도겸");
    assert!(page.contains("lease.txt") && !page.contains("divorce"), "{page}");
    assert!(!page.contains("도겸") && !page.contains("name#"), "{page}");

    let log = json!(sandbox.log()).to_string();
    assert!(!log.contains("도겸") && !log.contains("세린"), "{log}");
    let store = sandbox.store();
    let projects = activity::projects(&store).unwrap();
    let real = Vec::from_iter(projects.iter().map(|logged| places::revealed(&store, logged)));
    let expected = ["clients/오세린", "clients/한도겸", "office"].map(|name| sandbox.path(name));
    assert_eq!(Vec::from_iter(real.iter().map(std::path::PathBuf::from)), expected);
}

#[test]
fn a_folder_stays_one_project_when_its_name_becomes_known() {
    let sandbox = Sandbox::new();
    let client = Conversation::in_folder(&sandbox, "clients/한도겸");
    client.reads("first.txt", "Nothing yet.");
    Conversation::in_folder(&sandbox, "office").reads("clients.csv", CLIENTS);
    client.reads("second.txt", "Nothing more.");
    let page = report(&sandbox, "clients/한도겸");
    assert!(page.contains("first.txt") && page.contains("second.txt"), "{page}");
}

#[test]
fn a_file_from_outside_is_counted_and_not_named() {
    let sandbox = two_clients();
    let client = Conversation::in_folder(&sandbox, "clients/한도겸");
    client.runs("cat ../오세린/divorce.txt", "Call 010-5550-7002.");
    let page = report(&sandbox, "clients/한도겸");
    assert!(page.contains("A file outside this project") && !page.contains("divorce"), "{page}");
}

#[test]
fn the_report_says_when_a_kind_was_off_after_it_is_on_again() {
    let sandbox = two_clients();
    let office = Conversation::in_folder(&sandbox, "office");
    sandbox.write("garim/config.toml", "format = 2\nkinds_off = [\"phone\"]\n");
    office.reads("note.txt", "Call 010-5550-7003.");
    sandbox.write("garim/config.toml", "format = 2\n");
    let page = report(&sandbox, "office");
    let gap = page.lines().find(|line| line.contains("· until"));
    assert!(gap.is_some_and(|gap| gap.to_lowercase().contains("phone")), "{page}");
}

#[test]
fn reversed_dates_are_refused() {
    let arguments = ["report", "--project", "office", "--from", "2026-05-02", "--to", "2026-05-01"];
    two_clients().garim(&arguments).fails(2, "Choose the earlier day first");
}
