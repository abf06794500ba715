//! Email addresses. The usual spelling is lower case.

use super::{Finding, escape};
use crate::base::Kind;

/// Endings that make `name@example.com.pdf` a file named after an address, and `logo@2x.png` no
/// address at all. None is a top-level domain.
const FILE_ENDINGS: &[&str] = &[
    "bak", "css", "csv", "doc", "docx", "eml", "gif", "htm", "html", "hwp", "hwpx", "ics", "jpeg",
    "jpg", "js", "json", "log", "mbox", "msg", "pdf", "png", "ppt", "pptx", "svg", "tgz", "tsv",
    "txt", "vcf", "webp", "xls", "xlsx", "xml", "yaml", "yml",
];

/// What stands before the opening quote of a string in Python or SQL, as in `f'…'` and `N'…'`.
const STRING_PREFIXES: &[&str] = &["b", "br", "e", "f", "fr", "n", "r", "rb", "rf", "u"];

const LONGEST_DOMAIN: usize = 253;

pub fn first(text: &[u8]) -> Option<Finding> {
    memchr::memchr_iter(b'@', text).find_map(|at| {
        let end = at + 1 + domain_length(&text[at + 1..])?;
        let start = local_start(&text[..at])?;
        let normal = str::from_utf8(&text[start..end]).ok()?.to_lowercase();
        is_personal(&normal).then(|| Finding {
            kind: Kind::Email,
            span: start..end,
            normal: normal.into(),
            tail: end - at,
        })
    })
}

/// Git's SSH login and the trailer that Claude Code puts in its commits belong to nobody.
fn is_personal(address: &str) -> bool {
    !address.starts_with("git@") && address != "noreply@anthropic.com"
}

/// The length of the domain that `text` starts with.
pub fn domain_length(text: &[u8]) -> Option<usize> {
    let window = &text[..text.len().min(LONGEST_DOMAIN)];
    let text = window.utf8_chunks().next()?.valid();
    // Only the first label may be in another script: later, Hangul is the sentence going on.
    let first = text.find(|c: char| !(c.is_alphanumeric() || c == '-' || c == '_'))?;
    let rest = text[first..].strip_prefix('.').filter(|_| first > 0)?;
    if is_version(&text[..first], rest) {
        return None;
    }
    let mut length = None;
    let mut start = first + 1;
    for label in rest.split('.') {
        let letters = label.bytes().take_while(u8::is_ascii_alphabetic).count();
        if letters >= 2 && !is_one_of(&label.as_bytes()[..letters], FILE_ENDINGS) {
            length = Some(start + letters);
        }
        if label.is_empty() || !label.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-') {
            break;
        }
        start += label.len() + 1;
    }
    length
}

/// `package@1.4.0-beta.rc`, but not `someone@163.com`.
fn is_version(first_label: &str, rest: &str) -> bool {
    first_label.trim_start_matches('v').bytes().all(|byte| byte.is_ascii_digit())
        && rest.starts_with(|c: char| c.is_ascii_digit())
}

/// Where the part before the `@` starts, in the text that ends there.
fn local_start(text: &[u8]) -> Option<usize> {
    let mut start = text.len();
    loop {
        start -= match &text[..start] {
            [.., b'.', b'.', b'.'] => break,
            [.., byte] if byte.is_ascii_alphanumeric() || b"._%+-".contains(byte) => 1,
            // An accented Latin letter inside a word: josé, müller.
            [.., letter, 0xc3..=0xc5, 0x80..=0xbf] if letter.is_ascii_alphabetic() => 2,
            [before @ .., b'\''] if start < text.len() && joins_a_name(before) => 1,
            _ => break,
        };
    }
    start = after_escapes(text, start);
    start += line_number_length(text, start);
    // Leading punctuation is the text's: a diff's `+`, a list's `-`, Markdown's `_`.
    (start..text.len()).find(|&at| text[at].is_ascii_alphanumeric())
}

/// Whether an apostrophe after `before` is that of o'brien, not a string's opening quote.
fn joins_a_name(before: &[u8]) -> bool {
    let letters = before.iter().rev().take(3).take_while(|byte| byte.is_ascii_alphabetic()).count();
    letters > 0 && !is_one_of(&before[before.len() - letters..], STRING_PREFIXES)
}

