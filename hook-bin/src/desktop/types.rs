//! Keeps the TypeScript types of the window and the bridge, and the window's commands, equal to the Rust ones.

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use syn::{FnArg, GenericArgument, Item, Pat, PathArguments, ReturnType, Signature, Type};
use ts_rs::{Config, TS, TypeVisitor};

use super::approval::{ChangeRequest, Proposal};
use super::claude_code::{ClaudeView, HookTrial, PermissionTrial};
use super::forecast::Question;
use super::guards::RuleTrial;
use super::overview::{Overview, Place};
use super::people::ToForget;
use super::routines::RoutineChange;
use super::what_if::{GuardForecast, Trial};
use super::with_key::Hint;
use crate::base::Argument;
use crate::claude::permission::Forecast;
use crate::guard::policy::edit::Edit;
use crate::mask::preview::Preview;
use crate::store::activity::{Entry, Filter};
use crate::store::{List, OwnList, Setting};
use crate::{people, transfer};

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl Declarations {
    fn new(config: Config) -> Self {
        Self { config, by_name: BTreeMap::new() }
    }

    fn text(&self) -> String {
        let exports = self.by_name.values().map(|declaration| format!("export {declaration}\n"));
        Vec::from_iter(exports).join("\n")
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some()
            && let Some(known) = self.by_name.insert(T::ident(&self.config), T::decl(&self.config))
        {
            return assert_eq!(known, T::decl(&self.config), "two types have one name");
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}

#[test]
fn the_typescript_types_are_current() {
    let mut types = Declarations::new(Config::new().with_large_int("number"));
    types.visit::<(Overview, Proposal, ChangeRequest, Hint, Preview)>();
    types.visit::<(Entry, Filter, List, Setting)>();
    types.visit::<(Argument, Place, OwnList, Edit, Trial, GuardForecast, RoutineChange)>();
    types.visit::<(
        super::old::OldStep,
        super::old::OldOutcome,
        crate::base::Language,
        super::copies::CopyOffer,
        crate::store::vault::copies::SafeCopy,
    )>();
    types.visit::<(crate::mask::word_list::WordList, crate::mask::own::Added)>();
    types.visit::<(ClaudeView, HookTrial, PermissionTrial, Question, Forecast, RuleTrial)>();
    types.visit::<crate::base::Failure>();
    types.visit::<(people::Answer, people::Warning, ToForget, transfer::Offer)>();
    is_current("ui/src/types.ts", &types.text());
}

#[test]
fn the_bridges_types_are_current() {
    let mut types = Declarations::new(Config::new());
    types.visit::<crate::guard::Delivery>();
    is_current("hook-bin/bridge/hooks/delivery.ts", &types.text());
}

#[test]
fn the_typescript_commands_are_current() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../src-tauri/src/commands.rs");
    let mut text = "import { invoke } from \"@tauri-apps/api/core\";\nimport type * as T from \"./types\";\n\nexport const api = {\n".to_owned();
    for item in syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap().items {
        if let Item::Fn(function) = item
            && function.attrs.iter().any(|mark| mark.path().is_ident("command"))
        {
            text += &command(&function.sig);
        }
    }
    is_current("ui/src/commands.ts", &(text + "};\n"));
}

fn is_current(name: &str, text: &str) {
    let text = format!("// Generated from the Rust code by `npm run types`.\n\n{text}");
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name);
    if env::var_os("GARIM_WRITE_TYPES").is_some() {
        fs::write(&path, &text).unwrap();
    }
    assert!(
        fs::read_to_string(&path).unwrap().replace("\r\n", "\n") == text,
        "run `npm run types`"
    );
}

fn command(signature: &Signature) -> String {
    let parameter = |input: &FnArg| {
        let FnArg::Typed(input) = input else { return None };
        let Pat::Ident(name) = &*input.pat else { return None };
        Some((camel(&name.ident.to_string()), typescript(&input.ty)?))
    };
    let parameters = Vec::from_iter(signature.inputs.iter().filter_map(parameter));
    let declared =
        Vec::from_iter(parameters.iter().map(|(name, kind)| format!("{name}: {kind}"))).join(", ");
    let passed = match &parameters[..] {
        [(name, kind)] if kind == "Uint8Array" => name.clone(),
        all => format!("{{{}}}", Vec::from_iter(all.iter().map(|(name, _)| &**name)).join(", ")),
    };
    let ReturnType::Type(_, output) = &signature.output else { panic!("a command answers") };
    let name = signature.ident.to_string();
    let output = typescript(output).unwrap();
    format!("  {}: ({declared}) => invoke<{output}>(\"{name}\", {passed}),\n", camel(&name))
}

fn camel(name: &str) -> String {
    let word = |(at, word): (usize, &str)| {
        if at == 0 { word.to_owned() } else { word[..1].to_uppercase() + &word[1..] }
    };
    name.split('_').enumerate().map(word).collect()
}

/// `None` for what Tauri supplies by itself.
fn typescript(kind: &Type) -> Option<String> {
    let last = match kind {
        Type::Reference(reference) => return typescript(&reference.elem),
        Type::Tuple(tuple) if tuple.elems.is_empty() => return Some("null".to_owned()),
        Type::Tuple(tuple) => {
            return Some(format!(
                "[{}]",
                Vec::from_iter(tuple.elems.iter().filter_map(typescript)).join(", ")
            ));
        }
        Type::Path(path) => path.path.segments.last()?,
        _ => panic!("no command has such a type"),
    };
    let inner = || {
        let PathArguments::AngleBracketed(list) = &last.arguments else { return None };
        let GenericArgument::Type(inner) = list.args.first()? else { return None };
        typescript(inner)
    };
    Some(match &*last.ident.to_string() {
        "State" | "Window" | "AppHandle" => return None,
        "Result" => inner()?,
        "Option" => inner()? + " | null",
        "Vec" => inner()? + "[]",
        "String" | "str" => "string".to_owned(),
        "bool" => "boolean".to_owned(),
        "u16" | "u32" | "i64" | "usize" => "number".to_owned(),
        "Request" => "Uint8Array".to_owned(),
        name => format!("T.{name}"),
    })
}
