//! What a cell is by its shape alone, with no word around it.

use crate::base::Kind;
use crate::detect::bytes::{first_digit, is_alphanumeric, leading};
use crate::detect::grade::Grade;
use crate::detect::spec::Code;
use crate::detect::{digits, kinds};

/// Returns the kind that fits all of this text best, and how well.
pub fn of(text: &[u8]) -> Option<(Kind, Grade)> {
    let text = text.strip_suffix(b".0").unwrap_or(text);
    let mut best = None::<(Kind, Grade)>;
    let mut offer = |kind: Kind, grade: Grade| {
        if best.is_none_or(|(_, best)| grade > best) {
            best = Some((kind, grade));
        }
    };
    let word = 0..leading(text, is_alphanumeric);
    if text[word.clone()].iter().any(u8::is_ascii_alphabetic) {
        let id = str::from_utf8(&text[word.clone()]).ok()?.to_ascii_uppercase();
        let code = Code { text, word, id };
        for spec in &kinds::ALL {
            let reading = spec.code.and_then(|read| read(&code));
            if let Some(reading) = reading.filter(|reading| reading.span.end == text.len()) {
                // With no checksum to go by, a passport's number is like any order's.
                let is_in_doubt = spec.kind == Kind::Passport && reading.grade < Grade::Likely;
                offer(spec.kind, if is_in_doubt { Grade::Labelled } else { reading.grade });
            }
        }
    } else {
        let start = first_digit(text).filter(|start| *start <= 2)?;
        digits::each(text, start, kinds::words(), |number| {
            if !number.after().is_empty() {
                return;
            }
            for spec in &kinds::ALL {
                if let Some(grade) = spec.digits.as_ref().and_then(|family| (family.grade)(number))
                {
                    offer(spec.kind, grade);
                }
            }
        });
    }
    best
}
