//! The tables and documents on this computer that a text names, wherever in it the name stands.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use globset::Glob;

use crate::base::{is_among, place, text};

const DOCUMENTS: &str = "csv tsv txt dat md json jsonl ndjson xml html htm sql vcf ics eml msg rtf xlsx xlsm xls ods docx docm odt pptx hwp hwpx pdf";
const SCRIPTS: &str = "py js mjs ts sh ps1 r rb pl ipynb";
const LONGEST_SCRIPT: u64 = 256 * 1024;
const LONGEST_PATH: usize = 400;
const MOST_NAMES: usize = 256;
/// A name may have spaces in it, so each of these is tried as its start.
const MOST_STARTS: usize = 8;

fn has_ending(path: &Path, endings: &str) -> bool {
    path.extension()
        .is_some_and(|ending| is_among(endings, &ending.to_string_lossy().to_lowercase()))
}

/// With those that are named by a script that it names.
pub fn documents(text: &str, cwd: &Path) -> BTreeSet<PathBuf> {
    let mut folders = vec![cwd.to_owned()];
    for (at, _) in text.match_indices("cd ").take(MOST_STARTS) {
        let name = text[at + 3..].split([';', '&', '\n', '|']).next().unwrap_or_default();
        let folder = joined(&folders[folders.len() - 1], name.trim().trim_matches(['"', '\'']));
        folders.extend(folder.is_dir().then_some(folder));
    }
    let mut all = files(text, &folders);
    for script in all.clone().iter().filter(|file| has_ending(file, SCRIPTS)) {
        let code = script_text(script).unwrap_or_default();

        folders.extend(script.parent().map(Path::to_owned));
        all.extend(files(&code, &folders));
    }
    all.retain(|file| has_ending(file, DOCUMENTS) && file.is_file());
    all
}

/// `None` for a long one, and for a compiled program.
pub fn script_text(path: &Path) -> Option<String> {
    path.metadata().ok().filter(|file| file.is_file() && file.len() <= LONGEST_SCRIPT)?;
    Some(text::decode(&fs::read(path).ok()?).to_text()).filter(|text| !text.contains('\0'))
}

/// Those whose lines a search has printed, each after its file's name.
pub fn searched(output: &str, cwd: &Path) -> BTreeSet<PathBuf> {
    let names = output.lines().filter_map(|line| {
        Some(
            &line[..ends(&line[..line.floor_char_boundary(LONGEST_PATH)])
                .find(|end| line[*end..].starts_with(':'))?],
        )
    });
    let files = BTreeSet::from_iter(names).into_iter().take(MOST_NAMES).map(|name| cwd.join(name));
    files.filter(|file| has_ending(file, DOCUMENTS) && file.is_file()).collect()
}

/// Where each name ends that has an ending of interest.
fn ends(text: &str) -> impl Iterator<Item = usize> {
    text.match_indices('.').filter_map(|(dot, _)| {
        let ending = text[dot + 1..]
            .split(|c: char| !c.is_ascii_alphanumeric())
            .next()
            .filter(|ending| ending.len() <= 6)?
            .to_lowercase();
        (is_among(DOCUMENTS, &ending) || is_among(SCRIPTS, &ending))
            .then_some(dot + 1 + ending.len())
    })
}

fn joined(folder: &Path, name: &str) -> PathBuf {
    let home = ["~/", "$HOME/", "~\\", "$HOME\\"]
        .iter()
        .find_map(|start| Some(std::env::home_dir()?.join(name.strip_prefix(start)?)));
    home.unwrap_or_else(|| folder.join(place::on_this_system(&name.replace("\\ ", " "))))
}

fn files(text: &str, folders: &[PathBuf]) -> BTreeSet<PathBuf> {
    let mut all = BTreeSet::new();
    for end in ends(text).take(MOST_NAMES) {
        let line = text[text.ceil_char_boundary(end.saturating_sub(LONGEST_PATH))..end]
            .rsplit(['\n', '"', '`', '|', '<', '>'])
            .next()
            .unwrap_or_default();
        let starts = line
            .rmatch_indices([' ', '\'', '(', '=', '@', ',', ';'])
            .map(|(at, _)| at + 1)
            .take(MOST_STARTS)
            .chain([0]);
        for name in starts.map(|start| &line[start..]) {
            all.extend(folders.iter().flat_map(|folder| matching(joined(folder, name))));
        }
    }
    all
}

/// What is there, or the files that its name is a pattern for.
pub fn matching(path: PathBuf) -> Vec<PathBuf> {
    let pattern =
        path.file_name().and_then(|name| name.to_str()).filter(|name| name.contains(['*', '?']));
    let (Some(pattern), Some(folder)) =
        (pattern.and_then(|name| Glob::new(name).ok()), path.parent())
    else {
        return Vec::from_iter((path.is_file() || path.is_dir()).then_some(path));
    };
    let (pattern, entries) =
        (pattern.compile_matcher(), fs::read_dir(folder).into_iter().flatten().flatten());
    entries
        .filter(|entry| pattern.is_match(entry.file_name()))
        .map(|entry| entry.path())
        .filter(|file| file.is_file())
        .take(MOST_NAMES)
        .collect()
}
