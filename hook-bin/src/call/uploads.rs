//! Looks into the files that a call would take off this computer.

use std::collections::HashSet;
use std::path::Path;
use std::time::{Duration, Instant};

use secrecy::ExposeSecret;

use super::names;
use super::operation::Operation;
use super::push::{self, Pushed};
use crate::base::{Counts, Kind, Result};
use crate::document::Document;
use crate::mask::ocr::Ocr;
use crate::mask::{Finder, scan};

/// Whatever is not checked in this time is asked about as unchecked.
const LONGEST: Duration = Duration::from_secs(4);
/// A dialog has room for no more, and one is enough to ask.
const MOST_NAMED: usize = 5;

/// A file that the person must be asked about, by its name.
#[derive(Clone, Debug, PartialEq)]
pub enum Upload {
    Holds { name: String, counts: Counts },
    Unchecked { name: String },
}

/// Most calls upload nothing, so the means to search are made only once there is a file to search.
pub fn check<'a>(
    operation: &Operation,
    finder_and_ocr: impl FnOnce() -> Result<(Finder<'a>, Ocr<'a>)>,
) -> Result<Vec<Upload>> {
    let script = &operation.script;
    let paths = operation.paths_uploaded();
    let pushed = push::files(script, operation.places);
    let scripts_go_out = !script.files.is_empty() && script.uses_the_network();
    if paths.is_empty() && pushed.is_empty() && !scripts_go_out {
        return Ok(Vec::new());
    }
    let (finder, ocr) = finder_and_ocr()?;
    let mut inspection = Inspection {
        finder,
        ocr: ocr.within(2 * LONGEST),
        deadline: Instant::now() + LONGEST,
        uploads: Vec::new(),
        is_over: false,
    };
    if scripts_go_out {
        for (name, text) in &script.files {
            let counts = inspection.finder.count([text.as_str()])?;
            inspection.note_values(Path::new(name), counts);
        }
    }
    for path in paths {
        if operation.places.may_look_at(&path) {
            for matching in names::matching(path, operation.places) {
                inspection.check_tree(&matching);
            }
        } else if path.extension().is_some() {
            inspection.note_unchecked(&path);
        }
    }
    for file in &pushed {
        inspection.check_pushed(file);
    }
    Ok(inspection.uploads)
}

struct Inspection<'a> {
    finder: Finder<'a>,
    ocr: Ocr<'a>,
    deadline: Instant,
    uploads: Vec<Upload>,
    is_over: bool,
}

impl Inspection<'_> {
    /// Checks a file, or every file under a folder.
    fn check_tree(&mut self, root: &Path) {
        for (path, listed) in scan::files(root) {
            if !self.has_time_for(&path) {
                return;
            }
            match listed.and_then(|()| scan::file(&self.finder, &self.ocr, &path)) {
                Ok(report) if report.gap.is_none() => self.note_values(&path, report.counts()),
                Ok(report) => self.note_partly_checked(&path, report.counts()),
                Err(_) => self.note_unchecked(&path),
            }
        }
    }

    /// Of a file that the server has had before, only the values that are new to it count.
    fn check_pushed(&mut self, file: &Pushed) {
        if !self.has_time_for(&file.path) {
            return;
        }
        let Some(content) = file.content() else { return self.note_unchecked(&file.path) };
        let Ok(report) = scan::content(&self.finder, &self.ocr, &content) else {
            return self.note_unchecked(&file.path);
        };
        let mut counts = report.counts();
        if !counts.is_empty()
            && let Some(now) = self.values_in(&content).filter(|now| !now.is_empty())
            && let Some(before) = file.former_content().and_then(|former| self.values_in(&former))
        {
            counts = now.difference(&before).map(|(kind, _)| *kind).collect();
        }
        match report.gap {
            None => self.note_values(&file.path, counts),
            Some(_) => self.note_partly_checked(&file.path, counts),
        }
    }

    fn values_in(&self, content: &[u8]) -> Option<HashSet<(Kind, String)>> {
        let text = Document::read(content).ok()?.text();
        let findings = self.finder.find(text.as_bytes()).ok()?;
        let values = findings.iter().map(|found| (found.kind, found.normal.expose_secret().into()));
        Some(values.collect())
    }

    /// The first file for which there is no time is named as unchecked.
    fn has_time_for(&mut self, path: &Path) -> bool {
        self.is_over |= self.uploads.len() >= MOST_NAMED;
        if !self.is_over && Instant::now() > self.deadline {
            self.note_unchecked(path);
            self.is_over = true;
        }
        !self.is_over
    }

    /// A file that was checked whole is asked about only if it holds values.
    fn note_values(&mut self, path: &Path, counts: Counts) {
        if !counts.is_empty() {
            self.add(Upload::Holds { name: file_name(path), counts });
        }
    }

    fn note_partly_checked(&mut self, path: &Path, counts: Counts) {
        if counts.is_empty() {
            self.note_unchecked(path);
        } else {
            self.note_values(path, counts);
        }
    }

    fn note_unchecked(&mut self, path: &Path) {
        self.add(Upload::Unchecked { name: file_name(path) });
    }

    fn add(&mut self, upload: Upload) {
        if !self.uploads.contains(&upload) {
            self.uploads.push(upload);
        }
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
