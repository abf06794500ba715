//! Changes the text in a tool's result and keeps its shape: Claude Code drops a replacement of
//! another shape, and sends the original.

use std::mem;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, Value};

use super::hide::Masker;
use crate::base::Result;

/// Any picture is longer than this in base64.
pub const SHORTEST_BASE64: usize = 64;
/// A number this large has digits enough to be someone's, so it is withheld.
const SMALLEST_WITHHELD: f64 = 1e7;
/// A key or a word from a fixed list is no longer than this, and has no more digits.
const LONGEST_WORD: usize = 40;
const MOST_DIGITS_IN_A_WORD: usize = 2;
/// Fields whose value is one of a fixed list of words, in some tool's result.
const STRUCTURAL: &[&str] = &[
    "action",
    "cell_type",
    "disabledReason",
    "edit_mode",
    "kind",
    "language",
    "level",
    "media_type",
    "mediaType",
    "method",
    "mimeType",
    "mode",
    "notText",
    "old_cell_type",
    "outcome",
    "output_type",
    "role",
    "scope",
    "severity",
    "status",
    "taskType",
    "type",
    "verdict",
];

/// What follows any `data:` prefix.
pub fn payload(text: &str) -> &str {
    text.strip_prefix("data:image/")
        .and_then(|rest| rest.split_once(";base64,"))
        .map_or(text, |(_, base64)| base64)
}

/// Whether a field holds a picture, a sound or a document, which a change would break.
pub fn is_binary(key: &str, value: &Value) -> bool {
    let Some(text) = value.as_str() else { return false };
    let base64 = match key {
        "base64" | "blob" | "data" | "image_data" => text,
        "stdout" if text.starts_with("data:image/") => payload(text),
        _ => return false,
    };
    // Gmail's API has the text of a mail in `data`.
    let is_no_text =
        |start: Vec<u8>| start.starts_with(b"%PDF") || start.iter().any(|byte| *byte < b'\t');
    base64.len() >= SHORTEST_BASE64
        && base64.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte))
        && BASE64_STANDARD.decode(&base64[..SHORTEST_BASE64]).is_ok_and(is_no_text)
}

/// Calls `change` on every string and key, binary fields aside.
pub fn each_text<E>(
    value: &mut Value,
    change: &mut impl FnMut(&mut String) -> Result<(), E>,
) -> Result<(), E> {
    match value {
        Value::String(text) => change(text),
        Value::Array(items) => items.iter_mut().try_for_each(|item| each_text(item, change)),
        Value::Object(fields) => {
            for (mut key, mut value) in mem::take(fields) {
                if !is_binary(&key, &value) {
                    each_text(&mut value, change)?;
                }
                change(&mut key)?;
                fields.insert(key, value);
            }
            Ok(())
        }
        _ => Ok(()),
    }
}

/// As [`each_text`], for work that cannot fail.
pub fn visit_texts(value: &mut Value, mut visit: impl FnMut(&mut String)) {
    let Ok(()) = each_text(value, &mut |text| {
        visit(text);
        Ok::<(), std::convert::Infallible>(())
    });
}

pub fn texts(mut value: Value) -> Vec<String> {
    let mut texts = Vec::new();
    visit_texts(&mut value, |text| texts.push(mem::take(text)));
    texts
}

/// Masks an MCP server's result. Its keys are labels, and since its shape is free, a number can
/// become a tag.
pub fn mask_free_form(value: &mut Value, masker: &mut Masker) -> Result<()> {
    mask_field(value, "", masker)?;
    // A later field may have given away what an earlier one holds without a label.
    if masker.has_learnt { mask_field(value, "", masker) } else { Ok(()) }
}

fn mask_field(value: &mut Value, key: &str, masker: &mut Masker) -> Result<()> {
    let is_a_label = !["", "text", "content"].contains(&key);
    let lead = if is_a_label { format!("\"{key}\": \"") } else { String::new() };
    match value {
        Value::String(text) => masker.string_after(lead.as_bytes(), text),
        Value::Number(number) => {
            let mut text = number.to_string();
            masker.string_after(lead.as_bytes(), &mut text)?;
            let has_a_tag = text.contains('[');
            if has_a_tag {
                *value = text.into();
            }
            Ok(())
        }
        Value::Array(items) => items.iter_mut().try_for_each(|item| mask_field(item, key, masker)),
        Value::Object(fields) => {
            for (mut inner_key, mut value) in mem::take(fields) {
                if !is_binary(&inner_key, &value) {
                    // In `{"phone": {"number": …}}`, the outer key is the label.
                    let says_nothing = ["number", "value"].contains(&inner_key.as_str());
                    let label = if says_nothing { key } else { &inner_key };
                    mask_field(&mut value, label, masker)?;
                }
                masker.string(&mut inner_key)?;
                fields.insert(inner_key, value);
            }
            Ok(())
        }
        _ => Ok(()),
    }
}

/// The same shape with `note` for every text. Uses no detection, since that may be what failed.
pub fn withheld(value: &Value, note: &str) -> Value {
    match value {
        Value::String(text) if !text.is_empty() => note.into(),
        // One item keeps the shape, and spares the model a thousand notes.
        Value::Array(items) => items.iter().take(1).map(|item| withheld(item, note)).collect(),
        Value::Object(fields) => Value::Object(withheld_fields(fields, note)),
        Value::Number(number) if number.as_f64().is_some_and(is_large) => 0.into(),
        other => other.clone(),
    }
}

fn is_large(number: f64) -> bool {
    number.abs() >= SMALLEST_WITHHELD
}

/// Drops each field whose key may itself be a value.
fn withheld_fields(fields: &Map<String, Value>, note: &str) -> Map<String, Value> {
    let mut kept = Map::new();
    for (key, value) in fields.iter().filter(|(key, _)| is_a_word(key)) {
        let is_structural =
            || STRUCTURAL.contains(&key.as_str()) && value.as_str().is_some_and(is_a_word);
        let stays = is_binary(key, value) || is_structural();
        kept.insert(key.clone(), if stays { value.clone() } else { withheld(value, note) });
    }
    kept
}

fn is_a_word(text: &str) -> bool {
    text.len() <= LONGEST_WORD
        && text.bytes().filter(u8::is_ascii_digit).count() <= MOST_DIGITS_IN_A_WORD
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-/".contains(&byte))
}
