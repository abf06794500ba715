//! What travels as a file and not as text. A picture has its values covered, and a document is
//! swapped for its masked text. What cannot be read stays back unless the person sends it on purpose.

use std::ops::Range;
use std::time::Duration;

use garim_pictures::Picture;
use sha2::{Digest, Sha256};

use super::context::Context;
use crate::base::{Argument, Error, Message, Result};
use crate::claude::files::{File, Swap};
use crate::claude::reply::Reply;
use crate::document::pdf::{self, Draw};
use crate::document::{Document, Format};
use crate::mask::eyes::Eyes;
use crate::mask::picture::{self, Covered};
use crate::mask::{Masker, learn};
use crate::msg;
use crate::store::Pictures;
use crate::store::activity::Action;

/// For all the pictures of one event, well inside the time that Claude Code waits.
const LONGEST: Duration = Duration::from_secs(18);
/// Anthropic takes 5 MB of base64.
const LARGEST: usize = 3_600_000;
const LONGEST_KEY: usize = 8_000;

/// What tells a picture from any other.
#[derive(Clone, Copy)]
pub enum Name<'a> {
    WithThePrompt,
    /// Its path, or else the tool.
    InAResult(&'a str),
}

/// A prompt that goes as typed takes its own pictures along, and those that were withheld just before.
pub fn note_prompt(context: &Context, is_as_typed: bool) -> Result<()> {
    context.remember(|conversation| {
        let withheld = std::mem::take(&mut conversation.pictures.withheld);
        conversation.pictures.wanted = is_as_typed.then_some(withheld);
    })
}

fn digest(content: impl AsRef<[u8]>) -> String {
    hex::encode(&Sha256::digest(content)[..12])
}

/// Whether the person has chosen to send it unchecked.
pub fn is_wanted(context: &Context, name: Name) -> Result<bool> {
    let (pictures, call) = (context.recall()?.pictures, &context.event.tool_use_id);
    Ok(context.store.config.pictures == Pictures::Notice
        || call.as_ref().is_some_and(|call| pictures.passed.contains(call))
        || pictures.wanted.is_some_and(|wanted| match name {
            Name::WithThePrompt => true,
            Name::InAResult(name) => wanted.contains(&digest(name)),
        }))
}

pub fn note_withheld(context: &Context, name: &str) -> Result<()> {
    context.remember(|conversation| _ = conversation.pictures.withheld.insert(digest(name)))
}

/// Logs it, and returns the notice for the screen unless that is old news.
pub fn report(
    context: &Context,
    action: Action,
    notice: &Message,
    source: &str,
) -> Result<Option<String>> {
    let entry =
        context.entry(action, source).because((action == Action::Withheld).then_some(notice));
    Ok(context.log_once(&entry, context.event.tool_use_id.as_deref())?.then(|| context.say(notice)))
}

/// Deals with the files of one event.
pub struct Files<'a> {
    context: &'a Context,
    name: Name<'a>,
    /// A picture can be swapped for another, and not only for text.
    takes_pictures: bool,
    eyes: Option<Eyes<'a>>,
    /// What it has read, masked.
    pub texts: Vec<String>,
    pub has_swapped: bool,
    reply: Reply,
    logged: Vec<(Action, Message)>,
}

impl<'a> Files<'a> {
    pub fn new(context: &'a Context, name: Name<'a>, takes_pictures: bool) -> Self {
        let eyes = (context.store.config.pictures == Pictures::Cover)
            .then(|| Eyes::new(&context.store).remembering().within(LONGEST));
        Self {
            context,
            name,
            takes_pictures,
            eyes,
            texts: Vec::new(),
            has_swapped: false,
            reply: Reply::default(),
            logged: Vec::new(),
        }
    }

    pub fn swap(&mut self, masker: &mut Masker, file: File) -> Result<Swap> {
        masker.rest()?;
        let (context, is_wanted) = (self.context, is_wanted(self.context, self.name)?);
        if is_wanted {
            self.eyes = None;
        }
        let swap = match self.read(masker, file) {
            Err(Error::NotPlainText { .. }) if is_wanted => {
                context.remember(|conversation| {
                    conversation.pictures.passed.extend(context.event.tool_use_id.clone())
                })?;
                self.logged.push((Action::Unchecked, msg!("notice-unchecked")));
                Swap::Nothing
            }
            Err(error) if error.is_the_files() => {
                let cause = error.message();
                self.logged.push((
                    Action::Withheld,
                    match self.name {
                        _ if !matches!(error, Error::NotPlainText { .. }) => {
                            msg!("notice-pdf-withheld", cause = cause)
                        }
                        Name::WithThePrompt => msg!("notice-pasted-withheld", cause = cause),
                        Name::InAResult(name) => note_withheld(context, name)
                            .map(|()| msg!("notice-picture-withheld", cause = cause))?,
                    },
                ));
                Swap::Text(context.say(&msg!("withheld-file")))
            }
            other => other?,
        };
        self.has_swapped |= !matches!(swap, Swap::Nothing);
        Ok(swap)
    }

