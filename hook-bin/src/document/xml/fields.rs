//! All that stands by itself in a document's XML: attributes, properties, formulas and settings.
//! Each is searched as a line of its own, after its label if it has one.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use percent_encoding::percent_decode_str;
use regex::Regex;

use super::flow::day_of;
use super::formula::{Formula, Renames};
use super::spelling::{Spelling, Strand, escaped};
use super::structure::is_structure;
use super::tokens::{Attribute, Tag};
use crate::base::is_among;
use crate::document::strand::{Change, with_usual_tags};

const NO_LABEL: &str = "-";
/// A shorter number is nobody's.
const SHORTEST_NUMBER: usize = 7;
/// Attributes and elements that name a person.
const PEOPLE: &str = "author creator lastModifiedBy lastsaveby Manager displayName author-name \
    initial-creator refreshedBy suggestedsigner userName printed-by";
/// Attributes in which even a single word or a short number is a person's own.
const TYPED_IN: &str = "initials userId descr title alt tooltip display displayText instr anchor \
    caption comment prompt error text string string-value connection command url";
/// Elements whose `val`, `v` or `value` is a person's own in the same way.
const TYPED_VALUES: &str = "alias default listEntry listItem filter customFilter s connectString \
    query tblCaption tblDescription";
/// Attributes and elements whose words the program chose, though they read like names.
const PROGRAMS_OWN: &str = "typeface face ascii hAnsi eastAsia cs font rFont altName font-face \
    font-family font-name font-name-asian font-name-complex font-family-asian font-family-complex \
    formatCode style cellStyle lsdException theme clrScheme fontScheme fmtScheme \
    themeFamily cSld tblStyle Ignorable Application generator config-item PresentationFormat \
    display-name style-name parent-style-name next-style-name lvlText substFont HCFVersion \
    Sources";
/// Elements that hold a value under the name in their `name`.
const NAMED_VALUES: &str = "property tag docVar user-defined meta attr stringParam parameter \
    user-field-decl variable-set cacheField";
const FORMULAS: [&str; 8] = [
    "f",
    "formula",
    "formula1",
    "formula2",
    "definedName",
    "calculatedColumnFormula",
    "totalsRowFormula",
    "FmlaRange",
];
/// Attributes that hold a formula or a range.
const FORMULA_ATTRIBUTES: &str = "formula location refersTo condition expression cell-range-address \
    base-cell-address target-range-address values-cell-range-address label-cell-address print-ranges";
/// The start of a font, a size, a colour or a section in a sheet's header.
static HEADER_CODE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"&(?:"[^"@]*"|[0-9]{1,2}|K[0-9A-F]{6}|[A-Z])"#).expect("the pattern is valid")
});

/// Lines of one role. A line that comes many times is searched once.
#[derive(Default)]
pub struct Lines {
    pub strand: Strand,
    seen: HashMap<String, Range<usize>>,
}

/// One attribute or text that is to be searched.
struct Field<'a> {
    label: &'a str,
    text: &'a str,
    source: Range<usize>,
    spelling: Spelling,
}

impl Lines {
    fn add(&mut self, field: Field) {
        let view = match field.spelling {
            Spelling::Identifier | Spelling::PartName => with_usual_tags(field.text),
            _ => field.text.into(),
        };
        self.add_seen_as(field, &view);
    }

    /// Returns where the text starts, if the line is new.
    fn add_seen_as(&mut self, field: Field, view: &str) -> Option<usize> {
        let Field { label, text, source, spelling } = field;
        let line = format!("{label}: {text}");
        if let Some(span) = self.seen.get(&line) {
            self.strand.add_again(span.clone(), source, spelling);
            return None;
        }
        self.strand.push(&line[..label.len() + ": ".len()]);
        let span = self.strand.add_seen_as(text, view, source, spelling);
        self.strand.push("\n");
        self.seen.insert(line, span.clone());
        Some(span.start)
    }
}

pub struct Fields<'a> {
    /// What people wrote.
    pub words: Lines,
    /// What the program wrote.
    pub settings: Lines,
    /// Where a sheet, a table or a column is named that now has another name.
    pub renamed: Vec<Change>,
    renames: &'a Renames,
    /// The XML is a form's data, whose elements are named after what they hold.
    names_are_labels: bool,
    /// How many items of a pivot table have needed a stand-in, each of which must differ.
    items: i32,
}

impl<'a> Fields<'a> {
    pub fn new(renames: &'a Renames, names_are_labels: bool) -> Self {
        Self {
            words: Lines::default(),
            settings: Lines::default(),
            renamed: Vec::new(),
            renames,
            names_are_labels,
            items: 0,
        }
    }

