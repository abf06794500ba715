//! Tells the format of a file by its bytes, whatever its name says.

use std::io::Cursor;

use garim_pictures::Picture;
use memchr::memmem;

use crate::base::is_among;

const MAIL_HEADERS: &str =
    "from to date subject received mime-version message-id return-path content-type";
/// Each is the part by which a family of documents lists its other parts.
const MANIFESTS: [&str; 3] =
    ["[Content_Types].xml", "Contents/content.hpf", "META-INF/manifest.xml"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// With CSV, HTML, vCard and iCalendar, whose markup and folds detection sees through.
    Text,
    Picture,
    Pdf,
    /// docx, xlsx, pptx, hwpx, odt, ods or odp.
    Package,
    /// Any other zip file.
    Archive,
    /// One mail, or a mailbox of them.
    Mail,
    /// xls, hwp or msg.
    Compound,
    Rtf,
}

impl Format {
    pub fn of(content: &[u8]) -> Self {
        let start = content.strip_prefix("\u{feff}".as_bytes()).unwrap_or(content);
        let start = start.trim_ascii_start();
        // A text may mention a PDF's mark further on, so only the very start counts.
        if infer::archive::is_pdf(&start[..start.len().min(4)]) {
            Self::Pdf
        } else if infer::archive::is_zip(content) {
            if has_a_manifest(content) { Self::Package } else { Self::Archive }
        } else if infer::archive::is_msi(content) {
            // An installer is a compound file too, and has the same mark.
            Self::Compound
        } else if infer::archive::is_rtf(start) {
            Self::Rtf
        } else if Picture::is_one(content) || infer::image::is_png(content) {
            Self::Picture
        } else if has_mail_headers(start) && has_encoded_parts(content) {
            Self::Mail
        } else {
            Self::Text
        }
    }

    /// Whether values can be put back into its safe copy.
    pub fn goes_both_ways(self) -> bool {
        !matches!(self, Self::Picture | Self::Pdf | Self::Compound)
    }
}

fn has_a_manifest(content: &[u8]) -> bool {
    zip::ZipArchive::new(Cursor::new(content))
        .is_ok_and(|zip| MANIFESTS.iter().any(|name| zip.index_for_name(name).is_some()))
}

/// A mail without encoded parts can be read as plain text.
fn has_encoded_parts(content: &[u8]) -> bool {
    ["Content-Type:", "Content-type:", "content-type:", "CONTENT-TYPE:", "=?"]
        .iter()
        .any(|sign| memmem::find(content, sign.as_bytes()).is_some())
}

fn has_mail_headers(content: &[u8]) -> bool {
    const MOST_HEADER_LINES: usize = 1000;
    // A mailbox has a line of its own above each mail.
    let skipped = usize::from(content.starts_with(b"From "));
    let mut known = 0;
    for line in content.split(|byte| *byte == b'\n').skip(skipped).take(MOST_HEADER_LINES) {
        if line.trim_ascii().is_empty() {
            break;
        }
        if line[0].is_ascii_whitespace() {
            continue;
        }
        let Some(name) = header_name(line) else { break };
        if is_among(MAIL_HEADERS, &name) {
            known += 1;
        }
    }
    // What a signed mail has inside it starts with nothing but its type.
    known > 1 || content.starts_with(b"Content-Type: multipart/")
}

fn header_name(line: &[u8]) -> Option<String> {
    let name = str::from_utf8(&line[..memchr::memchr(b':', line)?]).ok()?;
    if name.contains([' ', '"']) { None } else { Some(name.to_lowercase()) }
}
