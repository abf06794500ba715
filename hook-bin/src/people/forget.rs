//! Forgetting a person, a file or a project: what would go, what that would cost, and doing it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use secrecy::ExposeSecret;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use walkdir::WalkDir;

use super::answer;
use super::person;
use super::scope::Scope;
use crate::base::{Error, Kind, Message, Result};
use crate::call::addresses;
use crate::claude::transcripts::{self, Traces};
use crate::mask::{self, Sought, places};
use crate::msg;
use crate::store::vault::{self, Erasure, Held, Holdings, Origin, copies, portable};
use crate::store::{Ids, Store};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    /// Any of their values, or its tag.
    Person(String),
    File(PathBuf),
    Project(PathBuf),
}

/// What the person is told before they agree.
#[derive(Serialize, Deserialize, TS)]
#[ts(rename = "ForgetWarning")]
pub struct Warning {
    pub summary: Message,
    /// What cannot be had back.
    pub losses: Vec<Message>,
    /// Where the values still are afterwards.
    pub remains: Vec<Message>,
    /// The offer to clean Claude Code's history first, if it holds any of the values.
    pub offer: Option<Message>,
}

pub struct Forgetting<'a> {
    store: &'a Store,
    selection: Selection,
    sought: Sought,
    ids: Ids,
    is_copied: bool,
    traces: Traces,
}

#[derive(Default)]
struct Selection {
    values: Vec<Held>,
    /// Someone else has these too, or another project does.
    staying: Vec<Held>,
    records: BTreeSet<i64>,
    origins: Vec<Origin>,
    /// The person's own files that list them, as the log writes paths.
    files: BTreeSet<String>,
    /// Empty unless it is one person.
    hints: Vec<String>,
}

impl Selection {
    fn of_person(store: &Store, holdings: &Holdings, typed: &str) -> Result<Self> {
        let mut people = person::everyone_with(store, holdings, typed)?;
        if people.len() > 1 {
            return Err(Error::Invalid(msg!("people-several", count = people.len())));
        }
        let Some(person) = people.pop() else { return Ok(Self::default()) };
        let origins = answer::origins(holdings, &person)?;
        Ok(Self {
            files: origins.into_iter().map(|(_, file)| file).collect(),
            hints: answer::hints(&[&person.own[..], &person.shared].concat()),
            values: person.own,
            staying: person.shared,
            records: person.records,
            origins: Vec::new(),
        })
    }

    fn of_scope(holdings: &Holdings, scope: &Scope) -> Result<Self> {
        let contents = scope.contents(holdings)?;
        let mut selection = Self::default();
        for id in contents.inside.iter() {
            let is_elsewhere = contents.elsewhere.contains(id);
            let list = if is_elsewhere { &mut selection.staying } else { &mut selection.values };
            list.extend(holdings.with_id(id)?);
        }
        let files = contents.origins.iter().map(|origin| origin.file.clone()).collect();
        Ok(Self { files, origins: contents.origins, ..selection })
    }
}

impl<'a> Forgetting<'a> {
    /// Changes nothing. `None` if Garim holds nothing of the subject.
    pub fn plan(store: &'a Store, subject: &Subject) -> Result<Option<Self>> {
        let Some(holdings) = Holdings::open(store, mask::keys)? else { return Ok(None) };
        let selection = match subject {
            Subject::Person(typed) => Selection::of_person(store, &holdings, typed)?,
            Subject::File(file) => Selection::of_scope(&holdings, &Scope::of_file(store, file)?)?,
            Subject::Project(folder) => {
                Selection::of_scope(&holdings, &Scope::of_project(store, folder)?)?
            }
        };
        if selection.values.is_empty() && selection.staying.is_empty() {
            return Ok(None);
        }
        let sought = Sought::new(&selection.values);
        let ids = Ids::from_iter(selection.values.iter().map(|value| value.id.as_str()));
        let mut is_copied = false;
        for value in &selection.values {
            is_copied = is_copied || holdings.is_copied(value)?;
        }
        let traces = transcripts::traces(&store.home, &sought, &ids)?;
        Ok(Some(Self { store, selection, sought, ids, is_copied, traces }))
    }

    pub fn warning(&self) -> Result<Warning> {
        let counts = person::count(&self.selection.values);
        let summary = match self.selection.hints.join(", ") {
            _ if counts.is_empty() => msg!("forget-only-notes"),
            hints if hints.is_empty() => msg!("forget-values", counts = counts),
            hints => msg!("forget-person", hints = hints, counts = counts),
        };
        let offer = match self.traces.with_values.len() {
            0 => None,
            count => Some(msg!("forget-history", count = count)),
        };
        Ok(Warning { summary, losses: self.losses()?, remains: self.remains()?, offer })
    }

