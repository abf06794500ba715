//! What guessing names and knowing values cost: whole runs of `garim hook`, which take turns.

mod rig;

use std::path::Path;
use std::{fs, io};

use serde_json::json;

use rig::{GARIM, customers, median, time};

const ROUNDS: usize = 9;
const KILOBYTES: usize = 100;

fn hook(home: &Path, command: &str, output: &str) -> io::Result<f64> {
    let event = json!({
        "hook_event_name": "PostToolUse", "cwd": home, "tool_name": "Bash",
        "tool_input": {"command": command}, "tool_response": {"stdout": output},
    });
    fs::write(home.join("input"), event.to_string())?;
    Ok(time(home, &[GARIM, "hook"])?.0)
}

fn main() -> io::Result<()> {
    let homes = [tempfile::tempdir()?, tempfile::tempdir()?];
    for (home, rows) in homes.iter().zip([100, 100_000]) {
        fs::write(home.path().join("input"), customers(0..rows))?;
        time(home.path(), &[GARIM, "mask"])?;
    }
    println!("{:24}{:>12}{:>14}{:>8}", "ms for each KB", "500 known", "500,000 known", "ratio");
    for (name, text) in [
        ("English", include_str!(concat!(env!("OUT_DIR"), "/en.ftl"))),
        ("Korean", include_str!(concat!(env!("OUT_DIR"), "/ko.ftl"))),
        ("Chinese", include_str!(concat!(env!("OUT_DIR"), "/zh-Hant.ftl"))),
        ("Source code", include_str!("../src/detect/digits/mod.rs")),
    ] {
        let text = String::from_iter(text.split_inclusive('\n').cycle().scan(0, |size, line| {
            *size += line.len();
            (*size < KILOBYTES * 1024).then_some(line)
        }));
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..ROUNDS {
            for (home, times) in homes.iter().zip(&mut times) {
                times.push(hook(home.path(), "true", &text)? / KILOBYTES as f64);
            }
        }
        let [few, many] = times.map(|mut times| median(&mut times));
        println!("{name:24}{few:>12.2}{many:>14.2}{:>8.2}", many / few);
    }
    let home = homes[0].path();
    fs::write(home.join("list.csv"), customers(200_000..210_000))?;
    let [first, again] = [hook(home, "wc list.csv", "1")?, hook(home, "wc list.csv", "1")?];
    println!(
        "Learning 10,000 rows of five values: {first:.0} ms, and {again:.0} ms once it is learnt"
    );
    Ok(())
}
