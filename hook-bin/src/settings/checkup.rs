//! What in Claude Code's settings does not do what its author meant, each with the edit that mends it.

use std::collections::HashSet;

use serde::Serialize;
use ts_rs::TS;

use super::hook_checkup::in_hook;
use super::{Edit, old_hook};
use crate::base::Message;
use crate::base::place::Places;
use crate::claude::permission::{Covers, Setting};
use crate::claude::rule::{self, List, Rule};
use crate::claude::scopes::{self, File, Listed, PermissionMode, Scope, Scopes};
use crate::claude::sentence::{self, Sentence, Subject};
use crate::claude::starters::Starter;
use crate::claude::tools;
use crate::mask::Finder;
use crate::msg;
use crate::shell::Dialect;
use crate::store::{Config, computer};

#[derive(Debug, Serialize, TS)]
pub struct Finding {
    pub message: Message,
    pub scope: Scope,
    pub path: String,
    /// The project that it is in, where it is listed among those of all projects.
    pub project: Option<String>,
    /// `None` in a file that Garim cannot edit.
    pub fix: Option<Edit>,
}

pub fn findings(scopes: &Scopes, places: &Places, config: &Config) -> Vec<Finding> {
    let mut checkup = Checkup { scopes, findings: Vec::new() };
    // Such a setting does not reach an install for the whole computer.
    if let Some(file) = scopes.silencing()
        && !computer::program().is_file()
    {
        checkup.note(file, msg!("finding-hooks-off"), Some(Edit::against_hooks_off(file)));
    }
    checkup.check_each_file(config);
    checkup.check_the_mode();
    checkup.compare_the_rules(places);
    checkup.check_the_hooks();
    checkup.findings
}

/// The rules that name one of these connectors with the wrong capitals, and so never apply.
pub fn misspelt_connectors(scopes: &Scopes, connectors: &[String]) -> Vec<Finding> {
    let mut checkup = Checkup { scopes, findings: Vec::new() };
    for Listed { file, text, rule, .. } in scopes.rules() {
        let Some((server, _)) = rule::server_and_tool(text) else { continue };
        let meant = connectors.iter().find(|name| name.eq_ignore_ascii_case(server));
        if let Some(meant) = meant
            && !connectors.iter().any(|name| name == server)
        {
            let mended = format!(
                "{}{meant}{}",
                tools::CONNECTOR,
                &text[tools::CONNECTOR.len() + server.len()..]
            );
            let new = Sentence::of(rule.list, &mended);
            let fix = Edit::SaveRule { old: Some((rule.list, text.to_owned())), new };
            let fault = msg!("finding-connector-name", name = meant);
            checkup.note(
                file,
                msg!("finding-never-consulted", rule = text, fault = fault),
                Some(fix),
            );
        }
    }
    checkup.findings
}

struct Checkup<'a> {
    scopes: &'a Scopes,
    findings: Vec<Finding>,
}

impl Checkup<'_> {
    fn note(&mut self, file: &File, message: Message, mut fix: Option<Edit>) {
        let scope = fix.as_ref().map_or(file.scope, |fix| fix.scope_for(file));
        let project = self.scopes.project.as_ref();
        let can_edit = match scope {
            Scope::Managed => false,
            // The file at the top of a repository belongs to another project.
            Scope::Local => project.is_some_and(|project| file.path.starts_with(project)),
            Scope::Project | Scope::User => true,
        };
        if !can_edit {
            fix = None;
        }
        self.findings.push(Finding {
            message,
            scope,
            path: file.path.display().to_string(),
            project: None,
            fix,
        });
    }

    fn check_each_file(&mut self, config: &Config) {
        let finder = Finder::of_settings(config).ok();
        for file in &self.scopes.files {
            if let Some(cause) = &file.unreadable {
                self.note(file, cause.clone(), None);
            }
            if let Some((message, fix)) = in_settings(file) {
                self.note(file, message, Some(fix));
            }
            for (list, text) in scopes::rules(&file.value) {
                let with_a_value =
                    finder.as_ref().and_then(|finder| with_a_value(finder, list, text));
                if let Some((message, fix)) = with_a_value.or_else(|| never_consulted(list, text)) {
                    self.note(file, message, Some(fix));
                }
            }
        }
    }

    fn check_the_mode(&mut self) {
        let scopes = self.scopes;
        if let Some((PermissionMode::DontAsk, file)) = scopes.mode()
            && scopes.rules().all(|listed| listed.rule.list != List::Allow)
        {
            let fix = Edit::Starter { set: Starter::FixedList };
            self.note(file, msg!("finding-nothing-allowed"), Some(fix));
        }
    }

    /// Finds the rules that hold for one shell only, and those that another rule makes needless.
    fn compare_the_rules(&mut self, places: &Places) {
        let setting = Setting::new(self.scopes, places, PermissionMode::Default);
        let rules = Vec::from_iter(self.scopes.rules());
        let covers = Covers::new(&setting, &rules);
        let present: HashSet<_> =
            rules.iter().map(|listed| (listed.rule.list.key(), listed.text)).collect();
        for listed in &rules {
            let list = listed.rule.list;
            if list != List::Allow
                && let Some(twin) = rule::twin(listed.text)
                && !present.contains(&(list.key(), &twin))
                && !present.contains(&(list.key(), Dialect::PowerShell.name()))
            {
                let message =
                    msg!("finding-bash-alone", rule = Sentence::of(list, listed.text).in_words());
                let new = Sentence { list, subject: Subject::Written, text: twin };
                self.note(listed.file, message, Some(Edit::SaveRule { old: None, new }));
            }
            if let Some(message) = needless(listed, &covers) {
                let fix = Edit::RemoveRule { old: (list, listed.text.to_owned()) };
                self.note(listed.file, message, Some(fix));
            }
        }
    }

    fn check_the_hooks(&mut self) {
        let scopes = self.scopes;
        if scopes.hooks().any(|(_, hook)| hook.is_garims())
            && let Some((file, _)) = scopes.hooks().find(|(_, hook)| old_hook::is_old(hook))
        {
            self.note(file, msg!("finding-old-hook"), Some(Edit::ReplaceOldHook));
        }
        for (file, hook) in scopes.hooks().filter(|(_, hook)| !hook.is_garims()) {
            if let Some((message, fix)) = in_hook(&hook, scopes.project.as_deref()) {
                self.note(file, message, Some(fix));
            }
        }
    }
}

