//! Here-documents, whose text begins on the line below the command.

use super::{Parser, Stage};

/// What ends one.
pub struct Marker {
    pub word: String,
    /// It has no quotes, so the shell expands the text.
    pub is_plain: bool,
    /// It follows `<<-`.
    pub may_be_indented: bool,
}

impl Marker {
    /// The document, and what follows the marker.
    fn split<'a>(&self, below: &'a str, closer: Option<char>) -> (&'a str, &'a str) {
        let mut length = 0;
        for line in below.split_inclusive('\n') {
            let bare = if self.may_be_indented { line.trim_start_matches('\t') } else { line };
            let ends = |after: &&str| {
                after.trim_matches(['\r', '\n']).is_empty() || after.chars().next() == closer
            };
            if let Some(after) = bare.strip_prefix(&self.word).filter(ends) {
                return (&below[..length], &below[length + line.len() - after.len()..]);
            }
            length += line.len();
        }
        (below, "")
    }
}

impl<'a> Parser<'a> {
    /// Takes the document as the stage's input, and reads the rest of the line.
    pub(super) fn with_document(
        &mut self,
        mut stage: Stage,
        marker: &Marker,
        closer: Option<char>,
    ) -> Stage {
        let is_the_first = self.below.is_none();
        let (line, below) = match self.below {
            Some(below) => (self.rest, below.split_once('\n').map_or("", |(_, below)| below)),
            None => self.line_and_below(),
        };
        let (text, after) = marker.split(below, closer);
        stage.input = text.to_owned();
        self.trace.push(stage.input.clone());
        if marker.is_plain {
            self.trace_expansions_in(text);
            self.substitutions_in(text, &mut stage.inner);
        }
        self.rest = line;
        self.below = Some(after);
        let mut beside = self.script(closer).into_iter();
        if is_the_first {
            self.rest = self.below.take().unwrap_or_default();
        }

        let mut pipeline = beside.next().unwrap_or_default();
        if !line.trim_start().starts_with(['|', ';', '&']) && !pipeline.is_empty() {
            let more = pipeline.remove(0);
            stage.words.extend(more.words);
            stage.outputs.extend(more.outputs);
            stage.inner.extend(more.inner);
        }
        pipeline.insert(0, stage);
        Stage { inner: [pipeline].into_iter().chain(beside).collect(), ..Stage::default() }
    }

    /// Notes each sign that the shell acts on in a document, with the name that follows it.
    fn trace_expansions_in(&mut self, text: &str) {
        for (at, sign) in text.match_indices(['$', '`', '\\']) {
            let after = &text[at + 1..];
            // Before any other character, a backslash is only itself.
            if sign == "\\" && !after.starts_with(['$', '`', '\\', '\n']) {
                continue;
            }
            let mut words = after.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
            let name = words.next().unwrap_or_default();
            self.trace.push(format!("{sign}{name}"));
        }
    }

    /// Splits what is left at the end of this line. A backslash carries the line on.
    fn line_and_below(&self) -> (&'a str, &'a str) {
        let mut ends = self.rest.match_indices('\n').map(|(at, _)| at);
        match ends.find(|at| !self.rest[..*at].ends_with('\\')) {
            Some(at) => (&self.rest[..at], &self.rest[at + 1..]),
            None => (self.rest, ""),
        }
    }
}
