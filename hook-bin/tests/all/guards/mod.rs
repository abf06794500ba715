//! The guards, through `garim hook`.

mod approval;
mod batches;
mod connectors;
mod control;
mod editing;
mod injection;
mod limits;
mod offers;
mod policy;
mod presets;
mod ready;
mod routines;
pub mod serve;
mod uploads;

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const SEND: &str = "mcp__post__send_mail";

/// What Garim answered to a call: `deny`, `ask` or nothing, and why.
#[derive(Debug, PartialEq)]
struct Ruling {
    decision: String,
    reason: String,
}

impl Ruling {
    fn of(reply: &Value) -> Self {
        let text = |key: &str| reply["hookSpecificOutput"][key].as_str().unwrap_or("").to_owned();
        Self { decision: text("permissionDecision"), reason: text("permissionDecisionReason") }
    }

    #[track_caller]
    fn is(&self, decision: &str, saying: &str) {
        assert!(self.decision == decision && self.reason.contains(saying), "{self:?}");
    }
}

impl Sandbox {
    /// With one rule for [`SEND`], and no question before sending.
    fn with_rule(rule: &str) -> Self {
        let sandbox = Self::new();
        sandbox.write("garim/config.toml", "ask_before_sending = false\n");
        let policy = format!(
            "policies:\n- event: PreToolUse\n  matcher: {SEND}\n  rules:\n  - {{{rule}}}\n"
        );
        sandbox.write("garim/policy.yaml", policy);
        sandbox
    }

    fn call(&self, tool: &str, input: Value) -> Ruling {
        self.call_with(json!({"tool_name": tool, "tool_input": input}))
    }

    fn call_with(&self, fields: Value) -> Ruling {
        Ruling::of(&self.hook("PreToolUse", fields))
    }

    fn send(&self, id: &str) -> Ruling {
        self.call_with(json!({"tool_name": SEND, "tool_use_id": id, "tool_input": {}}))
    }

    fn ran(&self, id: &str) {
        self.hook(
            "PostToolUse",
            json!({"tool_name": SEND, "tool_use_id": id, "tool_response": ""}),
        );
    }

    fn declined(&self, id: &str) {
        self.hook("PostToolBatch", json!({"tool_calls": [{"tool_use_id": id}]}));
    }

    /// In answer to Claude's question whether to send.
    fn says(&self, text: &str) {
        self.answers("Here is the draft. Shall I send it?", text);
    }

    fn answers(&self, question: &str, text: &str) {
        self.hook("Stop", json!({"last_assistant_message": question}));
        self.hook("bridge.prompt", json!({"text": text, "origin": "composer"}));
    }

    /// These fields of each guard's entry in the log.
    fn decisions(&self, fields: &[&str]) -> Value {
        let entries = self.log().into_iter().filter(|entry| entry["rule"].is_string());
        entries
            .map(|entry| fields.iter().map(|field| entry[field].clone()).collect::<Value>())
            .collect()
    }
}
