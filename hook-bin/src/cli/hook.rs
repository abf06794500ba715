//! `hook`, which answers one event, and `bridge`, which the bridge holds open for a conversation.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, thread};

use super::output::{self, TROUBLE};
use crate::base::{Kind, Result};
use crate::claude::handlers;
use crate::claude::wire::intake::Intake;
use crate::install::{health, update};
use crate::store::{Home, Store, diagnostics, files};

const BETWEEN_LOOKS: Duration = Duration::from_secs(2);

pub fn hook() -> ExitCode {
    let home = Home::locate().inspect(diagnostics::start);
    let input = Intake::read_all(&mut io::stdin().lock()).ok().flatten().unwrap_or_default();
    let Ok(answer) = catch_unwind(AssertUnwindSafe(|| handlers::answer(&input, home))) else {
        return ExitCode::from(TROUBLE);
    };
    let printed = answer.json.as_ref().map_or(Ok(()), print);
    if printed.is_ok() && answer.alarm.is_none() {
        return ExitCode::SUCCESS;
    }
    output::error_line(&answer.alarm.unwrap_or_default());
    ExitCode::from(TROUBLE)
}

pub fn require_the_bridge(home: &Home) -> Result<ExitCode> {
    let input = Intake::read_all(&mut io::stdin().lock()).ok().flatten().unwrap_or_default();
    print(&handlers::require_the_bridge(&input, home))?;
    Ok(ExitCode::SUCCESS)
}

/// Answers each line with a line, until the input ends or this program is replaced.
pub fn bridge(home: &Home) -> Result<ExitCode> {
    if let Err(error) = update::keep_up_with_the_computer(home) {
        tracing::error!(code = %error.message().id, "own copy not updated");
    }
    let program = env::current_exe().unwrap_or_default();
    let built_at = files::changed_at(&program);
    let (sender, events) = mpsc::sync_channel(0);
    thread::spawn(move || {
        while let Ok(Some(line)) = Intake::read_line(&mut io::stdin().lock()) {
            if sender.send(line).is_err() {
                break;
            }
        }
    });
    let mut idle = None;
    loop {
        match events.recv_timeout(BETWEEN_LOOKS) {
            _ if files::changed_at(&program) != built_at => return Ok(ExitCode::SUCCESS),
            Ok(event) => {
                print(&handlers::answer_the_bridge(&event, home.clone(), &mut idle, health))?
            }
            // Windows can move no file that is open, so an idle database is closed.
            Err(RecvTimeoutError::Timeout) => idle = None,
            Err(RecvTimeoutError::Disconnected) => return Ok(ExitCode::SUCCESS),
        }
    }
}

/// What `/garim` says first.
fn health(store: &Store, project: &Path) -> Vec<String> {
    let status = health::status(&store.home, Some(project));
    let mut messages = vec![status.headline()];
    messages.extend(status.problems.into_iter().map(|problem| problem.message));
    messages.extend(status.notes.into_iter().map(|note| note.message));
    let mut lines = Vec::from_iter(messages.iter().map(|message| message.say(store.language())));
    lines.extend(Kind::say_off(&status.kinds_off, store.language()));
    lines
}

fn print(answer: &serde_json::Value) -> Result<()> {
    output::bytes(format!("{answer}\n").as_bytes())
}
