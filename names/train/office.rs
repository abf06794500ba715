//! Office text, from the model-written patterns in `office/`. A pattern is a line, with `\n` and `\t`,
//! `{a|b}` for a choice, and these slots:
//!
//! `{N}` a full name, `{G}` a given name, `{S}` a surname, `{_}` a name that is spaced out or has
//! underscores, `{E}` a name in Latin letters, `{W}` a noun, `{L}` a place, `{B}` a brand, `{D}` a number, and
//! `{P}` a value that is already hidden. `{Q}` is mostly a name, and otherwise a noun or a place.

use std::fs;
use std::path::Path;

use fastrand::Rng;
use garim_names::script::Script;

use crate::people::{People, pick};
use crate::texts::Text;
use crate::{LANGUAGES, Result};

const TIMES_WITH_SLOTS: usize = 24;
const TIMES_WITHOUT: usize = 4;

pub fn texts(language: &str, people: &People, rng: &mut Rng) -> Result<Vec<Text>> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("train/office/{language}.txt"));
    let (_, script) =
        LANGUAGES.into_iter().find(|(name, _)| *name == language).ok_or("no such language")?;
    let mut texts = Vec::new();
    for pattern in fs::read_to_string(path)?.lines() {
        let pattern = pattern.replace("\\n", "\n").replace("\\t", "\t");
        let times = if pattern.contains('{') { TIMES_WITH_SLOTS } else { TIMES_WITHOUT };
        texts.extend((0..times).map(|_| fill(&pattern, script, people, rng)));
    }
    Ok(texts)
}

fn fill(pattern: &str, script: Script, people: &People, rng: &mut Rng) -> Text {
    let mut text = Text::default();
    for (at, part) in pattern.split(['{', '}']).enumerate() {
        let slot = if part == "Q" { *pick(&["N", "N", "N", "W", "W", "L"], rng) } else { part };
        match slot {
            _ if at % 2 == 0 => text.text += part,
            "N" => text.push_name(&people.full(script, rng)),
            "G" => text.push_name(&people.given(script, rng)),
            "E" => text.push_name(&people.full(Script::Latin, rng)),
            "S" if script == Script::Latin => text.push_name(&people.surname(script, rng)),
            "S" => text.text += &people.surname(script, rng),
            "_" if script == Script::Latin => {
                text.push_name(&people.full(script, rng).replace(' ', "_"))
            }
            "_" => {
                let given = Vec::from_iter(people.given(script, rng).chars().map(String::from));
                text.push_whole_name(&format!(
                    "{} {}",
                    people.surname(script, rng),
                    given.join(if rng.bool() { " " } else { "" })
                ));
            }
            "W" => text.text += pick(&people.words[script as usize], rng).as_str(),
            "L" => text.text += pick(&people.places[script as usize], rng).as_str(),
            "B" => text.text += pick(&people.brands[script as usize], rng).as_str(),
            "D" => text.text += &rng.usize(1..30).to_string(),
            "P" => text.text.push('\x1a'),
            choices => text.text += *pick(&Vec::from_iter(choices.split('|')), rng),
        }
    }
    text
}
