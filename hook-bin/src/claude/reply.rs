//! What a hook answers. There is no way to say "allow": Garim never loosens Claude Code.

use serde_json::{Map, Value, json};

use super::event::Name;

#[derive(Clone, Copy)]
pub enum Permission {
    Ask,
    Deny,
}

/// The default is to say nothing.
#[derive(Default)]
pub struct Reply {
    general: Map<String, Value>,
    specific: Map<String, Value>,
}

impl Reply {
    fn general(mut self, field: &str, value: impl Into<Value>) -> Self {
        self.general.insert(field.to_owned(), value.into());
        self
    }

    fn specific(mut self, field: &str, value: impl Into<Value>) -> Self {
        self.specific.insert(field.to_owned(), value.into());
        self
    }

    /// For the person, after any earlier notice. The model never gets it.
    pub fn notice(self, text: String) -> Self {
        let text = after(self.general.get("systemMessage"), text);
        self.general("systemMessage", text)
    }

    /// For the model, after any earlier context.
    pub fn context(self, text: String) -> Self {
        let text = after(self.specific.get("additionalContext"), text);
        self.specific("additionalContext", text)
    }

    /// Stops a prompt or a turn.
    pub fn block(self, reason: String) -> Self {
        self.general("decision", "block").general("reason", reason)
    }

    /// Keeps Claude Code from repeating a blocked prompt after the reason.
    pub fn without_the_prompt(self) -> Self {
        self.specific("suppressOriginalPrompt", true)
    }

    /// Stops Claude, whatever the event.
    pub fn halt(self, reason: String) -> Self {
        self.general("continue", false).general("stopReason", reason)
    }

    pub fn permission(self, permission: Permission, reason: String) -> Self {
        let decision = match permission {
            Permission::Ask => "ask",
            Permission::Deny => "deny",
        };
        let reason = after(self.specific.get("permissionDecisionReason"), reason);
        self.specific("permissionDecision", decision).specific("permissionDecisionReason", reason)
    }

    pub fn denies(&self) -> bool {
        self.specific.get("permissionDecision").is_some_and(|decision| decision == "deny")
    }

    pub fn tool_input(self, input: Value) -> Self {
        self.specific("updatedInput", input)
    }

    /// Claude Code sends the original instead unless `output` has the original's shape.
    pub fn tool_output(self, output: Value) -> Self {
        self.specific("updatedToolOutput", output)
    }

    /// Changes the screen only.
    pub fn display(self, text: String) -> Self {
        self.specific("displayContent", text)
    }

    pub fn into_json(mut self, event: Name) -> Option<Value> {
        if !self.specific.is_empty() {
            self.specific.shift_insert(0, "hookEventName".to_owned(), json!(event));
            self.general.insert("hookSpecificOutput".to_owned(), self.specific.into());
        }
        (!self.general.is_empty()).then(|| self.general.into())
    }
}

fn after(earlier: Option<&Value>, text: String) -> String {
    match earlier.and_then(Value::as_str) {
        Some(earlier) => format!("{earlier}\n{text}"),
        None => text,
    }
}
