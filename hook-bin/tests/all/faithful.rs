//! What comes back for a tag is right for the place where it lands.

use serde_json::{Value, json};

use crate::sandbox::{PHONE, Sandbox};

/// The tags that Claude gets for a text.
fn tags(sandbox: &Sandbox, text: &str) -> Vec<String> {
    let shown = sandbox.result("Bash", json!(text));
    let shown = shown.as_str().unwrap_or(text);
    garim::mask::tag::find(shown.as_bytes()).map(|tag| shown[tag.span].to_owned()).collect()
}

fn call(sandbox: &Sandbox, tool: &str, input: Value) -> Value {
    sandbox.hook("PreToolUse", json!({"tool_name": tool, "tool_input": input}))
}

fn written(sandbox: &Sandbox, name: &str, content: &str) -> Value {
    let reply =
        call(sandbox, "Write", json!({"file_path": sandbox.path(name), "content": content}));
    reply["hookSpecificOutput"]["updatedInput"]["content"].clone()
}

fn refusal(reply: &Value) -> &str {
    assert_eq!(reply["hookSpecificOutput"]["permissionDecision"], "deny", "{reply}");
    reply["hookSpecificOutput"]["permissionDecisionReason"].as_str().unwrap()
}

#[test]
fn an_escape_belongs_to_the_place() {
    let sandbox = Sandbox::new();
    let source = r#"{"full_name": "\uc624\ud0dc\uc591", "link": "https://a.example/?to=tae.oh%40example.com"}"#;
    sandbox.write("source.json", source);
    let [name, email] = &tags(&sandbox, source)[..] else { panic!() };
    assert_eq!(
        written(&sandbox, "letter.txt", &format!("{name} {email}")),
        "오태양 tae.oh@example.com"
    );
    assert_eq!(written(&sandbox, "source.json", &format!("\"{name}\"")), r#""\uc624\ud0dc\uc591""#);
    assert_eq!(
        written(&sandbox, "links.md", &format!("https://b.example/{email}")),
        "https://b.example/tae.oh%40example.com"
    );

    let encoded = &tags(&sandbox, "Q2FsbCAwMTAtNTU1MC0xMjM0IG5vdw==")[0];
    assert_eq!(written(&sandbox, "note.txt", encoded), PHONE);
    let secret = &tags(&sandbox, "password: Moon&lit77")[0];
    assert_eq!(written(&sandbox, "config.xml", secret), "Moon&amp;lit77");
}

#[test]
fn a_comma_in_a_value_shifts_no_column() {
    let sandbox = Sandbox::new();
    let name = &tags(&sandbox, r#"{"full_name": "Brandvold, Ysolde"}"#)[0];
    assert_eq!(
        written(&sandbox, "a.csv", &format!("a,b\nMs {name},\"{name}\"\n")),
        "a,b\n\"Ms Brandvold, Ysolde\",\"Brandvold, Ysolde\"\n"
    );
    assert_eq!(
        written(&sandbox, "b.csv", &format!("a;b\n{name};1\n")),
        "a;b\nBrandvold, Ysolde;1\n"
    );

    let path = sandbox.write("c.csv", "a,b\n\"first\",Ms second\nthird,4\n");
    let edit = |old: &str| {
        call(&sandbox, "Edit", json!({"file_path": path, "old_string": old, "new_string": name}))
    };
    let new = |old: &str| edit(old)["hookSpecificOutput"]["updatedInput"]["new_string"].clone();
    assert_eq!([new("first"), new("third")], ["Brandvold, Ysolde", "\"Brandvold, Ysolde\""]);
    assert!(refusal(&edit("second")).contains("double quotes"));
    assert!(
        refusal(&call(&sandbox, "Bash", json!({"command": format!("echo \"{name},1\" >> d.csv")})))
            .contains("columns")
    );
    let quoted =
        call(&sandbox, "Bash", json!({"command": format!("echo '\"{name}\",1' >> d.csv")}));
    assert!(quoted["hookSpecificOutput"]["updatedInput"].to_string().contains("Ysolde"));
}

#[test]
fn a_damaged_value_goes_only_back_into_its_source() {
    let sandbox = Sandbox::new();
    let table = "phone,total\n1.055501e+09,3\n";
    let reply = sandbox.hook("PostToolUse", json!({"tool_name": "Bash", "tool_response": table}));
    assert!(
        reply["hookSpecificOutput"]["additionalContext"].as_str().unwrap().contains("dtype=str")
    );
    let rounded = &tags(&sandbox, table)[0];
    assert!(
        refusal(&call(&sandbox, "Write", json!({"file_path": "other.txt", "content": rounded})))
            .contains("rounded")
    );
    sandbox.write("source.csv", table);
    assert_eq!(written(&sandbox, "source.csv", rounded), "1.055501e+09");
}

#[test]
fn the_person_is_told_which_file_gets_real_values() {
    let sandbox = Sandbox::new();
    let reply = call(
        &sandbox,
        "Write",
        json!({"file_path": "anonymous.txt", "content": tags(&sandbox, PHONE)[0]}),
    );
    assert_eq!(
        reply["systemMessage"],
        "Garim puts the real values into anonymous.txt: 1 phone number."
    );
}

#[test]
fn a_tag_that_was_only_found_in_a_file_stays_a_tag() {
    let (sandbox, colleague) = (Sandbox::new(), Sandbox::new());
    let copy = sandbox.mask(PHONE);
    for computer in [&sandbox, &colleague] {
        tags(computer, &copy);
        assert_eq!(
            call(computer, "Write", json!({"file_path": "extract.txt", "content": copy})),
            Value::Null
        );
        assert_eq!(call(computer, "Grep", json!({"pattern": copy})), Value::Null);
    }
    // Garim has now given it to Claude itself, whatever Claude reads later.
    for text in [PHONE, &copy] {
        tags(&sandbox, text);
        assert_eq!(written(&sandbox, "letter.txt", &copy), PHONE);
    }
}
