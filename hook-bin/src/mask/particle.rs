//! Makes a Korean particle fit the value before it. Which of 은 and 는 is right depends on the value's
//! last sound, and Claude cannot hear that in a tag.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use crate::base::splice::splice;
use crate::base::text::is_hangul;
use crate::base::{Form, is_among};
use crate::detect::Finding;
use crate::store::vault::Value;

/// More than the longest particle with its tail.
const WINDOW: usize = 40;
/// What may close around a value, between it and its particle.
const CLOSING_MARKS: [&str; 14] =
    ["*", "_", "`", "'", "\"", "’", "”", "」", "』", "》", "〉", "</b>", "</strong>", "</span>"];

/// How a value ends when it is read aloud.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sound {
    Vowel,
    /// The consonant ㄹ, which takes 로 as a vowel does.
    Rieul,
    Consonant,
}

/// A particle as it is after a consonant and after a vowel, and what else its word may go on with.
struct Pair {
    after_a_consonant: &'static str,
    after_a_vowel: &'static str,
    tails: &'static str,
}

const fn pair(consonant: &'static str, vowel: &'static str, tails: &'static str) -> Pair {
    Pair { after_a_consonant: consonant, after_a_vowel: vowel, tails }
}

const TOWARDS: Pair =
    pair("으로", "로", "는 도 만 의 서 서는 서도 서의 써 부터 부터는 부터도 부터의 까지");
const CALLING: Pair = pair("아", "야", "");
const BEING: Pair = pair("이야", "야", "말로");
const PAIRS: [Pair; 15] = [
    pair("은", "는", "요"),
    pair("이", "가", "요"),
    pair("을", "를", ""),
    pair("과", "와", "는 도 만 의"),
    TOWARDS,
    pair("이라", "라", "고 고도 고요 는 는데 니 도 며 면 면서 서 던 든지"),
    pair("이란", "란", ""),
    pair("이나", "나", "마"),
    pair("이랑", "랑", "은 도"),
    pair("이든", "든", "지 가"),
    pair("이여", "여", ""),
    pair("이어", "여", "서 도 야"),
    pair("이에요", "예요", ""),
    pair("이었", "였", "다 고 으며 으나 는데 던 지만 습니다 어 어요 음 으므로 기에"),
    BEING,
];
/// These need 이 before them after a consonant. After a vowel they are right with it and without.
const ENDINGS: &str = "다 며 고 지만 니까 네요 죠 지요 므로 요";
/// A familiar 이 goes between a consonant and these, and never after a vowel: 하람이는, 서아는.
const AFTER_A_FAMILIAR_NAME: &str = "는 가 를 와 도 의 에게 한테 네 만";

/// The edit that mends the particle after the tag at `span`, if it does not fit `value`.
pub fn fit(text: &[u8], span: &Range<usize>, value: &str) -> Option<(Range<usize>, String)> {
    let mut start = after_closing_marks(text, span.end);
    if both_at_once(window(text, start)).is_none() {
        start = after_closing_marks(text, after_a_remark(text, start));
    }
    let after = window(text, start);
    if !after.starts_with(|c| is_hangul(c) || c == '(') {
        return None;
    }
    let sound = last_sound(value)?;
    let (length, right) = match both_at_once(after) {
        Some((length, pair)) => (length, pair.after(sound).to_owned()),
        None => {
            let word = &after[..after.find(|c| !is_hangul(c)).unwrap_or(after.len())];
            (word.len(), fitted(word, sound, is_a_predicate(&text[..span.start]))?)
        }
    };
    (after[..length] != right).then_some((start..start + length, right))
}

/// Marks each value whose particle does not fit it in the text that is being masked, so that restoring
/// gives that text back as it was. The findings are in order, and each has its value.
pub fn mark_misfits(text: &[u8], findings: &[Finding], values: &mut [Value]) {
    if findings.is_empty() || text.is_ascii() {
        return;
    }
    // Restoring sees a tag in place of each value, so this must too.
    const TAG: &str = "[]";
    let edits = Vec::from_iter(findings.iter().map(|finding| (finding.span.clone(), TAG)));
    let masked = splice(text, &edits);
    let mut source_end = 0;
    let mut masked_end = 0;
    for (Finding { span, .. }, value) in findings.iter().zip(values) {
        let start = masked_end + span.start - source_end;
        source_end = span.end;
        masked_end = start + TAG.len();
        // An email's domain stays between its tag and the particle.
        let is_before_its_particle = value.form == Form::Whole && value.tail == 0;
        let spelling = String::from_utf8_lossy(value.spelling);
        if is_before_its_particle && fit(&masked, &(start..masked_end), &spelling).is_some() {
            value.form = Form::Verbatim;
        }
    }
}

