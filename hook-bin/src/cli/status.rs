//! `status` and `doctor`.

use std::env;
use std::process::ExitCode;

use anstyle::AnsiColor;
use serde_json::{Value, json};

use super::output::{self, say, tell};
use crate::base::{Failure, Kind, Result, clock};
use crate::install::Program;
use crate::install::health::{self, State, Status};
use crate::msg;
use crate::store::Home;
use crate::store::key::Place;

pub fn status(home: &Home, as_json: bool) -> Result<ExitCode> {
    let status = health::status(home, env::current_dir().ok().as_deref());
    if as_json {
        let mut json = json!(status);
        json["problems"] = with_codes_and_words(&status.problems);
        json["notes"] = with_codes_and_words(&status.notes);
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

/// Prints the state, in the colour that goes with it.
fn show_the_headline(status: &Status) {
    let seen = status.seen_at.map(clock).unwrap_or_default();
    let until = status.paused_until.map(clock).unwrap_or_default();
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
}

fn show(home: &Home, status: &Status) {
    show_the_headline(status);
    for problem in &status.problems {
        output::line(&format!("✗ {}", say(&problem.message)));
    }
    for note in &status.notes {
        output::line(&format!("! {}", say(&note.message)));
    }
    if let Some(line) = Kind::say_off(&status.kinds_off, output::language()) {
        output::line(&line);
    }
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
    if !status.managed {
        for install in &status.installs {
            let id = if install.bridge { "status-full" } else { "status-hooks-only" };
            tell(&msg!(id, path = &install.target.settings()));
        }
    }
    if let Some(place) = status.key_store {
        tell(&msg!(if place == Place::File { "key-file" } else { "key-keychain" }));
    }
    if let Some(pictures) = &status.pictures {
        tell(pictures);
    }
    if !status.hidden_today.is_empty() {
        tell(&msg!("status-today", counts = status.hidden_today.clone()));
    }
    tell(&msg!("status-folder", path = home.root()));
}

fn with_codes_and_words(failures: &[Failure]) -> Value {
    failures.iter().map(|failure| output::with_its_code(&failure.message)).collect()
}
