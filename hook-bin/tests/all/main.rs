//! The binary and the library, without Claude Code. `tests/` at the top has the real client.

mod basic;
// The cap is set with ulimit.
#[cfg(target_os = "linux")]
mod bounds;
mod calls;
mod catalogue;
// The clock is moved with faketime.
#[cfg(target_os = "linux")]
mod clock;
mod commands;
mod desktop;
mod detection;
mod documents;
mod failures;
mod faithful;
mod guards;
mod held;
mod history;
mod hosts;
mod install;
mod known;
mod lists;
mod mask;
mod notes;
mod office;
mod own;
#[cfg(target_os = "linux")]
mod pictures;
mod prompts;
#[cfg_attr(windows, allow(unused, reason = "one of its tests is for Unix"))]
mod properties;
// The stored paths are those of Unix.
#[cfg(unix)]
mod releases;
mod results;
mod sandbox;
mod settings;
mod store;
mod typos;
