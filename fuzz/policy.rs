//! Any text is a policy or a mistake. A policy judges a call, and survives losing a rule.

#![no_main]

use std::path::Path;

use garim::base::place::Places;
use garim::call::{Call, Fields, Operation};
use garim::claude::tools;
use garim::guard::policy::Policy;
use garim::guard::policy::edit::{Edit, apply};
use garim::guard::{CompanyRules, Guards, Nothing, Presets, decide};
use serde_json::json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(policy) = Policy::parse(text) else { return };
    if let Ok(shorter) = apply(text, &Edit::Remove { index: 0 }) {
        assert_eq!(Policy::parse(&shorter).unwrap().rules.len(), policy.rules.len() - 1);
    }
    let presets = Presets {
        ask_before_sending: true,
        dangerous_commands: true,
        protect_garim: true,
        limit_sends: true,
    };
    let event =
        json!({"tool_name": "mcp__crm__mail", "tool_input": {"to": ["a@example.com"], "n": 1}});
    let places = Places::new(Path::new("/h"), Path::new("/h/garim"), Path::new("/h/.claude"));
    let company = CompanyRules { policy: Ok(Policy::default()), locks_the_presets: false };
    let guards = Guards { presets, policy: Ok(policy), company, clock: Default::default };
    let request = tools::request("mcp__crm__mail", &event["tool_input"], "/h");
    let fields = Fields::read(&event, guards.fields());
    let call = Call { fields, ..Call::plain(Operation::read(&request, &places)) };
    assert!(decide(&call, &guards, &Nothing, || Ok(&[])).unwrap().ruling.is_some());
});
