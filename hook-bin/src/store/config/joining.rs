//! How `company.toml` joins a person's own settings. It takes the same keys. Its lists are added to
//! theirs, and of two choices the one that protects more holds.

use std::collections::BTreeSet;
use std::num::NonZeroU16;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::company::{Company, Lock};
use super::{Config, Pictures, Prompts, format};
use crate::base::{Kind, Result};
use crate::store::files;

/// These keys are a matter of taste, or about one person's own folders. A company cannot set them.
const PERSONAL: [&str; 5] = ["appearance", "notify_masking", "serve", "routines", "projects"];

/// The keys that only a company's file has.
#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
struct Head {
    name: Option<String>,
    locked: BTreeSet<Lock>,
}

impl Company {
    /// For work that has not opened the store, whose config has the same.
    pub fn load() -> Result<Self> {
        Ok(Config::default().with_the_companys()?.company)
    }
}

/// `company.toml` as it is written.
struct File {
    head: Head,
    config: Config,
    /// The keys that it sets. A default in `config` is no decision of the company's.
    keys: BTreeSet<String>,
}

impl File {
    fn read(path: &Path) -> Result<Option<Self>> {
        let Some(text) = files::read_text(path)? else { return Ok(None) };
        let (head, keys) = format::parse_more::<Head>(path, &text)?;
        let config = format::parse(path, &text)?.map(|parsed| parsed.config).unwrap_or_default();
        Ok(Some(Self { head, config, keys }))
    }
}

impl Config {
    /// These settings, with those of this computer's company.
    pub fn with_the_companys(self) -> Result<Self> {
        self.with_those_in(&Company::settings_file())
    }

    /// These settings, with those in a company's file. It fails if that has a mistake.
    pub fn with_those_in(mut self, path: &Path) -> Result<Self> {
        let Some(File { head, config: theirs, keys }) = File::read(path)? else { return Ok(self) };
        let mut idle_keys = Vec::from_iter(theirs.unknown_keys().map(str::to_owned));
        idle_keys.retain(|key| key != "name" && key != "locked");
        idle_keys.extend(keys.iter().filter(|key| PERSONAL.contains(&key.as_str())).cloned());
        self.company =
            Company { name: head.name, locked: head.locked, idle_keys, ..Company::default() };
        self.join_lists(&theirs);
        self.join_kinds(&theirs);
        self.join_switches(&theirs, &keys);
        self.join_choices(&theirs, &keys);
        self.join_times(&theirs);
        Ok(self)
    }

    fn join_lists(&mut self, theirs: &Self) {
        if self.company.is_locked(Lock::Allow) {
            self.allow.clear();
            self.not_personal.clear();
        }
        let lists = [
            (&mut self.allow, &theirs.allow),
            (&mut self.not_personal, &theirs.not_personal),
            (&mut self.words, &theirs.words),
            (&mut self.patterns, &theirs.patterns),
            (&mut self.columns, &theirs.columns),
        ];
        for (own, added) in lists {
            self.company.entries.extend(added.iter().cloned());
            own.retain(|entry| !added.contains(entry));
            own.extend(added.iter().cloned());
        }
    }

    /// A company cannot switch a kind off for anyone. It can only leave that choice to them.
    fn join_kinds(&mut self, theirs: &Self) {
        let is_locked = self.company.is_locked(Lock::Kinds);
        let has_words =
            [&theirs.words, &theirs.patterns, &theirs.columns].iter().any(|list| !list.is_empty());
        let is_fixed =
            |kind: &Kind| is_locked && theirs.is_on(*kind) || has_words && *kind == Kind::Private;
        self.company.fixed_kinds = Kind::ALL.into_iter().filter(is_fixed).collect();
        self.kinds_off.retain(|kind| !is_fixed(kind));
    }

    /// Each of these protects more when it is on.
    fn join_switches(&mut self, theirs: &Self, keys: &BTreeSet<String>) {
        let presets = self.company.is_locked(Lock::Guards);
        let switches = [
            ("hide_email_domains", &mut self.hide_email_domains, theirs.hide_email_domains, false),
            ("hide_public_names", &mut self.hide_public_names, theirs.hide_public_names, false),
            ("clean_finished", &mut self.clean_finished, theirs.clean_finished, false),
            (
                "ask_before_sending",
                &mut self.ask_before_sending,
                theirs.ask_before_sending,
                presets,
            ),
            (
                "dangerous_commands",
                &mut self.dangerous_commands,
                theirs.dangerous_commands,
                presets,
            ),
            ("protect_garim", &mut self.protect_garim, theirs.protect_garim, presets),
            ("limit_sends", &mut self.limit_sends, theirs.limit_sends, presets),
            (
                "injection_warnings",
                &mut self.injection_warnings,
                theirs.injection_warnings,
                presets,
            ),
        ];
        for (key, own, is_on_for_them, is_locked) in switches {
            if is_on_for_them && (is_locked || keys.contains(key)) {
                *own = true;
                self.company.fixed.insert(key.to_owned());
            }
        }
    }

