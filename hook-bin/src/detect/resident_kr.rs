//! Korean resident and foreigner registration numbers. Usual spelling: `900214-1234567`.
//!
//! The date of birth and the digit after it are checked. The last digit is not: it was a checksum
//! until October 2020, and is random in numbers issued since.

use super::number::Number;

pub fn read(number: &Number) -> Option<String> {
    if number.digits.len() != 13 || number.dotted || !number.breaks_only_at(&[6]) {
        return None;
    }
    let (birth, serial) = number.digits.split_at(6);
    let field = |at: usize| birth[at..at + 2].parse::<i8>().ok();
    let century = match serial.as_bytes()[0] {
        b'1' | b'2' | b'5' | b'6' => 1900,
        b'3' | b'4' | b'7' | b'8' => 2000,
        _ => return None,
    };
    let year = century + i16::from(field(0)?);
    // Unbroken, a birth in the 1910s is far less likely than a time in milliseconds.
    if number.is_unbroken() && (1910..1920).contains(&year) {
        return None;
    }
    // Checked in a leap year: a birthday may have been registered by the lunar calendar.
    jiff::civil::Date::new(2000, field(2)?, field(4)?).ok()?;
    Some(format!("{birth}-{serial}"))
}

#[cfg(test)]
mod tests {
    use crate::detect::examples::{found, left_alone};

    #[test]
    fn finds_each_spelling() {
        found(
            "900214-1234567",
            &[
                "«900214-1234567»",
                "«9002141234567»",
                "«900214 - 1234567»",
                "번호는«900214-1234567»입니다",
                "號碼«900214 1234567»。",
                "+«900214-1234567»",
                r#"{"id": «9002141234567».0}"#,
            ],
        );
    }

    #[test]
    fn takes_foreigners_and_any_last_digit() {
        for (century, last) in (1..=8).flat_map(|century| (0..10).map(move |last| (century, last)))
        {
            let number = format!("210330-{century}04521{last}");
            found(&number, &[&format!("«{number}»"), &format!("«{}»", number.replace('-', ""))]);
        }
    }

    #[test]
    fn leaves_what_cannot_be_one() {
        left_alone(&[
            "901314-1234567 900231-1234567 900214-9234567",
            "900214-12345678 1900214-1234567 900214.1234567",
            "1701011234567 ORD2401151234567",
        ]);
    }
}
