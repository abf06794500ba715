//! What a call's files teach: their values, and the tags that are their own text.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::context::Context;
use crate::base::Result;
use crate::claude::tools::{self, Syntax};
use crate::mask::{json, learn, named, tag};
use crate::store::{activity, vault};

/// Whether the tool shows what files hold.
fn reads_files(tool: &str) -> bool {
    matches!(tool, "Read" | "Grep") || matches!(tools::local_fields(tool), [(_, Syntax::Shell(_))])
}

fn files_named(context: &Context, texts: &[String]) -> Vec<PathBuf> {
    texts.iter().flat_map(|text| named::documents(text, context.cwd())).collect()
}

fn texts_of(context: &Context, input: &Value) -> Vec<String> {
    if reads_files(context.tool()) || tools::is_mcp(context.tool()) {
        json::texts(input.clone())
    } else {
        Vec::new()
    }
}

/// Before a call, which may move or change its files.
pub fn ahead(context: &Context, input: &Value) -> Result<()> {
    if context.is_paused() {
        return Ok(());
    }
    learn::ahead(&context.store, context.cwd(), &files_named(context, &texts_of(context, input)))
}

pub fn from_a_call(context: &Context, input: &Value, output: &Value) -> Result<()> {
    let mut scripts = texts_of(context, input);
    let mut files = files_named(context, &scripts);
    let output = json::texts(output.clone());
    if reads_files(context.tool()) {
        files.extend(output.iter().flat_map(|text| named::searched(text, context.cwd())));
        note_literal(context, output.iter().flat_map(|text| digits_in(text.as_bytes())).collect())?;
    }
    let mut folders = Vec::new();
    if matches!(tools::local_fields(context.tool()), [(_, Syntax::Shell(_))]) {
        folders.push(context.cwd().to_owned());
    } else {
        scripts.clear();
    }
    let trail = learn::Trail {
        files: &files,
        folders: &folders,
        scripts: &scripts,
        project: context.cwd(),
    };
    learn::from_a_call(&context.store, &trail, &output)
}

/// An `@file`.
pub fn from_mention(context: &Context, path: &Path) -> Result<Option<String>> {
    let files = files_named(context, &[path.to_string_lossy().into_owned()]);
    note_literal(
        context,
        files.iter().flat_map(|file| digits_in(&learn::read(file).unwrap_or_default())).collect(),
    )?;
    if !context.is_paused() {
        learn::ahead(&context.store, context.cwd(), &files)?;
    }
    Ok(None)
}

fn digits_in(text: &[u8]) -> Vec<String> {
    let tags = tag::find(text).filter(|tag| tag.is_well_formed() && tag.id != tag::LOCKED);
    tags.map(|tag| tag.digits().to_owned()).collect()
}

fn note_literal(context: &Context, mut tags: BTreeSet<String>) -> Result<()> {
    for id in tags.clone() {
        if vault::is_only_in_conversations(&context.store, &id)? {
            tags.remove(&id);
        }
    }
    if !tags.is_empty() {
        let session = context.redact(context.event.session_id.as_deref().unwrap_or_default());
        for given in activity::hidden_in(&context.store, &session)? {
            digits_in(given.as_bytes()).iter().for_each(|id| _ = tags.remove(id));
        }
        context.remember(|conversation| conversation.literal.extend(tags.iter().cloned()))?;
    }
    Ok(())
}
