//! One answer for several sends.

use serde_json::{Value, json};

use super::{Ruling, SEND};
use crate::sandbox::Sandbox;

fn mail(name: &str) -> Value {
    json!({"tool_name": SEND, "tool_use_id": name, "tool_input": {"to": format!("{name}@example.com")}})
}

impl Sandbox {
    /// As Claude Code with the bridge runs a call: the bridge is asked, and then the hook.
    fn bridged(&self, mut call: Value, later: &[Value]) -> Ruling {
        call["later"] = later.into();
        let verdict = self.hook("bridge.call", call);
        let answers = [("deny", &verdict["refuse"]), ("ask", &verdict["result"]["ask"])];
        let given = answers.into_iter().find_map(|(name, text)| Some((name, text.as_str()?)));
        let (decision, reason) = given.unwrap_or_default();
        Ruling { decision: decision.to_owned(), reason: reason.to_owned() }
    }

    fn approves(&self, id: &str) {
        self.hook("bridge.allowed", json!({"tool_use_id": id, "was_garims_question": true}));
        self.ran(id);
    }
}

#[test]
fn a_yes_covers_the_sends_that_the_dialog_named_and_no_other() {
    let sandbox = Sandbox::new();
    let dialog = sandbox.bridged(mail("ann"), &[mail("bo"), mail("cy")]);
    dialog.is("ask", "3 sends");
    dialog.is("ask", "ann@example.com, bo@example.com, cy@example.com");
    sandbox.approves("ann");
    sandbox.bridged(mail("bo"), &[mail("cy")]).is("", "");
    let mut changed = mail("cy");
    changed["tool_input"]["bcc"] = "eve@example.org".into();
    sandbox.bridged(changed, &[]).is("ask", "eve@example.org");
    sandbox.bridged(mail("di"), &[]).is("ask", "di@example.com");

    let batches = sandbox.decisions(&["batch"]);
    assert!(batches[0][0].is_string() && batches[0] == batches[1] && batches[3][0].is_null());
}

#[test]
fn a_no_stops_them_all() {
    let sandbox = Sandbox::new();
    sandbox.bridged(mail("ann"), &[mail("bo")]).is("ask", "2 sends");
    sandbox.bridged(mail("bo"), &[]).is("deny", "has not approved");
}

#[test]
fn the_dialog_says_what_a_limit_or_a_rule_will_do_to_the_batch() {
    let sandbox = Sandbox::new();
    sandbox.write("garim/config.toml", "limit_sends = true");
    sandbox.write(
        "garim/policy.yaml",
        "policies: [{rules: [{check: never_to, to: [cy@example.com]}]}]",
    );
    let dialog = sandbox.bridged(mail("ann"), &[mail("bo"), mail("cy")]);
    for part in ["2 sends", "past your limit", "your rules will stop: 1"] {
        dialog.is("ask", part);
    }
    sandbox.approves("ann");
    sandbox.bridged(mail("bo"), &[mail("cy")]).is("", "");
    sandbox.bridged(mail("cy"), &[]).is("deny", "ruled that out");
}

#[test]
fn a_typed_yes_to_all_covers_each_offered_recipient_once() {
    for sandbox in [Sandbox::new(), Sandbox::with_rule("check: user_approval")] {
        let tags = sandbox.mask("- ann@example.com\n- bo@example.com\n- cy@example.com");
        let offer =
            format!("The drafts are for:\n{tags}\n\nI skipped di@example.com. Shall I send them?");
        let send = |id: &str, input: Value| {
            sandbox
                .bridged(json!({"tool_name": SEND, "tool_use_id": id, "tool_input": input}), &[])
                .decision
        };
        sandbox.answers(&offer, "네, 3통 모두 보내 주세요");
        assert_eq!(send("1", json!({"to": "ann@example.com"})), "");
        assert_eq!(send("2", json!({"to": "ann@example.com"})), "ask");
        assert_eq!(send("3", json!({"to": "bo@example.com", "cc": "eve@example.org"})), "ask");
        assert_eq!(send("4", json!({"to": "di@example.com"})), "ask");
        assert_eq!(send("5", json!({"to": "Cy <CY@example.com>"})), "");
        sandbox.answers(&offer, "Send all except Ann");
        assert_eq!(send("6", json!({"to": "bo@example.com"})), "ask");
    }
}
