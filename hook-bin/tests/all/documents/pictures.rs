//! Pictures and scans, read by Tesseract.

use std::fs;

use base64::prelude::{BASE64_STANDARD, Engine};
use garim_pictures::Picture;
use serde_json::{Value, json};

use super::build::{entries, there_and_back, zipped};
use super::file;
use super::pdf::{line, pdf};
use crate::sandbox::*;

fn read(sandbox: &Sandbox, content: &[u8]) -> Value {
    let picture = json!({"type": "image", "file": {"base64": BASE64_STANDARD.encode(content), "type": "image/png"}});
    sandbox.hook(
        "PostToolUse",
        json!({"tool_name": "Read", "tool_use_id": "a", "tool_response": picture}),
    )["hookSpecificOutput"]
        .clone()
}

/// What an engine reads in it.
fn text(content: &[u8]) -> String {
    let sandbox = Sandbox::new();
    let store = sandbox.store();
    garim::document::Document::read_with(content, Some(&garim::mask::ocr::Ocr::new(&store)))
        .unwrap()
        .text()
}

fn assert_covered(content: &[u8]) {
    let text = text(content);
    assert!(
        text.contains("20260314-7731") && !text.contains("8642") && !text.contains("yuna"),
        "{text}"
    );
}

#[test]
fn a_picture_is_covered_read_once_and_its_tags_restore() {
    let (sandbox, chat) = (Sandbox::new(), fs::read(file("chat.png")).unwrap());
    let reply = read(&sandbox, &chat);
    let covered = &reply["updatedToolOutput"]["file"]["base64"];
    assert_covered(&BASE64_STANDARD.decode(covered.as_str().unwrap()).unwrap());
    assert!(
        sandbox
            .pipe(&["restore"], reply["additionalContext"].as_str().unwrap())
            .out
            .contains("연락처는 010-5550-8642")
    );

    let event = json!({"hook_event_name": "PostToolUse", "tool_name": "mcp__a__shot", "tool_response": [{"type": "image", "data": BASE64_STANDARD.encode(&chat)}]});
    let without_an_engine =
        run(sandbox.command(&["hook"]).env("PATH", "/nowhere"), event.to_string().as_bytes());
    assert!(without_an_engine.out.contains("painted over"), "{}", without_an_engine.out);

    let at_the_bridge = |base64: &Value| {
        sandbox.hook(
            "bridge.text",
            json!({"texts": [], "source": "Read", "files": [{"base64": base64}]}),
        )["files"][0]
            .clone()
    };
    assert_eq!(at_the_bridge(covered), Value::Null);
    assert!(
        at_the_bridge(&BASE64_STANDARD.encode(&chat).into())
            .as_str()
            .unwrap()
            .contains("연락처는 [phone_")
    );
}

