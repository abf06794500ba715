//! One program that a script runs, with its arguments.

use std::ops::Range;

pub(super) const SHELLS: &[&str] = &["sh", "bash", "zsh", "dash", "ksh", "ash", "fish", "su"];
pub(super) const POWERSHELLS: &[&str] = &["pwsh", "powershell", "cmd"];
/// These run their arguments as a script.
pub(super) const EVALS: &[&str] = &["eval", "iex", "invoke-expression"];
/// These run a file in the shell that they are in.
pub(super) const SOURCES: &[&str] = &["source", "."];
const LANGUAGES: &[&str] = &[
    "python",
    "node",
    "ruby",
    "perl",
    "php",
    "deno",
    "bun",
    "osascript",
    "py",
    "pythonw",
    "tsx",
    "rscript",
    "cscript",
    "wscript",
];

pub struct Command {
    /// In lower case, without its folder or `.exe`. Empty for a bare redirection.
    pub name: String,
    /// That word as it was typed. In PowerShell it may be a string that is passed down a pipe.
    pub first_word: String,
    pub arguments: Vec<String>,
    pub outputs: Vec<String>,
    /// The files that it is redirected from.
    pub inputs: Vec<String>,
    pub input: String,
    /// The text of the program's file, if it is a language's.
    pub code: String,
    /// Where it runs, after any `cd`.
    pub cwd: String,
    /// The commands whose output it gets, by a pipe or a substitution.
    pub fed_by: Range<usize>,
}

impl Command {
    pub fn is(&self, names: &[&str]) -> bool {
        names.contains(&&*self.name)
    }

    /// The arguments that are not flags.
    pub fn operands(&self) -> impl Iterator<Item = &str> {
        self.arguments.iter().map(String::as_str).filter(|word| !word.starts_with('-'))
    }

    /// Its arguments, its here-document and its code.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.arguments.iter().chain([&self.input, &self.code]).map(String::as_str)
    }

    /// Each argument, after the one before it.
    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        let arguments = || self.arguments.iter().map(String::as_str);
        std::iter::once("").chain(arguments()).zip(arguments())
    }

    pub fn has(&self, words: &[&str]) -> bool {
        self.arguments.iter().any(|own| words.iter().any(|word| own.eq_ignore_ascii_case(word)))
    }

    /// Whether it has this short flag, alone or among others as in `-rf`.
    pub fn has_flag(&self, letter: char) -> bool {
        let mut flags = self.arguments.iter().filter_map(|word| word.strip_prefix('-'));
        flags.any(|flags| !flags.starts_with('-') && flags.contains(letter))
    }

    /// For git, the word after its own options.
    pub fn git_verb(&self) -> Option<&str> {
        if self.name != "git" {
            return None;
        }
        let takes_a_value = |flag| ["-C", "-c", "--git-dir", "--work-tree"].contains(&flag);
        let (_, verb) = self
            .pairs()
            .find(|(before, word)| !word.starts_with('-') && !takes_a_value(*before))?;
        Some(verb)
    }

    /// Whether it runs a script that it is handed.
    pub fn is_a_shell(&self) -> bool {
        self.is(SHELLS) || self.is(POWERSHELLS) || self.is(EVALS)
    }

    pub fn is_a_language(&self) -> bool {
        let without_version = self.name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        !self.code.is_empty() || LANGUAGES.contains(&without_version)
    }

    /// Whether it would run what it is fed, where `python -m json.tool` would only read it.
    pub fn runs_its_input(&self) -> bool {
        let has_program = self.operands().any(|word| word != "$()") && !self.has(&["-", "-s"]);
        let is_an_interpreter = self.is(SHELLS) || self.is(POWERSHELLS) || self.is_a_language();
        self.is(EVALS) || self.is(SOURCES) || (is_an_interpreter && !has_program)
    }
}
