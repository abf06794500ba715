//! Which values belong to a project or to a file, going by the records, the log and the safe copies.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::path::{self, Path, PathBuf};

use crate::base::{IoContext, Result};
use crate::mask::places;
use crate::store::activity::{self, Entry, Filter};
use crate::store::vault::{Holdings, Origin, copies};
use crate::store::{Ids, Store, files, ids};

/// A project's folder with all that is below it, or one file. It need not exist any more.
pub struct Scope<'a> {
    store: &'a Store,
    /// As it was given, and where that leads if there is a link on the way.
    paths: Vec<PathBuf>,
    is_a_project: bool,
    /// The real path of each logged one that has been met.
    revealed: RefCell<HashMap<String, PathBuf>>,
}

/// The ids of a scope's values.
#[derive(Default)]
pub struct Contents {
    pub inside: Ids,
    /// The values that other projects or files have. Some of them are inside too.
    pub elsewhere: Ids,
    /// The files that the values inside came from.
    pub origins: Vec<Origin>,
}

impl<'a> Scope<'a> {
    pub fn of_project(store: &'a Store, folder: &Path) -> Result<Self> {
        Self::new(store, folder, true)
    }

    pub fn of_file(store: &'a Store, file: &Path) -> Result<Self> {
        Self::new(store, file, false)
    }

    fn new(store: &'a Store, path: &Path, is_a_project: bool) -> Result<Self> {
        let given = places::tidy(&path::absolute(path).at(path)?);
        let mut paths = Vec::from_iter(files::real_path(&given));
        paths.push(given);
        if store.has_values()? {
            // The real name of a folder expires from the vault, and this puts it back.
            for path in &paths {
                places::project(store, path);
            }
        }
        Ok(Self { store, paths, is_a_project, revealed: RefCell::default() })
    }

    pub fn contents(&self, holdings: &Holdings) -> Result<Contents> {
        let mut contents = self.contents_of_the_records(holdings)?;
        self.add_from_the_log(&mut contents)?;
        self.add_from_the_copies(&mut contents)?;
        Ok(contents)
    }

    fn contents_of_the_records(&self, holdings: &Holdings) -> Result<Contents> {
        let mut contents = Contents::default();
        let mut sources_elsewhere = BTreeSet::new();
        for origin in holdings.all_origins()? {
            let is_inside = if self.is_a_project && !self.is_within(&origin.project) {
                self.covers(&origin.project)
            } else {
                self.covers(&origin.file)
            };
            if !is_inside {
                sources_elsewhere.insert(origin.source);
            }
            if is_inside || self.covers(&origin.file) {
                contents.origins.push(origin);
            }
        }
        let sources = BTreeSet::from_iter(contents.origins.iter().map(|origin| origin.source));
        holdings.each_from_a_file(|id, source| {
            if sources.contains(&source) {
                contents.inside.insert(id);
            }
            if sources_elsewhere.contains(&source) {
                contents.elsewhere.insert(id);
            }
        })?;
        // Another project that has read one of these files keeps its own note of that.
        contents.origins.retain(|origin| {
            !self.is_a_project || self.covers(&origin.project) || self.is_within(&origin.project)
        });

        Ok(contents)
    }

    fn add_from_the_log(&self, contents: &mut Contents) -> Result<()> {
        let readers = BTreeSet::from_iter(contents.origins.iter().map(|origin| &origin.project));
        activity::each(self.store, &Filter::default(), None, |entry| {
            let side = match self.side_of(&entry, &readers) {
                Side::Inside => &mut contents.inside,
                Side::Elsewhere => &mut contents.elsewhere,
                Side::Unknown => return Ok(()),
            };
            for tag in &entry.tags {
                add_ids(side, tag);
            }
            Ok(())
        })
    }

    fn add_from_the_copies(&self, contents: &mut Contents) -> Result<()> {
        for copy in copies::all(self.store)? {
            if self.covers(&copy.original) {
                add_ids(&mut contents.inside, &copy.ids);
            } else if !copy.original.is_empty() {
                add_ids(&mut contents.elsewhere, &copy.ids);
            }
        }
        Ok(())
    }

    /// `readers` are the projects that have read the scope's files.
    fn side_of(&self, entry: &Entry, readers: &BTreeSet<&String>) -> Side {
        let files_inside = entry.files.iter().filter(|file| self.covers(file)).count();
        let is_about_its_files = files_inside > 0 && files_inside == entry.files.len();
        if !self.is_a_project {
            return match entry.project.as_str() {
                _ if is_about_its_files => Side::Inside,
                "" => Side::Unknown,
                project if readers.contains(&entry.project) || self.is_within(project) => {
                    Side::Unknown
                }
                _ => Side::Elsewhere,
            };
        }
        if self.covers(&entry.project) {
            return Side::Inside;
        }
        if !self.is_within(&entry.project) {
            return if entry.project.is_empty() { Side::Unknown } else { Side::Elsewhere };
        }
        // The work was done from a folder further up, as when all clients are in one.
        match files_inside {
            _ if is_about_its_files => Side::Inside,
            0 if !entry.files.is_empty() => Side::Elsewhere,
            _ => Side::Unknown,
        }
    }

    /// Whether a path from the log is the scope's own, or lies below it.
    pub fn covers(&self, logged: &str) -> bool {
        let real = self.real(logged);
        self.paths.iter().any(|path| real.starts_with(path))
    }

    /// Whether the scope lies below this folder from the log.
    fn is_within(&self, logged: &str) -> bool {
        let real = self.real(logged);
        !logged.is_empty() && self.paths.iter().any(|path| path.starts_with(&real) && *path != real)
    }

    fn real(&self, logged: &str) -> PathBuf {
        let mut revealed = self.revealed.borrow_mut();
        let real = revealed.entry(logged.to_owned());
        real.or_insert_with(|| places::revealed(self.store, logged).into()).clone()
    }
}

enum Side {
    Inside,
    Elsewhere,
    Unknown,
}

fn add_ids(side: &mut Ids, text: &str) {
    for word in ids::words(text) {
        side.insert(&text[word]);
    }
}
