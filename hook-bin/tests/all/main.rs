//! The binary and the library, without Claude Code. `tests/` at the top has the real client.

// The cap is set with ulimit.
#[cfg(target_os = "linux")]
mod bounds;
mod catalogue;
mod claude;
// The clock is moved with faketime.
#[cfg(target_os = "linux")]
mod clock;
mod commands;
mod desktop;
mod detection;
mod documents;
mod faithful;
mod guards;
mod history;
mod install;
mod known;
mod lists;
mod mask;
mod people;
#[cfg_attr(windows, allow(unused, reason = "one of its tests is for Unix"))]
mod properties;
// The stored paths are those of Unix.
#[cfg(unix)]
mod releases;
mod sandbox;
mod settings;
mod store;
mod transfer;
mod typos;
