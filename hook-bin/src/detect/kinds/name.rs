//! People's names: under a label, known, or guessed. The usual spelling is the first that was seen.

use std::ops::Range;

use garim_names::MODEL;
use garim_names::script::Script;
use garim_names::{lists, public};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::base::{Basis, Kind, is_among};
use crate::detect::bytes::{is_blank, leading, valid_stretches};
use crate::detect::context::{Holds, Topic, label};
use crate::detect::finding::Finding;
use crate::detect::hint;
use crate::detect::page::Page;
use crate::detect::spec::{Field, Spec};

pub const SPEC: Spec = Spec {
    labels: LABELS,
    also: Some(Topic::Name),
    field: Some(labelled),
    hint: hint::first_character,
    ..Spec::of(Kind::Name)
};

const LABELS: &str = "fullname firstname lastname middlename surname givenname familyname
    maidenname legalname customername clientname contactname contactperson employeename staffname
    patientname studentname membername guestname applicantname recipientname holdername
    accountholder cardholder englishname chinesename koreanname nextofkin attn 성명 성함 고객명
    환자명 회원명 대표자 대표자명 담당자 담당자명 수취인 수취인명 수령인 수령인명 받는분 신청인
    신청자 신청자명 직원명 사원명 학생명 예금주명 주문자 주문자명 구매자 구매자명 예약자 예약자명
    보호자 지원자 계약자 영문명 영문이름 姓名 聯絡人 联系人 收件人 戶名 户名 負責人 负责人 申請人
    申请人 訂購人 承辦人 中文名 英文名 持卡人 監護人";

const LONGEST: usize = 80;
const MOST_WORDS: usize = 6;
/// A town stands fewer than this many bytes after its street.
const TOWN_REACH: usize = 60;
/// At most this many bytes stand between a name and the person's details.
const DETAIL_REACH: usize = 16;
/// A name after its label must reach this score.
const SUPPORTED: f32 = -2.5;
/// How much less a full Korean or Chinese name must score in a remark.
const IN_A_REMARK: f32 = 1.5;
/// Fewer characters have no room for a name and a word about it.
const SHORTEST_REMARK: usize = 5;
const PARTICLES: &str = "van von de da del der den di du la le bin binti al";

pub fn finding(span: Range<usize>, typed: &str) -> Finding {
    Finding::new(Kind::Name, span, typed.nfc().collect::<String>())
}

pub fn guess(page: &mut Page, part: Range<usize>) {
    if !page.rules.is_on(Kind::Name) {
        return;
    }
    let mut guesses = Vec::new();
    for (start, text) in valid_stretches(&page.text, part) {
        let mut names = MODEL.find(text);
        if !page.rules.hides_public_names() {
            let has_details =
                |name: &Range<usize>| has_details(page, start + name.start..start + name.end);
            public::spare(text, &mut names, has_details);
        }
        names.retain(|name| !is_a_noun_as_the_topic(text, name));
        for name in names {
            guesses.push(finding(start + name.start..start + name.end, &text[name]));
        }
    }
    guesses.retain(|guess| !is_a_town(page, &guess.span));
    for guess in guesses {
        page.take(guess.by(Basis::Guess));
    }
}

/// A remark in a list of people often names one more, so a lower score is enough there.
pub fn guess_in_remarks(page: &mut Page, part: Range<usize>) {
    if !page.rules.is_on(Kind::Name) {
        return;
    }
    let mut guesses = Vec::new();
    for (cell, column) in page.tables.cells_in(&part) {
        if column.holds != Holds::Remarks || column.height == 1 {
            continue;
        }
        let Ok(remark) = str::from_utf8(&page.text[cell.span.clone()]) else { continue };
        for name in full_names_in(remark) {
            let span = cell.span.start + name.start..cell.span.start + name.end;
            guesses.push(finding(span, &remark[name]));
        }
    }
    for guess in guesses {
        page.take(guess.by(Basis::Guess));
    }
}

/// The Korean and Chinese names of three characters that a remark may hold.
fn full_names_in(remark: &str) -> Vec<Range<usize>> {
    if remark.is_ascii() || remark.chars().count() < SHORTEST_REMARK {
        return Vec::new();
    }
    let mut names = MODEL.above(remark, |script| script.threshold() - IN_A_REMARK);
    names.retain(|name| {
        let typed = &remark[name.clone()];
        !typed.is_ascii() && typed.chars().count() == 3 && !MODEL.is_everyday(typed)
    });
    names
}

