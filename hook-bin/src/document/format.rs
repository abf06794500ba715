//! What a file is, by its bytes.

use garim_pictures::Picture;

use crate::base::is_among;

const MAIL_HEADERS: &str =
    "from to date subject received mime-version message-id return-path content-type";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// With CSV, HTML, vCard and iCalendar, whose markup and folds detection sees through.
    Text,
    Picture,
    Pdf,
    /// docx, xlsx, pptx or hwpx.
    Package,
    /// Any other zip file, such as one of OpenDocument.
    Archive,
    Mail,
    /// xls, hwp or msg.
    Compound,
    Rtf,
}

impl Format {
    pub fn of(content: &[u8]) -> Self {
        let has = |name: &[u8]| memchr::memmem::rfind(content, name).is_some();
        match content {
            [b'%', b'P', b'D', b'F', b'-', ..] => Self::Pdf,
            [b'P', b'K', 3, 4, ..] => match zip::ZipArchive::new(std::io::Cursor::new(content)) {
                Ok(zip)
                    if ["[Content_Types].xml", "Contents/content.hpf"]
                        .iter()
                        .any(|name| zip.index_for_name(name).is_some()) =>
                {
                    Self::Package
                }
                _ => Self::Archive,
            },
            [0xd0, 0xcf, 0x11, 0xe0, ..] => Self::Compound,
            _ if content.starts_with(br"{\rtf1") => Self::Rtf,
            _ if Picture::is_one(content) => Self::Picture,
            _ if has_mail_headers(content)
                && (has(b"Content-Type:") || has(b"Content-type:") || has(b"=?")) =>
            {
                Self::Mail
            }
            _ => Self::Text,
        }
    }

    pub fn goes_both_ways(self) -> bool {
        matches!(self, Self::Text | Self::Package | Self::Mail)
    }

    /// Whether its safe copy is its text alone.
    pub fn is_only_read(self) -> bool {
        matches!(self, Self::Archive | Self::Compound | Self::Rtf)
    }
}

fn has_mail_headers(content: &[u8]) -> bool {
    let lines = content
        .trim_ascii_start()
        .split(|byte| *byte == b'\n')
        .take(1000)
        .take_while(|line| !line.trim_ascii().is_empty());
    let name = |line: &[u8]| {
        Some(
            str::from_utf8(&line[..memchr::memchr(b':', line)?])
                .ok()?
                .trim_start_matches('\u{feff}')
                .to_lowercase(),
        )
        .filter(|name| !name.contains([' ', '"']))
    };
    let names = lines.filter(|line| !line[0].is_ascii_whitespace()).map_while(name);
    names.filter(|name| is_among(MAIL_HEADERS, name)).count() > 1
}
