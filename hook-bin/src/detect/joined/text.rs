//! A joined text, with the way back to its source.

use std::cell::OnceCell;
use std::ops::Range;

#[derive(Default)]
pub struct Joined {
    pub text: Vec<u8>,
    /// What has been joined may never have belonged together.
    pub is_a_guess: bool,
    runs: Vec<Run>,
    /// The places of the runs in that list, in the order of the source.
    by_source: OnceCell<Vec<usize>>,
}

/// A stretch of the text, and its place in the source. If their lengths differ, it is one character.
struct Run {
    text: Range<usize>,
    source: Range<usize>,
}

impl Run {
    /// Returns where in the source the part of this run is that lies within a span of the text.
    fn source_of(&self, span: &Range<usize>) -> Range<usize> {
        if self.text.len() != self.source.len() {
            return self.source.clone();
        }
        let start = self.source.start + span.start.saturating_sub(self.text.start);
        let end = self.source.end - self.text.end.saturating_sub(span.end);
        start..end
    }
}

impl Joined {
    pub(super) fn guessed() -> Self {
        Self { is_a_guess: true, ..Self::default() }
    }

    /// Returns the source without its seams, or `None` if there is no seam.
    pub(super) fn without(source: &[u8], mut seams: Vec<Range<usize>>) -> Option<Self> {
        if seams.is_empty() {
            return None;
        }
        seams.sort_by_key(|seam| seam.start);
        let mut joined = Self::default();
        let mut done = 0;
        for seam in seams {
            if done < seam.start {
                joined.add(&source[done..seam.start], done..seam.start);
            }
            done = done.max(seam.end);
        }
        joined.add(&source[done..], done..source.len());
        Some(joined)
    }

    /// Adds text that stands for this part of the source.
    pub(super) fn add(&mut self, text: &[u8], source: Range<usize>) {
        let start = self.text.len();
        self.text.extend_from_slice(text);
        if !source.is_empty() && !text.is_empty() {
            self.runs.push(Run { text: start..self.text.len(), source });
        }
    }

    /// Adds text that has no place in the source, and so is never hidden.
    pub(super) fn insert(&mut self, text: &[u8]) {
        self.text.extend_from_slice(text);
    }

    /// Returns where a span of the source is in the text, if it is there in one piece.
    pub(super) fn place_of(&self, span: &Range<usize>) -> Option<Range<usize>> {
        let by_source = self.by_source.get_or_init(|| {
            let mut order = Vec::from_iter(0..self.runs.len());
            order.sort_by_key(|at| self.runs[*at].source.start);
            order
        });
        let first = by_source.partition_point(|at| self.runs[*at].source.end <= span.start);
        let run = &self.runs[*by_source.get(first)?];
        let start = run.text.start + span.start.checked_sub(run.source.start)?;
        (start + span.len() <= run.text.end).then_some(start..start + span.len())
    }

    /// Returns the pieces of the source that a span of the text was made of. Each is without the
    /// line break or the soft break at its end.
    pub(super) fn sources(&self, span: &Range<usize>, source: &[u8]) -> Vec<Range<usize>> {
        let mut pieces: Vec<Range<usize>> = Vec::new();
        let runs = &self.runs[self.runs.partition_point(|run| run.text.end <= span.start)..];
        for run in runs.iter().take_while(|run| run.text.start < span.end) {
            let piece = run.source_of(span);
            match pieces.last_mut() {
                Some(last) if last.end == piece.start => last.end = piece.end,
                _ => pieces.push(piece),
            }
        }
        for piece in pieces.iter_mut().filter(|piece| source[piece.end - 1] == b'\n') {
            let words = source[piece.clone()].trim_ascii_end();
            piece.end = piece.start + words.strip_suffix(b"=").unwrap_or(words).len();
        }
        pieces.retain(|piece| !source[piece.clone()].trim_ascii().is_empty());
        pieces
    }
}
