//! Korean addresses: by road and number, by neighbourhood and lot, or by block and flat.

use std::ops::Range;

use garim_names::MODEL;

use crate::base::bytes::{beyond_ascii, first_digit};
use crate::base::is_among;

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
const MOST_BETWEEN: usize = 3;

fn is_hangul(c: char) -> bool {
    ('가'..='힣').contains(&c)
}

/// A word, with where it starts. Commas and brackets are no part of one.
type Word<'a> = (usize, &'a str);

fn words(line: &str) -> Vec<Word<'_>> {
    let words = line
        .split(|c: char| !(is_hangul(c) || c.is_alphanumeric() || matches!(c, '-' | '.' | '·')))
        .filter(|word| !word.is_empty());
    words.map(|word| (word.as_ptr().addr() - line.as_ptr().addr(), word)).collect()
}

fn is_a_region(word: &str) -> bool {
    is_among(PROVINCES, word)
        || ["특별시", "광역시", "자치시", "자치도"].iter().any(|ending| word.ends_with(ending))
        || word.ends_with(['도', '시', '군', '구'])
            && word.chars().count() > 1
            && (MODEL.is_a_place(word)
                || MODEL.is_a_place(&word[..word.len() - 3]) && word.len() > 6
                || is_among("중구 동구 서구 남구 북구", word))
}

/// How much at the start of an address is its province, city and district.
pub fn region(address: &str) -> usize {
    let words = words(address);
    let is_a_postcode = |at: usize, word: &str| {
        at == 0 && word.len() == 5 && word.bytes().all(|byte| byte.is_ascii_digit())
    };
    words
        .iter()
        .enumerate()
        .find(|(at, (_, word))| !is_a_region(word) && !is_a_postcode(*at, word))
        .map_or(address.len(), |(_, (start, _))| *start)
}

/// The length of the house number that `text` starts with.
fn number(text: &str) -> Option<usize> {
    let length = text.find(|c: char| !c.is_ascii_digit() && c != '-').unwrap_or(text.len());
    let length = text[..length].trim_end_matches('-').len();
    let counts = text[length..].starts_with(|c| COUNTERS.contains(c))
        || text[length..].starts_with('.')
            && text[length + 1..].starts_with(|c: char| c.is_ascii_digit());
    (text.starts_with(|c: char| c.is_ascii_digit()) && length <= 9 && !counts).then_some(length)
}

/// The length of the `103동`, `B1층` or `가동` that a word starts with, or of several.
fn units(word: &str) -> Option<usize> {
    let mut rest = word;
    loop {
        let body = ["지하", "제"].iter().find_map(|start| rest.strip_prefix(start)).unwrap_or(rest);
        let mark = body
            .trim_start_matches(|c: char| c.is_ascii_digit() || c.is_ascii_uppercase() || c == '-');
        let mark = body
            .strip_prefix(['가', '나', '다', '라'])
            .filter(|rest| *rest == "동")
            .unwrap_or(mark);
        match UNITS
            .iter()
            .find_map(|unit| mark.strip_prefix(unit))
            .filter(|_| mark.len() < body.len())
        {
            Some(after) if !after.starts_with('선') => rest = after,
            _ => return Some(word.len() - rest.len()).filter(|length| *length > 0),
        }
    }
}

/// Where the house number ends, if this word is a road or a neighbourhood that has one.
fn street(line: &str, words: &[Word], at: usize) -> Option<usize> {
    let (start, word) = words[at];
    let cuts = word
        .rmatch_indices(STREET_ENDINGS)
        .map(|(at, ending)| at + ending.len())
        .filter(|cut| *cut > 3);
    if let Some(end) = cuts.clone().find_map(|cut| Some(start + cut + number(&word[cut..])?)) {
        return Some(end);
    }
    cuts.into_iter().find(|cut| *cut == word.len())?;
    let (start, next) =
        *words[at + 1..].iter().take(2).find(|(_, next)| !is_among("산 지하", next))?;
    // The number must follow at once, and not in the next cell or after a hidden value.
    let gap = &line[words[at].0 + word.len()..start];
    if gap.contains(|c: char| c.is_ascii_control()) || gap.contains("  ") {
        return None;
    }
    let lead = next.len() - next.trim_start_matches('산').len();
    number(&next[lead..]).map(|length| start + lead + length)
}

