//! The commands and flags. Their help comes from the catalogue.

use std::path::PathBuf;
use std::sync::LazyLock;

use clap::{ArgGroup, Args, Parser, Subcommand};
use jiff::civil::Date;

use crate::base::Language;
use crate::claude::scopes::PermissionMode;
use crate::msg;
use crate::store::Store;

fn help(topic: &str) -> String {
    static LANGUAGE: LazyLock<Language> = LazyLock::new(Store::language_here);
    msg!(format!("help-{topic}")).as_written(*LANGUAGE)
}

#[derive(Parser)]
#[command(name = "garim", version, about = help("garim"), after_help = help("garim-more"))]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(about = help("install"), after_help = help("install-more"))]
    Install {
        #[command(flatten)]
        change: Change,
        #[arg(long, help = help("hooks-only"))]
        hooks_only: bool,
        #[arg(long, conflicts_with_all = ["project", "hooks_only"], help = help("machine"))]
        machine: bool,
        #[arg(long, value_name = "DIR", requires = "machine", help = help("machine-policy"))]
        policy: Option<PathBuf>,
    },
    #[command(about = help("uninstall"), after_help = help("uninstall-more"))]
    Uninstall {
        #[command(flatten)]
        change: Change,
        #[arg(long, help = help("purge"))]
        purge: bool,
        #[arg(long, conflicts_with = "project", help = help("all"))]
        all: bool,
        #[arg(long, help = help("keep-tags"))]
        keep_tags: bool,
        #[arg(long, conflicts_with_all = ["project", "purge", "all", "keep_tags"], help = help("machine"))]
        machine: bool,
    },
    #[command(about = help("undo"))]
    Undo {
        #[command(flatten)]
        approval: Approval,
    },
    #[command(about = help("status"))]
    Status {
        #[arg(long, help = help("json"))]
        json: bool,
    },
    #[command(about = help("doctor"), after_help = help("doctor-more"))]
    Doctor {
        #[arg(long, help = help("fix"))]
        fix: bool,
        #[arg(long, short, requires = "fix", help = help("yes"))]
        yes: bool,
    },
    #[command(about = help("what-if"), after_help = help("what-if-more"))]
    WhatIf {
        #[arg(long, help = help("mode"))]
        mode: Option<PermissionMode>,
        #[arg(long, help = help("json"))]
        json: bool,
        #[arg(help = help("tool"))]
        tool: String,
        #[arg(default_value = "", hide_default_value = true, help = help("target"))]
        target: String,
    },
    #[command(about = help("pause"), after_help = help("pause-more"))]
    Pause {
        #[arg(default_value = crate::session::control::USUAL_PAUSE, help = help("duration"))]
        duration: String,
    },
    #[command(about = help("resume"))]
    Resume,
    #[command(about = help("allow"), after_help = help("allow-more"))]
    Allow {
        // Several words, so that a number with spaces needs no quotes.
        #[arg(help = help("value"))]
        value: Vec<String>,
        #[arg(long, requires = "value", help = help("remove"))]
        remove: bool,
    },
    #[command(about = help("hide"), after_help = help("hide-more"))]
    Hide(Hide),
    #[command(about = help("log"))]
    Log {
        #[arg(long, help = help("json"))]
        json: bool,
        #[arg(long, help = help("files"))]
        files: bool,
        #[arg(long, value_name = "N", default_value_t = 100, help = help("limit"))]
        limit: u32,
    },
    #[command(about = help("report"))]
    Report(Report),
    #[command(about = help("find"), after_help = help("find-more"))]
    Find {
        #[arg(required = true, help = help("of-a-person"))]
        value: Vec<String>,
        #[arg(long, help = help("json"))]
        json: bool,
    },
    #[command(about = help("forget"), after_help = help("forget-more"))]
    Forget(Forget),
    #[command(about = help("export"), after_help = help("export-more"))]
    Export {
        #[arg(long, short, value_name = "FILE", help = help("export-output"))]
        output: PathBuf,
        #[arg(long, value_name = "DIR", help = help("export-project"))]
        project: Option<PathBuf>,
        #[arg(long, value_name = "FILE", help = help("passphrase-file"))]
        passphrase_file: Option<PathBuf>,
    },
    #[command(about = help("import"), after_help = help("import-more"))]
    Import {
        #[arg(help = help("import-file"))]
        file: PathBuf,
        #[arg(long, value_name = "FILE", help = help("passphrase-file"))]
        passphrase_file: Option<PathBuf>,
        #[command(flatten)]
        approval: Approval,
    },
    #[command(about = help("transcripts"), subcommand)]
    Transcripts(TranscriptsCommand),
    #[command(about = help("mask"), after_help = help("mask-more"))]
    Mask(Copying),
    #[command(about = help("restore"), after_help = help("restore-more"))]
    Restore(Copying),
    #[command(about = help("scan"), after_help = help("scan-more"))]
    Scan {
        #[arg(long, help = help("json"))]
        json: bool,
        #[arg(value_name = "PATH", help = help("paths"))]
        paths: Vec<PathBuf>,
    },
    #[command(about = help("policy"), subcommand)]
    Policy(PolicyCommand),
    #[command(about = help("serve"), after_help = help("serve-more"))]
    Serve {
        #[arg(long, default_value_t = crate::serve::PORT, help = help("port"))]
        port: u16,
        #[arg(long, hide = true)]
        until_input_ends: bool,
    },
    #[command(about = help("hook"))]
    Hook,
    #[command(hide = true)]
    Bridge,
    #[command(hide = true)]
    RequireBridge,
    #[command(hide = true)]
    SelfTest,
    #[command(hide = true)]
    WithKey,
    #[command(hide = true)]
    Job,
}

