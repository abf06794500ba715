//! The Claude Code screen: the modes, rules and hooks in each settings file, and its forms.

use std::collections::BTreeMap;

use clap::ValueEnum;
use serde::Serialize;
use ts_rs::TS;

use super::known_tools;
use crate::base::{Message, Result};
use crate::claude::hook::{self, Hook, TOOL_EVENTS, UNMATCHED_EVENTS};
use crate::claude::permission::{Need, Treatment};
use crate::claude::scopes::{self, File, NO_BYPASS, PermissionMode, Scope, Scopes};
use crate::claude::sentence::{Sentence, Subject};
use crate::claude::{self, tools};
use crate::guard::matcher::Matcher;
use crate::install::projects;
use crate::settings::HookForm;
use crate::settings::checkup::{self, Finding};
use crate::store::Store;

const COMPARED: [Need; 4] = [Need::Read, Need::Edit, Need::FileCommand, Need::Other];

#[derive(Serialize, TS)]
pub struct ClaudeView {
    pub projects: Vec<String>,
    /// The one that wins comes first.
    pub files: Vec<FileView>,
    /// The mode in effect, and the file that it comes from.
    pub mode: Option<(PermissionMode, String)>,
    /// The modes that some file takes away.
    pub forbidden: Vec<PermissionMode>,
    /// The file that forbids `bypassPermissions`.
    pub no_bypass: Option<String>,
    /// For each mode, what happens to reading, editing, file commands and anything else.
    pub modes: Vec<(PermissionMode, [Treatment; 4])>,
    pub findings: Vec<Finding>,
    pub events: Vec<&'static str>,
    /// The connectors that Garim has seen, and their tools.
    pub connectors: Vec<String>,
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
    let projects = projects::known(store);
    let mut findings = findings_in(store, &scopes);
    if project.is_none() {
        findings.extend(findings_in_projects(store, &projects, &findings));
    }
    let all_modes = PermissionMode::value_variants().iter().copied();
    Ok(ClaudeView {
        projects,
        forbidden: all_modes.filter(|mode| scopes.forbidding(*mode).is_some()).collect(),
        files: scopes.files.iter().map(file_view).collect(),
        mode: scopes.mode().map(|(mode, file)| (mode, path(file))),
        no_bypass: scopes.on_in(NO_BYPASS).map(path),
        modes: PermissionMode::value_variants().iter().map(row).collect(),
        findings,
        events: hook::events().collect(),
        connectors: known_tools::connectors(store),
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

/// The mistakes in these settings, in the light of what Garim has seen.
pub fn findings_in(store: &Store, scopes: &Scopes) -> Vec<Finding> {
    let mut findings = checkup::findings(scopes, &claude::places(&store.home), &store.config);
    findings.extend(checkup::misspelt_connectors(scopes, &known_tools::connectors(store)));
    findings
}

/// The mistakes in the settings of each known project, other than those that all projects share.
fn findings_in_projects(store: &Store, projects: &[String], shared: &[Finding]) -> Vec<Finding> {
    let mut all = Vec::new();
    for project in projects {
        let Ok(scopes) = scopes::load(Some(project.as_ref())) else { continue };
        for finding in findings_in(store, &scopes) {
            let is_the_same =
                |other: &Finding| other.path == finding.path && other.message == finding.message;
            if !shared.iter().chain(&all).any(is_the_same) {
                all.push(Finding { project: Some(project.clone()), ..finding });
            }
        }
    }
    all
}

/// A permission rule while it is being typed.
#[derive(Serialize, TS)]
pub struct PermissionTrial {
    /// As it was plainly meant.
    pub sentence: Sentence,
    /// As Claude Code will have it.
    pub rule: String,
    pub words: Message,
    /// It names a connector that Garim has not seen.
    pub is_idle: bool,
}

pub fn try_rule(store: &Store, mut sentence: Sentence) -> Result<PermissionTrial, Message> {
    let mut is_idle = false;
    let typed = sentence.text.trim();
    let connector = match sentence.subject {
        Subject::Connector => Some(typed.trim_start_matches(tools::CONNECTOR)),
        Subject::Written => typed.strip_prefix(tools::CONNECTOR),
        _ => None,
    };
    if let Some(typed) = connector {
        match known_tools::connector_meant(typed, &known_tools::connectors(store)) {
            Some(name) if sentence.subject == Subject::Connector => sentence.text = name,
            Some(name) => sentence.text = format!("{}{name}", tools::CONNECTOR),
            None => is_idle = true,
        }
    }
    let rule = sentence.rule()?;
    let words = Sentence::of(sentence.list, &rule).in_words();
    Ok(PermissionTrial { sentence, rule, words, is_idle })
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
    let mut matching = None;
    if hook.is_among(TOOL_EVENTS) {
        matching = Some(known_tools::all(store).into_iter().filter(matches).collect());
    }
    HookTrial {
        faults: form.faults(),
        takes_a_matcher: !hook.is_among(UNMATCHED_EVENTS),
        matches: matching,
        shows_values: hook.shows_the_model_values(),
    }
}
