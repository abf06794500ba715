//! How the log writes a project's folder and a file's path.
//!
//! A name that holds a value gets a placeholder with an id: `/clients/<name#3fa91c07d2e1>/list.csv`.
//! The id is made from the real name under the key, so two clients never share one, and the log
//! still holds no value. Once a name has an id it keeps it, whatever is known or allowed later.

use std::ops::Range;
use std::path::{Component, Path, PathBuf};

use super::find::{Reach, redact};
use crate::base::{Kind, Result};
use crate::store::vault::places::{self, ID_DIGITS};
use crate::store::{Ids, Store, activity};

const SEPARATORS: [char; 2] = ['/', '\\'];

/// A folder is not guessed at, because the app opens the projects that the log names.
pub fn project(store: &Store, folder: &Path) -> String {
    logged(store, Reach::Known, &tidy(folder).to_string_lossy())
}

/// Each path in the project's folder begins as [`project`] writes that.
pub fn files(
    store: &Store,
    folder: &Path,
    paths: impl IntoIterator<Item = PathBuf>,
) -> Vec<String> {
    let real_start = tidy(folder);
    let real_start = real_start.to_string_lossy();
    let mut logged_start = None;
    let mut all = Vec::new();
    for path in paths {
        let path = tidy(&path);
        let path = path.to_string_lossy();
        match path.strip_prefix(&*real_start).filter(|rest| rest.starts_with(SEPARATORS)) {
            Some(rest) => {
                let start = logged_start.get_or_insert_with(|| project(store, folder));
                all.push(format!("{start}{}", logged(store, Reach::All, rest)));
            }
            None => all.push(logged(store, Reach::All, &path)),
        }
    }
    all
}

/// A file that no project has read.
pub fn file(store: &Store, path: &Path) -> String {
    files(store, path.parent().unwrap_or(path), [path.to_owned()]).concat()
}

/// How the log writes a name here that another computer wrote as `theirs`.
pub fn adopt(store: &Store, name: &str, theirs: &str) -> Result<String> {
    identified(store, name, &without_ids(theirs))
}

/// With a placeholder that leads nowhere for each name that holds a value which is being forgotten.
pub fn without_names(logged: &str, is_in: impl Fn(&str) -> bool, ids: &Ids) -> String {
    map_names(logged, |name| {
        if is_in(name) {
            format!("<name#{}>", ids.stand_in(name, ID_DIGITS))
        } else {
            name.to_owned()
        }
    })
}

/// Without `.` and `..`, and with the system's own separator, so that a file has one path however a
/// call spelt it.
pub fn tidy(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for step in path.components() {
        if step == Component::ParentDir && tidy.file_name().is_some() {
            tidy.pop();
        } else {
            tidy.push(step);
        }
    }
    tidy
}

/// A folder may have been logged by its real name before Garim knew that as a person's. This
/// rewrites those entries, so that the project is one and not two.
pub fn unite_projects(store: &Store) -> Result<()> {
    for project in activity::projects(store)? {
        let mut changes = Vec::new();
        for name in project.split(SEPARATORS).filter(|name| placeholders(name).next().is_none()) {
            let now = logged(store, Reach::Known, name);
            if now != name && is_identified(&now) {
                changes.push((name, now));
            }
        }
        if !changes.is_empty() {
            let change = |name: &str| match changes.iter().find(|(before, _)| *before == name) {
                Some((_, now)) => now.clone(),
                None => name.to_owned(),
            };
            activity::rewrite_paths(store, &project, |path| map_names(path, change))?;
        }
    }
    Ok(())
}

/// A logged path for the person's own eyes. A name that has expired keeps its placeholder.
pub fn revealed(store: &Store, logged: &str) -> String {
    map_names(logged, |name| {
        let id = placeholders(name).find_map(|placeholder| placeholder.id);
        let real = id.and_then(|id| places::real_name(store, &name[id]).ok().flatten());
        real.unwrap_or_else(|| name.to_owned())
    })
}

/// With `<name>` for `<name#3fa91c07d2e1>`, for readers to whom the id means nothing.
pub fn without_ids(logged: &str) -> String {
    let mut plain = logged.to_owned();
    let ids = Vec::from_iter(placeholders(logged).filter_map(|placeholder| placeholder.id));
    for id in ids.into_iter().rev() {
        plain.replace_range(id.start - "#".len()..id.end, "");
    }
    plain
}

pub fn has_an_id(logged: &str) -> bool {
    placeholders(logged).any(|placeholder| placeholder.id.is_some())
}

/// Whether it can stand for only one real path. That is not so for a name with a value that an
/// earlier release logged, or that was logged while the key was out of reach.
pub fn is_identified(logged: &str) -> bool {
    logged.split(SEPARATORS).all(|name| placeholders(name).next().is_none() || has_an_id(name))
}

fn logged(store: &Store, reach: Reach, path: &str) -> String {
    // The whole path is searched at once, since one name may be the label of the next.
    let mut redacted = redact(store, reach, path);
    if redacted.matches(SEPARATORS).count() != path.matches(SEPARATORS).count() {
        redacted = map_names(path, |name| redact(store, reach, name));
    }
    if redacted == path && !places::has_any(store).unwrap_or(false) {
        return redacted;
    }
    let mut redacted_names = redacted.split(SEPARATORS);
    map_names(path, |name| {
        let redacted = redacted_names.next().unwrap_or_default();
        identified(store, name, redacted).unwrap_or_else(|_| redacted.to_owned())
    })
}

fn identified(store: &Store, name: &str, redacted: &str) -> Result<String> {
    if let Some(earlier) = places::logged(store, name)? {
        return Ok(earlier);
    }
    let mut logged = redacted.to_owned();
    if name != redacted
        && let Some(first) = placeholders(redacted).next()
    {
        logged.insert_str(first.close, &format!("#{}", places::id(store, name)?));
        places::keep(store, name, &logged)?;
    }
    Ok(logged)
}

/// Changes each name in a path, and keeps the separators.
pub fn map_names(path: &str, mut change: impl FnMut(&str) -> String) -> String {
    let mut separators = path.matches(SEPARATORS);
    let mut changed = String::new();
    for name in path.split(SEPARATORS) {
        changed += &change(name);
        changed += separators.next().unwrap_or_default();
    }
    changed
}

/// `<name>` or `<name#3fa91c07d2e1>`.
struct Placeholder {
    id: Option<Range<usize>>,
    /// Where its `>` is.
    close: usize,
}

fn placeholders(text: &str) -> impl Iterator<Item = Placeholder> {
    text.match_indices('<').filter_map(|(open, _)| {
        let close = open + text[open..].find('>')?;
        let inside = &text[open + 1..close];
        let (kind, id) = match inside.split_once('#') {
            Some((kind, id)) if id.len() == ID_DIGITS => (kind, Some(close - ID_DIGITS..close)),
            _ => (inside, None),
        };
        Kind::from_label(kind)?;
        Some(Placeholder { id, close })
    })
}
