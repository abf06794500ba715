//! Where an install for the whole computer keeps its files. Only an administrator can create or
//! write these folders. They are fixed, since an employee can set any environment variable.

use std::env::{self, consts};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// It holds the program and the bridge.
pub fn folder() -> &'static Path {
    Path::new(match consts::OS {
        // Anyone may create a folder in ProgramData.
        "windows" => r"C:\Program Files\Garim",
        "macos" => "/Library/Application Support/Garim",
        _ => "/opt/garim",
    })
}

/// It holds the company's `company.toml` and `policy.yaml`.
pub fn policy_folder() -> &'static Path {
    match consts::OS {
        "windows" | "macos" => folder(),
        _ => Path::new("/etc/garim"),
    }
}

/// The copy that Claude Code runs for every account.
pub fn program() -> PathBuf {
    folder().join("bin").join(format!("garim{}", consts::EXE_SUFFIX))
}

/// Whether this very process is that copy.
pub fn is_running_its_program() -> bool {
    static ANSWER: LazyLock<bool> = LazyLock::new(|| {
        let running = env::current_exe().and_then(dunce::canonicalize);
        matches!((running, dunce::canonicalize(program())), (Ok(own), Ok(its)) if own == its)
    });
    *ANSWER
}
