//! The second copies that a workbook keeps of rows: those of pivot tables and of linked workbooks.

use super::sheet::{Cells, Shared};
use crate::base::Result;
use crate::document::grid::Sheet;
use crate::document::package::{Package, relations};
use crate::document::strand;
use crate::document::walk::{Purpose, Walk};
use crate::document::xml::{self, Token};

/// A pivot table's rows are read under their headers. A copy goes without them, as if the workbook
/// had been saved without its source data, and Excel fetches them from the sheet when it needs them.
/// Returns the part that has been read.
pub fn visit_pivot(walk: &mut Walk, package: &mut Package, name: &str) -> Result<Option<String>> {
    let related = relations::of(walk, package, name)?;
    let records = related.into_iter().find(|relation| relation.sort == "pivotCacheRecords");
    let Some(records) = records.map(|relation| relation.target) else { return Ok(None) };
    match walk.purpose {
        Purpose::Read => {
            read_records(walk, package, name, &records)?;
            return Ok(Some(records));
        }
        Purpose::Mask => {
            relations::remove(walk, package, &[records])?;
            let definition = package.read_xml(walk, name)?;
            let mut changes = Vec::new();
            for root in xml::tags(&definition, "pivotCacheDefinition")? {
                let old = root.attributes().filter(|own| own.name == "saveData");
                changes.extend(old.map(|own| (own.whole, String::new())));
                let end = root.end_of_attributes();
                changes.push((end..end, r#" saveData="0""#.to_owned()));
            }
            package.write_xml(name, strand::changed(&definition, changes));
        }
        Purpose::Restore => {}
    }
    Ok(None)
}

fn read_records(walk: &mut Walk, package: &mut Package, name: &str, records: &str) -> Result<()> {
    let definition = package.read_xml(walk, name)?;
    let mut sheet = Sheet::default();
    for (column, field) in xml::tags(&definition, "cacheField")?.iter().enumerate() {
        sheet.put(0, column, &field.get("name").unwrap_or_default())?;
    }
    let mut row = 0;
    let mut column = 0;
    package.read_in_runs(walk, records, "r", |_, run| {
        for token in xml::tokens(run) {
            let Token::Open(tag) = token? else { continue };
            if tag.name == "r" {
                row += 1;
                column = 0;
                continue;
            }
            // An `x` only points at a value in the definition, which is read there.
            if tag.name != "x"
                && let Some(value) = tag.get("v")
            {
                sheet.put(row, column, value.trim_end_matches("T00:00:00"))?;
            }
            column += 1;
        }
        Ok(())
    })?;
    walk.at(records, |walk| walk.text(sheet.into_part(None)))?;
    Ok(())
}

/// What is remembered of a linked workbook gives its formulas their results, so it stays, and is
/// treated like the workbook's own sheets. Returns its XML as it is to be.
pub fn visit_link(walk: &mut Walk, xml: &str, shared: &mut Shared) -> Result<Option<String>> {
    let mut changes = Vec::new();
    for sheet in xml::elements(xml, "sheetData")? {
        let rows = &xml[sheet.inside.clone()];
        let mut cells = Cells::default();
        cells.read(rows, walk.purpose, shared)?;
        let in_rows = cells.visit(walk, None, rows, shared)?;
        if !in_rows.is_empty() {
            changes.push((sheet.inside, strand::changed(rows, in_rows)));
        }
    }
    Ok(if changes.is_empty() { None } else { Some(strand::changed(xml, changes)) })
}
