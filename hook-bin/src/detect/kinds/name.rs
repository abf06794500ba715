//! People's names: under a label, known, or guessed. The usual spelling is the first that was seen.

use std::ops::Range;

use garim_names::MODEL;
use garim_names::script::Script;
use garim_names::{lists, public};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::base::{Basis, Kind, is_among};
use crate::detect::bytes::is_blank;
use crate::detect::context::{Topic, label};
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
/// How far after its street a town may stand.
const REACH: usize = 60;
/// The score that a name after its label must reach.
const SUPPORTED: f32 = -2.5;
const PARTICLES: &str = "van von de da del der den di du la le bin binti al";

pub fn finding(span: Range<usize>, typed: &str) -> Finding {
    Finding::new(Kind::Name, span, typed.nfc().collect::<String>())
}

pub fn guess(page: &mut Page, part: Range<usize>) {
    if !page.rules.is_on(Kind::Name) {
        return;
    }
    let mut guesses = Vec::new();
    let mut start = part.start;
    for chunk in page.text[part].utf8_chunks() {
        let text = chunk.valid();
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
        start += text.len() + chunk.invalid().len();
    }
    guesses.retain(|guess| !is_a_town(page, &guess.span));
    for guess in guesses {
        page.take(guess.by(Basis::Guess));
    }
}

/// Whether a phone number, an email or the like stands close to a name, in its line.
fn has_details(page: &Page, name: Range<usize>) -> bool {
    const GAP: usize = 16;
    let is_a_detail =
        |end: usize| page.last_before(end).is_some_and(|(_, kind)| kind != Kind::Name);
    let is_close = |gap: &[u8]| gap.len() <= GAP && !gap.contains(&b'\n');
    let after = &page.text[name.end..];
    let follows = after.iter().take(GAP + 1).position(is_blank).is_some_and(|gap| {
        let length = after[gap..].iter().take_while(|byte| is_blank(byte)).count();
        is_close(&after[..gap]) && is_a_detail(name.end + gap + length)
    });
    let last = page.last_before(name.start);
    follows
        || last
            .is_some_and(|(end, kind)| kind != Kind::Name && is_close(&page.text[end..name.start]))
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

/// What follows a street in its line, as `, Kwun Tong, Kowloon`.
fn is_a_town(page: &Page, span: &Range<usize>) -> bool {
    let gap = page
        .last_before(span.start)
        .filter(|(end, kind)| *kind == Kind::Address && span.start - end < REACH)
        .map(|(end, _)| &page.text[end..span.start]);
    gap.is_some_and(|gap| {
        let mut words = gap.split(|byte| b", ".contains(byte));
        gap.starts_with(b", ")
            && words.all(|word| {
                word.first().is_none_or(u8::is_ascii_uppercase)
                    && word.iter().all(u8::is_ascii_alphabetic)
            })
    })
}

pub fn is_a_title(word: &str) -> bool {
    lists::is_a_title(&MODEL.key(word.trim_end_matches('.')))
}

pub fn is_a_particle(word: &str) -> bool {
    is_among(PARTICLES, word)
}

/// Without a title before or after it, or a remark in brackets.
pub fn bare(value: &str) -> Range<usize> {
    let (mut start, mut name) =
        (0, value.split(['(', '[', '<', '\n']).next().unwrap_or(value).trim_end());
    while let Some((title, rest)) =
        name.split_once(' ').filter(|(title, _)| title.is_ascii() && is_a_title(title))
    {
        (start, name) = (start + title.len() + 1, rest);
    }
    let cuts = name.char_indices().skip(2).filter(|(at, c)| {
        !c.is_ascii()
            && (name[..*at].ends_with(' ')
                || name[*at..].chars().count() > 1
                || "님씨".contains(*c))
    });
    let end = cuts.map(|(at, _)| at).find(|at| {
        is_a_title(&name[*at..]) || name[*at..].strip_suffix('님').is_some_and(is_a_title)
    });
    start..start + name[..end.unwrap_or(name.len())].trim_end().len()
}

/// Where a name ends when a sentence may go on after it.
fn leading_name(value: &str) -> &str {
    let mut words = value.split_inclusive([' ', ',', '，', '、', ';', '&']);
    if !value.starts_with(|c| Script::of(c) == Some(Script::Latin)) {
        // A form pads a name with spaces between its characters.
        let spaced =
            value.split(' ').take_while(|word| word.chars().count() == 1 && !word.is_ascii());
        if let count @ 2..=4 = spaced.clone().count() {
            return &value[..spaced.map(str::len).sum::<usize>() + count - 1];
        }
        let guessed = MODEL
            .above(&value[..value.floor_char_boundary(LONGEST)], |_| SUPPORTED)
            .into_iter()
            .find(|name| name.start == 0);
        return guessed
            .map_or_else(|| words.next().unwrap_or(value), |name| &value[name])
            .trim_end_matches(|c: char| !c.is_alphabetic());
    }
    let (mut length, mut end) = (0, 0);
    for word in words.take(MOST_WORDS) {
        length += word.len();
        match word.starts_with(char::is_uppercase) {
            true => end = length,
            false if is_a_particle(word.trim_end()) => {}
            false => break,
        }
        if !word.ends_with(' ') || word.ends_with(". ") && word.len() > 3 {
            break;
        }
    }
    value[..end].trim_end_matches(|c: char| !c.is_alphabetic())
}

fn labelled(page: &Page, field: &Field) -> Option<Finding> {
    let place = bare(field.value);
    let (name, start) = (&field.value[place.clone()], field.start + place.start);
    // Several people in one cell are found one by one.
    let is_one = field.is_whole
        && (name.is_ascii() || !name.contains([',', '、', '，', '/']))
        && name.split(' ').count() <= MOST_WORDS;
    let name =
        if is_one { name.trim_end_matches([';', ' ', '.', '…']) } else { leading_name(name) };
    let is_a_mark = |c: char| " .,;-'’·‧•・*○".contains(c) || is_combining_mark(c);
    let is_a_word = field.cue.is_direct
        && name.len() <= LONGEST
        && name.chars().count() > 1
        && name.starts_with(char::is_alphabetic)
        && name.chars().all(|c| c.is_alphabetic() || is_a_mark(c));
    let is_a_label = || label::before(name.as_bytes(), page.words).is_some_and(|cue| cue.is_direct);
    let is_ordinary = || {
        is_a_label()
            || name.split(' ').all(|word| MODEL.is_everyday(word))
            || name.ends_with(['팀', '부', '部', '組'])
            || name.ends_with("公司")
    };
    let basis = match field.cue.topic {
        _ if !is_a_word || is_a_title(name) => return None,
        Topic::Name => {
            let is_full = name.chars().count() > 2 && (!name.is_ascii() || name.contains(' '));
            MODEL.is_a_person(name).then_some(if is_full {
                Basis::Context
            } else {
                Basis::Guess
            })?
        }
        _ if is_ordinary() && !MODEL.is_a_person(name) => return None,
        _ => Basis::Context,
    };
    Some(finding(start..start + name.len(), name).by(basis))
}
