//! Which calls send something to other people, and to whom.

mod code;
mod command;
mod connector;
mod send;

use serde_json::Value;

pub use connector::uploaded;
pub use send::Sending;

use crate::claude::tools;
use crate::shell::Script;

/// `None` if the call sends nothing.
pub fn read(tool: &str, input: &Value, script: &Script) -> Option<Sending> {
    let by_commands = script.commands.iter().filter_map(|command| command::read(command, script));
    let by_code = script.codes().filter_map(|code| code::read(&code));
    match by_commands.chain(by_code).reduce(Sending::and) {
        Some(send) => Some(send.tidied()),
        None if tools::is_mcp(tool) => connector::read(tool, input).map(Sending::tidied),
        None => None,
    }
}

/// Whether all that a script does on the network is to send messages.
pub fn is_all_of(script: &Script) -> bool {
    let mut others = script.commands.iter().filter(|command| command.network().is_some());
    !script.is_tangled && others.all(|command| command::read(command, script).is_some())
}
