//! Secrets that can be told by their form: API keys, tokens and private keys. Any other needs its
//! label, or a place where only a [`password`] can stand.

mod password;

use std::ops::Range;
use std::sync::LazyLock;

use memchr::memmem;

use crate::base::Kind;
use crate::detect::bytes::{alphanumeric_and, is_blank, is_one_of, leading, long_run};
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
static DOTTED_TOKEN: [bool; 256] = alphanumeric_and(b"_-.");
static PEM: [bool; 256] = alphanumeric_and(b"+/=");
const SHORTEST: usize = 18;
const SHORTEST_LABELLED: usize = 12;

/// How each provider's keys start, and the least that they can be long.
const PREFIXES: &[(&str, usize)] = &[
    ("AIza", 39),
    ("AKIA", 20),
    ("ASIA", 20),
    ("ATATT", 40),
    ("GOCSPX-", 30),
    ("dop_v1_", 60),
    ("gho_", 30),
    ("ghp_", 30),
    ("ghr_", 30),
    ("ghs_", 30),
    ("ghu_", 30),
    ("github_pat_", 40),
    ("glpat-", 26),
    ("gsk_", 40),
    ("hf_", 33),
    ("lin_api_", 40),
    ("npm_", 40),
    ("ntn_", 40),
    ("pplx-", 40),
    ("pypi-", 60),
    ("rk_live_", 24),
    ("rk_test_", 24),
    ("secret_", 50),
    ("shpat_", 38),
    ("shpss_", 38),
    ("sk-", 23),
    ("sk_live_", 24),
    ("sk_test_", 24),
    ("whsec_", 30),
    ("xai-", 40),
    ("xapp-", 24),
    ("xoxa-", 24),
    ("xoxb-", 24),
    ("xoxp-", 24),
    ("xoxr-", 24),
];

pub fn scan(page: &mut Page, part: Range<usize>) {
    static ANCHORS: LazyLock<Vec<(memmem::Finder, Read)>> = LazyLock::new(|| {
        let all = [("PRIVATE KEY", private_key as Read)].into_iter().chain(password::ANCHORS);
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
        at = token(&page.text, &run).map_or(run.end, |span| take(page, span));
    }
}

/// Finds the secret that follows an anchor.
type Read = fn(&[u8], usize) -> Option<Range<usize>>;

fn take(page: &mut Page, span: Range<usize>) -> usize {
    let normal = String::from_utf8_lossy(&page.text[span.clone()]).into_owned();
    page.take(Finding::new(Kind::Secret, span, normal).by(Basis::Context))
}

fn labelled(_: &Page, field: &Field) -> Option<Finding> {
    let (mut value, mut start) = (field.value, field.start);
    if let Some((scheme, rest)) = value
        .split_once(' ')
        .filter(|(scheme, _)| is_one_of(scheme.as_bytes(), &["basic", "bearer", "token"]))
    {
        (value, start) = (rest, start + scheme.len() + 1);
    }
    if !field.is_whole {
        // In a query or a list, the next setting follows at once.
        let is_next = |at: usize| {
            value[at + 1..]
                .split_once(['=', ':'])
                .is_some_and(|(key, _)| key.bytes().all(|byte| TOKEN[usize::from(byte)]))
        };
        let ends = |(at, c): &(usize, char)| {
            !c.is_ascii_graphic() || *c == '\'' || "&,".contains(*c) && is_next(*at)
        };
        value = value[..value.char_indices().find(ends).map_or(value.len(), |(at, _)| at)]
            .trim_end_matches([',', '&']);
    }
    let fits = if field.cue.is_direct { could_be_a_password } else { could_be_a_token };
    fits(value.as_bytes())
        .then(|| Finding::new(Kind::Secret, start..start + value.len(), value).by(Basis::Context))
}

fn token(text: &[u8], run: &Range<usize>) -> Option<Range<usize>> {
    let start = run.start + leading(&text[run.clone()], |byte| b"-_".contains(byte));
    let (before, word) = (&text[..start], &text[start..run.end]);
    let dotted = |start: usize| {
        let end = start + leading(&text[start..], |byte| DOTTED_TOKEN[usize::from(*byte)]);
        start..end - usize::from(text[end - 1] == b'.')
    };
    // A JSON web token.
    if word.starts_with(b"eyJ") && text[run.end..].starts_with(b".eyJ") {
        return Some(dotted(start));
    }
    // A Telegram bot's.
    if word.len() == 35 && word.starts_with(b"AA") && matches!(before, [.., b'0'..=b'9', b':']) {
        return Some(start..run.end);
    }
    if let Some(prefix) = [&b"ya29."[..], b"SG."].iter().find(|prefix| before.ends_with(prefix)) {
        return is_random(word).then(|| dotted(start - prefix.len()));
    }
    let fits = |(prefix, least): &(&str, usize)| {
        word.len() >= *least
            && word[0] == prefix.as_bytes()[0]
            && word.strip_prefix(prefix.as_bytes()).is_some_and(|rest| match *prefix {
                "AKIA" | "ASIA" => {
                    word.len() == 20
                        && rest
                            .iter()
                            .all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit())
                }
                _ => is_random(rest),
            })
    };
    let is_webhook = || {
        let address = &before[before.len().saturating_sub(64)..];
        ["hooks.slack.com/services/", "/api/webhooks/"]
            .iter()
            .any(|path| memmem::find(address, path.as_bytes()).is_some())
    };
    (PREFIXES.iter().any(fits) || before.ends_with(b"/") && is_random(word) && is_webhook())
        .then_some(start..run.end)
}

