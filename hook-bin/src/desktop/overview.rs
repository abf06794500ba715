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
        let (status, records) = (health::status(home, None), history::all(home));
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
            history: (0..records.len())
                .rev()
                .take(MOST_PAST)
                .map(|at| past(&records[at], &records[at + 1..]))
                .collect(),
            older_changes: records.len().saturating_sub(MOST_PAST),
            data_folder: home.root().display().to_string(),
            version: env!("CARGO_PKG_VERSION"),
            company: mem::take(&mut store.config.company),
            config: store.config,
        }
    }

    /// What the tray says: the state, whatever qualifies it, and today's count.
    pub fn lines(&self) -> Vec<String> {
        let (status, say) = (&self.status, |message: Message| Some(message.say(self.language)));
        let cause =
            status.problems.first().map(|problem| redact(&problem.message.say(self.language)));
        let lines = [
            say(status.headline()),
            cause.map(|cause| shortened(&cause)),
            say(msg!("alert-locked")).filter(|_| status.key_locked),
            Kind::say_off(&status.kinds_off, self.language).map(|line| shortened(&line)),
            say(msg!("tray-today", count = status.hidden_today.total())),
        ];
        lines.into_iter().flatten().collect()
    }
}

/// A menu is as wide as its longest line.
fn shortened(line: &str) -> String {
    line.char_indices()
        .nth(LONGEST_LINE)
        .map_or(line.to_owned(), |(end, _)| format!("{}…", &line[..end]))
}

fn past(record: &history::Record, later: &[history::Record]) -> PastChange {
    let edit = record.changes.first().filter(|_| !record.is_about_garim());
    PastChange {
        number: record.number,
        is_undone: edit.is_some_and(|edit| {
            later.iter().any(|other| {
                other.purpose == Purpose::Undo
                    && other.changes.iter().any(|change| {
                        change.reversed().sentences() == edit.sentences()
                            && change.path == edit.path
                    })
            })
        }),
        at: record.at,
        purpose: record.purpose,
        settings: edit
            .map_or(record.target.settings(), |edit| edit.path.clone())
            .display()
            .to_string(),
        summary: edit.map(FileChange::sentences).unwrap_or_default(),
    }
}

/// By its files or its program. A desktop session's `PATH` often lacks the latter.
fn is_claude_code_here() -> bool {
    let home = env::home_dir().unwrap_or_default();
    let path = env::var_os("PATH").unwrap_or_default();
    let mut folders = env::split_paths(&path).chain([home.join(".local").join("bin")]);
    Target::user().is_ok_and(|target| target.folder().exists())
        || home.join(".claude.json").exists()
        || folders.any(|folder| {
            ["claude", "claude.exe", "claude.cmd"].iter().any(|name| folder.join(name).is_file())
        })
}
