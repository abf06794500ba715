//! How much context a number or a code needs, by its grade.

use std::ops::Range;

use crate::base::{Basis, Kind};
use crate::detect::context::{Cue, Holds, Topic};
use crate::detect::grade::Grade;
use crate::detect::page::Page;
use crate::detect::spec::Spec;

pub struct Candidate {
    pub spec: &'static Spec,
    pub grade: Grade,
    /// It is written with dashes, brackets or a plus, as no amount is.
    pub has_marks: bool,
}

impl Candidate {
    /// Returns why it counts as a value, or `None` if it is no value here.
    pub fn basis(&self, page: &Page, span: &Range<usize>, cue: Option<Cue>) -> Option<Basis> {
        let is_named = |cue: Cue| {
            self.spec.is_named_by(cue) && (cue.is_direct || self.grade > Grade::Labelled)
        };
        let is_ruled_out = |cue: Cue| match cue.topic {
            Topic::Code => cue.is_direct,
            Topic::Quantity => cue.is_direct && !self.has_marks,
            // One id in ten passes a card's checksum.
            Topic::Id => cue.is_direct && !self.has_marks && self.spec.kind == Kind::Card,
            _ => false,
        };
        match self.grade {
            Grade::Certain => Some(Basis::Shape),
            grade if cue.is_some_and(is_named) => {
                Some(if grade < Grade::Likely { Basis::Context } else { Basis::Shape })
            }
            _ if cue.is_some_and(is_ruled_out) => None,
            Grade::Likely => Some(Basis::Shape),
            Grade::Possible | Grade::Plausible if self.is_a_phone_in_a_remark(page, span) => {
                Some(Basis::Context)
            }
            Grade::Plausible => page.is_alone(span).then_some(Basis::Context),
            _ => None,
        }
    }

    /// A remark on a person often has another local number by which to reach them: `wife 5550 1234`.
    fn is_a_phone_in_a_remark(&self, page: &Page, span: &Range<usize>) -> bool {
        let is_in_two_groups =
            matches!(page.text[span.clone()], [b'2'..=b'9', _, _, _, b' ' | b'-', _, _, _, _]);
        let is_in_a_remark = || {
            let place = page.tables.around(span.start);
            place.is_some_and(|(cell, column)| column.holds == Holds::Remarks && cell.span != *span)
        };
        let ends_a_code = page.text[..span.start].ends_with(b"-");
        self.spec.kind == Kind::Phone && is_in_two_groups && !ends_a_code && is_in_a_remark()
    }
}
