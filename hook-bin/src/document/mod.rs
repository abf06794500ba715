//! One reader for each format. Each walks through a file and shows a [`Visitor`] its texts and
//! pictures. To read the file is to collect them; to make a safe copy, or to restore one, is to
//! answer with changes, which the same reader writes back.

mod book;
mod collect;
mod compound;
mod format;
pub mod html;
mod hwp;
mod layout;
mod mail;
mod markup;
mod outlook;
mod package;
mod part;
pub mod pdf;
mod plain;
mod sheet;
mod size_limit;
mod walk;
mod xls;

pub use collect::{Document, Sight};
pub use format::Format;
pub use part::{Edit, Part};
pub use plain::{head, head_of_file, plain_text};
pub use walk::{Purpose, Visitor, Walk};

use crate::base::{Error, Result};

/// The file as it is once the visitor's changes are made, if there are any. A format that cannot be
/// written comes out empty.
fn visit(walk: &mut Walk, content: &[u8]) -> Result<Option<Vec<u8>>> {
    let format = Format::of(content);
    if walk.purpose == Purpose::Restore && !format.goes_both_ways() {
        return Ok(None);
    }
    let parts = match format {
        Format::Text => {
            walk.gaps
                .extend(plain::has_pictures(content).then_some(Error::PartlyRead { pages: 0 }));
            return walk.visitor.plain(&plain_text(content)?, &walk.place);
        }
        Format::Picture => return walk.visitor.picture(content, &walk.place),
        Format::Pdf => return walk.visitor.pdf(content, &walk.place, &mut walk.gaps),
        Format::Package | Format::Archive => return package::visit(walk, content),
        Format::Mail => return mail::visit(walk, content),
        Format::Compound => compound::read(walk, content)?,
        Format::Rtf => {
            let has_more = [&br"\pict"[..], br"\objdata"]
                .iter()
                .any(|name| memchr::memmem::find(content, name).is_some());
            walk.gaps.extend(has_more.then_some(Error::PartlyRead { pages: 0 }));
            vec![Part::body(
                String::from_utf8_lossy(&crate::detect::rtf_text(content).unwrap_or_default())
                    .into_owned(),
            )]
        }
    };
    let mut is_changed = std::mem::take(&mut walk.holds_values);
    for part in parts {
        is_changed |= !walk.text(part)?.is_empty();
    }
    Ok(is_changed.then(Vec::new))
}

impl<'a> Walk<'a> {
    pub fn new(visitor: &'a mut dyn Visitor, purpose: Purpose) -> Self {
        Self::with(visitor, purpose, visit)
    }
}
