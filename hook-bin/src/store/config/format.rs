//! From the text of a config to its settings. What was plainly meant is taken, and what would
//! silently do nothing is a mistake with a line and a cause.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;
use toml_edit::{Document, DocumentMut, Item, Table, Value};

use super::{Config, Routine};
use crate::base::{Error, Message, Result, typo};
use crate::msg;
use crate::store::marks::Mark;

const FORMAT: i64 = 2;

/// Where it is in the text, and its cause if the line itself does not show one.
type Mistake = (Option<Range<usize>>, Option<Message>);

#[derive(Clone)]
pub struct Parsed {
    pub config: Config,
    /// In the current format.
    pub text: String,
    /// What has changed for the person, if it was in format 1.
    pub news: Vec<Mark>,
}

/// `None` if nothing is set in it, not even its format.
pub fn parse(path: &Path, text: &str) -> Result<Option<Parsed>> {
    let broken = |mistake| broken(path, text, mistake);
    let document = read_toml(text).map_err(broken)?;
    match document.get("format").map(|format| (format.as_integer(), format.span())) {
        None if document.is_empty() => return Ok(None),
        None | Some((Some(FORMAT), _)) => {}
        Some((Some(1), span)) => {
            let pictures =
                document.get("pictures").is_none_or(is_notice).then_some(Mark::PicturesNews);
            let news = pictures.into_iter().chain([Mark::PeopleNews]).collect();
            let parsed = parse(path, &from_format_1(text, &document, span.unwrap_or_default()))?;
            return Ok(parsed.map(|parsed| Parsed { news, ..parsed }));
        }
        Some((Some(newer), _)) if newer > FORMAT => return Err(Error::NewerFormat(path.into())),
        Some((_, span)) => return Err(broken((span, Some(typo::named("value"))))),
    }
    check(&document, &keys_of(Config::default())).map_err(broken)?;
    let mut top = document.into_table();
    lift_strays(&mut top);
    let settings = toml_edit::de::Deserializer::from(DocumentMut::from(top));
    let config = Config::deserialize(settings)
        .map_err(|error| broken((error.span(), Some(typo::named("value")))))?;
    Ok(Some(Parsed { config, text: text.to_owned(), news: Vec::new() }))
}

/// Reads the keys that a file has besides those of a config. It also returns every key that is set.
pub fn parse_more<T>(path: &Path, text: &str) -> Result<(T, BTreeSet<String>)>
where
    T: Default + DeserializeOwned + Serialize,
{
    let broken = |mistake| broken(path, text, mistake);
    let document = read_toml(text).map_err(broken)?;
    // TOML would give each key below a heading to that heading, where it has no effect.
    if let Some((_, heading)) = document.iter().find(|(_, item)| !item.is_value()) {
        return Err(broken((heading.span(), Some(msg!("company-heading")))));
    }
    let known = keys_of(T::default());
    for (name, _) in document.iter().filter(|(name, _)| known.iter().all(|key| key != name)) {
        // This finds `lock` for `locked`, which is more than a slip of the fingers.
        if let Some(meant) = known.iter().find(|key| key.starts_with(&name.to_lowercase())) {
            let span = document.key(name).and_then(|key| key.span());
            return Err(broken((span, Some(msg!("typo-key", key = meant)))));
        }
    }
    check(&document, &known).map_err(broken)?;
    let keys = document.iter().map(|(key, _)| key.to_owned()).collect();
    let more = T::deserialize(toml_edit::de::Deserializer::from(document))
        .map_err(|error| broken((error.span(), Some(typo::named("value")))))?;
    Ok((more, keys))
}

fn read_toml(text: &str) -> Result<Document<&str>, Mistake> {
    Document::parse(text).map_err(|error| {
        (error.span(), error.message().contains("duplicate").then(|| typo::named("twice")))
    })
}

