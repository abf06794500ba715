//! The entries of a settings file that Garim can edit. Adding or removing one changes no other byte.

use std::collections::{BTreeSet, VecDeque};

use serde_json::Value;

use crate::base::json_text::JsonText;
use crate::base::json_text::Step::{self, Index, Key};
use crate::base::{Message, Result};
use crate::claude::hook::{self, Hook};
use crate::claude::rule::List;
use crate::claude::scopes::{self, MODE, NO_BYPASS, NO_HOOKS};
use crate::claude::sentence::Sentence;
use crate::msg;

#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    /// A single setting, named by a JSON pointer.
    Setting(&'static str, Value),
    Rule(List, String),
    Hook(Hook),
}

/// What an edit has to say that its entries do not show.
#[derive(Default)]
pub struct Remarks {
    pub summary: Vec<Message>,
    pub warnings: Vec<Message>,
    /// Values for Garim's own allow list, taken over from another hook.
    pub allowed: Vec<String>,
}

pub(super) fn steps(pointer: &str) -> Vec<Step<'_>> {
    pointer.split('/').skip(1).map(Key).collect()
}

fn path_of(hook: &Hook, [group, index]: [usize; 2]) -> [Step<'_>; 5] {
    [Key(hook.key()), Key(&hook.event), Index(group), Key("hooks"), Index(index)]
}

impl Entry {
    pub fn all(settings: &Value) -> Vec<Self> {
        let set = [MODE, NO_BYPASS, NO_HOOKS]
            .into_iter()
            .filter_map(|key| Some(Self::Setting(key, settings.pointer(key)?.clone())));
        let rules = scopes::rules(settings).map(|(list, text)| Self::Rule(list, text.to_owned()));
        set.chain(rules).chain(hook::all(settings).map(Self::Hook)).collect()
    }

    /// Those in `settings` that `other` lacks.
    pub fn only_in(settings: &Value, other: &Value) -> Vec<Self> {
        let mut own = Self::all(settings);
        let mut others = VecDeque::from(Self::all(other));
        // An entry that stands twice here and once there counts once.
        own.retain(|entry| {
            let Some(twin) = others.iter().position(|other| other == entry) else { return true };
            others.remove(twin);
            false
        });
        own
    }

    pub fn add_to(&self, json: &mut JsonText) -> Result<()> {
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

    /// Also removes the lists and objects that this leaves empty. Returns whether it was there.
    pub fn remove_from(&self, json: &mut JsonText) -> bool {
        let Some(path) = self.place_in(json) else { return false };
        let containers: Vec<usize> = match self {
            // These are the lengths of the paths to its group, its event and `hooks` itself.
            Self::Hook(_) => vec![3, 2, 1],
            _ => (1..path.len()).rev().collect(),
        };
        json.remove(&path, &containers);
        true
    }

    /// Puts the new entry in this one's place if it belongs in the same list, and otherwise at the end
    /// of its own. Returns whether this one was there.
    pub fn replace_in(&self, json: &mut JsonText, new: &Self) -> Result<bool> {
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
                let old_group = Value::from(old.group.clone());
                let new_group = Value::from(new.group.clone());
                change_fields(json, &path[..3], &old_group, &new_group)?;
            }
            _ => {
                // The new one is added first, so that a container is not removed only to be made
                // again.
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
                let name = msg!("mode-name", mode = mode.as_str().unwrap_or_default());
                msg!("entry-mode", mode = name)
            }
            Self::Setting(NO_BYPASS, _) => msg!("entry-no-bypass"),
            Self::Setting(_, Value::Bool(false)) => msg!("entry-hooks-on"),
            Self::Setting(..) => msg!("entry-no-hooks"),
            Self::Rule(list, text) => Sentence::of(*list, text).in_words(),
            Self::Hook(hook) => hook.in_words(),
        }
    }

    /// The same hook, switched the other way.
    pub fn switched(&self) -> Option<Self> {
        let Self::Hook(hook) = self else { return None };
        Some(Self::Hook(Hook { is_on: !hook.is_on, ..hook.clone() }))
    }
}

fn change_fields(json: &mut JsonText, path: &[Step], old: &Value, new: &Value) -> Result<()> {
    let at = |key| [path, &[Key(key)]].concat();
    for (key, value) in new.as_object().into_iter().flatten() {
        if value.is_object() && old[key].is_object() {
            change_fields(json, &at(key), &old[key], value)?;
        } else {
            json.set(&at(key), value)?;
        }
    }
    for (key, _) in old.as_object().into_iter().flatten().filter(|(key, _)| new.get(key).is_none())
    {
        json.remove(&at(key), &[]);
    }
    Ok(())
}

/// What a change to a settings file does, in plain sentences.
pub fn sentences(before: &Value, after: &Value) -> Vec<Message> {
    let removed = Entry::only_in(before, after);
    let added = Entry::only_in(after, before);
    let is_switched = |entry: &Entry, others: &[Entry]| {
        entry.switched().is_some_and(|switched| others.contains(&switched))
    };
    if let ([Entry::Hook(old)], [Entry::Hook(new)]) = (&removed[..], &added[..])
        && old.in_words() == new.in_words()
        && old.is_on == new.is_on
    {
        return vec![msg!("entry-changed", entry = new.in_words(), keys = changed_keys(old, new))];
    }
    let mut sentences = Vec::new();
    for entry in removed.iter().filter(|entry| !is_switched(entry, &added)) {
        sentences.push(msg!("entry-removed", entry = entry.in_words()));
    }
    for entry in &added {
        let id = match entry {
            Entry::Hook(hook) if is_switched(entry, &removed) && hook.is_on => "entry-on",
            _ if is_switched(entry, &removed) => "entry-off",
            _ => "entry-added",
        };
        sentences.push(msg!(id, entry = entry.in_words()));
    }
    sentences
}

/// The names of the fields in which two hooks differ, with commas between them.
fn changed_keys(old: &Hook, new: &Hook) -> String {
    let mut keys = BTreeSet::new();
    for fields in [old, new].into_iter().filter_map(|hook| hook.handler.as_object()) {
        keys.extend(fields.keys().map(String::as_str));
    }
    keys.retain(|key| old.handler[*key] != new.handler[*key]);
    Vec::from_iter(keys).join(", ")
}
