//! Where a value stands in a program for sed, or in one of Perl's substitutions.

use super::rule::{self, Flavour, Places, Rule};
use crate::shell::stand_in;

#[derive(Clone, Copy, PartialEq)]
pub enum Editor {
    Sed(Flavour),
    Perl,
}

/// `risky` has the characters that must not be written into the file that is being edited.
pub fn places(program: &str, editor: Editor, risky: &str) -> Places {
    let mut reader = Reader { rest: program, editor, risky, places: Places::new() };
    while let Some(c) = reader.next() {
        reader.command(c);
    }
    reader.places
}

struct Reader<'a> {
    rest: &'a str,
    editor: Editor,
    risky: &'a str,
    places: Places,
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Option<char> {
        let next = self.rest.chars().next()?;
        self.rest = &self.rest[next.len_utf8()..];
        Some(next)
    }

    /// Reads what belongs to the command or the address that begins with this character.
    fn command(&mut self, c: char) {
        match c {
            '/' => self.pattern('/'),
            '\\' => {
                let delimiter = self.next().unwrap_or('/');
                self.pattern(delimiter);
            }
            's' | 'y' => {
                let delimiter = self.next().unwrap_or('/');
                self.pattern(delimiter);
                self.replacement(delimiter);
                self.rest = self.rest.trim_start_matches(|c: char| "gpiImMe".contains(c));
            }
            // These add the rest of the line to the output.
            'a' | 'i' | 'c' if self.editor != Editor::Perl => {
                let text = self.up_to('\n');
                let rules =
                    [Rule::forbid(self.risky), Rule::escape("\\"), Rule::line_break("\\\n")];
                self.places.extend(rule::throughout(text, &rules));
            }
            // The rest of the line is a file's name or a comment.
            'r' | 'R' | 'w' | 'W' | '#' => {
                let text = self.up_to('\n');
                self.places.extend(rule::throughout(text, &[Rule::forbid("\n")]));
            }
            ':' | 'b' | 't' | 'T' => {
                let label = self.rest.find([';', '\n']).unwrap_or(self.rest.len());
                self.rest = &self.rest[label..];
            }
            _ => self.places.extend(stand_in::number(c).map(|index| (index, vec![Rule::Bare]))),
        }
    }

    /// The text before the next delimiter that has no backslash. The delimiter is passed too.
    fn up_to(&mut self, delimiter: char) -> &'a str {
        let start = self.rest;
        let mut length = 0;
        while let Some(c) = self.next() {
            if c == delimiter {
                break;
            }
            if c == '\\' {
                self.next();
            }
            length = start.len() - self.rest.len();
        }
        &start[..length]
    }

    fn pattern(&mut self, delimiter: char) {
        let mut rules = match self.editor {
            Editor::Sed(flavour) => vec![Rule::Pattern(flavour)],
            Editor::Perl => vec![Rule::Pattern(Flavour::Extended), Rule::escape("$@")],
        };
        // With a backslash, these mean something else to some versions of sed.
        if delimiter.is_alphanumeric() || ".*[]^$+?(){}|<>'`".contains(delimiter) {
            rules.insert(0, Rule::forbid(delimiter));
        } else if self.editor != Editor::Perl || delimiter != '@' {
            rules.push(Rule::escape(delimiter));
        }
        rules.push(Rule::line_break("\\n"));
        let text = self.up_to(delimiter);
        self.places.extend(rule::throughout(text, &rules));
    }

    fn replacement(&mut self, delimiter: char) {
        let signs = if self.editor == Editor::Perl { "\\$@" } else { "\\&" };
        let mut rules = vec![Rule::forbid(self.risky)];
        if delimiter.is_alphanumeric() || delimiter == '&' {
            rules.push(Rule::forbid(delimiter));
        }
        rules.extend([Rule::escape(format!("{signs}{delimiter}")), Rule::line_break("\\\n")]);
        let text = self.up_to(delimiter);
        for (span, index) in stand_in::find(text) {
            let mut rules = rules.clone();
            if self.editor == Editor::Perl && super::code::ends_in_a_group(&text[..span.start]) {
                rules.push(Rule::NoLeadingDigit);
            }
            self.places.push((index, rules));
        }
    }
}