#[derive(Subcommand)]
pub enum PolicyCommand {
    #[command(about = help("check"), after_help = help("check-more"))]
    Check {
        #[arg(help = help("rules"))]
        file: Option<PathBuf>,
    },
    #[command(about = help("list"))]
    List,
}

#[derive(Subcommand)]
pub enum TranscriptsCommand {
    #[command(about = help("old-scan"))]
    Scan {
        #[arg(long, help = help("json"))]
        json: bool,
    },
    #[command(about = help("old-clean"))]
    Clean(Approval),
    #[command(about = help("old-restore"))]
    Restore(Approval),
}

#[derive(Args)]
pub struct Report {
    #[arg(long, value_name = "DIR", default_value = ".", help = help("of-project"))]
    pub project: PathBuf,
    #[arg(long, value_name = "DATE", help = help("first-day"))]
    pub from: Option<Date>,
    #[arg(long, value_name = "DATE", help = help("last-day"))]
    pub to: Option<Date>,
    #[arg(long, value_parser = ["en", "ko", "zh-Hant"], help = help("language"))]
    pub language: Option<String>,
}

#[derive(Args)]
#[command(group = ArgGroup::new("subject").required(true))]
pub struct Forget {
    #[arg(group = "subject", help = help("of-a-person"))]
    pub value: Vec<String>,
    #[arg(long, group = "subject", value_name = "DIR", help = help("forget-project"))]
    pub project: Option<PathBuf>,
    #[arg(long, group = "subject", value_name = "FILE", help = help("forget-a-file"))]
    pub file: Option<PathBuf>,
    #[arg(long, help = help("clean-history"))]
    pub clean_history: bool,
    #[command(flatten)]
    pub approval: Approval,
}

#[derive(Args)]
pub struct Copying {
    #[arg(help = help("file"))]
    pub file: Option<PathBuf>,
    #[arg(long, short, value_name = "FILE", help = help("output"))]
    pub output: Option<PathBuf>,
}

#[derive(Args)]
pub struct Hide {
    #[arg(help = help("word"))]
    pub word: Vec<String>,
    #[arg(long, help = help("pattern"))]
    pub pattern: bool,
    #[arg(long, requires = "word", conflicts_with_all = ["pattern", "like", "from"], help = help("column"))]
    pub column: bool,
    #[arg(long, conflicts_with_all = ["pattern", "remove"], help = help("like"))]
    pub like: bool,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["word", "pattern", "like"], help = help("from"))]
    pub from: Option<PathBuf>,
    #[arg(long, value_name = "COLUMN", requires = "from", help = help("pick"))]
    pub pick: Option<String>,
    #[arg(long, requires = "word", help = help("remove"))]
    pub remove: bool,
}

#[derive(Args)]
pub struct Approval {
    #[arg(long, short, help = help("yes"))]
    pub yes: bool,
    #[arg(long, help = help("dry-run"))]
    pub dry_run: bool,
}

#[derive(Args)]
pub struct Change {
    #[command(flatten)]
    pub approval: Approval,
    #[arg(long, value_name = "DIR", help = help("project"))]
    pub project: Option<PathBuf>,
}
