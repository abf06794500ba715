//! A spreadsheet's formulas. They follow what is renamed, and hold tags in a way that still calculates.

use std::collections::HashMap;
use std::ops::Range;

use crate::document::grid::MOST_ROWS;
use crate::document::part::Edit;
use crate::document::strand::{self, as_identifier, with_usual_tags};

/// A shorter number in a formula is a measure, and nobody's.
const FEWEST_DIGITS: usize = 7;

/// What each name of a workbook is called in its copy. The keys are in lower case. A name that stays
/// is listed too, since it has been checked.
#[derive(Default)]
pub struct Renames {
    pub sheets: HashMap<String, String>,
    /// Defined names and tables.
    pub names: HashMap<String, String>,
    /// The columns of tables.
    pub columns: HashMap<String, String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sort {
    /// `"text"`
    Text,
    /// `'a sheet'`
    Quoted,
    /// `[a column]`
    Bracketed,
    Number,
    /// A function, or the address of a cell.
    Grammar,
    Name,
    Sign,
}

fn lex(formula: &str) -> Vec<(Sort, Range<usize>)> {
    let is_in_a_word = |c: char| c.is_alphanumeric() || "_.$\\".contains(c);
    let mut all = Vec::new();
    let mut start = 0;
    while let Some(first) = formula[start..].chars().next() {
        let rest = &formula[start..];
        let (sort, length) = match first {
            '"' => (Sort::Text, quoted_length(rest, b'"')),
            '\'' => (Sort::Quoted, quoted_length(rest, b'\'')),
            '[' => column_length(rest).map_or((Sort::Sign, 1), |length| (Sort::Bracketed, length)),
            _ if is_in_a_word(first) => {
                let length = rest.find(|c| !is_in_a_word(c)).unwrap_or(rest.len());
                (sort_of_word(&rest[..length], &rest[length..]), length)
            }
            _ => (Sort::Sign, first.len_utf8()),
        };
        all.push((sort, start..start + length));
        start += length;
    }
    all
}

/// A quote inside is written twice.
fn quoted_length(text: &str, quote: u8) -> usize {
    let bytes = text.as_bytes();
    let mut at = 1;
    while at < bytes.len() {
        match (bytes[at] == quote, bytes.get(at + 1) == Some(&quote)) {
            (true, true) => at += 2,
            (true, false) => return at + 1,
            (false, _) => at += 1,
        }
    }
    bytes.len()
}

/// `None` for the outer bracket of `[[#This Row],[Hours]]`, and for a range of OpenDocument.
fn column_length(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    if matches!(bytes.get(1), Some(b'.' | b'$' | b'#')) {
        return None;
    }
    let mut at = 1;
    loop {
        match bytes.get(at)? {
            b'\'' => at += 2,
            b'[' => return None,
            b']' => return Some(at + 1),
            _ => at += 1,
        }
    }
}

fn sort_of_word(word: &str, after: &str) -> Sort {
    let is_a_function = after.starts_with('(') && word.is_ascii();
    let is_a_number = word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    if is_a_number {
        Sort::Number
    } else if !after.starts_with('!') && (is_a_function || is_an_address(word)) {
        Sort::Grammar
    } else {
        Sort::Name
    }
}

/// `$B$2`, a column, a row, or one of the few words that a formula has of its own.
pub fn is_an_address(word: &str) -> bool {
    let bare = word.trim_start_matches(['.', '$']);
    let row = bare.trim_start_matches(|c: char| c.is_ascii_uppercase());
    let letters = bare.len() - row.len();
    let row = row.trim_start_matches('$');
    let is_a_row = row.is_empty() || row.parse::<u32>().is_ok_and(|row| row as usize <= MOST_ROWS);
    let names_a_cell = letters <= 3 && is_a_row;
    names_a_cell || ["TRUE", "FALSE", "of"].contains(&word)
}

/// A formula with the workbook's new names in it.
#[derive(Default)]
pub struct Formula {
    pub text: String,
    /// As it is searched: with spaces in place of its grammar and of the names that were checked.
    pub view: String,
    /// The numbers that are long enough to be someone's.
    pub numbers: Vec<Range<usize>>,
    /// It has texts, long numbers or unknown names.
    pub needs_a_search: bool,
}

impl Formula {
    pub fn read(formula: &str, renames: &Renames) -> Self {
        let mut read = Self::default();
        for (sort, span) in lex(formula) {
            let token = &formula[span.clone()];
            let is_a_sheet = formula[span.end..].starts_with(['!', ':']);
            let checked = match sort {
                Sort::Grammar => Some(token.to_owned()),
                Sort::Quoted | Sort::Name if is_a_sheet => {
                    renamed_sheets(token, renames).or_else(|| renamed(token, &renames.names))
                }
                Sort::Name => renamed(token, &renames.names),
                Sort::Bracketed => renamed_column(token, renames),
                Sort::Text | Sort::Quoted | Sort::Number | Sort::Sign => None,
            };
            if let Some(new) = checked {
                read.text += &new;
                read.view += &" ".repeat(new.len());
                continue;
            }
            let digits = whole_digits(token);
            if sort == Sort::Number && digits >= FEWEST_DIGITS {
                read.numbers.push(read.text.len()..read.text.len() + token.len());
            }
            read.needs_a_search |= match sort {
                Sort::Sign => false,
                Sort::Number => {
                    digits >= FEWEST_DIGITS
                        || may_be_part_of_a_phone_number(token, &formula[..span.start])
                }
                _ => token != "\"\"",
            };
            read.text += token;
            read.view += &with_usual_tags(token);
        }
        read
    }
}

/// How many digits a number has before its decimal point.
fn whole_digits(number: &str) -> usize {
    number.find('.').unwrap_or(number.len())
}

/// A phone number is made of short numbers. The first may start with a zero, and the others follow a
/// hyphen or a space.
fn may_be_part_of_a_phone_number(number: &str, before: &str) -> bool {
    let digits = whole_digits(number);
    let is_the_first = digits > 1 && number.starts_with('0');
    let is_a_later_one = digits >= 4 && before.ends_with(['-', ' ']);
    is_the_first || is_a_later_one
}

/// A formula may spell a name in any case. It keeps its spelling if the name stays.
fn renamed(old: &str, names: &HashMap<String, String>) -> Option<String> {
    let key = old.to_lowercase();
    let new = names.get(&key)?;
    Some(if new.to_lowercase() == key { old.to_owned() } else { new.clone() })
}

/// One sheet, or the first and last of several.
fn renamed_sheets(token: &str, renames: &Renames) -> Option<String> {
    let inside = token.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''));
    let old = inside.unwrap_or(token).replace("''", "'");
    let new: Option<Vec<_>> = old.split(':').map(|name| renamed(name, &renames.sheets)).collect();
    let new = new?.join(":");
    Some(if new == old { token.to_owned() } else { format!("'{}'", new.replace('\'', "''")) })
}

