//! The activity log as a CSV file that Excel opens correctly, in Korea too.

use std::io;
use std::path::Path;

use jiff::tz::TimeZone;

use crate::base::{IoContext, Kind, Language, Result};
use crate::msg;
use crate::store::activity::{self, Entry, Filter};
use crate::store::{Store, files};

/// Without it, Korean Excel reads UTF-8 as CP949.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Writes every entry that matches, newest first, and returns how many there were.
pub fn write(store: &Store, filter: &Filter, path: &Path) -> Result<usize> {
    let language = store.language();
    let zone = TimeZone::system();
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let mut write_row = |cells: Vec<String>| {
        writer.write_record(cells.into_iter().map(as_text)).map_err(io::Error::from).at(path)
    };
    write_row(header(language))?;
    let mut count = 0;
    activity::each(store, filter, None, |entry| {
        count += 1;
        write_row(row(entry, &zone, language))
    })?;
    let content = writer.into_inner().map_err(|error| error.into_error()).at(path)?;
    files::write(path, &content)?;
    Ok(count)
}

fn header(language: Language) -> Vec<String> {
    let titles = [
        msg!("column-time"),
        msg!("column-action"),
        msg!("column-source"),
        msg!("column-project"),
        msg!("column-reason"),
        msg!("column-rule"),
        msg!("column-outcome"),
        msg!("column-approver"),
        msg!("column-files"),
    ];
    let kinds = Kind::ALL.map(|kind| kind.label(language).to_owned());
    titles.iter().map(|title| title.say(language)).chain(kinds).collect()
}

fn row(entry: Entry, zone: &TimeZone, language: Language) -> Vec<String> {
    let time = zone.to_datetime(entry.at).strftime("%Y-%m-%d %H:%M:%S").to_string();
    let [action, outcome, approver] = entry.in_words(language);
    let [rule, reason] = entry.why(language);
    let source = entry.source_in_words(language);
    let files = entry.files.join("\n");
    let mut cells =
        vec![time, action, source, entry.project, reason, rule, outcome, approver, files];
    cells.extend(Kind::ALL.map(|kind| entry.counts.of(kind).to_string()));
    cells
}

/// A spreadsheet would run a cell that starts like a formula.
fn as_text(cell: String) -> String {
    let starts_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if starts_formula { format!("'{cell}") } else { cell }
}
