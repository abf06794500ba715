//! Any bytes give findings that are in order, apart, and can be cut out as text.

#![no_main]

use garim::detect::{self, Rules, Text};

struct Guessing;

impl Rules for Guessing {
    fn guesses(&self) -> bool {
        true
    }
}

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let mut done = 0;
    for finding in detect::find(Text { bytes: text, ..Text::default() }, &Guessing) {
        assert!(done <= finding.span.start && finding.tail < finding.span.len());
        assert!(str::from_utf8(&text[finding.span.clone()]).is_ok());
        done = finding.span.end;
    }
});
