//! The files of the bridge, as they are installed.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::Target;
use crate::base::{Language, Result};
use crate::claude::tools;
use crate::claude::wire::bridge::BUILD;
use crate::msg;
use crate::store::{computer, files};

macro_rules! embedded {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../bridge/", $name)))),*] };
}

/// The manifest comes last, so that Claude Code never loads half a bridge.
const FIXED: [(&str, &str); 15] = embedded![
    "hooks/agents.ts",
    "hooks/batches.ts",
    "hooks/calls.ts",
    "hooks/command.ts",
    "hooks/child.ts",
    "hooks/classic.ts",
    "hooks/delivery.ts",
    "hooks/web.ts",
    "hooks/garim.ts",
    "hooks/rows.ts",
    "hooks/show.ts",
    "hooks/spare.ts",
    "hooks/register.ts",
    "hooks/hooks.json",
    ".claude-plugin/plugin.json"
];

/// What the bridge is told of this install, in `installed.ts`.
fn facts_of_the_install(binary: &Path, language: Language) -> Value {
    // The bridge needs these words just when it cannot ask `garim` for them.
    let say = |id: &'static str| msg!(id).as_written(language);
    json!({
        "binary": binary.to_string_lossy(),
        "cwd": binary.ancestors().last().map(Path::to_string_lossy),
        "refusals": {
            "follows_values": say("refuse-again"),
            "cannot_ask_instead": say("bridge-limited"),
            "no_hooks": say("blocked-no-hooks"),
            "too_late_to_ask": say("bridge-unasked"),
        },
        "tools": {
            "connector": tools::CONNECTOR,
            "shells": Vec::from_iter(tools::shells()),
            "fileReaders": Vec::from_iter(tools::file_readers()),
        },
        "show": say("show-description"),
        "noTwin": say("bridge-no-twin"),
        "command": say("command-description"),
        "build": BUILD,
        "isForTheComputer": binary == computer::program(),
        "stopped": say("bridge-stopped"),
        "withheldNotice": say("bridge-withheld"),
        "withheld": say("withheld"),
    })
}

/// Each file and its content.
pub fn files(target: &Target, binary: &Path, language: Language) -> Vec<(PathBuf, String)> {
    let installed = facts_of_the_install(binary, language);
    let mut files =
        vec![("hooks/installed.ts", format!("export const installed = {installed:#};\n"))];
    if matches!(target, Target::Project { .. }) {
        files.push((".gitignore", "*\n".to_owned()));
    }
    // A checkout on Windows may have changed the line ends.
    files.extend(FIXED.map(|(name, content)| (name, content.replace("\r\n", "\n"))));
    let place = |name: &str| name.split('/').fold(target.bridge(), |path, part| path.join(part));
    files.into_iter().map(|(name, content)| (place(name), content)).collect()
}

/// Without this file there is no bridge.
pub fn manifest(target: &Target) -> PathBuf {
    target.bridge().join(".claude-plugin").join("plugin.json")
}

/// The files of the bridge that are there, whichever build wrote them. The manifest comes first.
pub fn present(target: &Target) -> Vec<PathBuf> {
    let modules = fs::read_dir(target.bridge().join("hooks")).into_iter().flatten().flatten();
    let paths = [manifest(target), target.bridge().join(".gitignore")].into_iter();
    paths.chain(modules.map(|entry| entry.path())).filter(|path| path.is_file()).collect()
}

/// Whether the bridge is whole and from this build, in any language.
pub fn is_current(target: &Target, binary: &Path) -> bool {
    let is_on_the_disk = |(path, content): &(PathBuf, String)| {
        fs::read(path).is_ok_and(|found| found == content.as_bytes())
    };
    Language::ALL
        .into_iter()
        .any(|language| files(target, binary, language).iter().all(is_on_the_disk))
}

pub fn rewrite(target: &Target, binary: &Path, language: Language) -> Result<()> {
    let own = files(target, binary, language);
    for (path, content) in &own {
        files::write(path, content.as_bytes())?;
    }
    for path in present(target) {
        if own.iter().all(|(own, _)| *own != path) {
            files::remove(&path)?;
        }
    }
    Ok(())
}
