//! Candidates in Latin letters: one word at a time, unless it is part of an identifier.

use std::cell::OnceCell;
use std::ops::Range;

use crate::lexicon::{Class, Entry, Lexicon};
use crate::lists::Beside;
use crate::script::Script;
use crate::spelling;
use crate::weights::{Candidate, Features, Group, Weights, hash, step};

const DETERMINERS: [&str; 12] =
    ["the", "a", "an", "all", "each", "every", "this", "these", "those", "it", "them", "our"];
const UNLISTED: f32 = 1.0;
const IN_CODE: f32 = 3.0;
const REACH: usize = 80;
const LONGEST: usize = 24;
/// In the name of such a file, words are words.
const DOCUMENTS: &str =
    "pdf doc docx xls xlsx ppt pptx hwp hwpx jpg jpeg png heic eml msg zip m4a mp3 mp4 csv txt vcf";

#[derive(Clone, Copy, PartialEq)]
enum Case {
    Small,
    Capitalised,
    Capitals,
    Initial,
    Mixed,
}

struct Word {
    span: Range<usize>,
    case: Case,
    facts: OnceCell<Facts>,
}

#[derive(Clone, Copy, Default)]
struct Facts {
    hash: u64,
    entry: Entry,
    spelt: f32,
    /// All in one small number: its case, and whether it is a name, a word or both.
    sort: u64,
}

struct Reader<'a> {
    lexicon: &'a Lexicon<'a>,
    weights: &'a Weights<'a>,
    text: &'a str,
    words: Vec<Word>,
}

pub fn candidates(
    lexicon: &Lexicon,
    weights: &Weights,
    text: &str,
    offer: &mut impl FnMut(Candidate),
) {
    let (reader, mut features) =
        (Reader { lexicon, weights, text, words: words(text) }, Features::default());
    for (at, word) in reader.words.iter().enumerate() {
        if reader.is_worth_a_score(at) {
            reader.describe(at, &mut features);
            offer(Candidate {
                span: word.span.clone(),
                script: Script::Latin,
                doubt: reader.doubt(at),
                features: &features.all,
            });
        }
    }
}

fn words(text: &str) -> Vec<Word> {
    let is_letter =
        |c: char| c.is_ascii_alphabetic() || !c.is_ascii() && Script::of(c) == Some(Script::Latin);
    let (mut words, mut end) = (Vec::with_capacity(text.len() / 6), 0);
    while let Some(start) = text[end..].find(is_letter).map(|at| end + at) {
        let run =
            |from: usize| text[from..].find(|c| !is_letter(c)).map_or(text.len(), |at| from + at);
        end = run(start);
        // O'Brien and Min-jun are one word each.
        let joint = match &text.as_bytes()[end..] {
            _ if !text.as_bytes()[start].is_ascii_uppercase() => 0,
            [b'\'', b'A'..=b'Z', ..] if end == start + 1 => 1,
            [0xe2, 0x80, 0x99, b'A'..=b'Z', ..] if end == start + 1 => 3,
            [b'-', b'a'..=b'z', ..] if end - start <= 6 && run(end + 1) - end <= 6 => 1,
            _ => 0,
        };
        end = if joint > 0 { run(end + joint) } else { end };
        words.push(Word {
            span: start..end,
            case: case(&text[start..end]),
            facts: OnceCell::new(),
        });
    }
    words
}

fn case(word: &str) -> Case {
    if word.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return Case::Small;
    }
    let stem = ["Mc", "Mac", "De", "Di", "O'", "D'", "O’"]
        .iter()
        .find_map(|start| word.strip_prefix(start));
    let stem =
        stem.filter(|stem| stem.len() > 2 && stem.starts_with(char::is_uppercase)).unwrap_or(word);
    match (stem.chars().filter(|c| c.is_uppercase()).count(), stem.chars().any(char::is_lowercase))
    {
        (0, _) => Case::Small,
        (1, false) => Case::Initial,
        (_, false) => Case::Capitals,
        (1, true) if stem.starts_with(char::is_uppercase) => Case::Capitalised,
        _ => Case::Mixed,
    }
}

