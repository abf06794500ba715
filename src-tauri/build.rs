//! Finds the commands in `src/commands.rs`, which is the only place that lists them.

use std::path::Path;
use std::{env, fs};

use tauri_build::{AppManifest, Attributes};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=src/commands.rs");
    let items = syn::parse_file(&fs::read_to_string("src/commands.rs")?)?.items;
    let name = |item| match item {
        syn::Item::Fn(function)
            if function.attrs.iter().any(|mark| mark.path().is_ident("command")) =>
        {
            Some(&*function.sig.ident.to_string().leak())
        }
        _ => None,
    };
    let names = Vec::from_iter(items.into_iter().filter_map(name));
    let handler = format!("tauri::generate_handler![{}]", names.join(", "));
    fs::write(Path::new(&env::var("OUT_DIR")?).join("handler.rs"), handler)?;

    let permission =
        format!("[[permission]]\nidentifier = \"commands\"\ncommands.allow = {names:?}\n");
    if fs::read_to_string("permissions/commands.toml").ok().as_ref() != Some(&permission) {
        fs::create_dir_all("permissions")
            .and_then(|()| fs::write("permissions/commands.toml", permission))?;
    }
    // Tauri demands the folder even for a check, before Vite has filled it.
    fs::create_dir_all("../ui/dist")?;
    Ok(tauri_build::try_build(Attributes::new().app_manifest(AppManifest::new()))?)
}
