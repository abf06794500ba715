//! Runs the install for the whole computer behind the system's own password prompt.

use std::process::{Command, Stdio};

use super::MachinePlan;
use crate::base::{Error, Result};
use crate::install::Program;
use crate::msg;

pub fn install_as_administrator(program: &Program) -> Result<()> {
    let outcome = prompt(program).stdin(Stdio::null()).output();
    // A prompt that was dismissed has no exit status that all systems share, so the files must tell.
    if MachinePlan::install(program, None)?.summary.is_empty() {
        return Ok(());
    }
    let id = if outcome.is_ok() { "machine-not-done" } else { "machine-no-prompt" };
    Err(Error::NoPassword(msg!(id, program = &program.path)))
}

#[cfg(windows)]
fn prompt(program: &Program) -> Command {
    // The path travels in a variable, so that nothing in it is read as PowerShell.
    const SCRIPT: &str = "Start-Process -FilePath $env:GARIM_PROGRAM -Verb RunAs -Wait \
        -WindowStyle Hidden -ArgumentList 'install','--machine','--yes'";
    let mut command = Command::new("powershell.exe");
    command.args(["-NoProfile", "-Command", SCRIPT]).env("GARIM_PROGRAM", &program.path);
    crate::install::program::without_a_window(&mut command);
    command
}

#[cfg(target_os = "macos")]
fn prompt(program: &Program) -> Command {
    const SCRIPT: &str = "on run given\n\
        do shell script (quoted form of item 1 of given) & \" install --machine --yes\" \
        with administrator privileges\n\
        end run";
    let mut command = Command::new("/usr/bin/osascript");
    command.args(["-e", SCRIPT]).arg(&program.path);
    command
}

#[cfg(not(any(windows, target_os = "macos")))]
fn prompt(program: &Program) -> Command {
    let mut command = Command::new("pkexec");
    command.arg(&program.path).args(["install", "--machine", "--yes"]);
    command
}
