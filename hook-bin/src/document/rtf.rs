//! Rich Text Format. The text of every group is shown to the visitor, and pictures as files.

use std::collections::HashMap;
use std::ops::Range;

use encoding_rs::{Encoding, WINDOWS_1252};

use super::part::{Edit, Role};
use super::strand::{self, Strand};
use super::walk::{Purpose, Walk};
use crate::base::splice::splice;
use crate::base::{Error, Result, Unreadable, is_among};

/// Groups in which the program lists its fonts, styles and numberings.
const SETTINGS: &str = "fonttbl colortbl stylesheet listtable listoverridetable rsidtbl xmlnstbl \
    latentstyles generator pgdsctbl panose sn sv atnref atndate atrfstart atrfend";
/// Groups that a copy goes without: second copies of a picture, and the program's own packed data.
const NEEDLESS: &str =
    "nonshppict themedata colorschememapping datastore blipuid fontemb datafield";
/// Groups that name a person.
const PEOPLE: &str = "author operator manager atnauthor revtbl";
/// Groups that stand apart from the running text, though no star marks them.
const APART: &str = "info title subject company doccomm keywords category comment header headerl \
    headerr headerf footer footerl footerr footerf footnote fldinst propname staticval";
/// Groups with a star whose content is running text all the same.
const SHOWN: &str = "shppict nesttableprops";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Destination {
    Body,
    Aside,
    Settings,
    Needless,
    Picture,
    Object,
}

#[derive(Clone, Copy)]
struct Group {
    destination: Destination,
    /// Where its brace is, if it is the group that set the destination.
    start: Option<usize>,
    encoding: &'static Encoding,
    /// How many characters follow a `\u` in its place, for readers that do not know it.
    stand_ins: usize,
    is_in_a_table: bool,
}

/// What is needed to write a text back.
#[derive(Clone, Copy)]
struct Spelling {
    stand_ins: usize,
    /// It follows a control word with no space between them.
    needs_a_gap: bool,
}

/// A picture or an embedded object, which stands in hexadecimal digits or as it is.
#[derive(Default)]
struct Embedded {
    content: Vec<u8>,
    /// Its whole group.
    place: Range<usize>,
    /// The control words that give its size.
    size: String,
    is_a_picture: bool,
}

struct Reader<'a> {
    source: &'a [u8],
    at: usize,
    group: Group,
    outer: Vec<Group>,
    default_encoding: &'static Encoding,
    fonts: HashMap<i64, &'static Encoding>,
    last_font: i64,
    /// Where the last control word ended that had no space after it.
    bare_end: usize,
    body: Strand<Spelling>,
    aside: Strand<Spelling>,
    settings: Strand<Spelling>,
    /// The cell of a table that is being read.
    cell: Strand<Spelling>,
    cells_in_the_row: usize,
    open_file: Embedded,
    embedded: Vec<Embedded>,
    needless: Vec<Range<usize>>,
}

pub fn visit(walk: &mut Walk, content: &[u8]) -> Result<Option<Vec<u8>>> {
    let mut reader = Reader::new(content);
    while reader.at < content.len() {
        reader.step();
    }
    reader.leave_the_table();
    if !matches!(reader.group.destination, Destination::Body | Destination::Aside) {
        return Err(Error::Unreadable(Unreadable::Damaged));
    }
    let mut changes = Vec::new();
    if walk.purpose == Purpose::Mask {
        changes.extend(reader.needless.iter().map(|place| (place.clone(), String::new())));
    }
    for (strand, role) in [
        (&reader.body, Role::Body),
        (&reader.aside, Role::Aside),
        (&reader.settings, Role::Settings),
    ] {
        let edits = walk.text(strand.to_part(role))?;
        for piece in strand.edited(&edits) {
            changes.push((piece.source, written(piece.text, &piece.edits, *piece.spelling)));
        }
    }
    for (file, number) in reader.embedded.iter().zip(1..) {
        let name = format!("{number}.{}", if file.is_a_picture { "png" } else { "bin" });
        if let Some(new) = walk.inner(&name, &file.content)? {
            changes.push((file.place.clone(), file.holding(&new)));
        }
    }
    if changes.is_empty() {
        return Ok(None);
    }
    Ok(Some(splice(content, &strand::in_order(changes))))
}

