//! The diagnostic log: two small files of ids and counts, for finding out what went wrong.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::{Home, files};

const LARGEST: u64 = 256 * 1024;

/// Sends `tracing` events to the log. The file is opened only when there is a line to write.
pub fn start(home: &Home) {
    let path = home.diagnostics();
    let writer = move || -> Box<dyn Write> {
        open(&path).map_or_else(|| Box::new(io::sink()) as _, |file| Box::new(file) as _)
    };
    let subscriber = tracing_subscriber::fmt().log_internal_errors(false).with_writer(writer);
    let _ = tracing::subscriber::set_global_default(subscriber.finish());
}

/// Logs where a panic happened. Its own message may quote the text being checked, so it is dropped.
pub fn silence_panics() {
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!(at = panic.location().map(tracing::field::display), "panic");
    }));
}

fn open(path: &Path) -> Option<fs::File> {
    if path.metadata().is_ok_and(|log| log.len() > LARGEST) {
        let _ = fs::rename(path, path.with_extension("log.1"));
    }
    files::open_private(path).ok()
}
