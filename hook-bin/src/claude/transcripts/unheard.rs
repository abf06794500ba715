//! Notices that Claude Code ran without Garim, whatever the cause.
//!
//! Garim notes the time in a conversation's record when that starts, and at each prompt. So a prompt
//! in the transcript that is later than the record, or has no record, went to Claude unchecked.

use std::path::{Path, PathBuf};

use jiff::{SignedDuration, Timestamp};
use serde_json::Value;

use super::files;
use crate::claude::transcript;
use crate::store::files::changed_at;
use crate::store::{Home, records};

/// Claude Code may date a prompt's row a little after it has asked the hooks about that prompt.
const LEEWAY: SignedDuration = SignedDuration::from_secs(1);

/// A conversation, or the latest part of one, of which Garim heard nothing.
pub struct Unheard {
    pub conversation: String,
    /// The folder that Claude Code worked in.
    pub folder: PathBuf,
    /// When it last ran that way.
    pub at: Timestamp,
}

/// Every such conversation since a moment, the latest last.
pub fn all_unheard(home: &Home, since: Timestamp) -> Vec<Unheard> {
    let transcripts = files::transcripts().unwrap_or_default();
    let mut all =
        Vec::from_iter(transcripts.iter().filter_map(|path| unheard_in(home, path, since)));
    all.sort_by_key(|unheard| unheard.at);
    all
}

pub fn unheard_in(home: &Home, transcript: &Path, since: Timestamp) -> Option<Unheard> {
    // An older conversation may have had a record that has been swept away.
    let since = since.max(Timestamp::now() - records::LIFE);
    let written_at = changed_at(transcript)?;
    if written_at <= since {
        return None;
    }
    let conversation = transcript.file_stem()?.to_str()?.to_owned();
    let heard_at = records::heard_at(home, &conversation);
    let since = heard_at.map_or(since, |heard_at| since.max(heard_at + LEEWAY));
    if written_at <= since {
        return None;
    }
    let mut has_reply = false;
    for row in transcript::rows_from_the_end(transcript) {
        let is_a_message = row["type"] == "user" || row["type"] == "assistant";
        if !is_a_message || row["isSidechain"] == true {
            continue;
        }
        let at = row["timestamp"].as_str().and_then(|at| at.parse().ok()).unwrap_or(written_at);
        // A branch starts with copies of the rows of another conversation.
        if at <= since || row["forkedFrom"].is_object() {
            return None;
        }
        has_reply |= transcript::is_a_reply(&row);
        let is_proof = match heard_at {
            None => has_reply || transcript::is_a_prompt(&row),
            // Claude may go on replying for long after Garim last heard of a prompt.
            Some(_) => has_reply && is_typed(&row),
        };
        if is_proof {
            let folder = row["cwd"].as_str().unwrap_or_default().into();
            return Some(Unheard { conversation, folder, at });
        }
    }
    None
}

fn is_typed(row: &Value) -> bool {
    row["promptSource"] == "typed" || row["promptSource"] == "sdk"
}
