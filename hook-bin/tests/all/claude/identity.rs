//! Someone who is on their own staff list can still work.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, run};

const ROSTER: &str = "Name,Phone\nIvo Marchetti,9123 4567\nRenata Okonkwo,9234 5678\n";

/// A prompt in auto mode, by the person whose home folder is `home`.
fn prompt(sandbox: &Sandbox, home: &str, folder: &str, text: &str) -> Value {
    std::fs::create_dir_all(sandbox.path(folder)).unwrap();
    let event = json!({
        "hook_event_name": "UserPromptSubmit",
        "session_id": folder,
        "cwd": sandbox.path(folder),
        "permission_mode": "auto",
        "prompt": text,
    });
    let mut hook = sandbox.command(&["hook"]);
    hook.env("HOME", sandbox.path(home)).env("USERPROFILE", sandbox.path(home));
    run(&mut hook, event.to_string().as_bytes()).json()
}

#[test]
fn ones_own_name_in_the_folder_or_the_prompt_stops_nothing_but_anothers_does() {
    let sandbox = Sandbox::new();
    assert!(!sandbox.mask(ROSTER).contains("Marchetti"));
    let is_stopped =
        |folder, text| prompt(&sandbox, "ivomarchetti", folder, text)["decision"] == "block";
    assert!(!is_stopped("ivomarchetti/work", "Sign it Ivo Marchetti."));
    assert!(is_stopped("ivomarchetti/Renata Okonkwo", "Go on."));
    assert!(is_stopped("ivomarchetti/work", "Sign it Renata Okonkwo."));
}
