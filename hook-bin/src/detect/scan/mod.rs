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
