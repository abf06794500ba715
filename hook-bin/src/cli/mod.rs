//! The command line: arguments in, words out. Everything that it does is a call to the library.

mod arguments;
mod checkup;
mod daily;
mod filters;
mod guards;
mod hook;
mod install;
mod log;
mod output;
mod people;
mod scan;
mod status;
mod transcripts;

use std::io;
use std::process::ExitCode;
use std::{env, panic};

use clap::Parser;

use crate::base::{Error, Result};
use crate::desktop::forecast::Question;
use crate::desktop::{job, with_key};
use crate::install::Removal;
use crate::install::program;
use crate::session::control;
use crate::store::{Home, Store, aside, diagnostics};
use arguments::{Approval, Arguments, Command, Copying, PolicyCommand};
use output::TROUBLE;

pub fn main() -> ExitCode {
    diagnostics::silence_panics();
    // Claude Code waits for this hundreds of times a day, so it does not build the help texts.
    if env::args_os().skip(1).eq(["hook"]) {
        return hook::hook();
    }
    let command = Arguments::parse().command;
    panic::catch_unwind(|| run(command)).unwrap_or(Err(Error::Crash)).unwrap_or_else(|error| {
        if env::var_os(program::RELAYS_ERRORS).is_some() {
            let mut failure = error.failure();
            failure.message = failure.message.with_texts(&crate::detect::redact);
            output::error_line(&serde_json::json!(failure).to_string());
        } else {
            output::complain(&error.message());
        }
        ExitCode::from(TROUBLE)
    })
}

fn run(command: Command) -> Result<ExitCode> {
    let home = Home::locate()?;
    diagnostics::start(&home);
    let store = || Store::open(home.clone());
    // For work that asks the person, and so cannot be tried again after a repair.
    let sound_store = || aside::mend_if_damaged(&home).and_then(|()| store()).map(Store::attended);
    let mending =
        |work: &dyn Fn(&Store) -> Result<ExitCode>| aside::mending(&home, || work(&store()?));
    match command {
        Command::Install { change, machine: true, policy, .. } => {
            install::for_the_computer(&change.approval, policy.as_deref())
        }
        Command::Uninstall { change, machine: true, .. } => {
            install::from_the_computer(&change.approval)
        }
        Command::Install { change, hooks_only, .. } => {
            install::install(&store()?, &change, hooks_only)
        }
        Command::Uninstall { change, purge, all, keep_tags, .. } => {
            install::uninstall(&home, &change, Removal { purge, keep_tags }, all)
        }
        Command::Undo { approval } => install::undo(&home, &approval),
        Command::Hook => Ok(hook::hook()),
        Command::RequireBridge => hook::require_the_bridge(&home),
        Command::Bridge => hook::bridge(&home),
        Command::Mask(Copying { file, output }) => {
            let content = filters::read(file.as_deref())?;
            mending(&|store| filters::mask(store, &content, file.as_deref(), output.as_deref()))
        }
        Command::Restore(Copying { file, output }) => {
            let content = filters::read(file.as_deref())?;
            mending(&|store| filters::restore(store, &content, output.as_deref()))
        }
        Command::Job => {
            job::serve(&store()?.attended(), &mut io::stdin().lock(), &mut io::stdout().lock())
                .map(|()| ExitCode::SUCCESS)
        }
        Command::Scan { json, paths } => scan::scan(&home, &paths, json),
        Command::Status { json } => status::status(&home, json),
        Command::Doctor { fix, yes } => {
            aside::mend_if_damaged(&home)?;
            checkup::check_up(&home, fix.then_some(&Approval { yes, dry_run: false }))?;
            status::doctor(&home)
        }
        Command::WhatIf { mode, json, tool, target } => {
            let question = Question { mode, tool, target };
            mending(&|store| checkup::what_if(store, &question, json))
        }
        Command::Pause { duration } => {
            mending(&|store| daily::told(control::pause(store, &duration)))
        }
        Command::Resume => mending(&|store| daily::told(control::resume(store))),
        Command::Allow { value, remove } => daily::allow(&store()?, &value.join(" "), remove),
        Command::Hide(wanted) => daily::hide(&store()?, &wanted),
        Command::Log { json, limit, files: false } => {
            mending(&|store| log::log(store, limit, json))
        }
        Command::Log { json, limit, files: true } => {
            mending(&|store| log::files(store, limit, json))
        }
        Command::Report(wanted) => mending(&|store| log::report(store, &wanted)),
        Command::Find { value, json } => {
            mending(&|store| people::find(store, &value.join(" "), json))
        }
        Command::Forget(wanted) => people::forget(&sound_store()?, &wanted),
        Command::Export { output, project, passphrase_file } => {
            people::export(&sound_store()?, project.as_deref(), &output, passphrase_file.as_deref())
        }
        Command::Import { file, passphrase_file, approval } => {
            people::import(&sound_store()?, &file, passphrase_file.as_deref(), &approval)
        }
        Command::Transcripts(command) => mending(&|store| transcripts::run(store, &command)),
        Command::Policy(PolicyCommand::Check { file }) => guards::check(&home, file.as_deref()),
        Command::Policy(PolicyCommand::List) => guards::list(&home),
        Command::Serve { port, until_input_ends } => {
            guards::serve(home.clone(), port, until_input_ends)
        }
        Command::WithKey => {
            let answer = with_key::serve(Store::open_or_default(&home), io::stdin())?;
            output::json(&answer).map(|()| ExitCode::SUCCESS)
        }
        Command::SelfTest => program::self_test(&home).map(|()| ExitCode::SUCCESS),
    }
}
