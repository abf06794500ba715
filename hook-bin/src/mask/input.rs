//! Puts values back in a tool's input, where that tool may have them. It decides nothing.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::mem;
use std::path::{Path, PathBuf};

use secrecy::ExposeSecret;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use super::find::{Finder, Reach};
use super::json::{self, is_binary};
use super::restore::{Meaning, Resolved, note_forms, particles, resolve};
use super::spelt::{self, Destination, Edit, Format, Insertion, Misfit, Obstacle};
use super::tag;
use super::tally::Tally;
use crate::base::place::Places;
use crate::base::splice::splice_str;
use crate::base::{Form, Kind, Message, Result, is_among, text};
use crate::document::{Limit, read_file};
use crate::shell::Dialect;
use crate::store::{Config, Store};
use crate::{detect, msg};

/// How many of the places that one edit replaces are looked at.
const MOST_PLACES: usize = 50;
/// The fields in which a connector may name the file that it writes. The first that is there counts.
const PATH_FIELDS: [&str; 4] = ["path", "file_path", "filename", "name"];

/// What a field of a tool's input is read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Path,
    Text,
    /// What an edit looks for in its file.
    Replaced,
    Regex,
    Glob,
    Shell(Dialect),
    /// The text of a notebook's cell. It is code unless the field of this name says `markdown`.
    Cell(&'static str),
    /// A list of objects, each with these fields.
    Each(Fields),
}

impl Syntax {
    /// Whether the field is matched against what is on the disk, and so needs a value as it was found.
    fn is_a_search(self) -> bool {
        matches!(self, Self::Path | Self::Regex | Self::Glob | Self::Replaced)
    }
}

pub type Fields = &'static [(&'static str, Syntax)];

/// Where in a tool's input the values may come back.
#[derive(Clone, Copy)]
pub enum Shape<'a> {
    /// In these fields. The path comes first, if there is one.
    Fields { fields: Fields, changes_its_file: bool },
    /// In every text. The name of the tool hints at what its fields hold.
    FreeForm(&'a str),
}

/// Where in a call a value was put back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Landing {
    Path,
    Command,
    WebAddress,
    Content,
}

pub struct Surroundings<'a> {
    pub folder: &'a Path,
    pub places: &'a Places,
    /// The digits of the tags that Claude has only found in files, which stay tags.
    pub literal: &'a BTreeSet<String>,
    /// The files that a command changes. They are opened if it holds a tag.
    pub files_changed: &'a dyn Fn() -> BTreeSet<PathBuf>,
    /// The files that a command reads. They are opened only to choose between two spellings.
    pub files_read: &'a dyn Fn() -> BTreeSet<PathBuf>,
}

#[derive(Default)]
pub struct Restored {
    pub tally: Tally,
    pub landings: BTreeSet<Landing>,
    /// Why a tag is still there.
    pub stuck: Option<Message>,
}

pub fn restore(
    store: &Store,
    shape: Shape,
    input: &mut Value,
    around: &Surroundings,
) -> Result<Restored> {
    let mut restorer = Restorer {
        store,
        around,
        file: None,
        changes_its_file: matches!(shape, Shape::Fields { changes_its_file: true, .. }),
        text_changed: OnceCell::new(),
        text_read: OnceCell::new(),
        replaced: None,
        format: None,
        done: Restored::default(),
    };
    match shape {
        Shape::Fields { fields, .. } => restorer.fields(fields, input)?,
        Shape::FreeForm(tool) => restorer.connector_fields(tool, "", "", input)?,
    }
    Ok(restorer.done)
}

/// What [`restore`] would report, without the key. A value counts as the tag that Claude would have for it.
pub fn foresee(config: &Config, shape: Shape, input: &Value) -> Result<Restored> {
    let parts = match shape {
        Shape::Fields { fields, .. } => {
            Vec::from_iter(fields.iter().map(|(field, syntax)| (&input[field], *syntax)))
        }
        Shape::FreeForm(_) => vec![(input, Syntax::Text)],
    };
    let finder = Finder::of_settings(config)?;
    let mut done = Restored::default();
    for (value, syntax) in parts {
        for text in json::texts(value.clone()) {
            let tags = tag::find(text.as_bytes());
            let tags = tags.filter_map(|tag| Some((tag.kind?, tag.span.start)));
            let values = finder.find(text.as_bytes())?.into_iter();
            for (kind, start) in tags.chain(values.map(|found| (found.kind, found.span.start))) {
                done.tally.counts.add(kind, 1);
                done.landings.insert(landing(&text[..start], syntax));
            }
        }
    }
    Ok(done)
}

