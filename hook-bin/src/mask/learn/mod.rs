//! Makes known the values in the files that a call may have read, before its output is masked. They
//! are then hidden in any layout, with or without their header.
//!
//! A file of ordinary size is learnt whole, once for each version. A larger one, or any file when
//! time is short, is searched for the output's own words and numbers, and only the rows that hold
//! them are learnt. Either way the output is masked the same. If neither can be done, the error
//! withholds the output.

mod candidates;
mod clues;
mod columns;
mod content;
mod disks;
mod folders;
mod search;
mod sieve;
mod sqlite;

use std::cell::OnceCell;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

pub use candidates::Trail;

use super::find::{Finder, Reach};
use super::hide::Masker;
use super::phrases::Phrases;
use super::places;
use crate::base::{Basis, Error, Result};
use crate::detect::{self, Finding};
use crate::document::head;
use crate::store::vault::{Learnt, Sources};
use crate::store::{Config, Store};
use candidates::Candidate;
use clues::Odds;
use content::Content;
use disks::Disks;
use sieve::{Concealed, Match};

/// A new release may find more in a file.
const RELEASE: &str = env!("CARGO_PKG_VERSION");
/// After this long, no more files are learnt whole, and the rest are searched.
const TIME_TO_LEARN: Duration = Duration::from_secs(4);
/// After this long the output is withheld, since Claude Code would soon stop waiting.
const TIME_TO_SEARCH: Duration = Duration::from_secs(20);
/// So many bytes are opened of the files that a call does not name, whatever it has printed. Past
/// that, a file is passed over if the output cannot be showing its rows.
const BYTES_OPENED_ANYWAY: u64 = 16 << 20;

/// For a call that has ended. If this fails, its output must be withheld.
pub fn from_a_call(store: &Store, trail: &Trail, output: &[String]) -> Result<()> {
    let started = Instant::now();
    let mut candidates = candidates::of(trail, output, started + TIME_TO_SEARCH)?;
    if candidates.is_empty() {
        return Ok(());
    }
    let sources = match Sources::open(store) {
        Err(Error::KeyLocked | Error::KeyLost) => None,
        sources => Some(sources?),
    };
    if let Some(sources) = &sources {
        candidates::add_origins(&mut candidates, sources.unlearnt()?);
    }
    let Config { kinds_off, columns, .. } = &store.config;
    let allowed = Vec::from_iter(store.config.allowed());
    let mut check = Check {
        store,
        sources,
        disks: Disks::new(trail.project),
        project: trail.project,
        logged_project: OnceCell::new(),
        settings: format!("{RELEASE} {kinds_off:?} {allowed:?} {columns:?}"),
        output,
        phrases: OnceCell::new(),
        concealed: OnceCell::new(),
        has_suspects: OnceCell::new(),
        started,
        bytes_left: BYTES_OPENED_ANYWAY,
    };
    candidates.iter().try_for_each(|candidate| check.file(candidate))
}

/// For a call that has been allowed, and may move or remove these files.
pub fn ahead(store: &Store, project: &Path, files: &[PathBuf]) -> Result<()> {
    from_a_call(store, &Trail { files, folders: &[], scripts: &[], project }, &[])
}

/// Some rows of a file, and the values in them.
struct Rows<'a> {
    text: &'a [u8],
    findings: Vec<Finding>,
}

#[derive(PartialEq)]
enum Progress {
    Done,
    /// The file is too large to learn whole, or time has run out.
    Unfinished,
}

/// The check of one call's output.
struct Check<'a> {
    store: &'a Store,
    /// `None` while the key is out of reach.
    sources: Option<Sources<'a>>,
    disks: Disks<'a>,
    project: &'a Path,
    logged_project: OnceCell<String>,
    /// All that decides what is found in a file. When it changes, each file is learnt again.
    settings: String,
    output: &'a [String],
    phrases: OnceCell<Phrases>,
    concealed: OnceCell<Concealed>,
    has_suspects: OnceCell<bool>,
    started: Instant,
    bytes_left: u64,
}

