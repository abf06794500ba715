//! The system's own text recognition.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "vision.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "tesseract.rs")]
mod system;
mod word;

pub use system::read;
pub use word::{Script, Word};
