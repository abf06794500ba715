//! `hook`, which answers one event, and `bridge`, which the bridge holds open for a conversation.

use std::io;
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, thread};

use super::output::{self, TROUBLE};
use crate::base::Result;
use crate::claude::intake::Intake;
use crate::events;
use crate::store::{Home, diagnostics, files};

const BETWEEN_LOOKS: Duration = Duration::from_secs(2);

pub fn hook() -> ExitCode {
    let home = Home::locate().inspect(diagnostics::start);
    let input = Intake::read(&mut io::stdin().lock(), false).ok().flatten().unwrap_or_default();
    let answer =
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| events::answer(&input, home)));
    let Ok(answer) = answer else { return ExitCode::from(TROUBLE) };
    let printed = answer.json.map_or(Ok(()), |json| output::bytes(format!("{json}\n").as_bytes()));
    match answer.alarm {
        None if printed.is_ok() => ExitCode::SUCCESS,
        alarm => {
            output::error_line(&alarm.unwrap_or_default());
            ExitCode::from(TROUBLE)
        }
    }
}

/// One line in, one line out, until the input ends or this program is replaced.
pub fn bridge(home: &Home) -> Result<ExitCode> {
    let program = env::current_exe().unwrap_or_default();
    let (built, (sender, events)) = (files::changed_at(&program), mpsc::sync_channel(0));
    thread::spawn(move || {
        std::iter::from_fn(|| Intake::read(&mut io::stdin().lock(), true).ok()?)
            .try_for_each(|line| sender.send(line))
    });
    let mut idle = None;
    loop {
        match events.recv_timeout(BETWEEN_LOOKS) {
            _ if files::changed_at(&program) != built => return Ok(ExitCode::SUCCESS),
            Ok(event) => output::bytes(
                format!("{}\n", events::answer_the_bridge(&event, home.clone(), &mut idle))
                    .as_bytes(),
            )?,
            // Windows can move no file that is open.
            Err(RecvTimeoutError::Timeout) => idle = None,
            Err(RecvTimeoutError::Disconnected) => return Ok(ExitCode::SUCCESS),
        }
    }
}
