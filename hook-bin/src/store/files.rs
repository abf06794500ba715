//! Reading and writing whole files, so that a crash leaves the old content or the new.

use std::fs::{self, DirBuilder, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Write};
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tempfile::{NamedTempFile, TempPath};

use crate::base::{Error, IoContext, Result};

const MOST_LINKS: usize = 40;
const HOLDING: Duration = Duration::from_secs(2);
const LOCK_DEADLINE: Duration = Duration::from_secs(8);

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

/// The content of a file, or `None` if there is no such file.
pub fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    unless_missing(fs::read(path)).at(path)
}

pub fn read_text(path: &Path) -> Result<Option<String>> {
    let Some(bytes) = read(path)? else { return Ok(None) };
    String::from_utf8(bytes).map(Some).map_err(|_| Error::NotUtf8(path.to_owned()))
}

/// Reads one of Garim's own records, whose `format` must be no later than `newest`.
pub fn read_json<T: DeserializeOwned>(path: &Path, newest: u32) -> Result<Option<T>> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u32,
    }
    let Some(content) = read(path)? else { return Ok(None) };
    let damaged = |_| Error::DamagedFile(path.to_owned());
    if serde_json::from_slice::<Versioned>(&content).map_err(damaged)?.format > newest {
        return Err(Error::NewerFormat(path.to_owned()));
    }
    serde_json::from_slice(&content).map_err(damaged)
}

pub fn write_json(path: &Path, record: &impl Serialize) -> Result<()> {
    write(path, &serde_json::to_vec_pretty(record).map_err(io::Error::from).at(path)?)
}

pub fn remove(path: &Path) -> Result<()> {
    unless_missing(fs::remove_file(path)).map(drop).at(path)
}

/// Where a chain of symbolic links ends, whether or not a file is there.
pub fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MOST_LINKS).last().unwrap_or_default()
}

/// Where a path really is, if a link is on the way to it. It need not exist yet.
pub fn real_path(path: &Path) -> Option<PathBuf> {
    let end = behind_links(path);
    let existing = end.ancestors().find(|start| start.exists())?;
    let real = canonical(existing).ok()?.join(end.strip_prefix(existing).ok()?);
    (real != path).then_some(real)
}

/// Replaces a file in one step. A link stays a link, and the file keeps its mode and owner.
/// A new file is for its owner only.
pub fn write(path: &Path, content: &[u8]) -> Result<()> {
    let path = behind_links(path);
    let old = unless_missing(fs::metadata(&path)).at(&path)?;
    write_like(&path, content, old.as_ref())
}

/// Replaces a file in one step, giving it the mode of `model`.
pub fn write_like(path: &Path, content: &[u8], model: Option<&fs::Metadata>) -> Result<()> {
    staged(path, content, model).and_then(|new| put(new, path)).at(path)
}

/// A file that every account may read.
#[derive(Clone, Copy, PartialEq)]
pub enum Public {
    Text,
    Program,
}

/// Replaces a file in one step, for every account to read and only its owner to write. The folders
/// that it makes are the same, whatever the umask. On Windows they have their parent's rights.
pub fn write_public(path: &Path, content: &[u8], kind: Public) -> Result<()> {
    let missing = Vec::from_iter(path.ancestors().skip(1).take_while(|folder| !folder.exists()));
    for folder in missing.into_iter().rev() {
        fs::create_dir(folder).and_then(|()| set_mode(folder, 0o755)).at(folder)?;
    }
    let new = staged(path, content, None).at(path)?;
    set_mode(&new, if kind == Public::Program { 0o755 } else { 0o644 }).at(path)?;
    put(new, path).at(path)
}

#[cfg(unix)]
fn set_mode(path: &Path, mode: u32) -> io::Result<()> {
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode))
}

#[cfg(not(unix))]
fn set_mode(_: &Path, _: u32) -> io::Result<()> {
    Ok(())
}

/// As [`write`], without waiting for the disk. For what is soon out of date anyway.
pub fn write_unsynced(path: &Path, content: &[u8]) -> Result<()> {
    beside(path, content).and_then(|new| put(new.into_temp_path(), path)).at(path)
}

