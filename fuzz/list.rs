//! Any file that a call has read is learnt or searched without a panic. The first byte chooses its
//! format. The rest is the call's output, and is the file or is laid over a sound database.

#![no_main]

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use flate2::write::GzEncoder;
use garim::claude::handlers;
use garim::claude::wire::intake::Intake;
use garim::store::Home;

const TABLES: &str = "PRAGMA page_size = 512;
    CREATE TABLE staff (성명, account, born INTEGER, note BLOB);
    INSERT INTO staff VALUES ('배서준', '702-118-4455660', 19850317, x'00'), ('Oh', 1.5, NULL, '');
    CREATE TABLE calls (phone TEXT PRIMARY KEY) WITHOUT ROWID;
    INSERT INTO calls VALUES ('1055508642');";

fn database_with(changes: &[u8], folder: &Path) -> Vec<u8> {
    static SOUND: OnceLock<Vec<u8>> = OnceLock::new();
    let sound = SOUND.get_or_init(|| {
        let path = folder.join("sound");
        rusqlite::Connection::open(&path).unwrap().execute_batch(TABLES).unwrap();
        fs::read(path).unwrap()
    });
    let mut database = sound.clone();
    for [high, low, byte] in changes.as_chunks().0 {
        database[usize::from(u16::from_be_bytes([*high, *low])) % sound.len()] = *byte;
    }
    database
}

/// A packed text is always searched, as a large one is.
fn packed(text: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), flate2::Compression::none());
    packer.write_all(text).unwrap();
    packer.finish().unwrap()
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((format, rest)) = input.split_first() else { return };
    let home = PathBuf::from(std::env::var_os("GARIM_HOME").expect("run it with `npm run fuzz`"));
    let folder = home.parent().unwrap();
    let (name, content) = match format {
        b'd' => ("list.db", database_with(rest, folder)),
        b'z' => ("list.csv.gz", packed(rest)),
        _ => ("list.csv", rest.to_vec()),
    };
    fs::write(folder.join(name), content).unwrap();
    let event = serde_json::json!({
        "hook_event_name": "PostToolUse",
        "cwd": folder,
        "tool_name": "Bash",
        "tool_input": {"command": format!("tail {name}")},
        "tool_response": String::from_utf8_lossy(rest),
    });
    handlers::answer(&Intake::of(event.to_string().as_bytes()), Home::at(&home));
});
