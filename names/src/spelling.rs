//! How much a word looks like a name by its letters alone, as learnt from the word lists.

use crate::script::Script;
use crate::weights::{Features, Group, hash};

pub fn features(script: Script, word: &[char], into: &mut Features) {
    into.begin(Group::Spelling(script));
    let length = word.len().min(if script == Script::Latin { 9 } else { 5 }) as u64;
    into.add(0, [length]);
    if script == Script::Latin {
        for size in 1..=word.len().min(5) {
            into.add(1, [hash(word[..size].iter().copied())]);
            into.add(2, [hash(word[word.len() - size..].iter().copied())]);
        }
        word.windows(3).for_each(|part| into.add(3, [hash(part.iter().copied())]));
        return;
    }
    for (at, c) in word.iter().enumerate() {
        let place = if at + 1 == word.len() { 9 } else { at.min(2) as u64 };
        into.add(1, [length, place, u64::from(*c)]);
        into.add(2, [place.min(1), u64::from(*c)]);
        if let Some(next) = word.get(at + 1).filter(|_| word.len() > 2) {
            into.add(3, [place.min(1), u64::from(*c), u64::from(*next)]);
        }
    }
}
