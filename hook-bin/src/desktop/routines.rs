//! Changes to a project's routines. The window says what to choose, and the person chooses it in
//! the system's own dialog.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use jiff::Timestamp;
use serde::Deserialize;
use ts_rs::TS;

use super::lock;
use crate::base::{Error, Message, Result};
use crate::claude::handlers::routines;
use crate::install::projects;
use crate::store::{Config, Home, Routine, files};

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum RoutineChange {
    Briefing(bool),
    MemoryCheck(bool),
    Worklog,
    Todo,
    MemoryFiles,
    Remove,
}

pub fn add(home: &Home, folder: &Path) -> Result<()> {
    let project = projects::name(folder)?;
    let mut routines = Config::load(home)?.routines;
    if routines.iter().all(|routine| routine.project != project) {
        routines.push(Routine { project, ..Routine::default() });
    }
    Config::set_routines(home, &routines)
}

/// What the person may pick in the system's dialog.
#[derive(Clone, Copy)]
pub enum Choice {
    OneFile,
    SeveralFiles,
}

/// `choose` shows that dialog, starting in the project's folder.
pub fn change(
    home: &Home,
    project: &str,
    change: RoutineChange,
    choose: impl Fn(&Path, Choice) -> Vec<PathBuf>,
) -> Result<()> {
    let index = |routines: &[Routine]| {
        routines.iter().position(|routine| routine.project == project).ok_or(Error::Stale)
    };
    index(&Config::load(home)?.routines)?;
    let paths = match change {
        RoutineChange::Worklog | RoutineChange::Todo => choose(project.as_ref(), Choice::OneFile),
        RoutineChange::MemoryFiles => choose(project.as_ref(), Choice::SeveralFiles),
        _ => Vec::new(),
    };
    let from_the_project =
        |path: &PathBuf| path.strip_prefix(project).unwrap_or(path).to_string_lossy().into_owned();
    let chosen = Vec::from_iter(paths.iter().map(from_the_project));

    // The config is read again, since the dialog may have been open for long.
    let mut routines = Config::load(home)?.routines;
    let at = index(&routines)?;
    match change {
        RoutineChange::Briefing(is_on) => routines[at].briefing = is_on,
        RoutineChange::MemoryCheck(is_on) => routines[at].memory_check = is_on,
        RoutineChange::Remove => drop(routines.remove(at)),
        _ if chosen.is_empty() => return Ok(()),
        RoutineChange::Worklog => routines[at].worklog = chosen.into_iter().next(),
        RoutineChange::Todo => routines[at].todo = chosen.into_iter().next(),
        RoutineChange::MemoryFiles => routines[at].memory_files = chosen,
    }
    Config::set_routines(home, &routines)
}

/// Why each file of a briefing cannot be read. A file that has not changed is not read again.
pub fn unread(routine: &Routine) -> Vec<Message> {
    static READ: Mutex<BTreeSet<(PathBuf, Option<Timestamp>)>> = Mutex::new(BTreeSet::new());
    if !routine.briefing {
        return Vec::new();
    }
    let mut read = lock(&READ);
    let mut faults = Vec::new();
    for file in [&routine.worklog, &routine.todo].into_iter().flatten() {
        let path = routine.path(file);
        let version = (path.clone(), files::changed_at(&path));
        if read.contains(&version) {
            continue;
        }
        if let Err(error) = routines::read(&path) {
            faults.push(error.message());
        } else {
            read.insert(version);
        }
    }
    faults
}
