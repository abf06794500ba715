//! Reads and grades a number by the plans that it could belong to.

use super::first_group;
use super::plans::{LONGEST, PLANS, Plan, SHORTEST};
use crate::detect::digits::Number;
use crate::detect::grade::Grade::{self, Certain, Labelled, Likely, Plausible, Possible};
use crate::detect::grade::is_day_of_year;

const NORTH_AMERICA: &str = "1";
const CHINA: &str = "86";
const TAIWAN: &str = "886";

/// How a number says which country it is in.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// It starts with a `+` or a `00`.
    International,
    /// It starts with the country code alone.
    BareCode,
    National,
    /// A spreadsheet took it for an amount, and dropped the `0`.
    Zeroless,
}

pub struct Reading<'n> {
    pub grade: Grade,
    pub plan: &'static Plan,
    /// These are the digits after the country code or the `0`.
    pub own: &'n str,
}

/// Returns the likeliest plan for a number, with the best grade that any plan gives it.
pub fn read<'n>(number: &Number<'n>) -> Option<Reading<'n>> {
    let digits = number.digits;
    let after_the_zero = digits.strip_prefix('0').unwrap_or(digits);
    if after_the_zero.len() < SHORTEST {
        return None;
    }
    let is_international = number.is_international();
    let readings = PLANS
        .iter()
        .filter(|plan| {
            plan.could_fit(digits.as_bytes(), after_the_zero.as_bytes(), is_international)
        })
        .filter_map(|plan| plan.read(number, is_international));
    let grade = readings.clone().map(|reading| reading.grade).max()?;
    // `2555-0123` could be Seoul's without its zero, but is whole as Hong Kong's.
    let likeliest = readings.rev().max_by_key(|reading| {
        let adds_a_zero = reading.plan.has_trunk && reading.own.len() == digits.len();
        (!adds_a_zero, reading.grade)
    })?;
    Some(Reading { grade, ..likeliest })
}

impl Plan {
    /// This quick first test rules out most plans.
    fn could_fit(&self, digits: &[u8], after_the_zero: &[u8], is_international: bool) -> bool {
        let code = self.country.as_bytes();
        let is_dialled_abroad = after_the_zero[0] == b'0';
        let could_have_the_code = digits[0] == code[0]
            && code.get(1).is_none_or(|second| digits[1] == *second)
            && digits.len() <= code.len() + usize::from(is_international) + LONGEST;
        let could_be_national = || after_the_zero.len() <= LONGEST && (self.starts)(after_the_zero);
        is_dialled_abroad || could_have_the_code || could_be_national()
    }

    fn read<'n>(&'static self, number: &Number<'n>, is_international: bool) -> Option<Reading<'n>> {
        let forms = [
            self.with_its_code(number.digits, is_international),
            self.without_its_code(number.digits),
        ];
        forms.into_iter().flatten().find_map(|(form, own)| {
            let fits = self.fits(number, form, own)?;
            Some(Reading { grade: self.grade(number, form, fits)?, plan: self, own })
        })
    }

