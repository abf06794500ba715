//! `pause`, `resume`, `allow`, `hide` and `log`.

use std::process::ExitCode;

use super::output::{self, tell};
use crate::base::{Result, clock};
use crate::mask::allow::{self, Rule};
use crate::mask::own;
use crate::msg;
use crate::store::activity::{self, Filter};
use crate::store::{List, OwnList, Store, pause};

pub fn pause(store: &Store, duration: &str) -> Result<ExitCode> {
    let end = pause::start(store, pause::parse_duration(duration)?)?;
    tell(&msg!("notice-paused", until = clock(end)));
    Ok(ExitCode::SUCCESS)
}

pub fn resume(store: &Store) -> Result<ExitCode> {
    tell(&msg!(if pause::end(store)? { "resume-done" } else { "resume-nothing" }));
    Ok(ExitCode::SUCCESS)
}

pub fn allow(store: &Store, value: &str, remove: bool) -> Result<ExitCode> {
    if remove {
        tell(&msg!(if allow::remove(&store.home, value)? {
            "allow-removed"
        } else {
            "allow-absent"
        }));
    } else if !value.is_empty() {
        tell(&msg!(if allow::add(&store.home, List::Allow, value)? {
            "allow-added"
        } else {
            "allow-present"
        }));
        if Rule::parse(value)?.is_public_domain() {
            output::complain(&msg!("allow-public-domain", domain = value));
        }
    } else if store.config.allowed().next().is_none() {
        tell(&msg!("allow-empty"));
    } else {
        store.config.allowed().for_each(output::line);
    }
    Ok(ExitCode::SUCCESS)
}

pub fn hide(store: &Store, typed: &str, is_pattern: bool, remove: bool) -> Result<ExitCode> {
    let (home, config) = (&store.home, &store.config);
    let list = if is_pattern { OwnList::Patterns } else { OwnList::Words };
    if remove {
        tell(&msg!(if own::remove(home, list, typed)? { "hide-removed" } else { "hide-absent" }));
    } else if !typed.is_empty() {
        tell(&msg!(if own::add(home, list, typed)? { "hide-added" } else { "hide-present" }));
    } else if config.words.is_empty() && config.patterns.is_empty() {
        tell(&msg!("hide-empty"));
    } else {
        config.words.iter().for_each(|word| output::line(word));
        config.patterns.iter().for_each(|pattern| output::line(&format!("--pattern {pattern}")));
    }
    Ok(ExitCode::SUCCESS)
}

pub fn log(store: &Store, limit: u32, as_json: bool) -> Result<ExitCode> {
    let mut entries = activity::latest(store, &Filter::default(), limit)?;
    entries.reverse();
    if as_json {
        return output::json(&entries).map(|()| ExitCode::SUCCESS);
    }
    if entries.is_empty() {
        tell(&msg!("log-empty"));
    }
    for entry in entries {
        let [action, outcome, approver] = entry.in_words(output::language());
        let cells = [
            clock(entry.at),
            action,
            entry.counts.say(output::language()),
            entry.source,
            entry.project,
            entry.rule.unwrap_or_default(),
            entry.own_reason.or(entry.reason).map(|code| format!("({code})")).unwrap_or_default(),
            outcome,
            approver,
        ];
        let filled: Vec<String> = cells.into_iter().filter(|cell| !cell.is_empty()).collect();
        output::line(&filled.join("  "));
    }
    Ok(ExitCode::SUCCESS)
}
