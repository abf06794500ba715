//! The binary and the library, without Claude Code. `tests/` at the top has the real client.

mod calls;
mod catalogue;
mod commands;
mod desktop;
mod detection;
mod documents;
mod failures;
mod guards;
mod install;
mod own;
mod prompts;
mod properties;
mod results;
mod sandbox;
mod settings;
mod vault;
