//! Moving from `pii_hook.py`.

use serde_json::json;

use crate::sandbox::*;

const SETTINGS: &str = ".claude/settings.json";

fn settings(command: &str) -> String {
    let old = json!({"type": "command", "command": command});
    let own = json!({"type": "command", "command": "echo not_pii_hook.py"});
    format!(
        "{:#}",
        json!({"hooks": {"PostToolUse": [{"hooks": [old, own]}], "PreToolUse": [{"hooks": [old]}]}})
    )
}

#[test]
fn install_offers_to_replace_it_and_imports_its_list_however_that_was_saved() {
    let list = format!("# 내 값\r\n{EMAIL}\r\n\r\n  {PHONE}  # 사무실\r\ngmail.com\r\nhello\r\n");
    let utf16: Vec<u8> =
        format!("\u{feff}{list}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (command, content) in [
        ("python3 ~/.claude/hooks/pii_hook.py post", list.clone().into_bytes()),
        ("uv run \"$HOME/.claude/hooks/pii_hook.py\"", format!("\u{feff}{list}").into_bytes()),
        ("py -3 ~/.claude/hooks/pii_hook.py", encoding_rs::EUC_KR.encode(&list).0.into_owned()),
        ("~/.claude/hooks/pii_hook.py", utf16),
    ] {
        let (sandbox, original) = (Sandbox::new(), settings(command));
        sandbox.write(SETTINGS, &original);
        sandbox.write(".claude/hooks/allow.txt", content);
        let before = sandbox.files();
        let offer = sandbox.pipe(&["install"], "n\n").out;
        for sentence in ["run pii_hook.py (2)", "allow.txt (2)", "mail service: 5, 6"] {
            assert!(offer.contains(sentence), "{offer}");
        }
        assert_no_values(&offer);
        assert_eq!(sandbox.files(), before);

        sandbox.garim(&["install", "--yes"]).ok();
        assert_eq!(sandbox.read(SETTINGS).matches("pii_hook.py").count(), 1);
        let kept = format!("{EMAIL} {}", PHONE.replace('-', ""));
        assert!(sandbox.mask(&kept) == kept && !sandbox.mask("sam@gmail.com").contains("sam"));
        assert!(sandbox.garim(&["uninstall", "--yes"]).ok().contains("Puts back"));
        assert_eq!(sandbox.read(SETTINGS), original);
    }
}

#[test]
fn the_check_up_finds_it_in_a_project() {
    let sandbox = Sandbox::new();
    sandbox.garim(&["install", "--yes"]).ok();
    sandbox.write(
        "work/.claude/settings.json",
        settings("sh \"$CLAUDE_PROJECT_DIR\"/tools/pii_hook.py"),
    );
    sandbox.write("work/tools/pii_hook.py", "");
    sandbox.write("work/tools/allow.txt", EMAIL);
    let out =
        run(sandbox.command(&["doctor", "--fix", "--yes"]).current_dir(sandbox.path("work")), b"")
            .ok();
    assert!(out.contains("runs beside Garim"), "{out}");
    assert!(!sandbox.read("work/.claude/settings.json").contains("tools/"));
    assert_eq!(sandbox.mask(EMAIL), EMAIL);
}

#[test]
fn its_tags_are_refused_in_writes() {
    let sandbox = Sandbox::new();
    let refusal = |content: &str| {
        let input = json!({"file_path": sandbox.path("a.txt"), "content": content});
        let reply = sandbox.hook("PreToolUse", json!({"tool_name": "Write", "tool_input": input}));
        reply["hookSpecificOutput"]["permissionDecisionReason"].as_str().map(str::to_owned)
    };
    for tag in ["[이메일_1a2b3c]@example.com", "[휴대폰_00ff00]", "[주민등록번호_123456]"]
    {
        assert!(refusal(tag).unwrap().contains("six-digit tag"), "{tag}");
    }
    assert_eq!(refusal("[주문_123456]"), None);
}
