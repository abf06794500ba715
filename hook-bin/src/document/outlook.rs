//! Outlook's msg. A mail, each of its recipients and each of its attachments is a folder, in which
//! each longer property is a stream that is named after its number and its type.

use std::collections::{BTreeMap, BTreeSet};

use encoding_rs::{Encoding, UTF_8, UTF_16LE};

use super::html;
use super::part::{Part, Role};
use super::walk::{Walk, check_size, damaged};
use crate::base::{Error, Result, Unreadable, text};

const PROPERTY: &str = "__substg1.0_";
const DEEPEST: usize = 8;

const CLASS: u16 = 0x001a;
const SUBJECT: u16 = 0x0037;
const SENDER: u16 = 0x0c1a;
const BCC: u16 = 0x0e02;
const CC: u16 = 0x0e03;
const TO: u16 = 0x0e04;
const BODY: u16 = 0x1000;
const RTF_BODY: u16 = 0x1009;
const HTML_BODY: u16 = 0x1013;
const SHOWN_NAME: u16 = 0x3001;
const CONTENT: u16 = 0x3701;
const SHORT_FILE_NAME: u16 = 0x3704;
const FILE_NAME: u16 = 0x3707;
const GIVEN_NAME: u16 = 0x3a06;
const SURNAME: u16 = 0x3a11;
const INTERNET_CODE_PAGE: u16 = 0x3fde;
const CODE_PAGE: u16 = 0x3ffd;
const HEADERS: [(u16, &str); 5] =
    [(SENDER, "From"), (TO, "To"), (CC, "Cc"), (BCC, "Bcc"), (SUBJECT, "Subject")];

/// A mail, a recipient or an attachment.
struct Folder<'a> {
    streams: &'a BTreeMap<String, Vec<u8>>,
    /// It is empty, or ends with a slash.
    path: String,
    /// The encoding of its texts that are not Unicode, if the mail names one.
    encoding: Option<&'static Encoding>,
}

pub fn read(walk: &mut Walk, streams: &BTreeMap<String, Vec<u8>>) -> Result<()> {
    read_mail(walk, Folder { streams, path: String::new(), encoding: None }, 0)
}

fn read_mail(walk: &mut Walk, mut mail: Folder, depth: usize) -> Result<()> {
    if depth > DEEPEST {
        walk.gaps.push(Error::Unreadable(Unreadable::Nested));
        return Ok(());
    }
    mail.encoding =
        mail.code_page(CODE_PAGE).or(mail.code_page(INTERNET_CODE_PAGE)).or(mail.encoding);
    let attachments = mail.folders("__attach");
    let mut shown = headers_of(&mail, &attachments);
    let plain = mail.text(BODY);
    let page = mail.page();
    match (&plain, &page) {
        (Some(plain), _) => shown += &format!("\n{plain}\n"),
        (None, Some(page)) => shown += &format!("\n{}\n", html::to_markdown(page)?),
        (None, None) => {}
    }
    walk.text(Part::new(Role::Body, shown))?;
    if plain.is_none()
        && page.is_none()
        && let Some(packed) = mail.bytes(RTF_BODY)
    {
        walk.inner("body.rtf", &unpacked_rtf(packed)?)?;
    }
    let mut others = page.unwrap_or_default() + "\n" + &mail.other_texts();
    for folder in mail.folders("__recip").iter().chain(&attachments) {
        others += &folder.other_texts();
    }
    walk.text(Part::new(Role::Field, others))?;

    let is_sealed = mail.text(CLASS).is_some_and(|class| class.ends_with(".SMIME"));
    for attachment in attachments {
        let name = attachment.file_name().unwrap_or_default();
        match attachment.bytes(CONTENT) {
            Some(_) if is_sealed => walk.gaps.push(Error::Unreadable(Unreadable::Encrypted)),
            Some(content) => drop(walk.inner(&name, content)?),
            None => read_embedded(walk, &attachment, &name, depth)?,
        }
    }
    Ok(())
}

/// The lines above a mail's text, as a mail program shows them.
fn headers_of(mail: &Folder, attachments: &[Folder]) -> String {
    let mut lines = String::new();
    for (number, label) in HEADERS {
        if let Some(value) = mail.text(number) {
            lines += &format!("{label}: {value}\n");
        }
    }
    for name in attachments.iter().filter_map(Folder::file_name) {
        lines += &format!("Attachment: {name}\n");
    }
    lines
}

/// An attachment that is no file is a mail, an object of another program, or only a link.
fn read_embedded(walk: &mut Walk, attachment: &Folder, name: &str, depth: usize) -> Result<()> {
    for inside in attachment.folders(PROPERTY) {
        let stream = |name: &str| inside.streams.get(&format!("{}{name}", inside.path));
        if stream("__properties_version1.0").is_some() {
            walk.at(name, |walk| read_mail(walk, inside, depth + 1))?;
        } else if let Some(content) = stream("CONTENTS").or(stream("Package")) {
            walk.inner(name, content)?;
        } else {
            let cause = Error::Unreadable(Unreadable::Binary);
            walk.gaps.push(Error::InFile(name.into(), cause.into()));
        }
    }
    Ok(())
}

