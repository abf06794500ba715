//! Claude Code's settings files: finding the mistakes in them, and editing their text.
//! Nothing here writes a file. An edit reaches the disk as a plan, through `install`.

pub mod checkup;
mod edit;
pub mod entry;
mod hook_checkup;
mod hook_files;
mod hook_form;
pub mod old_hook;

pub use edit::Edit;
pub use entry::Remarks;
pub use hook_form::{HIDDEN, HookForm};
