//! A safe copy in the app: made, shown with what could not be checked, and only then saved.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use serde::Serialize;
use ts_rs::TS;

use super::job::{Job, Request};
use super::lock;
use crate::base::{Error, Message, Result};
use crate::install::Program;
use crate::mask::copy::{Ready, Sort};
use crate::msg;
use crate::store::Store;

#[derive(Serialize, TS)]
pub struct CopyOffer {
    pub summary: Message,
    pub gaps: Vec<Message>,
    /// For a text that was typed or pasted: the text with its values.
    pub text: Option<String>,
}

#[derive(Clone, Copy)]
pub enum Way {
    Mask,
    Restore,
}

/// Holds the copy that waits to be saved.
#[derive(Default)]
pub struct Waiting {
    copy: Mutex<Option<Unsaved>>,
}

struct Unsaved {
    ready: Ready,
    suggested_name: String,
}

impl Waiting {
    /// `upload` is the file's name on a line of its own, and then its content. A text that is no
    /// file has an empty name.
    pub fn make(
        &self,
        store: &Store,
        program: &Program,
        job: &Job,
        way: Way,
        upload: &[u8],
    ) -> Result<CopyOffer> {
        let end_of_name = memchr::memchr(b'\n', upload).ok_or(Error::UnreadableEvent)?;
        let name = String::from_utf8_lossy(&upload[..end_of_name]);
        let original = Path::new(&*name);
        let stem = original.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let request = match way {
            Way::Mask => Request::Mask(stem),
            Way::Restore => Request::Restore(stem),
        };
        let (ready, content): (Ready, _) =
            job.run(&store.home, program, &request, &upload[end_of_name + 1..])?;
        let offer = CopyOffer {
            summary: ready.summary(store),
            gaps: ready.gaps.iter().cloned().chain(ready.kinds_off(store)).collect(),
            text: if name.is_empty() { String::from_utf8(content.clone()).ok() } else { None },
        };
        let suggested_name = suggested_name(store, &ready, original);
        *lock(&self.copy) = Some(Unsaved { ready: Ready { content, ..ready }, suggested_name });
        Ok(offer)
    }

    /// `choose` is offered a name. Returns `false` if it declines. Until it is saved, the copy waits.
    pub fn save(
        &self,
        store: &Store,
        choose: impl FnOnce(&str) -> Option<PathBuf>,
    ) -> Result<bool> {
        let mut waiting = lock(&self.copy);
        let Unsaved { ready, suggested_name } = waiting.as_ref().ok_or(Error::Stale)?;
        let Some(path) = choose(suggested_name) else { return Ok(false) };
        ready.save(store, &path)?;
        *waiting = None;
        Ok(true)
    }
}

fn suggested_name(store: &Store, ready: &Ready, original: &Path) -> String {
    let language = store.language();
    let name = match ready.sort {
        Sort::Restored { .. } => {
            let of_a_copy = msg!("copy-name", name = "").say(language);
            let name = ready.name.trim_end_matches(of_a_copy.trim()).trim_end();
            // A value may have a sign that no file's name can.
            let name = name.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "-");
            msg!("copy-name-restored", name = name)
        }
        _ => msg!("copy-name", name = &ready.name),
    };
    let ending = match original.extension() {
        Some(ending) if ready.sort != Sort::Text => ending.to_string_lossy(),
        _ => "txt".into(),
    };
    format!("{}.{ending}", name.say(language).trim())
}
