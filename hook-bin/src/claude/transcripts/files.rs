//! What is in Claude Code's folder: which files are history, which are left alone, and which
//! conversations are in use.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::Deserialize;
use walkdir::WalkDir;

use crate::base::Result;
use crate::claude;
use crate::store::files;

/// The extension that is added to a file's name for the copy that will replace it.
pub const SPARE: &str = "garim";

/// The places in Claude Code's folder that hold history. All else there is named, and left alone.
const PLACES: [(&str, Place); 6] = [
    ("projects", Place::Projects),
    ("tasks", Place::Tasks),
    ("todos", Place::Todos),
    ("debug", Place::Debug),
    ("history.jsonl", Place::Prompts),
    ("paste-cache", Place::Prompts),
];

#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// `PROJECT/ID.jsonl` is a transcript, and `PROJECT/ID/` has its subagents and long results.
    Projects,
    /// `ID/1.json` is a task.
    Tasks,
    /// `ID-agent-….json` is a task list of an older Claude Code.
    Todos,
    /// `ID.txt` is a conversation's debug log.
    Debug,
    /// What was typed or pasted, in any conversation.
    Prompts,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    /// One JSON value on each line.
    Rows,
    /// One JSON value in the whole file.
    Document,
    Text,
}

pub struct File {
    pub path: PathBuf,
    /// Its path inside Claude Code's folder.
    pub name: PathBuf,
    /// `None` for a file that all conversations share.
    pub conversation: Option<String>,
    pub format: Format,
    pub size: usize,
    pub changed_at: Timestamp,
}

impl File {
    fn new(path: PathBuf, name: PathBuf, conversation: Option<String>, format: Format) -> Self {
        let size = path.metadata().map_or(0, |file| file.len() as usize);
        let changed_at = files::changed_at(&path).unwrap_or_default();
        Self { path, name, conversation, format, size, changed_at }
    }

    pub fn is_in_use(&self) -> Result<bool> {
        let Some(id) = &self.conversation else { return Ok(false) };
        Ok(in_use()?.contains(id))
    }

    /// Where its new content is written before that takes its place.
    pub fn spare(&self) -> PathBuf {
        files::behind_links(&self.path).with_added_extension(SPARE)
    }
}

/// Everything in Claude Code's folder, sorted by what Garim does with it.
#[derive(Default)]
pub struct History {
    pub files: Vec<File>,
    /// The spare files of a cleaning or a putting back that did not finish.
    pub leftovers: Vec<File>,
    /// The names of the folders and files that are not history, or that must not change.
    pub left_alone: BTreeSet<String>,
    /// The names of those that may be history, and could not be opened.
    pub inaccessible: Vec<PathBuf>,
}

impl History {
    pub fn find() -> Result<Self> {
        let folder = claude::folder()?;
        let mut history = Self::default();
        let entries = match fs::read_dir(&folder) {
            Ok(entries) => entries,
            Err(_) if !folder.exists() => return Ok(history),
            Err(_) => return Ok(Self { inaccessible: vec![folder], ..history }),
        };
        let names = BTreeSet::from_iter(entries.flatten().map(|entry| entry.file_name()));
        for name in names {
            let name = name.to_string_lossy();
            let original = without_spare(&name);
            match PLACES.iter().find(|(known, _)| *known == original) {
                Some((_, place)) => history.walk(&folder, &name, *place),
                None => _ = history.left_alone.insert(name.into_owned()),
            }
        }
        history.look_beside_linked_files();
        Ok(history)
    }

