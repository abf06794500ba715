//! The activity log as a CSV file that Excel opens correctly, in Korea too.

use std::io;
use std::path::Path;

use jiff::tz::TimeZone;

use crate::base::{IoContext, Kind, Result};
use crate::msg;
use crate::store::activity::{self, Filter};
use crate::store::{Store, files};

/// Without it, Korean Excel reads UTF-8 as CP949.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Writes every entry that matches, newest first, and returns how many there were.
pub fn write(store: &Store, filter: &Filter, path: &Path) -> Result<usize> {
    let (language, zone) = (store.language(), TimeZone::system());
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let mut row = |cells: Vec<String>| {
        writer.write_record(cells.into_iter().map(as_text)).map_err(io::Error::from).at(path)
    };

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
    row(titles.iter().map(|title| title.say(language)).chain(kinds).collect())?;
    let mut count = 0;
    activity::each(store, filter, None, |entry| {
        count += 1;
        let time = zone.to_datetime(entry.at).strftime("%Y-%m-%d %H:%M:%S").to_string();
        let [action, outcome, approver] = entry.in_words(language);
        let [rule, reason] = entry.why(language);
        let facts = [
            time,
            action,
            entry.source_in_words(language),
            entry.project,
            reason,
            rule,
            outcome,
            approver,
            entry.files.join("\n"),
        ];
        row(facts
            .into_iter()
            .chain(Kind::ALL.map(|kind| entry.counts.of(kind).to_string()))
            .collect())
    })?;
    files::write(path, &writer.into_inner().map_err(|error| error.into_error()).at(path)?)?;
    Ok(count)
}

/// A spreadsheet would run a cell that starts like a formula.
fn as_text(cell: String) -> String {
    let starts_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if starts_formula { format!("'{cell}") } else { cell }
}
