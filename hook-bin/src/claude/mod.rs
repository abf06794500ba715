//! Claude Code's formats and habits, as types: what hooks get and answer, what its tools do with
//! their input, what its settings mean, and which files it reads as instructions.

pub mod bridge;
pub mod definitions;
pub mod editor;
pub mod event;
pub mod files;
pub mod git;
pub mod hook;
pub mod instructions;
pub mod intake;
pub mod matcher;
pub mod mention;
pub mod reply;
pub mod rule;
pub mod scopes;
pub mod sentence;
pub mod tools;
pub mod transcript;
pub mod validity;
pub mod wire;

use std::env;
use std::path::{Path, PathBuf};

use crate::base::{Error, IoContext, Result};

/// Claude Code's own folder: `CLAUDE_CONFIG_DIR`, or `.claude` in the home folder.
pub fn folder() -> Result<PathBuf> {
    let named = env::var_os("CLAUDE_CONFIG_DIR").filter(|name| !name.is_empty()).map(PathBuf::from);
    let folder =
        named.or_else(|| Some(env::home_dir()?.join(".claude"))).ok_or(Error::NoHomeFolder)?;
    std::path::absolute(&folder).at(&folder)
}

/// Each `.claude` folder that counts in `cwd`, whether or not it exists.
fn folders(cwd: &Path) -> Vec<PathBuf> {
    let mut folders = Vec::from_iter(cwd.ancestors().map(|folder| folder.join(".claude")));
    folders.extend(folder().ok().filter(|own| !folders.contains(own)));
    folders.push(scopes::managed_folder().join(".claude"));
    folders
}
