//! A walk through a file and the files inside it, and its limits.

use std::io::Read;

use super::part::{Edit, Part};
use crate::base::text::Decoded;
use crate::base::{Error, Result, Unreadable};

/// How much a file may unpack to, with all that is inside it.
pub const MOST_MEGABYTES: usize = 128;
const DEEPEST: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Read,
    Mask,
    Restore,
}

/// Where one of these gives a file, that takes the place of the one that it was shown.
pub trait Visitor {
    fn text(&mut self, part: Part) -> Result<Vec<Edit>>;
    fn plain(&mut self, file: &Decoded, place: &str) -> Result<Option<Vec<u8>>>;

    fn picture(&mut self, _content: &[u8], _place: &str) -> Result<Option<Vec<u8>>> {
        Ok(None)
    }

    fn pdf(
        &mut self,
        _content: &[u8],
        _place: &str,
        _gaps: &mut Vec<Error>,
    ) -> Result<Option<Vec<u8>>> {
        Ok(None)
    }
}

type Reader = fn(&mut Walk, &[u8]) -> Result<Option<Vec<u8>>>;

pub struct Walk<'a> {
    /// Each part that could not be checked, or was left out.
    pub gaps: Vec<Error>,
    pub(super) visitor: &'a mut dyn Visitor,
    pub(super) purpose: Purpose,
    pub(super) place: String,
    /// A file that cannot be written has one inside it that had to change.
    pub(super) holds_values: bool,
    reader: Reader,
    room: usize,
    depth: usize,
}

impl<'a> Walk<'a> {
    pub(super) fn with(visitor: &'a mut dyn Visitor, purpose: Purpose, reader: Reader) -> Self {
        Self {
            gaps: Vec::new(),
            visitor,
            purpose,
            place: String::new(),
            holds_values: false,
            reader,
            room: MOST_MEGABYTES << 20,
            depth: 0,
        }
    }

    /// `None` if nothing in it has changed.
    pub fn file(&mut self, content: &[u8]) -> Result<Option<Vec<u8>>> {
        (self.reader)(self, content)
    }

    pub(super) fn text(&mut self, mut part: Part) -> Result<Vec<Edit>> {
        if part.number.is_none() && part.text.trim_ascii().is_empty() {
            return Ok(Vec::new());
        }
        part.place.clone_from(&self.place);
        self.visitor.text(part)
    }

    /// Runs `work` with a name added to the place.
    pub(super) fn at<T>(&mut self, name: &str, work: impl FnOnce(&mut Self) -> T) -> T {
        let length = self.place.len();
        self.place.extend([if length > 0 { "/" } else { "" }, name]);
        let result = work(self);
        self.place.truncate(length);
        result
    }

    /// A file inside this one. If it cannot be read, the rest still can.
    pub(super) fn inner(&mut self, name: &str, content: &[u8]) -> Result<Option<Vec<u8>>> {
        self.depth += 1;
        let (known, is_too_deep) = (self.gaps.len(), self.depth > DEEPEST);
        let result = self.at(name, |walk| {
            if is_too_deep {
                Err(Error::Unreadable(Unreadable::Nested))
            } else {
                walk.file(content)
            }
        });
        self.depth -= 1;
        let changed = match result {
            Err(cause) if cause.is_the_files() => {
                self.gaps.push(cause);
                None
            }
            other => other?,
        };
        self.gaps.extend(changed.as_ref().filter(|file| file.is_empty()).map(|_| Error::LeftOut));
        let inside = Vec::from_iter(
            self.gaps.drain(known..).map(|cause| Error::InFile(name.into(), cause.into())),
        );
        self.gaps.extend(inside);
        Ok(changed)
    }

    /// Takes from what is left of the limit.
    pub(super) fn spend(&mut self, bytes: usize) -> Result<()> {
        self.room =
            self.room.checked_sub(bytes).ok_or(Error::Swells { megabytes: MOST_MEGABYTES })?;
        Ok(())
    }

    /// No more than the limit is ever held, whatever a file says of its size.
    pub(super) fn unpack(&mut self, packed: impl Read, size: usize) -> Result<Vec<u8>> {
        let mut content = Vec::with_capacity(size.min(self.room));
        packed.take(self.room as u64 + 1).read_to_end(&mut content).map_err(damaged)?;
        self.spend(content.len()).map(|()| content)
    }
}

pub(super) fn damaged<Cause>(_: Cause) -> Error {
    Error::Unreadable(Unreadable::Damaged)
}
