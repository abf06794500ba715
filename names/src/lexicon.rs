//! The word lists. English words are in small letters, and Chinese ones in simplified characters.

use crate::table::{START, Table, hash, mix};

/// No word in Hangul or Han is longer.
const LONGEST_EASTERN: usize = 8;

#[derive(Clone, Copy)]
pub enum Class {
    /// In English, any word that a dictionary spells with a small letter.
    Noun = 1,
    /// In English, a surname.
    Person = 2,
    /// In English, any word that a dictionary spells with a capital.
    Place = 4,
    /// A company, a product or a work. In English, a large town.
    Proper = 8,
    /// A verb, an adverb or the like. In English, a word with a capital that names no one person.
    Other = 16,
    /// A particle or an ending. In Chinese, a foreign name. In English, a well-known person's name.
    Attached = 32,
    Given = 64,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub classes: u8,
    /// In steps of a factor of two, from 0 for a rare word.
    pub frequency: u8,
    /// The same for an English word with a capital. For a Chinese word, what a dictionary calls
    /// it: 1 an ordinary word, 2 the name of a thing, 3 that of a person.
    pub capitalised: u8,
    /// How common it is as a surname, and as a given name, from 0 to 3.
    pub ranks: [u8; 2],
    /// The group of English words that are used alike, or a character's simplified form. For two
    /// characters of Hangul or Han, bit `n` says that a word of `n` characters starts with them.
    pub link: u16,
}

impl Entry {
    pub fn is(self, class: Class) -> bool {
        self.classes & class as u8 != 0
    }

    pub fn pack(self) -> u64 {
        let fields = [
            (self.capitalised, 5),
            (self.ranks[0], 2),
            (self.ranks[1], 2),
            (self.frequency, 5),
            (self.classes, 7),
        ];
        fields
            .into_iter()
            .fold(self.link.into(), |packed, (field, bits)| packed << bits | u64::from(field))
    }

    pub fn unpack(mut packed: u64) -> Self {
        let [classes, frequency, given, surname, capitalised] = [7, 5, 2, 2, 5].map(|bits| {
            let field = packed & ((1 << bits) - 1);
            packed >>= bits;
            field as u8
        });
        Self { classes, frequency, capitalised, ranks: [surname, given], link: packed as u16 }
    }
}

pub struct Lexicon<'a>(Table<'a>);

impl<'a> Lexicon<'a> {
    /// From the bytes that [`Self::build`] gives.
    pub const fn new(words: &'a [u8]) -> Self {
        Self(Table::new(words))
    }

    pub fn build<'w>(entries: impl Iterator<Item = (&'w str, Entry)>) -> Vec<u8> {
        let mut pairs = Vec::new();
        let mut lengths = (START, 0);
        let with_lengths = |(hash, link)| (hash, Entry { link, ..Entry::default() }.pack());
        for (word, entry) in entries {
            pairs.push((hash(word.chars()), entry.pack()));
            let length = word.chars().count();
            if word.starts_with(|c| c >= '\u{3400}') && (2..=LONGEST_EASTERN).contains(&length) {
                let start = hash(word.chars().take(2));
                if start != lengths.0 {
                    pairs.push(with_lengths(lengths));
                    lengths = (start, 0);
                }
                lengths.1 |= 1 << length;
            }
        }
        pairs.push(with_lengths(lengths));
        Table::build(&pairs, 1.25)
    }

    pub fn get(&self, word: &str) -> Entry {
        self.by_hash(hash(word.chars())).unwrap_or_default()
    }

    pub fn by_hash(&self, hash: u64) -> Option<Entry> {
        self.0.get(hash).map(Entry::unpack)
    }

    /// How the lists spell a word.
    pub fn key(&self, word: &str) -> String {
        word.chars().flat_map(char::to_lowercase).map(|c| self.simplified(c)).collect()
    }

    pub fn simplified(&self, c: char) -> char {
        let is_han = ('\u{3400}'..='\u{9fff}').contains(&c);
        let link = if is_han { self.by_hash(hash([c])).unwrap_or_default().link } else { 0 };
        char::from_u32(link.into()).filter(|_| link != 0).unwrap_or(c)
    }

    /// Offers each word that a text in Hangul or Han starts with, and its length.
    pub fn prefixes(&self, text: &[char], mut offer: impl FnMut(usize, Entry)) {
        let mut hash = START;
        let mut lengths = u16::MAX;
        for (c, length) in text.iter().zip(1..) {
            hash = mix(hash, (*c).into());
            if lengths >> length & 1 == 0 {
                continue;
            }
            let entry = self.by_hash(hash);
            if length == 2 {
                lengths = entry.map_or(0, |entry| entry.link);
            }
            if let Some(entry) = entry.filter(|_| lengths >> length & 1 == 1) {
                offer(length, entry);
            }
            if lengths >> (length + 1) == 0 {
                return;
            }
        }
    }
}
