//! Zip files: the documents of Word, Excel, PowerPoint, Hangul and OpenDocument, and any other.

mod entries;
pub mod relations;

use std::collections::HashSet;

use garim_pictures::Picture;

pub use entries::Package;

use super::part::{self, Role};
use super::strand::{as_identifier, with_usual_tags};
use super::walk::{Purpose, Walk};
use super::xml::{self, Renames, Sort};
use crate::base::{Error, Result, Unreadable, is_among};

const MARKUP: &str = "xml rels vml hpf rdf svg psmdcp";
/// How the names start, in lower case, of the parts that hold what a document is about.
const BODIES: [&str; 5] =
    ["word/document", "ppt/slides/slide", "contents/section", "content.xml", "word/footnotes"];

/// What is done with a part of a document.
#[derive(PartialEq, Eq)]
enum Treatment {
    /// It is searched as XML, or as a file of whatever format it has.
    Search,
    /// A font, which holds nothing that the document's author wrote.
    Pass,
    /// The document does not need it, and a copy goes without it and all that points at it.
    Remove,
    /// A preview or a cache that its program expects to find. A copy has it empty.
    Empty,
    /// Macros, which cannot be read, and for which nothing can stand in.
    Macros,
    /// A script of Hangul's, in UTF-16 with no mark.
    Script,
}

fn treatment(name: &str) -> Treatment {
    let name = name.to_lowercase();
    let starts = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
    let ending = name.rsplit('.').next().unwrap_or_default();
    if starts(&["word/fonts/", "ppt/fonts/", "fonts/"]) && is_among("odttf fntdata ttf otf", ending)
    {
        Treatment::Pass
    } else if starts(&["docprops/thumbnail", "_xmlsignatures/"])
        || name.contains("/printersettings/")
    {
        Treatment::Remove
    } else if starts(&["thumbnails/", "preview/prv", "layout-cache", "objectreplacements/"]) {
        Treatment::Empty
    } else if name.ends_with("/vbaproject.bin") {
        Treatment::Macros
    } else if starts(&["scripts/headerscripts", "scripts/sourcescripts"]) {
        Treatment::Script
    } else {
        Treatment::Search
    }
}

/// For a copy, what the document does not need is gone before anything else is done.
pub fn open_document<'a>(walk: &mut Walk, content: &'a [u8]) -> Result<Package<'a>> {
    let mut package = Package::open(content)?;
    if package.read_xml(walk, "META-INF/manifest.xml")?.contains(":encryption-data") {
        return Err(Error::Unreadable(Unreadable::Locked));
    }
    if package.has("xl/workbook.bin") {
        return Err(Error::Unreadable(Unreadable::OlderOffice));
    }
    if walk.purpose == Purpose::Mask {
        let mut needless = Vec::new();
        for name in package.names() {
            match treatment(&name) {
                Treatment::Remove => needless.push(name),
                Treatment::Macros => {
                    walk.leave_out(&name, Unreadable::Binary);
                    needless.push(name);
                }
                _ => {}
            }
        }
        relations::remove(walk, &mut package, &needless)?;
    }
    Ok(package)
}

