//! The files in a zip file. Each is unpacked when it is needed, and only changed ones are held.

use std::collections::HashMap;
use std::io::{Cursor, Read, Write};

use memchr::memmem;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::base::{Error, Result, Unreadable, text};
use crate::document::walk::{MOST_UNPACKED_MEGABYTES, Purpose, Walk, check_size, damaged};

const MOST_ENTRIES: usize = 20_000;
/// How much of a long sheet is read at a time.
const RUN: usize = 1 << 20;

struct Entry {
    name: String,
    /// What it is called in the copy.
    new_name: Option<String>,
    new_content: Option<Vec<u8>>,
    is_removed: bool,
}

pub struct Package<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    entries: Vec<Entry>,
    by_name: HashMap<String, usize>,
}

impl<'a> Package<'a> {
    pub fn open(content: &'a [u8]) -> Result<Self> {
        let mut zip = ZipArchive::new(Cursor::new(content)).map_err(damaged)?;
        let most = (MOST_UNPACKED_MEGABYTES as u128) << 20;
        if zip.decompressed_size().is_some_and(|size| size > most) || zip.len() > MOST_ENTRIES {
            return Err(Error::Swells { megabytes: MOST_UNPACKED_MEGABYTES });
        }
        let mut raw_names = Vec::new();
        for at in 0..zip.len() {
            let entry = zip.by_index_raw(at).map_err(damaged)?;
            if entry.encrypted() {
                return Err(Error::Unreadable(Unreadable::Locked));
            }
            raw_names.push(entry.name_raw().to_vec());
        }
        // Windows writes names in its own code page, which is easier to tell from all of them.
        let all_names = raw_names.join(&b'\n');
        let all_names = text::TextFile::of(&all_names);
        let entry = |raw: &Vec<u8>| Entry {
            name: match str::from_utf8(raw) {
                Ok(name) => name.to_owned(),
                Err(_) => all_names.with(raw).decode().to_text(),
            },
            new_name: None,
            new_content: None,
            is_removed: false,
        };
        let entries = Vec::from_iter(raw_names.iter().map(entry));
        let by_name: HashMap<_, _> =
            entries.iter().enumerate().map(|(at, entry)| (entry.name.clone(), at)).collect();
        // Of two files with one name, the first would go unread.
        if by_name.len() < entries.len() {
            return Err(damaged(()));
        }
        Ok(Self { zip, entries, by_name })
    }

    pub fn names(&self) -> Vec<String> {
        let kept = self.entries.iter().filter(|entry| !entry.is_removed);
        kept.map(|entry| entry.name.clone()).collect()
    }

    pub fn has(&self, name: &str) -> bool {
        self.by_name.contains_key(name)
    }

    /// The content of a file as it is now. One that is not there is empty.
    pub fn read(&mut self, walk: &mut Walk, name: &str) -> Result<Vec<u8>> {
        let Some(&at) = self.by_name.get(name) else { return Ok(Vec::new()) };
        if let Some(content) = &self.entries[at].new_content {
            return Ok(content.clone());
        }
        let entry = self.zip.by_index(at).map_err(damaged)?;
        let size = entry.size() as usize;
        walk.unpack(entry, size)
    }

    pub fn read_xml(&mut self, walk: &mut Walk, name: &str) -> Result<String> {
        match String::from_utf8(self.read(walk, name)?) {
            Ok(xml) => Ok(xml),
            Err(other) => Ok(text::decode(other.as_bytes()).to_text()),
        }
    }