fn written(text: &str, edits: &[Edit], spelling: Spelling) -> String {
    let escaped = |text: &str| {
        let mut rtf = String::new();
        for unit in text.encode_utf16() {
            match u8::try_from(unit) {
                Ok(sign @ (b'\\' | b'{' | b'}')) => rtf.extend(['\\', char::from(sign)]),
                Ok(letter @ b' '..=b'~') => rtf.push(char::from(letter)),
                _ => {
                    rtf += &format!("\\u{} ", unit.cast_signed());
                    rtf += &"?".repeat(spelling.stand_ins);
                }
            }
        }
        rtf
    };
    let mut rtf = String::from(if spelling.needs_a_gap { " " } else { "" });
    let mut done = 0;
    for edit in edits {
        rtf += &escaped(&text[done..edit.span.start]);
        // A value that was found in RTF as plain text comes back with its own escapes.
        let has_escapes = edit.with.contains("\\'") || edit.with.starts_with("\\u");
        rtf += &if has_escapes { edit.with.clone() } else { escaped(&edit.with) };
        done = edit.span.end;
    }
    rtf + &escaped(&text[done..])
}

impl Embedded {
    fn holding(&self, content: &[u8]) -> String {
        let digits = Vec::from_iter(content.chunks(64).map(hex::encode)).join("\n");
        if !self.is_a_picture {
            return format!("{{\\*\\objdata {digits}}}");
        }
        let sort = match content {
            _ if infer::image::is_png(content) => "pngblip",
            _ if infer::image::is_jpeg(content) => "jpegblip",
            [1, 0, 0, 0, ..] => "emfblip",
            _ => "wmetafile8",
        };
        format!("{{\\pict{}\\{sort} {digits}}}", self.size)
    }
}

impl<'a> Reader<'a> {
    fn new(source: &'a [u8]) -> Self {
        Self {
            source,
            at: 0,
            group: Group {
                destination: Destination::Body,
                start: None,
                encoding: WINDOWS_1252,
                stand_ins: 1,
                is_in_a_table: false,
            },
            outer: Vec::new(),
            default_encoding: WINDOWS_1252,
            fonts: HashMap::new(),
            last_font: 0,
            bare_end: usize::MAX,
            body: Strand::default(),
            aside: Strand::default(),
            settings: Strand::default(),
            cell: Strand::default(),
            cells_in_the_row: 0,
            open_file: Embedded::default(),
            embedded: Vec::new(),
            needless: Vec::new(),
        }
    }

    fn step(&mut self) {
        match self.source[self.at..] {
            [b'{', ..] => self.open_group(),
            [b'}', ..] => self.close_group(),
            [b'\r' | b'\n' | 0, ..] => self.at += 1,
            _ if self.read_text() => {}
            [b'\\', letter, ..] if letter.is_ascii_alphabetic() => self.control_word(),
            [b'\\', b'\r' | b'\n', ..] => {
                self.at += 2;
                self.end_line();
            }
            _ => self.at += 2,
        }
    }

    fn open_group(&mut self) {
        let start = self.at;
        self.at += 1;
        self.outer.push(self.group);
        self.group.start = None;
        let rest = self.source[self.at..].trim_ascii_start();
        let starred = rest.strip_prefix(b"\\*").map(<[u8]>::trim_ascii_start);
        let name = ControlWord::at(starred.unwrap_or(rest)).name;
        let destination = match name {
            _ if self.group.destination == Destination::Needless => return,
            _ if is_among(NEEDLESS, name) => Destination::Needless,
            "pict" => Destination::Picture,
            "objdata" => Destination::Object,
            _ if is_among(SETTINGS, name) => Destination::Settings,
            _ if self.group.destination == Destination::Settings => return,
            _ if is_among(SHOWN, name) => return,
            _ if starred.is_some() || is_among(APART, name) || is_among(PEOPLE, name) => {
                Destination::Aside
            }
            _ => return,
        };
        self.group = Group { destination, start: Some(start), is_in_a_table: false, ..self.group };
        match destination {
            Destination::Picture | Destination::Object => self.open_file = Embedded::default(),
            // A property's name is the label of the value that follows it.
            _ if name == "staticval" => {}
            _ => self.end_line(),
        }
        if is_among(PEOPLE, name) {
            self.aside.push("full name: ");
        }
    }

