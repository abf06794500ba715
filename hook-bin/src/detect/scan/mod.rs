//! The searches that serve every kind.

pub mod base64;
pub mod beside;
mod candidate;
pub mod capitals;
mod code;
mod cut;
pub mod dump;
pub mod field;
pub mod number;
pub mod shape;
pub mod spread;

use super::finding::Finding;

/// Searches the bytes that an encoding held.
pub type Inside<'a> = &'a dyn Fn(&[u8]) -> Vec<Finding>;

/// Whether a decoded byte can be a part of a text, in any encoding.
fn is_text(byte: u8) -> bool {
    !byte.is_ascii_control() || b"\t\n\r".contains(&byte)
}
