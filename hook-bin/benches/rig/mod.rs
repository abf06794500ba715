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
    let is_withheld = said.contains(r#""[Garim could not check"#);
    assert!(!is_withheld && !said.contains("_locked]"), "{words:?}");
    Ok((elapsed, output))
}

pub fn median(numbers: &mut [f64]) -> f64 {
    numbers.sort_by(f64::total_cmp);
    numbers[numbers.len() / 2]
}

/// A table of made-up people, each with five values.
#[allow(dead_code, reason = "not every benchmark needs it")]
pub fn customers(rows: std::ops::Range<usize>) -> String {
    let pick =
        |list: &str, at: usize| list.chars().cycle().nth(at % list.chars().count()).unwrap_or(' ');
    let row = |row: usize| {
        const GIVEN: &str = "민서지현준우수영진은윤하아연예도시유주원성재호희정승태채다나소해온율린빈솔찬혁훈경미선혜규동상용기철석가라리";
        let name = String::from_iter([
            pick("김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주", row),
            pick(GIVEN, row / 37),
            pick(GIVEN, row / 1999),
        ]);
        let (year, month, day, serial) =
            (1950 + row % 53, 1 + row % 12, 1 + row / 12 % 28, row * 7919 % 100_000_000);
        format!(
            "K{row},{name},서울 마포구 달빛로 {} {}호,{year}-{month:02}-{day:02},010-{:04}-{:04},1105{serial:08},gold\n",
            1 + row % 300,
            101 + row / 300,
            2000 + row / 10_000,
            row % 10_000
        )
    };
    "id,성명,주소,생년월일,연락처,계좌번호,등급\n".to_owned() + &String::from_iter(rows.map(row))
}
