//! A custom agent's text passes no event. So one that holds a value gets a twin with tags, which
//! the bridge starts in its place.

use std::collections::HashSet;

use serde_json::{Map, Value};

use crate::base::Result;
use crate::claude::definitions::{self, Definition, Sort};
use crate::claude::wire::bridge::Verdict;
use crate::claude::wire::reply::Reply;
use crate::mask::Reach;
use crate::session::Session;

/// In a file, each of these may be one text with commas.
const LISTS: [&str; 3] = ["tools", "disallowedTools", "skills"];

pub fn twins(session: &Session) -> Result<Reply> {
    let mut reply = Reply::default();
    if session.is_paused() {
        return Ok(reply);
    }
    let mut twins = Map::new();
    let mut names = HashSet::new();
    for agent in definitions::all(session.project(), Sort::Agent) {
        // Of two with one name, the nearest counts, and it comes first.
        if !names.insert(agent.name()) {
            continue;
        }
        let (prompt, masked) = session.mask(Reach::All, agent.body.clone())?;
        if !masked.tally.is_empty() {
            reply = reply.notices(session.report(&masked, "agent", Some(""))?);
            twins.insert(agent.name(), twin(agent, prompt));
        }
    }
    Ok(reply.with_verdict(Verdict { twins: Some(twins), ..Verdict::default() }))
}

/// It is null if the twin could not be given the same limits.
fn twin(agent: Definition, prompt: String) -> Value {
    let Some(mut fields) = agent.fields else { return Value::Null };
    for key in LISTS {
        if let Some(list) = fields.get(key).and_then(Value::as_str) {
            fields.insert(key.to_owned(), list.split(',').map(str::trim).collect());
        }
    }
    fields.remove("color");
    fields.insert("prompt".to_owned(), prompt.into());
    fields.into()
}

/// The lines of a listing that describe Claude Code's own agents. A guess there could only be wrong.
pub fn claude_codes_own(session: &Session, listing: &[String]) -> Result<Vec<String>> {
    let finder = session.finder(Reach::Known)?;
    let mut own = Vec::new();
    for line in listing.iter().flat_map(|text| text.lines()) {
        let entry = line.strip_prefix("- ").and_then(|entry| entry.split_once(": "));
        let Some((name, _)) = entry else { continue };
        let files = definitions::named(session.folder(), Sort::Agent, name);
        let is_built_in = !name.contains(' ') && files.is_some_and(|files| files.is_empty());
        if is_built_in && finder.count([line])?.is_empty() {
            own.push(line.to_owned());
        }
    }
    Ok(own)
}
