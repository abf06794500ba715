//! XML as tags and texts, each with its place, so that a change leaves all else byte for byte.

use std::borrow::Cow;
use std::ops::Range;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::Event;
use quick_xml::events::attributes::Attributes;

use crate::base::Result;
use crate::document::walk::damaged;

pub enum Token<'a> {
    Open(Tag<'a>),
    /// With the element's local name. An empty element has one too, which takes no room.
    Close(&'a str, Range<usize>),
    Text(Cow<'a, str>, Range<usize>),
    /// The inside of a comment, a processing instruction or a doctype.
    Remark(Range<usize>),
}

#[derive(Clone)]
pub struct Tag<'a> {
    /// With its prefix.
    pub full_name: &'a str,
    pub name: &'a str,
    pub place: Range<usize>,
    /// Between its angle brackets.
    inside: &'a str,
}

pub struct Attribute<'a> {
    /// With its prefix.
    pub full_name: &'a str,
    pub name: &'a str,
    pub value: Cow<'a, str>,
    /// That of the value.
    pub place: Range<usize>,
    /// With the name and the quotes.
    pub whole: Range<usize>,
}

impl<'a> Tag<'a> {
    fn at(xml: &'a str, place: Range<usize>, name_length: usize) -> Self {
        let inside = &xml[place.start + 1..place.end - 1];
        let inside = inside.strip_suffix('/').unwrap_or(inside);
        let full_name = &inside[..name_length.min(inside.len())];
        Self { full_name, name: local(full_name), place, inside }
    }

    pub fn attributes(&self) -> impl Iterator<Item = Attribute<'a>> + use<'a> {
        let inside = self.inside;
        let start = self.place.start + 1;
        let offset_of = move |piece: &str| piece.as_ptr().addr() - inside.as_ptr().addr();
        let mut all = Attributes::new(inside, self.full_name.len());
        all.with_checks(false);
        all.flatten().map(move |found| {
            let value = offset_of(&found.value)..offset_of(&found.value) + found.value.len();
            Attribute {
                full_name: found.key.0,
                name: local(found.key.0),
                value: plain(&inside[value.clone()]),
                place: start + value.start..start + value.end,
                whole: start + offset_of(found.key.0)..start + value.end + 1,
            }
        })
    }

    /// The value of the attribute with this local name.
    pub fn get(&self, name: &str) -> Option<Cow<'a, str>> {
        self.attributes().find(|own| own.name == name).map(|own| own.value)
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        self.get(name)?.parse().ok()
    }

    pub fn is_set(&self, name: &str) -> bool {
        matches!(self.get(name).as_deref(), Some("1" | "true"))
    }

    /// Where a further attribute can go.
    pub fn end_of_attributes(&self) -> usize {
        self.place.start + 1 + self.inside.len()
    }
}

/// The XML may be any run of whole tags and texts out of a document.
pub fn tokens(xml: &str) -> Tokens<'_> {
    let start = xml.len() - xml.trim_start_matches('\u{feff}').len();
    let mut reader = Reader::from_str(&xml[start..]);
    let config = reader.config_mut();
    config.check_end_names = false;
    config.allow_unmatched_ends = true;
    config.allow_dangling_amp = true;
    Tokens { xml, reader, start, done: start, waiting: None }
}

pub struct Tokens<'a> {
    xml: &'a str,
    reader: Reader<&'a [u8]>,
    /// Where the reader began.
    start: usize,
    /// Where the last token ended.
    done: usize,
    waiting: Option<Token<'a>>,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Result<Token<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        let xml = self.xml;
        while self.waiting.is_none() && self.done < xml.len() {
            let event = match self.reader.read_event() {
                Ok(event) => event,
                Err(error) => {
                    self.done = xml.len();
                    return Some(Err(damaged(error)));
                }
            };
            let end = self.start + self.reader.buffer_position() as usize;
            // The reader gives a text in pieces, one for each entity.
            let is_text = matches!(event, Event::Text(_) | Event::GeneralRef(_));
            if is_text && end < xml.len() && xml.as_bytes()[end] != b'<' {
                continue;
            }
            let place = self.done..end;
            self.done = end;
            let inside = |before: &str, after: &str| place.start + before.len()..end - after.len();
            return Some(Ok(match event {
                Event::Start(tag) => Token::Open(Tag::at(xml, place, tag.name().0.len())),
                Event::Empty(tag) => {
                    let tag = Tag::at(xml, place, tag.name().0.len());
                    self.waiting = Some(Token::Close(tag.name, end..end));
                    Token::Open(tag)
                }
                Event::End(_) => Token::Close(local(xml[inside("</", ">")].trim_end()), place),
                Event::Text(_) | Event::GeneralRef(_) => {
                    Token::Text(plain(&xml[place.clone()]), place)
                }
                Event::CData(_) => Token::Text(xml[inside("<![CDATA[", "]]>")].into(), place),
                Event::Comment(_) => Token::Remark(inside("<!--", "-->")),
                Event::PI(_) | Event::DocType(_) => Token::Remark(inside("<?", ">")),
                Event::Decl(_) => continue,
                Event::Eof => return None,
            }));
        }
        self.waiting.take().map(Ok)
    }
}

/// The start tag of each element with this local name.
pub fn tags<'a>(xml: &'a str, name: &str) -> Result<Vec<Tag<'a>>> {
    let mut all = Vec::new();
    for token in tokens(xml) {
        if let Token::Open(tag) = token?
            && tag.name == name
        {
            all.push(tag);
        }
    }
    Ok(all)
}

pub struct Element<'a> {
    pub tag: Tag<'a>,
    /// Between its start tag and its end tag.
    pub inside: Range<usize>,
    pub whole: Range<usize>,
}

/// Each element with this local name, which must not be one that nests.
pub fn elements<'a>(xml: &'a str, name: &str) -> Result<Vec<Element<'a>>> {
    each_element(xml, name).collect()
}

/// The same one at a time, where there may be a million.
pub fn each_element<'a>(xml: &'a str, name: &str) -> impl Iterator<Item = Result<Element<'a>>> {
    let mut open = None;
    tokens(xml).filter_map(move |token| match token {
        Ok(Token::Open(tag)) if tag.name == name => {
            open = Some(tag);
            None
        }
        Ok(Token::Close(own, end)) if own == name => {
            let tag = open.take()?;
            Some(Ok(Element {
                inside: tag.place.end..end.start,
                whole: tag.place.start..end.end,
                tag,
            }))
        }
        Ok(_) => None,
        Err(error) => Some(Err(error)),
    })
}

fn local(name: &str) -> &str {
    match name.bytes().position(|byte| byte == b':') {
        Some(colon) => &name[colon + 1..],
        None => name,
    }
}

/// Without its entities.
pub fn plain(escaped: &str) -> Cow<'_, str> {
    unescape(escaped).unwrap_or(escaped.into())
}
