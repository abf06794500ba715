//! What a hook answers.

use serde_json::{Value, json};

use super::bridge::Verdict;
use super::event::Name;
use crate::base::Result;

/// The default is to say nothing.
#[derive(Default)]
pub struct Reply {
    notices: Vec<String>,
    contexts: Vec<String>,
    /// Stops a prompt or a turn.
    block: Option<String>,
    pub deny: Option<String>,
    pub ask: Option<String>,
    /// It runs unjudged. Deny and ask rules still hold.
    pub is_allowed: bool,
    /// The question may keep its values, since the bridge masks it should it ever reach the model.
    pub is_asked_with_the_bridge: bool,
    pub tool_input: Option<Value>,
    /// Claude Code sends the original instead unless this has the original's shape.
    pub tool_output: Option<Value>,
    /// Changes the screen only.
    pub display: Option<String>,
    /// What only the bridge understands.
    pub for_the_bridge: Verdict,
}

impl Reply {
    /// For the person, after any earlier notice. The model never gets it.
    pub fn notice(mut self, text: String) -> Self {
        if !self.notices.contains(&text) {
            self.notices.push(text);
        }
        self
    }

    pub fn notices(self, texts: impl IntoIterator<Item = String>) -> Self {
        texts.into_iter().fold(self, Self::notice)
    }

    /// For the model, after any earlier context.
    pub fn context(mut self, text: String) -> Self {
        self.contexts.push(text);
        self
    }

    /// With the notices and contexts of another.
    pub fn and(mut self, other: Self) -> Self {
        self.contexts.extend(other.contexts);
        self.notices(other.notices)
    }

    pub fn block(reason: String) -> Self {
        Self { block: Some(reason), ..Self::default() }
    }

    pub fn deny(reason: String) -> Self {
        Self { deny: Some(reason), ..Self::default() }
    }

    pub fn with_output(self, output: Value) -> Self {
        Self { tool_output: Some(output), ..self }
    }

    pub fn with_display(self, text: Option<String>) -> Self {
        Self { display: text, ..self }
    }

    pub fn with_verdict(self, verdict: Verdict) -> Self {
        Self { for_the_bridge: verdict, ..self }
    }

    /// Changes each of Garim's own texts that can reach the model. A question does so when there is
    /// nobody to answer it.
    pub fn censored(mut self, change: impl Fn(String) -> Result<String>) -> Result<Self> {
        let mut texts = Vec::from_iter(&mut self.contexts);
        texts.extend(&mut self.block);
        texts.extend(&mut self.deny);
        if !self.is_asked_with_the_bridge {
            texts.extend(&mut self.ask);
        }
        for text in texts {
            *text = change(std::mem::take(text))?;
        }
        Ok(self)
    }

    fn permission(&self) -> Option<&'static str> {
        if self.deny.is_some() {
            Some("deny")
        } else if self.ask.is_some() {
            Some("ask")
        } else {
            self.is_allowed.then_some("allow")
        }
    }

    /// Claude Code would otherwise repeat a stopped prompt, with its values, in its notice.
    fn suppresses_the_prompt(&self, event: Name) -> Option<bool> {
        (self.block.is_some() && event == Name::UserPromptSubmit).then_some(true)
    }

    /// As a command hook prints it.
    pub fn for_a_hook(self, event: Name) -> Option<Value> {
        let mut specific = without_nulls(json!({
            "permissionDecision": self.permission(),
            "permissionDecisionReason": self.deny.as_ref().or(self.ask.as_ref()),
            "additionalContext": joined(&self.contexts),
            "suppressOriginalPrompt": self.suppresses_the_prompt(event),
            "updatedInput": self.tool_input,
            "updatedToolOutput": self.tool_output,
            "displayContent": self.display,
        }));
        if let Some(fields) = &mut specific {
            fields["hookEventName"] = json!(event);
        }
        without_nulls(json!({
            "systemMessage": joined(&self.notices),
            "decision": self.block.as_ref().map(|_| "block"),
            "reason": self.block,
            "hookSpecificOutput": specific,
        }))
    }

    /// `result` is in the terms of a function hook. `checked` tells an answer from any other output.
    pub fn for_the_bridge(self, event: Name) -> Value {
        let result = without_nulls(json!({
            "suppressOriginalPrompt": self.suppresses_the_prompt(event),
            "block": self.block,
            "ask": self.ask,
            "additionalContext": joined(&self.contexts).map(|text| [text]),
            "updatedToolOutput": self.tool_output,
            "displayContent": self.display,
        }));
        let mut answer = json!(self.for_the_bridge);
        answer["checked"] = true.into();
        answer["result"] = result.into();
        answer["notice"] = joined(&self.notices).into();
        answer["refuse"] = self.deny.into();
        answer["input"] = self.tool_input.into();
        without_nulls(answer).unwrap_or_default()
    }
}

fn joined(texts: &[String]) -> Option<String> {
    (!texts.is_empty()).then(|| texts.join("\n"))
}

/// `None` if nothing is left.
fn without_nulls(mut object: Value) -> Option<Value> {
    let fields = object.as_object_mut()?;
    fields.retain(|_, value| !value.is_null());
    (!fields.is_empty()).then_some(object)
}