struct Restorer<'a> {
    store: &'a Store,
    around: &'a Surroundings<'a>,
    /// The file in the tool's own field.
    file: Option<PathBuf>,
    changes_its_file: bool,
    text_changed: OnceCell<String>,
    text_read: OnceCell<String>,
    /// For an edit, the text that it replaces, with its values.
    replaced: Option<String>,
    /// What the field that is being restored holds, where the tool tells that and no file's name does.
    format: Option<Format>,
    done: Restored,
}

impl Restorer<'_> {
    /// Restores the fields in which a built-in tool gets values.
    fn fields(&mut self, fields: Fields, input: &mut Value) -> Result<()> {
        for &(field, mut syntax) in fields {
            if let Syntax::Cell(sort) = syntax {
                let is_prose = input[sort] == "markdown";
                self.format = Some(if is_prose { Format::Plain } else { Format::PYTHON });
                syntax = Syntax::Text;
            }
            let Some(value) = input.get_mut(field) else { continue };
            if let Syntax::Each(inner) = syntax {
                for item in value.as_array_mut().into_iter().flatten() {
                    self.fields(inner, item)?;
                }
                continue;
            }
            json::each_text(value, &mut |text| self.text(text, syntax))?;
            match syntax {
                Syntax::Path => {
                    self.file = value.as_str().map(|path| self.around.folder.join(path))
                }
                Syntax::Replaced => self.replaced = value.as_str().map(str::to_owned),
                _ => {}
            }
        }
        Ok(())
    }

    /// Restores every text in a connector's input. `field` is the name that `value` stands under, and
    /// `file` is the path beside it, if the connector writes a file.
    fn connector_fields(
        &mut self,
        tool: &str,
        field: &str,
        file: &str,
        value: &mut Value,
    ) -> Result<()> {
        match value {
            Value::String(text) => {
                self.format = Some(format_of_connector_field(tool, field, file, text));
                self.note_encoded(text)?;
                self.text(text, Syntax::Text)?;
            }
            Value::Array(items) => {
                for item in items {
                    self.connector_fields(tool, field, file, item)?;
                }
            }
            Value::Object(fields) => {
                let path = PATH_FIELDS.iter().find_map(|name| fields.get(*name)?.as_str());
                let path = path.unwrap_or_default().to_owned();
                for (mut name, mut inner) in mem::take(fields) {
                    if !is_binary(&name, &inner) {
                        self.connector_fields(tool, &name, &path, &mut inner)?;
                    }
                    self.format = None;
                    self.text(&mut name, Syntax::Text)?;
                    fields.insert(name, inner);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn text(&mut self, text: &mut String, syntax: Syntax) -> Result<()> {
        let mut tags = self.stand_ins(text, syntax)?;
        if tags.is_empty() {
            return Ok(());
        }
        let particles = particles(text, &tags);
        if !particles.is_empty() {
            splice_str(text, &particles);
            // The new particles may have moved the tags.
            tags = self.stand_ins(text, syntax)?;
        }
        let edits = match self.edits(text, &tags, syntax) {
            Ok(edits) => edits,
            Err(reason) => {
                self.done.stuck.get_or_insert(reason);
                return Ok(());
            }
        };
        for resolved in &tags {
            if let Ok(stored) = resolved.value() {
                self.done.tally.add(stored.kind, &resolved.tag.id);
            }
            self.done.landings.insert(landing(&text[..resolved.tag.span.start], syntax));
        }
        splice_str(text, &edits);
        note_forms(self.store, &tags)
    }

    fn stand_ins(&self, text: &str, syntax: Syntax) -> Result<Vec<Resolved>> {
        let mut tags = resolve(self.store, text.as_bytes())?;
        tags.retain(|resolved| self.is_a_stand_in(text, resolved, syntax));
        Ok(tags)
    }

    /// Whether a tag stands for a value, and is not meant as the text that it is.
    fn is_a_stand_in(&self, text: &str, resolved: &Resolved, syntax: Syntax) -> bool {
        if syntax == Syntax::Path {
            let path = self.around.folder.join(text);
            let exists_as_typed = self.around.places.may_look_at(&path) && path.exists();
            return !exists_as_typed;
        }
        !self.around.literal.contains(resolved.tag.digits())
            && !self.is_the_files_own(text, resolved)
    }

    /// Reports a tag inside base64 as stuck. Nobody can tell how a value should be spelt there.
    fn note_encoded(&mut self, text: &str) -> Result<()> {
        for inside in detect::base64_texts(text.as_bytes()) {
            let is_a_stand_in = |resolved: &Resolved| {
                resolved.tag.kind.is_some() && !self.around.literal.contains(resolved.tag.digits())
            };
            if resolve(self.store, &inside)?.iter().any(is_a_stand_in) {
                self.done.stuck.get_or_insert(msg!("refuse-encoded"));
            }
        }
        Ok(())
    }

    /// What the files that the call changes hold now.
    fn text_changed(&self) -> &str {
        self.text_changed.get_or_init(|| match &self.file {
            Some(file) if self.changes_its_file => self.text_of([file.clone()].into()),
            Some(_) => String::new(),
            None => self.text_of((self.around.files_changed)()),
        })
    }

    /// What the files that the call only reads hold now.
    fn text_read(&self) -> &str {
        self.text_read.get_or_init(|| match &self.file {
            Some(_) if self.changes_its_file => String::new(),
            Some(file) => self.text_of([file.clone()].into()),
            None => self.text_of((self.around.files_read)()),
        })
    }

    fn text_of(&self, files: BTreeSet<PathBuf>) -> String {
        let mut all = String::new();
        for file in files {
            if self.around.places.may_look_at(&file)
                && file.is_file()
                && let Ok(content) = read_file(&file, Limit::DuringACall)
            {
                all += &text::decode(&content).to_text();
            }
        }
        all
    }

    /// Whether the tag is the file's own text, and not Garim's stand-in for something in it.
    fn is_the_files_own(&self, text: &str, resolved: &Resolved) -> bool {
        let content = self.text_changed();
        let typed = &text[resolved.tag.span.clone()];
        let unescaped = typed.replace('\\', "");
        if !content.contains(&unescaped) && !content.contains(typed) {
            return false;
        }
        match &resolved.meaning {
            Meaning::Value(stored) | Meaning::WrongDomain(stored) | Meaning::Unsure(stored) => {
                !content.contains(stored.value.expose_secret())
            }
            Meaning::Unknown | Meaning::Reshaped(_) | Meaning::NoForm(..) => true,
            // Any value in the file may be what this tag hid.
            Meaning::Locked => Finder::new(self.store, Reach::All)
                .and_then(|finder| finder.count([content]))
                .is_ok_and(|counts| counts.is_empty()),
        }
    }

    /// The edits that put each value in, or why one of the tags cannot become its value.
    fn edits(&self, text: &str, tags: &[Resolved], syntax: Syntax) -> Result<Vec<Edit>, Message> {
        let mut insertions = Vec::new();
        for resolved in tags {
            insertions.push(self.insertion(text, resolved, syntax)?);
        }
        let each = insertions.into_iter();
        let edits = match syntax {
            Syntax::Path | Syntax::Replaced => Ok(each.map(|one| (one.span, one.value)).collect()),
            Syntax::Regex => Ok(each.map(|one| spelt::in_a_regex(text, one)).collect()),
            Syntax::Glob => Ok(each.map(spelt::in_a_glob).collect()),
            Syntax::Text | Syntax::Cell(_) | Syntax::Each(_) => {
                self.in_a_text(text, each.as_slice())
            }
            Syntax::Shell(dialect) => {
                spelt::edits(text, each.as_slice(), Destination::whole(Format::Shell(dialect)))
            }
        };
        edits.map_err(|Misfit { index, obstacle }| {
            let tag = tags[index].name();
            match obstacle {
                Obstacle::Cell => msg!("refuse-cell", tag = tag),
                Obstacle::Shell => msg!("refuse-shell", tag = tag),
                Obstacle::Syntax => msg!("refuse-syntax", tag = tag),
            }
        })
    }

    /// Chooses between the value as a person would write it and as it was found.
    fn insertion(
        &self,
        text: &str,
        resolved: &Resolved,
        syntax: Syntax,
    ) -> Result<Insertion, Message> {
        let stored = resolved.value()?;
        let span = resolved.tag.span.clone();
        let found = stored.hidden_part();
        let plain = resolved.plain(stored);
        let is_in_its_source =
            || self.text_changed().contains(found) || self.text_read().contains(found);
        let is_a_search = syntax.is_a_search();
        if stored.form == Form::Damaged && !is_a_search && !is_in_its_source() {
            return Err(msg!("refuse-damaged", tag = resolved.name()));
        }
        let is_a_text = syntax == Syntax::Text;
        let is_a_secret = stored.kind == Kind::Secret;
        let goes_back_as_found = match stored.form {
            Form::Piece => plain == found,
            Form::Number => false,
            _ if is_a_search => true,
            _ => {
                // Nothing tells an escape from a secret's own characters.
                let may_have_escapes = plain != found || (is_a_secret && is_a_text);
                may_have_escapes && is_in_its_source()
            }
        };
        let (value, is_spelt) = if is_a_search || goes_back_as_found {
            (found.to_owned(), true)
        } else if !is_a_text {
            (plain, false)
        } else if !is_a_secret && landing(&text[..span.start], syntax) == Landing::WebAddress {
            (spelt::in_a_link(&plain), true)
        } else {
            (plain.nfc().collect(), false)
        };
        Ok(Insertion { span, value, is_spelt, is_escaped: resolved.tag.is_escaped })
    }

    /// An edit's text is read together with the rest of its file, since the string or the cell that a
    /// value lands in may begin there. If it replaces several places, it must suit each of them.
    fn in_a_text(&self, text: &str, insertions: &[Insertion]) -> Result<Vec<Edit>, Misfit> {
        let source = self.text_changed().replace("\r\n", "\n");
        let start = if self.replaced.is_some() { &source } else { text };
        let of_the_file = self.file.as_ref().map(|file| Format::of_file(file, start));
        let format = self.format.or(of_the_file).unwrap_or(Format::Plain);
        let whole = Destination { source: &source, ..Destination::whole(format) };

        let replaced = self.replaced.as_deref().unwrap_or_default().replace("\r\n", "\n");
        if replaced.is_empty() || !source.contains(&replaced) {
            return spelt::edits(text, insertions, whole);
        }
        let mut edits = Vec::new();
        for (at, _) in source.match_indices(&replaced).take(MOST_PLACES) {
            let part = Destination {
                before: &source[..at],
                after: &source[at + replaced.len()..],
                ..whole
            };
            let here = spelt::edits(text, insertions, part)?;
            if !edits.is_empty() && here != edits {
                let alike = here.iter().zip(&edits).take_while(|(one, other)| one == other).count();
                let index = alike.min(insertions.len() - 1);
                return Err(Misfit { index, obstacle: Obstacle::Syntax });
            }
            edits = here;
        }
        Ok(edits)
    }
}

/// A field with a file's content has the format of that file. Any other is told by its own name.
fn format_of_connector_field(tool: &str, field: &str, file: &str, text: &str) -> Format {
    let of_the_file = Format::of_file(Path::new(file), text);
    let is_its_content = is_among("content contents data", field) && of_the_file != Format::Plain;
    if is_its_content { of_the_file } else { Format::of_field(tool, field, text) }
}

/// Where a value lands that follows the text `before`.
fn landing(before: &str, syntax: Syntax) -> Landing {
    let word = before.rsplit(|c: char| c.is_whitespace() || "\"'<>".contains(c)).next();
    match syntax {
        Syntax::Path => Landing::Path,
        Syntax::Shell(_) => Landing::Command,
        _ if word.is_some_and(|word| word.contains("://")) => Landing::WebAddress,
        _ => Landing::Content,
    }
}
