//! Keeps the window's TypeScript types equal to the Rust ones.

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use super::approval::{Proposal, Wish};
use super::claude_code::{ClaudeView, HookTrial};
use super::guards::{Forecast, Trial};
use super::outlook::Question;
use super::overview::{Overview, Place};
use super::routines::RoutineChange;
use super::with_key::Hint;
use crate::base::Argument;
use crate::guard::permission::Outlook;
use crate::guard::policy::edit::Edit;
use crate::mask::preview::Preview;
use crate::store::activity::{Entry, Filter};
use crate::store::{List, OwnList, Setting};

struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none()
            || self.1.insert(T::ident(&self.0), T::decl(&self.0)).is_none()
        {
            T::visit_dependencies(self);
            T::visit_generics(self);
        }
    }
}

#[test]
fn the_typescript_types_are_current() {
    let mut types = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    types.visit::<(Overview, Proposal, Wish, Hint, Preview, Entry, Filter, List, Setting)>();
    types.visit::<(Argument, Place, OwnList, Edit, Trial, Forecast, RoutineChange)>();
    types.visit::<(ClaudeView, HookTrial, Question, Outlook)>();
    let declarations: Vec<String> =
        types.1.values().map(|declaration| format!("export {declaration}\n")).collect();
    let text = format!(
        "// Generated from the Rust types by `npm run types`.\n\n{}",
        declarations.join("\n")
    );

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../ui/src/types.ts");
    if env::var_os("GARIM_WRITE_TYPES").is_some() {
        fs::write(&path, &text).unwrap();
    }
    assert!(
        fs::read_to_string(&path).unwrap().replace("\r\n", "\n") == text,
        "run `npm run types`"
    );
}
