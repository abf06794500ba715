//! Reads a file of the history as a stream, and replaces it in one step.

use std::fs;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use super::files::File;
use super::row::Line;
use crate::base::{IoContext, Result};
use crate::claude::wire;
use crate::store::files;

const LONGEST_LINE: u64 = 24 << 20;
/// Of plain text, so many bytes' lines are taken together, as a table needs its header.
const TOGETHER: usize = 1 << 20;

pub enum Outcome<T> {
    Changed(T),
    Same,
    InUse,
}

pub fn each_line(file: &File, mut visit: impl FnMut(Line) -> Result<()>) -> Result<()> {
    read(file, &mut BufReader::new(fs::File::open(&file.path).at(&file.path)?), |_, line| {
        visit(line)
    })
}

fn read(
    file: &File,
    input: &mut impl BufRead,
    mut visit: impl FnMut(&[u8], Line) -> Result<()>,
) -> Result<()> {
    let (mut bytes, mut is_cut) = (Vec::new(), false);
    loop {
        bytes.clear();
        while input.take(LONGEST_LINE).read_until(b'\n', &mut bytes).at(&file.path)? > 0
            && !file.has_rows()
            && bytes.len() < TOGETHER
        {}
        if bytes.is_empty() {
            return Ok(());
        }
        let line = match file.has_rows() {
            _ if std::mem::replace(&mut is_cut, bytes.len() as u64 >= LONGEST_LINE) || is_cut => {
                Line::TooLong
            }
            true if bytes.trim_ascii().is_empty() => Line::Text(String::new()),
            true => {
                serde_json::from_str(&wire::well_formed(&bytes)).map_or(Line::Broken, Line::Row)
            }
            false => {
                str::from_utf8(&bytes).map_or(Line::Broken, |text| Line::Text(text.to_owned()))
            }
        };
        visit(&bytes, line)?;
    }
}

/// A line stays byte for byte unless `change` says that it has changed it.
/// `before_replacing` comes once the new file is on the disk.
pub fn rewrite<T>(
    file: &File,
    mut change: impl FnMut(&mut Line) -> Result<bool>,
    before_replacing: impl FnOnce() -> Result<T>,
) -> Result<Outcome<T>> {
    let path = &file.path;
    if file.is_in_use()? {
        return Ok(Outcome::InUse);
    }
    let (was, old) = fs::File::open(path).and_then(|old| Ok((old.metadata()?, old))).at(path)?;
    // With one name for it, what a kill has left behind is replaced the next time.
    let spare = path.with_added_extension("garim");
    files::remove(&spare)?;
    let (new, spare) =
        (files::open_private(&spare)?, tempfile::TempPath::try_from_path(&spare).at(path)?);
    let (mut input, mut output, mut is_changed) =
        (BufReader::new(old), BufWriter::new(&new), false);
    read(file, &mut input, |bytes, mut line| {
        let has_changed = change(&mut line)?;
        is_changed |= has_changed;
        match line {
            Line::Row(row) if has_changed => write!(output, "{row}")
                .and_then(|()| output.write_all(&bytes[bytes.trim_ascii_end().len()..])),
            Line::Text(text) if has_changed => output.write_all(text.as_bytes()),
            _ => output.write_all(bytes),
        }
        .at(path)
    })?;
    if !is_changed {
        return Ok(Outcome::Same);
    }
    let times = || -> io::Result<_> {
        Ok(fs::FileTimes::new().set_modified(was.modified()?).set_accessed(was.accessed()?))
    };
    output
        .flush()
        .and_then(|()| new.set_times(times()?))
        .and_then(|()| files::finish_like(&new, Some(&was)))
        .at(path)?;
    let result = before_replacing()?;
    let now = path.metadata().at(path)?;
    if (now.len(), now.modified().ok()) != (was.len(), was.modified().ok()) || file.is_in_use()? {
        return Ok(Outcome::InUse);
    }
    // Whatever is added in the last instant goes to the old file. Windows replaces none that is open.
    let rest = cfg!(unix).then_some(input);
    files::put(spare, path).at(path)?;
    rest.map(|mut rest| io::copy(&mut rest, &mut &new)).transpose().at(path)?;
    Ok(Outcome::Changed(result))
}
