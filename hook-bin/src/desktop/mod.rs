//! Everything that the desktop app does, apart from drawing it. Nothing here knows Tauri.

pub mod activity;
pub mod alerts;
pub mod answer;
pub mod approval;
pub mod claude_code;
pub mod copies;
pub mod export;
pub mod forecast;
pub mod guards;
pub mod job;
pub mod known_tools;
pub mod old;
pub mod overview;
mod page;
pub mod people;
pub mod report;
pub mod routines;
pub mod server;
#[cfg(test)]
mod types;
pub mod watch;
pub mod what_if;
pub mod with_key;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks a mutex even if a thread has panicked with it, so that one failed command does not stop all
/// later ones.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
