//! Paths as text, so that one for Windows can be judged anywhere. Nothing here looks at the disk.

use std::path::Path;

/// Stands for the person's home folder in a command, whose real name may have spaces in it.
pub const HOME: &str = "\u{e000}";

/// The folders that guards care about, each in the form that [`Places::resolve`] gives.
#[derive(Default)]
pub struct Places {
    pub home: String,
    pub garim: String,
    /// Claude Code's own folder.
    pub claude: String,
}

impl Places {
    pub fn new(home: &Path, garim: &Path, claude: &Path) -> Self {
        let [home, garim, claude] = [home, garim, claude].map(|path| tidy(&path.to_string_lossy()));
        Self { home, garim, claude }
    }

    /// From the root, in lower case, with `/` between its parts and none at its end. So the root
    /// is empty, and a drive is `/c`, as Git Bash has it.
    pub fn resolve(&self, cwd: &str, path: &str) -> String {
        let path = path.replacen(HOME, &self.home, 1);
        let is_absolute = path.starts_with(['/', '\\']) || drive(&path).is_some();
        tidy(&if is_absolute { path } else { format!("{cwd}/{path}") })
    }
}

fn drive(path: &str) -> Option<(&str, &str)> {
    path.split_once(':').filter(|(letter, _)| letter.len() == 1 && *letter != ".")
}

fn tidy(path: &str) -> String {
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
