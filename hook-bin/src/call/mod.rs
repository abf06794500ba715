//! A tool call, as every check sees it: what it reads, writes, runs, sends and uploads, the values
//! behind its tags, and the circumstances in which it is made.
//!
//! An [`Operation`] is read from the tool's input, with its command parsed once. A [`Call`] adds
//! all else that deciding on it needs. Neither holds JSON, and neither knows a tool by its name.

pub mod addresses;
mod fields;
mod files;
mod names;
mod operation;
mod push;
pub mod sending;
pub mod tool_name;
pub mod uploads;
mod whole;

pub use fields::Fields;
pub use operation::{Action, Operation, Request, ToolKind, UNKNOWN_FOLDER};
pub use whole::{
    BatchPlace, Call, Circumstances, Locations, Mode, Obstacle, OwnCheck, Protection, Values,
};
