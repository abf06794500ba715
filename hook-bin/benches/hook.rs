//! The whole-process time of `garim hook`, as a multiple of `cat` on the same event. The two take
//! turns, so that a change in the machine's load falls on both.

mod rig;

use std::{fs, io};

use serde_json::json;

use rig::{GARIM, median, time};

const WARM_UP: usize = 20;
const ROUNDS: usize = 500;

/// A name, and the text that a tool returns in each round.
type Case = (&'static str, fn(usize) -> String);

const CASES: [Case; 3] = [
    ("clean, 4 KB", |_| clean()),
    ("4 KB with 3 known values", |_| clean() + "bo@example.com,010-5550-1234,900214-1234567"),
    ("400 new values", |round| {
        (0..200)
            .map(|row| format!("K{row},u{round}.{row}@example.com,010-{round:04}-{row:04}\n"))
            .collect()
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

fn main() -> io::Result<()> {
    println!(
        "{:28}{:>10}{:>10}{:>8}{:>10}",
        "PostToolUse, median", "cat", "garim", "ratio", "of means"
    );
    for (name, text) in CASES {
        let folder = tempfile::tempdir()?;
        let home = folder.path();
        fs::write(home.join("input"), "")?;
        time(home, &[GARIM, "install", "--yes"])?;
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
