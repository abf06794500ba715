//! Reads a file of the history as a stream, and replaces it in one step.

use std::fs;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::Path;

use tempfile::TempPath;

use super::files::{File, Format};
use super::line::Line;
use crate::base::{IoContext, Result};
use crate::store::{Home, files};

const LONGEST_LINE: u64 = 24 << 20;
/// So many bytes of plain text are read together, since a table's rows need its header.
const TOGETHER: usize = 1 << 20;
/// So many of the last bytes that were read tell a file that grew from one that was written anew.
const LANDMARK: usize = 4096;

/// Keeps every other Garim process from changing the history until the lock is dropped.
pub fn wait_for_the_lock(home: &Home) -> Result<fs::File> {
    let lock = files::open_private(&home.history_lock())?;
    lock.lock().at(&home.history_lock())?;
    Ok(lock)
}

/// As [`wait_for_the_lock`], but `None` if another process has it.
pub fn take_the_lock_if_free(home: &Home) -> Result<Option<fs::File>> {
    let lock = files::open_private(&home.history_lock())?;
    Ok(lock.try_lock().is_ok().then_some(lock))
}

pub struct Reader<'a> {
    file: &'a File,
    input: BufReader<fs::File>,
    /// The file as it was when it was opened.
    opened: fs::Metadata,
    /// How many of its bytes have been read.
    pub position: u64,
    last_bytes: Vec<u8>,
    is_inside_a_long_line: bool,
}

impl<'a> Reader<'a> {
    pub fn open(file: &'a File, position: u64) -> Result<Self> {
        let mut input = fs::File::open(&file.path).at(&file.path)?;
        let opened = input.metadata().at(&file.path)?;
        input.seek(SeekFrom::Start(position)).at(&file.path)?;
        Ok(Self {
            file,
            input: BufReader::new(input),
            opened,
            position,
            last_bytes: Vec::new(),
            is_inside_a_long_line: false,
        })
    }

    pub fn next_line(&mut self) -> Result<Option<Line>> {
        let was_inside_a_long_line = self.is_inside_a_long_line;
        let Some(bytes) = self.next_bytes()? else { return Ok(None) };
        if was_inside_a_long_line || self.is_inside_a_long_line {
            return Ok(Some(Line::too_long(bytes)));
        }
        Ok(Some(Line::parse(self.file.format, bytes)))
    }

    /// As [`Self::next_line`], without the cost of parsing it.
    pub fn next_bytes(&mut self) -> Result<Option<Vec<u8>>> {
        let wanted = match self.file.format {
            Format::Rows => 1,
            Format::Text => TOGETHER,
            Format::Document => LONGEST_LINE as usize,
        };
        let mut bytes = Vec::new();
        while bytes.len() < wanted {
            let mut limited = self.input.by_ref().take(LONGEST_LINE);
            if limited.read_until(b'\n', &mut bytes).at(&self.file.path)? == 0 {
                break;
            }
        }
        if bytes.is_empty() {
            return Ok(None);
        }
        self.is_inside_a_long_line = bytes.len() as u64 >= LONGEST_LINE && !bytes.ends_with(b"\n");
        self.position += bytes.len() as u64;
        self.last_bytes = bytes[bytes.len().saturating_sub(LANDMARK)..].to_vec();
        Ok(Some(bytes))
    }

    fn is_unchanged(&self) -> io::Result<bool> {
        let now = self.file.path.metadata()?;
        Ok(now.len() == self.opened.len() && now.modified()? == self.opened.modified()?)
    }

    /// Whether all that was read is still in its place, so that the file can only have grown.
    fn has_only_grown(&self) -> io::Result<bool> {
        let mut now = fs::File::open(&self.file.path)?;
        now.seek(SeekFrom::Start(self.position - self.last_bytes.len() as u64))?;
        let mut found = vec![0; self.last_bytes.len()];
        let is_long_enough = now.read_exact(&mut found).is_ok();
        Ok(is_long_enough && !found.is_empty() && found == self.last_bytes)
    }
}

