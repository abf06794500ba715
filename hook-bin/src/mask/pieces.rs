//! Searches a long text piece by piece, on every core.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::find::Finder;
use crate::base::Basis;
use crate::detect::Finding;
use crate::document::{cut, head};
use crate::store::Store;

/// Small enough to stay in the processor's cache.
const PIECE: usize = 128 * 1024;

/// `None` if the text must be searched whole: it is short, or a value in it needed its label or
/// column, and so may stand in any other piece without.
pub fn find(finder: &Finder, lead: &[u8], text: &[u8]) -> Option<Vec<Finding>> {
    let pieces = Some(cut(text, PIECE)).filter(|pieces| pieces.len() > 2)?;
    let (home, reach) = (&finder.store?.home, finder.reach);
    let next = AtomicUsize::new(0);
    let work = || {
        let store = Store::open(home.clone()).ok()?;
        let (finder, mut all) = (Finder::new(&store, reach).ok()?, Vec::new());
        while let Some(piece) = pieces.get(next.fetch_add(1, Ordering::Relaxed)) {
            let lead = if lead.is_empty() { head(&text[..piece.start]) } else { lead };
            for mut finding in finder.find_after(lead, &text[piece.clone()]).ok()? {
                if finding.basis == Basis::Context && !finding.is_known {
                    next.store(pieces.len(), Ordering::Relaxed);
                    return None;
                }
                finding.span = piece.start + finding.span.start..piece.start + finding.span.end;
                all.push(finding);
            }
        }
        Some(all)
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let shares: Vec<Option<Vec<Finding>>> = thread::scope(|scope| {
        let threads: Vec<_> = (0..cores.min(pieces.len())).map(|_| scope.spawn(work)).collect();
        threads.into_iter().map(|thread| thread.join().ok().flatten()).collect()
    });
    let mut findings: Vec<Finding> =
        shares.into_iter().collect::<Option<Vec<_>>>()?.into_iter().flatten().collect();
    findings.sort_by_key(|finding| finding.span.start);
    Some(findings)
}
