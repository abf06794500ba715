//! Adds another computer's settings and rules to those that are here. A choice that was made here stays.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::base::{Kind, Language, Message, Result};
use crate::guard::policy::edit::{self, Edit};
use crate::guard::policy::{Placed, Policy};
use crate::mask::Finder;
use crate::msg;
use crate::store::{Config, Home, Lock, Routine, Setting, Store, files};

const LISTS: [&str; 6] = ["words", "patterns", "columns", "allow", "not_personal", "projects"];
/// A shorter time would erase what is here.
const TIMES: [&str; 2] = ["keep_values_days", "keep_log_days"];
const LONGEST_USUAL_DAYS: u64 = 365;

/// What an import would change.
#[derive(Default)]
pub struct Additions {
    /// The new entries of each list, by its key.
    lists: Vec<(String, Vec<String>)>,
    choices: Vec<Setting>,
    routines: Vec<Routine>,
    /// The whole new text of the policy.
    policy: Option<String>,
    pub in_words: Vec<Message>,
}

impl Additions {
    pub fn add_settings(&mut self, store: &Store, text: &str) -> Result<()> {
        let theirs = Config::from_text(text)?;
        // A pattern that cannot be used would stop all work.
        Finder::of_settings(&theirs)?;
        let own = json!(Config::load(&store.home)?);
        let default = json!(Config::default());
        let company = &store.config.company;
        let has_data = store.home.database().exists();
        for (key, value) in json!(theirs).as_object().into_iter().flatten() {
            let is_allowed = matches!(key.as_str(), "allow" | "not_personal");
            if is_allowed && company.is_locked(Lock::Allow) {
                continue;
            }
            if LISTS.contains(&key.as_str()) {
                self.add_to_the_list(key, value, &own[key]);
                continue;
            }
            let Ok(choice) = serde_json::from_value(json!({ key: value })) else { continue };
            if *value == own[key] || *value == default[key] {
                continue;
            }
            let is_shorter = value.as_u64().is_some_and(|days| days < LONGEST_USUAL_DAYS);
            let would_erase = has_data && TIMES.contains(&key.as_str()) && is_shorter;
            let setting = msg!("import-setting-name", key = key);
            if own[key] == default[key] && !would_erase && !company.fixed.contains(key) {
                let said = choice_in_words(&choice, value, store.language());
                self.in_words.push(msg!("import-setting", setting = setting, choice = said));
                self.choices.push(choice);
            } else {
                self.in_words.push(msg!("import-setting-kept", setting = setting));
            }
        }
        self.add_routines(theirs.routines, &store.config.routines);
        Ok(())
    }

    /// A project that has routines here keeps them as they are.
    fn add_routines(&mut self, theirs: Vec<Routine>, own: &[Routine]) {
        for routine in theirs {
            if own.iter().all(|own| own.project != routine.project) {
                self.in_words.push(msg!("import-routine", project = &routine.project));
                self.routines.push(routine);
            }
        }
    }

    fn add_to_the_list(&mut self, key: &str, theirs: &Value, own: &Value) {
        let own = Vec::<String>::deserialize(own).unwrap_or_default();
        let mut new = Vec::<String>::deserialize(theirs).unwrap_or_default();
        new.retain(|entry| !own.contains(entry));
        if new.is_empty() {
            return;
        }
        match key {
            "projects" => {}
            // These lessen the protection, so each is shown.
            "allow" | "not_personal" => {
                self.in_words.push(msg!("import-allowed", entries = new.join(", ")));
            }
            _ => self.in_words.push(msg!("import-own", list = key, count = new.len())),
        }
        self.lists.push((key.to_owned(), new));
    }

    pub fn add_rules(&mut self, home: &Home, theirs: &str) -> Result<()> {
        Policy::parse(theirs)?;
        let own = files::read_text(&home.policy())?.unwrap_or_default();
        Policy::parse(&own)?;
        let new = edit::only_in(theirs, &own);
        if new.is_empty() {
            return Ok(());
        }
        self.in_words.extend(new.iter().map(|rule| msg!("import-rule", rule = rule.sentence())));
        // Their text keeps its comments.
        let mut text = if own.trim().is_empty() { theirs.to_owned() } else { own };
        for Placed { matcher, rule, .. } in edit::only_in(theirs, &text) {
            text = edit::apply(&text, &Edit::Save { index: None, matcher, rule: rule.into() })?;
        }
        self.policy = Some(text);
        Ok(())
    }

    pub fn apply(&self, home: &Home) -> Result<()> {
        for (key, new) in &self.lists {
            Config::edit_list(home, key, |list| {
                list.extend(new.iter().map(String::as_str));
                true
            })?;
        }
        for choice in &self.choices {
            Config::set(home, choice)?;
        }
        if !self.routines.is_empty() {
            let mut routines = Config::load(home)?.routines;
            routines.extend_from_slice(&self.routines);
            Config::set_routines(home, &routines)?;
        }
        if let Some(text) = &self.policy {
            files::write(&home.policy(), text.as_bytes())?;
        }
        Ok(())
    }
}

/// `value` is the choice as the settings file has it.
fn choice_in_words(choice: &Setting, value: &Value, language: Language) -> Message {
    let value = match (choice, value) {
        (Setting::KindsOff(kinds), _) => Kind::say_all(kinds, language),
        (_, Value::String(name)) => name.clone(),
        _ => value.to_string(),
    };
    msg!("import-setting-choice", value = value)
}
