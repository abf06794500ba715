//! The visitor that puts a copy's values back, and counts what it could and could not.

use std::collections::BTreeSet;

use super::{Sort, kept};
use crate::base::text::TextFile;
use crate::base::{Form, Message, Result};
use crate::document::{self, Edit, Part, Visitor};
use crate::mask::restore::{self, Meaning, Resolved};
use crate::msg;
use crate::store::Store;

const MOST_EXAMPLES: usize = 3;

/// Why a tag stays in the file.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cause {
    /// It is from another computer, or its value has expired.
    Unknown,
    Changed,
    Misread,
}

pub struct Restorer<'a> {
    store: &'a Store,
    restored: usize,
    stayed: usize,
    left: BTreeSet<(Cause, String)>,
    /// Pictures and files whose originals are no longer in the vault.
    lost_files: usize,
    /// The encoding of a text that lacks the letters of a value.
    narrow_encoding: Option<&'static str>,
}

impl<'a> Restorer<'a> {
    pub fn new(store: &'a Store) -> Self {
        let left = BTreeSet::new();
        Self { store, restored: 0, stayed: 0, left, lost_files: 0, narrow_encoding: None }
    }

    pub fn sort(&self) -> Sort {
        Sort::Restored { values: self.restored, tags: self.restored + self.stayed }
    }

    pub fn gaps(&self) -> Vec<Message> {
        let mut gaps = Vec::new();
        for (cause, id) in [
            (Cause::Unknown, "copy-tags-unknown"),
            (Cause::Changed, "copy-tags-changed"),
            (Cause::Misread, "copy-tags-misread"),
        ] {
            let tags = self.left.iter().filter(|(own, _)| *own == cause);
            let examples = Vec::from_iter(tags.take(MOST_EXAMPLES).map(|(_, tag)| tag.as_str()));
            if !examples.is_empty() {
                gaps.push(msg!(id, tags = examples.join(", ")));
            }
        }
        if let Some(encoding) = self.narrow_encoding {
            gaps.push(msg!("restore-encoding", encoding = encoding));
        }
        if self.lost_files > 0 {
            gaps.push(msg!("copy-files-lost", count = self.lost_files));
        }
        gaps
    }

    fn count(&mut self, resolved: &Resolved) {
        let cause = match resolved.meaning {
            Meaning::Value(_) => {
                self.restored += 1;
                return;
            }
            Meaning::Unknown | Meaning::Locked => Cause::Unknown,
            Meaning::Unsure(_) => Cause::Misread,
            _ => Cause::Changed,
        };
        self.stayed += 1;
        self.left.insert((cause, crate::detect::redact(&resolved.name())));
    }
}

impl Visitor for Restorer<'_> {
    fn text(&mut self, part: Part) -> Result<Vec<Edit>> {
        let mut edits = Vec::new();
        for stretch in document::stretches(&part.text) {
            let text = &part.text[stretch.clone()];
            let moved = |span: &std::ops::Range<usize>| {
                stretch.start + span.start..stretch.start + span.end
            };
            for resolved in restore::resolve(self.store, text)? {
                self.count(&resolved);
                let Ok(stored) = resolved.value() else { continue };
                let number = resolved.is(Form::Number).then(|| stored.hidden_part().to_owned());
                let with = resolved.as_found(stored);
                edits.push(Edit { span: moved(&resolved.tag.span), with, number });
                if let Some((span, with)) = resolved.particle_in_a_copy(text) {
                    edits.push(Edit { span: moved(&span), with, number: None });
                }
            }
        }
        edits.sort_by_key(|edit| edit.span.start);
        Ok(edits)
    }

    fn plain(&mut self, file: &TextFile, _: &str) -> Result<Option<Vec<u8>>> {
        let mut whole = Vec::new();
        for stretch in document::stretches_of_file(file) {
            let stretch = stretch.decode();
            let stayed_before = self.stayed;
            let restored = restore::file_telling(self.store, &stretch, |tag| self.count(tag))?;
            let unwritten = restored.left.len() - (self.stayed - stayed_before);
            if unwritten > 0 {
                self.restored -= unwritten;
                self.stayed += unwritten;
                self.narrow_encoding = Some(file.encoding.name());
            }
            whole.extend(restored.text);
        }
        Ok(if whole == file.source { None } else { Some(whole) })
    }

    fn original(&mut self, content: &[u8]) -> Result<Option<Vec<u8>>> {
        let mark = kept::mark_of(content);
        if mark.is_empty() {
            return Ok(None);
        }
        let original = kept::original(self.store, mark)?;
        match original {
            Some(_) => self.restored += 1,
            None => {
                self.stayed += 1;
                self.lost_files += 1;
            }
        }
        Ok(original)
    }
}
