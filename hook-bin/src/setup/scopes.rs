//! Reads the settings files that apply to a project.

use std::fs;
use std::path::{Path, PathBuf};

use super::Target;
use super::json_text::JsonText;
use crate::base::Result;
use crate::claude::scopes::{self, File, Scope, Scopes};
use crate::claude::validity;
use crate::store::files;

/// Without a project, those that apply to all.
pub fn load(project: Option<&Path>) -> Result<Scopes> {
    load_from(scopes::managed_folder(), &Target::user()?, project)
}

pub fn load_from(managed: &Path, user: &Target, project: Option<&Path>) -> Result<Scopes> {
    // In the home folder, the project's shared file is the user's own.
    let is_apart = |target: &Target| {
        dunce::canonicalize(user.folder()).ok().as_deref() != Some(target.folder())
    };
    let target = project.map(Target::project).transpose()?;
    let more = fs::read_dir(managed.join("managed-settings.d")).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = more.map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|end| end == "json"));
    paths.sort_by(|a, b| b.cmp(a));
    paths.extend(Some(managed.join("managed-settings.json")).filter(|path| path.exists()));

    let own = [
        (Scope::Local, target.as_ref()),
        (Scope::Project, target.as_ref().filter(|target| is_apart(target))),
        (Scope::User, Some(user)),
    ];
    let own = own.into_iter().filter_map(|(scope, target)| Some((scope, target?.file(scope)?)));
    let mut own = Vec::from_iter(own);
    let root = project
        .filter(|_| !cfg!(windows))
        .and_then(|project| project.ancestors().find(|folder| folder.join(".git").exists()));
    let above = root
        .filter(|root| Some(*root) != project)
        .and_then(|root| Target::project(root).ok()?.file(Scope::Local));
    own.splice(
        own.len().min(1)..own.len().min(1),
        above.filter(|path| path.exists()).map(|path| (Scope::Local, path)),
    );
    Ok(Scopes {
        files: paths.into_iter().map(|path| (Scope::Managed, path)).chain(own).map(read).collect(),
        project: target.and_then(|target| target.project_folder().map(Path::to_owned)),
    })
}

fn read((scope, path): (Scope, PathBuf)) -> File {
    let text = files::read_text(&path);
    let value =
        text.and_then(|text| Ok(JsonText::parse(&path, &text.unwrap_or_default())?.value()));
    let unreadable = value.as_ref().err().map(|error| error.message());
    let value = value.unwrap_or_default();
    File {
        scope,
        path,
        wrong: validity::first_wrong(&value).map(|wrong| wrong.place),
        value,
        unreadable,
    }
}
