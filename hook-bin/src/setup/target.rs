//! Where Garim is installed: for the user, or for one project.

use std::env;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::base::{Error, IoContext, Result};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "scope", rename_all = "lowercase")]
pub enum Target {
    User { folder: PathBuf },
    Project { folder: PathBuf },
}

impl Target {
    /// Claude Code's own folder: `CLAUDE_CONFIG_DIR`, or `.claude` in the home folder.
    pub fn user() -> Result<Self> {
        let named =
            env::var_os("CLAUDE_CONFIG_DIR").filter(|name| !name.is_empty()).map(PathBuf::from);
        let folder =
            named.or_else(|| Some(env::home_dir()?.join(".claude"))).ok_or(Error::NoHomeFolder)?;
        Ok(Self::User { folder: std::path::absolute(&folder).at(&folder)? })
    }

    pub fn project(root: &Path) -> Result<Self> {
        let found = dunce::canonicalize(root).ok().filter(|root| root.is_dir());
        Ok(Self::Project {
            folder: found.ok_or_else(|| Error::NoSuchFolder(root.into()))?.join(".claude"),
        })
    }

    /// The hooks name a path on this computer, so a project's go in the file that is not shared.
    pub fn settings(&self) -> PathBuf {
        match self {
            Self::User { folder } => folder.join("settings.json"),
            Self::Project { folder } => folder.join("settings.local.json"),
        }
    }

    pub fn folder(&self) -> &Path {
        let (Self::User { folder } | Self::Project { folder }) = self;
        folder
    }

    pub fn bridge(&self) -> PathBuf {
        self.folder().join("skills").join("garim")
    }
}
