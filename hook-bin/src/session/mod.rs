//! What a conversation remembers, and what it leaves in the log.
//!
//! A [`Session`] is one conversation as one event finds it. Its record is a small file that holds
//! no value, since each event may be answered by another process.

pub mod approvals;
pub mod batches;
pub mod calls;
pub mod control;
pub mod conversation;
mod current;
pub mod files;
pub mod guesses;
mod identity;
pub mod past;
pub mod pictures;
pub mod reveals;

pub use current::{Facts, Route, Session};
