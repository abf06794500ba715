//! Claude Code's settings files for one project, and what is in effect once they are merged.

mod files;
mod merged;

pub use files::*;
pub use merged::*;
