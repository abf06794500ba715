//! "What would happen?": Claude Code's own permissions, then Garim's guards, then other hooks.

use std::env;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use ts_rs::TS;

use super::what_if::{self, GuardForecast, MAIL, Trial};
use crate::base::Result;
use crate::call::ToolKind;
use crate::claude::permission::{Action, Forecast, Setting, Treatment};
use crate::claude::scopes::{self, PermissionMode, Scopes};
use crate::claude::{self, tools};
use crate::guard::policy::Level;
use crate::install::projects;
use crate::msg;
use crate::store::{Store, files};

#[derive(Deserialize, TS)]
pub struct Question {
    /// `None` for the one that the settings choose.
    pub mode: Option<PermissionMode>,
    /// The name of a tool, or `mail`.
    pub tool: String,
    /// A command, a path or an address. For a connector, one `name: value` to a line.
    pub target: String,
}

/// `project` is the one that the person has chosen, if any.
pub fn foresee(store: &Store, project: Option<&Path>, question: &Question) -> Result<Forecast> {
    let name = question.tool.trim();
    let mut target = question.target.trim().to_owned();
    if name == MAIL {
        target = format!("to: {target}");
    }
    let mut project = project.map(Path::to_owned);
    if project.is_none() && tools::path_field(name).is_some() {
        project = known_project_around(store, Path::new(&target));
    }
    let scopes = scopes::load(project.as_deref())?;
    let places = claude::places(&store.home);
    let chosen = question.mode.or(scopes.mode().map(|(mode, _)| mode));
    let mode = chosen.unwrap_or(PermissionMode::Default);
    let setting = Setting::new(&scopes, &places, mode);

    let mut all = Forecast::default();
    for tool in what_if::tools_meant(store, name) {
        all.add(of_one_tool(store, &scopes, &setting, &Action { tool: &tool, target: &target })?);
    }
    if chosen.is_none() && scopes.forbidding(PermissionMode::Auto).is_none() {
        all.reasons.push(msg!("forecast-unset"));
    }
    if let Some(file) = scopes.forbidding(mode) {
        let forbidden = msg!("forecast-forbidden", mode = mode.in_words(), path = &file.path);
        all.reasons.insert(0, forbidden);
    }
    Ok(all)
}

/// A whole path is judged as it would be in its own project. Any other lies outside every project.
fn known_project_around(store: &Store, path: &Path) -> Option<PathBuf> {
    let known = projects::known(store).into_iter().map(PathBuf::from);
    known
        .filter(|project| path.starts_with(project))
        .max_by_key(|project| project.as_os_str().len())
}

fn of_one_tool(
    store: &Store,
    scopes: &Scopes,
    setting: &Setting,
    action: &Action,
) -> Result<Forecast> {
    let Action { tool, target } = *action;
    let project = scopes.project.as_deref();
    let mut forecast = setting.forecast(action);
    let mut input = target.to_owned();
    if let Some(field) = tools::path_field(tool) {
        let path = whole_path(target, project);
        input = format!("{field}: {}", path.display());
        // Claude Code judges a link by where it leads too.
        if let Some(real) = files::real_path(&path) {
            let there = setting.forecast(&Action { tool, target: &real.to_string_lossy() });
            forecast = forecast.or(there.treatments, msg!("forecast-unsure", doubt = "link"));
        }
    } else if tools::kind(tool) == ToolKind::FetchesAPage {
        input = format!("url: {target}");
    }
    // A hook can overrule a mode, but not a rule that denies.
    if setting.denies(action) {
        return Ok(forecast);
    }

    let hooks =
        Vec::from_iter(scopes.hooks().map(|(_, hook)| hook).filter(|hook| !hook.is_async()));
    let hooks_on = |event| hooks.iter().filter(move |hook| hook.runs_on(event, tool));
    let mut is_guarded = false;
    if hooks_on("PreToolUse").any(|hook| hook.is_garims()) {
        let trial =
            Trial { tool: tool.to_owned(), input, mode: Some(setting.mode()), ..Trial::default() };
        for guarded in what_if::what_if(store, &trial, project)? {
            is_guarded |= guarded.level > Some(Level::Warn);
            apply_the_guards(&mut forecast, guarded, setting);
        }
    }
    if is_guarded && forecast.is(Treatment::Refused) {
        return Ok(forecast);
    }
    if let Some(hook) = hooks_on("PreToolUse").find(|hook| !hook.is_garims()) {
        let mut treatments = vec![Treatment::Refused, Treatment::Asks];
        if !is_guarded {
            treatments.push(Treatment::Runs);
        }
        forecast = forecast.or(treatments, msg!("forecast-hook", hook = hook.in_words()));
    }
    if forecast.treatments.contains(&Treatment::Asks)
        && let Some(hook) = hooks_on("PermissionRequest").next()
    {
        let treatments = [Treatment::Runs, Treatment::Refused];
        forecast = forecast.or(treatments, msg!("forecast-hook", hook = hook.in_words()));
    }
    Ok(forecast)
}

fn apply_the_guards(forecast: &mut Forecast, guarded: GuardForecast, setting: &Setting) {
    let treatment = match guarded.level {
        Some(Level::Deny) => Treatment::Refused,
        Some(Level::Ask) => setting.question(),
        Some(Level::Warn) | None => return,
    };
    // A rule that may refuse the call would still do so.
    forecast.treatments.retain(|treatment| *treatment == Treatment::Refused);
    forecast.treatments.insert(treatment);
    if forecast.treatments.len() == 1 {
        forecast.reasons.clear();
    }
    let mut reasons = guarded.reasons.into_iter();
    if let Some(first) = reasons.next() {
        forecast.reasons.push(msg!("forecast-guard", reason = first));
    }
    forecast.reasons.extend(reasons);
}

fn whole_path(typed: &str, project: Option<&Path>) -> PathBuf {
    let home = env::home_dir().unwrap_or_default();
    match (typed.strip_prefix("~/"), project) {
        (Some(rest), _) => home.join(rest),
        (None, Some(project)) => project.join(typed),
        (None, None) => home.join("project").join(typed),
    }
}
