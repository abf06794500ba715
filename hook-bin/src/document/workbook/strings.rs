//! The texts that the cells of a workbook share.

use std::cmp::Reverse;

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
    /// Each with the number of its text.
    edits: Vec<(usize, Edit)>,
}

impl Strings {
    /// Takes the next run of them.
    pub fn read(&mut self, xml: &str) -> Result<()> {
        for string in xml::each_element(xml, "si") {
            let string = string?;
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

    pub fn edit(&mut self, at: usize, edits: Vec<Edit>) {
        self.edits.extend(edits.into_iter().map(|edit| (at, edit)));
    }

    /// The text of a cell that has been deleted may still be there.
    pub fn visit_unused(&mut self, walk: &mut Walk) -> Result<()> {
        let unused = Vec::from_iter((0..self.ends.len()).filter(|at| !self.is_used[*at]));
        let lines = Vec::from_iter(unused.iter().map(|at| self.get(*at)));
        let edits = walk.lines(Role::Aside, &lines)?;
        for (at, edits) in unused.into_iter().zip(edits) {
            self.edit(at, edits);
        }
        Ok(())
    }

    pub fn has_changed(&self) -> bool {
        !self.edits.is_empty()
    }

    /// The XML that they were read from, with the edits made.
    pub fn written_into(mut self, xml: &str) -> Result<String> {
        self.edits
            .sort_unstable_by_key(|(at, edit)| (*at, edit.span.start, Reverse(edit.span.end)));
        let mut waiting = self.edits.into_iter().peekable();
        let mut written = String::with_capacity(xml.len());
        let mut done = 0;
        for (at, string) in xml::each_element(xml, "si").enumerate() {
            let mut edits: Vec<Edit> = Vec::new();
            // Two cells with one text may have different values found in it. Then all are hidden.
            while let Some((_, mut edit)) = waiting.next_if(|(own, _)| *own == at) {
                edit.span.start = edit.span.start.max(edits.last().map_or(0, |last| last.span.end));
                if !edit.span.is_empty() {
                    edits.push(edit);
                }
            }
            let place = string?.inside;
            if !edits.is_empty() {
                written += &xml[done..place.start];
                written += &edited_text(&xml[place.clone()], &edits)?;
                done = place.end;
            }
        }
        Ok(written + &xml[done..])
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
