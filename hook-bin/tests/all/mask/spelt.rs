//! A value lands whole in a program, or the call is refused. The real programs are the judges.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const NAME: &str = "O'Brien, Maeve";
const ADDRESS: &str = "Room 5 & 6, 3/F, Kam Fai House #2";
const PHONE: &str = "+852 (0)9555 0142";
const SECRET: &str = r#"a\b$1"c|%s{x}`7"#;
const VALUES: [&str; 4] = [NAME, ADDRESS, PHONE, SECRET];

/// A sandbox in which `§` stands for one value's tag.
struct Desk {
    sandbox: Sandbox,
    tag: String,
}

impl Desk {
    fn with(value: &str) -> Self {
        let sandbox = Sandbox::new();
        sandbox.write("garim/config.toml", "ask_before_sending = false\n");
        sandbox.garim(&["hide", value]).ok();
        let tag = sandbox.mask(value);
        assert!(tag.starts_with('[') && tag.ends_with(']'), "{value} became {tag}");
        Self { sandbox, tag }
    }

    /// The input with its values, or `None` if the call was refused with advice.
    fn restored(&self, tool: &str, input: Value) -> Option<Value> {
        let input: Value =
            serde_json::from_str(&input.to_string().replace('§', &self.tag)).unwrap();
        let reply =
            self.sandbox.hook("PreToolUse", json!({"tool_name": tool, "tool_input": input}));
        let reply = &reply["hookSpecificOutput"];
        if reply["permissionDecision"] == "deny" {
            assert!(
                reply["permissionDecisionReason"].to_string().contains("double quotes"),
                "{reply}"
            );
            return None;
        }
        Some(reply["updatedInput"].clone())
    }

    fn field(&self, tool: &str, input: Value, field: &str) -> Option<String> {
        Some(self.restored(tool, input)?[field].as_str().unwrap().to_owned())
    }

    fn command(&self, tool: &str, command: &str) -> Option<String> {
        self.field(tool, json!({"command": command}), "command")
    }

    fn written(&self, name: &str, content: &str) -> Option<String> {
        let input = json!({"file_path": self.sandbox.path(name), "content": content});
        self.field("Write", input, "content")
    }

    #[cfg(unix)]
    fn run(&self, command: &str) -> String {
        let mut bash = self.sandbox.command_of("bash".as_ref(), &["-c", command]);
        bash.env("PATH", std::env::var_os("PATH").unwrap());
        let run = crate::sandbox::run(&mut bash, b"");
        format!("{}{}", run.out.trim_end(), run.err)
    }
}

/// Each prints the value. `form.txt` holds `X`, and `value.txt` holds the value.
#[cfg(unix)]
const COMMANDS: [&str; 27] = [
    "sed 's/X/§/' form.txt",
    "sed \"s|X|§|g\" form.txt",
    "sed -e 's,Y,Z,' -e 's#X#§#' form.txt",
    "sed -nE '/^§$/p' value.txt",
    "sed -n '\\,§,p' value.txt",
    "sed 's/§/<&>/; s/^<//; s/>$//' value.txt",
    "sed '/X/c\\\n§' form.txt",
    "v='§'; sed \"s/X/$v/\" form.txt",
    "awk '{ print \"§\" }' form.txt",
    "awk '{ sub(/X/, \"§\"); print }' form.txt",
    "awk -F '\\t' '/§/' value.txt",
    "awk -v who=\"§\" '{ print who }' form.txt",
    "awk -v who=\"§\" '{ gsub(/X/, who); print }' form.txt",
    "perl -pe 's/X/§/' form.txt",
    "grep -E \"§\" value.txt",
    "grep -F '§' value.txt",
    "printf '§\\n'",
    "python3 -c \"print('§')\"",
    "python3 -c 'print(f\"{str()}§\")'",
    "python3 <<EOF\n# It's a test.\nprint('§')\nEOF",
    "cat <<'EOF' | python3 -\nimport re\nprint(re.sub(r'X', '§', 'X'))\nEOF",
    "cat > a.py <<'EOF'\nimport re\nprint(re.search('§', open('value.txt').read())[0])\nEOF\npython3 a.py",
    "python3 - <<'EOF'\nimport sqlite3\nprint(sqlite3.connect(':memory:').execute(\"SELECT * FROM (SELECT '§')\").fetchone()[0])\nEOF",
    "python3 - <<'EOF'\nimport json\nprint(json.loads('{\"a\": \"§\"}')['a'])\nEOF",
    "node -e 'console.log(`${\"\"}§`)'",
    "node -e \"console.log('X'.replace(/X/, '§'))\"",
    "echo '{\"a\": \"§\"}' | python3 -c 'import json, sys; print(json.load(sys.stdin)[\"a\"])'",
];

