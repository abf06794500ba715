//! A custom agent's text passes no event. So one that holds a value gets a twin with tags, which
//! the bridge starts in its place.

use serde_json::{Map, Value};

use super::context::Context;
use crate::base::Result;
use crate::claude::bridge::Verdict;
use crate::claude::definitions::{self, Definition, Sort};
use crate::claude::reply::Reply;
use crate::mask::Reach;

/// In a file these may be one text, with commas.
const LISTS: [&str; 3] = ["tools", "disallowedTools", "skills"];

pub fn twins(context: &Context) -> Result<Reply> {
    let (mut twins, mut reply, mut names) = (Map::new(), Reply::default(), Vec::new());
    let project = context.event.root.as_deref().unwrap_or(context.cwd());
    // Of two with one name, the nearest counts.
    for agent in definitions::all(project, Sort::Agent).into_iter().filter(|_| !context.is_paused())
    {
        let name = agent.name();
        if !names.contains(&name) {
            let (prompt, masked) = context.mask(Reach::All, agent.body.clone())?;
            if !masked.tally.is_empty() {
                reply = reply.notices(context.report(&masked, "agent", Some(""))?);
                twins.insert(name.clone(), twin(agent, prompt));
            }
            names.push(name);
        }
    }
    Ok(reply.with_verdict(Verdict { twins: Some(twins), ..Verdict::default() }))
}

/// Null if the twin could not be given the same limits.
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
pub fn claude_codes_own(context: &Context, listing: &[String]) -> Result<Vec<String>> {
    let (finder, mut own) = (context.finder(Reach::Known)?, Vec::new());
    for line in listing.iter().flat_map(|text| text.lines()) {
        let name = line.strip_prefix("- ").and_then(|entry| entry.split_once(": "));
        let files = name.and_then(|(name, _)| definitions::named(context.cwd(), Sort::Agent, name));
        let is_built_in = name.is_some_and(|(name, _)| !name.contains(' '))
            && files.is_some_and(|files| files.is_empty());
        if is_built_in && finder.count([line])?.is_empty() {
            own.push(line.to_owned());
        }
    }
    Ok(own)
}
