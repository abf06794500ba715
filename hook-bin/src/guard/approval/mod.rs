//! Whether a message is wholly an approval. It is one only if all of it is on a list of what may be
//! said: such a list errs towards asking, where a list of ways to refuse would err towards sending.

mod words;

use regex::Regex;
use serde::{Deserialize, Serialize};

use words::{APPROVES, BESIDE, HOLDS_BACK};

/// In bytes. A longer message is about something else.
const LONGEST: usize = 400;
const PUNCTUATION: &str = ",.!;:~-—–，。！、；：～\n";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    No,
    /// It may approve, but says more or less than that.
    Unsure,
    Yes,
}

/// `keywords` add to the built-in approvals.
pub fn judge(message: &str, keywords: &[String]) -> Verdict {
    if message.len() > LONGEST || message.contains(['?', '？']) {
        return Verdict::No;
    }
    let own = keywords.iter().map(|keyword| plain(keyword)).filter(|keyword| !keyword.is_empty());
    let own: String =
        own.map(|own| format!("|{}", regex::escape(&own).replace(' ', r"\ "))).collect();
    let (approves, beside) = (APPROVES.pattern() + &own, BESIDE.pattern());
    let regex = |pattern: &str| Regex::new(&format!("(?x){pattern}")).ok();
    let is = |pattern: &str, text: &str| regex(pattern).is_some_and(|regex| regex.is_match(text));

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