impl Reader<'_> {
    fn is_worth_a_score(&self, at: usize) -> bool {
        let Word { span, case, .. } = &self.words[at];
        if matches!(case, Case::Initial | Case::Mixed)
            || !(2..=LONGEST).contains(&span.len())
            || *case == Case::Small && span.len() < 3
            || self.is_code(span)
        {
            return false;
        }
        if *case == Case::Small {
            let entry = self.lexicon.get(&self.text[span.clone()]);
            if entry.ranks == [0, 0]
                || entry.capitalised <= entry.frequency
                || self.is_in_code(span)
            {
                return false;
            }
        }
        let Facts { hash, entry, .. } = self.facts(Some(at));
        // `Mark the rest as paid.`
        let starts_a_sentence = self.gap(at) != 0 && self.gap(at + 1) == 0;
        let next = self.words.get(at + 1).map_or("", |next| &self.text[next.span.clone()]);
        let follows_a_product =
            self.gap(at) == 0 && Beside::of(self.facts(at.checked_sub(1)).hash) == Beside::NOBODY;
        if entry.is(Class::Noun)
            && (follows_a_product || starts_a_sentence && DETERMINERS.contains(&next))
        {
            return false;
        }
        Beside::of(hash) != Beside::NOBODY
            && (*case != Case::Capitals || entry.ranks != [0, 0] || entry.capitalised == 0)
    }

    /// A word that no list of names has, with no other beside it, is as often a product's.
    fn doubt(&self, at: usize) -> f32 {
        let is_a_neighbour = |word: usize, gap: usize| {
            self.gap(gap) == 0 && self.words.get(word).is_some_and(|word| word.case != Case::Small)
        };
        let is_alone = !is_a_neighbour(at + 1, at + 1) && !is_a_neighbour(at.saturating_sub(1), at);
        let is_unlisted = self.facts(Some(at)).entry.ranks == [0, 0];
        match is_alone {
            true if self.is_in_code(&self.words[at].span)
                && !self.is_quoted(&self.words[at].span) =>
            {
                IN_CODE
            }
            true if is_unlisted => UNLISTED,
            _ => 0.0,
        }
    }

    fn is_quoted(&self, span: &Range<usize>) -> bool {
        self.text[..span.start].ends_with(['"', '\''])
            && self.text[span.end..].starts_with(['"', '\''])
    }

    /// Whether the rest of its line has the signs of source code.
    fn is_in_code(&self, span: &Range<usize>) -> bool {
        let text = self.text.as_bytes();
        let start = text[span.start.saturating_sub(REACH)..span.start]
            .rsplit(|byte| *byte == b'\n')
            .next()
            .unwrap_or_default();
        let end = text[span.end..text.len().min(span.end + REACH)]
            .split(|byte| *byte == b'\n')
            .next()
            .unwrap_or_default();
        let line = &text[span.start - start.len()..span.end + end.len()];
        line.starts_with(b"    ") && !self.text[span.clone()].starts_with(char::is_uppercase)
            || line.windows(2).any(|pair| {
                matches!(
                    pair,
                    [b'`' | b'{' | b'}', _]
                        | b"::"
                        | b"//"
                        | b" ="
                        | b"->"
                        | b"()"
                        | [b'a'..=b'z', b'(' | b'<' | b'[']
                )
            })
    }

    /// `user.name`, `Foo::bar`, `MAX_SIZE` and `Point(1)`.
    fn is_code(&self, span: &Range<usize>) -> bool {
        let (before, after) =
            (&self.text.as_bytes()[..span.start], &self.text.as_bytes()[span.end..]);
        let is_joined = matches!(
            before,
            [.., b'_' | b'0'..=b'9' | b'$' | b'&' | b'`' | b'\\']
                | [.., b':', b':']
                | [.., b'a'..=b'z' | b'<', b'.' | b'/' | b'<']
        ) && !matches!(before, [.., b'M' | b'D', b'r' | b's', b'.'])
            || matches!(
                after,
                [b'_' | b'0'..=b'9' | b'`' | b'=', ..]
                    | [b':', b':', ..]
                    | [b'.', b'a'..=b'z', ..]
                    | [b'(', b')' | b'"' | b'a'..=b'z' | b'&', ..]
            );
        let is_a_path = matches!(before, [.., b'/' | b'\\'])
            && self.text[span.clone()].starts_with(char::is_uppercase);
        is_joined && !is_a_path && !is_in_a_documents_name(after)
    }

    fn facts(&self, at: Option<usize>) -> Facts {
        let Some(word) = at.and_then(|at| self.words.get(at)) else { return Facts::default() };
        *word.facts.get_or_init(|| {
            let typed = &self.text[word.span.start
                ..self.text.floor_char_boundary(word.span.end.min(word.span.start + LONGEST))];
            let key = typed.to_lowercase();
            let entry = self.lexicon.get(&key);
            let mut spelt = 0.0;
            if word.case != Case::Small {
                let mut features = Features::default();
                spelling::features(Script::Latin, &Vec::from_iter(key.chars()), &mut features);
                spelt = self.weights.score(&features.all);
            }
            let is_a_word = entry.is(Class::Noun) && entry.frequency >= entry.capitalised;
            let name = match (entry.ranks, entry.classes) {
                ([_, 1..=3], _) => 3,
                ([1..=3, _], _) => 2,
                (_, 0) if spelt > 0.0 => 1,
                _ => 0,
            };
            let sort = 1 + 8 * word.case as u64 + 2 * name + u64::from(is_a_word);
            Facts { hash: hash(key.chars()), entry, spelt, sort }
        })
    }

    /// The first and the last sign between two words. A space alone is 0.
    fn gap(&self, before: usize) -> u64 {
        let start = before.checked_sub(1).map_or(0, |at| self.words[at].span.end);
        let end = self.words.get(before).map_or(self.text.len(), |word| word.span.start);
        let sign = |c: char| match c {
            '0'..='9' => '0',
            '’' => '\'',
            _ if c.is_alphabetic() => '가',
            _ => c,
        };
        let edges =
            [before == 0, before == self.words.len()].map(|is_edge| is_edge.then_some('\n'));
        let mut signs = edges[0]
            .into_iter()
            .chain(self.text[start..end].chars().filter(|c| !" \r".contains(*c)).map(sign))
            .chain(edges[1]);
        let (first, last) = (signs.next(), signs.next_back());
        match first {
            Some(first) => u64::from(first) << 32 | u64::from(last.unwrap_or(first)),
            None => u64::from(end - start > 1),
        }
    }

    fn describe(&self, at: usize, features: &mut Features) {
        let [far_left, left, own, right, far_right] =
            [-2, -1, 0, 1, 2].map(|step| self.facts(at.checked_add_signed(step)));
        let (case, entry) = (self.words[at].case as u64, own.entry);
        // The sign that is nearest to the word, and the whole gap.
        let gaps = [self.gap(at), self.gap(at + 1)];
        let near = [gaps[0] & 0xffff_ffff, gaps[1] >> 32];
        let lean = (i64::from(entry.capitalised) - i64::from(entry.frequency)).clamp(-8, 8) as u64;
        let spelt = step(own.spelt, 1.5);
        features.begin(Group::Context(Script::Latin));
        features.add(0, [case]);
        features.add(1, [own.hash]);
        features.add(2, [own.sort]);
        features.add(3, [case, entry.classes.into()]);
        features.add(
            4,
            [entry.ranks[0].into(), entry.ranks[1].into(), u64::from(entry.capitalised / 3)],
        );
        features.add(5, [case, lean]);
        features.add(6, [spelt, u64::from(entry.capitalised.div_ceil(4))]);
        features.add(7, [case, self.words[at].span.len().min(6) as u64]);
        features.add(8, [entry.link.into()]);
        features.add(9, [u64::from(entry.link & 0x3f)]);
        features.add(10, [near[0], own.sort]);
        features.add(11, [near[1], own.sort]);
        features.add(12, near);
        features.add(13, [left.sort, gaps[0].min(1), own.sort, gaps[1].min(1), right.sort]);
        for (side, (next, far)) in [(left, far_left), (right, far_right)].into_iter().enumerate() {
            let (number, gap, is_joined) = (
                20 + 20 * side as u64,
                gaps[side],
                u64::from(gaps[side] == 0 || near[side] == u64::from('_')),
            );
            let far_gap = if side == 0 {
                self.gap(at.saturating_sub(1))
            } else {
                self.gap(self.words.len().min(at + 2))
            };
            let is_capital = u64::from(next.sort > 8);
            features.add(number, [gap]);
            features.add(number + 1, [next.hash]);
            features.add(number + 2, [next.hash, gap]);
            features.add(number + 3, [next.sort, gap]);
            features.add(number + 4, [next.sort, is_joined, own.sort]);
            features.add(number + 5, [next.entry.link.into(), is_joined, is_capital]);
            features.add(number + 6, [Beside::of(next.hash), gap.min(1), own.sort]);
            features.add(number + 7, [far.hash, next.sort, is_joined]);
            features.add(number + 8, [far.sort, far_gap.min(1), next.sort, is_joined]);
            features.add(number + 9, [Beside::of(far.hash), next.sort, is_joined]);
            features.add(number + 10, [step(next.spelt, 2.0), is_joined, is_capital, spelt / 2]);
            features.add(
                number + 11,
                [next.entry.ranks[0].into(), next.entry.ranks[1].into(), is_joined, is_capital],
            );
            features.add(number + 12, [far_gap, next.sort, is_joined]);
            features.add(
                number + 13,
                [u64::from(far.entry.link & 0x3f), u64::from(far.sort > 8), is_capital, is_joined],
            );
        }
    }
}

fn is_in_a_documents_name(after: &[u8]) -> bool {
    let mut name = after[..after.len().min(80)].split(|byte| b" \n\"'/\\,(".contains(byte));
    let ending = name.next().and_then(|name| name.split(|byte| *byte == b'.').nth(1));
    ending.is_some_and(|ending| {
        DOCUMENTS.split(' ').any(|listed| listed.as_bytes().eq_ignore_ascii_case(ending))
    })
}
