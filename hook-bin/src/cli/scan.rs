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
#[derive(Serialize)]
struct Summary<'a> {
    checked: usize,
    counts: &'a Counts,
    files: Vec<Found>,
    unchecked: &'a Vec<Value>,
    kinds_off: &'a Vec<Kind>,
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
    let kinds_off = store.config.kinds_not_hidden();
    if kinds_off.len() == Kind::ALL.len() {
        return Err(Error::NothingToFind);
    }
    let finder = Finder::new(store, Reach::All)?;
    let (mut listed, standard_input) = (Vec::new(), [PathBuf::from(STANDARD_INPUT)]);
    for path in if paths.is_empty() { &standard_input } else { paths } {
        match path == Path::new(STANDARD_INPUT) {
            true => listed.push((path.clone(), Ok(()))),
            false => listed.extend(scan::files(path)),
        }
    }
    let (progress, ocr) = (output::progress(), Ocr::new(store));
    progress.set_length(listed.len() as u64);
    let (mut total, mut checked) = (Counts::default(), 0);
    let (mut files, mut unchecked) = (Vec::new(), Vec::new());
    for (path, is_listed) in progress.wrap_iter(listed.into_iter()) {
        let report = is_listed.and_then(|()| scan::content(&finder, &ocr, &read(Some(&path))?));
        checked += usize::from(report.is_ok());
        let mut report =
            report.unwrap_or_else(|error| Report { places: Vec::new(), gap: Some(error) });
        report.places.splice(..0, scan::name(&finder, &path)?);
        if report.places.is_empty() && report.gap.is_none() {
            continue;
        }
        let (path, counts) =
            (mask::redact(store, Reach::All, &path.to_string_lossy()), report.counts());
        counts.iter().for_each(|(kind, count)| total.add(kind, count));
        match as_json {
            _ if counts.is_empty() => {}
            true => files.push(Found { path: path.clone(), counts, places: report.places }),
            false => progress.suspend(|| output::line(lines(&path, &report.places).trim_end())),
        }
        if let Some(cause) = report.gap.map(|error| error.message()) {
            let message = redact(&output::say(&cause));
            unchecked.push(json!({ "path": path, "code": cause.id, "message": message }));
            progress
                .suspend(|| output::complain(&msg!("scan-unchecked", path = path, cause = cause)));
        }
    }
    progress.finish_and_clear();
    if as_json {
        let (counts, unchecked, kinds_off) = (&total, &unchecked, &kinds_off);
        output::json(&Summary { checked, counts, files, unchecked, kinds_off })?;
    } else if !total.is_empty() {
        output::tell(&msg!("scan-found", counts = total.clone(), files = checked));
    } else if checked > 0 || unchecked.is_empty() {
        output::tell(&msg!("scan-clean", files = checked));
    }
    if let Some(line) =
        Kind::say_off(&kinds_off, output::language()).filter(|_| !as_json && checked > 0)
    {
        output::line(&line);
    }
    Ok(ExitCode::from(if unchecked.is_empty() { u8::from(!total.is_empty()) } else { TROUBLE }))
}

fn lines(path: &str, places: &[Place]) -> String {
    places.iter().fold(String::new(), |mut lines, Place { kind, part, inside, line, column }| {
        let part = part.map(|part| format!("#{part}")).unwrap_or_default();
        let place =
            visible(&format!("{path}{}{inside}{part}", if inside.is_empty() { "" } else { "#" }));
        let _ = writeln!(lines, "{place}:{line}:{column}: {}", kind.label(output::language()));
        lines
    })
}
