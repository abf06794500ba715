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

/// Endings that make `name@example.com.pdf` a file named after an address, and `logo@2x.png` no
/// address at all. None is a top-level domain.
const FILE_ENDINGS: &[&str] = &[
    "bak", "css", "csv", "doc", "docx", "eml", "gif", "htm", "html", "hwp", "hwpx", "ics", "jpeg",
    "jpg", "js", "json", "log", "mbox", "msg", "pdf", "png", "ppt", "pptx", "service", "svg",
    "tgz", "tsv", "txt", "vcf", "webp", "xls", "xlsx", "xml", "yaml", "yml",
];

/// What stands before the opening quote of a string in Python or SQL, as in `f'…'` and `N'…'`.
const STRING_PREFIXES: &[&str] = &["b", "br", "e", "f", "fr", "n", "r", "rb", "rf", "u"];

/// With any other ending of three letters or more, `a@b.c` may be source code.
const COMMON_ENDINGS: &[&str] = &["biz", "com", "edu", "gov", "info", "net", "org"];
/// Kotlin writes `return@forEach`.
const KEYWORDS: &[&str] = &["break", "continue", "return", "super", "this"];
/// WhatsApp's IDs are phone numbers, and OpenSSH names its ciphers like addresses.
const NO_MAILBOXES: &[&str] = &["c.us", "g.us", "libssh.org", "openssh.com", "s.whatsapp.net"];
/// How the names of a mail's ids end, without their dashes and underscores.
const ID_HEADERS: &[&str] = &["cid", "contentid", "inreplyto", "messageid", "msgid", "references"];

const LONGEST_DOMAIN: usize = 253;
const LONGEST_REFERENCES: usize = 2048;

fn hint(normal: &str) -> String {
    let (local, domain) = normal.rsplit_once('@').unwrap_or((normal, ""));
    let shown: String = local.chars().take((local.chars().count() / 2).min(2)).collect();
    format!("{shown}***@{domain}")
}

/// The start of an address that a table has cut off before its `@`.
fn cut_off(page: &Page, Field { value, start, cue, .. }: &Field) -> Option<Finding> {
    let local =
        value.split(|c: char| !c.is_ascii_graphic() || c == ',').next()?.trim_end_matches('.');
    let span = *start..start + local.len();
    (cue.is_direct && local.len() >= 3 && is_cut(&page.text[span.end..])).then(|| Finding {
        form: Form::Damaged,
        ..Finding::new(Kind::Email, span, local).by(Basis::Context)
    })
}

/// Whether an address's domain spells out the part before the `@`, or a person who is known.
pub fn is_given_away(page: &Page, finding: &Finding) -> bool {
    const SHORTEST: usize = 5;
    let Some((local, domain)) = finding.normal.expose_secret().rsplit_once('@') else {
        return false;
    };
    let owner = skeleton::of(domain.rsplit_once('.').map_or(domain, |(owner, _)| owner));
    let is_telling = |part: &str| part.len() >= SHORTEST && !MODEL.is_everyday(part);
    let mut parts = local.split(|c: char| !c.is_alphabetic()).chain([local]).map(skeleton::of);
    let is_a_name = |key: &str| {
        page.memory
            .recall(key)
            .iter()
            .any(|known| known.kind == Kind::Name && known.basis != Basis::Guess)
    };
    parts.any(|part| owner.contains(&part) && is_telling(&part))
        || domain.split(['.', '-']).any(|label| {
            let lengths = skeleton::head(label.chars()).map_or(0, |head| page.memory.lengths(head));
            let mut starts = (0..64)
                .filter(|length| lengths >> length & 1 == 1)
                .filter_map(|length| label.get(..length));
            starts.any(|start| is_telling(start) && is_a_name(start))
        })
}

pub fn scan(page: &mut Page, part: Range<usize>) {
    let mut at = part.start;
    while let Some(sign) = page.text.get(at..part.end).and_then(|rest| memchr::memchr(b'@', rest)) {
        at += sign;
        at = read(page, at).map_or(at + 1, |finding| page.take(finding));
    }
}

