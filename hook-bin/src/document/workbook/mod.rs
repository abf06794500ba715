//! An xlsx workbook: its cells, and the names that its formulas use.

mod caches;
mod sheet;
mod strings;
mod styles;

use std::collections::{HashMap, HashSet};

use super::package::{Package, relations};
use super::part::{self, Edit, Role};
use super::strand::{self, as_identifier, with_usual_tags};
use super::walk::{Purpose, Walk};
use super::xml::{self, Renames, Sort};
use crate::base::{Error, Result, Unreadable};
use sheet::{Cells, Shared};
use strings::Strings;
use styles::Styles;

const BOOK: &str = "xl/workbook.xml";
const LONGEST_SHEET_NAME: usize = 31;

/// What the rest of the package needs to know.
#[derive(Default)]
pub struct Done {
    /// The parts whose cells have been seen to.
    pub parts: HashSet<String>,
    pub renames: Renames,
}

/// Does nothing to a package that is no workbook.
pub fn visit(walk: &mut Walk, package: &mut Package) -> Result<Done> {
    let mut done = Done::default();
    if !package.has(BOOK) {
        return Ok(done);
    }
    let book = package.read_xml(walk, BOOK)?;
    let related = relations::of(walk, package, BOOK)?;
    let part_for = |sort: &str| {
        let relation = related.iter().find(|relation| relation.sort == sort);
        relation.map_or_else(|| format!("xl/{sort}.xml"), |relation| relation.target.clone())
    };
    let strings_name = part_for("sharedStrings");
    let styles_name = part_for("styles");
    let is_1904 = xml::tags(&book, "workbookPr")?.iter().any(|tag| tag.is_set("date1904"));
    let mut shared = Shared {
        strings: Strings::default(),
        styles: Styles::read(package.read_xml(walk, &styles_name)?, is_1904)?,
        column_names: HashSet::new(),
        headers: HashMap::new(),
    };

    let mut names = names_of(&book, "definedName", "name")?;
    for name in parts_in(package, "xl/tables/") {
        let table = package.read_xml(walk, &name)?;
        names.extend(names_of(&table, "table", "name")?);
        names.extend(names_of(&table, "table", "displayName")?);
        let columns = names_of(&table, "tableColumn", "name")?.into_iter();
        shared.column_names.extend(columns.map(|column| column.replace("_x000a_", "\n")));
    }
    done.renames.sheets = rename_sheets(walk, names_of(&book, "sheet", "name")?)?;
    done.renames.names = rename_ranges(walk, names)?;

    package.read_in_runs(walk, &strings_name, "si", |walk, run| {
        shared.strings.read(run)?;
        read_around_cells(walk, &strings_name, run, &done.renames)
    })?;
    for (sheet, number) in xml::tags(&book, "sheet")?.iter().zip(1..) {
        let id = sheet.get("id").unwrap_or_default();
        // A sheet that is not found here is still searched, as any other part is.
        let Some(relation) = related.iter().find(|relation| relation.id == id) else { continue };
        if done.parts.insert(relation.target.clone()) {
            visit_sheet(walk, package, &relation.target, number, &mut shared, &done.renames)?;
        }
    }
    for name in parts_in(package, "xl/externalLinks/") {
        let link = package.read_xml(walk, &name)?;
        if let Some(new) = walk.at(&name, |walk| caches::visit_link(walk, &link, &mut shared))? {
            package.write_xml(&name, new);
        }
        read_around_cells(walk, &name, &link, &done.renames)?;
        done.parts.insert(name);
    }
    for name in parts_in(package, "xl/pivotCache/pivotCacheDefinition") {
        done.parts.extend(caches::visit_pivot(walk, package, &name)?);
    }

    walk.at(&strings_name, |walk| shared.strings.visit_unused(walk))?;
    if shared.strings.has_changed() {
        let strings = shared.strings.written_into(&package.read_xml(walk, &strings_name)?)?;
        package.write_xml(&strings_name, strings);
    }
    if let Some(styles) = shared.styles.changed()? {
        package.write_xml(&styles_name, styles);
    }
    done.parts.insert(strings_name);
    done.renames.columns = shared.headers;
    Ok(done)
}

fn parts_in(package: &Package, start: &str) -> Vec<String> {
    let mut names = package.names();
    names.retain(|name| name.starts_with(start) && name.ends_with(".xml"));
    names
}

fn names_of(xml: &str, element: &str, attribute: &str) -> Result<Vec<String>> {
    let tags = xml::tags(xml, element)?;
    Ok(tags.iter().filter_map(|tag| tag.get(attribute)).map(String::from).collect())
}

fn visit_sheet(
    walk: &mut Walk,
    package: &mut Package,
    name: &str,
    number: usize,
    shared: &mut Shared,
    renames: &Renames,
) -> Result<()> {
    let mut cells = Cells::default();
    if walk.purpose == Purpose::Read {
        package.read_in_runs(walk, name, "row", |walk, run| {
            cells.read(run, Purpose::Read, shared)?;
            read_around_cells(walk, name, run, renames)
        })?;
        return cells.visit(walk, Some(number), "", shared).map(drop);
    }
    let xml = package.read_xml(walk, name)?;
    cells.read(&xml, walk.purpose, shared)?;
    let changes = cells.visit(walk, Some(number), &xml, shared)?;
    if !changes.is_empty() {
        package.write_xml(name, strand::changed(&xml, changes));
    }
    Ok(())
}

/// A part that is only read is unpacked once, so its formulas and all else are read with its cells.
fn read_around_cells(walk: &mut Walk, name: &str, xml: &str, renames: &Renames) -> Result<()> {
    if walk.purpose == Purpose::Read {
        walk.at(name, |walk| xml::visit(walk, xml, Sort::Cells, renames))?;
    }
    Ok(())
}

fn edits_of_names(walk: &mut Walk, names: &[String]) -> Result<Vec<Vec<Edit>>> {
    let views = Vec::from_iter(names.iter().map(|name| with_usual_tags(name)));
    walk.at(BOOK, |walk| walk.lines(Role::Field, &views))
}

/// A sheet's name may have no square brackets, so a tag in it has round ones.
fn rename_sheets(walk: &mut Walk, names: Vec<String>) -> Result<HashMap<String, String>> {
    let in_round_brackets = |edit: &Edit| edit.with.replace('[', "(").replace(']', ")");
    let mut renames = HashMap::new();
    for ((old, edits), number) in names.iter().zip(edits_of_names(walk, &names)?).zip(1..) {
        let mut new = part::applied_as(old, &edits, in_round_brackets);
        if let Some(first) = edits.first()
            && new.chars().count() > LONGEST_SHEET_NAME
        {
            let short = format!("{number} {}", in_round_brackets(first));
            new = short.chars().take(LONGEST_SHEET_NAME).collect();
            walk.gaps.push(Error::Unreadable(Unreadable::SheetName));
        }
        renames.insert(old.to_lowercase(), new);
    }
    Ok(renames)
}

fn rename_ranges(walk: &mut Walk, mut names: Vec<String>) -> Result<HashMap<String, String>> {
    names.sort_unstable();
    names.dedup();
    let edits = edits_of_names(walk, &names)?;
    let renamed = |(old, edits): (&String, Vec<Edit>)| {
        (old.to_lowercase(), part::applied_as(old, &edits, as_identifier))
    };
    Ok(names.iter().zip(edits).map(renamed).collect())
}
