//! Finds the values in what was read of a picture, and paints over them.

use std::ops::Range;

use garim_pictures::{Area, Picture, Reading, Text};

use super::hide::Masker;
use super::misread;
use super::ocr::Ocr;
use crate::base::splice::splice_str;
use crate::base::{Form, Result};
use crate::detect::Finding;
use crate::document::Sight;

/// From here on, an engine that also says the same twice is believed.
const SURE: f32 = 0.8;

pub struct Covered {
    /// What the picture says, with tags for values.
    pub text: String,
    /// How many places were painted over, and how many of those have a tag that does not restore.
    pub places: usize,
    pub unsure: usize,
}

pub fn cover(masker: &mut Masker, ocr: &Ocr, picture: &mut Picture) -> Result<Covered> {
    masker.rest()?;
    let reading = ocr.read(picture)?;
    let mut all = Vec::new();
    for read in &reading.texts {
        let mut findings = misread::find(masker.finder(), read)?;
        doubt(&mut findings, read, |areas, is_ascii| {
            ocr.read_again(picture, reading.angle, areas, is_ascii)
        })?;
        all.push(findings);
    }
    let unsure = all.iter().flatten().filter(|finding| finding.form == Form::Unsure).count();
    let tagged: Vec<_> = reading
        .texts
        .iter()
        .zip(&all)
        .map(|(read, findings)| masker.tagged(read.text.as_bytes(), findings))
        .collect::<Result<_>>()?;
    masker.rest()?;
    Ok(Covered { unsure, ..paint(picture, &reading, &tagged) })
}

/// `tagged` has the spans and their tags for each of the reading's texts.
pub(super) fn paint(
    picture: &mut Picture,
    reading: &Reading,
    tagged: &[Vec<(Range<usize>, String)>],
) -> Covered {
    let areas = |(read, tagged): (&Text, &Vec<(Range<usize>, String)>)| {
        Vec::from_iter(tagged.iter().flat_map(|(span, tag)| {
            areas_of(read, span).into_iter().map(|area| (area, tag.clone()))
        }))
    };
    let all = Vec::from_iter(reading.texts.iter().zip(tagged).map(areas));
    let is_a_value = |row: &Area| {
        all.iter().flatten().any(|(area, _)| {
            area.is_level_with(row)
                && area.right > row.left
                && area.left < row.right
                && area.width() > 0.3 * row.width()
        })
    };
    let unread = Vec::from_iter(reading.unread.iter().filter(|row| !is_a_value(row)));
    unread.iter().for_each(|row| picture.cover(**row, reading.angle, &["?"]));
    for (area, tag) in all.iter().rev().flatten() {
        let digits = tag.rsplit('_').next().unwrap_or_default().trim_end_matches(']');
        let whole = super::tag::find(tag.as_bytes()).next().and_then(|tag| {
            Some(super::tag::write(tag.kind?, crate::base::Language::English, digits))
        });
        picture.cover(
            *area,
            reading.angle,
            &[&whole.unwrap_or_default(), digits, &digits[..digits.len().min(4)]],
        );
    }
    let mut text = reading.texts.first().map(|read| read.text.clone()).unwrap_or_default();
    let first = tagged.first().cloned().unwrap_or_default();
    splice_str(
        &mut text,
        &withholding(
            first,
            reading.texts.first(),
            all.iter().skip(1).flatten().map(|(area, _)| area).chain(unread.iter().copied()),
        ),
    );
    Covered { text, places: all.iter().map(Vec::len).sum::<usize>() + unread.len(), unsure: 0 }
}

/// Adds a mark in the place of each other character that is under paint.
fn withholding<'a>(
    mut edits: Vec<(Range<usize>, String)>,
    read: Option<&Text>,
    painted: impl Iterator<Item = &'a Area>,
) -> Vec<(Range<usize>, String)> {
    let (painted, tagged) = (Vec::from_iter(painted), edits.len());
    for read in read.iter().filter(|_| !painted.is_empty()) {
        for ((at, c), letter) in
            read.text.char_indices().filter(|(_, c)| !c.is_whitespace()).zip(&read.letters)
        {
            if painted.iter().any(|area| area.holds(letter.area.centre()))
                && !edits[..tagged].iter().any(|(span, _)| span.contains(&at))
            {
                edits.push((at..at + c.len_utf8(), "?".to_owned()));
            }
        }
    }
    edits.sort_by_key(|(span, _)| span.start);
    edits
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
