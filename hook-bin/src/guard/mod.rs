//! Whether a tool call may go ahead, and what the model should be warned of. Pure: state and time
//! are passed in.
//!
//! Whichever way a call comes, it is read into a [`Call`], and [`decide`] gives its [`Decision`].

mod addresses;
pub mod approval;
mod call;
mod checks;
mod danger;
mod decision;
pub mod injection;
pub mod permission;
pub mod policy;
mod protect;
mod read;
pub mod routine;
mod sending;
mod tool_name;
mod values;

pub use call::{Call, Values};
pub use checks::{Guards, Presets};
pub use decision::{Decision, Nothing, Past, Ruling, decide};
