//! The switch that cleans each finished conversation, a little at a time.

use std::fs;
use std::time::Duration;

use garim::store::vault;
use serde_json::json;

use super::{MAIN, RESTORE, history, row, with_history};
use crate::sandbox::{PHONE, Sandbox, assert_no_values};

const LONG: &str = ".claude/projects/-work/long.jsonl";
const SPARE: &str = ".claude/projects/-work/long.jsonl.garim";

#[test]
fn the_switch_cleans_finished_conversations_and_not_the_one_that_starts() {
    let sandbox = with_history();
    let start =
        |id: &str| sandbox.hook("SessionStart", json!({"source": "startup", "session_id": id}));
    start("two");
    assert!(sandbox.read(MAIN).contains(PHONE));
    sandbox.write("garim/config.toml", "clean_finished = true");
    start("one");
    assert!(sandbox.read(MAIN).contains(PHONE));
    start("three");
    assert_no_values(&sandbox.read(MAIN));
}

/// The library finds Claude Code's folder through the environment, so a slice of the work runs in a
/// copy of this test program.
#[test]
#[ignore = "other tests run it in a sandbox"]
fn one_slice() {
    let Some(home) = std::env::var_os("GARIM_HOME_OF_THE_SLICE") else { return };
    let store = garim::store::Store::open(garim::store::Home::at(home.as_ref()).unwrap()).unwrap();
    garim::claude::transcripts::clean_finished(&store, None, Duration::from_millis(100)).unwrap();
}

fn slice(sandbox: &Sandbox) {
    let program = std::env::current_exe().unwrap();
    let mut command = sandbox.command_of(&program, &["--ignored", "finished::one_slice"]);
    command.env("GARIM_HOME_OF_THE_SLICE", sandbox.path("garim"));
    assert!(crate::sandbox::run(&mut command, b"").ok().contains("1 passed"));
}

fn slices_until(sandbox: &Sandbox, is_there: impl Fn() -> bool) {
    for _ in 0..2000 {
        if is_there() {
            return;
        }
        slice(sandbox);
    }
    panic!("the cleaning does not get on");
}

/// A history with one conversation that takes many slices, of which some have been written.
fn half_cleaned() -> (Sandbox, String) {
    let sandbox = with_history();
    sandbox.write("garim/config.toml", "clean_finished = true");
    let line = |at| row("user", json!(format!("Mail k{at}@example.com about the roof.")));
    let long = String::from_iter((0..2500).map(line));
    sandbox.write(LONG, &long);
    slices_until(&sandbox, || sandbox.path(SPARE).exists());
    (sandbox, long)
}

#[test]
fn a_long_conversation_is_cleaned_in_slices_after_the_short_ones() {
    let (sandbox, long) = half_cleaned();
    assert_no_values(&sandbox.read(MAIN));
    assert!(sandbox.read(LONG) == long);
    slices_until(&sandbox, || sandbox.read(LONG) != long);
    assert_eq!(sandbox.read(LONG).matches("Mail [email_").count(), 2500);
    assert!(!sandbox.path(SPARE).exists());

    sandbox.garim(&RESTORE).ok();
    assert!(sandbox.read(LONG) == long);
    let undone = history(&sandbox);
    slice(&sandbox);
    assert!(history(&sandbox) == undone, "what was put back stays so");
}

#[test]
fn a_conversation_that_grows_between_slices_is_begun_again() {
    let (sandbox, long) = half_cleaned();
    let longer = long + &row("user", json!(PHONE));
    fs::write(sandbox.path(LONG), &longer).unwrap();
    slices_until(&sandbox, || sandbox.read(LONG) != longer);
    assert_no_values(&sandbox.read(LONG));
    sandbox.garim(&RESTORE).ok();
    assert!(sandbox.read(LONG) == longer);
}

#[test]
fn slices_whose_values_are_gone_never_take_the_conversations_place() {
    let (sandbox, long) = half_cleaned();
    vault::erase(&sandbox.store()).unwrap();
    slices_until(&sandbox, || sandbox.read(LONG) != long);
    sandbox.garim(&RESTORE).ok();
    assert!(sandbox.read(LONG) == long);
}
