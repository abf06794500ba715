//! What is wrong with someone else's hook, and the edit that mends it.

use std::fs;
use std::path::{Path, PathBuf};

use super::hook_files::files_of;
use super::{Edit, HookForm};
use crate::base::Message;
use crate::claude::hook::{self, Hook, TOOL_EVENTS};
use crate::claude::matcher::Matcher;
use crate::claude::tools;
use crate::msg;

const BLOCKING_EVENTS: &str =
    "PreToolUse PermissionRequest UserPromptSubmit PostToolBatch Stop SubagentStop";
const SIGNS_OF_BLOCKING: [&str; 5] =
    ["exit 2", "exit(2)", "permissionDecision", "\"block\"", "'block'"];
const LONGEST_SCRIPT: u64 = 1 << 20;

pub(super) fn in_hook(hook: &Hook, project: Option<&Path>) -> Option<(Message, Edit)> {
    let (words, switch_off) = (hook.in_words(), Edit::SwitchHook { id: hook.id() });
    if hook.shows_the_model_values() {
        return Some((msg!("finding-model-hook", hook = words), switch_off));
    }
    if !Matcher::new(hook.matcher()).is_valid_in_claude_code() {
        return Some((msg!("finding-matcher", hook = words), switch_off));
    }
    let save = |form| Edit::SaveHook { id: Some(hook.id()), form };
    if let Some(form) = respelt(hook) {
        return Some((msg!("finding-misspelt", hook = words), save(form)));
    }
    if let Some(text) = quoted(hook) {
        return Some((
            msg!("finding-quotes", hook = words),
            save(HookForm { text, ..HookForm::of(hook) }),
        ));
    }
    if hook.event == "PreToolUse"
        && hook.text("url").ends_with("/hooks/PreToolUse")
        && hook.text("onFailure") != "block"
    {
        return Some((
            msg!("finding-fails-open", hook = words),
            Edit::FailClosed { id: hook.id() },
        ));
    }
    let files = files_of(hook, project);
    if let Some(missing) = files.iter().find(|file| !file.exists()) {
        return Some((msg!("finding-no-program", hook = words, program = missing), switch_off));
    }
    let is_run_itself = |file: &&PathBuf| {
        hook.words().is_some_and(|words| {
            words.first().is_some_and(|first| Path::new(first).file_name() == file.file_name())
        })
    };
    if let Some(program) =
        files.first().filter(is_run_itself).filter(|file| cfg!(unix) && which::which(file).is_err())
    {
        return Some((msg!("finding-not-executable", hook = words, program = program), switch_off));
    }
    let is_small = |file: &&PathBuf| {
        file.metadata().is_ok_and(|file| file.is_file() && file.len() < LONGEST_SCRIPT)
    };
    let scripts = files.iter().filter(is_small).filter_map(|file| fs::read_to_string(file).ok());
    let mut texts = hook.words().map(|words| words.join(" ")).into_iter().chain(scripts);
    let is_meant_to_block = hook.handler["async"] == true
        && hook.is_among(BLOCKING_EVENTS)
        && (hook.text("onFailure") == "block"
            || texts.any(|text| SIGNS_OF_BLOCKING.iter().any(|sign| text.contains(sign))));
    let form = HookForm { is_async: false, ..HookForm::of(hook) };
    is_meant_to_block.then(|| {
        (msg!("finding-async", hook = words), Edit::SaveHook { id: Some(hook.id()), form })
    })
}

/// The hook as it was meant, if its event or one of its tools is a slip away from a real one.
fn respelt(hook: &Hook) -> Option<HookForm> {
    let mut form = HookForm::of(hook);
    let near = hook::events().min_by_key(|event| {
        strsim::osa_distance(&event.to_lowercase(), &hook.event.to_lowercase())
    })?;
    if strsim::osa_distance(&near.to_lowercase(), &hook.event.to_lowercase()) < 3 {
        near.clone_into(&mut form.event);
    }
    if let Matcher::Names(names) = Matcher::new(hook.matcher())
        && hook.is_among(TOOL_EVENTS)
        && names
            .split(['|', ','])
            .any(|name| tools::meant(name.trim()).is_some_and(|tool| tool != name.trim()))
    {
        form.matcher = Vec::from_iter(
            names.split(['|', ',']).map(|name| tools::meant(name.trim()).unwrap_or(name.trim())),
        )
        .join("|");
    }
    (form != HookForm::of(hook)).then_some(form)
}

/// The command with quotes around a path that has a space in it, or with the quote that it lacks.
fn quoted(hook: &Hook) -> Option<String> {
    let command = Some(hook.text("command")).filter(|_| {
        hook.text("type") == "command"
            && hook.handler["args"].is_null()
            && hook.text("shell") != "powershell"
    })?;
    if hook.words().is_none() {
        return ['"', '\'']
            .iter()
            .map(|quote| format!("{command}{quote}"))
            .find(|closed| shlex::split(closed).is_some());
    }
    let ends = Vec::from_iter(
        command.match_indices(' ').map(|(at, _)| at).chain([command.len()]).take(16),
    );
    let mut spans = [0]
        .into_iter()
        .chain(ends.iter().map(|end| end + 1))
        .flat_map(|start| ends.iter().filter(move |end| **end > start).map(move |end| start..*end));
    let is_a_file = |path: &str| {
        path.contains(' ') && Path::new(path).is_absolute() && Path::new(path).is_file()
    };
    let span = spans.find(|span| is_a_file(&command[span.clone()]))?;
    Some(format!(
        "{}\"{}\"{}",
        &command[..span.start],
        &command[span.clone()],
        &command[span.end..]
    ))
}
