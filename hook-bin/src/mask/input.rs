//! Puts values back in a tool's input, where that tool may have them. It decides nothing.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use secrecy::ExposeSecret;
use serde_json::Value;

use super::restore::{Meaning, Resolved, resolve};
use super::{Finder, Tally, json, splice_str, tag};
use crate::base::{Message, Result};
use crate::claude::tools::{self, Landing, Syntax};
use crate::msg;
use crate::shell::fit::{self, Slot};
use crate::store::{Config, Store};

#[derive(Default)]
pub struct Restored {
    pub tally: Tally,
    pub landings: BTreeSet<Landing>,
    /// Why a tag is still there.
    pub stuck: Option<Message>,
}

pub fn restore(store: &Store, tool: &str, input: &mut Value, cwd: &Path) -> Result<Restored> {
    let mut restorer = Restorer {
        store,
        cwd,
        file: None,
        file_content: OnceCell::new(),
        done: Restored::default(),
    };
    if tools::is_mcp(tool) {
        json::each_text(input, &mut |text| restorer.text(text, Syntax::Text))?;
    }
    for &(field, syntax) in tools::local_fields(tool) {
        let Some(value) = input.get_mut(field) else { continue };
        json::each_text(value, &mut |text| restorer.text(text, syntax))?;
        if syntax == Syntax::Path && tools::changes_a_file(tool) {
            restorer.file = value.as_str().map(|path| cwd.join(path));
        }
    }
    Ok(restorer.done)
}

/// What [`restore`] would report, without the key. A value counts as the tag that Claude would have for it.
pub fn foresee(config: &Config, tool: &str, input: &Value) -> Result<Restored> {
    let (finder, mut done) = (Finder::new(config)?, Restored::default());
    let own = tools::local_fields(tool).iter().map(|(field, syntax)| (&input[field], *syntax));
    for (value, syntax) in own.chain(tools::is_mcp(tool).then_some((input, Syntax::Text))) {
        for text in json::texts(value.clone()) {
            let tags =
                tag::find(text.as_bytes()).filter_map(|tag| Some((tag.kind?, tag.span.start)));
            let values = finder
                .find(text.as_bytes())
                .into_iter()
                .map(|found| (found.kind, found.span.start));
            for (kind, start) in tags.chain(values) {
                done.tally.counts.add(kind, 1);
                done.landings.insert(landing(&text[..start], syntax));
            }
        }
    }
    Ok(done)
}

struct Restorer<'a> {
    store: &'a Store,
    cwd: &'a Path,
    /// The file being changed.
    file: Option<PathBuf>,
    file_content: OnceCell<Vec<u8>>,
    done: Restored,
}

impl Restorer<'_> {
    fn text(&mut self, text: &mut String, syntax: Syntax) -> Result<()> {
        let mut all = resolve(self.store, text.as_bytes())?;
        all.retain(|resolved| match syntax {
            Syntax::Path => !self.cwd.join(&*text).exists(),
            _ => !self.file_holds(text, resolved),
        });
        let slots = match slots(text, &all, syntax) {
            Ok(slots) => slots,
            Err(reason) => {
                self.done.stuck.get_or_insert(reason);
                return Ok(());
            }
        };
        for resolved in &all {
            resolved
                .value()
                .iter()
                .for_each(|stored| _ = self.done.tally.add(stored.kind, &resolved.tag.id));
            self.done.landings.insert(landing(&text[..resolved.tag.span.start], syntax));
        }
        let edits = Vec::from_iter(slots.into_iter().map(|slot| written(text, slot, syntax)));
        splice_str(text, &edits);
        Ok(())
    }

    /// Whether the tag is the file's own text, and not Garim's stand-in for something in it.
    fn file_holds(&self, text: &str, resolved: &Resolved) -> bool {
        let Some(file) = self.file.as_ref().filter(|file| file.is_file()) else { return false };
        let content = self.file_content.get_or_init(|| fs::read(file).unwrap_or_default());
        let holds = |part: &str| memchr::memmem::find(content, part.as_bytes()).is_some();
        holds(&text[resolved.tag.span.clone()])
            && match &resolved.meaning {
                Meaning::Value(stored) | Meaning::WrongDomain(stored) => {
                    !holds(stored.value.expose_secret())
                }
                Meaning::Unknown | Meaning::Reshaped(_) => true,
                // Any value in the file may be what this tag hid.
                Meaning::Locked => Finder::new(&self.store.config)
                    .is_ok_and(|finder| finder.find(content).is_empty()),
            }
    }
}

/// Or why one of the tags cannot become its value.
fn slots<'a>(text: &str, all: &'a [Resolved], syntax: Syntax) -> Result<Vec<Slot<'a>>, Message> {
    let slot = |resolved: &'a Resolved| {
        Ok(Slot {
            span: resolved.tag.span.clone(),
            value: resolved.value()?.hidden_part(),
            is_escaped: resolved.tag.is_escaped,
        })
    };
    let slots: Vec<Slot> = all.iter().map(slot).collect::<Result<_, Message>>()?;
    if let Syntax::Shell(dialect) = syntax
        && let Some(at) = fit::misfit(text, dialect, &slots)
    {
        return Err(msg!(
            "refuse-shell",
            tag = format!("[{}_{}]", all[at].value()?.kind.name(), all[at].tag.id)
        ));
    }
    Ok(slots)
}

fn landing(before: &str, syntax: Syntax) -> Landing {
    let word = before.rsplit(|c: char| c.is_whitespace() || "\"'<>".contains(c)).next();
    match syntax {
        Syntax::Path => Landing::Path,
        Syntax::Shell(_) => Landing::Command,
        _ if word.is_some_and(|word| word.contains("://")) => Landing::WebAddress,
        _ => Landing::Content,
    }
}

/// The edit that makes a value mean itself in this syntax.
fn written(
    text: &str,
    Slot { mut span, value, .. }: Slot,
    syntax: Syntax,
) -> (Range<usize>, String) {
    let value = match syntax {
        Syntax::Regex => {
            // A pattern need escape only the opening bracket.
            span.start -= (span.start - text[..span.start].trim_end_matches('\\').len()) % 2;
            regex::escape(value)
        }
        Syntax::Glob => {
            let literal =
                |c| if "*?[]{}()!".contains(c) { format!("\\{c}") } else { String::from(c) };
            value.chars().map(literal).collect()
        }
        _ => value.to_owned(),
    };
    (span, value)
}
