//! Everything that can go wrong. An error holds places and causes, never the text being checked.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;

use super::{Cause, Failure, Language, Message, NoCopy, Unreadable};
use crate::msg;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message().say(Language::English))]
pub enum Error {
    Io {
        path: PathBuf,
        source: io::Error,
    },
    Database(#[from] rusqlite::Error),
    NoHomeFolder,
    Busy,
    NewerFormat(PathBuf),
    DamagedFile(PathBuf),
    BrokenConfig {
        path: PathBuf,
        line: usize,
        cause: Message,
    },
    /// The keychain is locked, or did not answer in time.
    KeyLocked,
    /// The recorded place has no key, or another one.
    KeyLost,
    DamagedValue,
    UnreadableEvent,
    /// A conversation that was open during an update still runs the bridge from before it.
    OtherBridge,
    Crash,
    /// A file, or a part of one, could not be read.
    Unreadable(Unreadable),
    /// A safe copy or a restored file was not made.
    NoCopy(NoCopy),
    NotAllowable,
    /// The examples for a pattern are too few, or not built alike.
    Unlike,
    InFile(PathBuf, Box<Self>),
    /// Every kind is switched off.
    NothingToFind,
    BadDuration,
    BrokenSettings {
        path: PathBuf,
        line: usize,
        column: usize,
        cause: Message,
    },
    NotUtf8(PathBuf),
    SettingsShape {
        path: PathBuf,
        place: String,
    },
    ReadOnly(PathBuf),
    ChangedSinceDiff(PathBuf),
    ChangedSinceApplied(PathBuf),
    /// What an undo would take back has itself been changed since.
    EntryChanged(PathBuf),
    NoSuchFolder(PathBuf),
    StillInstalled(PathBuf),
    /// The values are not erased, since a conversation that needs them back is open.
    ConversationOpen,
    /// The values are not erased, since a file did not get them back, for this reason.
    NotPutBack(Message),
    /// The company has decided otherwise, as this says.
    Locked(Message),
    NotAdministrator,
    /// The system's password prompt was dismissed or could not be shown. Unlike `Invalid`, it is worth another try.
    NoPassword(Message),
    SelfTest(Box<Self>),
    /// Another `garim` process failed, and said this in the person's language.
    Reported(String),
    /// Another `garim` process failed with this, which the window can put in its own words.
    Relayed(Failure),
    /// The window asked for something that is no longer there.
    Stale,
    TooLarge {
        megabytes: usize,
    },
    /// It unpacks to more than this.
    Swells {
        megabytes: usize,
    },
    TooManyPixels,
    /// A call may have read this file, and its output could not be checked against it.
    Unsearched(PathBuf),
    /// A copy goes without a part, for this cause.
    LeftOut(Box<Self>),
    /// The copy of a PDF goes without the pictures on so many of its pages.
    PicturesLeftOut {
        pages: usize,
        cause: Box<Self>,
    },
    /// A copy has paint over writing that could not be read.
    PaintedUnread,
    Exists(PathBuf),
    Cancelled,
    TooSlow {
        seconds: usize,
    },
    /// A PDF has pictures, or this many pages with no text to read.
    PartlyRead {
        pages: usize,
    },
    BadPattern {
        fault: &'static str,
    },
    BrokenPolicy {
        line: usize,
        fault: Message,
    },
    /// The policy is written in a way that the app's form cannot edit safely.
    PolicyLayout,
    /// A rule or a hook that would not work, and why.
    Invalid(Message),
    Port {
        port: u16,
        source: io::Error,
    },
}

fn is_refusal(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem)
}

