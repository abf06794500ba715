//! The operating system's keychain, under a deadline: a locked one can wait on a prompt for ever.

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
}

impl Keychain<'_> {
    pub fn read(&self) -> Result<Option<SecretString>, Trouble> {
        self.ask(|entry| match entry.get_password() {
            Err(keyring::Error::NoEntry) => Ok(None),
            other => other.map(|secret| Some(secret.into())),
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
        let (sender, receiver) = mpsc::channel();
        let account = self.account.to_owned();
        thread::spawn(move || sender.send(Entry::new(SERVICE, &account).and_then(request)));
        match receiver.recv_timeout(self.deadline) {
            Ok(Ok(answer)) => Ok(answer),
            Ok(Err(error)) if is_absent(&error) => Err(Trouble::Absent),
            Ok(Err(_)) | Err(_) => Err(Trouble::Locked),
        }
    }
}

fn is_absent(error: &keyring::Error) -> bool {
    match error {
        keyring::Error::NoDefaultStore => true,
        // The service runs but has no keyring to store in, as after a login without a desktop.
        #[cfg(all(unix, not(target_os = "macos")))]
        keyring::Error::NoStorageAccess(cause) => {
            matches!(cause.downcast_ref(), Some(secret_service::Error::NoResult))
        }
        _ => false,
    }
}
