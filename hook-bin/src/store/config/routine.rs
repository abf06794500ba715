//! A project's routines, as `[[routines]]` in the config.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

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
