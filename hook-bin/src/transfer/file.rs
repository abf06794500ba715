//! The format of an export, which `docs/formats.md` states: JSON lines, encrypted by age under a
//! passphrase. Every later release must be able to read what this one writes.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::{iter, mem};

use age::stream::{StreamReader, StreamWriter};
use age::{DecryptError, Decryptor, Encryptor, scrypt};
use base64::prelude::{BASE64_STANDARD, Engine};
use encoding_rs::Encoding;
use jiff::Timestamp;
use secrecy::{ExposeSecret, SecretString};
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;
use unicode_normalization::UnicodeNormalization;

use crate::base::{Basis, Error, Form, IoContext, Kind, Result, text};
use crate::msg;
use crate::store::activity::Entry;
use crate::store::vault::portable::Portable;
use crate::store::vault::{DIGITS, SUFFIX_DIGITS};

const FORMAT: u32 = 1;
/// Making the key takes 128 MB and a moment, for each guess of a thief too.
const WORK_FACTOR: u8 = 17;
/// A file that asks for more would take over a gigabyte to open.
const MOST_WORK: u8 = 20;
const SHORTEST_PASSPHRASE: usize = 8;
const LONGEST_LINE: u64 = 128 << 20;

/// The same however the keyboard has composed its letters.
#[derive(Clone)]
pub struct Passphrase(SecretString);

impl Passphrase {
    pub fn new(typed: &str) -> Self {
        Self(String::from_iter(typed.nfc()).into())
    }

    /// The first line of a file, in any encoding.
    pub fn from_file(path: &Path) -> Result<Self> {
        let content = std::fs::read(path).at(path)?;
        let text = text::decode(&content).to_text();
        Ok(Self::new(text.trim_start_matches('\u{feff}').lines().next().unwrap_or_default()))
    }

    pub fn check_its_length(&self) -> Result<()> {
        if self.0.expose_secret().chars().count() < SHORTEST_PASSPHRASE {
            return Err(Error::Invalid(msg!("export-short", count = SHORTEST_PASSPHRASE)));
        }
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
pub struct Header {
    #[serde(rename = "garim_export")]
    format: u32,
    #[serde(default)]
    pub made_at: Timestamp,
}

/// Each line after the header. What a line refers to comes before it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line {
    /// The text of `config.toml`.
    Settings(String),
    /// The text of `policy.yaml`.
    Rules(String),
    /// How the paths in later lines write the name of a folder or a file.
    Place {
        logged: String,
        name: String,
    },
    Value(Value),
    /// A file that a project has read. One file has one number.
    Source {
        number: usize,
        project: String,
        file: String,
    },
    Record {
        ids: Vec<String>,
        source: Option<usize>,
    },
    Copy {
        at: Timestamp,
        name: String,
        count: u32,
        ids: String,
        original: String,
    },
    Entry {
        entry: Box<Entry>,
        is_a_send: bool,
    },
    /// What cleaning has taken out of a conversation, in base64.
    Original {
        id: String,
        content: String,
    },
    /// Where cleaning has put tags in one file.
    Ledger {
        name: String,
        content: String,
    },
}

#[derive(Serialize, Deserialize)]
pub struct Value {
    id: String,
    kind: Kind,
    /// In base64 if there is an encoding.
    spelling: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    encoding: Option<String>,
    tail: usize,
    basis: u8,
    form: u8,
    is_copied: bool,
}

impl From<Portable> for Value {
    fn from(value: Portable) -> Self {
        let spelling = match value.encoding {
            Some(_) => BASE64_STANDARD.encode(&value.spelling),
            None => String::from_utf8_lossy(&value.spelling).into_owned(),
        };
        Self {
            id: value.id,
            kind: value.kind,
            spelling,
            encoding: value.encoding.map(|encoding| encoding.name().to_owned()),
            tail: value.tail,
            basis: value.basis as u8,
            form: value.form as u8,
            is_copied: value.is_copied,
        }
    }
}

impl Value {
    /// Fails for what Garim could not have written.
    pub fn checked(self) -> Result<Portable> {
        self.read().ok_or_else(damaged)
    }

