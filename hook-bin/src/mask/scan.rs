//! Says where the values in a file or a folder are, without the values.

use std::borrow::Cow;
use std::collections::HashSet;
use std::hash::BuildHasher;
use std::ops::Range;
use std::path::{Path, PathBuf};

use rustc_hash::FxBuildHasher;
use secrecy::ExposeSecret;
use serde::Serialize;
use walkdir::WalkDir;

use super::find::Finder;
use super::pieces;
use crate::base::{Basis, Counts, Error, Form, IoContext, Kind, Result};
use crate::detect::Finding;
use crate::document::{self, Document, Limit, Part, Role, Sight, read_file};

#[derive(Serialize)]
pub struct Place {
    pub kind: Kind,
    /// The page of a PDF or the sheet of a spreadsheet, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub part: Option<usize>,
    /// Where it is in a document that has other parts, such as `word/comments.xml`.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub inside: String,
    /// 0 if it is in the file's name.
    pub line: usize,
    /// From 1, in characters, or in a spreadsheet's cells.
    pub column: usize,
}

pub struct Report {
    pub places: Vec<Place>,
    /// Why there may be more.
    pub gap: Option<Error>,
}

impl Report {
    pub fn counts(&self) -> Counts {
        self.places.iter().map(|place| place.kind).collect()
    }
}

/// Scans a file while someone waits, and so refuses a large one.
pub fn file(finder: &Finder, sight: &dyn Sight, path: &Path) -> Result<Report> {
    content(finder, sight, read_file(path, Limit::DuringACall)?)
}

/// The values in a file's own name.
pub fn name(finder: &Finder, path: &Path) -> Result<Vec<Place>> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let place = |finding: Finding| Place {
        kind: finding.kind,
        part: None,
        inside: String::new(),
        line: 0,
        column: name[..finding.span.start].chars().count() + 1,
    };
    Ok(finder.find(name.as_bytes())?.into_iter().map(place).collect())
}

pub fn content<'c>(
    finder: &Finder,
    sight: &dyn Sight,
    content: impl Into<Cow<'c, [u8]>>,
) -> Result<Report> {
    let document = Document::read_with(content, Some(sight))?;
    let mut places = Vec::new();
    let mut seen = HashSet::new();
    for part in document.parts.iter().chain(&document.settings) {
        let inside = finder.redact(&part.place)?;
        let mut cursor = Cursor { part, inside, line: 1, column: 1, offset: 0 };
        for stretch in document::stretches(&part.text) {
            let mut last_piece = None;
            for finding in search(finder, &part.text, stretch.clone())? {
                let normal = finding.normal.expose_secret();
                let hash = FxBuildHasher.hash_one(normal);
                let piece = (finding.form == Form::Piece).then_some(hash);
                let continues_a_value = piece.is_some() && piece == last_piece;
                last_piece = piece;
                let is_new = document.parts.len() == 1 || seen.insert(hash);
                let counts = match part.role {
                    Role::Repeat => is_new,
                    Role::Settings => finding.basis != Basis::Guess && finding.kind != Kind::Name,
                    _ => !continues_a_value,
                };
                if counts {
                    let start = stretch.start + finding.span.start;
                    places.push(cursor.advance_to(finding.kind, start));
                }
            }
        }
    }
    Ok(Report { places, gap: document.gaps.into_iter().next() })
}

/// Searches one stretch of a text. The spans count from the start of that stretch.
fn search(finder: &Finder, text: &[u8], stretch: Range<usize>) -> Result<Vec<Finding>> {
    let lead = document::head(&text[..stretch.start]);
    match pieces::find(finder, lead, &text[stretch.clone()]) {
        Some(findings) => Ok(findings),
        None => finder.find_after(lead, &text[stretch]),
    }
}

/// Counts lines and columns on the way through a part.
struct Cursor<'a> {
    part: &'a Part,
    inside: String,
    line: usize,
    column: usize,
    offset: usize,
}

impl Cursor<'_> {
    /// Moves on to the start of a value, and returns its place.
    fn advance_to(&mut self, kind: Kind, start: usize) -> Place {
        let mut passed = &self.part.text[self.offset..start];
        if let Some(last) = memchr::memrchr(b'\n', passed) {
            self.line += memchr::memchr_iter(b'\n', passed).count();
            self.column = 1;
            passed = &passed[last + 1..];
        }
        self.column += if self.part.is_a_sheet {
            memchr::memchr_iter(b'\t', passed).count()
        } else {
            String::from_utf8_lossy(passed).chars().count()
        };
        self.offset = start;
        let Self { line, column, .. } = *self;
        Place { kind, part: self.part.number, inside: self.inside.clone(), line, column }
    }
}

/// A file, or every file under a folder except Git's own, each with whether it could be listed.
pub fn files(root: &Path) -> impl Iterator<Item = (PathBuf, Result<()>)> {
    let entries = WalkDir::new(root).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(|entry| entry.depth() == 0 || entry.file_name() != ".git");
    entries.filter_map(move |entry| match entry {
        Ok(entry) if entry.path().is_dir() => None,
        // A pipe or a device is read only if it is the very thing that was asked for.
        Ok(entry) if entry.depth() > 0 && !entry.path().is_file() => None,
        Ok(entry) => Some((entry.into_path(), Ok(()))),
        Err(error) => {
            let path = error.path().unwrap_or(root).to_owned();
            let cause = error.into_io_error().unwrap_or_else(|| std::io::ErrorKind::Other.into());
            Some((path.clone(), Err(cause).at(&path)))
        }
    })
}
