//! The tools and connectors that Garim has seen, so that nobody has to type one's name exactly.

use std::collections::BTreeSet;

use crate::base::words_of_a_name;
use crate::call::ToolKind;
use crate::claude::{rule, tools};
use crate::store::Store;
use crate::store::activity::{self, Column};

/// Claude Code's well-known tools, and then the connectors' tools that are in the log.
pub fn all(store: &Store) -> Vec<String> {
    tools::well_known_names().map(str::to_owned).chain(of_connectors(store)).collect()
}

fn of_connectors(store: &Store) -> BTreeSet<String> {
    let seen = activity::recent(store, Column::Source).unwrap_or_default();
    seen.into_iter().filter(|tool| tools::kind(tool) == ToolKind::Connector).collect()
}

/// Each connector, and each of its tools, as a permission rule names it after `mcp__`.
pub fn connectors(store: &Store) -> Vec<String> {
    let mut names = BTreeSet::new();
    for name in of_connectors(store) {
        if let Some((server, tool)) = rule::server_and_tool(&name) {
            names.insert(server.to_owned());
            names.insert(format!("{server}__{tool}"));
        }
    }
    names.into_iter().collect()
}

/// What a permission rule should have after `mcp__`, if that is a connector or a tool that has been seen.
pub fn connector_meant(typed: &str, connectors: &[String]) -> Option<String> {
    match typed.split_once("__") {
        _ if !typed.contains('*') => meant(typed, connectors).cloned(),
        Some((server, tools)) if !server.contains('*') => {
            Some(format!("{}__{tools}", meant(server, connectors)?))
        }
        // The pattern stands for the connector itself.
        _ => Some(typed.to_owned()),
    }
}

/// The one name that was plainly meant, whatever its case and separators. What was typed may also
/// be just the end of it, as `Slack` is of `claude_ai_Slack`.
pub fn meant<'a>(typed: &str, names: &'a [String]) -> Option<&'a String> {
    if let Some(exact) = names.iter().find(|name| *name == typed) {
        return Some(exact);
    }
    let words = |name: &str| words_of_a_name(&name.replace('›', " ").to_lowercase());
    let typed = words(typed);
    let the_only = |fits: &dyn Fn(&[String]) -> bool| {
        let fitting = Vec::from_iter(names.iter().filter(|name| fits(&words(name))));
        if let [only] = fitting[..] { Some(only) } else { None }
    };
    the_only(&|name| name == typed)
        .or_else(|| the_only(&|name| !typed.is_empty() && name.ends_with(&typed)))
}
