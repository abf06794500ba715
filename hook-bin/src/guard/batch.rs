//! The past as a later send of a reply will find it, if the earlier ones go ahead.

use jiff::Timestamp;

use super::past::{Heard, Past};
use crate::base::Result;

pub struct Supposed<'a, P> {
    pub past: &'a P,
    pub claims: Vec<String>,
}

impl<P: Past> Past for Supposed<'_, P> {
    fn said(&self, keywords: &[&[String]]) -> Result<Heard> {
        self.past.said(keywords)
    }

    fn recipient_id(&self, name: &str) -> Option<String> {
        self.past.recipient_id(name)
    }

    fn now(&self) -> Result<Timestamp> {
        self.past.now()
    }

    fn claims(&self, name: &str, most: u32) -> Result<Vec<Timestamp>> {
        let supposed = vec![self.now()?; self.claims.iter().filter(|claim| *claim == name).count()];
        Ok(supposed.into_iter().chain(self.past.claims(name, most)?).take(most as usize).collect())
    }

    fn has_run(&self, name: &str) -> Result<bool> {
        self.past.has_run(name)
    }
}
