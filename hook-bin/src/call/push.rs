//! The files that a `git push` would upload: those in the commits that the server lacks, and those
//! that the same command commits before it pushes.

use std::path::{Path, PathBuf};

use ignore::WalkBuilder;

use crate::base::git;
use crate::base::place::{self, Places};
use crate::document::{Limit, read_file};
use crate::shell::{Command, Script};

/// The options of `git push` whose value is the next word.
const TAKE_A_VALUE: [&str; 5] = ["-o", "--push-option", "--receive-pack", "--exec", "--repo"];
/// Git's mode for a submodule, which is only the name of another repository's commit.
const SUBMODULE: &str = "160000";
/// No more can be checked in the time that there is.
const MOST_FILES: usize = 20_000;

/// One version of one file.
pub struct Pushed {
    pub path: PathBuf,
    /// The folder in which git is asked for the versions.
    folder: PathBuf,
    version: Version,
    /// Git's name for the version that this one replaces.
    former: Option<String>,
}

enum Version {
    OnTheDisk,
    /// Git has it under this name.
    Stored(String),
    /// Git could not be asked what would be pushed.
    Unknown,
}

impl Pushed {
    pub fn content(&self) -> Option<Vec<u8>> {
        match &self.version {
            Version::OnTheDisk => read_file(&self.path, Limit::DuringACall).ok(),
            Version::Stored(object) => self.stored(object),
            Version::Unknown => None,
        }
    }

    pub fn former_content(&self) -> Option<Vec<u8>> {
        self.stored(self.former.as_ref()?)
    }

    fn stored(&self, object: &str) -> Option<Vec<u8>> {
        let size: usize =
            git::text(&self.folder, &["cat-file", "-s", object]).trim().parse().ok()?;
        if Limit::DuringACall.check(size as u64).is_err() {
            return None;
        }
        git::output(&self.folder, &["cat-file", "blob", object])
    }

    fn on_the_disk(folder: &Path, path: PathBuf, former: Option<String>) -> Self {
        Self { path, folder: folder.to_owned(), version: Version::OnTheDisk, former }
    }

    fn unknown(folder: &Path) -> Self {
        let folder = folder.to_owned();
        Self { path: folder.clone(), folder, version: Version::Unknown, former: None }
    }
}

pub fn files(script: &Script, places: &Places) -> Vec<Pushed> {
    let mut files = Vec::new();
    for (at, command) in script.commands.iter().enumerate() {
        if !pushes(command) {
            continue;
        }
        let earlier = &script.commands[..at];
        let folder = folder_of(command, places);
        if matches!(places.access, place::Access::Nothing) {
            continue;
        }
        if !places.may_look_at(&folder) {
            files.push(Pushed::unknown(&folder));
            continue;
        }
        files.extend(about_to_be_committed(earlier, places));
        if git::is_a_repository(&folder) {
            let has_just_branched =
                earlier.iter().any(|command| is_git(command, &["checkout", "switch", "branch"]));
            let committed = committed(command, &folder, has_just_branched);
            files.extend(committed.unwrap_or_else(|| vec![Pushed::unknown(&folder)]));
        }
    }
    files
}

fn is_git(command: &Command, verbs: &[&str]) -> bool {
    command.git_verb().is_some_and(|verb| verbs.contains(&verb))
}

fn pushes(command: &Command) -> bool {
    let only_pretends = command.has(&["--dry-run", "-n", "--delete", "-d"]);
    let is_a_git_push = is_git(command, &["push"]) && !only_pretends;
    let is_a_gh_push = command.name == "gh" && command.has(&["--push"]);
    is_a_git_push || is_a_gh_push
}

/// Where git works, after any `-C`.
fn folder_of(command: &Command, places: &Places) -> PathBuf {
    let mut folder = command.cwd.clone();
    let own_options = command.pairs().take_while(|(_, word)| Some(*word) != command.git_verb());
    for (_, word) in own_options.filter(|(flag, _)| *flag == "-C") {
        folder = places.whole(&folder, word);
    }
    place::on_this_system(&folder)
}

/// The words after git's verb that are no options.
fn operands_of(command: &Command) -> Vec<&str> {
    let Some(verb) = command.git_verb() else { return Vec::new() };
    let after_the_verb = command.pairs().skip_while(|(_, word)| *word != verb).skip(1);
    let operands = after_the_verb
        .filter(|(flag, word)| !word.starts_with('-') && !TAKE_A_VALUE.contains(flag));
    operands.map(|(_, word)| word).collect()
}