impl Check<'_> {
    fn file(&mut self, file: &Candidate) -> Result<()> {
        let version =
            format!("{:?} {} {:?} {}", file.path, file.size, file.changed_at, self.settings);
        let learnt = match &self.sources {
            Some(sources) => sources.learnt(&version)?,
            None => None,
        };
        if let (Some(sources), Some(learnt)) = (&self.sources, &learnt) {
            let found = self.sift(sources, file, &learnt.sieve);
            if learnt.is_stored || !found.is_worth_learning(file.odds) {
                return self.note_if_read(file, found);
            }
        } else if file.odds != Odds::Named {
            match self.bytes_left.checked_sub(file.cost()) {
                Some(bytes_left) => self.bytes_left = bytes_left,
                None if self.may_show_rows_of(file)? => {}
                None => return Ok(()),
            }
        }
        let content = match self.open(file) {
            Ok(content) => content,
            Err(error) => return self.do_without(file, error),
        };
        if self.learn_whole(file, &version, &content)? == Progress::Done {
            return Ok(());
        }
        self.learn_the_rows_shown(file, &content)?;
        if learnt.is_none() && file.odds != Odds::Named && file.is_packed() {
            self.keep_a_sieve(&version, &content)?;
        }
        Ok(())
    }

    /// Whether the output may show rows of a file without their header. What decides it is the
    /// output and the disk, and never the time or the work that has been spent.
    fn may_show_rows_of(&self, file: &Candidate) -> Result<bool> {
        if file.odds == Odds::Nearby {
            // The text of a letter or a slide carries its own labels.
            let has_rows = file.is_a_table() || !file.is_packed();
            if !has_rows || !self.has_suspects() {
                return Ok(false);
            }
        }
        match &self.sources {
            Some(sources) if file.odds != Odds::Named => Ok(!self.disks.rule_out(sources, file)?),
            _ => Ok(true),
        }
    }

    /// Whether the output has anything that could be the value in a cell.
    fn has_suspects(&self) -> bool {
        // A column of the person's own choosing can hold any word or number.
        let has_own_columns = !self.store.config.columns.is_empty();
        let has_suspects = || self.output.iter().any(|text| detect::has_suspects(text));
        has_own_columns || *self.has_suspects.get_or_init(has_suspects)
    }

    fn open(&self, file: &Candidate) -> Result<Content> {
        if self.started.elapsed() > TIME_TO_SEARCH {
            return Err(Error::Unsearched(file.path.clone()));
        }
        Content::open(&file.path)
    }

    /// Decides whether the output can pass although this file could not be read.
    fn do_without(&self, file: &Candidate, error: Error) -> Result<()> {
        match error {
            _ if self.phrases().is_empty() => Ok(()),
            _ if !self.may_show_rows_of(file)? => Ok(()),
            Error::Unsearched(_) => Err(error),
            // The call could not read it either.
            Error::Io { source, .. }
                if matches!(source.kind(), ErrorKind::NotFound | ErrorKind::PermissionDenied) =>
            {
                Ok(())
            }
            _ if file.is_a_table() => Err(Error::Unsearched(file.path.clone())),
            _ => Ok(()),
        }
    }

    /// Shows `visit` the values of a file, some rows at a time, until `limit` has passed.
    fn find_in<'t>(
        &self,
        parts: &'t [Vec<u8>],
        limit: Duration,
        mut visit: impl FnMut(Rows<'t>),
    ) -> Result<Progress> {
        let finder = Finder::new(self.store, Reach::Sure)?;
        for part in parts {
            for piece in content::pieces(part) {
                if self.started.elapsed() > limit {
                    return Ok(Progress::Unfinished);
                }
                let text = &part[piece.clone()];
                let findings = finder.find_after(head(&part[..piece.start]), text)?;
                visit(Rows { text, findings });
            }
        }
        Ok(Progress::Done)
    }

    /// Unpacking a large workbook takes seconds, which its sieve saves each later call beside it.
    fn keep_a_sieve(&self, version: &str, content: &Content) -> Result<()> {
        let (Some(sources), Some(parts)) = (&self.sources, content.parts()) else { return Ok(()) };
        let mut sieve = sieve::Maker::default();
        let progress =
            self.find_in(parts, TIME_TO_SEARCH, |rows| sieve.add(sources, &rows.findings))?;
        if progress == Progress::Done {
            sources.note_learnt(version, &Learnt { is_stored: false, sieve: sieve.finish() })?;
        }
        Ok(())
    }

    fn learn_whole(&self, file: &Candidate, version: &str, content: &Content) -> Result<Progress> {
        let (Some(sources), Some(parts)) = (&self.sources, content.if_small()) else {
            return Ok(Progress::Unfinished);
        };
        let mut all = Vec::new();
        let mut sieve = sieve::Maker::default();
        let progress = self.find_in(parts, TIME_TO_LEARN, |rows| {
            sieve.add(sources, &rows.findings);
            all.push(rows);
        })?;
        if progress == Progress::Unfinished {
            return Ok(progress);
        }
        let sieve = sieve.finish();
        let found = self.sift(sources, file, &sieve);
        let is_stored = found.is_worth_learning(file.odds);
        if is_stored {
            for rows in all {
                if self.started.elapsed() > TIME_TO_LEARN {
                    return Ok(Progress::Unfinished);
                }
                self.store_values(sources, file, rows)?;
            }
        }
        sources.note_learnt(version, &Learnt { is_stored, sieve })?;
        self.note_if_read(file, found)?;
        Ok(Progress::Done)
    }

    fn learn_the_rows_shown(&self, file: &Candidate, content: &Content) -> Result<()> {
        if let Some(sources) = &self.sources
            && file.odds == Odds::Named
        {
            sources.note_unlearnt(&file.path)?;
        }
        if self.phrases().is_empty() {
            return Ok(());
        }
        let excerpts = search::rows_with(self.phrases(), content, self.started + TIME_TO_SEARCH);
        let excerpts = excerpts.ok_or_else(|| Error::Unsearched(file.path.clone()))?;
        let finder = Finder::new(self.store, Reach::Sure)?;
        for excerpt in &excerpts {
            let findings = finder.find_after(&excerpt.head, &excerpt.rows)?;
            let found = sieve::best_match(self.phrases(), &findings);
            if !found.is_worth_learning(file.odds) {
                continue;
            }
            match &self.sources {
                Some(sources) => {
                    self.store_values(sources, file, Rows { text: &excerpt.rows, findings })?;
                    self.note_if_read(file, found)?;
                    sources.note_unlearnt(&file.path)?;
                }
                // Nothing can be stored, so a value that needs its header would go unnoticed.
                None if findings.iter().any(|finding| finding.basis == Basis::Context) => {
                    self.store.key()?;
                    return Err(Error::KeyLocked);
                }
                None => {}
            }
        }
        Ok(())
    }

    fn store_values(&self, sources: &Sources, file: &Candidate, rows: Rows) -> Result<()> {
        let mut masker = Masker::for_learning(self.store, sources.of(&file.path))?;
        masker.learn(rows.text, rows.findings)?;
        masker.finish().map(drop)
    }

    /// How much of a file's values the output holds.
    fn sift(&self, sources: &Sources, file: &Candidate, sieve: &[u8]) -> Match {
        if sieve.is_empty() {
            Match::Nothing
        } else if file.odds == Odds::Named {
            // It has been read, whatever the output holds.
            Match::Distinctive
        } else {
            self.concealed.get_or_init(|| Concealed::new(sources, self.phrases())).best_match(sieve)
        }
    }

    /// The common values of a file that has been read are hidden throughout this call's output.
    fn note_if_read(&self, file: &Candidate, found: Match) -> Result<()> {
        if let Some(sources) = &self.sources
            && found.shows_it_was_read(file.odds)
        {
            let project =
                self.logged_project.get_or_init(|| places::project(self.store, self.project));
            let logged = places::files(self.store, self.project, [file.path.clone()]).concat();
            sources.note_read(sources.of(&file.path), project, &logged)?;
        }
        Ok(())
    }

    fn phrases(&self) -> &Phrases {
        self.phrases.get_or_init(|| Phrases::of(self.output))
    }
}
