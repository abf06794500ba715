//! `mask` and `restore`: a text to standard output, or a file in its own format.

use std::fs;
use std::io::{self, Read};
use std::path::Path;
use std::process::ExitCode;

use super::output;
use crate::base::{IoContext, Message, Result};
use crate::document::plain_text;
use crate::mask::copy::{self, Ready};
use crate::mask::{self, Masker};
use crate::msg;
use crate::store::Store;

pub const STANDARD_INPUT: &str = "-";
const MOST_COMPLAINTS: usize = 20;

pub fn mask(store: &Store, content: &[u8], to: Option<&Path>) -> Result<ExitCode> {
    if let Some(path) = to {
        copy::check_free(path)?;
        return save(
            store,
            &output::with_progress(|progress| copy::mask(store, content, progress))?,
            path,
        );
    }
    let mut masker = Masker::for_a_copy(store)?;
    let text = masker.file(&plain_text(content)?)?;
    let masked = masker.finish()?;
    output::bytes(&text)?;
    let counts = masked.tally.counts;
    let locked = masked
        .locked
        .map(|cause| msg!("notice-hidden-locked", counts = counts, cause = cause.message()));
    Ok(incomplete_if(locked.as_slice()))
}

fn save(store: &Store, ready: &Ready, path: &Path) -> Result<ExitCode> {
    let code = incomplete_if(&ready.gaps);
    ready.save(store, path)?;
    output::tell(&ready.summary(store));
    Ok(code)
}

pub fn restore(store: &Store, content: &[u8], to: Option<&Path>) -> Result<ExitCode> {
    if let Some(path) = to {
        return save(store, &copy::restore(store, content)?, path);
    }
    let restored = mask::restore::file(store, &plain_text(content)?)?;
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

pub fn read(file: Option<&Path>) -> Result<Vec<u8>> {
    match file.filter(|file| *file != Path::new(STANDARD_INPUT)) {
        Some(file) => fs::read(file).at(file),
        None => {
            let mut text = Vec::new();
            io::stdin().read_to_end(&mut text).map(|_| text).at("stdin".as_ref())
        }
    }
}
