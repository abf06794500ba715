//! The three ways to tell an address: by its street, by its flats, or by its postcode. Each returns
//! the indices of the address's words.

use std::ops::RangeInclusive;

use super::line::{Line, MOST_NAME_WORDS, Postcode};
use super::lists::{
    BUILDINGS, DIRECTIONS, KOREAN_ROAD_ENDINGS, LIKELY_STREETS, NUMBERED_ROADS, PLAIN_STREETS,
    STREETS,
};

const MOST_TOWNS: usize = 3;

impl Line<'_> {
    /// Reads the address whose street ends with this word.
    pub fn by_street(&self, at: usize) -> Option<RangeInclusive<usize>> {
        let is_korean = KOREAN_ROAD_ENDINGS.iter().any(|ending| self.word(at).ends_with(ending));
        if !is_korean && !self.ends_a_street(at) {
            return None;
        }
        let name = self.first_name(at);
        let has_number = name > 0
            && self.is_a_number(name - 1)
            && (self.gap(name) == " " || self.gap(name) == ", " && is_korean);
        let is_a_numbered_road = self.is(at, NUMBERED_ROADS) && self.is_a_number(at + 1);
        let needs_no_name = || is_a_numbered_road || self.is(at, &["broadway"]);
        let is_named = name < at || is_korean || has_number && needs_no_name();
        if !is_named {
            return None;
        }
        let next = at + 1;
        let takes_the_next_word = self.goes_on(next)
            && (self.is(next, DIRECTIONS) && self.is_a_name(next)
                || is_a_numbered_road
                || is_korean && self.word(next).starts_with(|c: char| c.is_ascii_digit()));
        let first = self.first_part(if has_number { name - 1 } else { name });
        let last = self.last_part(if takes_the_next_word { next } else { at });

        let has_a_unit = || (first..last).any(|at| self.unit(at).is_some());
        let is_an_address = has_number && (is_korean || self.is_a_house_number(name - 1, at, last))
            || has_a_unit()
            || self.has_a_postcode_after(last);
        is_an_address.then_some(first..=last)
    }

    /// Whether this is the last word for a street in a name, as `Road` is in `Mill Hill Road`.
    fn ends_a_street(&self, at: usize) -> bool {
        let is_a_street = |at: usize| self.is_a_name(at) && self.is(at, STREETS);
        is_a_street(at) && !(is_a_street(at + 1) && self.goes_on(at + 1))
    }

    /// Whether a number before a street is enough to make an address that ends with the word `last`.
    /// It is not in `2024 Sales Drive`.
    fn is_a_house_number(&self, number: usize, street: usize, last: usize) -> bool {
        let is_a_year = self.word(number).len() == 4 && self.word(number).starts_with("20");
        let has_a_town = self.gap(last + 1) == ", " && self.is_a_name(last + 1);
        self.is(street, PLAIN_STREETS)
            || has_a_town
            || !is_a_year && self.is(street, LIKELY_STREETS)
    }

    fn has_a_postcode_after(&self, last: usize) -> bool {
        (last + 1..last + 2 + MOST_NAME_WORDS)
            .take_while(|at| self.is_next_part(*at))
            .any(|at| self.postcode(at).is_some())
    }

    /// Reads the address before the towns of the postcode at this word. It is the nearest part that
    /// has a number. A British address may have no number, and then it is the first part.
    pub fn by_postcode(&self, at: usize) -> Option<RangeInclusive<usize>> {
        let postcode = self.postcode(at)?;
        let end_of_the_town = match postcode {
            Postcode::British => at.checked_sub(1)?,
            Postcode::Zip => at.checked_sub(2)?,
        };
        let mut first = self.first_name(end_of_the_town);
        let mut found = None;
        for _ in 0..MOST_TOWNS {
            if first == 0 || self.gap(first) != ", " {
                break;
            }
            let last = first - 1;
            first = self.start_of_the_part(last);
            if (first..=last).any(|at| self.is_a_number(at)) {
                return Some(self.first_part(first)..=last);
            }
            if first <= last && postcode == Postcode::British {
                found = Some(first..=last);
            }
        }
        found
    }

    /// Returns where the names and numbers start that end with this word. If the word itself is
    /// prose, that is the word after it.
    fn start_of_the_part(&self, last: usize) -> usize {
        let earlier = (1..=last).rev().take(MOST_NAME_WORDS).take_while(|at| self.goes_on(*at));
        let first = last - earlier.count();
        let is_prose = |at: &usize| {
            !self.is_a_name(*at)
                && !self.is_a_number(*at)
                && !self.is(*at, &["of", "&", "and", "the"])
        };
        (first..=last).rfind(is_prose).map_or(first, |at| at + 1)
    }

    /// Reads an address that has no street, such as `Flat A, 12/F, Block 3, Taikoo Shing`.
    pub fn by_units(&self, at: usize) -> Option<RangeInclusive<usize>> {
        let mut last = self.last_part(at + self.unit(at)? - 1);
        let units = (at..=last).filter(|at| self.unit(*at).is_some()).count();
        let is_a_flat =
            |at: usize| self.is(at, &["flat", "apt", "apartment"]) || self.word(at).ends_with("/F");
        let is_a_home = units > 1 && (at..=last).any(is_a_flat);
        let is_a_po_box = self.is(at, &["box"]) && at > 0 && self.is(at - 1, &["po", "o"]);
        let estate = last + 1;
        if self.is_next_part(estate) && self.is_a_name(estate) && !is_a_po_box {
            let more_words = (estate + 1..last + MOST_NAME_WORDS)
                .take_while(|at| self.gap(*at) == " " && self.is_a_name(*at));
            last = estate + more_words.count();
        }
        let is_in_a_building = self.is(at, &["flat"]) && self.is(last, BUILDINGS);
        (is_a_home || is_a_po_box || is_in_a_building).then_some(at..=last)
    }
}
