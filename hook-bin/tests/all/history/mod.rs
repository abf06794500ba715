//! Claude Code's own history. `tests/past.test.js` at the top resumes it in the real client.

mod cleaning;
mod finished;
mod places;
mod undoing;
mod unheard;

use serde_json::{Value, json};

use crate::sandbox::{EMAIL, PHONE, ROW, Sandbox};

const MAIN: &str = ".claude/projects/-work/one.jsonl";
const CLEAN: [&str; 3] = ["transcripts", "clean", "--yes"];
const RESTORE: [&str; 3] = ["transcripts", "restore", "--yes"];

fn row(role: &str, content: Value) -> String {
    format!(
        "{}\n",
        json!({"type": role, "sessionId": "one", "message": {"role": role, "content": content}})
    )
}

fn history(sandbox: &Sandbox) -> Vec<(std::path::PathBuf, Vec<u8>)> {
    let mut files = sandbox.files();
    files.retain(|(path, _)| path.starts_with(sandbox.path(".claude")));
    files
}

fn with_history() -> Sandbox {
    let sandbox = Sandbox::new();
    let result = json!([{"type": "tool_result", "tool_use_id": "toolu_1", "content": ROW}]);
    sandbox.write(MAIN, row("user", json!(format!("Call {PHONE}"))) + &row("user", result));
    sandbox.write(".claude/projects/-work/one/subagents/agent-a.jsonl", row("user", json!(ROW)));
    sandbox.write(".claude/projects/-work/one/tool-results/b1.txt", format!("{ROW}\r\n"));
    sandbox.write(".claude/history.jsonl", format!("{}\n", json!({"display": EMAIL})));
    sandbox.write(".claude/paste-cache/4f.txt", ROW);
    sandbox
}

/// Has this process pose as a Claude Code in which that conversation is open.
fn open(sandbox: &Sandbox, id: &str) -> std::path::PathBuf {
    let running = json!({"pid": std::process::id(), "sessionId": id});
    sandbox.write(".claude/sessions/1.json", running.to_string())
}
