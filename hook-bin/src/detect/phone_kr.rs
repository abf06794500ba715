//! Korean mobile numbers, national or with the country code. Usual spelling: `010-5550-1234`.

use super::number::Number;

pub fn read(number: &Number) -> Option<String> {
    let (country, start) = match number.digits.as_bytes() {
        [b'0', b'0', b'8', b'2', b'0', ..] => (4, 5),
        [b'0', b'0', b'8', b'2', ..] => (4, 4),
        // Without the `+`, "82 010-…" is more likely an age or a row number beside a phone.
        [b'8', b'2', b'0', ..] if number.plus => (2, 3),
        [b'8', b'2', ..] => (2, 2),
        [b'0', ..] => (0, 1),
        _ => return None,
    };
    let (prefix, subscriber) = number.digits[start..].split_at_checked(2)?;
    let fits = match (prefix, subscriber.len()) {
        ("10", 8) | ("11" | "16" | "17" | "18" | "19", 7 | 8) => true,
        // Outside the number plan, but nothing else is written like this.
        ("10", 7) => !number.is_unbroken(),
        _ => false,
    };
    let (middle, last) = subscriber.split_at_checked(subscriber.len().checked_sub(4)?)?;
    let after_trunk_zero = if country == 0 { 0 } else { start };
    let places = [country, after_trunk_zero, start + 2, number.digits.len() - 4];
    (fits && number.breaks_only_at(&places)).then(|| format!("0{prefix}-{middle}-{last}"))
}

#[cfg(test)]
mod tests {
    use crate::detect::examples::{found, left_alone};

    #[test]
    fn every_spelling_has_one_normal_form() {
        found(
            "010-5550-1234",
            &[
                "«010-5550-1234»",
                "«01055501234»",
                "«010 5550 1234»",
                "«010.5550.1234»",
                "«010 - 5550 - 1234»",
                "«010-55501234»",
                "«010\u{2011}5550\u{2013}1234»",
                "«(010) 5550-1234»",
                "«010)5550-1234»",
                "(«010-5550-1234»)",
                "«+82 10-5550-1234»",
                "«+82-010-5550-1234»",
                "«+82 (0)10 5550 1234»",
                "«(+82) 10 5550 1234»",
                "«+821055501234»",
                "«82-10-5550-1234»",
                "«0082 10 5550 1234»",
            ],
        );
        found("017-555-1234", &["«017-555-1234»", "«0175551234»", "«+82 17 555 1234»"]);
    }

    #[test]
    fn finds_a_number_whatever_it_touches() {
        found(
            "010-5550-1234",
            &[
                "번호는«010-5550-1234»입니다",
                "電話«01055501234»謝謝",
                "TEL«01055501234»",
                "call_«01055501234»_240115.m4a",
                "12-«010-5550-1234»,gold",
                "82 «010-5550-1234» 2026",
                "+«010-5550-1234»",
                r#""name\n«01055501234»\n""#,
                r#""\ubc88\ud638\ub294«010-5550-1234»""#,
                "\x1b[32m«01055501234»\x1b[0m",
                "?q=tel%20«01055501234»",
                "LIKE '%«01055501234»%'",
            ],
        );
    }

    #[test]
    fn leaves_other_numbers() {
        left_alone(&[
            "010-5550-12345 9010-5550-1234 012-5550-1234 0105550123",
            "0.01055501234 3fa01055501234bc ORD01055501234",
            "01.10.2026 14:02, 01-05-55-01-234, 2026-01-05 5501234",
        ]);
    }
}
