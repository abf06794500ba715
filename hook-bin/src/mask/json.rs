//! Changes the text in a tool's result and keeps its shape: Claude Code drops a replacement of
//! another shape, and sends the original.

use std::mem;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, Value};

use super::hide::Masker;
use crate::base::Result;

/// Shorter than any picture.
pub const SHORTEST_BASE64: usize = 64;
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
            mem::take(fields).into_iter().try_for_each(|(mut key, mut value)| {
                if !is_binary(&key, &value) {
                    each_text(&mut value, change)?;
                }
                change(&mut key)?;
                fields.insert(key, value);
                Ok(())
            })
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
    visit_texts(&mut value, |text| texts.push(std::mem::take(text)));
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
    let lead = if ["", "text", "content"].contains(&key) {
        String::new()
    } else {
        format!("\"{key}\": \"")
    };
    match value {
        Value::String(text) => masker.string_after(lead.as_bytes(), text),
        Value::Number(number) => {
            let mut text = number.to_string();
            masker.string_after(lead.as_bytes(), &mut text)?;
            if text.contains('[') {
                *value = text.into();
            }
            Ok(())
        }
        Value::Array(items) => items.iter_mut().try_for_each(|item| mask_field(item, key, masker)),
        Value::Object(fields) => {
            mem::take(fields).into_iter().try_for_each(|(mut inner, mut value)| {
                if !is_binary(&inner, &value) {
                    // `{"phone": {"number": …}}`
                    let is_plain = ["number", "value"].contains(&inner.as_str());
                    mask_field(&mut value, if is_plain { key } else { &inner }, masker)?;
                }
                masker.string(&mut inner)?;
                fields.insert(inner, value);
                Ok(())
            })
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
        Value::Number(number) if number.as_f64().is_some_and(|number| number.abs() >= 1e7) => {
            0.into()
        }
        other => other.clone(),
    }
}

fn withheld_fields(fields: &Map<String, Value>, note: &str) -> Map<String, Value> {
    let is_word = |text: &str| {
        text.len() <= 40
            && text.bytes().filter(u8::is_ascii_digit).count() <= 2
            && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-/".contains(&byte))
    };
    let stays = |key: &str, value: &Value| {
        is_binary(key, value) || STRUCTURAL.contains(&key) && value.as_str().is_some_and(is_word)
    };
    fields
        .iter()
        .filter(|(key, _)| is_word(key))
        .map(|(key, value)| {
            (key.clone(), if stays(key, value) { value.clone() } else { withheld(value, note) })
        })
        .collect()
}
