//! The older files that are a small file system inside: xls, hwp and msg. They are only read.

use std::collections::BTreeMap;
use std::io::Cursor;

use super::walk::{Walk, damaged};
use super::{hwp, outlook, xls};
use crate::base::{Error, Result, Unreadable};

pub fn read(walk: &mut Walk, content: &[u8]) -> Result<()> {
    let mut file = cfb::CompoundFile::open(Cursor::new(content)).map_err(damaged)?;
    let entries = file.walk().filter(cfb::Entry::is_stream);
    let paths = Vec::from_iter(entries.map(|entry| entry.path().to_owned()));
    let mut streams = BTreeMap::new();
    for path in paths {
        let name = path.to_string_lossy().replace('\\', "/").trim_start_matches('/').to_owned();
        streams.insert(name, walk.unpack(file.open_stream(&path).map_err(damaged)?, 0)?);
    }
    if let Some(records) = streams.get("Workbook").or(streams.get("Book")) {
        xls::read(walk, content, records)
    } else if streams.contains_key("FileHeader") {
        hwp::read(walk, &streams)
    } else if streams.contains_key("__properties_version1.0") {
        outlook::read(walk, &streams)
    } else if streams.contains_key("EncryptedPackage") {
        Err(Error::Unreadable(Unreadable::Locked))
    } else if let Some(document) = streams.get("Package") {
        // This is how one document is embedded in another.
        walk.inner("Package", document).map(drop)
    } else {
        Err(Error::Unreadable(Unreadable::OlderOffice))
    }
}