pub fn put(new: TempPath, path: &Path) -> io::Result<()> {
    put_up_to_date(new, path, || Ok(()))
}

/// As [`put`], and calls `catch_up` just before each try, since the old file may change meanwhile.
pub fn put_up_to_date(
    new: TempPath,
    path: &Path,
    mut catch_up: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    let mut new = Some(new);
    patiently(|| {
        catch_up()?;
        new.take().map_or(Ok(()), |file| {
            file.persist(path).map_err(|failure| {
                new = Some(failure.path);
                failure.error
            })
        })
    })
}

/// Windows will not replace a file while a virus scanner or Claude Code has it open, which is brief.
pub(super) fn patiently(mut change: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    /// Access denied, a sharing or lock violation, and "unable to remove the file to be replaced".
    const HELD: [i32; 4] = [5, 32, 33, 1175];
    let started = Instant::now();
    loop {
        match change() {
            Err(error)
                if cfg!(windows)
                    && error.raw_os_error().is_some_and(|code| HELD.contains(&code))
                    && started.elapsed() < HOLDING =>
            {
                thread::sleep(Duration::from_millis(20))
            }
            result => return result,
        }
    }
}

/// As Claude Code names it. A network drive keeps its letter.
pub fn canonical(path: &Path) -> io::Result<PathBuf> {
    let real = dunce::canonicalize(path)?;
    if real.to_string_lossy().starts_with(r"\\?\UNC\") {
        std::path::absolute(path)
    } else {
        Ok(real)
    }
}

fn beside(path: &Path, content: &[u8]) -> io::Result<NamedTempFile> {
    let mut file = tempfile::Builder::new().prefix(".garim").tempfile_in(create_parent(path)?)?;
    file.as_file_mut().write_all(content).map(|()| file)
}

/// A file that is safely on the disk, and ready to take the place of `path`.
pub(super) fn staged(
    path: &Path,
    content: &[u8],
    model: Option<&fs::Metadata>,
) -> io::Result<TempPath> {
    let file = beside(path, content)?;
    finish_like(file.as_file(), model).map(|()| file.into_temp_path())
}

/// Gives a file the mode and the owner of `model`, and waits until it is on the disk.
pub fn finish_like(file: &File, model: Option<&fs::Metadata>) -> io::Result<()> {
    if let Some(model) = model {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away, and only root needs to.
            let _ = fchown(file, Some(model.uid()), Some(model.gid()));
        }
        file.set_permissions(model.permissions())?;
    }
    file.sync_all()
}

pub fn changed_at(path: &Path) -> Option<Timestamp> {
    moment(fs::metadata(path).ok()?.modified())
}

/// One of a file's times, if its disk keeps that one.
pub fn moment(time: io::Result<SystemTime>) -> Option<Timestamp> {
    time.ok()?.try_into().ok()
}

/// Keeps other Garim processes that want this lock waiting until the file is dropped.
pub fn lock(path: &Path) -> Result<File> {
    let file = open_private(path)?;
    let started = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(error)) => return Err(error).at(path),
            Err(_) if started.elapsed() > LOCK_DEADLINE => return Err(Error::Busy),
            Err(_) => thread::sleep(Duration::from_millis(2)),
        }
    }
}

/// Opens a file for appending. If it or its folders are missing, they are made for the owner only.
pub fn open_private(path: &Path) -> Result<File> {
    let mut options = OpenOptions::new();
    options.create(true).read(true).append(true);
    // Windows lets only a writer set a file's times.
    options.write(cfg!(windows));
    #[cfg(unix)]
    options.mode(0o600);
    match unless_missing(options.open(path)).at(path)? {
        Some(file) => Ok(file),
        None => create_parent(path).and_then(|_| options.open(path)).at(path),
    }
}

fn create_parent(path: &Path) -> io::Result<&Path> {
    let parent = path.parent().ok_or(ErrorKind::InvalidInput)?;
    create_private_folder(parent).map(|()| parent)
}

pub fn create_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    builder.recursive(true).create(folder)
}
