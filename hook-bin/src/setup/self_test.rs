//! Proof that masking works here: made-up values go through the key and the vault, and back.

use super::Program;
use crate::base::{Error, Result, text};
use crate::mask::{Masker, restore};
use crate::store::{Home, Store, aside};

const SAMPLE: &str = "self.test@garim.example, 010-0000-0000, 000101-3000000";

/// Leaves nothing in the vault: the masker is dropped unfinished.
pub fn run(home: &Home) -> Result<()> {
    aside::mending(home, || attempt(&Store::with_default_config(home.clone()).attended()))
}

fn attempt(store: &Store) -> Result<()> {
    store.key()?;
    let mut masker = Masker::for_a_copy(store)?;
    let masked = masker.file(&text::decode(SAMPLE.as_bytes()))?;
    let works = masked != SAMPLE.as_bytes()
        && restore::file(store, &text::decode(&masked))?.text == SAMPLE.as_bytes();
    works.then_some(()).ok_or(Error::DamagedValue)
}

/// macOS grants the keychain to one program at a time, so it is the installed copy that must ask.
pub fn of_installed_copy(home: &Home) -> Result<()> {
    let outcome = Program(home.binary()).run(home, "self-test", b"");
    outcome.map(drop).map_err(|cause| Error::SelfTest(Box::new(cause)))
}
