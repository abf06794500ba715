//! The one way in which the window changes a person's files: it names a purpose, is shown a plan,
//! and may approve that very plan once. It can name no path but a known project's.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::job::{Job, Request};
use super::{old, with_key};
use crate::base::{Error, Message, Result};
use crate::claude::scopes::Scope;
use crate::claude::transcripts::Tags;
use crate::guard::policy;
use crate::install::machine::{self, MachinePlan};
use crate::install::{
    self, FileChange, Layers, Plan, Program, Purpose, Removal, Target, installs, projects, repair,
    update,
};
use crate::settings::Edit;
use crate::store::marks::Mark;
use crate::store::{Home, Store};

#[derive(Deserialize, TS)]
#[serde(tag = "purpose", rename_all = "lowercase")]
pub enum ChangeRequest {
    /// Also repairs.
    Install,
    /// Installs for the whole computer, behind the system's password prompt.
    Machine,
    /// `install` counts along the status's list.
    Uninstall {
        install: usize,
        purge: bool,
        #[serde(default)]
        #[ts(optional, as = "Option<bool>")]
        keep_tags: bool,
    },
    /// The change with this number in the history, or the last.
    Undo {
        #[serde(default)]
        #[ts(optional)]
        number: Option<u32>,
    },
    Edit {
        project: Option<String>,
        scope: Scope,
        edit: Box<Edit>,
    },
    /// `saw` is the policy's text as the window has it.
    Policy {
        saw: String,
        edit: policy::edit::Edit,
    },
}

#[derive(Serialize, TS)]
pub struct Proposal {
    pub id: u32,
    pub purpose: Purpose,
    pub summary: Vec<Message>,
    pub warnings: Vec<Message>,
    /// The values go back into old conversations, unless the person chooses to keep the tags.
    pub restores_conversations: bool,
    /// The settings file first.
    pub files: Vec<FileDiff>,
}

#[derive(Serialize, TS)]
pub struct FileDiff {
    /// `None` unless it is a settings file.
    pub scope: Option<Scope>,
    pub is_garims: bool,
    pub title: Message,
    pub diff: String,
}

#[derive(Default)]
pub struct Approval {
    last_id: u32,
    /// The plan that is on show.
    shown: Option<Shown>,
}

enum Shown {
    Own(Box<Plan>),
    /// It is made again by the program that runs as administrator.
    ForTheComputer,
}

impl Approval {
    pub fn propose(
        &mut self,
        home: &Home,
        program: &Program,
        request: &ChangeRequest,
    ) -> Result<Proposal> {
        self.shown = None;
        self.last_id += 1;
        let Some(plan) = plan(home, program, request)? else {
            return self.propose_for_the_computer(program);
        };
        let file = |change: &FileChange| FileDiff {
            scope: plan.target.scope_of(&change.path),
            is_garims: !plan.target.is_the_persons(&change.path),
            title: change.title(),
            diff: change.diff(),
        };
        let mut files: Vec<FileDiff> = plan.changes.iter().map(file).collect();
        files.sort_by_key(|file| file.is_garims);
        let proposal = Proposal {
            id: self.last_id,
            purpose: plan.purpose,
            summary: plan.summary.clone(),
            warnings: plan.warnings.clone(),
            restores_conversations: plan.restores_conversations,
            files,
        };
        self.shown = Some(Shown::Own(plan.into()));
        Ok(proposal)
    }

    fn propose_for_the_computer(&mut self, program: &Program) -> Result<Proposal> {
        let plan = MachinePlan::install(program, None)?;
        let file = |change: &FileChange| FileDiff {
            scope: (change.path == machine::drop_in()).then_some(Scope::Managed),
            is_garims: MachinePlan::is_code(change),
            title: change.title(),
            diff: change.diff(),
        };
        self.shown = Some(Shown::ForTheComputer);
        Ok(Proposal {
            id: self.last_id,
            purpose: Purpose::Install,
            files: plan.changes.iter().map(file).collect(),
            summary: plan.summary,
            warnings: [plan.warnings, MachinePlan::other_sources()].concat(),
            restores_conversations: false,
        })
    }

