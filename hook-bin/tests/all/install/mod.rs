//! Installing, repairing and removing Garim.

mod installing;
mod old_hook;
mod race;
mod repair;
