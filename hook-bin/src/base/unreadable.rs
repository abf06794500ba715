//! Why a file could not be read, and why no copy of it was made.

use std::path::PathBuf;

use super::{Counts, Kind, Message};
use crate::msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// UTF-16 that is damaged, or has no byte order mark.
    Utf16,
    /// An Office document or an archive, where plain text was wanted.
    Office,
    /// A PDF, where plain text was wanted.
    Pdf,
    /// A picture, where no picture is read.
    Picture,
    /// This computer has no working engine for reading pictures.
    NoEngine,
    /// The engine could not make out some of a picture's writing.
    Writing,
    /// There was no time left for a picture.
    Late,
    /// A PDF with no text of its own.
    Scan,
    /// It needs a password.
    Locked,
    Damaged,
    /// A doc or ppt file.
    OlderOffice,
    /// The comments, headers or drawings of an xls file.
    XlsExtras,
    /// It lies too deep inside other files.
    Nested,
    /// A sheet's name had no room for its tags, and was shortened.
    SheetName,
    /// A PDF uses a font that it does not carry.
    MissingFont,
    /// Values cannot be put back into this format.
    OneWay,
    /// A format that is read, but cannot be written with tags.
    NotWritable,
    /// The frames of an animation after its first.
    Frames,
    /// A mail that only its recipient's key opens.
    Encrypted,
    /// A file that is attached to a PDF.
    Attachment,
    /// No text, and no format that Garim knows.
    Binary,
}

impl Unreadable {
    pub fn message(self) -> Message {
        let variant = match self {
            Self::Utf16 => "utf16",
            Self::Office => "office",
            Self::Pdf => "pdf",
            Self::Picture => "picture",
            Self::NoEngine => "engine",
            Self::Writing => "writing",
            Self::Late => "late",
            Self::Scan => "scan",
            Self::Locked => "locked",
            Self::Damaged => "damaged",
            Self::OlderOffice => "older",
            Self::XlsExtras => "xls",
            Self::Nested => "nested",
            Self::SheetName => "sheet",
            Self::MissingFont => "font",
            Self::OneWay => "oneway",
            Self::NotWritable => "unwritable",
            Self::Frames => "frames",
            Self::Encrypted => "encrypted",
            Self::Attachment => "attachment",
            Self::Binary => "binary",
        };
        msg!("error-not-plain-text", format = variant)
    }
}

#[derive(Debug)]
pub enum NoCopy {
    /// The search of the finished copy found a value in this part of it.
    ValueLeft { kind: Kind, place: String },
    /// The copy can only be plain text, and this name promises another format.
    OnlyText(PathBuf),
}

impl NoCopy {
    pub fn message(&self) -> Message {
        match self {
            Self::ValueLeft { kind, place } => {
                let cause = msg!("error-value-left", counts = Counts::from_iter([*kind]));
                if place.is_empty() {
                    cause
                } else {
                    msg!("error-in-file", path = place, cause = cause)
                }
            }
            Self::OnlyText(path) => msg!("error-only-text", path = path),
        }
    }
}
