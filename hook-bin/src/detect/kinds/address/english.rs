//! Addresses in Latin letters. One is a list of parts between commas: flats, buildings, a street,
//! places and a postcode. The places stay readable, so a postcode is a value of its own.

use std::ops::Range;

use crate::detect::bytes::{alphanumeric_and, is_one_of, leading, position};

const STREETS: &[&str] = &[
    "alley",
    "approach",
    "arcade",
    "ave",
    "avenue",
    "bank",
    "blvd",
    "boulevard",
    "broadway",
    "brow",
    "causeway",
    "cir",
    "circle",
    "circus",
    "close",
    "court",
    "crescent",
    "ct",
    "dr",
    "drive",
    "embankment",
    "expressway",
    "freeway",
    "gardens",
    "gate",
    "green",
    "grove",
    "highway",
    "hill",
    "hwy",
    "lane",
    "ln",
    "loop",
    "mews",
    "parade",
    "parkway",
    "path",
    "pike",
    "pkwy",
    "pl",
    "place",
    "plaza",
    "precinct",
    "quay",
    "rd",
    "rise",
    "road",
    "route",
    "row",
    "sq",
    "square",
    "st",
    "street",
    "ter",
    "terrace",
    "trail",
    "turnpike",
    "vale",
    "walk",
    "way",
    "wharf",
    "yard",
];
const UNITS: &[&str] = &[
    "alley",
    "aly",
    "apartment",
    "apt",
    "blk",
    "block",
    "box",
    "fl",
    "flat",
    "floor",
    "house",
    "lane",
    "level",
    "ln",
    "lot",
    "no",
    "phase",
    "rm",
    "room",
    "sec",
    "section",
    "shop",
    "ste",
    "suite",
    "tower",
    "unit",
];
const BUILDINGS: &[&str] = &[
    "bldg", "building", "center", "centre", "complex", "cottage", "court", "estate", "garden",
    "gardens", "heights", "house", "mansion", "mansions", "plaza", "tower", "towers", "villa",
    "villas",
];
const FLOORS: &[&str] = &["fl", "floor"];
const DIRECTIONS: &[&str] =
    &["central", "e", "east", "n", "ne", "north", "nw", "s", "se", "south", "sw", "w", "west"];
const STATES: &str = "AL AK AZ AR CA CO CT DE DC FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM NY NC ND OH OK OR PA PR RI SC SD TN TX UT VT VA WA WV WI WY";
const MOST_NAME_WORDS: usize = 7;
const MOST_TOWNS: usize = 3;
const MOST_PARTS: usize = 6;
/// How far an address goes on each side of the word that tells it.
const REACH: usize = 200;

struct Line<'a> {
    text: &'a str,
    words: Vec<Range<usize>>,
}

/// It is `at` if no word goes on there, as inside a character.
fn end_of_the_word(text: &str, mut at: usize) -> usize {
    static IN_A_WORD: [bool; 256] = alphanumeric_and(b"/-'#&");
    loop {
        at += leading(&text.as_bytes()[at..], |byte| IN_A_WORD[usize::from(*byte)]);
        if !matches!(text.as_bytes().get(at), Some(0xc2..=0xe2)) {
            return at;
        }
        match text[at..].chars().next() {
            Some(c) if c == '’' || c < '\u{1100}' && c.is_alphanumeric() => at += c.len_utf8(),
            _ => return at,
        }
    }
}

impl<'a> Line<'a> {
    fn new(text: &'a str) -> Self {
        let mut words = Vec::with_capacity(text.len() / 6);
        let mut at = 0;
        while at < text.len() {
            let end = end_of_the_word(text, at);
            if end > at {
                words.push(at..end);
            }
            at = end + 1;
        }
        Self { text, words }
    }

    fn word(&self, at: usize) -> &str {
        self.words.get(at).map_or("", |word| &self.text[word.clone()])
    }

    /// What stands before this word, with a dot that ends a short word left out.
    fn gap(&self, at: usize) -> &str {
        let Some([before, word]) = at.checked_sub(1).and_then(|before| self.words.get(before..=at))
        else {
            return "\n";
        };
        let gap = &self.text[before.end..word.start];
        gap.strip_prefix('.').filter(|_| before.len() <= 4).unwrap_or(gap)
    }

    fn goes_on(&self, at: usize) -> bool {
        self.gap(at) == " " || self.gap(at).is_empty()
    }

