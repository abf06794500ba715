//! Garim's engine: it swaps personal data for tags on the way to the model, and back on the way
//! to the person's files and tools.
//!
//! `docs/development.md` says what each folder owns, and which way the imports run.

pub mod base;
pub mod call;
pub mod claude;
pub mod cli;
pub mod desktop;
pub mod detect;
pub mod document;
pub mod guard;
pub mod install;
pub mod mask;
pub mod people;
pub mod serve;
pub mod session;
pub mod settings;
pub mod shell;
pub mod store;
pub mod table;
pub mod transfer;
