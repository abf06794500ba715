//! Proof that masking works here: made-up values go through the key and the vault, and back.

use std::process::{Command, Stdio};

use crate::base::{Error, IoContext, Result};
use crate::mask::{Masker, restore};
use crate::store::{Home, Store};

const SAMPLE: &str = "self.test@garim.example, 010-0000-0000, 000101-3000000";

/// Leaves nothing in the vault: the masker is dropped unfinished.
pub fn run(store: &Store) -> Result<()> {
    store.key()?;
    let mut masker = Masker::new(store);
    let masked = masker.bytes(SAMPLE.as_bytes())?;
    let works =
        masked != SAMPLE.as_bytes() && restore::bytes(store, &masked)?.text == SAMPLE.as_bytes();
    works.then_some(()).ok_or(Error::DamagedValue)
}

/// macOS grants the keychain to one program at a time, so it is the installed copy that must ask.
pub fn of_installed_copy(home: &Home) -> Result<()> {
    let mut command = Command::new(home.binary());
    command.arg("self-test").env("GARIM_HOME", home.root()).stdin(Stdio::null());
    let output = command.output().at(&home.binary())?;
    let cause = String::from_utf8_lossy(&output.stderr).trim().to_owned();
    let cause = if cause.is_empty() { output.status.to_string() } else { cause };
    output.status.success().then_some(()).ok_or(Error::SelfTest(cause))
}
