//! Korean addresses: by road and number, by neighbourhood and lot, or by block and flat.

use std::ops::Range;

use garim_names::MODEL;

use crate::base::bytes::{beyond_ascii, first_digit};
use crate::base::is_among;
use crate::base::text::is_hangul;

const PROVINCES: &str =
    "서울 부산 대구 인천 광주 대전 울산 세종 경기 강원 충북 충남 전북 전남 경북 경남 제주";
const STREET_ENDINGS: [char; 5] = ['로', '길', '동', '리', '가'];
const UNITS: [&str; 8] = ["번지", "번길", "동", "호", "층", "단지", "차", "가"];
/// After a number, these show that it counts something.
const COUNTERS: &str = "명개건원억만천년월일시분초회배위점곳대장권살세주퍼%";
const BUILDINGS: [&str; 16] = [
    "아파트",
    "빌라",
    "빌딩",
    "타워",
    "오피스텔",
    "맨션",
    "하우스",
    "센터",
    "회관",
    "상가",
    "프라자",
    "플라자",
    "캐슬",
    "타운",
    "주택",
    "빌",
];
/// People live in these, so two numbers after one are a block and a flat, and no phone.
const HOMES: [&str; 5] = ["아파트", "빌라", "오피스텔", "맨션", "캐슬"];
/// Every address has one of these: the end of a street, a flat, a home, a city or a district.
const LAST_SYLLABLES: [char; 13] =
    ['로', '길', '동', '리', '가', '호', '트', '라', '텔', '션', '슬', '시', '구'];
/// These follow a number within its word, as in `12번길`, `3가길` or `5번지`.
const LANES: [&str; 8] = ["번길", "길", "번지", "가길", "나길", "안길", "로", "가"];
/// A word that ends with one of these is a part of the sentence, and names no building.
const PARTICLES: [char; 8] = ['에', '서', '로', '은', '는', '을', '를', '.'];
/// This many names of towns and villages may stand between the district and the road.
const MOST_VILLAGES: usize = 3;
/// This many unknown words in a row may be the name of a building.
const MOST_UNKNOWN_WORDS: usize = 2;
/// A flat's number ends in that of its door, and one floor seldom has more doors than this.
const MOST_DOORS: u32 = 30;

// These lengths are in bytes.
const SYLLABLE: usize = '가'.len_utf8();
const LONGEST_NUMBER: usize = 9;
const LONGEST_REMARK: usize = 89;

/// A word of a line. Commas and brackets are no part of one.
#[derive(Clone, Copy)]
struct Word<'a> {
    start: usize,
    text: &'a str,
}

impl Word<'_> {
    fn end(self) -> usize {
        self.start + self.text.len()
    }
}

fn words(line: &str) -> Vec<Word<'_>> {
    line.split(|c: char| !(is_hangul(c) || c.is_alphanumeric() || matches!(c, '-' | '.' | '·')))
        .filter(|text| !text.is_empty())
        .map(|text| Word { start: text.as_ptr().addr() - line.as_ptr().addr(), text })
        .collect()
}

fn is_a_region(word: &str) -> bool {
    let is_a_metropolis =
        || ["특별시", "광역시", "자치시", "자치도"].iter().any(|ending| word.ends_with(ending));
    if is_among(PROVINCES, word) || is_a_metropolis() {
        return true;
    }
    let Some(stem) = word.strip_suffix(['도', '시', '군', '구']) else { return false };
    !stem.is_empty()
        && (MODEL.is_a_place(word)
            || stem.len() > SYLLABLE && MODEL.is_a_place(stem)
            || is_among("중구 동구 서구 남구 북구", word))
}

/// Returns how much at the start of an address is its postcode, province, city and district.
pub fn region(address: &str) -> usize {
    for (at, word) in words(address).into_iter().enumerate() {
        let is_a_postcode =
            at == 0 && word.text.len() == 5 && word.text.bytes().all(|byte| byte.is_ascii_digit());
        if !is_a_postcode && !is_a_region(word.text) {
            return word.start;
        }
    }
    address.len()
}

