//! How many names a model hides, and how many other lines it keeps, at several thresholds.

use garim_names::Model;

use crate::texts::Text;

const STEPS: [f32; 5] = [-0.5, -0.25, 0.0, 0.25, 0.5];

pub struct Score([Counts; STEPS.len()]);

#[derive(Default)]
struct Counts {
    threshold: f32,
    /// The words of names, without initials.
    words: usize,
    hidden: usize,
    /// The lines that name nobody.
    lines: usize,
    kept: usize,
}

impl Score {
    pub fn around(threshold: f32) -> Self {
        Self(STEPS.map(|step| Counts { threshold: threshold + step, ..Counts::default() }))
    }

    pub fn add(&mut self, model: &Model, texts: &[Text]) {
        for counts in &mut self.0 {
            texts.iter().for_each(|text| counts.add(model, text));
        }
    }

    pub fn print(&self, language: &str) {
        let percent = |part: usize, whole: usize| 100.0 * part as f32 / whole as f32;
        for Counts { threshold, words, hidden, lines, kept } in &self.0 {
            println!(
                "{language} above {threshold:5.2}: {:.1}% of {words} words of names hidden, \
                 {:.1}% of {lines} other lines kept",
                percent(*hidden, *words),
                percent(*kept, *lines),
            );
        }
    }
}

impl Counts {
    fn add(&mut self, model: &Model, Text { text, names }: &Text) {
        let found = model.above(text, |_| self.threshold);
        for word in names.iter().filter(|word| text[(*word).clone()].chars().count() > 1) {
            let is_hidden = found.iter().any(|span| span.start < word.end && word.start < span.end);
            self.words += 1;
            self.hidden += usize::from(is_hidden);
        }
        if names.is_empty() {
            self.lines += 1;
            self.kept += usize::from(found.is_empty());
        }
    }
}