    /// Reads the digits as starting with the country code. Returns their form and the digits after it.
    fn with_its_code<'n>(
        &self,
        digits: &'n str,
        is_international: bool,
    ) -> Option<(Form, &'n str)> {
        // A call abroad starts with `00` or `001`.
        let dialled = ["00", "001"]
            .iter()
            .find_map(|prefix| self.after_its_code(digits.strip_prefix(prefix)?));
        let rest = dialled.or_else(|| self.after_its_code(digits))?;
        if is_international || dialled.is_some() {
            Some((Form::International, rest.strip_prefix('0').unwrap_or(rest)))
        } else {
            // Without the `+`, "82 010-…" is more likely an age or a row number beside a phone.
            Some((Form::BareCode, rest))
        }
    }

    /// Reads the digits as having no country code. Returns their form and the digits after any `0`.
    fn without_its_code<'n>(&self, digits: &'n str) -> Option<(Form, &'n str)> {
        match digits.strip_prefix('0') {
            Some(rest) if self.has_trunk => Some((Form::National, rest)),
            Some(_) => None,
            None if self.has_trunk => Some((Form::Zeroless, digits)),
            None => Some((Form::National, digits)),
        }
    }

    /// Whether the number's separators stand where this plan has them. Returns `None` if its own
    /// digits are not in this plan at all.
    fn fits(&self, number: &Number, form: Form, own: &str) -> Option<bool> {
        if own.is_empty() || !(self.starts)(own.as_bytes()) {
            return None;
        }
        let mut layouts = self.layouts_of(own).peekable();
        layouts.peek()?;
        let prefix = number.digits.len() - own.len();
        let prefix_fits = match form {
            Form::National => first_group(number) > prefix,
            Form::BareCode => first_group(number) >= prefix,
            Form::International | Form::Zeroless => true,
        };
        Some(prefix_fits && layouts.any(|layout| number.fits(layout)))
    }

    /// Only the ranges for mobile phones, and Korea's `050`, are likely in one piece.
    fn is_mobile(&self) -> bool {
        self.unbroken == Likely
    }

    fn grade(&self, number: &Number, form: Form, fits: bool) -> Option<Grade> {
        Some(match form {
            Form::International => self.international_grade(number, fits),
            _ if !fits => return None,
            _ if number.is_round() => Labelled,
            Form::BareCode => self.bare_code_grade(number),
            Form::Zeroless => self.zeroless_grade(number),
            Form::National => self.national_grade(number),
        })
    }

    fn international_grade(&self, number: &Number, fits: bool) -> Grade {
        if number.is_unbroken() && number.digits.ends_with("00000") {
            Plausible
        } else if number.is_unbroken() && number.digits.starts_with('0') && !self.is_mobile() {
            Possible
        } else if fits {
            Certain
        } else {
            Likely
        }
    }

    fn bare_code_grade(&self, number: &Number) -> Grade {
        if number.is_unbroken() && self.country == NORTH_AMERICA {
            return Possible;
        }
        let is_telling = if number.is_unbroken() { !self.has_trunk } else { number.has_marks() };
        if is_telling || self.is_mobile() { Likely } else { Plausible }
    }

    fn zeroless_grade(&self, number: &Number) -> Grade {
        if !number.is_unbroken() {
            return if self.grouped == Certain { Plausible } else { Possible };
        }
        // With any more ranges, a time in seconds would be a phone number.
        let is_common =
            number.digits.starts_with("10") || self.country == TAIWAN && self.is_mobile();
        if is_common { Possible } else { Labelled }
    }

    fn national_grade(&self, number: &Number) -> Grade {
        if number.is_unbroken() {
            let is_a_chinese_mobile = self.country == CHINA && !self.has_trunk;
            return if is_a_date(number.digits) {
                Labelled
            } else if is_a_chinese_mobile && number.is_beside_cjk() {
                Likely
            } else {
                self.unbroken
            };
        }
        let could_be_a_zip_code = number.is_grouped_as(&[5, 4]);
        if could_be_a_zip_code {
            Possible
        } else if self.has_trunk {
            self.grouped
        } else {
            without_a_zero(number, self.grouped)
        }
    }
}

/// With no `0` to give it away, a grouped number could be several short ones in a row.
fn without_a_zero(number: &Number, grade: Grade) -> Grade {
    match number.groups().count() {
        _ if !number.is_isolated && !number.has_marks() => Possible,
        _ if is_a_hong_kong_mobile(number) => Likely,
        2 if number.digits.len() == 8 && number.has_marks() => Possible,
        2 => grade.min(Plausible),
        _ if number.has_marks() || number.digits.len() == 11 => grade,
        _ => Plausible,
    }
}

/// Two halves that start alike, or that end in hundreds, are more likely two amounts.
fn is_a_hong_kong_mobile(number: &Number) -> bool {
    let (first, second) = number.digits.split_at(4);
    number.digits.len() == 8
        && !number.has_marks()
        && first.starts_with(|digit| ('4'..='9').contains(&digit))
        && first[..2] != second[..2]
        && !first.ends_with("00")
        && !second.ends_with("00")
}

fn is_a_date(digits: &str) -> bool {
    digits.len() == 8 && digits.starts_with("20") && is_day_of_year(&digits[4..])
}
