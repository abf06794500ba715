//! Turns the word lists and the lists of public names into tables that need no loading.

#![allow(dead_code, reason = "The library uses the rest of the modules that it shares.")]

#[path = "src/lexicon.rs"]
mod lexicon;
#[path = "src/public/listed.rs"]
mod listed;
#[path = "src/lists/words.rs"]
mod lists;
#[path = "src/table.rs"]
mod table;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use fst::Streamer;

use lexicon::{Entry, Lexicon};
use listed::Sort;
use table::{START, Table, hash, mix};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=data/words.fst");
    println!("cargo::rerun-if-changed=public");
    let out = PathBuf::from(env::var("OUT_DIR")?);

    let map = fst::Map::new(fs::read("data/words.fst")?)?;
    let mut stream = map.stream();
    let mut entries = Vec::with_capacity(map.len());
    while let Some((word, packed)) = stream.next() {
        entries.push((str::from_utf8(word)?.to_owned(), Entry::unpack(packed)));
    }
    let words = Lexicon::build(entries.iter().map(|(word, entry)| (word.as_str(), *entry)));

    let lexicon = Lexicon::new(&words);
    let mut names = Vec::new();
    for (file, sort) in [("people", Sort::Person), ("things", Sort::Thing)] {
        for language in ["en", "ko", "zh"] {
            let list = fs::read_to_string(format!("public/{file}-{language}.txt"))?;
            let lines = list.lines().filter(|line| !line.starts_with('#'));
            for name in lines.flat_map(|line| line.split(',')) {
                names.push((lexicon.key(name), sort));
                names.push((lexicon.key(&name.replace('&', "and")), sort));
            }
        }
    }
    fs::write(out.join("short.bin"), short_table())?;
    fs::write(out.join("public.bin"), listed_table(&names))?;
    Ok(fs::write(out.join("words.bin"), words)?)
}

/// Only the letters and digits of each name count.
fn listed_table(names: &[(String, Sort)]) -> Vec<u8> {
    let mut pairs = Vec::new();
    for (name, sort) in names {
        let mut hash = START;
        for letter in name.chars().filter(|c| c.is_alphanumeric()) {
            hash = mix(hash, letter.into());
            pairs.push((hash, 0));
        }
        pairs.push((hash, *sort as u64));
    }
    pairs.sort_unstable();
    pairs.dedup();
    Table::build(&pairs, 1.5)
}

/// Says which of the short lists a word is in, and how common a surname is.
fn short_table() -> Vec<u8> {
    let mut sorts = BTreeMap::new();
    // Of two lists that have a word, the later one here counts.
    for (list, sort) in [
        (lists::KOREAN_LONG_SURNAMES, lists::Beside::LongSurname),
        (lists::CHINESE_LONG_SURNAMES, lists::Beside::LongSurname),
        (lists::NOBODY, lists::Beside::Nobody),
        (lists::ROLES, lists::Beside::Role),
        (lists::TITLES, lists::Beside::Title),
    ] {
        sorts.extend(list.split_whitespace().map(|word| (hash(word.chars()), sort as u64)));
    }
    let mut pairs = Vec::from_iter(sorts);
    for surnames in [lists::KOREAN_SURNAMES, lists::CHINESE_SURNAMES] {
        for (place, surname) in surnames.chars().enumerate() {
            let rank = match place {
                ..30 => 3,
                30..90 => 2,
                _ => 1,
            };
            pairs.push((hash([surname]), rank << lists::RANK_SHIFT));
        }
    }
    Table::build(&pairs, 4.0)
}
