//! Any input is answered without a panic, and never with "allow".

#![no_main]

use garim::claude::handlers;
use garim::claude::wire::intake::Intake;
use garim::store::Home;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let folder = std::env::var_os("GARIM_HOME").expect("run it with `npm run fuzz`");
    let answer = handlers::answer(&Intake::of(input), Home::at(folder.as_ref()));
    let reply = answer.json.unwrap_or_default();
    assert_ne!(reply["hookSpecificOutput"]["permissionDecision"], "allow");
});
