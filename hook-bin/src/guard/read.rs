//! From an event of Claude Code's to a [`Call`].

use serde::Deserialize;
use serde_json::Value;

use super::call::{Action, Call, Values};
use super::policy::Fields;
use super::sending;
use super::tool_name::{self, Effect};
use crate::base::place::Places;
use crate::claude::event::Mode;
use crate::claude::tools::{self, Dialect, Syntax};
use crate::shell::Script;

const PATH_WORDS: [&str; 4] = ["path", "file", "source", "destination"];

impl<'a> Call<'a> {
    /// `event` is shaped like `PreToolUse`, with the real values in its input.
    pub fn read(event: &'a Value, places: &'a Places) -> Self {
        let (tool, input) = (event["tool_name"].as_str().unwrap_or_default(), &event["tool_input"]);
        // Where the folder is not known, `.` must not be taken for the root.
        let folder = places.whole("/unknown/folder", event["cwd"].as_str().unwrap_or_default());
        let cwd = places.resolve("", &folder);
        let dialect = match tools::local_fields(tool) {
            [(_, Syntax::Shell(dialect))] => Some(*dialect),
            _ => tools::is_mcp(tool).then_some(Dialect::Bash),
        };
        let command = dialect.zip(input["command"].as_str());
        let script = command.map_or_else(Script::default, |(dialect, text)| {
            Script::read(text, dialect, &folder, places)
        });
        let effect = tools::is_mcp(tool).then(|| tool_name::effect(tool, input));
        let send = sending::read(tool, input, &script);
        let action = match tool {
            _ if send.is_some() => Action::Sends,
            _ if command.is_some() => Action::Runs,
            "Edit" | "MultiEdit" => Action::Edits,
            _ if tools::changes_a_file(tool) => Action::Writes,
            _ if tools::only_reads(tool) || effect == Some(Effect::Reads) => Action::Reads,
            _ => Action::Other,
        };
        let is_path = |key: &str| {
            key != "new_source" && PATH_WORDS.iter().any(|word| key.to_lowercase().contains(word))
        };
        let paths = input.as_object().into_iter().flatten().filter(|(key, _)| is_path(key));
        Self {
            is_for_the_web: tool == "WebFetch"
                || effect.is_some() && tool_name::is_for_the_web(tool),
            paths: paths
                .filter_map(|(_, path)| Some(places.resolve(&cwd, path.as_str()?)))
                .collect(),
            project: places.resolve(&cwd, event["root"].as_str().unwrap_or_default()),
            mode: Mode::deserialize(&event["permission_mode"]).ok(),
            fields: Fields(event),
            values: Values::default(),
            obstacle: None,
            has_bridge: false,
            is_limited: false,
            tool,
            action,
            places,
            cwd,
            script,
            send,
            folder,
            later: Vec::new(),
            answer: None,
            follows_values: false,
            cargo: Vec::new(),
        }
    }
}
