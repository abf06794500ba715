//! What in a document's XML is known to be structure. All else is searched.
//!
//! A name alone never makes something structure: its value must also have the shape of a measure,
//! an id or an address, in which there is no room for anything else.

use super::flow::day_of;
use super::formula::is_an_address;
use crate::base::is_among;

/// Programs measure in numbers of up to this many digits.
const LONGEST_MEASURE: usize = 8;
/// The attributes and elements whose longer numbers, or hexadecimal ones, are ids.
const IDS: &str = "id instid instId paraId paraIdParent textId durableId anchorId editId fieldid \
    beginIDRef creationId modId axId crossAx rgb nsid tmpl tplc sig panose panose1 uid checksum \
    relativeHeight sldId sldMasterId sldLayoutId paragraph-rsid binaryItemIDRef linkListIDRef";
/// Those whose date says when the file was worked on.
const TIMES: &str = "date dateUtc dt dT created modified lastPrinted creation-date print-date";
const GEOMETRY: &str = "d points path transform viewBox coordsize coordorigin enhanced-path adj \
    wrapcoords Anchor trace";
const CELLS: [&str; 7] = ["r", "ref", "sqref", "activeCell", "topLeftCell", "r1", "r2"];
/// How the names of the standards' own vocabularies start.
const VOCABULARIES: [&str; 9] = [
    "http://schemas.",
    "http://www.w3.org/",
    "http://purl.",
    "http://www.hancom.co.kr/",
    "http://www.idpf.org/",
    "http://openoffice.org/",
    "http://docs.oasis-open.org/",
    "urn:",
    "application/",
];

/// `name` is that of the attribute, or for a text that of its element.
pub fn is_structure(element: &str, name: &str, value: &str) -> bool {
    let value = value.trim();
    if value.len() <= 2 || is_a_measure(value) {
        return true;
    }
    if CELLS.contains(&name) {
        return value.split([' ', ':']).all(is_an_address);
    }
    // An element such as `<w:rsid w:val="…">` says what its one attribute is.
    let name = if name == "val" || element == "sig" { element } else { name };
    if value.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return name.starts_with("rsid") || is_among(IDS, name);
    }
    let is_a_time = day_of(value) != value && !value.contains(' ') && is_among(TIMES, name);
    let is_a_shape = is_geometry(value) && is_among(GEOMETRY, name);
    is_a_time || is_a_shape || is_a_guid(value) || is_a_vocabulary(value)
}

fn is_a_measure(value: &str) -> bool {
    const UNITS: [&str; 7] = ["%", "pt", "cm", "mm", "in", "px", "*"];
    let number = value.strip_prefix('-').unwrap_or(value);
    let whole = number.bytes().take_while(u8::is_ascii_digit).count();
    if whole == 0 || whole > LONGEST_MEASURE {
        return false;
    }
    let rest = &number[whole..];
    if rest.is_empty() {
        return true;
    }
    let unitless = UNITS.iter().find_map(|unit| number.strip_suffix(unit)).unwrap_or(number);
    unitless.parse::<f64>().is_ok() && !rest.starts_with(['E', 'e']) && !is_large(unitless)
}

/// A number such as 1.10555073164E11 is too large for a measure, though its start is short.
fn is_large(number: &str) -> bool {
    number.parse::<f64>().is_ok_and(|number| number >= 1e8)
}

fn is_a_guid(value: &str) -> bool {
    let groups = value.trim_matches(['{', '}']).split('-');
    groups.clone().map(str::len).eq([8, 4, 4, 4, 12])
        && groups.flat_map(str::bytes).all(|byte| byte.is_ascii_hexdigit())
}

fn is_a_vocabulary(value: &str) -> bool {
    VOCABULARIES.iter().any(|start| value.starts_with(start))
        && value.bytes().all(|byte| byte.is_ascii_alphanumeric() || b":/.-_#+".contains(&byte))
}

/// Coordinates, with the single letters or the few words that say what to draw with them.
fn is_geometry(value: &str) -> bool {
    let has_an_email = value.split('@').skip(1).any(|rest| rest.starts_with(char::is_alphabetic));
    let is_a_list = value.contains(',') || value.starts_with(|c: char| c.is_ascii_alphabetic());
    value.is_ascii() && is_a_list && !has_an_email && value.contains(|c: char| c.is_ascii_digit())
}
