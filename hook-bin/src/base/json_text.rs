//! Edits a JSON file as text, so that every other byte stays as it was, and
//! removing what was added gives the original back. `jsonc_parser`'s own editing does not: it
//! spreads a file of one line over several.

use std::ops::Range;
use std::path::{Path, PathBuf};

use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use serde::Serialize;
use serde_json::ser::PrettyFormatter;
use serde_json::{Serializer, Value, json};

use crate::base::{Error, Message, Result, typo};

#[derive(Clone, Copy)]
pub enum Step<'a> {
    Key(&'a str),
    Index(usize),
}

/// Always valid JSON. An index given to it must lead to something in [`JsonText::value`].
pub struct JsonText {
    file: PathBuf,
    mark: &'static str,
    text: String,
}

const BYTE_ORDER_MARK: &str = "\u{feff}";

impl JsonText {
    /// A file with nothing in it is an empty object, as it is to Claude Code.
    pub fn parse(path: &Path, text: &str) -> Result<Self> {
        let mark = if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK } else { "" };
        let text = &text[mark.len()..];
        let text = if text.trim_ascii().is_empty() { "{}\n" } else { text };
        match serde_json::from_str::<Value>(text) {
            Ok(_) => Ok(Self { file: path.to_owned(), mark, text: text.to_owned() }),
            Err(error) => {
                // The parser counts bytes, and an editor counts characters.
                let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
                let column = line.char_indices().take_while(|(at, _)| *at < error.column()).count();
                Err(Error::BrokenSettings {
                    path: path.into(),
                    line: error.line(),
                    column: column.max(1),
                    cause: cause_in(line, &error),
                })
            }
        }
    }

    pub fn value(&self) -> Value {
        serde_json::from_str(&self.text).expect("edits keep the text valid")
    }

    /// Where the strings are that stand in an object under one of these keys, at any depth.
    pub fn strings_under(&self, keys: &[&str]) -> Vec<Range<usize>> {
        let mut found = Vec::new();
        // Each value that is still to be looked at, and whether it is under one of the keys.
        let mut open = vec![(self.tree(), false)];
        while let Some((value, is_under)) = open.pop() {
            match value {
                ast::Value::StringLit(text) if is_under => {
                    found.push(text.start() + self.mark.len()..text.end() + self.mark.len());
                }
                ast::Value::Array(array) => {
                    open.extend(array.elements.into_iter().map(|item| (item, is_under)));
                }
                ast::Value::Object(object) => {
                    for member in object.properties {
                        let is_under = is_under || keys.contains(&member.name.as_str());
                        open.push((member.value, is_under));
                    }
                }
                _ => {}
            }
        }
        found.sort_by_key(|range| range.start);
        found
    }

    pub fn into_string(self) -> String {
        format!("{}{}", self.mark, self.text)
    }

    /// Gives the key at the end of `path` this value, and makes the objects on the way to it.
    pub fn set(&mut self, path: &[Step], value: &Value) -> Result<()> {
        let [parent @ .., Step::Key(key)] = path else { return Err(self.wrong_shape(path)) };
        match self.get(parent) {
            None => self.set(parent, &json!({ *key: value }))?,
            Some(Value::Object(fields)) => match fields.get(*key) {
                None => self.append(parent, Some(key), value),
                Some(old) if old == value => {}
                Some(_) => self.replace(path, value),
            },
            Some(_) => return Err(self.wrong_shape(parent)),
        }
        Ok(())
    }

    /// Adds a last item to the list at `path`, which is made if need be.
    pub fn push(&mut self, path: &[Step], value: &Value) -> Result<()> {
        match self.get(path) {
            None => return self.set(path, &json!([value])),
            Some(Value::Array(_)) => self.append(path, None, value),
            Some(_) => return Err(self.wrong_shape(path)),
        }
        Ok(())
    }

    pub fn replace(&mut self, path: &[Step], value: &Value) {
        let old = range(&find(self.tree(), path));
        self.text.replace_range(old, &value.to_string());
    }

    /// Removes what is at `path`, if anything. For as long as that leaves a container empty, it
    /// goes on with the start of `path` that has the next of these lengths.
    pub fn remove(&mut self, path: &[Step], then: &[usize]) {
        if self.get(path).is_none() {
            return;
        }
        let mut is_empty = self.remove_member(path);
        // Removing a key that stands twice uncovers the other.
        while matches!(path.last(), Some(Step::Key(_))) && self.get(path).is_some() {
            is_empty = self.remove_member(path);
        }
        if is_empty
            && let [length, then @ ..] = then
            && !self.stands_twice(&path[..*length])
        {
            self.remove(&path[..*length], then);
        }
    }

    fn stands_twice(&self, path: &[Step]) -> bool {
        let [parent @ .., Step::Key(key)] = path else { return false };
        let ast::Value::Object(object) = find(self.tree(), parent) else { return false };
        object.properties.iter().filter(|member| member.name.as_str() == *key).count() > 1
    }

    pub fn get(&self, path: &[Step]) -> Option<Value> {
        let root = self.value();
        let found = path.iter().try_fold(&root, |value, step| match step {
            Step::Key(key) => value.get(key),
            Step::Index(index) => value.get(index),
        });
        found.cloned()
    }

    fn wrong_shape(&self, path: &[Step]) -> Error {
        let name = |step: &Step| match step {
            Step::Key(key) => (*key).to_owned(),
            Step::Index(index) => index.to_string(),
        };
        let place = path.iter().map(name).reduce(|start, name| format!("{start}.{name}"));
        Error::SettingsShape { path: self.file.clone(), place: place.unwrap_or("{ }".to_owned()) }
    }

    /// Adds a last member to the object (with a key) or the array (without) at `path`.
    fn append(&mut self, path: &[Step], key: Option<&str>, value: &Value) {
        let (container, members) = self.members(path);
        let line_end = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        let unit = self.indent_unit();
        let outer = self.indent_at(container.start);
        // The new member replaces `range`, with `lead` before it and `trail` after it.
        let mut range = container.start + 1..container.end - 1;
        let mut lead = String::new();
        let mut trail = String::new();
        if let Some(last) = members.last() {
            range = last.end..last.end;
            lead = format!(",{}", self.space_before(last.start));
        } else if let Some(unit) = &unit {
            lead = format!("{line_end}{outer}{unit}");
            trail = format!("{line_end}{outer}");
        }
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
    fn remove_member(&mut self, path: &[Step]) -> bool {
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
        let (_, members) = self.members(&[]);
        let Some(first) = members.first() else { return Some("  ".to_owned()) };
        let (_, indent) = self.space_before(first.start).rsplit_once('\n')?;
        Some(indent.to_owned())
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

fn cause_in(line: &str, error: &serde_json::Error) -> Message {
    let rest = line.get(error.column().saturating_sub(1)..).unwrap_or_default();
    match error.to_string() {
        _ if rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with('#') => {
            typo::named("comment")
        }
        words if words.starts_with("trailing comma") => typo::named("comma"),
        _ => typo::in_line(line).unwrap_or(typo::named("")),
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
