//! Korea's personal customs codes: a `P` and twelve digits.

use crate::base::Kind;
use crate::detect::grade::Grade::{Labelled, Likely};
use crate::detect::spec::{Family, Spec};

pub const SPEC: Spec = Spec {
    labels: "pccc customscode clearancecode 고유부호 통관부호 통관번호",
    digits: Some(Family {
        grade: |number| (number.digits.len() == 12).then_some(Labelled),
        normal: |number| number.digits.to_owned(),
    }),
    code: Some(|code| {
        code.graded(
            (code.id.starts_with('P') && (code.id.len(), code.digits()) == (13, 12))
                .then_some(Likely),
        )
    }),
    ..Spec::of(Kind::Customs)
};
