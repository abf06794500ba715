//! Where a person appeared.

use garim::base::Language;
use garim::desktop::answer;
use serde_json::json;

use super::{STAFF, calls, cell, found, mails, office};
use crate::lists::Conversation;
use crate::sandbox::Sandbox;

#[test]
fn any_value_in_any_spelling_finds_the_whole_person_and_their_files() {
    let (sandbox, staff) = office();
    let files =
        json!([sandbox.path("hr").join("payroll.csv"), sandbox.path("hr").join("staff.csv")]);
    let kinds = json!({"email": 1, "phone": 2, "account": 1, "name": 1, "birth": 1});
    for value in [
        "한도겸",
        "한 도겸",
        "+82 10 5550 7001",
        "01055507001",
        "DOGYEOM@nuri.example",
        "7021184455660",
        cell(&staff, 1, 1),
    ] {
        let answer = found(&sandbox, value);
        assert_eq!(answer["count"], 1, "{value}: {answer}");
        let person = &answer["people"][0];
        assert_eq!((&person["files"], &person["kinds"]), (&files, &kinds), "{value}");
        assert_eq!(person["shared"], json!({"phone": 1, "birth": 1}));
        assert_eq!(person["projects"], json!([sandbox.path("hr")]));
    }
}

#[test]
fn namesakes_and_people_with_one_birthday_are_kept_apart() {
    let (sandbox, _) = office();
    for value in ["문하율", "9 April 1988", "02-555-0100"] {
        let answer = found(&sandbox, value);
        assert_eq!(
            (&answer["count"], &answer["remark"]["code"]),
            (&json!(2), &json!("people-several")),
            "{value}"
        );
    }
    assert_eq!(found(&sandbox, "문하율 010-5550-7004")["count"], 1);
}

#[test]
fn a_stranger_is_not_found_and_nothing_is_stored_by_asking() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.garim(&["find", "010-5550-9999"]).code, 1);
    assert!(!sandbox.path("garim/garim.key").exists());

    let (sandbox, _) = office();
    for value in ["010-5550-9999", "Marisol Abernathy", "x", "'; DROP TABLE vault; --"] {
        assert_eq!(found(&sandbox, value)["count"], 0, "{value}");
    }
}

#[test]
fn each_use_is_listed_and_a_pause_is_owned_up_to() {
    let (sandbox, staff) = office();
    calls(
        &sandbox,
        "letter",
        "Write",
        &json!({"file_path": "letter.txt", "content": cell(&staff, 1, 0)}),
    );
    mails(&sandbox, cell(&staff, 1, 2));
    calls(
        &sandbox,
        "other",
        "Write",
        &json!({"file_path": "other.txt", "content": cell(&staff, 2, 0)}),
    );
    sandbox.garim(&["pause"]).ok();
    Conversation::in_folder(&sandbox, "hr").runs("head staff.csv", STAFF);

    let answer = found(&sandbox, "한도겸");
    let events = answer["people"][0]["events"].as_array().unwrap();
    let mut told =
        Vec::from_iter(events.iter().map(|event| event["what"]["code"].as_str().unwrap()));
    told.dedup();
    assert_eq!(told[..3], ["people-hidden", "people-written-to", "people-sent-to"], "{answer}");
    assert_eq!(told.last(), Some(&"people-unchecked"));
    assert!(answer["gaps"].to_string().contains("people-gap-pauses"));
    assert!(answer.to_string().contains("letter.txt") && !answer.to_string().contains("other.txt"));
}

#[test]
fn the_page_for_a_person_holds_nothing_of_anyone_else() {
    let (sandbox, _) = office();
    let client = Conversation::in_folder(&sandbox, "clients/Bluebird Trading");
    client.reads("오세린 &b&.txt", "Call 010-5550-7001.");
    for language in Language::ALL {
        let page = answer::page(&sandbox.store(), "한도겸", language).unwrap();
        assert!(page.contains("staff.csv") && page.contains("&amp;b&amp;.txt"), "{page}");
        for other in ["세린", "7002", "하율", "tenants", "Bluebird", "name#"] {
            assert!(!page.contains(other), "{other} is in {page}");
        }
    }
    assert!(answer::page(&sandbox.store(), "문하율", Language::English).is_err());
}
