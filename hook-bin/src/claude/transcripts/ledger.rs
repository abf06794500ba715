//! Where cleaning has put tags. A conversation that Garim protected has tags of its own, and undoing
//! the cleaning must leave those.
//!
//! Each cleaned file has a ledger in Garim's folder. It names a line by its digest, and holds no value.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::io::Write;
use std::ops::Range;
use std::path::PathBuf;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::files::File;
use crate::base::{IoContext, Result};
use crate::store::{Home, files};

/// A ledger outlives its file by this long, since the file may be on a drive that is not connected.
const WITHOUT_ITS_FILE: SignedDuration = SignedDuration::from_hours(366 * 24);

/// A tag that cleaning has put in a line.
#[derive(Clone, Serialize, Deserialize)]
pub struct Swap {
    pub span: Range<usize>,
    /// If the value was written in an unusual way, the id of those very bytes in the vault.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub original: Option<String>,
}

#[derive(Default)]
pub struct Ledger {
    /// The swaps in each line, by the line's digest.
    by_line: HashMap<String, Vec<Swap>>,
}

impl Ledger {
    pub fn load(home: &Home, file: &File) -> Result<Self> {
        let content = files::read(&path(home, file))?.unwrap_or_default();
        // A kill may have cut an entry short. The cleaning that it describes then never took place.
        let entries = content.split(|byte| *byte == b'\n');
        let by_line = entries.filter_map(|entry| serde_json::from_slice(entry).ok()).collect();
        Ok(Self { by_line })
    }

    pub fn is_empty(&self) -> bool {
        self.by_line.is_empty()
    }

    /// Notes the swaps, which are in order, in one or more lines as cleaning has left them.
    pub fn note(&mut self, cleaned: &[u8], swaps: Vec<Swap>) {
        let mut swaps = swaps.into_iter().peekable();
        let mut start = 0;
        for line in lines(cleaned) {
            let mut own = Vec::new();
            while let Some(swap) = swaps.next_if(|swap| swap.span.start < start + line.len()) {
                own.push(Swap { span: swap.span.start - start..swap.span.end - start, ..swap });
            }
            if !own.is_empty() {
                self.by_line.insert(digest(line.trim_ascii_end()), own);
            }
            start += line.len();
        }
    }

    /// The swaps of the latest cleaning in one or more lines, in order.
    pub fn swaps_in(&self, bytes: &[u8]) -> Vec<Swap> {
        let mut swaps = Vec::new();
        if self.is_empty() {
            return swaps;
        }
        let mut start = 0;
        for line in lines(bytes) {
            for swap in self.by_line.get(&digest(line.trim_ascii_end())).into_iter().flatten() {
                if swap.span.start < swap.span.end && swap.span.end <= line.len() {
                    let span = start + swap.span.start..start + swap.span.end;
                    swaps.push(Swap { span, original: swap.original.clone() });
                }
            }
            start += line.len();
        }
        swaps
    }

    /// Adds these entries to the file's ledger, and waits until they are on the disk.
    pub fn add_to_the_disk(&self, home: &Home, file: &File) -> Result<()> {
        if self.is_empty() {
            return Ok(());
        }
        let path = path(home, file);
        let entries =
            String::from_iter(self.by_line.iter().map(|entry| format!("\n{}", json!(entry))));
        let mut ledger = files::open_private(&path)?;
        ledger.write_all(entries.as_bytes()).at(&path)?;
        ledger.sync_all().at(&path)
    }
}

/// Removes the ledgers of the files that Claude Code has deleted long ago.
pub fn sweep(home: &Home, existing: &[File]) {
    let needed = BTreeSet::from_iter(existing.iter().map(|file| path(home, file)));
    let long_ago = Timestamp::now() - WITHOUT_ITS_FILE;
    for entry in fs::read_dir(folder(home)).into_iter().flatten().flatten() {
        let path = entry.path();
        if !needed.contains(&path) && files::changed_at(&path).is_some_and(|at| at < long_ago) {
            let _ = fs::remove_file(path);
        }
    }
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|byte| *byte == b'\n')
}

pub fn folder(home: &Home) -> PathBuf {
    home.history().join("ledgers")
}

/// It does not depend on the project's folder, which changes when the project is moved.
fn path(home: &Home, file: &File) -> PathBuf {
    let name = file.name.file_name().unwrap_or_default();
    let owner = file.conversation.as_deref().unwrap_or_default();
    folder(home).join(digest(format!("{owner} {}", name.display()).as_bytes()))
}

pub fn digest(bytes: &[u8]) -> String {
    hex::encode(&Sha256::digest(bytes)[..16])
}
