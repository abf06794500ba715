//! What a copy has painted over or left out is kept in the vault, and comes back with its values.
//! The file that stands in for it ends in a mark, which programs pass over and keep.

use crate::base::Result;
use crate::store::Store;
use crate::store::vault::originals;

const SIGN: &[u8] = b"\ngarim-original:";
const ID_LENGTH: usize = 32;

/// Returns the mark.
pub fn keep(store: &Store, original: &[u8]) -> Result<Vec<u8>> {
    Ok([SIGN, originals::keep(store, original)?.as_bytes()].concat())
}

/// The mark at the end of a file, or nothing.
pub fn mark_of(content: &[u8]) -> &[u8] {
    let end = &content[content.len().saturating_sub(SIGN.len() + ID_LENGTH)..];
    if end.starts_with(SIGN) { end } else { b"" }
}

/// `None` if the vault does not have it.
pub fn original(store: &Store, mark: &[u8]) -> Result<Option<Vec<u8>>> {
    originals::read(store, &String::from_utf8_lossy(&mark[SIGN.len()..]))
}
