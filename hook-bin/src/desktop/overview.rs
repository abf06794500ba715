//! All that the window and the tray show about Garim's state, in one piece.

use std::path::PathBuf;
use std::{env, mem};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::guards::PolicyView;
use crate::base::{Kind, Language, Message, Result};
use crate::detect::redact;
use crate::install::health::{self, Status};
use crate::install::{FileChange, Purpose, Target, history};
use crate::msg;
use crate::store::activity::{self, Day};
use crate::store::{Company, Config, Home, Store};

const CHART_DAYS: u8 = 14;
const LONGEST_LINE: usize = 60;
const MOST_PAST: usize = 50;

#[derive(Serialize, TS)]
pub struct Overview {
    pub status: Status,
    /// The company's settings are joined in.
    pub config: Config,
    pub company: Company,
    pub policy: PolicyView,
    /// For each project's routines, why a file of its briefing cannot be read.
    pub unread: Vec<Vec<Message>>,
    /// The kinds that are hidden.
    pub kinds: Vec<Kind>,
    /// The config's, or else the system's.
    pub language: Language,
    pub claude_found: bool,
    /// What becomes of a picture here, once that has been tried.
    pub pictures: Option<Message>,
    pub days: Vec<Day>,
    /// The id of the latest entry in the activity log.
    pub newest_entry: i64,
    /// Newest first.
    pub history: Vec<PastChange>,
    /// How many more there are.
    pub older_changes: usize,
    pub data_folder: String,
    pub version: &'static str,
}

#[derive(Serialize, TS)]
pub struct PastChange {
    pub number: u32,
    #[ts(type = "string")]
    pub at: Timestamp,
    pub purpose: Purpose,
    pub settings: String,
    /// What it did to the person's own settings. Empty for an install or the like.
    pub summary: Vec<Message>,
    /// A later change has taken it back.
    pub is_undone: bool,
}

/// Where the window may send the person. It cannot name a path or an address of its own.
#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    ClaudeFolder,
    DataFolder,
    ClaudeDownload,
}

impl Place {
    pub fn address(self, home: &Home) -> Result<PathBuf> {
        Ok(match self {
            Self::ClaudeFolder => Target::user()?.folder().to_owned(),
            Self::DataFolder => home.root().to_owned(),
            Self::ClaudeDownload => "https://claude.com/product/claude-code".into(),
        })
    }
}

impl Overview {
    /// Whatever cannot be read is among the status's problems.
    pub fn of(home: &Home) -> Self {
        let mut store = Store::open_or_default(home);
        let status = health::status(home, None);
        let records = history::all(home);
        Self {
            pictures: status.pictures.clone(),
            status,
            policy: PolicyView::of(home),
            unread: store.config.routines.iter().map(super::routines::unread).collect(),
            kinds: Kind::ALL.into_iter().filter(|kind| store.config.is_on(*kind)).collect(),
            language: store.language(),
            claude_found: is_claude_code_here(),
            days: activity::days(&store, CHART_DAYS).unwrap_or_default(),
            newest_entry: activity::newest_id(&store).unwrap_or_default(),
            history: latest_changes(&records),
            older_changes: records.len().saturating_sub(MOST_PAST),
            data_folder: home.root().display().to_string(),
            version: env!("CARGO_PKG_VERSION"),
            company: mem::take(&mut store.config.company),
            config: store.config,
        }
    }

    /// What the tray says: the state, whatever qualifies it, and today's count.
    pub fn lines(&self) -> Vec<String> {
        let status = &self.status;
        let language = self.language;
        let mut lines = vec![status.headline().say(language)];
        if let Some(problem) = status.problems.first() {
            lines.push(shortened(&redact(&problem.message.say(language))));
        }
        if status.key_locked {
            lines.push(msg!("alert-locked").say(language));
        }
        if let Some(kinds_off) = Kind::say_off(&status.kinds_off, language) {
            lines.push(shortened(&kinds_off));
        }
        lines.push(msg!("tray-today", count = status.hidden_today.total()).say(language));
        lines
    }
}

/// A menu is as wide as its longest line.
fn shortened(line: &str) -> String {
    match line.char_indices().nth(LONGEST_LINE) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_owned(),
    }
}

/// `records` has the oldest first, and the result the newest.
fn latest_changes(records: &[history::Record]) -> Vec<PastChange> {
    let newest_first = records.iter().enumerate().rev().take(MOST_PAST);
    newest_first.map(|(at, record)| past_change(record, &records[at + 1..])).collect()
}

fn past_change(record: &history::Record, later: &[history::Record]) -> PastChange {
    let edit = if record.is_about_garim() { None } else { record.changes.first() };
    let settings = match edit {
        Some(edit) => edit.path.clone(),
        None => record.target.settings(),
    };
    PastChange {
        number: record.number,
        is_undone: edit.is_some_and(|edit| later.iter().any(|other| takes_back(other, edit))),
        at: record.at,
        purpose: record.purpose,
        settings: settings.display().to_string(),
        summary: edit.map(FileChange::sentences).unwrap_or_default(),
    }
}

fn takes_back(record: &history::Record, edit: &FileChange) -> bool {
    let reverses_it = |change: &FileChange| {
        change.path == edit.path && change.reversed().sentences() == edit.sentences()
    };
    record.purpose == Purpose::Undo && record.changes.iter().any(reverses_it)
}

/// Looks for Claude Code's files as well as its program, which a desktop session's `PATH` often
/// lacks.
fn is_claude_code_here() -> bool {
    let home = env::home_dir().unwrap_or_default();
    let has_its_folder = Target::user().is_ok_and(|target| target.folder().exists());
    if has_its_folder || home.join(".claude.json").exists() {
        return true;
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let mut folders = env::split_paths(&path).chain([home.join(".local").join("bin")]);
    let names = ["claude", "claude.exe", "claude.cmd"];
    folders.any(|folder| names.iter().any(|name| folder.join(name).is_file()))
}