    fn read(self) -> Option<Portable> {
        let (spelling, encoding) = match &self.encoding {
            Some(name) => (
                BASE64_STANDARD.decode(&self.spelling).ok()?,
                Some(Encoding::for_label(name.as_bytes())?),
            ),
            None => (self.spelling.into_bytes(), None),
        };
        let (digits, suffix) = self.id.split_once('.').unwrap_or((&self.id, "00"));
        let is_an_id = DIGITS.contains(&digits.len())
            && SUFFIX_DIGITS.contains(&suffix.len())
            && is_hex(digits)
            && is_hex(suffix);
        if !is_an_id || self.tail > spelling.len() {
            return None;
        }
        Some(Portable {
            id: self.id,
            kind: self.kind,
            spelling,
            encoding,
            tail: self.tail,
            basis: *Basis::ALL.get(usize::from(self.basis))?,
            form: *Form::ALL.get(usize::from(self.form))?,
            is_copied: self.is_copied,
        })
    }
}

pub fn is_hex(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}

pub fn damaged() -> Error {
    Error::Invalid(msg!("import-damaged"))
}

/// The file gets its name only when it is whole.
pub struct Writer {
    output: BufWriter<StreamWriter<NamedTempFile>>,
    path: PathBuf,
}

impl Writer {
    pub fn create(path: &Path, passphrase: &Passphrase) -> Result<Self> {
        let path = std::path::absolute(path).at(path)?;
        let folder = path.parent().unwrap_or(&path);
        let file = tempfile::Builder::new().prefix(".garim").tempfile_in(folder).at(folder)?;
        let mut recipient = scrypt::Recipient::new(passphrase.0.clone());
        recipient.set_work_factor(WORK_FACTOR);
        let encryptor = Encryptor::with_recipients(iter::once(&recipient as &dyn age::Recipient));
        let output = encryptor.map_err(|_| Error::Crash)?.wrap_output(file).at(&path)?;
        let mut writer = Self { output: BufWriter::new(output), path };
        writer.write(&Header { format: FORMAT, made_at: Timestamp::now() })?;
        Ok(writer)
    }

    pub fn line(&mut self, line: &Line) -> Result<()> {
        self.write(line)
    }

    fn write(&mut self, line: &impl Serialize) -> Result<()> {
        serde_json::to_writer(&mut self.output, line).map_err(io::Error::from).at(&self.path)?;
        self.output.write_all(b"\n").at(&self.path)
    }

    pub fn finish(self) -> Result<()> {
        let path = &self.path;
        let encrypted = self.output.into_inner().map_err(|error| error.into_error()).at(path)?;
        let file = encrypted.finish().at(path)?;
        file.as_file().sync_all().at(path)?;
        file.persist(path).map(drop).map_err(|error| error.error).at(path)
    }
}

/// A file that was cut short or changed fails at that place, so it counts only once it has been read to its end.
pub struct Reader {
    input: BufReader<StreamReader<BufReader<File>>>,
    line: Vec<u8>,
}

impl Reader {
    pub fn open(path: &Path, passphrase: &Passphrase) -> Result<(Self, Header)> {
        let file = BufReader::new(File::open(path).at(path)?);
        let decryptor = Decryptor::new_buffered(file).map_err(|_| not_an_export())?;
        let mut identity = scrypt::Identity::new(passphrase.0.clone());
        identity.set_max_work_factor(MOST_WORK);
        let input = decryptor.decrypt(iter::once(&identity as &dyn age::Identity));
        let input = input.map_err(|error| match error {
            DecryptError::DecryptionFailed | DecryptError::KeyDecryptionFailed => {
                Error::Invalid(msg!("import-wrong-passphrase"))
            }
            DecryptError::NoMatchingKeys | DecryptError::ExcessiveWork { .. } => not_an_export(),
            _ => damaged(),
        })?;
        let mut reader = Self { input: BufReader::new(input), line: Vec::new() };
        reader.read_a_line()?;
        let header: Header =
            serde_json::from_slice(&mem::take(&mut reader.line)).map_err(|_| not_an_export())?;
        if header.format > FORMAT {
            return Err(Error::NewerFormat(path.to_owned()));
        }
        Ok((reader, header))
    }

    pub fn next_line(&mut self) -> Result<Option<Line>> {
        self.read_a_line()?;
        if self.line.is_empty() {
            return Ok(None);
        }
        serde_json::from_slice(&self.line).map(Some).map_err(|_| damaged())
    }

    fn read_a_line(&mut self) -> Result<()> {
        self.line.clear();
        let mut limited = self.input.by_ref().take(LONGEST_LINE);
        limited.read_until(b'\n', &mut self.line).map(drop).map_err(|_| damaged())
    }
}

fn not_an_export() -> Error {
    Error::Invalid(msg!("import-not-an-export"))
}
