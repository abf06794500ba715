//! What a search finds.

use std::ops::Range;

use secrecy::SecretString;

use crate::base::Kind;
pub use crate::base::{Basis, Form};

#[derive(Debug)]
pub struct Finding {
    pub kind: Kind,
    pub span: Range<usize>,
    /// The usual spelling, the same however the value was typed.
    pub normal: SecretString,
    /// How many bytes at the end may stay readable: an email's `@domain`.
    pub tail: usize,
    pub basis: Basis,
    pub form: Form,
    /// It was known before, under this usual spelling.
    pub is_known: bool,
    /// The same for the values of one row of a table, which belong to one person.
    pub record: Option<u32>,
}

impl Finding {
    pub(super) fn new(kind: Kind, span: Range<usize>, normal: impl Into<SecretString>) -> Self {
        Self {
            kind,
            span,
            normal: normal.into(),
            tail: 0,
            basis: Basis::Shape,
            form: Form::Whole,
            is_known: false,
            record: None,
        }
    }

    pub(super) fn by(self, basis: Basis) -> Self {
        Self { basis, ..self }
    }
}
