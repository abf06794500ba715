//! The "Dangerous commands" preset.

mod code;
mod folders;

use super::policy::Level;
use crate::base::place::Places;
use crate::shell::{Command, Network, Script, if_empty};
use folders::{is_personal, is_vital};

const DISK_TOOLS: &[&str] =
    &["mkfs", "mke2fs", "wipefs", "format-volume", "clear-disk", "diskpart"];
const DISKS: &[&str] =
    &["/dev/sd", "/dev/hd", "/dev/vd", "/dev/nvme", "/dev/mmcblk", "/dev/disk", "/dev/rdisk"];

/// What to do about the worst thing in a script, and the id of the reason. Only what nobody would
/// want is denied.
pub fn in_script(script: &Script, places: &Places) -> Option<(Level, &'static str)> {
    let found = script.commands.iter().filter_map(|command| in_command(command, script, places));
    let cwd = script.commands.last().map_or("", |command| &command.cwd);
    let deleted = script.codes().flat_map(|code| code::deleted(&code));
    found
        // A path that is put together in code is only a guess.
        .chain(
            deleted
                .filter_map(|folder| loss_of(&whole_folder(cwd, &folder, places), places))
                .map(|(_, reason)| (Level::Ask, reason)),
        )
        .chain(script.is_tangled.then_some((Level::Ask, "danger-tangled")))
        .max_by_key(|(level, _)| *level)
}

fn loss_of(folder: &str, places: &Places) -> Option<(Level, &'static str)> {
    let personal = || is_personal(folder, places).then_some((Level::Ask, "danger-folder"));
    is_vital(folder, places).then_some((Level::Deny, "danger-wipe")).or_else(personal)
}

fn in_command(
    command: &Command,
    script: &Script,
    places: &Places,
) -> Option<(Level, &'static str)> {
    let loss = |target: &str| loss_of(&whole_folder(&command.cwd, target, places), places);
    let deleted =
        if deletes_a_tree(command, script) { targets(command, script) } else { Vec::new() };
    if let Some(worst) = deleted.iter().filter_map(|target| loss(target)).max() {
        return Some(worst);
    }
    let widens = |target: &str| {
        Some(if_empty(target))
            .filter(|wider| !wider.is_empty() && wider != target)
            .and_then(|wider| loss(&wider))
            .is_some()
    };
    let changes_owners = command.is(&["chmod", "chown", "chgrp"]) && is_recursive(command);
    let reason = if deleted.iter().any(|target| widens(target)) {
        "danger-variable"
    } else if mirrored_over(command).is_some_and(|target| loss(target).is_some() || widens(target))
    {
        "danger-mirror"
    } else if changes_owners
        && targets(command, script)
            .iter()
            .filter_map(|target| loss(target))
            .any(|(level, _)| level == Level::Deny)
    {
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
        is_among_short || is_long || switch(&word) == Some("s")
    })
}

/// A Windows program's, which Git Bash needs two slashes for.
fn switch(word: &str) -> Option<&str> {
    word.starts_with('/').then(|| word.trim_start_matches('/')).filter(|name| !name.contains('/'))
}

/// The folder from which it deletes whatever its source does not have.
fn mirrored_over(command: &Command) -> Option<&str> {
    let has_switch = |names: &[&str]| {
        command
            .arguments
            .iter()
            .any(|word| switch(&word.to_lowercase()).is_some_and(|name| names.contains(&name)))
    };
    let takes_a_value = |flag: &str| {
        ["--exclude", "--include", "--filter", "--log-file", "--transfers", "-e"].contains(&flag)
    };
    let operands = Vec::from_iter(
        command
            .pairs()
            .filter(|(flag, word)| !word.starts_with('-') && !takes_a_value(flag))
            .map(|(_, word)| word),
    );
    match (&*command.name, &operands[..]) {
        _ if command.has(&["--dry-run", "--dryrun"]) || command.has_flag('n') => None,
        ("robocopy", [_, target, ..]) if has_switch(&["mir", "purge"]) && !has_switch(&["l"]) => {
            Some(target)
        }
        ("rclone", ["sync", _, target, ..] | ["purge" | "delete", target]) => Some(target),
        // Without a slash at its end, the source goes into the folder, and only it is mirrored.
        ("rsync", [.., source, _]) if !source.ends_with(['/', '.']) => None,
        ("rsync" | "aws", [.., target])
            if command.arguments.iter().any(|word| word.starts_with("--del")) =>
        {
            Some(target)
        }
        _ => None,
    }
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
            word.starts_with('-')
                || switch(&word.to_lowercase()).is_some_and(|name| ["s", "q", "f"].contains(&name))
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
fn whole_folder(cwd: &str, target: &str, places: &Places) -> String {
    let path = places.resolve(cwd, target);
    let stars = ["/*", "/.*", "/*.*", "/**", "/{*"];
    stars.iter().find_map(|star| path.strip_suffix(star)).unwrap_or(&path).to_owned()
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
    let takes_all = command.has(&[".", "./", ":/", "*"]);
    let only_unstages = (command.has(&["--staged"]) || command.has_flag('S'))
        && !command.has(&["--worktree"])
        && !command.has_flag('W');
    match command.git_verb().filter(|_| !is_rehearsal)? {
        "push" if is_forced || drops_history => Some("danger-push"),
        "reset" if command.has(&["--hard"]) => Some("danger-discard"),
        "clean" | "checkout" | "switch" if is_forced || command.has(&["--discard-changes"]) => {
            Some("danger-discard")
        }
        "checkout" | "restore" if takes_all && !only_unstages => Some("danger-discard"),
        "stash" if command.has(&["clear"]) => Some("danger-discard"),
        _ => None,
    }
}
