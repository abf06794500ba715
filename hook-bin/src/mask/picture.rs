//! Finds the values in what was read of a picture, and paints over them.

use std::ops::Range;

use garim_pictures::{Area, Code, Picture, Reading, Text};

use super::find::Finder;
use super::hide::Masker;
use super::ocr::Ocr;
use super::{misread, tag};
use crate::base::splice::splice_str;
use crate::base::{Form, Language, Result};
use crate::detect::{Finding, skeleton};
use crate::document::Sight;

/// An engine with this much confidence is believed if it also reads the same a second time.
const SURE: f32 = 0.8;
/// A shorter value may turn up in a barcode by chance.
const SHORTEST_IN_A_CODE: usize = 6;
/// An unread row is taken for a value that is level with it and covers more than this share of it.
const SHARE_OF_A_ROW: f32 = 0.3;
/// Where paint has no room for a tag's digits, this many of them are written on it.
const FEWEST_DIGITS_SHOWN: usize = 4;
/// What is written on paint that no tag stands for.
const UNKNOWN: &str = "?";

/// The spans of a text's values, each with its tag.
type Tagged = Vec<(Range<usize>, String)>;

#[derive(Default)]
pub struct Covered {
    /// What the picture says, with tags for values.
    pub text: String,
    /// The places that were painted over.
    pub areas: Vec<Area>,
    /// How many of them have a tag that does not restore.
    pub unsure: usize,
    /// Some of the paint is over writing that could not be read.
    pub has_unread: bool,
}

pub fn cover(masker: &mut Masker, ocr: &Ocr, picture: &mut Picture) -> Result<Covered> {
    let Found { reading, tagged, unsure } = read(masker, ocr, picture)?;
    Ok(Covered { unsure, ..paint(picture, &reading, &tagged) })
}

/// As [`cover`], but reads only these parts of the picture.
pub(super) fn cover_parts(
    masker: &mut Masker,
    ocr: &Ocr,
    picture: &mut Picture,
    parts: &[Area],
) -> Result<Covered> {
    let Found { reading, tagged, unsure } = read(masker, ocr, &picture.only(parts))?;
    Ok(Covered { unsure, ..paint(picture, &reading, &tagged) })
}

/// What is to be painted over in a picture.
struct Found {
    /// It has only the codes that hold a value.
    reading: Reading,
    /// The tags for each of the reading's texts.
    tagged: Vec<Tagged>,
    /// How many of those tags do not restore.
    unsure: usize,
}

fn read(masker: &mut Masker, ocr: &Ocr, picture: &Picture) -> Result<Found> {
    masker.rest()?;
    let mut reading = ocr.read(picture)?;
    let mut all = Vec::new();
    for read in &reading.texts {
        let mut findings = misread::find(masker.finder(), read)?;
        doubt(&mut findings, read, |areas, is_ascii| {
            ocr.read_again(picture, reading.angle, areas, is_ascii)
        })?;
        all.push(findings);
    }
    let mut tagged = Vec::new();
    for (read, findings) in reading.texts.iter().zip(&all) {
        tagged.push(masker.tagged(read.text.as_bytes(), findings)?);
    }
    masker.rest()?;
    for (code, findings) in keep_telling_codes(masker.finder(), &mut reading, &all)? {
        masker.tagged(code.text.as_bytes(), &findings)?;
    }
    masker.rest()?;
    let unsure = all.iter().flatten().filter(|finding| finding.form == Form::Unsure).count();
    Ok(Found { reading, tagged, unsure })
}

/// Drops the harmless codes from a reading, and returns the others with what was found in them. A
/// barcode has no label, so it also counts if it repeats a value that is written in the picture.
pub(super) fn keep_telling_codes(
    finder: &Finder,
    reading: &mut Reading,
    written: &[Vec<Finding>],
) -> Result<Vec<(Code, Vec<Finding>)>> {
    let mut values = Vec::new();
    for (read, findings) in reading.texts.iter().zip(written) {
        for finding in findings {
            values.push(skeleton::key(&read.text[finding.span.clone()]));
        }
    }
    let mut telling = Vec::new();
    for code in std::mem::take(&mut reading.codes) {
        let findings = finder.find(code.text.as_bytes())?;
        let letters = skeleton::of(&code.text);
        let repeats_one =
            values.iter().any(|value| value.len() >= SHORTEST_IN_A_CODE && letters.contains(value));
        if repeats_one || !findings.is_empty() {
            reading.codes.push(code.clone());
            telling.push((code, findings));
        }
    }
    Ok(telling)
}

