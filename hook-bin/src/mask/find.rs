//! Detection as the person has set it up. Stores nothing.

use std::cell::OnceCell;
use std::collections::{BTreeSet, HashSet};
use std::sync::{Arc, Mutex, PoisonError};

use secrecy::ExposeSecret;

use super::allow::Allowed;
use super::tag;
use crate::base::{Counts, Error, Kind, Result};
use crate::detect::{self, Finding, Own, Rules, Text};
use crate::store::{Config, Store, vault};

/// The kinds and lengths of values that only a label or a column gave away. With these, such a
/// value stays hidden when it comes back bare, and other numbers need neither key nor database.
pub type Shapes = BTreeSet<(Kind, usize)>;

/// Finds what is to be hidden: of a kind that is on, no tag, and not on the allow list.
pub struct Finder<'a> {
    pub(super) config: &'a Config,
    allowed: OnceCell<Allowed>,
    own: Option<Arc<Own>>,
    pub(super) shapes: Shapes,
    pub(super) store: Option<&'a Store>,
}

impl<'a> Finder<'a> {
    /// Fails if one of the person's own patterns cannot be used.
    pub fn new(config: &'a Config) -> Result<Self> {
        let has_own = config.is_on(Kind::Private) && config.words.len() + config.patterns.len() > 0;
        let own = has_own.then(|| compiled(config)).transpose()?;
        Ok(Self { config, allowed: OnceCell::new(), own, shapes: Shapes::new(), store: None })
    }

    pub fn find(&self, text: &[u8]) -> Vec<Finding> {
        self.find_after(b"", text)
    }

    /// `lead` is what stood before the text: see [`Text::lead`].
    pub fn find_after(&self, lead: &[u8], bytes: &[u8]) -> Vec<Finding> {
        let tags = tag::find(bytes).filter(tag::Tag::is_well_formed);
        let tags = tags.filter_map(|tag| Some((tag.span, tag.kind?)));
        detect::find(Text { bytes, lead, tags: &tags.collect::<Vec<_>>() }, self)
    }

    /// Why a search of this text was not complete: numbers and emails read the same in CP949 and
    /// Big5, but names and words do not.
    pub fn gap_in(&self, text: &[u8]) -> Option<Error> {
        let mut own = self.config.words.iter().chain(&self.config.patterns);
        let needs_utf8 = Kind::ALL.into_iter().any(|kind| kind.is_opt_in() && self.is_on(kind))
            || self.own.is_some() && own.any(|entry| !entry.is_ascii());
        (needs_utf8 && str::from_utf8(text).is_err()).then_some(Error::WordsNeedUtf8)
    }

    /// How many bytes at the end of a value stay as they are.
    pub(super) fn readable_tail(&self, finding: &Finding) -> usize {
        if self.config.hide_email_domains { 0 } else { finding.tail }
    }

    /// How many different values the texts hold.
    pub fn count<'t>(&self, texts: impl IntoIterator<Item = &'t str>) -> Counts {
        let findings = texts.into_iter().flat_map(|text| self.find(text.as_bytes()));
        distinct(&findings.collect::<Vec<_>>())
    }
}

/// A process that answers many events compiles the same words once.
fn compiled(config: &Config) -> Result<Arc<Own>> {
    type Source = [Vec<String>; 2];
    static LAST: Mutex<Option<(Source, Arc<Own>)>> = Mutex::new(None);
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, own)) = last
        .as_ref()
        .filter(|([words, patterns], _)| (words, patterns) == (&config.words, &config.patterns))
    {
        return Ok(own.clone());
    }
    let own = Arc::new(Own::new(&config.words, &config.patterns)?);
    *last = Some(([config.words.clone(), config.patterns.clone()], own.clone()));
    Ok(own)
}

/// For the log and for errors, where no tag can be made: `<email>` stands for a value or an own word.
pub fn redact(config: &Config, text: &str) -> String {
    let mut text = text.to_owned();
    let findings =
        Finder::new(config).map(|finder| finder.find(text.as_bytes())).unwrap_or_default();
    let edits =
        findings.into_iter().map(|finding| (finding.span, format!("<{}>", finding.kind.name())));
    super::splice_str(&mut text, &Vec::from_iter(edits));
    detect::redact(&text)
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
        self.allowed.get_or_init(|| Allowed::new(self.config)).covers(kind, normal)
    }

    fn own(&self) -> Option<&Own> {
        self.own.as_deref()
    }

    fn remembers(&self, kind: Kind) -> bool {
        self.shapes.range((kind, 0)..=(kind, usize::MAX)).next().is_some()
    }

    /// With the vault out of reach, anything of the right shape may be such a value.
    fn recalls(&self, kind: Kind, normal: &str) -> bool {
        self.shapes.contains(&(kind, normal.len()))
            && self.store.is_some_and(|store| vault::holds(store, kind, normal).unwrap_or(true))
    }
}
