//! What the person's latest message approves, and whether it can be traced to them.
//!
//! The bridge knows who a prompt is from. The hook does not: a background task's notice reaches it
//! in the same way. So what the hook saw is confirmed in the transcript, which may lag behind.

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use crate::base::Result;
use crate::claude::transcript::{self, Latest};
use crate::claude::wire::event::notes_and_typing;
use crate::guard::approval::Verdict;
use crate::session::conversation::Said;
use crate::session::{Route, Session, approvals};

const LONGEST_LAG: Duration = Duration::from_millis(1500);
const BETWEEN_LOOKS: Duration = Duration::from_millis(25);

pub fn latest(session: &Session, keywords: &[&[String]]) -> Result<Said> {
    if keywords.is_empty() {
        return Ok(Said::default());
    }
    Ok(match (session.recall()?.said, &session.facts.transcript) {
        (Some(noted), _) if noted.untraced_at.is_none() => noted,
        (None, _) if session.route == Route::Bridge => Said::default(),
        (noted, None) => noted.unwrap_or_default().doubted(),
        (noted, Some(transcript)) => traced(session, noted, transcript, keywords),
    })
}

/// Reads the person's latest message from the transcript. `noted` is what the hook made of the
/// latest prompt, if it saw that.
fn traced(session: &Session, noted: Option<Said>, path: &Path, keywords: &[&[String]]) -> Said {
    let since = noted.as_ref().and_then(|noted| noted.untraced_at);
    let Latest { prompt_at, message } = wait_for_a_prompt(path, since);
    let has_caught_up = prompt_at >= since;

    let mut written = Said::default();
    if let Some(message) = message {
        let offered = match &noted {
            Some(Said { offered: Some(offered), .. }) if has_caught_up => Some(offered.clone()),
            _ => approvals::offered_in(session, &message.answers),
        };
        let id = session.name_of_call(&message.id);
        let (_, typed) = notes_and_typing(&message.text);
        written = Said::of(&id, typed, keywords, offered);
        if !message.is_traced {
            written = written.doubted();
        }
    }
    match noted {
        Some(noted) if !has_caught_up => {
            // An earlier message of the person's holds only as far as the prompt after it agrees.
            let had_approved = keywords.iter().any(|words| written.verdict(words) >= Verdict::Yes);
            if had_approved { written.limited_by(&noted) } else { noted.doubted() }
        }
        _ => written,
    }
}

/// Gives the transcript a moment to get a prompt at or after this offset.
fn wait_for_a_prompt(path: &Path, since: Option<u64>) -> Latest {
    let started = Instant::now();
    loop {
        let found = transcript::latest(path);
        if found.prompt_at >= since || started.elapsed() >= LONGEST_LAG {
            return found;
        }
        thread::sleep(BETWEEN_LOOKS);
    }
}