    /// Returns what is still to be said.
    pub fn approve(&mut self, home: &Home, program: &Program, id: u32) -> Result<Option<Message>> {
        if id != self.last_id {
            return Err(Error::Stale);
        }
        match self.shown.take().ok_or(Error::Stale)? {
            Shown::Own(plan) => carry_out(home, program, &plan),
            Shown::ForTheComputer => {
                machine::install_as_administrator(program)?;
                Ok(MachinePlan::obstacles().pop())
            }
        }
    }
}

/// Applies a plan, with the steps before and after it that need the key. Returns a warning, if
/// there is one.
fn carry_out(home: &Home, program: &Program, plan: &Plan) -> Result<Option<Message>> {
    // The key can be erased only if the keychain opens, so that is tried before anything changes.
    if plan.erases_values {
        with_key::check_forgettable(home, program)?;
    }
    let mut warning = None;
    if plan.restores_conversations {
        let store = Store::open_or_default(home);
        let report = old::run(&store, program, &Job::default(), &Request::RestoreOld(Tags::All))?;
        if plan.erases_values {
            report.check_that_none_was_skipped()?;
        }
        warning = report.do_not_resume();
    }
    install::apply(home, plan, program)?;
    if plan.erases_values {
        with_key::forget_key(home, program)?;
        install::purge(home)?;
    } else if plan.purpose == Purpose::Install {
        note_the_app(home, program)?;
    }
    Ok(warning)
}

/// `None` for the one request that changes no file of the person's.
fn plan(home: &Home, program: &Program, request: &ChangeRequest) -> Result<Option<Plan>> {
    let plan = match *request {
        ChangeRequest::Machine => return Ok(None),
        ChangeRequest::Install => plan_to_install_or_repair(home, program),
        ChangeRequest::Uninstall { install, purge, keep_tags } => {
            let target = target_or_the_users(installs::all(home).into_iter().nth(install))?;
            Plan::removal(home, target, Removal { purge, keep_tags })
        }
        ChangeRequest::Policy { ref saw, ref edit } => Plan::policy(home, saw, edit),
        ChangeRequest::Undo { number } => Plan::undo(home, number)?.ok_or(Error::Stale),
        ChangeRequest::Edit { ref project, scope, ref edit } => {
            let project = projects::chosen(&Store::open_or_default(home), project.as_deref())?;
            Plan::edit(Target::of(scope, project.as_deref())?, scope, edit)
        }
    };
    plan.map(Some)
}

/// A repair comes first. Otherwise an install without the bridge gets it, or Garim is installed
/// for the user.
fn plan_to_install_or_repair(home: &Home, program: &Program) -> Result<Plan> {
    if let Some(repair) = repair::next(home, program, None)? {
        return Ok(repair);
    }
    let without_bridge = installs::all(home).into_iter().find(|install| !install.bridge);
    let target = target_or_the_users(without_bridge)?;
    let language = Store::open(home.clone())?.language();
    Plan::install(home, target, Layers::HooksAndBridge, language)?.with_program(home, program)
}

fn target_or_the_users(install: Option<installs::Install>) -> Result<Target> {
    match install {
        Some(install) => Ok(install.target),
        None => Target::user(),
    }
}

/// Notes where the app is, so that the hooks can tell when it has been deleted. After an update it
/// brings the program and the bridges up to date.
pub fn start_up(home: &Home, program: &Program) -> Result<()> {
    if installs::all(home).is_empty() {
        return Ok(());
    }
    note_the_app(home, program)?;
    if !update::is_due(home, program) || install::program::is_copy_newer(home) {
        return Ok(());
    }
    update::run(home, program)
}

fn note_the_app(home: &Home, carried: &Program) -> Result<()> {
    let path = carried.path.to_string_lossy();
    // Until the app is moved to Applications, macOS runs it from a place that soon goes away.
    if path.contains("/AppTranslocation/") || path.starts_with("/Volumes/") {
        return Mark::App.clear(home);
    }
    Mark::App.set_note(home, &path)
}
