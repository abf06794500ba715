//! Columns of names. In one, every cell is a name, unless it is plainly a firm.

use std::ops::Range;

use garim_names::lists::{self, CHINESE_LONG_SURNAMES, KOREAN_LONG_SURNAMES};
use garim_names::script::Script;
use garim_names::{MODEL, parts, public, romanised};
use unicode_normalization::char::is_combining_mark;

use super::filler;
use super::header::{self, Header, Subject};
use crate::base::{Basis, Kind, is_among};
use crate::detect::context::{Holds, Names, Topic};
use crate::detect::kinds::name;
use crate::detect::page::Page;
use crate::detect::scan::field::text_of;

const LONGEST: usize = 80;
const MOST_WORDS: usize = 6;
/// With no header and nothing else of a person beside it, a column needs so many different names.
const FEWEST_ALONE: usize = 3;
/// These end the name of a team, a plant or a shop, and no person's.
const ENDS_OF_TEAMS: [char; 9] = ['팀', '部', '組', '課', '處', '廠', '店', '館', '站'];
const ENDS_OF_PLACES: [char; 16] = [
    '시', '군', '구', '도', '읍', '면', '동', '로', '길', '市', '區', '縣', '鄉', '鎮', '路', '街',
];
/// What stands in a column of names where there is nobody.
const NOBODY: &str = "vacant tbd tbc unknown anonymous various others 미정 공석 익명 기타 소계 총계 待定 從缺 其他 小計 總計";

/// What is around a column.
#[derive(Clone, Copy)]
pub struct Setting {
    /// Another column holds phones, births or the like.
    pub has_more_of_a_person: bool,
    /// Its header is above it. One beside it may as well be followed by a type or a remark.
    pub runs_down: bool,
    /// Its cells follow `name:` without quotes, as a type does in source code.
    pub may_be_code: bool,
    pub hides_public_names: bool,
}

/// Different cells of one column.
struct Sample<'a> {
    cells: &'a [&'a str],
    /// The first stretch of letters in each.
    names: Vec<&'a str>,
    setting: Setting,
}

pub fn judge(header: &Header, cells: &[&str], setting: Setting) -> Holds {
    let names = cells.iter().filter_map(|cell| Some(&cell[runs(cell).next()?])).collect();
    let sample = Sample { cells, names, setting };
    let verdict = match (header.direct_topic(), header.subject) {
        (Some(Topic::Kind(Kind::Name)), Some(Subject::Parties)) => sample.under_a_role(),
        (Some(Topic::Kind(Kind::Name)), _) => sample.under_a_name(),
        (Some(Topic::Kind(Kind::Address | Kind::Secret)), _)
        | (_, Some(Subject::Firms | Subject::Things)) => None,
        (None | Some(Topic::Name), Some(Subject::People | Subject::Parties)) => {
            sample.under_a_role()
        }
        // "Name" heads lists of goods and of files too.
        (Some(Topic::Name), _) => sample.as_mostly_people(),
        _ => return sample.by_its_cells(),
    };
    verdict.map_or(Holds::Anything, |which| Holds::Names(which, Basis::Context))
}

/// What a column of words holds, given that it has no names.
pub fn things(header: &Header, cells: &[&str]) -> Holds {
    let has_a_firm = || cells.len() > 2 && cells.iter().any(|cell| public::is_a_firm(cell));
    // "Branch manager" and "Team lead" speak of things too.
    let are_half_people =
        || 2 * cells.iter().filter(|cell| is_plainly_a_name(cell)).count() >= cells.len();
    match header.subject {
        Some(Subject::Things) if !are_half_people() => Holds::Things,
        Some(Subject::Things | Subject::Firms) => Holds::Firms,
        _ if has_a_firm() => Holds::Firms,
        _ => Holds::Anything,
    }
}

/// Whether a cell would be taken for a name even with nothing around it.
fn is_plainly_a_name(cell: &str) -> bool {
    if cell.is_ascii() { is_sure(cell) } else { !MODEL.find(cell).is_empty() }
}

fn is_a_romanised_surname(cell: &str) -> bool {
    cell.starts_with(char::is_uppercase) && romanised::surname(&cell.to_lowercase()).is_some()
}