    fn close_group(&mut self) {
        self.at += 1;
        if let Some(start) = self.group.start {
            match self.group.destination {
                Destination::Needless => self.needless.push(start..self.at),
                destination @ (Destination::Picture | Destination::Object) => {
                    let is_a_picture = destination == Destination::Picture;
                    let file = std::mem::take(&mut self.open_file);
                    self.embedded.push(Embedded { place: start..self.at, is_a_picture, ..file });
                }
                _ if self.source[start..].starts_with(br"{\propname") => self.aside.push(": "),
                _ => self.end_line(),
            }
        }
        let outermost = Group { destination: Destination::Body, start: None, ..self.group };
        self.group = self.outer.pop().unwrap_or(outermost);
    }

    fn control_word(&mut self) {
        let start = self.at;
        let ControlWord { name, number, length } = ControlWord::at(&self.source[start..]);
        self.at += length;
        if self.source[self.at - 1] != b' ' {
            self.bare_end = self.at;
        }
        let is_body = self.group.destination == Destination::Body;
        match name {
            "ansicpg" => {
                self.default_encoding =
                    codepage::to_encoding(number as u16).unwrap_or(WINDOWS_1252);
                self.group.encoding = self.default_encoding;
            }
            "f" => {
                self.last_font = number;
                self.group.encoding = self.fonts.get(&number).unwrap_or(&self.default_encoding);
            }
            "fcharset" => {
                if let Some(encoding) = encoding_of(number) {
                    self.fonts.insert(self.last_font, encoding);
                    self.group.encoding = encoding;
                }
            }
            "uc" => self.group.stand_ins = number.clamp(0, 4) as usize,
            "bin" => self.read_binary(start, number.max(0) as usize),
            "picw" | "pich" | "picwgoal" | "pichgoal" | "picscalex" | "picscaley" => {
                self.open_file.size += &format!("\\{name}{number}");
            }
            "intbl" => self.group.is_in_a_table = true,
            "pard" => self.group.is_in_a_table = false,
            "cell" if is_body => self.end_cell(),
            "row" if is_body => {
                self.body.push("\n");
                self.cells_in_the_row = 0;
            }
            "tab" | "cell" | "nestcell" => self.current().push("\t"),
            "emdash" | "endash" => self.current().push("-"),
            "lquote" | "rquote" => self.current().push("'"),
            "par" | "line" | "row" | "nestrow" | "page" | "sect" => self.end_line(),
            _ => {}
        }
    }

    /// Reads the bytes that follow a `\bin`. `start` is where that word begins.
    fn read_binary(&mut self, start: usize, length: usize) {
        let end = self.source.len().min(self.at.saturating_add(length));
        match self.group.destination {
            Destination::Picture | Destination::Object => {
                self.open_file.content.extend(&self.source[self.at..end]);
            }
            _ => self.needless.push(start..end),
        }
        self.at = end;
    }

    fn end_cell(&mut self) {
        self.body.push(if self.cells_in_the_row > 0 { "\t" } else { "" });
        self.body.append_cell(std::mem::take(&mut self.cell));
        self.cells_in_the_row += 1;
    }

    /// Only a damaged table has a cell that never ends.
    fn leave_the_table(&mut self) {
        self.body.append(std::mem::take(&mut self.cell));
    }

    fn end_line(&mut self) {
        self.current().end_line();
    }

    fn current(&mut self) -> &mut Strand<Spelling> {
        match self.group.destination {
            Destination::Body if self.group.is_in_a_table => &mut self.cell,
            Destination::Body => &mut self.body,
            Destination::Aside => &mut self.aside,
            _ => &mut self.settings,
        }
    }

