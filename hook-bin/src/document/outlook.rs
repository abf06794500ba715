//! Outlook's msg. Each property is a stream, named after its number and its type.

use std::collections::BTreeMap;

use encoding_rs::UTF_16LE;

use super::part::Part;
use super::walk::Walk;
use crate::base::{Error, Result, Unreadable, text};

const BODY: &str = "1000";

pub fn read(walk: &mut Walk, streams: &BTreeMap<String, Vec<u8>>) -> Result<Vec<Part>> {
    let (mut headers, mut bodies, mut others) = (String::new(), String::new(), String::new());
    for (path, content) in streams {
        let Some((folder, (number, sort))) = path
            .rsplit_once("__substg1.0_")
            .and_then(|(folder, name)| Some((folder, name.split_at_checked(4)?)))
        else {
            continue;
        };
        let beside = |number: &str| {
            ["001F", "001E"].iter().find_map(|sort| {
                string(streams.get(&format!("{folder}__substg1.0_{number}{sort}"))?, sort)
            })
        };
        match (number, string(content, sort)) {
            (BODY, Some(body)) => bodies.extend([&body, "\n"]),
            ("0037", Some(subject)) => headers.extend(["Subject: ", &subject, "\n"]),
            ("0C1A" | "0E02" | "0E03" | "0E04", Some(names)) if !names.is_empty() => {
                headers.extend([if number == "0C1A" { "From: " } else { "To: " }, &names, "\n"]);
            }
            (_, Some(other)) => others.extend([&other, "\n"]),
            ("1013", _) => {
                *if beside(BODY).is_some() { &mut others } else { &mut bodies } +=
                    &text::decode(content).to_text()
            }
            ("1009", _) if beside(BODY).is_none() => {
                walk.gaps.push(Error::Unreadable(Unreadable::Binary))
            }
            ("3701", _) => {
                walk.holds_values |= walk
                    .inner(&beside("3707").or(beside("3704")).unwrap_or_default(), content)?
                    .is_some()
            }
            _ => {}
        }
    }
    Ok(vec![Part::body(format!("{headers}\n{bodies}")), Part::aside(others)])
}

fn string(content: &[u8], sort: &str) -> Option<String> {
    let text = match sort.get(1..4)? {
        "01F" => UTF_16LE.decode_without_bom_handling(content).0.into_owned(),
        "01E" => text::decode(content).to_text(),
        _ => return None,
    };
    Some(text.trim_end_matches('\0').to_owned())
}
