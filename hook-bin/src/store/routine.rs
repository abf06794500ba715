//! A project's routines, as `[[routines]]` in the config.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Config;

#[derive(Clone, Default, Deserialize, Serialize, TS)]
pub struct Routine {
    pub project: String,
    #[serde(default)]
    pub briefing: bool,
    pub worklog: Option<String>,
    pub todo: Option<String>,
    #[serde(default)]
    pub memory_check: bool,
    #[serde(default)]
    pub memory_files: Vec<String>,
}

impl Routine {
    /// A file may be named from the project's folder.
    pub fn path(&self, file: &str) -> PathBuf {
        Path::new(&self.project).join(file)
    }
}

impl Config {
    /// That of the innermost project that holds this folder.
    pub fn routine_for(&self, folder: &Path) -> Option<&Routine> {
        let holds = |routine: &&Routine| {
            let project = Path::new(&routine.project);
            project.is_absolute()
                && (folder.starts_with(project)
                    || dunce::canonicalize(project).is_ok_and(|real| folder.starts_with(real)))
        };
        self.routines.iter().filter(holds).max_by_key(|routine| routine.project.len())
    }
}
