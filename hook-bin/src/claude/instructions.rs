//! The files that Claude Code reads into a conversation by itself, past every tool hook.

/// Who can mask such a file on its way back to the model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MaskedBy {
    Bridge,
    Nothing,
}

/// `None` for an ordinary file.
pub fn masked_by(path: &str) -> Option<MaskedBy> {
    let path = path.to_lowercase();
    let mut parts: Vec<&str> = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    let is_under = |folders: &[&str]| {
        parts.windows(2).any(|pair| pair[0].starts_with(".claude") && folders.contains(&pair[1]))
    };
    if is_under(&["agents"]) {
        return Some(MaskedBy::Nothing);
    }
    let is_read = matches!(parts.last(), Some(&("claude.md" | "claude.local.md" | "agents.md")))
        || is_under(&["rules", "commands", "output-styles", "agent-memory", "agent-memory-local"])
        || is_under(&["skills"]) && path.ends_with(".md")
        || parts.windows(3).any(|three| three[0] == "projects" && three[2] == "memory");
    is_read.then_some(MaskedBy::Bridge)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn knows_the_files_that_load_by_themselves() {
        for path in [
            "CLAUDE.md",
            r"C:\work\clients\claude.local.md",
            "/w/.claude/x/../rules/mail.md",
            "/h/.claude/skills/billing/SKILL.md",
            "/config/projects/-w/memory/people.md",
        ] {
            assert_eq!(masked_by(path), Some(MaskedBy::Bridge), "{path}");
        }
        assert_eq!(masked_by("/w/.claude/agents/clerk.md"), Some(MaskedBy::Nothing));
        for path in ["/w/notes.md", "/w/agents/list.csv", "/w/.claude/worktrees/a/list.csv"] {
            assert_eq!(masked_by(path), None, "{path}");
        }
    }
}
