//! The one table of Claude Code's tools: what each is for, and where it may get real values.

use std::path::PathBuf;

use serde_json::Value;

use crate::call::ToolKind::{
    self, AsksThePerson, EditsAFile, FetchesAPage, LoadsASkill, OnlyLooks, ReadsAFile,
    ReadsAResource, SearchesFiles, SearchesTheWeb, ShowsAValue, StartsAnAgent, WritesAFile,
    WritesAPart,
};
use crate::call::{Request, tool_name};
use crate::mask::Reach;
use crate::mask::input::Syntax::{Cell, Each, Glob, Path, Regex, Replaced, Shell, Text};
use crate::mask::input::{Fields, Shape};
use crate::shell::Dialect::{Bash, PowerShell};

pub const FETCH: &str = "WebFetch";
/// The names of an MCP server's tools start with this.
pub const CONNECTOR: &str = "mcp__";

struct Tool {
    name: &'static str,
    kind: ToolKind,
    /// The fields in which it gets real values. In any other, a tag stays a tag.
    fields: Fields,
    /// People write rules and hooks for it.
    is_well_known: bool,
}

const fn well_known(name: &'static str, kind: ToolKind, fields: Fields) -> Tool {
    Tool { name, kind, fields, is_well_known: true }
}

const fn other(name: &'static str, kind: ToolKind, fields: Fields) -> Tool {
    Tool { name, kind, fields, is_well_known: false }
}

const EDIT: Fields = &[("file_path", Path), ("old_string", Replaced), ("new_string", Text)];
const CELL: Fields = &[("notebook_path", Path), ("new_source", Cell("cell_type"))];

const TOOLS: &[Tool] = &[
    well_known("Read", ReadsAFile, &[("file_path", Path)]),
    well_known("Write", WritesAFile, &[("file_path", Path), ("content", Text)]),
    well_known("Edit", EditsAFile, EDIT),
    well_known("MultiEdit", EditsAFile, &[("file_path", Path), ("edits", Each(EDIT))]),
    well_known("NotebookEdit", WritesAPart, CELL),
    well_known("Grep", SearchesFiles, &[("path", Path), ("pattern", Regex), ("glob", Glob)]),
    well_known("Glob", OnlyLooks, &[("path", Path), ("pattern", Glob)]),
    well_known("Bash", ToolKind::Shell(Bash), &[("command", Shell(Bash))]),
    well_known("PowerShell", ToolKind::Shell(PowerShell), &[("command", Shell(PowerShell))]),
    well_known(FETCH, FetchesAPage, &[]),
    well_known("WebSearch", SearchesTheWeb, &[("query", Text)]),
    well_known("Agent", StartsAnAgent, &[]),
    well_known("Skill", LoadsASkill, &[]),
    other("mcp__garim__show", ShowsAValue, &[("tag", Text)]),
    other("Monitor", ToolKind::Shell(Bash), &[("command", Shell(Bash))]),
    other("AskUserQuestion", AsksThePerson, &[("questions", Text)]),
    other("Task", StartsAnAgent, &[]),
    other("ReadMcpResourceTool", ReadsAResource, &[]),
    other("ListMcpResourcesTool", OnlyLooks, &[]),
    other("LSP", OnlyLooks, &[]),
    other("ToolSearch", OnlyLooks, &[]),
    other("TodoWrite", OnlyLooks, &[]),
    other("TaskCreate", OnlyLooks, &[]),
    other("TaskGet", OnlyLooks, &[]),
    other("TaskList", OnlyLooks, &[]),
    other("TaskOutput", OnlyLooks, &[]),
    other("TaskUpdate", OnlyLooks, &[]),
    other("EnterPlanMode", OnlyLooks, &[]),
    other("ExitPlanMode", OnlyLooks, &[]),
];

fn built_in(name: &str) -> Option<&'static Tool> {
    TOOLS.iter().find(|tool| tool.name == name)
}

pub fn kind(name: &str) -> ToolKind {
    match built_in(name) {
        Some(tool) => tool.kind,
        None if is_mcp(name) => ToolKind::Connector,
        None => ToolKind::Unknown,
    }
}

pub fn is_mcp(name: &str) -> bool {
    name.starts_with(CONNECTOR)
}

/// Its result repeats that file for the screen, and the model gets only a confirmation.
pub fn changes_a_file(name: &str) -> bool {
    kind(name).changes_a_file()
}

/// The tools that people write rules and hooks for.
pub fn well_known_names() -> impl Iterator<Item = &'static str> {
    TOOLS.iter().filter(|tool| tool.is_well_known).map(|tool| tool.name)
}

pub fn is_a_shell(name: &str) -> bool {
    matches!(kind(name), ToolKind::Shell(_))
}

/// The tools that run a command.
pub fn shells() -> impl Iterator<Item = &'static str> {
    TOOLS.iter().map(|tool| tool.name).filter(|name| is_a_shell(name))
}

/// The tools that do nothing but look at local files.
pub fn file_readers() -> impl Iterator<Item = &'static str> {
    let reads_files = |tool: &&Tool| tool.kind.only_reads() && path_field(tool.name).is_some();
    TOOLS.iter().filter(reads_files).map(|tool| tool.name)
}

/// The well-known tool that this is the name of, or a slip away from.
pub fn meant(name: &str) -> Option<&'static str> {
    let name = name.to_lowercase();
    well_known_names().find(|own| strsim::osa_distance(&own.to_lowercase(), &name) < 2)
}

/// Where the tool gets real values. One that passes its input on to a model gets none.
pub fn shape(name: &str) -> Shape<'_> {
    if kind(name) == ToolKind::Connector && !tool_name::is_for_an_agent(name) {
        return Shape::FreeForm(name);
    }
    let fields = built_in(name).map_or(&[][..], |tool| tool.fields);
    Shape::Fields { fields, changes_its_file: changes_a_file(name) }
}

/// How far its result is masked. What a search of the web returns is public, so nobody is guessed at in it.
pub fn reach(name: &str) -> Reach {
    if kind(name) == SearchesTheWeb { Reach::Known } else { Reach::All }
}

/// The field that has the file or folder on which a built-in tool works.
pub fn path_field(name: &str) -> Option<&'static str> {
    match built_in(name)?.fields {
        [(field, Path), ..] => Some(field),
        _ => None,
    }
}

/// The one file that a call reads or changes.
pub fn file_of<'a>(name: &str, input: &'a Value) -> Option<&'a str> {
    if kind(name) != ReadsAFile && !changes_a_file(name) {
        return None;
    }
    input[path_field(name)?].as_str()
}

/// A call of this tool, in terms that name no tool. `folder` is where it runs.
pub fn request<'a>(name: &'a str, input: &'a Value, folder: &'a str) -> Request<'a> {
    let target = path_field(name).and_then(|field| input[field].as_str());
    Request { tool: name, kind: kind(name), input, target, folder }
}

/// The file and the text in the result of a read, if that text lacks a header that the file may
/// have: it starts further down, or its encoding was garbled.
pub fn part_without_its_header<'a>(
    name: &str,
    result: &'a mut Value,
) -> Option<(PathBuf, &'a mut String)> {
    if kind(name) != ReadsAFile {
        return None;
    }
    let file = result.get_mut("file")?;
    let path = file["filePath"].as_str()?.into();
    let first_line = file["startLine"].as_u64()?;
    let Value::String(content) = file.get_mut("content")? else { return None };
    let lacks_it = first_line > 1 || content.contains(char::REPLACEMENT_CHARACTER);
    lacks_it.then_some((path, content))
}