    fn losses(&self) -> Result<Vec<Message>> {
        let mut losses = Vec::new();
        for copy in copies::all(self.store)? {
            if self.ids.are_in(&copy.ids) {
                losses.push(msg!("forget-copy", name = copy.name));
            }
        }
        if !self.traces.cleaned.is_empty() {
            let ids = Vec::from_iter(self.traces.cleaned.iter().cloned());
            losses.push(msg!("forget-cleaned", count = ids.len(), ids = ids.join(", ")));
        }
        if self.is_copied && losses.is_empty() {
            losses.push(msg!("forget-unnamed-copy"));
        }
        if !vault::databases_set_aside(&self.store.home).is_empty() {
            losses.push(msg!("forget-set-aside", path = &self.store.home.set_aside()));
        }
        Ok(losses)
    }

    fn remains(&self) -> Result<Vec<Message>> {
        let mut remains = Vec::new();
        if !self.selection.staying.is_empty() {
            let counts = person::count(&self.selection.staying);
            remains.push(if self.selection.hints.is_empty() {
                msg!("forget-stays-elsewhere", counts = counts)
            } else {
                msg!("forget-stays-shared", counts = counts)
            });
        }
        let mut files = self.selection.files.clone();
        let copies = copies::all(self.store)?.into_iter();
        files.extend(copies.filter(|copy| self.ids.are_in(&copy.ids)).map(|copy| copy.original));
        for logged in files {
            let path = places::revealed(self.store, &logged);
            if Path::new(&path).is_file() {
                remains.push(msg!("forget-file", path = path));
            }
        }
        for path in self.settings_with_values() {
            remains.push(msg!("forget-setting", path = &path));
        }
        if self.has_pictures()? {
            remains.push(msg!("forget-pictures"));
        }
        if !self.traces.inaccessible.is_empty() {
            remains.push(msg!("forget-unread", count = self.traces.inaccessible.len()));
        }
        Ok(remains)
    }

    /// What the person has typed into their settings stays as it is.
    fn settings_with_values(&self) -> Vec<PathBuf> {
        let home = &self.store.home;
        let folders = [home.backups(), home.set_aside()];
        let kept = folders.iter().flat_map(WalkDir::new).flatten().map(|file| file.into_path());
        let mut paths = Vec::from_iter([home.config(), home.policy()].into_iter().chain(kept));
        paths.retain(|path| fs::read_to_string(path).is_ok_and(|text| self.sought.is_in(&text)));
        paths
    }

    /// Whether cleaning has kept a picture or a document, of which Garim cannot say whom it shows.
    fn has_pictures(&self) -> Result<bool> {
        let mut has_pictures = false;
        portable::each_original(self.store, |_, original| {
            has_pictures |= memchr::memmem::find(&original, b"\"base64\"").is_some();
            Ok(())
        })?;
        Ok(has_pictures)
    }

    /// Returns what there is to say afterwards. The history is cleaned first, since that stores values.
    pub fn carry_out(self, cleans_the_history: bool) -> Result<Vec<Message>> {
        let store = self.store;
        let mut said = Vec::new();
        let mut left = self.traces.with_values.len();
        if cleans_the_history && left > 0 {
            let report = transcripts::clean_some(store, &self.traces.with_values)?;
            said.extend(report.skipped());
            left = transcripts::traces(&store.home, &self.sought, &self.ids)?.with_values.len();
        }
        if left > 0 {
            said.push(msg!("forget-history-left", count = left));
        }

        let key = store.key()?;
        let values = &self.selection.values;
        let contacts =
            values.iter().filter(|value| matches!(value.kind, Kind::Email | Kind::Phone));
        let recipient_id =
            |value: &Held| key.recipient_id(&addresses::usual(value.normal.expose_secret()));
        let is_in = |text: &str| self.sought.is_in(text);
        let erasure = Erasure {
            values,
            records: &self.selection.records,
            origins: &self.selection.origins,
            recipients: contacts.map(recipient_id).collect(),
            is_in: &is_in,
            clean_path: &|path| places::without_names(path, is_in, &self.ids),
            keys: mask::keys,
        };
        erasure.carry_out(store)?;
        said.insert(0, msg!("forget-done"));
        Ok(said)
    }
}
