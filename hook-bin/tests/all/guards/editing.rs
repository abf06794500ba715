use garim::base::Error;
use garim::claude::scopes::PermissionMode;
use garim::desktop::what_if::{Trial, what_if};
use garim::guard::policy::edit::{Edit, apply};
use garim::guard::policy::{Level, Policy, Rule};
use proptest::prelude::*;

use super::SEND;
use super::policy::USUAL;
use crate::properties::check;
use crate::sandbox::Sandbox;

fn save(index: Option<usize>, matcher: &str, value: &str) -> Edit {
    let rule =
        Rule { field: Some("tool_input.to".into()), equals: Some(value.into()), ..Rule::default() };
    Edit::Save { index, matcher: matcher.into(), rule: rule.into() }
}

#[test]
fn an_edit_keeps_every_other_line() {
    for text in [USUAL.to_owned(), format!("\u{feff}{}", USUAL.replace('\n', "\r\n"))] {
        let lines: Vec<&str> = text.split_inclusive('\n').collect();
        let changed = apply(&text, &save(Some(0), SEND, "a")).unwrap();
        assert!(
            changed.starts_with(&lines[..5].concat()) && changed.ends_with(&lines[9..].concat())
        );
        assert_eq!(
            changed.matches('\r').count() > 0,
            changed.matches("\r\n").count() == changed.lines().count()
        );

        let removed = apply(&text, &Edit::Remove { index: 1 }).unwrap();
        assert_eq!(removed, lines[..10].concat());
        let added = apply(&text, &save(None, "Bash", "a")).unwrap();
        assert!(added.starts_with(&text));
        assert_eq!(apply(&added, &Edit::Remove { index: 2 }).unwrap(), text);
    }
}

#[test]
fn what_cannot_be_edited_safely_is_refused() {
    let shared = "policies:\n- rules: &both\n  - {check: user_approval}\n  - {check: user_approval}\n- {matcher: B, rules: *both}\n";
    assert!(matches!(apply(shared, &Edit::Remove { index: 0 }), Err(Error::PolicyLayout)));
    assert!(matches!(apply(USUAL, &Edit::Remove { index: 2 }), Err(Error::Stale)));
    assert!(matches!(apply(USUAL, &save(None, "(", "a")), Err(Error::BrokenPolicy { .. })));

    let sandbox = Sandbox::new();
    sandbox.write("garim/policy.yaml", USUAL);
    let edit = garim::install::Plan::policy(&sandbox.store().home, "", &save(None, "Bash", "a"));
    assert!(matches!(edit, Err(Error::Stale)));
    assert_eq!(sandbox.read("garim/policy.yaml"), USUAL);
}

#[test]
fn any_text_stays_text_through_any_run_of_edits() {
    let start = prop::sample::select(vec!["", "policies: []", "# Mine\n", USUAL]);
    let step =
        (prop::option::of(0..3_usize), "[A-B]|mcp__\\.\\*", "[a-z가#:'\"\\\\\n{}&*! -]{0,12}");
    check(300, (start, prop::collection::vec(step, 1..5)), |(start, steps)| {
        let mut text = start.to_owned();
        for (index, matcher, value) in steps {
            let count = Policy::parse(&text).unwrap().rules.len();
            let index = index.filter(|index| *index < count);
            text = apply(&text, &save(index, &matcher, &value)).unwrap();
            let rules = Policy::parse(&text).unwrap().rules;
            assert_eq!(rules.len(), count + usize::from(index.is_none()));
            assert!(
                rules
                    .iter()
                    .any(|own| own.matcher == matcher && own.rule.equals.as_ref() == Some(&value))
            );
        }
    });
}

#[test]
fn what_if_gives_the_hooks_answer_and_leaves_no_trace() {
    let sandbox = Sandbox::new();
    sandbox.write("garim/policy.yaml", USUAL);
    let level = |tool: &str, input: &str, said: &str| {
        let trial = Trial {
            tool: tool.into(),
            input: input.into(),
            said: said.into(),
            has_attachment: false,
            mode: Some(PermissionMode::Default),
        };
        what_if(&sandbox.store(), &trial, None).unwrap()[0].level
    };
    assert_eq!(level(SEND, "from: sam@example.com", "yes"), None);
    assert_eq!(level(SEND, "from: sam@example.com", "no"), Some(Level::Deny));
    assert_eq!(level(SEND, "from: a\nfrom.b: c", "yes"), Some(Level::Deny));
    assert_eq!(level("Bash", "git push -f", ""), Some(Level::Ask));
    assert!(sandbox.log().is_empty());
}

#[test]
fn any_layout_can_be_edited() {
    let layouts = [
        "policies:\n- {matcher: A, rules: [{check: user_approval}, {check: user_approval}]}\n",
        "policies:\n    - rules: []\n    -\n      matcher: A # Mine\n      rules:\n      - check: user_approval",
        "format: 1\r\npolicies:\r\n- matcher: A\r\n  rules:\r\n  - check: user_approval\r\n# The end\r\n",
    ];
    for text in layouts {
        let count = |text: &str| Policy::parse(text).unwrap().rules.len();
        for edit in [save(Some(0), "A", "a"), save(Some(0), "B", "a")] {
            assert_eq!(count(&apply(text, &edit).unwrap()), count(text), "{text}");
        }
        let removed = apply(text, &Edit::Remove { index: 0 }).unwrap();
        assert_eq!(count(&apply(&removed, &save(None, "B", "a")).unwrap()), count(text), "{text}");
    }
}
