//! Which calls send something to other people, and to whom.

mod code;
mod command;
mod connector;
mod endpoints;
mod send;

use serde_json::Value;

pub use connector::uploaded;
pub use send::Sending;

use crate::claude::tools;
use crate::shell::Script;

/// `None` if the call sends nothing.
pub fn read(tool: &str, input: &Value, script: &Script) -> Option<Sending> {
    let commands = script.commands.iter().filter_map(|command| command::read(command, script));
    let in_the_shell =
        commands.chain(script.codes().filter_map(|code| code::read(&code))).reduce(Sending::and);
    in_the_shell
        .or_else(|| connector::read(tool, input).filter(|_| tools::is_mcp(tool)))
        .map(Sending::tidied)
}

/// Whether all that a script does on the network is to send messages.
pub fn is_all_of(script: &Script) -> bool {
    let mut others = script.commands.iter().filter(|command| command.network().is_some());
    !script.is_tangled && others.all(|command| command::read(command, script).is_some())
}
