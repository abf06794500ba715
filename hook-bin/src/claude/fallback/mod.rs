//! The routes to the model that nothing can mask. Without a full bridge those are many, so Garim
//! stops whatever would take a value along one of them.

pub mod auto_mode;
mod sources;

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::definitions::{self, Sort};
use super::files::{is_a_picture, is_sent_whole};
use super::wire::event::{PostToolBatch, UserPromptSubmit};
use super::wire::reply::Reply;
use super::{git, instructions, mention, tools};
use crate::base::{Counts, Message, Result};
use crate::call::{Operation, Protection, ToolKind};
use crate::detect::redact;
use crate::mask::{Reach, restore, tag};
use crate::msg;
use crate::session::conversation::Objection;
use crate::session::pictures::{self, Origin};
use crate::session::{self, Session};
use crate::store::activity::Action;
use crate::store::{Pictures, files, records};
use sources::Source;

pub enum Checked {
    /// It may go on, with these notices for the person.
    Passed(Vec<String>),
    Stopped(Objection),
}

/// Checks what a conversation starts with. It keeps that even once the file is mended, and so
/// keeps the objection too.
pub fn check_the_start(session: &Session, has_just_started: bool) -> Result<Option<Objection>> {
    let objection =
        check_git(session, has_just_started)?.or(sources::check(session, loaded(session))?);
    session.remember(|record| record.objection.clone_from(&objection))?;
    Ok(objection)
}

/// After a summary, Claude Code loads anew all that a conversation starts with.
pub fn check_a_summary(
    session: &Session,
    instructions: Option<String>,
) -> Result<Option<Objection>> {
    let mut coming = loaded(session);
    coming.extend(instructions.map(|text| Source::Text(msg!("place-compact"), text)));
    let earlier = session.recall()?.objection.or(check_git(session, false)?);
    Ok(earlier.or(sources::check(session, coming)?))
}

/// What Claude Code loads when a conversation starts, besides what git says.
fn loaded(session: &Session) -> Vec<Source> {
    let folder = session.folder();
    let files = instructions::at_the_start(folder, session.facts.transcript.as_deref());
    let mut sources = Vec::from_iter(files.into_iter().map(Source::Instructions));
    sources.push(Source::Text(msg!("place-folder"), folder.to_string_lossy().into_owned()));
    sources.extend(listed(folder));
    sources
}

/// The descriptions of skills, commands and agents, which are listed anew whenever they change.
fn listed(folder: &Path) -> impl Iterator<Item = Source> {
    let all =
        [Sort::Command, Sort::Agent].into_iter().flat_map(|sort| definitions::all(folder, sort));
    all.map(|definition| Source::Text(sources::place(&definition.path), definition.listing()))
}

/// Claude Code may keep what git told it until it quits, so the objection outlasts the conversation.
fn check_git(session: &Session, has_just_started: bool) -> Result<Option<Objection>> {
    let snapshot = git::snapshot(session.folder());
    let counts = session.finder_for_stopping(Reach::Sure)?.count([snapshot.as_str()])?;
    let mut now = None;
    if !counts.is_empty() {
        now = Some(session.objection(&msg!("blocked-git", counts = counts.clone()), counts));
    }
    let client = format!("{:?} in {:?}", std::env::var_os("CLAUDE_PID"), session.folder());
    records::update(session.home(), &client, |kept: &mut Option<Objection>| {
        if now.is_some() || has_just_started {
            kept.clone_from(&now);
        }
        kept.clone()
    })
}

/// Checks all that Claude Code adds to a prompt. A limited bridge has masked the prompt itself, and
/// what is pasted in it.
pub fn check_what_comes_along(session: &Session, submit: &UserPromptSubmit) -> Result<Checked> {
    let record = session.recall()?;
    let is_limited = session.protection == Protection::Limited;
    let mentioned = mention::files(&submit.prompt, session.folder());

    let mut objection = record.objection;
    if objection.is_none() && !record.has_begun_basic {
        objection = check_the_start(session, false)?;
    }
    if objection.is_none() {
        objection = sources::check(session, brought_by(session, &submit.prompt, &mentioned)?)?;
    }
    if let Some(objection) = objection {
        return Ok(Checked::Stopped(objection));
    }
    let has_a_pasted_picture = submit.has_attachments() && !is_limited;
    let mut notices = match check_attached(session, &mentioned, has_a_pasted_picture)? {
        Checked::Passed(notices) => notices,
        stopped => return Ok(stopped),
    };

    for path in &mentioned {
        watch(session, path)?;
        session::files::note_mention(session, path)?;
    }
    session.remember(|record| record.has_begun_basic = true)?;
    // A script that calls the hook, with nothing installed, has no bridge to miss.
    if !record.has_begun_basic && session.home().binary().exists() {
        session.log(&session.entry(Action::Weakened, "prompt").because(&msg!("notice-basic")))?;
        let notice = if is_limited { msg!("notice-limited") } else { msg!("notice-basic") };
        notices.push(session.say(&notice));
    }
    Ok(Checked::Passed(notices))
}

