//! What Claude Code's own permissions would do with an action. The facts here are measured on the
//! real client. Where they run out, the answer names each outcome that is possible.

mod cover;
mod fit;
mod forecast;
mod setting;
mod shell;
mod treatment;

pub use cover::Covers;
pub use fit::Fit;
pub use forecast::protection;
pub use setting::{Action, Setting};
pub use treatment::{Forecast, Need, Treatment};
