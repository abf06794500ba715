//! Reads the settings files that apply to a project.

use std::fs;
use std::path::{Path, PathBuf};

use super::merged::{File, Scope, Scopes, managed_folder};
use crate::base::json_text::JsonText;
use crate::base::{Error, Result};
use crate::claude::{self, validity};
use crate::store::files;

/// Without a project, it reads the files that apply to every project.
pub fn load(project: Option<&Path>) -> Result<Scopes> {
    load_from(managed_folder(), &claude::folder()?, project)
}

/// As [`load`], given the folders of the organisation's settings and of the user's.
pub fn load_from(managed: &Path, user: &Path, project: Option<&Path>) -> Result<Scopes> {
    let mut files = managed_files(managed);
    let project = project.map(existing_folder).transpose()?;
    if let Some(project) = &project {
        files.push(read(Scope::Local, local_settings(project)));
        if let Some(path) = local_settings_of_the_repository(project) {
            files.push(read(Scope::Local, path));
        }
        // In the home folder, the project's shared file is the user's own.
        let folder = project.join(".claude");
        if !dunce::canonicalize(user).is_ok_and(|user| user == folder) {
            files.push(read(Scope::Project, folder.join("settings.json")));
        }
    }
    files.push(read(Scope::User, user.join("settings.json")));
    Ok(Scopes { files, project })
}

/// An organisation's files in this folder. The one that wins comes first.
pub fn managed_files(folder: &Path) -> Vec<File> {
    let drop_ins = fs::read_dir(folder.join("managed-settings.d")).into_iter().flatten().flatten();
    let mut paths = Vec::from_iter(drop_ins.map(|entry| entry.path()));
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
    paths.sort();
    paths.reverse();
    let main = folder.join("managed-settings.json");
    if main.exists() {
        paths.push(main);
    }
    paths.into_iter().map(|path| read(Scope::Managed, path)).collect()
}

/// The folder's full path, without links.
pub fn existing_folder(folder: &Path) -> Result<PathBuf> {
    match files::canonical(folder) {
        Ok(real) if real.is_dir() => Ok(real),
        _ => Err(Error::NoSuchFolder(folder.into())),
    }
}

fn local_settings(project: &Path) -> PathBuf {
    project.join(".claude").join("settings.local.json")
}

/// Except on Windows, Claude Code also reads the local settings at the top of a git repository.
fn local_settings_of_the_repository(project: &Path) -> Option<PathBuf> {
    let top = project.ancestors().find(|folder| folder.join(".git").exists())?;
    let path = local_settings(top);
    if cfg!(windows) || top == project || !path.exists() {
        return None;
    }
    Some(path)
}

fn read(scope: Scope, path: PathBuf) -> File {
    let parse = || -> Result<_> {
        let text = files::read_text(&path)?.unwrap_or_default();
        Ok(JsonText::parse(&path, &text)?.value())
    };
    let (value, unreadable) = match parse() {
        Ok(value) => (value, None),
        Err(error) => (serde_json::Value::Null, Some(error.message())),
    };
    let wrong = validity::first_wrong(&value).map(|wrong| wrong.place);
    File { scope, path, value, unreadable, wrong }
}
