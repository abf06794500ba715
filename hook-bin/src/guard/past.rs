//! What was said and done before a call.
//!
//! A call that goes ahead makes claims: on a rate limit, on an approval, on having written to
//! someone. Later calls are judged by the claims of those that ran or may yet run.

use jiff::Timestamp;

use super::approval::Verdict;
use crate::base::Result;

/// The person's latest message.
#[derive(Default)]
pub struct Heard {
    pub id: String,
    /// What it says under each list of keywords.
    pub verdicts: Vec<Verdict>,
    /// The ids of those whom Claude had just offered to send to.
    pub offered: Vec<String>,
}

/// Most calls are decided without asking this anything.
pub trait Past {
    fn said(&self, keywords: &[&[String]]) -> Result<Heard>;
    /// An id that is the same for each spelling. Without the key there is none, and nobody is known.
    fn recipient_id(&self, name: &str) -> Option<String>;
    fn now(&self) -> Result<Timestamp>;
    /// When the latest `most` claims of this name were made, the latest first.
    fn claims(&self, name: &str, most: u32) -> Result<Vec<Timestamp>>;
    /// The tool and the time of each recent send that has not made this claim.
    fn sends_without(&self, claim: &str) -> Result<Vec<(String, Timestamp)>>;
    /// Whether a call with this claim is known to have run.
    fn has_run(&self, name: &str) -> Result<bool>;
}

/// The claim of having written to someone.
pub(super) fn claim_of_reaching(name: &str, past: &impl Past) -> Option<String> {
    past.recipient_id(name).map(|id| format!("to {id}"))
}

/// A past in which nothing was said or done.
pub struct Nothing;

impl Past for Nothing {
    fn said(&self, _: &[&[String]]) -> Result<Heard> {
        Ok(Heard::default())
    }

    fn recipient_id(&self, _: &str) -> Option<String> {
        None
    }

    fn now(&self) -> Result<Timestamp> {
        Ok(Timestamp::UNIX_EPOCH)
    }

    fn claims(&self, _: &str, _: u32) -> Result<Vec<Timestamp>> {
        Ok(Vec::new())
    }

    fn sends_without(&self, _: &str) -> Result<Vec<(String, Timestamp)>> {
        Ok(Vec::new())
    }

    fn has_run(&self, _: &str) -> Result<bool> {
        Ok(false)
    }
}
