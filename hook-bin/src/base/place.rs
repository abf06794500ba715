//! Paths as text, so that one for Windows can be judged anywhere.

use std::path::{Path, PathBuf};

/// Stands for the person's home folder in a command, whose real name may have spaces in it.
pub const HOME: &str = "\u{e000}";

/// The folders that guards care about, each in the form that [`Places::resolve`] gives.
#[derive(Default)]
pub struct Places {
    pub home: String,
    pub garim: String,
    /// Claude Code's own folder.
    pub claude: String,
    real_home: String,
    /// Gives the text of a script. Without it, nothing looks at the disk.
    pub scripts: Option<fn(&Path) -> Option<String>>,
}

impl Places {
    pub fn new(home: &Path, garim: &Path, claude: &Path) -> Self {
        let real_home = home.to_string_lossy().into_owned();
        let [home, garim, claude] = [home, garim, claude].map(|path| tidy(&path.to_string_lossy()));
        Self { home, garim, claude, real_home, scripts: None }
    }

    /// From the root, and otherwise as it was typed.
    pub fn whole(&self, cwd: &str, path: &str) -> String {
        let path = path.replacen(HOME, &self.real_home, 1);
        let is_absolute = path.starts_with(['/', '\\']) || drive(&path).is_some();
        if is_absolute { path } else { format!("{cwd}/{path}") }
    }

    /// From the root, in lower case, with `/` between its parts and none at its end. So the root
    /// is empty, and a drive is `/c`, as Git Bash has it.
    pub fn resolve(&self, cwd: &str, path: &str) -> String {
        tidy(&self.whole(cwd, path))
    }

    /// As this system would open it.
    pub fn file(&self, cwd: &str, path: &str) -> PathBuf {
        on_this_system(&self.whole(cwd, path))
    }
}

/// Git Bash writes `C:\` as `/c/`, and PowerShell takes backslashes anywhere.
pub fn on_this_system(path: &str) -> PathBuf {
    match path.strip_prefix('/').and_then(|path| path.split_once('/')) {
        Some((drive, rest)) if cfg!(windows) && drive.len() == 1 => {
            format!("{drive}:/{rest}").into()
        }
        _ if cfg!(windows) => path.into(),
        _ => path.replace('\\', "/").into(),
    }
}

fn drive(path: &str) -> Option<(&str, &str)> {
    path.split_once(':').filter(|(letter, _)| letter.len() == 1 && *letter != ".")
}

fn tidy(path: &str) -> String {
    let path = [r"\\?\UNC", r"\\?\", r"\\.\", "//?/"]
        .iter()
        .find_map(|start| path.strip_prefix(start))
        .unwrap_or(path);
    let path =
        drive(path).map_or_else(|| path.to_owned(), |(drive, rest)| format!("{drive}/{rest}"));
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()),
            name => parts.push(name),
        }
    }
    parts.iter().flat_map(|part| ["/", part]).collect::<String>().to_lowercase()
}

/// Whether `path` is `folder` or lies in it.
pub fn is_within(path: &str, folder: &str) -> bool {
    path.strip_prefix(folder).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}
