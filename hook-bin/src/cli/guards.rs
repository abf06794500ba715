//! `policy` and `serve`.

use std::path::Path;
use std::process::{self, ExitCode};
use std::{io, thread};

use super::output::{complain, line, say, tell};
use crate::base::{Error, IoContext, Result};
use crate::guard::policy::Policy;
use crate::msg;
use crate::serve::Server;
use crate::session::past;
use crate::store::{Home, files};

pub fn check(home: &Home, file: Option<&Path>) -> Result<ExitCode> {
    let path = file.map_or_else(|| home.policy(), Path::to_owned);
    match files::read_text(&path)?.map(|text| Policy::parse(&text)) {
        None if file.is_some() => return Err(io::ErrorKind::NotFound.into()).at(&path),
        None => tell(&msg!("policy-none", path = &path)),
        Some(Ok(policy)) => {
            tell(&msg!("policy-fine", path = &path, count = policy.rules.len()));
            policy.for_bash_alone().for_each(|(_, advice)| tell(&advice));
        }
        Some(Err(error @ Error::BrokenPolicy { .. })) => {
            complain(&msg!("policy-broken", path = &path, cause = error.message()));
            return Ok(ExitCode::FAILURE);
        }
        Some(Err(error)) => return Err(error),
    }
    Ok(ExitCode::SUCCESS)
}

pub fn list(home: &Home) -> Result<ExitCode> {
    let rules = past::policy(home)?.rules;
    if rules.is_empty() {
        tell(&msg!("policy-empty"));
    }
    rules.iter().for_each(|placed| line(&format!("{}  {}", placed.id(), say(&placed.sentence()))));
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
