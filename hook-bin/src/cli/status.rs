//! `status` and `doctor`.

use std::env;
use std::process::ExitCode;

use anstyle::AnsiColor;
use serde_json::{Value, json};

use super::output::{self, say, tell};
use crate::base::{Kind, Message, Result, clock};
use crate::install::Program;
use crate::install::health::{self, State, Status};
use crate::msg;
use crate::store::Home;
use crate::store::key::Place;

pub fn status(home: &Home, as_json: bool) -> Result<ExitCode> {
    let status = health::status(home, env::current_dir().ok().as_deref());
    if as_json {
        let in_words = |messages: &[Message]| -> Value {
            messages
                .iter()
                .map(|message| json!({ "code": message.id, "message": say(message) }))
                .collect()
        };
        let mut json = json!(status);
        json["problems"] = in_words(&problems_of(&status));
        json["notes"] = in_words(&status.notes);
        json["data_folder"] = home.root().to_string_lossy().into();
        output::json(&json)?;
    } else {
        show(home, &status);
    }
    Ok(ExitCode::SUCCESS)
}

pub fn doctor(home: &Home) -> Result<ExitCode> {
    let status = health::examine(home, &Program::running()?, env::current_dir().ok().as_deref());
    show(home, &status);
    if status.state == State::NotInstalled || status.state.is_a_fault() {
        return Ok(ExitCode::FAILURE);
    }
    let has_crashed = health::crashed_lately(home).is_some();
    tell(&msg!(if has_crashed { "doctor-passed-after-crash" } else { "doctor-passed" }));
    Ok(ExitCode::SUCCESS)
}

fn show(home: &Home, status: &Status) {
    let [seen, until] =
        [status.seen_at, status.paused_until].map(|at| at.map(clock).unwrap_or_default());
    let (colour, headline) = match status.state {
        State::NotInstalled => (AnsiColor::Yellow, msg!("state-not-installed")),
        State::NeedsRepair => (AnsiColor::Red, msg!("state-needs-repair")),
        State::Bypassed => (AnsiColor::Red, status.headline()),
        State::Paused => (AnsiColor::Yellow, msg!("notice-paused", until = until)),
        State::Basic if status.is_bridge_kept_out => (AnsiColor::Yellow, status.headline()),
        State::Basic if status.limited => (AnsiColor::Yellow, msg!("notice-limited")),
        State::Basic => (AnsiColor::Yellow, msg!("warning-basic")),
        State::Installed => (AnsiColor::Cyan, msg!("state-installed")),
        State::Working => (AnsiColor::Green, msg!("state-working", at = seen)),
    };
    output::styled(colour.on_default().bold(), &say(&headline));
    for (marker, messages) in [('✗', &problems_of(status)), ('!', &status.notes)] {
        messages.iter().for_each(|message| output::line(&format!("{marker} {}", say(message))));
    }
    Kind::say_off(&status.kinds_off, output::language()).iter().for_each(|line| output::line(line));
    if status.repairable {
        tell(&msg!("status-repairable"));
    }
    if status.needs_an_administrator {
        tell(&msg!("machine-advice"));
    }
    if let Some(folder) = &status.managed_folder {
        tell(&msg!("status-machine", path = folder));
    }
    if let Some(digest) = &status.policy_digest {
        tell(&msg!("company-digest", digest = digest));
    }
    for install in status.installs.iter().filter(|_| !status.managed) {
        let id = if install.bridge { "status-full" } else { "status-hooks-only" };
        tell(&msg!(id, path = &install.target.settings()));
    }
    if let Some(place) = status.key_store {
        tell(&msg!(if place == Place::File { "key-file" } else { "key-keychain" }));
    }
    status.pictures.iter().for_each(tell);
    if !status.hidden_today.is_empty() {
        tell(&msg!("status-today", counts = status.hidden_today.clone()));
    }
    tell(&msg!("status-folder", path = home.root()));
}

fn problems_of(status: &Status) -> Vec<Message> {
    status.problems.iter().map(|problem| problem.message.clone()).collect()
}