/// Paints over the values in each of the reading's texts, its unread writing and its codes.
pub(super) fn paint(picture: &mut Picture, reading: &Reading, tagged: &[Tagged]) -> Covered {
    let mut values = Vec::new();
    // The first text has tags for its own values, and must do without whatever else is under paint.
    let mut others = Vec::new();
    for (number, (read, tagged)) in reading.texts.iter().zip(tagged).enumerate() {
        for (span, tag) in tagged {
            for area in areas_of(read, span) {
                values.push((area, tag));
                if number > 0 {
                    others.push(area);
                }
            }
        }
    }
    let mut painted = Vec::new();
    for row in &reading.unread {
        if !values.iter().any(|(area, _)| accounts_for(area, row)) {
            painted.push(picture.cover(*row, reading.angle, &[UNKNOWN]));
            others.push(*row);
        }
    }
    for area in &reading.undecoded {
        painted.push(picture.cover_exactly(*area, 0.0, &[UNKNOWN]));
    }
    let has_unread = !painted.is_empty();
    for code in &reading.codes {
        painted.push(picture.cover_exactly(code.area, 0.0, &[UNKNOWN]));
    }
    for (area, tag) in values.into_iter().rev() {
        painted.push(cover_with_a_tag(picture, area, reading.angle, tag));
    }
    let text = match (reading.texts.first(), tagged.first()) {
        (Some(read), Some(tagged)) => as_seen(read, tagged, &others),
        _ => String::new(),
    };
    Covered { text, areas: painted, unsure: 0, has_unread }
}

/// Whether the value in this area is what a row of unread writing says.
fn accounts_for(area: &Area, row: &Area) -> bool {
    let shared_width = area.right.min(row.right) - area.left.max(row.left);
    area.is_level_with(row) && shared_width > SHARE_OF_A_ROW * row.width()
}

/// Paints over an area, and writes on it the tag in English, its digits or the first few of them.
fn cover_with_a_tag(picture: &mut Picture, area: Area, angle: f32, tag: &str) -> Area {
    let digits = tag.rsplit('_').next().unwrap_or_default().trim_end_matches(']');
    let kind = tag::find(tag.as_bytes()).next().and_then(|tag| tag.kind);
    let whole = kind.map(|kind| tag::write(kind, Language::English, digits)).unwrap_or_default();
    let first_digits = &digits[..digits.len().min(FEWEST_DIGITS_SHOWN)];
    picture.cover(area, angle, &[&whole, digits, first_digits])
}

/// Gives a text its tags, and a mark in the place of each other character that is under paint.
fn as_seen(read: &Text, tagged: &Tagged, painted: &[Area]) -> String {
    let mut edits = tagged.clone();
    let characters = read.text.char_indices().filter(|(_, c)| !c.is_whitespace());
    for ((at, character), letter) in characters.zip(&read.letters) {
        let is_under_paint = painted.iter().any(|area| area.holds(letter.area.centre()));
        if is_under_paint && !tagged.iter().any(|(span, _)| span.contains(&at)) {
            edits.push((at..at + character.len_utf8(), UNKNOWN.to_owned()));
        }
    }
    edits.sort_by_key(|(span, _)| span.start);
    let mut text = read.text.clone();
    splice_str(&mut text, &edits);
    text
}

pub(super) fn areas_of(read: &Text, span: &Range<usize>) -> Vec<Area> {
    Area::in_lines(read.letters_of(span).iter().map(|letter| letter.area))
}

/// Marks each value as unsure, unless it was known or is read the same a second time.
fn doubt(
    findings: &mut [Finding],
    read: &Text,
    read_again: impl FnOnce(&[Area], bool) -> Result<Vec<String>>,
) -> Result<()> {
    let mut hopeful = Vec::new();
    for finding in findings {
        if finding.is_known || finding.form == Form::Unsure {
            continue;
        }
        let form = std::mem::replace(&mut finding.form, Form::Unsure);
        if let [area] = areas_of(read, &finding.span)[..]
            && read.letters_of(&finding.span).iter().all(|letter| letter.confidence >= SURE)
        {
            hopeful.push((finding, form, area));
        }
    }
    if hopeful.is_empty() {
        return Ok(());
    }
    let is_ascii = hopeful.iter().all(|(finding, ..)| read.text[finding.span.clone()].is_ascii());
    let areas = Vec::from_iter(hopeful.iter().map(|(.., area)| *area));
    let again = match read_again(&areas, is_ascii) {
        Err(error) if error.is_the_files() => Vec::new(),
        other => other?,
    };
    for ((finding, form, _), again) in hopeful.into_iter().zip(again) {
        if again == read.text[finding.span.clone()].replace(' ', "") {
            finding.form = form;
        }
    }
    Ok(())
}