impl Sample<'_> {
    fn count(&self, holds: impl Fn(&str) -> bool) -> usize {
        self.names.iter().filter(|name| holds(name)).count()
    }

    fn nearly_all_have_the_form(&self) -> bool {
        4 * self.count(has_the_form) >= 3 * self.cells.len()
    }

    /// Judges the cells under a header that only people have, such as "Surname".
    fn under_a_name(&self) -> Option<Names> {
        if self.setting.runs_down || (self.cells.len() > 1 && self.count(is_sure) > 0) {
            return Some(Names::Every);
        }
        let is_a_proper_noun = |name: &str| {
            is_one_latin_word(name)
                && name.starts_with(char::is_uppercase)
                && !MODEL.is_everyday(name)
        };
        let which = if self.setting.may_be_code {
            Names::Sure
        } else if self.count(is_a_proper_noun) > 0 {
            Names::Every
        } else {
            Names::Possible
        };
        (self.count(|name| is_taken(name, which)) > 0).then_some(which)
    }

    /// Judges the cells under a header such as "Customer", where a few people may stand among firms.
    fn under_a_role(&self) -> Option<Names> {
        let has_a_person = || self.count(is_a_full_name) > 0;
        self.as_mostly_people().or_else(|| has_a_person().then_some(Names::Sure))
    }

    fn as_mostly_people(&self) -> Option<Names> {
        let takes_one_word =
            self.setting.runs_down || (self.cells.len() > 1 && !self.setting.may_be_code);
        let sure = self
            .count(|name| (takes_one_word || is_full(name)) && has_the_form(name) && is_sure(name));
        let are_all_full =
            || self.nearly_all_have_the_form() && self.count(is_full) == self.cells.len();
        let are_few_sure = 2 * sure < self.cells.len();
        if sure == 0 || (are_few_sure && !are_all_full()) {
            return None;
        }
        let has_a_firm = self.cells.iter().any(|cell| public::is_a_firm(cell));
        let is_plain = self.cells.len() >= FEWEST_ALONE && !has_a_firm && !self.setting.may_be_code;
        Some(if is_plain { Names::Every } else { Names::Possible })
    }

    /// Judges with no help from a header. One word alone is then as often a town or a product.
    fn by_its_cells(&self) -> Holds {
        let is_alone = !self.setting.has_more_of_a_person;
        let half = self.cells.len().div_ceil(2);
        let is_famous =
            |name: &str| !self.setting.hides_public_names && public::is_public(name, 0..name.len());
        let are_people = (!is_alone || self.cells.len() >= FEWEST_ALONE)
            && self.count(is_full) >= half
            && self.nearly_all_have_the_form()
            && self.count(is_a_full_name) >= half
            && 3 * self.count(|name| name.ends_with(ENDS_OF_PLACES)) < 2 * self.cells.len()
            && self.count(is_famous) < half;
        let basis = if is_alone { Basis::Guess } else { Basis::Context };
        // One surname is a word like any other, but a column of them is not.
        let fewest = if is_alone { FEWEST_ALONE } else { 2 };
        let surnames = self.cells.iter().filter(|cell| is_a_romanised_surname(cell)).count();
        if are_people {
            Holds::Names(Names::Possible, basis)
        } else if surnames >= fewest && 4 * surnames >= 3 * self.cells.len() {
            Holds::Names(Names::Every, basis)
        } else {
            Holds::Anything
        }
    }
}

/// Keeps the guesses off each single word in a column of things, or above people's values. Among firms,
/// it keeps them off each plain firm, and off each name that is short enough for a person's but has no surname.
pub fn spare_things(page: &mut Page, part: Range<usize>) {
    let mut spared = page.tables.headers.clone();
    spared.retain(|header| {
        part.contains(&header.start) && !page.text[header.clone()].contains(&b' ')
    });
    for (cell, column) in page.tables.cells_in(&part) {
        if !matches!(column.holds, Holds::Firms | Holds::Things) {
            continue;
        }
        let Ok(typed) = str::from_utf8(&page.text[cell.span.clone()]) else { continue };
        let is_short =
            typed.chars().count() <= 3 && typed.chars().all(|c| !c.is_ascii() && c.is_alphabetic());
        let is_one_word = is_short || typed.bytes().all(|byte| byte.is_ascii_alphabetic());
        let is_a_thing = is_one_word && column.holds == Holds::Things;
        let is_a_firm = || !page.rules.hides_public_names() && public::is_a_firm(typed);
        if is_a_thing || is_short && !has_the_form(typed) || is_a_firm() {
            spared.push(cell.span.clone());
        }
    }
    for span in spared {
        page.spare(span);
    }
}

