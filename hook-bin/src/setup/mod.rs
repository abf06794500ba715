//! Changes to Claude Code's files: plan, diff, approve, apply, undo. And whether all is well.

mod apply;
mod bridge;
mod change;
pub mod checkup;
mod edit;
mod entry;
pub mod health;
pub mod history;
mod hook_checkup;
mod hook_files;
mod hook_form;
mod hooks;
pub mod installs;
mod json_text;
mod old_hook;
mod plan;
pub mod program;
pub mod projects;
mod recovery;
pub mod repair;
pub mod scopes;
pub mod self_test;
mod switches;
mod target;
mod undo;
pub mod update;

pub use apply::{apply, purge};
pub use change::{FileChange, Purpose};
pub use edit::{Edit, Starter};
pub use hook_form::HookForm;
pub use hooks::Layers;
pub use plan::{Plan, Removal};
pub use program::Program;
pub use target::Target;
