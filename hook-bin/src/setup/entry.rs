//! The entries of a settings file that Garim can edit, each of which changes no other byte.

use std::collections::{BTreeSet, VecDeque};

use serde_json::Value;

use super::json_text::JsonText;
use super::json_text::Step::{self, Index, Key};
use crate::base::{Message, Result};
use crate::claude::hook::{self, Hook};
use crate::claude::rule::List;
use crate::claude::scopes::{self, MODE, NO_BYPASS, NO_HOOKS};
use crate::claude::sentence::Sentence;
use crate::msg;

#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    /// Named by a JSON pointer.
    Setting(&'static str, Value),
    Rule(List, String),
    Hook(Hook),
}

pub(super) fn steps(pointer: &str) -> Vec<Step<'_>> {
    pointer.split('/').skip(1).map(Key).collect()
}

fn path_of(hook: &Hook, [group, index]: [usize; 2]) -> [Step<'_>; 5] {
    [Key(hook.key()), Key(&hook.event), Index(group), Key("hooks"), Index(index)]
}

impl Entry {
    pub(super) fn all(settings: &Value) -> Vec<Self> {
        let set = [MODE, NO_BYPASS, NO_HOOKS]
            .into_iter()
            .filter_map(|key| Some(Self::Setting(key, settings.pointer(key)?.clone())));
        let rules = scopes::rules(settings).map(|(list, text)| Self::Rule(list, text.to_owned()));
        set.chain(rules).chain(hook::all(settings).map(Self::Hook)).collect()
    }

    /// Those in `settings` that `other` lacks.
    pub(super) fn only_in(settings: &Value, other: &Value) -> Vec<Self> {
        let (mut own, mut others) = (Self::all(settings), VecDeque::from(Self::all(other)));
        own.retain(|entry| {
            let twin = others.iter().position(|other| other == entry);
            twin.map(|at| others.remove(at)).is_none()
        });
        own
    }

    pub(super) fn add_to(&self, json: &mut JsonText) -> Result<()> {
        match self {
            Self::Setting(key, value) => json.set(&steps(key), value),
            Self::Rule(..) if self.place_in(json).is_some() => Ok(()),
            Self::Rule(list, text) => {
                json.push(&[Key("permissions"), Key(list.key())], &text.as_str().into())
            }
            Self::Hook(hook) => {
                let mut group = hook.group.clone();
                group.insert("hooks".to_owned(), [hook.handler.clone()].into());
                json.push(&[Key(hook.key()), Key(&hook.event)], &group.into())
            }
        }
    }

    /// With the lists and objects that it leaves empty. Returns whether it was there.
    pub(super) fn remove_from(&self, json: &mut JsonText) -> bool {
        let Some(path) = self.place_in(json) else { return false };
        let containers: Vec<usize> = match self {
            // Its group, its event and `hooks` itself.
            Self::Hook(_) => vec![3, 2, 1],
            _ => (1..path.len()).rev().collect(),
        };
        json.remove(&path, &containers);
        true
    }

    /// Where it stands if that can be, and otherwise at the end. Returns whether it was there.
    pub(super) fn replace_in(&self, json: &mut JsonText, new: &Self) -> Result<bool> {
        let Some(path) = self.place_in(json) else { return Ok(false) };
        let is_alone =
            |json: &JsonText| json.get(&path[..4]).is_some_and(|list| list.get(1).is_none());
        match (self, new) {
            _ if self == new => {}
            (Self::Rule(old, _), Self::Rule(list, text))
                if old == list && new.place_in(json).is_none() =>
            {
                json.replace(&path, &text.as_str().into());
            }
            (Self::Hook(old), Self::Hook(new))
                if (old.is_on, &old.event) == (new.is_on, &new.event)
                    && (old.group == new.group || is_alone(json)) =>
            {
                change_fields(json, &path, &old.handler, &new.handler)?;
                change_fields(
                    json,
                    &path[..3],
                    &old.group.clone().into(),
                    &new.group.clone().into(),
                )?;
            }
            _ => {
                // First, so that a container is not removed only to be made again.
                new.add_to(json)?;
                self.remove_from(json);
            }
        }
        Ok(true)
    }

