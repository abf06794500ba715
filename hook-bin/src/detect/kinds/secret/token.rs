//! The API keys and tokens that have a known form.

use std::ops::Range;

use memchr::memmem;

use super::is_random;
use crate::detect::bytes::{alphanumeric_and, leading};

static DOTTED_TOKEN: [bool; 256] = alphanumeric_and(b"_-.");
const TELEGRAM_LENGTH: usize = 35;
/// The path that tells a webhook stands within this many bytes before its token.
const WEBHOOK_REACH: usize = 64;

/// Each provider's keys start with a prefix, and have at least this length.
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

/// Returns the token that a run of letters, digits, dashes and underscores is, or is a part of.
pub fn read(text: &[u8], run: &Range<usize>) -> Option<Range<usize>> {
    let start = run.start + leading(&text[run.clone()], |byte| b"-_".contains(byte));
    let before = &text[..start];
    let word = &text[start..run.end];
    let is_a_json_web_token = word.starts_with(b"eyJ") && text[run.end..].starts_with(b".eyJ");
    if is_a_json_web_token {
        return Some(with_its_dots(text, start));
    }
    // Google's and SendGrid's prefixes end with a dot, so they stand before the run.
    if let Some(prefix) = [&b"ya29."[..], b"SG."].iter().find(|prefix| before.ends_with(prefix)) {
        return is_random(word).then(|| with_its_dots(text, start - prefix.len()));
    }
    let is_a_token =
        is_a_telegram_bots(before, word) || has_a_known_prefix(word) || is_a_webhooks(before, word);
    is_a_token.then_some(start..run.end)
}

/// Returns the token of several parts that starts at `start`, without a full stop after it.
fn with_its_dots(text: &[u8], start: usize) -> Range<usize> {
    let end = start + leading(&text[start..], |byte| DOTTED_TOKEN[usize::from(*byte)]);
    start..end - usize::from(text[end - 1] == b'.')
}

fn is_a_telegram_bots(before: &[u8], word: &[u8]) -> bool {
    word.len() == TELEGRAM_LENGTH
        && word.starts_with(b"AA")
        && matches!(before, [.., b'0'..=b'9', b':'])
}

fn has_a_known_prefix(word: &[u8]) -> bool {
    PREFIXES.iter().any(|&(prefix, shortest)| {
        // The first byte is quick to compare, and nearly always differs.
        if word.len() < shortest || word[0] != prefix.as_bytes()[0] {
            return false;
        }
        let Some(rest) = word.strip_prefix(prefix.as_bytes()) else { return false };
        let is_a_capital_or_digit = |byte: &u8| byte.is_ascii_uppercase() || byte.is_ascii_digit();
        match prefix {
            // The ids of AWS's keys have one length and no small letters.
            "AKIA" | "ASIA" => word.len() == shortest && rest.iter().all(is_a_capital_or_digit),
            _ => is_random(rest),
        }
    })
}

fn is_a_webhooks(before: &[u8], word: &[u8]) -> bool {
    let address = &before[before.len().saturating_sub(WEBHOOK_REACH)..];
    let has = |path: &str| memmem::find(address, path.as_bytes()).is_some();
    before.ends_with(b"/")
        && is_random(word)
        && (has("hooks.slack.com/services/") || has("/api/webhooks/"))
}