/// Where an address ends whose number ends at `end`: after its building, flat and neighbourhood.
fn details(line: &str, words: &[Word], mut end: usize) -> usize {
    let (mut between, mut last) = (0, end);
    for (at, &(start, word)) in words
        .iter()
        .enumerate()
        .skip(words.partition_point(|(start, word)| start + word.len() <= end))
    {
        if start < end {
            // `12번길`, `3가길` or `5번지`, and then perhaps the number.
            let rest = &word[end - start..];
            let lane =
                ["번길", "길", "번지", "가길", "나길", "안길", "로", "가"].iter().find(|ending| {
                    rest.starts_with(**ending)
                        && (ending.len() > 3
                            || **ending == "길"
                            || words.get(at + 1).is_some_and(|(_, next)| number(next).is_some()))
                });
            end += lane.map_or_else(
                || rest.strip_prefix(['호', '동', '층']).map_or(0, |_| 3),
                |ending| ending.len(),
            );
            end += number(&line[end..]).unwrap_or(0);
            if end < start + word.len() && &line[end..start + word.len()] != "." {
                break;
            }
            last = end;
            continue;
        }
        let gap = &line[last..start];
        let is_after_a_lane = line[..last].ends_with(['길', '로', '가']) && gap == " ";
        match (gap.trim_matches([' ', ',']), line[start..].find(')')) {
            ("(", Some(close))
                if between == 0
                    && close < 90
                    && line[start..start + close]
                        .split([',', ' '])
                        .any(|part| part.ends_with(['동', '리', '가', '층', '호'])) =>
            {
                return details(line, words, start + close + 1);
            }
            ("", _) if gap.len() <= 2 => {}
            _ => break,
        }
        let building = BUILDINGS
            .iter()
            .find_map(|ending| word.find(ending).filter(|at| *at > 0).map(|at| at + ending.len()));
        last = start + word.len();
        let building = building.map(|length| {
            if words.get(at + 1).is_some_and(|(_, next)| units(next).is_some()) {
                word.len()
            } else {
                length
            }
        });
        match units(word).or(building).or_else(|| number(word).filter(|_| is_after_a_lane)) {
            Some(length) => {
                (end, between) = (start + length + units(&word[length..]).unwrap_or(0), 0)
            }
            None if between < MOST_BETWEEN - 1
                && gap != ","
                && !word.ends_with(['에', '서', '로', '은', '는', '을', '를', '.']) =>
            {
                between += 1
            }
            None => break,
        }
        if between == 0 && end < last {
            break;
        }
    }
    end
}

/// Every address has a number, and the ending of a street or a flat.
fn could_have_one(line: &str) -> bool {
    beyond_ascii(line).any(|(_, c)| STREET_ENDINGS.contains(&c) || c == '호')
        && first_digit(line.as_bytes()).is_some()
}

pub fn find(text: &str) -> Vec<Range<usize>> {
    let mut found = Vec::<Range<usize>>::new();
    for line in text.split('\n').filter(|line| could_have_one(line)) {
        let (words, offset, mut done) =
            (words(line), line.as_ptr().addr() - text.as_ptr().addr(), 0);
        for (at, &(start, _)) in
            words.iter().enumerate().filter(|(_, (_, word))| word.contains(is_hangul))
        {
            let Some(span) = (start >= done)
                .then(|| by_street(line, &words, at).or_else(|| by_flat(line, &words, at)))
                .flatten()
            else {
                continue;
            };
            found.push(offset + span.start.max(done)..offset + span.end);
            done = span.end;
        }
    }
    found
}

fn by_street(line: &str, words: &[Word], at: usize) -> Option<Range<usize>> {
    let number_end = street(line, words, at)?;
    // The town and the village before the road are hidden with it.
    let is_joined =
        |at: usize| line[words[at].0 + words[at].1.len()..words[at + 1].0].trim().is_empty();
    let smaller = (0..at)
        .rev()
        .take(MOST_BETWEEN)
        .take_while(|at| {
            is_joined(*at)
                && words[*at].1.ends_with(['읍', '면', '동', '리', '로'])
                && (MODEL.is_a_place(words[*at].1) || *at > 0 && is_a_region(words[at - 1].1))
        })
        .count();
    let first = at - smaller;
    let end = details(line, words, number_end);
    let name = line[words[at].0..number_end]
        .split(' ')
        .next()?
        .trim_end_matches(|c: char| c.is_ascii_digit() || c == '-');
    let has_a_region = first > 0
        && is_joined(first - 1)
        && is_a_region(words[first - 1].1)
        && !name.ends_with("으로");
    let is_a_road = name.ends_with(['로', '길'])
        && name.chars().count() > 2
        && !name.ends_with("으로")
        && !MODEL.is_everyday(name);
    let has_details =
        ["호", "층", "번길", "번지"].iter().any(|unit| line[words[at].0..end].contains(unit))
            && end > number_end;
    let is_named =
        MODEL.is_a_place(name) && (is_a_road || line[words[at].0..number_end].contains('-'));
    let stem_is_a_place = is_a_road
        && name.len() > 6
        && MODEL.is_a_place(name.trim_end_matches(['로', '길']).trim_end_matches('대'))
        && line[number_end..].starts_with([',', '-']);
    (has_a_region
        || smaller > 0 && name.ends_with(['로', '길', '리'])
        || has_details && (is_a_road || MODEL.is_a_place(name))
        || is_named
        || stem_is_a_place)
        .then(|| words[first].0..end)
}

/// `103동 1502호`, with the estate's name before it.
fn by_flat(line: &str, words: &[Word], at: usize) -> Option<Range<usize>> {
    let (start, word) = words[at];
    let end = details(line, words, start + units(word)?);
    let estate = at.checked_sub(1).map(|at| words[at]).filter(|(from, word)| {
        from + word.len() + 1 == start
            && !is_a_region(word)
            && !MODEL.is_everyday(word)
            && !word.ends_with(['는', '은', '에'])
    });
    let is_a_home = line[start..end].contains('호')
        && (word.contains('동')
            || estate
                .is_some_and(|(_, word)| BUILDINGS.iter().any(|ending| word.ends_with(ending))));
    is_a_home.then(|| estate.map_or(start, |(from, _)| from)..end)
}
