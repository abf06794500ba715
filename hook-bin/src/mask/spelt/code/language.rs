//! What sets each programming or data language apart, as far as its strings and comments go.

use super::super::rule::Rule;
use crate::base::is_among;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    AppleScript,
    Awk,
    /// Visual Basic, in Office's macros and in Windows's scripts.
    Basic,
    /// Java, C#, Go, Rust, jq and others that have double quotes and backslashes.
    CLike,
    JavaScript,
    Json,
    /// Perl, PHP and Ruby, which expand variables inside double quotes.
    PerlLike,
    Python,
    R,
    Sql,
    Toml,
}

/// How one string is written.
pub struct StringKind {
    /// The quotes that open it and close it.
    pub quotes: &'static str,
    /// A backslash keeps the next character from closing it.
    pub has_backslashes: bool,
    pub may_span_lines: bool,
    /// What begins a piece of code inside it, which `}` ends.
    pub code_opener: Option<&'static str>,
    pub rules: Vec<Rule>,
}

impl Language {
    pub fn of_ending(ending: &str) -> Option<Self> {
        Some(match ending {
            "applescript" => Self::AppleScript,
            "awk" => Self::Awk,
            "vbs" | "bas" | "vba" | "vb" => Self::Basic,
            "java" | "cs" | "go" | "rs" | "c" | "cpp" | "h" | "kt" | "swift" | "jq" => Self::CLike,
            "js" | "mjs" | "cjs" | "jsx" | "ts" | "mts" | "tsx" | "gs" => Self::JavaScript,
            "json" | "jsonl" | "ndjson" | "jsonc" | "geojson" | "ipynb" => Self::Json,
            "pl" | "pm" | "php" | "rb" => Self::PerlLike,
            "py" | "pyw" => Self::Python,
            "r" => Self::R,
            "sql" => Self::Sql,
            "toml" => Self::Toml,
            _ => return None,
        })
    }

