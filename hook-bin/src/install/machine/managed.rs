//! An organisation's settings for Claude Code, from each source that can deliver them, and what in
//! them keeps a bridge from loading.
//!
//! Claude Code goes by one source: the admin console, else the registry or a profile, else the
//! files. The others count too only if that one says `"managedSourcesBehavior": "merge"`.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::{Value, json};

use crate::base::{Message, name_of};
use crate::claude::{self, scopes};
use crate::msg;
use crate::store::computer;

pub(super) const PLUGIN: &str = "garim@garim";
pub(super) const ALLOWED: &str = "strictKnownMarketplaces";
/// Claude Code reads the second as another name for the first.
const ALLOW_LISTS: [&str; 2] = [ALLOWED, "allowedMarketplaces"];
const MERGING: &str = "managedSourcesBehavior";

pub(super) fn marketplace() -> PathBuf {
    computer::folder().join("marketplace")
}

/// How managed settings name that marketplace.
pub(super) fn source() -> Value {
    json!({"source": "directory", "path": marketplace().to_string_lossy()})
}

#[derive(Clone, Copy, PartialEq)]
pub enum Bridge {
    OfThePerson,
    OfTheComputer,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Source {
    Console,
    #[cfg_attr(not(windows), allow(dead_code))]
    Registry,
    #[cfg_attr(not(target_os = "macos"), allow(dead_code))]
    Profile,
    File,
}

struct Layer {
    source: Source,
    path: PathBuf,
    settings: Value,
}

impl Layer {
    fn place(&self) -> Message {
        msg!("managed-source", source = name_of(self.source), path = &self.path)
    }

    /// The marketplaces that it allows, if it limits them.
    fn allowed(&self) -> Option<&Vec<Value>> {
        ALLOW_LISTS.iter().find_map(|key| self.settings[key].as_array())
    }
}

pub struct Managed {
    /// The one that wins comes first.
    layers: Vec<Layer>,
}

impl Managed {
    pub fn find() -> Self {
        let mut layers = Vec::from_iter(from_the_console().into_iter().chain(from_the_system()));
        for file in scopes::managed_files(scopes::managed_folder()) {
            layers.push(Layer { source: Source::File, path: file.path, settings: file.value });
        }
        layers.retain(|layer| layer.settings.as_object().is_some_and(|keys| !keys.is_empty()));
        Self { layers }
    }

    /// What keeps this bridge from loading, each with the name of its setting.
    pub fn obstacles_to(&self, bridge: Bridge) -> Vec<Message> {
        if bridge == Bridge::OfTheComputer
            && let Some(advice) = self.advice_if_files_do_not_count()
        {
            return vec![advice];
        }
        let id = match bridge {
            Bridge::OfThePerson => "managed-keeps-out",
            Bridge::OfTheComputer => "managed-keeps-machine-out",
        };
        let say = |(key, layer): (&str, &Layer)| msg!(id, key = key, place = layer.place());
        self.settings_against(bridge).into_iter().map(say).collect()
    }

    /// If another source takes the place of the files, says so, and what to paste into that source.
    pub(super) fn advice_if_files_do_not_count(&self) -> Option<Message> {
        let top = self.layers.first().filter(|top| top.source != Source::File)?;
        let mut paste = json!({});
        if top.settings[MERGING] != "merge" {
            paste[MERGING] = "merge".into();
        }
        // Even then, the highest source that limits marketplaces has the only list that counts.
        if let Some(limiting) = self.layers.iter().find(|layer| layer.allowed().is_some())
            && limiting.source != Source::File
            && let Some(allowed) = limiting.allowed()
            && !allowed.iter().any(|entry| covers(entry, Bridge::OfTheComputer))
        {
            paste[ALLOWED] = [allowed.as_slice(), &[source()]].concat().into();
        }
        if paste == json!({}) {
            return None;
        }
        Some(msg!("managed-elsewhere", place = top.place(), paste = paste.to_string()))
    }

    pub(super) fn limits_marketplaces_in_a_file_other_than(&self, own: &Path) -> bool {
        let is_another_file = |layer: &&Layer| layer.source == Source::File && layer.path != own;
        self.layers.iter().filter(is_another_file).any(|layer| layer.allowed().is_some())
    }

    /// The layers that Claude Code goes by.
    fn counted(&self) -> &[Layer] {
        match self.layers.first() {
            Some(top) if top.source != Source::File && top.settings[MERGING] != "merge" => {
                &self.layers[..1]
            }
            _ => &self.layers,
        }
    }

