//! Zip files: the documents of Word, Excel, PowerPoint and Hangul, and any other.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use garim_pictures::Picture;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::format::Format;
use super::part::Part;
use super::walk::{MOST_MEGABYTES, Purpose, Walk, damaged};
use super::{book, markup};
use crate::base::{Error, Result, Unreadable, is_among, text};

const MARKUP: &str = "xml rels vml hpf rdf";
const MOST_ENTRIES: usize = 20_000;
/// In lower case. These hold nothing that anyone wrote.
const WORDLESS: [&str; 9] = [
    "[content_types]",
    "mimetype",
    "printersettings",
    ".odttf",
    ".fntdata",
    "theme/theme",
    "calcchain",
    "layout-cache",
    "accelerator/",
];
/// Too small for an engine to read, but not always for a person.
const THUMBNAILS: [&str; 2] = ["thumbnail", "prvimage"];
const BODIES: [&str; 5] =
    ["word/document", "ppt/slides/slide", "contents/section", "content.xml", "word/footnotes"];

/// Each entry by its name, and whether it has changed.
pub type Entries = BTreeMap<String, (Vec<u8>, bool)>;

pub fn visit(walk: &mut Walk, content: &[u8]) -> Result<Option<Vec<u8>>> {
    let mut zip = ZipArchive::new(Cursor::new(content)).map_err(damaged)?;
    if zip.decompressed_size().is_some_and(|size| size > (MOST_MEGABYTES as u128) << 20)
        || zip.len() > MOST_ENTRIES
    {
        return Err(Error::Swells { megabytes: MOST_MEGABYTES });
    }
    let (mut names, mut entries) = (Vec::new(), Entries::new());
    for at in 0..zip.len() {
        if zip.by_index_raw(at).map_err(damaged)?.encrypted() {
            return Err(Error::Unreadable(Unreadable::Locked));
        }
        let entry = zip.by_index(at).map_err(damaged)?;
        let (name, size) = (text::decode(entry.name_raw()).to_text(), entry.size() as usize);
        entries.insert(name.clone(), (walk.unpack(entry, size)?, false));
        names.push(name);
    }
    let is_locked = |(manifest, _): &(Vec<u8>, bool)| {
        memchr::memmem::find(manifest, b":encryption-data").is_some()
    };
    if entries.get("META-INF/manifest.xml").is_some_and(is_locked) {
        return Err(Error::Unreadable(Unreadable::Locked));
    }
    let is_a_package = Format::of(content) == Format::Package;
    let mut is_changed = !is_a_package && !walk.text(Part::aside(names.join("\n")))?.is_empty();
    let sheets = book::visit(walk, &mut entries)?;
    let mut in_order = Vec::from_iter(&mut entries);
    // So that the tenth slide comes after the ninth.
    in_order.sort_by_key(|(name, _)| name.len());
    for (name, (content, has_changed)) in in_order {
        if let Some(new) = entry(walk, name, content, sheets.contains(name), is_a_package)? {
            (*content, *has_changed) = (new, true);
        }
        is_changed |= *has_changed;
    }
    if !is_changed || !is_a_package {
        return Ok(is_changed.then(Vec::new));
    }
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for (at, name) in names.iter().enumerate() {
        let old = zip.by_index_raw(at).map_err(damaged)?;
        match &entries[name] {
            (content, true) => {
                copy.start_file(
                    name,
                    SimpleFileOptions::default().compression_method(old.compression()),
                )
                .map_err(damaged)?;
                copy.write_all(content).map_err(damaged)?;
            }
            _ => copy.raw_copy_file(old).map_err(damaged)?,
        }
    }
    Ok(Some(copy.finish().map_err(damaged)?.into_inner()))
}

/// With `has_cells`, the cells and their texts have been seen to.
fn entry(
    walk: &mut Walk,
    name: &str,
    content: &[u8],
    has_cells: bool,
    is_in_a_package: bool,
) -> Result<Option<Vec<u8>>> {
    let lower = name.to_lowercase();
    let has = |parts: &[&str]| parts.iter().any(|part| lower.contains(part));
    if content.is_empty() || has(&WORDLESS) {
        return Ok(None);
    }
    if has(&THUMBNAILS) && (is_in_a_package || lower.starts_with("thumbnails/")) {
        let blank = |mut picture: Picture| {
            picture.blank();
            picture.save()
        };
        return Ok((walk.purpose == Purpose::Mask && is_in_a_package)
            .then(|| Picture::open(content).and_then(blank).unwrap_or_default()));
    }
    if !is_among(MARKUP, lower.rsplit('.').next().unwrap_or_default()) {
        return walk.inner(name, content);
    }
    let file = text::decode(content);
    let xml = str::from_utf8(&file.text).map_err(damaged)?;
    let changed = walk.at(name, |walk| {
        markup::visit(walk, xml, BODIES.iter().any(|body| lower.starts_with(body)), has_cells)
    })?;
    changed.map(|xml| file.encode(&xml).ok_or(Error::Crash)).transpose()
}
