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

/// From here on, an engine that also says the same twice is believed.
const SURE: f32 = 0.8;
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
    let (reading, tagged, unsure) = read(masker, ocr, picture)?;
    Ok(Covered { unsure, ..paint(picture, &reading, &tagged) })
}

/// The same, with nothing read but these parts of it.
pub(super) fn cover_parts(
    masker: &mut Masker,
    ocr: &Ocr,
    picture: &mut Picture,
    parts: &[Area],
) -> Result<Covered> {
    let (reading, tagged, unsure) = read(masker, ocr, &picture.only(parts))?;
    Ok(Covered { unsure, ..paint(picture, &reading, &tagged) })
}

/// With only the codes that hold a value, the tags for each text, and how many of those are unsure.
fn read(
    masker: &mut Masker,
    ocr: &Ocr,
    picture: &Picture,
) -> Result<(Reading, Vec<Tagged>, usize)> {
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
    Ok((reading, tagged, unsure))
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
        values
            .extend(findings.iter().map(|finding| skeleton::key(&read.text[finding.span.clone()])));
    }
    let mut telling = Vec::new();
    for code in std::mem::take(&mut reading.codes) {
        let findings = finder.find(code.text.as_bytes())?;
        let letters = skeleton::of(&code.text);
        let repeats_one = values.iter().any(|value| value.len() > 5 && letters.contains(value));
        if repeats_one || !findings.is_empty() {
            reading.codes.push(code.clone());
            telling.push((code, findings));
        }
    }
    Ok(telling)
}

/// Over the values in each of the reading's texts, its unread writing and its codes.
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
        let is_this_row = |(area, _): &(Area, &String)| {
            let shared = area.right.min(row.right) - area.left.max(row.left);
            area.is_level_with(row) && shared > 0.3 * row.width()
        };
        if !values.iter().any(is_this_row) {
            painted.push(picture.cover(*row, reading.angle, &[UNKNOWN]));
            others.push(*row);
        }
    }
    let has_unread = !painted.is_empty();
    for code in &reading.codes {
        painted.push(picture.cover_exactly(code.area, 0.0, &[UNKNOWN]));
    }
    for (area, tag) in values.into_iter().rev() {
        let digits = tag.rsplit('_').next().unwrap_or_default().trim_end_matches(']');
        let kind = tag::find(tag.as_bytes()).next().and_then(|tag| tag.kind);
        let whole =
            kind.map(|kind| tag::write(kind, Language::English, digits)).unwrap_or_default();
        let labels = [&whole, digits, &digits[..digits.len().min(4)]];
        painted.push(picture.cover(area, reading.angle, &labels));
    }
    let text = match (reading.texts.first(), tagged.first()) {
        (Some(read), Some(tagged)) => as_seen(read, tagged, &others),
        _ => String::new(),
    };
    Covered { text, areas: painted, unsure: 0, has_unread }
}

/// With its tags, and a mark in the place of each other character that is under paint.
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
    for finding in
        findings.iter_mut().filter(|finding| !finding.is_known && finding.form != Form::Unsure)
    {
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
    let again = match read_again(&Vec::from_iter(hopeful.iter().map(|(.., area)| *area)), is_ascii)
    {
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
