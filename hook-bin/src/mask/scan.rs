//! Says where the values in a file or a folder are, without the values.

use std::path::{Path, PathBuf};

use secrecy::ExposeSecret;
use serde::Serialize;
use walkdir::WalkDir;

use super::find::Finder;
use super::pieces;
use crate::base::{Counts, Error, Form, IoContext, Kind, Result};
use crate::detect::Finding;
use crate::document::{Document, Sight};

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

/// For where someone waits, so that a large file is refused.
pub fn file(finder: &Finder, sight: &dyn Sight, path: &Path) -> Result<Report> {
    content(finder, sight, &super::learn::read(path)?)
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

pub fn content(finder: &Finder, sight: &dyn Sight, content: &[u8]) -> Result<Report> {
    let document = Document::read_with(content, Some(sight))?;
    let mut places = Vec::new();
    for part in &document.parts {
        let (text, mut last_piece, inside) = (&part.text, None, finder.redact(&part.place)?);
        let (mut line, mut column, mut done) = (1, 1, 0);
        for finding in pieces::find(finder, text).map_or_else(|| finder.find(text), Ok)? {
            let piece =
                (finding.form == Form::Piece).then(|| finding.normal.expose_secret().to_owned());
            if std::mem::replace(&mut last_piece, piece.clone()) == piece && piece.is_some() {
                continue;
            }
            let mut passed = &text[done..finding.span.start];
            if let Some(last) = memchr::memrchr(b'\n', passed) {
                line += memchr::memchr_iter(b'\n', passed).count();
                (column, passed) = (1, &passed[last + 1..]);
            }
            column += match part.is_a_sheet {
                true => memchr::memchr_iter(b'\t', passed).count(),
                false => String::from_utf8_lossy(passed).chars().count(),
            };
            done = finding.span.start;
            places.push(Place {
                kind: finding.kind,
                part: part.number,
                inside: inside.clone(),
                line,
                column,
            });
        }
    }
    Ok(Report { places, gap: document.gaps.into_iter().next() })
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
