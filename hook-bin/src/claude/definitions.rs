//! Skills, slash commands and agents: Markdown files that Claude Code lists by their descriptions,
//! and sends whole when one is called.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::instructions::markdown_under;
use crate::base::is_among;

/// Claude Code's own commands that put the output of `git diff` in their prompt.
const WITH_A_DIFF: &str = "security-review commit commit-push-pr";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    /// A slash command or a skill.
    Command,
    Agent,
}

pub struct Definition {
    pub path: PathBuf,
    front: Front,
    /// All that stands in its front matter, if that is YAML.
    pub fields: Option<serde_json::Map<String, serde_json::Value>>,
    pub body: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Front {
    name: String,
    description: String,
    when_to_use: String,
}

impl Definition {
    fn read(path: PathBuf) -> Option<Self> {
        let content = fs::read(&path).ok()?;
        let text = String::from_utf8_lossy(&content);
        let text = text.trim_start_matches('\u{feff}');
        let parts = text.strip_prefix("---").and_then(|rest| rest.split_once("\n---"));
        let (front, body) = parts.unwrap_or(("", text));
        // Claude Code is more lenient than a YAML parser.
        let whole = |_| Front { description: front.to_owned(), ..Front::default() };
        Some(Self {
            fields: serde_saphyr::from_str(front).ok(),
            front: serde_saphyr::from_str(front).unwrap_or_else(whole),
            body: body.to_owned(),
            path,
        })
    }

    pub fn name(&self) -> String {
        let file = self.path.file_stem().unwrap_or_default().to_string_lossy();
        if self.front.name.is_empty() { file.into_owned() } else { self.front.name.clone() }
    }

    /// What every conversation is told of it.
    pub fn listing(&self) -> String {
        let Front { name, description, when_to_use } = &self.front;
        let first_line = self.body.trim_start().lines().next().unwrap_or_default();
        let summary = if description.is_empty() { first_line } else { description };
        [name, summary, when_to_use].join("\n")
    }

    /// Whether the output of a shell command becomes part of it.
    pub fn runs_a_command(&self) -> bool {
        let starts_a_word =
            |at: usize| self.body[..at].chars().next_back().is_none_or(char::is_whitespace);
        self.body.contains("```!") || self.body.match_indices("!`").any(|(at, _)| starts_a_word(at))
    }

    fn is_named(&self, name: &str) -> bool {
        // A skill is named after its folder.
        let named =
            if self.path.ends_with("SKILL.md") { self.path.parent() } else { Some(&*self.path) };
        let file =
            named.and_then(|path| if path.is_dir() { path.file_name() } else { path.file_stem() });
        self.front.name.eq_ignore_ascii_case(name)
            || file.is_some_and(|file| file.eq_ignore_ascii_case(name))
    }
}

fn under(root: &Path, sort: Sort) -> Vec<PathBuf> {
    if sort == Sort::Agent {
        return markdown_under(&root.join("agents")).collect();
    }
    let skills = fs::read_dir(root.join("skills")).into_iter().flatten().flatten();
    markdown_under(&root.join("commands"))
        .chain(skills.map(|skill| skill.path().join("SKILL.md")))
        .collect()
}

/// The person's and the project's own.
pub fn all(cwd: &Path, sort: Sort) -> Vec<Definition> {
    let paths = super::folders(cwd).into_iter().flat_map(|root| under(&root, sort));
    paths.filter_map(Definition::read).collect()
}

/// Each that may be meant, none for one of Claude Code's own, and `None` if its text cannot be known.
pub fn named(cwd: &Path, sort: Sort, name: &str) -> Option<Vec<Definition>> {
    let last = name.rsplit(':').next()?;
    let mut found = all(cwd, sort);
    found.retain(|definition| definition.is_named(last));
    if found.is_empty() || name.contains(':') {
        // A plugin is at `cache/<marketplace>/<plugin>/<version>`.
        let cache = walkdir::WalkDir::new(super::folder().ok()?.join("plugins").join("cache"));
        let plugins = cache.min_depth(3).max_depth(3).into_iter().flatten();
        let theirs =
            plugins.flat_map(|plugin| under(plugin.path(), sort)).filter_map(Definition::read);
        found.extend(theirs.filter(|definition| definition.is_named(last)));
    }
    let is_unknown =
        name.contains(':') || super::tools::is_mcp(name) || is_among(WITH_A_DIFF, name);
    if found.is_empty() && is_unknown { None } else { Some(found) }
}
