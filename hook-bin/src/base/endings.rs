//! What a file's name says about whether it holds a list, and about the work of reading it.

use std::path::Path;

use super::is_among;

pub const TABLES: &str = "csv tsv xlsx xlsm xls ods";
pub const DATABASES: &str = "db db3 sqlite sqlite3";
/// These may hold a list too, but a folder can have thousands of them that do not.
pub const OTHER_DOCUMENTS: &str =
    "txt dat json jsonl ndjson xml vcf docx docm odt hwp hwpx pdf eml msg";
pub const ARCHIVE: &str = "zip";
/// These are looked at only when a call names them.
const NAMED_TEXTS: &str = "md html htm sql ics rtf pptx tab psv prn";
const TEXTS: &str = "csv tsv txt dat json jsonl ndjson xml vcf eml";
const SCRIPTS: &str = "py js mjs ts sh ps1 r rb pl ipynb";

/// In small letters.
pub fn of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Whether an ending in small letters is that of a table or a document.
pub fn is_of_a_document(ending: &str) -> bool {
    [TABLES, OTHER_DOCUMENTS, NAMED_TEXTS].iter().any(|endings| is_among(endings, ending))
}

/// Whether it is that of a program, which may name documents in turn.
pub fn is_of_a_script(ending: &str) -> bool {
    is_among(SCRIPTS, ending)
}

pub fn is_a_document(path: &Path) -> bool {
    is_of_a_document(&of(path))
}

/// Its rows do not carry their own labels.
pub fn is_a_table(path: &Path) -> bool {
    is_among(TABLES, &of(path)) || is_a_database(path)
}

pub fn is_a_database(path: &Path) -> bool {
    is_among(DATABASES, &of(path))
}

/// It must be unpacked or laid out before it can be read.
pub fn is_packed(path: &Path) -> bool {
    !is_among(TEXTS, &of(path)) && !is_a_database(path)
}

/// Source code and logs are not, unless their names also say so, as `list.csv.bak` does.
pub fn may_be_a_list(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let lists = [TABLES, DATABASES, OTHER_DOCUMENTS, ARCHIVE, NAMED_TEXTS];
    name.split('.').skip(1).any(|ending| lists.iter().any(|endings| is_among(endings, ending)))
}