impl Pair {
    fn after(&self, sound: Sound) -> &'static str {
        match sound {
            Sound::Vowel => self.after_a_vowel,
            Sound::Rieul if self.after_a_vowel == TOWARDS.after_a_vowel => self.after_a_vowel,
            Sound::Rieul | Sound::Consonant => self.after_a_consonant,
        }
    }

    /// The rest of a word that starts with this particle in either of its shapes.
    fn tail_of<'w>(&self, word: &'w str) -> Option<&'w str> {
        let shapes = [self.after_a_consonant, self.after_a_vowel];
        let mut tails = shapes.into_iter().filter_map(|shape| word.strip_prefix(shape));
        tails.find(|tail| tail.is_empty() || is_among(self.tails, tail))
    }
}

/// `None` if the word is no particle that has two shapes.
fn fitted(word: &str, sound: Sound, is_a_predicate: bool) -> Option<String> {
    if word == CALLING.after_a_consonant || word == CALLING.after_a_vowel && !is_a_predicate {
        return Some(CALLING.after(sound).to_owned());
    }
    if is_among(ENDINGS, word) {
        return (sound != Sound::Vowel).then(|| format!("이{word}"));
    }
    if let Some(rest) = word.strip_prefix('이')
        && is_among(AFTER_A_FAMILIAR_NAME, rest)
    {
        return (sound == Sound::Vowel).then(|| rest.to_owned());
    }
    PAIRS.iter().find_map(|pair| Some(format!("{}{}", pair.after(sound), pair.tail_of(word)?)))
}

/// A writer who cannot tell gives both shapes: `은(는)`, `(이)가`, `을/를`, `(으)로`, `(이)라`. Returns the
/// length of that.
fn both_at_once(after: &str) -> Option<(usize, &'static Pair)> {
    let has_the_marks = after.chars().take(2).any(|c| c == '(' || c == '/');
    if !has_the_marks || after.is_ascii() {
        return None;
    }
    PAIRS.iter().find_map(|pair| {
        let one = pair.after_a_consonant;
        let other = pair.after_a_vowel;
        let optional = one.strip_suffix(other).unwrap_or(one);
        let spellings = [
            format!("{one}({other})"),
            format!("{other}({one})"),
            format!("{one}/{other}"),
            format!("{other}/{one}"),
            format!("({one}/{other})"),
            format!("({optional}){other}"),
        ];
        Some((spellings.iter().find(|spelling| after.starts_with(*spelling))?.len(), pair))
    })
}

/// Whether a subject stands just before, so that 야 means "is" and does not call someone.
fn is_a_predicate(before: &[u8]) -> bool {
    ["은 ", "는 ", "이 ", "가 ", "건 ", "게 "].iter().any(|end| before.ends_with(end.as_bytes()))
}

fn window(text: &[u8], start: usize) -> &str {
    let bytes = &text[start..text.len().min(start + WINDOW)];
    bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid())
}

fn after_closing_marks(text: &[u8], mut at: usize) -> usize {
    while let Some(mark) = CLOSING_MARKS.iter().find(|mark| text[at..].starts_with(mark.as_bytes()))
    {
        at += mark.len();
    }
    at
}

/// A particle after a remark in brackets agrees with the word before the remark.
fn after_a_remark(text: &[u8], at: usize) -> usize {
    let Some(inside) = text[at..].strip_prefix(b"(") else { return at };
    match memchr::memchr3(b'(', b')', b'\n', inside) {
        Some(end) if inside[end] == b')' => at + end + 2,
        _ => at,
    }
}

