//! What travels as a file and not as text. A picture has its values covered, and a document is
//! swapped for its masked text. What cannot be read stays back unless the person sends it on purpose.

use std::time::Duration;

use garim_pictures::Picture;
use sha2::{Digest, Sha256};

use super::context::Context;
use crate::base::{Argument, Error, Message, Result};
use crate::claude::files::{File, Swap};
use crate::claude::reply::Reply;
use crate::mask::ocr::Ocr;
use crate::mask::picture::Covered;
use crate::mask::whole::{self, ALL_PAGES, LARGEST_PICTURE, Seen};
use crate::mask::{Masker, learn};
use crate::msg;
use crate::store::Pictures;
use crate::store::activity::Action;
use crate::store::vault::harmless;

/// For all the pictures of one event, well inside the time that Claude Code waits.
const LONGEST: Duration = Duration::from_secs(18);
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
    ocr: Option<Ocr<'a>>,
    /// What it has read, masked.
    pub texts: Vec<String>,
    pub has_swapped: bool,
    reply: Reply,
    logged: Vec<(Action, Message)>,
}

impl<'a> Files<'a> {
    pub fn new(context: &'a Context, name: Name<'a>, takes_pictures: bool) -> Self {
        let ocr = (context.store.config.pictures == Pictures::Cover)
            .then(|| Ocr::new(&context.store).remembering().within(LONGEST));
        Self {
            context,
            name,
            takes_pictures,
            ocr,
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
            self.ocr = None;
        }
        let swap = match self.read(masker, file) {
            Err(Error::Unreadable(_)) if is_wanted => {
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
                        _ if !matches!(error, Error::Unreadable(_)) => {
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
            File::Shown(content) => (content, ALL_PAGES, true),
            File::Encoded(content) => (content, ALL_PAGES, false),
            File::Pages(path, pages) => (learn::read(&path)?, pages, false),
        };
        let context = self.context;
        if !self.takes_pictures && context.recall()?.pictures.checked.contains(&digest(&content)) {
            return pass(context, &content).map(|()| Swap::Nothing);
        }
        match whole::read(masker, self.ocr.as_ref(), &content, pages)? {
            Seen::Picture(mut picture, covered) => {
                self.texts.push(covered.text.clone());
                if is_shown && self.takes_pictures {
                    return self.covered_copy(&mut picture, &covered);
                }
                if is_shown && whole::is_harmless(&picture, &covered) {
                    return pass(context, &content).map(|()| Swap::Nothing);
                }
                let notice = context.say(&msg!("notice-picture-as-text"));
                self.reply = std::mem::take(&mut self.reply).notice(notice);
                let heading = context.say(&msg!("picture-as-text"));
                Ok(Swap::Text(format!("{heading}\n\n{}", covered.text)))
            }
            Seen::Document { heading, text, unread_pages } => {
                let notice = msg!("notice-pages-withheld", pages = unread_pages);
                self.logged.extend((unread_pages > 0).then_some((Action::Withheld, notice)));
                let text = format!("{}\n\n{text}", context.say(&heading));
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
        if covered.places > 0 {
            let lines = Argument::Text(lines.trim_end().to_owned());
            let key = msg!("picture-covered", unsure = covered.unsure, lines = lines);
            self.reply = std::mem::take(&mut self.reply).context(self.context.say(&key));
        }
        pass(self.context, &copy).map(|()| Swap::Picture(copy, picture.media_type()))
    }
}

/// Notes that the picture shows no value, for the events that see it later and for a clean.
fn pass(context: &Context, content: &[u8]) -> Result<()> {
    harmless::note(&context.store, content)?;
    let names = context.event.tool_use_id.iter().cloned().chain([digest(content)]);
    context.remember(|conversation| conversation.pictures.checked.extend(names.clone()))
}
