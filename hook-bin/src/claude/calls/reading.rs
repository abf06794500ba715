//! Turns the JSON of a call into a [`Call`], complete when it is made.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::{Value, json};

use super::obstacles;
use crate::base::place::{Access, Places, is_within};
use crate::base::{Error, Message, Result};
use crate::call::{
    BatchPlace, Call, Circumstances, Fields, Locations, Mode, Obstacle, Operation, OwnCheck,
    Protection, UNKNOWN_FOLDER, Values, uploads,
};
use crate::claude::permission::{Fit, protection};
use crate::claude::wire::event::ToolCall;
use crate::claude::{self, instructions, tools};
use crate::guard::{self, Guards};
use crate::mask::input::{self, Restored, Surroundings};
use crate::mask::{Reach, Tally, json, tag};
use crate::session::conversation::{Conversation, Handover, digest};
use crate::session::{Route, Session, batches, past, reveals};

/// This is more than a model can write in one reply.
const MOST_COMMAND_MEGABYTES: usize = 1;
const MEGABYTE: usize = 1024 * 1024;

/// What became of a call's tags.
#[derive(Default)]
pub struct Filled {
    pub values: Values,
    /// The values that this event has put in.
    pub tally: Tally,
    /// Why a tag is still there.
    stuck: Option<Message>,
    own_check: Option<OwnCheck>,
    /// The bridge has put the values in, and has left the answer to the hook.
    pub is_handed_over: bool,
}

impl Filled {
    pub fn by_the_bridge(values: Values, own_check: Option<OwnCheck>) -> Self {
        Self { values, own_check, is_handed_over: true, ..Self::default() }
    }
}

/// What a batch remembers of a later send.
pub struct LaterSend {
    pub id: String,
    pub fingerprint: String,
}

/// The sends that follow a call in its reply. Both lists are in the same order.
pub struct LaterSends<'a> {
    pub calls: Vec<Call<'a>>,
    pub sends: Vec<LaterSend>,
}

/// Reads the calls of one event, and holds all that they share.
pub struct Reader<'a> {
    pub session: &'a Session<'a>,
    pub guards: Guards,
    record: Conversation,
    places: Places,
    folder: String,
    mode: Option<Mode>,
    /// The event as the person's own rules see it, without the call. It is null if no rule looks.
    event: Value,
}

impl<'a> Reader<'a> {
    pub fn new(session: &'a Session<'a>, written: &ToolCall) -> Result<Self> {
        let command = written.tool_input["command"].as_str().unwrap_or_default();
        if command.len() > MOST_COMMAND_MEGABYTES * MEGABYTE {
            return Err(Error::TooLarge { megabytes: MOST_COMMAND_MEGABYTES });
        }
        let record = session.recall()?;
        let mut mode = session.facts.mode;
        if session.route == Route::Bridge {
            mode = mode.or(record.mode_of(&session.agent()));
        }
        let guards = past::guards(session.store);
        let mut event = Value::Null;
        if guards.fields().next().is_some() {
            event = written.others.clone().into();
            event["permission_mode"] = json!(mode);
        }
        let mut places = claude::places(session.home());
        places.access = Access::Near(session.folder().to_owned());
        let folder = session.folder().to_string_lossy().into_owned();
        Ok(Self { session, guards, record, places, folder, mode, event })
    }

    /// What the bridge has left for the hook or the server, if it has decided this call.
    pub fn handover(&self) -> Option<&Handover> {
        if self.session.route == Route::Bridge {
            return None;
        }
        self.record.handover_of(self.session.facts.call.as_ref()?)
    }

    pub fn put_values_in(&self, written: &mut ToolCall) -> Result<Filled> {
        let ToolCall { tool_name, tool_input, .. } = written;
        if tools::kind(tool_name).reveals() {
            json::each_text(tool_input, &mut reveals::widen)?;
        }
        let Restored { tally, landings, stuck } = if self.session.is_imagined() {
            input::foresee(&self.session.store.config, tools::shape(tool_name), tool_input)?
        } else {
            restore(self.session, tool_name, tool_input, &self.places, &self.record.literal)?
        };
        let are_revealed = reveals::has_seen(&self.record, &tally);
        Ok(Filled {
            values: Values { counts: tally.counts.clone(), landings, are_revealed },
            tally,
            stuck,
            own_check: written.own_check.as_ref().map(OwnCheck::from),
            is_handed_over: false,
        })
    }

    /// Whether the bridge must first find out what Claude Code's own permissions say.
    pub fn needs_own_check(&self, written: &ToolCall, filled: &Filled) -> bool {
        let kind = tools::kind(&written.tool_name);
        self.session.route == Route::Bridge
            && filled.own_check.is_none()
            && filled.stuck.is_none()
            && guard::needs_own_check(kind, &filled.values, self.session.protection, self.mode)
    }