    /// The language of the code that a program of this name runs.
    pub fn of_program(name: &str) -> Option<Self> {
        Some(match name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.') {
            "osascript" => Self::AppleScript,
            "awk" | "gawk" | "mawk" | "nawk" => Self::Awk,
            "jq" | "yq" => Self::CLike,
            "node" | "deno" | "bun" | "tsx" | "mongosh" => Self::JavaScript,
            "perl" | "php" | "ruby" => Self::PerlLike,
            "python" | "py" | "pythonw" => Self::Python,
            "rscript" => Self::R,
            "sqlite" | "psql" | "mysql" | "mariadb" | "duckdb" | "sqlcmd" => Self::Sql,
            _ => return None,
        })
    }

    /// JSON and SQL are often inside a string or an argument, and are known by how they begin.
    pub fn of_text(text: &str) -> Option<Self> {
        let text = text.trim_start();
        if text.starts_with(['{', '['])
            && text.trim_start_matches(['{', '[', ' ', '\r', '\n']).starts_with('"')
        {
            return Some(Self::Json);
        }
        let first_word = text.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        let needs = match first_word.to_ascii_lowercase().as_str() {
            "select" | "delete" => "from",
            "insert" | "merge" => "into",
            "update" => "set",
            "create" => "table",
            // A statement that goes on from another string is known only by its capitals.
            _ => {
                return is_among("WHERE VALUES SET WITH AND OR BEGIN", first_word)
                    .then_some(Self::Sql);
            }
        };
        let has_that_word = text.split_whitespace().any(|word| word.eq_ignore_ascii_case(needs));
        (has_that_word && text.contains(['=', '(', '*', '%'])).then_some(Self::Sql)
    }

    /// What ends the comment that begins here, if one does.
    pub(super) fn comment_at(self, text: &str) -> Option<&'static str> {
        let (line_openers, has_blocks): (&[&str], bool) = match self {
            Self::Awk | Self::Python | Self::R | Self::Toml => (&["#"], false),
            Self::CLike | Self::JavaScript | Self::Json => (&["//"], true),
            Self::PerlLike => (&["# ", "// ", "#!"], false),
            Self::AppleScript => (&["--", "#"], false),
            Self::Basic => (&["'"], false),
            Self::Sql => (&["--"], true),
        };
        if line_openers.iter().any(|opener| text.starts_with(opener)) {
            Some("\n")
        } else if has_blocks && text.starts_with("/*") {
            Some("*/")
        } else {
            None
        }
    }

    /// The string that begins at the start of `text`, if one does. `prefix` is the word before it.
    pub(super) fn string_at(self, text: &str, prefix: &str) -> Option<StringKind> {
        let has_triples = matches!(self, Self::Python | Self::Toml);
        let openers: &[&str] =
            if has_triples { &["\"\"\"", "'''", "\"", "'", "`"] } else { &["\"", "'", "`"] };
        let quotes = *openers.iter().find(|quotes| text.starts_with(**quotes))?;
        let quote = &quotes[..1];
        // An apostrophe inside a word is prose, as between the tags of JSX.
        let is_a_prefix = is_among("r b f u t rb br rf fr n e x", &prefix.to_ascii_lowercase());
        if quote == "'"
            && !prefix.is_empty()
            && !is_a_prefix
            && text[1..].starts_with(char::is_alphabetic)
        {
            return None;
        }
        let mut kind = StringKind {
            quotes,
            has_backslashes: true,
            may_span_lines: quotes.len() == 3,
            code_opener: None,
            rules: vec![Rule::escape(format!("\\{quote}")), Rule::line_break("\\n")],
        };
        match (self, quote) {
            (Self::JavaScript, "`") => {
                kind.may_span_lines = true;
                kind.code_opener = Some("${");
                kind.rules = vec![Rule::escape("\\`$")];
            }
            (_, "`") => return None,
            (Self::Python, _) => as_python(&mut kind, &prefix.to_ascii_lowercase()),
            (Self::Json, "\"") => kind.rules = vec![Rule::JsonString],
            // Databases do not agree on what a backslash means.
            (Self::Sql, _) => {
                kind.has_backslashes = false;
                kind.may_span_lines = true;
                kind.rules = vec![Rule::forbid("\\"), Rule::double(quote)];
            }
            (Self::Basic, _) => {
                kind.has_backslashes = false;
                kind.rules = vec![Rule::forbid("\n"), Rule::double(quote)];
            }
            (Self::Toml, "'") => {
                kind.has_backslashes = false;
                kind.rules = vec![if kind.may_span_lines {
                    Rule::ForbidText("'''")
                } else {
                    Rule::forbid("'\n")
                }];
            }
            (Self::PerlLike, _) => {
                kind.may_span_lines = true;
                kind.rules = vec![Rule::escape(if quote == "'" { "\\'" } else { "\\\"$" })];
                // Perl needs a backslash before an at sign, and PHP would keep it.
                kind.rules.extend((quote == "\"").then(|| Rule::forbid("@")));
            }
            (Self::JavaScript | Self::R, _) | (_, "\"") => {}
            _ => return None,
        }
        Some(kind)
    }

    /// Whether `/…/` is a regular expression.
    pub(super) fn has_regex_literals(self) -> bool {
        matches!(self, Self::Awk | Self::JavaScript | Self::PerlLike)
    }
}

fn as_python(kind: &mut StringKind, prefix: &str) {
    let prefix = if prefix.len() <= 2 { prefix } else { "" };
    let quote = &kind.quotes[..1];
    kind.rules = match (prefix.contains('r'), kind.may_span_lines) {
        (true, true) => vec![Rule::ForbidText(kind.quotes)],
        (true, false) => vec![Rule::forbid(format!("{quote}\n"))],
        (false, true) => vec![Rule::escape(format!("\\{quote}"))],
        (false, false) => std::mem::take(&mut kind.rules),
    };
    if prefix == "f" || prefix == "rf" || prefix == "fr" {
        kind.code_opener = Some("{");
        kind.rules.push(Rule::double("{}"));
    }
    if prefix.contains('b') {
        kind.rules.push(Rule::OnlyAscii);
    }
}
