//! `policy` and `serve`.

use std::path::Path;
use std::process::{self, ExitCode};
use std::{io, thread};

use super::output::{complain, line, say, tell};
use crate::base::{Error, IoContext, Message, Result};
use crate::guard::policy::Policy;
use crate::install::machine;
use crate::msg;
use crate::serve::Server;
use crate::session::past;
use crate::store::{Company, Home, computer, files};

/// Without a path, it checks the person's rules and the policy of this computer's company.
pub fn check(home: &Home, path: Option<&Path>) -> Result<ExitCode> {
    let is_fine = match path {
        Some(folder) if folder.is_dir() => {
            if Company::digest(folder)?.is_none() {
                return Err(Error::Invalid(msg!("company-no-files", path = folder)));
            }
            check_the_companys(folder)?
        }
        Some(file) if !file.exists() => return Err(io::ErrorKind::NotFound.into()).at(file),
        Some(file) if file.extension().is_some_and(|extension| extension == "toml") => {
            report(file, machine::policy::check_settings(file))
        }
        Some(file) => check_rules(file)?,
        None => {
            let is_own_fine = check_rules(&home.policy())?;
            check_the_companys(computer::policy_folder())? && is_own_fine
        }
    };
    Ok(if is_fine { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Returns whether they have no mistake.
fn check_rules(path: &Path) -> Result<bool> {
    match files::read_text(path)?.map(|text| Policy::parse(&text)) {
        None => tell(&msg!("policy-none", path = path)),
        Some(Ok(policy)) => {
            tell(&msg!("policy-fine", path = path, count = policy.rules.len()));
            policy.for_bash_alone().for_each(|(_, advice)| tell(&advice));
        }
        Some(Err(error @ Error::BrokenPolicy { .. })) => {
            complain(&msg!("policy-broken", path = path, cause = error.message()));
            return Ok(false);
        }
        Some(Err(error)) => return Err(error),
    }
    Ok(true)
}

fn check_the_companys(folder: &Path) -> Result<bool> {
    let Some(digest) = Company::digest(folder)? else { return Ok(true) };
    let is_fine = report(folder, machine::policy::check(folder));
    if is_fine {
        tell(&msg!("company-digest", digest = digest));
    }
    Ok(is_fine)
}

/// Says how the check of a company's files went, and returns whether they passed.
fn report(path: &Path, outcome: Result<Vec<Message>>) -> bool {
    match &outcome {
        Ok(notes) => {
            tell(&msg!("company-fine", path = path));
            notes.iter().for_each(tell);
        }
        Err(error) => complain(&error.message()),
    }
    outcome.is_ok()
}

pub fn list(home: &Home) -> Result<ExitCode> {
    let mut rules = past::company_policy()?.rules;
    rules.extend(past::policy(home)?.rules);
    if rules.is_empty() {
        tell(&msg!("policy-empty"));
    }
    for placed in &rules {
        line(&format!("{}  {}", placed.id(), say(&placed.sentence())));
    }
    Ok(ExitCode::SUCCESS)
}

pub fn serve(home: Home, port: u16, ends_with_input: bool) -> Result<ExitCode> {
    let server = Server::bind(port)?;
    tell(&msg!("serve-listening", address = format!("http://127.0.0.1:{}", server.port)));
    if ends_with_input {
        thread::spawn(|| {
            let _ = io::copy(&mut io::stdin(), &mut io::sink());
            process::exit(0)
        });
    }
    server.run(home).map(|()| ExitCode::SUCCESS)
}
