//! Notices what the hooks and other programs change. While nothing does, a look costs a few
//! dozen `stat` calls, which also work through links and on network folders.

use std::fs::Permissions;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use jiff::Timestamp;

use super::alerts::{Alert, Alerts};
use super::overview::Overview;
use super::with_key;
use crate::claude::scopes;
use crate::install::health::State;
use crate::install::{Program, Target, installs, projects};
use crate::store::activity::{self, Entry, Filter};
use crate::store::marks::Mark;
use crate::store::{Company, Home, Store, computer};

pub const INTERVAL: Duration = Duration::from_millis(400);
/// The overview is read at least this often, since some changes, such as midnight, touch no file.
const LONGEST_GAP: Duration = Duration::from_secs(30);

/// A file that another program is half-way through writing looks broken for a moment.
const GRACE: Duration = Duration::from_secs(2);

/// What tells that a file has changed.
#[derive(PartialEq)]
struct Stamp {
    modified: SystemTime,
    size: u64,
    permissions: Permissions,
}

/// One for each watched file. A file that is not there has none.
type Stamps = Vec<Option<Stamp>>;

pub struct Watch {
    home: Home,
    pub overview: Overview,
    alerts: Alerts,
    files: Vec<PathBuf>,
    stamps: Stamps,
    started_at: Timestamp,
    read_at: Instant,
    broken_since: Option<Instant>,
}

impl Watch {
    pub fn new(home: Home) -> Self {
        let overview = Overview::of(&home);
        Self {
            files: files(&home, &overview),
            alerts: Alerts::new(overview.status.state),
            overview,
            home,
            stamps: Vec::new(),
            started_at: Timestamp::now() - jiff::SignedDuration::from_secs(1),
            read_at: Instant::now(),
            broken_since: None,
        }
    }

    /// Returns whether the overview was read anew, and the notifications to show.
    pub fn look(&mut self) -> (bool, Vec<Alert>) {
        let stamps: Stamps = self.files.iter().map(|path| stamp(path)).collect();
        let pause_is_over =
            self.overview.status.paused_until.is_some_and(|end| end <= Timestamp::now());
        let is_stale = stamps != self.stamps
            || pause_is_over
            || self.broken_since.is_some()
            || self.read_at.elapsed() > LONGEST_GAP;
        let mut has_changed = false;
        if is_stale {
            let fresh = Overview::of(&self.home);
            has_changed = !self.has_a_passing_fault(&fresh);
            if has_changed {
                self.take_over(fresh, stamps);
            }
        }
        (has_changed, self.alerts.due(self.overview.status.state, Instant::now()))
    }

    fn take_over(&mut self, fresh: Overview, stamps: Stamps) {
        if self.has_broken(&fresh) && self.home.database().exists() {
            let entry = Entry::new(activity::Action::Weakened)
                .because(&crate::msg!("headline-needs-repair"));
            let _ = activity::record(&Store::open_or_default(&self.home), &entry, None);
        }
        let newest_known = std::mem::replace(&mut self.overview, fresh).newest_entry;
        self.files = files(&self.home, &self.overview);
        self.stamps = stamps;
        self.read_at = Instant::now();
        self.note_entries_after(newest_known);
    }

    fn has_broken(&self, fresh: &Overview) -> bool {
        fresh.status.state == State::NeedsRepair && self.overview.status.state != State::NeedsRepair
    }

    /// Whether it shows a fault that is too new to be believed.
    fn has_a_passing_fault(&mut self, fresh: &Overview) -> bool {
        let since = self.broken_since.take().unwrap_or_else(Instant::now);
        if self.has_broken(fresh) && since.elapsed() < GRACE {
            self.broken_since = Some(since);
        }
        self.broken_since.is_some()
    }

    fn note_entries_after(&mut self, known: i64) {
        let filter = Filter {
            after: Some(known),
            before: Some(self.overview.newest_entry + 1),
            ..Filter::default()
        };
        let home = self.home.clone();
        let hinted = |text: &str| with_hints(&home, text).unwrap_or_else(|| text.to_owned());
        // A log that cannot be read is already among the overview's problems.
        let _ = activity::each(&Store::open_or_default(&self.home), &filter, None, |entry| {
            // An import brings old entries.
            if entry.at < self.started_at {
                return Ok(());
            }
            let entry =
                Entry { detail: entry.detail.map(|words| words.with_texts(&hinted)), ..entry };
            self.alerts.note(&entry, self.overview.config.notify_masking);
            Ok(())
        });
    }
}

/// The text with a hint in place of each tag. `None` if it has no tag, or the key is out of reach.
fn with_hints(home: &Home, text: &str) -> Option<String> {
    if !text.contains('[') {
        return None;
    }
    let mut hints = with_key::hints(home, &Program::installed(home), vec![text.to_owned()]).ok()?;
    hints.pop()?.text
}

/// The files on which the overview depends.
fn files(home: &Home, overview: &Overview) -> Vec<PathBuf> {
    let own = [
        home.config(),
        home.policy(),
        home.database(),
        home.database().with_extension("db-wal"),
        home.pause(),
        home.backups(),
        home.binary(),
        home.key_file(),
        home.set_aside(),
        Company::settings_file(),
        Company::rules_file(),
        computer::program(),
    ];
    let marks = [
        Mark::SeenFull,
        Mark::SeenBasic,
        Mark::KeyLocked,
        Mark::KeyLost,
        Mark::Failed,
        Mark::Crashed,
        Mark::NoHooks,
        Mark::NoBridge,
        Mark::Scripts,
    ]
    .map(|mark| mark.path(home));
    let installs = overview.status.installs.iter().map(|install| install.target.clone());
    let installed =
        Target::user().into_iter().chain(installs).flat_map(|target| installs::files_of(&target));
    let projects = projects::known(&Store::open_or_default(home));
    let of_projects = projects.iter().flat_map(|project| {
        ["settings.json", "settings.local.json"]
            .map(|name| Path::new(project).join(".claude").join(name))
    });
    let managed = ["managed-settings.json", "managed-settings.d"]
        .map(|name| scopes::managed_folder().join(name));
    own.into_iter().chain(marks).chain(installed).chain(of_projects).chain(managed).collect()
}

fn stamp(path: &Path) -> Option<Stamp> {
    let file = path.metadata().ok()?;
    Some(Stamp {
        modified: file.modified().ok()?,
        size: file.len(),
        permissions: file.permissions(),
    })
}
