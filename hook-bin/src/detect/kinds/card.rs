//! Payment cards.

use crate::base::Kind;
use crate::detect::digits::Number;
use crate::detect::grade::Grade::{self, Certain, Labelled, Likely, Plausible, Possible};
use crate::detect::grade::{in_groups, value};
use crate::detect::hint;
use crate::detect::spec::{Family, Spec};

pub const SPEC: Spec = Spec {
    labels: LABELS,
    hints: "visa mastercard amex unionpay jcb pan credit debit 卡",
    digits: Some(Family {
        grade,
        normal: |number| in_groups(number.digits, &[4, 4, 4, 4, 3], "-"),
    }),
    hint: hint::last_four,
    ..Spec::of(Kind::Card)
};

const LABELS: &str = "card cc creditcard debitcard 카드 卡號 卡号 信用卡 銀行卡 银行卡 金融卡
    簽帳卡";

/// Cards are embossed in groups of these lengths.
const LAYOUTS: [&[usize]; 4] = [&[4, 4, 4, 4], &[4, 6, 5], &[4, 6, 4], &[4, 4, 4, 4, 3]];

fn grade(number: &Number) -> Option<Grade> {
    let has_odd_dots = number.is_dotted() && !number.is_grouped_as(&[4; 4]);
    if !(12..=19).contains(&number.digits.len()) || has_odd_dots || number.has_odd_separators() {
        return None;
    }
    let brand = grade_by_brand(number.digits);
    let is_embossed = LAYOUTS.iter().any(|layout| number.is_grouped_as(layout));
    Some(match (passes_luhn(number.digits), brand) {
        (true, Likely) if is_embossed && (number.is_isolated || number.has_marks()) => Certain,
        (true, Likely | Plausible) if is_embossed => Likely,
        (true, _) if number.is_unbroken() => brand,
        _ if is_embossed || number.is_unbroken() && brand == Likely => Possible,
        _ => Labelled,
    })
}

fn passes_luhn(digits: &str) -> bool {
    // Every second digit from the end is doubled, and the digits of that are added up.
    let worth = |(at, digit): (usize, u8)| match u32::from(digit - b'0') {
        digit if at % 2 == 1 => digit * 2 % 10 + digit / 5,
        digit => digit,
    };
    digits.bytes().rev().enumerate().map(worth).sum::<u32>().is_multiple_of(10)
}

/// Each brand has its own first four digits and its own lengths.
fn grade_by_brand(digits: &str) -> Grade {
    match (value(&digits[..4]), digits.len()) {
        (2200..=2204 | 2221..=2720 | 3528..=3589 | 4000..=4999 | 5100..=5599, 16) => Likely,
        (6011 | 6200..=6299 | 6440..=6599, 16) | (3400..=3499 | 3700..=3799, 15) => Likely,
        (6200..=6299, 19) | (3000..=3059 | 3600..=3699 | 3800..=3899, 14) => Likely,
        (3000..=6999, 13..) | (1800 | 2131, 15) | (9000.., 16) => Plausible,
        _ => Possible,
    }
}