/// A value over which Claude Code drops the file, or a mode that does not count in it.
pub fn in_settings(file: &File) -> Option<(Message, Edit)> {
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

/// A rule with personal data in it, such as "Don't ask again" saves.
fn with_a_value(finder: &Finder, list: List, text: &str) -> Option<(Message, Edit)> {
    let counts = finder.count([text]).ok()?;
    if counts.is_empty() {
        return None;
    }
    let message = msg!("finding-rule-value", rule = crate::detect::redact(text), counts = counts);
    Some((message, Edit::RemoveRule { old: (list, text.to_owned()) }))
}

fn never_consulted(list: List, text: &str) -> Option<(Message, Edit)> {
    let (fault, mended) = match Rule::parse(list, text) {
        Err(fault) => (fault, Rule::mended(list, text)),
        Ok(Rule { tool, content: Some(path), .. })
            if rule::is_about_paths(tool) && (is_in_a_home(path) || is_a_whole_path(path)) =>
        {
            (msg!("rule-fault", fault = "slash"), Some(format!("{tool}(/{path})")))
        }
        Ok(Rule { tool, content: Some(path), .. })
            if rule::is_about_paths(tool) && is_no_pattern(path) =>
        {
            let mended = format!("{tool}({})", sentence::pattern(path));
            (msg!("rule-fault", fault = "literal"), Some(mended))
        }
        Ok(Rule { tool, .. }) if tools::meant(tool).is_some_and(|meant| meant != tool) => {
            (msg!("rule-fault", fault = "name"), Rule::mended(list, text))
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

/// Whether it was meant to start at the root of the disk: its first two folders exist there.
fn is_a_whole_path(path: &str) -> bool {
    let end = path.match_indices('/').nth(2).map_or(path.len(), |(at, _)| at);
    path.starts_with('/')
        && !path.starts_with("//")
        && path[1..end].contains('/')
        && std::path::Path::new(&path[..end]).exists()
}

/// Whether it was plainly meant as a name, though Claude Code reads it otherwise.
fn is_no_pattern(path: &str) -> bool {
    let is_a_word = |class: &str| {
        class.split_once(']').is_some_and(|(inside, _)| {
            !inside.is_ascii() || inside.contains(' ') || inside.len() > 3 && !inside.contains('-')
        })
    };
    let has_escaped_brackets = path.contains("[[]") || path.contains("\\[");
    let has_a_word_in_brackets = !has_escaped_brackets && path.split('[').skip(1).any(is_a_word);
    path.starts_with(['!', '#', '\'', '"'])
        || !unicode_normalization::is_nfc(path)
        || has_a_word_in_brackets
}

fn needless(listed: &Listed, covers: &Covers) -> Option<Message> {
    let words = |listed: &Listed| Sentence::of(listed.rule.list, listed.text).in_words();
    // A rule that one project or one person overrides still has its use elsewhere.
    let holds_wherever = |other: &Listed| match other.file.scope {
        Scope::Managed | Scope::User => true,
        scope => scope == listed.file.scope || listed.file.scope == Scope::Local,
    };
    if let Some(other) = covers.stricter_than(listed).find(|other| holds_wherever(other)) {
        return Some(msg!("finding-shadowed", rule = words(listed), other = words(other)));
    }
    if listed.rule.is_dropped_in_auto_mode() == Some(true) {
        return Some(msg!("finding-broad", rule = words(listed)));
    }
    None
}

fn is_in_a_home(path: &str) -> bool {
    path.starts_with("/Users/") || path.starts_with("/home/")
}
