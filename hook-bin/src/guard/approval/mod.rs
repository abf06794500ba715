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
    /// It approves one send.
    Yes,
    /// It approves a send to each recipient whom Claude has offered.
    All,
}

const NUMBERS_FROM_TWO: [&str; 2] =
    ["two three four five six seven eight nine ten", "二 三 四 五 六 七 八 九 十"];

/// `keywords` add to the built-in approvals. `offered` is how many recipients Claude had named, if
/// it had asked about sending.
pub fn judge(message: &str, keywords: &[String], offered: Option<usize>) -> Verdict {
    if message.len() > LONGEST || message.contains(['?', '？']) {
        return Verdict::No;
    }
    let keywords =
        Vec::from_iter(keywords.iter().map(|word| plain(word)).filter(|word| !word.is_empty()));
    let Some(approvals) = Approvals::with(&keywords) else { return Verdict::No };
    let text = plain(message);
    let verdict = approvals.judge(message);
    let says_what = SENDING.is_in(&text) || keywords.iter().any(|word| text.contains(word));

    if verdict == Verdict::Yes && !says_what {
        return if offered.is_some() { Verdict::Yes } else { Verdict::Unsure };
    }
    if !ALL.is_in(&text) {
        return verdict;
    }
    let without_all = ALL.regex().replace_all(&text, " ");
    if approvals.judge(&without_all) == Verdict::Yes {
        let count = offered.unwrap_or(0);
        let covers_them = count > 0 && number_in(&text).is_none_or(|said| said >= count);
        return if covers_them { Verdict::All } else { Verdict::Unsure };
    }
    match EXCEPT.regex().find(&without_all) {
        Some(except) if approvals.judge(&without_all[..except.start()]) == Verdict::Yes => {
            Verdict::Unsure
        }
        _ => verdict,
    }
}

/// The first number in a text, in digits or as a word.
fn number_in(text: &str) -> Option<usize> {
    if let Some(number) = text.split(' ').find_map(|word| word.parse().ok()) {
        return Some(number);
    }
    let position = |words: &&str| words.split(' ').position(|word| text.contains(word));
    NUMBERS_FROM_TWO.iter().find_map(position).map(|at| at + 2)
}

/// The built-in approvals together with the person's own.
struct Approvals {
    whole_message: Regex,
    start_of_a_clause: Regex,
    harmless_words: Regex,
}

impl Approvals {
    /// `None` if the person's keywords are too many to compile.
    fn with(keywords: &[String]) -> Option<Self> {
        let mut approves = APPROVES.pattern();
        for keyword in keywords {
            approves.push('|');
            approves.push_str(&regex::escape(keyword).replace(' ', r"\ "));
        }
        let beside = BESIDE.pattern();
        let opening = format!("^({beside})*({approves})");
        let compile = |pattern: String| Regex::new(&format!("(?x){pattern}")).ok();
        Some(Self {
            whole_message: compile(format!("{opening}({approves}|{beside})*$"))?,
            start_of_a_clause: compile(format!(r"(?m){opening}(?-u:\b|$)"))?,
            harmless_words: compile(format!(r"(^|\ )({beside})+"))?,
        })
    }

    /// What a message says by itself, whatever Claude had asked.
    fn judge(&self, message: &str) -> Verdict {
        let text = plain(message);
        if self.whole_message.is_match(&text) {
            return Verdict::Yes;
        }
        let clauses = Vec::from_iter(message.split(|c| PUNCTUATION.contains(c)).map(plain));
        let may_approve = self.start_of_a_clause.is_match(&clauses.join("\n"));
        // "No changes" holds nothing back.
        let holds_back = HOLDS_BACK.is_in(&self.harmless_words.replace_all(&text, " "));
        if may_approve && !holds_back { Verdict::Unsure } else { Verdict::No }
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
