//! The word lists. English words are in small letters, and Chinese ones in simplified characters.

use fst::raw::{Fst, Output};

#[derive(Clone, Copy)]
pub enum Class {
    /// In English, any word that a dictionary spells with a small letter.
    Noun = 1,
    /// In English, a surname.
    Person = 2,
    /// In English, any word that a dictionary spells with a capital.
    Place = 4,
    /// A company, a product or a work.
    Proper = 8,
    /// A verb, an adverb or the like.
    Other = 16,
    /// A particle or an ending. In Chinese, a foreign name.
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
    /// The group of English words that are used alike, or a character's simplified form.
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

    fn unpack(mut packed: u64) -> Self {
        let [classes, frequency, given, surname, capitalised] = [7, 5, 2, 2, 5].map(|bits| {
            let field = packed & ((1 << bits) - 1);
            packed >>= bits;
            field as u8
        });
        Self { classes, frequency, capitalised, ranks: [surname, given], link: packed as u16 }
    }
}

pub struct Lexicon<'a>(Fst<&'a [u8]>);

impl<'a> Lexicon<'a> {
    pub fn new(words: &'a [u8]) -> Self {
        Self(Fst::new(words).expect("the word lists are built into the program"))
    }

    pub fn get(&self, word: &str) -> Entry {
        self.0.get(word).map(|packed| Entry::unpack(packed.value())).unwrap_or_default()
    }

    /// How the lists spell a word.
    pub fn key(&self, word: &str) -> String {
        word.chars().flat_map(char::to_lowercase).map(|c| self.simplified(c)).collect()
    }

    pub fn simplified(&self, c: char) -> char {
        let is_han = ('\u{3400}'..='\u{9fff}').contains(&c);
        let link = if is_han { self.get(c.encode_utf8(&mut [0; 4])).link } else { 0 };
        char::from_u32(link.into()).filter(|_| link != 0).unwrap_or(c)
    }

    /// Offers each word that `text` starts with, and its length.
    pub fn prefixes(&self, text: &[char], mut offer: impl FnMut(usize, Entry)) {
        let (mut node, mut output) = (self.0.root(), Output::zero());
        for (c, length) in text.iter().zip(1..) {
            for byte in c.encode_utf8(&mut [0; 4]).bytes() {
                let Some(step) = node.find_input(byte).map(|at| node.transition(at)) else {
                    return;
                };
                (node, output) = (self.0.node(step.addr), output.cat(step.out));
            }
            if node.is_final() {
                offer(length, Entry::unpack(output.cat(node.final_output()).value()));
            }
        }
    }
}
