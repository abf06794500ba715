//! What a tool call does, as far as its input shows.

use std::path::PathBuf;

use serde_json::Value;

use super::sending::{self, Sending};
use super::tool_name::{self, Effect};
use crate::base::place::Places;
use crate::mask::json;
use crate::shell::{Dialect, Script};
use crate::store::files;

/// Stands in where a call's folder is not known, so that `.` is not taken for the root.
pub const UNKNOWN_FOLDER: &str = "/unknown/folder";
/// A field with one of these in its name holds a path.
const PATH_WORDS: [&str; 4] = ["path", "file", "source", "destination"];
/// This one holds the text of a notebook's cell.
const NOT_A_PATH: &str = "new_source";

/// What a tool is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToolKind {
    ReadsAFile,
    /// It prints the lines of files that match a pattern.
    SearchesFiles,
    /// It puts a whole file in place.
    WritesAFile,
    /// It puts one part of a file in place, such as a notebook's cell.
    WritesAPart,
    /// It finds a text in a file, and replaces it.
    EditsAFile,
    Shell(Dialect),
    FetchesAPage,
    /// It hands its query to a model, and to a search engine.
    SearchesTheWeb,
    /// Garim's own tool, with which Claude asks to see the value behind a tag.
    ShowsAValue,
    AsksThePerson,
    LoadsASkill,
    StartsAnAgent,
    /// It reads something from a connector's server.
    ReadsAResource,
    /// Any other tool that neither sends nor changes anything.
    OnlyLooks,
    /// The tool of an MCP server. What it does is told from its name and its arguments.
    Connector,
    Unknown,
}

impl ToolKind {
    pub fn changes_a_file(self) -> bool {
        matches!(self, Self::WritesAFile | Self::WritesAPart | Self::EditsAFile)
    }

    /// Whether the values that it is given reach a model.
    pub fn reveals(self) -> bool {
        matches!(self, Self::SearchesTheWeb | Self::ShowsAValue)
    }

    /// Whether it is sure to neither send nor change anything. A subagent's calls come by themselves.
    pub fn only_reads(self) -> bool {
        !self.changes_a_file() && !matches!(self, Self::Shell(_) | Self::Connector | Self::Unknown)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// It neither sends nor changes anything.
    Reads,
    Writes,
    Edits,
    Runs,
    /// It sends something to other people.
    Sends,
    Other,
}

/// What an [`Operation`] is read from.
pub struct Request<'a> {
    pub tool: &'a str,
    pub kind: ToolKind,
    pub input: &'a Value,
    /// The file or folder that a built-in tool works on, as it was typed.
    pub target: Option<&'a str>,
    /// The folder in which the call runs.
    pub folder: &'a str,
}

pub struct Operation<'a> {
    pub tool: String,
    pub kind: ToolKind,
    pub action: Action,
    /// It searches the web, fetches from it, or drives a browser.
    pub is_for_the_web: bool,
    /// The parsed command. It is empty unless the call runs one.
    pub script: Script,
    pub send: Option<Sending>,
    pub places: &'a Places,
    /// The paths in the tool's own fields, and where a link among them leads, each as
    /// [`Places::resolve`] gives it.
    pub paths: Vec<String>,
    /// The file or folder that a built-in tool works on.
    pub target: Option<PathBuf>,
    /// The folder in which it runs, from the root.
    pub(super) folder: String,
    /// The texts in which it may name a file: its command, or a connector's arguments.
    pub(super) texts: Vec<String>,
    /// The arguments of a connector that may be files for it to upload.
    pub(super) attachments: Vec<String>,
}

impl<'a> Operation<'a> {
    pub fn read(request: &Request, places: &'a Places) -> Self {
        let Request { tool, kind, input, .. } = *request;
        let is_a_connector = kind == ToolKind::Connector;
        let folder = places.whole(UNKNOWN_FOLDER, request.folder);

        let command = command_of(request);
        let script = match command {
            Some((text, dialect)) => Script::read(text, dialect, &folder, places),
            None => Script::default(),
        };
        let mut send = sending::by_a_script(&script);
        if send.is_none() && is_a_connector {
            send = sending::by_a_connector(tool, input);
        }
        let action = if send.is_some() {
            Action::Sends
        } else if command.is_some() {
            Action::Runs
        } else {
            action_of_the_tool(request)
        };

        let mut texts = Vec::from_iter(command.map(|(text, _)| text.to_owned()));
        let mut attachments = Vec::new();
        if is_a_connector {
            texts = json::texts(input.clone());
            let uploaded = sending::uploaded(tool, input, send.is_some());
            attachments.extend(uploaded.into_iter().map(str::to_owned));
        }
        let target = request.target.map(|path| PathBuf::from(request.folder).join(path));
        let mut paths = paths_in(input, &folder, places);
        if let Some(target) = &target
            && places.may_look_at(target)
            && let Some(real) = files::real_path(target)
        {
            paths.push(places.resolve(&folder, &real.to_string_lossy()));
        }
        Self {
            tool: tool.to_owned(),
            kind,
            action,
            is_for_the_web: kind == ToolKind::FetchesAPage
                || is_a_connector && tool_name::is_for_the_web(tool),
            script,
            send,
            places,
            paths,
            target,
            folder,
            texts,
            attachments,
        }
    }

    pub fn recipients(&self) -> &[String] {
        self.send.as_ref().map_or(&[], |send| &send.recipients)
    }

    pub fn only_reads(&self) -> bool {
        if self.script.commands.is_empty() {
            return self.action == Action::Reads;
        }
        self.script.commands.iter().all(|command| command.only_reads() && !command.changes_files())
    }

    pub fn changes_files(&self) -> bool {
        self.kind.changes_a_file()
            || self.script.commands.iter().any(|command| command.changes_files())
    }
}

/// What a call does that neither sends anything nor runs a command.
fn action_of_the_tool(request: &Request) -> Action {
    let Request { tool, kind, input, .. } = *request;
    match kind {
        ToolKind::EditsAFile => Action::Edits,
        ToolKind::WritesAFile | ToolKind::WritesAPart => Action::Writes,
        ToolKind::Connector if tool_name::effect(tool, input) == Effect::Reads => Action::Reads,
        _ if kind.only_reads() => Action::Reads,
        _ => Action::Other,
    }
}

/// A connector that takes a `command` is taken to hand it to Bash.
fn command_of<'a>(request: &Request<'a>) -> Option<(&'a str, Dialect)> {
    let dialect = match request.kind {
        ToolKind::Shell(dialect) => dialect,
        ToolKind::Connector => Dialect::Bash,
        _ => return None,
    };
    Some((request.input["command"].as_str()?, dialect))
}

fn paths_in(input: &Value, folder: &str, places: &Places) -> Vec<String> {
    let mut paths = Vec::new();
    for (name, value) in input.as_object().into_iter().flatten() {
        let name = name.to_lowercase();
        let is_a_path = name != NOT_A_PATH && PATH_WORDS.iter().any(|word| name.contains(word));
        if is_a_path && let Some(path) = value.as_str() {
            paths.push(places.resolve(folder, path));
        }
    }
    paths
}