fn read(page: &Page, at: usize) -> Option<Finding> {
    let (text, after) = (&page.text[..], &page.text[at + 1..]);
    let length = domain_length(after);
    let end = at + 1 + length.or_else(|| cut_domain_length(after))?;
    let start = local_start(&text[..at])?;
    let (local, domain) = (&text[start..at], &text[at + 1..end]);
    let normal = str::from_utf8(&text[start..end]).ok()?.to_lowercase();
    // Git's SSH login and the trailer that Claude Code puts in its commits belong to nobody.
    let is_nobodys = local == b"git"
        || normal == "noreply@anthropic.com"
        || is_one_of(domain, NO_MAILBOXES)
        || length.is_some() && is_code(local, domain, &text[end..])
        || is_an_id(&text[..start], local);
    let is_private = page.rules.own().is_some_and(|own| own.is_in(domain));
    let tail =
        normal.rfind('@').filter(|_| length.is_some() && !is_private).map(|at| normal.len() - at);
    (!is_nobodys).then(|| Finding {
        tail: tail.unwrap_or(0),
        form: if length.is_some() { Form::Whole } else { Form::Damaged },
        ..Finding::new(Kind::Email, start..end, normal)
    })
}

fn cut_domain_length(text: &[u8]) -> Option<usize> {
    let window = &text[..text.len().min(LONGEST_DOMAIN)];
    let length = leading(window, |byte| byte.is_ascii_alphanumeric() || b"-.".contains(byte));
    let length = length - trailing(&text[..length], |byte| *byte == b'.');
    (is_cut(&text[length..]) && !text[0].is_ascii_digit()).then_some(length)
}

/// A product of matrices, as in `a@b.mean()`, or a label.
fn is_code(local: &[u8], domain: &[u8], after: &[u8]) -> bool {
    let ending = &domain[domain.len() - trailing(domain, u8::is_ascii_alphabetic)..];
    ending.len() > 2
        && !is_one_of(ending, COMMON_ENDINGS)
        && (matches!(after, [b'(', ..0x80, ..] | [b'_', ..]) || is_one_of(local, KEYWORDS))
        || [&b"self."[..], b"this."].iter().any(|object| domain.starts_with(object))
            && !is_one_of(ending, COMMON_ENDINGS)
}

/// Whether a mail's header, such as `Message-ID`, stands before this and any other ids.
fn is_an_id(before: &[u8], local: &[u8]) -> bool {
    let mut before = &before[before.len().saturating_sub(LONGEST_REFERENCES)..];
    // Gmail's ids have signs in them that an address does not.
    let start = trailing(before, |byte| byte.is_ascii_alphanumeric() || b"=$+-_./".contains(byte));
    before =
        Some(&before[..before.len() - start]).filter(|rest| rest.ends_with(b"<")).unwrap_or(before);
    let is_in_brackets = before.ends_with(b"<");
    while let Some(rest) = before.strip_suffix(b"<").map(<[u8]>::trim_ascii_end) {
        let open = rest.ends_with(b">").then(|| memchr::memrchr(b'<', rest)).flatten();
        before = open.map_or(rest, |open| &rest[..=open]);
    }
    let gap = trailing(before, |byte| b"\"': =".contains(byte));
    let name =
        before[..before.len() - gap].iter().rev().take(16).filter(|byte| !b"-_".contains(byte));
    let is_named = |header: &&str| {
        // In a CV, "References" are people.
        (is_in_brackets || header.ends_with("id"))
            && name.clone().take(header.len()).map(u8::to_ascii_lowercase).eq(header.bytes().rev())
    };
    before[before.len() - gap..].iter().any(|byte| b":=".contains(byte))
        && ID_HEADERS.iter().any(is_named)
        && local.iter().any(|byte| !byte.is_ascii_lowercase() && *byte != b'.')
}

/// What follows an email's tag is its own `@domain`. Returns how long that is.
pub fn tail_after(kind: Kind, after: &[u8]) -> usize {
    let domain = after.strip_prefix(b"@").filter(|_| kind == Kind::Email);
    domain.and_then(domain_length).map_or(0, |length| length + 1)
}

/// The length of the domain that `text` starts with.
pub fn domain_length(text: &[u8]) -> Option<usize> {
    let window = &text[..text.len().min(LONGEST_DOMAIN)];
    let window = &window[..leading(window, |byte| *byte > b' ' && *byte != b'@')];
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