    fn walk(&mut self, folder: &Path, top: &str, place: Place) {
        // A project's folder or a conversation may have been moved, with a link in its place. A link
        // further in can lead to a file of the person's own, which must not change.
        let deepest_link = if place == Place::Projects { 2 } else { 0 };
        let inside = |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_owned();
        let mut entries =
            WalkDir::new(folder.join(top)).follow_links(true).sort_by_file_name().into_iter();
        while let Some(entry) = entries.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let name = inside(error.path().unwrap_or(&folder.join(top)));
                    let is_a_link = folder.join(&name).is_symlink();
                    if is_a_link && error.depth() > deepest_link || error.loop_ancestor().is_some()
                    {
                        self.leave_alone(place, &name);
                    } else if is_a_link || folder.join(&name).exists() {
                        self.inaccessible.push(name);
                    }
                    continue;
                }
            };
            let name = inside(entry.path());
            let is_a_folder = entry.file_type().is_dir();
            // Claude's memory is read as instructions, and has no other copy.
            let is_memory =
                place == Place::Projects && entry.depth() == 2 && entry.file_name() == "memory";
            if is_memory || entry.path_is_symlink() && entry.depth() > deepest_link {
                self.leave_alone(place, &name);
                if is_a_folder {
                    entries.skip_current_dir();
                }
            } else if entry.file_type().is_file() {
                self.add(entry.into_path(), name, place);
            }
        }
    }

    fn add(&mut self, path: PathBuf, name: PathBuf, place: Place) {
        let parts = Vec::from_iter(name.iter().map(|part| part.to_string_lossy().into_owned()));
        let Some(last) = parts.last() else { return };
        // These are locks, counters and what a file manager leaves.
        if last.starts_with('.') {
            return;
        }
        let original = without_spare(last);
        let is_a_tools_result = parts.iter().any(|part| part == "tool-results");
        let format = match original.rsplit_once('.').map(|(_, extension)| extension) {
            // A transcript that was set aside has a longer name, as in `ID.jsonl.bak`.
            _ if original.contains(".jsonl") => Format::Rows,
            Some("json") if !is_a_tools_result => Format::Document,
            Some("json" | "txt" | "log" | "md" | "csv" | "html" | "xml") => Format::Text,
            _ => return self.leave_alone(place, &name),
        };
        let file = File::new(path, name, conversation_of(place, &parts, format), format);
        if original == last { self.files.push(file) } else { self.leftovers.push(file) }
    }

    /// The spare of a file that is a link lies beside the real file, where no walk comes.
    fn look_beside_linked_files(&mut self) {
        for file in self.files.iter().filter(|file| file.path.is_symlink()) {
            if file.spare().exists() {
                let name = file.name.with_added_extension(SPARE);
                let conversation = file.conversation.clone();
                self.leftovers.push(File::new(file.spare(), name, conversation, file.format));
            }
        }
    }

    /// Notes it by a pattern, so that a thousand pictures are one name and no project is named.
    fn leave_alone(&mut self, place: Place, name: &Path) {
        let top = name.iter().next().unwrap_or_default().to_string_lossy();
        let last = match name.extension() {
            Some(extension) => format!("*.{}", extension.display()),
            None => name.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        };
        let middle = if place == Place::Projects { "/…/" } else { "/" };
        self.left_alone.insert(format!("{top}{middle}{last}"));
    }
}

fn without_spare(name: &str) -> &str {
    match name.rsplit_once('.') {
        Some((original, SPARE)) => original,
        _ => name,
    }
}

/// The id of the conversation that a file belongs to, from the parts of its name.
fn conversation_of(place: Place, parts: &[String], format: Format) -> Option<String> {
    let part = match (place, parts) {
        (Place::Projects, [_, _, transcript]) if format == Format::Rows => transcript,
        (Place::Projects, [_, _, folder, _, ..]) => folder,
        (Place::Tasks, [_, folder, _, ..]) => folder,
        (Place::Todos | Place::Debug, [_, file]) => file,
        _ => return None,
    };
    let id = part.split('.').next()?.split("-agent-").next()?;
    Some(id.to_owned())
}

/// The main transcript of every conversation. This is much quicker than [`History::find`].
pub fn transcripts() -> Result<Vec<PathBuf>> {
    let walk = WalkDir::new(claude::folder()?.join("projects")).follow_links(true);
    let paths = walk.min_depth(2).max_depth(2).into_iter().flatten().map(|entry| entry.into_path());
    Ok(paths.filter(|path| is_a_transcript(path)).collect())
}

fn is_a_transcript(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "jsonl")
}

/// A conversation's transcript, followed by those of its subagents.
pub fn with_its_subagents(transcript: &Path) -> Vec<File> {
    let walk = WalkDir::new(transcript.with_extension("").join("subagents"));
    let theirs = walk.into_iter().flatten().map(|entry| entry.into_path());
    let mut paths = vec![transcript.to_owned()];
    paths.extend(theirs.filter(|path| is_a_transcript(path)));
    paths.into_iter().map(|path| File::new(path.clone(), path, None, Format::Rows)).collect()
}

/// The ids of the conversations that are open. Each running Claude Code names its own in a file,
/// which a crash leaves behind.
pub fn in_use() -> Result<BTreeSet<String>> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Running {
        pid: u32,
        session_id: String,
    }
    let mut ids = BTreeSet::new();
    for entry in fs::read_dir(claude::folder()?.join("sessions")).into_iter().flatten().flatten() {
        if entry.path().extension().is_some_and(|extension| extension == "json")
            && let Ok(content) = fs::read(entry.path())
            && let Ok(running) = serde_json::from_slice::<Running>(&content)
            && is_alive(running.pid)
        {
            ids.insert(running.session_id);
        }
    }
    Ok(ids)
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
