use garim::claude::scopes::{self, PermissionMode};
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use serde_json::json;

use super::*;
use crate::properties::{check, styled};

/// Every entry holds a word of its own, and so does everything around the entries.
fn settings() -> impl Strategy<Value = String> {
    let handler = |name: &str| json!({"type": "command", "command": name, "other": 1.50});
    let lists = vec![
        ("allow", json!(["Bash(a1)", "Read(a2 \"}\")"])),
        ("defaultMode", json!("plan")),
        ("deny", json!(["Bash(한3)"])),
        ("additionalDirectories", json!(["k1"])),
    ];
    let events = vec![
        ("Stop", json!([{"hooks": [handler("h1")]}])),
        (
            "PreToolUse",
            json!([{"matcher": "Bash", "hooks": [handler("h2"), handler("h3")]}, {"hooks": [handler("h4")]}]),
        ),
    ];
    let object = |members: Vec<(&'static str, Value)>| {
        let most = members.len();
        subsequence(members, 1..=most).prop_shuffle().prop_map(Value::from_iter)
    };
    let members = (object(lists), object(events)).prop_flat_map(move |(permissions, hooks)| {
        object(vec![
            ("permissions", permissions),
            ("hooks", hooks),
            ("env", json!({"k2": "\\u0041", "hooks": "}]"})),
            ("k3", json!([])),
        ])
    });
    styled(members)
}

/// The one stretch that differs: as it was, and as it is.
fn difference<'a>(before: &'a str, after: &'a str) -> [&'a str; 2] {
    let same = |pairs: &mut dyn Iterator<Item = (char, char)>| -> usize {
        pairs.take_while(|(a, b)| a == b).map(|(c, _)| c.len_utf8()).sum()
    };
    let start = same(&mut before.chars().zip(after.chars()));
    let (before, after) = (&before[start..], &after[start..]);
    let end = same(&mut before.chars().rev().zip(after.chars().rev()));
    [&before[..before.len() - end], &after[..after.len() - end]]
}

fn after(sandbox: &Sandbox, before: &str, edit: &Edit) -> String {
    sandbox.write(USER, before);
    sandbox
        .plan(edit)
        .unwrap()
        .changes
        .pop()
        .map_or(before.to_owned(), |change| change.after.unwrap())
}

fn entries(text: &str) -> (Vec<(List, String)>, Vec<Hook>) {
    let value: Value = serde_json::from_str(text.trim_start_matches('\u{feff}')).unwrap();
    (
        scopes::rules(&value).map(|(list, text)| (list, text.to_owned())).collect(),
        hook::all(&value).collect(),
    )
}

#[test]
fn adding_only_inserts_and_removing_it_gives_back_every_byte() {
    let sandbox = Sandbox::new();
    let what = (select(&List::ALL[..]), select(&["Stop", "SessionEnd"]), "[a-z\"\\\\한{}]{1,6}");
    check(300, (settings(), what), |(before, (list, event, text))| {
        let form = form(event, "command", &text);
        let id = form.applied_to(None).id();
        let forbid = |is_forbidden| Edit::ForbidBypass { is_forbidden };
        for (add, remove) in [
            (
                add_rule(list, Subject::Command, &text),
                Edit::RemoveRule { old: (list, format!("Bash({text})")) },
            ),
            (Edit::SaveHook { id: None, form }, Edit::RemoveHook { id }),
            (forbid(true), forbid(false)),
        ] {
            let added = after(&sandbox, &before, &add);
            assert!(
                added.len() > before.len() && difference(&before, &added)[0].is_empty(),
                "{added}"
            );
            assert_eq!(after(&sandbox, &added, &remove), before);
        }
    });
}

#[test]
fn changing_an_entry_changes_only_its_own_text() {
    let sandbox = Sandbox::new();
    check(300, (settings(), any::<Index>()), |(before, pick)| {
        let (rules, hooks) = entries(&before);
        let changed = |edit| after(&sandbox, &before, &edit);
        if let Some((list, text)) = (!rules.is_empty()).then(|| pick.get(&rules).clone()) {
            let new = Sentence::of(list, "WebSearch");
            let expected = before.replace(&json!(text).to_string(), "\"WebSearch\"");
            assert_eq!(changed(Edit::SaveRule { old: Some((list, text)), new }), expected);
        }
        if let Some(hook) = (!hooks.is_empty()).then(|| pick.get(&hooks)) {
            let expected = before.replace(hook.text("command"), "new");
            assert_eq!(changed(edit_hook(hook, |form| form.text = "new".into())), expected);
            assert_eq!(changed(edit_hook(hook, |_| {})), before);
        }
        if before.contains("plan") {
            assert_eq!(
                changed(Edit::Mode { mode: Some(PermissionMode::Auto) }),
                before.replace("plan", "auto")
            );
        }
    });
}

#[test]
fn removing_or_switching_off_cuts_out_one_stretch_and_nothing_else() {
    let sandbox = Sandbox::new();
    check(300, (settings(), any::<Index>()), |(before, pick)| {
        let (mut rules, mut hooks) = entries(&before);
        if rules.len() + hooks.len() == 0 {
            return;
        }
        let at = pick.index(rules.len() + hooks.len());
        let edit = match at.checked_sub(rules.len()) {
            None => Edit::RemoveRule { old: rules.remove(at) },
            Some(at) => {
                let off = after(&sandbox, &before, &Edit::SwitchHook { id: hooks[at].id() });
                let parked = entries(&off).1.pop().unwrap();
                assert_eq!(parked, Hook { is_on: false, ..hooks[at].clone() });
                let edit = Edit::RemoveHook { id: hooks.remove(at).id() };
                let both_steps = after(&sandbox, &off, &Edit::RemoveHook { id: parked.id() });
                assert_eq!(both_steps, after(&sandbox, &before, &edit));
                edit
            }
        };
        let removed = after(&sandbox, &before, &edit);
        assert_eq!((difference(&before, &removed)[1], entries(&removed)), ("", (rules, hooks)));
        for kept in ["k1", "k2", "k3", "plan"] {
            assert_eq!(removed.contains(kept), before.contains(kept));
        }
    });
}

#[test]
fn a_key_that_stands_twice_is_not_uncovered() {
    let twice = r#"{"permissions": {"allow": ["Bash"]}, "permissions": {"ask": ["Read"]}}"#;
    let removed =
        after(&Sandbox::new(), twice, &Edit::RemoveRule { old: (List::Ask, "Read".into()) });
    assert_eq!(removed, r#"{"permissions": {"allow": ["Bash"]}, "permissions": {}}"#);
}
