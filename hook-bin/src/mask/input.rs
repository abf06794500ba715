//! Puts values back in a tool's input, where that tool may have them. It decides nothing.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use secrecy::ExposeSecret;
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use super::find::{Finder, Reach};
use super::restore::{Meaning, Resolved, resolve};
use super::spelt::{self, Edit, Format};
use super::tally::Tally;
use super::{json, learn, named, tag};
use crate::base::splice::splice_str;
use crate::base::{Form, Kind, Message, Result, text};
use crate::claude::tools::{self, Landing, Syntax};
use crate::shell::fit::{self, Slot};
use crate::store::{Config, Store};
use crate::{detect, msg};

#[derive(Default)]
pub struct Restored {
    pub tally: Tally,
    pub landings: BTreeSet<Landing>,
    /// Why a tag is still there.
    pub stuck: Option<Message>,
}

/// `literal` has the digits of the tags that Claude has only found in files, which stay tags.
pub fn restore(
    store: &Store,
    tool: &str,
    input: &mut Value,
    cwd: &Path,
    literal: &BTreeSet<String>,
) -> Result<Restored> {
    let (content, around, done) = Default::default();
    let is_an_edit = tools::changes_a_file(tool) && tool != "Write";
    let mut restorer =
        Restorer { store, cwd, literal, is_an_edit, file: None, content, around, done };
    if tools::is_mcp(tool) && !tools::is_for_an_agent(tool) {
        json::each_text(input, &mut |text| {
            restorer.note_encoded(text)?;
            restorer.text(text, Syntax::Text)
        })?;
    }
    restorer.fields(tool, input)?;
    Ok(restorer.done)
}

