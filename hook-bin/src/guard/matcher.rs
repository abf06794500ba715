//! A hook's `matcher`, read as Claude Code reads it.

use regex::Regex;

pub enum Matcher<'a> {
    All,
    /// Whole names, with `|` or `,` between them.
    Names(&'a str),
    /// A regular expression, which may match any part of a name.
    Pattern(&'a str),
}

impl<'a> Matcher<'a> {
    pub fn new(text: &'a str) -> Self {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"_-|, ".contains(&byte);
        match text.trim() {
            "" | "*" => Self::All,
            names if names.bytes().all(is_plain) => Self::Names(names),
            pattern => Self::Pattern(pattern),
        }
    }

    pub fn matches(&self, tool: &str) -> Result<bool, regex::Error> {
        Ok(match self {
            Self::All => true,
            Self::Names(names) => names.split(['|', ',']).any(|name| name.trim() == tool),
            // Compiling takes longer than all the rest of a hook, and most calls are not to a server.
            Self::Pattern(pattern) if lead(pattern).is_some_and(|lead| !tool.contains(lead)) => {
                false
            }
            Self::Pattern(pattern) => Regex::new(pattern)?.is_match(tool),
        })
    }

    /// As [`Self::matches`], with JavaScript's regular expressions, which may look around.
    pub fn in_claude_code(&self, tool: &str) -> bool {
        match self {
            Self::Pattern(pattern) => {
                regress::Regex::new(pattern).is_ok_and(|pattern| pattern.find(tool).is_some())
            }
            _ => self.matches(tool).unwrap_or_default(),
        }
    }

    pub fn is_valid_in_claude_code(&self) -> bool {
        !matches!(self, Self::Pattern(pattern) if regress::Regex::new(pattern).is_err())
    }
}

/// Text that every match must start with, where that is plain to see.
fn lead(pattern: &str) -> Option<&str> {
    if may_have_branches(pattern) {
        return None;
    }
    let pattern = pattern.trim_start_matches('^');
    let end = pattern.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?;
    // The last character may be optional.
    pattern.get(..end.checked_sub(1)?)
}

/// Whether it has a `|` outside all brackets. With an escape or a class, that cannot be told here.
fn may_have_branches(pattern: &str) -> bool {
    let mut depth = 0;
    for character in pattern.chars() {
        match character {
            '(' => depth += 1,
            ')' => depth -= 1,
            '|' if depth == 0 => return true,
            '\\' | '[' => return true,
            _ => {}
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_whole_and_patterns_are_not() {
        let matches = |matcher, tool| Matcher::new(matcher).matches(tool).unwrap();
        for (matcher, tool) in [
            ("", "Read"),
            ("*", "Read"),
            ("Edit|Write", "Write"),
            ("Edit, Write", "Write"),
            ("mcp__.*__send", "mcp__mail__send_now"),
            ("mcp__a.*|Bash", "Bash"),
            ("Bashx?", "Bash"),
        ] {
            assert!(matches(matcher, tool), "{matcher}");
        }
        for (matcher, tool) in [("Edit", "NotebookEdit"), ("mcp__.*", "Bash"), ("^Edit$", "Edits")]
        {
            assert!(!matches(matcher, tool), "{matcher}");
        }
    }
}
