use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use super::{Ruling, SEND};
use crate::sandbox::{EMAIL, ROW, Sandbox};

pub struct Server {
    child: Child,
    address: String,
}

impl Server {
    pub fn start(sandbox: &Sandbox) -> Self {
        let mut command = sandbox.command(&["serve", "--port", "0", "--until-input-ends"]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, address: line.split('/').nth(2).unwrap().to_owned() }
    }

    fn request(&self, event: &str, headers: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let head = format!(
            "POST /hooks/{event} HTTP/1.1\r\n{headers}\r\nConnection: close\r\nContent-Length: {}",
            body.len()
        );
        stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        (response[9..12].parse().unwrap(), response.split_once("\r\n\r\n").unwrap().1.to_owned())
    }

    pub fn post(&self, event: &str, body: impl ToString) -> Value {
        let (status, body) =
            self.request(event, &format!("Host: {}", self.address), &body.to_string());
        assert_eq!(status, 200);
        serde_json::from_str(&body).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        self.child.wait().unwrap();
    }
}

fn call(id: &str, to: &str) -> Value {
    json!({"session_id": "one", "tool_name": SEND, "tool_use_id": id, "tool_input": {"to": to}})
}

#[test]
fn a_call_that_the_server_and_the_hook_both_see_is_judged_once() {
    let sandbox = Sandbox::with_rule("check: rate_limit, max: 2, per: 1h");
    let server = Server::start(&sandbox);
    let over_http = |id| Ruling::of(&server.post("PreToolUse", call(id, EMAIL)));
    let by_hook = |id| sandbox.call_with(call(id, EMAIL));
    let (first, second, third) = (over_http("1"), by_hook("2"), over_http("3"));
    assert_eq!([&first, &second, &third].map(|ruling| &ruling.decision), ["", "", "deny"]);
    assert_eq!([by_hook("1"), over_http("2"), by_hook("3")], [first, second, third]);
    server.post("PostToolUse", call("1", EMAIL));
    assert_eq!(sandbox.decisions(&["outcome"]), json!([["ran"], ["unknown"], ["not_run"]]));
}

#[test]
fn it_neither_masks_nor_restores() {
    let sandbox = Sandbox::with_rule(&format!("field: tool_input.to, equals: {EMAIL}"));
    let (server, tag) = (Server::start(&sandbox), sandbox.mask(EMAIL));
    for event in ["PostToolUse", "UserPromptSubmit", "MessageDisplay", "bridge.call", "Later"] {
        let fields = json!({"tool_name": SEND, "tool_use_id": "1", "tool_input": {"to": tag}, "tool_response": ROW, "prompt": ROW, "delta": tag});
        assert_eq!(server.post(event, fields), json!({}), "{event}");
    }
    // A call is decided by its real values, and the server hands none back.
    assert_eq!(server.post("PreToolUse", call("2", &tag)), json!({}));
    Ruling::of(&server.post("PreToolUse", call("3", &sandbox.mask("bo@example.com"))))
        .is("deny", "“to” is missing");
    Ruling::of(&server.post("PreToolUse", call("4", "[phone_0123456789]"))).is("deny", "not a tag");
}

#[test]
fn it_refuses_browsers_and_fails_closed() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox);
    for (headers, status) in [
        ("Host: localhost:18924", 200),
        ("Host: 127.0.0.1\r\nOrigin: null", 403),
        ("Host: localhost\r\nSec-Fetch-Site: cross-site", 403),
        ("Host: localhost.example.com:18924", 403),
        ("Accept: */*", 403),
    ] {
        assert_eq!(server.request("PreToolUse", headers, "{}").0, status, "{headers}");
    }
    Ruling::of(&server.post("PreToolUse", "{\"tool_name\": ")).is("deny", "could not be read");
    let port = server.address.rsplit(':').next().unwrap();
    sandbox.garim(&["serve", "--port", port]).fails(2, &format!("port {port}"));
}

#[test]
fn half_sent_requests_stall_nobody_and_an_oversized_call_is_refused() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox);
    let half = |_| {
        let mut stream = TcpStream::connect(&server.address).unwrap();
        stream.write_all(b"POST /hooks/PreToolUse HTTP/1.1\r\n").unwrap();
        stream
    };
    let _open = Vec::from_iter((0..400).map(half));
    let decision = |body: String| {
        server.post("PreToolUse", body)["hookSpecificOutput"]["permissionDecision"].clone()
    };
    assert_eq!(decision(call("a", EMAIL).to_string()), "ask");
    assert_eq!(decision(call("b", "…").to_string().replace('…', &"a".repeat(65 << 20))), "deny");
}
