//! What Garim keeps: the vault, its index and the log.

mod damage;
mod log;
mod places;
mod retention;
mod vault;
