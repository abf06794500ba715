//! What each of Claude Code's tools does with its input, which decides where values come back.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::base::is_among;

/// The tools that people write rules and hooks for.
pub const BUILT_IN: [&str; 13] = [
    "Read",
    "Write",
    "Edit",
    "MultiEdit",
    "NotebookEdit",
    "Grep",
    "Glob",
    "Bash",
    "PowerShell",
    "WebFetch",
    "WebSearch",
    "Agent",
    "Skill",
];

/// The built-in tool that this is the name of, or a slip away from.
pub fn meant(name: &str) -> Option<&'static str> {
    BUILT_IN
        .into_iter()
        .find(|own| strsim::osa_distance(&own.to_lowercase(), &name.to_lowercase()) < 2)
}

/// What a field of a built-in tool's input is read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Path,
    Text,
    /// What an edit looks for in its file.
    Replaced,
    Regex,
    Glob,
    Shell(Dialect),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Bash,
    PowerShell,
}

/// Where in a call a value was put back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Landing {
    Path,
    Command,
    WebAddress,
    Content,
}

/// The fields in which a built-in tool gets real values. Any tool not listed keeps its tags.
pub fn local_fields(tool: &str) -> &'static [(&'static str, Syntax)] {
    use Syntax::{Glob, Path, Regex, Replaced, Shell, Text};
    match tool {
        "Read" => &[("file_path", Path)],
        "Write" => &[("file_path", Path), ("content", Text)],
        "Edit" => &[("file_path", Path), ("old_string", Replaced), ("new_string", Text)],
        "MultiEdit" => &[("file_path", Path), ("edits", Text)],
        "NotebookEdit" => &[("notebook_path", Path), ("new_source", Text)],
        "Grep" => &[("path", Path), ("pattern", Regex), ("glob", Glob)],
        "Glob" => &[("path", Path), ("pattern", Glob)],
        "Bash" | "Monitor" => &[("command", Shell(Dialect::Bash))],
        "AskUserQuestion" => &[("questions", Text)],
        "PowerShell" => &[("command", Shell(Dialect::PowerShell))],
        _ => &[],
    }
}

/// Whether the tool changes the file at its [`Syntax::Path`] field. Its result repeats that file
/// for the screen, and the model gets only a confirmation.
pub fn changes_a_file(tool: &str) -> bool {
    matches!(tool, "Write" | "Edit" | "MultiEdit" | "NotebookEdit")
}

/// The one file that a call reads or changes.
pub fn file_of<'a>(tool: &str, input: &'a Value) -> Option<&'a str> {
    let (field, _) =
        local_fields(tool).first().filter(|_| tool == "Read" || changes_a_file(tool))?;
    input[field].as_str()
}

/// Whether a built-in tool neither sends nor changes anything. A subagent's calls come by themselves.
pub fn only_reads(tool: &str) -> bool {
    const TOOLS: &str = "Read Grep Glob LSP WebSearch WebFetch ToolSearch Skill Agent Task \
        AskUserQuestion TodoWrite TaskCreate TaskGet TaskList TaskOutput TaskUpdate EnterPlanMode \
        ExitPlanMode ListMcpResourcesTool ReadMcpResourceTool";
    is_among(TOOLS, tool)
}

/// The words of a name such as `send_message`, `sendMessage` or `send-message`, in lower case.
pub fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (before, c) in " ".chars().chain(name.chars()).zip(name.chars()) {
        if c.is_ascii_uppercase() && before.is_ascii_lowercase() {
            spaced.push('_');
        }
        spaced.push(c.to_ascii_lowercase());
    }
    spaced.split(['_', '-', '.', ' ']).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Claude's desktop app passes messages between conversations through a connector of its own.
pub fn is_for_an_agent(tool: &str) -> bool {
    tool.starts_with("mcp__ccd_session")
}

pub fn is_mcp(tool: &str) -> bool {
    tool.starts_with("mcp__")
}

/// The file and the text in Read's result, if that text lacks a header that the file may have: it
/// starts further down, or its encoding was garbled.
pub fn part_without_its_header<'a>(
    tool: &str,
    result: &'a mut Value,
) -> Option<(PathBuf, &'a mut String)> {
    let file = result.get_mut("file").filter(|_| tool == "Read")?;
    let (path, start) = (file["filePath"].as_str()?.into(), file["startLine"].as_u64()?);
    let Value::String(content) = file.get_mut("content")? else { return None };
    (start > 1 || content.contains(char::REPLACEMENT_CHARACTER)).then_some((path, content))
}
