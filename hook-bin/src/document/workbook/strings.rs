//! The texts that the cells of a workbook share.

use std::collections::BTreeMap;

use quick_xml::escape::partial_escape;

use crate::base::Result;
use crate::document::part::{self, Edit, Role};
use crate::document::strand;
use crate::document::walk::{Walk, check_size};
use crate::document::xml;

#[derive(Default)]
pub struct Strings {
    /// All of them, one after another.
    text: String,
    ends: Vec<u32>,
    is_used: Vec<bool>,
    edits: BTreeMap<usize, Vec<Edit>>,
}

impl Strings {
    /// Takes the next run of them.
    pub fn read(&mut self, xml: &str) -> Result<()> {
        for string in xml::elements(xml, "si")? {
            match plain_text(&xml[string.inside.clone()]) {
                Some(text) => self.text += text,
                None => self.text += xml::shown(&xml[string.inside])?.text(),
            }
            check_size(self.text.len())?;
            self.ends.push(self.text.len() as u32);
            self.is_used.push(false);
        }
        Ok(())
    }

    fn get(&self, at: usize) -> &str {
        let start = at.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start as usize..self.ends[at] as usize]
    }

    /// The text that a cell points at.
    pub fn use_in_a_cell(&mut self, at: usize) -> Option<&str> {
        *self.is_used.get_mut(at)? = true;
        Some(self.get(at))
    }

    /// Two cells with one text may have different values found in it. Then all are hidden.
    pub fn edit(&mut self, at: usize, edits: Vec<Edit>) {
        let all = self.edits.entry(at).or_default();
        for edit in edits {
            let is_covered =
                |old: &Edit| old.span.start <= edit.span.start && edit.span.end <= old.span.end;
            if !all.iter().any(is_covered) {
                all.retain(|old| {
                    old.span.end <= edit.span.start || edit.span.end <= old.span.start
                });
                all.push(edit);
            }
        }
        all.sort_by_key(|edit| edit.span.start);
    }

    /// The text of a cell that has been deleted may still be there.
    pub fn visit_unused(&mut self, walk: &mut Walk) -> Result<()> {
        let unused = Vec::from_iter((0..self.ends.len()).filter(|at| !self.is_used[*at]));
        let lines = Vec::from_iter(unused.iter().map(|at| self.get(*at)));
        let edits = walk.lines(Role::Aside, &lines)?;
        self.edits.extend(unused.into_iter().zip(edits).filter(|(_, edits)| !edits.is_empty()));
        Ok(())
    }

    pub fn has_changed(&self) -> bool {
        !self.edits.is_empty()
    }

    /// The XML that they were read from, with the edits made.
    pub fn written_into(&self, xml: &str) -> Result<String> {
        let strings = xml::elements(xml, "si")?;
        let mut changes = Vec::new();
        for (at, edits) in &self.edits {
            let place = strings[*at].inside.clone();
            changes.push((place.clone(), edited_text(&xml[place], edits)?));
        }
        Ok(strand::changed(xml, changes))
    }
}

/// The inside of a shared or an inline text with edits made. Its runs keep their looks.
pub fn edited_text(xml: &str, edits: &[Edit]) -> Result<String> {
    if let Some(text) = plain_text(xml) {
        let text = partial_escape(part::applied(text, edits));
        return Ok(format!(r#"<t xml:space="preserve">{text}</t>"#));
    }
    Ok(strand::changed(xml, xml::changes(xml, &xml::shown(xml)?, edits)))
}

/// Nearly every text is one run with nothing escaped in it, which needs no parser.
fn plain_text(xml: &str) -> Option<&str> {
    let rest =
        xml.strip_prefix("<t>").or_else(|| xml.strip_prefix(r#"<t xml:space="preserve">"#))?;
    rest.strip_suffix("</t>").filter(|text| !text.contains(['<', '&']))
}
