//! The files that a text attaches with `@`.

use std::env;
use std::path::{Path, PathBuf};

const LONGEST: usize = 1024;

/// Claude Code drops what trails a name, such as `#L10`, a full stop or a Korean particle. So
/// whatever start of a mention names a file or a folder counts.
pub fn files(text: &str, folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for (at, _) in text.match_indices('@') {
        let is_in_a_word =
            text[..at].ends_with(|c: char| c.is_ascii_alphanumeric() || "]@".contains(c));
        if is_in_a_word {
            continue;
        }
        let existing = existing_starts_of(&name_at(&text[at + 1..]), folder);
        // A folder on the way to a file is not itself mentioned.
        let last = existing.last().cloned();
        let is_meant = |path: &PathBuf| path.is_file() || Some(path) == last.as_ref();
        found.extend(existing.into_iter().filter(is_meant));
    }
    found.dedup();
    found
}

/// The name that a text starts with. It is in quotes, or ends at the first space that is not escaped.
fn name_at(text: &str) -> String {
    let text = &text[..text.floor_char_boundary(LONGEST)];
    if let Some(quoted) = text.strip_prefix('"') {
        return quoted.split('"').next().unwrap_or_default().to_owned();
    }
    let without_escapes = text.replace("\\ ", "\0");
    let name = without_escapes.split(char::is_whitespace).next().unwrap_or_default();
    name.replace('\0', " ")
}

/// The files and folders that a start of the name leads to, the shortest first.
fn existing_starts_of(name: &str, folder: &Path) -> Vec<PathBuf> {
    let may_trail = |c: char| !c.is_ascii_alphanumeric() && !"/\\".contains(c);
    let ends = name.match_indices(may_trail).map(|(at, _)| at).chain([name.len()]);
    let path = |end: usize| match (name[..end].strip_prefix("~/"), env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => folder.join(&name[..end]),
    };
    ends.filter(|end| *end > 0).map(path).filter(|path| path.exists()).collect()
}

/// The first `@server:scheme://…`, which attaches something that only that server has.
pub fn resource(text: &str) -> Option<&str> {
    let names = text.split_whitespace().filter_map(|word| word.strip_prefix('@')?.split_once(':'));
    names.filter(|(_, address)| address.contains(':')).map(|(server, _)| server).next()
}
