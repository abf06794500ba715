//! The files that a text attaches with `@`.

use std::env;
use std::path::{Path, PathBuf};

const LONGEST: usize = 1024;

/// Claude Code drops what trails a name, such as `#L10`, a full stop or a Korean particle. So
/// whatever start of a mention names a file or a folder counts.
pub fn files(text: &str, folder: &Path) -> Vec<PathBuf> {
    let starts = text.match_indices('@').map(|(at, _)| at);
    let starts = starts.filter(|at| {
        !text[..*at].ends_with(|c: char| c.is_ascii_alphanumeric() || "]@".contains(c))
    });
    let mut found = Vec::new();
    for rest in starts.map(|at| &text[at + 1..]) {
        let rest = &rest[..rest.floor_char_boundary(LONGEST)];
        let name = match rest.strip_prefix('"') {
            Some(quoted) => quoted.split('"').next().unwrap_or_default().to_owned(),
            None => rest
                .replace("\\ ", "\0")
                .split(char::is_whitespace)
                .next()
                .unwrap_or_default()
                .replace('\0', " "),
        };
        let ends =
            name.char_indices().filter(|(_, c)| !c.is_ascii_alphanumeric() && !"/\\".contains(*c));
        let ends = ends.map(|(at, _)| at).chain([name.len()]).filter(|end| *end > 0);
        let path = |end: usize| match (name[..end].strip_prefix("~/"), env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => folder.join(&name[..end]),
        };
        let existing: Vec<PathBuf> = ends.map(path).filter(|path| path.exists()).collect();
        // A folder on the way to a file is not itself mentioned.
        let last = existing.last().cloned();
        found.extend(
            existing.into_iter().filter(|path| path.is_file() || Some(path) == last.as_ref()),
        );
    }
    found.dedup();
    found
}

/// The first `@server:scheme://…`, which attaches something that only that server has.
pub fn resource(text: &str) -> Option<&str> {
    let names = text.split_whitespace().filter_map(|word| word.strip_prefix('@')?.split_once(':'));
    names.filter(|(_, address)| address.contains(':')).map(|(server, _)| server).next()
}
