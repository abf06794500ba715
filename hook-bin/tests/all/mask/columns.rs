//! A column of the person's own, and what Try it shows.

use garim::mask::preview::{Preview, preview};
use garim::store::Pictures;

use crate::lists::{Conversation, account, accounts};
use crate::sandbox::Sandbox;

const LEAVE: &str = "ref,Leave reason,Salary,Desk\n\
    E1,knee surgery,41500,north\nE2,IVF,39800,south\nE3,knee surgery,52000,east\n";

fn hiding(headers: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    for header in headers {
        sandbox.garim(&["hide", "--column", header]).ok();
    }
    sandbox
}

fn tried(sandbox: &Sandbox, content: impl AsRef<[u8]>) -> Preview {
    preview(&sandbox.store(), content.as_ref()).unwrap()
}

#[test]
fn equal_cells_get_equal_tags_and_come_back() {
    let sandbox = hiding(&["leave REASON"]);
    let masked = sandbox.mask(LEAVE);
    let reasons = Vec::from_iter(masked.lines().skip(1).filter_map(|row| row.split(',').nth(1)));
    assert!(reasons.iter().all(|reason| reason.starts_with("[private_")), "{masked}");
    assert!(reasons[0] == reasons[2] && reasons[0] != reasons[1] && masked.contains("41500,north"));
    assert_eq!(sandbox.pipe(&["restore"], masked).ok(), LEAVE);

    assert_eq!(sandbox.garim(&["hide"]).ok(), "--column leave REASON\n");
    sandbox.garim(&["hide", "--column", "leave REASON", "--remove"]).ok();
    assert_eq!(sandbox.mask(LEAVE), LEAVE);
}

#[test]
fn it_is_hidden_without_its_header_in_the_output_of_a_call_that_read_it() {
    let sandbox = Sandbox::new();
    let hr = Conversation::in_folder(&sandbox, "hr");
    // The file was learnt before the column was chosen.
    hr.reads("leave.csv", LEAVE);
    for header in ["Leave reason", "Salary"] {
        sandbox.garim(&["hide", "--column", header]).ok();
    }
    for (command, output) in [
        ("tail -n 2 leave.csv", "E2,IVF,39800,south\nE3,knee surgery,52000,east\n"),
        ("python3 show.py leave.csv", "[('E2', 'IVF', 39800.0), ('E3', 'knee surgery', 52000.0)]"),
        ("python3 -c 'import glob'", "E2 earns 39,800 and is away for IVF"),
    ] {
        let shown = hr.runs(command, output);
        let cells = ["IVF", "39800", "39,800", "knee", "52000"];
        assert!(cells.iter().all(|cell| !shown.contains(cell)) && shown.contains("E2"), "{shown}");
    }
    let other = Conversation { sandbox: &sandbox, id: "other", folder: "shop" };
    assert_eq!(other.runs("./total", "Revenue: 52000"), "Revenue: 52000");
}

#[test]
fn try_it_lists_the_headers_and_suggests_those_about_pay() {
    let columns = tried(&hiding(&["leave reason"]), LEAVE).columns;
    let told = columns
        .iter()
        .map(|column| (&*column.header, column.hidden_by.is_some(), column.is_sensitive));
    assert_eq!(
        Vec::from_iter(told),
        [
            ("ref", false, false),
            ("Leave reason", true, false),
            ("Salary", false, true),
            ("Desk", false, false)
        ]
    );
}

#[test]
fn try_it_hides_what_is_known_and_stores_nothing() {
    let sandbox = Sandbox::new();
    let text = format!("Pay {} and call 010-5550-7001.", account(1));
    assert_eq!(tried(&sandbox, &text).counts.total(), 1);
    assert!(!sandbox.path("garim/garim.db").exists());

    sandbox.mask(&accounts(1..2));
    assert_eq!(tried(&sandbox, &text).counts.total(), 2);
    assert_eq!(sandbox.garim(&["find", "010-5550-7001"]).code, 1);
}

#[test]
fn try_it_goes_by_the_setting_for_pictures() {
    let sandbox = Sandbox::new();
    for (name, setting) in [("withhold", Pictures::Withhold), ("notice", Pictures::Notice)] {
        sandbox.write("garim/config.toml", format!("pictures = \"{name}\"\n"));
        for file in ["chat.png", "scan.pdf"] {
            let path = format!("{}/../tests/files/{file}", env!("CARGO_MANIFEST_DIR"));
            let shown = tried(&sandbox, std::fs::read(path).unwrap());
            assert_eq!((shown.unread_by, shown.picture), (Some(setting), None), "{file}");
        }
    }
}
