use std::thread;

use serde_json::json;

use super::SEND;
use crate::sandbox::Sandbox;

impl Sandbox {
    fn let_pass(&self, seconds: i64) {
        self.database()
            .execute("UPDATE claims SET at = at - ?1, uptime = uptime - ?1", [seconds * 1000])
            .unwrap();
    }
}

#[test]
fn of_fifty_calls_at_once_exactly_twenty_pass() {
    let sandbox = Sandbox::with_rule("check: rate_limit, max: 20, per: 1h");
    let passed = thread::scope(|scope| {
        let call = |number: u32| {
            let fields = json!({"tool_name": SEND, "session_id": format!("s{}", number % 5), "tool_use_id": number.to_string()});
            let sandbox = &sandbox;
            scope.spawn(move || sandbox.call_with(fields))
        };
        let rulings =
            Vec::from_iter((0..50).map(call)).into_iter().map(|call| call.join().unwrap());
        let (passed, denied): (Vec<_>, Vec<_>) =
            rulings.partition(|ruling| ruling.decision.is_empty());
        denied.iter().for_each(|ruling| ruling.is("deny", "reopens at"));
        passed.len()
    });
    assert_eq!((passed, sandbox.log().len()), (20, 50));
}

#[test]
fn the_window_slides_and_denied_calls_do_not_count() {
    let sandbox = Sandbox::with_rule("check: rate_limit, max: 2, per: 1d, cooldown: 10m");
    sandbox.send("1").is("", "");
    sandbox.ran("1");
    sandbox.let_pass(500);
    sandbox.send("too soon").is("deny", "reopens at");
    sandbox.let_pass(101);
    sandbox.send("declined").is("", "");
    sandbox.hook("Stop", json!({}));
    sandbox.send("2").is("", "");
    sandbox.let_pass(80_000);
    sandbox.send("one too many").is("deny", "reopens at");
    sandbox.let_pass(6000);
    sandbox.send("a day after the first").is("", "");
}

#[test]
fn the_preset_counts_every_kind_of_send() {
    let sandbox = Sandbox::new();
    sandbox.write("garim/config.toml", "limit_sends = true\n");
    for sent in 0..20 {
        sandbox.send(&sent.to_string()).is("ask", "");
        sandbox.call("Bash", json!({"command": "mail -s Hi bo@example.com"})).is("deny", "reopens");
        sandbox.let_pass(11);
    }
    sandbox.send("one too many").is("deny", "reopens");
    sandbox.let_pass(3600 - 200);
    sandbox.send("an hour after the first").is("ask", "");
}
