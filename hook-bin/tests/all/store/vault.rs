//! Tags, the key and the vault.

use std::collections::HashSet;
use std::{fs, thread};

use serde_json::json;

use crate::sandbox::*;

#[test]
fn tags_are_a_fixed_function_of_the_key_and_the_value() {
    let sandbox = Sandbox::new();
    sandbox.write("garim/garim.key", "07".repeat(32));
    // Worked out with another HMAC implementation, from docs/formats.md.
    let expected = "K7,[email_a746d377d8]@example.co.kr,[phone_d8c6300c32],\
                    [rrn_0ddca47502],bronze [phone_d8c6300c32.67]";
    assert_eq!(sandbox.mask(&format!("{ROW} 01055501234")), expected);
    assert_ne!(Sandbox::new().mask(PHONE), sandbox.mask(PHONE));
}

#[test]
fn spellings_share_their_digits_and_come_back_as_typed() {
    let sandbox = Sandbox::new();
    let text = "010-5550-1234,01055501234,+82 10-5550-1234";
    let masked = sandbox.mask(text);
    let tags: HashSet<&str> = masked.split(',').collect();
    assert_eq!(tags.len(), 3);
    assert!(tags.iter().all(|tag| tag[..17] == masked[..17]));
    assert_eq!(sandbox.pipe(&["restore"], &masked).ok(), text);
}

#[test]
fn a_collision_lengthens_the_tag() {
    let sandbox = Sandbox::new();
    let taken = sandbox.mask(PHONE);
    sandbox.database().execute("UPDATE vault SET digest = x'00'", []).unwrap();
    let longer = sandbox.mask(PHONE);
    assert_eq!((&longer[..17], longer.len()), (&taken[..17], taken.len() + 10));
    assert_eq!(
        (sandbox.mask(&longer), sandbox.pipe(&["restore"], &longer).ok()),
        (longer, PHONE.into())
    );
}

#[test]
fn a_long_list_meets_the_tags_and_the_collisions_of_earlier_values() {
    let sandbox = Sandbox::new();
    let [known, taken] = [RRN, PHONE].map(|value| sandbox.mask(value));
    sandbox.database().execute("UPDATE vault SET digest = x'00' WHERE kind = 'phone'", []).unwrap();
    let list = (0..5000)
        .fold(format!("{RRN}\n{PHONE}\n"), |list, n| list + &format!("u{n}@example.com\n"));
    let masked = sandbox.mask(&list);
    let lines: Vec<&str> = masked.lines().collect();
    assert_eq!((lines[0], lines[1].len()), (&*known, taken.len() + 10));
    assert_eq!(sandbox.mask(&list), masked);
    assert!(sandbox.pipe(&["restore"], &masked).ok() == list);
}

#[test]
fn the_domain_can_be_hidden_too() {
    let sandbox = Sandbox::new();
    let with_domain = sandbox.mask(EMAIL);
    sandbox.write("garim/config.toml", "hide_email_domains = true");
    let without = sandbox.mask(EMAIL);
    assert!(!without.contains('@'));
    assert_eq!(
        sandbox.pipe(&["restore"], format!("{with_domain} {without}")).ok(),
        format!("{EMAIL} {EMAIL}")
    );
}

#[test]
fn twenty_first_runs_agree_on_one_key() {
    let sandbox = Sandbox::new();
    let tags: HashSet<String> = thread::scope(|scope| {
        let runs: Vec<_> = (0..20).map(|_| scope.spawn(|| sandbox.mask(ROW))).collect();
        runs.into_iter().map(|run| run.join().unwrap()).collect()
    });
    assert_eq!(tags.len(), 1);
    assert_eq!(sandbox.pipe(&["restore"], tags.iter().next().unwrap()).ok(), ROW);
}

#[test]
fn a_lost_key_gives_locked_tags_and_is_not_replaced() {
    let sandbox = Sandbox::new();
    let (tag, key) = (sandbox.mask(PHONE), sandbox.read("garim/garim.key"));
    let assert_locked = || {
        assert_eq!(
            sandbox.result("Bash", json!(ROW)),
            "K7,[email_locked]@example.co.kr,[phone_locked],[rrn_locked],bronze"
        );
        sandbox.pipe(&["restore"], &tag).fails(2, "key is missing");
    };
    sandbox.write("garim/garim.key", "00".repeat(32));
    assert_locked();
    for name in ["garim/garim.key", "garim/key.json"] {
        fs::remove_file(sandbox.path(name)).unwrap();
        assert_locked();
        assert!(!sandbox.path("garim/garim.key").exists());
    }
    sandbox.write("garim/garim.key", key);
    assert_eq!(sandbox.pipe(&["restore"], &tag).ok(), PHONE);
}

#[test]
fn a_value_is_kept_for_thirty_days_after_its_last_use() {
    let sandbox = Sandbox::new();
    let [used, unused] =
        [PHONE, RRN].map(|value| sandbox.result("Bash", json!(value)).as_str().unwrap().to_owned());
    let twenty_days_pass = || {
        sandbox
            .database()
            .execute("UPDATE vault SET last_used = last_used - 20 * 86400", [])
            .unwrap()
    };
    twenty_days_pass();
    sandbox.pipe(&["restore"], &used).ok();
    twenty_days_pass();

    assert_eq!(sandbox.pipe(&["restore"], &used).ok(), PHONE);
    sandbox.pipe(&["restore"], &unused).fails(1, "expired");
    sandbox.mask(PHONE);
    assert_eq!(twenty_days_pass(), 1, "the next write erases what has expired");
}

#[test]
fn a_value_moved_to_another_tag_is_not_restored() {
    let sandbox = Sandbox::new();
    let tag = sandbox.mask(PHONE);
    sandbox.mask(RRN);
    let swap = "UPDATE vault SET sealed = (SELECT sealed FROM vault WHERE kind = 'rrn')";
    sandbox.database().execute(swap, []).unwrap();
    sandbox.pipe(&["restore"], tag).fails(2, "damaged");
}

#[test]
fn no_file_that_garim_wrote_holds_a_value() {
    let sandbox = Sandbox::new();
    let hook = |event, mut fields: serde_json::Value| {
        fields["cwd"] = format!("/clients/{EMAIL}").into();
        fields["tool_use_id"] = "t".into();
        sandbox.hook(event, fields)
    };
    let masked = sandbox.mask(ROW);
    hook("PostToolUse", json!({"tool_name": format!("mcp__{PHONE}__a"), "tool_response": ROW}));
    hook("UserPromptSubmit", json!({"prompt": format!("#pii-ok {ROW}")}));
    hook("UserPromptSubmit", json!({"prompt": [ROW]}));
    hook("bridge.prompt", json!({"text": ROW}));
    hook(
        "bridge.call",
        json!({"tool_name": "Bash", "tool_input": {"command": format!("curl '{masked}'")}}),
    );
    hook("PreToolUse", json!({"tool_name": "Bash", "tool_input": {"command": ROW}}));
    hook("PostToolBatch", json!({"tool_calls": [{"tool_response": ROW}]}));
    sandbox.pipe(&["hook"], ROW);

    assert_eq!(sandbox.log().len(), 6);
    for (path, content) in sandbox.files() {
        assert_no_values(&format!("{} {}", path.display(), String::from_utf8_lossy(&content)));
        #[cfg(unix)]
        assert_eq!(
            std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap()) & 0o077,
            0,
            "{path:?}"
        );
    }
}
