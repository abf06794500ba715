//! `garim scan` beside ripgrep, and how time and memory grow with the text. Needs `rg` and GNU
//! `time` in /usr/bin.

mod rig;

use std::{fs, io};

use rig::{GARIM, median, time};

const MEGABYTE: usize = 1 << 20;
const ROUNDS: usize = 9;
const RIPGREP: [&str; 4] = [
    "/usr/bin/rg",
    "--count",
    "[A-Za-z0-9._%+-]+@[A-Za-z0-9.-]+\\.[A-Za-z]{2,}|[0-9]{9,}",
    "input",
];

/// A name, and the piece with each number.
type Text = (&'static str, fn(usize) -> String);

const TEXTS: [Text; 9] = [
    ("logs", log_line),
    ("customers", |n| format!("K{n},u{n}@example.com,010-{:04}-{:04}\n", n / 10_000, n % 10_000)),
    ("phones without a zero", |n| match n {
        0 => "phone,total\n".into(),
        _ => format!("10{n:08},{n}\n"),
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
            let mut costs = Vec::new();
            for size in [MEGABYTE, 10 * MEGABYTE] {
                fs::write(home.join("input"), text_of(piece, size))?;
                let (mut times, mut memory) = (Vec::new(), 0.0_f64);
                for _ in 0..5 {
                    let _ = fs::remove_dir_all(home.join("garim"));
                    let (elapsed, output) =
                        time(home, &["/usr/bin/time", "-qf%M", GARIM, command])?;
                    times.push(elapsed);
                    memory = String::from_utf8_lossy(&output.stderr)
                        .trim()
                        .parse()
                        .map_err(io::Error::other)?;
                }
                costs.push((times.into_iter().fold(f64::MAX, f64::min), memory));
            }
            let (time, memory) = (costs[1].0 / costs[0].0, costs[1].1 / costs[0].1);
            println!("{command} {name:27}{:>8.0} ms{time:>8.1}{memory:>8.1}", costs[1].0);
        }
    }
    Ok(())
}
