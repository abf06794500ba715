//! `config.toml`: the person's choices. Edits keep their comments and layout.

use std::collections::BTreeMap;
use std::num::NonZeroU16;
use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml_edit::{Array, DocumentMut};

use super::{Home, files};
use crate::base::{Error, Language, Result};

const FORMAT: i64 = 1;
const NEW_FILE: &str = include_str!("config.toml");
const KEEP_VALUES_DAYS: NonZeroU16 = NonZeroU16::new(30).unwrap();

/// What happens to a prompt with personal data when the bridge could mask it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Prompts {
    Mask,
    Block,
}

#[derive(Deserialize)]
#[serde(default)]
pub struct Config {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub prompts: Prompts,
    pub hide_email_domains: bool,
    pub keep_values_days: NonZeroU16,
    /// Values and domains that are never hidden, as the person typed them.
    pub allow: Vec<String>,
    #[serde(flatten)]
    others: BTreeMap<String, IgnoredAny>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            language: None,
            prompts: Prompts::Mask,
            hide_email_domains: false,
            keep_values_days: KEEP_VALUES_DAYS,
            allow: Vec::new(),
            others: BTreeMap::new(),
        }
    }
}

impl Config {
    pub fn load(home: &Home) -> Result<Self> {
        let path = home.config();
        files::read_text(&path)?.map_or_else(|| Ok(Self::default()), |text| parse(&path, &text))
    }

    /// Keys that mean nothing to this release, most likely misspelt.
    pub fn unknown_keys(&self) -> impl Iterator<Item = &str> {
        self.others.keys().map(String::as_str).filter(|key| *key != "format")
    }

    /// Writes the defaults with their explanations, unless there is a config already.
    pub fn create(home: &Home) -> Result<()> {
        let _lock = home.lock()?;
        if home.config().exists() {
            return Ok(());
        }
        files::write(&home.config(), NEW_FILE.as_bytes())
    }

    /// Changes the allow list. `edit` returns whether it changed anything, and so does this.
    pub fn edit_allow_list(home: &Home, edit: impl FnOnce(&mut Array) -> bool) -> Result<bool> {
        let (_lock, path) = (home.lock()?, home.config());
        let text = files::read_text(&path)?.unwrap_or_else(|| NEW_FILE.to_owned());
        parse(&path, &text)?;
        let mut document: DocumentMut = text.parse().map_err(|_| broken(&path, b""))?;
        let list = document.entry("allow").or_insert(toml_edit::value(Array::new()));
        let changed = list.as_array_mut().is_some_and(edit);
        if changed {
            files::write(&path, document.to_string().as_bytes())?;
        }
        Ok(changed)
    }
}

fn parse(path: &Path, text: &str) -> Result<Config> {
    // The parser's own message quotes the line, which may hold a value.
    let broken_at = |span: Option<std::ops::Range<usize>>| {
        broken(path, &text.as_bytes()[..span.map_or(0, |span| span.start.min(text.len()))])
    };
    let document = toml_edit::Document::parse(text).map_err(|error| broken_at(error.span()))?;
    match document.get("format").map(|format| (format.as_integer(), format.span())) {
        None | Some((Some(FORMAT), _)) => {}
        Some((Some(newer), _)) if newer > FORMAT => return Err(Error::NewerFormat(path.into())),
        Some((_, span)) => return Err(broken_at(span)),
    }
    Config::deserialize(toml_edit::de::Deserializer::from(document))
        .map_err(|error| broken_at(error.span()))
}

fn broken(path: &Path, before: &[u8]) -> Error {
    let line = 1 + memchr::memchr_iter(b'\n', before).count();
    Error::BrokenConfig { path: path.to_owned(), line }
}