/// Takes the names in the columns that hold them.
pub fn take(page: &mut Page, part: Range<usize>) {
    let mut found = Vec::new();
    for (cell, column) in page.tables.cells_in(&part) {
        let Holds::Names(which, basis) = column.holds else { continue };
        let is_wanted =
            page.rules.is_on(Kind::Name) && (basis != Basis::Guess || page.rules.guesses());
        if !is_wanted {
            continue;
        }
        let Some(typed) = text_of(page, &cell.span) else { continue };
        for name in names_in(typed, which) {
            let span = cell.span.start + name.start..cell.span.start + name.end;
            found.push(name::finding(span, &typed[name]).by(basis));
        }
    }
    for finding in found {
        page.take(finding);
    }
}

/// A cell may hold several people, one name in two scripts, or a remark after the name.
fn names_in(cell: &str, which: Names) -> Vec<Range<usize>> {
    if public::is_a_firm(cell) {
        return Vec::new();
    }
    let mut names = Vec::new();
    for (at, run) in runs(cell).enumerate() {
        let name = &cell[run.clone()];
        let is_in_a_code =
            cell[run.end..].starts_with(['_', '=', '@']) || cell[..run.start].ends_with(['_', '@']);
        let is_before_a_digit = cell[run.end..].starts_with(|c: char| c.is_ascii_digit());
        let has_a_number = name.is_ascii() && cell.contains(|c: char| c.is_ascii_digit());
        if is_in_a_code || (is_before_a_digit && name.is_ascii()) {
            continue;
        }
        let is_one = if at > 0 {
            is_another_name(name)
        } else if has_a_number || !cell.starts_with(char::is_alphabetic) {
            is_taken(name, Names::Sure)
        } else {
            is_taken(name, which)
        };
        if is_one {
            names.push(run);
        }
    }
    names
}

/// Whether a later stretch of a cell is a name too, and not a remark.
fn is_another_name(name: &str) -> bool {
    let may_be_eastern =
        || !name.is_ascii() && is_taken(name, Names::Possible) && !MODEL.is_everyday(name);
    is_taken(name, Names::Sure) || may_be_eastern()
}

fn is_taken(name: &str, which: Names) -> bool {
    let is_a_word = name.chars().count() > 1
        && name.len() <= LONGEST
        && name.split(' ').count() <= MOST_WORDS
        && !filler::is_missing(name.as_bytes())
        && !filler::is_a_type(name.as_bytes())
        && !is_among(NOBODY, &name.to_lowercase())
        && !name.ends_with(ENDS_OF_TEAMS)
        && !name::is_a_title(name);
    if !is_a_word {
        return false;
    }
    let is_a_label =
        || header::cue(name).is_some_and(|cue| cue.is_direct) || header::is_a_listed_word(name);
    let is_in_small_letters = || {
        name.starts_with(char::is_lowercase) && name.split(' ').all(|word| MODEL.is_everyday(word))
    };
    let will_do = match which {
        Names::Every => !is_a_label() && !is_in_small_letters(),
        Names::Possible if is_one_latin_word(name) || is_a_line_in_capitals(name) => false,
        Names::Possible if name.chars().count() == 2 => {
            has_the_form(name) && !MODEL.is_everyday(name)
        }
        Names::Possible => has_the_form(name) && !is_a_label() && !MODEL.is_a_korean_word(name),
        Names::Sure => false,
    };
    will_do || is_sure(name)
}

/// The stretches of a cell that are letters of one script, each without a title.
fn runs(cell: &str) -> impl Iterator<Item = Range<usize>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let start = at + cell[at..].find(char::is_alphabetic)?;
        at = start + length_of_a_run(&cell[start..]);
        let run = cell[start..at].trim_end_matches([' ', ',', '.', '-', '\'', '’']);
        let bare = name::bare(run);
        Some(start + bare.start..start + bare.end)
    })
}

