//! Small documents for the tests, and ways to look into them.

use std::fs;
use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;

use crate::sandbox::Sandbox;

pub fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in entries {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn entries(content: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut zip = zip::ZipArchive::new(Cursor::new(content)).unwrap();
    let entry = |at| {
        let (mut entry, mut content) = (zip.by_index(at).unwrap(), Vec::new());
        entry.read_to_end(&mut content).unwrap();
        (entry.name().unwrap().into_owned(), content)
    };
    (0..zip::ZipArchive::new(Cursor::new(content)).unwrap().len()).map(entry).collect()
}

pub fn compound(streams: &[(&str, &[u8])]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    for (path, content) in streams {
        file.create_storage_all(path.rsplit_once('/').map_or("/", |(folder, _)| folder)).unwrap();
        file.create_stream(path).unwrap().write_all(content).unwrap();
    }
    file.into_inner().into_inner()
}

pub fn wide(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

pub fn there_and_back(sandbox: &Sandbox, content: &[u8]) -> [Vec<u8>; 2] {
    ["copy", "back"].iter().for_each(|name| drop(fs::remove_file(sandbox.path(name))));
    sandbox.write("original", content);
    sandbox.garim(&["mask", "original", "--output", "copy"]).ok();
    sandbox.garim(&["restore", "copy", "--output", "back"]).ok();
    ["copy", "back"].map(|name| fs::read(sandbox.path(name)).unwrap())
}

/// The names and the contents of all the parts of a zip file.
pub fn all_of(content: &[u8]) -> String {
    let part = |(name, content): (String, Vec<u8>)| {
        name + "\n" + &String::from_utf8_lossy(&content) + "\n"
    };
    entries(content).into_iter().map(part).collect()
}

pub fn word(body: &str) -> Vec<u8> {
    let document = format!("<w:document>{body}</w:document>");
    zipped(&[("[Content_Types].xml", b"<Types/>"), ("word/document.xml", document.as_bytes())])
}

/// `names` lists its one sheet, whose id is `r1`, and any defined names.
pub fn workbook(names: &str, rows: &str, others: &[(&str, &str)]) -> Vec<u8> {
    let book = format!("<workbook>{names}</workbook>");
    let sheet = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
    let own = [
        ("[Content_Types].xml", "<Types/>"),
        ("xl/workbook.xml", &book),
        ("xl/_rels/workbook.xml.rels", r#"<R><Relationship Id="r1" Target="s.xml"/></R>"#),
        ("xl/s.xml", &sheet),
    ];
    zipped(&Vec::from_iter(own.iter().chain(others).map(|(name, xml)| (*name, xml.as_bytes()))))
}
