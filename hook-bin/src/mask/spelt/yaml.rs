//! Where a value stands in YAML.

use super::rule::{self, Places, Rule};
use crate::shell::stand_in;

pub fn places(text: &str) -> Places {
    let mut reader = Reader { rest: text, depth: 0, places: Places::new() };
    while !reader.rest.is_empty() {
        reader.line();
    }
    reader.places
}

struct Reader<'a> {
    rest: &'a str,
    /// How many `[` and `{` are open.
    depth: usize,
    places: Places,
}

impl<'a> Reader<'a> {
    /// Reads a line, and any further lines that a scalar on it takes up.
    fn line(&mut self) {
        let start = self.rest;
        let mut key_column = indent(start);
        while let Some(c) = self.rest.chars().next() {
            let is_before_a_space = self.rest[c.len_utf8()..].starts_with([' ', '\r', '\n']);
            match c {
                '\n' => {
                    self.take(1);
                    return;
                }
                '#' => {
                    let comment = self.take(line_length(self.rest));
                    self.places.extend(rule::throughout(comment, &[Rule::line_break(" ")]));
                }
                '"' | '\'' => self.quoted(c),
                '|' | '>' if self.depth == 0 => return self.block(key_column),
                '[' | '{' => {
                    self.depth += 1;
                    self.take(1);
                }
                ']' | '}' => {
                    self.depth = self.depth.saturating_sub(1);
                    self.take(1);
                }
                ' ' | '\t' | '\r' | ',' | ':' | '\u{feff}' => _ = self.take(c.len_utf8()),
                '-' | '?' if is_before_a_space => _ = self.take(1),
                // An anchor or a tag, which the scalar follows.
                '&' | '!' => _ = self.take(self.rest.find([' ', '\n']).unwrap_or(self.rest.len())),
                _ => {
                    let column = start.len() - self.rest.len();
                    self.plain();
                    if self.rest.starts_with(':') {
                        key_column = column;
                    }
                }
            }
        }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn quoted(&mut self, quote: char) {
        self.take(1);
        let mut characters = self.rest.char_indices();
        let mut length = self.rest.len();
        while let Some((at, c)) = characters.next() {
            if c == '\\' && quote == '"' {
                characters.next();
            } else if c == quote {
                // A doubled quote reads as two scalars side by side, which comes to the same.
                length = at + 1;
                break;
            }
        }
        let rules = match quote {
            '"' => vec![Rule::JsonString],
            _ => vec![Rule::double("'"), Rule::forbid("\n")],
        };
        let scalar = self.take(length);
        self.places.extend(rule::throughout(scalar, &rules));
    }

    /// Reads the indented lines under a `|` or a `>`.
    fn block(&mut self, key_column: usize) {
        self.take(line_length(self.rest));
        for line in self.rest.split_inclusive('\n') {
            if !line.trim().is_empty() && indent(line) <= key_column {
                break;
            }
            let line_break = Rule::line_break(format!("\n{}", &line[..indent(line)]));
            self.places.extend(rule::throughout(line, &[line_break]));
            self.take(line.len());
        }
    }

    fn plain(&mut self) {
        let is_in_brackets = self.depth > 0;
        let ends_it = |&(at, c): &(usize, char)| {
            let after = &self.rest[at + c.len_utf8()..];
            c == '\n'
                || c == ':' && (after.is_empty() || after.starts_with([' ', '\r', '\n']))
                || c == ' ' && after.starts_with('#')
                || is_in_brackets && ",[]{}".contains(c)
        };
        let end = self.rest.char_indices().skip(1).find(ends_it);
        let scalar = self.take(end.map_or(self.rest.len(), |(at, _)| at)).trim_end();
        for (span, index) in stand_in::find(scalar) {
            let rules = if span.len() == scalar.len() {
                vec![Rule::YamlScalar { is_in_brackets }, Rule::YamlNumber]
            } else {
                in_a_part(is_in_brackets)
            };
            self.places.push((index, rules));
        }
    }
}

/// Quotes cannot be put around a part of a scalar, so a value that would need them is refused.
fn in_a_part(is_in_brackets: bool) -> Vec<Rule> {
    let signs = if is_in_brackets { "\n,[]{}" } else { "\n" };
    vec![Rule::forbid(signs), Rule::ForbidText(": "), Rule::ForbidText(" #"), Rule::NoLeadingSign]
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

fn line_length(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}
