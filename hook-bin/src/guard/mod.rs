//! Whether a tool call may go ahead, and what the model should be warned of. Pure: state and time
//! are passed in.
//!
//! Whichever way a call comes, it is read into a [`Call`], and [`decide`] gives its [`Decision`].

pub mod addresses;
pub mod approval;
mod batch;
mod call;
mod checks;
mod danger;
mod decision;
pub mod injection;
mod past;
pub mod permission;
pub mod policy;
mod protect;
mod read;
pub mod routine;
mod sending;
mod tool_name;
mod values;
mod weigh;

pub use call::{Answer, Call, Values};
pub use checks::{Guards, Presets};
pub use decision::{Decision, decide};
pub use past::{Heard, Nothing, Past};
pub use weigh::Ruling;
