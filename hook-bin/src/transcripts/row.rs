//! Which texts of a row of the history are anyone's words, and which must stay as they are.

use serde_json::{Value, json};

use crate::base::{Result, is_among};
use crate::claude::files::is_binary;

/// Claude Code finds things by these, or checks them.
const FIXED: &str = "type subtype role model id uuid parentUuid leafUuid logicalParentUuid messageId sessionId session_id agentId \
    promptId requestId tool_use_id toolUseID sourceToolUseID sourceToolAssistantUUID timestamp cwd project gitBranch version slug signature \
    contentHash usage snapshot backup persistedOutputPath garimFormer";
/// The server has signed these blocks.
const SIGNED: &str = "thinking redacted_thinking web_search_tool_result";
/// Rows for the copies that rewind puts back.
const REWIND: &str = "file-history-";
/// With this flag, Claude Code shows a row and does not send it.
pub const HELD_BACK: &str = "isVirtual";

pub enum Line {
    Row(Value),
    Text(String),
    /// It is not JSON, or not text, so Claude Code passes over it too.
    Broken,
    TooLong,
}

pub type Change<'a> = &'a mut dyn FnMut(&mut String) -> Result<()>;

impl Line {
    pub fn each_text(&mut self, visit: Change) -> Result<()> {
        match self {
            Self::Row(row) => each_text(row, false, visit),
            Self::Text(text) => visit(text),
            Self::Broken | Self::TooLong => Ok(()),
        }
    }

    /// Returns whether anything has changed.
    pub fn change(&mut self, change: Change) -> Result<bool> {
        let mut is_changed = false;
        self.each_text(&mut |text| {
            let before = text.clone();
            change(text).map(|()| is_changed |= *text != before)
        })?;
        Ok(is_changed)
    }
}

pub fn thinking(row: &Value) -> impl Iterator<Item = &str> {
    let blocks = row["message"]["content"].as_array().into_iter().flatten();
    blocks.filter_map(|block| block["thinking"].as_str())
}

/// Claude Code writes a row for each block of a reply.
pub fn is_all_thinking(row: &Value) -> bool {
    let blocks = row["message"]["content"].as_array();
    blocks.is_some_and(|blocks| !blocks.is_empty() && blocks.len() == thinking(row).count())
}

/// Only the fields that go to the model again.
pub fn into_sent(mut row: Value) -> Value {
    let field = match row["type"].as_str() {
        _ if row[HELD_BACK] == true => return Value::Null,
        Some("user" | "assistant") => "message",
        Some("attachment") if row["rendered"].is_array() => "rendered",
        Some("attachment") => "attachment",
        _ => return Value::Null,
    };
    json!({"type": row["type"].take(), field: row[field].take()})
}

/// Inside a tool's input or result, any key is the tool's own.
fn each_text(value: &mut Value, is_a_tools: bool, visit: Change) -> Result<()> {
    let sort = value["type"].as_str().unwrap_or_default();
    if !is_a_tools && (is_among(SIGNED, sort) || sort.starts_with(REWIND)) {
        return Ok(());
    }
    match value {
        Value::String(text) => visit(text),
        Value::Array(items) => {
            items.iter_mut().try_for_each(|item| each_text(item, is_a_tools, visit))
        }
        Value::Object(fields) => {
            std::mem::take(fields).into_iter().try_for_each(|(mut key, mut value)| {
                if !is_binary(&key, &value) && (is_a_tools || !is_among(FIXED, &key)) {
                    each_text(
                        &mut value,
                        is_a_tools || key == "input" || key == "toolUseResult",
                        visit,
                    )?;
                }
                if is_a_tools && !key.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_')
                {
                    visit(&mut key)?;
                }
                fields.insert(key, value);
                Ok(())
            })
        }
        _ => Ok(()),
    }
}
