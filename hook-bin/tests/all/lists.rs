//! Made-up lists, and what Claude gets of a command that prints from them.

use std::ops::Range;

use serde_json::json;

use crate::sandbox::Sandbox;

pub const ACCOUNTS_HEADER: &str = "ref,bank account,grade\n";

/// Only a header or a label tells that this is an account.
pub fn account(number: usize) -> String {
    format!("7{:02}-{:03}-{:07}", number % 89, 100 + number % 883, 1_000_003 + number * 13)
}

pub fn account_rows(numbers: Range<usize>) -> String {
    numbers.map(|number| format!("R{number},{},gold\n", account(number))).collect()
}

pub fn accounts(numbers: Range<usize>) -> String {
    ACCOUNTS_HEADER.to_owned() + &account_rows(numbers)
}

/// A conversation in a folder of the sandbox.
pub struct Conversation<'a> {
    pub sandbox: &'a Sandbox,
    pub id: &'a str,
    pub folder: &'a str,
}

impl<'a> Conversation<'a> {
    pub fn in_folder(sandbox: &'a Sandbox, folder: &'a str) -> Self {
        Self { sandbox, id: "in-a-folder", folder }
    }

    /// What Claude gets of this output of this command.
    pub fn runs(&self, command: &str, output: &str) -> String {
        let event = json!({
            "session_id": self.id,
            "cwd": self.sandbox.path(self.folder),
            "tool_use_id": format!("{command} {output:.200}"),
            "tool_name": "Bash",
            "tool_input": {"command": command},
            "tool_response": output,
        });
        let reply = self.sandbox.hook("PostToolUse", event);
        reply["hookSpecificOutput"]["updatedToolOutput"].as_str().unwrap_or(output).to_owned()
    }

    /// Saves a file in its folder, and returns what Claude gets of it.
    pub fn reads(&self, name: &str, content: &str) -> String {
        self.sandbox.write(&format!("{}/{name}", self.folder), content);
        self.runs(&format!("cat '{name}'"), content)
    }
}
