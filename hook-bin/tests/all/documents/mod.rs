//! Documents, mail and pictures: reading them, their safe copies, and their limits.

mod office;
#[cfg(target_os = "linux")]
mod pictures;
mod reading;

pub use reading::file;
