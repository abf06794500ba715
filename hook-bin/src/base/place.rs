//! Paths as text, so that one for Windows can be judged anywhere.

use std::fs;
use std::path::{Path, PathBuf};

use super::text;

/// Stands for the person's home folder in a command, whose real name may have spaces in it.
pub const HOME: &str = "\u{e000}";

const LONGEST_SCRIPT: u64 = 256 * 1024;

/// The folders that guards care about, each in the form that [`Places::resolve`] gives.
#[derive(Default)]
pub struct Places {
    pub home: String,
    pub garim: String,
    /// Claude Code's own folder.
    pub claude: String,
    real_home: String,
    pub access: Access,
}

/// Which paths may be looked at on the disk.
#[derive(Default)]
pub enum Access {
    #[default]
    Nothing,
    /// All but those on a server other than this folder's. Windows hands the person's credentials
    /// to any `\\server\share` that is so much as looked at, so that waits until the call is allowed.
    Near(PathBuf),
    Everything,
}

impl Places {
    pub fn new(home: &Path, garim: &Path, claude: &Path) -> Self {
        let real_home = home.to_string_lossy().into_owned();
        let [home, garim, claude] = [home, garim, claude].map(|path| tidy(&path.to_string_lossy()));
        Self { home, garim, claude, real_home, access: Access::Nothing }
    }

    /// The path from the root, and otherwise as it was typed.
    pub fn whole(&self, cwd: &str, path: &str) -> String {
        let path = path.replacen(HOME, &self.real_home, 1);
        let is_absolute = path.starts_with(['/', '\\']) || drive(&path).is_some();
        if is_absolute { path } else { format!("{cwd}/{path}") }
    }

    /// The path from the root, in lower case, with `/` between its parts and none at its end. So
    /// the root is empty, and a drive is `/c`, as Git Bash has it.
    pub fn resolve(&self, cwd: &str, path: &str) -> String {
        tidy(&self.whole(cwd, path))
    }

    /// The path as this system would open it.
    pub fn file(&self, cwd: &str, path: &str) -> PathBuf {
        on_this_system(&self.whole(cwd, path))
    }

    pub fn may_look_at(&self, path: &Path) -> bool {
        match (&self.access, server(path)) {
            (Access::Nothing, _) => false,
            (Access::Near(folder), Some(its_server)) => server(folder) == Some(its_server),
            (Access::Near(_) | Access::Everything, _) => true,
        }
    }

    /// The text of a script. A very long one and a compiled program have none.
    pub fn script_text(&self, path: &Path) -> Option<String> {
        if !self.may_look_at(path) {
            return None;
        }
        let file = path.metadata().ok()?;
        if !file.is_file() || file.len() > LONGEST_SCRIPT {
            return None;
        }
        let script = text::decode(&fs::read(path).ok()?).to_text();
        (!script.contains('\0')).then_some(script)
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

/// The name of the server in `\\server\share\file`, in any of the ways that Windows writes that.
fn server(path: &Path) -> Option<String> {
    let path = path.to_string_lossy().to_lowercase().replace('\\', "/");
    let device = ["//?/", "//./", "/??/"].iter().find_map(|start| path.strip_prefix(start));
    let from_the_server = match device {
        Some(rest) if drive(rest).is_some() => return None,
        Some(rest) => rest.strip_prefix("unc/").unwrap_or(rest),
        None => path.strip_prefix("//")?,
    };
    from_the_server.split('/').next().map(str::to_owned)
}

fn drive(path: &str) -> Option<(&str, &str)> {
    path.split_once(':').filter(|(letter, _)| letter.len() == 1 && *letter != ".")
}

fn tidy(path: &str) -> String {
    let prefixes = [r"\\?\UNC", r"\\?\", r"\\.\", "//?/"];
    let path = prefixes.iter().find_map(|prefix| path.strip_prefix(prefix)).unwrap_or(path);
    let path = match drive(path) {
        Some((drive, rest)) => format!("{drive}/{rest}"),
        None => path.to_owned(),
    };
    steps(&path).iter().flat_map(|step| ["/", step]).collect::<String>().to_lowercase()
}

/// The names in a path, once each `.` and `..` has been followed.
pub fn steps(path: &str) -> Vec<&str> {
    let mut steps = Vec::new();
    for step in path.split(['/', '\\']) {
        match step {
            "" | "." => {}
            ".." => drop(steps.pop()),
            name => steps.push(name),
        }
    }
    steps
}

/// Whether `path` is `folder` or lies in it.
pub fn is_within(path: &str, folder: &str) -> bool {
    path.strip_prefix(folder).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}
