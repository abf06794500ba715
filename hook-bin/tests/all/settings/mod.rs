//! Claude Code's own settings. `tests/permissions.test.js` at the top has the real client.

mod checkup;
mod editing;
mod properties;

use garim::base::{Language, Result};
use garim::claude::hook::{self, Hook};
use garim::claude::rule::List;
use garim::claude::scopes::Scope;
use garim::claude::sentence::{Sentence, Subject};
use garim::install::{self, Plan, Program, Target};
use garim::settings::{Edit, HookForm};
use serde_json::Value;

use crate::sandbox::Sandbox;

const USER: &str = ".claude/settings.json";

impl Sandbox {
    fn plan(&self, edit: &Edit) -> Result<Plan> {
        Plan::edit(Target::User { folder: self.path(".claude") }, Scope::User, edit)
    }

    /// Returns its sentences.
    fn apply(&self, plan: &Plan) -> Vec<String> {
        install::apply(&self.store().home, plan, &Program { path: "unused".into() }).unwrap();
        plan.summary.iter().map(|sentence| sentence.say(Language::English)).collect()
    }

    fn edit(&self, edit: Edit) -> Vec<String> {
        self.apply(&self.plan(&edit).unwrap())
    }

    fn settings(&self) -> Value {
        serde_json::from_str(self.read(USER).trim_start_matches('\u{feff}')).unwrap()
    }

    fn hook_at(&self, at: usize) -> Hook {
        hook::all(&self.settings()).nth(at).unwrap()
    }
}

fn add_rule(list: List, subject: Subject, text: &str) -> Edit {
    Edit::SaveRule { old: None, new: Sentence { list, subject, text: text.into() } }
}

fn form(event: &str, kind: &str, text: &str) -> HookForm {
    HookForm { event: event.into(), r#type: kind.into(), text: text.into(), ..HookForm::default() }
}

fn edit_hook(hook: &Hook, change: impl FnOnce(&mut HookForm)) -> Edit {
    let mut form = HookForm::of(hook);
    change(&mut form);
    Edit::SaveHook { id: Some(hook.id()), form }
}
