//! `scan`: where personal data is in files, folders or standard input.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde::Serialize;
use serde_json::{Value, json};

use super::filters::{STANDARD_INPUT, read};
use super::output::{self, TROUBLE};
use crate::base::text::visible;
use crate::base::{Counts, Error, Kind, Result};
use crate::detect::redact;
use crate::mask::ocr::Ocr;
use crate::mask::scan::{self, Place, Report};
use crate::mask::{self, Finder, Reach};
use crate::msg;
use crate::store::{Home, Store, aside};

/// What `--json` prints. A large sheet has a million places, which are written as they are.
#[derive(Default, Serialize)]
struct Summary {
    checked: usize,
    counts: Counts,
    files: Vec<Found>,
    unchecked: Vec<Value>,
    kinds_off: Vec<Kind>,
}

#[derive(Serialize)]
struct Found {
    path: String,
    counts: Counts,
    places: Vec<Place>,
}

pub fn scan(home: &Home, paths: &[PathBuf], as_json: bool) -> Result<ExitCode> {
    // What has been read from standard input or printed cannot be tried again after a repair.
    aside::mend_if_damaged(home)?;
    let store = &Store::open(home.clone())?;
    let mut summary = Summary { kinds_off: store.config.kinds_not_hidden(), ..Summary::default() };
    if summary.kinds_off.len() == Kind::ALL.len() {
        return Err(Error::NothingToFind);
    }
    let finder = Finder::new(store, Reach::All)?;
    let ocr = Ocr::new(store);
    let files = listed(paths);
    let progress = output::progress();
    progress.set_length(files.len() as u64);
    for (path, is_listed) in progress.wrap_iter(files.into_iter()) {
        let scanned = is_listed.and_then(|()| scan::content(&finder, &ocr, read(Some(&path))?));
        summary.checked += usize::from(scanned.is_ok());
        let mut report =
            scanned.unwrap_or_else(|error| Report { places: Vec::new(), gap: Some(error) });
        report.places.splice(..0, scan::name(&finder, &path)?);
        if !report.places.is_empty() || report.gap.is_some() {
            let path = mask::redact(store, Reach::All, &path.to_string_lossy());
            progress.suspend(|| summary.add(path, report, as_json));
        }
    }
    progress.finish_and_clear();
    if as_json {
        output::json(&summary)?;
    } else {
        summary.print();
    }
    Ok(summary.exit_status())
}

/// Each file, with whether it could be listed. With no path at all, that is standard input.
fn listed(paths: &[PathBuf]) -> Vec<(PathBuf, Result<()>)> {
    let mut files = Vec::new();
    for path in paths {
        if path == Path::new(STANDARD_INPUT) {
            files.push((path.clone(), Ok(())));
        } else {
            files.extend(scan::files(path));
        }
    }
    if paths.is_empty() {
        files.push((STANDARD_INPUT.into(), Ok(())));
    }
    files
}

impl Summary {
    /// Unless the places are kept for the JSON, they are printed at once.
    fn add(&mut self, path: String, report: Report, as_json: bool) {
        let counts = report.counts();
        for (kind, count) in counts.iter() {
            self.counts.add(kind, count);
        }
        if !counts.is_empty() && as_json {
            self.files.push(Found { path: path.clone(), counts, places: report.places });
        } else if !counts.is_empty() {
            output::line(lines(&path, &report.places).trim_end());
        }
        if let Some(cause) = report.gap.map(|error| error.message()) {
            let message = redact(&output::say(&cause));
            self.unchecked.push(json!({ "path": path, "code": cause.id, "message": message }));
            output::complain(&msg!("scan-unchecked", path = path, cause = cause));
        }
    }

    fn print(&self) {
        if !self.counts.is_empty() {
            output::tell(&msg!("scan-found", counts = self.counts.clone(), files = self.checked));
        } else if self.checked > 0 || self.unchecked.is_empty() {
            output::tell(&msg!("scan-clean", files = self.checked));
        }
        if self.checked > 0
            && let Some(line) = Kind::say_off(&self.kinds_off, output::language())
        {
            output::line(&line);
        }
    }

    fn exit_status(&self) -> ExitCode {
        if !self.unchecked.is_empty() {
            ExitCode::from(TROUBLE)
        } else if self.counts.is_empty() {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        }
    }
}

fn lines(path: &str, places: &[Place]) -> String {
    let mut lines = String::new();
    for Place { kind, part, inside, line, column } in places {
        let mut place = path.to_owned();
        if !inside.is_empty() {
            place = format!("{place}#{inside}");
        }
        if let Some(part) = part {
            place = format!("{place}#{part}");
        }
        let label = kind.label(output::language());
        let _ = writeln!(lines, "{}:{line}:{column}: {label}", visible(&place));
    }
    lines
}
