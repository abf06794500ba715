//! Whether a tool call may go ahead, and what the model should be warned of. Pure: state and time
//! are passed in.
//!
//! [`Guards::checks`] says what applies to a call, from the call alone. Most calls end there. For
//! the rest, [`decide`] weighs those checks against what the person said and what was sent before.

pub mod approval;
mod call;
mod checks;
mod command;
mod danger;
mod decision;
pub mod injection;
pub mod permission;
mod place;
pub mod policy;
mod protect;
pub mod routine;
mod sending;
mod tool_name;

pub use call::Call;
pub use checks::{Checks, Guards, Presets};
pub use decision::{Decision, Past, Recipient, decide};
pub use place::Places;
