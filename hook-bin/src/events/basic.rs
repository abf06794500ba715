//! Basic protection. The hooks cannot mask the routes that the bridge does, so they stop whatever
//! would take a value along one of them.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::context::Context;
use super::conversation::Objection;
use super::pictures::{self, Name};
use super::sources::{self, Source};
use super::{learning, shown};
use crate::base::{Counts, Message, Result};
use crate::claude::definitions::{self, Sort};
use crate::claude::event::{PostToolBatch, UserPromptSubmit};
use crate::claude::files::is_sent_whole;
use crate::claude::reply::Reply;
use crate::claude::{git, instructions, mention, tools};
use crate::detect::redact;
use crate::mask::{Reach, restore, tag};
use crate::msg;
use crate::store::activity::Action;
use crate::store::{Pictures, files, records};

/// What Claude Code loads when a conversation starts, and again after a summary, besides what git says.
pub fn loaded(context: &Context) -> Vec<Source> {
    let cwd = context.cwd();
    let files = instructions::at_the_start(cwd, context.event.transcript_path.as_deref());
    let folder = Source::Text(msg!("place-folder"), cwd.to_string_lossy().into_owned());
    files.into_iter().map(Source::Instructions).chain([folder]).chain(listed(cwd)).collect()
}

/// Claude Code may keep what git told it until it quits, so the objection outlasts the conversation.
pub fn check_git(context: &Context, has_just_started: bool) -> Result<Option<Objection>> {
    let counts = context.finder(Reach::Sure)?.count([&*git::snapshot(context.cwd())])?;
    let now = (!counts.is_empty())
        .then(|| context.objection(&msg!("blocked-git", counts = counts.clone()), counts));
    let client = format!("{:?} in {:?}", std::env::var_os("CLAUDE_PID"), context.cwd());
    records::update(context.home(), &client, |kept: &mut Option<Objection>| {
        *kept = now.clone().or(kept.take().filter(|_| !has_just_started));
        kept.clone()
    })
}

/// These are listed anew whenever they change.
fn listed(cwd: &Path) -> impl Iterator<Item = Source> {
    let all = [Sort::Command, Sort::Agent].into_iter().flat_map(|sort| definitions::all(cwd, sort));
    all.map(|definition| Source::Text(sources::place(&definition.path), definition.listing()))
}

/// A conversation keeps what it has loaded, even once the file is mended.
pub fn check_the_start(context: &Context, has_just_started: bool) -> Result<Option<Objection>> {
    let objection =
        check_git(context, has_just_started)?.or(sources::check(context, loaded(context))?);
    context.remember(|conversation| conversation.objection.clone_from(&objection))?;
    Ok(objection)
}

/// The reply for all that comes with a prompt, or why the prompt must stop. A limited bridge
/// masks the prompt itself, and what is pasted in it.
pub fn check_prompt(
    context: &Context,
    submit: &UserPromptSubmit,
    has_limited_bridge: bool,
) -> Result<Result<Reply, Objection>> {
    let (conversation, cwd) = (context.recall()?, context.cwd());
    let mentioned = mention::files(&submit.prompt, cwd);
    let mut coming = Vec::from_iter(listed(cwd).chain(changed(context)?));
    if let Some(name) =
        submit.prompt.strip_prefix('/').and_then(|rest| rest.split_whitespace().next())
    {
        coming.extend(sources::of_definition(cwd, Sort::Command, name));
    }
    let server = mention::resource(&submit.prompt);
    coming.extend(server.map(|name| Source::Unknown(msg!("place-resource", name = redact(name)))));
    let nested = mentioned.iter().flat_map(|path| instructions::on_the_way_to(path, cwd));
    coming.extend(nested.map(Source::Instructions));

    let objection = match conversation.objection {
        None if !conversation.has_begun_basic => check_the_start(context, false)?,
        objection => objection,
    };
    if let Some(objection) =
        objection.map_or_else(|| sources::check(context, coming), |found| Ok(Some(found)))?
    {
        return Ok(Err(objection));
    }
    let has_picture = submit.has_attachments() && !has_limited_bridge;
    let mut reply = match check_attached(context, &mentioned, has_picture)? {
        Ok(reply) => reply,
        stopped => return Ok(stopped),
    };
    for path in &mentioned {
        watch(context, path)?;
        shown::log_file(context, "mention", path)?;
        reply = reply.notices(learning::from_mention(context, path)?);
    }
    context.remember(|conversation| conversation.has_begun_basic = true)?;
    // A script that calls the hook, with nothing installed, has no bridge to miss.
    if !conversation.has_begun_basic && context.home().binary().exists() {
        context.log(&context.entry(Action::Weakened, "prompt").because(&msg!("notice-basic")))?;
        reply = reply.notice(context.say(&msg!(if has_limited_bridge {
            "notice-limited"
        } else {
            "notice-basic"
        })));
    }
    Ok(Ok(reply))
}

