//! "What would happen?": Claude Code's own permissions, then Garim's guards, then other hooks.

use std::env;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use ts_rs::TS;

use super::guards::{self, Trial};
use crate::base::Result;
use crate::claude::rule;
use crate::claude::scopes::{PermissionMode, Scopes};
use crate::events::judge;
use crate::guard::permission::{Action, Outlook, Setting, Treatment};
use crate::guard::policy::Level;
use crate::store::{Store, files};
use crate::{install, msg, settings};

#[derive(Deserialize, TS)]
pub struct Question {
    /// `None` for the one that the settings choose.
    pub mode: Option<PermissionMode>,
    pub tool: String,
    /// A command, a path or an address. For a connector, one `name: value` to a line.
    pub target: String,
}

pub fn foresee(store: &Store, project: Option<&Path>, question: &Question) -> Result<Outlook> {
    // A whole path is judged as it would be in its own project.
    let around = Path::new(question.target.trim())
        .parent()
        .filter(|folder| folder.is_absolute() && rule::path_rule_for(&question.tool).is_some());
    let own = around.and_then(|folder| {
        install::projects::known(store)
            .into_iter()
            .map(PathBuf::from)
            .find(|known| folder.starts_with(known))
            .or(folder.ancestors().find(|folder| folder.is_dir()).map(Path::to_owned))
    });
    let project = project.or(own.as_deref());
    let (scopes, places) = (settings::scopes::load(project)?, judge::places(&store.home));
    let mode =
        question.mode.or(scopes.mode().map(|(mode, _)| mode)).unwrap_or(PermissionMode::Default);
    let is_unset = question.mode.is_none()
        && scopes.mode().is_none()
        && scopes.forbidding(PermissionMode::Auto).is_none();
    let setting = Setting::new(&scopes, &places, mode);
    let (tool, target) = &match (question.tool.trim(), question.target.trim()) {
        (guards::MAIL, to) => (guards::mail_tool(store), format!("to: {to}")),
        (tool, target) => (tool.to_owned(), target.to_owned()),
    };
    let (tool, target) = (tool.as_str(), target.as_str());
    let mut outlook = setting.outlook(&Action { tool, target });

    let path = rule::path_rule_for(tool).map(|_| whole_path(target, scopes.project.as_deref()));
    // Claude Code judges a link by where it leads too.
    if let Some(real) = path.as_deref().and_then(files::real_path) {
        let treatments =
            setting.outlook(&Action { tool, target: &real.to_string_lossy() }).treatments;
        outlook = outlook.or(treatments, msg!("outlook-unsure", doubt = "link"));
    }
    // A hook can overrule a mode, but not a rule that denies.
    if !setting.denies(&Action { tool, target }) {
        let input = match (&path, tool) {
            (Some(path), _) => format!("file_path: {}", path.display()),
            (None, "WebFetch") => format!("url: {target}"),
            (None, _) => target.to_owned(),
        };
        let trial = Trial { tool: tool.to_owned(), input, ..Trial::default() };
        outlook = with_hooks(outlook, &scopes, &setting, store, &trial)?;
    }
    outlook.reasons.extend(is_unset.then(|| msg!("outlook-unset")));
    if let Some(file) = scopes.forbidding(mode) {
        let mode = mode.in_words();
        outlook.reasons.insert(0, msg!("outlook-forbidden", mode = mode, path = &file.path));
    }
    Ok(outlook)
}

fn with_hooks(
    mut outlook: Outlook,
    scopes: &Scopes,
    setting: &Setting,
    store: &Store,
    trial: &Trial,
) -> Result<Outlook> {
    let hooks =
        Vec::from_iter(scopes.hooks().map(|(_, hook)| hook).filter(|hook| !hook.is_async()));
    let on = |event| hooks.iter().filter(move |hook| hook.runs_on(event, &trial.tool));
    let mut is_guarded = false;
    if on("PreToolUse").any(|hook| hook.is_garims()) {
        let forecast =
            guards::what_if_in(store, trial, scopes.project.as_deref(), Some(setting.mode()))?;
        if let Some(level) = forecast.level.filter(|level| *level != Level::Warn) {
            // A rule that may refuse the call would still do so.
            outlook.treatments.retain(|treatment| *treatment == Treatment::Refused);
            outlook.treatments.insert(if level == Level::Deny {
                Treatment::Refused
            } else {
                setting.question()
            });
            outlook.reasons.retain(|_| outlook.treatments.len() > 1);
            outlook.reasons.extend(
                forecast
                    .reasons
                    .into_iter()
                    .take(1)
                    .map(|reason| msg!("outlook-guard", reason = reason)),
            );
            is_guarded = true;
        }
    }
    if outlook.is(Treatment::Refused) && is_guarded {
        return Ok(outlook);
    }
    if let Some(hook) = on("PreToolUse").find(|hook| !hook.is_garims()) {
        let treatments = [Treatment::Refused, Treatment::Asks]
            .into_iter()
            .chain((!is_guarded).then_some(Treatment::Runs));
        outlook = outlook.or(treatments, msg!("outlook-hook", hook = hook.in_words()));
    }
    if let Some(hook) =
        on("PermissionRequest").next().filter(|_| outlook.treatments.contains(&Treatment::Asks))
    {
        outlook = outlook.or(
            [Treatment::Runs, Treatment::Refused],
            msg!("outlook-hook", hook = hook.in_words()),
        );
    }
    Ok(outlook)
}

fn whole_path(typed: &str, project: Option<&Path>) -> PathBuf {
    let home = env::home_dir().unwrap_or_default();
    match typed.strip_prefix("~/") {
        Some(rest) => home.join(rest),
        None => project.map_or_else(|| home.join("project"), Path::to_owned).join(typed),
    }
}
