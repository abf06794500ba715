//! Reads the person's files before Claude does, so that their values are known in any layout.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::find::Reach;
use super::hide::Masker;
use crate::base::{Error, IoContext, Result};
use crate::document::{Document, head};
use crate::store::vault::learnt;
use crate::store::{Store, files};

pub const MOST_MEGABYTES: usize = 32;
/// For one call. What is left is learnt when a call names the file again.
const LONGEST: Duration = Duration::from_secs(4);
/// Other conversations get their turn at the vault between pieces.
const PIECE: usize = 256 * 1024;

/// Returns those that were too large to learn.
pub fn files(store: &Store, paths: impl IntoIterator<Item = PathBuf>) -> Vec<PathBuf> {
    let deadline = Instant::now() + LONGEST;
    // Whatever else goes wrong is met again, and told, when the result is masked.
    let is_too_large = |path: &PathBuf| {
        matches!(
            file(store, path, deadline),
            Err(Error::TooLarge { .. } | Error::TooSlow { .. } | Error::Swells { .. })
        )
    };
    paths.into_iter().filter(is_too_large).collect()
}

/// Refuses a file that is too large to wait for.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    match path.metadata().at(path)?.len() > (MOST_MEGABYTES << 20) as u64 {
        true => Err(Error::TooLarge { megabytes: MOST_MEGABYTES }),
        false => fs::read(path).at(path),
    }
}

fn file(store: &Store, path: &Path, deadline: Instant) -> Result<()> {
    let (size, config) = (path.metadata().at(path)?.len(), &store.config);
    // What is switched off or allowed is not learnt, and must be once it no longer is.
    let version = format!(
        "{path:?} {size} {:?} {:?} {:?}",
        files::changed_at(path),
        config.kinds_off,
        Vec::from_iter(config.allowed())
    );
    let remaining = learnt::remaining(store, &version)?;
    let too_large = || Error::TooLarge { megabytes: MOST_MEGABYTES };
    if remaining == Some(0) {
        return Ok(());
    }
    if Instant::now() > deadline {
        return Err(too_large());
    }
    let content = read(path)?;
    let parts = match Document::read(&content) {
        Err(Error::Unreadable(_)) => Vec::new(),
        document => document?.parts.into_iter().map(|part| part.text).collect(),
    };
    let mut left: usize = parts.iter().map(Vec::len).sum();
    for (part, piece) in parts.iter().flat_map(|part| pieces(part).map(move |piece| (part, piece)))
    {
        left -= piece.len();
        if remaining.is_some_and(|remaining| left >= remaining) {
            continue;
        }
        let mut masker = Masker::new(store, Reach::Sure)?;
        masker.learn(head(&part[..piece.start]), &part[piece])?;
        masker.finish()?;
        if left > 0 && Instant::now() > deadline {
            return learnt::note(store, &version, left).and(Err(too_large()));
        }
    }
    learnt::note(store, &version, 0)
}

fn pieces(text: &[u8]) -> impl Iterator<Item = std::ops::Range<usize>> {
    let end_from = |start: usize| {
        let least = text.len().min(start + PIECE);
        memchr::memchr(b'\n', &text[least..]).map_or(text.len(), |at| least + at + 1)
    };
    std::iter::successors(Some(0..end_from(0)), move |last| {
        (last.end < text.len()).then(|| last.end..end_from(last.end))
    })
}
