//! Printing and asking, in the person's language.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use std::sync::LazyLock;

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::arguments::Approval;
use crate::base::text::visible;
use crate::base::{IoContext, Language, Message, Result};
use crate::detect::redact;
use crate::mask::copy::Progress;
use crate::msg;
use crate::store::Store;

/// The exit status of any command that could not do its job.
pub const TROUBLE: u8 = 2;

static LANGUAGE: LazyLock<Language> = LazyLock::new(Store::language_here);

pub fn language() -> Language {
    *LANGUAGE
}

pub fn say(message: &Message) -> String {
    message.say(language())
}

/// A reader that has seen enough, such as `head`, is no error.
pub fn bytes(bytes: &[u8]) -> Result<()> {
    let mut out = io::stdout().lock();
    match out.write_all(bytes).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        other => other.at("stdout".as_ref()),
    }
}

pub fn json(value: &impl Serialize) -> Result<()> {
    let mut json = serde_json::to_vec_pretty(value).map_err(|_| crate::base::Error::Crash)?;
    json.push(b'\n');
    bytes(&json)
}

/// The style applies only on a terminal that wants it.
pub fn styled(style: Style, text: &str) {
    let _ = writeln!(anstream::stdout(), "{style}{}{style:#}", printable(text));
}

/// It shows only on a terminal.
pub fn progress() -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%");
    ProgressBar::no_length().with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

pub fn line(text: &str) {
    styled(Style::new(), text);
}

pub fn tell(message: &Message) {
    line(&say(message));
}

/// A path in an error may be named after a customer.
pub fn complain(message: &Message) {
    error_line(&redact(&say(message)));
}

pub fn error_line(text: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

/// A file's name or content must not steer the terminal.
fn printable(text: &str) -> String {
    let piece = |piece: &str| {
        let words = piece.trim_end_matches(['\t', '\n']);
        visible(words) + &piece[words.len()..]
    };
    text.split_inclusive(['\t', '\n']).map(piece).collect()
}

pub fn warn(text: &str) {
    styled(AnsiColor::Yellow.on_default(), &format!("! {text}"));
}

pub fn is_approved(question: &Message) -> Result<bool> {
    bytes(format!("{} ", say(question)).as_bytes())?;
    let answer = io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
    // ㅛ is the Y key on a Korean keyboard.
    Ok(["y", "yes", "ㅛ", "네", "예", "是", "好"].contains(&&*answer.trim().to_lowercase()))
}

/// The exit status, if the work is not to go on.
pub fn ask(approval: &Approval) -> Result<Option<ExitCode>> {
    if approval.dry_run {
        tell(&msg!("plan-dry-run"));
        return Ok(Some(ExitCode::SUCCESS));
    }
    if approval.yes || is_approved(&msg!("plan-question"))? {
        return Ok(None);
    }
    complain(&msg!("plan-cancelled"));
    Ok(Some(ExitCode::FAILURE))
}

pub fn with_progress<T>(work: impl FnOnce(Progress) -> Result<T>) -> Result<T> {
    let bar = progress();
    let result = work(&mut |done, steps| {
        bar.set_length(steps as u64);
        bar.set_position(done as u64);
        Ok(())
    });
    bar.finish_and_clear();
    result
}

/// A message as `--json` gives it, with a code that a script can rely on.
pub fn with_its_code(message: &Message) -> serde_json::Value {
    serde_json::json!({ "code": message.id, "message": say(message) })
}
