//! Changes one rule in the text of a policy, and keeps every other line, comments included.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;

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

/// The new text, which is known to load.
pub fn apply(text: &str, edit: &Edit) -> Result<String> {
    let (index, new) = match edit {
        Edit::Text { text } => return Policy::parse(text).map(|_| text.clone()),
        Edit::Save { index, matcher, rule } => (*index, Some((matcher.trim(), &**rule))),
        Edit::Remove { index } => (Some(*index), None),
    };
    let rules = Policy::parse(text)?.rules;
    // YAML would count that as the end of a line.
    if text.replace("\r\n", "").contains('\r') {
        return Err(Error::PolicyLayout);
    }
    let old = index.map(|index| rules.get(index).ok_or(Error::Stale)).transpose()?;
    let mut wanted: Vec<(&str, &Rule)> = rules.iter().map(content).collect();
    let mut lines = Lines::of(text);
    match (index.zip(old), new) {
        (Some((index, old)), Some(new)) if new.0 == old.matcher => {
            wanted[index] = new;
            let span = lines.item(old.line);
            let indent = " ".repeat(indent(&lines.all[span.start]));
            lines.replace(span, rule_lines(new.1, &indent));
        }
        (old, new) => {
            let margin =
                rules.first().map_or(2, |first| indent(&lines.all[lines.item(first.group).start]));
            if let Some((index, old)) = old {
                wanted.remove(index);
                let is_alone = rules.iter().filter(|other| other.group == old.group).count() == 1;
                lines.replace(lines.item(if is_alone { old.group } else { old.line }), Vec::new());
            }
            wanted.extend(new);
            new.into_iter().for_each(|(matcher, rule)| lines.append(matcher, rule, margin));
        }
    }
    // A mistake in the new rule is the person's to see. Any other surprise is the layout's.
    if let Some((matcher, rule)) = new {
        let mut alone = Lines::of("");
        alone.append(matcher, rule, 0);
        Policy::parse(&alone.all.concat())?;
    }
    let text = lines.all.concat();
    let is_as_wanted = |policy: Policy| policy.rules.iter().map(content).eq(wanted);
    Policy::parse(&text).is_ok_and(is_as_wanted).then_some(text).ok_or(Error::PolicyLayout)
}

/// The rules of the first text that the second lacks. A text with a mistake has none.
pub fn only_in(text: &str, other: &str) -> Vec<Placed> {
    let [mut own, others] = [text, other].map(|text| Policy::parse(text).unwrap_or_default().rules);
    for other in &others {
        own.iter().position(|placed| content(placed) == content(other)).map(|at| own.remove(at));
    }
    own
}

/// Undoes the change from `before` to `after` in a text that has been changed again since.
pub fn take_back(before: &str, after: &str, now: &str) -> Result<String> {
    let mut text = now.to_owned();
    for added in only_in(after, before) {
        let index = Policy::parse(&text)?
            .rules
            .iter()
            .position(|placed| content(placed) == content(&added));
        text = apply(&text, &Edit::Remove { index: index.ok_or(Error::Stale)? })?;
    }
    let missing = only_in(before, &text);
    let mut removed = only_in(before, after)
        .into_iter()
        .filter(|placed| missing.iter().any(|other| content(other) == content(placed)));
    removed.try_fold(text, |text, Placed { matcher, rule, .. }| {
        apply(&text, &Edit::Save { index: None, matcher, rule: rule.into() })
    })
}

fn content(placed: &Placed) -> (&str, &Rule) {
    (&placed.matcher, &placed.rule)
}

/// JSON's way to write a value is YAML's too, and its quotes keep any text a text.
fn rule_lines(rule: &Rule, indent: &str) -> Vec<String> {
    let rule = json!(rule);
    let fields = rule.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
    let marks = std::iter::once('-').chain(std::iter::repeat(' '));
    fields.zip(marks).map(|((key, value), mark)| format!("{indent}{mark} {key}: {value}")).collect()
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

fn has_content(line: &str) -> bool {
    !matches!(line.trim().chars().next(), None | Some('#'))
}

struct Lines {
    /// Each with its line end.
    all: Vec<String>,
    end: &'static str,
}

impl Lines {
    fn of(text: &str) -> Self {
        let end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let whole = |line: &str| line.to_owned() + if line.ends_with('\n') { "" } else { end };
        Self { all: text.split_inclusive('\n').map(whole).collect(), end }
    }

    /// The list item whose content starts on this line, counted from 1.
    fn item(&self, line: usize) -> Range<usize> {
        let dash = self.all[..line].iter().rposition(|line| line.trim_start().starts_with('-'));
        let start = dash.unwrap_or(line - 1);
        start..self.block_end(start, |line| indent(line) > indent(&self.all[start]))
    }

    /// Where the lines after `start` that `belong` end, comments after them aside.
    fn block_end(&self, start: usize, belongs: impl Fn(&str) -> bool) -> usize {
        let content =
            self.all.iter().zip(1..).skip(start + 1).filter(|(line, _)| has_content(line));
        content.take_while(|(line, _)| belongs(line)).last().map_or(start + 1, |(_, end)| end)
    }

    fn replace(&mut self, span: Range<usize>, with: Vec<String>) {
        let end = self.end;
        self.all.splice(span, with.into_iter().map(|line| line + end));
    }

    fn append(&mut self, matcher: &str, rule: &Rule, margin: usize) {
        let is_list = |line: &String| line.trim_start_matches('\u{feff}').starts_with("policies:");
        let list = self.all.iter().position(is_list).unwrap_or_else(|| {
            self.all.push(format!("policies:{}", self.end));
            self.all.len() - 1
        });
        self.all[list] = self.all[list].replacen("policies: []", "policies:", 1);
        let end = self.block_end(list, |line| line.starts_with(' ') || line.starts_with("- "));
        let margin = " ".repeat(margin);
        let mut group = vec![
            format!("{margin}- event: PreToolUse"),
            format!("{margin}  matcher: {}", json!(matcher)),
            format!("{margin}  rules:"),
        ];
        group.retain(|line| !line.ends_with(r#"matcher: """#));
        group.extend(rule_lines(rule, &format!("{margin}    ")));
        self.replace(end..end, group);
    }
}