/// `with_cells` names the parts whose cells have been seen to. If the package is only being read,
/// all the rest of those parts has been too.
pub fn visit_parts(
    walk: &mut Walk,
    mut package: Package,
    with_cells: &HashSet<String>,
    renames: &Renames,
) -> Result<Option<Vec<u8>>> {
    let mut names = package.names();
    // So that the tenth slide comes after the ninth.
    names.sort_by(|a, b| a.len().cmp(&b.len()).then_with(|| a.cmp(b)));
    for name in &names {
        let is_done = walk.purpose == Purpose::Read && with_cells.contains(name);
        let lower = name.to_lowercase();
        match treatment(name) {
            _ if is_done || name.ends_with('/') => {}
            Treatment::Pass | Treatment::Remove => {}
            Treatment::Empty if walk.purpose == Purpose::Mask => {
                make_empty(walk, &mut package, name)?;
            }
            Treatment::Empty if lower.ends_with(".txt") => visit_file(walk, &mut package, name)?,
            Treatment::Empty => {}
            Treatment::Script => visit_script(walk, &mut package, name)?,
            Treatment::Search if is_among(MARKUP, lower.rsplit('.').next().unwrap_or_default()) => {
                let sort = if with_cells.contains(name) { Sort::Cells } else { sort_of(&lower) };
                visit_markup(walk, &mut package, name, sort, renames)?;
            }
            Treatment::Search
                if name == "mimetype" && is_a_media_type(&package.read(walk, name)?) => {}
            Treatment::Search | Treatment::Macros => visit_file(walk, &mut package, name)?,
        }
    }
    let views = Vec::from_iter(names.iter().map(|name| with_usual_tags(name)));
    for (name, edits) in names.iter().zip(walk.lines(Role::Settings, &views)?) {
        if !edits.is_empty() {
            package.rename(name, part::applied_as(name, &edits, as_identifier));
        }
    }
    package.save(walk.purpose)
}

/// A picture becomes a grey one, which its program can still show.
fn make_empty(walk: &mut Walk, package: &mut Package, name: &str) -> Result<()> {
    let is_a_picture = Picture::is_one(&package.read(walk, name)?);
    let content = if is_a_picture { Picture::grey().save()? } else { Vec::new() };
    package.write(name, content);
    Ok(())
}

fn visit_markup(
    walk: &mut Walk,
    package: &mut Package,
    name: &str,
    sort: Sort,
    renames: &Renames,
) -> Result<()> {
    let old = package.read_xml(walk, name)?;
    if let Some(new) = walk.at(name, |walk| xml::visit(walk, &old, sort, renames))? {
        package.write_xml(name, new);
    }
    Ok(())
}

fn sort_of(name: &str) -> Sort {
    if BODIES.iter().any(|body| name.starts_with(body)) {
        Sort::Body
    } else if name.starts_with("customxml/item") && !name.starts_with("customxml/itemprops") {
        Sort::Data
    } else {
        Sort::Other
    }
}

fn is_a_media_type(content: &[u8]) -> bool {
    content.iter().all(|byte| byte.is_ascii_lowercase() || b"/.+-\n".contains(byte))
}

fn visit_file(walk: &mut Walk, package: &mut Package, name: &str) -> Result<()> {
    let content = package.read(walk, name)?;
    if !content.is_empty()
        && let Some(new) = walk.inner(name, &content)?
    {
        package.write(name, new);
    }
    Ok(())
}

fn visit_script(walk: &mut Walk, package: &mut Package, name: &str) -> Result<()> {
    let content = package.read(walk, name)?;
    let is_wide = content.len().is_multiple_of(2) && content.contains(&0);
    if !is_wide {
        return visit_file(walk, package, name);
    }
    let script = encoding_rs::UTF_16LE.decode_without_bom_handling(&content).0;
    let edits =
        walk.at(name, |walk| walk.text(part::Part::new(Role::Aside, script.to_string())))?;
    if !edits.is_empty() {
        let script = part::applied(&script, &edits);
        package.write(name, Vec::from_iter(script.encode_utf16().flat_map(u16::to_le_bytes)));
    }
    Ok(())
}

/// Any other zip file. Each file in it is seen in its own format, and so are their names.
pub fn visit_archive(walk: &mut Walk, content: &[u8]) -> Result<Option<Vec<u8>>> {
    let mut package = Package::open(content)?;
    for name in package.names() {
        // macOS and Windows leave their own notes and previews in a folder.
        let is_litter = name.starts_with("__MACOSX/")
            || matches!(name.rsplit('/').next(), Some(".DS_Store" | "Thumbs.db"));
        if is_litter && walk.purpose == Purpose::Mask {
            package.remove(&name);
        } else {
            visit_file(walk, &mut package, &name)?;
        }
    }
    let names = package.names();
    for (name, edits) in names.iter().zip(walk.lines(Role::Aside, &names)?) {
        if !edits.is_empty() {
            package.rename(name, part::applied(name, &edits));
        }
    }
    package.save(walk.purpose)
}
