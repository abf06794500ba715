//! What the hooks can still do about the routes that only the bridge masks: stop, warn and advise.

use std::fs;
use std::path::{Path, PathBuf};

use super::Context;
use super::pictures::Fate;
use crate::base::{Counts, Error, IoContext, Message, Result};
use crate::claude::event::PostToolBatch;
use crate::claude::files::File;
use crate::claude::reply::Reply;
use crate::claude::{instructions, mention};
use crate::detect::redact;
use crate::mask::{Finder, scan, tag};
use crate::msg;
use crate::store::Pictures;
use crate::store::activity::{Action, Entry};
use crate::store::marks::Mark;

const MOST_MEGABYTES: usize = 64;
/// As deep as Claude Code follows one instruction file's `@` to the next.
const IMPORT_DEPTH: usize = 5;

/// Why a prompt must stop, and the values behind that.
pub type Objection = (Message, Counts);

/// What Claude Code would attach for a path: a file, or the names in a folder.
fn attached(path: &Path) -> Result<Vec<u8>> {
    if path.is_dir() {
        let names = fs::read_dir(path)
            .at(path)?
            .flatten()
            .map(|entry| entry.file_name().into_encoded_bytes());
        return Ok(names.collect::<Vec<_>>().join(&b'\n'));
    }
    match path.metadata().at(path)? {
        file if file.len() > (MOST_MEGABYTES << 20) as u64 => {
            Err(Error::TooLarge { megabytes: MOST_MEGABYTES })
        }
        file if file.is_file() => fs::read(path).at(path),
        _ => Ok(Vec::new()),
    }
}

fn file_name(path: &Path) -> String {
    redact(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// The reply for a prompt's `@files`, or why it must stop.
pub fn check_mentions(context: &Context, prompt: &str) -> Result<Result<Reply, Objection>> {
    let mut has_picture = false;
    for path in mention::files(prompt, context.cwd()) {
        let finder = Finder::new(&context.store.config)?;
        let is_unread = match attached(&path).and_then(|content| scan::content(&finder, &content)) {
            Ok(report) if !report.places.is_empty() => {
                let reason =
                    msg!("blocked-mention", name = file_name(&path), counts = report.counts());
                return Ok(Err((reason, report.counts())));
            }
            Ok(report) => report.gap.is_some(),
            Err(Error::NotPlainText { .. } | Error::Io { .. }) => true,
            Err(error) => return Err(error),
        };
        has_picture |= is_unread && File::at(&path).is_some();
    }
    Ok(match (has_picture, context.store.config.pictures) {
        (false, _) => Ok(Reply::default()),
        (true, Pictures::Withhold) => Err((msg!("notice-picture-withheld"), Counts::default())),
        (true, Pictures::Notice) => {
            let notice = Fate::Unchecked.report(context, "mention")?;
            Ok(notice.into_iter().fold(Reply::default(), Reply::notice))
        }
    })
}

/// At a conversation's first prompt: that protection is basic, and what that lets through.
pub fn tell_once(context: &Context, reply: Reply) -> Result<Reply> {
    let Some(mark) =
        context.conversation().map(Mark::ToldBasic).filter(|mark| !mark.is_set(context.home()))
    else {
        return Ok(reply);
    };
    let _ = mark.set(context.home());
    let files = instructions::at_the_start(context.cwd(), context.event.transcript_path.as_deref());
    // A script that calls the hook, with nothing installed, has no bridge to miss.
    let notice = context.home().binary().exists().then(|| context.say(&msg!("notice-basic")));
    warn_of(context, files, notice.into_iter().fold(reply, Reply::notice))
}

/// Reading a file in a subfolder loads that folder's instructions.
pub fn after_reading(context: &Context, file: &Path, reply: Reply) -> Result<Reply> {
    let below = file
        .ancestors()
        .skip(1)
        .take_while(|folder| folder.starts_with(context.cwd()) && *folder != context.cwd());
    warn_of(context, below.flat_map(instructions::in_folder).collect(), reply)
}

fn warn_of(context: &Context, files: Vec<PathBuf>, mut reply: Reply) -> Result<Reply> {
    let (mut open, mut done) =
        (Vec::from_iter(files.into_iter().map(|file| (file, 0))), Vec::new());
    while let Some((path, depth)) = open.pop() {
        if !path.is_file() || done.contains(&path) {
            continue;
        }
        let Ok(content) = attached(&path) else { continue };
        let imports =
            mention::files(&String::from_utf8_lossy(&content), path.parent().unwrap_or(&path));
        open.extend(
            imports.into_iter().filter(|_| depth < IMPORT_DEPTH).map(|file| (file, depth + 1)),
        );
        let report = scan::content(&Finder::new(&context.store.config)?, &content);
        if let Some(counts) =
            report.ok().map(|report| report.counts()).filter(|counts| !counts.is_empty())
        {
            let place = redact(&path.to_string_lossy());
            let notice = msg!("notice-instructions", path = &place, counts = counts.clone());
            let entry =
                Entry { counts, ..context.entry(Action::Warned, "instructions").because(&notice) };
            if context.log_once(&entry, Some(&place))? {
                reply = reply.notice(context.say(&notice));
            }
        }
        done.push(path);
    }
    Ok(reply)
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
