//! The operating system's keychain, under a deadline: a locked one can wait on a prompt for ever.
//! Each hook is a process of its own, so none may bring up a prompt at all.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use keyring::Entry;
use secrecy::{ExposeSecret, SecretString};

const SERVICE: &str = "Garim";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// This system has no keychain to use, as on a server or in WSL.
    Absent,
    /// There is one, but it is locked, refused, or did not answer in time.
    Locked,
}

pub struct Keychain<'a> {
    pub account: &'a str,
    pub deadline: Duration,
    pub may_prompt: bool,
}

impl Keychain<'_> {
    pub fn read(&self) -> Answer {
        let may_prompt = self.may_prompt;
        self.within_deadline(move |account| {
            if may_prompt { read_with_any_prompt(account) } else { read_without_a_prompt(account) }
        })
    }

    pub fn write(&self, secret: SecretString) -> Result<(), Trouble> {
        self.ask(move |entry| entry.set_password(secret.expose_secret()))
    }

    pub fn delete(&self) -> Result<(), Trouble> {
        self.ask(|entry| match entry.delete_credential() {
            Err(keyring::Error::NoEntry) => Ok(()),
            other => other,
        })
    }

    fn ask<T: Send + 'static>(
        &self,
        request: impl FnOnce(Entry) -> keyring::Result<T> + Send + 'static,
    ) -> Result<T, Trouble> {
        self.within_deadline(|account| entry(account).and_then(request).map_err(trouble))
    }

    fn within_deadline<T: Send + 'static>(
        &self,
        work: impl FnOnce(&str) -> Result<T, Trouble> + Send + 'static,
    ) -> Result<T, Trouble> {
        let (sender, receiver) = mpsc::channel();
        let account = self.account.to_owned();
        thread::spawn(move || sender.send(work(&account)));
        receiver.recv_timeout(self.deadline).unwrap_or(Err(Trouble::Locked))
    }
}

/// Windows would let the key roam to other computers, where the vault does not go.
fn entry(account: &str) -> keyring::Result<Entry> {
    let entry = Entry::new(SERVICE, account)?;
    #[cfg(windows)]
    let entry = Entry {
        inner: keyring_core::Entry::new_with_modifiers(
            SERVICE,
            account,
            &[("persistence", "Local")].into(),
        )
        .unwrap_or(entry.inner),
    };
    Ok(entry)
}

type Answer = Result<Option<SecretString>, Trouble>;

fn read_with_any_prompt(account: &str) -> Answer {
    match entry(account).and_then(|entry| entry.get_password()) {
        Err(keyring::Error::NoEntry) => Ok(None),
        other => other.map(|secret| Some(secret.into())).map_err(trouble),
    }
}

/// keyring would ask for the password of a locked keychain, so it is not used here, whatever fails.
#[cfg(all(unix, not(target_os = "macos")))]
fn read_without_a_prompt(account: &str) -> Answer {
    use secret_service::{EncryptionType, blocking::SecretService};
    let service = SecretService::connect(EncryptionType::Dh).map_err(|_| Trouble::Absent)?;
    let wanted = [("service", SERVICE), ("username", account)];
    let found = service.search_items(wanted.into()).map_err(|_| Trouble::Locked)?;
    if let Some(item) = found.unlocked.first() {
        let secret = item.get_secret().map_err(|_| Trouble::Locked)?;
        return Ok(Some(String::from_utf8(secret).unwrap_or_default().into()));
    }
    if !found.locked.is_empty() {
        return Err(Trouble::Locked);
    }
    // Some keychains do not list what is locked.
    match service.get_default_collection().and_then(|collection| collection.is_locked()) {
        Ok(false) | Err(secret_service::Error::NoResult) => Ok(None),
        Ok(true) | Err(_) => Err(Trouble::Locked),
    }
}

/// From here on the keychain refuses this process where it would ask.
#[cfg(target_os = "macos")]
fn read_without_a_prompt(account: &str) -> Answer {
    std::mem::forget(
        security_framework::os::macos::keychain::SecKeychain::disable_user_interaction(),
    );
    read_with_any_prompt(account)
}

/// Windows never asks.
#[cfg(windows)]
fn read_without_a_prompt(account: &str) -> Answer {
    read_with_any_prompt(account)
}

fn trouble(error: keyring::Error) -> Trouble {
    if is_absent(&error) { Trouble::Absent } else { Trouble::Locked }
}

fn is_absent(error: &keyring::Error) -> bool {
    match error {
        keyring::Error::NoDefaultStore => true,
        // The service runs but has no keyring to store in, as after a login without a desktop.
        #[cfg(all(unix, not(target_os = "macos")))]
        keyring::Error::NoStorageAccess(cause) => {
            matches!(cause.downcast_ref(), Some(secret_service::Error::NoResult))
        }
        // Credential Manager is never locked, so whatever goes wrong with it will again.
        _ => cfg!(windows),
    }
}
