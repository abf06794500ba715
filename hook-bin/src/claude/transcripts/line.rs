//! One line of the history: which of its texts are anyone's words, and where they are in its bytes.
//!
//! A line is never written anew from its parsed form, since that would respell its numbers and
//! escapes. Only the bytes that must change are replaced.

use std::borrow::Cow;
use std::ops::Range;

use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use serde_json::{Value, json};

use super::files::Format;
use crate::base::is_among;
use crate::claude::wire;
use crate::mask::json::is_binary;

/// Claude Code finds things by these fields, or checks them.
const FIXED: &str = "type subtype role model id uuid parentUuid leafUuid logicalParentUuid \
    messageId sessionId session_id agentId promptId requestId tool_use_id toolUseID \
    sourceToolUseID sourceToolAssistantUUID timestamp cwd project gitBranch version slug \
    signature contentHash usage snapshot backup persistedOutputPath garimFormer fullPath \
    projectPath originalPath worktreePath";
/// The server has signed the blocks of these types.
const SIGNED: &str = "thinking redacted_thinking web_search_tool_result";
/// The types of the rows for the copies that rewind puts back start with this.
const REWIND: &str = "file-history-";
/// With this flag, Claude Code shows a row and does not send it.
pub const HELD_BACK: &str = "isVirtual";

/// A row of a transcript, a whole JSON document, or some lines of plain text.
pub struct Line {
    pub bytes: Vec<u8>,
    /// The same as a string of the same length, in which a stand-in replaces what is not text.
    legible: String,
    pub content: Content,
}

pub enum Content {
    Json(Value),
    Text,
    /// It should be JSON and is not, so Claude Code passes over it too.
    Broken,
    /// It is a part of a line that is too long to be read.
    TooLong,
}

/// A string of a row, or the whole of a plain text.
pub struct Text<'a> {
    pub words: Cow<'a, str>,
    /// Where it starts in the line.
    start: usize,
    /// It has JSON's escapes in the line.
    is_escaped: bool,
}

/// A top-level field's name and its value as JSON, or `None` for a field that is not there.
pub type Field = (String, Option<Vec<u8>>);

impl Line {
    pub fn parse(format: Format, bytes: Vec<u8>) -> Self {
        let mut legible = String::with_capacity(bytes.len());
        for chunk in bytes.utf8_chunks() {
            legible.push_str(chunk.valid());
            legible.extend(chunk.invalid().iter().map(|_| '?'));
        }
        if format == Format::Text || legible.trim().is_empty() {
            return Self { bytes, legible, content: Content::Text };
        }
        if legible.starts_with('\u{feff}') {
            legible.replace_range(..3, "   ");
        }
        let legible = wire::well_formed(legible.as_bytes()).into_owned();
        let content = serde_json::from_str(&legible).map_or(Content::Broken, Content::Json);
        Self { bytes, legible, content }
    }

    pub fn too_long(bytes: Vec<u8>) -> Self {
        Self { bytes, legible: String::new(), content: Content::TooLong }
    }

    pub fn row(&self) -> Option<&Value> {
        match &self.content {
            Content::Json(row) => Some(row),
            _ => None,
        }
    }

    /// Whether a value could be in it and not be found.
    pub fn is_unread(&self) -> bool {
        match self.content {
            Content::Json(_) => false,
            Content::Text => self.legible.as_bytes() != self.bytes,
            Content::Broken | Content::TooLong => true,
        }
    }

    /// The texts that may hold values and may be changed, in the order in which they stand.
    pub fn texts(&self) -> Vec<Text<'_>> {
        if matches!(self.content, Content::Text) {
            return vec![Text { words: Cow::Borrowed(&self.legible), start: 0, is_escaped: false }];
        }
        let mut texts = Vec::new();
        if let Some(tree) = self.tree() {
            collect(tree, false, &mut texts);
        }
        texts
    }

    /// Those of the texts that are in one top-level field.
    pub fn texts_in(&self, field: &str) -> Vec<Text<'_>> {
        let mut texts = Vec::new();
        for property in self.properties() {
            if property.name.as_str() == field {
                collect(property.value, false, &mut texts);
            }
        }
        texts
    }

    /// Turns spans in one of its texts, which must be in order, into spans in the line.
    pub fn locate<'s>(&self, text: &Text, spans: impl Iterator<Item = &'s mut Range<usize>>) {
        let mut in_text = 0;
        let mut in_line = text.start;
        let mut advance_to = |offset: usize| {
            while in_text < offset {
                let rest = &self.legible.as_bytes()[in_line..];
                let (written, read) = if text.is_escaped { first_step(rest) } else { (1, 1) };
                in_line += written;
                in_text += read;
            }
            in_line
        };
        for span in spans {
            *span = advance_to(span.start)..advance_to(span.end);
        }
    }

    /// Each top-level field of a row, with its value as it is written.
    pub fn fields(&self) -> Vec<(String, &[u8])> {
        let field = |property: ast::ObjectProp| {
            let value = &self.bytes[property.value.start()..property.value.end()];
            (property.name.into_string(), value)
        };
        self.properties().into_iter().map(field).collect()
    }

    /// The row with these fields replaced, removed, or added at its end.
    pub fn with_fields(&self, changes: &[Field]) -> Vec<u8> {
        let properties = self.properties();
        let mut changed = Vec::with_capacity(self.bytes.len());
        let mut done = 0;
        for property in &properties {
            match changes.iter().find(|(name, _)| name == property.name.as_str()) {
                Some((_, Some(value))) => {
                    changed.extend(&self.bytes[done..property.value.start()]);
                    changed.extend(value);
                }
                // The comma before it goes too. Garim removes only what it added at the end.
                Some((_, None)) if done > 0 => {}
                _ => changed.extend(&self.bytes[done..property.end()]),
            }
            done = property.end();
        }
        for (name, value) in changes {
            let is_new = properties.iter().all(|property| property.name.as_str() != name);
            if is_new && let Some(value) = value {
                changed.extend(format!(",{}:", json!(name)).as_bytes());
                changed.extend(value);
            }
        }
        changed.extend(&self.bytes[done..]);
        changed
    }

    fn properties(&self) -> Vec<ast::ObjectProp<'_>> {
        match self.tree() {
            Some(ast::Value::Object(object)) => object.properties,
            _ => Vec::new(),
        }
    }

    fn tree(&self) -> Option<ast::Value<'_>> {
        self.row()?;
        let parsed =
            jsonc_parser::parse_to_ast(&self.legible, &Default::default(), &Default::default());
        parsed.ok()?.value
    }
}

