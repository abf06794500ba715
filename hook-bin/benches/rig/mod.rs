//! Times whole processes in a throwaway home.

use std::fs::File;
use std::path::Path;
use std::process::{Command, Output};
use std::time::Instant;
use std::{env, io};

pub const GARIM: &str = env!("CARGO_BIN_EXE_garim");

/// In milliseconds. The command reads the file `input` in `home`.
pub fn time(home: &Path, words: &[&str]) -> io::Result<(f64, Output)> {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).current_dir(home).env_clear().env("HOME", home);
    command.env("GARIM_HOME", home.join("garim")).env("CLAUDE_CONFIG_DIR", home.join("claude"));
    // `npm run bench:keychain` starts a keychain of its own.
    match env::var_os("GARIM_BENCH_BUS") {
        Some(bus) => command.env("DBUS_SESSION_BUS_ADDRESS", bus),
        None => command.env("GARIM_KEY_STORE", "file"),
    };
    command.stdin(File::open(home.join("input"))?);
    let started = Instant::now();
    let output = command.output()?;
    let elapsed = started.elapsed().as_secs_f64() * 1000.0;
    // 1 is `scan`'s answer when it finds something.
    assert!(matches!(output.status.code(), Some(0 | 1)), "{words:?}");
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(!said.contains("withheld") && !said.contains("_locked]"), "{words:?}");
    Ok((elapsed, output))
}

pub fn median(numbers: &mut [f64]) -> f64 {
    numbers.sort_by(f64::total_cmp);
    numbers[numbers.len() / 2]
}