fn length_of_a_run(text: &str) -> usize {
    let is_latin = |c: char| Script::of(c) == Some(Script::Latin);
    let is_of_latin = text.starts_with(is_latin);
    let goes_on = |c: char| {
        (c.is_alphabetic() && is_latin(c) == is_of_latin)
            || " .-'’·‧•・*○".contains(c)
            || is_combining_mark(c)
            || (c == ',' && is_of_latin)
    };
    let run = &text[..text.find(|c| !goes_on(c)).unwrap_or(text.len())];
    // `CHAN, Tai Man` is one person. `Peter Chan, Grace Ho` and `김민준 이서연` are two.
    if let Some((first, rest)) = run.split_once(',')
        && first.contains(' ')
        && rest.trim().contains(' ')
    {
        return first.len();
    }
    if !is_of_latin
        && let Some((first, _)) = run.split_once(' ')
        && first.chars().count() > 2
        && has_the_form(first)
    {
        return first.len();
    }
    run.len()
}

/// Whether a cell is plainly someone's full name.
pub fn is_a_full_name(cell: &str) -> bool {
    cell.len() <= LONGEST && is_full(cell) && has_the_form(cell) && is_sure(cell)
}

fn is_full(name: &str) -> bool {
    if name.starts_with(|c| Script::of(c) == Some(Script::Latin)) {
        name.contains(' ')
    } else {
        name.chars().count() > 2
    }
}

fn is_sure(name: &str) -> bool {
    let is_a_person = if is_one_latin_word(name) {
        parts::is_a_western_given_name(name) || romanised::surname(&name.to_lowercase()).is_some()
    } else {
        is_romanised(name) || (!is_a_line_in_capitals(name) && MODEL.is_a_person(name))
    };
    is_a_person && !public::is_a_firm(name)
}

fn is_one_latin_word(name: &str) -> bool {
    name.starts_with(|c| Script::of(c) == Some(Script::Latin)) && !name.contains([' ', ','])
}

/// A bank writes `FPS CR CHAN TAI MAN`, of which only a part is a name.
fn is_a_line_in_capitals(name: &str) -> bool {
    name.is_ascii()
        && !name.contains(char::is_lowercase)
        && name.split(' ').count() > 3
        && !is_romanised(name)
}

/// `So Ka Yan` and `KA YAN SO`: a surname and two syllables, or a surname after an English name.
pub fn is_romanised(name: &str) -> bool {
    let lower = name.to_lowercase();
    let words = Vec::from_iter(lower.split([' ', ',', '-']).filter(|word| !word.is_empty()));
    let [first, _, .., last] = words[..] else { return false };
    words.len() <= 4
        && name.starts_with(char::is_uppercase)
        && words.iter().all(|word| romanised::is_one_syllable(word))
        && (romanised::surname(first).is_some() || romanised::surname(last).is_some())
        && !lists::PLACES.split(',').any(|place| place.trim().eq_ignore_ascii_case(name))
}

/// A surname and one or two characters, or a few words with capitals that are not all everyday ones.
fn has_the_form(name: &str) -> bool {
    let Some(script) = name.chars().next().and_then(Script::of) else { return false };
    if script == Script::Latin {
        has_the_latin_form(name)
    } else {
        has_the_eastern_form(name, script)
    }
}

fn has_the_latin_form(name: &str) -> bool {
    let words = || name.split([' ', ',']).filter(|word| !word.is_empty());
    let is_capitalised =
        |word: &str| word.starts_with(char::is_uppercase) || name::is_a_particle(word);
    let could_be_a_name =
        |word: &str| !MODEL.is_everyday(word) || romanised::surname(&word.to_lowercase()).is_some();
    words().count() <= MOST_WORDS
        && words().all(is_capitalised)
        && (words().any(could_be_a_name) || MODEL.is_a_person(name))
}

fn has_the_eastern_form(name: &str, script: Script) -> bool {
    let letters = Vec::from_iter(MODEL.key(name).chars().filter(|c| *c != ' '));
    let has_a_long_surname = || {
        let start = String::from_iter(&letters[..2]);
        is_among(KOREAN_LONG_SURNAMES, &start) || is_among(CHINESE_LONG_SURNAMES, &start)
    };
    let has_two_surnames =
        || script == Script::Han && letters[..2].iter().all(|c| lists::rank(*c) > 1);
    let is_shaped_so = match letters.len() {
        2 => lists::rank(letters[0]) > 0,
        3 => lists::rank(letters[0]) > 0 || has_a_long_surname(),
        4 => has_a_long_surname() || has_two_surnames(),
        _ => false,
    };
    is_shaped_so && !name.ends_with(ENDS_OF_TEAMS)
}
