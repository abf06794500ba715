//! Which permission rules decide every action that another applies to.

use std::collections::BTreeSet;

use aho_corasick::AhoCorasick;
use unicode_normalization::UnicodeNormalization;

use super::fit::{ANYTHING, Fit};
use super::{Action, Setting};
use crate::claude::rule::{self, List};
use crate::claude::scopes::Listed;

/// A rule is tried only on actions that hold a word of its own, so that not every pair is tried.
pub struct Covers<'a> {
    setting: &'a Setting<'a>,
    rules: &'a [Listed<'a>],
    words: AhoCorasick,
}

impl<'a> Covers<'a> {
    pub fn new(setting: &'a Setting<'a>, rules: &'a [Listed<'a>]) -> Self {
        let words = AhoCorasick::new(rules.iter().map(needed_word));
        Self { setting, rules, words: words.expect("no settings file holds that many words") }
    }

    /// The rules of a stricter list that leave `narrow` nothing to decide, in their order.
    pub fn stricter_than(&self, narrow: &Listed) -> impl Iterator<Item = &'a Listed<'a>> {
        let (tool, targets) = self.made_up(narrow);
        let path = String::from_iter(self.setting.resolve(&targets[0]).nfc());
        let text = format!("{tool} {} {path}", targets[0]).to_lowercase();
        let found = self.words.find_overlapping_iter(&text).map(|word| word.pattern().as_usize());
        let candidates = BTreeSet::from_iter(found).into_iter().map(|at| &self.rules[at]);
        candidates.filter(move |wide| {
            if wide.rule.list >= narrow.rule.list {
                return false;
            }
            if wide.rule.content.is_some() && comes_before_wildcards(narrow) {
                return wide.rule.tool == narrow.rule.tool
                    && wide.rule.content == narrow.rule.content;
            }
            let fits = |target: &String| {
                self.setting.fit(wide, &Action { tool: &tool, target }) == Fit::Yes
            };
            targets.iter().all(fits)
        })
    }

    /// A tool and at least one target, which stand for all that the rule applies to.
    fn made_up(&self, listed: &Listed) -> (String, Vec<String>) {
        let anywhere = format!("/{ANYTHING}/{ANYTHING}");
        let made_up = |pattern: &str| pattern.replace("**", &anywhere[1..]).replace('*', ANYTHING);
        let tool = match rule::server_and_tool(listed.rule.tool) {
            Some((server, tool)) => made_up(&format!("mcp__{server}__{tool}")),
            // A rule for `Edit` with a path is for every tool that changes files.
            None if listed.rule.tool == "Edit" && listed.rule.content.is_some() => "Write".into(),
            None => made_up(listed.rule.tool),
        };
        let targets = match (listed.rule.tool, listed.rule.content) {
            (_, None) => vec![anywhere.clone()],
            ("Read" | "Edit", Some(pattern)) => {
                let (root, rest) = self.setting.anchored(listed, pattern);
                let is_anywhere = !rest.trim_end_matches('/').contains('/');
                // A pattern without a folder holds at any depth.
                let depths: &[&str] = if is_anywhere { &["", ANYTHING] } else { &[""] };
                depths
                    .iter()
                    .map(|between| format!("{root}/{between}/{}", made_up(&rest)))
                    .collect()
            }
            (_, Some(pattern)) => {
                let start = pattern.strip_suffix(":*").or(pattern.strip_suffix(" *"));
                match start {
                    Some(start) => vec![made_up(start), made_up(&format!("{start} *"))],
                    None => vec![made_up(pattern)],
                }
            }
        };
        (tool, targets)
    }
}

/// Claude Code asks about an exact command before it looks at any wildcard.
fn comes_before_wildcards(Listed { rule, .. }: &Listed) -> bool {
    matches!((rule.list, rule.tool), (List::Ask, "Bash" | "PowerShell"))
        && rule.content.is_some_and(|text| !text.contains('*'))
}

/// What every action holds that the rule applies to. It may be empty.
fn needed_word(Listed { rule, .. }: &Listed) -> String {
    let text = match (rule.tool, rule.content) {
        ("WebFetch", Some(site)) => rule::host_in(site),
        (_, Some(pattern)) => pattern.split('[').next().unwrap_or_default(),
        (tool, None) => tool.strip_prefix("mcp__").unwrap_or_default(),
    };
    let words = text.split(|c: char| !c.is_alphanumeric());
    words.max_by_key(|word| word.len()).unwrap_or_default().to_lowercase()
}
