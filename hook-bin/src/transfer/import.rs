//! Reads an export twice: to its end for the preview, and then into one transaction.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::file::{self, Line, Passphrase, Reader};
use super::settings::Additions;
use crate::base::{Counts, Language, Message, Result, day_and_time};
use crate::claude::transcripts;
use crate::mask::{self, places, tag};
use crate::msg;
use crate::store::activity::{self, Action, Entry};
use crate::store::vault::copies;
use crate::store::vault::portable::{Arrival, Comparer, Importer};
use crate::store::{Ids, Store, files};

/// What the person is told before they agree.
#[derive(Serialize, Deserialize, TS)]
#[ts(rename = "ImportOffer")]
pub struct Offer {
    pub summary: Message,
    pub additions: Vec<Message>,
    pub warnings: Vec<Message>,
}

impl Offer {
    fn of(made_at: Timestamp, additions: Vec<Message>, clashing_tags: &BTreeSet<String>) -> Self {
        let at = day_and_time(made_at);
        let summary = if additions.is_empty() {
            msg!("import-nothing-new", at = at)
        } else {
            msg!("import-summary", at = at)
        };
        let warnings = clashing_tags.iter().map(|tag| msg!("import-clash", tag = tag)).collect();
        Self { summary, additions, warnings }
    }
}

pub struct Import<'a> {
    store: &'a Store,
    path: &'a Path,
    passphrase: &'a Passphrase,
    settings: Additions,
    /// The digits that stand for another value here.
    clashes: Ids,
    log: KnownEntries,
    pub offer: Offer,
}

impl<'a> Import<'a> {
    /// Changes nothing, and fails unless all of the file can be used.
    pub fn plan(store: &'a Store, path: &'a Path, passphrase: &'a Passphrase) -> Result<Self> {
        let (mut reader, header) = Reader::open(path, passphrase)?;
        let comparer = Comparer::new(store)?;
        let log = KnownEntries::of(store)?;
        let mut settings = Additions::default();
        let mut clashes = Ids::default();
        let mut clashing_tags = BTreeSet::new();
        let mut values = Counts::default();
        let mut entries = 0;
        while let Some(line) = reader.next_line()? {
            match line {
                Line::Settings(text) => settings.add_settings(store, &text)?,
                Line::Rules(text) => settings.add_rules(&store.home, &text)?,
                Line::Value(value) => {
                    let value = value.checked()?;
                    let is_usual = value.id == value.digits();
                    match comparer.arrival_of(&value)? {
                        Arrival::New if is_usual => values.add(value.kind, 1),
                        Arrival::Clash => {
                            clashes.insert(&value.id);
                            let tag = tag::write(value.kind, Language::English, &value.id);
                            clashing_tags.insert(tag);
                        }
                        _ => {}
                    }
                }
                Line::Entry { entry, .. } if !log.has(&entry) => entries += 1,
                // Its name becomes that of a file.
                Line::Ledger { name, .. } if !file::is_hex(&name) => return Err(file::damaged()),
                _ => {}
            }
        }

        let mut additions = Vec::new();
        if !values.is_empty() {
            additions.push(msg!("import-values", counts = values));
        }
        if entries > 0 {
            additions.push(msg!("import-entries", count = entries));
        }
        additions.append(&mut settings.in_words);
        let offer = Offer::of(header.made_at, additions, &clashing_tags);
        Ok(Self { store, path, passphrase, settings, clashes, log, offer })
    }

    /// The database changes in one step. The settings follow it, and importing again adds only what is missing.
    pub fn carry_out(self) -> Result<Message> {
        let (mut reader, _) = Reader::open(self.path, self.passphrase)?;
        let mut arriving = Arriving {
            import: &self,
            importer: Importer::begin(self.store, mask::keys)?,
            names: HashMap::new(),
            ledgers: Vec::new(),
        };
        while let Some(line) = reader.next_line()? {
            arriving.add(line)?;
        }
        arriving.importer.commit()?;
        self.store.sync()?;
        for (name, content) in arriving.ledgers {
            let path = transcripts::ledgers(&self.store.home).join(name);
            if !path.exists() {
                files::write(&path, content.as_bytes())?;
            }
        }
        self.settings.apply(&self.store.home)?;
        Ok(msg!("import-done"))
    }
}

