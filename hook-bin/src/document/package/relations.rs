//! How the parts of an Office document point at each other.

use super::entries::Package;
use crate::base::Result;
use crate::document::strand::{self, Change};
use crate::document::walk::Walk;
use crate::document::xml::{self, Token};

const TYPES: &str = "[Content_Types].xml";

pub struct Relation {
    pub id: String,
    /// The last word of its type, such as `worksheet`.
    pub sort: String,
    /// The full name of the part that it points at.
    pub target: String,
    place: std::ops::Range<usize>,
}

/// The name of the part that lists this one's relations.
fn list_of(owner: &str) -> String {
    match owner.rsplit_once('/') {
        Some((folder, file)) => format!("{folder}/_rels/{file}.rels"),
        None => format!("_rels/{owner}.rels"),
    }
}

pub fn of(walk: &mut Walk, package: &mut Package, owner: &str) -> Result<Vec<Relation>> {
    read(owner, &package.read_xml(walk, &list_of(owner))?)
}

fn read(owner: &str, list: &str) -> Result<Vec<Relation>> {
    let mut all = Vec::new();
    for element in xml::elements(list, "Relationship")? {
        let [id, sort, target] =
            ["Id", "Type", "Target"].map(|name| element.tag.get(name).unwrap_or_default());
        all.push(Relation {
            id: id.into_owned(),
            sort: sort.rsplit('/').next().unwrap_or_default().to_owned(),
            target: resolved(owner, &target),
            place: element.whole,
        });
    }
    Ok(all)
}

fn resolved(owner: &str, target: &str) -> String {
    let mut steps = Vec::from_iter(owner.split('/'));
    steps.pop();
    if target.starts_with('/') {
        steps.clear();
    }
    for step in target.split('/') {
        match step {
            "" | "." => {}
            ".." => drop(steps.pop()),
            _ => steps.push(step),
        }
    }
    steps.join("/")
}

/// Takes parts out, with all that points at them, so that no program misses them.
pub fn remove(walk: &mut Walk, package: &mut Package, parts: &[String]) -> Result<()> {
    if parts.is_empty() {
        return Ok(());
    }
    for part in parts {
        package.remove(part);
        package.remove(&list_of(part));
    }
    for name in package.names() {
        let Some(owner) = name.strip_suffix(".rels") else { continue };
        let owner = owner.replace("_rels/", "");
        let list = package.read_xml(walk, &name)?;
        let mut gone = read(&owner, &list)?;
        gone.retain(|relation| parts.contains(&relation.target));
        if gone.is_empty() {
            continue;
        }
        let removals = gone.iter().map(|relation| (relation.place.clone(), String::new()));
        package.write_xml(&name, strand::changed(&list, removals.collect()));
        let xml = package.read_xml(walk, &owner)?;
        let removals = mentions(&xml, &gone)?;
        if !removals.is_empty() {
            package.write_xml(&owner, strand::changed(&xml, removals));
        }
    }
    let types = package.read_xml(walk, TYPES)?;
    let mut removals = Vec::new();
    for element in xml::elements(&types, "Override")? {
        if element.tag.get("PartName").is_some_and(|name| parts.contains(&resolved("", &name))) {
            removals.push((element.whole, String::new()));
        }
    }
    package.write_xml(TYPES, strand::changed(&types, removals));
    Ok(())
}

/// The removal of each attribute that names one of these relations.
fn mentions(xml: &str, relations: &[Relation]) -> Result<Vec<Change>> {
    let mut removals = Vec::new();
    for token in xml::tokens(xml) {
        let Token::Open(tag) = token? else { continue };
        if tag.name == "c" {
            continue;
        }
        for attribute in tag.attributes().filter(|own| own.full_name.ends_with(":id")) {
            if relations.iter().any(|relation| relation.id == attribute.value) {
                removals.push((attribute.whole, String::new()));
            }
        }
    }
    Ok(removals)
}
