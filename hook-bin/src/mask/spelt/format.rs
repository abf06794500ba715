//! The kinds of text in which a value needs some care, and how each is recognised.

use std::path::Path;

use crate::base::endings;

use super::code::{self, Language};
use super::rule::Places;
use super::{markup, yaml};
use crate::base::is_among;
use crate::base::words_of_a_name;
use crate::shell::Dialect;

const RECIPIENT_FIELDS: &str =
    "to cc bcc from sender recipient recipients attendee attendees invitees guests";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Plain,
    /// A field of mail addresses, each perhaps with its name.
    Recipients,
    Code(Language),
    Yaml,
    Markup,
    Shell(Dialect),
    /// With its separator.
    Table(char),
}

impl Format {
    pub const PYTHON: Self = Self::Code(Language::Python);

    /// What a file's name says. `content` tells a table's separator.
    pub fn of_file(file: &Path, content: &str) -> Self {
        let ending = endings::of(file);
        match ending.as_str() {
            "yaml" | "yml" => Self::Yaml,
            "html" | "htm" | "xhtml" | "xml" | "svg" | "vue" | "svelte" => Self::Markup,
            "sh" | "bash" | "zsh" | "command" => Self::Shell(Dialect::Bash),
            "ps1" | "psm1" => Self::Shell(Dialect::PowerShell),
            "tsv" => Self::Table('\t'),
            "csv" => Self::Table(separator(content)),
            _ => Language::of_ending(&ending).map_or(Self::Plain, Self::Code),
        }
    }

    /// What a text's own start says, where nothing else does.
    pub fn of_text(text: &str) -> Self {
        Language::of_text(text).map_or(Self::Plain, Self::Code)
    }

    /// What a connector's field holds, going by the names of the tool and of the field.
    pub fn of_field(tool: &str, field: &str, text: &str) -> Self {
        let tool = words_of_a_name(tool);
        let field = words_of_a_name(field);
        let has = |words: &[String], list| words.iter().any(|word| is_among(list, word));
        let is_code = has(&field, "code script function expression source");
        if has(&field, RECIPIENT_FIELDS) {
            Self::Recipients
        } else if has(&field, "sql") {
            Self::Code(Language::Sql)
        } else if is_code && has(&tool, "python jupyter notebook cell executecode ide") {
            Self::Code(Language::Python)
        } else if is_code && has(&tool, "javascript js node evaluate browser") {
            Self::Code(Language::JavaScript)
        } else if is_code && has(&tool, "applescript osascript") {
            Self::Code(Language::AppleScript)
        } else if has(&field, "html") {
            Self::Markup
        } else {
            Self::of_text(text)
        }
    }

    /// The rules for each stand-in of a text. Commands and tables have their own ways.
    pub(super) fn rules(self, template: &str) -> Places {
        match self {
            Self::Code(language) => code::places(language, template),
            Self::Yaml => yaml::places(template),
            Self::Markup => markup::places(template),
            Self::Plain | Self::Recipients | Self::Shell(_) | Self::Table(_) => Places::new(),
        }
    }

    /// The characters that may break such a text, for a value whose place in it cannot be seen.
    pub(super) fn risky_signs(self) -> String {
        match self {
            Self::Plain | Self::Recipients => String::new(),
            Self::Code(Language::Json) => "\"\\\n".to_owned(),
            Self::Code(_) | Self::Shell(_) => "'\"\\\n".to_owned(),
            Self::Yaml => "'\"\\#:\n".to_owned(),
            Self::Markup => "&<\"".to_owned(),
            Self::Table(separator) => format!("{separator}\"\n"),
        }
    }
}

/// The mark that a table's first lines have most of. A title above the header has none.
fn separator(content: &str) -> char {
    let outside_quotes = || content.lines().take(3).flat_map(|line| line.split('"').step_by(2));
    let count =
        |mark: &char| outside_quotes().map(|part| part.matches(*mark).count()).sum::<usize>();
    [';', '\t', ','].into_iter().max_by_key(count).unwrap_or(',')
}
