//! Email addresses. The usual spelling is lower case.

use std::ops::Range;

use crate::base::Kind;
use crate::detect::bytes::{is_cut, is_one_of, leading, trailing};
use crate::detect::finding::{Basis, Finding, Form};
use crate::detect::page::Page;
use crate::detect::skeleton;
use crate::detect::spec::{Field, Spec};
use garim_names::MODEL;
use secrecy::ExposeSecret;

pub const SPEC: Spec = Spec { labels: LABELS, field: Some(cut_off), hint, ..Spec::of(Kind::Email) };

const LABELS: &str = "email mail emailaddress mailaddress 이메일 메일 메일주소 전자우편 電郵
    電郵地址 信箱 郵箱 邮箱 電子郵件 电邮 電子信箱 电子邮件";

/// These endings make `name@example.com.pdf` a file named after an address, and `logo@2x.png` no
/// address at all. None is a top-level domain.
const FILE_ENDINGS: &[&str] = &[
    "bak", "css", "csv", "doc", "docx", "eml", "gif", "htm", "html", "hwp", "hwpx", "ics", "jpeg",
    "jpg", "js", "json", "log", "mbox", "msg", "pdf", "png", "ppt", "pptx", "service", "svg",
    "tgz", "tsv", "txt", "vcf", "webp", "xls", "xlsx", "xml", "yaml", "yml",
];

/// These stand before the opening quote of a string in Python or SQL, as in `f'…'` and `N'…'`.
const STRING_PREFIXES: &[&str] = &["b", "br", "e", "f", "fr", "n", "r", "rb", "rf", "u"];

/// With any other ending of three letters or more, `a@b.c` may be source code.
const COMMON_ENDINGS: &[&str] = &["biz", "com", "edu", "gov", "info", "net", "org"];
/// Kotlin writes `return@forEach`.
const KEYWORDS: &[&str] = &["break", "continue", "return", "super", "this"];
/// WhatsApp's IDs are phone numbers, and OpenSSH names its ciphers like addresses.
const NO_MAILBOXES: &[&str] = &["c.us", "g.us", "libssh.org", "openssh.com", "s.whatsapp.net"];
/// The names of a mail's ids end with these, without their dashes and underscores.
const ID_HEADERS: &[&str] = &["cid", "contentid", "inreplyto", "messageid", "msgid", "references"];

const SHORTEST_CUT_OFF: usize = 3;
/// A shorter word may be in a domain by chance.
const SHORTEST_TELLING: usize = 5;
const LONGEST_HEADER: usize = 16;
const LONGEST_DOMAIN: usize = 253;
const LONGEST_REFERENCES: usize = 2048;

fn hint(normal: &str) -> String {
    let (local, domain) = normal.rsplit_once('@').unwrap_or((normal, ""));
    let shown: String = local.chars().take((local.chars().count() / 2).min(2)).collect();
    format!("{shown}***@{domain}")
}

/// Reads the start of an address that a table has cut off before its `@`.
fn cut_off(page: &Page, Field { value, start, cue, .. }: &Field) -> Option<Finding> {
    let word = value.split(|c: char| !c.is_ascii_graphic() || c == ',').next()?;
    let local = word.trim_end_matches('.');
    let span = *start..start + local.len();
    if !cue.is_direct || local.len() < SHORTEST_CUT_OFF || !is_cut(&page.text[span.end..]) {
        return None;
    }
    let finding = Finding::new(Kind::Email, span, local).by(Basis::Context);
    Some(Finding { form: Form::Damaged, ..finding })
}

/// Whether an address's domain spells out the part before the `@`, or a person who is known.
pub fn is_given_away(page: &Page, finding: &Finding) -> bool {
    let Some((local, domain)) = finding.normal.expose_secret().rsplit_once('@') else {
        return false;
    };
    let owner = skeleton::of(domain.rsplit_once('.').map_or(domain, |(owner, _)| owner));
    let mut parts = local.split(|c: char| !c.is_alphabetic()).chain([local]).map(skeleton::of);
    parts.any(|part| owner.contains(&part) && is_telling(&part))
        || domain.split(['.', '-']).any(|label| starts_with_a_known_name(page, label))
}

