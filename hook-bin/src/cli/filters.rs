//! `mask` and `restore`: a text to standard output, or a file in its own format.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use super::output;
use crate::base::{Message, Result};
use crate::document::{self, Limit, plain_text};
use crate::mask::copy::{self, Ready};
use crate::mask::{self, Masker};
use crate::msg;
use crate::store::{Store, files};

pub const STANDARD_INPUT: &str = "-";
const MOST_COMPLAINTS: usize = 20;

pub fn mask(
    store: &Store,
    content: &[u8],
    from: Option<&Path>,
    to: Option<&Path>,
) -> Result<ExitCode> {
    if let Some(path) = to {
        copy::check_free(path)?;
        let mut ready = output::with_progress(|progress| copy::mask(store, "", content, progress))?;
        ready.original = from.and_then(|file| files::canonical(file).ok());
        return save(store, &ready, path);
    }
    let mut masker = Masker::for_a_copy(store)?;
    let text = copy::text(&mut masker, &plain_text(content)?)?;
    let masked = masker.finish()?;
    output::bytes(&text)?;
    let counts = masked.tally.counts;
    let locked = masked
        .locked
        .map(|cause| msg!("notice-hidden-locked", counts = counts, cause = cause.message()));
    Ok(incomplete_if(locked.as_slice()))
}

fn save(store: &Store, ready: &Ready, path: &Path) -> Result<ExitCode> {
    ready.save(store, path)?;
    let code = incomplete_if(&ready.gaps);
    output::tell(&ready.summary(store));
    if let Some(kinds_off) = ready.kinds_off(store) {
        output::tell(&kinds_off);
    }
    Ok(code)
}

pub fn restore(store: &Store, content: &[u8], to: Option<&Path>) -> Result<ExitCode> {
    if let Some(path) = to {
        return save(store, &copy::restore(store, "", content)?, path);
    }
    let mut left = Vec::new();
    for stretch in document::stretches_of_file(&plain_text(content)?) {
        let restored = mask::restore::file(store, &stretch.decode())?;
        output::bytes(&restored.text)?;
        left.extend(restored.left);
    }
    Ok(incomplete_if(&left))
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
        Some(file) => document::read_file(file, Limit::OnRequest),
        None => document::read_all(io::stdin(), "stdin".as_ref()),
    }
}
