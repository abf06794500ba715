//! Changes to Claude Code's files: plan, diff, approve, apply, undo. And whether all is well.

mod apply;
mod bridge;
pub mod health;
pub mod history;
mod hooks;
mod json_text;
mod plan;
mod program;
pub mod self_test;
mod target;

pub use apply::{apply, purge};
pub use plan::{FileChange, Layers, Plan, Purpose};
pub use program::Program;
pub use target::Target;
