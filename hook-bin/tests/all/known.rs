//! Once hidden, always hidden: known values, and learning them from files.

use encoding_rs::{BIG5, EUC_KR};
use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const HEADER: &str = "id,성명,주소,생년월일,계좌번호,가입일";
const ROW: &str =
    "K7,별가람솔,\"서울특별시 마포구 달빛마을 7호\",1985-03-17,0055501234567,2026-01-05";
const BARE: &str = "별가람솔 / 달빛마을 7호 / 17 Mar 1985 / 55501234567 / 2026-01-05";
const PIECES: [&str; 4] = ["가람솔", "달빛마을", " 1985", "55501234567"];

fn shown(sandbox: &Sandbox, command: &str, output: &str) -> String {
    let event =
        json!({"tool_name": "Bash", "tool_input": {"command": command}, "tool_response": output});
    let reply = sandbox.hook("PostToolUse", event);
    reply["hookSpecificOutput"]["updatedToolOutput"].as_str().unwrap_or(output).to_owned()
}

#[track_caller]
fn assert_hidden(text: &str) {
    assert!(
        PIECES.iter().all(|piece| !text.contains(piece)) && text.ends_with("2026-01-05"),
        "{text}"
    );
}

#[test]
fn a_file_that_a_call_names_is_learnt_however_it_was_saved() {
    let clean = format!("{HEADER}\n{ROW}\n");
    let saved: [Vec<u8>; 5] = [
        clean.clone().into(),
        EUC_KR.encode(&clean.replace('\n', "\r\n")).0.into(),
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("\u{feff}고객 명단,,,,,\n,,,,,\n{HEADER}\n\n{ROW}\n").into(),
        clean.replace(',', ";").into(),
    ];
    for content in saved {
        let sandbox = Sandbox::new();
        sandbox.write("my data/고객 명단.csv", content);
        assert!(shown(&sandbox, "true", BARE).contains("55501234567"));
        assert_hidden(&shown(
            &sandbox,
            "cd 'my data' && python3 -c \"open('고객 명단.csv')\"",
            BARE,
        ));
    }
}

