//! How much a word looks like a name by its letters alone, as learnt from the word lists.

use crate::script::Script;
use crate::table::{START, hash, mix};
use crate::weights::{Features, Group, SCALE, Weights};

/// For training.
pub fn features(script: Script, word: &[char], into: &mut Features) {
    into.begin(Group::Spelling(script));
    each_feature(script, word, |place| into.all.push(place));
}

pub fn score(weights: &Weights, script: Script, word: &[char]) -> f32 {
    let mut sum = 0;
    each_feature(script, word, |place| sum += weights.at(place));
    sum as f32 / SCALE
}

/// Offers the place of each feature's weight.
fn each_feature(script: Script, word: &[char], mut offer: impl FnMut(u32)) {
    let group = Group::Spelling(script);
    let length = word.len().min(if script == Script::Latin { 9 } else { 5 }) as u64;
    offer(group.place(0, [length]));
    if script == Script::Latin {
        let mut start = START;
        for size in 1..=word.len().min(5) {
            start = mix(start, word[size - 1].into());
            offer(group.place(1, [start]));
            offer(group.place(2, [hash(word[word.len() - size..].iter().copied())]));
        }
        for part in word.windows(3) {
            offer(group.place(3, [hash(part.iter().copied())]));
        }
        return;
    }
    for (at, c) in word.iter().enumerate() {
        let place = if at + 1 == word.len() { 9 } else { at.min(2) as u64 };
        offer(group.place(1, [length, place, u64::from(*c)]));
        offer(group.place(2, [place.min(1), u64::from(*c)]));
        if word.len() > 2 && at + 1 < word.len() {
            offer(group.place(3, [place.min(1), u64::from(*c), u64::from(word[at + 1])]));
        }
    }
}
