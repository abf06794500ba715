//! PDFs, spreadsheets, pictures and text in other encodings.

use std::fs;
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use garim::mask::preview::preview;
use serde_json::{Value, json};

use crate::sandbox::*;

pub fn file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/files").join(name)
}

/// The text that the model gets in the PDF's place, without the tags' digits, and the notice.
fn read_pdf(sandbox: &Sandbox, content: &[u8]) -> (Option<String>, String) {
    let pdf = json!({"type": "pdf", "file": {"base64": BASE64_STANDARD.encode(content)}});
    let reply = sandbox.hook("PostToolUse", json!({"tool_name": "Read", "tool_response": pdf}));
    let digits = regex::Regex::new(r"_[0-9a-f.]{10,}\]").unwrap();
    let text = reply["hookSpecificOutput"]["updatedToolOutput"]["file"]["content"].as_str();
    (text.map(|text| digits.replace_all(text, "]").into()), reply["systemMessage"].to_string())
}

fn text_of(name: &str) -> String {
    read_pdf(&Sandbox::new(), &fs::read(file(name)).unwrap()).0.unwrap()
}

#[test]
fn a_pdf_becomes_masked_text_with_its_rows_in_order() {
    let text = text_of("list.pdf");
    assert!(
        text.contains("매출\nK42\t[email]@dalbit.example\t[phone]\t[rrn]\t1055509876"),
        "{text}"
    );
    assert!(text.ends_with("--- 2 ---\n\nSecond page: call [phone] about the invoice."), "{text}");
}

#[test]
fn a_value_that_is_wrapped_in_a_pdf_is_found_whole() {
    let text = text_of("wrapped.pdf");
    let wanted = "Write to [email]@example.com\t[phone]\t5550\n, or ring [phone]\t\t1235\ntoday.";
    assert!(text.ends_with(wanted), "{text}");
}

#[test]
fn what_cannot_be_read_follows_the_setting_and_is_never_called_clean() {
    let sandbox = Sandbox::new();
    let list = fs::read(file("list.pdf")).unwrap();
    let [scan, locked] = ["scan.pdf", "locked.pdf"].map(|name| fs::read(file(name)).unwrap());
    for (content, cause) in [(&scan[..], "scan"), (&locked, "password"), (&list[..99], "damaged")] {
        sandbox.write("garim/config.toml", "pictures = 'notice'");
        let (text, notice) = read_pdf(&sandbox, content);
        assert!(text.is_none() && notice.contains("went to Claude as it is"), "{notice}");

        sandbox.write("garim/config.toml", "pictures = 'withhold'");
        let (text, notice) = read_pdf(&sandbox, content);
        assert!(text.unwrap().contains("withheld") && notice.contains("did not get"), "{notice}");
        assert!(notice.contains(cause), "{notice}");
    }
    sandbox.pipe(&["scan"], locked).fails(2, "password");

    let mixed = fs::read(file("mixed.pdf")).unwrap();
    assert!(read_pdf(&sandbox, &mixed).1.contains("without its scanned pages (1)"));
    assert!(sandbox.pipe(&["scan"], &mixed).out.contains("#1:1:19: phone"));
    assert_eq!(
        garim::document::Document::read(&mixed).unwrap().gaps[0].message().id,
        "error-partly-read"
    );
}

#[test]
fn scan_and_try_it_read_a_spreadsheet() {
    let (sandbox, content) = (Sandbox::new(), fs::read(file("list.xlsx")).unwrap());
    let places = &sandbox.pipe(&["scan", "--json"], &content).json()["files"][0]["places"];
    let cell = |kind, column| json!({"kind": kind, "part": 2, "line": 4, "column": column});
    assert_eq!(places, &json!([cell("email", 2), cell("phone", 3), cell("rrn", 4)]));
    assert_eq!(preview(&sandbox.store(), &content).unwrap().counts.total(), 3);
}

