//! Any command is read without a panic, in either shell.

#![no_main]

use garim::base::place::Places;
use garim::shell::Dialect;
use garim::shell::Script;

libfuzzer_sys::fuzz_target!(|command: &str| {
    for dialect in [Dialect::Bash, Dialect::PowerShell] {
        let script = Script::read(command, dialect, "/work", &Places::default());
        let _ = (script.uses_the_network(), script.uploaded());
    }
});
