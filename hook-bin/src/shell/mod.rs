//! The one reader of Bash and PowerShell text: what a script would run, and where a value may stand in it.

mod command;
mod effect;
mod file;
pub mod fit;
mod network;
mod script;
pub mod stand_in;
mod syntax;
mod uploads;
mod variables;

pub use command::Command;
pub use network::Network;
pub use script::Script;
pub use variables::if_empty;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Bash,
    PowerShell,
}

impl Dialect {
    /// The shell's name, which is also the name of the tool that runs it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Bash => "Bash",
            Self::PowerShell => "PowerShell",
        }
    }
}
