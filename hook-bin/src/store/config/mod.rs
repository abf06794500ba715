//! `config.toml`: the person's choices. Edits keep their comments and layout.

pub mod company;
mod file;
mod format;
mod joining;
mod routine;
mod settings;

pub use routine::Routine;
pub use settings::{Appearance, Config, List, OwnList, Pictures, Prompts, Setting};
