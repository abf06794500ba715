//! What the person's latest message approves, and whether it can be traced to them.
//!
//! The bridge knows who a prompt is from. The hook does not: a background task's notice reaches it
//! in the same way. So what the hook saw is confirmed in the transcript, which may lag behind.

use std::thread;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use sha2::{Digest, Sha256};

use super::context::Context;
use super::conversation::Said;
use super::judge;
use crate::base::Result;
use crate::claude::editor;
use crate::claude::transcript::{self, Latest};
use crate::guard::approval::{self, Verdict, offer};
use crate::mask::restore;

const LONGEST_LAG: Duration = Duration::from_millis(1500);

pub(super) fn digest(parts: &[String]) -> String {
    hex::encode(&Sha256::digest(parts.join("\0"))[..16])
}

/// The ids of those whom Claude's message offers to send to, if it asks about sending.
fn offered(context: &Context, message: &str) -> Option<Vec<String>> {
    offer::asks_about_sending(message).then(|| {
        let shown = restore::for_screen(&context.store, message.to_owned()).ok().flatten();
        let names = offer::recipients(shown.as_deref().unwrap_or(message));
        let ids = names.into_iter().filter_map(|name| judge::recipient_id(&context.store, name));
        Vec::from_iter(std::collections::BTreeSet::from_iter(ids))
    })
}

/// Keeps that for the person's answer.
pub fn note_offer(context: &Context, message: Option<&str>) -> Result<()> {
    let offered = message
        .filter(|_| context.conversation().is_some())
        .and_then(|message| offered(context, message));
    context.remember(|record| record.offered.clone_from(&offered))
}

impl Said {
    pub fn of(
        id: [&str; 2],
        text: &str,
        keywords: &[&[String]],
        offered: Option<Vec<String>>,
    ) -> Self {
        let (text, count) = (editor::split(text).1, offered.as_ref().map(Vec::len));
        let verdict =
            |keywords: &&[String]| (digest(keywords), approval::judge(text, keywords, count));
        let verdicts = keywords.iter().map(verdict).collect();
        Self { id: digest(&id.map(str::to_owned)), verdicts, untraced_at: None, offered }
    }

    pub(super) fn verdict(&self, keywords: &[String]) -> Verdict {
        let wanted = digest(keywords);
        self.verdicts
            .iter()
            .find(|(own, _)| *own == wanted)
            .map_or(Verdict::No, |(_, verdict)| *verdict)
    }

    fn at_most(mut self, most: impl Fn(usize) -> Verdict) -> Self {
        (0..)
            .zip(&mut self.verdicts)
            .for_each(|(at, (_, verdict))| *verdict = most(at).min(*verdict));
        self
    }

    /// Keeps what a prompt approves, for the calls that follow it.
    pub(super) fn note(context: &Context, text: &str, is_traced: bool) -> Result<()> {
        let Some(conversation) = context.conversation() else { return Ok(()) };
        let policy = judge::policy(context.home());
        let offered = context.remember(|record| record.offered.take())?;
        // Without a rule, only a yes to all counts.
        let usual = offered.iter().filter(|names| !names.is_empty()).map(|_| &[][..]);
        let keywords =
            Vec::from_iter(policy.iter().flat_map(|policy| policy.approvals()).chain(usual));
        if keywords.is_empty() {
            return context.remember(|record| record.said = None);
        }
        let mut said =
            Self::of([conversation, &Timestamp::now().to_string()], text, &keywords, offered);
        // Only a script calls the hook with no transcript, and then there is no one else.
        if let Some(path) = context.event.transcript_path.as_deref().filter(|_| !is_traced) {
            said.untraced_at = Some(path.metadata().map_or(0, |file| file.len()));
        }
        context.remember(|record| record.said = Some(said.clone()))
    }

    pub(super) fn latest(context: &Context, keywords: &[&[String]]) -> Result<Self> {
        if keywords.is_empty() {
            return Ok(Self::default());
        }
        let conversation = context.event.session_id.as_deref().unwrap_or_default();
        let (noted, path) = match (context.recall()?.said, &context.event.transcript_path) {
            (Some(noted), _) if noted.untraced_at.is_none() => return Ok(noted),
            (None, _) if context.has_bridge() => return Ok(Self::default()),
            (noted, None) => return Ok(noted.unwrap_or_default().at_most(|_| Verdict::Unsure)),
            (noted, Some(path)) => (noted, path),
        };

        let since = noted.as_ref().and_then(|noted| noted.untraced_at);
        let (started, mut found) = (Instant::now(), transcript::latest(path));
        while found.prompt_at < since && started.elapsed() < LONGEST_LAG {
            thread::sleep(Duration::from_millis(25));
            found = transcript::latest(path);
        }
        let Latest { prompt_at, message } = found;
        let written = message.map_or_else(Self::default, |message| {
            let most = if message.is_traced { Verdict::All } else { Verdict::Unsure };
            let is_noted = noted
                .as_ref()
                .filter(|_| prompt_at >= since)
                .and_then(|noted| noted.offered.clone());
            let offered = is_noted.or_else(|| offered(context, &message.answers));
            Self::of([conversation, &message.id], &message.text, keywords, offered)
                .at_most(|_| most)
        });
        Ok(match noted.filter(|_| prompt_at < since) {
            None => written,
            Some(noted) if keywords.iter().any(|words| written.verdict(words) >= Verdict::Yes) => {
                written.at_most(|at| noted.verdict(keywords[at]))
            }
            Some(noted) => noted.at_most(|_| Verdict::Unsure),
        })
    }
}
