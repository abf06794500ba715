//! Says where the values in a file or a folder are, without the values.

use std::path::{Path, PathBuf};

use serde::Serialize;
use walkdir::WalkDir;

use super::document::{Document, Format};
use super::find::Finder;
use super::pieces;
use crate::base::{Counts, Error, IoContext, Kind, Result};

#[derive(Serialize)]
pub struct Place {
    pub kind: Kind,
    /// The page of a PDF or the sheet of a spreadsheet, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub part: Option<usize>,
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

/// For where someone waits, so that a large file is refused.
pub fn file(finder: &Finder, path: &Path) -> Result<Report> {
    content(finder, &super::learn::read(path)?)
}

pub fn content(finder: &Finder, content: &[u8]) -> Result<Report> {
    let document = Document::read(content)?;
    let mut places = Vec::new();
    for (text, number) in document.parts.iter().zip(1..) {
        let (mut line, mut column, mut done) = (1, 1, 0);
        for finding in pieces::find(finder, text).map_or_else(|| finder.find(text), Ok)? {
            let mut passed = &text[done..finding.span.start];
            if let Some(last) = memchr::memrchr(b'\n', passed) {
                line += memchr::memchr_iter(b'\n', passed).count();
                (column, passed) = (1, &passed[last + 1..]);
            }
            column += match document.format {
                Format::Sheets => memchr::memchr_iter(b'\t', passed).count(),
                _ => String::from_utf8_lossy(passed).chars().count(),
            };
            done = finding.span.start;
            let part = (document.format != Format::Text).then_some(number);
            places.push(Place { kind: finding.kind, part, line, column });
        }
    }
    Ok(Report { places, gap: document.gap() })
}

/// A file, or every file under a folder except Git's own, each with whether it could be listed.
pub fn files(root: &Path) -> impl Iterator<Item = (PathBuf, Result<()>)> {
    let entries = WalkDir::new(root).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(|entry| entry.depth() == 0 || entry.file_name() != ".git");
    entries.filter_map(move |entry| match entry {
        Ok(entry) if entry.path().is_dir() || entry.depth() > 0 && !entry.path().is_file() => None,
        Ok(entry) => Some((entry.into_path(), Ok(()))),
        Err(error) => {
            let path = error.path().unwrap_or(root).to_owned();
            let cause = error.into_io_error().unwrap_or_else(|| std::io::ErrorKind::Other.into());
            Some((path.clone(), Err(cause).at(&path)))
        }
    })
}
