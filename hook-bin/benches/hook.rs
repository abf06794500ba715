//! The whole-process time of `garim hook`, as a multiple of `cat` on the same event. The two take
//! turns, so that a change in the machine's load falls on both.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::json;

const WARM_UP: usize = 20;
const ROUNDS: usize = 500;

/// A name, and the text that a tool returns in each round.
type Case = (&'static str, fn(usize) -> String);

const CASES: [Case; 3] = [
    ("clean, 4 KB", |_| clean()),
    ("4 KB with 3 known values", |_| clean() + "bo@example.com,010-5550-1234,900214-1234567"),
    ("400 new values", |round| {
        (0..400).map(|row| format!("K{row},010-{round:04}-{row:04}\n")).collect()
    }),
];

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

fn time(home: &Path, program: &str, arguments: &[&str]) -> io::Result<Duration> {
    let mut command = Command::new(program);
    command.args(arguments).env_clear().env("HOME", home).env("GARIM_HOME", home.join("garim"));
    command.env("GARIM_KEY_STORE", "file").env("CLAUDE_CONFIG_DIR", home.join("claude"));
    command.stdin(File::open(home.join("event.json"))?);
    let started = Instant::now();
    let output = command.output()?;
    let elapsed = started.elapsed();
    assert!(
        output.status.success() && !String::from_utf8_lossy(&output.stdout).contains("withheld")
    );
    Ok(elapsed)
}

fn median(times: &mut [Duration]) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1000.0
}

fn main() -> io::Result<()> {
    println!("{:28}{:>10}{:>10}{:>8}", "PostToolUse, median", "cat", "garim", "ratio");
    for (name, text) in CASES {
        let folder = tempfile::tempdir()?;
        let home = folder.path();
        File::create(home.join("event.json"))?;
        time(home, env!("CARGO_BIN_EXE_garim"), &["install", "--yes"])?;
        let installed = home.join("garim/bin/garim").display().to_string();

        let (mut cat, mut garim) = (Vec::new(), Vec::new());
        for round in 0..WARM_UP + ROUNDS {
            let event = json!({
                "hook_event_name": "PostToolUse",
                "session_id": "benchmark",
                "cwd": home,
                "tool_name": "Read",
                "tool_use_id": format!("call-{round}"),
                "tool_input": {"file_path": "orders.csv"},
                "tool_response": {"type": "text", "file": {"filePath": "orders.csv", "content": text(round)}},
            });
            fs::write(home.join("event.json"), event.to_string())?;
            cat.push(time(home, "/bin/cat", &[])?);
            garim.push(time(home, &installed, &["hook"])?);
        }
        let (cat, garim) = (median(&mut cat[WARM_UP..]), median(&mut garim[WARM_UP..]));
        println!("{name:28}{cat:>7.2} ms{garim:>7.2} ms{:>8.2}", garim / cat);
    }
    Ok(())
}
