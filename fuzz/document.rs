//! Any file is read, or refused, without a panic. A first byte below 4 wraps the rest as a part of a document.

#![no_main]

use std::io::{Cursor, Write};

use garim::document::Document;

const PARTS: [&str; 4] = ["word/document.xml", "xl/s.xml", "xl/sharedStrings.xml", "xl/styles.xml"];

fn package(name: &str, content: &[u8]) -> zip::result::ZipResult<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in [
        ("[Content_Types].xml", &b"<T/>"[..]),
        ("xl/workbook.xml", br#"<w><sheet name="A" r:id="a"/></w>"#),
        ("xl/_rels/workbook.xml.rels", br#"<R><Relationship Id="a" Target="s.xml"/></R>"#),
        (name, content),
    ] {
        zip.start_file(
            name,
            zip::write::SimpleFileOptions::default()
                .compression_method(zip::CompressionMethod::Stored),
        )?;
        zip.write_all(content)?;
    }
    Ok(zip.finish()?.into_inner())
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let wrapped = input
        .split_first()
        .and_then(|(first, rest)| package(PARTS.get(usize::from(*first))?, rest).ok());
    let _ = Document::read(wrapped.as_deref().unwrap_or(input));
});