/// Returns the length of the house number that `text` starts with.
fn number(text: &str) -> Option<usize> {
    let is_a_digit = |c: char| c.is_ascii_digit();
    if !text.starts_with(is_a_digit) {
        return None;
    }
    let length = text.find(|c| !is_a_digit(c) && c != '-').unwrap_or(text.len());
    let length = text[..length].trim_end_matches('-').len();
    let rest = &text[length..];
    let is_a_count = rest.starts_with(|c| COUNTERS.contains(c));
    let is_a_decimal = rest.strip_prefix('.').is_some_and(|rest| rest.starts_with(is_a_digit));
    (length <= LONGEST_NUMBER && !is_a_count && !is_a_decimal).then_some(length)
}

/// Returns the length of all the units, such as `103동`, `B1층` or `가동`, that a word starts with.
fn units(word: &str) -> Option<usize> {
    let mut rest = word;
    while let Some(after) = after_a_unit(rest) {
        rest = after;
    }
    let length = word.len() - rest.len();
    (length > 0).then_some(length)
}

/// Returns what follows the unit that `text` starts with.
fn after_a_unit(text: &str) -> Option<&str> {
    let body = ["지하", "제"].iter().find_map(|start| text.strip_prefix(start)).unwrap_or(text);
    let after_the_mark = match body.strip_prefix(['가', '나', '다', '라']) {
        Some(rest @ "동") => rest,
        _ => body
            .trim_start_matches(|c: char| c.is_ascii_digit() || c.is_ascii_uppercase() || c == '-'),
    };
    if after_the_mark.len() == body.len() {
        return None;
    }
    let after = UNITS.iter().find_map(|unit| after_the_mark.strip_prefix(unit))?;
    // `2호선` is a line of the underground.
    (!after.starts_with('선')).then_some(after)
}

/// Returns the length of the `101-1203` that a word starts with, which is a block and a flat in it.
fn block_and_flat(word: &str) -> Option<usize> {
    let length = number(word)?;
    let (block, flat) = word[..length].split_once('-')?;
    let is_one = block.len() <= 4 && !block.starts_with('0') && (3..=4).contains(&flat.len());
    is_one.then_some(length)
}

/// In `101-1203`, the flat is door 3 on floor 12. A phone number mostly ends in too high a number for a door.
fn has_a_likely_door_number(block_and_flat: &str) -> bool {
    let last_two_digits = &block_and_flat[block_and_flat.len() - 2..];
    last_two_digits.parse().is_ok_and(|door: u32| (1..=MOST_DOORS).contains(&door))
}

/// Returns where the house number ends, if this word is a road or a neighbourhood that has one.
fn end_of_the_number(line: &str, words: &[Word], at: usize) -> Option<usize> {
    let word = words[at];
    let name_lengths = word
        .text
        .rmatch_indices(STREET_ENDINGS)
        .map(|(at, ending)| at + ending.len())
        .filter(|length| *length > SYLLABLE);
    let mut is_all_name = false;
    for name in name_lengths {
        if let Some(length) = number(&word.text[name..]) {
            return Some(word.start + name + length);
        }
        is_all_name |= name == word.text.len();
    }
    if !is_all_name {
        return None;
    }
    let next = words[at + 1..].iter().take(2).find(|next| !is_among("산 지하", next.text))?;
    // The number must follow at once, and not in the next cell or after a hidden value.
    let gap = &line[word.end()..next.start];
    if gap.contains(|c: char| c.is_ascii_control()) || gap.contains("  ") {
        return None;
    }
    let digits = next.text.trim_start_matches('산');
    Some(next.end() - digits.len() + number(digits)?)
}

/// Returns where an address ends whose number ends at `end`. That is after its building, its flat
/// and its neighbourhood.
fn end_of_the_details(line: &str, words: &[Word], mut end: usize) -> usize {
    // The words from `end` to `read_to` are hidden only if a known detail follows them.
    let mut read_to = end;
    let mut unknown_words = 0;
    let first = words.partition_point(|word| word.end() <= end);
    for (at, &word) in words.iter().enumerate().skip(first) {
        let next = words.get(at + 1);
        if word.start < end {
            end += suffix_of_a_number(&line[end..word.end()], next);
            end += number(&line[end..]).unwrap_or(0);
            if end < word.end() && &line[end..word.end()] != "." {
                break;
            }
            read_to = end;
            continue;
        }
        let gap = &line[read_to..word.start];
        let marks = gap.trim_matches([' ', ',']);
        if marks == "("
            && unknown_words == 0
            && let Some(length) = remark(&line[word.start..])
        {
            return end_of_the_details(line, words, word.start + length);
        }
        if !marks.is_empty() || gap.len() > ", ".len() {
            break;
        }
        let is_after_a_lane = gap == " " && line[..read_to].ends_with(['길', '로', '가']);
        read_to = word.end();
        if let Some(length) = detail(word.text, next, is_after_a_lane) {
            end = word.start + length;
            unknown_words = 0;
            if end < word.end() {
                break;
            }
        } else if unknown_words < MOST_UNKNOWN_WORDS
            && gap != ","
            && !word.text.ends_with(PARTICLES)
        {
            unknown_words += 1;
        } else {
            break;
        }
    }
    end
}