/// Whether a phone number, an email or the like stands close to a name, in its line.
fn has_details(page: &Page, name: Range<usize>) -> bool {
    detail_follows(page, name.end) || detail_precedes(page, name.start)
}

fn detail_follows(page: &Page, at: usize) -> bool {
    let after = &page.text[at..];
    let Some(gap) = after.iter().take(DETAIL_REACH + 1).position(is_blank) else { return false };
    let end = at + gap + leading(&after[gap..], is_blank);
    !after[..gap].contains(&b'\n')
        && page.last_before(end).is_some_and(|(_, kind)| kind != Kind::Name)
}

fn detail_precedes(page: &Page, at: usize) -> bool {
    let Some((end, kind)) = page.last_before(at) else { return false };
    kind != Kind::Name && at - end <= DETAIL_REACH && !page.text[end..at].contains(&b'\n')
}

/// `최종은 이 파일입니다` is a noun with its particle, since the sentence has no other topic. A person
/// of that name would have a title or a particle of their own.
fn is_a_noun_as_the_topic(text: &str, name: &Range<usize>) -> bool {
    let Some(noun) = text[name.clone()].strip_suffix('은') else { return false };
    let Some(rest) = text[name.end..].strip_prefix(' ') else { return false };
    if noun.chars().count() != 2 || !MODEL.is_everyday(noun) {
        return false;
    }
    let rest = &rest[..rest.floor_char_boundary(2 * LONGEST)];
    let sentence = rest.split(['.', '?', '!', '\n']).next().unwrap_or(rest).trim_end();
    let has_a_title =
        (1..=3).any(|length| is_a_title(&String::from_iter(sentence.chars().take(length))));
    let has_a_topic = sentence.split(' ').any(|word| word.ends_with(['은', '는']));
    let before = text[..name.start].trim_end_matches([' ', ':']);
    let follows_a_role =
        lists::ROLES.split_whitespace().any(|role| !role.is_ascii() && before.ends_with(role));
    sentence.ends_with(['다', '요']) && !has_a_title && !has_a_topic && !follows_a_role
}

/// Whether a guessed name follows a street in its line, as `Kowloon` does in `…, Kwun Tong, Kowloon`.
fn is_a_town(page: &Page, span: &Range<usize>) -> bool {
    let Some((end, Kind::Address)) = page.last_before(span.start) else { return false };
    if span.start - end >= TOWN_REACH {
        return false;
    }
    let gap = &page.text[end..span.start];
    let is_capitalised = |word: &[u8]| {
        word.first().is_none_or(u8::is_ascii_uppercase) && word.iter().all(u8::is_ascii_alphabetic)
    };
    gap.starts_with(b", ") && gap.split(|byte| b", ".contains(byte)).all(is_capitalised)
}

pub fn is_a_title(word: &str) -> bool {
    lists::is_a_title(&MODEL.key(word.trim_end_matches('.')))
}

pub fn is_a_particle(word: &str) -> bool {
    is_among(PARTICLES, word)
}

/// Returns where the name is in a value, without a title before or after it, or a remark in brackets.
pub fn bare(value: &str) -> Range<usize> {
    let mut name = value.split(['(', '[', '<', '\n']).next().unwrap_or(value).trim_end();
    let mut start = 0;
    while let Some((title, rest)) = name.split_once(' ')
        && title.is_ascii()
        && is_a_title(title)
    {
        start += title.len() + 1;
        name = rest;
    }
    start..start + before_its_title(name).trim_end().len()
}

/// Leaves out the Korean or Chinese title that follows a name of two characters or more.
fn before_its_title(text: &str) -> &str {
    for (at, c) in text.char_indices().skip(2).filter(|(_, c)| !c.is_ascii()) {
        let (name, rest) = text.split_at(at);
        // Any other single character, with no space before it, is more likely the end of the name.
        let could_be_one = name.ends_with(' ') || rest.chars().count() > 1 || "님씨".contains(c);
        // After a surname of two syllables, it is as likely the given name.
        let could_be_one = could_be_one && !is_among(lists::KOREAN_LONG_SURNAMES, name);
        if could_be_one && (is_a_title(rest) || rest.strip_suffix('님').is_some_and(is_a_title)) {
            return name;
        }
    }
    text
}

/// Returns the name that a value starts with, when a sentence may go on after it.
fn leading_name(value: &str) -> &str {
    let name = if value.starts_with(|c| Script::of(c) == Some(Script::Latin)) {
        capitalised_words(value)
    } else if let Some(name) = spaced_name(value) {
        return name;
    } else {
        guessed_name(value).unwrap_or_else(|| words(value).next().unwrap_or(value))
    };
    name.trim_end_matches(|c: char| !c.is_alphabetic())
}

