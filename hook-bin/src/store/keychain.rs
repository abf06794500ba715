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
            if !may_prompt && let Some(answer) = quietly(account) {
                return answer;
            }
            match entry(account).and_then(|entry| entry.get_password()) {
                Err(keyring::Error::NoEntry) => Ok(None),
                other => other.map(|secret| Some(secret.into())).map_err(trouble),
            }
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

/// keyring would ask for the password of a locked keychain. `None` leaves the answer to it.
#[cfg(all(unix, not(target_os = "macos")))]
fn quietly(account: &str) -> Option<Answer> {
    use secret_service::{EncryptionType, blocking::SecretService};
    let service = SecretService::connect(EncryptionType::Dh).ok()?;
    let found = service.search_items([("service", SERVICE), ("username", account)].into()).ok()?;
    match found.unlocked.first() {
        Some(item) => {
            let secret = item.get_secret().map_err(|_| Trouble::Locked);
            Some(secret.map(|secret| Some(String::from_utf8(secret).unwrap_or_default().into())))
        }
        None if !found.locked.is_empty() => Some(Err(Trouble::Locked)),
        // Some keychains do not list what is locked.
        None => {
            service.get_default_collection().ok()?.is_locked().ok()?.then_some(Err(Trouble::Locked))
        }
    }
}

/// From here on the keychain refuses this process where it would ask.
#[cfg(target_os = "macos")]
fn quietly(_account: &str) -> Option<Answer> {
    std::mem::forget(
        security_framework::os::macos::keychain::SecKeychain::disable_user_interaction(),
    );
    None
}

/// Windows never asks.
#[cfg(windows)]
fn quietly(_account: &str) -> Option<Answer> {
    None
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
