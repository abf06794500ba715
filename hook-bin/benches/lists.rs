//! What it costs to check an output against the person's files, and to answer for 500,000 values.

mod rig;

use std::path::Path;
use std::{fs, io};

use serde_json::json;

use rig::{GARIM, customers, median, time};

const ROUNDS: usize = 5;

/// For a command that ran in the folder `work`.
fn hook(home: &Path, command: &str, output: &str) -> io::Result<f64> {
    let event = json!({
        "hook_event_name": "PostToolUse", "session_id": "one", "cwd": home.join("work"),
        "tool_name": "Bash", "tool_input": {"command": command}, "tool_response": {"stdout": output},
    });
    fs::create_dir_all(home.join("work"))?;
    fs::write(home.join("input"), event.to_string())?;
    Ok(time(home, &[GARIM, "hook"])?.0)
}

fn median_of(mut run: impl FnMut() -> io::Result<f64>) -> io::Result<f64> {
    let times: io::Result<Vec<f64>> = (0..ROUNDS).map(|_| run()).collect();
    Ok(median(&mut times?))
}

/// `tail` of a list that Garim has not seen.
fn tail_of(rows: usize) -> io::Result<f64> {
    let list = customers(0..rows);
    let last = Vec::from_iter(list.lines().skip(rows - 9)).join("\n");
    median_of(|| {
        let home = tempfile::tempdir()?;
        hook(home.path(), "true", "010-5550-1234")?;
        fs::write(home.path().join("work/list.csv"), &list)?;
        hook(home.path(), "tail list.csv", &last)
    })
}

fn checking() -> io::Result<()> {
    let mut smaller = None;
    for rows in [1000, 10_000, 100_000, 1_000_000] {
        let taken = tail_of(rows)?;
        let ratio = smaller.map(|before| format!(", {:.1} times a tenth of them", taken / before));
        println!("`tail` of {rows} new rows: {taken:.0} ms{}", ratio.unwrap_or_default());
        smaller = Some(taken);
    }

    let home = tempfile::tempdir()?;
    let build = || hook(home.path(), "./build", "Finished 12 targets in 3400 ms\n");
    let alone = median_of(build)?;
    for table in 0..1000 {
        let path = home.path().join(format!("work/list-{table}.csv"));
        fs::write(path, customers(20 * table..20 * (table + 1)))?;
    }
    // One call learns for a few seconds at most, and the next goes on from there.
    let first = build()?;
    let later = median_of(build)?;
    println!(
        "A command beside 1,000 tables that it does not read: {first:.0} ms at first, then {later:.1} ms. \
         In an empty folder: {alone:.1} ms"
    );
    Ok(())
}

/// Needs GNU `time`.
fn with_its_memory(name: &str, home: &Path, arguments: &[&str]) -> io::Result<()> {
    let (taken, output) = time(home, &[&["/usr/bin/time", "-f", "%M", GARIM], arguments].concat())?;
    let said = String::from_utf8_lossy(&output.stderr);
    let kilobytes: f64 =
        said.lines().last().unwrap_or_default().parse().map_err(io::Error::other)?;
    println!("{name}: {:.1} s, {:.0} MB", taken / 1000.0, kilobytes / 1024.0);
    Ok(())
}

fn answering() -> io::Result<()> {
    let [old, new] = [tempfile::tempdir()?, tempfile::tempdir()?];
    let (old, new) = (old.path(), new.path());
    // Through the hook, so that the log has every tag too.
    for first in (0..100_000).step_by(2000) {
        hook(old, "./report", &customers(first..first + 2000))?;
    }
    let find = median_of(|| Ok(time(old, &[GARIM, "find", "010-2004-0317"])?.0))?;
    let status = median_of(|| Ok(time(old, &[GARIM, "status"])?.0))?;
    println!("`find` among 100,000 people: {find:.0} ms. `status`: {status:.0} ms");

    let file = old.join("all.garim").to_string_lossy().into_owned();
    for home in [old, new] {
        fs::write(home.join("input"), "a made-up passphrase")?;
    }
    with_its_memory("`export`", old, &["export", "--output", &file, "--passphrase-file", "input"])?;
    with_its_memory("`import`", new, &["import", &file, "--passphrase-file", "input", "--yes"])?;
    with_its_memory("`forget` one of them", new, &["forget", "010-2004-0317", "--yes"])
}

fn main() -> io::Result<()> {
    checking()?;
    answering()
}