/// What a prompt brings into the conversation, other than the files that it mentions.
fn brought_by(session: &Session, prompt: &str, mentioned: &[PathBuf]) -> Result<Vec<Source>> {
    let folder = session.folder();
    let mut coming = Vec::from_iter(listed(folder).chain(changed_files(session)?));
    if let Some(name) = prompt.strip_prefix('/').and_then(|rest| rest.split_whitespace().next()) {
        coming.extend(sources::of_definition(folder, Sort::Command, name));
    }
    if let Some(server) = mention::resource(prompt) {
        coming.push(Source::Unknown(msg!("place-resource", name = redact(server))));
    }
    for path in mentioned {
        coming.extend(
            instructions::on_the_way_to(path, folder).into_iter().map(Source::Instructions),
        );
    }
    Ok(coming)
}

fn check_attached(
    session: &Session,
    mentioned: &[PathBuf],
    has_a_pasted_picture: bool,
) -> Result<Checked> {
    let is_wanted = pictures::is_wanted(session, Origin::Prompt)?;
    let reads_pictures = session.store.config.pictures == Pictures::Cover && !is_wanted;
    let mut has_an_unchecked_file = has_a_pasted_picture;
    for path in mentioned {
        if is_a_picture(path) && !reads_pictures {
            has_an_unchecked_file = true;
            continue;
        }
        let name = redact(&path.file_name().unwrap_or_default().to_string_lossy());
        let reach = if is_sent_whole(path) { Reach::All } else { Reach::Sure };
        match sources::report(session, &session.finder_for_stopping(reach)?, path) {
            Ok(report) if !report.places.is_empty() => {
                let reason = msg!("blocked-mention", name = name, counts = report.counts());
                return Ok(Checked::Stopped(session.objection(&reason, report.counts())));
            }
            Ok(report) if report.gap.is_none() => {}
            _ if is_sent_whole(path) => has_an_unchecked_file = true,
            _ => {
                let reason = msg!("blocked-unread-mention", name = name);
                return Ok(Checked::Stopped(session.objection(&reason, Counts::default())));
            }
        }
    }
    Ok(if !has_an_unchecked_file {
        Checked::Passed(Vec::new())
    } else if is_wanted {
        Checked::Passed(Vec::from_iter(pictures::report_unchecked(session, "prompt")?))
    } else {
        Checked::Stopped(session.objection(&msg!("blocked-picture"), Counts::default()))
    })
}

/// A skill or an agent brings its text, and a file brings the instructions of its folder. Returns
/// why the call must not, if one of those has a value.
pub fn check_call(
    session: &Session,
    operation: &Operation,
    input: &Value,
) -> Result<Option<Message>> {
    let folder = session.folder();
    let text_of = |field: &str| input[field].as_str().unwrap_or_default();
    let coming = match (operation.kind, tools::file_of(&operation.tool, input)) {
        (ToolKind::LoadsASkill, _) => {
            sources::of_definition(folder, Sort::Command, text_of("skill").trim_start_matches('/'))
        }
        (ToolKind::StartsAnAgent, _) => {
            sources::of_definition(folder, Sort::Agent, text_of("subagent_type"))
        }
        (_, Some(file)) => {
            let nested = instructions::on_the_way_to(&folder.join(file), folder);
            nested.into_iter().map(Source::Instructions).collect()
        }
        (_, None) => Vec::new(),
    };
    if coming.is_empty() || session.is_paused() {
        return Ok(None);
    }
    Ok(sources::first_with_a_value(session, coming)?.map(|(reason, _)| reason))
}

/// Once Claude has written or been given a file, Claude Code quotes whatever else changes in it.
pub fn watch(session: &Session, path: &Path) -> Result<()> {
    let (name, _) = session.mask(Reach::All, path.to_string_lossy().into_owned())?;
    let changed_at = files::changed_at(path);
    session.remember(|record| record.watched.insert(name.clone(), changed_at)).map(drop)
}

pub fn check_changed_files(session: &Session) -> Result<Option<Objection>> {
    sources::check(session, changed_files(session)?)
}

fn changed_files(session: &Session) -> Result<Vec<Source>> {
    let mut changed = Vec::new();
    for (name, then) in session.recall()?.watched {
        let path = PathBuf::from(restore::exactly(session.store, name)?);
        if path.is_file() && !is_sent_whole(&path) && files::changed_at(&path) != then {
            changed.push(Source::File(path));
        }
    }
    Ok(changed)
}

/// An edit looks for its text in the file before any hook can put the values back in it.
pub fn edit_hint(session: &Session, batch: &PostToolBatch) -> Reply {
    let has_failed_on_a_tag = batch.tool_calls.iter().any(|call| {
        let replaced = call.tool_input["old_string"].as_str().unwrap_or_default();
        call.tool_name.as_deref().map(tools::kind) == Some(ToolKind::EditsAFile)
            && tag::find(replaced.as_bytes()).any(|tag| tag.is_well_formed())
            && call.tool_response.as_str().is_some_and(|text| text.contains("not found in file"))
    });
    if !has_failed_on_a_tag {
        return Reply::default();
    }
    Reply::default().context(session.say(&msg!("hint-edit")))
}