/// Returns the length of the lane or the unit that `rest` starts with, which follows a number
/// within its word.
fn suffix_of_a_number(rest: &str, next: Option<&Word>) -> usize {
    // `로` and `가` are particles too, so another number must follow them.
    let is_sure = |lane: &str| {
        !matches!(lane, "로" | "가") || next.is_some_and(|next| number(next.text).is_some())
    };
    match LANES.into_iter().find(|lane| rest.starts_with(lane) && is_sure(lane)) {
        Some(lane) => lane.len(),
        None if rest.starts_with(['호', '동', '층']) => SYLLABLE,
        None => 0,
    }
}

/// Returns the length of a remark with its closing bracket, if it names a neighbourhood or a flat.
fn remark(text: &str) -> Option<usize> {
    let close = text.find(')')?;
    let is_a_detail = |part: &str| part.ends_with(['동', '리', '가', '층', '호']);
    (close <= LONGEST_REMARK && text[..close].split([',', ' ']).any(is_a_detail))
        .then_some(close + 1)
}

/// Returns how much at the start of a word is a flat, a building, or the number in a lane.
fn detail(word: &str, next: Option<&Word>, is_after_a_lane: bool) -> Option<usize> {
    let length = match units(word).or_else(|| building(word, next)) {
        Some(length) => length,
        None if is_after_a_lane => number(word)?,
        None => block_and_flat(word).filter(|length| has_a_likely_door_number(&word[..*length]))?,
    };
    Some(length + units(&word[length..]).unwrap_or(0))
}

/// Returns the length of the building's name that a word starts with. Before a flat, that is all of it.
fn building(word: &str, next: Option<&Word>) -> Option<usize> {
    let length = BUILDINGS.iter().find_map(|ending| {
        let at = word.find(ending)?;
        (at > 0).then_some(at + ending.len())
    })?;
    let is_before_a_flat = next.is_some_and(|next| units(next.text).is_some());
    Some(if is_before_a_flat { word.len() } else { length })
}

/// The lines that have a number and one of the [`LAST_SYLLABLES`], each with where it starts.
fn promising_lines(text: &str) -> Vec<(usize, &str)> {
    let mut lines = Vec::new();
    let mut done = 0;
    let is_an_ending = |(_, c): &(usize, char)| LAST_SYLLABLES.contains(c);
    while let Some((ending, _)) = beyond_ascii(&text[done..]).find(is_an_ending) {
        let (before, after) = text.as_bytes().split_at(done + ending);
        let start = memchr::memrchr(b'\n', before).map_or(0, |end| end + 1);
        done = before.len() + memchr::memchr(b'\n', after).unwrap_or(after.len());
        if first_digit(&text.as_bytes()[start..done]).is_some() {
            lines.push((start, &text[start..done]));
        }
    }
    lines
}

pub fn find(text: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    for (offset, line) in promising_lines(text) {
        let words = words(line);
        let mut done = 0;
        for (at, word) in words.iter().enumerate() {
            if word.start < done || !word.text.contains(is_hangul) {
                continue;
            }
            let mut readers = [by_street, by_flat, by_estate].into_iter();
            if let Some(span) = readers.find_map(|read| read(line, &words, at)) {
                found.push(offset + span.start.max(done)..offset + span.end);
                done = span.end;
            }
        }
    }
    found
}

/// Whether only spaces stand between this word and the next.
fn joins_the_next(line: &str, words: &[Word], at: usize) -> bool {
    line[words[at].end()..words[at + 1].start].trim().is_empty()
}