    fn join_choices(&mut self, theirs: &Self, keys: &BTreeSet<String>) {
        let company = &mut self.company;
        self.language = self.language.or(theirs.language);
        if theirs.prompts == Prompts::Block {
            self.prompts = Prompts::Block;
            company.fixed.insert("prompts".to_owned());
        }

        let must_be_checked = company.is_locked(Lock::PiiOk)
            || company.is_locked(Lock::Kinds)
            || keys.contains("pictures") && theirs.pictures == Pictures::Cover;
        if theirs.pictures == Pictures::Withhold {
            self.pictures = Pictures::Withhold;
            company.fixed.insert("pictures".to_owned());
        } else if must_be_checked && self.pictures == Pictures::Notice {
            self.pictures = Pictures::Cover;
        }
    }

    /// Values are kept no longer than the company says, and the log no shorter.
    fn join_times(&mut self, theirs: &Self) {
        let own = self.keeping();
        if let Some(most) = theirs.keep_values_days
            && most.get() < own.values
        {
            self.keep_values_days = Some(most);
            // Without a time of its own, the log would follow that of the values.
            self.keep_log_days = NonZeroU16::new(own.log);
        }
        if let Some(least) = theirs.keep_log_days
            && least.get() > own.log
        {
            self.keep_log_days = Some(least);
        }
        self.company.most_days_for_copies = theirs.keep_values_days;
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::base::Error;
    use crate::store::company::SETTINGS;
    use crate::store::config::settings::Keeping;

    fn joined(own: &str, theirs: &str) -> Result<Config> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(SETTINGS);
        std::fs::write(&path, theirs).unwrap();
        let own = format::parse(&path, own)?.map(|parsed| parsed.config).unwrap_or_default();
        own.with_those_in(&path)
    }

    #[test]
    fn each_switch_and_list_is_joined_or_is_known_to_be_personal() {
        for (key, default) in json!(Config::default()).as_object().unwrap() {
            let (own, theirs) = match default {
                _ if PERSONAL.contains(&key.as_str()) || key == "kinds_off" => continue,
                Value::Bool(_) => (json!(false), json!(true)),
                Value::Array(_) => (json!([]), json!(["dalbit.example"])),
                _ => continue,
            };
            let config = joined(&format!("{key} = {own}"), &format!("{key} = {theirs}")).unwrap();
            assert_eq!(json!(config)[key], theirs, "{key}");
        }
    }

    #[test]
    fn a_company_takes_no_protection_away() {
        let own = "prompts = 'block'\npictures = 'withhold'\nkeep_values_days = 7";
        let theirs = "kinds_off = ['email']\nask_before_sending = false\nprompts = 'mask'\n\
            pictures = 'notice'\nkeep_values_days = 90\nlocked = ['kinds', 'guards']";
        let config = joined(own, theirs).unwrap();
        assert!(config.kinds_off.is_empty() && config.ask_before_sending);
        assert_eq!((config.prompts, config.pictures), (Prompts::Block, Pictures::Withhold));
        assert_eq!(config.keeping().values, 7);
    }

    #[test]
    fn a_company_keeps_no_value_longer_and_no_log_shorter_than_the_defaults() {
        let days = |theirs| {
            let Keeping { values, copies, log } = joined("", theirs).unwrap().keeping();
            [values, copies, log]
        };
        assert_eq!(days("keep_values_days = 90\nkeep_log_days = 30"), [30, 90, 365]);
        assert_eq!(days("keep_values_days = 7\nkeep_log_days = 900"), [7, 7, 900]);
    }

    #[test]
    fn only_what_is_locked_overrules_the_person() {
        let own = "allow = ['a.example']\nkinds_off = ['email', 'address']\n\
            protect_garim = false\npictures = 'notice'";
        let free = joined(own, "locked = ['pause']").unwrap();
        assert_eq!((free.allow.len(), free.kinds_off.len(), free.protect_garim), (1, 2, false));
        assert_eq!(free.pictures, Pictures::Notice);

        let theirs =
            "locked = ['allow', 'kinds', 'guards']\nallow = ['b.example']\nkinds_off = ['address']";
        let bound = joined(own, theirs).unwrap();
        assert_eq!((bound.allow, bound.kinds_off), (vec!["b.example".into()], vec![Kind::Address]));
        assert!(bound.protect_garim && !bound.limit_sends && bound.pictures == Pictures::Cover);
    }

    #[test]
    fn the_companys_words_are_hidden_although_the_person_has_switched_their_own_off() {
        assert!(
            joined("kinds_off = ['private']", "words = ['bluefinch']")
                .unwrap()
                .is_on(Kind::Private)
        );
    }

    #[test]
    fn a_file_from_notepad_is_read() {
        let config = joined("", "\u{feff}name = '달빛 전산팀'\r\nlocked = ['pause']\r\n").unwrap();
        let refusal = config.company.check(Lock::Pause).unwrap_err().to_string();
        assert!(
            refusal.contains("달빛 전산팀") && config.company.idle_keys.is_empty(),
            "{refusal}"
        );
    }

    #[test]
    fn a_lock_that_would_silently_do_nothing_is_a_mistake_with_its_line() {
        for mistake in
            ["locked = ['pii-ok']", "locked = 'pause'", "lock = ['pause']", "Locked = []"]
        {
            let outcome = joined("", &format!("# IT\nwords = []\n{mistake}"));
            assert!(matches!(outcome, Err(Error::BrokenConfig { line: 3, .. })), "{mistake}");
        }
        let under_a_header = joined("", "[company]\nlocked = ['pause']");
        assert!(matches!(under_a_header, Err(Error::BrokenConfig { line: 1, .. })));
    }
}
