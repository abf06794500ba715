//! The copy of `garim` that Claude Code runs. It lives in the data folder, so it stays put when
//! the original is moved, updated or deleted. The self-test proves that it works.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use semver::Version;
use serde::{Deserialize, Serialize};

use crate::base::{Error, IoContext, Result, text};
use crate::mask::{Masker, restore};
use crate::store::{Home, Store, aside, files};

const FORMAT: u32 = 1;
const SAMPLE: &str = "self.test@garim.example, 010-0000-0000, 000101-3000000";

/// What was copied.
#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    format: u32,
    pub version: Version,
    size: u64,
}

impl Record {
    pub fn of_this_release(size: u64) -> Self {
        Self { format: FORMAT, version: this_version(), size }
    }

    pub fn read(path: &Path) -> Option<Self> {
        files::read_json(path, FORMAT).ok()?
    }

    /// Whether this copy can be run, and is the one that was put there.
    pub fn describes(&self, copy: &Path) -> bool {
        which::which(copy).is_ok() && copy.metadata().is_ok_and(|file| file.len() == self.size)
    }
}

pub(super) fn this_version() -> Version {
    Version::parse(env!("CARGO_PKG_VERSION")).expect("Cargo has checked it")
}

fn record(home: &Home) -> Option<Record> {
    Record::read(&home.program_record())
}

/// The release of this person's own copy.
pub(super) fn release_of_the_copy(home: &Home) -> Option<Version> {
    record(home).map(|record| record.version)
}

/// A copy without a record need only be a program.
fn is_copy_whole(home: &Home) -> bool {
    match record(home) {
        Some(record) => record.describes(&home.binary()),
        None => which::which(home.binary()).is_ok(),
    }
}

/// Whether it is whole, and from this release or a later one.
pub fn is_copy_usable(home: &Home) -> bool {
    is_copy_whole(home) && record(home).is_none_or(|record| record.version >= this_version())
}

/// A newer release may have changed the data, so an older one must not take its place.
pub fn is_copy_newer(home: &Home) -> bool {
    record(home).is_some_and(|record| record.version > this_version()) && is_copy_whole(home)
}

/// Sends made-up values through the key and the vault, and back. It leaves nothing in the vault,
/// since the masker is dropped unfinished.
pub fn self_test(home: &Home) -> Result<()> {
    aside::mending(home, || {
        let store = Store::with_default_config(home.clone()).attended();
        store.key()?;
        let mut masker = Masker::for_a_copy(&store)?;
        let masked = masker.file(&text::decode(SAMPLE.as_bytes()))?;
        let restored = restore::file(&store, &text::decode(&masked))?.text;
        if masked == SAMPLE.as_bytes() || restored != SAMPLE.as_bytes() {
            return Err(Error::DamagedValue);
        }
        Ok(())
    })
}

/// macOS grants the keychain to one program at a time, so it is the installed copy that must ask.
pub(super) fn test_the_installed_copy(home: &Home) -> Result<()> {
    match Program::installed(home).run(home, "self-test", b"") {
        Ok(_) => Ok(()),
        // The program is sound then, and the person has only to unlock their keychain.
        Err(cause) if cause.message() == Error::KeyLocked.message() => Err(Error::KeyLocked),
        Err(cause) => Err(Error::SelfTest(Box::new(cause))),
    }
}

/// Set for a `garim` that another one has started. It then gives its error as a message, and not in words.
pub const RELAYS_ERRORS: &str = "GARIM_RELAYS_ERRORS";

/// A `garim` binary.
pub struct Program {
    pub path: PathBuf,
}

impl Program {
    pub fn running() -> Result<Self> {
        Ok(Self { path: env::current_exe().at("garim".as_ref())? })
    }

    /// The copy that Claude Code runs.
    pub fn installed(home: &Home) -> Self {
        Self { path: home.program() }
    }

    /// The copy that the desktop app carries beside itself.
    pub fn beside_running() -> Result<Self> {
        let name = format!("garim{}", env::consts::EXE_SUFFIX);
        Ok(Self { path: Self::running()?.path.with_file_name(name) })
    }

