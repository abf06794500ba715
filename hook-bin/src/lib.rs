//! Garim's engine: it swaps personal data for tags on the way to the model, and back on the way
//! to the person's files and tools.
//!
//! Imports run one way: `cli` → `desktop` → `events`, `setup` → `mask` → `detect`, `store`, `claude` → `base`.

pub mod base;
pub mod claude;
pub mod cli;
pub mod desktop;
pub mod detect;
pub mod events;
pub mod mask;
pub mod setup;
pub mod store;
