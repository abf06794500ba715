//! Finds the files that a text names, wherever in it a name stands. It lists folders, and opens no file.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use globset::Glob;

use crate::base::place::{self, Places};

pub const MOST_NAMES: usize = 256;
const LONGEST_PATH: usize = 400;
const LONGEST_ENDING: usize = 6;
/// A name may have spaces in it, so this many places before its ending are tried as its start.
const MOST_STARTS: usize = 8;

/// Tells whether an ending, in small letters, is sought.
type Endings = fn(&str) -> bool;

/// The files with one of these endings that the text names, from any of the folders.
pub fn files_in(
    text: &str,
    endings: Endings,
    folders: &BTreeSet<PathBuf>,
    places: &Places,
) -> BTreeSet<PathBuf> {
    let mut files = BTreeSet::new();
    for end in ends_of_names(text, endings).take(MOST_NAMES) {
        for name in names_that_end_at(text, end) {
            for folder in folders {
                files.extend(matching(path_of(folder, name), places));
            }
        }
    }
    files.retain(|file| file.is_file());
    files
}

/// Whether the text has a name with one of these endings, whether or not there is such a file.
pub fn has_a_name(text: &str, endings: Endings) -> bool {
    ends_of_names(text, endings).next().is_some()
}

/// The files whose lines a search has printed, each line after its file's name and a colon.
pub fn files_before_lines(output: &str, folder: &Path, places: &Places) -> BTreeSet<PathBuf> {
    let mut names = BTreeSet::new();
    for line in output.lines() {
        let start = &line[..line.floor_char_boundary(LONGEST_PATH)];
        // The colon of a drive, as in `C:\`, does not end the name.
        let colon = start.match_indices(':').map(|(at, _)| at).find(|at| *at > 1);
        if let Some(colon) = colon
            && start[..colon].contains('.')
        {
            names.insert(&start[..colon]);
        }
    }
    let paths = names.into_iter().take(MOST_NAMES).map(|name| folder.join(name));
    paths.filter(|path| places.may_look_at(path) && path.is_file()).collect()
}

/// The file or folder at this path, or the files that its last part is a pattern for.
pub fn matching(path: PathBuf, places: &Places) -> Vec<PathBuf> {
    if !places.may_look_at(&path) {
        return Vec::new();
    }
    let name = path.file_name().and_then(|name| name.to_str()).unwrap_or_default();
    if name.contains(['*', '?'])
        && let (Ok(pattern), Some(folder)) = (Glob::new(name), path.parent())
    {
        let pattern = pattern.compile_matcher();
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let matches = entries.filter(|entry| pattern.is_match(entry.file_name()));
        let files = matches.map(|entry| entry.path()).filter(|file| file.is_file());
        return files.take(MOST_NAMES).collect();
    }
    if path.is_file() || path.is_dir() { vec![path] } else { Vec::new() }
}

fn ends_of_names(text: &str, endings: Endings) -> impl Iterator<Item = usize> {
    text.match_indices('.').filter_map(move |(dot, _)| {
        let ending = text[dot + 1..].split(|c: char| !c.is_ascii_alphanumeric()).next()?;
        let is_wanted = ending.len() <= LONGEST_ENDING && endings(&ending.to_lowercase());
        is_wanted.then_some(dot + 1 + ending.len())
    })
}

/// Each text that may be the name, from the shortest to the longest.
fn names_that_end_at(text: &str, end: usize) -> impl Iterator<Item = &str> {
    let before = &text[text.ceil_char_boundary(end.saturating_sub(LONGEST_PATH))..end];
    let longest = before.rsplit(['\n', '"', '`', '|', '<', '>']).next().unwrap_or_default();
    let breaks = longest.rmatch_indices([' ', '\'', '(', '=', '@', ',', ';']).take(MOST_STARTS);
    breaks.map(|(at, _)| &longest[at + 1..]).chain([longest])
}

fn path_of(folder: &Path, name: &str) -> PathBuf {
    let from_home =
        ["~/", "$HOME/", "~\\", "$HOME\\"].iter().find_map(|home| name.strip_prefix(home));
    match from_home.zip(env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => folder.join(place::on_this_system(&name.replace("\\ ", " "))),
    }
}
