//! A safe copy in the app: made, shown with what could not be checked, and only then saved.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use serde::Serialize;
use ts_rs::TS;

use super::job::{Job, Request};
use crate::base::{Error, Message, Result};
use crate::install::Program;
use crate::mask::Finder;
use crate::mask::copy::{Ready, Sort};
use crate::msg;
use crate::store::Store;

#[derive(Serialize, TS)]
pub struct CopyOffer {
    pub summary: Message,
    pub gaps: Vec<Message>,
}

/// The one that waits to be saved.
#[derive(Default)]
pub struct Waiting(Mutex<Option<Ready>>);

impl Waiting {
    pub fn make(
        &self,
        store: &Store,
        program: &Program,
        job: &Job,
        request: &Request,
        content: &[u8],
    ) -> Result<CopyOffer> {
        let (ready, content): (Ready, _) = job.run(&store.home, program, request, content)?;
        let offer = CopyOffer { summary: ready.summary(store), gaps: ready.gaps.clone() };
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(Ready { content, ..ready });
        Ok(offer)
    }

    /// `choose` is offered a name that is made from the original's. Returns `false` if it declines.
    pub fn save(
        &self,
        store: &Store,
        original: &str,
        choose: impl FnOnce(&str) -> Option<PathBuf>,
    ) -> Result<bool> {
        let mut waiting = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (ready, original) = (waiting.as_ref().ok_or(Error::Stale)?, Path::new(original));
        let (finder, stem) = (
            Finder::guessing(&store.config)?,
            original.file_stem().unwrap_or_default().to_string_lossy(),
        );
        let name = match ready.sort {
            Sort::Restored => msg!("copy-name-restored", name = &*stem),
            // A file's name goes wherever the file does.
            _ => msg!(
                "copy-name",
                name = if finder.count([&*stem])?.is_empty() { &stem } else { "garim" }
            ),
        };
        let ending =
            original.extension().filter(|_| ready.sort != Sort::Text).unwrap_or("txt".as_ref());
        let Some(path) = choose(&format!("{}.{}", name.say(store.language()), ending.display()))
        else {
            return Ok(false);
        };
        ready.save(store, &path)?;
        *waiting = None;
        Ok(true)
    }
}