    fn settings_against(&self, bridge: Bridge) -> Vec<(&'static str, &Layer)> {
        let layers = self.counted();
        let mut found = Vec::new();
        // Notes the layer that has the last word on a setting, if that word is against the bridge.
        let mut check = |key, pointer: &str, is_against: &dyn Fn(&Value) -> bool| {
            let setting =
                layers.iter().find_map(|layer| Some((layer, layer.settings.pointer(pointer)?)));
            if let Some((layer, value)) = setting
                && is_against(value)
            {
                found.push((key, layer));
            }
        };
        let has = |list: &Value, is_it: &dyn Fn(&Value) -> bool| {
            list.as_array().is_some_and(|entries| entries.iter().any(is_it))
        };
        check("blockedMarketplaces", "/blockedMarketplaces", &|list| {
            has(list, &|entry| covers(entry, bridge))
        });
        match bridge {
            Bridge::OfThePerson => {
                for plugin in ["cc-plugin-sec-default@builtin", "sec-default@builtin"] {
                    let pointer = format!("/pluginConfigs/{plugin}/options/allowManagedModsOnly");
                    check("allowManagedModsOnly", &pointer, &|value| value == true);
                }
                check(
                    "strictPluginOnlyCustomization",
                    "/strictPluginOnlyCustomization",
                    &|value| value == true || has(value, &|part| part == "skills"),
                );
            }
            Bridge::OfTheComputer => {
                check("disableAllHooks", "/disableAllHooks", &|value| value == true);
                check("enabledPlugins", &format!("/enabledPlugins/{PLUGIN}"), &|value| {
                    value == false
                });
            }
        }

        if let Some(limiting) = limiting_layer_that_leaves_out(bridge, layers) {
            found.push((ALLOWED, limiting));
        }
        found
    }
}

/// The highest layer that limits marketplaces, if no list from its source allows this bridge's.
fn limiting_layer_that_leaves_out(bridge: Bridge, layers: &[Layer]) -> Option<&Layer> {
    let limiting = layers.iter().find(|layer| layer.allowed().is_some())?;
    let same_source = layers.iter().filter(|layer| layer.source == limiting.source);
    let mut allowed = same_source.filter_map(Layer::allowed).flatten();
    if allowed.any(|entry| covers(entry, bridge)) { None } else { Some(limiting) }
}

/// Whether an entry in a list of marketplaces names the one that this bridge comes from.
fn covers(entry: &Value, bridge: Bridge) -> bool {
    match bridge {
        Bridge::OfThePerson => entry["source"] == "skills-dir",
        Bridge::OfTheComputer if entry["source"] == "pathPattern" => {
            let pattern =
                entry["pathPattern"].as_str().and_then(|text| regex::Regex::new(text).ok());
            pattern.is_some_and(|pattern| pattern.is_match(&marketplace().to_string_lossy()))
        }
        Bridge::OfTheComputer => *entry == source(),
    }
}

/// Claude Code keeps what the admin console last sent in each account's own folder.
fn from_the_console() -> Option<Layer> {
    let path = claude::folder().ok()?.join("remote-settings.json");
    let settings = serde_json::from_slice(&fs::read(&path).ok()?).ok()?;
    Some(Layer { source: Source::Console, path, settings })
}

#[cfg(windows)]
fn from_the_system() -> Option<Layer> {
    use winsafe::{HKEY, RegistryValue, co};
    const KEY: &str = r"SOFTWARE\Policies\ClaudeCode";
    let value =
        HKEY::LOCAL_MACHINE.RegGetValue(Some(KEY), Some("Settings"), co::RRF::RT_ANY).ok()?;
    let (RegistryValue::Sz(text) | RegistryValue::ExpandSz(text)) = value else { return None };
    let settings = serde_json::from_str(&text).ok()?;
    Some(Layer { source: Source::Registry, path: format!(r"HKLM\{KEY}").into(), settings })
}

#[cfg(target_os = "macos")]
fn from_the_system() -> Option<Layer> {
    const PROFILE: &str = "com.anthropic.claudecode.plist";
    let folder = Path::new("/Library/Managed Preferences");
    let account = std::env::var_os("USER").unwrap_or_default();
    let places = [folder.join(account).join(PROFILE), folder.join(PROFILE)];
    let path = places.into_iter().find(|path| path.exists())?;
    let mut plutil = std::process::Command::new("/usr/bin/plutil");
    let as_json = plutil.args(["-convert", "json", "-o", "-"]).arg(&path).output().ok()?.stdout;
    Some(Layer { source: Source::Profile, path, settings: serde_json::from_slice(&as_json).ok()? })
}

#[cfg(not(any(windows, target_os = "macos")))]
fn from_the_system() -> Option<Layer> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Language;

    fn obstacles(bridge: Bridge, layers: &[(Source, Value)]) -> String {
        let layer = |(source, settings): &(Source, Value)| Layer {
            source: *source,
            path: PathBuf::new(),
            settings: settings.clone(),
        };
        let found = Managed { layers: layers.iter().map(layer).collect() }.obstacles_to(bridge);
        found.iter().map(|message| message.say(Language::English)).collect()
    }

    #[test]
    fn a_higher_source_keeps_the_files_out_until_it_merges() {
        let of_machine = |layers: &[_]| obstacles(Bridge::OfTheComputer, layers);
        for higher in [Source::Console, Source::Registry, Source::Profile] {
            assert!(
                of_machine(&[(higher, json!({"model": "a"}))]).contains(r#"Behavior":"merge""#)
            );
            assert_eq!(of_machine(&[(higher, json!({MERGING: "merge"}))]), "");
        }
        let strict = json!({MERGING: "merge", ALLOWED: [{"source": "github", "repo": "a/b"}]});
        let advice =
            of_machine(&[(Source::Console, strict), (Source::File, json!({ALLOWED: [source()]}))]);
        assert!(advice.contains("a/b") && advice.contains("directory"), "{advice}");
    }

    #[test]
    fn the_lists_of_all_files_count_together() {
        let theirs = (Source::File, json!({"allowedMarketplaces": []}));
        let ours = (Source::File, json!({ALLOWED: [source()]}));
        assert!(obstacles(Bridge::OfTheComputer, std::slice::from_ref(&theirs)).contains(ALLOWED));
        assert_eq!(obstacles(Bridge::OfTheComputer, &[theirs, ours]), "");
    }

    #[test]
    fn a_setting_in_a_source_that_does_not_count_is_no_obstacle() {
        let file = (Source::File, json!({"strictPluginOnlyCustomization": ["skills"]}));
        let alone = obstacles(Bridge::OfThePerson, std::slice::from_ref(&file));
        assert!(alone.contains("strictPluginOnlyCustomization"));
        assert_eq!(
            obstacles(Bridge::OfThePerson, &[(Source::Console, json!({"model": "a"})), file]),
            ""
        );
    }
}
