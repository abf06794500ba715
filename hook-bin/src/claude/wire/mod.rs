//! The JSON that Claude Code and the bridge send, and the JSON that they are answered with.

pub mod bridge;
pub mod event;
pub mod intake;
mod json;
pub mod reply;

pub use json::well_formed;