    fn place_in(&self, json: &JsonText) -> Option<Vec<Step<'_>>> {
        let settings = json.value();
        match self {
            Self::Setting(key, value) => (settings.pointer(key)? == value).then(|| steps(key)),
            Self::Rule(list, text) => {
                let rules = settings["permissions"][list.key()].as_array()?;
                let at = rules.iter().position(|rule| rule == text)?;
                Some(vec![Key("permissions"), Key(list.key()), Index(at)])
            }
            Self::Hook(hook) => {
                let (_, at) =
                    hook::placed(&settings).into_iter().rfind(|(other, _)| other == hook)?;
                Some(path_of(hook, at).into())
            }
        }
    }

    fn in_words(&self) -> Message {
        match self {
            Self::Setting(MODE, mode) => {
                msg!(
                    "entry-mode",
                    mode = msg!("mode-name", mode = mode.as_str().unwrap_or_default())
                )
            }
            Self::Setting(NO_BYPASS, _) => msg!("entry-no-bypass"),
            Self::Setting(_, Value::Bool(false)) => msg!("entry-hooks-on"),
            Self::Setting(..) => msg!("entry-no-hooks"),
            Self::Rule(list, text) => Sentence::of(*list, text).in_words(),
            Self::Hook(hook) => hook.in_words(),
        }
    }

    /// The same hook, switched the other way.
    pub(super) fn switched(&self) -> Option<Self> {
        let Self::Hook(hook) = self else { return None };
        Some(Self::Hook(Hook { is_on: !hook.is_on, ..hook.clone() }))
    }
}

fn change_fields(json: &mut JsonText, path: &[Step], old: &Value, new: &Value) -> Result<()> {
    let at = |key| [path, &[Key(key)]].concat();
    for (key, value) in new.as_object().into_iter().flatten() {
        match value.is_object() && old[key].is_object() {
            true => change_fields(json, &at(key), &old[key], value)?,
            false => json.set(&at(key), value)?,
        }
    }
    for (key, _) in old.as_object().into_iter().flatten().filter(|(key, _)| new.get(key).is_none())
    {
        json.remove(&at(key), &[]);
    }
    Ok(())
}

/// What a change to a settings file does, in plain sentences.
pub(super) fn sentences(before: &Value, after: &Value) -> Vec<Message> {
    let (removed, added) = (Entry::only_in(before, after), Entry::only_in(after, before));
    let is_switched = |entry: &Entry, others: &[Entry]| {
        entry.switched().is_some_and(|switched| others.contains(&switched))
    };
    if let ([Entry::Hook(old)], [Entry::Hook(new)]) = (&removed[..], &added[..])
        && old.in_words() == new.in_words()
        && old.is_on == new.is_on
    {
        let keys = BTreeSet::from_iter(
            [old, new]
                .into_iter()
                .filter_map(|hook| hook.handler.as_object())
                .flat_map(|fields| fields.keys()),
        );
        let changed = Vec::from_iter(
            keys.into_iter().filter(|key| old.handler[key] != new.handler[key]).map(String::as_str),
        );
        return vec![msg!("entry-changed", entry = new.in_words(), keys = changed.join(", "))];
    }
    let gone = removed.iter().filter(|entry| !is_switched(entry, &added));
    let gone = gone.map(|entry| msg!("entry-removed", entry = entry.in_words()));
    let new = added.iter().map(|entry| {
        let id = match entry {
            Entry::Hook(hook) if is_switched(entry, &removed) && hook.is_on => "entry-on",
            _ if is_switched(entry, &removed) => "entry-off",
            _ => "entry-added",
        };
        msg!(id, entry = entry.in_words())
    });
    gone.chain(new).collect()
}
