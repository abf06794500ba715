//! How a changed text is written back into XML, so that its program still opens the file.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use quick_xml::escape::{escape, partial_escape};
use regex::Regex;

use super::formula;
use crate::document::part::{self, Edit};
use crate::document::strand::{self, Change, Edited, as_identifier};

const IN_A_LINK: &AsciiSet = &CONTROLS.add(b' ').add(b'[').add(b']').add(b'"').add(b'%');

/// The attributes in which a cell of OpenDocument has its value and the value's type.
static CELL_VALUE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"\s(?:office|calcext):(?:value|date-value|value-type|currency)="[^"]*""#)
        .expect("the pattern is valid")
});

pub type Strand = strand::Strand<Spelling>;

#[derive(Clone)]
pub enum Spelling {
    Text,
    /// A text of Word or Excel, whose start tag must be told, at this place, to keep spaces.
    TextWithSpaces(usize),
    Attribute,
    /// In a comment, where nothing is escaped.
    Remark,
    Link,
    /// A name that may hold no brackets.
    Identifier,
    /// The name of another part of the package.
    PartName,
    Formula,
    /// Its type can hold no tag, so it gets this instead.
    StandIn(Cow<'static, str>),
    /// A custom property that is a number or a date. Its whole element becomes one for a text.
    TypedProperty,
    /// The text of a cell of OpenDocument, whose start tag is at this place.
    Cell(Range<usize>),
}

pub fn changes(xml: &str, strand: &Strand, edits: &[Edit]) -> Vec<Change> {
    let mut changes = Vec::new();
    for Edited { text, edits, source, spelling } in strand.edited(edits) {
        let new = match spelling {
            Spelling::Identifier | Spelling::PartName => {
                part::applied_as(text, &edits, as_identifier)
            }
            Spelling::Formula => formula::edited(text, &edits),
            _ => part::applied(text, &edits),
        };
        let written = match spelling {
            Spelling::Text => partial_escape(new).into_owned(),
            Spelling::TextWithSpaces(at) => {
                changes.push((*at..*at, r#" xml:space="preserve""#.to_owned()));
                partial_escape(new).into_owned()
            }
            Spelling::Attribute | Spelling::Identifier | Spelling::Formula => escaped(&new),
            Spelling::Remark => new,
            Spelling::Link | Spelling::PartName => escaped(&in_a_link(&new)),
            Spelling::StandIn(stand_in) => stand_in.to_string(),
            Spelling::TypedProperty => format!("<vt:lpwstr>{}</vt:lpwstr>", partial_escape(new)),
            Spelling::Cell(tag) => {
                let whole = edits.first().filter(|edit| edit.span == (0..text.len()));
                changes.push((tag.clone(), retyped_cell(&xml[tag.clone()], whole)));
                partial_escape(new).into_owned()
            }
        };
        changes.push((source, written));
    }
    changes
}

/// For an attribute, in which a plain line break would be read as a space.
pub fn escaped(text: &str) -> String {
    escape(text).replace('\n', "&#10;")
}

fn in_a_link(text: &str) -> String {
    let mut link = String::new();
    for letter in text.chars() {
        if letter.is_ascii() {
            link.extend(utf8_percent_encode(letter.encode_utf8(&mut [0; 4]), IN_A_LINK));
        } else {
            link.push(letter);
        }
    }
    link
}

/// A cell with a tag is a text. One whose number or date comes back has that type again.
fn retyped_cell(tag: &str, edit: Option<&Edit>) -> String {
    let number = edit.and_then(|edit| edit.number.as_ref());
    let value = match (edit.and_then(Edit::date), number) {
        (Some(day), _) => format!(r#"office:value-type="date" office:date-value="{day}""#),
        (None, Some(number)) if number.parse::<f64>().is_ok() => {
            format!(r#"office:value-type="float" office:value="{number}""#)
        }
        _ => r#"office:value-type="string""#.to_owned(),
    };
    format!("{} {value}>", CELL_VALUE.replace_all(&tag[..tag.len() - 1], ""))
}
