//! Writing in a script that the engine lacks. An engine does not say so: it leaves such writing out,
//! or reads it as nonsense, and may give no confidence to go by. So the ink is held against what
//! was read, and what was read against a second reading at another size.

use crate::engine::Word;
use crate::shape::Area;

/// Below this, an engine that gives a confidence doubts the word.
const DOUBTFUL: f32 = 0.6;
/// What the strokes of Hangul and Han are taken for by an engine that has only Latin letters.
const STROKES: [char; 7] = ['|', '{', '}', '[', ']', '\\', '^'];

/// Where such writing may be. `readings` has each language's words, at one size and at another.
pub fn areas(readings: [&[Vec<Word>]; 2], glyphs: &[Area], letter: f32) -> Vec<Area> {
    let [first, second] = readings;
    let mut trusted = Vec::new();
    let mut doubted = Vec::new();
    for (words, again) in first.iter().zip(second) {
        for word in words.iter().filter(|word| !word.text.trim().is_empty()) {
            if is_trusted(word, again, glyphs) {
                trusted.push(word.area.grown(0.15 * letter, 0.15 * letter));
            } else {
                doubted.push(word.area);
            }
        }
    }
    let mut left = glyphs.to_vec();
    left.retain(|glyph| !trusted.iter().any(|word| word.holds(glyph.centre())));
    let mut areas = Vec::new();
    for (area, blots) in clusters(left, letter) {
        let is_one_line = (0.7 * letter..4.0 * letter).contains(&area.height());
        let is_among_words = doubted.iter().any(|word| word.holds(area.centre()))
            && trusted.iter().any(|word| word.is_level_with(&area));
        let is_a_word = blots >= 3 && area.width() > 1.5 * area.height();
        if is_one_line && (is_a_word || is_among_words && area.width() > 0.7 * area.height()) {
            areas.push(area);
        }
    }
    areas
}

fn is_trusted(word: &Word, again: &[Word], glyphs: &[Area]) -> bool {
    let is_at_its_place = |other: &&Word| {
        let own = word.area;
        let other = other.area;
        own.is_level_with(&other) && own.left < other.right && other.left < own.right
    };
    let second = String::from_iter(again.iter().filter(is_at_its_place).map(|word| &*word.text));
    let letters = word.text.chars().count();
    let agreeing = word.text.chars().filter(|letter| second.contains(*letter)).count();
    if word.text.contains(|letter: char| letter >= '\u{3400}') {
        return 2 * agreeing > letters && word.confidence >= DOUBTFUL;
    }
    let own = Vec::from_iter(glyphs.iter().filter(|glyph| word.area.holds(glyph.centre())));
    // Nonsense is not read the same twice for long. Thin letters may well fall apart into strokes.
    let fewest = if word.confidence >= DOUBTFUL { 6 } else { 8 };
    if letters >= fewest && second.contains(&word.text) && !is_made_of_strokes(&word.text) {
        return true;
    }
    word.confidence >= DOUBTFUL
        && 4 * agreeing > 3 * letters
        && !has_stacked_strokes(&own, word.area.height())
        && !is_made_of_strokes(&word.text)
}

/// A syllable of Hangul or a Han character has wide parts one above the other. The dot on a Latin
/// letter is narrow.
fn has_stacked_strokes(glyphs: &[&Area], height: f32) -> bool {
    let wide = Vec::from_iter(glyphs.iter().filter(|glyph| glyph.width() > 0.35 * height));
    wide.iter().any(|upper| {
        wide.iter().any(|lower| {
            let shared = upper.right.min(lower.right) - upper.left.max(lower.left);
            shared > 0.3 * height
                && upper.top < lower.top
                && upper.centre_y() + 0.3 * height < lower.centre_y()
        })
    })
}

fn is_made_of_strokes(text: &str) -> bool {
    let inside = text.strip_prefix('[').unwrap_or(text);
    let inside = if inside.len() < text.len() { inside.replace(']', "") } else { inside.into() };
    inside.len() > 1 && inside.contains(STROKES)
}

/// Blots that nearly touch, each with how many they are.
fn clusters(mut glyphs: Vec<Area>, letter: f32) -> Vec<(Area, usize)> {
    glyphs.sort_by(|a, b| a.left.total_cmp(&b.left));
    let mut open: Vec<(Area, usize)> = Vec::new();
    let mut done = Vec::new();
    for glyph in glyphs {
        let reach = glyph.grown(0.7 * letter, 0.15 * letter);
        done.extend(open.extract_if(.., |(area, _)| area.right < reach.left));
        let touches =
            |(area, _): &mut (Area, usize)| area.top < reach.bottom && reach.top < area.bottom;
        let joined = open
            .extract_if(.., touches)
            .fold((glyph, 1), |(all, count), (area, blots)| (all.with(area), count + blots));
        open.push(joined);
    }
    done.extend(open);
    done
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(left: f32, top: f32, width: f32, height: f32) -> Area {
        Area { left, top, right: left + width, bottom: top + height }
    }

    /// As Windows gives it, with no confidence.
    fn word(text: &str, area: Area) -> Word {
        Word { text: text.into(), area, confidence: 1.0 }
    }

    /// Four Latin letters, and then three syllables, each of two parts one above the other.
    fn ink() -> Vec<Area> {
        let latin = (0..4).map(|n| at(n as f32 * 16.0, 0.0, 14.0, 20.0));
        let parts =
            (0..6).map(|n| at(100.0 + (n / 2) as f32 * 26.0, (n % 2) as f32 * 12.0, 22.0, 10.0));
        latin.chain(parts).collect()
    }

    #[test]
    fn writing_that_an_engine_leaves_out_or_reads_as_nonsense_is_found() {
        let syllables = at(100.0, 0.0, 74.0, 22.0);
        let name = || word("Name", at(0.0, 0.0, 62.0, 20.0));
        let left_out = [vec![name()]];
        let nonsense = [vec![name(), word("SES", syllables)]];
        for reading in [&left_out, &nonsense] {
            assert_eq!(areas([reading, reading], &ink(), 20.0), [syllables]);
        }
    }

    #[test]
    fn a_script_that_the_engine_has_must_be_read_alike_twice() {
        let reading = |text: &str| {
            [vec![word("Name", at(0.0, 0.0, 62.0, 20.0)), word(text, at(100.0, 0.0, 74.0, 22.0))]]
        };
        assert_eq!(areas([&reading("홍금순"), &reading("홍금준")], &ink(), 20.0), []);
        assert_eq!(areas([&reading("홍금순"), &reading("좋릍둔")], &ink(), 20.0).len(), 1);
    }
}
