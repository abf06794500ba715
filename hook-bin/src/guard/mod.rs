//! Whether a tool call may go ahead, and what the model should be warned of. It is pure: state and
//! time are passed in.
//!
//! Whichever way a [`Call`](crate::call::Call) comes, [`decide`] gives its [`Decision`]: the
//! [`Reason`]s that there are against it, and the [`Delivery`] by which it gets its values.

pub mod approval;
mod batch;
mod checks;
mod concerns;
mod danger;
mod decision;
mod delivery;
pub mod injection;
pub mod matcher;
mod past;
pub mod policy;
mod protect;
mod reason;
pub mod routine;
mod rules;
mod weigh;

pub use checks::{CompanyRules, Guards, Presets};
pub use decision::{Decision, decide};
pub use delivery::{Delivery, Handling, Override, Refusal, Runner, needs_own_check};
pub use past::{Heard, Nothing, Past};
pub use reason::Reason;
pub use rules::Ruling;
