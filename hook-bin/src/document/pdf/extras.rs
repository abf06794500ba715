//! What a PDF holds besides what its pages draw: answers in forms, comments, links, bookmarks,
//! properties and attachments. Every text in it is read, unless it is known to be structure.

use std::collections::HashSet;

use hayro::hayro_interpret::TransformExt;
use hayro::hayro_interpret::kurbo::Rect;
use hayro::hayro_syntax::Pdf;
use hayro::hayro_syntax::object::{self, Array, Dict, MaybeRef, Name, Object, Stream};
use hayro::hayro_syntax::page::Page;

use crate::base::{Result, is_among, text};
use crate::document::part::{Part, Role};
use crate::document::walk::Walk;
use crate::document::xml::{self, Renames, Sort};

/// The keys whose texts say how something is drawn, when it was made, or by which program.
const STRUCTURE: &str = "ID O U OE UE Perms Registry Ordering DA DS CreationDate ModDate M Lang \
    CharSet FontFamily Panose Producer Creator NM CheckSum ColorSpace Cert";
const DEEPEST: usize = 16;

/// What is filled in in one field of a form.
pub struct Answer {
    pub text: String,
    pub place: Rect,
}

/// What a reader has noted on a page.
pub struct Comment {
    pub text: String,
    pub(super) place: Rect,
}

pub fn answers(page: &Page) -> Vec<Answer> {
    /// The flags Hidden and NoView.
    const IS_UNSEEN: u32 = 0b10_0010;
    let mut all = Vec::new();
    for (field, place) in annotations(page) {
        let is_seen = field.get::<u32>("F").unwrap_or(0) & IS_UNSEEN == 0;
        if !is_seen || !has_name(&field, "Subtype", "Widget") {
            continue;
        }
        let text = match inherited(&field, "V") {
            // A box that is ticked, and that has no drawing of its own.
            Some(Object::Name(state)) if !field.contains_key("AP") => {
                let state = field.get::<Name>("AS").unwrap_or(state);
                if state.as_str() == "Off" { String::new() } else { "X".to_owned() }
            }
            Some(value) => texts_of(&value, 0).join(", "),
            None => String::new(),
        };
        if !text.trim().is_empty() {
            all.push(Answer { text, place });
        }
    }
    all
}

pub fn comments(page: &Page) -> Vec<Comment> {
    let mut all = Vec::new();
    for (note, place) in annotations(page) {
        let is_a_comment =
            !["Widget", "Link", "Popup"].iter().any(|sort| has_name(&note, "Subtype", sort));
        if is_a_comment && let Some(text) = text_at(&note, "Contents") {
            all.push(Comment { text, place });
        }
    }
    all
}

fn annotations<'a>(page: &Page<'a>) -> Vec<(Dict<'a>, Rect)> {
    let upright = page.initial_transform(true).to_kurbo();
    let placed = |own: Dict<'a>| {
        let [x0, y0, x1, y1] = own.get::<[f64; 4]>("Rect").unwrap_or_default();
        (own, upright.transform_rect_bbox(Rect::new(x0, y0, x1, y1)))
    };
    page.raw().get::<Array>("Annots").unwrap_or_default().iter::<Dict>().map(placed).collect()
}

fn has_name(dict: &Dict, key: &str, name: &str) -> bool {
    dict.get::<Name>(key).is_some_and(|own| own.as_str() == name)
}

fn inherited<'a>(field: &Dict<'a>, key: &str) -> Option<Object<'a>> {
    let parents = std::iter::successors(Some(field.clone()), |own| own.get::<Dict>("Parent"));
    parents.take(DEEPEST).find_map(|own| own.get::<Object>(key))
}

fn text_at(dict: &Dict, key: &str) -> Option<String> {
    decoded(&dict.get::<object::String>(key)?)
}

/// `None` if it is blank, or no text at all.
fn decoded(bytes: &[u8]) -> Option<String> {
    let text = text::decode(bytes).to_text();
    let text = text.trim_matches('\0').replace('\r', "\n");
    let is_binary = text.contains(|c: char| c.is_control() && !c.is_whitespace());
    if is_binary || text.trim().is_empty() { None } else { Some(text) }
}

