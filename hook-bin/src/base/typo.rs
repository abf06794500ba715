//! Why a line of TOML, YAML or JSON that looks right is not. Word, Notes, a chat window and an
//! input method all put such characters in, and they are hard to see.

use super::Message;
use crate::msg;

const CURLY_QUOTES: [char; 8] = ['“', '”', '‘', '’', '„', '＂', '「', '『'];

fn is_odd_space(c: char) -> bool {
    c.is_whitespace() && !c.is_ascii() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

pub fn named(typo: &str) -> Message {
    msg!("typo", typo = typo)
}

/// Finds the typo in a line that a parser has refused.
pub fn in_line(line: &str) -> Option<Message> {
    let mut open = None;
    let mut chars = line.trim_start_matches('\u{feff}').chars();
    while let Some(c) = chars.next() {
        match (open, c) {
            (Some('"'), '\\') if !chars.next().is_some_and(|next| "\"\\".contains(next)) => {
                return Some(named("backslash"));
            }
            (Some(quote), _) if c == quote => open = None,
            (Some(_), _) => {}
            (None, '"' | '\'') => open = Some(c),
            (None, '#') => break,
            (None, '：' | '，' | '＝' | '［' | '］' | '｛' | '｝' | '、') => {
                return Some(named("wide"));
            }
            _ if CURLY_QUOTES.contains(&c) => return Some(named("quotes")),
            _ if is_odd_space(c) => return Some(named("space")),
            _ => {}
        }
    }
    // A straight quote that a curly one was meant to close.
    (open.is_some() && line.contains(CURLY_QUOTES)).then(|| named("quotes"))
}

/// Finds the typo in a value that was read, but cannot be what was meant. `source` is the text of
/// its file.
pub fn in_value(value: &str, source: &str) -> Option<Message> {
    let is_quoted = ['"', '\''].iter().any(|quote| source.contains(&format!("{quote}{value}")));
    if !is_quoted && value.trim_start().starts_with(CURLY_QUOTES) {
        Some(named("quotes"))
    } else if !is_quoted && value.contains(is_odd_space) {
        Some(named("space"))
    } else {
        swallowed_backslash(value, "\t\r\n")
    }
}

/// Between double quotes, `\b` in a pattern and `\t` in a path are read as control characters.
pub fn swallowed_backslash(value: &str, meant: &str) -> Option<Message> {
    value.contains(|c: char| c.is_control() && !meant.contains(c)).then(|| named("backslash"))
}
