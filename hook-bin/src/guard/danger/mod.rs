//! The "Dangerous commands" preset.

mod code;
mod folders;

use super::policy::Level;
use crate::base::Message;
use crate::base::place::Places;
use crate::msg;
use crate::shell::{Command, Network, Script, if_empty};
use folders::{is_personal, is_vital};

const DISK_TOOLS: &[&str] =
    &["mkfs", "mke2fs", "wipefs", "format-volume", "clear-disk", "diskpart"];
const LISTERS: &[&str] = &["get-childitem", "gci", "ls", "dir", "find", "echo"];
const DISKS: &[&str] =
    &["/dev/sd", "/dev/hd", "/dev/vd", "/dev/nvme", "/dev/mmcblk", "/dev/disk", "/dev/rdisk"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Danger {
    /// The script is nested too deeply to be read.
    Tangled,
    DeletesAFolder,
    /// It deletes a home folder or a whole drive.
    Wipes,
    /// It would delete far more if one of its variables were empty.
    EmptyVariable,
    Mirrors,
    ChangesPermissions,
    RunsADownload,
    WritesToADisk,
    DropsHistory,
    DiscardsChanges,
}

impl Danger {
    pub fn message(self) -> Message {
        match self {
            Self::Tangled => msg!("danger-tangled"),
            Self::DeletesAFolder => msg!("danger-folder"),
            Self::Wipes => msg!("danger-wipe"),
            Self::EmptyVariable => msg!("danger-variable"),
            Self::Mirrors => msg!("danger-mirror"),
            Self::ChangesPermissions => msg!("danger-permissions"),
            Self::RunsADownload => msg!("danger-download"),
            Self::WritesToADisk => msg!("danger-disk"),
            Self::DropsHistory => msg!("danger-push"),
            Self::DiscardsChanges => msg!("danger-discard"),
        }
    }
}

/// What to do about the worst thing in a script, and what that is. Only what nobody would
/// want is denied.
pub fn in_script(script: &Script, places: &Places) -> Option<(Level, Danger)> {
    let mut found = Vec::new();
    for command in &script.commands {
        found.extend(in_command(command, script, places));
    }
    let cwd = script.commands.last().map_or("", |command| &command.cwd);
    for folder in script.codes().flat_map(|code| code::deleted(&code)) {
        // A path that is put together in code is only a guess, so it is never denied.
        if let Some((_, danger)) = loss_of(&whole_folder(cwd, &folder, places), places) {
            found.push((Level::Ask, danger));
        }
    }
    if script.is_tangled {
        found.push((Level::Ask, Danger::Tangled));
    }
    found.into_iter().max_by_key(|(level, _)| *level)
}

fn loss_of(folder: &str, places: &Places) -> Option<(Level, Danger)> {
    if is_vital(folder, places) {
        Some((Level::Deny, Danger::Wipes))
    } else if is_personal(folder, places) {
        Some((Level::Ask, Danger::DeletesAFolder))
    } else {
        None
    }
}

fn in_command(command: &Command, script: &Script, places: &Places) -> Option<(Level, Danger)> {
    let loss = |target: &str| loss_of(&whole_folder(&command.cwd, target, places), places);
    let deleted =
        if deletes_a_tree(command, script) { targets(command, script) } else { Vec::new() };
    if let Some(worst) = deleted.iter().filter_map(|target| loss(target)).max() {
        return Some(worst);
    }
    let widens = |target: &str| {
        let wider = if_empty(target);
        !wider.is_empty() && wider != target && loss(&wider).is_some()
    };
    let is_vital = |target: &&str| matches!(loss(target), Some((Level::Deny, _)));
    let changes_owners = command.is(&["chmod", "chown", "chgrp"]) && is_recursive(command);
    let reason = if deleted.iter().any(|target| widens(target)) {
        Danger::EmptyVariable
    } else if mirrored_over(command).is_some_and(|target| loss(target).is_some() || widens(target))
    {
        Danger::Mirrors
    } else if changes_owners && targets(command, script).iter().any(is_vital) {
        Danger::ChangesPermissions
    } else if command.runs_its_input() && script.feeding(command).any(downloads) {
        Danger::RunsADownload
    } else if writes_to_a_disk(command) {
        Danger::WritesToADisk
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

/// The name of a Windows program's switch, such as `/s`. In Git Bash it needs two slashes.
fn switch(word: &str) -> Option<&str> {
    let name = word.strip_prefix('/')?.trim_start_matches('/');
    if name.contains('/') { None } else { Some(name) }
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
    if command.has(&["--dry-run", "--dryrun"]) || command.has_flag('n') {
        return None;
    }
    let operands =
        command.pairs().filter(|(flag, word)| !word.starts_with('-') && !takes_a_value(flag));
    let operands = Vec::from_iter(operands.map(|(_, word)| word));
    match (&*command.name, &operands[..]) {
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

/// The paths that a command works on. If it names none, they are those of the command that lists
/// files for it.
fn targets<'a>(command: &'a Command, script: &'a Script) -> Vec<&'a str> {
    let own = paths_named_by(command);
    match script.feeding(command).next() {
        Some(source) if own.is_empty() && source.is(LISTERS) => paths_named_by(source),
        _ => own,
    }
}

fn paths_named_by(command: &Command) -> Vec<&str> {
    let mut paths = Vec::new();
    for word in &command.arguments {
        let is_a_flag = word.starts_with('-');
        // `find` has its paths before its first flag.
        if is_a_flag && command.name == "find" {
            break;
        }
        let is_a_switch = matches!(switch(&word.to_lowercase()), Some("s" | "q" | "f"));
        if !is_a_flag && !is_a_switch {
            paths.extend(word.split(',').filter(|path| !path.is_empty()));
        }
    }
    paths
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
    if command.outputs.iter().any(|output| is_disk(output)) {
        return true;
    }
    let mut operands = command.operands();
    match command.name.split('.').next().unwrap_or_default() {
        "dd" => operands.any(|word| word.strip_prefix("of=").is_some_and(is_disk)),
        "shred" | "tee" => operands.any(is_disk),
        "format" => operands.any(|word| word.len() == 2 && word.ends_with(':')),
        "diskutil" => operands.any(|word| word.starts_with("erase")),
        name => DISK_TOOLS.contains(&name),
    }
}

fn in_git(command: &Command) -> Option<Danger> {
    let verb = command.git_verb()?;
    if command.has_flag('n') || command.has(&["--dry-run"]) {
        return None;
    }
    let is_forced =
        command.has_flag('f') || command.arguments.iter().any(|word| word.starts_with("--force"));
    let drops_history = command.has(&["--mirror", "--delete", "-d"])
        || command.operands().any(|word| word.starts_with(['+', ':']));
    let takes_all = command.has(&[".", "./", ":/", "*"]);
    let only_unstages = (command.has(&["--staged"]) || command.has_flag('S'))
        && !command.has(&["--worktree"])
        && !command.has_flag('W');
    match verb {
        "push" if is_forced || drops_history => Some(Danger::DropsHistory),
        "reset" if command.has(&["--hard"]) => Some(Danger::DiscardsChanges),
        "clean" | "checkout" | "switch" if is_forced || command.has(&["--discard-changes"]) => {
            Some(Danger::DiscardsChanges)
        }
        "checkout" | "restore" if takes_all && !only_unstages => Some(Danger::DiscardsChanges),
        "stash" if command.has(&["clear"]) => Some(Danger::DiscardsChanges),
        _ => None,
    }
}
