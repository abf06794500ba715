//! Says where the values in a file or a folder are, without the values.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;
use walkdir::WalkDir;

use super::Finder;
use crate::base::{Counts, Error, IoContext, Kind, Result};

#[derive(Serialize)]
pub struct Place {
    pub kind: Kind,
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
}

/// Refuses a file in which values would go unseen, so that it is never taken for clean.
pub fn check_plain_text(content: &[u8]) -> Result<()> {
    let format = match content {
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [_, 0, _, 0, ..] | [0, _, 0, _, ..] => "utf16",
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => "office",
        [b'%', b'P', b'D', b'F', b'-', ..] => "pdf",
        _ if memchr::memchr(0, content).is_some() && str::from_utf8(content).is_err() => "binary",
        _ => return Ok(()),
    };
    Err(Error::NotPlainText { format })
}

pub fn text(finder: &Finder, content: &[u8]) -> Result<Vec<Place>> {
    check_plain_text(content)?;
    let content = content.strip_prefix(b"\xef\xbb\xbf").unwrap_or(content);
    let (mut line, mut column, mut done) = (1, 1, 0);
    let places = finder.find(content).into_iter().map(|finding| {
        let mut passed = &content[done..finding.span.start];
        if let Some(last) = memchr::memrchr(b'\n', passed) {
            line += memchr::memchr_iter(b'\n', passed).count();
            (column, passed) = (1, &passed[last + 1..]);
        }
        column += String::from_utf8_lossy(passed).chars().count();
        done = finding.span.start;
        Place { kind: finding.kind, line, column }
    });
    Ok(places.collect())
}

/// A file, or every file under a folder except Git's own.
pub fn path(finder: &Finder, root: &Path) -> impl Iterator<Item = (PathBuf, Result<Vec<Place>>)> {
    let entries = WalkDir::new(root).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(|entry| entry.depth() == 0 || entry.file_name() != ".git");
    entries.filter_map(move |entry| match entry {
        Ok(entry) if entry.path().is_dir() || entry.depth() > 0 && !entry.path().is_file() => None,
        Ok(entry) => {
            let content = fs::read(entry.path()).at(entry.path());
            Some((entry.into_path(), content.and_then(|content| text(finder, &content))))
        }
        Err(error) => {
            let path = error.path().unwrap_or(root).to_owned();
            let cause = error.into_io_error().unwrap_or_else(|| std::io::ErrorKind::Other.into());
            Some((path.clone(), Err(cause).at(&path)))
        }
    })
}

pub fn counts(places: &[Place]) -> Counts {
    places.iter().map(|place| place.kind).collect()
}
