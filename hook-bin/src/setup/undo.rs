//! The plan that takes back a change in the history.

use super::entry::Entry;
use super::history::{self, Record};
use super::json_text::JsonText;
use super::{FileChange, Plan, Purpose, Removal, bridge, hooks};
use crate::base::{Error, Result, clock};
use crate::guard::policy::edit;
use crate::msg;
use crate::store::{Home, Store};

impl Plan {
    /// Takes back the change with this number, or the last. An edit can be taken back whatever
    /// else has changed since. An install needs the settings file as it left it.
    pub fn undo(home: &Home, number: Option<u32>) -> Result<Option<Self>> {
        let is_wanted = |record: &Record| number.is_none_or(|number| number == record.number);
        let Some(record) = history::all(home).into_iter().rfind(is_wanted) else { return Ok(None) };
        let is_edit = !record.is_about_garim();
        let mut plan = Self::new(Purpose::Undo, record.target);
        plan.summary.push(msg!("plan-undo", at = clock(record.at)));
        // The bridge is Garim's own: what counts is whether there was one, not what was in it.
        let manifest =
            record.changes.iter().find(|done| done.path == bridge::manifest(&plan.target));
        if let Some(done) = manifest.filter(|done| done.before.is_none() || done.after.is_none()) {
            plan.change_bridge(
                home,
                done.before.as_ref().map(|_| Store::open_or_default(home).language()),
            )?;
        }
        let mut changes = record.changes;
        changes.retain(|done| plan.target.is_the_persons(&done.path));
        for done in changes {
            let change = FileChange::to(done.path.clone(), done.before.clone())?;
            if change.before == done.after || change.before == change.after {
                plan.summary.extend(change.sentences().into_iter().filter(|_| is_edit));
                plan.add(change)?;
            } else if done.is_to_the_policy() {
                let ([before, after], [now, _]) = (done.texts(), change.texts());
                let text = edit::take_back(before, after, now)
                    .map_err(|_| Error::EntryChanged(done.path.clone()))?;
                plan.change_policy(FileChange { after: Some(text), ..change })?;
            } else if is_edit {
                plan.rewrite(&done.path, |_, json| take_back(&done, json))?;
            } else {
                return Err(Error::ChangedSinceApplied(change.path));
            }
        }
        let ends_protection = |change: &FileChange| {
            hooks::count_in(change.before.as_deref()) > 0
                && hooks::count_in(change.after.as_deref()) == 0
        };
        if plan.changes.iter().any(ends_protection) {
            plan.warnings.push(msg!("warning-unprotected"));
            plan = plan.with_conversations(home, Removal { purge: false, keep_tags: false })?;
        }
        Ok(Some(plan))
    }
}

fn take_back(done: &FileChange, json: &mut JsonText) -> Result<()> {
    let [before, after] = done.values();
    if !Entry::only_in(&after, &before).iter().all(|added| added.remove_from(json)) {
        return Err(Error::EntryChanged(done.path.clone()));
    }
    let (removed, missing) =
        (Entry::only_in(&before, &after), Entry::only_in(&before, &json.value()));
    missing.iter().filter(|entry| removed.contains(entry)).try_for_each(|entry| entry.add_to(json))
}