fn check_attached(
    context: &Context,
    mentioned: &[PathBuf],
    mut has_picture: bool,
) -> Result<Result<Reply, Objection>> {
    let (finder, for_pictures) = (context.finder(Reach::Sure)?, context.finder(Reach::All)?);
    for path in mentioned {
        let name = redact(&path.file_name().unwrap_or_default().to_string_lossy());
        let (reason, counts) = match sources::report(
            context,
            if is_sent_whole(path) { &for_pictures } else { &finder },
            path,
        ) {
            _ if is_sent_whole(path)
                && !name.to_lowercase().ends_with(".pdf")
                && (context.store.config.pictures != Pictures::Cover
                    || pictures::is_wanted(context, Name::WithThePrompt)?) =>
            {
                has_picture = true;
                continue;
            }
            Ok(report) if !report.places.is_empty() => {
                (msg!("blocked-mention", name = name, counts = report.counts()), report.counts())
            }
            Ok(report) if report.gap.is_none() => continue,
            _ if is_sent_whole(path) => {
                has_picture = true;
                continue;
            }
            _ => (msg!("blocked-unread-mention", name = name), Counts::default()),
        };
        return Ok(Err(context.objection(&reason, counts)));
    }
    if !has_picture {
        return Ok(Ok(Reply::default()));
    }
    Ok(match pictures::is_wanted(context, Name::WithThePrompt)? {
        true => Ok(Reply::default().notices(pictures::report(
            context,
            Action::Unchecked,
            &msg!("notice-unchecked"),
            "prompt",
        )?)),
        false => Err(context.objection(&msg!("blocked-picture"), Counts::default())),
    })
}

/// A skill or an agent brings its text, and a file the instructions of its folder.
pub fn check_call(context: &Context, input: &Value) -> Result<Option<Message>> {
    let (cwd, text) = (context.cwd(), |field: &str| input[field].as_str().unwrap_or_default());
    let coming = match context.tool() {
        "Skill" => {
            sources::of_definition(cwd, Sort::Command, text("skill").trim_start_matches('/'))
        }
        "Agent" | "Task" => sources::of_definition(cwd, Sort::Agent, text("subagent_type")),
        tool => {
            let file = tools::file_of(tool, input).map(|file| cwd.join(file));
            let nested = file.iter().flat_map(|file| instructions::on_the_way_to(file, cwd));
            nested.map(Source::Instructions).collect()
        }
    };
    if coming.is_empty() || context.is_paused() {
        return Ok(None);
    }
    Ok(sources::first(context, coming)?.map(|(reason, _)| reason))
}

/// Once Claude has written or been given a file, Claude Code quotes whatever else changes in it.
pub fn watch(context: &Context, path: &Path) -> Result<()> {
    let (name, _) = context.mask(Reach::All, path.to_string_lossy().into_owned())?;
    let changed = files::changed_at(path);
    context.remember(|conversation| conversation.watched.insert(name.clone(), changed)).map(drop)
}

pub fn changed(context: &Context) -> Result<Vec<Source>> {
    let mut changed = Vec::new();
    for (name, then) in context.recall()?.watched {
        let path = PathBuf::from(restore::exactly(&context.store, name)?);
        if path.is_file() && !is_sent_whole(&path) && files::changed_at(&path) != then {
            changed.push(Source::File(path));
        }
    }
    Ok(changed)
}

/// Edit looks for its `old_string` before any hook can put the values back in it.
pub fn edit_hint(context: &Context, batch: &PostToolBatch) -> Reply {
    let failed_on_a_tag = batch.tool_calls.iter().any(|call| {
        let old = call.tool_input["old_string"].as_str().unwrap_or_default();
        call.tool_name.as_deref() == Some("Edit")
            && tag::find(old.as_bytes()).any(|tag| tag.is_well_formed())
            && call.tool_response.as_str().is_some_and(|text| text.contains("not found in file"))
    });
    match failed_on_a_tag {
        true => Reply::default().context(context.say(&msg!("hint-edit"))),
        false => Reply::default(),
    }
}