    /// Logs what became of them, and tells the person and the model.
    pub fn finish(self, source: &str) -> Result<Reply> {
        self.logged.iter().try_fold(self.reply, |reply, (action, notice)| {
            Ok(reply.notices(report(self.context, *action, notice, source)?))
        })
    }

    fn read(&mut self, masker: &mut Masker, file: File) -> Result<Swap> {
        let (content, pages, is_shown) = match file {
            File::Shown(content) => (content, 0..usize::MAX, true),
            File::Encoded(content) => (content, 0..usize::MAX, false),
            File::Pages(path, pages) => (learn::read(&path)?, pages, false),
        };
        let text = match Format::of(&content) {
            _ if content.is_empty() => return Err(Error::NotPlainText { format: "damaged" }),
            Format::Picture => return self.picture(masker, &content, is_shown),
            Format::Pdf => self.pdf(masker, &content, pages)?,
            _ => {
                let mut text = Document::read(&content)?.text();
                masker.string(&mut text)?;
                format!("{}\n\n{text}", self.context.say(&msg!("file-as-text")))
            }
        };
        self.texts.push(text.clone());
        Ok(Swap::Text(text))
    }

    fn cover(&self, masker: &mut Masker, picture: &mut Picture) -> Result<Covered> {
        picture::cover(
            masker,
            self.eyes.as_ref().ok_or(Error::NotPlainText { format: "picture" })?,
            picture,
        )
    }

    fn picture(&mut self, masker: &mut Masker, content: &[u8], is_shown: bool) -> Result<Swap> {
        let context = self.context;
        let pass = |content: &[u8]| {
            context.remember(|conversation| {
                conversation
                    .pictures
                    .checked
                    .extend(context.event.tool_use_id.clone().into_iter().chain([digest(content)]))
            })
        };
        if !self.takes_pictures && context.recall()?.pictures.checked.contains(&digest(content)) {
            return pass(content).map(|()| Swap::Nothing);
        }
        let mut picture = Picture::open(content)?;
        let Covered { text, places, unsure } = self.cover(masker, &mut picture)?;
        self.texts.push(text.clone());
        if is_shown && self.takes_pictures {
            let copy = picture.save_within(LARGEST)?;
            let lines = Vec::from_iter(text.lines().filter(|line| line.contains('['))).join("\n");
            let lines = &lines[..lines[..lines.floor_char_boundary(LONGEST_KEY)]
                .rfind('\n')
                .filter(|_| lines.len() > LONGEST_KEY)
                .unwrap_or(lines.floor_char_boundary(LONGEST_KEY))];
            if places > 0 {
                self.reply = std::mem::take(&mut self.reply).context(context.say(&msg!(
                    "picture-covered",
                    unsure = unsure,
                    lines = Argument::Text(lines.to_owned())
                )));
            }
            return pass(&copy).map(|()| Swap::Picture(copy, picture.media_type()));
        }
        if is_shown && places == 0 && !picture.has_location && !picture.has_frames {
            return pass(content).map(|()| Swap::Nothing);
        }
        self.reply =
            std::mem::take(&mut self.reply).notice(context.say(&msg!("notice-picture-as-text")));
        Ok(Swap::Text(format!("{}\n\n{text}", context.say(&msg!("picture-as-text")))))
    }

    fn pdf(&mut self, masker: &mut Masker, content: &[u8], wanted: Range<usize>) -> Result<String> {
        let (mut text, mut count, mut unread, first) = (String::new(), 0, 0, wanted.start + 1);
        let mut cause = Error::NotPlainText { format: "scan" };
        for page in pdf::pages(
            content,
            wanted,
            if self.eyes.is_some() { Draw::Pictures } else { Draw::Nothing },
        )? {
            let page = page?;
            let seen = match page
                .picture
                .map(|mut picture| self.cover(masker, &mut picture))
                .transpose()
            {
                Err(error) if error.is_the_files() => {
                    cause = error;
                    None
                }
                other => other?,
            };
            unread += usize::from(page.is_unread && seen.is_none());
            let words = page.text.text + &seen.map(|seen| seen.text).unwrap_or_default();
            text += &format!("\n\n--- {} ---\n\n{}", first + count, words.trim_end());
            count += 1;
        }
        if unread == count {
            return Err(cause);
        }
        self.logged.extend(
            (unread > 0).then(|| (Action::Withheld, msg!("notice-pages-withheld", pages = unread))),
        );
        masker.string(&mut text)?;
        Ok(self.context.say(&msg!("pdf-as-text", unread = unread)) + &text)
    }
}
