//! Any file is read and rewritten, or refused, without a panic. A small first byte wraps the rest
//! as a part of a document, or as a stream of an hwp or a msg file.

#![no_main]

use std::io::{Cursor, Write};

use garim::base::Result;
use garim::base::text::TextFile;
use garim::document::{Document, Edit, Part, Purpose, Visitor, Walk};

const PARTS: [&str; 9] = [
    "word/document.xml",
    "xl/s.xml",
    "xl/sharedStrings.xml",
    "xl/styles.xml",
    "content.xml",
    "customXml/item1.xml",
    "xl/tables/table1.xml",
    "xl/externalLinks/externalLink1.xml",
    "xl/pivotCache/pivotCacheDefinition1.xml",
];
/// Each with the stream by which its format is known, and the flags of an hwp file.
const STREAMS: [(&str, &str, u8); 4] = [
    ("BodyText/Section0", "FileHeader", 0),
    ("ViewText/Section0", "FileHeader", 4),
    ("\u{5}HwpSummaryInformation", "FileHeader", 0),
    ("__substg1.0_10090102", "__properties_version1.0", 0),
];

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

fn compound((name, sign, flags): (&str, &str, u8), content: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new()))?;
    if let Some((folder, _)) = name.split_once('/') {
        file.create_storage(folder)?;
    }
    file.create_stream(sign)?.write_all(&[flags; 40])?;
    file.create_stream(name)?.write_all(content)?;
    Ok(file.into_inner().into_inner())
}

fn wrapped(input: &[u8]) -> Option<Vec<u8>> {
    let (first, rest) = input.split_first()?;
    match PARTS.get(usize::from(*first)) {
        Some(name) => package(name, rest).ok(),
        None => compound(*STREAMS.get(usize::from(*first) - PARTS.len())?, rest).ok(),
    }
}

/// Takes every run of digits for a value, so that each way of writing one back is reached.
struct Digits;

impl Visitor for Digits {
    fn text(&mut self, part: Part) -> Result<Vec<Edit>> {
        let mut edits = Vec::new();
        let mut start = 0;
        for run in part.text.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
            if run[0].is_ascii_digit() {
                let span = start..start + run.len();
                edits.push(Edit { span, with: "[phone_3fa91c07d2]".into(), number: None });
            }
            start += run.len();
        }
        Ok(edits)
    }

    fn plain(&mut self, _: &TextFile, _: &str) -> Result<Option<Vec<u8>>> {
        Ok(None)
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let wrapped = wrapped(input);
    let file = wrapped.as_deref().unwrap_or(input);
    let _ = Document::read(file);
    for purpose in [Purpose::Mask, Purpose::Restore] {
        let _ = Walk::new(&mut Digits, purpose).file(file);
    }
    garim_pictures::notes(file);
    garim_pictures::without_notes(file);
});
