//! Whether one of Claude Code's permission rules applies to an action.

use ignore::gitignore::GitignoreBuilder;
use unicode_normalization::UnicodeNormalization;

use super::{Action, Setting};
use crate::claude::rule::{self, List};
use crate::claude::scopes::{Listed, Scope};

/// Stands for "any text at all" in an action that is made up from a rule.
pub(super) const ANYTHING: &str = "\u{e001}";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    No,
    Maybe,
    Yes,
}

impl From<bool> for Fit {
    fn from(fits: bool) -> Self {
        if fits { Self::Yes } else { Self::No }
    }
}

impl Setting<'_> {
    /// A command must be a single one, without `&&` or the like.
    pub(super) fn fit(&self, listed: &Listed, action: &Action) -> Fit {
        let rule = listed.rule;
        let is_named = match rule::server_and_tool(rule.tool) {
            Some((server, tool)) => is_like(&format!("mcp__{server}__{tool}"), action.tool),
            None => is_like(rule.tool, action.tool),
        };
        // What may not be read may not be changed, and what may be changed may be read.
        let is_about_its_path = match (rule.tool, rule::path_rule_for(action.tool), rule.list) {
            ("Read", Some("Edit"), List::Deny) | ("Edit", Some("Read"), List::Allow) => true,
            (tool, own, _) => own == Some(tool),
        };
        match rule.content {
            None if is_named => Fit::Yes,
            None if is_about_its_path && (rule.tool, rule.list) == ("Read", List::Deny) => Fit::Yes,
            None if is_about_its_path && rule::path_rule_for(action.tool) == Some("Read") => {
                Fit::Maybe
            }
            Some(pattern) if is_about_its_path => self.path_fit(listed, pattern, action.target),
            Some(pattern) if is_named => match rule.tool {
                "Bash" | "PowerShell" => is_command(pattern, action.target).into(),
                "WebFetch" => {
                    let [site, host] = [pattern, action.target].map(rule::host_in);
                    is_like(&site.to_lowercase(), &host.to_lowercase()).into()
                }
                _ => Fit::Maybe,
            },
            _ => Fit::No,
        }
    }

    fn path_fit(&self, listed: &Listed, pattern: &str, path: &str) -> Fit {
        let (root, pattern) = self.anchored(listed, pattern);
        let path = self.resolve(path);
        let Some(inside) = path.strip_prefix(&root).and_then(|rest| rest.strip_prefix('/')) else {
            return Fit::No;
        };
        if pattern.contains(['{', '\\']) {
            return Fit::Maybe;
        }
        // A rule against all that is in a folder holds for the folder too.
        let is_against = |folder: &&str| !folder.is_empty() && listed.rule.list != List::Allow;
        let pattern = pattern.strip_suffix("/**").filter(is_against).unwrap_or(&pattern);
        let lower = pattern.to_lowercase();
        let inside: &str = &inside.nfc().collect::<String>();
        // Building a matcher takes a thousand times as long as looking for the pattern's words.
        let mut words = lower.split('[').next().unwrap_or_default().split(['*', '?', '/']);
        if pattern.starts_with(['!', '#']) || words.any(|word| !inside.contains(word.trim_end())) {
            return Fit::No;
        }
        let mut builder = GitignoreBuilder::new(".");
        let built = builder.add_line(None, &lower).and_then(|line| line.build());
        let fits = built.map(|list| list.matched_path_or_any_parents(inside, false).is_ignore());
        fits.map_or(Fit::Maybe, Fit::from)
    }

    /// The folder that a rule's path starts from, and the rest as a line of `.gitignore`.
    pub(super) fn anchored(&self, listed: &Listed, pattern: &str) -> (String, String) {
        let relative = pattern.trim_start_matches("./");
        let is_a_name = |name: &str| !name.contains('/') && !name.starts_with(['!', '#']);
        let is_one_folder = relative.strip_suffix("/**").is_some_and(is_a_name);
        match pattern.as_bytes() {
            [b'/', b'/', ..] => (String::new(), pattern[1..].to_owned()),
            [b'~', b'/', ..] => (self.places.home.clone(), pattern[1..].to_owned()),
            [b'/', ..] if listed.file.scope == Scope::User => {
                (self.places.claude.clone(), pattern.to_owned())
            }
            [b'/', ..] => (self.project.clone(), pattern.to_owned()),
            // To be safe, a rule against a folder holds for one of that name at any depth.
            _ if is_one_folder && listed.rule.list != List::Allow => {
                (self.project.clone(), format!("**/{relative}"))
            }
            _ => (self.project.clone(), relative.to_owned()),
        }
    }
}

fn is_command(pattern: &str, command: &str) -> bool {
    let sole_start = pattern.strip_suffix(" *").filter(|start| !start.contains('*'));
    match pattern.strip_suffix(":*").or(sole_start) {
        Some(start) => {
            command.strip_prefix(start).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
        }
        None => is_like(pattern, command),
    }
}

/// A `*` in the pattern stands for any text.
fn is_like(pattern: &str, text: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == text };
    let (middle, end) = rest.rsplit_once('*').unwrap_or(("", rest));
    let between = text.strip_prefix(start).and_then(|text| text.strip_suffix(end));
    let Some(mut unmatched) = between else { return false };
    for part in middle.split('*') {
        let Some((_, after)) = unmatched.split_once(part) else { return false };
        unmatched = after;
    }
    true
}
