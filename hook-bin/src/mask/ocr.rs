//! Reading pictures, with an engine that has been seen to work on this computer.

use std::cell::OnceCell;
use std::time::{Duration, Instant};

use garim_pictures::{Area, Picture, Reading, Script, Text};
use jiff::SignedDuration;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use crate::base::{Error, Language, Result, Unreadable};
use crate::detect;
use crate::document::Sight;
use crate::store::marks::Mark;
use crate::store::vault::readings;
use crate::store::{Home, Store};

/// How long one picture may take, where nobody has set a time for all.
const LONGEST: Duration = Duration::from_secs(120);
/// With more of its writing unread, a picture is not worth covering.
const MOST_UNREAD: f32 = 0.6;

/// The scripts that the engine read when it was last tried, if it has been.
pub fn tested(home: &Home) -> Option<Vec<Script>> {
    serde_json::from_str(&Mark::Scripts.note(home)?).ok()
}

/// The scripts that the engine reads. It is tried once a day, and sooner while one is missing.
pub fn scripts(home: &Home) -> Vec<Script> {
    if let Some(scripts) = tested(home) {
        let has_all = scripts.len() == Script::ALL.len();
        let good_for =
            if has_all { SignedDuration::from_hours(24) } else { SignedDuration::from_mins(1) };
        if Mark::Scripts.is_younger_than(home, good_for) {
            return scripts;
        }
    }
    let passed = try_each_script();
    let _ = Mark::Scripts.set_note(home, &serde_json::json!(passed).to_string());
    passed
}

fn try_each_script() -> Vec<Script> {
    std::thread::scope(|scope| {
        let trials = Script::ALL
            .map(|script| scope.spawn(move || garim_pictures::passes(script).then_some(script)));
        Vec::from_iter(trials.into_iter().filter_map(|trial| trial.join().ok().flatten()))
    })
}

/// Whether these are enough for someone who works in this language.
pub fn are_enough(scripts: &[Script], language: Language) -> bool {
    [Script::Latin, own_script(language)].iter().all(|script| scripts.contains(script))
}

fn own_script(language: Language) -> Script {
    match language {
        Language::English => Script::Latin,
        Language::Korean => Script::Korean,
        Language::TraditionalChinese => Script::Chinese,
    }
}

pub struct Ocr<'a> {
    store: &'a Store,
    scripts: OnceCell<Vec<Script>>,
    deadline: Option<Instant>,
    /// It keeps what it reads, which takes the key.
    remembers: bool,
}

impl<'a> Ocr<'a> {
    pub fn new(store: &'a Store) -> Self {
        Self { store, scripts: OnceCell::new(), deadline: None, remembers: false }
    }

    pub fn remembering(self) -> Self {
        Self { remembers: true, ..self }
    }

    pub fn within(self, time: Duration) -> Self {
        Self { deadline: Some(Instant::now() + time), ..self }
    }

    /// What each area says when it is read by itself.
    pub(super) fn read_again(
        &self,
        picture: &Picture,
        angle: f32,
        areas: &[Area],
        is_ascii: bool,
    ) -> Result<Vec<String>> {
        let scripts = if is_ascii { &[Script::Latin] } else { self.scripts()? };
        self.ask(picture, &format!("{areas:?}"), |deadline| {
            Ok(picture.read_again(angle, areas, scripts, deadline)?)
        })
    }

    fn scripts(&self) -> Result<&[Script]> {
        let language = self.store.language();
        let scripts = self.scripts.get_or_init(|| {
            let mut all = scripts(&self.store.home);
            all.sort_by_key(|script| (*script == Script::Latin, *script != own_script(language)));
            all
        });
        if !are_enough(scripts, language) {
            return Err(Error::Unreadable(Unreadable::NoEngine));
        }
        Ok(scripts)
    }

    fn ask<T: Serialize + DeserializeOwned>(
        &self,
        picture: &Picture,
        question: &str,
        read: impl FnOnce(Instant) -> Result<T>,
    ) -> Result<T> {
        let deadline = self.deadline.unwrap_or_else(|| Instant::now() + LONGEST);
        let read = || {
            if Instant::now() < deadline {
                read(deadline)
            } else {
                Err(Error::Unreadable(Unreadable::Late))
            }
        };
        let about = format!("{question} {:?} {:?}", picture.size(), self.scripts()?);
        if !self.remembers {
            return read();
        }
        let digest = Sha256::new().chain_update(picture.pixels()).chain_update(about).finalize();
        readings::remembered(self.store, &digest, read)
    }
}

impl Sight for Ocr<'_> {
    fn read(&self, picture: &Picture) -> Result<Reading> {
        let mut reading =
            self.ask(picture, "", |deadline| Ok(picture.read(self.scripts()?, deadline)?))?;
        reading.texts.iter_mut().for_each(mend_labels);
        if reading.unread_share > MOST_UNREAD && reading.unread.len() > 2 {
            Err(Error::Unreadable(Unreadable::Writing))
        } else {
            Ok(reading)
        }
    }
}

/// Corrects misread labels. Each keeps its number of characters, and so their places.
fn mend_labels(read: &mut Text) {
    let cells = read.text.split_inclusive(['\t', '\n', ':']).map(|cell| {
        let words = cell.trim_end_matches(['\t', '\n', ':']);
        detect::mended_label(words).map_or(cell.to_owned(), |label| label + &cell[words.len()..])
    });
    read.text = cells.collect();
}
