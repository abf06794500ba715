//! One word: its quotes, its variables, and whatever runs inside it.

use std::mem;

use super::{Parser, Pipeline, Quoting};
use crate::base::place::HOME;
use crate::shell::Dialect;
use crate::shell::stand_in;

/// PowerShell takes the curly ones for the straight ones.
const SINGLE_QUOTES: [char; 5] = ['\'', '‘', '’', '‚', '‛'];
const DOUBLE_QUOTES: [char; 4] = ['"', '“', '”', '„'];

impl<'a> Parser<'a> {
    pub(super) fn word(&mut self, inner: &mut Vec<Pipeline>, closer: Option<char>) -> String {
        let mut word = String::new();
        let mut is_quoted = false;
        let mut is_substituted = false;
        let single = if self.is_bash { &SINGLE_QUOTES[..1] } else { &SINGLE_QUOTES[..] };
        let double = if self.is_bash { &DOUBLE_QUOTES[..1] } else { &DOUBLE_QUOTES[..] };
        while let Some(c) = self.rest.chars().next() {
            let is_substitution = "<>".contains(c) && self.rest[1..].starts_with('(');
            let ends = " \t\r<>".contains(c) || self.ends_a_stage(c) || Some(c) == closer;
            if ends && !is_quoted && !is_substitution {
                break;
            }
            self.next();
            match c {
                _ if c == self.escape() => self.escaped(&mut word, is_quoted),
                '@' if !self.is_bash
                    && !is_quoted
                    && word.is_empty()
                    && self.opens_a_here_string() =>
                {
                    word = self.here_string(inner);
                }
                _ if double.contains(&c) => is_quoted = !is_quoted,
                _ if single.contains(&c) && !is_quoted => self.single_quoted(&mut word, single),
                '`' => self.backticks(inner),
                '$' if self.take("(") => {
                    inner.extend(self.bracketed());
                    word += "$()";
                }
                '$' if self.is_bash && !is_quoted && self.take("'") => word += self.with_escapes(),
                '$' => word += &self.variable(inner),
                '(' if !is_quoted => {
                    inner.extend(self.bracketed());
                    // Otherwise it is an array or a pattern for files.
                    self.has_closed_a_group = self.is_bash
                        && !is_substituted
                        && !word.ends_with(['=', '@', '!', '+', '*', '?']);
                    break;
                }
                '~' if (!is_quoted || !self.is_bash)
                    && (word.is_empty() || word.ends_with('=')) =>
                {
                    word += HOME;
                }
                _ if is_substitution && !is_quoted => is_substituted = true,
                _ => {
                    if !is_quoted && "*?[{}".contains(c) {
                        self.trace.push(c.into());
                    }
                    if let Some(number) = stand_in::number(c) {
                        let quoting = if is_quoted { Quoting::Double } else { Quoting::None };
                        self.quoting.push((number, quoting));
                    }
                    word.push(c);
                }
            }
        }
        word
    }

    /// Adds the character after an escape to the word.
    fn escaped(&mut self, word: &mut String, is_quoted: bool) {
        match self.next() {
            Some('\n') | None => {}
            // In quotes, Bash keeps the backslashes of a Windows path.
            Some(next) if is_quoted && self.is_bash && !"\"\\$`".contains(next) => {
                word.extend(['\\', next]);
            }
            Some(next) => word.push(next),
        }
    }

    /// Adds all up to the closing one of these quotes to the word.
    fn single_quoted(&mut self, word: &mut String, quotes: &[char]) {
        let (text, rest) = self.rest.split_once(quotes).unwrap_or((self.rest, ""));
        word.push_str(text);
        self.rest = rest;
        self.quoting.extend(stand_in::find(text).map(|(_, at)| (at, Quoting::Single)));
        // In PowerShell, two quotes in a row are one of the string's own.
        if !self.is_bash && rest.starts_with(quotes) {
            word.extend(rest.chars().next());
        }
    }

    /// The inside of `$'…'`, as it is written.
    fn with_escapes(&mut self) -> &'a str {
        let start = self.rest;
        let mut length = 0;
        while let Some(c) = self.next().filter(|c| *c != '\'') {
            if c == '\\' {
                self.trace.push(c.into());
                self.next();
            }
            length = start.len() - self.rest.len();
        }
        &start[..length]
    }

    fn opens_a_here_string(&self) -> bool {
        self.rest.strip_prefix(['\'', '"']).is_some_and(|rest| rest.starts_with(['\r', '\n']))
    }

    fn here_string(&mut self, inner: &mut Vec<Pipeline>) -> String {
        let (quote, rest) = self.rest.split_at(1);
        let (text, rest) = rest.split_once(&format!("\n{quote}@")).unwrap_or((rest, ""));
        if quote == "\"" {
            self.trace.extend(text.matches(['$', '`']).map(String::from));
            self.substitutions_in(text, inner);
        }
        self.rest = rest;
        text.to_owned()
    }

    /// The value of the variable after a `$`, or its name if that is not known.
    fn variable(&mut self, inner: &mut Vec<Pipeline>) -> String {
        let is_braced = self.take("{");
        let is_name = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == ':' && !self.is_bash;
        let (name, rest) =
            self.rest.split_at(self.rest.find(|c| !is_name(c)).unwrap_or(self.rest.len()));
        let is_guarded = is_braced
            && [":?", ":-", ":="].iter().any(|sign| rest.starts_with(sign))
            && !rest.starts_with(":-}");
        self.rest = rest;
        self.substitutions(inner, Some(usize::from(is_braced)));
        self.trace.push(format!("${name}"));
        if !self.is_bash && self.rest.trim_start_matches(' ').starts_with('=') {
            self.assigned = Some(name.to_owned());
            return format!("${name}");
        }
        self.variables.get(name, is_guarded)
    }

    /// Reads up to the closing backtick. Another pair inside is escaped.
    fn backticks(&mut self, inner: &mut Vec<Pipeline>) {
        let mut text = String::new();
        while let Some(c) = self.next().filter(|c| *c != '`') {
            let is_an_escape = c == '\\' && self.rest.starts_with(['`', '\\', '$']);
            text.extend(if is_an_escape { self.next() } else { Some(c) });
        }
        let mut parser = Parser::new(&text, Dialect::Bash, self.depth);
        mem::swap(&mut parser.variables, &mut self.variables);
        inner.extend(parser.script(None));
        self.trace.append(&mut parser.trace);
        self.trace.push("`".to_owned());
        self.variables = parser.variables;
        self.is_tangled |= parser.is_tangled;
    }

    /// Reads what runs in a text where quotes mean nothing: to the end, or until `braces` are closed.
    fn substitutions(&mut self, inner: &mut Vec<Pipeline>, mut braces: Option<usize>) {
        while braces != Some(0)
            && let Some(c) = self.next()
        {
            match c {
                _ if c == self.escape() => _ = self.next(),
                '`' => self.backticks(inner),
                '$' if self.take("(") => inner.extend(self.bracketed()),
                '$' if self.take("{") => braces = braces.map(|open| open + 1),
                '}' => braces = braces.map(|open| open - 1),
                _ => {}
            }
        }
    }

    /// For a here-document or a here-string that the shell expands.
    pub(super) fn substitutions_in(&mut self, text: &'a str, inner: &mut Vec<Pipeline>) {
        let rest = mem::replace(&mut self.rest, text);
        let below = self.below.take();
        self.substitutions(inner, None);
        self.rest = rest;
        self.below = below;
    }

    fn escape(&self) -> char {
        if self.is_bash { '\\' } else { '`' }
    }
}
