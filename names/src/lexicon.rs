//! The word lists. English words are in small letters, and Chinese ones in simplified characters.

use crate::table::{START, Table, hash, mix};

/// No word in Hangul or Han is longer.
const LONGEST_EASTERN: usize = 8;
/// Han starts with this character, and Hangul comes after it.
const FIRST_EASTERN: char = '\u{3400}';

// A dictionary calls a Chinese word one of these, which `Entry::capitalised` holds.
pub const ORDINARY_WORD: u8 = 1;
pub const NAME_OF_A_THING: u8 = 2;
pub const NAME_OF_A_PERSON: u8 = 3;

// A packed entry has its fields in this order from the lowest bit, and then its link.
const CLASS_BITS: u32 = 7;
const FREQUENCY_BITS: u32 = 5;
const RANK_BITS: u32 = 2;
const CAPITALISED_BITS: u32 = 5;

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
    /// This is in steps of a factor of two, from 0 for a rare word.
    pub frequency: u8,
    /// For an English word, this is its frequency with a capital. For a Chinese word, it is what a
    /// dictionary calls it, such as [`ORDINARY_WORD`].
    pub capitalised: u8,
    /// These say how common it is as a surname, and as a given name, from 0 to 3.
    pub ranks: [u8; 2],
    /// This is the group of English words that are used alike, or a character's simplified form. For
    /// two characters of Hangul or Han, bit `n` says that a word of `n` characters starts with them.
    pub link: u16,
}

impl Entry {
    pub fn is(self, class: Class) -> bool {
        self.classes & class as u8 != 0
    }

    pub fn pack(self) -> u64 {
        let fields = [
            (self.capitalised, CAPITALISED_BITS),
            (self.ranks[0], RANK_BITS),
            (self.ranks[1], RANK_BITS),
            (self.frequency, FREQUENCY_BITS),
            (self.classes, CLASS_BITS),
        ];
        fields
            .into_iter()
            .fold(self.link.into(), |packed, (field, bits)| packed << bits | u64::from(field))
    }

    pub fn unpack(mut packed: u64) -> Self {
        let mut take = |bits: u32| {
            let field = packed & ((1 << bits) - 1);
            packed >>= bits;
            field as u8
        };
        let classes = take(CLASS_BITS);
        let frequency = take(FREQUENCY_BITS);
        let given = take(RANK_BITS);
        let surname = take(RANK_BITS);
        let capitalised = take(CAPITALISED_BITS);
        Self { classes, frequency, capitalised, ranks: [surname, given], link: packed as u16 }
    }
}

pub struct Lexicon<'a>(Table<'a>);

impl<'a> Lexicon<'a> {
    /// Reads the bytes that [`Self::build`] gives.
    pub const fn new(words: &'a [u8]) -> Self {
        Self(Table::new(words))
    }

    /// The entries must be sorted, so that the words that start with the same two characters are
    /// together.
    pub fn build<'w>(entries: impl Iterator<Item = (&'w str, Entry)>) -> Vec<u8> {
        let with_lengths = |lengths: u16| Entry { link: lengths, ..Entry::default() }.pack();
        let mut pairs = Vec::new();
        let mut last_start = START;
        let mut lengths = 0;
        for (word, entry) in entries {
            pairs.push((hash(word.chars()), entry.pack()));
            let length = word.chars().count();
            if word.starts_with(|c| c >= FIRST_EASTERN) && (2..=LONGEST_EASTERN).contains(&length) {
                let start = hash(word.chars().take(2));
                if start != last_start {
                    pairs.push((last_start, with_lengths(lengths)));
                    last_start = start;
                    lengths = 0;
                }
                lengths |= 1 << length;
            }
        }
        pairs.push((last_start, with_lengths(lengths)));
        Table::build(&pairs, 1.25)
    }

    pub fn get(&self, word: &str) -> Entry {
        self.by_hash(hash(word.chars())).unwrap_or_default()
    }

    pub fn by_hash(&self, hash: u64) -> Option<Entry> {
        self.0.get(hash).map(Entry::unpack)
    }

    /// Returns a word as the lists spell it.
    pub fn key(&self, word: &str) -> String {
        word.chars().flat_map(char::to_lowercase).map(|c| self.simplified(c)).collect()
    }

    pub fn simplified(&self, c: char) -> char {
        let is_han = (FIRST_EASTERN..='\u{9fff}').contains(&c);
        if !is_han {
            return c;
        }
        match self.by_hash(hash([c])).unwrap_or_default().link {
            0 => c,
            link => char::from_u32(link.into()).unwrap_or(c),
        }
    }

    /// Offers each word that a text in Hangul or Han starts with, and its length.
    pub fn prefixes(&self, text: &[char], mut offer: impl FnMut(usize, Entry)) {
        let mut hash = START;
        // Bit `n` says that a word of `n` characters may start the text. Its first two tell which do.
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
            if let Some(entry) = entry
                && lengths >> length & 1 == 1
            {
                offer(length, entry);
            }
            if lengths >> (length + 1) == 0 {
                return;
            }
        }
    }
}
