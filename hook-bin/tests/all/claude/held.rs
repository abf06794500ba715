//! The child that the bridge holds open.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::sandbox::*;

#[test]
fn each_change_counts_from_the_next_event_and_a_new_program_ends_it() {
    let sandbox = Sandbox::new();
    sandbox.garim(&["install", "--yes"]).ok();
    let home = sandbox.store().home;
    let mut command = sandbox.command_of(&home.binary(), &["bridge"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut lines) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut mask = |text: &str| {
        let event = json!({"hook_event_name": "bridge.text", "garim_bridge": garim::claude::wire::bridge::BUILD, "source": "a", "texts": [text]});
        writeln!(input, "{event}").ok()?;
        let answer: Value = lines.next()?.unwrap().parse().unwrap();
        Some(answer["texts"][0].as_str().unwrap_or(text).to_owned())
    };
    let tag = mask(PHONE).unwrap();
    sandbox.garim(&["pause"]).ok();
    assert_eq!(mask(PHONE).unwrap(), PHONE);
    sandbox.garim(&["resume"]).ok();
    sandbox.garim(&["hide", "Bluebird"]).ok();
    assert!(mask("Bluebird").unwrap().starts_with("[private_"));
    garim::store::vault::erase(&sandbox.store()).unwrap();
    assert_eq!(
        (mask(PHONE).unwrap(), sandbox.pipe(&["restore"], &tag).ok()),
        (tag, PHONE.to_owned())
    );

    std::fs::remove_file(home.program_record()).unwrap();
    sandbox.garim(&["install", "--yes"]).ok();
    assert_eq!((mask(PHONE), child.wait().unwrap().success()), (None, true));
}
