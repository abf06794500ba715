//! What the mode and the rules do with a tool other than a shell.

use super::fit::Fit;
use super::setting::{Action, Setting};
use super::treatment::{Forecast, Need, Treatment};
use crate::base::place::{Places, is_within};
use crate::base::{Message, is_among, name_of};
use crate::claude::rule::{self, List};
use crate::claude::scopes::{File, Listed, PermissionMode as Mode, Scope, Scopes};
use crate::claude::sentence::Sentence;
use crate::claude::tools;
use crate::msg;

/// Changing one of these can make a program run, so no rule allows it.
const PROTECTED: &str = ".git .claude .vscode .idea .bashrc .mcp.json";
/// These may be protected too, as may any other name that starts with a dot.
const PERHAPS_PROTECTED: &str = "bunfig.toml lefthook.yml lefthook.yaml pyrightconfig.json \
    gradle-wrapper.properties maven-wrapper.properties";

impl<'a> Setting<'a> {
    pub fn new(scopes: &'a Scopes, places: &'a Places, mode: Mode) -> Self {
        let project =
            scopes.project.as_deref().map_or("project".into(), |path| path.to_string_lossy());
        let mode = if scopes.forbidding(mode).is_some() { Mode::Default } else { mode };
        Self { scopes, places, project: places.resolve(&places.home, &project), mode }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn forecast(&self, action: &Action) -> Forecast {
        let mut forecast = match action.tool {
            "Bash" => self.of_script(action.target),
            "PowerShell" => self.of_unread(action),
            _ => self.by_rules(action, self.by_mode(action)),
        };
        if let Some(file) = self.never_asking()
            && forecast.treatments.remove(&Treatment::Asks)
        {
            forecast =
                forecast.or([Treatment::Refused], msg!("forecast-setting", path = &file.path));
        }
        forecast
    }

    /// Whether a rule is sure to deny it, whatever the mode.
    pub fn denies(&self, action: &Action) -> bool {
        let free = Self { mode: Mode::BypassPermissions, project: self.project.clone(), ..*self };
        free.forecast(action).is(Treatment::Refused)
    }

    /// What becomes of a question, whoever asks it.
    pub fn question(&self) -> Treatment {
        let never_asks = self.mode == Mode::DontAsk || self.never_asking().is_some();
        if never_asks { Treatment::Refused } else { Treatment::Asks }
    }

    pub(super) fn never_asking(&self) -> Option<&File> {
        let mut values = self.scopes.values("/permissions/denyInsteadOfPrompting");
        values.find(|(file, on)| *on == true && file.is_personal()).map(|(file, _)| file)
    }

    pub(super) fn resolve(&self, path: &str) -> String {
        let is_from_home = |rest: &&str| rest.is_empty() || rest.starts_with(['/', '\\']);
        match path.strip_prefix('~').filter(is_from_home) {
            Some(rest) => self.places.resolve("", &format!("{}/{rest}", self.places.home)),
            None => self.places.resolve(&self.project, path),
        }
    }

    /// The part of a path below the project, or below another folder that Claude may work in.
    pub(super) fn inside(&self, path: &str) -> Option<String> {
        self.inside_by(path, |_| true)
    }

    pub(super) fn inside_by(&self, path: &str, counts: impl Fn(&File) -> bool) -> Option<String> {
        let lists = self
            .scopes
            .values("/permissions/additionalDirectories")
            .filter(|(file, _)| counts(file));
        let added =
            lists.flat_map(|(_, list)| list.as_array()).flatten().flat_map(|one| one.as_str());
        let path = self.resolve(path);
        let mut folders = ["."].into_iter().chain(added).map(|folder| self.resolve(folder));
        let around = folders.find(|folder| is_within(&path, folder))?;
        Some(path[around.len()..].to_owned())
    }

    pub(super) fn protection(&self, path: &str) -> Fit {
        protection(&self.inside(path).unwrap_or_else(|| self.resolve(path)))
    }

    pub(super) fn has_classifier(&self) -> bool {
        let is_kept_from_plans =
            self.scopes.values("/useAutoModeDuringPlan").next().is_some_and(|(_, on)| on == false);
        match self.mode {
            Mode::Auto => true,
            Mode::Plan => !is_kept_from_plans && self.scopes.forbidding(Mode::Auto).is_none(),
            _ => false,
        }
    }

    pub(super) fn treatment(&self, need: Need) -> Treatment {
        let is_plain_plan = self.mode == Mode::Plan && !self.has_classifier();
        need.in_mode(if is_plain_plan { Mode::Default } else { self.mode })
    }

    pub(super) fn of_need(&self, need: Need) -> Forecast {
        let mode = self.mode.in_words();
        let in_words = msg!("forecast-need", need = name_of(need));
        Forecast::of(self.treatment(need), msg!("forecast-mode", mode = mode, need = in_words))
    }

    pub(super) fn by_mode(&self, action: &Action) -> Forecast {
        let is_inside = self.inside(action.target).is_some();
        let or_runs = |doubt: &str| self.of_need(Need::Other).or([Treatment::Runs], unsure(doubt));
        match rule::path_rule_for(action.tool) {
            Some("Read") if is_inside => self.of_need(Need::Read),
            // Claude Code may read its own notes and plans.
            Some("Read") if is_within(&self.resolve(action.target), &self.places.claude) => {
                self.of_need(Need::ReadOutside).or([Treatment::Runs], unsure("own"))
            }
            Some("Read") => self.of_need(Need::ReadOutside),
            Some(_) => self.of_need(if is_inside { Need::Edit } else { Need::EditOutside }),
            None if action.tool == "WebSearch" => self.of_need(Need::Other),
            None if action.tool == "WebFetch" => or_runs("site"),
            None if !tools::is_mcp(action.tool) => or_runs("tool"),
            None => self.of_need(Need::Other),
        }
    }

    /// `unruled` is what happens if no rule applies.
    pub(super) fn by_rules(&self, action: &Action, unruled: Forecast) -> Forecast {
        let changes_a_file = tools::changes_a_file(action.tool);
        let mut forecast = unruled;
        // No rule lets a plan change a file.
        if !(self.mode == Mode::Plan && changes_a_file) {
            forecast = self.by_list(List::Allow, action, forecast);
        }
        if self.mode == Mode::Plan && tools::is_mcp(action.tool) {
            forecast = forecast.or([Treatment::Asks], unsure("connector"));
        }
        forecast = match self.protection(action.target) {
            Fit::Yes if changes_a_file => self.of_need(Need::EditProtected),
            Fit::Maybe if changes_a_file => {
                forecast.or([self.treatment(Need::EditProtected)], unsure("protected"))
            }
            _ => forecast,
        };
        forecast = self.by_list(List::Ask, action, forecast);
        let fence = match rule::path_rule_for(action.tool) {
            Some("Read") => self.fence("/permissions/blockReadsOutsideWorkingDirectories"),
            Some(_) => self.fence("/permissions/blockWritesOutsideWorkingDirectories"),
            None => None,
        };
        if let Some(reason) = fence
            && self.inside_by(action.target, File::is_personal).is_none()
        {
            forecast = Forecast::of(Treatment::Refused, reason);
        }
        self.by_list(List::Deny, action, forecast)
    }

    /// The reason, if any file has this setting on.
    pub(super) fn fence(&self, setting: &str) -> Option<Message> {
        let (file, _) = self.scopes.values(setting).find(|(_, on)| *on == true)?;
        Some(msg!("forecast-setting", path = &file.path))
    }

    pub(super) fn by_list(&self, list: List, action: &Action, otherwise: Forecast) -> Forecast {
        match self.best(list, action) {
            Some((Fit::Yes, listed)) => {
                Forecast::of(self.treatment_of(list), self.decided_by(&listed))
            }
            Some((_, listed)) => otherwise.or([self.treatment_of(list)], perhaps(&listed)),
            None => otherwise,
        }
    }

    /// The rule in a list that most surely applies.
    pub(super) fn best(&self, list: List, action: &Action) -> Option<(Fit, Listed<'a>)> {
        let fit = |listed: Listed<'a>| {
            let is_dropped = listed.rule.is_dropped_in_auto_mode();
            let most = match is_dropped {
                Some(true) if self.has_classifier() => Fit::No,
                None if self.has_classifier() => Fit::Maybe,
                _ => Fit::Yes,
            };
            (self.fit(&listed, action).min(most), listed)
        };
        let fits = self.scopes.rules().filter(|listed| listed.rule.list == list).map(fit);
        fits.filter(|(fit, _)| *fit != Fit::No).min_by_key(|(fit, _)| *fit != Fit::Yes)
    }