#[cfg(unix)]
#[test]
fn a_value_comes_whole_through_the_real_programs() {
    let mut wrong = Vec::new();
    let mut refused = Vec::new();
    for value in VALUES {
        let desk = Desk::with(value);
        desk.sandbox.write("form.txt", "X\n");
        desk.sandbox.write("value.txt", format!("{value}\n"));
        for command in COMMANDS {
            match desk.command("Bash", command) {
                Some(restored) if desk.run(&restored) == value => {}
                Some(restored) => wrong.push((desk.run(&restored), restored)),
                None => refused.push((value, command)),
            }
        }
    }
    assert_eq!(wrong, []);
    // Only the password, which has nearly every sign in it, is refused more than seldom.
    refused.retain(|(value, _)| *value != SECRET);
    assert_eq!(refused, [(ADDRESS, COMMANDS[12])]);
}

#[test]
fn a_file_is_spelt_for_its_language() {
    let desk = Desk::with(NAME);
    for (name, content, wanted) in [
        (
            "a.py",
            "a = '§'  # §\nb = \"§\"",
            r#"a = 'O\'Brien, Maeve'  # O'Brien, Maeve
b = "O'Brien, Maeve""#,
        ),
        ("a.py", "'''It's for §'''", r"'''It's for O\'Brien, Maeve'''"),
        ("a.py", "df.query(\"name == '§'\")", r#"df.query("name == 'O\\'Brien, Maeve'")"#),
        ("a.ts", "/'/.test(a) ? `${f('§')}` : ''", r"/'/.test(a) ? `${f('O\'Brien, Maeve')}` : ''"),
        ("a.jsx", "<p>It's for: §</p>", "<p>It's for: O'Brien, Maeve</p>"),
        (
            "a.sql",
            "-- who's in\nSELECT 'it''s', N'§';",
            "-- who's in\nSELECT 'it''s', N'O''Brien, Maeve';",
        ),
        (
            "a.yaml",
            "a: '§'\nb: [§, c]\nc: §",
            "a: 'O''Brien, Maeve'\nb: [\"O'Brien, Maeve\", c]\nc: O'Brien, Maeve",
        ),
        (
            "a.html",
            "<a title='§'>§</a><script>f('§')</script>",
            r"<a title='O&#39;Brien, Maeve'>O'Brien, Maeve</a><script>f('O\'Brien, Maeve')</script>",
        ),
        ("a.ps1", "$a -replace 'X', '§'", "$a -replace 'X', 'O''Brien, Maeve'"),
        ("a.csv", "Staff\na;b\n§;1", "Staff\na;b\nO'Brien, Maeve;1"),
        ("a.md", "Dear '§'", "Dear 'O'Brien, Maeve'"),
    ] {
        assert_eq!(desk.written(name, content).as_deref(), Some(wanted));
    }
    for (name, content) in
        [("a.py", "a = r'§'"), ("a.py", "a = §"), ("a.toml", "a = '§'"), ("a.sh", "f '§'")]
    {
        assert_eq!(desk.written(name, content), None, "{content}");
    }
}

#[test]
fn yaml_and_json_read_back_as_the_value() {
    for value in VALUES.into_iter().chain(["01055501234"]) {
        let desk = Desk::with(value);
        let yaml = "- §\n- '§' # it's\n- \"§\"\n- a: |-\n    §\n  b: {c: §}\n";
        let read: Value = serde_saphyr::from_str(&desk.written("a.yml", yaml).unwrap()).unwrap();
        assert_eq!(read, json!([value, value, value, {"a": value, "b": {"c": value}}]));
        let read: Value =
            serde_json::from_str(&desk.written("a.json", "[\"§\"]").unwrap()).unwrap();
        assert_eq!(read, json!([value]));
    }
    assert_eq!(Desk::with(ADDRESS).written("a.yml", "a: Send to §"), None);
}

#[test]
fn an_edit_is_read_with_the_rest_of_its_file() {
    let desk = Desk::with(NAME);
    let path =
        desk.sandbox.write("a.py", "a = 'Dear ONE'\r\nb = \"TWO\"\r\nc = ['ALL', \"ALL\"]\r\n");
    let edit = |old: &str| {
        desk.field(
            "Edit",
            json!({"file_path": path, "old_string": old, "new_string": "§"}),
            "new_string",
        )
    };
    assert_eq!(edit("ONE").unwrap(), r"O\'Brien, Maeve");
    assert_eq!(edit("TWO").unwrap(), NAME);
    assert_eq!(edit("ALL"), None);
}

#[test]
fn a_name_before_an_address_stays_one_recipient() {
    let desk = Desk::with(NAME);
    let quoted = "\"O'Brien, Maeve\" <m@example.com>";
    let input = json!({"to": ["§ <m@example.com>"], "cc": "\"§\" <m@example.com>", "body": "Ask § <m@example.com>"});
    assert_eq!(
        desk.restored("mcp__post__save_draft", input).unwrap(),
        json!({"to": [quoted], "cc": quoted, "body": "Ask O'Brien, Maeve <m@example.com>"})
    );
    assert_eq!(
        desk.written("a.eml", "To: b@example.com, § <m@example.com>\n\nDear §").unwrap(),
        format!("To: b@example.com, {quoted}\n\nDear {NAME}")
    );
    assert_eq!(
        desk.written("a.py", "mail['To'] = \"§ <m@example.com>\"").unwrap(),
        r#"mail['To'] = "\"O'Brien, Maeve\" <m@example.com>""#
    );
    assert_eq!(
        desk.command("PowerShell", "$mail.To = \"§ <m@example.com>\"").unwrap(),
        "$mail.To = \"`\"O'Brien, Maeve`\" <m@example.com>\""
    );
    assert_eq!(
        desk.command("Bash", "draft --to \"§ <m@example.com>\"").unwrap(),
        r#"draft --to "\"O'Brien, Maeve\" <m@example.com>""#
    );
}

#[test]
fn powershell_passes_a_value_to_patterns_and_to_other_languages() {
    let phone = Desk::with(PHONE);
    assert_eq!(
        phone.command("PowerShell", "(gc a.txt) -replace '§', '§' | sls -Pattern \"§\"").unwrap(),
        "(gc a.txt) -replace '[+]852 [(]0[)]9555 0142', '+852 (0)9555 0142' | sls -Pattern \"[+]852 [(]0[)]9555 0142\""
    );
    let name = Desk::with(NAME);
    for command in ["@'\nprint('§')\n'@ | python -", "Set-Content a.py -Value \"print('§')\""] {
        assert_eq!(
            name.command("PowerShell", command).unwrap(),
            command.replace('§', r"O\'Brien, Maeve")
        );
    }
}

#[test]
fn a_connector_gets_its_query_and_its_file_whole() {
    let desk = Desk::with(NAME);
    let query = json!({"query": "select * from staff where name = '§'"});
    assert!(desk.field("mcp__db__run", query, "query").unwrap().ends_with("'O''Brien, Maeve'"));
    let file = json!({"path": "a.csv", "content": "a,b\n§,1"});
    assert_eq!(
        desk.field("mcp__files__write", file, "content").unwrap(),
        "a,b\n\"O'Brien, Maeve\",1"
    );
    assert_eq!(desk.command("Bash", "sed -i 's/X/§/' a.py"), None);
}
