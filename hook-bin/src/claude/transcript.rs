//! The end of Claude Code's record of a conversation, which has one JSON row to a line.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use jiff::Timestamp;
use serde_json::Value;

use super::wire;

/// How much of the end is searched.
const TAIL: u64 = 32 << 20;
/// Enough for the last exchange, as a rule.
const SHORT_TAIL: u64 = 128 << 10;
/// Enough for the last few rows, as a rule.
const FIRST_READ: u64 = 16 << 10;

#[derive(Default)]
pub struct Latest {
    /// Where the last prompt starts, whoever it came from.
    pub prompt_at: Option<u64>,
    pub message: Option<Typed>,
}

pub struct Typed {
    pub id: String,
    pub text: String,
    /// The row says that it is the person's. Without that, it only may be.
    pub is_traced: bool,
    /// Claude's last words before it.
    pub answers: String,
}

pub fn latest(path: &Path) -> Latest {
    let (start, tail) = tail(path, TAIL).unwrap_or_default();
    let mut latest = Latest::default();
    let mut end = tail.len() + 1;
    for line in tail.rsplit(|byte| *byte == b'\n') {
        end -= line.len() + 1;
        let row: Value = serde_json::from_str(&wire::well_formed(line)).unwrap_or_default();
        if let Some(message) = &mut latest.message {
            if row["type"] == "assistant" && row["isSidechain"] != true {
                let blocks = row["message"]["content"].as_array().into_iter().flatten();
                message.answers = blocks.filter_map(|block| block["text"].as_str()).collect();
            } else if prompt(&row).is_none() {
                continue;
            }
            break;
        }
        let Some(text) = prompt(&row) else { continue };
        let at = start + end as u64;
        latest.prompt_at.get_or_insert(at);
        let is_traced = match row["promptSource"].as_str() {
            Some("typed" | "sdk") => true,
            None if row["isMeta"] != true => false,
            _ => continue,
        };
        let id = row["uuid"].as_str().map_or_else(|| at.to_string(), str::to_owned);
        latest.message = Some(Typed { id, text, is_traced, answers: String::new() });
    }
    latest
}

/// The tools' results that the model has not had yet, because the turn was stopped after them.
#[derive(Default)]
pub struct Unsent {
    /// Each with the id of its call. What the person ran with `!` has none.
    pub results: Vec<(String, Value)>,
    /// When the model last replied.
    pub replied_at: Option<Timestamp>,
}

pub fn unsent(path: &Path) -> Unsent {
    unsent_within(path, SHORT_TAIL).or_else(|| unsent_within(path, TAIL)).unwrap_or_default()
}

/// `None` if the model's last reply is further back.
fn unsent_within(path: &Path, length: u64) -> Option<Unsent> {
    let (start, tail) = tail(path, length)?;
    let mut unsent = Unsent::default();
    let mut reply = None;
    let mut results = Vec::new();
    for line in tail.rsplit(|byte| *byte == b'\n') {
        let mut row: Value = serde_json::from_str(&wire::well_formed(line)).unwrap_or_default();
        let message = row.get_mut("message").map(Value::take).unwrap_or_default();
        match type_in_the_main_conversation(&row) {
            Some("user") => {
                results.extend(results_in(&message));
                if reply.is_none() && message["content"].as_str().is_some_and(is_a_commands_output)
                {
                    unsent.results.push((String::new(), message["content"].clone()));
                }
            }
            // A reply with several calls is several rows, with their results between them.
            Some("assistant") if message["model"] != "<synthetic>" => {
                let is_last = *reply.get_or_insert_with(|| message["id"].clone()) == message["id"];
                if !is_last {
                    return Some(unsent);
                }
                unsent.replied_at =
                    unsent.replied_at.or_else(|| row["timestamp"].as_str()?.parse().ok());
                unsent.results.append(&mut results);
                if unsent.results.is_empty() {
                    return Some(unsent);
                }
            }
            Some("system") if row["subtype"] == "compact_boundary" => return Some(unsent),
            _ => {}
        }
    }
    (start == 0 || length == TAIL).then_some(unsent)
}

/// The tools' results in a message, each with the id of its call.
fn results_in(message: &Value) -> Vec<(String, Value)> {
    let mut results = Vec::new();
    for block in message["content"].as_array().into_iter().flatten() {
        if block["type"] == "tool_result" {
            let id = block["tool_use_id"].as_str().unwrap_or_default();
            results.push((id.to_owned(), block["content"].clone()));
        }
    }
    results
}

