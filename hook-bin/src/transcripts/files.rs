//! Where Claude Code keeps its history, and which of it is in use.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::Deserialize;
use walkdir::WalkDir;

use crate::base::Result;
use crate::claude;
use crate::store::files;

pub struct File {
    pub path: PathBuf,
    /// `None` for the history of prompts, and for pasted text.
    pub conversation: Option<String>,
    pub size: usize,
    pub changed_at: Timestamp,
}

impl File {
    pub fn at(path: PathBuf, conversation: Option<String>) -> Self {
        let size = path.metadata().map_or(0, |file| file.len() as usize);
        Self { changed_at: files::changed_at(&path).unwrap_or_default(), path, conversation, size }
    }

    pub fn has_rows(&self) -> bool {
        self.path.extension().is_some_and(|ending| ending == "jsonl")
    }

    pub fn is_in_use(&self) -> Result<bool> {
        let open = in_use()?;
        Ok(self.conversation.as_ref().is_some_and(|id| open.contains(id)))
    }
}

/// A conversation's files are next to each other.
pub fn all() -> Result<Vec<File>> {
    let folder = claude::folder()?;
    let under = |name: &str| {
        WalkDir::new(folder.join(name))
            .sort_by_file_name()
            .into_iter()
            .flatten()
            .filter(|entry| entry.file_type().is_file())
    };
    let is_text = |path: &PathBuf| {
        path.extension()
            .is_some_and(|ending| ["jsonl", "json", "txt"].iter().any(|own| ending == *own))
    };
    let of_projects =
        under("projects").map(|entry| entry.into_path()).filter(is_text).filter_map(|path| {
            let name = path.strip_prefix(folder.join("projects")).ok()?.iter().nth(1)?.to_str()?;
            let id = name.strip_suffix(".jsonl").unwrap_or(name).to_owned();
            // Claude's memory is the person's own writing, and has no copy to fall back on.
            (id != "memory" && !id.contains('.')).then(|| File::at(path, Some(id)))
        });
    let others = ["history.jsonl", "paste-cache"]
        .into_iter()
        .flat_map(under)
        .map(|entry| entry.into_path())
        .filter(is_text);
    Ok(of_projects.chain(others.map(|path| File::at(path, None))).collect())
}

pub fn with_its_subagents(transcript: &Path) -> impl Iterator<Item = File> {
    let theirs =
        WalkDir::new(transcript.with_extension("").join("subagents")).into_iter().flatten();
    let theirs = theirs.map(|entry| File::at(entry.into_path(), None)).filter(File::has_rows);
    std::iter::once(File::at(transcript.to_owned(), None)).chain(theirs)
}

/// Each running Claude Code names its conversation in a file, which a crash leaves behind.
pub fn in_use() -> Result<BTreeSet<String>> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Running {
        pid: u32,
        session_id: String,
    }
    let entries = fs::read_dir(claude::folder()?.join("sessions")).into_iter().flatten().flatten();
    let all = entries
        .filter_map(|entry| serde_json::from_slice::<Running>(&fs::read(entry.path()).ok()?).ok());
    Ok(all.filter(|running| is_alive(running.pid)).map(|running| running.session_id).collect())
}

#[cfg(unix)]
fn is_alive(pid: u32) -> bool {
    use rustix::process::{Pid, test_kill_process};
    Pid::from_raw(pid.cast_signed().max(0))
        .is_some_and(|pid| test_kill_process(pid) != Err(rustix::io::Errno::SRCH))
}

#[cfg(windows)]
fn is_alive(pid: u32) -> bool {
    use winsafe::{HPROCESS, co};
    HPROCESS::OpenProcess(co::PROCESS::QUERY_LIMITED_INFORMATION, false, pid)
        .map_or_else(|error| error == co::ERROR::ACCESS_DENIED, |_| true)
}