    /// Hands over a long part in runs that each end with an element of this name. For a copy it
    /// comes in one run, since it must be written back.
    pub fn read_in_runs(
        &mut self,
        walk: &mut Walk,
        name: &str,
        element: &str,
        mut take: impl FnMut(&mut Walk, &str) -> Result<()>,
    ) -> Result<()> {
        let Some(&at) = self.by_name.get(name) else { return Ok(()) };
        let size = self.zip.by_index_raw(at).map_err(damaged)?.size();
        if walk.purpose != Purpose::Read || size <= RUN as u64 {
            let xml = self.read_xml(walk, name)?;
            return take(walk, &xml);
        }
        let mut entry = self.zip.by_index(at).map_err(damaged)?;
        let mut held = Vec::new();
        loop {
            let searched = held.len();
            let added = entry.by_ref().take(RUN as u64).read_to_end(&mut held).map_err(damaged)?;
            walk.spend(added)?;
            check_size(held.len())?;
            if added == 0 {
                return take(walk, &String::from_utf8_lossy(&held));
            }
            if let Some(length) = after_the_last(element, &held[searched..]) {
                take(walk, &String::from_utf8_lossy(&held[..searched + length]))?;
                held.drain(..searched + length);
            }
        }
    }

    pub fn write(&mut self, name: &str, content: impl Into<Vec<u8>>) {
        if let Some(entry) = self.entry(name) {
            entry.new_content = Some(content.into());
        }
    }

    /// XML that was read in another encoding is written as UTF-8, and must say so.
    pub fn write_xml(&mut self, name: &str, mut xml: String) {
        let has_a_declaration = xml.trim_start_matches('\u{feff}').starts_with("<?xml");
        if has_a_declaration && let Some(end) = xml.find("?>") {
            let said = xml[..end].to_lowercase();
            if said.contains("encoding") && !said.contains("utf-8") {
                xml.replace_range(..end, r#"<?xml version="1.0" encoding="UTF-8""#);
            }
        }
        self.write(name, xml);
    }

    pub fn rename(&mut self, name: &str, new_name: String) {
        if let Some(entry) = self.entry(name) {
            entry.new_name = Some(new_name);
        }
    }

    pub fn remove(&mut self, name: &str) {
        if let Some(entry) = self.entry(name) {
            entry.is_removed = true;
        }
    }

    fn entry(&mut self, name: &str) -> Option<&mut Entry> {
        self.entries.get_mut(*self.by_name.get(name)?)
    }

    /// A safe copy is always packed anew, so that no comment or stray byte of the original is in it.
    pub fn save(mut self, purpose: Purpose) -> Result<Option<Vec<u8>>> {
        let has_changed = |entry: &Entry| entry.new_name.is_some() || entry.new_content.is_some();
        let is_needed = match purpose {
            Purpose::Read => false,
            Purpose::Mask => true,
            Purpose::Restore => self.entries.iter().any(has_changed),
        };
        if !is_needed {
            return Ok(None);
        }
        let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
        for (at, entry) in self.entries.into_iter().enumerate() {
            if entry.is_removed {
                continue;
            }
            let mut old = self.zip.by_index(at).map_err(damaged)?;
            let mut options = SimpleFileOptions::default()
                .last_modified_time(old.last_modified().unwrap_or_default());
            if old.compression() == CompressionMethod::Stored {
                options = options.compression_method(CompressionMethod::Stored);
            }
            let name = entry.new_name.unwrap_or(entry.name);
            if name.ends_with('/') {
                copy.add_directory(name, options).map_err(damaged)?;
                continue;
            }
            copy.start_file(name, options).map_err(damaged)?;
            match entry.new_content {
                Some(content) => copy.write_all(&content).map_err(damaged)?,
                None => drop(std::io::copy(&mut old, &mut copy).map_err(damaged)?),
            }
        }
        Ok(Some(copy.finish().map_err(damaged)?.into_inner()))
    }
}

/// The place after the last end tag of an element, with whatever prefix.
fn after_the_last(element: &str, xml: &[u8]) -> Option<usize> {
    let ending = format!("{element}>");
    let ends_the_element = |at: &usize| {
        let prefix = xml[..*at].iter().rev().take_while(|byte| !b"<> ".contains(byte)).count();
        let before = &xml[..at - prefix];
        let prefix = &xml[at - prefix..*at];
        before.ends_with(b"<")
            && (prefix == b"/" || prefix.starts_with(b"/") && prefix.ends_with(b":"))
    };
    memmem::rfind_iter(xml, &ending).find(ends_the_element).map(|at| at + ending.len())
}
