//! Spells a value for the place where it lands. Claude cannot see what is inside a tag, so it cannot
//! know that a name has an apostrophe or that an address has an ampersand.
//!
//! The text is first read with a stand-in for each value. The reader of its [`Format`] says which
//! [`Rule`]s hold where each stand-in is, and those rules then spell the value, or refuse it.

mod code;
mod command;
mod format;
mod mailbox;
mod markup;
mod rule;
mod sed;
mod table;
mod yaml;

use std::ops::Range;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

pub use format::Format;
use rule::Rule;

use crate::shell::Dialect;
use crate::shell::fit::{self, Slot};
use crate::shell::{Script, stand_in};

const IN_A_LINK: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

pub type Edit = (Range<usize>, String);

/// A value, and the tag whose place it takes.
pub struct Insertion {
    pub span: Range<usize>,
    pub value: String,
    /// The value goes back into its source, and is spelt as it was there.
    pub is_spelt: bool,
    /// The tag was written `\[…\]`, as in a pattern.
    pub is_escaped: bool,
}

/// Where a text goes.
#[derive(Clone, Copy)]
pub struct Destination<'a> {
    pub format: Format,
    /// What stands before and after it, if it is put into a longer text.
    pub before: &'a str,
    pub after: &'a str,
    /// What the file holds now, if there is one.
    pub source: &'a str,
}

impl Destination<'_> {
    /// For a text that stands by itself.
    pub fn whole(format: Format) -> Self {
        Self { format, before: "", after: "", source: "" }
    }
}

/// Why a value cannot go where its tag is.
#[derive(Clone, Copy)]
pub enum Obstacle {
    /// It would shift a table's columns.
    Cell,
    /// It would change how the shell reads a command.
    Shell,
    /// It would be read as a part of a program or a data file.
    Syntax,
}

pub struct Misfit {
    /// Which of the insertions it is.
    pub index: usize,
    pub obstacle: Obstacle,
}

/// The edits that put each value whole into a text. The insertions are in order.
pub fn edits(
    text: &str,
    insertions: &[Insertion],
    destination: Destination,
) -> Result<Vec<Edit>, Misfit> {
    let Destination { format, before, after, source } = destination;
    if let Format::Table(separator) = format {
        return table::in_cells(text, [before, after], separator, insertions);
    }
    let whole = [before, text, after].concat();
    let spans = Vec::from_iter(
        insertions.iter().map(|one| before.len() + one.span.start..before.len() + one.span.end),
    );
    let template = stand_in::template(&whole, &spans);
    let mut values = Vec::from_iter(insertions.iter().map(|one| one.value.clone()));
    for index in mailbox::display_names(&template, format) {
        let is_as_in_the_source = source.contains(&format!("{} <", values[index]));
        if !is_as_in_the_source {
            values[index] = mailbox::quoted(&values[index]);
        }
    }
    if let Format::Shell(dialect) = format {
        values = in_a_command(&whole, &template, dialect, insertions, &spans, values)?;
    } else {
        for (index, mut rules) in format.rules(&template) {
            if insertions[index].is_spelt {
                continue;
            }
            // A number that the file already holds is its author's to quote.
            rules.retain(|rule| *rule != Rule::YamlNumber || !source.contains(&values[index]));
            values[index] = rule::apply(&rules, &values[index])
                .ok_or(Misfit { index, obstacle: Obstacle::Syntax })?;
        }
    }
    Ok(insertions.iter().map(|one| one.span.clone()).zip(values).collect())
}

/// Spells each value first for the program that gets it, and then for the shell.
fn in_a_command(
    text: &str,
    template: &str,
    dialect: Dialect,
    insertions: &[Insertion],
    spans: &[Range<usize>],
    values: Vec<String>,
) -> Result<Vec<String>, Misfit> {
    let script = Script::read(template, dialect, "", &Default::default());
    let uses = command::uses(&script, template, dialect, values.len());
    let types_a_table = command::types_a_table(&script);
    let mut slots = Vec::new();
    for (index, (value, uses)) in values.iter().zip(uses).enumerate() {
        let span = spans[index].clone();
        if types_a_table && table::would_split(text, &span, value) {
            return Err(Misfit { index, obstacle: Obstacle::Cell });
        }
        let spelt = uses.spell(value).ok_or(Misfit { index, obstacle: Obstacle::Syntax })?;
        // The pattern is in a syntax that only the program knows.
        let is_in_an_unknown_pattern = insertions[index].is_escaped && !uses.are_patterns();
        if is_in_an_unknown_pattern && value.contains(|c| "+()[]{}*?|^$\\/".contains(c)) {
            return Err(Misfit { index, obstacle: Obstacle::Shell });
        }
        let is_a_display_name = *value != insertions[index].value;
        slots.push(Slot { span, value: spelt, is_ready: uses.are_known() || is_a_display_name });
    }
    fit::typed(text, dialect, &slots).map_err(|index| Misfit { index, obstacle: Obstacle::Shell })
}

pub fn in_a_link(value: &str) -> String {
    utf8_percent_encode(value, IN_A_LINK).to_string()
}

/// The edit that makes a value match itself in a regular expression of the Grep tool.
pub fn in_a_regex(text: &str, insertion: Insertion) -> Edit {
    let Insertion { mut span, value, .. } = insertion;
    // A pattern need escape only the tag's opening bracket, and that backslash goes with the tag.
    let backslashes = span.start - text[..span.start].trim_end_matches('\\').len();
    span.start -= backslashes % 2;
    (span, regex::escape(&value))
}

/// The edit that makes a value match itself in a pattern for file names.
pub fn in_a_glob(insertion: Insertion) -> Edit {
    (insertion.span, rule::with_backslashes(&insertion.value, "*?[]{}()!"))
}