fn is_a_commands_output(text: &str) -> bool {
    ["<bash-", "<local-command-std"].iter().any(|start| text.starts_with(start))
}

/// Its lines, from the first to the last.
pub fn lines(path: &Path) -> impl Iterator<Item = Vec<u8>> + use<> {
    let file = if path.is_file() { File::open(path).ok() } else { None };
    file.into_iter().flat_map(|file| BufReader::new(file).split(b'\n').map_while(Result::ok))
}

/// Its rows, from the last to the first. It reads no more of the file than is asked for.
pub fn rows_from_the_end(path: &Path) -> impl Iterator<Item = Value> + use<> {
    let mut file = File::open(path).ok();
    let mut unread = path.metadata().map_or(0, |file| file.len());
    let mut pending = Vec::new();
    std::iter::from_fn(move || {
        loop {
            let line = match memchr::memrchr(b'\n', &pending) {
                Some(end_of_the_line_before) => pending.split_off(end_of_the_line_before),
                None if unread == 0 && pending.is_empty() => return None,
                None if unread == 0 => std::mem::take(&mut pending),
                None => {
                    // Reading as much again keeps a long row from being copied many times.
                    let length = unread.min(FIRST_READ.max(pending.len() as u64));
                    unread -= length;
                    let mut earlier = vec![0; length as usize];
                    let file = file.as_mut()?;
                    file.seek(SeekFrom::Start(unread)).ok()?;
                    file.read_exact(&mut earlier).ok()?;
                    earlier.append(&mut pending);
                    pending = earlier;
                    continue;
                }
            };
            if let Ok(row) = serde_json::from_str(&wire::well_formed(&line)) {
                return Some(row);
            }
        }
    })
}

/// Whether the model wrote this row. Claude Code writes its own errors as replies too.
pub fn is_a_reply(row: &Value) -> bool {
    row["type"] == "assistant" && row["message"]["model"] != "<synthetic>"
}

/// Whether this row is a prompt for the model, and not a command that Claude Code ran by itself.
pub fn is_a_prompt(row: &Value) -> bool {
    row["isMeta"] != true && prompt(row).is_some_and(|text| !text.starts_with('<'))
}

/// Each file whose latest Read gave a text with `sign` in it: its name as the model wrote it, and that text.
pub fn latest_reads_with(path: &Path, sign: &str) -> BTreeMap<String, String> {
    let mut names = BTreeMap::new();
    let mut reads = BTreeMap::new();
    let (_, tail) = tail(path, TAIL).unwrap_or_default();
    if memchr::memmem::find(&tail, sign.as_bytes()).is_none() {
        return reads;
    }
    for line in tail.split(|byte| *byte == b'\n') {
        let row: Value = serde_json::from_str(&wire::well_formed(line)).unwrap_or_default();
        for block in row["message"]["content"].as_array().into_iter().flatten() {
            if block["name"] == "Read"
                && let Some(name) = block["input"]["file_path"].as_str()
            {
                names.insert(block["id"].to_string(), name.to_owned());
            } else if let Some(name) = names.remove(&block["tool_use_id"].to_string()) {
                reads.insert(name, block["content"].to_string());
            }
        }
    }
    reads.retain(|_, text| text.contains(sign));
    reads
}

/// The last bytes of a file, and where in it they start.
fn tail(path: &Path, length: u64) -> Option<(u64, Vec<u8>)> {
    if !path.is_file() {
        return None;
    }
    let mut file = File::open(path).ok()?;
    let start = file.metadata().ok()?.len().saturating_sub(length);
    file.seek(SeekFrom::Start(start)).ok()?;
    let mut tail = Vec::new();
    file.read_to_end(&mut tail).ok()?;
    Some((start, tail))
}

/// The text of a row that is a prompt in the main conversation, and not a tool's result.
fn prompt(row: &Value) -> Option<String> {
    let content = match type_in_the_main_conversation(row)? {
        "user" => &row["message"]["content"],
        // Typed while Claude was at work.
        "attachment" if row["attachment"]["commandMode"] == "prompt" => {
            &row["attachment"]["prompt"]
        }
        _ => return None,
    };
    let Some(blocks) = content.as_array() else { return content.as_str().map(str::to_owned) };
    if blocks.iter().any(|block| block["type"] == "tool_result") {
        return None;
    }
    let texts: Vec<&str> = blocks.iter().filter_map(|block| block["text"].as_str()).collect();
    Some(texts.join("\n"))
}

/// `None` for a subagent's row.
fn type_in_the_main_conversation(row: &Value) -> Option<&str> {
    if row["isSidechain"] == true { None } else { row["type"].as_str() }
}
