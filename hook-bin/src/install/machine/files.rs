//! The files of an install for the whole computer: where each is, and what it holds.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::base::Language;
use crate::claude::scopes;
use crate::install::{Target, bridge, hooks};
use crate::store::computer;

use super::managed::{self, Managed};

const MARKETPLACE: &str = "garim";
/// How Claude Code names the bridge that a person has installed for themselves.
const OWN_PLUGIN: &str = "garim@skills-dir";

/// Claude Code merges it with the company's own managed settings, which stay as they are.
pub fn drop_in() -> PathBuf {
    scopes::managed_folder().join("managed-settings.d").join("garim.json")
}

pub fn record() -> PathBuf {
    computer::folder().join("program.json")
}

/// The bridge's place, in the same layout as a person's own.
pub fn plugin() -> Target {
    Target::User { folder: managed::marketplace() }
}

pub fn marketplace_manifest() -> PathBuf {
    managed::marketplace().join(".claude-plugin").join("marketplace.json")
}

/// Each file and its content, in the order of writing. The drop-in is not among them.
pub fn of_the_plugin(language: Language) -> Vec<(PathBuf, String)> {
    let plugins = [json!({"name": "garim", "source": "./skills/garim"})];
    let manifest = json!({"name": MARKETPLACE, "owner": {"name": "Garim"}, "plugins": plugins});
    let mut files = bridge::files(&plugin(), &computer::program(), language);
    files.push((marketplace_manifest(), format!("{manifest:#}\n")));
    files
}

pub fn drop_in_content(managed: &Managed) -> String {
    // Claude Code passes over a plugin that it cannot load. This hook stops the prompt then.
    let check = json!({
        "type": "command",
        "command": computer::program().to_string_lossy(),
        "args": ["require-bridge"],
        "timeout": hooks::TIMEOUT_SECONDS,
        "onFailure": "block",
    });
    let mut settings = json!({
        "extraKnownMarketplaces": {MARKETPLACE: {"source": managed::source()}},
        "enabledPlugins": {managed::PLUGIN: true, OWN_PLUGIN: false},
        "hooks": {"UserPromptSubmit": [{"hooks": [check]}]},
    });
    // The lists of all files are joined. Where the company has none, this must not begin one.
    if managed.limits_marketplaces_in_a_file_other_than(&drop_in()) {
        settings[managed::ALLOWED] = json!([managed::source()]);
    }
    format!("{settings:#}\n")
}

/// Whether the drop-in was damaged, or the company's settings have changed what it must say.
pub fn needs_writing_again(managed: &Managed) -> bool {
    let parse = |text: &str| serde_json::from_str::<Value>(text).ok();
    let found = fs::read_to_string(drop_in()).ok().and_then(|text| parse(&text));
    found != parse(&drop_in_content(managed))
}