pub enum Outcome {
    Replaced,
    /// Its conversation is open.
    InUse,
    /// Another program saved it meanwhile.
    Changed,
}

/// The new content of a file. It is removed if it is dropped before it has taken the file's place.
pub struct Spare<'a> {
    file: &'a File,
    output: BufWriter<fs::File>,
    path: TempPath,
}

impl<'a> Spare<'a> {
    pub fn begin(file: &'a File) -> Result<Self> {
        files::remove(&file.spare())?;
        Self::open(file)
    }

    /// Goes on with one that was set aside, unless it is no longer as it was left.
    pub fn resume(file: &'a File, length: u64) -> Result<Option<Self>> {
        if file.spare().metadata().is_ok_and(|spare| spare.len() == length) {
            return Self::open(file).map(Some);
        }
        Ok(None)
    }

    fn open(file: &'a File) -> Result<Self> {
        let output = BufWriter::new(files::open_private(&file.spare())?);
        let path = TempPath::try_from_path(file.spare()).at(&file.path)?;
        Ok(Self { file, output, path })
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.output.write_all(bytes).at(&self.file.path)
    }

    /// Keeps it for [`Self::resume`], and returns its length.
    pub fn set_aside(mut self) -> Result<u64> {
        self.output.flush().at(&self.file.path)?;
        self.output.get_ref().sync_all().at(&self.file.path)?;
        self.path.disable_cleanup(true);
        Ok(self.output.get_ref().metadata().at(&self.file.path)?.len())
    }

    /// Puts it in the place of the file that `reader` has read to its end, with that file's times
    /// and permissions.
    pub fn replace(self, reader: Reader) -> Result<Outcome> {
        let file = self.file;
        self.sync_like(&reader.opened).at(&file.path)?.put_in_place(reader)
    }

    fn sync_like(mut self, model: &fs::Metadata) -> io::Result<Self> {
        self.output.flush()?;
        let times = fs::FileTimes::new().set_modified(model.modified()?);
        self.output.get_ref().set_times(times.set_accessed(model.accessed()?))?;
        files::finish_like(self.output.get_ref(), Some(model))?;
        Ok(self)
    }

    fn put_in_place(self, mut reader: Reader) -> Result<Outcome> {
        let Self { file, output, path: spare } = self;
        let path = &file.path;
        let mut output = output.get_ref();
        if file.is_in_use()? {
            return Ok(Outcome::InUse);
        }
        if !reader.is_unchanged().at(path)? {
            // Every running Claude Code adds to the history of prompts, so it is never at rest.
            let is_shared = file.conversation.is_none() && file.format == Format::Rows;
            if !is_shared || !reader.has_only_grown().at(path)? {
                return Ok(Outcome::Changed);
            }
            io::copy(&mut reader.input, &mut output).at(path)?;
        }
        swap_in(spare, output, reader.input, &files::behind_links(path)).at(path)?;
        Ok(Outcome::Replaced)
    }
}

/// Replaces the file at `path`, and keeps what is added to it after the place that `old` has reached.
fn swap_in(
    spare: TempPath,
    mut output: &fs::File,
    mut old: BufReader<fs::File>,
    path: &Path,
) -> io::Result<()> {
    if cfg!(unix) {
        // What is added in the last instant goes to the old file, and is fetched from there.
        files::put(spare, path)?;
        return io::copy(&mut old, &mut output).map(drop);
    }
    // Windows replaces no file that is open, so the file may grow while Garim waits for its turn.
    let mut copied_to = old.stream_position()?;
    drop(old);
    files::put_up_to_date(spare, path, || {
        let mut old = fs::File::open(path)?;
        old.seek(SeekFrom::Start(copied_to))?;
        copied_to += io::copy(&mut old, &mut output)?;
        Ok(())
    })
}
