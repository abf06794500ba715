//! What a script's variables hold, as far as its own text tells.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::LazyLock;

use regex::Regex;

use crate::base::is_among;
use crate::base::place::HOME;

/// A variable that doubles itself must not fill the memory.
const LONGEST: usize = 1024;
/// Follows the name of a variable that holds something, though not what.
const IS_SET: &str = "()";
/// `~` is the home folder.
const OF_THE_SYSTEM: [(&str, &str); 7] = [
    ("home userprofile homepath", "~"),
    ("onedrive onedrivecommercial onedriveconsumer", "~/OneDrive"),
    ("localappdata", "~/AppData/Local"),
    ("appdata", "~/AppData/Roaming"),
    ("pwd", "."),
    ("systemroot windir", "C:/Windows"),
    ("systemdrive homedrive", "C:"),
];
const ALWAYS_SET: [&str; 6] = ["_", "temp", "tmp", "user", "username", "psscriptroot"];

#[derive(Default)]
pub struct Variables {
    /// The names are in lower case.
    values: HashMap<String, String>,
}

impl Variables {
    /// `None` for a value that only running the script would tell.
    pub fn set(&mut self, name: &str, value: Option<&str>) {
        let value = value.filter(|value| value.len() < LONGEST);
        if value != Some("") && !name.eq_ignore_ascii_case("home") {
            let value = value.map_or_else(|| format!("${name}{IS_SET}"), str::to_owned);
            self.values.insert(name.to_lowercase(), value);
        }
    }

    /// Its value, or else its name. `is_guarded` if the script sees to it that it is not empty.
    pub fn get(&self, name: &str, is_guarded: bool) -> String {
        let key = name.to_lowercase();
        if let Some(value) = self.values.get(&key) {
            return value.clone();
        }
        let bare = key.trim_start_matches("env:");
        if let Some((_, value)) = OF_THE_SYSTEM.iter().find(|(names, _)| is_among(names, bare)) {
            return value.replace('~', HOME);
        }
        let is_set = is_guarded || ALWAYS_SET.contains(&bare);
        if is_set { format!("${name}{IS_SET}") } else { format!("${name}") }
    }

    /// Notes the variables that a loop or `read` fills.
    pub fn note_loop(&mut self, words: &[String]) {
        let names = match words.iter().position(|word| ["for", "read"].contains(&&**word)) {
            Some(at) => &words[at + 1..],
            None if words.get(1).is_some_and(|word| word == "in") => words,
            None => &[],
        };
        for name in names.iter().take_while(|word| *word != "in") {
            self.set(name.trim_start_matches('$'), None);
        }
    }
}

/// A word as it would be if each variable that nothing has set were empty.
pub fn if_empty(word: &str) -> Cow<'_, str> {
    static NAME: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?-u)\$[A-Za-z_][\w:]*(\(\))?").expect("the pattern is valid")
    });
    if word.contains('$') { NAME.replace_all(word, "$1") } else { word.into() }
}
