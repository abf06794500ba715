//! What travels as a file and not as text. A picture has its values covered, and a document is
//! swapped for its masked text. What cannot be read stays back unless the person sends it on purpose.

use std::time::Duration;

use garim_pictures::Picture;

use crate::base::{Argument, Error, Message, Result};
use crate::claude::files::{File, Swap};
use crate::claude::wire::reply::Reply;
use crate::document::{Limit, read_file};
use crate::mask::Masker;
use crate::mask::ocr::Ocr;
use crate::mask::picture::Covered;
use crate::mask::whole::{self, ALL_PAGES, LARGEST_PICTURE, Seen};
use crate::msg;
use crate::session::Session;
use crate::session::pictures::{self, Origin};
use crate::store::Pictures;

/// For all the pictures of one event. It is well inside the time that Claude Code waits.
const LONGEST: Duration = Duration::from_secs(18);
/// In bytes, of the list that tells the model which tag stands where in a picture.
const LONGEST_KEY: usize = 8_000;

/// Deals with the files of one event.
pub struct Attachments<'a> {
    session: &'a Session<'a>,
    origin: Origin<'a>,
    /// A picture can be swapped for another picture here, and not only for text.
    takes_pictures: bool,
    ocr: Option<Ocr<'a>>,
    /// What it has read, masked.
    pub texts: Vec<String>,
    pub has_swapped: bool,
    notices: Vec<String>,
    for_the_model: Vec<String>,
    has_passed_one_unchecked: bool,
    /// A notice for each file that it has withheld, in whole or in part.
    withheld: Vec<Message>,
}

impl<'a> Attachments<'a> {
    /// For the result of a tool, where a picture can be swapped for its covered copy.
    pub fn swapped_in_kind(session: &'a Session<'a>, origin: Origin<'a>) -> Self {
        Self { takes_pictures: true, ..Self::swapped_for_text(session, origin) }
    }

    pub fn swapped_for_text(session: &'a Session<'a>, origin: Origin<'a>) -> Self {
        let covers_pictures = session.store.config.pictures == Pictures::Cover;
        Self {
            session,
            origin,
            takes_pictures: false,
            ocr: covers_pictures.then(|| session.ocr().within(LONGEST)),
            texts: Vec::new(),
            has_swapped: false,
            notices: Vec::new(),
            for_the_model: Vec::new(),
            has_passed_one_unchecked: false,
            withheld: Vec::new(),
        }
    }

    pub fn swap(&mut self, masker: &mut Masker, file: File) -> Result<Swap> {
        masker.rest()?;
        let is_wanted = pictures::is_wanted(self.session, self.origin)?;
        if is_wanted {
            self.ocr = None;
        }
        let swap = match self.read(masker, file) {
            Err(Error::Unreadable(_)) if is_wanted => {
                pictures::note_passed(self.session)?;
                self.has_passed_one_unchecked = true;
                Swap::Nothing
            }
            Err(error) if error.is_the_files() => self.withhold(&error)?,
            other => other?,
        };
        self.has_swapped |= !matches!(swap, Swap::Nothing);
        Ok(swap)
    }

    /// Logs what became of the files, and tells the person and the model.
    pub fn finish(self, source: &str) -> Result<Reply> {
        let mut reply = Reply::default().notices(self.notices);
        for text in self.for_the_model {
            reply = reply.context(text);
        }
        if self.has_passed_one_unchecked {
            reply = reply.notices(pictures::report_unchecked(self.session, source)?);
        }
        for notice in &self.withheld {
            reply = reply.notices(pictures::report_withheld(self.session, notice, source)?);
        }
        Ok(reply)
    }

    fn withhold(&mut self, error: &Error) -> Result<Swap> {
        let cause = error.message();
        let notice = match (error, self.origin) {
            (Error::Unreadable(_), Origin::Prompt) => msg!("notice-pasted-withheld", cause = cause),
            (Error::Unreadable(_), Origin::Result(name)) => {
                pictures::note_withheld(self.session, name)?;
                msg!("notice-picture-withheld", cause = cause)
            }
            _ => msg!("notice-pdf-withheld", cause = cause),
        };
        self.withheld.push(notice);
        Ok(Swap::Text(self.session.say(&msg!("withheld-file"))))
    }

    fn read(&mut self, masker: &mut Masker, file: File) -> Result<Swap> {
        let session = self.session;
        let is_shown = matches!(file, File::Shown(_));
        let (content, pages) = match file {
            File::Shown(content) | File::Encoded(content) => (content, ALL_PAGES),
            File::Pages(path, pages) => (read_file(&path, Limit::DuringACall)?, pages),
        };
        if pages.len() == 1
            && self.takes_pictures
            && let Some(ocr) = &self.ocr
            && let Some((mut page, covered)) = whole::figure(masker, ocr, &content, pages.start)?
        {
            let copy = page.save_within(LARGEST_PICTURE)?;
            let text = Argument::Text(
                covered.text[..covered.text.floor_char_boundary(LONGEST_KEY)].to_owned(),
            );
            self.for_the_model.push(session.say(&msg!("pdf-page-as-picture", text = text)));
            self.texts.push(covered.text);
            pictures::note_harmless(session, &copy)?;
            return Ok(Swap::Picture(copy, page.media_type()));
        }
        if !self.takes_pictures && pictures::is_known_to_be_harmless(session, &content)? {
            pictures::note_harmless(session, &content)?;
            return Ok(Swap::Nothing);
        }
        match whole::read(masker, self.ocr.as_ref(), &content, pages)? {
            Seen::Picture(mut picture, covered) => {
                self.texts.push(covered.text.clone());
                if is_shown && self.takes_pictures {
                    return self.covered_copy(&mut picture, &covered);
                }
                if is_shown && whole::is_harmless(&picture, &covered) {
                    pictures::note_harmless(session, &content)?;
                    return Ok(Swap::Nothing);
                }
                self.notices.push(session.say(&msg!("notice-picture-as-text")));
                let heading = session.say(&msg!("picture-as-text"));
                Ok(Swap::Text(format!("{heading}\n\n{}", covered.text)))
            }
            Seen::Document { heading, text, unread_pages } => {
                if unread_pages > 0 {
                    self.withheld.push(msg!("notice-pages-withheld", pages = unread_pages));
                }
                let text = format!("{}\n\n{text}", session.say(&heading));
                self.texts.push(text.clone());
                Ok(Swap::Text(text))
            }
        }
    }

    fn covered_copy(&mut self, picture: &mut Picture, covered: &Covered) -> Result<Swap> {
        let copy = picture.save_within(LARGEST_PICTURE)?;
        let mut lines = String::new();
        for line in covered.text.lines().filter(|line| line.contains('[')) {
            if lines.len() + line.len() < LONGEST_KEY {
                lines += &format!("{line}\n");
            }
        }
        if !covered.areas.is_empty() {
            let lines = Argument::Text(lines.trim_end().to_owned());
            let key = msg!("picture-covered", unsure = covered.unsure, lines = lines);
            self.for_the_model.push(self.session.say(&key));
        }
        pictures::note_harmless(self.session, &copy)?;
        Ok(Swap::Picture(copy, picture.media_type()))
    }
}