#[test]
fn an_unsure_reading_does_not_restore() {
    let (sandbox, chat) = (Sandbox::new(), fs::read(file("chat.png")).unwrap());
    // An engine that reads each 8 as a 3 when it has only English, as it has the second time.
    let engine = sandbox.write("bin/tesseract", "#!/bin/sh\ncase $4 in eng) /usr/bin/tesseract \"$@\" | /bin/sed 's/8642$/3642/';; *) exec /usr/bin/tesseract \"$@\";; esac");
    fs::set_permissions(engine, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    let event = json!({"hook_event_name": "PostToolUse", "tool_name": "mcp__a__shot", "tool_response": [{"type": "image", "data": BASE64_STANDARD.encode(&chat)}]});
    let reply = run(
        sandbox.command(&["hook"]).env("PATH", sandbox.path("bin")),
        event.to_string().as_bytes(),
    )
    .out;
    let tag = regex::Regex::new(r"\[phone_[0-9a-f.]+\]").unwrap().find(&reply).unwrap().as_str();
    let call =
        sandbox.hook("PreToolUse", json!({"tool_name": "mcp__a__send", "tool_input": {"to": tag}}));
    assert!(
        call["hookSpecificOutput"]["permissionDecisionReason"]
            .as_str()
            .unwrap()
            .contains("misread"),
        "{call}"
    );
}

#[test]
fn without_an_engine_or_by_choice_a_picture_is_withheld() {
    let (sandbox, chat) = (Sandbox::new(), fs::read(file("chat.png")).unwrap());
    sandbox.write("chat.png", &chat);
    run(sandbox.command(&["mask", "chat.png", "-o", "copy.png"]).env("PATH", "/nowhere"), b"")
        .fails(2, "cannot be read on this computer");
    assert!(sandbox.garim(&["status"]).ok().contains("Pictures cannot be read here"));
    assert!(read(&sandbox, &chat)["updatedToolOutput"].to_string().contains("withheld"));

    let chosen = Sandbox::new();
    chosen.write("garim/config.toml", "format = 1\npictures = 'withhold'");
    assert!(read(&chosen, &chat)["updatedToolOutput"].to_string().contains("withheld"));
}

#[test]
fn a_copy_is_upright_and_has_no_location_and_no_text_under_the_paint() {
    let sandbox = Sandbox::new();
    let copy = |name: &str| {
        sandbox.garim(&["mask", file(name).to_str().unwrap(), "-o", name]).ok();
        fs::read(sandbox.path(name)).unwrap()
    };
    assert!(Picture::open(&fs::read(file("sideways.jpg")).unwrap()).unwrap().has_location);
    let photo = copy("sideways.jpg");
    let picture = Picture::open(&photo).unwrap();
    assert!(!picture.has_location && picture.size() == (640, 260));
    assert_covered(&photo);
    assert_covered(&copy("chat.pdf"));

    let letter = copy("letter.pdf");
    let seen = text(&letter);
    assert!(
        seen.contains("1250000") && !seen.contains("8642") && !seen.contains("30255"),
        "{seen}"
    );
}

#[test]
fn a_scan_arrives_as_masked_text() {
    let pdf = json!({"type": "pdf", "file": {"base64": BASE64_STANDARD.encode(fs::read(file("chat.pdf")).unwrap())}});
    let text = Sandbox::new().result("Read", pdf)["file"]["content"].to_string();
    assert!(
        text.contains("[phone_") && text.contains("copper-plan") && !text.contains("8642"),
        "{text}"
    );
}

#[test]
fn a_painted_picture_comes_back_with_its_document() {
    let chat = fs::read(file("chat.png")).unwrap();
    let document = zipped(&[("[Content_Types].xml", b"<Types/>"), ("word/media/a.png", &chat)]);
    let [copy, back] = there_and_back(&Sandbox::new(), &document);
    assert_covered(&entries(&copy)[1].1);
    assert_eq!(entries(&back)[1].1, chat);
}

#[test]
fn a_page_with_a_drawing_is_seen_with_its_values_covered() {
    let sandbox = Sandbox::new();
    let drawing =
        line(30, 40, &format!("Figure 1: calls to {PHONE}")) + "40 50 30 60 re 90 50 30 90 re f";
    let path = sandbox.write("chart.pdf", pdf(&drawing, "", "", &[]));
    let whole = json!({"type": "pdf", "file": {"base64": BASE64_STANDARD.encode(fs::read(&path).unwrap())}});
    assert!(sandbox.result("Read", whole).to_string().contains("drawings: 1."));

    let page = json!({"type": "parts", "firstPage": 1, "file": {"filePath": path, "count": 1}});
    let reply = sandbox.hook("PostToolUse", json!({"tool_name": "Read", "tool_response": page}));
    let reply = &reply["hookSpecificOutput"];
    assert!(reply["additionalContext"].as_str().unwrap().contains("calls to [phone_"), "{reply}");
    let picture = reply["updatedToolOutput"]["file"]["base64"].as_str().unwrap();
    let seen = text(&BASE64_STANDARD.decode(picture).unwrap());
    assert!(seen.contains("Figure") && !seen.contains("5550"), "{seen}");
}