/// Each word comes with the space or the mark that ends it.
fn words(value: &str) -> impl Iterator<Item = &str> {
    value.split_inclusive([' ', ',', '，', '、', ';', '&'])
}

/// A form pads a name with spaces between its characters.
fn spaced_name(value: &str) -> Option<&str> {
    let characters =
        value.split(' ').take_while(|word| word.chars().count() == 1 && !word.is_ascii());
    let count = characters.clone().count();
    if !(2..=4).contains(&count) {
        return None;
    }
    let spaces = count - 1;
    Some(&value[..characters.map(str::len).sum::<usize>() + spaces])
}

fn guessed_name(value: &str) -> Option<&str> {
    let names = MODEL.above(&value[..value.floor_char_boundary(LONGEST)], |_| SUPPORTED);
    let first = names.into_iter().find(|name| name.start == 0)?;
    Some(&value[first])
}

/// Returns the words with capitals that a value starts with. A particle may stand between them.
fn capitalised_words(value: &str) -> &str {
    let mut read = 0;
    let mut end = 0;
    for word in words(value).take(MOST_WORDS) {
        read += word.len();
        if word.starts_with(char::is_uppercase) {
            end = read;
        } else if !is_a_particle(word.trim_end()) {
            break;
        }
        let ends_a_sentence = word.ends_with(". ") && word.len() > "J. ".len();
        if !word.ends_with(' ') || ends_a_sentence {
            break;
        }
    }
    &value[..end]
}

fn labelled(page: &Page, field: &Field) -> Option<Finding> {
    let place = bare(field.value);
    let start = field.start + place.start;
    let value = &field.value[place];
    // Several people in one cell are found one by one.
    let is_a_list = !value.is_ascii() && value.contains([',', '、', '，', '/']);
    let is_one_name = field.is_whole && !is_a_list && value.split(' ').count() <= MOST_WORDS;
    let name = if is_one_name {
        value.trim_end_matches([';', ' ', '.', '…'])
    } else {
        leading_name(value)
    };
    if !field.cue.is_direct || !is_spelt_as_a_name(name) || is_a_title(name) {
        return None;
    }
    // A label such as `name` does not say that it is a person's.
    let could_be_a_thing = field.cue.topic == Topic::Name;
    if (could_be_a_thing || is_ordinary(page, name)) && !MODEL.is_a_person(name) {
        return None;
    }
    let span = start..start + name.len();
    let is_full = name.chars().count() > 2 && (!name.is_ascii() || name.contains(' '));
    let is_a_guess = could_be_a_thing && !is_full;
    if is_a_guess && (is_a_type(page, &span) || is_a_label(page, name)) {
        return None;
    }
    Some(finding(span, name).by(if is_a_guess { Basis::Guess } else { Basis::Context }))
}

/// In a program, `name: Ident,` on an indented line declares a field, and `names: Vec<_>` a list.
fn is_a_type(page: &Page, word: &Range<usize>) -> bool {
    let line = page.line_around(word.start, LONGEST);
    let after = page.text[word.end..line.end.max(word.end)].trim_ascii_end();
    let is_indented = page.text[line].windows(2).any(|pair| pair == b"  " || pair[0] == b'\t');
    let is_generic = matches!(after, [b'<', b'_' | b'\'' | b'&' | b'A'..=b'Z', ..]);
    page.text[word.clone()].is_ascii()
        && (is_generic || is_indented && matches!(after, b"," | b";"))
}

fn is_a_label(page: &Page, text: &str) -> bool {
    label::before(text.as_bytes(), page.words).is_some_and(|cue| cue.is_direct)
}

fn is_spelt_as_a_name(text: &str) -> bool {
    let is_a_mark = |c: char| " .,;-'’·‧•・*○".contains(c) || is_combining_mark(c);
    text.len() <= LONGEST
        && text.chars().count() > 1
        && text.starts_with(char::is_alphabetic)
        && text.chars().all(|c| c.is_alphabetic() || is_a_mark(c))
}

/// Whether a text is another label, everyday words, or the name of a team or a company.
fn is_ordinary(page: &Page, text: &str) -> bool {
    is_a_label(page, text)
        || text.split(' ').all(|word| MODEL.is_everyday(word))
        || text.ends_with(['팀', '부', '部', '組'])
        || text.ends_with("公司")
}
