//! A tag can ask for a part of its value, and the Korean particle after a tag fits what is written.

use regex::Regex;
use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// A conversation that has read a table. `{0}` is its first tag, and `{0:form}` that tag with a form.
struct Desk {
    sandbox: Sandbox,
    tags: Vec<String>,
}

impl Desk {
    fn with(table: &str) -> Self {
        let sandbox = Sandbox::new();
        sandbox.write("garim/config.toml", "ask_before_sending = false\n");
        let mut desk = Self { sandbox, tags: Vec::new() };
        let shown = desk.shown(table);
        let tag = Regex::new(r"\[[a-z]+_[0-9a-f.]+").unwrap();
        desk.tags = tag.find_iter(&shown).map(|tag| tag.as_str().to_owned()).collect();
        desk
    }

    /// What Claude gets of a command's output.
    fn shown(&self, output: &str) -> String {
        let result = self.sandbox.result("Bash", json!({"stdout": output}));
        result["stdout"].as_str().unwrap_or(output).to_owned()
    }

    fn filled(&self, template: &str) -> String {
        let slot = Regex::new(r"\{([0-9])([^}]*)\}").unwrap();
        let tag = |found: &regex::Captures| {
            format!("{}{}]", self.tags[found[1].parse::<usize>().unwrap()], &found[2])
        };
        slot.replace_all(template, tag).into_owned()
    }

    /// The field with its values, or why the call was refused.
    fn call(&self, tool: &str, mut input: Value, field: &str) -> Result<String, String> {
        input[field] = self.filled(input[field].as_str().unwrap()).into();
        let reply =
            self.sandbox.hook("PreToolUse", json!({"tool_name": tool, "tool_input": input}));
        let reply = &reply["hookSpecificOutput"];
        match reply["updatedInput"][field].as_str() {
            Some(restored) => Ok(restored.to_owned()),
            None => Err(reply["permissionDecisionReason"].to_string()),
        }
    }

    fn written(&self, content: &str) -> Result<String, String> {
        let input = json!({"file_path": self.sandbox.path("letter.txt"), "content": content});
        self.call("Write", input, "content")
    }

    fn on_screen(&self, template: &str) -> Value {
        let reply = self.sandbox.hook("MessageDisplay", json!({"delta": self.filled(template)}));
        reply["hookSpecificOutput"]["displayContent"].clone()
    }
}

const STAFF: &str =
    "성명,생년월일,휴대폰,계좌번호\n제갈다온,1991.7.5,010-5550-0142,302-5550-1187-21\n";

#[test]
fn each_form_gives_its_text() {
    let desk = Desk::with(STAFF);
    for (template, wanted) in [
        ("{0:surname}/{0:given}", "제갈/다온"),
        ("{1:en}", "5 July 1991"),
        ("{1:ko} {1:zh}", "1991년 7월 5일 1991年7月5日"),
        ("{1:iso} {1:YEAR}", "1991-07-05 1991"),
        ("{2:last4} {2:intl}", "0142 +82 10-5550-0142"),
        ("{3:last4}", "8721"),
    ] {
        assert_eq!(desk.written(template).as_deref(), Ok(wanted));
    }
}

#[test]
fn a_phone_gets_its_own_countrys_code() {
    let desk = Desk::with(
        "Phone\n0955-501-420\n9555 0142\n031-555-0142\n+886 2 2555 0142\n+65 6555 0142\n02-2555-0177\n",
    );
    assert_eq!(
        desk.written("{0:intl},{1:intl},{2:intl},{3:intl},{4:intl}").unwrap(),
        "+886 955-501-420,+852 9555 0142,+82 31-555-0142,+886 2-2555-0142,+6565550142"
    );
    assert!(desk.written("{5:intl}").unwrap_err().contains("which country"));
}

#[test]
fn a_form_that_would_be_a_guess_is_refused_with_advice() {
    let desk = Desk::with("Name,Date of birth\nHo Ka Man,03/04/1988\n오태양,1990-01-02\n");
    for (template, advice) in [
        ("{0:surname}", "which part"),
        ("{1:en}", "the day, the month"),
        ("{2:latin}", "does not guess"),
        ("{0:nickname}", ":surname, :given"),
        ("{0:성}", ":surname, :given"),
        ("{0:last4}", ":surname, :given"),
    ] {
        let reason = desk.written(template).unwrap_err();
        assert!(reason.contains(advice), "{template}: {reason}");
    }
    assert_eq!(desk.written("{1:year} {0:latin}").unwrap(), "1988 Ho Ka Man");
}

