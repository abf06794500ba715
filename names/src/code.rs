//! The signs that a word is part of a program, and so is no name.

use std::ops::Range;

/// How far its line is looked at on each side of a word.
const REACH: usize = 80;
/// In the name of such a file, words are words.
const DOCUMENTS: &str =
    "pdf doc docx xls xlsx ppt pptx hwp hwpx jpg jpeg png heic eml msg zip m4a mp3 mp4 csv txt vcf";
/// A line that starts with one of these is a program's.
const OPENINGS: [&str; 12] = [
    "//", "/*", "#[", "def ", "fn ", "pub ", "impl ", "use ", "let ", "const ", "import ",
    "return ",
];
/// Beside a code point, these tell the name of a character.
const CHARACTERS: [&str; 9] =
    ["Letter", "Sign", "Syllable", "Vowel", "Mark", "Tone", "Symbol", "Character", ".."];

/// Whether a good part of a text's lines are source code.
pub fn is_a_program(text: &str) -> bool {
    let mut lines = 0;
    let mut code = 0;
    for line in text.lines() {
        // Claude Code puts a number before each line of a file.
        let line = line.trim_start_matches(|c: char| c.is_ascii_digit() || " \t→".contains(c));
        let is_code = OPENINGS.iter().any(|opening| line.starts_with(opening))
            || line.ends_with(");")
            || line.ends_with("):")
            || line.ends_with(") {");
        lines += usize::from(!line.is_empty());
        code += usize::from(is_code);
    }
    code >= 3 && 10 * code >= lines
}

/// `user.name`, `Foo::bar`, `MAX_SIZE`, `Vec<u8>`, `my-crate` and `Point(1)`.
pub fn is_in_an_identifier(text: &str, word: &Range<usize>) -> bool {
    let before = &text.as_bytes()[..word.start];
    let after = &text.as_bytes()[word.end..];
    let has_a_capital = !text.as_bytes()[word.start].is_ascii_lowercase();
    let is_joined_before = match before {
        [.., b'M' | b'D', b'r' | b's', b'.'] => false,
        [.., b'/' | b'\\'] if has_a_capital => return false,
        [.., b'_' | b'0'..=b'9' | b'$' | b'&' | b'`' | b'\\'] | [.., b':', b':'] => true,
        [.., b'a'..=b'z' | b'<', b'.' | b'/' | b'<'] | [.., b'(' | b' ', b'b', b'"'] => true,
        [.., b'a'..=b'z', b'-'] => !has_a_capital,
        // `X-Ray`
        [b'A'..=b'Z', b'-'] | [.., b' ' | b'\n' | b'(' | b'"', b'A'..=b'Z', b'-'] => true,
        _ => false,
    };
    let is_joined_after = match after {
        [b'_' | b'0'..=b'9' | b'`' | b'=', ..] | [b':', b':', ..] | [b'.', b'a'..=b'z', ..] => true,
        [b'(', b')' | b'"' | b'a'..=b'z' | b'&', ..] => true,
        [b'<', b'A'..=b'Z', b'>' | b',', ..] | [b'<', b'u' | b'i', b'0'..=b'9', ..] => true,
        [b'-', b'a'..=b'z', ..] => !has_a_capital,
        _ => false,
    };
    (is_joined_before || is_joined_after) && !is_in_a_documents_name(after)
}

/// Whether a program has a type or a function of this name, which its comments then speak of.
pub fn is_an_identifier_in(program: &str, word: &str) -> bool {
    program.match_indices(word).any(|(at, _)| {
        let (before, after) = (&program[..at], &program[at + word.len()..]);
        let is_a_word =
            !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric);
        let is_declared =
            ["struct ", "enum ", "class ", "trait ", "impl ", "type ", "import ", "::", "`"];
        is_a_word
            && (is_declared.iter().any(|sign| before.ends_with(sign))
                || ["::", "(", "<"].iter().any(|sign| after.starts_with(sign))
                    && !before.ends_with(['>', '"']))
    })
}

fn is_in_a_documents_name(after: &[u8]) -> bool {
    let near = &after[..after.len().min(REACH)];
    let Some(dot) = near.iter().position(|byte| b". \n\"'/\\,(".contains(byte)) else {
        return false;
    };
    let ending = near[dot + 1..].split(|byte| b". \n\"'/\\,(".contains(byte)).next();
    let ending = ending.unwrap_or_default();
    near[dot] == b'.'
        && DOCUMENTS.split(' ').any(|listed| listed.as_bytes().eq_ignore_ascii_case(ending))
}

pub fn is_quoted(text: &str, word: &Range<usize>) -> bool {
    text[..word.start].ends_with(['"', '\'']) && text[word.end..].starts_with(['"', '\''])
}

/// In a program, a word that stands indented before a comma is one of a list of identifiers.
pub fn is_a_variant(text: &str, word: &Range<usize>) -> bool {
    text[..word.start].ends_with("  ") && text[word.end..].starts_with([',', '(', ':'])
}

/// Whether the rest of its line has the signs of source code.
pub fn is_on_a_line_of_code(text: &str, word: &Range<usize>) -> bool {
    let line = line_of(text, word);
    let is_a_sign = |pair: &[u8]| {
        matches!(pair, [b'`' | b'{' | b'}', _] | b"::" | b"//" | b" =" | b"->" | b"()")
            || matches!(pair, [b'a'..=b'z', b'(' | b'<' | b'['])
    };
    line.starts_with("    ") && !text[word.clone()].starts_with(char::is_uppercase)
        || line.as_bytes().windows(2).any(is_a_sign)
}

/// `0x0A2A  # Gurmukhi Letter Pa`
pub fn is_in_a_characters_name(text: &str, word: &Range<usize>) -> bool {
    let line = line_of(text, word);
    let has_a_code_point = ["0x", "U+", "\\u"].iter().any(|start| line.contains(start));
    has_a_code_point && CHARACTERS.iter().any(|sign| line.contains(sign))
}

fn line_of<'t>(text: &'t str, word: &Range<usize>) -> &'t str {
    let start = text.ceil_char_boundary(word.start.saturating_sub(REACH));
    let end = text.floor_char_boundary(word.end + REACH);
    let start = text[start..word.start].rfind('\n').map_or(start, |at| start + at + 1);
    let end = text[word.end..end].find('\n').map_or(end, |at| word.end + at);
    &text[start..end]
}