/// The files in the commits that the server is not known to have. `None` if git cannot say.
fn committed(push: &Command, folder: &Path, has_just_branched: bool) -> Option<Vec<Pushed>> {
    let operands = operands_of(push);
    let on_the_server = match operands.first() {
        Some(remote) => format!("--remotes={remote}"),
        None if push.name == "gh" => "--remotes=[]".to_owned(),
        None => "--remotes".to_owned(),
    };
    let refspecs = operands.get(1..).unwrap_or_default();
    let sources = sources_of(refspecs, has_just_branched);

    let mut arguments = vec!["log", "--raw", "-z", "--no-abbrev", "--format=", "--find-renames"];
    arguments.extend(["--no-ext-diff", "--no-show-signature", "--ignore-missing"]);
    if push.has(&["--all", "--branches", "--mirror"]) {
        arguments.push("--branches");
    }
    if push.has(&["--tags", "--mirror"]) {
        arguments.push("--tags");
    }
    arguments.extend(["--not", &on_the_server, "--not", "--end-of-options"]);
    arguments.extend(sources);
    arguments.push("--");
    let changes = git::output(folder, &arguments)?;
    Some(changed_files(folder, &String::from_utf8_lossy(&changes)))
}

/// The branches or commits that are pushed. Each stands before the colon, as in `+draft:main`.
fn sources_of<'a>(refspecs: &[&'a str], has_just_branched: bool) -> Vec<&'a str> {
    let mut sources = Vec::new();
    for refspec in refspecs {
        let source = refspec.trim_start_matches('+').split(':').next().unwrap_or_default();
        // A variable or a substitution most likely stands for the current branch.
        sources.push(if source.contains('$') { "HEAD" } else { source });
    }
    if sources.is_empty() || has_just_branched {
        sources.push("HEAD");
    }
    sources.retain(|source| !source.is_empty());
    sources
}

/// Reads git's raw format: `:mode mode former new status`, then a path, or two after a renaming.
fn changed_files(folder: &Path, changes: &str) -> Vec<Pushed> {
    let mut files = Vec::new();
    let mut fields = changes.split('\0');
    while let Some(change) = fields.next()
        && files.len() < MOST_FILES
    {
        let [_, mode, former, new, status] = Vec::from_iter(change.split_whitespace())[..] else {
            continue;
        };
        let skipped = usize::from(status.starts_with(['R', 'C']));
        let path = fields.nth(skipped).unwrap_or_default();
        if status != "D" && mode != SUBMODULE && former != new {
            files.push(Pushed {
                path: path.into(),
                folder: folder.to_owned(),
                version: Version::Stored(new.to_owned()),
                former: (status != "A").then(|| former.to_owned()),
            });
        }
    }
    files
}

/// The files that these commands would put into a commit.
fn about_to_be_committed(commands: &[Command], places: &Places) -> Vec<Pushed> {
    let mut files = Vec::new();
    if !commands.iter().any(|command| is_git(command, &["commit"])) {
        return files;
    }
    for command in commands.iter().filter(|command| is_git(command, &["add", "commit"])) {
        let folder = folder_of(command, places);
        if !places.may_look_at(&folder) {
            continue;
        }
        if is_git(command, &["add"]) {
            files.extend(added(command, &folder));
            continue;
        }
        let staged = git::text(&folder, &["diff", "--cached", "--raw", "-z", "--no-abbrev", "-M"]);
        files.extend(changed_files(&folder, &staged));
        if command.has(&["--all"]) || command.has_flag('a') {
            files.extend(listed(&folder, &["--modified"], &[":/"]));
        }
    }
    files
}

/// The files that a `git add` would stage.
fn added(add: &Command, folder: &Path) -> Vec<Pushed> {
    let mut wanted = operands_of(add);
    if !git::is_a_repository(folder) {
        return in_a_new_repository(folder, &wanted);
    }
    // With no path, or one that only the shell can tell, it may be any file.
    if wanted.is_empty() || wanted.iter().any(|path| path.contains('$')) {
        wanted = vec![":/"];
    }
    let which: &[&str] = if add.has(&["--update"]) || add.has_flag('u') {
        &["--modified"]
    } else if add.has(&["--force"]) || add.has_flag('f') {
        &["--modified", "--others"]
    } else {
        &["--modified", "--others", "--exclude-standard"]
    };
    listed(folder, which, &wanted)
}

fn listed(folder: &Path, which: &[&str], wanted: &[&str]) -> Vec<Pushed> {
    let arguments = [&["ls-files", "-z"], which, &["--"], wanted].concat();
    let Some(names) = git::output(folder, &arguments) else { return vec![Pushed::unknown(folder)] };
    let mut files = Vec::new();
    for name in String::from_utf8_lossy(&names).split('\0').take(MOST_FILES) {
        let path = folder.join(name);
        if path.is_file() {
            files.push(Pushed::on_the_disk(folder, path, Some(format!("HEAD:./{name}"))));
        }
    }
    files
}

/// The command has yet to run `git init`, so git cannot be asked.
fn in_a_new_repository(folder: &Path, wanted: &[&str]) -> Vec<Pushed> {
    let mut roots = Vec::from_iter(wanted.iter().map(|path| folder.join(path)));
    if roots.is_empty() || !roots.iter().all(|root| root.exists()) {
        roots = vec![folder.to_owned()];
    }
    let mut files = Vec::new();
    for root in roots {
        let entries = WalkBuilder::new(root).hidden(false).require_git(false).build().flatten();
        let paths = entries.map(|entry| entry.into_path()).filter(|path| path.is_file());
        files.extend(paths.take(MOST_FILES).map(|path| Pushed::on_the_disk(folder, path, None)));
    }
    files
}
