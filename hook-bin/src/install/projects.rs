//! The folders whose settings Garim watches, and the window may edit: those that the person has picked, and
//! those that they have used with Garim.

use std::path::{Path, PathBuf};

use super::history;
use crate::base::{Error, IoContext, Result};
use crate::store::{Config, Home, Store, activity};

/// The known projects that still exist, the latest first.
pub fn known(store: &Store) -> Vec<String> {
    let picked = store.config.projects.iter().rev().cloned();
    let used = activity::recent(store, activity::Column::Project).unwrap_or_default();
    let routines = store.config.routines.iter().map(|routine| routine.project.clone());
    let records = history::all(&store.home).into_iter().rev();
    let changed =
        records.filter_map(|record| Some(record.target.project_folder()?.to_str()?.to_owned()));
    let mut projects = Vec::new();
    for project in picked.chain(used).chain(routines).chain(changed) {
        if !projects.contains(&project) && Path::new(&project).is_dir() {
            projects.push(project);
        }
    }
    projects
}

/// The window can only choose among the known ones.
pub fn chosen(store: &Store, project: Option<&str>) -> Result<Option<PathBuf>> {
    let Some(project) = project else { return Ok(None) };
    if !known(store).iter().any(|known| known == project) {
        return Err(Error::Stale);
    }
    Ok(Some(PathBuf::from(project)))
}

/// The folder's name as Claude Code would write it.
pub fn name(folder: &Path) -> Result<String> {
    Ok(crate::store::files::canonical(folder).at(folder)?.to_string_lossy().into_owned())
}

/// Makes a folder a known project, and returns its name among those.
pub fn add(home: &Home, folder: &Path) -> Result<String> {
    let project = name(folder)?;
    Config::edit_list(home, "projects", |list| {
        list.retain(|other| other.as_str() != Some(&project));
        list.push(&project);
        true
    })?;
    Ok(project)
}
