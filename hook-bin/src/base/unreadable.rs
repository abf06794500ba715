//! Why a file could not be read, and why no copy of it was made.

use std::path::PathBuf;

use super::{Kind, Language, Message};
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
    /// A sheet's name holds a value, and has no room for a tag.
    SheetName,
    /// A PDF uses a font that it does not carry.
    MissingFont,
    /// Values cannot be put back into this format.
    OneWay,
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
                msg!("error-value-left", kind = kind.label(Language::English), place = place)
            }
            Self::OnlyText(path) => msg!("error-only-text", path = path),
        }
    }
}