#[test]
fn a_file_is_named_by_a_pattern_a_script_or_a_search() {
    for (command, before) in [
        ("tail -qn1 data/*.csv", ""),
        ("python3 report.py", ""),
        ("grep -r K7 .", "data/list.csv:2:"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("data/list.csv", format!("{HEADER}\n{ROW}\n"));
        sandbox.write("report.py", "rows = read('data/list.csv')");
        assert_hidden(&shown(&sandbox, command, &format!("{before}{BARE}")));
    }
}

#[test]
fn each_version_is_learnt_once_and_nothing_readable_is_stored() {
    let sandbox = Sandbox::new();
    let versions = || {
        sandbox
            .database()
            .query_row("SELECT count(*) FROM learnt", [], |row| row.get::<_, u32>(0))
            .unwrap()
    };
    sandbox.write("list.csv", format!("{HEADER}\n"));
    (0..2).for_each(|_| drop(shown(&sandbox, "wc list.csv", "1")));
    assert_eq!(versions(), 1);
    sandbox.write("list.csv", format!("{HEADER}\n{ROW}\n"));
    assert_hidden(&shown(&sandbox, "wc list.csv", BARE));
    assert_eq!(versions(), 2);
    for (path, content) in
        sandbox.files().into_iter().filter(|(path, _)| !path.ends_with("list.csv"))
    {
        let content = String::from_utf8_lossy(&content);
        assert!(
            ["가람솔", "달빛마을", "55501234567"].iter().all(|piece| !content.contains(piece)),
            "{path:?}"
        );
    }
}

#[test]
fn a_value_has_one_tag_until_it_is_allowed_or_erased() {
    let sandbox = Sandbox::new();
    let tag = sandbox.mask("성명: 별가람솔").replace("성명: ", "");
    assert_eq!(sandbox.mask("별가람솔한테"), format!("{tag}한테"));
    assert!(sandbox.mask("별가\n람솔").starts_with(tag.trim_end_matches(']')));
    sandbox.garim(&["allow", "\"별가람솔\""]).ok();
    assert_eq!(sandbox.mask("별가람솔한테"), "별가람솔한테");

    sandbox.mask("계좌번호: 55501234567");
    assert!(sandbox.mask("55,501,234,567.0").starts_with("[account_"));
    assert_eq!(sandbox.mask("155501234567 0.55501234567"), "155501234567 0.55501234567");
    garim::store::vault::erase(&sandbox.store()).unwrap();
    assert_eq!(sandbox.mask("55501234567"), "55501234567");
}

#[test]
fn a_short_number_needs_support() {
    let sandbox = Sandbox::new();
    sandbox.mask("비밀번호: 5501");
    assert_eq!(sandbox.mask("5501 rows"), "5501 rows");
}

#[test]
fn without_the_key_nothing_passes_that_only_the_vault_could_tell() {
    let sandbox = Sandbox::new();
    sandbox.mask("계좌번호: 55501234567");
    std::fs::remove_file(sandbox.path("garim/garim.key")).unwrap();
    assert!(shown(&sandbox, "true", "55501234567").contains("withheld"));
}

#[test]
fn a_guess_stops_a_typed_prompt_and_only_a_sure_name_stops_a_file() {
    let sandbox = Sandbox::new();
    let prompt = |session: &str, prompt: &str| {
        sandbox.hook("UserPromptSubmit", json!({"session_id": session, "prompt": prompt}))["decision"].clone()
    };
    let sentence = "Please write to Harriet Okonkwo today.";
    sandbox.write("CLAUDE.md", sentence);
    assert!(!shown(&sandbox, "true", sentence).contains("Okonkwo"));
    assert_eq!([prompt("a", sentence), prompt("a", "Hello.")], [json!("block"), Value::Null]);
    sandbox.mask("Full name: Harriet Okonkwo");
    assert_eq!(prompt("b", "Hello."), "block");
}

#[test]
fn own_words_match_however_they_are_typed() {
    let sandbox = Sandbox::new();
    sandbox.write("garim/config.toml", "words = [\"Müller's Blue Sky\", '(주)달빛', 'therapist']");
    let text = "MÜLLER’S  BLUE\nSKY; muller's_blue_sky; (주)\u{1103}\u{1161}\u{11af}\u{1107}\u{1175}\u{11be}; the rapist";
    let masked = sandbox.mask(text);
    assert!(
        masked.matches("[private_").count() == 3 && masked.ends_with("]; the rapist"),
        "{masked}"
    );
    assert_eq!(sandbox.pipe(&["restore"], masked).ok(), text);
}

#[test]
fn a_copy_in_an_older_encoding_goes_round_though_only_its_values_show_which() {
    let sandbox = Sandbox::new();
    let korean = EUC_KR.encode("full name,total\r\n오태양,3\r\n배서준,4\r\n윤하린,5\r\n").0;
    let chinese = BIG5.encode("姓名,地址,備註\r\n許功蓋,台北市大安區月光路55號,請在下午送貨\r\n").0;
    for (content, values) in [(korean, 3), (chinese, 2)] {
        let masked = sandbox.pipe(&["mask"], &content);
        assert_eq!(
            masked.out.matches("[name_").count() + masked.out.matches("[address_").count(),
            values
        );
        assert_eq!(sandbox.pipe(&["restore"], masked.bytes).bytes, *content);
    }
}

#[test]
fn a_domain_that_gives_its_owner_away_is_hidden() {
    let sandbox = Sandbox::new();
    let masked = sandbox.mask("Surname: Brandvold\nmail@brandvoldlaw.example quillfeather@quillfeather.example sales@sales-desk.example");
    assert!(
        masked.matches('@').count() == 1 && masked.ends_with("@sales-desk.example"),
        "{masked}"
    );
}

#[cfg(unix)]
#[test]
fn a_dump_of_a_file_gives_no_value_away() {
    let sandbox = Sandbox::new();
    sandbox
        .write("list", "id,phone,and a long header\nK7,010-5550-1234,and a long remark after it\n");
    for flags in ["-c", "-x", "-b", "-tx1", "-Ax -tx1z", "-An -tx1", "-tx1c", "-o"] {
        let dump = crate::sandbox::run(
            std::process::Command::new("od").args(flags.split(' ')).arg(sandbox.path("list")),
            b"",
        )
        .ok();
        let masked = sandbox.mask(&dump);
        let squeezed = masked.replace([' ', '\n'], "");
        assert!(
            masked.contains("[phone_")
                && ["-1234", "31323334", "061062063064"]
                    .iter()
                    .all(|piece| !squeezed.contains(piece)),
            "{masked}"
        );
        assert_eq!(masked.lines().next(), dump.lines().next());
        assert_eq!(sandbox.pipe(&["restore"], masked).ok(), dump);
    }
    let xxd = "00000000: 4b37 2c30 3130 2d35 3535 302d 3132 3334  K7,010-5550-1234\n00000010: 0a                                       .\n";
    assert!(sandbox.mask(xxd).starts_with("00000000: 4b37 2c[phone_"));
}
