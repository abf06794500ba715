//! Runs detection as the person has set it up. It stores nothing.

use std::cell::{Cell, OnceCell};
use std::collections::HashSet;
use std::sync::{Arc, Mutex, PoisonError};

use secrecy::ExposeSecret;

use super::allow::Allowed;
use super::tag;
use super::written::Written;
use crate::base::splice::splice_str;
use crate::base::{Basis, Counts, Error, Kind, Result, Support};
use crate::detect::{self, Finding, Known, Own, Rules, Text, skeleton};
use crate::store::vault::Index;
use crate::store::{Config, Store};

/// What counts as a value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// Guesses too.
    All,
    /// No new guess, for Garim's own words and for what has been masked once.
    Known,
    /// No guess at all, for whatever would stop the work.
    Sure,
}

/// Finds what is to be hidden: of a kind that is on, no tag, and not on the allow list.
pub struct Finder<'a> {
    pub(super) config: &'a Config,
    pub(super) store: Option<&'a Store>,
    pub(super) reach: Reach,
    allowed: OnceCell<Allowed>,
    own: Option<Arc<Own>>,
    index: OnceCell<Index<'a>>,
    written: OnceCell<Written>,
    /// The error of a lookup in the vault. It fails the search that the lookup was part of.
    failure: Cell<Option<Error>>,
    spared: Vec<Spared<'a>>,
}

/// Whether a value of this kind and normal form stays readable.
type Spared<'a> = Box<dyn Fn(Kind, &str) -> bool + 'a>;

impl<'a> Finder<'a> {
    /// Fails if one of the person's own patterns cannot be used.
    pub fn new(store: &'a Store, reach: Reach) -> Result<Self> {
        Ok(Self { store: Some(store), reach, ..Self::of_settings(&store.config)? })
    }

    /// Makes a finder that needs no key, and so knows no value. Nor does it guess.
    pub fn of_settings(config: &'a Config) -> Result<Self> {
        let has_own = config.is_on(Kind::Private) && config.words.len() + config.patterns.len() > 0;
        let own = if has_own { Some(compiled(config)?) } else { None };
        Ok(Self {
            config,
            store: None,
            reach: Reach::Sure,
            allowed: OnceCell::new(),
            own,
            index: OnceCell::new(),
            written: OnceCell::new(),
            failure: Cell::new(None),
            spared: Vec::new(),
        })
    }

    /// As [`Finder::of_settings`], but it guesses too.
    pub fn guessing(config: &'a Config) -> Result<Self> {
        Ok(Self { reach: Reach::All, ..Self::of_settings(config)? })
    }

    /// The same finder, which passes over these values too.
    pub fn sparing(mut self, is_spared: impl Fn(Kind, &str) -> bool + 'a) -> Self {
        self.spared.push(Box::new(is_spared));
        self
    }

    pub fn find(&self, text: &[u8]) -> Result<Vec<Finding>> {
        self.find_after(b"", text)
    }

    /// `lead` is what stood before the text: see [`Text::lead`].
    pub fn find_after(&self, lead: &[u8], bytes: &[u8]) -> Result<Vec<Finding>> {
        if bytes.is_empty() {
            return Ok(Vec::new());
        }
        let tags = tag::find(bytes).filter(tag::Tag::is_well_formed);
        let tags = Vec::from_iter(tags.filter_map(|tag| Some((tag.span, tag.kind?))));
        let search = || detect::find(Text { bytes, lead, tags: &tags }, self);
        let mut findings = match self.index()? {
            Some(index) => index.reading(search)?,
            None => search(),
        };
        if let Some(written) = self.written()? {
            written.add_to(&mut findings, bytes, &tags);
        }
        if !findings.is_empty() {
            self.allowed().spare_whole_phrases(&mut findings, bytes);
        }
        if self.reach == Reach::Sure {
            findings.retain(|finding| finding.basis != Basis::Guess);
        }
        self.drop_the_spared(&mut findings);
        match self.failure.take() {
            Some(error) => Err(error),
            None => Ok(findings),
        }
    }

    pub(super) fn drop_the_spared(&self, findings: &mut Vec<Finding>) {
        for is_spared in &self.spared {
            findings.retain(|finding| !is_spared(finding.kind, finding.normal.expose_secret()));
        }
    }