/// `None` for a script whose Korean reading is not known here.
fn last_sound(value: &str) -> Option<Sound> {
    let value = String::from_iter(value.nfc());
    let value = value.trim_end_matches(|c: char| !c.is_alphanumeric());
    match value.chars().next_back()? {
        // Syllables come in runs of 28: with no final consonant, and then with each of 27.
        last if is_hangul(last) => Some(match (u32::from(last) - u32::from('가')) % 28 {
            0 => Sound::Vowel,
            8 => Sound::Rieul,
            _ => Sound::Consonant,
        }),
        '2' | '4' | '5' | '9' => Some(Sound::Vowel),
        '1' | '7' | '8' => Some(Sound::Rieul),
        '0' | '3' | '6' => Some(Sound::Consonant),
        _ => {
            let letters = value.nfd().filter(|c| !('\u{300}'..='\u{36f}').contains(c));
            let plain = String::from_iter(letters).to_ascii_lowercase();
            last_sound_in_latin(plain.rsplit(|c: char| !c.is_ascii_alphabetic()).next()?)
        }
    }
}

/// As Korean spells a foreign word: 제인, 니콜, 필립, and 마크 or 로버트 with a vowel added.
fn last_sound_in_latin(word: &str) -> Option<Sound> {
    let is_a_vowel = |letter: &u8| b"aeiouy".contains(letter);
    let letters = word.as_bytes();
    if !letters.iter().any(is_a_vowel) && word != "ng" {
        // It is read letter by letter.
        return Some(match letters.last()? {
            b'l' | b'r' => Sound::Rieul,
            b'm' | b'n' => Sound::Consonant,
            _ => Sound::Vowel,
        });
    }
    Some(match letters {
        [.., b'l'] | [.., b'l', b'e'] => Sound::Rieul,
        [.., b'm' | b'n'] | [.., b'n', b'g' | b'h' | b'e'] | [.., b'm', b'e'] => Sound::Consonant,
        [.., b'c', b'k'] | [.., b't', b't'] | b"park" => Sound::Consonant,
        [.., vowel, b'k' | b'c' | b'p' | b't' | b'b'] if is_a_vowel(vowel) => Sound::Consonant,
        _ => Sound::Vowel,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::splice::splice_str;

    /// `§` stands for the value's tag.
    fn written(text: &str, value: &str) -> String {
        let start = text.find('§').unwrap();
        let edit = fit(text.as_bytes(), &(start..start + '§'.len_utf8()), value);
        let mut text = text.to_owned();
        splice_str(&mut text, &Vec::from_iter(edit));
        text.replace('§', value)
    }

    #[test]
    fn a_particle_fits_the_last_sound() {
        for (text, value, wanted) in [
            ("§는 §", "오태양", "오태양은 오태양"),
            ("§이 왔다", "정유리", "정유리가 왔다"),
            ("§와의 면담", "오태양", "오태양과의 면담"),
            ("§로부터", "오태양", "오태양으로부터"),
            ("§으로", "김한결", "김한결로"),
            ("§를", "김한결", "김한결을"),
            ("§라고 합니다", "오태양", "오태양이라고 합니다"),
            ("§이었습니다.", "정유리", "정유리였습니다."),
            ("§예요", "오태양", "오태양이에요"),
            ("§며,", "오태양", "오태양이며,"),
            ("§야, 안녕", "태양", "태양아, 안녕"),
            ("담당은 §야.", "태양", "담당은 태양이야."),
            ("§이는", "유리", "유리는"),
            ("§로 연락", "010-5550-1230", "010-5550-1230으로 연락"),
            ("§으로 연락", "010-5550-1237", "010-5550-1237로 연락"),
            ("§로 배송", "한빛로 12 (새솔동)", "한빛로 12 (새솔동)으로 배송"),
            ("§가", "Jane", "Jane이"),
            ("§은", "Mark", "Mark는"),
            ("§으로", "Nicole", "Nicole로"),
            ("**§**는", "오태양", "**오태양**은"),
            ("§(대리)는", "오태양", "오태양(대리)은"),
            ("§은(는)", "정유리", "정유리는"),
            ("§(으)로부터", "오태양", "오태양으로부터"),
            ("§(이)라고", "정유리", "정유리라고"),
        ] {
            assert_eq!(written(text, value), wanted);
        }
    }

    #[test]
    fn other_words_are_left_alone() {
        for text in
            ["§과장", "§이사님", "§가족", "§ 가 보세요", "§님은", "§입니다", "(§)는", "§이다"]
        {
            for value in ["오태양", "정유리"] {
                assert_eq!(written(text, value), text.replace('§', value));
            }
        }
        assert_eq!(written("§는", "陳嘉欣"), "陳嘉欣는");
    }
}
