//! Puts a tool call before the guards, and logs what they decide.

use std::env;

use jiff::Timestamp;
use secrecy::ExposeSecret;
use serde_json::Value;

use super::conversation::Said;
use super::{Context, outcome};
use crate::base::{Message, Result};
use crate::claude::event::Mode;
use crate::claude::reply::{Permission, Reply};
use crate::detect::{self, redact};
use crate::guard::approval::Verdict;
use crate::guard::policy::{Level, Policy};
use crate::guard::{Call, Decision, Guards, Past, Places, Presets, Recipient, decide};
use crate::mask::Tally;
use crate::store::activity::{Action, Approver, Entry, Ledger, Outcome};
use crate::store::{Home, Store, files};
use crate::{claude, msg};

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
    Guards { presets, policy: policy(&store.home) }
}

pub fn places(home: &Home) -> Places {
    let user = env::home_dir().unwrap_or_default();
    Places::new(&user, home.root(), &claude::folder().unwrap_or_default())
}

/// What the guards know of earlier calls and of the person.
pub struct Known<'a> {
    pub ledger: Ledger<'a>,
    pub said: Said,
}

impl Past for Known<'_> {
    fn now(&self) -> Timestamp {
        self.ledger.now
    }

    fn claims(&self, name: &str, most: u32) -> Result<Vec<Timestamp>> {
        self.ledger.claims(name, most)
    }

    fn has_run(&self, name: &str) -> Result<bool> {
        self.ledger.has_run(name)
    }

    fn said(&self, keywords: &[String]) -> (&str, Verdict) {
        (&self.said.id, self.said.verdict(keywords))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Door {
    Hook,
    /// `garim serve`, which never masks.
    Server,
}

/// `restored` is the call's input, if this process has put values back in it.
pub(super) fn judge(
    context: &Context,
    mut event: Value,
    restored: Option<&Value>,
    door: Door,
) -> Result<Reply> {
    let typed = restored.map(|input| std::mem::replace(&mut event["tool_input"], input.clone()));
    let (guards, places) = (guards(&context.store), places(context.home()));
    let checks = guards.checks(&Call::new(&event, &places));
    if checks.is_empty() {
        return Ok(Reply::default());
    }
    let cannot_ask = context.event.permission_mode == Some(Mode::DontAsk);
    let names = checks.recipients.as_deref().unwrap_or_default();
    // With nobody to answer, a question reaches the model, and only the bridge would mask it.
    let (recipients, tally) = recipients(context, names, restored.is_some() || cannot_ask)?;
    let said = Said::latest(context, &checks.approvals().collect::<Vec<_>>())?;

    let input = typed.as_ref().unwrap_or(&event["tool_input"]);
    let occasion = context.call().map(|call| format!("{call}\0{}\0{input}", context.tool()));
    let known = Known { ledger: Ledger::open(&context.store, occasion.as_deref())?, said };
    let mut decision = decide(&checks, &recipients, &known)?;
    // Here a yes would run what the mode refuses.
    if cannot_ask && decision.level == Some(Level::Ask) {
        decision.level = Some(Level::Deny);
        decision.reasons.push(msg!("guard-cannot-ask"));
    }
    known.ledger.finish(entry(context, &decision, &tally)?, &decision.claims)?;
    reply(context, &decision, door)
}

/// With their tags, which let the log say who a mail went to.
fn recipients(
    context: &Context,
    names: &[String],
    only_hints: bool,
) -> Result<(Vec<Recipient>, Tally)> {
    let (_, masked) = context.mask(names.join("\n"))?;
    let has_key = !names.is_empty() && masked.locked.is_none();
    let key = has_key.then(|| context.store.key().ok()).flatten();
    let recipient = |name: &String| {
        let found = detect::whole(name);
        let normal = found.as_ref().map_or(name.as_str(), |found| found.normal.expose_secret());
        let text = match &found {
            Some(found) if only_hints => detect::hint(found.kind, normal),
            None if only_hints => redact(name),
            _ => name.clone(),
        };
        Recipient { text, id: key.map(|key| key.recipient_id(&normal.to_lowercase())) }
    };
    Ok((names.iter().map(recipient).collect(), masked.tally))
}

fn entry(context: &Context, decision: &Decision, tally: &Tally) -> Result<Entry> {
    let action = match decision.level {
        None => Action::Passed,
        Some(Level::Warn) => Action::Warned,
        Some(Level::Ask) => Action::Asked,
        Some(Level::Deny) => Action::Refused,
    };
    let entry = Entry {
        rule: Some(decision.rule.clone()),
        reason: decision.code.clone(),
        own_reason: decision.own_words.as_deref().map(redact),
        approved_by: (decision.is_approved && action != Action::Refused)
            .then_some(Approver::Message),
        ..context.entry_for(action, context.tool(), tally)
    };
    match action {
        Action::Refused => Ok(Entry { outcome: Some(Outcome::NotRun), ..entry }),
        _ => outcome::awaited(context, entry),
    }
}

fn reply(context: &Context, decision: &Decision, door: Door) -> Result<Reply> {
    let Some(level) = decision.level else { return Ok(Reply::default()) };
    let reasons = decision.reasons.iter().map(|reason| context.say(reason));
    let reasons = reasons.collect::<Vec<_>>().join(" ");
    let for_the_model = |message: Message| -> Result<String> {
        let text = context.say(&message);
        match door {
            Door::Hook => Ok(context.mask(text)?.0),
            Door::Server => Ok(redact(&text)),
        }
    };
    Ok(match level {
        Level::Ask => Reply::default()
            .permission(Permission::Ask, context.say(&msg!("guard-asks", reasons = reasons))),
        Level::Deny => Reply::default()
            .permission(Permission::Deny, for_the_model(msg!("guard-denies", reasons = reasons))?),
        Level::Warn => {
            let warning = for_the_model(msg!("guard-warns", reasons = reasons))?;
            Reply::default().notice(warning.clone()).context(warning)
        }
    })
}