    fn index(&self) -> Result<Option<&Index<'a>>> {
        if self.index.get().is_none()
            && let Some(store) = self.store
            && let Some(index) = Index::open(store, keys)?
        {
            return Ok(Some(self.index.get_or_init(|| index)));
        }
        Ok(self.index.get())
    }

    fn written(&self) -> Result<Option<&Written>> {
        if self.written.get().is_none()
            && let Some(store) = self.store
        {
            let written = Written::load(store)?;
            return Ok(Some(self.written.get_or_init(|| written)));
        }
        Ok(self.written.get())
    }

    fn allowed(&self) -> &Allowed {
        self.allowed.get_or_init(|| Allowed::new(self.config))
    }

    /// Asks the index. [`Rules`] cannot fail, so an error is kept for the end of the search.
    fn look_up<T: Default>(&self, lookup: impl FnOnce(&Index) -> Result<T>) -> T {
        let Some(index) = self.index.get() else { return T::default() };
        lookup(index).unwrap_or_else(|error| {
            self.failure.set(Some(error));
            T::default()
        })
    }

    /// How many bytes at the end of a value stay as they are.
    pub(super) fn readable_tail(&self, finding: &Finding) -> usize {
        if self.config.hide_email_domains { 0 } else { finding.tail }
    }

    /// Replaces each value with the name of its kind, such as `<email>`.
    pub fn redact(&self, text: &str) -> Result<String> {
        let edits = self
            .find(text.as_bytes())?
            .into_iter()
            .map(|finding| (finding.span, format!("<{}>", finding.kind.name())));
        let mut text = text.to_owned();
        splice_str(&mut text, &Vec::from_iter(edits));
        Ok(text)
    }

    /// How many different values the texts hold.
    pub fn count<'t>(&self, texts: impl IntoIterator<Item = &'t str>) -> Result<Counts> {
        let mut findings = Vec::new();
        for text in texts {
            findings.extend(self.find(text.as_bytes())?);
        }
        Ok(distinct(&findings))
    }
}

/// What the vault indexes a value by.
pub fn keys(kind: Kind, normal: &str, basis: Basis) -> Vec<(u64, String)> {
    let keys = detect::keys_of(kind, normal, basis).into_iter();
    keys.filter_map(|key| Some((skeleton::head(key.chars())?, key))).collect()
}

/// A process that answers many events compiles the same words once.
fn compiled(config: &Config) -> Result<Arc<Own>> {
    struct Compiled {
        words: Vec<String>,
        patterns: Vec<String>,
        own: Arc<Own>,
    }
    static LAST: Mutex<Option<Compiled>> = Mutex::new(None);
    let Config { words, patterns, .. } = config;
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(last) = last.as_ref()
        && last.words == *words
        && last.patterns == *patterns
    {
        return Ok(last.own.clone());
    }
    let own = Arc::new(Own::new(words, patterns)?);
    *last = Some(Compiled { words: words.clone(), patterns: patterns.clone(), own: own.clone() });
    Ok(own)
}

/// Redacts a text for the log or an error, where no tag can be made. If the vault cannot be searched
/// it goes by the settings alone. Whatever has the shape of a value is redacted in any case.
pub fn redact(store: &Store, reach: Reach, text: &str) -> String {
    let redact = |finder: Result<Finder>| finder?.redact(text);
    let redacted =
        redact(Finder::new(store, reach)).or_else(|_| redact(Finder::of_settings(&store.config)));
    detect::redact(redacted.as_deref().unwrap_or(text))
}

/// Counts each value once.
pub(super) fn distinct(findings: &[Finding]) -> Counts {
    let mut seen = HashSet::new();
    let new = findings.iter().filter(|finding| seen.insert(finding.normal.expose_secret()));
    new.map(|finding| finding.kind).collect()
}

impl Rules for Finder<'_> {
    fn is_on(&self, kind: Kind) -> bool {
        self.config.is_on(kind)
    }

    fn allows(&self, kind: Kind, normal: &str) -> bool {
        self.allowed().covers(kind, normal)
    }

    fn own(&self) -> Option<&Own> {
        self.own.as_deref()
    }

    fn own_columns(&self) -> &[String] {
        &self.config.columns
    }

    fn guesses(&self) -> bool {
        self.reach == Reach::All
    }

    fn hides_public_names(&self) -> bool {
        self.config.hide_public_names
    }

    fn knows_any(&self) -> bool {
        self.index.get().is_some()
    }

    fn lengths(&self, head: u64) -> u64 {
        self.look_up(|index| index.lengths(head))
    }

    fn recall(&self, key: &str) -> Vec<Known> {
        let values = self.look_up(|index| index.values(key)).into_iter();
        values
            .map(|stored| Known { kind: stored.kind, normal: stored.value, basis: stored.basis })
            .collect()
    }

    fn support(&self, key: &str) -> Support {
        self.look_up(|index| index.support(key))
    }

    fn records(&self, key: &str) -> Vec<i64> {
        self.look_up(|index| index.records(key))
    }
}
