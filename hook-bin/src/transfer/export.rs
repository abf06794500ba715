//! Writes an export: of everything, or of one project's values.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::file::{Line, Passphrase, Writer};
use crate::base::{Counts, Error, IoContext, Message, Result};
use crate::claude::transcripts;
use crate::mask::{self, copy};
use crate::msg;
use crate::people::Scope;
use crate::store::vault::{self, Holdings, Origin, copies, portable};
use crate::store::{Config, Ids, Store, activity, files};

/// Saves over no file. Returns what to tell the person.
pub fn export(
    store: &Store,
    project: Option<&Path>,
    path: &Path,
    passphrase: &Passphrase,
) -> Result<Message> {
    passphrase.check_its_length()?;
    copy::check_free(path)?;
    let holdings = Holdings::open(store, mask::keys)?;
    let mut export = Export { store, file: Writer::create(path, passphrase)? };
    let summary = match (project, holdings) {
        (None, Some(holdings)) => export.everything(&holdings.all_origins()?)?,
        (None, None) => export.everything(&[])?,
        (Some(folder), Some(holdings)) => {
            export.one_project(&holdings, &Scope::of_project(store, folder)?)?
        }
        (Some(_), None) => return Err(no_values()),
    };
    export.file.finish()?;
    Ok(summary)
}

fn no_values() -> Error {
    Error::Invalid(msg!("export-no-values"))
}

struct Export<'a> {
    store: &'a Store,
    file: Writer,
}

impl Export<'_> {
    fn everything(&mut self, origins: &[Origin]) -> Result<Message> {
        let store = self.store;
        let home = &store.home;
        if let Some(text) = Config::text(home)? {
            self.file.line(&Line::Settings(text))?;
        }
        if let Some(text) = files::read_text(&home.policy())? {
            self.file.line(&Line::Rules(text))?;
        }
        self.places(|_| true)?;
        let counts = self.values(None)?;
        self.records(origins, None)?;
        for copy in copies::all(store)?.into_iter().rev() {
            let copies::SafeCopy { saved_at: at, name, values: count, ids, original, .. } = copy;
            self.file.line(&Line::Copy { at, name, count, ids, original })?;
        }
        let mut entries = 0;
        activity::each_from_the_first(store, |entry| {
            entries += 1;
            self.file.line(&Line::Entry { is_a_send: entry.is_a_send, entry: Box::new(entry) })
        })?;
        portable::each_original(store, |id, original| {
            self.file.line(&Line::Original { id, content: BASE64_STANDARD.encode(original) })
        })?;
        for ledger in fs::read_dir(transcripts::ledgers(home)).into_iter().flatten().flatten() {
            let name = ledger.file_name().to_string_lossy().into_owned();
            let content = fs::read_to_string(ledger.path()).at(&ledger.path())?;
            self.file.line(&Line::Ledger { name, content })?;
        }
        Ok(msg!("export-done", values = counts.total(), entries = entries))
    }

    fn one_project(&mut self, holdings: &Holdings, scope: &Scope) -> Result<Message> {
        let mut contents = scope.contents(holdings)?;
        // The path of a file from outside may name another client.
        contents.origins.retain(|origin| scope.covers(&origin.file));
        let paths = String::from_iter(contents.origins.iter().map(|origin| origin.file.as_str()));
        self.places(|logged| paths.contains(logged))?;
        let counts = self.values(Some(&contents.inside))?;
        if counts.is_empty() {
            return Err(no_values());
        }
        self.records(&contents.origins, Some(&contents.inside))?;
        Ok(msg!("export-project-done", counts = counts))
    }

    fn places(&mut self, is_wanted: impl Fn(&str) -> bool) -> Result<()> {
        for (logged, name) in vault::places::all(self.store)? {
            if is_wanted(&logged) {
                self.file.line(&Line::Place { logged, name })?;
            }
        }
        Ok(())
    }

    fn values(&mut self, only: Option<&Ids>) -> Result<Counts> {
        let mut counts = Counts::default();
        portable::each_value(self.store, |value| {
            if only.is_some_and(|ids| !ids.contains(value.digits())) {
                return Ok(());
            }
            if value.id == value.digits() {
                counts.add(value.kind, 1);
            }
            self.file.line(&Line::Value(value.into()))
        })?;
        Ok(counts)
    }

    fn records(&mut self, origins: &[Origin], only: Option<&Ids>) -> Result<()> {
        let mut numbers = BTreeMap::new();
        for Origin { source, project, file } in origins.iter().cloned() {
            let next = numbers.len();
            let number = *numbers.entry(source).or_insert(next);
            self.file.line(&Line::Source { number, project, file })?;
        }
        portable::each_record(self.store, |ids, source| {
            if only.is_some_and(|wanted| !ids.iter().all(|id| wanted.contains(id))) {
                return Ok(());
            }
            let source = source.and_then(|source| numbers.get(&source).copied());
            self.file.line(&Line::Record { ids, source })
        })
    }
}
