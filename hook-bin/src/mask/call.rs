//! Puts values back in a tool call, where that tool may have them.

use std::cell::OnceCell;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use secrecy::ExposeSecret;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::restore::{Meaning, Resolved, resolve};
use super::shell::Place;
use super::{Finder, Tally, json, outbound, splice_str};
use crate::base::{Error, Message, Result};
use crate::claude::instructions::{self, MaskedBy};
use crate::claude::tools::{self, Syntax};
use crate::msg;
use crate::store::Store;

pub struct Call<'a> {
    pub tool: &'a str,
    pub input: Value,
    pub cwd: &'a Path,
    /// Whether the bridge is there to mask instruction files on their way back.
    pub has_bridge: bool,
}

/// Why the person should see a call before it runs with real values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Concern {
    Network,
    Web,
}

pub enum Outcome {
    Untouched,
    Restored { input: Value, tally: Tally, concern: Option<Concern> },
    Refused(Message),
}

enum Stop {
    Refused(Message),
    Failed(Error),
}

pub fn restore(store: &Store, mut call: Call) -> Result<Outcome> {
    let mut restorer = Restorer {
        store,
        cwd: call.cwd,
        file: None,
        file_content: OnceCell::new(),
        tally: Tally::default(),
        concern: None,
    };
    let done = match tools::is_mcp(call.tool) {
        true => restorer.mcp(&mut call),
        false => restorer.built_in(&mut call),
    };
    match done {
        Err(Stop::Failed(error)) => Err(error),
        Err(Stop::Refused(reason)) => Ok(Outcome::Refused(reason)),
        Ok(()) if restorer.tally.is_empty() => Ok(Outcome::Untouched),
        Ok(()) => Ok(Outcome::Restored {
            input: call.input,
            tally: restorer.tally,
            concern: restorer.concern,
        }),
    }
}

struct Restorer<'a> {
    store: &'a Store,
    cwd: &'a Path,
    /// The file being changed.
    file: Option<PathBuf>,
    file_content: OnceCell<Vec<u8>>,
    tally: Tally,
    concern: Option<Concern>,
}

impl Restorer<'_> {
    fn mcp(&mut self, call: &mut Call) -> Result<(), Stop> {
        json::each_text(&mut call.input, &mut |text| {
            let edits = self.text(text, Syntax::Text)?;
            if edits.iter().any(|(span, _)| outbound::continues_a_url(&text[..span.start])) {
                self.concern = Some(Concern::Web);
            }
            splice_str(text, &edits);
            Ok(())
        })?;
        if outbound::is_web_tool(call.tool) {
            self.concern = Some(Concern::Web);
        }
        Ok(())
    }

    fn built_in(&mut self, call: &mut Call) -> Result<(), Stop> {
        for &(field, syntax) in tools::local_fields(call.tool) {
            let Some(value) = call.input.get_mut(field) else { continue };
            let mut has_values = false;
            json::each_text(value, &mut |text| {
                let edits = self.text(text, syntax)?;
                has_values |= !edits.is_empty();
                splice_str(text, &edits);
                Ok(())
            })?;
            let text = value.as_str().unwrap_or_default();
            let written_to = match syntax {
                Syntax::Path if tools::changes_a_file(call.tool) => {
                    self.file = Some(self.cwd.join(text));
                    None
                }
                Syntax::Text if has_values => self.file.as_deref().and_then(instruction_file),
                Syntax::Shell(_) if has_values => {
                    self.concern = outbound::command_uses_network(text).then_some(Concern::Network);
                    let words = text.split(|c: char| c.is_whitespace() || "'\"<>;|&()".contains(c));
                    words.filter_map(instructions::masked_by).max()
                }
                _ => None,
            };
            match written_to {
                Some(MaskedBy::Nothing) => return Err(Stop::Refused(msg!("refuse-agent-file"))),
                Some(MaskedBy::Bridge) if !call.has_bridge => {
                    return Err(Stop::Refused(msg!("refuse-instructions")));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// The edits that restore one text.
    fn text(&mut self, text: &str, syntax: Syntax) -> Result<Vec<(Range<usize>, String)>, Stop> {
        let mut edits = Vec::new();
        for resolved in resolve(self.store, text.as_bytes()).map_err(Stop::Failed)? {
            let is_literal = match syntax {
                Syntax::Path => self.cwd.join(text).exists(),
                _ => self.file_holds(text, &resolved),
            };
            if !is_literal {
                let stored = resolved.value().map_err(Stop::Refused)?;
                edits.push(written(text, &resolved, stored.hidden_part(), syntax).ok_or_else(
                    || {
                        let tag = format!("[{}_{}]", stored.kind.name(), resolved.tag.id);
                        Stop::Refused(msg!("refuse-shell", tag = tag))
                    },
                )?);
                self.tally.add(stored.kind, &resolved.tag.id);
            }
        }
        Ok(edits)
    }

    /// Whether the tag is the file's own text, and not Garim's stand-in for something in it.
    fn file_holds(&self, text: &str, resolved: &Resolved) -> bool {
        let Some(file) = self.file.as_ref().filter(|file| file.is_file()) else { return false };
        let content = self.file_content.get_or_init(|| fs::read(file).unwrap_or_default());
        let holds = |part: &str| memchr::memmem::find(content, part.as_bytes()).is_some();
        holds(&text[resolved.tag.span.clone()])
            && match &resolved.meaning {
                Meaning::Value(stored) | Meaning::WrongDomain(stored) => {
                    !holds(stored.value.expose_secret())
                }
                Meaning::Unknown => true,
                // Any value in the file may be what this tag hid.
                Meaning::Locked => Finder::new(&self.store.config)
                    .is_ok_and(|finder| finder.find(content).is_empty()),
            }
    }
}

/// The file may be a link to one that Claude Code reads by itself.
fn instruction_file(file: &Path) -> Option<MaskedBy> {
    let names = [Some(file.to_owned()), dunce::canonicalize(file).ok()];
    names.iter().flatten().filter_map(|name| instructions::masked_by(&name.to_string_lossy())).max()
}

/// The edit that makes `value` mean itself in this syntax, or `None` if it cannot.
fn written(
    text: &str,
    resolved: &Resolved,
    value: &str,
    syntax: Syntax,
) -> Option<(Range<usize>, String)> {
    let mut span = resolved.tag.span.clone();
    let (before, after) = (&text[..span.start], &text[span.end..]);
    let value = match syntax {
        Syntax::Path | Syntax::Text => value.to_owned(),
        Syntax::Regex => {
            // A pattern need escape only the opening bracket.
            span.start -= (before.len() - before.trim_end_matches('\\').len()) % 2;
            regex::escape(value)
        }
        Syntax::Glob => {
            let literal =
                |c| if "*?[]{}()!".contains(c) { format!("\\{c}") } else { String::from(c) };
            value.chars().map(literal).collect()
        }
        Syntax::Shell(dialect) => {
            let place = Place { dialect, before, after, is_escaped: resolved.tag.is_escaped };
            place.takes(value).then(|| value.to_owned())?
        }
    };
    Some((span, value))
}