#[test]
fn a_list_gives_the_same_values_however_it_was_saved() {
    let sandbox = Sandbox::new();
    let list = |header: &str| format!("{header}\r\n{EMAIL},1055501234,1055509876\r\n");
    let (korean, chinese) = (list("메일,휴대폰,매출"), list("電郵,手機,金額"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{korean}").encode_utf16().flat_map(bytes).collect()
    };
    for content in [
        encoding_rs::EUC_KR.encode(&korean).0.into_owned(),
        encoding_rs::BIG5.encode(&chinese).0.into_owned(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        let counts = &sandbox.pipe(&["scan", "--json"], &content).json()["counts"];
        assert_eq!(counts, &json!({"email": 1, "phone": 1}));
        let masked = sandbox.pipe(&["mask"], &content).bytes;
        sandbox.pipe(&["scan"], &masked).ok();
        assert_eq!(sandbox.pipe(&["restore"], &masked).bytes, content);
    }
}

#[test]
fn a_long_file_is_scanned_as_a_short_one_is() {
    let sandbox = Sandbox::new();
    let lines = format!("{}sent to {EMAIL}\n", "a line of plain words\n".repeat(999)).repeat(24);
    let report = sandbox.pipe(&["scan", "--json"], &lines).json();
    let last = json!({"kind": "email", "line": 24_000, "column": 9});
    assert_eq!(
        (&report["counts"], &report["files"][0]["places"][23]),
        (&json!({"email": 24}), &last)
    );

    let far_apart = format!("seen 1055501234 here\n{lines}phone: 1055501234");
    assert_eq!(sandbox.pipe(&["scan", "--json"], far_apart).json()["counts"]["phone"], 2);
}

#[test]
fn what_is_past_a_limit_is_withheld_with_the_reason() {
    let sandbox = Sandbox::new();
    let mut pdf = fs::read(file("list.pdf")).unwrap();
    pdf.resize(33 << 20, b' ');
    sandbox.pipe(&["scan"], &pdf).fails(2, "over 32 MB");

    let event = |response: &str| {
        format!(r#"{{"hook_event_name": "PostToolUse", "tool_response": {response}}}"#)
    };
    let deep = format!(r#"{}"{PHONE}"{}"#, "[".repeat(200), "]".repeat(200));
    let huge = format!(r#""{PHONE}{}""#, " ".repeat(64 << 20));
    for (response, cause) in [(deep, "128 levels"), (huge, "over 64 MB")] {
        let reply: Value = sandbox.pipe(&["hook"], event(&response)).json();
        assert!(reply["hookSpecificOutput"]["updatedToolOutput"].to_string().contains("withheld"));
        assert!(reply["systemMessage"].as_str().unwrap().contains(cause), "{reply}");
    }
}

#[test]
fn a_huge_text_is_refused_unread() {
    let sandbox = Sandbox::new();
    fs::File::create(sandbox.path("huge.csv")).unwrap().set_len(150 << 20).unwrap();
    sandbox.garim(&["scan", "huge.csv"]).fails(2, "over 128 MB");
    sandbox.garim(&["mask", "huge.csv", "-o", "copy.csv"]).fails(2, "over 128 MB");
}

#[test]
fn a_long_text_is_cut_between_its_values() {
    let key = format!("{}\n", "QUJD".repeat(16)).repeat(3);
    let text = format!("id,phone\n1,{PHONE}\n{key}2,{PHONE}\n3,{PHONE}");
    let pieces = garim::document::cut(text.as_bytes(), 10).into_iter().map(|piece| &text[piece]);
    let wanted =
        [format!("id,phone\n1,{PHONE}\n"), format!("{key}2,{PHONE}\n"), format!("3,{PHONE}")];
    assert_eq!(Vec::from_iter(pieces), wanted);
}

#[test]
fn any_named_entity_is_read_as_its_letter() {
    let masked = Sandbox::new()
        .mask("<p>tae&lowbar;oh&commat;example&period;com, 010&dash;5550&minus;1234</p>");
    assert!(masked.starts_with("<p>[email_") && masked.contains("[phone_"), "{masked}");
}
