//! The files of the bridge, as they are installed.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::Target;
use crate::base::Language;
use crate::msg;

macro_rules! embedded {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../bridge/", $name)))),*] };
}

/// The manifest comes last, so that Claude Code never loads half a bridge.
const FIXED: [(&str, &str); 5] = embedded![
    "hooks/garim.ts",
    "hooks/rows.ts",
    "hooks/register.ts",
    "hooks/hooks.json",
    ".claude-plugin/plugin.json"
];

/// Each file and its content.
pub fn files(target: &Target, binary: &Path, language: Language) -> Vec<(PathBuf, String)> {
    // The bridge needs these words just when it cannot ask `garim` for them.
    let say = |id: &'static str| msg!(id).say(language);
    let installed = json!({
        "binary": binary.to_string_lossy(),
        "stopped": say("bridge-stopped"),
        "withheldNotice": say("bridge-withheld"),
        "withheld": say("withheld"),
    });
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
