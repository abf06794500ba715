//! Searches a long text piece by piece, on every core.

use std::num::NonZero;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::find::{Finder, Reach};
use crate::base::{Basis, Result};
use crate::detect::Finding;
use crate::document::{cut, head};
use crate::store::Store;

/// A piece of this many bytes is small enough to stay in the processor's cache.
const PIECE: usize = 128 * 1024;
/// A text with fewer pieces is searched whole.
const FEWEST_PIECES: usize = 3;

/// Returns `None` if the text must be searched whole: it is short, or a value in it needed its label
/// or column, and so may stand in any other piece without.
pub fn find(finder: &Finder, lead: &[u8], text: &[u8]) -> Option<Vec<Finding>> {
    let pieces = cut(text, PIECE);
    if pieces.len() < FEWEST_PIECES {
        return None;
    }
    let search = Search {
        open_a_store: &finder.store?.opener(),
        reach: finder.reach,
        lead,
        text,
        pieces: &pieces,
        next: AtomicUsize::new(0),
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let shares: Vec<Option<Vec<Finding>>> = thread::scope(|scope| {
        let spawn = |_| scope.spawn(|| search.take_a_share());
        let others = Vec::from_iter((1..cores.min(pieces.len())).map(spawn));
        let own = search.take_a_share();
        others.into_iter().map(|thread| thread.join().ok().flatten()).chain([own]).collect()
    });
    let mut findings = Vec::new();
    for share in shares {
        findings.extend(share?);
    }
    finder.drop_the_spared(&mut findings);
    findings.sort_by_key(|finding| finding.span.start);
    Some(findings)
}

/// What the threads of one search have in common. Each opens a store and a finder of its own.
struct Search<'a> {
    open_a_store: &'a (dyn Fn() -> Result<Store> + Sync),
    reach: Reach,
    lead: &'a [u8],
    text: &'a [u8],
    pieces: &'a [Range<usize>],
    /// The first piece that no thread has taken.
    next: AtomicUsize,
}

impl Search<'_> {
    /// Searches pieces until none is left. Returns `None` if the text must be searched whole.
    fn take_a_share(&self) -> Option<Vec<Finding>> {
        let store = (self.open_a_store)().ok()?;
        let finder = Finder::new(&store, self.reach).ok()?;
        let mut findings = Vec::new();
        while let Some(piece) = self.pieces.get(self.next.fetch_add(1, Ordering::Relaxed)) {
            let before = &self.text[..piece.start];
            let lead = if self.lead.is_empty() { head(before) } else { self.lead };
            for mut finding in finder.find_after(lead, &self.text[piece.clone()]).ok()? {
                if finding.basis == Basis::Context && !finding.is_known {
                    self.stop_all_threads();
                    return None;
                }
                finding.span = piece.start + finding.span.start..piece.start + finding.span.end;
                findings.push(finding);
            }
        }
        Some(findings)
    }

    fn stop_all_threads(&self) {
        self.next.store(self.pieces.len(), Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Home;

    #[test]
    fn a_long_text_spares_what_a_short_one_does() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(Home::at(folder.path()).unwrap()).unwrap();
        let finder = Finder::new(&store, Reach::Sure).unwrap();
        let finder = finder.sparing(|_, value| value == "me@example.com");
        let text = format!("me@example.com\n{}you@example.com\n", "all done\n".repeat(PIECE / 2));
        let [only] = &find(&finder, b"", text.as_bytes()).unwrap()[..] else { panic!() };
        assert_eq!(&text[only.span.clone()], "you@example.com");
    }
}
