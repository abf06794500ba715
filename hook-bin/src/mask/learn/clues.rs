//! What the text of a call says about the files that it does not name.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::base::endings::{self, ARCHIVE, DATABASES, OTHER_DOCUMENTS, TABLES};
use crate::base::{is_among, mentions};

/// The ways in which a script finds files, in small letters.
const WAYS_TO_LIST: &str = "glob listdir scandir iterdir os.walk readdir get-childitem list.files \
    getfiles xargs -exec";
/// The signs that it looks in the folders below as well.
const WAYS_TO_DESCEND: &str = "*/ *\\ rglob walk recurs alldirectories -exec xargs";

/// How likely it is that the call has read a file.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Odds {
    Named,
    /// It is in one of the call's folders, and the call lists files or speaks of its format.
    Likely,
    /// It is in one of the call's folders, and nothing else points to it.
    Nearby,
}

pub struct Clues {
    pub lists_files: bool,
    /// It may find a file at any depth.
    pub descends: bool,
    /// The endings that it speaks of, as in `*.csv`, `read_json` or `import docx`.
    spoken_of: Vec<&'static str>,
    /// The endings that it speaks of only for the sake of a file that it names.
    explained: Vec<String>,
}

impl Clues {
    pub fn in_scripts(scripts: &str, named: &[PathBuf]) -> Self {
        let scripts = scripts.to_lowercase();
        let words: HashSet<&str> = scripts.split(|c: char| !c.is_ascii_alphanumeric()).collect();
        let speaks_of_excel = mentions(&scripts, "excel openpyxl workbook");
        let mut spoken_of = Vec::new();
        for ending in TABLES.split(' ').chain(OTHER_DOCUMENTS.split(' ')) {
            if words.contains(ending) || speaks_of_excel && ending.starts_with("xls") {
                spoken_of.push(ending);
            }
        }
        // By themselves, `db` and `zip` are words that any program has.
        if mentions(&scripts, "sqlite .db") {
            spoken_of.extend(DATABASES.split(' '));
        }
        if mentions(&scripts, ".zip zipfile") {
            spoken_of.push(ARCHIVE);
        }
        let lists_files = mentions(&scripts, WAYS_TO_LIST);
        let descends = lists_files && mentions(&scripts, WAYS_TO_DESCEND);
        Self { lists_files, descends, spoken_of, explained: explained(scripts, named) }
    }

    pub fn odds_of(&self, path: &Path) -> Option<Odds> {
        let ending = endings::of(path);
        let is_spoken_of = self.spoken_of.contains(&ending.as_str());
        if is_among(TABLES, &ending) {
            let is_sought = self.lists_files || is_spoken_of && !self.explained.contains(&ending);
            Some(if is_sought { Odds::Likely } else { Odds::Nearby })
        } else if is_spoken_of {
            Some(if self.lists_files { Odds::Likely } else { Odds::Nearby })
        } else if self.lists_files && is_among("txt dat", &ending) {
            Some(Odds::Nearby)
        } else {
            None
        }
    }
}

/// `read_excel("a.xlsx")` is no sign that other workbooks are read, unless there is also
/// something like `f"{month}.xlsx"`.
fn explained(mut scripts: String, named: &[PathBuf]) -> Vec<String> {
    for name in named.iter().filter_map(|path| path.file_name()) {
        scripts = scripts.replace(&name.to_string_lossy().to_lowercase(), "");
    }
    let mut endings = Vec::from_iter(named.iter().map(|path| endings::of(path)));
    endings.retain(|ending| !scripts.contains(&format!(".{ending}")));
    endings
}
