//! The filters and the daily commands.

use serde_json::{Value, json};

use crate::sandbox::*;

#[test]
fn the_filters_keep_every_other_byte() {
    let sandbox = Sandbox::new();
    // A byte order mark, CRLF, and 김 in CP949.
    let text = [b"\xef\xbb\xbfa;b\r\n\xb1\xe8".as_slice(), ROW.as_bytes(), b"\r\n\xb1"].concat();
    sandbox.write("list.csv", &text);
    let masked = sandbox.garim(&["mask", "list.csv"]);
    assert_eq!((masked.code, masked.err.as_str()), (0, ""));
    assert_no_values(&masked.out);
    assert_eq!(sandbox.pipe(&["restore"], &masked.bytes).bytes, text);
}

#[test]
fn a_file_that_cannot_be_read_as_text_is_named_and_never_called_clean() {
    let sandbox = Sandbox::new();
    let utf16: Vec<u8> =
        format!("\u{feff}{ROW}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (content, cause) in [
        (&utf16[..utf16.len() - 1], "UTF-16"),
        (&utf16[2..], "UTF-16"),
        (b"\x89PNG\r\n\x1a\n\0", "picture"),
        (b"\x7fELF\0\xff", "no text"),
        (b"PK\x03\x04", "Office"),
        (b"%PDF-1.7", "PDF"),
    ] {
        for command in ["mask", "scan"] {
            let run = sandbox.pipe(&[command], content);
            assert_eq!(run.out, "");
            run.fails(
                2,
                if command == "scan" && ["picture", "Office", "PDF"].contains(&cause) {
                    "damaged"
                } else {
                    cause
                },
            );
        }
    }
    sandbox.garim(&["mask", &format!("{EMAIL}.txt")]).fails(2, "<email>.txt");
}

#[test]
fn scan_gives_places_and_stores_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("work/clean.txt", "nothing");
    sandbox.write("work/.git/config", EMAIL);
    sandbox.write(&format!("work/{EMAIL}/list.csv"), format!("이름\r\n오태 {PHONE} {RRN}"));
    let before = sandbox.files();

    let run = sandbox.garim(&["scan", "--json", "work"]);
    let report = run.json();
    assert_eq!(
        (run.code, &report["checked"], &report["counts"]),
        (1, &json!(2), &json!({"phone": 1, "rrn": 1}))
    );
    assert_eq!(report["files"][0]["places"][1], json!({"kind": "rrn", "line": 2, "column": 18}));
    let listing = sandbox.garim(&["scan", "work"]).out;
    assert!(listing.contains("list.csv:2:4: phone"));
    assert_no_values(&(listing + &run.out));

    sandbox.garim(&["scan", "work/clean.txt"]).ok();
    sandbox.garim(&["scan", "work", "absent"]).fails(2, "absent");
    assert_eq!(sandbox.files(), before);
}

#[test]
fn an_allowed_value_passes_in_any_spelling() {
    let sandbox = Sandbox::new();
    sandbox.write("garim/config.toml", "\u{feff}# mine\r\nformat = 1\r\n");
    sandbox.garim(&["allow", "+82", "10", "5550", "1234"]).ok();
    sandbox.garim(&["allow", "@Example.com"]).ok();
    assert!(sandbox.garim(&["allow", PHONE]).ok().contains("already"));
    assert_eq!(sandbox.garim(&["allow"]).ok(), "+82 10 5550 1234\n@Example.com\n");
    assert!(sandbox.read("garim/config.toml").contains("# mine"));

    let own = "010.5550.1234 01055501234 Bo@EXAMPLE.com";
    assert_eq!(sandbox.mask(own), own);
    assert_eq!(sandbox.hook("UserPromptSubmit", json!({"prompt": own})), Value::Null);
    for other in
        ["010-5550-1235", "bo@notexample.com", "bo@example.com.example.org", "bo@mail.example.com"]
    {
        assert_ne!(sandbox.mask(other), other);
    }
    sandbox.garim(&["allow", "--remove", "01055501234"]).ok();
    assert_ne!(sandbox.mask(PHONE), PHONE);
}

#[test]
fn allow_refuses_nonsense_and_warns_of_a_public_domain() {
    let sandbox = Sandbox::new();
    for value in ["*", "com", "010", "call me"] {
        sandbox.garim(&["allow", value]).fails(2, "not an email");
    }
    sandbox.garim(&["allow", "gmail.com"]).fails(0, "anyone can have");
}

#[test]
fn a_pause_stops_hiding_but_not_restoring_and_ends_by_itself() {
    let sandbox = Sandbox::new();
    let tag = sandbox.mask(PHONE);
    let hides = || !sandbox.result("Bash", json!(PHONE)).is_null();

    sandbox.garim(&["pause", "1h30m"]).ok();
    assert!(!hides());
    let reply = sandbox.hook("UserPromptSubmit", json!({"prompt": PHONE}));
    assert!(
        reply["decision"].is_null()
            && reply["systemMessage"].as_str().unwrap().contains("paused until")
    );
    let call =
        sandbox.hook("PreToolUse", json!({"tool_name": "mcp__a__b", "tool_input": {"to": tag}}));
    assert_eq!(call["hookSpecificOutput"]["updatedInput"]["to"], PHONE);
    sandbox.garim(&["resume"]).ok();
    assert!(hides());

    sandbox.garim(&["pause"]).ok();
    sandbox.write("garim/state/pause.json", "junk");
    assert!(hides());
    for duration in ["0", "25h", "soon", "99999999999999999999m", "5m ago", ""] {
        sandbox.garim(&["pause", duration]).fails(2, "up to 24 hours");
    }
}

#[test]
fn the_log_has_kinds_counts_and_tags() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.log(), [] as [Value; 0]);
    let tag = sandbox.result("Read", json!(PHONE));
    let [entry] = &sandbox.log()[..] else { panic!() };
    assert_eq!((&entry["action"], &entry["source"]), (&json!("hidden"), &json!("Read")));
    assert_eq!((&entry["counts"], &entry["tags"]), (&json!({"phone": 1}), &json!([tag])));
    assert!(sandbox.garim(&["log"]).ok().contains("hidden  1 phone number  Read"));
    assert_eq!(sandbox.garim(&["status", "--json"]).json()["hidden_today"], json!({"phone": 1}));
}

// Windows does not go by LANG.
#[cfg(target_os = "linux")]
#[test]
fn help_is_in_the_systems_language() {
    let sandbox = Sandbox::new();
    for (locale, words) in [
        ("en_GB.UTF-8", "Show the changes"),
        ("ko_KR.UTF-8", "바뀔 내용"),
        ("zh_HK.UTF-8", "只顯示變更"),
    ] {
        assert!(
            run(sandbox.command(&["install", "--help"]).env("LANG", locale), b"")
                .ok()
                .contains(words)
        );
    }
}

#[test]
fn a_character_cut_in_two_by_an_escape_is_kept_as_it_is() {
    let sandbox = Sandbox::new();
    let text = [b"Address: 1 \xeb\x1b\xa1\x9c Road\n", PHONE.as_bytes()].concat();
    let masked = sandbox.pipe(&["mask"], &text).bytes;
    assert!(masked.ends_with(b"]"));
    assert_eq!(sandbox.pipe(&["restore"], masked).bytes, text);
}

#[test]
fn a_known_value_after_a_page_break_is_hidden_whole() {
    let sandbox = Sandbox::new();
    let masked = sandbox.mask("이름: 오태호\n\u{c}오태호\n");
    assert!(masked.ends_with("]\n") && masked.contains("\u{c}[name_"), "{masked}");
}
