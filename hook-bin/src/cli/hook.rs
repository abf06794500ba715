//! `hook`, which answers one event, and `bridge`, which the bridge holds open for a conversation.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::process::{self, ExitCode};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{env, thread};

use jiff::Timestamp;

use super::output::{self, TROUBLE};
use crate::base::{Kind, Result};
use crate::claude::handlers;
use crate::claude::wire::intake::Intake;
use crate::install::{health, update};
use crate::store::{Home, Idle, Store, diagnostics, files};

const BETWEEN_LOOKS: Duration = Duration::from_secs(1);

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
    let program = Program::of_this_process();
    let resting = Arc::new(Mutex::new(Resting { database: None, since: Instant::now() }));
    thread::spawn({
        let (program, resting) = (program.clone(), resting.clone());
        move || watch_between_events(&program, &resting)
    });
    while let Ok(Some(event)) = Intake::read_line(&mut io::stdin().lock()) {
        let mut resting = resting.lock().unwrap_or_else(PoisonError::into_inner);
        if program.is_replaced() {
            break;
        }
        print(&handlers::answer_the_bridge(&event, home.clone(), &mut resting.database, health))?;
        resting.since = Instant::now();
    }
    Ok(ExitCode::SUCCESS)
}

/// What the bridge's process keeps from one event to the next. It is locked during an event.
struct Resting {
    database: Option<Idle>,
    since: Instant,
}

#[derive(Clone)]
struct Program {
    path: PathBuf,
    built_at: Option<Timestamp>,
}

impl Program {
    fn of_this_process() -> Self {
        let path = env::current_exe().unwrap_or_default();
        Self { built_at: files::changed_at(&path), path }
    }

    fn is_replaced(&self) -> bool {
        files::changed_at(&self.path) != self.built_at
    }
}

/// Windows can move no file that is open. So this closes a database that is not in use, and ends the
/// process once its program has been replaced.
fn watch_between_events(program: &Program, resting: &Mutex<Resting>) {
    loop {
        thread::sleep(BETWEEN_LOOKS);
        let mut resting = resting.lock().unwrap_or_else(PoisonError::into_inner);
        let is_replaced = program.is_replaced();
        if is_replaced || resting.since.elapsed() >= BETWEEN_LOOKS {
            resting.database = None;
        }
        if is_replaced {
            process::exit(0);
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