impl Error {
    fn is_a_full_disk(&self) -> bool {
        match self {
            Self::Io { source, .. } => {
                matches!(source.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
            }
            _ => self.database_code() == Some(ErrorCode::DiskFull),
        }
    }

    /// Whether it is the fault of one file's content, and not of this computer.
    pub fn is_the_files(&self) -> bool {
        matches!(
            self,
            Self::Unreadable(_)
                | Self::TooLarge { .. }
                | Self::TooSlow { .. }
                | Self::Swells { .. }
                | Self::TooManyPixels
        )
    }

    /// Whether a later look at Garim's files would not show it.
    pub fn leaves_no_trace(&self) -> bool {
        match self {
            Self::Database(_) => !matches!(
                self.database_code(),
                Some(ErrorCode::DiskFull | ErrorCode::ReadOnly | ErrorCode::CannotOpen)
            ),
            _ => matches!(
                self,
                Self::Crash | Self::Busy | Self::DamagedValue | Self::UnreadableEvent
            ),
        }
    }

    pub fn database_code(&self) -> Option<ErrorCode> {
        let Self::Database(source) = self else { return None };
        source.sqlite_error_code()
    }

    pub fn failure(&self) -> Failure {
        let message = self.message();
        let cause = match self {
            Self::Relayed(failure) => failure.cause,
            Self::Cancelled => Some(Cause::Cancelled),
            Self::ChangedSinceDiff(_) => Some(Cause::ChangedSinceDiff),
            Self::ChangedSinceApplied(_)
            | Self::EntryChanged(_)
            | Self::Locked(_)
            | Self::PolicyLayout
            | Self::Invalid(_) => Some(Cause::Lasting),
            Self::Stale => Some(Cause::Stale),
            Self::KeyLocked => Some(Cause::KeyLocked),
            Self::Database(_) if !self.is_a_full_disk() => Some(Cause::Database),
            Self::TooLarge { .. } => Some(Cause::TooLarge),
            _ if message.arguments.contains_key("path") => Some(Cause::File),
            _ => None,
        };
        Failure { message, cause }
    }

    pub fn message(&self) -> Message {
        match self {
            _ if self.is_a_full_disk() => msg!("error-disk-full"),
            Self::Io { path, source } if is_refusal(source) => msg!("error-no-access", path = path),
            Self::Io { path, source } => io_message(path, source),
            Self::Database(source) => msg!("error-database", cause = source.to_string()),
            Self::NoHomeFolder => msg!("error-no-home"),
            Self::Busy => msg!("error-busy"),
            Self::NewerFormat(path) => msg!("error-newer-format", path = path),
            Self::DamagedFile(path) => msg!("error-damaged-file", path = path),
            Self::BrokenConfig { path, line, cause } => {
                msg!("error-config", path = path, line = *line, cause = cause.clone())
            }
            Self::KeyLocked => msg!("error-key-locked"),
            Self::KeyLost => msg!("error-key-lost"),
            Self::DamagedValue => msg!("error-damaged-value"),
            Self::UnreadableEvent => msg!("error-unreadable-event"),
            Self::OtherBridge => msg!("error-other-bridge"),
            Self::Crash => msg!("error-crash"),
            Self::Unreadable(cause) => cause.message(),
            Self::NoCopy(cause) => cause.message(),
            Self::NotAllowable => msg!("error-not-allowable"),
            Self::Unlike => msg!("error-unlike"),
            Self::InFile(path, cause) => {
                msg!("error-in-file", path = path, cause = cause.message())
            }
            Self::NothingToFind => msg!("error-nothing-to-find"),
            Self::BadDuration => msg!("error-duration"),
            Self::BrokenSettings { path, line, column, cause } => {
                let cause = cause.clone();
                msg!(
                    "error-settings-json",
                    path = path,
                    line = *line,
                    column = *column,
                    cause = cause
                )
            }
            Self::NotUtf8(path) => msg!("error-not-utf8", path = path),
            Self::SettingsShape { path, place } => {
                msg!("error-settings-shape", path = path, place = place)
            }
            Self::ReadOnly(path) => msg!("error-read-only", path = path),
            Self::ChangedSinceDiff(path) => msg!("error-changed-since-diff", path = path),
            Self::ChangedSinceApplied(path) => msg!("error-changed-since-applied", path = path),
            Self::EntryChanged(path) => msg!("error-entry-changed", path = path),
            Self::NoSuchFolder(path) => msg!("error-no-such-folder", path = path),
            Self::StillInstalled(path) => msg!("error-still-installed", path = path),
            Self::ConversationOpen => msg!("error-conversation-open"),
            Self::NotPutBack(cause) => msg!("error-not-put-back", cause = cause.clone()),
            Self::Locked(refusal) => refusal.clone(),
            Self::NotAdministrator => {
                msg!("machine-not-administrator", system = std::env::consts::OS)
            }
            Self::SelfTest(cause) => msg!("error-self-test", cause = cause.message()),
            Self::Relayed(failure) => failure.message.clone(),
            Self::Reported(cause) => msg!("error-reported", cause = without_its_number(cause)),
            Self::Stale => msg!("error-stale"),
            Self::TooLarge { megabytes } => msg!("error-too-large", megabytes = *megabytes),
            Self::Swells { megabytes } => msg!("error-swells", megabytes = *megabytes),
            Self::TooManyPixels => {
                msg!("error-pixels", millions = garim_pictures::MOST_MEGAPIXELS as usize)
            }
            Self::Unsearched(path) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                msg!("error-unsearched", name = name.into_owned())
            }
            Self::LeftOut(cause) => msg!("error-left-out", cause = cause.message()),
            Self::PicturesLeftOut { pages, cause } => {
                msg!("error-pictures-left-out", pages = *pages, cause = cause.message())
            }
            Self::PaintedUnread => msg!("error-painted-unread"),
            Self::Exists(path) => msg!("error-exists", path = path),
            Self::Cancelled => msg!("error-cancelled"),
            Self::TooSlow { seconds } => msg!("error-too-slow", seconds = *seconds),
            Self::PartlyRead { pages } => msg!("error-partly-read", pages = *pages),
            Self::BadPattern { fault } => msg!("error-pattern", fault = *fault),
            Self::BrokenPolicy { line, fault } => {
                msg!("error-policy", line = *line, fault = fault.clone())
            }
            Self::PolicyLayout => msg!("error-policy-layout"),
            Self::Invalid(fault) | Self::NoPassword(fault) => fault.clone(),
            Self::Port { port, source } if source.kind() == ErrorKind::AddrInUse => {
                msg!("error-port-in-use", port = port.to_string())
            }
            Self::Port { port, source } => {
                msg!(
                    "error-port",
                    port = port.to_string(),
                    cause = without_its_number(&source.to_string())
                )
            }
        }
    }
}

