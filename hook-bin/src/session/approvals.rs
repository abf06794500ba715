//! Remembers what Claude has offered to send, and what the person's latest message approves.

use std::collections::BTreeSet;

use jiff::Timestamp;

use super::Session;
use super::conversation::{Said, digest};
use super::past::{self, RecipientIds};
use crate::base::Result;
use crate::guard::approval::{self, Verdict, offer};
use crate::mask::restore;

/// The ids of those whom Claude's message offers to send to, if it asks about sending.
pub fn offered_in(session: &Session, message: &str) -> Option<Vec<String>> {
    if !offer::asks_about_sending(message) {
        return None;
    }
    let as_shown = restore::for_screen(session.store, message.to_owned()).ok().flatten();
    let names = offer::recipients(as_shown.as_deref().unwrap_or(message));
    let ids = names.into_iter().filter_map(|name| RecipientIds::Keyed.of(session.store, name));
    Some(Vec::from_iter(BTreeSet::from_iter(ids)))
}

/// Keeps what Claude's last words offer, for the person's answer.
pub fn note_offer(session: &Session, message: Option<&str>) -> Result<()> {
    let offered = match (message, session.main_conversation()) {
        (Some(message), Some(_)) => offered_in(session, message),
        _ => None,
    };
    session.remember(|record| record.offered.clone_from(&offered))
}

/// Who a prompt is known to be from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Speaker {
    ThePerson,
    /// A hook cannot tell the person's prompt from the notice of a background task.
    Unknown,
}

/// Keeps what a prompt approves, for the calls that follow it.
pub fn note_prompt(session: &Session, typed: &str, speaker: Speaker) -> Result<()> {
    let Some(conversation) = session.main_conversation() else { return Ok(()) };
    let offered = session.remember(|record| record.offered.take())?;
    let policy = past::all_rules(session.home());
    let mut keywords = Vec::from_iter(policy.approvals());
    // Without a rule, only a yes to all counts, and that needs an offer with names.
    if offered.as_ref().is_some_and(|names| !names.is_empty()) {
        keywords.push(&[]);
    }
    if keywords.is_empty() {
        return session.remember(|record| record.said = None);
    }
    let id = format!("{conversation}\0{}", Timestamp::now());
    let mut said = Said::of(&id, typed, &keywords, offered);
    // Only a script calls the hook with no transcript, and then there is nobody else.
    if speaker == Speaker::Unknown
        && let Some(transcript) = &session.facts.transcript
    {
        said.untraced_at = Some(transcript.metadata().map_or(0, |file| file.len()));
    }
    session.remember(|record| record.said = Some(said.clone()))
}

fn digest_of_keywords(keywords: &[String]) -> String {
    digest(keywords.join("\0"))
}

impl Said {
    pub fn of(id: &str, typed: &str, keywords: &[&[String]], offered: Option<Vec<String>>) -> Self {
        let offered_count = offered.as_ref().map(Vec::len);
        let mut verdicts = Vec::new();
        for words in keywords {
            let verdict = approval::judge(typed, words, offered_count);
            verdicts.push((digest_of_keywords(words), verdict));
        }
        Self { id: digest(id), verdicts, untraced_at: None, offered }
    }

    pub fn verdict(&self, keywords: &[String]) -> Verdict {
        let wanted = digest_of_keywords(keywords);
        let found = self.verdicts.iter().find(|(own, _)| *own == wanted);
        found.map_or(Verdict::No, |(_, verdict)| *verdict)
    }

    /// The same message, taken for no more than a possible approval.
    pub fn doubted(mut self) -> Self {
        for (_, verdict) in &mut self.verdicts {
            *verdict = Verdict::Unsure.min(*verdict);
        }
        self
    }

    /// The same message, approving no more than another one does.
    pub fn limited_by(mut self, other: &Self) -> Self {
        for (keywords, verdict) in &mut self.verdicts {
            let theirs = other.verdicts.iter().find(|(its, _)| its == keywords);
            *verdict = theirs.map_or(Verdict::No, |(_, limit)| *limit).min(*verdict);
        }
        self
    }
}
