//! The one answer to "which files does this call touch?". Folders are listed, and no file is
//! opened but a script that the call runs.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::names::{self, MOST_NAMES};
use super::operation::{Operation, ToolKind};
use crate::base::endings::{is_of_a_document, is_of_a_script};
use crate::base::place;
use crate::shell::Command;

/// These take the names of files, and show nothing of what is in them.
const USE_ONLY_NAMES: &str = "ls ll dir tree find du df stat test [ echo printf cd pushd popd pwd \
    basename dirname realpath readlink which date whoami true false fi done } sleep \
    mv cp ln touch mkdir rm rmdir chmod chown del erase rd ri trash unlink \
    get-childitem gci get-item test-path get-location set-location write-output write-host \
    move-item copy-item rename-item remove-item new-item";
/// Fed a list of names, these count, sort or cut the list, and open none of the files on it.
const FILTERS: &str = "wc sort uniq head tail grep tr cut column nl less more \
    select-object where-object measure-object sort-object format-table format-list";
/// Of git's verbs, these print no file's content.
const QUIET_GIT_VERBS: [&str; 8] =
    ["status", "add", "commit", "push", "init", "mv", "rm", "ls-files"];

impl Operation<'_> {
    /// Its own paths, and whatever in its command may be one. These are texts, as
    /// [`Places::resolve`](place::Places::resolve) gives them, and nothing need be there.
    pub fn all_paths(&self) -> Vec<String> {
        let mut paths = self.paths.clone();
        for command in &self.script.commands {
            let words = command.operands().chain(command.files_written());
            paths.extend(words.map(|word| self.places.resolve(&command.cwd, word)));
        }
        paths
    }

    /// Whether it names this file, to read it or to change it.
    pub fn names(&self, file: &str) -> bool {
        self.all_paths().contains(&self.places.resolve(&self.folder, file))
    }

    /// The name of the file that it writes its own words to.
    pub fn name_of_the_file_written(&self) -> Option<String> {
        let path = match &self.target {
            Some(target) if self.kind.changes_a_file() => target.to_str()?,
            _ => self.script.commands.iter().flat_map(Command::files_written).next()?,
        };
        path.rsplit(['/', '\\']).next().map(str::to_owned)
    }

    /// The files that it names and whose content it may read. Those that it only lists, moves or
    /// deletes are not among them.
    pub fn files_read(&self) -> BTreeSet<PathBuf> {
        match self.kind {
            ToolKind::ReadsAFile => BTreeSet::from_iter(self.target.clone()),
            ToolKind::SearchesFiles => {
                let mut files = BTreeSet::from_iter(self.target.clone());
                files.retain(|path| self.places.may_look_at(path) && path.is_file());
                files
            }
            ToolKind::Connector => self.documents_named_in(&self.texts),
            ToolKind::Shell(_) => self.files_read_by_the_script(),
            _ => BTreeSet::new(),
        }
    }

    /// The files that its command is seen to change, move or delete.
    pub fn files_changed(&self) -> BTreeSet<PathBuf> {
        let mut files = BTreeSet::new();
        for command in &self.script.commands {
            files.extend(self.files_among(command, command.files_written()));
            if command.changes_files() && command.files_written().next().is_none() {
                files.extend(self.files_among(command, command.operands()));
            }
        }
        files
    }

    /// The files whose lines a search has printed, going by the name before each line.
    pub fn files_in_the_output(&self, output: &str) -> BTreeSet<PathBuf> {
        if self.kind != ToolKind::SearchesFiles && self.readers().next().is_none() {
            return BTreeSet::new();
        }
        names::files_before_lines(output, &place::on_this_system(&self.folder), self.places)
    }

    /// The folders in which it runs a program that may open files whose names do not show.
    pub fn folders_open_to_it(&self) -> BTreeSet<PathBuf> {
        self.readers().map(|command| place::on_this_system(&command.cwd)).collect()
    }

    /// Its command and the scripts that it runs, if it may read any file.
    pub fn program_texts(&self) -> Vec<String> {
        if self.readers().next().is_none() {
            return Vec::new();
        }
        let scripts = self.script.files.iter().map(|(_, text)| text);
        self.texts.iter().chain(scripts).cloned().collect()
    }

    /// Whether it names a document that may be gone, or changed, once its output is there to be masked.
    pub fn may_lose_what_it_reads(&self) -> bool {
        let names_a_document = |text: &String| names::has_a_name(text, is_of_a_document);
        !self.only_reads() && self.program_texts().iter().any(names_a_document)
    }

    /// The paths of the files and folders that it may upload. One may be a pattern, or lead nowhere.
    pub(super) fn paths_uploaded(&self) -> BTreeSet<PathBuf> {
        let mut paths = BTreeSet::new();
        let by_a_connector = self.attachments.iter().map(|word| (&self.folder, word.as_str()));
        let uploaded = self.script.uploaded().into_iter();
        let by_a_command = uploaded.map(|(command, word)| (&command.cwd, word));
        for (folder, word) in by_a_connector.chain(by_a_command) {
            if !word.is_empty() {
                paths.insert(self.places.file(folder, word));
            }
        }
        // Code that uploads something may upload any file that it names.
        let codes = match &self.send {
            Some(send) if send.has_attachment => Vec::from_iter(self.script.codes()),
            _ => Vec::from_iter(self.script.uploading_codes()),
        };
        paths.extend(self.documents_named_in(&codes));
        paths
    }

    fn files_read_by_the_script(&self) -> BTreeSet<PathBuf> {
        let mut texts = self.program_texts();
        if texts.is_empty() {
            return BTreeSet::new();
        }
        // A program that Garim does not know may run a script that the command names, as a notebook is run.
        if !self.script.commands.iter().all(Command::only_handles_files) {
            let scripts = names::files_in(&texts[0], is_of_a_script, &self.folders(), self.places);
            texts.extend(scripts.iter().filter_map(|script| self.places.script_text(script)));
        }
        let mut files = self.documents_named_in(&texts);

        for command in self.script.commands.iter().filter(|command| uses_only_names(command)) {
            for file in self.files_among(command, command.operands()) {
                files.remove(&file);
            }
        }
        for command in self.readers() {
            let inputs = command.inputs.iter().map(String::as_str);
            files.extend(self.files_among(command, command.operands().chain(inputs)));
            for feeder in self.script.feeding(command) {
                files.extend(self.files_among(feeder, feeder.operands()));
            }
        }
        let codes = Vec::from_iter(self.script.codes());
        files.extend(self.documents_named_in(&codes));
        files
    }

    /// The commands that may read what is in a file.
    fn readers(&self) -> impl Iterator<Item = &Command> {
        let commands = self.script.commands.iter();
        commands.filter(|command| !uses_only_names(command) && !self.only_filters_names(command))
    }

    /// Whether the command is a filter that is fed nothing but the names of files, as in `ls | wc`.
    fn only_filters_names(&self, command: &Command) -> bool {
        if !command.is_among(FILTERS) || !command.inputs.is_empty() {
            return false;
        }
        let feeders = Vec::from_iter(self.script.feeding(command));
        let gives_names = |feeder: &&Command| uses_only_names(feeder) || feeder.is_among(FILTERS);
        if feeders.is_empty() || !feeders.iter().all(gives_names) {
            return false;
        }
        // A substitution or `xargs` makes the names into arguments, and those files are then opened.
        let has_a_substitution = command.operands().any(|word| word.contains("$()"));
        !has_a_substitution && !self.texts.iter().any(|text| text.contains("xargs"))
    }

    fn files_among<'w>(
        &self,
        command: &Command,
        words: impl Iterator<Item = &'w str>,
    ) -> Vec<PathBuf> {
        let paths = words.take(MOST_NAMES).map(|word| self.places.file(&command.cwd, word));
        let matches = paths.flat_map(|path| names::matching(path, self.places));
        matches.filter(|path| path.is_file()).collect()
    }

    fn documents_named_in(&self, texts: &[String]) -> BTreeSet<PathBuf> {
        if texts.is_empty() {
            return BTreeSet::new();
        }
        let folders = self.folders();
        let in_one = |text: &String| names::files_in(text, is_of_a_document, &folders, self.places);
        texts.iter().flat_map(in_one).collect()
    }

    /// The folders from which a name in its texts may start: where it runs, where each `cd` leads,
    /// and where its scripts lie.
    fn folders(&self) -> BTreeSet<PathBuf> {
        let mut folders = BTreeSet::from([place::on_this_system(&self.folder)]);
        for command in self.script.commands.iter().take(MOST_NAMES) {
            folders.insert(place::on_this_system(&command.cwd));
            for (script, _) in &self.script.files {
                let script = self.places.file(&command.cwd, script);
                folders.extend(script.parent().map(Path::to_owned));
            }
        }
        folders
    }
}

fn uses_only_names(command: &Command) -> bool {
    let is_quiet_git = command.git_verb().is_some_and(|verb| QUIET_GIT_VERBS.contains(&verb));
    command.inputs.is_empty() && (command.is_among(USE_ONLY_NAMES) || is_quiet_git)
}
