//! `pii_hook.py`, a home-made hook that Garim takes over from, and the `allow.txt` beside it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::entry::Entry;
use super::hook_files::files_of;
use super::json_text::JsonText;
use crate::base::{Message, Result};
use crate::claude::hook::{self, Hook};
use crate::mask::allow::Rule;
use crate::msg;
use crate::store::files;

const SCRIPT: &str = "pii_hook.py";

pub fn is_old(hook: &Hook) -> bool {
    let is_it = |word: &str| word.rsplit(['/', '\\']).next() == Some(SCRIPT);
    hook.is_on && hook.words().is_some_and(|words| words.iter().any(|word| is_it(word)))
}

/// What a plan gains by it.
#[derive(Default)]
pub struct Takeover {
    pub summary: Vec<Message>,
    pub warnings: Vec<Message>,
    pub allowed: Vec<String>,
}

/// Takes its hooks out of `json`. Its files stay.
pub fn take_over(json: &mut JsonText, project: Option<&Path>) -> Result<Takeover> {
    let mut taken = Takeover::default();
    let old: Vec<Hook> = hook::all(&json.value()).filter(is_old).collect();
    let scripts =
        old.iter().flat_map(|hook| files_of(hook, project)).filter(|file| file.ends_with(SCRIPT));
    let lists: BTreeSet<PathBuf> =
        scripts.map(|script| script.with_file_name("allow.txt")).collect();
    if !old.is_empty() {
        taken.summary.push(msg!("plan-replace-old", count = old.len()));
        taken.warnings.extend(lists.is_empty().then(|| msg!("warning-no-old-list")));
    }
    for hook in old {
        Entry::Hook(hook).remove_from(json);
    }
    lists.iter().try_for_each(|list| taken.import(list))?;
    Ok(taken)
}

impl Takeover {
    fn import(&mut self, path: &Path) -> Result<()> {
        let Some(content) = files::read(path)? else { return Ok(()) };
        let (before, mut left_out) = (self.allowed.len(), Vec::new());
        for (line, number) in encoding_rs::UTF_8.decode(&content).0.lines().zip(1..) {
            let value = line.split('#').next().unwrap_or_default().trim();
            match Rule::parse(value) {
                _ if value.is_empty() => {}
                // To Garim that would be everyone with an address there.
                Ok(rule) if !rule.is_public_domain() => self.allowed.push(value.to_owned()),
                _ => left_out.push(usize::to_string(&number)),
            }
        }
        self.summary.push(msg!("plan-import", count = self.allowed.len() - before, path = path));
        if !left_out.is_empty() {
            self.warnings.push(msg!(
                "warning-not-imported",
                path = path,
                lines = left_out.join(", ")
            ));
        }
        Ok(())
    }
}
