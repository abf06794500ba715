//! Every change to a person's files goes through here: it is planned, shown, approved and applied,
//! and it can be undone. This also knows whether Garim is working, and how to repair it.

mod adding;
mod apply;
mod bridge;
mod change;
pub mod health;
pub mod history;
mod hooks;
pub mod installs;
pub mod machine;
mod plan;
pub mod program;
pub mod projects;
mod recovery;
mod removing;
pub mod repair;
mod target;
mod undo;
pub mod update;

pub use apply::{apply, purge};
pub use change::{FileChange, Purpose};
pub use hooks::Layers;
pub use plan::Plan;
pub use program::Program;
pub use removing::Removal;
pub use target::Target;
