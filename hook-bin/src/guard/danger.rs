//! The "Dangerous commands" preset.

use super::policy::Level;
use crate::base::place::{Places, is_within};
use crate::shell::{Command, Network, Script};

const SYSTEM_FOLDERS: &[&str] = &[
    "applications",
    "bin",
    "boot",
    "dev",
    "etc",
    "home",
    "lib",
    "lib64",
    "library",
    "mnt",
    "opt",
    "program files",
    "program files (x86)",
    "root",
    "sbin",
    "system",
    "users",
    "usr",
    "var",
    "volumes",
    "windows",
];
const PERSONAL_FOLDERS: &[&str] = &[
    ".config",
    ".gnupg",
    ".local",
    ".ssh",
    "appdata",
    "desktop",
    "documents",
    "downloads",
    "dropbox",
    "library",
    "onedrive",
    "pictures",
];
const DISK_TOOLS: &[&str] =
    &["mkfs", "mke2fs", "wipefs", "format-volume", "clear-disk", "diskpart"];
const DISKS: &[&str] =
    &["/dev/sd", "/dev/hd", "/dev/vd", "/dev/nvme", "/dev/mmcblk", "/dev/disk", "/dev/rdisk"];

/// What to do about the worst thing in a script, and the id of the reason. Only what nobody would
/// want is denied.
pub fn in_script(script: &Script, places: &Places) -> Option<(Level, &'static str)> {
    let found = script.commands.iter().filter_map(|command| in_command(command, script, places));
    found
        .chain(script.is_tangled.then_some((Level::Ask, "danger-tangled")))
        .max_by_key(|(level, _)| *level)
}

fn in_command(
    command: &Command,
    script: &Script,
    places: &Places,
) -> Option<(Level, &'static str)> {
    let any_target = |is: fn(&str, &Places) -> bool| {
        targets(command, script)
            .iter()
            .any(|target| is(&whole_folder(command, target, places), places))
    };
    let is_deletion = deletes_a_tree(command, script);
    if is_deletion && any_target(is_vital) {
        return Some((Level::Deny, "danger-wipe"));
    }
    let changes_owners = command.is(&["chmod", "chown", "chgrp"]) && is_recursive(command);
    let reason = if is_deletion && any_target(is_personal) {
        "danger-folder"
    } else if changes_owners && any_target(is_vital) {
        "danger-permissions"
    } else if command.runs_its_input() && script.feeding(command).any(downloads) {
        "danger-download"
    } else if writes_to_a_disk(command) {
        "danger-disk"
    } else {
        in_git(command)?
    };
    Some((Level::Ask, reason))
}

fn is_recursive(command: &Command) -> bool {
    command.arguments.iter().any(|word| {
        let word = word.split(':').next().unwrap_or_default().to_lowercase();
        // `-rf` is two flags, and PowerShell's `-Force` is one.
        let is_among_short = word.starts_with('-')
            && word.contains('r')
            && word[1..].chars().all(|c| "cdfhilprvx".contains(c));
        let is_long = word.len() > 2
            && ["-recurse", "--recursive"].iter().any(|flag| flag.starts_with(&word));
        is_among_short || is_long || word == "/s"
    })
}

fn deletes_a_tree(command: &Command, script: &Script) -> bool {
    let is_narrowed = |find: &Command| {
        find.has(&[
            "-name", "-iname", "-path", "-regex", "-mtime", "-empty", "-size", "-filter",
            "-include",
        ])
    };
    match &*command.name {
        "find" => command.has(&["-delete", "rm"]) && !is_narrowed(command),
        _ => {
            command.removes() && is_recursive(command) && !script.feeding(command).any(is_narrowed)
        }
    }
}

/// With none of its own, those of the command that lists files for it.
fn targets<'a>(command: &'a Command, script: &'a Script) -> Vec<&'a str> {
    let of = |command: &'a Command| -> Vec<&'a str> {
        let words = command.arguments.iter().map(String::as_str);
        let paths = words.take_while(|word| command.name != "find" || !word.starts_with('-'));
        let is_switch = |word: &str| {
            word.starts_with('-') || ["/s", "/q", "/f"].contains(&&*word.to_lowercase())
        };
        paths
            .filter(|word| !is_switch(word))
            .flat_map(|word| word.split(','))
            .filter(|word| !word.is_empty())
            .collect()
    };
    let lister = script
        .feeding(command)
        .next()
        .filter(|source| source.is(&["get-childitem", "gci", "ls", "dir", "find", "echo"]));
    Some(of(command)).filter(|own| !own.is_empty()).or(lister.map(of)).unwrap_or_default()
}

/// Everything in a folder is as good as the folder.
fn whole_folder(command: &Command, target: &str, places: &Places) -> String {
    let path = places.resolve(&command.cwd, target);
    let stars = ["/*", "/.*", "/*.*", "/**", "/{*"];
    stars.iter().find_map(|star| path.strip_suffix(star)).unwrap_or(&path).to_owned()
}

fn is_vital(path: &str, places: &Places) -> bool {
    let parts: Vec<&str> = path.split('/').skip(1).collect();
    let past_the_drive = match &parts[..] {
        ["mnt", drive, rest @ ..] | [drive, rest @ ..] if drive.len() == 1 => rest,
        all => all,
    };
    is_within(&places.home, path)
        || match past_the_drive {
            [] | ["home" | "users", _] => true,
            [folder] => SYSTEM_FOLDERS.contains(folder),
            _ => false,
        }
}

fn is_personal(path: &str, places: &Places) -> bool {
    let name = path.strip_prefix(&places.home).and_then(|rest| rest.strip_prefix('/'));
    name.is_some_and(|name| PERSONAL_FOLDERS.contains(&name))
}

fn downloads(command: &Command) -> bool {
    command.network() == Some(Network::Web) || command.name.contains("downloadstring")
}

fn writes_to_a_disk(command: &Command) -> bool {
    let is_disk = |path: &str| DISKS.iter().any(|disk| path.starts_with(disk));
    let mut operands = command.operands();
    command.outputs.iter().any(|output| is_disk(output))
        || match command.name.split('.').next().unwrap_or_default() {
            "dd" => operands.any(|word| word.strip_prefix("of=").is_some_and(is_disk)),
            "shred" | "tee" => operands.any(is_disk),
            "format" => operands.any(|word| word.len() == 2 && word.ends_with(':')),
            "diskutil" => operands.any(|word| word.starts_with("erase")),
            name => DISK_TOOLS.contains(&name),
        }
}

fn in_git(command: &Command) -> Option<&'static str> {
    let is_forced =
        command.has_flag('f') || command.arguments.iter().any(|word| word.starts_with("--force"));
    let drops_history = command.has(&["--mirror", "--delete", "-d"])
        || command.operands().any(|word| word.starts_with(['+', ':']));
    let is_rehearsal = command.has_flag('n') || command.has(&["--dry-run"]);
    match command.git_verb().filter(|_| !is_rehearsal)? {
        "push" if is_forced || drops_history => Some("danger-push"),
        "reset" if command.has(&["--hard"]) => Some("danger-discard"),
        "clean" if is_forced => Some("danger-discard"),
        _ => None,
    }
}
