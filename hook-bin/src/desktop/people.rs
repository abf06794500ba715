//! The People screen, and moving to another computer. The window names no path: a file is picked in
//! the system's own dialog, and waits here until the person has agreed.

use std::path::PathBuf;
use std::sync::Mutex;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use ts_rs::TS;

use super::with_key::{self, Request};
use super::{activity, lock};
use crate::base::{Error, Language, Message, Result};
use crate::install::Program;
use crate::people::{Answer, Subject, Warning};
use crate::store::Store;
use crate::transfer::Offer;

#[derive(Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ToForget {
    /// By a tag from an [`Answer`].
    Person(String),
    /// As the log writes it.
    Project(String),
    File,
}

/// What has been shown to the person, and waits for their yes.
#[derive(Default)]
pub struct Pending {
    subject: Mutex<Option<Subject>>,
    import: Mutex<Option<PathBuf>>,
}

pub struct Desk<'a> {
    pub store: Store,
    pub program: &'a Program,
    pub pending: &'a Pending,
}

impl Desk<'_> {
    pub fn find(&self, typed: String) -> Result<Answer> {
        self.ask(&Request::Find(typed))
    }

    pub fn answer_page(&self, tag: String, language: Language) -> Result<String> {
        self.ask(&Request::AnswerPage(tag, language))
    }

    /// `None` if the person picks no file.
    pub fn plan_forgetting(
        &self,
        what: ToForget,
        pick_a_file: impl FnOnce() -> Option<PathBuf>,
    ) -> Result<Option<Warning>> {
        let subject = match what {
            ToForget::Person(tag) => Subject::Person(tag),
            ToForget::Project(logged) => Subject::Project(self.folder_of(&logged)?),
            ToForget::File => match pick_a_file() {
                Some(file) => Subject::File(file),
                None => return Ok(None),
            },
        };
        let warning = self.ask(&Request::PlanForgetting(subject.clone()))?;
        *lock(&self.pending.subject) = Some(subject);
        Ok(Some(warning))
    }

    pub fn forget(&self, cleans_the_history: bool) -> Result<Vec<Message>> {
        let subject = lock(&self.pending.subject).take();
        let request = Request::Forget { subject: subject.ok_or(Error::Stale)?, cleans_the_history };
        self.ask(&request)
    }

    /// `project` is as the log writes it.
    pub fn export(
        &self,
        project: Option<&str>,
        path: PathBuf,
        passphrase: String,
    ) -> Result<Message> {
        let project = project.map(|logged| self.folder_of(logged)).transpose()?;
        self.ask(&Request::Export { project, path, passphrase })
    }

    /// Returns the file's name.
    pub fn choose_import(&self, path: PathBuf) -> String {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        *lock(&self.pending.import) = Some(path);
        name
    }

    pub fn plan_import(&self, passphrase: String) -> Result<Offer> {
        let request = Request::PlanImport { path: self.chosen_import()?, passphrase };
        self.ask(&request)
    }

    pub fn import(&self, passphrase: String) -> Result<Message> {
        let request = Request::Import { path: self.chosen_import()?, passphrase };
        self.ask(&request)
    }

    fn ask<T: DeserializeOwned>(&self, request: &Request) -> Result<T> {
        with_key::ask(&self.store.home, self.program, request)
    }

    fn chosen_import(&self) -> Result<PathBuf> {
        lock(&self.pending.import).clone().ok_or(Error::Stale)
    }

    fn folder_of(&self, logged: &str) -> Result<PathBuf> {
        let projects = activity::projects(&self.store, self.program)?;
        let (_, real) =
            projects.into_iter().find(|(known, _)| known == logged).ok_or(Error::Stale)?;
        Ok(real.into())
    }
}