    /// `open` has the elements around `tag`, the nearest last.
    pub fn attribute(&mut self, tag: &Tag, attribute: &Attribute, open: &[Tag]) {
        let Attribute { name, value, place, .. } = attribute;
        let name = *name;
        let element = tag.name;
        let field = |label, spelling| Field { label, text: value, source: place.clone(), spelling };
        if value.is_empty() || self.follows_a_rename(tag, attribute) {
            return;
        }
        if self.pivot_item(tag, attribute, open) {
            return;
        }
        let is_a_value = matches!(name, "val" | "v" | "value" | "string-value" | "content");
        if is_a_value && let Some(label) = label_of(tag) {
            return self.words.add(field(&label, Spelling::Attribute));
        }
        let is_typed_in = is_a_value && is_among(TYPED_VALUES, element);
        if !is_typed_in && is_structure(element, name, value) {
            return;
        }
        if matches!(name, "Target" | "href" | "PartName" | "full-path") {
            return self.link(tag, attribute);
        }
        let is_a_person = is_among(PEOPLE, name) && element != "table"
            || name == "name" && matches!(element, "cmAuthor" | "author" | "userInfo");
        if is_a_person {
            self.words.add(field("full name", Spelling::Attribute));
        } else if is_among(FORMULA_ATTRIBUTES, name) {
            self.formula(value, place.clone());
        } else if is_an_identifier(tag, attribute) {
            self.words.add(field(NO_LABEL, Spelling::Identifier));
        } else if self.names_are_labels
            && !attribute.full_name.starts_with("xmlns")
            && !is_among(PROGRAMS_OWN, element)
        {
            self.words.add(field(name, Spelling::Attribute));
        } else if is_typed_in || is_among(TYPED_IN, name) || reads_as_words(tag, attribute, open) {
            self.words.add(field(NO_LABEL, Spelling::Attribute));
        } else {
            self.setting(value, place.clone(), Spelling::Attribute);
        }
    }

    /// The text of the last element in `open`.
    pub fn text(&mut self, text: &str, place: Range<usize>, open: &[Tag]) {
        let field = |label, spelling| Field { label, text, source: place.clone(), spelling };
        let [outer @ .., tag] = open else {
            return self.words.add(field(NO_LABEL, Spelling::Text));
        };
        let element = tag.name;
        let property = outer.last().filter(|parent| parent.name == "property");
        if let Some(label) = label_of(tag).or_else(|| label_of(property?)) {
            let is_typed = property.is_some() && !element.ends_with("str");
            if !is_typed {
                return self.words.add(field(&label, Spelling::Text));
            }
            let whole = tag.place.start..place.end + "</>".len() + tag.full_name.len();
            let spelling = Spelling::TypedProperty;
            self.words.add(Field { label: &label, text: day_of(text), source: whole, spelling });
        } else if self.names_are_labels {
            self.words.add(field(element, Spelling::Text));
        } else if FORMULAS.contains(&element) {
            self.formula(text, place);
        } else if element == "v" && text.len() >= SHORTEST_NUMBER && is_typed(text) {
            // A chart remembers its cells, whose numbers are no measures.
            self.setting(text, place, Spelling::Text);
        } else if is_structure(element, element, text) {
            // It has no room for a value.
        } else if is_among(PEOPLE, element) {
            self.words.add(field("full name", Spelling::Text));
        } else if element.ends_with("Header") || element.ends_with("Footer") {
            let blank = |code: &regex::Captures| " ".repeat(code[0].len());
            let view = HEADER_CODE.replace_all(text, blank);
            self.words.add_seen_as(field(NO_LABEL, Spelling::Text), &view);
        } else if is_among(PROGRAMS_OWN, element) {
            self.setting(text, place, Spelling::Text);
        } else {
            self.words.add(field(NO_LABEL, Spelling::Text));
        }
    }

    pub fn remark(&mut self, text: &str, source: Range<usize>) {
        self.settings.add(Field { label: NO_LABEL, text, source, spelling: Spelling::Remark });
    }

    /// Where a number or a date stands, its program may refuse a tag.
    fn setting(&mut self, text: &str, source: Range<usize>, spelling: Spelling) {
        let day = day_of(text);
        let (text, spelling) = if day != text && !text.contains(' ') {
            (day, Spelling::StandIn("1900-01-01T00:00:00Z".into()))
        } else if text.parse::<f64>().is_ok() {
            (text, Spelling::StandIn("0".into()))
        } else {
            (text, spelling)
        };
        self.settings.add(Field { label: NO_LABEL, text, source, spelling });
    }

