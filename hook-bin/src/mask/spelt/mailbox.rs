//! A name before a mail address, as in `Name <address>`. Unless it is in quotes, a comma in the name
//! makes two recipients of one.

use super::format::Format;
use super::rule::with_backslashes;
use crate::base::is_among;
use crate::shell::stand_in;

const HEADERS: &str = "to cc bcc from sender reply-to";
const TITLES: &str = "mr mrs ms miss dr prof";
/// In bytes: how far from a name its address and the start of its field are looked for.
const REACH: usize = 200;

/// The numbers of the stand-ins that are such a name, and have no quotes.
pub fn display_names(template: &str, format: Format) -> Vec<usize> {
    if format == Format::Markup || !template.contains('<') {
        return Vec::new();
    }
    let mut found = Vec::new();
    for (span, index) in stand_in::find(template) {
        let start = template.ceil_char_boundary(span.start.saturating_sub(REACH));
        let end = template.floor_char_boundary(span.end + REACH);
        if is_before_an_address(&template[span.end..end])
            && begins_a_recipient(&template[start..span.start], format)
        {
            found.push(index);
        }
    }
    found
}

/// The name as it must be written there.
pub fn quoted(name: &str) -> String {
    if name.contains(|c| ",;:()<>[]@\\\"".contains(c)) {
        format!("\"{}\"", with_backslashes(name, "\\\""))
    } else {
        name.to_owned()
    }
}

/// Only more of the name, or a title such as 님, may stand between the two.
fn is_before_an_address(after: &str) -> bool {
    let Some((between, rest)) = after.split_once('<') else { return false };
    let Some((address, _)) = rest.split_once('>') else { return false };
    let is_an_address = address.contains('@') || stand_in::find(address).next().is_some();
    let is_of_the_name =
        |c: char| c == ' ' || stand_in::is_one(c) || !c.is_ascii() && c.is_alphabetic();
    is_an_address && between.chars().count() <= 6 && between.chars().all(is_of_the_name)
}

/// Whether a name after this text begins an entry in a list of recipients, and is not in a sentence.
fn begins_a_recipient(before: &str, format: Format) -> bool {
    let line = before.rsplit('\n').next().unwrap_or_default();
    let line = line.rsplit("\\n").next().unwrap_or_default();
    let mut lead = line.trim_end_matches(|c| c == ' ' || stand_in::is_one(c));
    let without_a_word = lead.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '.');
    if is_among(TITLES, &lead[without_a_word.len()..].trim_end_matches('.').to_lowercase()) {
        lead = without_a_word.trim_end();
    }
    let header = lead.strip_suffix(':').and_then(|name| name.rsplit(['"', '\'', ' ']).next());
    let follows_a_header = header.is_some_and(|name| is_among(HEADERS, &name.to_lowercase()));
    let follows_an_address = lead.strip_suffix([',', ';']).is_some_and(|rest| rest.contains('@'));
    match format {
        Format::Recipients => true,
        // Quotes at the start of a scalar with none would be taken for YAML's own.
        Format::Yaml => lead.ends_with(['"', '\'']),
        Format::Code(_) | Format::Shell(_) => {
            follows_a_header || follows_an_address || lead.ends_with(['"', '\'', '`'])
        }
        _ => {
            let name = line.split_once(':').map(|(name, _)| name.to_lowercase());
            name.is_some_and(|name| is_among(HEADERS, &name))
                && (follows_a_header || follows_an_address)
        }
    }
}
