//! The pictures and PDFs in tool results and in the rows of a conversation.

use std::ops::Range;
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

/// Shorter than any picture.
const SHORTEST_BASE64: usize = 64;

/// Something that Claude Code sends whole.
pub enum File {
    /// Or a sound, or anything else that has no text.
    Picture,
    /// In base64.
    Pdf(String),
    /// These pages of a PDF, from 0, which it sends as pictures.
    Pages(PathBuf, Range<usize>),
}

impl File {
    /// By its name, as Claude Code tells an `@file`.
    pub fn at(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "png" | "jpg" | "jpeg" | "gif" | "webp" => Some(Self::Picture),
            "pdf" => Some(Self::Pages(path.to_owned(), 0..usize::MAX)),
            _ => None,
        }
    }

    pub fn in_result(tool: &str, result: &Value) -> Option<Self> {
        let file = &result["file"];
        match result["type"].as_str().filter(|_| tool == "Read") {
            Some("pdf") => Some(Self::Pdf(file["base64"].as_str()?.to_owned())),
            Some("parts") => {
                let first = result["firstPage"].as_u64().unwrap_or(1).saturating_sub(1) as usize;
                let pages = first..first.saturating_add(file["count"].as_u64()? as usize);
                Some(Self::Pages(file["filePath"].as_str()?.into(), pages))
            }
            _ => holds_binary(result).then_some(Self::Picture),
        }
    }
}

/// Whether a field holds a picture, a sound or a document, which a change would break.
pub fn is_binary(key: &str, value: &Value) -> bool {
    let Some(text) = value.as_str() else { return false };
    let base64 = match key {
        "base64" | "blob" | "data" | "image_data" => text,
        "stdout" if text.starts_with("data:image/") => {
            text.split_once(";base64,").unwrap_or_default().1
        }
        _ => return false,
    };
    // Gmail's API has the text of a mail in `data`.
    let is_no_text =
        |start: Vec<u8>| start.starts_with(b"%PDF") || start.iter().any(|byte| *byte < b'\t');
    base64.len() >= SHORTEST_BASE64
        && base64.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte))
        && BASE64_STANDARD.decode(&base64[..SHORTEST_BASE64]).is_ok_and(is_no_text)
}

pub fn holds_binary(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(holds_binary),
        Value::Object(fields) => {
            fields.iter().any(|(key, value)| is_binary(key, value) || holds_binary(value))
        }
        _ => false,
    }
}

/// Puts `text` in the place of each file in a result, in a shape that Claude Code accepts.
pub fn replace_in_result(tool: &str, result: &mut Value, text: &str) {
    if tool == "Read" && result["type"] != "notebook" {
        let (path, lines) =
            (result["file"]["filePath"].as_str().unwrap_or_default(), text.lines().count());
        let file = json!({"filePath": path, "content": text, "numLines": lines, "startLine": 1, "totalLines": lines});
        *result = json!({"type": "text", "file": file});
        return;
    }
    let is_block =
        matches!(result["type"].as_str(), Some("image" | "audio" | "document" | "resource"));
    match result {
        _ if !holds_binary(result) => {}
        _ if is_block => *result = json!({"type": "text", "text": text}),
        Value::Array(items) => items.iter_mut().for_each(|item| replace_in_result("", item, text)),
        Value::Object(fields) => {
            // A notebook's output, and a command that printed a picture.
            if fields.get("image").is_some_and(holds_binary) {
                fields.remove("image");
                fields.insert("text".to_owned(), text.into());
            }
            fields.remove("isImage");
            for (key, value) in fields {
                match is_binary(key, value) {
                    true => *value = text.into(),
                    false => replace_in_result("", value, text),
                }
            }
        }
        _ => {}
    }
}
