//! Safe copies and scans of large workbooks, beside the same rows as text. Needs GNU `time` and
//! `prlimit` in /usr/bin.

#[allow(dead_code, reason = "each case runs once, so there is no median")]
mod rig;

use std::fmt::Write as _;
use std::fs;
use std::io::{self, Cursor, Write};
use std::path::Path;

use rig::{GARIM, customers, time};
use zip::write::SimpleFileOptions;

const CAP: &str = "--data=536870912";

/// With shared strings, as Excel saves it, and with so many further columns of numbers.
fn workbook(table: &str, numbers: usize) -> io::Result<Vec<u8>> {
    let mut strings = String::from("<sst>");
    let mut sheet = String::from("<worksheet><sheetData>");
    let mut count = 0;
    for (line, row) in table.lines().zip(1..) {
        let _ = write!(sheet, r#"<row r="{row}">"#);
        let mut addresses = (0..).map(|column| format!("{}{row}", letters(column)));
        for (cell, address) in line.split(',').zip(addresses.by_ref()) {
            let _ = write!(strings, "<si><t>{cell}</t></si>");
            let _ = write!(sheet, r#"<c r="{address}" t="s"><v>{count}</v></c>"#);
            count += 1;
        }
        for (at, address) in (0..numbers).zip(addresses) {
            let _ =
                write!(sheet, r#"<c r="{address}"><v>{}</v></c>"#, (row * 31 + at * 977) % 90_000);
        }
        sheet += "</row>";
    }
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in [
        ("[Content_Types].xml", "<Types/>"),
        ("xl/workbook.xml", r#"<workbook><sheet name="A" r:id="a"/></workbook>"#),
        ("xl/_rels/workbook.xml.rels", r#"<R><Relationship Id="a" Target="sheet.xml"/></R>"#),
        ("xl/sheet.xml", &(sheet + "</sheetData></worksheet>")),
        ("xl/sharedStrings.xml", &(strings + "</sst>")),
    ] {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(xml.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

fn letters(column: u8) -> String {
    let last = char::from(b'A' + column % 26);
    if column < 26 { last.into() } else { format!("A{last}") }
}

/// Prints the time and the peak memory of one run with a new vault, and returns the time.
fn row(home: &Path, name: &str, content: &[u8], arguments: &[&str]) -> io::Result<f64> {
    fs::write(home.join("input"), content)?;
    let _ = fs::remove_dir_all(home.join("garim"));
    let _ = fs::remove_file(home.join("copy"));
    let start = ["/usr/bin/time", "-qf%M", "/usr/bin/prlimit", CAP, GARIM];
    let (elapsed, output) = time(home, &[&start, arguments].concat())?;
    let kilobytes: f64 =
        String::from_utf8_lossy(&output.stderr).trim().parse().map_err(io::Error::other)?;
    println!("{name:44}{:>7.1} s{:>6.0} MB", elapsed / 1000.0, kilobytes / 1024.0);
    Ok(elapsed)
}

fn main() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let home = folder.path();
    let copy = ["mask", "input", "--output", "copy"];
    let (few, many) = (customers(0..10_000), customers(0..100_000));
    println!("Each under a cap of 512 MB");
    let small = row(home, "Copy, workbook of 10,000 rows", &workbook(&few, 0)?, &copy)?;
    let large = row(home, "Copy, workbook of 100,000 rows", &workbook(&many, 0)?, &copy)?;
    let text = row(home, "Copy, the same rows as CSV", many.as_bytes(), &copy)?;
    let wide = workbook(&customers(0..180_000), 23)?;
    row(home, "Scan, workbook of 180,000 rows by 30 columns", &wide, &["scan", "input"])?;
    println!("Ten times the rows: {:.1} times the time", large / small);
    println!("A workbook: {:.1} times the time of its CSV", large / text);
    Ok(())
}