    /// Reads letters, however each is written, up to the next markup. Returns whether there were any.
    fn read_text(&mut self) -> bool {
        let start = self.at;
        let mut units = Vec::new();
        let mut bytes = Vec::new();
        loop {
            let rest = &self.source[self.at..];
            let unit = match *rest {
                [b'\\', b'~', ..] => Some((u16::from(b' '), 2)),
                [b'\\', b'_', ..] => Some((u16::from(b'-'), 2)),
                [b'\\', b'u', b'-' | b'0'..=b'9', ..] => Some(self.unicode_unit(rest)),
                _ => None,
            };
            if let Some((unit, length)) = unit {
                units.extend(self.decoded(&std::mem::take(&mut bytes)).encode_utf16());
                units.push(unit);
                self.at += length;
            } else if let Some((byte, length)) = byte_at(rest) {
                bytes.push(byte);
                self.at += length;
            } else if self.at > start && matches!(rest, [b'\r' | b'\n', ..]) {
                self.at += 1;
            } else {
                break;
            }
        }
        match self.group.destination {
            _ if self.at == start => return false,
            Destination::Needless => {}
            Destination::Picture | Destination::Object => {
                bytes.retain(u8::is_ascii_hexdigit);
                let whole_pairs = &bytes[..bytes.len() - bytes.len() % 2];
                self.open_file.content.extend(hex::decode(whole_pairs).unwrap_or_default());
            }
            _ => {
                let text = String::from_utf16_lossy(&units) + &self.decoded(&bytes);
                let needs_a_gap = self.follows_a_bare_word(start);
                let spelling = Spelling { stand_ins: self.group.stand_ins, needs_a_gap };
                let place = self.without_line_ends(start, spelling);
                self.current().add(&text, place, spelling);
            }
        }
        true
    }

    /// Whether a control word with no space after it ends here, or at the end of the line before.
    fn follows_a_bare_word(&self, at: usize) -> bool {
        let before = &self.source[..at];
        let starts_a_line = matches!(before.last(), Some(b'\r' | b'\n'));
        self.bare_end == at || (starts_a_line && self.bare_end == before.trim_ascii_end().len())
    }

    /// The place of a text that ends here. A gap must come right after its control word.
    fn without_line_ends(&self, start: usize, spelling: Spelling) -> Range<usize> {
        if spelling.needs_a_gap { self.bare_end..self.at } else { start..self.at }
    }

    /// Outlook writes a hard space as Western Europe does, whatever the code page.
    fn decoded(&self, bytes: &[u8]) -> String {
        let encoding = if bytes == [0xa0] { WINDOWS_1252 } else { self.group.encoding };
        encoding.decode_without_bom_handling(bytes).0.into_owned()
    }

    /// What a `\u` stands for, and its length with its stand-ins.
    fn unicode_unit(&self, text: &[u8]) -> (u16, usize) {
        let ControlWord { number, mut length, .. } = ControlWord::at(text);
        for _ in 0..self.group.stand_ins {
            length += byte_at(&text[length..]).map_or(0, |(_, length)| length);
        }
        (number as u16, length)
    }
}

/// The byte of text that this starts with, and how long it is written.
fn byte_at(text: &[u8]) -> Option<(u8, usize)> {
    match *text {
        [b'\\', b'\'', high, low, ..] => Some((hex::decode([high, low]).ok()?[0], 4)),
        [b'\\', sign @ (b'\\' | b'{' | b'}'), ..] => Some((sign, 2)),
        [] | [b'\\' | b'{' | b'}' | b'\r' | b'\n' | 0, ..] => None,
        [byte, ..] => Some((byte, 1)),
    }
}

/// A word such as `\fs24`.
#[derive(Default)]
struct ControlWord<'a> {
    name: &'a str,
    number: i64,
    /// How many bytes it takes, with its backslash and any space after it.
    length: usize,
}

impl<'a> ControlWord<'a> {
    /// The one that a text starts with. It is empty if the text starts with none.
    fn at(text: &'a [u8]) -> Self {
        let Some(rest) = text.strip_prefix(b"\\") else { return Self::default() };
        let letters = rest.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        let (name, rest) = rest.split_at(letters);
        let sign = usize::from(matches!(rest, [b'-', b'0'..=b'9', ..]));
        let digits = sign + rest[sign..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let space = usize::from(rest.get(digits) == Some(&b' '));
        Self {
            name: str::from_utf8(name).unwrap_or_default(),
            number: String::from_utf8_lossy(&rest[..digits]).parse().unwrap_or(0),
            length: 1 + letters + digits + space,
        }
    }
}

/// The encoding of a font's character set, as Windows numbers those.
fn encoding_of(character_set: i64) -> Option<&'static Encoding> {
    codepage::to_encoding(match character_set {
        128 => 932,
        129 => 949,
        134 => 936,
        136 => 950,
        161 => 1253,
        162 => 1254,
        163 => 1258,
        204 => 1251,
        222 => 874,
        238 => 1250,
        _ => return None,
    })
}
