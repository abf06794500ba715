//! Which texts of a row of the history are anyone's words, and which must stay as they are.

use serde_json::Value;

use crate::base::{Result, is_among};
use crate::claude::files::{holds_binary, is_binary};

/// Claude Code finds things by these, or checks them.
const FIXED: &str = "type subtype role model id uuid parentUuid leafUuid logicalParentUuid messageId sessionId session_id agentId \
    promptId requestId tool_use_id toolUseID sourceToolUseID sourceToolAssistantUUID timestamp cwd project gitBranch version slug signature \
    contentHash usage snapshot backup persistedOutputPath";
/// The server has signed these blocks.
const SIGNED: &str = "thinking redacted_thinking web_search_tool_result";
/// Rows for the copies that rewind puts back.
const REWIND: &str = "file-history-";

pub enum Line {
    Row(Value),
    Text(String),
}

pub type Change<'a> = &'a mut dyn FnMut(&mut String) -> Result<()>;

impl Line {
    pub fn each_text(&mut self, visit: Change) -> Result<()> {
        match self {
            Self::Row(row) => each_text(row, false, visit),
            Self::Text(text) => visit(text),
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

    pub fn has_a_picture(&self) -> bool {
        matches!(self, Self::Row(row) if holds_binary(&row["message"]))
    }

    pub fn thinking(&self) -> impl Iterator<Item = &str> {
        let blocks =
            if let Self::Row(row) = self { row["message"]["content"].as_array() } else { None };
        blocks.into_iter().flatten().filter_map(|block| block["thinking"].as_str())
    }

    /// The part that goes to the model again. An attachment passes the bridge on its way.
    pub fn into_sent(self) -> Self {
        match self {
            Self::Row(mut row) if row["isSidechain"] != true => {
                Self::Row(row.get_mut("message").map(Value::take).unwrap_or_default())
            }
            _ => Self::Text(String::new()),
        }
    }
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