/// Counts the towns and villages that stand before the road at this word. They are hidden with it.
fn villages_before(line: &str, words: &[Word], road: usize) -> usize {
    let is_a_village = |&at: &usize| {
        let word = words[at].text;
        joins_the_next(line, words, at)
            && word.ends_with(['읍', '면', '동', '리', '로'])
            && (MODEL.is_a_place(word) || at > 0 && is_a_region(words[at - 1].text))
    };
    (0..road).rev().take(MOST_VILLAGES).take_while(is_a_village).count()
}

/// Reads the address whose road or neighbourhood is this word.
fn by_street(line: &str, words: &[Word], at: usize) -> Option<Range<usize>> {
    let number_end = end_of_the_number(line, words, at)?;
    let villages = villages_before(line, words, at);
    let first = at - villages;
    let end = end_of_the_details(line, words, number_end);
    let start = words[at].start;
    let street = &line[start..number_end];
    let name = street.split(' ').next()?.trim_end_matches(|c: char| c.is_ascii_digit() || c == '-');

    let ends_in_a_particle = name.ends_with("으로");
    let is_a_road = name.ends_with(['로', '길'])
        && name.chars().count() > 2
        && !ends_in_a_particle
        && !MODEL.is_everyday(name);
    let is_a_place = MODEL.is_a_place(name);
    let has_a_region = first > 0
        && joins_the_next(line, words, first - 1)
        && is_a_region(words[first - 1].text)
        && !ends_in_a_particle;
    let is_in_a_village = villages > 0 && name.ends_with(['로', '길', '리']);
    let has_details = end > number_end
        && ["호", "층", "번길", "번지"].iter().any(|unit| line[start..end].contains(unit));
    let is_named_after_a_place = is_a_road
        && name.len() > 2 * SYLLABLE
        && MODEL.is_a_place(name.trim_end_matches(['로', '길']).trim_end_matches('대'));
    let is_an_address = has_a_region
        || is_in_a_village
        || has_details && (is_a_road || is_a_place)
        || is_a_place && (is_a_road || street.contains('-'))
        || is_named_after_a_place && line[number_end..].starts_with([',', '-']);
    is_an_address.then_some(words[first].start..end)
}

/// Reads an address such as `103동 1502호`, with the estate's name before it.
fn by_flat(line: &str, words: &[Word], at: usize) -> Option<Range<usize>> {
    let word = words[at];
    let end = end_of_the_details(line, words, word.start + units(word.text)?);
    let estate = words[..at].last().filter(|before| {
        before.end() + 1 == word.start
            && !is_a_region(before.text)
            && !MODEL.is_everyday(before.text)
            && !before.text.ends_with(['는', '은', '에'])
    });
    let is_a_building =
        |estate: &Word| BUILDINGS.iter().any(|ending| estate.text.ends_with(ending));
    let is_a_home = line[word.start..end].contains('호')
        && (word.text.contains('동') || estate.is_some_and(is_a_building));
    let start = estate.map_or(word.start, |estate| estate.start);
    is_a_home.then_some(start..end)
}

/// Reads the short form `한신아파트 101-1203`, whose estate is this word. An estate that is known only by
/// its brand, as `래미안` is, must follow its district or its neighbourhood.
fn by_estate(line: &str, words: &[Word], at: usize) -> Option<Range<usize>> {
    let estate = words[at];
    let next = words.get(at + 1).filter(|next| &line[estate.end()..next.start] == " ")?;
    let length = block_and_flat(next.text)?;
    let first = at - villages_before(line, words, at);
    let is_called_a_home = HOMES
        .iter()
        .any(|home| estate.text.strip_suffix(home).is_some_and(|name| !name.is_empty()));
    let follows_a_district = || {
        first > 0
            && joins_the_next(line, words, first - 1)
            && !is_among(PROVINCES, words[first - 1].text)
            && is_a_region(words[first - 1].text)
    };
    let could_be_a_brand = || !is_a_region(estate.text) && !MODEL.is_a_korean_word(estate.text);
    let is_a_home = is_called_a_home
        || has_a_likely_door_number(&next.text[..length])
            && follows_a_district()
            && could_be_a_brand();
    let end = next.start + units(next.text).unwrap_or(length);
    is_a_home.then_some(words[first].start..end)
}
