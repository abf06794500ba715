//! Work that grows: each at two sizes, or beside its yardstick, as whole processes that take turns.

mod rig;

use std::path::Path;
use std::{fs, io, thread};

use serde_json::{Value, json};
use tempfile::TempDir;

use rig::{GARIM, customers, median, time};

const ROUNDS: usize = 7;

fn home(files: &[(&str, String)]) -> io::Result<TempDir> {
    let home = tempfile::tempdir()?;
    for (name, content) in [("input", String::new())].iter().chain(files) {
        let path = home.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))
            .and_then(|()| fs::write(&path, content))?;
    }
    Ok(home)
}

fn compare(name: &str, rounds: usize, runs: [(&Path, &[&str]); 2]) -> io::Result<()> {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..rounds {
        for ((home, words), times) in runs.iter().zip(&mut times) {
            times.push(time(home, words)?.0);
        }
    }
    let [first, second] = times.map(|mut times| median(&mut times));
    println!("{name:48}{first:>9.1} ms{second:>9.1} ms{:>7.1}", second / first);
    Ok(())
}

fn at_two_sizes(
    name: &str,
    words: &[&str],
    sizes: [usize; 2],
    make: impl Fn(usize) -> io::Result<TempDir>,
) -> io::Result<()> {
    let [small, large] = [make(sizes[0])?, make(sizes[1])?];
    compare(
        &format!("{name}: {} and {}", sizes[0], sizes[1]),
        ROUNDS,
        [(small.path(), words), (large.path(), words)],
    )
}

fn result(text: &str) -> Value {
    json!({"hook_event_name": "PostToolUse", "tool_name": "Bash", "tool_response": {"stdout": text}})
}

fn here_document(rows: usize) -> io::Result<TempDir> {
    let home = home(&[("input", customers(0..rows))])?;
    let tags = time(home.path(), &[GARIM, "mask"])?.1.stdout;
    let command = format!("cat > out.csv <<'END'\n{}END", String::from_utf8_lossy(&tags));
    let event = json!({"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": command}});
    fs::write(home.path().join("input"), event.to_string()).map(|()| home)
}

/// The longest that another conversation takes while a huge list is masked.
fn longest_wait() -> io::Result<f64> {
    let home = home(&[("list.csv", customers(0..280_000))])?;
    let other = self::home(&[])?;
    let shared = format!("GARIM_HOME={}", home.path().join("garim").display());
    time(home.path(), &[GARIM, "install", "--yes"])?;
    thread::scope(|scope| {
        let (masking, mut times) =
            (scope.spawn(|| time(home.path(), &[GARIM, "mask", "list.csv"])), Vec::new());
        while !masking.is_finished() {
            fs::write(
                other.path().join("input"),
                result(&format!("k{}@example.com", times.len())).to_string(),
            )?;
            times.push(time(other.path(), &["/usr/bin/env", &shared, GARIM, "hook"])?.0);
        }
        Ok(times.into_iter().fold(0.0, f64::max))
    })
}

fn main() -> io::Result<()> {
    at_two_sizes("Own patterns, a clean result", &[GARIM, "hook"], [0, 10], |count| {
        let patterns = Vec::from_iter((0..count).map(|at| format!(r"P{at}-\w{{8,40}}")));
        let event = result(&"The order was packed and sent on time.\n".repeat(100));
        home(&[
            ("garim/config.toml", format!("patterns = {}", json!(patterns))),
            ("input", event.to_string()),
        ])
    })?;
    at_two_sizes("Rows in a here-document", &[GARIM, "hook"], [500, 5000], here_document)?;
    at_two_sizes("Permission rules, doctor", &[GARIM, "doctor"], [100, 1000], |count| {
        let rules = |word: &str| {
            Vec::from_iter(
                (0..count / 4)
                    .flat_map(|at| [format!("Bash({word}{at} *)"), format!("Read({word}{at}/**)")]),
            )
        };
        let permissions = json!({"permissions": {"allow": rules("a"), "deny": rules("b")}});
        home(&[("claude/settings.json", permissions.to_string())])
    })?;

    let row = |text: &str| format!("{}\n", json!({"type": "user", "message": {"content": text}}));
    let text = "2026-03-14T09:26:53Z INFO worker-3 finished job 7310 in 12 ms\n".repeat(60)
        + "bo@example.com";
    let history = home(&[("claude/projects/work/one.jsonl", row(&text).repeat(8000))])?;
    let scans = [&[GARIM, "scan", "claude/projects"], &[GARIM, "transcripts", "scan"]];
    compare(
        "30 MB of history: scan, transcripts scan",
        3,
        scans.map(|words| (history.path(), &words[..])),
    )?;

    println!("The longest wait beside 1.4 million values: {:.0} ms", longest_wait()?);
    Ok(())
}