impl<'a> Folder<'a> {
    /// The path of each stream in it, from here on.
    fn contents(&self) -> impl Iterator<Item = &'a str> {
        let from_here = self.streams.range(self.path.clone()..);
        from_here.map_while(|(path, _)| path.strip_prefix(&self.path))
    }

    fn folders(&self, start: &str) -> Vec<Self> {
        let folders = self.contents().filter_map(|path| Some(path.split_once('/')?.0));
        let names = BTreeSet::from_iter(folders.filter(|name| name.starts_with(start)));
        let folder = |name| Self { path: format!("{}{name}/", self.path), ..*self };
        names.into_iter().map(folder).collect()
    }

    fn stream(&self, number: u16, sort: &str) -> Option<&'a [u8]> {
        self.streams.get(&format!("{}{PROPERTY}{number:04X}{sort}", self.path)).map(Vec::as_slice)
    }

    fn bytes(&self, number: u16) -> Option<&'a [u8]> {
        self.stream(number, "0102").filter(|bytes| !bytes.is_empty())
    }

    /// `None` also if it is blank.
    fn text(&self, number: u16) -> Option<String> {
        let mut sorts = ["001F", "001E"].into_iter();
        sorts.find_map(|sort| self.decoded(self.stream(number, sort)?, sort))
    }

    fn decoded(&self, stream: &[u8], sort: &str) -> Option<String> {
        let text = match sort.get(1..4)? {
            "01F" => UTF_16LE.decode_without_bom_handling(stream).0.into_owned(),
            "01E" => in_code_page(stream, self.encoding),
            _ => return None,
        };
        let text = text.replace(|c: char| c.is_control() && !"\t\r\n".contains(c), "");
        if text.trim().is_empty() { None } else { Some(text) }
    }

    fn page(&self) -> Option<String> {
        match self.bytes(HTML_BODY) {
            Some(page) => Some(in_code_page(page, self.code_page(INTERNET_CODE_PAGE))),
            None => self.text(HTML_BODY),
        }
    }

    fn file_name(&self) -> Option<String> {
        [FILE_NAME, SHORT_FILE_NAME, SHOWN_NAME].into_iter().find_map(|number| self.text(number))
    }

    /// The short properties are in one stream, in entries of 16 bytes after a header of 8, 24 or 32.
    fn code_page(&self, number: u16) -> Option<&'static Encoding> {
        let list = self.streams.get(&format!("{}__properties_version1.0", self.path))?;
        let [low, high] = number.to_le_bytes();
        let (_header, entries) = list.as_rchunks::<16>();
        // An entry starts with its type, which is 3 for a whole number, and has its value from byte
        // 8 on.
        let entry = entries.iter().find(|entry| entry.starts_with(&[3, 0, low, high]))?;
        codepage::to_encoding_no_replacement(u16::from_le_bytes([entry[8], entry[9]]))
    }

    /// Every text but the bodies, a line for each.
    fn other_texts(&self) -> String {
        let mut lines = String::new();
        for name in self.contents().filter(|path| !path.contains('/')) {
            let parts = name.strip_prefix(PROPERTY).and_then(|rest| rest.split_at_checked(4));
            let Some((number, sort)) = parts else { continue };
            let label = match u16::from_str_radix(number, 16) {
                Ok(BODY | HTML_BODY) => continue,
                Ok(SHOWN_NAME) if !self.path.contains("__attach") => "To",
                Ok(GIVEN_NAME) => "First name",
                Ok(SURNAME) => "Surname",
                _ => "-",
            };
            if let Some(text) = self.decoded(&self.streams[&format!("{}{name}", self.path)], sort) {
                lines += &format!("{label}: {text}\n");
            }
        }
        lines
    }
}

/// Mails name the wrong code page often enough that one which does not fit is not believed.
fn in_code_page(bytes: &[u8], encoding: Option<&'static Encoding>) -> String {
    let strictly = |encoding: &'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes).map(String::from)
    };
    let named = strictly(UTF_8).or_else(|| strictly(encoding?));
    named.unwrap_or_else(|| text::decode(bytes).to_text())
}

/// Outlook's own packing of RTF: each item is a byte, or a place and a length in a ring of the last
/// 4096 bytes, which starts out holding the words that RTF usually starts with.
fn unpacked_rtf(packed: &[u8]) -> Result<Vec<u8>> {
    const RING: usize = 4096;
    const START: &[u8] = b"{\\rtf1\\ansi\\mac\\deff0\\deftab720{\\fonttbl;}{\\f0\\fnil \\froman \
        \\fswiss \\fmodern \\fscript \\fdecor MS Sans SerifSymbolArialTimes New RomanCourier\
        {\\colortbl\\red0\\green0\\blue0\r\n\\par \\pard\\plain\\f0\\fs20\\b\\i\\u\\tab\\tx";
    let (header, items) = packed.split_at_checked(16).ok_or_else(|| damaged(()))?;
    let is_not_packed = &header[8..12] == b"MELA";
    if is_not_packed {
        return Ok(items.to_vec());
    }
    let mut rtf = START.to_vec();
    let mut bytes = items.iter().copied();
    'all: while let Some(flags) = bytes.next() {
        check_size(rtf.len())?;
        for bit in 0..8 {
            let Some(first) = bytes.next() else { break 'all };
            if flags >> bit & 1 == 0 {
                rtf.push(first);
                continue;
            }
            let item = usize::from(u16::from_be_bytes([first, bytes.next().unwrap_or(0)]));
            let place_in_the_ring = item >> 4;
            let length = (item & 0xf) + 2;
            let distance = (rtf.len() + RING - place_in_the_ring) % RING;
            if distance == 0 {
                break 'all;
            }
            for _ in 0..length {
                rtf.push(rtf.len().checked_sub(distance).map_or(0, |at| rtf[at]));
            }
        }
    }
    Ok(rtf.split_off(START.len()))
}
