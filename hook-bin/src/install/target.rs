//! Where Garim is installed: for the user, or for one project.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::base::Result;
use crate::claude::scopes::existing_folder;
use crate::claude::{self, scopes::Scope};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "scope", rename_all = "lowercase")]
pub enum Target {
    User { folder: PathBuf },
    Project { folder: PathBuf },
}

impl Target {
    pub fn user() -> Result<Self> {
        Ok(Self::User { folder: claude::folder()? })
    }

    pub fn project(root: &Path) -> Result<Self> {
        Ok(Self::Project { folder: existing_folder(root)?.join(".claude") })
    }

    /// The hooks name a path on this computer, so a project's go in the file that is not shared.
    pub fn settings(&self) -> PathBuf {
        match self {
            Self::User { folder } => folder.join("settings.json"),
            Self::Project { folder } => folder.join("settings.local.json"),
        }
    }

    /// The file of a scope, if it is in this folder.
    pub fn file(&self, scope: Scope) -> Option<PathBuf> {
        match (self, scope) {
            (Self::User { .. }, Scope::User) | (Self::Project { .. }, Scope::Local) => {
                Some(self.settings())
            }
            (Self::Project { folder }, Scope::Project) => Some(folder.join("settings.json")),
            _ => None,
        }
    }

    /// `None` for anything but a settings file.
    pub fn scope_of(&self, path: &Path) -> Option<Scope> {
        let scopes = [Scope::User, Scope::Local, Scope::Project];
        scopes.into_iter().find(|scope| self.file(*scope).is_some_and(|file| file == path))
    }

    /// Whether the file is the person's, and not the bridge, which is Garim's own.
    pub fn is_the_persons(&self, path: &Path) -> bool {
        !path.starts_with(self.bridge())
    }

    /// The one that holds a scope's file.
    pub fn of(scope: Scope, project: Option<&Path>) -> Result<Self> {
        match project {
            Some(project) if scope != Scope::User => Self::project(project),
            _ => Self::user(),
        }
    }

    pub fn folder(&self) -> &Path {
        let (Self::User { folder } | Self::Project { folder }) = self;
        folder
    }

    pub fn project_folder(&self) -> Option<&Path> {
        match self {
            Self::User { .. } => None,
            Self::Project { folder } => folder.parent(),
        }
    }

    pub fn bridge(&self) -> PathBuf {
        self.folder().join("skills").join("garim")
    }
}