/// The second reading.
struct Arriving<'a> {
    import: &'a Import<'a>,
    importer: Importer<'a>,
    /// For each name of a folder or a file as the other computer logged it, how it is logged here.
    names: HashMap<String, String>,
    ledgers: Vec<(String, String)>,
}

impl Arriving<'_> {
    fn add(&mut self, line: Line) -> Result<()> {
        let Import { store, clashes, log, .. } = self.import;
        match line {
            Line::Settings(_) | Line::Rules(_) => {}
            Line::Place { logged, name } => {
                let here = places::adopt(store, &name, &logged)?;
                self.names.insert(logged, here);
            }
            Line::Value(value) => {
                let value = value.checked()?;
                if !clashes.contains(value.digits()) && !clashes.contains(&value.id) {
                    self.importer.add_value(&value)?;
                }
            }
            Line::Source { number, project, file } => {
                let file = self.path_here(&file);
                let real_path = places::revealed(store, &file);
                self.importer.add_source(number, &real_path, &self.path_here(&project), &file)?;
            }
            Line::Record { mut ids, source } => {
                ids.retain(|id| !clashes.contains(id));
                self.importer.add_record(&ids, source)?;
            }
            Line::Copy { at, name, count, ids, original } => {
                let original = self.path_here(&original);
                copies::note(store, at, &name, count, &clashes.replaced_in(&ids), &original)?;
            }
            Line::Entry { entry, .. } if log.has(&entry) => {}
            Line::Entry { entry, is_a_send } => self.add_entry(Entry { is_a_send, ..*entry })?,
            Line::Original { id, content } => {
                let original = BASE64_STANDARD.decode(content).map_err(|_| file::damaged())?;
                self.importer.add_original(&id, &original)?;
            }
            Line::Ledger { name, content } if file::is_hex(&name) => {
                self.ledgers.push((name, content));
            }
            Line::Ledger { .. } => return Err(file::damaged()),
        }
        Ok(())
    }

    fn add_entry(&self, mut entry: Entry) -> Result<()> {
        entry.project = self.path_here(&entry.project);
        entry.files = entry.files.iter().map(|file| self.path_here(file)).collect();
        for text in &mut entry.tags {
            // It would pass for an entry about the person who has that tag here.
            *text = self.import.clashes.replaced_in(text);
            if entry.action == Action::Hidden
                && let Some(tag) = tag::find(text.as_bytes()).next()
            {
                self.importer.note_given(&entry.session, tag.digits())?;
            }
        }
        activity::record(self.import.store, &entry, None).map(drop)
    }

    fn path_here(&self, logged: &str) -> String {
        places::map_names(logged, |name| {
            self.names.get(name).map_or(name, String::as_str).to_owned()
        })
    }
}

/// The entries that the log has already, so that importing twice adds nothing.
struct KnownEntries {
    hasher: RandomState,
    hashes: HashSet<u64>,
}

impl KnownEntries {
    fn of(store: &Store) -> Result<Self> {
        let mut known = Self { hasher: RandomState::new(), hashes: HashSet::new() };
        activity::each_from_the_first(store, |entry| {
            known.hashes.insert(known.hash_of(&entry));
            Ok(())
        })?;
        Ok(known)
    }

    fn has(&self, entry: &Entry) -> bool {
        self.hashes.contains(&self.hash_of(entry))
    }

    fn hash_of(&self, entry: &Entry) -> u64 {
        let Entry { at, session, source, action, counts, .. } = entry;
        self.hasher.hash_one((at.as_millisecond(), session, source, *action as u8, counts.total()))
    }
}
