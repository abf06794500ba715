//! Adds to and removes from a JSON file as text, so that every other byte stays as it was, and
//! removing what was added gives the original back.

use std::ops::Range;
use std::path::Path;

use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use serde::Serialize;
use serde_json::ser::PrettyFormatter;
use serde_json::{Serializer, Value};

use crate::base::{Error, Result};

#[derive(Clone, Copy)]
pub enum Step<'a> {
    Key(&'a str),
    Index(usize),
}

/// Always valid JSON. A path given to it must lead to something in [`JsonText::value`].
pub struct JsonText {
    mark: &'static str,
    text: String,
}

const BYTE_ORDER_MARK: &str = "\u{feff}";

impl JsonText {
    /// A file with nothing in it is an empty object, as it is to Claude Code.
    pub fn parse(path: &Path, text: &str) -> Result<Self> {
        let mark = if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK } else { "" };
        let text = Some(&text[mark.len()..])
            .filter(|text| !text.trim_ascii().is_empty())
            .unwrap_or("{}\n");
        match serde_json::from_str::<Value>(text) {
            Ok(_) => Ok(Self { mark, text: text.to_owned() }),
            Err(error) => {
                // The parser counts bytes, and an editor counts characters.
                let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
                let column = line.char_indices().take_while(|(at, _)| *at < error.column()).count();
                Err(Error::BrokenSettings {
                    path: path.into(),
                    line: error.line(),
                    column: column.max(1),
                })
            }
        }
    }

    pub fn value(&self) -> Value {
        serde_json::from_str(&self.text).expect("edits keep the text valid")
    }

    pub fn into_string(self) -> String {
        format!("{}{}", self.mark, self.text)
    }

    /// Adds a last member to the object (with a key) or the array (without) at `path`.
    pub fn append(&mut self, path: &[Step], key: Option<&str>, value: &Value) {
        let (container, members) = self.members(path);
        let line_end = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        let unit = self.indent_unit();
        let outer = self.indent_at(container.start);
        let (range, lead, trail) = match (members.last(), &unit) {
            (Some(last), _) => {
                (last.end..last.end, format!(",{}", self.space_before(last.start)), String::new())
            }
            (None, unit) => {
                let inside = container.start + 1..container.end - 1;
                match unit {
                    Some(unit) => {
                        (inside, format!("{line_end}{outer}{unit}"), format!("{line_end}{outer}"))
                    }
                    None => (inside, String::new(), String::new()),
                }
            }
        };
        let (colon, value) = match (lead.rsplit_once('\n'), unit) {
            (Some((_, indent)), Some(unit)) => {
                (": ", pretty(value, &unit).replace('\n', &format!("{line_end}{indent}")))
            }
            _ => (":", value.to_string()),
        };
        let key = key.map_or_else(String::new, |key| format!("{}{colon}", Value::from(key)));
        self.text.replace_range(range, &format!("{lead}{key}{value}{trail}"));
    }

    /// Removes the member at `path`, and returns whether that left its container empty.
    pub fn remove(&mut self, path: &[Step]) -> bool {
        let target = range(&find(self.tree(), path));
        let (container, members) = self.members(&path[..path.len() - 1]);
        let at =
            members.iter().position(|member| member.end == target.end).expect("it is a member");
        let removed = match (at.checked_sub(1), members.get(at + 1)) {
            (_, Some(next)) => members[at].start..next.start,
            (Some(previous), None) => members[previous].end..target.end,
            (None, None) => container.start + 1..container.end - 1,
        };
        self.text.replace_range(removed, "");
        members.len() == 1
    }

    fn tree(&self) -> ast::Value<'_> {
        let parsed =
            jsonc_parser::parse_to_ast(&self.text, &Default::default(), &Default::default());
        parsed.ok().and_then(|parsed| parsed.value).expect("the text is valid JSON")
    }

    /// Where the container at `path` is, and each of its members.
    fn members(&self, path: &[Step]) -> (Range<usize>, Vec<Range<usize>>) {
        let container = find(self.tree(), path);
        let members = match &container {
            ast::Value::Object(object) => object.properties.iter().map(range).collect(),
            ast::Value::Array(array) => array.elements.iter().map(range).collect(),
            _ => Vec::new(),
        };
        (range(&container), members)
    }

    /// One level of indentation, or `None` in a file that is written on one line.
    fn indent_unit(&self) -> Option<String> {
        match self.members(&[]).1.first() {
            Some(first) => Some(self.space_before(first.start).rsplit_once('\n')?.1.to_owned()),
            None => Some("  ".to_owned()),
        }
    }

    fn space_before(&self, at: usize) -> &str {
        &self.text[self.text[..at].trim_ascii_end().len()..at]
    }

    /// The indentation of the line that `at` is on.
    fn indent_at(&self, at: usize) -> &str {
        let line = self.text[..at].rsplit('\n').next().unwrap_or_default();
        &line[..line.len() - line.trim_ascii_start().len()]
    }
}

/// Of two equal keys the last counts, as in Claude Code.
fn find<'a>(root: ast::Value<'a>, path: &[Step]) -> ast::Value<'a> {
    let found = path.iter().try_fold(root, |value, step| match (value, step) {
        (ast::Value::Object(object), Step::Key(key)) => {
            Some(object.properties.into_iter().rfind(|member| member.name.as_str() == *key)?.value)
        }
        (ast::Value::Array(array), Step::Index(index)) => array.elements.into_iter().nth(*index),
        _ => None,
    });
    found.expect("the path comes from this text")
}

fn range(node: &impl Ranged) -> Range<usize> {
    node.start()..node.end()
}

fn pretty(value: &Value, unit: &str) -> String {
    let mut text = Vec::new();
    let formatter = PrettyFormatter::with_indent(unit.as_bytes());
    value
        .serialize(&mut Serializer::with_formatter(&mut text, formatter))
        .expect("a value serialises");
    String::from_utf8_lossy(&text).into_owned()
}