    fn link(&mut self, tag: &Tag, attribute: &Attribute) {
        let text = &percent_decode_str(&attribute.value).decode_utf8_lossy();
        let source = attribute.place.clone();
        let is_outside = tag.get("TargetMode").is_some_and(|mode| mode == "External")
            || text.contains([':', '#']);
        if is_outside {
            self.words.add(Field { label: NO_LABEL, text, source, spelling: Spelling::Link });
        } else {
            self.settings.add(Field {
                label: NO_LABEL,
                text,
                source,
                spelling: Spelling::PartName,
            });
        }
    }

    fn formula(&mut self, old: &str, source: Range<usize>) {
        let Formula { text, view, numbers, needs_a_search } = Formula::read(old, self.renames);
        if text != old {
            self.renamed.push((source.clone(), escaped(&text)));
        }
        if !needs_a_search {
            return;
        }
        let field = Field { label: NO_LABEL, text: &text, source, spelling: Spelling::Formula };
        if let Some(start) = self.words.add_seen_as(field, &view) {
            for span in numbers {
                self.words.strand.mark_number(start + span.start..start + span.end, &text[span]);
            }
        }
    }

    /// Returns whether the attribute names something of the workbook's that has been checked.
    fn follows_a_rename(&mut self, tag: &Tag, attribute: &Attribute) -> bool {
        let names = match (tag.name, attribute.name) {
            ("sheet", "name") | (_, "sheet") => &self.renames.sheets,
            ("tableColumn" | "cacheField" | "queryTableField", "name") | (_, "sourceName") => {
                &self.renames.columns
            }
            ("definedName" | "table" | "worksheetSource" | "slicerCacheDefinition", "name")
            | ("table", "displayName")
            | ("slicer", "cache") => &self.renames.names,
            _ => return false,
        };
        let old = attribute.value.replace("_x000a_", "\n").to_lowercase();
        let Some(new) = names.get(&old) else { return false };
        if new.to_lowercase() != old {
            self.renamed.push((attribute.place.clone(), escaped(&new.replace('\n', "_x000a_"))));
        }
        true
    }

    /// A pivot table keeps the different values of each column, and the lowest and the highest.
    /// They are searched under the column's name. Returns whether this is one of them.
    fn pivot_item(&mut self, tag: &Tag, attribute: &Attribute, open: &[Tag]) -> bool {
        let is_an_item = matches!((tag.name, attribute.name), ("s" | "n" | "d", "v"));
        let is_a_bound = matches!(attribute.name, "minValue" | "maxValue" | "minDate" | "maxDate");
        if !is_an_item && !is_a_bound {
            return false;
        }
        let Some(label) = open.iter().rev().find_map(label_of) else { return false };
        self.items += 1;
        let (source, spelling) = match tag.name {
            "s" => (&attribute.place, Spelling::Attribute),
            "n" => (&attribute.place, Spelling::StandIn(self.items.to_string().into())),
            "d" => {
                let days = jiff::SignedDuration::from_hours(24 * i64::from(self.items));
                let day = jiff::civil::date(1900, 3, 1).saturating_add(days);
                (&attribute.place, Spelling::StandIn(format!("{day}T00:00:00").into()))
            }
            _ => (&attribute.whole, Spelling::StandIn("".into())),
        };
        let text = day_of(&attribute.value);
        self.words.add(Field { label: &label, text, source: source.clone(), spelling });
        true
    }
}

/// The name under which an element holds a value, such as that of a custom property.
fn label_of(tag: &Tag) -> Option<String> {
    if !is_among(NAMED_VALUES, tag.name) {
        return None;
    }
    let name = tag.get("name")?;
    Some(if is_among(PEOPLE, &name) { "full name".to_owned() } else { name.replace('_', " ") })
}

fn is_typed(text: &str) -> bool {
    text.parse::<f64>().is_ok() || day_of(text) != text
}

/// Formulas spell these names, so they may hold no brackets.
fn is_an_identifier(tag: &Tag, attribute: &Attribute) -> bool {
    let names_a_range = matches!(
        tag.name,
        "definedName" | "table" | "named-range" | "named-expression" | "database-range"
    );
    names_a_range && attribute.name == "name" || tag.name == "sheetName"
}

/// Whether an attribute that nothing is known of may hold a name that only a guess would find.
fn reads_as_words(tag: &Tag, attribute: &Attribute, open: &[Tag]) -> bool {
    let is_a_bookmark = tag.name.starts_with("bookmark") && attribute.name == "name";
    if is_a_bookmark {
        return true;
    }
    // The name of a style or a font is in an element of its own. A person may have named a style.
    if tag.name == "name" {
        return open.last().is_some_and(|style| style.is_set("customStyle"));
    }
    let has_words = attribute.value.contains(' ') || !attribute.value.is_ascii();
    has_words && !is_among(PROGRAMS_OWN, tag.name) && !is_among(PROGRAMS_OWN, attribute.name)
}