    fn is_next_part(&self, at: usize) -> bool {
        (matches!(self.gap(at), ", " | " " | "\n" | ",\n" | "\r\n" | ",\r\n")
            || self.gap(at) == ","
                && (self.word(at - 1).ends_with("/F") || self.is(at - 1, BUILDINGS)))
            && (1..self.words.len()).contains(&at)
    }

    fn is(&self, at: usize, list: &[&str]) -> bool {
        is_one_of(self.word(at).as_bytes(), list)
    }

    fn is_a_name(&self, at: usize) -> bool {
        let word = self.word(at);
        word.starts_with(char::is_uppercase)
            || word.starts_with(|c: char| c.is_ascii_digit())
                && ["st", "nd", "rd", "th"].iter().any(|ending| word.ends_with(ending))
    }

    /// `88`, `12C` or `5-7`.
    fn is_a_number(&self, at: usize) -> bool {
        let digits = self
            .word(at)
            .trim_start_matches('#')
            .trim_end_matches(|c: char| c.is_ascii_alphabetic());
        digits.starts_with(|c: char| c.is_ascii_digit())
            && self.word(at).len() <= digits.len() + 2
            && digits.len() <= 7
            && digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-')
            && !self.is_a_name(at)
    }

    /// How many words the `Flat 12C`, `5/F`, `3rd Floor` or `#4` at this word has.
    fn unit(&self, at: usize) -> Option<usize> {
        let (word, next) = (self.word(at), self.word(at + 1));
        let is_a_mark = |word: &str| {
            word.len() <= 6
                && (word.contains(|c: char| c.is_ascii_digit())
                    || word.len() == 1 && word.starts_with(char::is_uppercase))
        };
        match word {
            _ if word.ends_with("/F")
                || word.starts_with('#') && self.is_a_number(at)
                || word.ends_with('F') && self.is_a_number(at) =>
            {
                Some(1)
            }
            _ if !self.goes_on(at + 1) => None,
            _ if self.is(at, UNITS) && self.is_a_name(at) && is_a_mark(next) => Some(2),
            _ if self.is(at + 1, FLOORS) && self.is_a_name(at) => Some(2),
            _ => None,
        }
    }

    /// The first of the names that end with this word.
    fn first_name(&self, last: usize) -> usize {
        let is_a_name = |at: usize| {
            self.is_a_name(at)
                || self.is(at, &["of", "&", "and", "de", "la"]) && at > 0 && self.is_a_name(at - 1)
        };
        last - (1..=last)
            .rev()
            .take(MOST_NAME_WORDS)
            .take_while(|at| {
                self.goes_on(*at)
                    && is_a_name(at - 1)
                    && (*at < 2 || self.unit(at - 2) != Some(2))
                    && self.unit(at - 1).is_none()
            })
            .count()
    }

    /// Back from this word over flats, and over buildings that have a flat before them.
    fn first_part(&self, mut first: usize) -> usize {
        let mut at = first;
        for _ in 0..MOST_PARTS {
            let Some(last) = at.checked_sub(1).filter(|_| self.is_next_part(at)) else { break };
            match [2, 1]
                .into_iter()
                .find(|words| at >= *words && self.unit(at - words) == Some(*words))
            {
                Some(words) => (first, at) = (at - words, at - words),
                None if self.word(last) == "&" => at = last,
                None if self.is_a_name(last) && self.gap(at) != " " => {
                    at = self.first_name(last);
                    first = if self.is(last, BUILDINGS) && at < last { at } else { first };
                }
                None => break,
            }
        }
        first
    }

    /// On from this word over flats.
    fn last_part(&self, mut last: usize) -> usize {
        while let Some(words) = self.unit(last + 1).filter(|_| self.is_next_part(last + 1)) {
            last += words;
        }
        last
    }

