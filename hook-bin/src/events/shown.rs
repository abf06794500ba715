//! The files that Claude is shown, for the log.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::context::Context;
use super::judge;
use crate::base::{Counts, Result};
use crate::claude::tools::{self, Syntax};
use crate::mask::{self, Reach, json, named};
use crate::msg;
use crate::shell::Script;
use crate::store::activity::{Action, Entry};

const MOST: usize = 200;

/// Each entry of this event names them from now on.
pub fn note(context: &Context, files: impl IntoIterator<Item = PathBuf>) {
    let paths = BTreeSet::from_iter(files.into_iter().map(|path| mask::places::tidy(&path)));
    let names = mask::places::files(&context.store, context.cwd(), paths.into_iter().take(MOST));
    context.files.replace((names, false));
}

/// Those of a call that has ended.
pub fn note_call(context: &Context, input: &Value, output: &mut Value) {
    let (tool, cwd) = (context.tool(), context.cwd());
    let mut files = Vec::from_iter(
        tools::file_of(tool, input).filter(|_| tool == "Read").map(|file| cwd.join(file)),
    );
    if let ([(_, Syntax::Shell(dialect))], Some(text)) =
        (tools::local_fields(tool), input["command"].as_str())
    {
        let places = judge::places(context.home());
        for command in Script::read(text, *dialect, &cwd.to_string_lossy(), &places)
            .commands
            .iter()
            .filter(|command| !command.removes())
        {
            let words =
                command.operands().chain(command.inputs.iter().map(String::as_str)).take(MOST);
            files.extend(
                words
                    .flat_map(|word| named::matching(places.file(&command.cwd, word)))
                    .filter(|file| file.is_file()),
            );
        }
        files.extend(named::documents(text, cwd));
    } else if tool == "Grep" && output["content"].as_str().is_some_and(|lines| !lines.is_empty()) {
        files.extend(
            input["path"].as_str().map(|path| cwd.join(path)).filter(|path| path.is_file()),
        );
        json::visit_texts(output, |text| {
            let names = BTreeSet::from_iter(
                text.lines().filter_map(|line| Some(&line[..2 + line.get(2..)?.find(':')?])),
            );
            files.extend(
                names
                    .into_iter()
                    .take(MOST)
                    .map(|name| cwd.join(name))
                    .filter(|file| file.is_file()),
            );
        });
    }
    note(context, files);
}

/// A file that comes without a call. Its values are hidden as it joins the conversation.
pub fn log_file(context: &Context, source: &str, path: &Path) -> Result<()> {
    note(context, [path.to_owned()]);
    let text = mask::learn::read(path)
        .and_then(|content| crate::document::Document::read(&content))
        .map(|document| document.text());
    let counts = text
        .ok()
        .filter(|_| context.has_bridge() && !context.is_paused())
        .map(|text| context.finder(Reach::All)?.count([&*text]))
        .transpose()?;
    log(context, source, counts.unwrap_or_default())?;
    note(context, []);
    Ok(())
}

/// Unless another entry has named them.
pub fn log(context: &Context, source: &str, counts: Counts) -> Result<()> {
    if matches!(&*context.files.borrow(), (files, false) if !files.is_empty()) {
        let pause = context.is_paused().then(|| msg!("notice-paused"));
        context.log_once(
            &Entry { counts, ..context.entry(Action::Shown, source).because(pause.as_ref()) },
            context.event.tool_use_id.as_deref(),
        )?;
    }
    Ok(())
}
