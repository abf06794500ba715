//! The first line is a tool and its input, and each other a rule. Any of them gets a forecast.

#![no_main]

use std::path::Path;

use garim::base::place::Places;
use garim::claude::permission::{Action, Setting};
use garim::claude::rule::{List, Rule};
use garim::claude::scopes::{File, PermissionMode, Scope, Scopes};
use garim::claude::sentence::Sentence;
use garim::settings::checkup;
use serde_json::json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let (tool, target) = lines.next().and_then(|line| line.split_once(' ')).unwrap_or_default();
    let mut value = json!({"permissions": {"deny": [], "ask": [], "allow": []}});
    for (rule, list) in lines.take(6).zip(List::ALL.into_iter().cycle()) {
        let written = [Sentence::of(list, rule).rule().ok(), Rule::mended(list, rule)];
        assert!(written.iter().flatten().all(|written| Rule::parse(list, written).is_ok()));
        value["permissions"][list.key()].as_array_mut().unwrap().push(rule.into());
    }
    let file = File {
        scope: Scope::User,
        path: "settings.json".into(),
        value,
        unreadable: None,
        wrong: None,
    };
    let scopes = Scopes { files: vec![file], project: Some("/h/work".into()) };
    let places = Places::new(Path::new("/h"), Path::new("/h/garim"), Path::new("/h/.claude"));
    assert!(
        checkup::findings(&scopes, &places, &Default::default())
            .iter()
            .all(|finding| finding.fix.is_some())
    );
    for mode in [PermissionMode::AcceptEdits, PermissionMode::Auto] {
        let forecast = Setting::new(&scopes, &places, mode).forecast(&Action { tool, target });
        assert!(!forecast.treatments.is_empty() && !forecast.reasons.is_empty());
    }
});
