//! A walk through a file and the files inside it, and its limits.

use std::io::Read;

use garim_pictures::Picture;

use super::part::{self, Edit, Part, Role};
use crate::base::text::TextFile;
use crate::base::{Error, Result, Unreadable, is_among};

/// How large one part of a file may be, if it must be held in memory.
pub const MOST_MEGABYTES: usize = 128;
/// How much a file may unpack to, with all that is inside it.
pub const MOST_UNPACKED_MEGABYTES: usize = 512;
const DEEPEST: usize = 4;
/// A document expects a picture under a name that ends like this.
const PICTURE_ENDINGS: &str = "bmp emf emz gif jpeg jpg pct png svm tif tiff wdp webp wmf wmz";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Read,
    Mask,
    Restore,
}

/// Where one of these gives a file, that takes the place of the one that it was shown.
pub trait Visitor {
    /// The edits are in order, and do not overlap.
    fn text(&mut self, part: Part) -> Result<Vec<Edit>>;

    fn plain(&mut self, file: &TextFile, place: &str) -> Result<Option<Vec<u8>>>;

    fn picture(
        &mut self,
        _content: &[u8],
        _place: &str,
        _gaps: &mut Vec<Error>,
    ) -> Result<Option<Vec<u8>>> {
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

    /// Keeps a file that is left out of a copy, and returns the mark by which it is found again.
    fn keep(&mut self, _original: &[u8]) -> Result<Vec<u8>> {
        Ok(Vec::new())
    }

    /// The file that was kept, if this one ends in its mark.
    fn original(&mut self, _content: &[u8]) -> Result<Option<Vec<u8>>> {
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
    reader: Reader,
    /// How many more bytes may be unpacked.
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
            reader,
            room: MOST_UNPACKED_MEGABYTES << 20,
            depth: 0,
        }
    }

    /// `None` if nothing in it has changed.
    pub fn file(&mut self, content: &[u8]) -> Result<Option<Vec<u8>>> {
        (self.reader)(self, content)
    }

    pub(super) fn text(&mut self, mut part: Part) -> Result<Vec<Edit>> {
        let is_empty = part.number.is_none() && part.text.trim_ascii().is_empty();
        // The tags that a repeat shows are restored where they stand.
        let is_needless = part.role == Role::Repeat && self.purpose == Purpose::Restore;
        if is_empty || is_needless {
            return Ok(Vec::new());
        }
        part.place.clone_from(&self.place);
        self.visitor.text(part)
    }

    /// Shows these as the lines of one part, and returns the edits for each.
    pub(super) fn lines(
        &mut self,
        role: Role,
        lines: &[impl AsRef<str>],
    ) -> Result<Vec<Vec<Edit>>> {
        let mut text = String::new();
        let mut spans = Vec::new();
        for line in lines {
            let start = text.len();
            text += line.as_ref();
            spans.push(start..text.len());
            text.push('\n');
        }
        let edits = self.text(Part::new(role, text))?;
        Ok(spans.iter().map(|span| part::within(&edits, span)).collect())
    }

    /// Runs `work` with a name added to the place.
    pub(super) fn at<T>(&mut self, name: &str, work: impl FnOnce(&mut Self) -> T) -> T {
        let length = self.place.len();
        if length > 0 {
            self.place.push('/');
        }
        self.place += name;
        let result = work(self);
        self.place.truncate(length);
        result
    }

    /// A file inside this one. If it cannot be read, the rest still can, and a copy goes without it.
    pub(super) fn inner(&mut self, name: &str, content: &[u8]) -> Result<Option<Vec<u8>>> {
        if let Some(original) = self.visitor.original(content)? {
            return Ok(Some(original));
        }
        let earlier_gaps = self.gaps.len();
        self.depth += 1;
        let result = if self.depth > DEEPEST {
            Err(Error::Unreadable(Unreadable::Nested))
        } else {
            self.at(name, |walk| walk.file(content))
        };
        self.depth -= 1;
        let changed = match result {
            Err(cause) if cause.is_the_files() => self.unread(name, content, cause)?,
            other => other?,
        };
        let inside = self.gaps.split_off(earlier_gaps);
        self.gaps.extend(inside.into_iter().map(|gap| Error::InFile(name.into(), gap.into())));
        Ok(changed)
    }

    /// Notes that a file could not be read, and returns what a copy has in its place.
    fn unread(&mut self, name: &str, content: &[u8], cause: Error) -> Result<Option<Vec<u8>>> {
        match self.purpose {
            Purpose::Read => {
                self.gaps.push(cause);
                Ok(None)
            }
            Purpose::Restore => Ok(None),
            Purpose::Mask => {
                self.gaps.push(Error::LeftOut(cause.into()));
                let ending = name.rsplit('.').next().unwrap_or_default().to_lowercase();
                let mut stand_in = Vec::new();
                if is_among(PICTURE_ENDINGS, &ending) || Picture::is_one(content) {
                    stand_in = Picture::grey().save()?;
                }
                stand_in.extend(self.visitor.keep(content)?);
                Ok(Some(stand_in))
            }
        }
    }

    /// Names a part that a copy goes without, and that no restore brings back.
    pub(super) fn leave_out(&mut self, name: &str, cause: Unreadable) {
        let gap = Error::LeftOut(Error::Unreadable(cause).into());
        self.gaps.push(Error::InFile(name.into(), gap.into()));
    }

    /// Takes from what is left of the limit.
    pub(super) fn spend(&mut self, bytes: usize) -> Result<()> {
        let too_much = Error::Swells { megabytes: MOST_UNPACKED_MEGABYTES };
        self.room = self.room.checked_sub(bytes).ok_or(too_much)?;
        Ok(())
    }

    /// No more than the limit is ever held, whatever a file says of its size.
    pub(super) fn unpack(&mut self, packed: impl Read, stated_size: usize) -> Result<Vec<u8>> {
        check_size(stated_size)?;
        let mut content = Vec::with_capacity(stated_size);
        let most = MOST_MEGABYTES << 20;
        let mut packed = packed.take(most as u64);
        packed.read_to_end(&mut content).map_err(damaged)?;
        let beyond = packed.into_inner().read(&mut [0]).map_err(damaged)?;
        check_size(content.len() + beyond)?;
        self.spend(content.len())?;
        Ok(content)
    }
}

/// Refuses a part that is too large to hold.
pub(super) fn check_size(bytes: usize) -> Result<()> {
    if bytes > MOST_MEGABYTES << 20 {
        return Err(Error::Swells { megabytes: MOST_MEGABYTES });
    }
    Ok(())
}

pub(super) fn damaged<Cause>(_: Cause) -> Error {
    Error::Unreadable(Unreadable::Damaged)
}
