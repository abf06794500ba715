//! Reading and changing the file, and the copy of it that is kept against its loss.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use serde_json::json;
use toml_edit::ser::ValueSerializer;
use toml_edit::{Array, DocumentMut};

use super::company::Company;
use super::format::{self, Parsed};
use super::{Config, Routine, Setting};
use crate::base::{Error, Kind, Result, name_of};
use crate::store::{Home, files};

const NEW_FILE: &str = include_str!("new.toml");

fn last_good(home: &Home) -> Option<Parsed> {
    let path = home.last_good_config();
    format::parse(&path, &files::read_text(&path).ok()??).ok()?
}

/// A process that answers many events reads the same text for each.
fn parse_unless_just_done(path: &Path, text: &str) -> Result<Option<Parsed>> {
    static LAST: Mutex<Option<Parsed>> = Mutex::new(None);
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    let is_the_same = last.as_ref().is_some_and(|last| last.text == text && last.news.is_empty());
    if !is_the_same {
        *last = format::parse(path, text)?;
    }
    Ok(last.clone())
}

/// `None` if there are no settings, and never were.
fn read(home: &Home) -> Result<Option<Parsed>> {
    let path = home.config();
    let copy = home.last_good_config();
    let text = files::read_text(&path)?.unwrap_or_default();
    let Some(parsed) = parse_unless_just_done(&path, &text)? else {
        let mut parsed = last_good(home);
        if let Some(parsed) = &mut parsed {
            parsed.config.is_lost = true;
        }
        return Ok(parsed);
    };
    if !files::read_text(&copy).is_ok_and(|kept| kept.as_ref() == Some(&text)) {
        // If the disk is full, the settings hold all the same.
        let _ = files::write(&copy, text.as_bytes());
    }
    Ok(Some(parsed))
}

/// `change` is given the text in the current format. Returns whether it changed that.
fn rewrite(home: &Home, change: impl FnOnce(&str) -> Result<Option<String>>) -> Result<bool> {
    let _lock = home.lock()?;
    let parsed = read(home)?;
    let Some(text) = change(parsed.as_ref().map_or(NEW_FILE, |parsed| &parsed.text))? else {
        return Ok(false);
    };
    if files::read_text(&home.config())?.as_ref() != Some(&text) {
        format::parse(&home.config(), &text)?;
        if let Some(parsed) = &parsed {
            for news in &parsed.news {
                news.set(home)?;
            }
        }
        files::write(&home.config(), text.as_bytes())?;
        files::write(&home.last_good_config(), text.as_bytes())?;
    }
    Ok(true)
}

/// `change` returns whether it changed the setting `key`, and so does this.
fn edit(home: &Home, key: &str, change: impl FnOnce(&mut DocumentMut) -> bool) -> Result<bool> {
    rewrite(home, |text| {
        let open = |text: &str| {
            let mut document: DocumentMut = text.parse().ok()?;
            format::lift_strays(&mut document);
            Some(document)
        };
        let mut document = open(text).ok_or_else(|| Error::DamagedFile(home.config()))?;
        // A first choice takes the place of the line that showed the default.
        let shown = format!("# {key} =");
        if !document.contains_key(key)
            && let Some(line) = NEW_FILE.lines().find(|line| line.starts_with(&shown))
        {
            document = open(&text.replacen(line, &line[2..], 1)).unwrap_or(document);
        }
        Ok(change(&mut document).then(|| document.to_string()))
    })
}

impl Config {
    /// The person's own settings, without the company's.
    pub fn load(home: &Home) -> Result<Self> {
        Ok(read(home)?.map(|parsed| parsed.config).unwrap_or_default())
    }

    /// The file's text in the current format, if there is a file.
    pub fn text(home: &Home) -> Result<Option<String>> {
        Ok(read(home)?.map(|parsed| parsed.text))
    }

    pub fn from_text(text: &str) -> Result<Self> {
        let parsed = format::parse("config.toml".as_ref(), text)?;
        Ok(parsed.map(|parsed| parsed.config).unwrap_or_default())
    }

    pub fn last_good(home: &Home) -> Option<Self> {
        last_good(home).map(|parsed| parsed.config)
    }

    /// Leaves a file in the current format: the person's own, their last good one, or a new one.
    pub fn bring_up_to_date(home: &Home) -> Result<()> {
        rewrite(home, |text| Ok(Some(text.to_owned()))).map(drop)
    }

    pub fn set(home: &Home, setting: &Setting) -> Result<()> {
        let fields = json!(setting);
        for (key, value) in fields.as_object().into_iter().flatten() {
            // TOML has no null: a setting that is left to Garim is left out.
            let Ok(value) = value.serialize(ValueSerializer::new()) else {
                unset(home, key)?;
                continue;
            };
            edit(home, key, |document| {
                document[key] = toml_edit::value(value);
                true
            })?;
        }
        Ok(())
    }

    pub fn set_routines(home: &Home, routines: &[Routine]) -> Result<()> {
        let list = routines.serialize(ValueSerializer::new());
        let tables = list.ok().and_then(|list| toml_edit::value(list).into_array_of_tables().ok());
        let change = |document: &mut DocumentMut| {
            match tables {
                Some(tables) => document["routines"] = tables.into(),
                None => drop(document.remove("routines")),
            }
            true
        };
        edit(home, "routines", change).map(drop)
    }

    /// As [`Self::set`], but it refuses a choice that the company's settings would overrule.
    pub fn choose(home: &Home, setting: &Setting) -> Result<()> {
        let wanted = json!(setting);
        let alone = Self::deserialize(&wanted).map_err(|_| Error::Stale)?;
        let joined = alone.with_the_companys()?;
        let in_effect = json!(joined);
        for (key, value) in wanted.as_object().into_iter().flatten() {
            if !value.is_null() && in_effect[key] != *value {
                return Err(joined.company.not_yours());
            }
        }
        Self::set(home, setting)
    }

    /// Switches the hiding of one kind on or off.
    pub fn turn(home: &Home, kind: Kind, is_on: bool) -> Result<()> {
        let company = Company::load()?;
        if !is_on && company.fixed_kinds.contains(&kind) {
            return Err(company.not_yours());
        }
        let mut kinds_off = Self::load(home)?.kinds_off;
        kinds_off.retain(|other| *other != kind);
        if !is_on {
            kinds_off.push(kind);
        }
        Self::set(home, &Setting::KindsOff(kinds_off))
    }

    /// `change` returns whether it changed the list, and so does this.
    pub fn edit_list(
        home: &Home,
        list: impl Serialize,
        change: impl FnOnce(&mut Array) -> bool,
    ) -> Result<bool> {
        let key = &name_of(list);
        edit(home, key, |document| {
            let list = document.entry(key).or_insert(toml_edit::value(Array::new()));
            list.as_array_mut().is_some_and(change)
        })
    }
}

/// Turns its line into a comment. Removing it would take the comments above it along.
fn unset(home: &Home, key: &str) -> Result<()> {
    let is_it = |line: &str| line.split_once('=').is_some_and(|(name, _)| name.trim() == key);
    let line = |line: &str| if is_it(line) { format!("# {line}") } else { line.to_owned() };
    rewrite(home, |text| Ok(Some(text.split_inclusive('\n').map(line).collect()))).map(drop)
}
