//! Secrets that can be told by their form: API keys, tokens and private keys. Any other needs its
//! label, or a place where only a [`password`] can stand.

mod password;
mod private_key;
mod token;

use std::ops::Range;
use std::sync::LazyLock;

use memchr::memmem;

use crate::base::Kind;
use crate::detect::bytes::{alphanumeric_and, is_one_of, long_run};
use crate::detect::finding::{Basis, Finding};
use crate::detect::page::Page;
use crate::detect::spec::{Field, Spec};

pub const SPEC: Spec = Spec {
    labels: LABELS,
    hints: HINTS,
    field: Some(labelled),
    hint: |_| "********".to_owned(),
    ..Spec::of(Kind::Secret)
};

const LABELS: &str = "password passwd pwd pw passphrase passcode 비밀번호 비번 암호 패스워드 密碼
    密码";
const HINTS: &str = "secret token apikey accesskey secretkey privatekey accountkey authorization
    토큰 인증키 金鑰 密钥";

static TOKEN: [bool; 256] = alphanumeric_and(b"_-");
const SHORTEST: usize = 18;
const SHORTEST_LABELLED: usize = 12;
const SHORTEST_PASSWORD: usize = 6;
const SHORTEST_PIN: usize = 4;
const SHORTEST_RANDOM_PART: usize = 8;
/// A token of this length needs no digit.
const LONG_TOKEN: usize = 32;
/// A token of this length may have signs that look like code in a password, as base64 has.
const VERY_LONG_TOKEN: usize = 40;

pub fn scan(page: &mut Page, part: Range<usize>) {
    static ANCHORS: LazyLock<Vec<(memmem::Finder, Read)>> = LazyLock::new(|| {
        let all = [("PRIVATE KEY", private_key::read as Read)].into_iter().chain(password::ANCHORS);
        all.map(|(anchor, read)| (memmem::Finder::new(anchor), read)).collect()
    });
    for (finder, read) in ANCHORS.iter() {
        let mut at = part.start;
        while let Some(found) = page.text.get(at..part.end).and_then(|rest| finder.find(rest)) {
            at += found + finder.needle().len();
            at = read(&page.text, at).map_or(at, |span| take(page, span));
        }
    }
    let mut at = part.start;
    while let Some(run) = long_run(&page.text, at..part.end, &TOKEN, SHORTEST) {
        at = token::read(&page.text, &run).map_or(run.end, |span| take(page, span));
    }
}

/// Finds the secret that follows an anchor.
type Read = fn(&[u8], usize) -> Option<Range<usize>>;

fn take(page: &mut Page, span: Range<usize>) -> usize {
    let normal = String::from_utf8_lossy(&page.text[span.clone()]).into_owned();
    page.take(Finding::new(Kind::Secret, span, normal).by(Basis::Context))
}

fn labelled(_: &Page, field: &Field) -> Option<Finding> {
    let mut value = without_its_scheme(field.value);
    let start = field.start + field.value.len() - value.len();
    if !field.is_whole {
        value = first_setting(value);
    }
    let fits = if field.cue.is_direct { could_be_a_password } else { could_be_a_token };
    if !fits(value.as_bytes()) {
        return None;
    }
    Some(Finding::new(Kind::Secret, start..start + value.len(), value).by(Basis::Context))
}

/// Leaves out the `Bearer` or the like of an `Authorization` header.
fn without_its_scheme(value: &str) -> &str {
    match value.split_once(' ') {
        Some((scheme, rest)) if is_one_of(scheme.as_bytes(), &["basic", "bearer", "token"]) => rest,
        _ => value,
    }
}

