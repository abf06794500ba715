//! The plan that takes back a change in the history.

use super::history::{self, Record};
use super::{FileChange, Plan, Purpose, Removal, bridge};
use crate::base::json_text::JsonText;
use crate::base::{Error, Result, clock};
use crate::guard::policy;
use crate::msg;
use crate::settings::Remarks;
use crate::settings::entry::Entry;
use crate::store::{Home, Store};

impl Plan {
    /// Takes back the change with this number, or the last. An edit can be taken back whatever
    /// else has changed since. An install needs the settings file as it left it.
    pub fn undo(home: &Home, number: Option<u32>) -> Result<Option<Self>> {
        let is_wanted = |record: &Record| number.is_none_or(|number| number == record.number);
        let Some(record) = history::all(home).into_iter().rfind(is_wanted) else { return Ok(None) };
        let mut plan = Self::new(Purpose::Undo, record.target.clone());
        plan.summary.push(msg!("plan-undo", at = clock(record.at)));

        // The bridge is Garim's own: what counts is whether there was one, not what was in it.
        let manifest = bridge::manifest(&record.target);
        match record.changes.iter().find(|done| done.path == manifest) {
            Some(FileChange { before: None, .. }) => plan.remove_bridge()?,
            Some(FileChange { after: None, .. }) => {
                plan.add_bridge(home, Store::open_or_default(home).language())?;
            }
            _ => {}
        }
        for done in record.changes.iter().filter(|done| record.target.is_the_persons(&done.path)) {
            plan.take_back(done, record.is_about_garim())?;
        }

        let ends_protection =
            |change: &FileChange| change.hooks_before() > 0 && change.hooks_after() == 0;
        if plan.changes.iter().any(ends_protection) {
            plan.warnings.push(msg!("warning-unprotected"));
            plan = plan.with_conversations(home, Removal { purge: false, keep_tags: false })?;
        }
        Ok(Some(plan))
    }

    fn take_back(&mut self, done: &FileChange, is_about_garim: bool) -> Result<()> {
        let change = FileChange::to(done.path.clone(), done.before.clone())?;
        let is_as_it_was_left = change.before == done.after;
        if change.before == change.after {
            Ok(())
        } else if is_as_it_was_left && is_about_garim {
            self.add(change).map(drop)
        } else if is_as_it_was_left {
            self.add_with_its_sentences(change)
        } else if done.is_to_the_policy() {
            let [before, after] = done.texts();
            let [now, _] = change.texts();
            let text = policy::edit::take_back(before, after, now)
                .map_err(|_| Error::EntryChanged(done.path.clone()))?;
            self.add_with_its_sentences(FileChange { after: Some(text), ..change })
        } else if is_about_garim {
            Err(Error::ChangedSinceApplied(change.path))
        } else {
            self.rewrite(&done.path, |json| take_back_entries(done, json))
        }
    }
}

/// Removes the entries that a change added, and adds those that it removed.
fn take_back_entries(done: &FileChange, json: &mut JsonText) -> Result<Remarks> {
    let [before, after] = done.values();
    for added in Entry::only_in(&after, &before) {
        if !added.remove_from(json) {
            return Err(Error::EntryChanged(done.path.clone()));
        }
    }
    let removed = Entry::only_in(&before, &after);
    for missing in Entry::only_in(&before, &json.value()) {
        if removed.contains(&missing) {
            missing.add_to(json)?;
        }
    }
    Ok(Remarks::default())
}
