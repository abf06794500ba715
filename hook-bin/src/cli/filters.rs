//! `mask`, `restore` and `scan`: text from a file or standard input.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde_json::json;

use super::{TROUBLE, output};
use crate::base::{Counts, IoContext, Message, Result};
use crate::detect::redact;
use crate::mask::{self, Finder, Masker, scan};
use crate::msg;
use crate::store::Store;

const STANDARD_INPUT: &str = "-";
const MOST_COMPLAINTS: usize = 5;

pub fn mask(store: &Store, file: Option<&Path>) -> Result<ExitCode> {
    let text = read(file)?;
    scan::check_plain_text(&text)?;
    let mut masker = Masker::new(store);
    let text = masker.bytes(&text)?;
    let masked = masker.finish()?;
    output::bytes(&text)?;
    let counts = masked.tally.counts;
    let locked = masked
        .locked
        .map(|cause| msg!("notice-hidden-locked", counts = counts, cause = cause.message()));
    Ok(incomplete_if(locked.as_slice()))
}

pub fn restore(store: &Store, file: Option<&Path>) -> Result<ExitCode> {
    let text = read(file)?;
    scan::check_plain_text(&text)?;
    let restored = mask::restore::bytes(store, &text)?;
    output::bytes(&restored.text)?;
    Ok(incomplete_if(&restored.left))
}

fn incomplete_if(reasons: &[Message]) -> ExitCode {
    reasons.iter().take(MOST_COMPLAINTS).for_each(output::complain);
    if reasons.len() > MOST_COMPLAINTS {
        output::complain(&msg!("restore-others", count = reasons.len() - MOST_COMPLAINTS));
    }
    if reasons.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

pub fn scan(store: &Store, paths: &[PathBuf], as_json: bool) -> Result<ExitCode> {
    let finder = Finder::new(&store.config);
    let standard_input = [PathBuf::from(STANDARD_INPUT)];
    let results = if paths.is_empty() { &standard_input } else { paths }.iter().flat_map(|path| {
        let from_input = path == Path::new(STANDARD_INPUT);
        let input = from_input
            .then(|| (path.clone(), read(None).and_then(|text| scan::text(&finder, &text))));
        input
            .into_iter()
            .chain((!from_input).then(|| scan::path(&finder, path)).into_iter().flatten())
    });

    let (mut total, mut checked) = (Counts::default(), 0);
    let (mut files, mut unchecked) = (Vec::new(), Vec::new());
    for (path, places) in results {
        let path = redact(&path.to_string_lossy());
        match places {
            Ok(places) => {
                checked += 1;
                places.iter().for_each(|place| total.add(place.kind, 1));
                if !as_json {
                    for scan::Place { kind, line, column } in places {
                        output::line(&format!(
                            "{path}:{line}:{column}: {}",
                            kind.label(output::language())
                        ));
                    }
                } else if !places.is_empty() {
                    files.push(
                        json!({ "path": path, "counts": scan::counts(&places), "places": places }),
                    );
                }
            }
            Err(error) => {
                let cause = error.message();
                unchecked.push(json!({ "path": path, "code": cause.id, "message": redact(&output::say(&cause)) }));
                output::complain(&msg!("scan-unchecked", path = path, cause = cause));
            }
        }
    }
    if as_json {
        output::json(
            &json!({ "checked": checked, "counts": total, "files": files, "unchecked": unchecked }),
        )?;
    } else if !total.is_empty() {
        output::tell(&msg!("scan-found", counts = total.clone(), files = checked));
    } else if checked > 0 || unchecked.is_empty() {
        output::tell(&msg!("scan-clean", files = checked));
    }
    Ok(ExitCode::from(if unchecked.is_empty() { u8::from(!total.is_empty()) } else { TROUBLE }))
}

fn read(file: Option<&Path>) -> Result<Vec<u8>> {
    match file.filter(|file| *file != Path::new(STANDARD_INPUT)) {
        Some(file) => fs::read(file).at(file),
        None => {
            let mut text = Vec::new();
            io::stdin().read_to_end(&mut text).map(|_| text).at("stdin".as_ref())
        }
    }
}
