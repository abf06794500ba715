//! Whether a message is wholly an approval. It is one only if all of it is on a list of what may be
//! said: such a list errs towards asking, where a list of ways to refuse would err towards sending.

pub mod offer;
mod words;

use regex::Regex;
use serde::{Deserialize, Serialize};

use words::{ALL, APPROVES, BESIDE, EXCEPT, HOLDS_BACK, SENDING};

/// In bytes. A longer message is about something else.
const LONGEST: usize = 400;
const PUNCTUATION: &str = ",.!;:~-—–，。！、；：～\n";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    No,
    /// It may approve, but says more or less than that.
    Unsure,
    /// To one send.
    Yes,
    /// To each recipient whom Claude has offered.
    All,
}

const NUMBERS: [&str; 2] =
    ["two three four five six seven eight nine ten", "二 三 四 五 六 七 八 九 十"];

fn regex(pattern: &str) -> Option<Regex> {
    Regex::new(&format!("(?x){pattern}")).ok()
}

fn is(pattern: &str, text: &str) -> bool {
    regex(pattern).is_some_and(|regex| regex.is_match(text))
}

/// `keywords` add to the built-in approvals. `offered` is how many recipients Claude had named, if
/// it had asked about sending.
pub fn judge(message: &str, keywords: &[String], offered: Option<usize>) -> Verdict {
    if message.len() > LONGEST || message.contains(['?', '？']) {
        return Verdict::No;
    }
    let (text, verdict) = (plain(message), by_itself(message, keywords));
    let says_what = || {
        is(SENDING, &text)
            || keywords
                .iter()
                .map(|word| plain(word))
                .any(|word| !word.is_empty() && text.contains(&word))
    };
    let Some(all) =
        regex(ALL).filter(|all| all.is_match(&text) && (verdict != Verdict::Yes || says_what()))
    else {
        return if verdict == Verdict::Yes && offered.is_none() && !says_what() {
            Verdict::Unsure
        } else {
            verdict
        };
    };
    let rest = all.replace_all(&text, " ");
    let before_an_exception =
        regex(EXCEPT).and_then(|except| Some(&rest[..except.find(&rest)?.start()]));
    match (by_itself(&rest, keywords), offered) {
        (Verdict::Yes, Some(count @ 1..)) if number_in(&text).is_none_or(|said| said >= count) => {
            Verdict::All
        }
        (Verdict::Yes, _) => Verdict::Unsure,
        _ if before_an_exception
            .is_some_and(|start| by_itself(start, keywords) == Verdict::Yes) =>
        {
            Verdict::Unsure
        }
        _ => verdict,
    }
}

fn number_in(text: &str) -> Option<usize> {
    let spelt = || {
        NUMBERS
            .iter()
            .find_map(|words| words.split(' ').position(|word| text.contains(word)))
            .map(|at| at + 2)
    };
    text.split(' ').find_map(|word| word.parse().ok()).or_else(spelt)
}

fn by_itself(message: &str, keywords: &[String]) -> Verdict {
    let own = keywords.iter().map(|keyword| plain(keyword)).filter(|keyword| !keyword.is_empty());
    let own: String =
        own.map(|own| format!("|{}", regex::escape(&own).replace(' ', r"\ "))).collect();
    let (approves, beside) = (APPROVES.pattern() + &own, BESIDE.pattern());
    let (text, opening) = (plain(message), format!("^({beside})*({approves})"));
    if is(&format!("{opening}({approves}|{beside})*$"), &text) {
        return Verdict::Yes;
    }
    // "No changes" holds nothing back.
    let rest = regex(&format!(r"(^|\ )({beside})+")).map(|beside| beside.replace_all(&text, " "));
    let clauses: Vec<String> = message.split(|c| PUNCTUATION.contains(c)).map(plain).collect();
    let may_approve = is(&format!(r"(?m){opening}(?-u:\b|$)"), &clauses.join("\n"));
    if may_approve && rest.is_some_and(|rest| !is(HOLDS_BACK, &rest)) {
        Verdict::Unsure
    } else {
        Verdict::No
    }
}

/// Lower case with no punctuation, and one space after each word, in whichever script.
fn plain(text: &str) -> String {
    let mut spaced = String::new();
    for c in text.to_lowercase().chars() {
        let c = match c {
            '’' => '\'',
            // An emoji's variant or skin tone.
            '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}' => continue,
            c if PUNCTUATION.contains(c) => ' ',
            c => c,
        };
        if spaced.ends_with(|last: char| last.is_ascii() != c.is_ascii()) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    spaced.split_whitespace().flat_map(|word| [word, " "]).collect()
}
