//! A tool call with its real values, as every check sees it.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::policy::Fields;
use super::sending::{self, Sending};
use crate::base::place::Places;
use crate::base::{Counts, Message};
use crate::claude::event::Mode;
use crate::claude::tools::{self, Landing};
use crate::shell::Script;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// It neither sends nor changes anything.
    Reads,
    /// It puts a whole file in place, or a notebook's cell.
    Writes,
    /// It finds a text in a file, and replaces it.
    Edits,
    Runs,
    /// Something to other people.
    Sends,
    Other,
}

pub struct Call<'a> {
    pub tool: &'a str,
    pub action: Action,
    /// It searches the web, fetches from it, or drives a browser.
    pub is_for_the_web: bool,
    pub(super) places: &'a Places,
    /// Where it runs, as Claude Code has it.
    pub(super) folder: String,
    /// Each of these is as [`Places::resolve`] gives it.
    pub(super) cwd: String,
    pub(super) project: String,
    pub(super) paths: Vec<String>,
    /// Empty unless the call runs a shell command.
    pub(super) script: Script,
    pub send: Option<Sending>,
    /// The later sends of the same reply.
    pub later: Vec<Self>,
    /// That of a dialog for a batch, which has named this call.
    pub answer: Option<Answer>,
    /// Auto mode would judge it after an earlier call of its reply, with that one's values in.
    pub follows_values: bool,
    /// What is to be said of the files that it would take off this computer.
    pub cargo: Vec<Message>,
    /// For the person's own rules, which name them.
    pub(super) fields: Fields<'a>,
    pub values: Values,
    /// Why it could not run as it is meant to.
    pub obstacle: Option<Message>,
    pub mode: Option<Mode>,
    pub has_bridge: bool,
    /// It has one that cannot mask the instructions that Claude Code loads.
    pub is_limited: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    /// The dialog is this call's own.
    Awaited,
    Yes,
    No,
}

/// What the call's tags stand for.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Values {
    pub counts: Counts,
    pub landings: BTreeSet<Landing>,
    /// In Claude Code's own dialog, where a limited bridge cannot take "don't ask again" away.
    pub would_be_shown: bool,
}

impl Values {
    pub fn new(counts: Counts, landings: BTreeSet<Landing>) -> Self {
        Self { counts, landings, would_be_shown: false }
    }
}

impl Call<'_> {
    pub fn recipients(&self) -> &[String] {
        self.send.as_ref().map_or(&[], |send| &send.recipients)
    }

    /// What may be the files and folders that it uploads.
    pub fn uploads(&self) -> BTreeSet<PathBuf> {
        let by_a_connector = tools::is_mcp(self.tool).then(|| {
            sending::uploaded(self.tool, &self.fields.0["tool_input"], self.send.is_some())
        });
        let by_a_connector = by_a_connector.into_iter().flatten().map(|path| (&*self.folder, path));
        let by_a_command =
            self.script.uploaded().into_iter().map(|(command, word)| (&*command.cwd, word));
        by_a_connector
            .chain(by_a_command)
            .filter(|(_, word)| !word.is_empty())
            .map(|(cwd, word)| self.places.file(cwd, word))
            .collect()
    }

    /// The code that may upload any file that it names.
    pub fn uploading_codes(&self) -> Vec<String> {
        match self.send {
            Some(Sending { has_attachment: true, .. }) => self.script.codes().collect(),
            _ => self.script.uploading_codes().collect(),
        }
    }

    /// The names and texts of the scripts that it runs, if it uses the network.
    pub fn scripts_on_the_network(&self) -> &[(String, String)] {
        if self.script.files.is_empty() || !self.script.uses_the_network() {
            &[]
        } else {
            &self.script.files
        }
    }

    pub fn changes_files(&self) -> bool {
        matches!(self.action, Action::Writes | Action::Edits)
            || self.script.commands.iter().any(|command| command.changes_files())
    }

    /// The name of the file that it writes its own words to.
    pub fn file_written(&self) -> Option<String> {
        let own = tools::file_of(self.tool, &self.fields.0["tool_input"])
            .filter(|_| tools::changes_a_file(self.tool));
        let path = own.or_else(|| {
            self.script.commands.iter().flat_map(|command| command.files_written()).next()
        })?;
        path.rsplit(['/', '\\']).next().map(str::to_owned)
    }

    /// Adds where one of its paths really leads.
    pub fn also_touches(&mut self, path: &str) {
        self.paths.push(self.places.resolve(&self.cwd, path));
    }

    /// Its own paths, and whatever in a command may be one.
    pub(super) fn all_paths(&self) -> impl Iterator<Item = String> {
        let in_commands = self.script.commands.iter().flat_map(|command| {
            command
                .operands()
                .chain(command.files_written())
                .map(|word| self.places.resolve(&command.cwd, word))
        });
        self.paths.iter().cloned().chain(in_commands)
    }

    /// Whether it names this file, to read or to change it.
    pub fn names(&self, file: &str) -> bool {
        let file = self.places.resolve(&self.cwd, file);
        self.all_paths().any(|path| path == file)
    }

    pub(super) fn only_reads(&self) -> bool {
        match &self.script.commands[..] {
            [] => self.action == Action::Reads,
            all => all.iter().all(|command| command.only_reads() && !command.changes_files()),
        }
    }
}
