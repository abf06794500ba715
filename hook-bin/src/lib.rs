//! Garim's engine: it swaps personal data for tags on the way to the model, and back on the way
//! to the person's files and tools.
//!
//! Imports run one way: `cli` → `desktop`, `serve` → `events` → `install` → `settings` → `transcripts` → `mask`, `guard` →
//! `shell`, `document` → `detect`, `store`, `claude` → `base`. `guard` does not import `store`.

pub mod base;
pub mod claude;
pub mod cli;
pub mod desktop;
pub mod detect;
pub mod document;
pub mod events;
pub mod guard;
pub mod install;
pub mod mask;
pub mod serve;
pub mod settings;
pub mod shell;
pub mod store;
pub mod transcripts;
