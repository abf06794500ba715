//! Which files of the history speak of some people, by their values or by their tags.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::files::{File, History};
use super::ledger::Ledger;
use super::report::Report;
use super::rewrite::Reader;
use crate::base::Result;
use crate::mask::Sought;
use crate::store::{Home, Ids};

#[derive(Default)]
pub struct Traces {
    /// The files that hold one of the values as it is.
    pub with_values: BTreeSet<PathBuf>,
    /// The ids of the cleaned conversations that have one of the tags.
    pub cleaned: BTreeSet<String>,
    /// The names of the files and folders that could not be read.
    pub inaccessible: BTreeSet<String>,
}

pub fn traces(home: &Home, values: &Sought, tags: &Ids) -> Result<Traces> {
    let history = History::find()?;
    let mut report = Report::of(&history);
    let mut traces = Traces::default();
    report.visit_each(home, &history.files, &mut |_, _| Ok(()), |file, _| {
        traces.look_in(home, file, values, tags)
    })?;
    Ok(Traces { inaccessible: report.inaccessible, ..traces })
}

impl Traces {
    fn look_in(&mut self, home: &Home, file: &File, values: &Sought, tags: &Ids) -> Result<()> {
        let was_cleaned = !Ledger::load(home, file)?.is_empty();
        let mut reader = Reader::open(file, 0)?;
        while let Some(line) = reader.next_line()? {
            // A folder's name in a field that Claude Code needs is none of these texts.
            for text in line.texts() {
                if !self.with_values.contains(&file.path) && values.is_in(&text.words) {
                    self.with_values.insert(file.path.clone());
                }
                if was_cleaned && tags.are_in(&text.words) {
                    self.cleaned.extend(file.conversation.clone());
                }
            }
        }
        Ok(())
    }
}
