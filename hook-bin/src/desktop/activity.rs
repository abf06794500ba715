//! The log as the person sees it in the app, with the real names of folders and files.

use std::collections::{BTreeSet, HashMap};

use super::with_key;
use crate::base::Result;
use crate::install::Program;
use crate::mask::places;
use crate::store::Store;
use crate::store::activity::{self, Entry, Filter};

/// One page of entries. Without the key, the name of a folder or file keeps its placeholder.
pub fn page(store: &Store, program: &Program, filter: &Filter, limit: u32) -> Result<Vec<Entry>> {
    let mut entries = activity::page(store, &with_values(store, program, filter), limit)?;
    let paths = entries.iter().flat_map(|entry| entry.files.iter().chain([&entry.project]));
    let hidden = BTreeSet::from_iter(paths.filter(|path| places::has_an_id(path)).cloned());
    if hidden.is_empty() {
        return Ok(entries);
    }
    let real = with_key::paths(&store.home, program, Vec::from_iter(hidden)).unwrap_or_default();
    let real: HashMap<String, String> = real.into_iter().collect();
    for entry in &mut entries {
        for path in entry.files.iter_mut().chain([&mut entry.project]) {
            if let Some(real) = real.get(path) {
                path.clone_from(real);
            }
        }
    }
    Ok(entries)
}

/// The same filter, which also finds the values and the real names that have its text in them. Without
/// the key it finds only what the log itself says.
pub fn with_values(store: &Store, program: &Program, filter: &Filter) -> Filter {
    let mut filter = filter.clone();
    if !filter.text.trim().is_empty() {
        filter.ids =
            with_key::search(&store.home, program, filter.text.clone()).unwrap_or_default();
    }
    filter
}

/// Each project as the log writes it, which is what a filter takes, and as the person knows it.
pub fn projects(store: &Store, program: &Program) -> Result<Vec<(String, String)>> {
    if let Ok(projects) = with_key::projects(&store.home, program) {
        return Ok(projects);
    }
    let logged = activity::projects(store)?;
    Ok(logged.into_iter().map(|project| (project.clone(), project)).collect())
}