fn is_telling(word: &str) -> bool {
    word.len() >= SHORTEST_TELLING && !MODEL.is_everyday(word)
}

fn starts_with_a_known_name(page: &Page, label: &str) -> bool {
    let Some(head) = skeleton::head(label.chars()) else { return false };
    // Bit `n` is set if a known value of length `n` starts as the label does.
    let lengths = page.memory.lengths(head);
    let is_a_name = |key: &str| {
        page.memory
            .recall(key)
            .iter()
            .any(|known| known.kind == Kind::Name && known.basis != Basis::Guess)
    };
    (0..u64::BITS as usize)
        .filter(|length| lengths >> length & 1 == 1)
        .filter_map(|length| label.get(..length))
        .any(|start| is_telling(start) && is_a_name(start))
}

pub fn scan(page: &mut Page, part: Range<usize>) {
    let mut at = part.start;
    while let Some(sign) = page.text.get(at..part.end).and_then(|rest| memchr::memchr(b'@', rest)) {
        at += sign;
        at = read(page, at).map_or(at + 1, |finding| page.take(finding));
    }
}

/// Reads the address whose `@` is at `at`.
fn read(page: &Page, at: usize) -> Option<Finding> {
    let text = &page.text[..];
    let after = &text[at + 1..];
    let whole_domain = domain_length(after);
    let is_whole = whole_domain.is_some();
    let end = at + 1 + whole_domain.or_else(|| cut_domain_length(after))?;
    let start = local_start(&text[..at])?;
    let local = &text[start..at];
    let domain = &text[at + 1..end];
    let normal = str::from_utf8(&text[start..end]).ok()?.to_lowercase();
    // Git's SSH login and the trailer that Claude Code puts in its commits belong to nobody.
    let is_nobodys = local == b"git"
        || normal == "noreply@anthropic.com"
        || is_one_of(domain, NO_MAILBOXES)
        || is_whole && is_code(local, domain, &text[end..])
        || is_an_id(&text[..start], local);
    if is_nobodys {
        return None;
    }
    let is_private = page.rules.own().is_some_and(|own| own.is_in(domain));
    let tail = match normal.rfind('@') {
        Some(sign) if is_whole && !is_private => normal.len() - sign,
        _ => 0,
    };
    let form = if is_whole { Form::Whole } else { Form::Damaged };
    Some(Finding { tail, form, ..Finding::new(Kind::Email, start..end, normal) })
}

fn cut_domain_length(text: &[u8]) -> Option<usize> {
    let window = &text[..text.len().min(LONGEST_DOMAIN)];
    let length = leading(window, |byte| byte.is_ascii_alphanumeric() || b"-.".contains(byte));
    let length = length - trailing(&text[..length], |byte| *byte == b'.');
    (is_cut(&text[length..]) && !text[0].is_ascii_digit()).then_some(length)
}

/// Whether it is a product of matrices, as in `a@b.mean()`, or a label in Kotlin.
fn is_code(local: &[u8], domain: &[u8], after: &[u8]) -> bool {
    let ending = &domain[domain.len() - trailing(domain, u8::is_ascii_alphabetic)..];
    if is_one_of(ending, COMMON_ENDINGS) {
        return false;
    }
    let is_a_member = domain.starts_with(b"self.") || domain.starts_with(b"this.");
    let goes_on_as_code = matches!(after, [b'(', ..0x80, ..] | [b'_', ..]);
    let could_be_a_country = ending.len() <= 2;
    is_a_member || !could_be_a_country && (goes_on_as_code || is_one_of(local, KEYWORDS))
}

