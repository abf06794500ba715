//! Whether the engine on this computer really reads a script. `samples/make.py` draws the pictures.

use std::time::{Duration, Instant};

use crate::{Picture, Script};

const LONGEST: Duration = Duration::from_secs(8);

pub fn passes(script: Script) -> bool {
    let (sample, words): (&[u8], _) = match script {
        Script::Latin => (include_bytes!("../samples/latin.png"), ["Mobile", "555-0142"]),
        Script::Korean => (include_bytes!("../samples/korean.png"), ["연락처", "5550-1234"]),
        Script::Chinese => (include_bytes!("../samples/chinese.png"), ["電話", "5550-1234"]),
    };
    let reading =
        Picture::open(sample).and_then(|picture| picture.read(&[script], Instant::now() + LONGEST));
    reading.is_ok_and(|reading| {
        reading
            .texts
            .iter()
            .any(|read| words.iter().all(|word| read.text.replace(' ', "").contains(word)))
    })
}
