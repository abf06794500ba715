//! Notices what the hooks and other programs change. While nothing does, a look costs a few
//! dozen `stat` calls, which also work through links and on network folders.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use jiff::Timestamp;

use super::alerts::{Alert, Alerts};
use super::overview::Overview;
use super::projects;
use crate::setup::Target;
use crate::store::activity::{self, Filter};
use crate::store::marks::Mark;
use crate::store::{Home, Store};

pub const INTERVAL: Duration = Duration::from_millis(400);
/// For what has no file to watch, such as midnight.
const LONGEST_GAP: Duration = Duration::from_secs(30);

type Stamps = Vec<Option<(SystemTime, u64)>>;

pub struct Watch {
    home: Home,
    pub overview: Overview,
    alerts: Alerts,
    /// Those whose settings are watched.
    projects: Vec<String>,
    stamps: Stamps,
    read_at: Instant,
}

impl Watch {
    pub fn new(home: Home) -> Self {
        let overview = Overview::of(&home);
        Self {
            alerts: Alerts::new(overview.status.state),
            overview,
            home,
            projects: Vec::new(),
            stamps: Vec::new(),
            read_at: Instant::now(),
        }
    }

    /// Returns whether the overview was read anew, and the notifications to show.
    pub fn look(&mut self) -> (bool, Vec<Alert>) {
        let stamps = self.stamps();
        let pause_is_over =
            self.overview.status.paused_until.is_some_and(|end| end <= Timestamp::now());
        let is_stale =
            stamps != self.stamps || pause_is_over || self.read_at.elapsed() > LONGEST_GAP;
        if is_stale {
            let known = self.overview.newest_entry;
            (self.overview, self.stamps, self.read_at) =
                (Overview::of(&self.home), stamps, Instant::now());
            self.projects = projects::known(&Store::open_or_default(&self.home));
            self.note_entries_after(known);
        }
        (is_stale, self.alerts.due(self.overview.status.state, Instant::now()))
    }

    fn note_entries_after(&mut self, known: i64) {
        let filter = Filter {
            after: Some(known),
            before: Some(self.overview.newest_entry + 1),
            ..Filter::default()
        };
        // A log that cannot be read is already among the overview's problems.
        let _ = activity::each(&Store::open_or_default(&self.home), &filter, None, |entry| {
            self.alerts.note(&entry, self.overview.config.notify_masking);
            Ok(())
        });
    }

    fn stamps(&self) -> Stamps {
        let home = &self.home;
        let own = [
            home.config(),
            home.policy(),
            home.database(),
            home.database().with_extension("db-wal"),
            home.state(),
            home.backups(),
            home.binary(),
        ];
        let seen = [Mark::SeenFull, Mark::SeenBasic].map(|mark| mark.path(home));
        let installs = self.overview.status.installs.iter().map(|install| install.target.clone());
        let claudes = Target::user()
            .into_iter()
            .chain(installs)
            .flat_map(|target| [target.settings(), target.bridge().join("hooks")]);
        let projects = self.projects.iter().map(|project| Path::new(project).join(".claude"));
        let claudes = claudes.chain(projects.flat_map(|folder| {
            ["settings.json", "settings.local.json"].map(|name| folder.join(name))
        }));
        let stamp = |path: PathBuf| {
            path.metadata().ok().and_then(|file| Some((file.modified().ok()?, file.len())))
        };
        own.into_iter().chain(seen).chain(claudes).map(stamp).collect()
    }
}
