//! The steps by which a value is spelt for its place.

use crate::shell::stand_in;

/// For each stand-in of a text, its number and the rules that hold there, innermost first.
pub type Places = Vec<(usize, Vec<Rule>)>;

#[derive(Clone, PartialEq)]
pub enum Rule {
    /// Each of these characters gets a backslash.
    Escape(String),
    /// Each of these characters is written twice.
    Double(String),
    /// A value with one of these characters cannot stand here.
    Forbid(String),
    /// Nor can a value with this text in it.
    ForbidText(&'static str),
    /// Each line break is written so.
    LineBreak(String),
    /// The value must match itself in a regular expression.
    Pattern(Flavour),
    /// What stands before the value, such as `\1`, would take a digit for its own.
    NoLeadingDigit,
    /// YAML would take a sign at the start of the value for its own.
    NoLeadingSign,
    OnlyAscii,
    /// It stands in code with no quotes, where only a word or a plain number means itself.
    Bare,
    JsonString,
    /// These characters are written as HTML's entities.
    Entities(&'static str),
    /// The whole of a YAML scalar with no quotes, which gets some if it needs them.
    YamlScalar {
        is_in_brackets: bool,
    },
    /// Such a scalar also needs them if it would be read as another number than it shows.
    YamlNumber,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Flavour {
    /// That of plain grep and sed.
    Basic,
    /// That of `grep -E`, awk and most programming languages.
    Extended,
}

/// `None` if the value cannot stand there.
pub fn apply(rules: &[Rule], value: &str) -> Option<String> {
    rules.iter().try_fold(value.to_owned(), |value, rule| rule.apply(value))
}

/// Gives each stand-in of a text the same rules.
pub fn throughout(text: &str, rules: &[Rule]) -> Places {
    stand_in::find(text).map(|(_, index)| (index, rules.to_vec())).collect()
}

pub fn with_backslashes(value: &str, signs: &str) -> String {
    let mut spelt = String::new();
    for c in value.chars() {
        if signs.contains(c) {
            spelt.push('\\');
        }
        spelt.push(c);
    }
    spelt
}

impl Rule {
    pub fn escape(signs: impl Into<String>) -> Self {
        Self::Escape(signs.into())
    }

    pub fn double(signs: impl Into<String>) -> Self {
        Self::Double(signs.into())
    }

    pub fn forbid(signs: impl Into<String>) -> Self {
        Self::Forbid(signs.into())
    }

    pub fn line_break(spelling: impl Into<String>) -> Self {
        Self::LineBreak(spelling.into())
    }

    fn apply(&self, value: String) -> Option<String> {
        match self {
            Self::Escape(signs) => Some(with_backslashes(&value, signs)),
            Self::Double(signs) => {
                Some(signs.chars().fold(value, |all, c| all.replace(c, &format!("{c}{c}"))))
            }
            Self::Forbid(signs) => (!value.contains(|c| signs.contains(c))).then_some(value),
            Self::ForbidText(text) => (!value.contains(text)).then_some(value),
            Self::LineBreak(spelling) if value.contains('\n') => {
                Some(Vec::from_iter(value.lines().map(str::trim_start)).join(spelling))
            }
            Self::LineBreak(_) => Some(value),
            Self::Pattern(flavour) => Some(literal_pattern(&value, *flavour)),
            Self::NoLeadingDigit => (!value.starts_with(char::is_numeric)).then_some(value),
            Self::NoLeadingSign => (!starts_with_a_yaml_sign(&value)).then_some(value),
            Self::OnlyAscii => value.is_ascii().then_some(value),
            Self::Bare => {
                let is_a_word = value.chars().all(|c| c.is_alphanumeric() || c == '_');
                (is_a_word && !value.starts_with('0')).then_some(value)
            }
            Self::JsonString => {
                let quoted = json_string(&value);
                Some(quoted[1..quoted.len() - 1].to_owned())
            }
            Self::Entities(signs) => Some(with_entities(&value, signs)),
            Self::YamlScalar { is_in_brackets } if needs_quotes(&value, *is_in_brackets) => {
                Some(json_string(&value))
            }
            Self::YamlNumber if is_a_lossy_number(&value) => Some(json_string(&value)),
            Self::YamlScalar { .. } | Self::YamlNumber => Some(value),
        }
    }
}

fn json_string(value: &str) -> String {
    serde_json::Value::from(value).to_string()
}

/// Brackets mean the same in every flavour and inside every kind of string, which a backslash does
/// not. A full stop matches itself, and is left alone.
fn literal_pattern(value: &str, flavour: Flavour) -> String {
    let signs = match flavour {
        Flavour::Basic => "*$",
        Flavour::Extended => "*$+?(){}|",
    };
    let mut pattern = String::new();
    for c in value.chars() {
        match c {
            '\\' | '[' | '^' => pattern.extend(['\\', c]),
            _ if signs.contains(c) => pattern.extend(['[', c, ']']),
            _ => pattern.push(c),
        }
    }
    pattern
}

fn with_entities(value: &str, signs: &str) -> String {
    let mut spelt = String::new();
    for c in value.chars() {
        match c {
            _ if !signs.contains(c) => spelt.push(c),
            '&' => spelt.push_str("&amp;"),
            '<' => spelt.push_str("&lt;"),
            '>' => spelt.push_str("&gt;"),
            '"' => spelt.push_str("&quot;"),
            _ => spelt.push_str(&format!("&#{};", c as u32)),
        }
    }
    spelt
}

/// Whether YAML would read a value with no quotes as something else than that text.
fn needs_quotes(value: &str, is_in_brackets: bool) -> bool {
    starts_with_a_yaml_sign(value)
        || [": ", " #", "\n"].iter().any(|mark| value.contains(mark))
        || value.ends_with(':')
        || is_in_brackets && value.contains([',', '[', ']', '{', '}'])
}

fn starts_with_a_yaml_sign(value: &str) -> bool {
    value.starts_with(|c| "#&*!|>'\"%@`[]{},".contains(c)) || value.starts_with("- ")
}

/// As a number, a phone number would lose its zero or its plus.
fn is_a_lossy_number(value: &str) -> bool {
    value.strip_prefix(['0', '+']).is_some_and(|rest| rest.bytes().all(|b| b.is_ascii_digit()))
}
