//! The words from which the spelling of names is learnt.

use fastrand::Rng;
use garim_names::lexicon::{Class, Entry, NAME_OF_A_PERSON};
use garim_names::script::Script;

use crate::people::{People, one_in};
use crate::sources::Words;
use crate::texts::Text;

const MADE_UP_NAMES: usize = 60_000;
const LONGEST_PIECE: usize = 6;

/// Returns listed words, made-up names and pieces of sentences, each with whether it is a name.
pub fn all(
    script: Script,
    words: &Words,
    people: &People,
    texts: &[Text],
    rng: &mut Rng,
) -> Vec<(String, bool)> {
    let mut all = Vec::new();
    for (word, entry) in words.of(script) {
        if word.chars().count() < 2 || entry.classes == 0 {
            continue;
        }
        let is_a_name = is_a_name(script, word, entry);
        // A rare given name is an example of neither.
        if is_a_name || entry.classes != Class::Given as u8 {
            all.push((word.clone(), is_a_name));
        }
    }
    for _ in 0..MADE_UP_NAMES {
        let name = match script {
            Script::Latin => people.given(script, rng).to_lowercase(),
            Script::Hangul | Script::Han => people.full(script, rng),
        };
        all.push((name, true));
    }
    if script != Script::Latin {
        for text in texts.iter().filter(|text| text.names.is_empty()) {
            all.extend(pieces(script, &text.text, rng).into_iter().map(|piece| (piece, false)));
        }
    }
    all
}

fn is_a_name(script: Script, word: &str, entry: &Entry) -> bool {
    let [surname_rank, given_rank] = entry.ranks;
    let is_a_common_given_name = given_rank > 1;
    match script {
        Script::Latin => (surname_rank > 0 || given_rank > 0) && !entry.is(Class::Noun),
        Script::Hangul => {
            entry.is(Class::Person) && !entry.is(Class::Noun) || is_a_common_given_name
        }
        Script::Han if entry.capitalised > 0 => entry.capitalised == NAME_OF_A_PERSON,
        Script::Han => {
            let is_foreign = entry.is(Class::Attached);
            let could_be_a_word = word.chars().count() <= 2 && entry.frequency >= 4;
            is_foreign || is_a_common_given_name || entry.is(Class::Person) && !could_be_a_word
        }
    }
}

/// Cuts a sentence into pieces that no list has. In Korean these are the starts of its words, and in
/// Chinese a third of all that there are.
fn pieces(script: Script, sentence: &str, rng: &mut Rng) -> Vec<String> {
    let mut pieces = Vec::new();
    for run in sentence.split(|c| Script::of(c) != Some(script)) {
        let run = Vec::from_iter(run.chars());
        for size in 2..=LONGEST_PIECE {
            if script == Script::Hangul {
                pieces.extend(run.get(..size).map(String::from_iter));
            } else {
                pieces.extend(run.windows(size).filter(|_| one_in(3, rng)).map(String::from_iter));
            }
        }
    }
    pieces
}