/// Words with dashes or underscores between them are a name, and `xxxx…` is a placeholder.
fn is_random(text: &[u8]) -> bool {
    text.split(|byte| b"-_.".contains(byte)).any(|part| {
        let has = |class: fn(&u8) -> bool| usize::from(part.iter().any(class));
        part.len() >= 8
            && has(u8::is_ascii_digit) + has(u8::is_ascii_uppercase) + has(u8::is_ascii_lowercase)
                >= 2
    })
}

/// The lines between `BEGIN` and `END`, or up to where they were cut off.
fn private_key(text: &[u8], at: usize) -> Option<Range<usize>> {
    let rest = &text[at..];
    let rest = rest.strip_prefix(b" BLOCK").unwrap_or(rest).strip_prefix(b"-----")?;
    let (mut at, mut body, mut others) = (text.len() - rest.len(), None::<Range<usize>>, 0);
    // Between the lines there may be headers such as `Proc-Type`, line numbers or quotes.
    while others < 100
        && at < text.len()
        && !text[at..].starts_with(b"-----")
        && !is_blank(&text[at])
    {
        let length = leading(&text[at..], |byte| PEM[usize::from(*byte)]);
        let is_last = body.is_some()
            && length > 0
            && others <= 12
            && !text[at..at + length].iter().all(u8::is_ascii_digit);
        let ends_line = matches!(text.get(at + length), None | Some(b'\r' | b'\n' | b'"' | b'-'));
        if length >= 24 || is_last && ends_line {
            (body, others) = (Some(body.map_or(at, |body| body.start)..at + length), 0);
        } else {
            others += length.max(1);
        }
        at += length.max(1);
    }
    body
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
    let is_a_pin = value.iter().filter(|byte| byte.is_ascii_digit()).count() >= 4
        && value.iter().all(|byte| byte.is_ascii_digit() || b"#*".contains(byte));
    !is_code
        && (is_a_pin || !is_placeholder(value))
        && (is_a_pin || value.len() >= 6 && is_mixed && (!is_name || is_random(value)))
}

/// A parser has tokens too, and their names are words with a digit or two.
fn could_be_a_token(value: &[u8]) -> bool {
    let turns = |pair: &&[u8]| {
        pair[0].is_ascii_digit() != pair[1].is_ascii_digit()
            || pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase()
    };
    value.len() >= SHORTEST_LABELLED
        && value.iter().all(|byte| byte.is_ascii_alphanumeric() || b"+/=_-.~%:".contains(byte))
        && 5 * value.windows(2).filter(turns).count() > value.len().min(32)
        && (value.len() >= 32 || value.iter().any(u8::is_ascii_digit))
        && (value.len() >= 40 && !value.contains(&b'.') || could_be_a_password(value))
        && is_random(value)
        && !is_placeholder(value)
}
