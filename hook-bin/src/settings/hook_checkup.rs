//! What is wrong with someone else's hook, and the edit that mends it.

use std::fs;
use std::path::{Path, PathBuf};

use super::hook_files::{files_of, path_of};
use super::{Edit, HookForm};
use crate::base::Message;
use crate::claude::hook::{self, Hook, TOOL_EVENTS};
use crate::claude::tools;
use crate::guard::matcher::Matcher;
use crate::msg;

const BLOCKING_EVENTS: &str =
    "PreToolUse PermissionRequest UserPromptSubmit PostToolBatch Stop SubagentStop";
const SIGNS_OF_BLOCKING: [&str; 5] =
    ["exit 2", "exit(2)", "permissionDecision", "\"block\"", "'block'"];
const LONGEST_SCRIPT: u64 = 1 << 20;
/// How many words of a command are searched for a path with spaces in it.
const MOST_WORDS: usize = 16;
/// With more wrong letters, an event's name is not taken for a misspelling.
const MOST_SLIPS: usize = 2;

/// The first thing that is wrong with a hook.
pub(super) fn in_hook(hook: &Hook, project: Option<&Path>) -> Option<(Message, Edit)> {
    let words = hook.in_words();
    let switch_off = Edit::SwitchHook { id: hook.id() };
    let save = |form| Edit::SaveHook { id: Some(hook.id()), form };
    if hook.shows_the_model_values() {
        return Some((msg!("finding-model-hook", hook = words), switch_off));
    }
    if !Matcher::new(hook.matcher()).is_valid_in_claude_code() {
        return Some((msg!("finding-matcher", hook = words), switch_off));
    }
    if let Some(form) = respelt(hook) {
        return Some((msg!("finding-misspelt", hook = words), save(form)));
    }
    if let Some(text) = quoted(hook, project) {
        let form = HookForm { text, ..HookForm::of(hook) };
        return Some((msg!("finding-quotes", hook = words), save(form)));
    }
    let is_a_guard = hook.event == "PreToolUse" && hook.text("url").ends_with("/hooks/PreToolUse");
    if is_a_guard && hook.text("onFailure") != "block" {
        let fix = Edit::FailClosed { id: hook.id() };
        return Some((msg!("finding-fails-open", hook = words), fix));
    }
    let files = files_of(hook, project);
    if let Some(missing) = files.iter().find(|file| !file.exists()) {
        return Some((msg!("finding-no-program", hook = words, program = missing), switch_off));
    }
    if let Some(program) = files.first()
        && is_not_executable(hook, program)
    {
        return Some((msg!("finding-not-executable", hook = words, program = program), switch_off));
    }
    if hook.handler["async"] == true && is_meant_to_block(hook, &files) {
        let form = HookForm { is_async: false, ..HookForm::of(hook) };
        return Some((msg!("finding-async", hook = words), save(form)));
    }
    None
}

/// Whether the hook runs this very file, which lacks the right to be run.
fn is_not_executable(hook: &Hook, file: &Path) -> bool {
    let words = hook.words().unwrap_or_default();
    let is_run =
        words.first().is_some_and(|first| Path::new(first).file_name() == file.file_name());
    cfg!(unix) && is_run && which::which(file).is_err()
}

fn is_meant_to_block(hook: &Hook, files: &[PathBuf]) -> bool {
    if !hook.is_among(BLOCKING_EVENTS) {
        return false;
    }
    let mut texts = vec![hook.words().unwrap_or_default().join(" ")];
    for file in files {
        if file.metadata().is_ok_and(|file| file.is_file() && file.len() < LONGEST_SCRIPT) {
            texts.extend(fs::read_to_string(file).ok());
        }
    }
    let has_a_sign = |text: &String| SIGNS_OF_BLOCKING.iter().any(|sign| text.contains(sign));
    hook.text("onFailure") == "block" || texts.iter().any(has_a_sign)
}

/// The hook as it was meant, if its event or one of its tools is a slip away from a real one.
fn respelt(hook: &Hook) -> Option<HookForm> {
    let mut form = HookForm::of(hook);
    let slips =
        |event: &str| strsim::osa_distance(&event.to_lowercase(), &hook.event.to_lowercase());
    let nearest = hook::events().min_by_key(|event| slips(event))?;
    if slips(nearest) <= MOST_SLIPS {
        form.event = nearest.to_owned();
    }
    if let Matcher::Names(names) = Matcher::new(hook.matcher())
        && hook.is_among(TOOL_EVENTS)
    {
        let written = Vec::from_iter(names.split(['|', ',']).map(str::trim));
        let meant = Vec::from_iter(written.iter().map(|name| tools::meant(name).unwrap_or(name)));
        if meant != written {
            form.matcher = meant.join("|");
        }
    }
    if form == HookForm::of(hook) { None } else { Some(form) }
}

/// The command with quotes around a path that has a space in it, or with the quote that it lacks.
fn quoted(hook: &Hook, project: Option<&Path>) -> Option<String> {
    let is_for_a_shell = hook.text("type") == "command" && hook.handler["args"].is_null();
    if !is_for_a_shell || hook.text("shell") == "powershell" {
        return None;
    }
    let command = hook.text("command");
    if hook.words().is_none() {
        let closed = [format!("{command}\""), format!("{command}'")];
        return closed.into_iter().find(|closed| shlex::split(closed).is_some());
    }
    let words = Vec::from_iter(command.split(' '));
    let searched = words.len().min(MOST_WORDS);
    for first in 0..searched {
        // What stands inside quotes already is left alone.
        if shlex::split(&words[..first].join(" ")).is_none() {
            continue;
        }
        for last in first..searched {
            let typed = words[first..=last].join(" ");
            let Some(path) = path_of(&typed.replace('\\', "/"), project) else { continue };
            // The shell splits a variable's value at its spaces too.
            let is_split =
                last > first || typed.starts_with('$') && path.to_string_lossy().contains(' ');
            if is_split && path.is_file() {
                let in_quotes = match typed.strip_prefix('~') {
                    Some(rest) => format!("\"$HOME{rest}\""),
                    None => format!("\"{typed}\""),
                };
                let mended = [&words[..first], &[&in_quotes], &words[last + 1..]].concat();
                return Some(mended.join(" "));
            }
        }
    }
    None
}
