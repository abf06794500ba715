//! Finding a person, and forgetting a person, a file or a project.

mod find;
mod forget;

use serde_json::{Value, json};

use crate::lists::Conversation;
use crate::sandbox::Sandbox;

/// Two of them share a birthday and the office's number, and two share a name.
const STAFF: &str = "성명,휴대폰,이메일,생년월일,사무실 전화\n\
    한도겸,010-5550-7001,dogyeom@nuri.example,1988-04-09,02-555-0100\n\
    오세린,010-5550-7002,serin@nuri.example,1988-04-09,02-555-0100\n\
    문하율,010-5550-7003,hayul.a@nuri.example,1991-12-30,02-555-0103\n\
    문하율,010-5550-7004,hayul.b@nuri.example,1975-06-21,02-555-0104\n";
const PAYROLL: &str = "성명,계좌번호\n한도겸,702-118-4455660\n오세린,703-119-5566771\n";
const TENANTS: &str = "Name,Phone\nMarisol Quenneville,9123 4567\n";

/// An office whose lists Claude has read, and what Claude got of the staff list.
fn office() -> (Sandbox, String) {
    let sandbox = Sandbox::new();
    let hr = Conversation::in_folder(&sandbox, "hr");
    let staff = hr.reads("staff.csv", STAFF);
    hr.reads("payroll.csv", PAYROLL);
    Conversation::in_folder(&sandbox, "flats").reads("tenants.csv", TENANTS);
    (sandbox, staff)
}

fn found(sandbox: &Sandbox, value: &str) -> Value {
    sandbox.garim(&["find", value, "--json"]).json()
}

/// The tag in this row and column of a masked list, each counted from 0.
fn cell(list: &str, row: usize, column: usize) -> &str {
    list.lines().nth(row).unwrap().split(',').nth(column).unwrap()
}

/// Garim's answer to a call in the folder `hr`.
fn calls(sandbox: &Sandbox, id: &str, tool: &str, input: &Value) -> Value {
    let event = json!({"cwd": sandbox.path("hr"), "tool_use_id": id, "tool_name": tool, "tool_input": input});
    sandbox.hook("PreToolUse", event)["hookSpecificOutput"].clone()
}

fn mails(sandbox: &Sandbox, to: &str) {
    let (tool, input) = ("mcp__post__send_mail", json!({"to": to, "body": "Hello"}));
    calls(sandbox, "mail", tool, &input);
    let ran = json!({"tool_use_id": "mail", "tool_name": tool, "tool_input": input, "tool_response": "sent"});
    sandbox.hook("PostToolUse", ran);
}