    pub fn operation(&self, written: &ToolCall) -> Operation<'_> {
        let request = tools::request(&written.tool_name, &written.tool_input, &self.folder);
        Operation::read(&request, &self.places)
    }

    pub fn call(&self, written: &ToolCall, filled: &Filled) -> Result<Call<'_>> {
        let session = self.session;
        let operation = self.operation(written);
        let obstacle = match &filled.stuck {
            Some(cause) => Some(Obstacle::Tag(cause.clone())),
            None if filled.is_handed_over => None,
            None => obstacles::of(session, &operation, &written.tool_input, &filled.tally)?,
        };
        let reply_with_values = self.record.replies_with_values.get(&session.agent());
        let circumstances = Circumstances {
            protection: session.protection,
            mode: self.mode,
            locations: self.locations(&operation),
            batch: BatchPlace::Alone,
            own_check: filled.own_check,
            follows_values: reply_with_values == Some(&written.reply),
            works_apart: written.works_apart,
        };
        let finder_and_ocr = || Ok((session.finder(Reach::Known)?, session.ocr()));
        Ok(Call {
            uploads: uploads::check(&operation, finder_and_ocr)?,
            values: filled.values.clone(),
            fields: self.fields(written),
            operation,
            obstacle,
            circumstances,
        })
    }

    /// Gives a send its place among the sends of its reply. Returns the name in the log of the batch
    /// whose dialog has named it, if one has.
    pub fn place_in_its_reply(&self, call: &mut Call, written: &ToolCall) -> Option<String> {
        call.operation.send.as_ref()?;
        let fingerprint = fingerprint(written, call);
        if let Some((place, name)) = batches::place_of(self.session, &self.record, &fingerprint) {
            call.circumstances.batch = place;
            return Some(name);
        }
        if !written.later.is_empty() && self.session.is_fully_protected() {
            call.circumstances.batch = BatchPlace::Leads;
        }
        None
    }

    /// The sends that follow this one in its reply, each with its values in.
    pub fn later_sends(&self, first: &ToolCall) -> Result<LaterSends<'_>> {
        let mut calls = Vec::new();
        let mut sends = Vec::new();
        for later in &first.later {
            let mut written = ToolCall {
                tool_name: later.tool_name.clone(),
                tool_input: later.tool_input.clone(),
                ..ToolCall::default()
            };
            let filled = self.put_values_in(&mut written)?;
            let call = self.call(&written, &filled)?;
            let id = later.tool_use_id.clone().unwrap_or_default();
            sends.push(LaterSend { id, fingerprint: fingerprint(&written, &call) });
            calls.push(call);
        }
        Ok(LaterSends { calls, sends })
    }

    fn fields(&self, written: &ToolCall) -> Fields {
        if self.event.is_null() {
            return Fields::default();
        }
        let mut event = self.event.clone();
        event["tool_name"] = json!(written.tool_name);
        event["tool_use_id"] = json!(written.tool_use_id);
        event["tool_input"] = written.tool_input.clone();
        Fields::read(&event, self.guards.fields())
    }

    fn locations(&self, operation: &Operation) -> Locations {
        let folder = self.places.whole(UNKNOWN_FOLDER, &self.folder);
        let root = self.session.facts.project.as_deref().unwrap_or(Path::new(""));
        let project = self.places.resolve(&folder, &root.to_string_lossy());
        let protection_of = |path: &String| {
            let from_the_project =
                if is_within(path, &project) { &path[project.len()..] } else { path };
            protection(from_the_project)
        };
        let is_ordinary =
            |path: &String| is_within(path, &project) && protection_of(path) == Fit::No;
        let all_paths = operation.all_paths();
        Locations {
            are_ordinary: operation.paths.iter().all(is_ordinary),
            has_protected: all_paths.iter().any(|path| protection_of(path) == Fit::Yes),
            has_instructions: all_paths.iter().any(|path| instructions::is_loaded(path)),
        }
    }
}

/// A yes covers a call only as it was. A script that it runs may have changed since.
fn fingerprint(written: &ToolCall, call: &Call) -> String {
    let ToolCall { tool_name, tool_input, .. } = written;
    digest(format!("{tool_name} {tool_input} {:?} {:?}", call.uploads, call.operation.recipients()))
}

fn restore(
    session: &Session,
    tool: &str,
    input: &mut Value,
    places: &Places,
    literal: &BTreeSet<String>,
) -> Result<Restored> {
    // Only a command names files that restoring needs. They are looked for once it is seen to hold a tag.
    let folder = session.folder().to_string_lossy();
    let command = json!({"command": input["command"]});
    let as_written = || Operation::read(&tools::request(tool, &command, &folder), places);
    let around = Surroundings {
        folder: session.folder(),
        places,
        literal,
        files_changed: &|| as_written().files_changed(),
        files_read: &|| as_written().files_read(),
    };
    input::restore(session.store, tools::shape(tool), input, &around)
}

/// A call that has been allowed or has run, so that any of its files may be looked at.
pub struct Finished<'a> {
    session: &'a Session<'a>,
    pub input: Value,
    places: Places,
}

impl<'a> Finished<'a> {
    pub fn new(session: &'a Session<'a>, mut input: Value) -> Result<Self> {
        let mut places = claude::places(session.home());
        places.access = Access::Everything;
        // A call that got its values only when it ran is reported with its tags.
        let mut has_a_tag = false;
        json::visit_texts(&mut input, |text| {
            has_a_tag |= tag::find(text.as_bytes()).next().is_some()
        });
        if has_a_tag && session.protection != Protection::Server {
            let literal = session.recall()?.literal;
            restore(session, &session.facts.tool, &mut input, &places, &literal)?;
        }
        Ok(Self { session, input, places })
    }

    pub fn operation(&self) -> Operation<'_> {
        let folder = self.session.folder().to_string_lossy();
        let request = tools::request(&self.session.facts.tool, &self.input, &folder);
        Operation::read(&request, &self.places)
    }
}
