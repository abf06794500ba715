//! The person's own words and patterns, their switches, and what a conversation remembers.

use garim::base::Kind;
use garim::store::Config;
use serde_json::json;

use crate::sandbox::*;

#[test]
fn own_words_and_patterns_are_hidden_and_come_back() {
    let sandbox = Sandbox::new();
    for arguments in [
        &["hide", "Project", "Bluebird"][..],
        &["hide", "달빛상사"],
        &["hide", "--pattern", "EMP-[0-9]+"],
    ] {
        sandbox.garim(arguments).ok();
    }
    let text = "PROJECT bluebird는 달빛상사의 EMP-0042, not Project Bluebirds.";
    let masked = sandbox.mask(text);
    assert_eq!(masked.matches("[private_").count(), 3, "{masked}");
    assert!(masked.ends_with("], not Project Bluebirds."));
    assert_eq!(sandbox.pipe(&["restore"], masked).ok(), text);

    let in_cp949 = encoding_rs::EUC_KR.encode(text).0;
    let masked = sandbox.pipe(&["mask"], &in_cp949);
    assert_eq!(masked.out.matches("[private_").count(), 3);
    assert_eq!(sandbox.pipe(&["restore"], masked.bytes).bytes, *in_cp949);

    sandbox.garim(&["hide", "--remove", "달빛상사"]).ok();
    assert_eq!(sandbox.garim(&["hide"]).ok(), "Project Bluebird\n--pattern EMP-[0-9]+\n");
}

#[test]
fn a_bad_pattern_is_refused_with_the_reason() {
    let sandbox = Sandbox::new();
    for (pattern, reason) in [
        ("(EMP", "bracket"),
        ("*EMP", "nothing before it"),
        ("EMP(?=1)", "looks ahead"),
        ("[9-0]", "not a valid"),
        (".*", "almost any text"),
        (r"\w", "almost any text"),
        ("(EMP)?", "almost any text"),
        (r"EMP\w{900}{900}", "too large"),
    ] {
        sandbox.garim(&["hide", "--pattern", pattern]).fails(2, reason);
    }
    sandbox.garim(&["hide", "a"]).fails(2, "two characters");
    assert!(sandbox.garim(&["hide"]).ok().contains("no words"));

    sandbox.write("garim/config.toml", "patterns = ['(EMP']");
    assert!(sandbox.result("Bash", json!("EMP-0042")).as_str().unwrap().contains("withheld"));
}

#[test]
fn each_switch_acts_on_its_own_kind() {
    let sandbox = Sandbox::new();
    let text = format!("Name: Tae Oh\n{PHONE} {RRN}");
    let turn = |kind, is_on| Config::turn(&sandbox.store().home, kind, is_on).unwrap();
    turn(Kind::Name, true);
    turn(Kind::Phone, false);
    let masked = sandbox.mask(&text);
    assert!(masked.starts_with("Name: [name_") && masked.contains(&format!("{PHONE} [rrn_")));

    turn(Kind::Name, false);
    turn(Kind::Phone, true);
    assert!(sandbox.mask(&text).starts_with("Name: Tae Oh\n[phone_"));
}

#[test]
fn a_value_stays_hidden_when_it_comes_back_without_its_header() {
    let sandbox = Sandbox::new();
    let row = "Tae Oh,1055501234,1055509876";
    assert!(sandbox.result("Bash", json!(row)).to_string().contains("1055501234"));
    let table = sandbox.result("Bash", json!(format!("name,phone,total\n{row}")));
    let masked_row = table.as_str().unwrap().lines().nth(1).unwrap();
    assert!(masked_row.starts_with("[name_") && masked_row.ends_with("],1055509876"));

    assert_eq!(sandbox.result("Bash", json!(row)), masked_row);
    let elsewhere = json!({"session_id": "two", "tool_response": row});
    assert_eq!(
        sandbox.hook("PostToolUse", elsewhere)["hookSpecificOutput"]["updatedToolOutput"],
        masked_row
    );
}

#[test]
fn a_read_from_the_middle_of_a_file_has_its_header() {
    let sandbox = Sandbox::new();
    let path = sandbox.write("list.csv", "phone,total\n1055501111,1\n1055501234,1055509876\n");
    let file = json!({"filePath": path, "content": "1055501234,1055509876", "startLine": 3});
    let output = sandbox.result("Read", json!({"type": "text", "file": file}));
    let content = output["file"]["content"].as_str().unwrap();
    assert!(content.starts_with("[phone_") && content.ends_with("],1055509876"));
}