/// Whether a mail's header, such as `Message-ID`, stands before this and any other ids.
fn is_an_id(before: &[u8], local: &[u8]) -> bool {
    let before = &before[before.len().saturating_sub(LONGEST_REFERENCES)..];
    // Gmail's ids have signs in them that an address does not.
    let id = trailing(before, |byte| byte.is_ascii_alphanumeric() || b"=$+-_./".contains(byte));
    let before_the_id = &before[..before.len() - id];
    let is_in_brackets = before_the_id.ends_with(b"<");
    let before = if is_in_brackets { before_the_list(before_the_id) } else { before };
    let (name, gap) =
        before.split_at(before.len() - trailing(before, |byte| b"\"': =".contains(byte)));
    // In a CV, "References" are people.
    let is_named = |header: &&str| {
        (is_in_brackets || header.ends_with("id")) && ends_with_header(name, header)
    };
    gap.iter().any(|byte| b":=".contains(byte))
        && ID_HEADERS.iter().any(is_named)
        && local.iter().any(|byte| !byte.is_ascii_lowercase() && *byte != b'.')
}

/// Leaves out the `<…> <…> <` that a text ends with.
fn before_the_list(mut text: &[u8]) -> &[u8] {
    while let Some(rest) = text.strip_suffix(b"<") {
        text = rest.trim_ascii_end();
        if text.ends_with(b">")
            && let Some(open) = memchr::memrchr(b'<', text)
        {
            text = &text[..=open];
        }
    }
    text
}

/// Capitals, dashes and underscores in the text make no difference.
fn ends_with_header(text: &[u8], header: &str) -> bool {
    let letters = text.iter().rev().take(LONGEST_HEADER).filter(|byte| !b"-_".contains(byte));
    letters.take(header.len()).map(u8::to_ascii_lowercase).eq(header.bytes().rev())
}

/// What follows an email's tag is its own `@domain`. Returns how long that is.
pub fn tail_after(kind: Kind, after: &[u8]) -> usize {
    match after {
        [b'@', domain @ ..] if kind == Kind::Email => {
            domain_length(domain).map_or(0, |length| length + 1)
        }
        _ => 0,
    }
}

/// Returns the length of the domain that `text` starts with.
pub fn domain_length(text: &[u8]) -> Option<usize> {
    let window = &text[..text.len().min(LONGEST_DOMAIN)];
    let window = &window[..leading(window, |byte| *byte > b' ' && *byte != b'@')];
    let text = window.utf8_chunks().next()?.valid();
    // Only the first label may be in another script: later, Hangul is the sentence going on.
    let first = text.find(|c: char| !(c.is_alphanumeric() || c == '-' || c == '_'))?;
    let rest = text[first..].strip_prefix('.')?;
    if first == 0 || is_version(&text[..first], rest) {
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

/// Whether it is a version, as in `package@1.4.0-beta.rc` but not in `someone@163.com`.
fn is_version(first_label: &str, rest: &str) -> bool {
    first_label.trim_start_matches('v').bytes().all(|byte| byte.is_ascii_digit())
        && rest.starts_with(|c: char| c.is_ascii_digit())
}

/// Returns where the part before the `@` starts, in the text that ends there.
fn local_start(text: &[u8]) -> Option<usize> {
    let mut start = text.len();
    loop {
        start -= match &text[..start] {
            [.., b'.', b'.', b'.'] => break,
            [.., byte] if byte.is_ascii_alphanumeric() || b"._%+-".contains(byte) => 1,
            // This is an accented Latin letter inside a word, as in josé or müller.
            [.., letter, 0xc3..=0xc5, 0x80..=0xbf] if letter.is_ascii_alphabetic() => 2,
            [before @ .., b'\''] if start < text.len() && joins_a_name(before) => 1,
            _ => break,
        };
    }
    start += line_number_length(text, start);
    // Leading punctuation is the text's: a diff's `+`, a list's `-`, Markdown's `_`.
    (start..text.len()).find(|&at| text[at].is_ascii_alphanumeric())
}

/// Whether an apostrophe after `before` is that of o'brien, not a string's opening quote.
fn joins_a_name(before: &[u8]) -> bool {
    let letters = before.iter().rev().take(3).take_while(|byte| byte.is_ascii_alphabetic()).count();
    letters > 0 && !is_one_of(&before[before.len() - letters..], STRING_PREFIXES)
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
