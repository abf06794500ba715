//! Documents, mail and pictures: reading them, their safe copies, and their limits.

mod build;
mod copies;
mod grids;
mod office;
mod pdf;
#[cfg(target_os = "linux")]
mod pictures;
mod planting;
mod reading;

pub use reading::file;