/// Returns the value that `text` starts with. In a query or a list, the next setting follows at once.
fn first_setting(text: &str) -> &str {
    let starts_a_setting = |rest: &str| {
        rest.split_once(['=', ':'])
            .is_some_and(|(key, _)| key.bytes().all(|byte| TOKEN[usize::from(byte)]))
    };
    let is_the_end = |&(at, c): &(usize, char)| match c {
        '&' | ',' => starts_a_setting(&text[at + 1..]),
        _ => !c.is_ascii_graphic() || c == '\'',
    };
    let end = text.char_indices().find(is_the_end).map_or(text.len(), |(at, _)| at);
    text[..end].trim_end_matches([',', '&'])
}

/// Words with dashes or underscores between them are a name, and `xxxx…` is a placeholder.
fn is_random(text: &[u8]) -> bool {
    let is_mixed = |part: &[u8]| {
        let has = |class: fn(&u8) -> bool| usize::from(part.iter().any(class));
        let classes =
            has(u8::is_ascii_digit) + has(u8::is_ascii_uppercase) + has(u8::is_ascii_lowercase);
        classes >= 2
    };
    text.split(|byte| b"-_.".contains(byte))
        .any(|part| part.len() >= SHORTEST_RANDOM_PART && is_mixed(part))
}

fn is_placeholder(value: &[u8]) -> bool {
    const WORDS: &[&str] = &["pass", "passwd", "password", "pw", "pwd", "secret", "token"];
    let has = |word: &str| {
        value.windows(word.len()).any(|part| part.eq_ignore_ascii_case(word.as_bytes()))
    };
    value.first().is_none_or(|first| b"$<{%[*".contains(first))
        || is_one_of(value, WORDS)
        || ["your", "xxxx", "****", "...", "placeholder", "redacted"].into_iter().any(has)
}

/// In source code, what follows `password =` is nearly always a name, a type or a call.
fn could_be_a_password(value: &[u8]) -> bool {
    let has = |class: fn(&u8) -> bool| value.iter().any(class);
    let is_code = has(|byte| b"()[]{}<> \\".contains(byte) || !byte.is_ascii())
        || value.windows(2).any(|pair| pair == b"::" || pair == b"//" || pair == b"->")
        || value.first().is_some_and(|first| b"/.~&-^".contains(first));
    let is_name = value.iter().all(|byte| byte.is_ascii_alphanumeric() || b"_.-".contains(byte))
        && has(|byte| b"_.-".contains(byte));
    let is_mixed = has(u8::is_ascii_digit) && has(u8::is_ascii_alphabetic)
        || has(|byte| b"!@#$%^".contains(byte));
    let is_a_pin = value.iter().filter(|byte| byte.is_ascii_digit()).count() >= SHORTEST_PIN
        && value.iter().all(|byte| byte.is_ascii_digit() || b"#*".contains(byte));
    let is_hard_to_guess =
        || value.len() >= SHORTEST_PASSWORD && is_mixed && (!is_name || is_random(value));
    !is_code && (is_a_pin || !is_placeholder(value) && is_hard_to_guess())
}

/// A parser has tokens too, and their names are words with a digit or two.
fn could_be_a_token(value: &[u8]) -> bool {
    let is_allowed = |byte: &u8| byte.is_ascii_alphanumeric() || b"+/=_-.~%:".contains(byte);
    if value.len() < SHORTEST_LABELLED || !value.iter().all(is_allowed) || !changes_often(value) {
        return false;
    }
    let could_be_base64 = value.len() >= VERY_LONG_TOKEN && !value.contains(&b'.');
    (value.len() >= LONG_TOKEN || value.iter().any(u8::is_ascii_digit))
        && (could_be_base64 || could_be_a_password(value))
        && is_random(value)
        && !is_placeholder(value)
}

/// Whether it changes to or from a digit, or to a capital, more often than at every fifth character.
/// A long token needs no more changes than one of [`LONG_TOKEN`] characters.
fn changes_often(value: &[u8]) -> bool {
    let is_a_change = |pair: &&[u8]| {
        pair[0].is_ascii_digit() != pair[1].is_ascii_digit()
            || pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase()
    };
    let changes = value.windows(2).filter(is_a_change).count();
    5 * changes > value.len().min(LONG_TOKEN)
}