#[test]
fn forms_and_particles_work_in_commands_in_mail_and_on_screen() {
    let desk = Desk::with(STAFF);
    let (template, wanted) = ("{0:given}가 {2:last4}으로", "다온이 0142로");
    let command = json!({"command": format!("echo \"{template}\"")});
    assert_eq!(desk.call("Bash", command, "command").unwrap(), format!("echo \"{wanted}\""));
    let mail = json!({"body": template});
    assert_eq!(desk.call("mcp__post__save_draft", mail, "body").unwrap(), wanted);
    assert_eq!(desk.on_screen(template), wanted);
    assert_eq!(desk.sandbox.pipe(&["restore"], desk.filled(template)).ok(), wanted);
}

#[test]
fn a_part_is_spelt_for_its_place() {
    let desk = Desk::with("Name,Phone\n\"O'BRIEN, Maeve\",9555 0142\n");
    let input = json!({"file_path": desk.sandbox.path("a.py"), "content": "a = '{0:surname}'"});
    assert_eq!(desk.call("Write", input, "content").unwrap(), r"a = 'O\'Brien'");
}

#[test]
fn an_edit_finds_what_claude_wrote_with_the_other_particle() {
    let desk = Desk::with(STAFF);
    let path = desk.sandbox.write("letter.txt", desk.written("{0}는 왔다").unwrap());
    let input = json!({"file_path": path, "old_string": "{0}는 왔다", "new_string": "끝"});
    assert_eq!(desk.call("Edit", input, "old_string").unwrap(), "제갈다온은 왔다");
}

#[test]
fn a_text_with_wrong_particles_restores_byte_for_byte() {
    let desk = Desk::with(STAFF);
    let values = ["제갈다온", "010-5550-0142", "(02) 555-0143", "tae.oh@example.com"];
    let between =
        ["는", "은", "가", "으로", "로", "은(는)", "(", ")", "**", " ", "\n", "야", "과장"];
    let mut text = String::new();
    for value in values {
        for first in between {
            for second in between {
                text += &format!("{value}{first}{second}{value}){first}\n");
            }
        }
    }
    let masked = desk.sandbox.mask(&text);
    assert!(!masked.contains("다온"));
    assert_eq!(desk.sandbox.pipe(&["restore"], masked).ok(), text);

    let shown = desk.shown("제갈다온는 제갈다온은");
    assert_eq!(desk.written(&shown).unwrap(), "제갈다온는 제갈다온은");
}

#[test]
fn what_was_written_reads_back_as_a_tag_and_restores() {
    let desk = Desk::with(STAFF);
    let letter = desk
        .written("{0:surname} 과장님, {0:given}는\n끝자리 {2:last4}\n{1:en} ({1:year})")
        .unwrap();
    let shown = desk.shown(&letter);
    for piece in ["제갈", "다온", "0142", "July", "1991"] {
        assert!(
            !shown.contains(&format!(" {piece}")) && !shown.contains(&format!("{piece} ")),
            "{shown}"
        );
    }
    assert_eq!(shown.matches('[').count(), 5, "{shown}");
    assert_eq!(desk.written(&shown).unwrap(), letter);

    let others = "1991-06-01 입사, 10142원, 제갈량";
    assert_eq!(desk.shown(others), others);
    let elsewhere = json!({"session_id": "two", "tool_response": "끝자리 0142"});
    assert_eq!(desk.sandbox.hook("PostToolUse", elsewhere), Value::Null);
}

#[test]
fn a_surname_of_one_character_is_hidden_again_only_where_it_is_one() {
    let desk = Desk::with("성명,휴대폰\n이다온,010-5550-0142\n陳嘉欣,9555 0142\n");
    let letter =
        desk.written("{0:surname} 과장님께, 이 문서를 드립니다. 請陳述意見：{2:surname}").unwrap();
    let tag = Regex::new(r"\[name_[0-9a-f.]+\]").unwrap();
    assert_eq!(
        tag.replace_all(&desk.shown(&letter), "§"),
        "§ 과장님께, 이 문서를 드립니다. 請陳述意見：§"
    );
}
