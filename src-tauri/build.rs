use tauri_build::{AppManifest, Attributes};

/// Naming them makes each one need a permission in `capabilities/`.
const COMMANDS: &[&str] = &[
    "overview",
    "propose",
    "approve",
    "set",
    "starts_at_login",
    "is_public_domain",
    "allow",
    "disallow",
    "turn",
    "hide",
    "unhide",
    "try_own",
    "activity",
    "hints",
    "allow_tag",
    "export",
    "preview",
    "pause",
    "erase_values",
    "show",
    "edit_policy",
    "what_if",
    "add_project",
    "change_routine",
    "claude_code",
    "pick_project",
    "try_rule",
    "try_hook",
    "foresee",
    "unlock",
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Tauri demands the folder even for a check, before Vite has filled it.
    std::fs::create_dir_all("../ui/dist")?;
    Ok(tauri_build::try_build(
        Attributes::new().app_manifest(AppManifest::new().commands(COMMANDS)),
    )?)
}
