//! The whole-process time of `garim hook`, as a multiple of `cat` on the same event. The two take
//! turns, so that a change in the machine's load falls on both.

mod rig;

use std::{fs, io};

use serde_json::{Value, json};

use rig::{GARIM, median, time};

const WARM_UP: usize = 20;
const ROUNDS: usize = 500;

const POLICY: &str = "
policies:
  - event: PreToolUse
    matcher: mcp__.*__send_gmail_message
    rules:
      - field: tool_input.user_google_email
        equals: sam@example.com
        reason: Wrong sender account.
      - check: user_approval
        approval_keywords: [approved, send it, go ahead]
      - { check: rate_limit, max: 20, per: 1h, cooldown: 10s }
";

/// A name, and the event of each round.
type Case = (&'static str, fn(usize) -> Value);

const CASES: [Case; 6] = [
    ("result: clean, 4 KB", |_| result(clean())),
    ("result: a log, 500 people", |_| result(log())),
    ("result: 3 known values", |_| result(clean() + "bo@example.com,010-5550-1234,900214-1234567")),
    ("result: 400 new values", |round| {
        let row = |row| format!("K{row},u{round}.{row}@example.com,010-{round:04}-{row:04}\n");
        result((0..200).map(row).collect())
    }),
    ("call: no rule applies", |_| {
        call(
            "Bash",
            json!({"command": "cd reports && grep -c paid *.csv | sort > totals.txt; rm -rf out"}),
        )
    }),
    ("call: a send, asked about", |_| call("mcp__post__send", json!({"to": "bo@example.com"}))),
];

fn result(text: String) -> Value {
    json!({
        "hook_event_name": "PostToolUse",
        "tool_name": "Read",
        "tool_input": {"file_path": "orders.csv"},
        "tool_response": {"type": "text", "file": {"filePath": "orders.csv", "content": text}},
    })
}

fn call(tool: &str, input: Value) -> Value {
    json!({"hook_event_name": "PreToolUse", "tool_name": tool, "tool_input": input})
}

fn clean() -> String {
    let line = |row| {
        format!("{row}\t2026-03-14 09:26:53,ORD-5897{row},서울 물류센터,[paid],32,384.60,@team\n")
    };
    let mut text = String::new();
    for row in 0.. {
        if text.len() >= 4096 {
            break;
        }
        text += &line(row);
    }
    text
}

fn log() -> String {
    let line = |row| {
        format!(
            "2026-03-14T09:26:{:02}Z INFO worker-{} finished job {} in {} ms: cache warm, 0 errors\n",
            row % 60,
            row % 8,
            7310 + row,
            12 + row * 7 % 90
        )
    };
    (0..48).map(line).collect()
}

fn main() -> io::Result<()> {
    println!("{:28}{:>10}{:>10}{:>8}{:>10}", "Median", "cat", "garim", "ratio", "of means");
    for (name, event) in CASES {
        let folder = tempfile::tempdir()?;
        let home = folder.path();
        fs::write(home.join("input"), "")?;
        time(home, &[GARIM, "install", "--yes"])?;
        let installed = home.join("garim/bin/garim").display().to_string();
        fs::write(home.join("garim/policy.yaml"), POLICY)?;
        let config = home.join("garim/config.toml");
        let every_preset =
            fs::read_to_string(&config)?.replace("limit_sends = false", "limit_sends = true");
        if name.contains("no rule") {
            fs::write(config, every_preset)?;
        }

        if name.contains("people") {
            fs::write(home.join("input"), rig::customers(0..500))?;
            time(home, &[&installed, "mask"])?;
        }

        let (mut cat, mut garim) = (Vec::new(), Vec::new());
        for round in 0..WARM_UP + ROUNDS {
            let mut event = event(round);
            (event["session_id"], event["cwd"]) = (json!("benchmark"), json!(home));
            event["tool_use_id"] = json!(format!("call-{round}"));
            fs::write(home.join("input"), event.to_string())?;
            cat.push(time(home, &["/bin/cat"])?.0);
            garim.push(time(home, &[&installed, "hook"])?.0);
        }
        let (cat, garim) = (&mut cat[WARM_UP..], &mut garim[WARM_UP..]);
        let of_means = garim.iter().sum::<f64>() / cat.iter().sum::<f64>();
        let (cat, garim) = (median(cat), median(garim));
        println!("{name:28}{cat:>7.2} ms{garim:>7.2} ms{:>8.2}{of_means:>10.2}", garim / cat);
    }
    Ok(())
}