    /// How many words the postcode at this word has: `LS1 3AB`, or the `29696` after a state.
    fn postcode(&self, at: usize) -> Option<usize> {
        let (word, next) = (self.word(at).as_bytes(), self.word(at + 1).as_bytes());
        let is_zip = matches!(word.len(), 5 | 10)
            && word
                .iter()
                .enumerate()
                .all(|(at, byte)| if at == 5 { *byte == b'-' } else { byte.is_ascii_digit() });
        if is_zip
            && at > 1
            && self.gap(at) == " "
            && self.word(at - 1).len() == 2
            && STATES.contains(self.word(at - 1))
            && self.is_a_name(at - 2)
            && self.is_next_part(at - 1)
        {
            return (self.gap(at - 1) != " "
                || self.word(at - 2).contains(char::is_lowercase)
                    && !["ID", "OR", "IN", "PR", "OK"].contains(&self.word(at - 1)))
            .then_some(1);
        }
        let area = word.iter().take_while(|byte| byte.is_ascii_uppercase()).count();
        let is_outward = (1..=2).contains(&area)
            && matches!(word[area..], [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9' | b'A'..=b'Z']);
        let is_inward = matches!(next, [b'0'..=b'9', a, b] if [a, b].iter().all(|letter| letter.is_ascii_uppercase() && !b"CIKMOV".contains(letter)) && !["GB", "TB", "HZ"].iter().any(|unit| next.ends_with(unit.as_bytes())));
        (is_outward && is_inward && self.gap(at + 1) == " ").then_some(2)
    }

    /// The words of the address whose street ends with this word.
    fn by_street(&self, at: usize) -> Option<(usize, usize)> {
        let is_korean =
            ["-ro", "-gil", "-daero"].iter().any(|ending| self.word(at).ends_with(ending));
        (is_korean
            || self.is_a_name(at)
                && self.is(at, STREETS)
                && !(self.is(at + 1, STREETS) && self.is_a_name(at + 1) && self.goes_on(at + 1)))
        .then_some(())?;
        let name = self.first_name(at);
        let has_number = name > 0
            && self.is_a_number(name - 1)
            && (self.gap(name) == " " || self.gap(name) == ", " && is_korean);
        let is_a_road = self.is(at, &["highway", "hwy", "route"]) && self.is_a_number(at + 1);
        (name < at || is_korean || has_number && (is_a_road || self.is(at, &["broadway"])))
            .then_some(())?;
        let is_more = self.goes_on(at + 1)
            && (self.is(at + 1, DIRECTIONS) && self.is_a_name(at + 1)
                || is_a_road
                || is_korean && self.word(at + 1).starts_with(|c: char| c.is_ascii_digit()));
        let (first, last) = (
            self.first_part(name - usize::from(has_number)),
            self.last_part(at + usize::from(is_more)),
        );
        let has_unit = (first..last).any(|at| self.unit(at).is_some());
        // `2024 Sales Drive` and `3 Action Plan Way` are no addresses without more.
        let is_plain = self.is(
            at,
            &[
                "ave",
                "avenue",
                "blvd",
                "boulevard",
                "crescent",
                "lane",
                "rd",
                "road",
                "st",
                "street",
                "terrace",
            ],
        ) || is_korean;
        let is_a_year =
            has_number && self.word(name - 1).len() == 4 && self.word(name - 1).starts_with("20");
        let has_a_town = self.gap(last + 1) == ", " && self.is_a_name(last + 1);
        let has_postcode = || {
            (last + 1..last + 2 + MOST_NAME_WORDS)
                .take_while(|at| self.is_next_part(*at))
                .any(|at| self.postcode(at).is_some())
        };
        (has_number
            && (is_plain
                || has_a_town
                || !is_a_year
                    && self
                        .is(at, &["close", "court", "drive", "gardens", "grove", "place", "way"]))
            || has_unit
            || has_postcode())
        .then_some((first, last))
    }

    /// The part before the towns of a postcode: the nearest with a number, or else the first.
    fn by_postcode(&self, at: usize) -> Option<(usize, usize)> {
        let is_british = self.postcode(at)? == 2;
        let (mut town, mut found) =
            (self.first_name(at.checked_sub(1 + usize::from(!is_british))?), None);
        for _ in 0..MOST_TOWNS {
            let Some(last) = town.checked_sub(1).filter(|_| self.gap(town) == ", ") else { break };
            let part = last
                - (1..=last).rev().take(MOST_NAME_WORDS).take_while(|at| self.goes_on(*at)).count();
            let is_prose = |at: &usize| {
                !self.is_a_name(*at)
                    && !self.is_a_number(*at)
                    && !self.is(*at, &["of", "&", "and", "the"])
            };
            town = (part..=last).rfind(is_prose).map_or(part, |at| at + 1);
            if (town..=last).any(|at| self.is_a_number(at)) {
                return Some((self.first_part(town), last));
            }
            found = (town <= last && is_british).then_some((town, last)).or(found);
        }
        found
    }

    /// `Flat A, 12/F, Block 3, Taikoo Shing`, which has no street.
    fn by_units(&self, at: usize) -> Option<(usize, usize)> {
        let mut last = self.last_part(at + self.unit(at)? - 1);
        let is_a_home = (at..=last).filter(|at| self.unit(*at).is_some()).count() > 1
            && (at..=last).any(|at| {
                self.is(at, &["flat", "apt", "apartment"]) || self.word(at).ends_with("/F")
            });
        let is_a_box = self.is(at, &["box"]) && at > 0 && self.is(at - 1, &["po", "o"]);
        if self.is_next_part(last + 1) && self.is_a_name(last + 1) && !is_a_box {
            last += 1
                + (last + 2..last + MOST_NAME_WORDS)
                    .take_while(|at| self.gap(*at) == " " && self.is_a_name(*at))
                    .count();
        }
        (is_a_home || is_a_box || self.is(at, &["flat"]) && self.is(last, BUILDINGS))
            .then_some((at, last))
    }
}

pub fn find(text: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    for passage in promising_passages(text) {
        let spans = find_in(&text[passage.clone()]).into_iter();
        found.extend(spans.map(|span| passage.start + span.start..passage.start + span.end));
    }
    found
}

/// The text around each word that could be a street, a flat or a postcode. Most texts have few.
fn promising_passages(text: &str) -> Vec<Range<usize>> {
    let bytes = text.as_bytes();
    let mut passages = Vec::<Range<usize>>::new();
    let mut at = 0;
    while let Some(gap) = position(&bytes[at..], |byte| byte.wrapping_sub(b'A') < 26) {
        let capital = at + gap;
        at = end_of_the_word(text, capital);
        if !is_promising(&bytes[capital..at], &bytes[at..]) {
            continue;
        }
        let start = text.floor_char_boundary(capital.saturating_sub(REACH));
        let end = text.ceil_char_boundary(at + REACH);
        match passages.last_mut() {
            Some(last) if last.end >= start => last.end = end,
            _ => passages.push(start..end),
        }
    }
    passages
}

/// For a word from its first capital on.
fn is_promising(word: &[u8], after: &[u8]) -> bool {
    let is_before_a_number =
        matches!(after, [b' ', b'0'..=b'9', ..] | [b'.', b' ', b'0'..=b'9', ..]);
    match word {
        [.., b'F'] | [.., b'r', b'o'] | [.., b'g', b'i', b'l'] => true,
        // A state before its ZIP code, or the first half of a British postcode.
        [_, b'A'..=b'Z' | b'0'..=b'9', ..] if word.len() <= 4 && is_before_a_number => true,
        _ => is_one_of(word, STREETS) || is_one_of(word, UNITS),
    }
}

fn find_in(text: &str) -> Vec<Range<usize>> {
    let (line, mut found) = (Line::new(text), Vec::<Range<usize>>::new());
    for at in (0..line.words.len()).filter(|at| !line.word(*at).starts_with(char::is_lowercase)) {
        let postcode = line.postcode(at).map(|words| (at, at + words - 1));
        let has_no_street = || found.last().is_none_or(|last| last.end + 60 < line.words[at].start);
        let street = line
            .by_street(at)
            .or_else(|| line.by_units(at))
            .or_else(|| line.by_postcode(at).filter(|_| has_no_street()));
        for (first, last) in street.into_iter().chain(postcode) {
            let mut span = line.words[first].start..line.words[last].end;
            while let Some(other) = found.pop_if(|other| other.end > span.start) {
                span = span.start.min(other.start)..span.end.max(other.end);
            }
            found.push(span);
        }
    }
    found
}

/// For what a label calls an address, though it has no form that is known.
pub fn without_its_town(value: &str) -> Option<Range<usize>> {
    let has_number = |part: &str| part.contains(|c: char| c.is_ascii_digit());
    let mut parts = value.split_inclusive([',', ';']).scan(0, |end, part| {
        *end += part.len();
        Some((*end, part))
    });
    let (end, part) = parts.find(|(_, part)| {
        has_number(part)
            || part
                .split(' ')
                .skip(1)
                .any(|word| is_one_of(word.trim_end_matches(',').as_bytes(), STREETS))
    })?;
    let is_words = part.trim().contains(' ')
        && part.contains(char::is_uppercase)
        && !value.contains(['(', '[', '<', '$']);
    is_words.then(|| 0..value[..end].trim_end_matches([',', ';']).len())
}
