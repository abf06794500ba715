//! What a call's files teach: their values, and the tags that are their own text.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde_json::Value;
use sha2::{Digest, Sha256};

use super::context::Context;
use crate::base::Result;
use crate::claude::tools::{self, Syntax};
use crate::mask::{json, learn, named, tag};
use crate::msg;
use crate::store::{activity, vault};

/// Whether the tool shows what files hold.
fn reads_files(tool: &str) -> bool {
    matches!(tool, "Read" | "Grep") || matches!(tools::local_fields(tool), [(_, Syntax::Shell(_))])
}

/// Returns the notice, if a file is too large.
fn learn(context: &Context, files: BTreeSet<PathBuf>) -> Result<Option<String>> {
    if files.is_empty() || context.is_paused() {
        return Ok(None);
    }
    for file in learn::files(&context.store, files) {
        let digest = hex::encode(&Sha256::digest(file.as_os_str().as_encoded_bytes())[..8]);
        if context.remember(|conversation| conversation.unlearnt.insert(digest.clone()))? {
            let name = context.redact(&file.file_name().unwrap_or_default().to_string_lossy());
            return Ok(Some(context.say(&msg!("notice-unlearnt", name = name))));
        }
    }
    Ok(None)
}

/// Before a call, which may move or change its files, and after it, when it may have made them.
pub fn from_input(context: &Context, input: &Value) -> Result<Option<String>> {
    let texts = if reads_files(context.tool()) || tools::is_mcp(context.tool()) {
        json::texts(input.clone())
    } else {
        Vec::new()
    };
    learn(context, texts.iter().flat_map(|text| named::documents(text, context.cwd())).collect())
}

pub fn from_output(context: &Context, output: &mut Value) -> Result<Option<String>> {
    let (mut files, mut tags) = (BTreeSet::new(), BTreeSet::new());
    if reads_files(context.tool()) {
        json::visit_texts(output, |text| {
            files.extend(named::searched(text, context.cwd()));
            tags.extend(digits_in(text.as_bytes()));
        });
    }
    note_literal(context, tags)?;
    learn(context, files)
}

/// An `@file`.
pub fn from_mention(context: &Context, path: &Path) -> Result<Option<String>> {
    let files = named::documents(&path.to_string_lossy(), context.cwd());
    note_literal(
        context,
        files.iter().flat_map(|file| digits_in(&learn::read(file).unwrap_or_default())).collect(),
    )?;
    learn(context, files)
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
