//! A tool call with its real values, as the guards see it.

use serde_json::Value;

use super::command::Script;
use super::tool_name::{self, Deed};
use super::{Places, sending};
use crate::claude::tools::{self, Dialect, Syntax};

const PATH_WORDS: [&str; 4] = ["path", "file", "source", "destination"];

pub struct Call<'a> {
    /// The whole `PreToolUse` event.
    pub(super) event: &'a Value,
    pub(super) tool: &'a str,
    pub(super) input: &'a Value,
    pub(super) cwd: String,
    pub(super) places: &'a Places,
    /// Empty unless the call runs a shell command.
    pub(super) script: Script,
    pub(super) deed: Deed,
}

impl<'a> Call<'a> {
    pub fn new(event: &'a Value, places: &'a Places) -> Self {
        let (tool, input) = (event["tool_name"].as_str().unwrap_or_default(), &event["tool_input"]);
        // Where the folder is not known, `.` must not be taken for the root.
        let cwd = places.resolve("/unknown/folder", event["cwd"].as_str().unwrap_or_default());
        let dialect = match tools::local_fields(tool) {
            [(_, Syntax::Shell(dialect))] => Some(*dialect),
            _ => tools::is_mcp(tool).then_some(Dialect::Bash),
        };
        let script = dialect.zip(input["command"].as_str());
        let action = input["action"].as_str().or(input["operation"].as_str());
        Self {
            script: script.map_or_else(Script::default, |(dialect, text)| {
                Script::read(text, dialect, &cwd, places)
            }),
            deed: match tools::is_mcp(tool) {
                true => tool_name::deed(tool, action.unwrap_or_default()),
                false if tools::only_reads(tool) => Deed::Reads,
                false => Deed::Other,
            },
            event,
            tool,
            input,
            cwd,
            places,
        }
    }

    pub fn sends(&self) -> bool {
        sending::recipients(self).is_some()
    }

    pub fn changes_files(&self) -> bool {
        tools::changes_a_file(self.tool)
            || self.script.commands.iter().any(|command| command.changes_files())
    }

    /// Whether it names this file, to read or to change it.
    pub fn names(&self, file: &str) -> bool {
        let file = self.places.resolve(&self.cwd, file);
        let in_commands = self.script.commands.iter().flat_map(|command| {
            command.operands().chain(command.files_written()).map(|word| (&command.cwd, word))
        });
        let mut paths = self.paths().map(|path| (&self.cwd, path)).chain(in_commands);
        paths.any(|(cwd, path)| self.places.resolve(cwd, path) == file)
    }

    pub(super) fn only_reads(&self) -> bool {
        match &self.script.commands[..] {
            [] => self.deed == Deed::Reads,
            all => all.iter().all(|command| command.only_reads() && !command.changes_files()),
        }
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = &str> {
        let fields = self.input.as_object().into_iter().flatten();
        let is_path = |key: &str| {
            key != "new_source" && PATH_WORDS.iter().any(|word| key.to_lowercase().contains(word))
        };
        fields.filter(move |(key, _)| is_path(key)).filter_map(|(_, value)| value.as_str())
    }
}
