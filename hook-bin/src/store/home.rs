//! Garim's data folder, and the name of everything in it.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::{computer, files};
use crate::base::{Error, IoContext, Result};

const LOCK: &str = "garim.lock";

#[derive(Clone, Debug)]
pub struct Home {
    root: PathBuf,
}

impl Home {
    /// The name of the database's main file.
    pub const DATABASE: &str = "garim.db";

    pub fn at(root: &Path) -> Result<Self> {
        Ok(Self { root: std::path::absolute(root).at(root)? })
    }

    /// `GARIM_HOME`, else the folder that this copy is installed in, else the platform's own.
    pub fn locate() -> Result<Self> {
        let named = env::var_os("GARIM_HOME").filter(|name| !name.is_empty()).map(PathBuf::from);
        let standard = || Some(first_in_use(&usual_folders())?.to_owned());
        Self::at(&named.or_else(around_this_copy).or_else(standard).ok_or(Error::NoHomeFolder)?)
    }

    /// Another of the usual folders that holds a vault too. Some way of starting Garim may use that.
    pub fn twin(&self) -> Option<PathBuf> {
        twin_among(&usual_folders(), &self.root)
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
        self.root.join(Self::DATABASE)
    }

    /// The main file comes last, so that no new database meets the old one's log.
    pub(super) fn database_files(&self) -> [PathBuf; 3] {
        ["-wal", "-shm", ""].map(|end| self.root.join(format!("{}{end}", Self::DATABASE)))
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

    /// The copy that Claude Code runs: the computer's if there is one, and otherwise this person's.
    pub fn program(&self) -> PathBuf {
        if computer::program().is_file() { computer::program() } else { self.binary() }
    }

    /// The copy that an install of this person's own makes.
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

/// Where the data may be when nothing names a folder. A new one is made in the first.
fn usual_folders() -> Vec<PathBuf> {
    let Some(folders) = directories::BaseDirs::new() else { return Vec::new() };
    if cfg!(windows) {
        folders_on_windows(folders.home_dir(), folders.data_local_dir())
    } else {
        vec![folders.data_local_dir().join("garim")]
    }
}

/// Windows diverts a folder that Claude's desktop app, or a hook of its, makes in AppData into that
/// app's package, where no other program looks. So a new folder is made outside AppData. One from an
/// earlier release is in AppData, or has been diverted.
fn folders_on_windows(profile: &Path, local: &Path) -> Vec<PathBuf> {
    let mut folders = vec![profile.join(".garim"), local.join("garim")];
    for package in fs::read_dir(local.join("Packages")).into_iter().flatten().flatten() {
        if package.file_name().to_string_lossy().starts_with("Claude_") {
            folders.push(package.path().join("LocalCache").join("Local").join("garim"));
        }
    }
    folders
}

fn first_in_use(folders: &[PathBuf]) -> Option<&PathBuf> {
    folders.iter().find(|folder| folder.join(LOCK).exists()).or(folders.first())
}

fn twin_among(folders: &[PathBuf], root: &Path) -> Option<PathBuf> {
    // A folder that the person has named is meant to be apart.
    if folders.iter().all(|folder| folder != root) {
        return None;
    }
    // From inside the package, a diverted folder has two paths.
    let real = |folder: &Path| dunce::canonicalize(folder).ok();
    let has_a_vault =
        |folder: &Path| ["garim.db", "garim.db-wal"].iter().any(|name| folder.join(name).exists());
    folders.iter().find(|folder| has_a_vault(folder) && real(folder) != real(root)).cloned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_windows_every_way_in_finds_one_folder_and_a_second_vault_is_noticed() {
        let profile = tempfile::tempdir().unwrap();
        let local = profile.path().join("AppData/Local");
        let diverted = local.join("Packages/Claude_abc/LocalCache/Local/garim");
        let folders = || folders_on_windows(profile.path(), &local);
        let use_it = |folder: &Path| {
            for name in [LOCK, "garim.db"] {
                files::write(&folder.join(name), b"").unwrap();
            }
        };
        assert_eq!(first_in_use(&folders()), Some(&profile.path().join(".garim")));

        use_it(&diverted);
        assert_eq!(first_in_use(&folders()), Some(&diverted));
        assert_eq!(twin_among(&folders(), &diverted), None);

        use_it(&local.join("garim"));
        assert_eq!(first_in_use(&folders()), Some(&local.join("garim")));
        assert_eq!(twin_among(&folders(), &local.join("garim")), Some(diverted));
    }
}
