//! What [`decide`](crate::guard::decide) is given: the person's guards, and the past.

use std::cell::OnceCell;
use std::env;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::conversation::Said;
use crate::base::Result;
use crate::base::place::Places;
use crate::claude;
use crate::guard::policy::Policy;
use crate::guard::{Guards, Heard, Past, Presets, addresses};
use crate::mask::named;
use crate::store::activity::Ledger;
use crate::store::{Home, Store, files};

/// Empty if there is no such file.
pub fn policy_text(home: &Home) -> Result<String> {
    Ok(files::read_text(&home.policy())?.unwrap_or_default())
}

pub fn policy(home: &Home) -> Result<Policy> {
    let text = policy_text(home)?;
    if text.is_empty() { Ok(Policy::default()) } else { Policy::parse(&text) }
}

pub fn guards(store: &Store) -> Guards {
    let config = &store.config;
    let presets = Presets {
        ask_before_sending: config.ask_before_sending,
        dangerous_commands: config.dangerous_commands,
        protect_garim: config.protect_garim,
        limit_sends: config.limit_sends,
    };
    Guards {
        presets,
        policy: policy(&store.home),
        clock: || TimeZone::system().to_datetime(Timestamp::now()),
    }
}

pub fn places(home: &Home) -> Places {
    let user = env::home_dir().unwrap_or_default();
    let mut places = Places::new(&user, home.root(), &claude::folder().unwrap_or_default());
    places.scripts = Some(named::script_text);
    places
}

pub fn recipient_id(store: &Store, name: &str) -> Option<String> {
    Some(store.key().ok()?.recipient_id(&addresses::usual(name)))
}

/// Finds the person's latest message, under these lists of keywords.
pub type Listener<'a> = Box<dyn Fn(&[&[String]]) -> Result<Said> + 'a>;

/// Gives a recipient's id.
pub type Identifier<'a> = Box<dyn Fn(&str) -> Option<String> + 'a>;

/// Earlier calls, from the log. Once that is asked, no other call is decided until this is dropped.
pub struct Record<'a> {
    store: &'a Store,
    listener: Listener<'a>,
    /// Tells a call that has been decided before.
    occasion: Option<String>,
    identify: Identifier<'a>,
    ledger: OnceCell<Ledger<'a>>,
}

impl<'a> Record<'a> {
    pub fn new(
        store: &'a Store,
        listener: Listener<'a>,
        occasion: Option<String>,
        identify: Identifier<'a>,
    ) -> Self {
        Self { store, listener, occasion, identify, ledger: OnceCell::new() }
    }

    fn ledger(&self) -> Result<&Ledger<'a>> {
        match self.ledger.get() {
            Some(ledger) => Ok(ledger),
            None => self.open().map(|ledger| self.ledger.get_or_init(|| ledger)),
        }
    }

    fn open(&self) -> Result<Ledger<'a>> {
        Ledger::open(self.store, self.occasion.as_deref())
    }

    pub fn into_ledger(mut self) -> Result<Ledger<'a>> {
        self.ledger.take().map_or_else(|| self.open(), Ok)
    }
}

impl Past for Record<'_> {
    fn said(&self, keywords: &[&[String]]) -> Result<Heard> {
        let said = (self.listener)(keywords)?;
        let verdicts = keywords.iter().map(|words| said.verdict(words)).collect();
        Ok(Heard { id: said.id, verdicts, offered: said.offered.unwrap_or_default() })
    }

    fn recipient_id(&self, name: &str) -> Option<String> {
        (self.identify)(name)
    }

    fn now(&self) -> Result<Timestamp> {
        Ok(self.ledger()?.now)
    }

    fn claims(&self, name: &str, most: u32) -> Result<Vec<Timestamp>> {
        self.ledger()?.claims(name, most)
    }

    fn has_run(&self, name: &str) -> Result<bool> {
        self.ledger()?.has_run(name)
    }
}
