//! The files that Claude Code reads into a conversation by itself, past every tool hook.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::base::{is_among, place};

const NAMES: [&str; 4] = ["CLAUDE.md", "CLAUDE.local.md", ".claude/CLAUDE.md", "AGENTS.md"];

/// All that is in one of these folders of `.claude` is read.
const LOADED_FOLDERS: &str = "agents rules commands output-styles agent-memory agent-memory-local";

/// Those that a folder brings, once Claude works in it.
fn in_folder(folder: &Path) -> Vec<PathBuf> {
    let named = NAMES.iter().map(|name| folder.join(name)).filter(|path| path.is_file());
    named.chain(markdown_under(&folder.join(".claude").join("rules"))).collect()
}

/// Those of the folders between `cwd` and a file, which come with that file.
pub fn on_the_way_to(file: &Path, cwd: &Path) -> Vec<PathBuf> {
    let folders = file.ancestors().skip(1);
    folders
        .take_while(|folder| folder.starts_with(cwd) && *folder != cwd)
        .flat_map(in_folder)
        .collect()
}

/// Those that a conversation in `cwd` starts with. A project's memory is beside its transcripts.
pub fn at_the_start(cwd: &Path, transcript: Option<&Path>) -> Vec<PathBuf> {
    let mut files: Vec<PathBuf> = cwd.ancestors().flat_map(in_folder).collect();
    let own = super::folder().into_iter().chain([super::scopes::managed_folder().to_owned()]);
    for folder in own {
        let main = folder.join("CLAUDE.md");
        if main.is_file() {
            files.push(main);
        }
        files.extend(markdown_under(&folder.join("rules")));
    }
    for root in super::folders(cwd) {
        files.extend(markdown_under(&root.join("output-styles")));
    }
    if let Some(transcript) = transcript {
        files.extend(markdown_under(&transcript.with_file_name("memory")));
    }
    files
}

pub(super) fn markdown_under(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = WalkDir::new(folder).follow_links(true).into_iter().flatten();
    let paths = entries.map(|entry| entry.into_path());
    paths.filter(|path| path.extension().is_some_and(|end| end == "md") && path.is_file())
}

/// Whether Claude Code would read a file at this path into a conversation.
pub fn is_loaded(path: &str) -> bool {
    let path = path.to_lowercase();
    let steps = place::steps(&path);
    let is_under = |folders: &str| {
        steps.windows(2).any(|pair| pair[0].starts_with(".claude") && is_among(folders, pair[1]))
    };
    let is_named_so =
        matches!(steps.last(), Some(&("claude.md" | "claude.local.md" | "agents.md")));
    let is_a_skill = is_under("skills") && path.ends_with(".md");
    let is_a_memory = steps.windows(3).any(|three| three[0] == "projects" && three[2] == "memory");
    is_named_so || is_under(LOADED_FOLDERS) || is_a_skill || is_a_memory
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn knows_the_files_that_load_by_themselves() {
        for path in [
            "CLAUDE.md",
            "/w/.claude/agents/clerk.md",
            r"C:\work\clients\claude.local.md",
            "/w/.claude/x/../rules/mail.md",
            "/h/.claude/skills/billing/SKILL.md",
            "/config/projects/-w/memory/people.md",
        ] {
            assert!(is_loaded(path), "{path}");
        }
        for path in ["/w/notes.md", "/w/agents/list.csv", "/w/.claude/worktrees/a/list.csv"] {
            assert!(!is_loaded(path), "{path}");
        }
    }
}