    pub fn is_installed(&self, home: &Home) -> bool {
        let mode = |path: &PathBuf| Some(path.metadata().ok()?.permissions());
        record(home).is_some()
            && is_copy_whole(home)
            && mode(&self.path) == mode(&home.binary())
            && self.has_the_same_bytes_as(&home.binary())
    }

    pub(super) fn has_the_same_bytes_as(&self, copy: &Path) -> bool {
        matches!((fs::read(&self.path), fs::read(copy)), (Ok(own), Ok(its)) if own == its)
    }

    /// Copies the program if need be.
    pub(super) fn install(&self, home: &Home) -> Result<()> {
        if is_copy_newer(home) {
            return Err(Error::NewerFormat(home.binary()));
        }
        if !self.is_installed(home) {
            let content = fs::read(&self.path).at(&self.path)?;
            let model = self.path.metadata().at(&self.path)?;
            replace(&home.binary(), |path| files::write_like(path, &content, Some(&model)))?;
            files::write_json(&home.program_record(), &Record::of_this_release(model.len()))?;
        }
        Ok(())
    }

    /// The installed copy if there is one, since it is the one that the keychain knows.
    pub fn or_installed(&self, home: &Home) -> Self {
        if home.program().is_file() {
            Self::installed(home)
        } else {
            Self { path: self.path.clone() }
        }
    }

    /// Runs one command on this data folder and returns what it printed.
    pub fn run(&self, home: &Home, command: &str, input: &[u8]) -> Result<Vec<u8>> {
        let mut child = self.start(home, &[command])?;
        // If it has stopped reading, its own complaint says more than a broken pipe.
        if let Some(mut stdin) = child.stdin.take() {
            let _ = stdin.write_all(input);
        }
        self.finish(child)
    }

    pub fn start(&self, home: &Home, arguments: &[&str]) -> Result<Child> {
        let mut process = Command::new(&self.path);
        process.args(arguments).env("GARIM_HOME", home.root()).env(RELAYS_ERRORS, "1");
        process.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(windows)]
        without_a_window(&mut process);
        process.spawn().at(&self.path)
    }

    /// Waits for a child to end. Returns what it printed, or fails with its complaint.
    pub fn finish(&self, child: Child) -> Result<Vec<u8>> {
        let output = child.wait_with_output().at(&self.path)?;
        if output.status.success() {
            return Ok(output.stdout);
        }
        let complaint = String::from_utf8_lossy(&output.stderr);
        let complaint = complaint.trim();
        if complaint.is_empty() {
            return Err(Error::Reported(output.status.to_string()));
        }
        match serde_json::from_str(complaint) {
            Ok(failure) => Err(Error::Relayed(failure)),
            Err(_) => Err(Error::Reported(complaint.to_owned())),
        }
    }
}

#[cfg(windows)]
pub(super) fn without_a_window(process: &mut Command) {
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    std::os::windows::process::CommandExt::creation_flags(process, CREATE_NO_WINDOW);
}

/// Replaces a program in one step, so that a hook that starts meanwhile runs the old program or the new.
pub(super) fn replace(path: &Path, write: impl Fn(&Path) -> Result<()>) -> Result<()> {
    let direct = write(path);
    if direct.is_ok() || !cfg!(windows) {
        return direct;
    }
    // Windows will not replace a program that is running, but lets it be renamed.
    let new = path.with_extension("new");
    write(&new)?;
    move_out_of_the_way(path)?;
    fs::rename(&new, path).at(path)
}

/// Windows will not delete a program that is running, so there it may only lose its name.
pub(super) fn remove(path: &Path) -> Result<()> {
    match files::remove(path) {
        Err(_) if cfg!(windows) => move_out_of_the_way(path),
        outcome => outcome,
    }
}

/// Renames a program that is running. Those that were renamed earlier are deleted, if they have ended.
fn move_out_of_the_way(path: &Path) -> Result<()> {
    let siblings = path.parent().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten();
    for old in siblings.flatten().map(|entry| entry.path()) {
        if old.extension().is_some_and(|end| end == "garim-old") {
            let _ = fs::remove_file(old);
        }
    }
    fs::rename(path, path.with_extension(format!("{}.garim-old", std::process::id()))).at(path)
}
