//! What in Claude Code's settings does not do what its author meant, each with the edit that mends it.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;
use ts_rs::TS;

use super::hook_files::files_of;
use super::{Edit, HookForm, Starter, old_hook};
use crate::base::Message;
use crate::base::place::Places;
use crate::claude::hook::Hook;
use crate::claude::matcher::Matcher;
use crate::claude::rule::{List, Rule};
use crate::claude::scopes::{self, File, Listed, PermissionMode, Scope, Scopes};
use crate::claude::sentence::Sentence;
use crate::guard::permission::Setting;
use crate::mask::Finder;
use crate::msg;
use crate::store::Config;

const BLOCKING_EVENTS: &str =
    "PreToolUse PermissionRequest UserPromptSubmit PostToolBatch Stop SubagentStop";
const SIGNS_OF_BLOCKING: [&str; 5] =
    ["exit 2", "exit(2)", "permissionDecision", "\"block\"", "'block'"];
const LONGEST_SCRIPT: u64 = 1 << 20;

#[derive(Debug, Serialize, TS)]
pub struct Finding {
    pub message: Message,
    pub scope: Scope,
    pub path: String,
    /// `None` in a file that Garim cannot edit.
    pub fix: Option<Edit>,
}

pub fn findings(scopes: &Scopes, places: &Places, config: &Config) -> Vec<Finding> {
    let (mut findings, finder) = (Vec::new(), Finder::of_settings(config).ok());
    let mut note = |file: &File, message, fix: Option<Edit>| {
        let scope = fix.as_ref().map_or(file.scope, |fix| fix.scope_for(file));
        let path = file.path.display().to_string();
        findings.push(Finding {
            message,
            scope,
            path,
            fix: fix.filter(|_| scope != Scope::Managed),
        });
    };
    if let Some(file) = scopes.silencing() {
        note(file, msg!("finding-hooks-off"), Some(Edit::against_hooks_off(file)));
    }
    for file in &scopes.files {
        file.unreadable.iter().for_each(|cause| note(file, cause.clone(), None));
        in_settings(file).into_iter().for_each(|(message, fix)| note(file, message, Some(fix)));
        for (list, text) in scopes::rules(&file.value) {
            with_a_value(finder.as_ref(), list, text)
                .or_else(|| never_consulted(list, text))
                .into_iter()
                .for_each(|(message, fix)| note(file, message, Some(fix)));
        }
    }
    if let Some((PermissionMode::DontAsk, file)) = scopes.mode()
        && scopes.rules().all(|listed| listed.rule.list != List::Allow)
    {
        note(
            file,
            msg!("finding-nothing-allowed"),
            Some(Edit::Starter { set: Starter::FixedList }),
        );
    }
    let (setting, rules) =
        (Setting::new(scopes, places, PermissionMode::Default), Vec::from_iter(scopes.rules()));
    for listed in &rules {
        let old = (listed.rule.list, listed.text.to_owned());
        needless(listed, &rules, &setting).into_iter().for_each(|message| {
            note(listed.file, message, Some(Edit::RemoveRule { old: old.clone() }));
        });
    }
    let mut old = scopes.hooks().filter(|(_, hook)| old_hook::is_old(hook));
    if let Some((file, _)) = old.next().filter(|_| scopes.hooks().any(|(_, hook)| hook.is_garims()))
    {
        note(file, msg!("finding-old-hook"), Some(Edit::ReplaceOldHook));
    }
    for (file, hook) in scopes.hooks().filter(|(_, hook)| !hook.is_garims()) {
        in_hook(&hook, scopes.project.as_deref())
            .into_iter()
            .for_each(|(message, fix)| note(file, message, Some(fix)));
    }
    findings
}

pub(super) fn in_settings(file: &File) -> Option<(Message, Edit)> {
    if let Some(place) = &file.wrong {
        return Some((msg!("finding-wrong-value", key = place[1..].replace('/', ".")), Edit::Mend));
    }
    let message = match file.mode().filter(|mode| !mode.counts_in(file.scope))? {
        PermissionMode::BypassPermissions if file.scope == Scope::Project => {
            msg!("finding-shared-bypass")
        }
        mode => msg!("finding-mode-ignored", mode = mode.in_words()),
    };
    Some((message, Edit::Mode { mode: None }))
}

/// "Don't ask again" saves such rules.
fn with_a_value(finder: Option<&Finder>, list: List, text: &str) -> Option<(Message, Edit)> {
    let counts = Some(finder?.count([text]).ok()?).filter(|counts| !counts.is_empty())?;
    let message = msg!("finding-rule-value", rule = crate::detect::redact(text), counts = counts);
    Some((message, Edit::RemoveRule { old: (list, text.to_owned()) }))
}

fn never_consulted(list: List, text: &str) -> Option<(Message, Edit)> {
    let (fault, mended) = match Rule::parse(list, text) {
        Err(fault) => (fault, Rule::mended(list, text)),
        Ok(Rule { tool: tool @ ("Read" | "Edit"), content: Some(path), .. })
            if ["/Users/", "/home/"].iter().any(|start| path.starts_with(start)) =>
        {
            (msg!("rule-fault", fault = "slash"), Some(format!("{tool}(/{path})")))
        }
        Ok(_) => return None,
    };
    let old = (list, text.to_owned());
    let fix = match mended {
        Some(mended) => Edit::SaveRule { old: Some(old), new: Sentence::of(list, &mended) },
        None => Edit::RemoveRule { old },
    };
    Some((msg!("finding-never-consulted", rule = text, fault = fault), fix))
}

fn needless(listed: &Listed, all: &[Listed], setting: &Setting) -> Option<Message> {
    let words = |listed: &Listed| Sentence::of(listed.rule.list, listed.text).in_words();
    // A rule that one project or one person overrides still has its use elsewhere.
    let holds_wherever = |other: &Listed| match other.file.scope {
        Scope::Managed | Scope::User => true,
        scope => scope == listed.file.scope || listed.file.scope == Scope::Local,
    };
    let mut stricter =
        all.iter().filter(|other| other.rule.list < listed.rule.list && holds_wherever(other));
    match stricter.find(|other| setting.covers(other, listed)) {
        Some(other) => Some(msg!("finding-shadowed", rule = words(listed), other = words(other))),
        None => (listed.rule.is_dropped_in_auto_mode() == Some(true))
            .then(|| msg!("finding-broad", rule = listed.text)),
    }
}

fn in_hook(hook: &Hook, project: Option<&Path>) -> Option<(Message, Edit)> {
    let (words, switch_off) = (hook.in_words(), Edit::SwitchHook { id: hook.id() });
    if hook.shows_the_model_values() {
        return Some((msg!("finding-model-hook", hook = words), switch_off));
    }
    if !Matcher::new(hook.matcher()).is_valid_in_claude_code() {
        return Some((msg!("finding-matcher", hook = words), switch_off));
    }
    let files = files_of(hook, project);
    if let Some(missing) = files.iter().find(|file| !file.exists()) {
        return Some((msg!("finding-no-program", hook = words, program = missing), switch_off));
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
