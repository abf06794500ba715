//! Claude Code's events, as the hook, the bridge and the server answer them.

mod basic;
mod calls;
mod decisions;
mod failures;
mod held;
mod hosts;
mod identity;
mod notes;
mod prompts;
mod results;
mod reveals;
