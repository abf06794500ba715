//! What travels as a file and not as text. A PDF is swapped for its masked text. A picture, or a
//! PDF with no text, stays back unless the person sends it on purpose.

use std::fs;
use std::ops::Range;

use base64::prelude::{BASE64_STANDARD, Engine};

use sha2::{Digest, Sha256};

use super::context::Context;
use crate::base::{Error, IoContext, Message, Result};
use crate::claude::files::File;
use crate::mask::Masker;
use crate::mask::document::{Document, pdf};
use crate::msg;
use crate::store::Pictures;
use crate::store::activity::Action;

pub enum Handling {
    /// The model gets this in the file's place, once it is masked.
    Text {
        text: String,
        unread_pages: usize,
    },
    Withheld(Message),
    Unchecked,
}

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

fn may_pass(context: &Context, name: Name) -> Result<bool> {
    let is_chosen = context.store.config.pictures == Pictures::Notice;
    let Name::InAResult(name) = name else {
        return Ok(is_chosen || context.recall()?.pictures.wanted.is_some());
    };
    let (name, call) = (hex::encode(&Sha256::digest(name)[..8]), &context.event.tool_use_id);
    context.remember(|conversation| {
        let pictures = &mut conversation.pictures;
        let passes = is_chosen
            || call.as_ref().is_some_and(|call| pictures.passed.contains(call))
            || pictures.wanted.as_ref().is_some_and(|wanted| wanted.contains(&name));
        match passes {
            true => pictures.passed.extend(call.clone()),
            false => pictures.withheld.extend([name.clone()]),
        }
        passes
    })
}

impl Handling {
    pub fn of(context: &Context, file: &File, name: Name) -> Result<Self> {
        let read = match file {
            File::Picture => Err(Error::NotPlainText { format: "picture" }),
            File::Pdf(base64) => BASE64_STANDARD
                .decode(base64)
                .map_err(|_| Error::UnreadableEvent)
                .and_then(|content| Ok(text(context, &pdf::read(content, 0..usize::MAX)?, 0))),
            File::Pages(path, pages) => fs::read(path).at(path).and_then(|content| {
                Ok(text(context, &pdf::read(content, Range::clone(pages))?, pages.start))
            }),
        };
        Ok(match read {
            Ok(text) => text,
            Err(Error::NotPlainText { .. }) if may_pass(context, name)? => Self::Unchecked,
            Err(Error::NotPlainText { .. }) => Self::Withheld(match name {
                Name::WithThePrompt => msg!("notice-pasted-withheld"),
                Name::InAResult(_) => msg!("notice-picture-withheld"),
            }),
            Err(error @ (Error::TooLarge { .. } | Error::TooSlow { .. })) => {
                Self::Withheld(msg!("notice-pdf-withheld", cause = error.message()))
            }
            Err(error) => return Err(error),
        })
    }

    /// What the model gets instead of the file, if not the file.
    pub fn replacement(&self, context: &Context, masker: &mut Masker) -> Result<Option<String>> {
        Ok(match self {
            Self::Text { text, .. } => {
                let mut text = text.clone();
                masker.string(&mut text)?;
                Some(text)
            }
            Self::Withheld(_) => Some(context.say(&msg!("withheld-file"))),
            Self::Unchecked => None,
        })
    }

    /// Logs it, and returns the notice for the screen unless that is old news.
    pub fn report(&self, context: &Context, source: &str) -> Result<Option<String>> {
        let (action, notice) = match self {
            Self::Text { unread_pages: 0, .. } => return Ok(None),
            Self::Text { unread_pages, .. } => {
                (Action::Withheld, msg!("notice-pages-withheld", pages = *unread_pages))
            }
            Self::Withheld(notice) => (Action::Withheld, notice.clone()),
            Self::Unchecked => (Action::Unchecked, msg!("notice-unchecked")),
        };
        let entry =
            context.entry(action, source).because((action == Action::Withheld).then_some(&notice));
        let is_news = context.log_once(&entry, context.event.tool_use_id.as_deref())?;
        Ok(is_news.then(|| context.say(&notice)))
    }
}

fn text(context: &Context, document: &Document, skipped: usize) -> Handling {
    let mut text = context.say(&msg!("pdf-as-text", unread = document.unread_pages));
    for (page, number) in document.parts.iter().zip(skipped + 1..) {
        text += &format!("\n\n--- {number} ---\n\n{}", String::from_utf8_lossy(page).trim_end());
    }
    Handling::Text { text, unread_pages: document.unread_pages }
}