    pub(super) fn treatment_of(&self, list: List) -> Treatment {
        match list {
            List::Deny => Treatment::Refused,
            List::Ask => self.question(),
            List::Allow => Treatment::Runs,
        }
    }

    pub(super) fn decided_by(&self, listed: &Listed) -> Message {
        let needs_trust = listed.rule.list == List::Allow && listed.file.scope == Scope::Project;
        let id = if needs_trust { "forecast-trusted-rule" } else { "forecast-rule" };
        msg!(id, rule = in_words(listed), path = &listed.file.path)
    }
}

/// Whether Claude Code protects a path, given from the project's folder if it lies in that.
pub fn protection(path: &str) -> Fit {
    let fit = |name: &str| {
        // Parts of Claude Code's own folders are open to it.
        let may_be_open = name == ".claude" && !path.ends_with(".json");
        if is_among(PROTECTED, name) && !may_be_open {
            Fit::Yes
        } else if name.starts_with('.') || is_among(PERHAPS_PROTECTED, name) {
            Fit::Maybe
        } else {
            Fit::No
        }
    };
    path.split('/').map(fit).max().unwrap_or(Fit::No)
}

pub(super) fn in_words(listed: &Listed) -> Message {
    Sentence::of(listed.rule.list, listed.text).in_words()
}

pub(super) fn perhaps(listed: &Listed) -> Message {
    msg!("forecast-perhaps", rule = in_words(listed))
}

pub(super) fn unsure(doubt: &str) -> Message {
    msg!("forecast-unsure", doubt = doubt)
}
