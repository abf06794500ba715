//! What [`decide`](crate::guard::decide) is given: the person's guards, and the past as the log has it.

use std::cell::RefCell;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::conversation::Said;
use crate::base::{Error, Result};
use crate::call::addresses;
use crate::guard::policy::Policy;
use crate::guard::{CompanyRules, Guards, Heard, Past, Presets};
use crate::store::activity::Ledger;
use crate::store::{Company, Home, Lock, Store, files};

/// The text of `policy.yaml`, which is empty if there is no such file.
pub fn policy_text(home: &Home) -> Result<String> {
    Ok(files::read_text(&home.policy())?.unwrap_or_default())
}

pub fn policy(home: &Home) -> Result<Policy> {
    let text = policy_text(home)?;
    if text.is_empty() { Ok(Policy::default()) } else { Policy::parse(&text) }
}

/// The rules that this computer's company has set.
pub fn company_policy() -> Result<Policy> {
    let path = Company::rules_file();
    let Some(text) = files::read_text(&path)? else { return Ok(Policy::default()) };
    Policy::parse(&text).map_err(|error| Error::InFile(path, error.into()))
}

/// The company's rules and the person's. A file with a mistake has none.
pub fn all_rules(home: &Home) -> Policy {
    let mut all = company_policy().unwrap_or_default();
    all.rules.extend(policy(home).unwrap_or_default().rules);
    all
}

pub fn guards(store: &Store) -> Guards {
    let config = &store.config;
    let presets = Presets {
        ask_before_sending: config.ask_before_sending,
        dangerous_commands: config.dangerous_commands,
        protect_garim: config.protect_garim,
        limit_sends: config.limit_sends,
    };
    let clock = || TimeZone::system().to_datetime(Timestamp::now());
    let locks_the_presets = config.company.is_locked(Lock::Guards);
    let company = CompanyRules { policy: company_policy(), locks_the_presets };
    Guards { presets, policy: policy(&store.home), company, clock }
}

/// How recipients are told apart.
#[derive(Clone, Copy)]
pub enum RecipientIds {
    /// By a digest under the key, as the log has them.
    Keyed,
    /// By their usual spelling, which needs no key, and matches nothing in the log.
    Spelt,
    /// The key is out of reach, so nobody is known.
    Unavailable,
}

impl RecipientIds {
    pub fn of(self, store: &Store, name: &str) -> Option<String> {
        match self {
            Self::Keyed => Some(store.key().ok()?.recipient_id(&addresses::usual(name))),
            Self::Spelt => Some(addresses::usual(name)),
            Self::Unavailable => None,
        }
    }
}

/// Finds the person's latest message, as it reads under these lists of keywords.
pub type LatestMessage<'a> = &'a dyn Fn(&[&[String]]) -> Result<Said>;

/// Earlier calls, from the log. Once it has been asked about those, no other call can be decided
/// until it lets go of the log, so that two calls never make the same claim.
pub struct LoggedPast<'a> {
    store: &'a Store,
    latest_message: LatestMessage<'a>,
    ids: RecipientIds,
    /// Tells a call that has been decided before, which must find the log as it stood then.
    occasion: Option<String>,
    ledger: RefCell<Option<Ledger<'a>>>,
}

impl<'a> LoggedPast<'a> {
    pub fn new(
        store: &'a Store,
        latest_message: LatestMessage<'a>,
        ids: RecipientIds,
        occasion: Option<String>,
    ) -> Self {
        Self { store, latest_message, ids, occasion, ledger: RefCell::default() }
    }

    /// Lets other calls be decided, before slow work or any other use of the database.
    pub fn let_go(&self) {
        self.ledger.take();
    }

    /// The ledger, for this call to be entered in.
    pub fn take_ledger(&self) -> Result<Ledger<'a>> {
        match self.ledger.take() {
            Some(ledger) => Ok(ledger),
            None => Ledger::open(self.store, self.occasion.as_deref()),
        }
    }

    fn look_up<R>(&self, question: impl FnOnce(&Ledger) -> Result<R>) -> Result<R> {
        let ledger = self.take_ledger()?;
        let answer = question(&ledger);
        self.ledger.replace(Some(ledger));
        answer
    }
}

impl Past for LoggedPast<'_> {
    fn said(&self, keywords: &[&[String]]) -> Result<Heard> {
        let said = (self.latest_message)(keywords)?;
        let verdicts = keywords.iter().map(|words| said.verdict(words)).collect();
        Ok(Heard { id: said.id, verdicts, offered: said.offered.unwrap_or_default() })
    }

    fn recipient_id(&self, name: &str) -> Option<String> {
        self.ids.of(self.store, name)
    }

    fn now(&self) -> Result<Timestamp> {
        self.look_up(|ledger| Ok(ledger.now))
    }

    fn claims(&self, name: &str, most: u32) -> Result<Vec<Timestamp>> {
        self.look_up(|ledger| ledger.claims(name, most))
    }

    fn sends_without(&self, claim: &str) -> Result<Vec<(String, Timestamp)>> {
        self.look_up(|ledger| ledger.sends_without(claim))
    }

    fn has_run(&self, name: &str) -> Result<bool> {
        self.look_up(|ledger| ledger.has_run(name))
    }
}