/// A text, or those in a list.
fn texts_of(value: &Object, depth: usize) -> Vec<String> {
    match value {
        Object::String(bytes) => decoded(bytes).into_iter().collect(),
        Object::Array(items) if depth < DEEPEST => {
            own_items(items).flat_map(|item| texts_of(&item, depth + 1)).collect()
        }
        _ => Vec::new(),
    }
}

/// The items of a list, without those that are objects of their own, which are seen to by
/// themselves.
fn own_items<'a>(items: &Array<'a>) -> impl Iterator<Item = Object<'a>> {
    items.raw_iter().filter_map(|item| match item {
        MaybeRef::NotRef(object) => Some(object),
        MaybeRef::Ref(_) => None,
    })
}

#[derive(Default)]
pub struct Extras {
    lines: Vec<String>,
    /// Its properties, and a form's data.
    markup: Vec<(Sort, String)>,
    pub attachments: Vec<(String, Vec<u8>)>,
}

pub fn of(pdf: &Pdf) -> Extras {
    let mut extras = Extras::default();
    for object in pdf.objects() {
        extras.lines.extend(texts_of(&object, 0).iter().map(|text| format!("-: {text}")));
        extras.look_into(&object, 0);
    }
    let mut seen = HashSet::new();
    extras.lines.retain(|line| seen.insert(line.clone()));
    extras
}

impl Extras {
    fn look_into(&mut self, object: &Object, depth: usize) {
        match object {
            _ if depth > DEEPEST => {}
            Object::Array(items) => {
                own_items(items).for_each(|item| self.look_into(&item, depth + 1))
            }
            Object::Dict(dict) => self.look_into_dict(dict, depth),
            Object::Stream(stream) if has_name(stream.dict(), "Type", "Metadata") => {
                self.add_markup(Sort::Other, stream);
            }
            _ => {}
        }
    }

    fn look_into_dict(&mut self, dict: &Dict, depth: usize) {
        if let Some(files) = dict.get::<Dict>("EF")
            && let Some(file) = files.get::<Stream>("F").or_else(|| files.get("UF"))
        {
            let name = text_at(dict, "UF").or_else(|| text_at(dict, "F")).unwrap_or_default();
            self.attachments.push((name, file.decoded().unwrap_or_default().into_owned()));
        }
        if let Some(form) = dict.get::<Array>("XFA") {
            let parts = Vec::from_iter(form.iter::<Object>());
            for pair in parts.windows(2) {
                if let [Object::String(name), Object::Stream(data)] = pair
                    && name.as_bytes() == b"datasets"
                {
                    self.add_markup(Sort::Data, data);
                }
            }
        }
        for (key, value) in dict.entries() {
            let MaybeRef::NotRef(value) = value else { continue };
            if is_among(STRUCTURE, key.as_str()) {
                continue;
            }
            for text in texts_of(&value, 0) {
                self.lines.push(format!("{}: {text}", label(dict, key.as_str())));
            }
            self.look_into(&value, depth + 1);
        }
    }

    fn add_markup(&mut self, sort: Sort, stream: &Stream) {
        self.markup.push((sort, text::decode(&stream.decoded().unwrap_or_default()).to_text()));
    }

    pub fn read(self, walk: &mut Walk) -> Result<()> {
        walk.text(Part::new(Role::Field, self.lines.join("\n")))?;
        for (sort, markup) in self.markup {
            match xml::visit(walk, &markup, sort, &Renames::default()) {
                Ok(_) => {}
                // XML that is broken is searched as it stands.
                Err(cause) if cause.is_the_files() => {
                    walk.text(Part::new(Role::Field, markup))?;
                }
                Err(cause) => return Err(cause),
            }
        }
        for (name, content) in self.attachments {
            walk.inner(&name, &content)?;
        }
        Ok(())
    }
}

/// A field's name is the label of its answer, and a property's name that of its value.
fn label(dict: &Dict, key: &str) -> String {
    let is_a_comment = dict.contains_key("Rect") && !has_name(dict, "Subtype", "Widget");
    match key {
        "Author" => "full name".to_owned(),
        "T" if is_a_comment => "full name".to_owned(),
        "V" | "DV" => {
            let name = text_at(dict, "TU").or_else(|| text_at(dict, "T"));
            name.map_or_else(|| "-".to_owned(), |name| name.replace('_', " "))
        }
        _ if dict.contains_key("Producer") => key.replace('_', " "),
        _ => "-".to_owned(),
    }
}
