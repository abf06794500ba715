//! A project's two routines: a briefing when a conversation starts, and a memory check when a turn ends.

use std::mem;
use std::path::Path;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::base::{Argument, Error, Result};
use crate::call::Operation;
use crate::claude::wire::event::Stop;
use crate::claude::wire::reply::Reply;
use crate::document::{self, Document, Limit, read_file};
use crate::guard::routine;
use crate::mask::Reach;
use crate::msg;
use crate::session::{self, Session};
use crate::store::{Routine, files};

/// In bytes. Claude Code keeps only the start of a long context.
const LONGEST_PART: usize = 4000;
const LONGEST_LINE: usize = 600;
/// What the log calls this route.
const SOURCE: &str = "briefing";

#[derive(Clone, Copy)]
enum Part {
    Worklog,
    Overdue,
}

pub(super) fn briefing(session: &Session) -> Result<Reply> {
    let routine = session.store.config.routine_for(session.folder());
    let (Some(_), Some(routine @ Routine { briefing: true, .. })) =
        (session.main_conversation(), routine)
    else {
        return Ok(Reply::default());
    };
    let today = TimeZone::system().to_datetime(Timestamp::now()).date();
    let mut reply = Reply::default();
    for (part, file) in [(Part::Worklog, &routine.worklog), (Part::Overdue, &routine.todo)] {
        if let Some(file) = file {
            reply = reply.and(part_from(session, part, &routine.path(file), today)?);
        }
    }
    Ok(reply.context(session.say(&msg!("routine-greet", today = today.to_string()))))
}

fn part_from(session: &Session, part: Part, path: &Path, today: Date) -> Result<Reply> {
    let text = match read(path) {
        Ok(text) => text,
        Err(error) => {
            let notice = session.say(&msg!("routine-unread", cause = error.message()));
            let unknown = session.say(&msg!("routine-unknown", cause = error.message()));
            return Ok(Reply::default().notice(session.redact(&notice)).context(unknown));
        }
    };
    session::files::learn_ahead(session, [path.to_owned()])?;
    session::files::log_one(session, SOURCE, path)?;
    let mut lines = match part {
        Part::Worklog => routine::recent(&text),
        Part::Overdue => routine::overdue(&text, today),
    };
    let rest = routine::shorten(&mut lines);
    if lines.is_empty() {
        return Ok(Reply::default());
    }
    let lines = Argument::Text(masked(session, &text, lines.join("\n"))?);
    let mut reply = Reply::default().context(session.say(&match part {
        Part::Worklog => msg!("routine-worklog", lines = lines),
        Part::Overdue => msg!("routine-overdue", lines = lines),
    }));
    if let (Part::Overdue, Some(rest)) = (part, rest) {
        reply = reply.context(session.say(&rest));
    }
    Ok(reply)
}

/// The text of one of the briefing's files.
pub fn read(path: &Path) -> Result<String> {
    let content = read_file(path, Limit::DuringACall)?;
    let document =
        Document::read(&content).map_err(|error| Error::InFile(path.to_owned(), error.into()))?;
    Ok(document.body())
}

/// The lines are shortened only once they are masked, so that no value is cut.
fn masked(session: &Session, whole_file: &str, mut lines: String) -> Result<String> {
    let head = document::head(whole_file.as_bytes());
    let ((), masked) =
        session.masking(Reach::All, |masker| masker.string_after(head, &mut lines))?;
    session.report(&masked, SOURCE, None)?;
    if lines.len() <= LONGEST_PART {
        return Ok(lines);
    }
    let longest = LONGEST_LINE.min(LONGEST_PART / lines.lines().count());
    Ok(Vec::from_iter(lines.lines().map(|line| shortened(line, longest))).join("\n"))
}

/// A line is cut before a tag, and never inside one.
fn shortened(line: &str, longest: usize) -> String {
    if line.len() <= longest {
        return line.to_owned();
    }
    let mut start = &line[..line.floor_char_boundary(longest)];
    if let Some(bracket) = start.rfind('[')
        && !start[bracket..].contains(' ')
    {
        start = &start[..bracket];
    }
    format!("{start}…")
}

/// The project's routine, if it has a memory check.
fn memory_check<'a>(session: &'a Session) -> Option<&'a Routine> {
    let routine = session.store.config.routine_for(session.folder())?;
    (routine.memory_check && !routine.memory_files.is_empty()).then_some(routine)
}

pub(super) fn note_prompt(session: &Session) -> Result<()> {
    let now = memory_check(session).map(|_| Timestamp::now());
    session.remember(|record| {
        // A turn that was interrupted goes on in the next.
        if record.turn.worked_at.is_none() {
            record.turn.prompted_at = now;
        }
    })
}

/// For a call that has succeeded, a subagent's included.
pub(super) fn note_work(session: &Session, operation: &Operation) -> Result<()> {
    let Some(routine) = memory_check(session) else { return Ok(()) };
    let is_named = |file: &String| operation.names(&routine.path(file).to_string_lossy());
    if operation.changes_files() && routine.memory_files.iter().any(is_named) {
        session.remember(|record| record.turn.has_remembered = true)?;
    } else if operation.changes_files() || operation.send.is_some() {
        let now = Timestamp::now();
        session.remember(|record| record.turn.worked_at = Some(now))?;
    }
    Ok(())
}

pub(super) fn check_memory(session: &Session, stop: &Stop) -> Result<Reply> {
    let (Some(_), Some(routine)) = (session.main_conversation(), memory_check(session)) else {
        return Ok(Reply::default());
    };
    // The turn is forgotten before Claude is asked, so that nothing can make Garim ask twice.
    let turn = session.remember(|record| mem::take(&mut record.turn))?;
    let since = turn.prompted_at.or(turn.worked_at);
    let paths = Vec::from_iter(routine.memory_files.iter().map(|file| routine.path(file)));
    let is_fresh = paths.iter().any(|path| files::changed_at(path) > since);
    if turn.worked_at.is_none() || turn.has_remembered || is_fresh || stop.stop_hook_active {
        return Ok(Reply::default());
    }
    let files = Vec::from_iter(paths.iter().map(|path| path.display().to_string())).join(", ");
    Ok(Reply::block(session.say(&msg!("routine-memory", files = files))))
}
