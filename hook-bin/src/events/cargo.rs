//! What is in the files that a call would take off this computer.

use std::path::Path;
use std::time::{Duration, Instant};

use super::context::Context;
use crate::base::{Counts, Message, Result};
use crate::guard::Call;
use crate::mask::ocr::Ocr;
use crate::mask::{Reach, named, scan};
use crate::msg;

const LONGEST: Duration = Duration::from_secs(4);
const MOST_NAMED: usize = 5;

pub fn of(context: &Context, call: &Call) -> Result<Vec<Message>> {
    let mut paths = call.uploads();
    paths.extend(
        call.uploading_codes().iter().flat_map(|code| named::documents(code, context.cwd())),
    );
    let paths = Vec::from_iter(paths.into_iter().flat_map(named::matching));
    let scripts = call.scripts_on_the_network();
    if paths.is_empty() && scripts.is_empty() {
        return Ok(Vec::new());
    }
    let (finder, deadline, mut cargo) =
        (context.finder(Reach::Known)?, Instant::now() + LONGEST, Vec::new());
    let ocr = Ocr::new(&context.store).remembering().within(2 * LONGEST);
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let holds = |path: &Path, counts: Counts| {
        (!counts.is_empty()).then(|| msg!("ask-upload", file = name(path), counts = counts))
    };
    for (script, text) in scripts {
        cargo.extend(holds(script.as_ref(), finder.count([&**text])?));
    }
    for (path, listed) in paths.iter().flat_map(|path| scan::files(path)) {
        let is_late = Instant::now() > deadline;
        let report =
            listed.ok().filter(|()| !is_late).and_then(|()| scan::file(&finder, &ocr, &path).ok());
        let is_whole = report.as_ref().is_some_and(|report| report.gap.is_none());
        let unchecked = || (!is_whole).then(|| msg!("ask-upload-unchecked", file = name(&path)));
        cargo.extend(report.and_then(|report| holds(&path, report.counts())).or_else(unchecked));
        if is_late || cargo.len() >= MOST_NAMED {
            break;
        }
    }
    Ok(cargo)
}