/// What [`restore`] would report, without the key. A value counts as the tag that Claude would have for it.
pub fn foresee(config: &Config, tool: &str, input: &Value) -> Result<Restored> {
    let (finder, mut done) = (Finder::of_settings(config)?, Restored::default());
    let own = tools::local_fields(tool).iter().map(|(field, syntax)| (&input[field], *syntax));
    for (value, syntax) in own.chain(tools::is_mcp(tool).then_some((input, Syntax::Text))) {
        for text in json::texts(value.clone()) {
            let tags =
                tag::find(text.as_bytes()).filter_map(|tag| Some((tag.kind?, tag.span.start)));
            let values = finder
                .find(text.as_bytes())?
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
    literal: &'a BTreeSet<String>,
    is_an_edit: bool,
    /// The file that is changed or searched.
    file: Option<PathBuf>,
    /// Its text, or that of the files that a command names.
    content: OnceCell<String>,
    /// The rest of the lines of the text that is being replaced.
    around: [String; 2],
    done: Restored,
}

impl Restorer<'_> {
    fn fields(&mut self, tool: &str, input: &mut Value) -> Result<()> {
        for &(field, syntax) in tools::local_fields(tool) {
            let Some(value) = input.get_mut(field) else { continue };
            match value.as_array_mut().filter(|_| tool == "MultiEdit") {
                Some(edits) => edits.iter_mut().try_for_each(|edit| self.fields("Edit", edit))?,
                None => json::each_text(value, &mut |text| self.text(text, syntax))?,
            }
            if syntax == Syntax::Path {
                self.file = value.as_str().map(|path| self.cwd.join(path));
            }
        }
        Ok(())
    }

    fn text(&mut self, text: &mut String, syntax: Syntax) -> Result<()> {
        let mut all = resolve(self.store, text.as_bytes())?;
        all.retain(|resolved| match syntax {
            Syntax::Path => !self.cwd.join(&*text).exists(),
            _ => {
                !self.literal.contains(resolved.tag.digits())
                    && !self.is_the_files_own(text, resolved, syntax)
            }
        });
        match self.edits(text, &all, syntax) {
            Ok(edits) => {
                for resolved in &all {
                    resolved
                        .value()
                        .iter()
                        .for_each(|stored| _ = self.done.tally.add(stored.kind, &resolved.tag.id));
                    self.done.landings.insert(landing(&text[..resolved.tag.span.start], syntax));
                }
                splice_str(text, &edits);
            }
            Err(reason) => _ = self.done.stuck.get_or_insert(reason),
        }
        Ok(())
    }

    /// Nobody can tell how a value should be spelt inside base64.
    fn note_encoded(&mut self, text: &str) -> Result<()> {
        for inside in detect::base64_texts(text.as_bytes()) {
            let is_a_stand_in = |resolved: &Resolved| {
                resolved.tag.kind.is_some() && !self.literal.contains(resolved.tag.digits())
            };
            if resolve(self.store, &inside)?.iter().any(is_a_stand_in) {
                self.done.stuck.get_or_insert(msg!("refuse-encoded"));
            }
        }
        Ok(())
    }

    fn content(&self, text: &str, syntax: Syntax) -> &str {
        self.content.get_or_init(|| {
            let files = match syntax {
                Syntax::Shell(_) => named::documents(text, self.cwd),
                _ => self.file.iter().cloned().collect(),
            };
            let contents = files
                .iter()
                .filter(|file| file.is_file())
                .filter_map(|file| learn::read(file).ok());
            contents.map(|content| text::decode(&content).to_text()).collect()
        })
    }

    /// Whether the tag is the file's own text, and not Garim's stand-in for something in it.
    fn is_the_files_own(&self, text: &str, resolved: &Resolved, syntax: Syntax) -> bool {
        let content = self.content(text, syntax);
        let tag = text[resolved.tag.span.clone()].replace('\\', "");
        (content.contains(&tag) || content.contains(&text[resolved.tag.span.clone()]))
            && match &resolved.meaning {
                Meaning::Value(stored) | Meaning::WrongDomain(stored) | Meaning::Unsure(stored) => {
                    !content.contains(stored.value.expose_secret())
                }
                Meaning::Unknown | Meaning::Reshaped(_) => true,
                // Any value in the file may be what this tag hid.
                Meaning::Locked => Finder::new(self.store, Reach::All)
                    .and_then(|finder| finder.count([content]))
                    .is_ok_and(|counts| counts.is_empty()),
            }
    }

    /// Or why one of the tags cannot become its value.
    fn edits(
        &mut self,
        text: &str,
        all: &[Resolved],
        syntax: Syntax,
    ) -> Result<Vec<Edit>, Message> {
        let name = |at: usize| {
            Ok::<_, Message>(format!("[{}_{}]", all[at].value()?.kind.name(), all[at].tag.id))
        };
        let as_found = |resolved: &Resolved| {
            Ok((resolved.tag.span.clone(), resolved.value()?.hidden_part().to_owned()))
        };
        let as_found: Vec<Edit> = all.iter().map(as_found).collect::<Result<_, Message>>()?;
        if syntax == Syntax::Replaced {
            self.note_its_place(text, &as_found);
        }
        if all.is_empty() {
            return Ok(as_found);
        }
        let format = match self.file.as_ref().filter(|_| syntax == Syntax::Text) {
            Some(file) => {
                Format::of(file, if self.is_an_edit { self.content(text, syntax) } else { text })
            }
            None => Format::Plain,
        };
        let mut edits = Vec::new();
        for (at, (resolved, (span, found))) in all.iter().zip(as_found).enumerate() {
            let (stored, is_in_its_source) =
                (resolved.value()?, || self.content(text, syntax).contains(&found));
            let (plain, is_a_search) = (
                resolved.plain(stored),
                matches!(syntax, Syntax::Path | Syntax::Regex | Syntax::Glob | Syntax::Replaced),
            );
            let value = match syntax {
                _ if stored.form == Form::Damaged && !is_a_search && !is_in_its_source() => {
                    return Err(msg!("refuse-damaged", tag = name(at)?));
                }
                _ if is_a_search
                    || plain != found
                        && stored.form != Form::Piece
                        && stored.form != Form::Number
                        && is_in_its_source() =>
                {
                    found
                }
                _ if stored.form == Form::Piece && plain == found => found,
                Syntax::Text
                    if landing(&text[..span.start], syntax) == Landing::WebAddress
                        && stored.kind != Kind::Secret =>
                {
                    spelt::in_a_link(&plain)
                }
                Syntax::Text if stored.kind == Kind::Secret && is_in_its_source() => found,
                Syntax::Text => format.escape(&plain.nfc().collect::<String>()),
                _ => plain,
            };
            edits.push((span, value));
        }
        let splits = |at: usize| Ok::<_, Message>(msg!("refuse-cell", tag = name(at)?));
        if let Format::Table(separator) = format {
            return spelt::in_cells(
                text,
                self.around.each_ref().map(String::as_str),
                separator,
                edits,
            )
            .or_else(|at| Err(splits(at)?));
        }
        if let Syntax::Shell(dialect) = syntax {
            let slots = edits.iter().zip(all).map(|((span, value), resolved)| Slot {
                span: span.clone(),
                value,
                is_escaped: resolved.tag.is_escaped,
                is_quoted: false,
            });
            let mut slots = Vec::from_iter(slots);
            fit::add_quotes(text, dialect, &mut slots);
            if let Some(at) = fit::misfit(text, dialect, &slots) {
                return Err(msg!("refuse-shell", tag = name(at)?));
            }
            if fit::types_a_table(text, dialect)
                && let Some(at) =
                    edits.iter().position(|(span, value)| spelt::would_split(text, span, value))
            {
                return Err(splits(at)?);
            }
            return Ok(slots.iter().map(|slot| (slot.span.clone(), slot.typed())).collect());
        }
        Ok(edits.into_iter().map(|edit| in_a_pattern(text, edit, syntax)).collect())
    }

    fn note_its_place(&mut self, text: &str, as_found: &[Edit]) {
        if self.file.as_ref().is_some_and(|file| matches!(Format::of(file, ""), Format::Table(_))) {
            let mut wanted = text.to_owned();
            splice_str(&mut wanted, as_found);
            let (before, after) =
                self.content(text, Syntax::Text).split_once(&wanted).unwrap_or_default();
            self.around = [before.rsplit('\n').next(), after.lines().next()]
                .map(|line| line.unwrap_or_default().to_owned());
        }
    }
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

/// The edit that makes a value mean itself.
fn in_a_pattern(text: &str, (mut span, value): Edit, syntax: Syntax) -> Edit {
    let value = match syntax {
        Syntax::Regex => {
            // A pattern need escape only the opening bracket.
            span.start -= (span.start - text[..span.start].trim_end_matches('\\').len()) % 2;
            regex::escape(&value)
        }
        Syntax::Glob => {
            let literal =
                |c| if "*?[]{}()!".contains(c) { format!("\\{c}") } else { String::from(c) };
            value.chars().map(literal).collect()
        }
        _ => value,
    };
    (span, value)
}
