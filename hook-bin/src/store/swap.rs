//! Changes a file that other programs save too, and take no lock for.
//!
//! No system can compare and replace in one step. So all slow work comes first, the comparison at
//! the last moment, and what was replaced is kept until it has been compared again.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use tempfile::TempPath;

use super::files;
use crate::base::{Error, IoContext, Result};

/// A program that had the old file open goes on writing to that one.
const SETTLING: Duration = Duration::from_millis(60);

/// Takes the file from `before` to `after`, or leaves it as the other program saved it. `None`
/// means no such file.
pub fn swap(path: &Path, before: Option<&str>, after: Option<&str>) -> Result<()> {
    let real = files::behind_links(path);
    let content = after.unwrap_or_default().as_bytes();
    let spare = files::staged(&real, content, fs::metadata(&real).ok().as_ref()).at(&real)?;
    let is_done = match (before, after) {
        _ if !holds(&real, before) => Ok(false),
        (None, _) => spare.persist_noclobber(&real).map(|()| true).map_err(io::Error::from),
        (_, None) => remove(&real, spare, before),
        _ => replace(&real, spare, before, after),
    };
    match is_done {
        Ok(true) => Ok(()),
        Err(error) if !matches!(error.kind(), ErrorKind::AlreadyExists | ErrorKind::NotFound) => {
            Err(error).at(&real)
        }
        _ => Err(Error::ChangedSinceDiff(path.to_owned())),
    }
}

fn holds(path: &Path, expected: Option<&str>) -> bool {
    files::read(path).is_ok_and(|found| found.as_deref() == expected.map(str::as_bytes))
}

fn stays(path: &Path, expected: Option<&str>) -> bool {
    holds(path, expected) && {
        thread::sleep(SETTLING);
        holds(path, expected)
    }
}

fn remove(path: &Path, mut spare: TempPath, before: Option<&str>) -> io::Result<bool> {
    files::patiently(|| fs::rename(path, &spare))?;
    if stays(&spare, before) {
        return Ok(true);
    }
    spare.disable_cleanup(true);
    spare.persist_noclobber(path)?;
    Ok(false)
}

fn replace(
    path: &Path,
    mut spare: TempPath,
    before: Option<&str>,
    after: Option<&str>,
) -> io::Result<bool> {
    exchange(&spare, path)?;
    if stays(&spare, before) {
        return Ok(true);
    }
    // From here on the spare file may be someone's only copy of an edit.
    spare.disable_cleanup(true);
    exchange(&spare, path)?;
    if holds(&spare, after) {
        fs::remove_file(&spare)?;
    } else {
        // It was saved once more meanwhile. The later save counts, and the earlier stays beside it.
        exchange(&spare, path)?;
    }
    Ok(false)
}

#[cfg(unix)]
fn exchange(spare: &Path, path: &Path) -> io::Result<()> {
    use rustix::fs::{CWD, RenameFlags, renameat_with};
    use rustix::io::Errno;
    match renameat_with(CWD, spare, CWD, path, RenameFlags::EXCHANGE) {
        // Network drives cannot.
        Err(Errno::INVAL | Errno::NOSYS | Errno::NOTSUP) => {
            let old = spare.with_extension("old");
            fs::hard_link(path, &old).or_else(|_| fs::copy(path, &old).map(drop))?;
            fs::rename(spare, path).and_then(|()| fs::rename(old, spare))
        }
        other => Ok(other?),
    }
}

#[cfg(windows)]
fn exchange(spare: &Path, path: &Path) -> io::Result<()> {
    let old = spare.with_extension("old");
    let [replaced, new, kept] = [path, spare, &old].map(Path::to_string_lossy);
    files::patiently(|| {
        winsafe::ReplaceFile(&replaced, &new, Some(&kept), Default::default())
            .map_err(|error| io::Error::from_raw_os_error(error.raw().cast_signed()))
    })?;
    fs::rename(&old, spare)
}
