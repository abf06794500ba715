//! A joined text, with the way back to its source.

use std::ops::Range;

#[derive(Default)]
pub struct Joined {
    pub text: Vec<u8>,
    runs: Vec<Run>,
}

/// If the two are not as long, it is one character.
struct Run {
    text: Range<usize>,
    source: Range<usize>,
}

impl Joined {
    /// `None` if there is no seam.
    pub(super) fn without(source: &[u8], mut seams: Vec<Range<usize>>) -> Option<Self> {
        seams.first()?;
        seams.sort_by_key(|seam| seam.start);
        let (mut joined, mut done) = (Self::default(), 0);
        for seam in seams.into_iter().chain(Some(source.len()..source.len())) {
            joined.add(&source[done..seam.start.max(done)], done..seam.start.max(done));
            done = done.max(seam.end);
        }
        Some(joined)
    }

    pub(super) fn add(&mut self, text: &[u8], source: Range<usize>) {
        let start = self.text.len();
        self.text.extend_from_slice(text);
        self.runs.extend(
            (!source.is_empty() && !text.is_empty())
                .then_some(Run { text: start..self.text.len(), source }),
        );
    }

    pub(super) fn place_of(&self, span: &Range<usize>) -> Option<Range<usize>> {
        let run = self.runs.get(self.runs.partition_point(|run| run.source.end <= span.start))?;
        let start = run.text.start + span.start.checked_sub(run.source.start)?;
        (start + span.len() <= run.text.end).then_some(start..start + span.len())
    }

    /// Each is without the line break or the soft break at its end.
    pub(super) fn sources(&self, span: &Range<usize>, source: &[u8]) -> Vec<Range<usize>> {
        let mut pieces: Vec<Range<usize>> = Vec::new();
        let runs = &self.runs[self.runs.partition_point(|run| run.text.end <= span.start)..];
        for Run { text, source } in runs.iter().take_while(|run| run.text.start < span.end) {
            let piece = match text.len() == source.len() {
                true => {
                    source.start + span.start.saturating_sub(text.start)
                        ..source.end - text.end.saturating_sub(span.end)
                }
                false => source.clone(),
            };
            match pieces.last_mut().filter(|last| last.end == piece.start) {
                Some(last) => last.end = piece.end,
                None => pieces.push(piece),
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