/// The parser's own message quotes the line, which may hold a value.
fn broken(path: &Path, text: &str, (span, cause): Mistake) -> Error {
    let before = &text.as_bytes()[..span.map_or(0, |span| span.start.min(text.len()))];
    let line = memchr::memchr_iter(b'\n', before).count();
    let cause = cause.or_else(|| typo::in_line(text.lines().nth(line)?));
    Error::BrokenConfig {
        path: path.into(),
        line: line + 1,
        cause: cause.unwrap_or(typo::named("")),
    }
}

fn is_notice(item: &Item) -> bool {
    item.as_str() == Some("notice")
}

/// Installing wrote the defaults of format 1 out, so there they are no choice. Lines stay in place.
fn from_format_1(text: &str, document: &Table, format: Range<usize>) -> String {
    let mut edits = vec![(format, FORMAT.to_string())];
    let mut unset = |key, is_default: fn(&Item) -> bool, now| {
        let (name, item) = document.get_key_value(key).filter(|(_, item)| is_default(item))?;
        edits.push((name.span()?.start..item.span()?.end, format!("# {key} = {now}")));
        Some(())
    };
    unset("pictures", is_notice, "\"cover\"");
    unset("keep_values_days", |days| days.as_integer() == Some(30), "30");
    if let Some(span) = document
        .get_key_value("kinds_on")
        .and_then(|(name, item)| Some(name.span()?.start..item.span()?.end))
    {
        edits.push((span.clone(), "\n".repeat(text[span].matches('\n').count())));
    }
    edits.sort_by_key(|(span, _)| span.start);
    let text = edits.into_iter().rfold(text.to_owned(), |mut text, (span, new)| {
        text.replace_range(span, &new);
        text
    });
    text.replace(r#"# Kinds that are hidden only if listed here: "name" and "address"."#, "")
}

fn keys_of(settings: impl Serialize) -> Vec<String> {
    json!(settings).as_object().into_iter().flatten().map(|(key, _)| key.clone()).collect()
}

fn check(table: &Table, known: &[String]) -> Result<(), Mistake> {
    for (name, item) in table {
        let is_like =
            |key: &&String| strsim::osa_distance(&name.to_lowercase(), key) <= 1 + key.len() / 6;
        let is_known = known.iter().any(|key| key == name);
        if !is_known && let Some(meant) = known.iter().find(is_like) {
            let span = table.key(name).and_then(|key| key.span());
            return Err((span, Some(msg!("typo-key", key = meant))));
        }
        match item {
            Item::Value(value) => check_value(name, value)?,
            Item::Table(inner) => check(inner, known)?,
            Item::ArrayOfTables(tables) => {
                let known = [known, &keys_of(Routine::default())].concat();
                tables.iter().try_for_each(|inner| check(inner, &known))?;
            }
            Item::None => {}
        }
    }
    Ok(())
}

fn check_value(name: &str, value: &Value) -> Result<(), Mistake> {
    let is_path = matches!(name, "project" | "projects" | "worklog" | "todo" | "memory_files");
    match value {
        Value::Array(items) => items.iter().try_for_each(|item| check_value(name, item)),
        Value::String(text) => {
            let cause =
                typo::swallowed_backslash(text.value(), if is_path { "" } else { "\t\r\n" });
            cause.map_or(Ok(()), |cause| Err((value.span(), Some(cause))))
        }
        _ => Ok(()),
    }
}

/// To TOML, a setting that is typed at the end of the file belongs to the last `[[routines]]`.
pub fn lift_strays(top: &mut Table) {
    let mut strays = Vec::new();
    for (_, item) in top.iter_mut() {
        let tables: Vec<&mut Table> = match item {
            Item::Table(table) => vec![table],
            Item::ArrayOfTables(tables) => tables.iter_mut().collect(),
            _ => Vec::new(),
        };
        for table in tables {
            strays.extend(
                keys_of(Config::default()).iter().filter_map(|key| table.remove_entry(key)),
            );
        }
    }
    for (key, item) in strays {
        match (top.get_mut(&key).and_then(Item::as_array_mut), item.as_array()) {
            (Some(list), Some(more)) => list.extend(more.iter().cloned()),
            _ => drop(top.insert_formatted(&key, item)),
        }
    }
}