impl From<garim_pictures::Fault> for Error {
    fn from(fault: garim_pictures::Fault) -> Self {
        use garim_pictures::Fault;
        match fault {
            Fault::Damaged => Self::Unreadable(Unreadable::Damaged),
            Fault::TooLarge => Self::TooManyPixels,
            Fault::TooSlow => Self::Unreadable(Unreadable::Late),
            Fault::Engine => Self::Unreadable(Unreadable::NoEngine),
        }
    }
}

/// An error travels to the window as a [`Failure`], for the window to put into words.
impl serde::Serialize for Error {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.failure().serialize(serializer)
    }
}

/// Names the file that an I/O error is about.
pub trait IoContext<T> {
    fn at(self, path: &Path) -> Result<T>;
}

impl<T> IoContext<T> for io::Result<T> {
    fn at(self, path: &Path) -> Result<T> {
        self.map_err(|source| Error::Io { path: path.to_owned(), source })
    }
}

fn io_message(path: &Path, source: &io::Error) -> Message {
    match source.kind() {
        ErrorKind::NotFound => msg!("error-not-found", path = path),
        ErrorKind::IsADirectory => msg!("error-is-a-folder", path = path),
        ErrorKind::NotADirectory => msg!("error-not-a-folder", path = path),
        ErrorKind::InvalidFilename => msg!("error-bad-name", path = path),
        _ if is_held_by_another(source) => msg!("error-in-use", path = path),
        _ => {
            let cause = source.to_string();
            msg!("error-io", path = path, cause = without_its_number(&cause).trim_end_matches('.'))
        }
    }
}

/// On Windows, Excel lets no other program open a workbook that it has open.
fn is_held_by_another(error: &io::Error) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    let is_locked = matches!(error.raw_os_error(), Some(SHARING_VIOLATION | LOCK_VIOLATION));
    error.kind() == ErrorKind::ResourceBusy || cfg!(windows) && is_locked
}

/// The system's own sentence is followed by a number that means nothing to a person.
fn without_its_number(cause: &str) -> &str {
    cause.split(" (os error").next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_error_of_the_systems_is_said_with_its_number() {
        for number in 1..130 {
            let source = || io::Error::from_raw_os_error(number);
            for error in [
                Error::Io { path: "list.csv".into(), source: source() },
                Error::Port { port: 8080, source: source() },
                Error::Reported(source().to_string()),
            ] {
                assert!(!error.to_string().contains("os error"), "{error}");
            }
        }
    }
}
