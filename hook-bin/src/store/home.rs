//! Garim's data folder, and the name of everything in it.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::files;
use crate::base::{Error, IoContext, Result};

const LOCK: &str = "garim.lock";

#[derive(Clone, Debug)]
pub struct Home {
    root: PathBuf,
}

impl Home {
    pub fn at(root: &Path) -> Result<Self> {
        Ok(Self { root: std::path::absolute(root).at(root)? })
    }

    /// `GARIM_HOME`, else the folder that this copy is installed in, else the platform's own.
    pub fn locate() -> Result<Self> {
        let named = env::var_os("GARIM_HOME").filter(|name| !name.is_empty()).map(PathBuf::from);
        let standard = || Some(directories::BaseDirs::new()?.data_local_dir().join("garim"));
        Self::at(&named.or_else(around_this_copy).or_else(standard).ok_or(Error::NoHomeFolder)?)
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn config(&self) -> PathBuf {
        self.root.join("config.toml")
    }

    /// A copy of the config as it last was without a mistake.
    pub(super) fn last_good_config(&self) -> PathBuf {
        self.root.join("config.last-good.toml")
    }

    pub fn policy(&self) -> PathBuf {
        self.root.join("policy.yaml")
    }

    pub fn database(&self) -> PathBuf {
        self.root.join("garim.db")
    }

    /// The main file comes last, so that no new database meets the old one's log.
    pub(super) fn database_files(&self) -> [PathBuf; 3] {
        ["-wal", "-shm", ""].map(|end| self.root.join(format!("garim.db{end}")))
    }

    pub fn set_aside(&self) -> PathBuf {
        self.root.join("set-aside")
    }

    /// Says which release the copy in `bin` is.
    pub fn program_record(&self) -> PathBuf {
        self.root.join("program.json")
    }

    pub fn backups(&self) -> PathBuf {
        self.root.join("backups")
    }

    /// The copy that Claude Code runs.
    pub fn binary(&self) -> PathBuf {
        self.root.join("bin").join(format!("garim{}", env::consts::EXE_SUFFIX))
    }

    pub fn diagnostics(&self) -> PathBuf {
        self.root.join("logs").join("garim.log")
    }

    pub(super) fn key_record(&self) -> PathBuf {
        self.root.join("key.json")
    }

    pub fn key_file(&self) -> PathBuf {
        self.root.join("garim.key")
    }

    pub fn state(&self) -> PathBuf {
        self.root.join("state")
    }

    pub fn marks(&self) -> PathBuf {
        self.state().join("marks")
    }

    pub(super) fn conversations(&self) -> PathBuf {
        self.state().join("conversations")
    }

    /// What Garim has noted about its cleaning of Claude Code's history.
    pub fn history(&self) -> PathBuf {
        self.state().join("history")
    }

    pub fn history_lock(&self) -> PathBuf {
        self.history().join("lock")
    }

    pub(super) fn clock(&self) -> PathBuf {
        self.state().join("clock.json")
    }

    pub fn pause(&self) -> PathBuf {
        self.state().join("pause.json")
    }

    pub(super) fn conversations_lock(&self) -> PathBuf {
        self.state().join("conversations.lock")
    }

    /// Creates the folder, and keeps other Garim processes waiting until the file is dropped.
    pub fn lock(&self) -> Result<File> {
        files::lock(&self.root.join(LOCK))
    }

    /// Removes what Garim put in the folder. `GARIM_HOME` may name one that holds other things, and
    /// the policy is the person's own writing.
    pub fn erase(&self) -> Result<()> {
        let database = self.database_files();
        let diagnostics = [self.diagnostics(), self.diagnostics().with_extension("log.1")];
        let others = [
            self.key_file(),
            self.key_record(),
            self.config(),
            self.last_good_config(),
            self.clock(),
            self.pause(),
            self.conversations_lock(),
            self.program_record(),
            self.root.join(LOCK),
        ];
        for path in database.iter().chain(&diagnostics).chain(&others).chain([&self.binary()]) {
            files::remove(path)?;
        }
        for folder in [self.set_aside(), self.marks(), self.conversations(), self.history()] {
            if folder.exists() {
                fs::remove_dir_all(&folder).at(&folder)?;
            }
        }
        for folder in ["state", "backups", "logs", "bin", ""] {
            // Fails, as it should, for a folder that is not empty.
            let _ = fs::remove_dir(self.root.join(folder));
        }
        Ok(())
    }
}

/// Claude Code may run the installed copy without the `GARIM_HOME` that it was installed with.
fn around_this_copy() -> Option<PathBuf> {
    let binary = env::current_exe().ok()?;
    let root = binary.parent().filter(|folder| folder.ends_with("bin"))?.parent()?;
    root.join(LOCK).exists().then(|| root.to_owned())
}
