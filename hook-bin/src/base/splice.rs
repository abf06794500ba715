//! Parts of a text that do not overlap, and replacing them.

use std::ops::{Deref, Range};

/// Something that stands for a part of a text.
pub trait Spanned {
    fn span(&self) -> Range<usize>;

    /// Makes it stand for another part, since its own did not fit.
    fn move_to(&mut self, span: Range<usize>);
}

impl<T> Spanned for (Range<usize>, T) {
    fn span(&self) -> Range<usize> {
        self.0.clone()
    }

    fn move_to(&mut self, span: Range<usize>) {
        self.0 = span;
    }
}

/// Parts of one text that are in order, lie inside it and do not overlap. The constructors make
/// that true of whatever they are given, and nothing can change a span afterwards.
#[derive(Debug)]
pub struct Disjoint<T>(Vec<T>);

impl<T: Spanned> Disjoint<T> {
    /// For a text of `length` bytes in any encoding. Every byte that an item covered is still
    /// covered: where two overlap, the later keeps only the rest, and is dropped if none is left.
    pub fn within(length: usize, mut items: Vec<T>) -> Self {
        items.sort_by_key(|item| item.span().start);
        let mut covered = 0;
        items.retain_mut(|item| {
            let span = item.span();
            let fitted = span.start.max(covered)..span.end.min(length);
            if fitted.start > fitted.end || fitted.is_empty() && fitted != span {
                return false;
            }
            covered = fitted.end;
            if fitted != span {
                item.move_to(fitted);
            }
            true
        });
        Self(items)
    }

    /// For UTF-8, which may have stray bytes in it. A span that cuts a character takes all of it.
    pub fn in_text(text: &[u8], mut items: Vec<T>) -> Self {
        for item in &mut items {
            let span = item.span();
            let start = character_around(text, span.start).map_or(span.start, |cut| cut.start);
            let end = character_around(text, span.end).map_or(span.end, |cut| cut.end);
            if span != (start..end) {
                item.move_to(start..end);
            }
        }
        Self::within(text.len(), items)
    }

    pub fn into_vec(self) -> Vec<T> {
        self.0
    }
}

impl<T> Deref for Disjoint<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl Disjoint<(Range<usize>, &[u8])> {
    fn applied_to(&self, text: &[u8]) -> Vec<u8> {
        let mut spliced = Vec::with_capacity(text.len() + self.len() * 8);
        let mut done = 0;
        for (range, replacement) in self.iter() {
            spliced.extend_from_slice(&text[done..range.start]);
            spliced.extend_from_slice(replacement);
            done = range.end;
        }
        spliced.extend_from_slice(&text[done..]);
        spliced
    }
}

/// The character that has bytes both before and after this place, if there is one.
fn character_around(text: &[u8], at: usize) -> Option<Range<usize>> {
    let continues = |byte: u8| byte & 0xc0 == 0x80;
    if !continues(*text.get(at)?) {
        return None;
    }
    let start = (at.saturating_sub(3)..at).rfind(|before| !continues(text[*before]))?;
    let bytes = &text[start..text.len().min(start + 4)];
    let end = start + bytes.utf8_chunks().next()?.valid().chars().next()?.len_utf8();
    (end > at).then_some(start..end)
}

/// Replaces each range with the bytes beside it.
pub fn splice(text: &[u8], edits: &[(Range<usize>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let edits = edits.iter().map(|(range, with)| (range.clone(), with.as_ref()));
    Disjoint::within(text.len(), edits.collect()).applied_to(text)
}

pub fn splice_str(text: &mut String, edits: &[(Range<usize>, String)]) {
    if edits.is_empty() {
        return;
    }
    let edits = edits.iter().map(|(range, with)| (range.clone(), with.as_bytes()));
    let spliced = Disjoint::in_text(text.as_bytes(), edits.collect()).applied_to(text.as_bytes());
    *text = String::from_utf8(spliced).expect("every range starts and ends between characters");
}
