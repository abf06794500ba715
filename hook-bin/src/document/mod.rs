//! One reader for each format. Each walks through a file and shows a [`Visitor`] its texts and
//! pictures. To read the file is to collect them. To make a safe copy, or to restore one, is to
//! answer with changes, which the same reader writes back.
//!
//! A new format is a reader in a file of its own, a case of [`Format`], and a line in [`visit`].

mod collect;
mod compound;
mod format;
mod grid;
pub mod html;
mod hwp;
mod mail;
mod outlook;
mod package;
mod part;
pub mod pdf;
mod plain;
mod rtf;
mod strand;
mod walk;
mod workbook;
mod xls;
mod xml;

pub use collect::{Document, Sight};
pub use format::Format;
pub use part::{Edit, Part, Role};
pub use plain::{
    Limit, check_length, cut, head, head_of_file, plain_text, read_all, read_file, stretches,
    stretches_of_file,
};
pub use walk::{Purpose, Visitor, Walk};

use crate::base::{Error, Result, Unreadable};

/// The file as it is once the visitor's changes are made, if there are any.
fn visit(walk: &mut Walk, content: &[u8]) -> Result<Option<Vec<u8>>> {
    let format = Format::of(content);
    if walk.purpose == Purpose::Restore && !format.goes_both_ways() {
        return Ok(None);
    }
    match format {
        Format::Text => visit_text(walk, content),
        Format::Picture => walk.visitor.picture(content, &walk.place, &mut walk.gaps),
        Format::Pdf => pdf::visit(walk, content),
        Format::Package => visit_package(walk, content),
        Format::Archive => package::visit_archive(walk, content),
        Format::Mail => mail::visit(walk, content),
        Format::Rtf => rtf::visit(walk, content),
        Format::Compound if walk.purpose == Purpose::Read => {
            compound::read(walk, content)?;
            Ok(None)
        }
        Format::Compound => Err(Error::Unreadable(Unreadable::NotWritable)),
    }
}

/// A text may be a web page or a vCard, with tables and pictures in it.
fn visit_text(walk: &mut Walk, content: &[u8]) -> Result<Option<Vec<u8>>> {
    let file = plain_text(content)?;
    if walk.purpose != Purpose::Restore {
        check_length(content)?;
    }
    let mut changed = plain::visit_pictures(walk, content)?;
    let with_tables = html::visit_tables(walk, &file.with(changed.as_deref().unwrap_or(content)))?;
    changed = with_tables.or(changed);
    let file = file.with(changed.as_deref().unwrap_or(content));
    let with_text = walk.visitor.plain(&file, &walk.place)?;
    Ok(with_text.or(changed))
}

fn visit_package(walk: &mut Walk, content: &[u8]) -> Result<Option<Vec<u8>>> {
    let mut package = package::open_document(walk, content)?;
    let cells = workbook::visit(walk, &mut package)?;
    package::visit_parts(walk, package, &cells.parts, &cells.renames)
}

impl<'a> Walk<'a> {
    pub fn new(visitor: &'a mut dyn Visitor, purpose: Purpose) -> Self {
        Self::with(visitor, purpose, visit)
    }
}
