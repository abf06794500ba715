//! `pii_hook.py`, a home-made hook that Garim takes over from, and the `allow.txt` beside it.

use std::collections::BTreeSet;
use std::path::Path;

use super::entry::{Entry, Remarks};
use super::hook_files::files_of;
use crate::base::Result;
use crate::base::json_text::JsonText;
use crate::claude::hook::{self, Hook};
use crate::mask::allow::Rule;
use crate::msg;
use crate::store::files;

const SCRIPT: &str = "pii_hook.py";

pub fn is_old(hook: &Hook) -> bool {
    let is_it = |word: &str| word.rsplit(['/', '\\']).next() == Some(SCRIPT);
    hook.is_on && hook.words().is_some_and(|words| words.iter().any(|word| is_it(word)))
}

/// Takes its hooks out of the settings, and reads its allow list. Its files stay.
pub fn take_over(json: &mut JsonText, project: Option<&Path>) -> Result<Remarks> {
    let mut remarks = Remarks::default();
    let hooks = Vec::from_iter(hook::all(&json.value()).filter(is_old));
    if hooks.is_empty() {
        return Ok(remarks);
    }
    remarks.summary.push(msg!("plan-replace-old", count = hooks.len()));
    let mut lists = BTreeSet::new();
    for hook in hooks {
        for script in files_of(&hook, project).iter().filter(|file| file.ends_with(SCRIPT)) {
            lists.insert(script.with_file_name("allow.txt"));
        }
        Entry::Hook(hook).remove_from(json);
    }
    if lists.is_empty() {
        remarks.warnings.push(msg!("warning-no-old-list"));
    }
    for list in &lists {
        import(list, &mut remarks)?;
    }
    Ok(remarks)
}

fn import(list: &Path, remarks: &mut Remarks) -> Result<()> {
    let Some(content) = files::read(list)? else { return Ok(()) };
    let (text, ..) = encoding_rs::UTF_8.decode(&content);
    let mut values = Vec::new();
    let mut lines_left_out = Vec::new();
    for (index, line) in text.lines().enumerate() {
        let value = line.split('#').next().unwrap_or_default().trim();
        if value.is_empty() {
            continue;
        }
        // To Garim, a public mail domain would allow everyone who has an address there.
        if Rule::parse(value).is_ok_and(|rule| !rule.is_public_domain()) {
            values.push(value.to_owned());
        } else {
            lines_left_out.push((index + 1).to_string());
        }
    }
    remarks.summary.push(msg!("plan-import", count = values.len(), path = list));
    remarks.allowed.extend(values);
    if !lines_left_out.is_empty() {
        let lines = lines_left_out.join(", ");
        remarks.warnings.push(msg!("warning-not-imported", path = list, lines = lines));
    }
    Ok(())
}
