//! Which calls send something to other people, and to whom.

mod code;
mod command;
mod connector;
mod send;

use serde_json::Value;

pub use connector::uploaded;
pub use send::Sending;

use crate::shell::Script;

/// `None` if the script sends nothing.
pub fn by_a_script(script: &Script) -> Option<Sending> {
    let by_commands = script.commands.iter().filter_map(|command| command::read(command, script));
    let by_code = script.codes().filter_map(|code| code::read(&code));
    by_commands.chain(by_code).reduce(Sending::and).map(Sending::tidied)
}

/// `None` if the connector's tool sends nothing.
pub fn by_a_connector(tool: &str, input: &Value) -> Option<Sending> {
    connector::read(tool, input).map(Sending::tidied)
}

/// Whether all that a script does on the network is to send messages.
pub fn is_all_of(script: &Script) -> bool {
    let mut others = script.commands.iter().filter(|command| command.network().is_some());
    !script.is_tangled && others.all(|command| command::read(command, script).is_some())
}