fn after_escapes(text: &[u8], start: usize) -> usize {
    (start.saturating_sub(escape::LONGEST)..text.len())
        .filter_map(|at| Some((at, at + escape::length(&text[at..])?)))
        .filter(|&(at, end)| end > start && !(text[at] == b'\\' && is_windows_path(&text[..=at])))
        .map(|(_, end)| end)
        .fold(start, usize::max)
}

/// In `C:\mail\tom@example.com`, `\t` is no tab.
fn is_windows_path(before: &[u8]) -> bool {
    let window = &before[before.len().saturating_sub(260)..];
    let word = window.rsplit(|byte| matches!(byte, b'\n' | b'"' | b',')).next().unwrap_or_default();
    memchr::memmem::find_iter(word, b":\\").any(|colon| match &word[..colon] {
        [drive] | [.., b' ' | b'\t' | b'\'' | b'=' | b'(', drive] => drive.is_ascii_uppercase(),
        _ => false,
    })
}

/// `grep -n` starts each line of context with `12-`.
fn line_number_length(text: &[u8], start: usize) -> usize {
    let digits = text[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let starts_line = start == 0 || text[start - 1] == b'\n';
    match &text[start + digits..] {
        [b'-', b'a'..=b'z' | b'A'..=b'Z', ..] if starts_line && digits <= 6 => digits + 1,
        _ => 0,
    }
}

fn is_one_of(word: &[u8], words: &[&str]) -> bool {
    words.iter().any(|listed| listed.as_bytes().eq_ignore_ascii_case(word))
}

#[cfg(test)]
mod tests {
    use crate::detect::examples::{found, left_alone};

    #[test]
    fn finds_an_address_wherever_it_stands() {
        found(
            "tae.oh@example.co.kr",
            &[
                "«tae.oh@example.co.kr»",
                "Oh Tae <«Tae.Oh@Example.CO.KR»>,",
                "메일은«tae.oh@example.co.kr»입니다.next",
                "我的信箱是«tae.oh@example.co.kr»謝謝",
                "Write to «tae.oh@example.co.kr». Thanks",
                "see...«tae.oh@example.co.kr»",
                "+«tae.oh@example.co.kr»",
                "a\n12-«tae.oh@example.co.kr»",
                "mailto:«tae.oh@example.co.kr»?subject=x",
                "inbox/«tae.oh@example.co.kr».eml",
                "send(f'«tae.oh@example.co.kr»')",
                "VALUES (N'«tae.oh@example.co.kr»')",
            ],
        );
    }

    #[test]
    fn an_escape_before_an_address_is_no_part_of_it() {
        found(
            "tae.oh@example.com",
            &[
                r#"{"text":"To:\n«tae.oh@example.com»"}"#,
                r#""\uba54\uc77c\uc740«tae.oh@example.com»\uc774""#,
                "\x1b[01;31m\x1b[K«tae.oh@example.com»\x1b[m",
                "?q=to%3A%20«tae.oh@example.com»",
                r"C:\mail\«tae.oh@example.com»",
                r#""D:\\mail\\«tae.oh@example.com»""#,
            ],
        );
        found("dean@example.com", &["LIKE '%«dean@example.com»'"]);
    }

    #[test]
    fn finds_unusual_addresses_whole() {
        found("o'neil+news@example.com", &["'«o'neil+news@example.com»'"]);
        found("rené.müller@example.de", &["«René.Müller@example.de»"]);
        found("tae@예시.kr", &["«tae@예시.kr»로"]);
        found("01055501234@163.example", &["«01055501234@163.example»"]);
    }

    #[test]
    fn leaves_other_uses_of_the_at_sign() {
        left_alone(&[
            "@property, @scope/name, a @ b, root@localhost, x@.com",
            "vite@8.3.4 pkg@1.0.0-beta.rc logo@2x.png",
            "git@github.com:team/repo.git",
            "Co-Authored-By: Claude <noreply@anthropic.com>",
        ]);
    }
}
