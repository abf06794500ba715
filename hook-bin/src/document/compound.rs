//! The older files that are a small file system inside: xls, hwp and msg.

use std::collections::BTreeMap;
use std::io::Cursor;

use super::part::Part;
use super::walk::{Walk, damaged};
use super::{hwp, outlook, xls};
use crate::base::{Error, Result, Unreadable};

pub fn read(walk: &mut Walk, content: &[u8]) -> Result<Vec<Part>> {
    let mut file = cfb::CompoundFile::open(Cursor::new(content)).map_err(damaged)?;
    let paths = Vec::from_iter(
        file.walk().filter(cfb::Entry::is_stream).map(|entry| entry.path().to_owned()),
    );
    let mut streams = BTreeMap::new();
    for path in paths {
        let name = path.to_string_lossy().replace('\\', "/").trim_start_matches('/').to_owned();
        streams.insert(name, walk.unpack(file.open_stream(&path).map_err(damaged)?, 0)?);
    }
    match streams.get("Workbook").or(streams.get("Book")) {
        Some(records) => {
            walk.gaps
                .extend(xls::has_more(records).then_some(Error::Unreadable(Unreadable::XlsExtras)));
            xls::read(walk, content)
        }
        None if streams.contains_key("FileHeader") => hwp::read(walk, &streams),
        None if streams.contains_key("__properties_version1.0") => outlook::read(walk, &streams),
        None if streams.contains_key("EncryptedPackage") => {
            Err(Error::Unreadable(Unreadable::Locked))
        }
        None => Err(Error::Unreadable(Unreadable::OlderOffice)),
    }
}
