//! All that is Claude Code's: its wire formats, its tools, its settings and permissions, and the
//! handlers for its events.

pub mod calls;
pub mod definitions;
mod fallback;
pub mod files;
mod git;
pub mod handlers;
pub mod hook;
mod instructions;
mod mention;
pub mod permission;
pub mod rule;
pub mod scopes;
pub mod sentence;
pub mod starters;
pub mod tools;
pub mod transcript;
pub mod transcripts;
pub mod validity;
pub mod wire;

use std::env;
use std::path::{Path, PathBuf};

use crate::base::place::Places;
use crate::base::{Error, IoContext, Result};
use crate::store::Home;

/// Claude Code's own folder: `CLAUDE_CONFIG_DIR`, or `.claude` in the home folder.
pub fn folder() -> Result<PathBuf> {
    let folder = match env::var_os("CLAUDE_CONFIG_DIR") {
        Some(named) if !named.is_empty() => PathBuf::from(named),
        _ => env::home_dir().ok_or(Error::NoHomeFolder)?.join(".claude"),
    };
    std::path::absolute(&folder).at(&folder)
}

/// The folders that guards care about, on this computer.
pub fn places(home: &Home) -> Places {
    let user = env::home_dir().unwrap_or_default();
    Places::new(&user, home.root(), &folder().unwrap_or_default())
}

/// Each `.claude` folder that counts in `cwd`, whether or not it exists.
fn folders(cwd: &Path) -> Vec<PathBuf> {
    let mut folders = Vec::from_iter(cwd.ancestors().map(|folder| folder.join(".claude")));
    if let Ok(own) = folder()
        && !folders.contains(&own)
    {
        folders.push(own);
    }
    folders.push(scopes::managed_folder().join(".claude"));
    folders
}
