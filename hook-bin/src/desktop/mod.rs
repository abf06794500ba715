//! Everything that the desktop app does, apart from drawing it. Nothing here knows Tauri.

pub mod alerts;
pub mod approval;
pub mod export;
pub mod overview;
#[cfg(test)]
mod types;
pub mod watch;
pub mod with_key;
