//! The Claude Code screen: the modes, rules and hooks in each settings file, and its forms.

use std::collections::{BTreeMap, BTreeSet};

use clap::ValueEnum;
use serde::Serialize;
use ts_rs::TS;

use crate::base::{Message, Result};
use crate::claude::hook::{self, Hook, TOOL_EVENTS, UNMATCHED_EVENTS};
use crate::claude::permission::{Need, Treatment};
use crate::claude::scopes::{self, File, NO_BYPASS, PermissionMode, Scope};
use crate::claude::sentence::Sentence;
use crate::claude::{self, tools};
use crate::guard::matcher::Matcher;
use crate::install::projects;
use crate::settings::HookForm;
use crate::settings::checkup::{self, Finding};
use crate::store::Store;
use crate::store::activity::{self, Column};

const COMPARED: [Need; 4] = [Need::Read, Need::Edit, Need::FileCommand, Need::Other];

#[derive(Serialize, TS)]
pub struct ClaudeView {
    pub projects: Vec<String>,
    /// The one that wins comes first.
    pub files: Vec<FileView>,
    /// The mode in effect, and the file that it comes from.
    pub mode: Option<(PermissionMode, String)>,
    /// The file that forbids `bypassPermissions`.
    pub no_bypass: Option<String>,
    /// For each mode, what happens to reading, editing, file commands and anything else.
    pub modes: Vec<(PermissionMode, [Treatment; 4])>,
    pub findings: Vec<Finding>,
    pub events: Vec<&'static str>,
    /// Claude Code's own, and the connectors' that Garim has seen.
    pub tools: Vec<String>,
}

#[derive(Serialize, TS)]
pub struct FileView {
    pub scope: Scope,
    pub path: String,
    pub unreadable: Option<Message>,
    pub mode: Option<PermissionMode>,
    /// Those that Claude Code would take from this file.
    pub modes: Vec<PermissionMode>,
    pub forbids_bypass: bool,
    pub rules: Vec<PermissionView>,
    pub hooks: Vec<HookView>,
}

#[derive(Serialize, TS)]
pub struct PermissionView {
    pub text: String,
    pub sentence: Sentence,
    pub words: Message,
}

#[derive(Serialize, TS)]
pub struct HookView {
    pub id: String,
    pub is_on: bool,
    pub is_garims: bool,
    pub when: Message,
    pub what: Message,
    pub form: HookForm,
}

pub fn view(store: &Store, project: Option<&str>) -> Result<ClaudeView> {
    let scopes = scopes::load(projects::chosen(store, project)?.as_deref())?;
    let path = |file: &File| file.path.display().to_string();
    let row = |mode: &PermissionMode| (*mode, COMPARED.map(|need| need.in_mode(*mode)));
    Ok(ClaudeView {
        projects: projects::known(store),
        files: scopes.files.iter().map(file_view).collect(),
        mode: scopes.mode().map(|(mode, file)| (mode, path(file))),
        no_bypass: scopes.on_in(NO_BYPASS).map(path),
        modes: PermissionMode::value_variants().iter().map(row).collect(),
        findings: checkup::findings(&scopes, &claude::places(&store.home), &store.config),
        events: hook::events().collect(),
        tools: known_tools(store),
    })
}

fn file_view(file: &File) -> FileView {
    let rule = |(list, text): (_, &str)| {
        let sentence = Sentence::of(list, text);
        PermissionView { text: text.to_owned(), words: sentence.in_words(), sentence }
    };
    let hook = |hook: Hook| HookView {
        id: hook.id(),
        is_on: hook.is_on,
        is_garims: hook.is_garims(),
        when: hook.when(),
        what: hook.what(),
        form: HookForm::of(&hook),
    };
    let modes = PermissionMode::value_variants().iter().copied();
    FileView {
        scope: file.scope,
        path: file.path.display().to_string(),
        unreadable: file.unreadable.clone(),
        mode: file.mode(),
        modes: modes.filter(|mode| mode.counts_in(file.scope)).collect(),
        forbids_bypass: file.value.pointer(NO_BYPASS).is_some(),
        rules: scopes::rules(&file.value).map(rule).collect(),
        hooks: hook::all(&file.value).map(hook).collect(),
    }
}

fn known_tools(store: &Store) -> Vec<String> {
    let seen = activity::recent(store, Column::Source).unwrap_or_default();
    let connectors: BTreeSet<String> =
        seen.into_iter().filter(|tool| tools::is_mcp(tool)).collect();
    tools::well_known_names().map(str::to_owned).chain(connectors).collect()
}

/// A rule while it is being typed: as Claude Code will have it, and in words.
pub fn try_rule(sentence: &Sentence) -> Result<(String, Message), Message> {
    let rule = sentence.rule()?;
    let words = Sentence::of(sentence.list, &rule).in_words();
    Ok((rule, words))
}

/// A hook while it is being typed.
#[derive(Serialize, TS)]
pub struct HookTrial {
    #[ts(type = "{ [field: string]: Message | undefined }")]
    pub faults: BTreeMap<&'static str, Message>,
    pub takes_a_matcher: bool,
    /// The known tools that its matcher matches, if its event is about a tool.
    pub matches: Option<Vec<String>>,
    pub shows_values: bool,
}

pub fn try_hook(store: &Store, form: &HookForm) -> HookTrial {
    let hook = form.applied_to(None);
    let matches = |tool: &String| Matcher::new(hook.matcher()).in_claude_code(tool);
    HookTrial {
        faults: form.faults(),
        takes_a_matcher: !hook.is_among(UNMATCHED_EVENTS),
        matches: hook
            .is_among(TOOL_EVENTS)
            .then(|| known_tools(store).into_iter().filter(matches).collect()),
        shows_values: hook.shows_the_model_values(),
    }
}
