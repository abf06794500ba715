//! Claude Code's formats and habits, as types: what hooks get and answer, what its tools do with
//! their input, and which files it reads as instructions.

pub mod bridge;
pub mod event;
pub mod files;
pub mod instructions;
pub mod reply;
pub mod tools;
mod wire;
