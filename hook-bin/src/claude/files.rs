//! The pictures and documents in tool results and in the rows of a conversation.

use std::ops::Range;
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, Value, json};

use super::tools;
use crate::base::Result;
use crate::call::ToolKind;
use crate::document::Format;
use crate::mask::json::{SHORTEST_BASE64, is_binary, payload};

/// Something that Claude Code sends whole.
pub enum File {
    /// The model is shown it, as a picture is.
    Shown(Vec<u8>),
    /// The model gets it as base64 in a text.
    Encoded(Vec<u8>),
    /// These pages of a PDF, from 0, which it sends as pictures.
    Pages(PathBuf, Range<usize>),
}

/// What the model gets in a file's place.
pub enum Swap {
    Nothing,
    Text(String),
    /// Another picture, and its media type.
    Picture(Vec<u8>, &'static str),
}

/// Claude Code tells an `@file` by its name.
pub fn is_sent_whole(path: &Path) -> bool {
    is_a_picture(path) || has_an_ending(path, &["pdf"])
}

pub fn is_a_picture(path: &Path) -> bool {
    has_an_ending(path, &["png", "jpg", "jpeg", "gif", "webp"])
}

fn has_an_ending(path: &Path, endings: &[&str]) -> bool {
    let own = path.extension().unwrap_or_default();
    endings.iter().any(|ending| own.eq_ignore_ascii_case(ending))
}

pub fn decoded(base64: &str) -> Vec<u8> {
    let letters = base64
        .replace("\\n", "")
        .replace("\\r", "")
        .replace(['\r', '\n', '\\', '='], "")
        .replace('-', "+")
        .replace('_', "/");
    base64::prelude::BASE64_STANDARD_NO_PAD.decode(letters).unwrap_or_default()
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

type Swapper<'a> = &'a mut dyn FnMut(File) -> Result<Swap>;

/// Offers each file in a result, and keeps the result in a shape that Claude Code accepts.
pub fn swap_each(tool: &str, result: &mut Value, swap: Swapper) -> Result<()> {
    let kind = tools::kind(tool);
    if kind == ToolKind::ReadsAFile && result["type"] != "notebook" {
        return swap_read(result, swap);
    }
    swap_inside(result, matches!(kind, ToolKind::Connector | ToolKind::ReadsAResource), swap)
}

/// As [`swap_each`], for a row of a transcript, which does not say whose result it holds.
pub fn swap_in_a_row(row: &mut Value, swap: Swapper) -> Result<()> {
    if row["type"] == "assistant" { Ok(()) } else { swap_inside(row, true, swap) }
}

fn swap_read(result: &mut Value, swap: Swapper) -> Result<()> {
    let file = &result["file"];
    let first = result["firstPage"].as_u64().unwrap_or(1).saturating_sub(1) as usize;
    let path = file["filePath"].as_str().unwrap_or_default().to_owned();
    let found = match (file["base64"].as_str(), file["count"].as_u64()) {
        (Some(base64), _) => File::Shown(decoded(base64)),
        (_, Some(count)) if result["type"] == "parts" => {
            File::Pages(path.clone().into(), first..first.saturating_add(count as usize))
        }
        _ => return Ok(()),
    };
    match swap(found)? {
        Swap::Nothing => {}
        Swap::Picture(content, sort) if result["type"] == "parts" => {
            let file = json!({"base64": BASE64_STANDARD.encode(&content), "type": sort, "originalSize": content.len()});
            *result = json!({"type": "image", "file": file});
        }
        Swap::Picture(content, sort) => {
            result["file"]["base64"] = BASE64_STANDARD.encode(content).into();
            result["file"]["type"] = sort.into();
        }
        Swap::Text(text) => {
            let lines = text.lines().count();
            *result = json!({"type": "text", "file": {"filePath": path, "content": text, "numLines": lines, "startLine": 1, "totalLines": lines}});
        }
    }
    Ok(())
}

fn swap_inside(value: &mut Value, is_from_a_connector: bool, swap: Swapper) -> Result<()> {
    let is_block =
        matches!(value["type"].as_str(), Some("image" | "audio" | "document" | "resource"));
    let is_of_read = matches!(value["type"].as_str(), Some("image" | "pdf"))
        && is_binary("base64", &value["file"]["base64"]);
    match value {
        Value::String(text) if is_from_a_connector => swap_in_text(text, swap),
        Value::Array(items) => {
            items.iter_mut().try_for_each(|item| swap_inside(item, is_from_a_connector, swap))
        }
        Value::Object(_) if is_of_read => swap_read(value, swap),
        Value::Object(_) if is_block && holds_binary(value) => {
            if let Some(text) = swap_field(value, swap)? {
                *value = json!({"type": "text", "text": text});
            }
            Ok(())
        }
        Value::Object(fields) => swap_in_fields(fields, is_from_a_connector, swap),
        _ => Ok(()),
    }
}

fn swap_in_fields(
    fields: &mut Map<String, Value>,
    is_from_a_connector: bool,
    swap: Swapper,
) -> Result<()> {
    // This is how a notebook's output has a picture.
    if let Some(image) = fields.get_mut("image").filter(|image| holds_binary(image)) {
        if let Some(text) = swap_field(image, swap)? {
            fields.remove("image");
            fields.insert("text".to_owned(), text.into());
        }
        return Ok(());
    }
    let had_printed_a_picture = has_printed_a_picture(fields);
    for (key, inner) in fields.iter_mut() {
        if is_binary(key, inner) {
            swap_encoded(key, inner, swap)?;
        } else {
            swap_inside(inner, is_from_a_connector, swap)?;
        }
    }
    // A command's picture that has become a text must not be called a picture any more.
    if had_printed_a_picture && !has_printed_a_picture(fields) {
        fields.remove("isImage");
    }
    Ok(())
}

fn has_printed_a_picture(fields: &Map<String, Value>) -> bool {
    fields.get("stdout").is_some_and(|printed| is_binary("stdout", printed))
}

/// For a field that holds nothing but a file in base64. The model is shown what a command has printed so.
fn swap_encoded(key: &str, field: &mut Value, swap: Swapper) -> Result<()> {
    let content = decoded(payload(field.as_str().unwrap_or_default()));
    let file = if key == "stdout" { File::Shown(content) } else { File::Encoded(content) };
    match swap(file)? {
        Swap::Nothing => {}
        Swap::Text(text) => *field = text.into(),
        Swap::Picture(content, sort) => {
            *field = format!("data:{sort};base64,{}", BASE64_STANDARD.encode(content)).into();
        }
    }
    Ok(())
}

/// For a block with one file somewhere in it. Returns the text that must take the block's place.
fn swap_field(block: &mut Value, swap: Swapper) -> Result<Option<String>> {
    let Some(fields) = block.as_object_mut() else { return Ok(None) };
    let Some((key, base64)) = fields.iter().find(|(key, value)| is_binary(key, value)) else {
        return match fields.values_mut().find(|inner| holds_binary(inner)) {
            Some(inner) => swap_field(inner, swap),
            None => Ok(None),
        };
    };
    let key = key.clone();
    let content = decoded(base64.as_str().unwrap_or_default());
    match swap(File::Shown(content))? {
        Swap::Nothing => {}
        Swap::Text(text) => return Ok(Some(text)),
        Swap::Picture(content, sort) => {
            for value in fields.values_mut() {
                let is_a_media_type = value.as_str().is_some_and(|text| text.starts_with("image/"));
                if is_a_media_type {
                    *value = sort.into();
                }
            }
            fields[&key] = BASE64_STANDARD.encode(content).into();
        }
    }
    Ok(None)
}

/// A file is known by its bytes, under whatever key it stands, and inside JSON that is itself a text.
fn swap_in_text(text: &mut String, swap: Swapper) -> Result<()> {
    let mut done = 0;
    while let Some(run) = encoded_file(text, done) {
        done = run.end;
        if let Swap::Text(instead) = swap(File::Encoded(decoded(&text[run.clone()])))? {
            done = run.start + instead.len();
            text.replace_range(run, &instead);
        }
    }
    Ok(())
}

fn starts_a_file(start: &[u8]) -> bool {
    matches!(Format::of(start), Format::Pdf | Format::Archive | Format::Compound | Format::Picture)
}

/// Finds the first file in base64 from this place on.
pub fn encoded_file(text: &str, mut from: usize) -> Option<Range<usize>> {
    /// This many letters are enough to tell a file's format.
    const TELLING_LETTERS: usize = 24;
    loop {
        let start = from + text[from..].find(is_base64)?;
        let length = base64_length(&text[start..]);
        from = start + length;
        if length >= SHORTEST_BASE64
            && starts_a_file(&decoded(&text[start..start + TELLING_LETTERS]))
        {
            let after = after_further_lines(&text[from..], length).trim_start_matches('=');
            return Some(start..text.len() - after.len());
        }
    }
}

fn is_base64(character: char) -> bool {
    character.is_ascii_alphanumeric() || "+/-_".contains(character)
}

/// How many letters of base64 the text starts with.
fn base64_length(text: &str) -> usize {
    text.find(|c| !is_base64(c)).unwrap_or(text.len())
}

/// Skips the lines onto which base64 is folded, after a first line of this length.
fn after_further_lines(mut text: &str, mut length: usize) -> &str {
    const FULL_LINES: [usize; 2] = [64, 76];
    const LINE_ENDS: [&str; 4] = ["\r\n", "\n", "\\r\\n", "\\n"];
    while FULL_LINES.contains(&length)
        && let Some(line) = LINE_ENDS.iter().find_map(|end| text.strip_prefix(end))
    {
        length = base64_length(line);
        text = &line[length..];
    }
    text
}