/// The length of the escape or the byte that starts this part of a JSON string, and the length of
/// what it stands for.
fn first_step(written: &[u8]) -> (usize, usize) {
    match written {
        [b'\\', b'u', digits @ ..] => {
            let digits = str::from_utf8(&digits[..4]).unwrap_or_default();
            match u32::from_str_radix(digits, 16).ok().and_then(char::from_u32) {
                Some(character) => (6, character.len_utf8()),
                // It is the first half of a surrogate pair.
                None => (12, 4),
            }
        }
        [b'\\', ..] => (2, 1),
        _ => (1, 1),
    }
}

/// A value as Claude Code would write it inside a text of such a file.
pub fn spelt_for(format: Format, value: &str) -> String {
    if format == Format::Text {
        return value.to_owned();
    }
    let quoted = json!(value).to_string();
    quoted[1..quoted.len() - 1].to_owned()
}

/// Inside a tool's input or result, every key is the tool's own and means nothing to Claude Code.
fn collect<'a>(value: ast::Value<'a>, is_a_tools: bool, texts: &mut Vec<Text<'a>>) {
    match value {
        ast::Value::StringLit(string) => texts.push(text_of(string)),
        ast::Value::Array(array) => {
            for element in array.elements {
                collect(element, is_a_tools, texts);
            }
        }
        ast::Value::Object(object) if is_a_tools || !must_not_change(&object) => {
            for property in object.properties {
                let key = property.name.as_str();
                let is_fixed = !is_a_tools && is_among(FIXED, key);
                let is_a_file = (property.value.as_string_lit())
                    .is_some_and(|string| is_binary(key, &json!(string.value)));
                let holds_a_tools = is_a_tools || key == "input" || key == "toolUseResult";
                // A tool may use a value as a key, as in a list of people by their email.
                let is_a_word = key.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_');
                if is_a_tools
                    && !is_a_word
                    && let ast::ObjectPropName::String(key) = property.name
                {
                    texts.push(text_of(key));
                }
                if !is_fixed && !is_a_file {
                    collect(property.value, holds_a_tools, texts);
                }
            }
        }
        _ => {}
    }
}

fn text_of(string: ast::StringLit<'_>) -> Text<'_> {
    Text { start: string.range.start + 1, words: string.value, is_escaped: true }
}

fn must_not_change(object: &ast::Object) -> bool {
    let Some(sort) = object.get_string("type") else { return false };
    is_among(SIGNED, &sort.value) || sort.value.starts_with(REWIND)
}

/// The texts of Claude's thinking in a row.
pub fn thinking(row: &Value) -> impl Iterator<Item = &str> {
    let blocks = row["message"]["content"].as_array().into_iter().flatten();
    blocks.filter_map(|block| block["thinking"].as_str())
}

/// Claude Code writes a row for each block of a reply, so thinking has rows of its own.
pub fn is_all_thinking(row: &Value) -> bool {
    let blocks = row["message"]["content"].as_array();
    blocks.is_some_and(|blocks| !blocks.is_empty() && blocks.len() == thinking(row).count())
}

/// The field of a row that goes to the model again when its conversation is resumed.
pub fn field_that_is_sent(row: &Value) -> Option<&'static str> {
    if row[HELD_BACK] == true {
        return None;
    }
    match row["type"].as_str()? {
        "user" | "assistant" => Some("message"),
        "attachment" if row["rendered"].is_array() => Some("rendered"),
        "attachment" => Some("attachment"),
        _ => None,
    }
}