/// In a column's name, an apostrophe takes away the meaning of the sign after it.
fn renamed_column(token: &str, renames: &Renames) -> Option<String> {
    let mut old = String::new();
    let mut letters = token[1..token.len() - 1].chars();
    while let Some(letter) = letters.next() {
        old.extend(if letter == '\'' { letters.next() } else { Some(letter) });
    }
    let new = renamed(&old, &renames.columns)?;
    if new == old {
        return Some(token.to_owned());
    }
    let mut escaped = String::from("[");
    for letter in new.chars() {
        if "[]#'@".contains(letter) {
            escaped.push('\'');
        }
        escaped.push(letter);
    }
    Some(escaped + "]")
}

/// A number that becomes a tag becomes a text, as its cell does, so a lookup still finds that cell.
pub fn edited(formula: &str, edits: &[Edit]) -> String {
    let tokens = lex(formula);
    let mut changes = Vec::new();
    for edit in edits {
        let at = tokens.partition_point(|(_, span)| span.end <= edit.span.start);
        let Some((sort, token)) = tokens.get(at) else { continue };
        let fills_the_quotes = edit.span == (token.start + 1..token.end - 1);
        changes.push(match (sort, &edit.number) {
            (Sort::Text, Some(number)) if fills_the_quotes && number.parse::<f64>().is_ok() => {
                (token.clone(), number.clone())
            }
            (Sort::Text, _) => (edit.span.clone(), edit.with.replace('"', "\"\"")),
            (Sort::Number, _) if edit.span == *token => {
                (token.clone(), format!("\"{}\"", edit.with))
            }
            _ => (edit.span.clone(), as_identifier(edit)),
        });
    }
    strand::changed(formula, changes)
}
