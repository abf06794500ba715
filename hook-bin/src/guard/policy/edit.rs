//! Changes one rule in the text of a policy, and keeps every other line, comments included.

use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;
use yaml_edit::{Document, Mapping, Sequence, YamlFile};

use super::{Placed, Policy, Rule};
use crate::base::{Error, Result};

#[derive(Clone, Deserialize, Serialize, TS)]
#[ts(rename = "PolicyEdit")]
#[serde(tag = "change", rename_all = "lowercase")]
pub enum Edit {
    /// Replaces the rule with this index, or adds one.
    Save {
        index: Option<usize>,
        matcher: String,
        rule: Box<Rule>,
    },
    Remove {
        index: usize,
    },
    /// Replaces the whole file.
    Text {
        text: String,
    },
}

/// A rule and its matcher: all that counts of it, wherever it stands.
type Content<'a> = (&'a str, &'a Rule);

fn content(placed: &Placed) -> Content<'_> {
    (&placed.matcher, &placed.rule)
}

/// Returns the new text, which is known to load.
pub fn apply(text: &str, edit: &Edit) -> Result<String> {
    let (index, new) = match edit {
        Edit::Text { text } => return Policy::parse(text).map(|_| text.clone()),
        Edit::Save { index, matcher, rule } => (*index, Some((matcher.trim(), &**rule))),
        Edit::Remove { index } => (Some(*index), None),
    };
    let rules = Policy::parse(text)?.rules;
    if index.is_some_and(|index| index >= rules.len()) {
        return Err(Error::Stale);
    }
    // A mistake in the new rule is the person's to see. Any other surprise is the layout's.
    if let Some(new) = new {
        Policy::parse(&with_a_first_group("", new))?;
    }
    let (edited, wanted) = edited(text, &rules, index, new).ok_or(Error::PolicyLayout)?;
    match Policy::parse(&edited) {
        Ok(policy) if policy.rules.iter().map(content).eq(wanted) => Ok(edited),
        _ => Err(Error::PolicyLayout),
    }
}

/// The new text, and the rules that it should have.
fn edited<'a>(
    text: &str,
    rules: &'a [Placed],
    index: Option<usize>,
    new: Option<Content<'a>>,
) -> Option<(String, Vec<Content<'a>>)> {
    let mut wanted = Vec::from_iter(rules.iter().map(content));
    let mut text = text.to_owned();
    if let Some(index) = index {
        if let Some((matcher, rule)) = new
            && matcher == rules[index].matcher
        {
            wanted[index] = (matcher, rule);
            return Some((with_a_rule_replaced(&text, &rules[index], rule)?, wanted));
        }
        wanted.remove(index);
        text = without(&text, &rules[index])?;
    }
    if let Some(new) = new {
        wanted.push(new);
        text = with_a_last_group(&text, new)?;
    }
    Some((text, wanted))
}

/// The list under `policies`. Changing it changes the file.
fn groups_in(file: &YamlFile) -> Option<Sequence> {
    file.document()?.as_mapping()?.get_sequence("policies")
}

fn rules_of(groups: &Sequence, group: usize) -> Option<Sequence> {
    groups.get(group)?.as_mapping()?.get_sequence("rules")
}

fn with_a_rule_replaced(text: &str, old: &Placed, new: &Rule) -> Option<String> {
    let file: YamlFile = text.parse().ok()?;
    rules_of(&groups_in(&file)?, old.group)?.set(old.place_in_group, mapping(&rule_lines(new))?);
    Some(file.to_string())
}

/// A group goes with its last rule.
fn without(text: &str, old: &Placed) -> Option<String> {
    let file: YamlFile = text.parse().ok()?;
    let groups = groups_in(&file)?;
    let rules = rules_of(&groups, old.group)?;
    if rules.len() == 1 {
        groups.remove(old.group)?;
    } else {
        rules.remove(old.place_in_group)?;
    }
    Some(file.to_string())
}

fn with_a_last_group(text: &str, new: Content) -> Option<String> {
    let file: YamlFile = text.parse().ok()?;
    match groups_in(&file) {
        Some(groups) if !groups.is_empty() => {
            groups.push(mapping(&group_lines(new))?);
            Some(file.to_string())
        }
        _ => Some(with_a_first_group(text, new)),
    }
}

/// An empty list has no layout to follow, and a group added to `[]` would stand on one line.
fn with_a_first_group(text: &str, new: Content) -> String {
    let end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let mut lines = Vec::from_iter(text.lines().map(str::to_owned));
    let is_the_key = |line: &String| line.trim_start_matches('\u{feff}').starts_with("policies:");
    let key = lines.iter().position(is_the_key).unwrap_or_else(|| {
        lines.push("policies:".to_owned());
        lines.len() - 1
    });
    lines[key] = lines[key].replacen(" []", "", 1);
    lines.splice(key + 1..key + 1, as_an_item(group_lines(new)));
    lines.join(end) + end
}

fn mapping(lines: &[String]) -> Option<Mapping> {
    (lines.join("\n") + "\n").parse::<Document>().ok()?.as_mapping()
}

fn group_lines((matcher, rule): Content) -> Vec<String> {
    let mut lines = vec!["event: PreToolUse".to_owned()];
    if !matcher.is_empty() {
        lines.push(format!("matcher: {}", json!(matcher)));
    }
    lines.push("rules:".to_owned());
    lines.extend(as_an_item(rule_lines(rule)));
    lines
}

/// JSON's way to write a value is YAML's too, and its quotes keep any text a text.
fn rule_lines(rule: &Rule) -> Vec<String> {
    let rule = json!(rule);
    let fields = rule.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
    fields.map(|(key, value)| format!("{key}: {value}")).collect()
}

/// The same lines as an item of the list under the key before them.
fn as_an_item(lines: Vec<String>) -> impl Iterator<Item = String> {
    let indent = |index| if index == 0 { "  - " } else { "    " };
    lines.into_iter().enumerate().map(move |(index, line)| format!("{}{line}", indent(index)))
}

/// The rules of the first text that the second lacks. A text with a mistake has none.
pub fn only_in(text: &str, other: &str) -> Vec<Placed> {
    let mut own = Policy::parse(text).unwrap_or_default().rules;
    for other in Policy::parse(other).unwrap_or_default().rules {
        if let Some(index) = position_of(&other, &own) {
            own.remove(index);
        }
    }
    own
}

fn position_of(wanted: &Placed, rules: &[Placed]) -> Option<usize> {
    rules.iter().position(|placed| content(placed) == content(wanted))
}

/// Undoes the change from `before` to `after` in a text that has been changed again since.
pub fn take_back(before: &str, after: &str, now: &str) -> Result<String> {
    let mut text = now.to_owned();
    for added in only_in(after, before) {
        let index = position_of(&added, &Policy::parse(&text)?.rules).ok_or(Error::Stale)?;
        text = apply(&text, &Edit::Remove { index })?;
    }
    let missing = only_in(before, &text);
    for removed in only_in(before, after) {
        if position_of(&removed, &missing).is_some() {
            let Placed { matcher, rule, .. } = removed;
            text = apply(&text, &Edit::Save { index: None, matcher, rule: rule.into() })?;
        }
    }
    Ok(text)
}
