//! `garim scan` beside ripgrep, and how time and memory grow with the text. Needs `rg` and GNU
//! `time` in /usr/bin.

mod rig;

use std::path::Path;
use std::{fs, io};

use rig::{GARIM, median, time};

const MEGABYTE: usize = 1 << 20;
const ROUNDS: usize = 41;
const GROWTH_ROUNDS: usize = 5;
const RIPGREP: [&str; 4] = [
    "/usr/bin/rg",
    "--count",
    "[A-Za-z0-9._%+-]+@[A-Za-z0-9.-]+\\.[A-Za-z]{2,}|[0-9]{9,}",
    "input",
];

/// A name, and the piece with each number.
type Text = (&'static str, fn(usize) -> String);

const TEXTS: [Text; 11] = [
    ("logs", log_line),
    ("customers", |n| format!("K{n},u{n}@example.com,010-{:04}-{:04}\n", n / 10_000, n % 10_000)),
    ("phones without a zero", |n| match n {
        0 => "phone,total\n".into(),
        _ => format!("10{n:08},{n}\n"),
    }),
    ("an aligned table", |n| match n {
        0 => "     id          who          on     credit to\n".into(),
        _ => format!(
            "{n:7} Chan Tai Man  19{}-03-17  {:12}\n",
            60 + n % 40,
            555_000_000_001 + 7919 * n
        ),
    }),
    ("records in JSON", |n| {
        format!("{{\"id\": {n}, \"who\": \"배서준\", \"on\": \"1985-03-17\"}},\n")
    }),
    ("one line of digits", |_| "0123456789".into()),
    ("one line of groups", |_| "010-555 ".into()),
    ("one line of @", |_| "@@@@@@@@".into()),
    ("one line of a@", |_| "a@a@a.a@".into()),
    ("one line of phones", |_| "010-5550-1234 ".into()),
    ("one line of brackets", |_| "(\"tel,[a=".into()),
];

/// Four kinds of line, and an address and a number in every two hundredth.
fn log_line(n: usize) -> String {
    let random = (n as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let [a, b, c, d, ..] = random.to_be_bytes();
    let time = format!("2026-03-14T{:02}:{:02}:{:02}.{d:03}Z", a % 24, b % 60, c % 60);
    match n % 4 {
        _ if n.is_multiple_of(200) => {
            format!("{time} INFO sent to=u{n}@example.com phone=010-5{a:03}-1{b:03}\n")
        }
        0 => format!(
            "10.{a}.{b}.{c} - - [14/Mar/2026:09:26:53 +0900] \"GET /api/v1/orders/{n}?page={d} HTTP/1.1\" \
             200 {a}{b} \"-\" \"Mozilla/5.0 (X11; Linux x86_64) Chrome/141.0.0.0\"\n"
        ),
        1 => format!(
            "{time} INFO [worker-{a}] request_id={random:016x}{:016x} method=POST path=/checkout \
             status=200 duration_ms={b}\n",
            !random
        ),
        2 => format!(
            "{{\"ts\":{},\"level\":\"debug\",\"msg\":\"cache miss, loading from store\",\
             \"key\":\"item:{n}\",\"took\":0.{a:03}{b:03}}}\n",
            1_773_480_413_000 + n
        ),
        _ => format!(
            "{time} WARN com.example.Pool (Pool.java:{a}) 연결이 지연되어 다시 시도합니다, attempt {} of 5\n",
            b % 5
        ),
    }
}

fn text_of(piece: fn(usize) -> String, size: usize) -> String {
    let (mut text, mut pieces) = (String::new(), (0..).map(piece));
    while text.len() < size {
        text.extend(pieces.next());
    }
    text
}

/// The mean time of some runs, each with a new vault, and the peak memory.
fn cost(home: &Path, command: &str, text: &str, runs: u32) -> io::Result<(f64, f64)> {
    fs::write(home.join("input"), text)?;
    let (mut total, mut memory) = (0.0, 0.0);
    for _ in 0..runs {
        let _ = fs::remove_dir_all(home.join("garim"));
        let (elapsed, output) = time(home, &["/usr/bin/time", "-qf%M", GARIM, command])?;
        total += elapsed;
        memory =
            String::from_utf8_lossy(&output.stderr).trim().parse().map_err(io::Error::other)?;
    }
    Ok((total / f64::from(runs), memory))
}

fn main() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let home = folder.path();
    fs::write(home.join("input"), text_of(log_line, 50 * MEGABYTE))?;
    let (mut ripgrep, mut garim) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        ripgrep.push(time(home, &RIPGREP)?.0);
        garim.push(time(home, &[GARIM, "scan", "input"])?.0);
    }
    let (ripgrep, garim) = (median(&mut ripgrep), median(&mut garim));
    println!(
        "50 MB of logs: ripgrep {ripgrep:.0} ms, garim {garim:.0} ms, ratio {:.2}\n",
        garim / ripgrep
    );

    println!("{:32}{:>11}{:>8}{:>8}", "From 1 MB to 10 MB", "at 10 MB", "time", "memory");
    for command in ["scan", "mask"] {
        for (name, piece) in TEXTS {
            let (small, large) = (text_of(piece, MEGABYTE), text_of(piece, 10 * MEGABYTE));
            let (mut times, mut ratios, mut memory) = (Vec::new(), Vec::new(), 0.0);
            // Ten short runs last as long as a long one, so the machine's load falls on both alike.
            for _ in 0..GROWTH_ROUNDS {
                let (small, large) =
                    (cost(home, command, &small, 10)?, cost(home, command, &large, 1)?);
                times.push(large.0);
                ratios.push(large.0 / small.0);
                memory = large.1 / small.1;
            }
            let (time, ratio) = (median(&mut times), median(&mut ratios));
            println!("{command} {name:27}{time:>8.0} ms{ratio:>8.1}{memory:>8.1}");
        }
    }
    Ok(())
}
