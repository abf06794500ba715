//! The diagnostic log: two small files of ids and counts, for finding out what went wrong.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::sync::OnceLock;

use super::marks::Mark;
use super::{Home, files};

const LARGEST: u64 = 256 * 1024;

/// Where a crash is noted.
static HOME: OnceLock<Home> = OnceLock::new();

/// Sends `tracing` events to the log. The file is opened only when there is a line to write.
pub fn start(home: &Home) {
    HOME.get_or_init(|| home.clone());
    let path = home.diagnostics();
    let writer = move || -> Box<dyn Write> {
        open(&path).map_or_else(|| Box::new(io::sink()) as _, |file| Box::new(file) as _)
    };
    let subscriber = tracing_subscriber::fmt().log_internal_errors(false).with_writer(writer);
    let _ = tracing::subscriber::set_global_default(subscriber.finish());
}

/// Logs where a panic happened, and leaves a mark that the status speaks of. The panic's own message
/// may quote the text being checked, so it is dropped.
pub fn silence_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(|at| {
            let file = Path::new(at.file()).file_name().unwrap_or_default();
            format!("{}:{}", file.display(), at.line())
        });
        tracing::error!(at = panic.location().map(tracing::field::display), "panic");
        if let Some(home) = HOME.get() {
            let _ = Mark::Crashed.set_note(home, &place.unwrap_or_default());
        }
    }));
}

fn open(path: &Path) -> Option<fs::File> {
    if path.metadata().is_ok_and(|log| log.len() > LARGEST) {
        let _ = fs::rename(path, path.with_extension("log.1"));
    }
    files::open_private(path).ok()
}
