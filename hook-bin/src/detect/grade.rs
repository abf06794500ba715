//! How much a number looks like a value, and the arithmetic that the kinds share.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// Fails its checksum or number plan. Only its own label or column makes it a value.
    Labelled,
    /// A word nearby is enough.
    Possible,
    /// So is having a line to itself.
    Plausible,
    /// A value, unless its label says that it is something else.
    Likely,
    Certain,
}

/// `digits` in groups of these lengths.
pub fn in_groups(digits: &str, lengths: &[usize], joint: &str) -> String {
    let mut grouped = String::with_capacity(2 * digits.len());
    let mut rest = digits;
    for length in lengths {
        let (group, after) = rest.split_at((*length).min(rest.len()));
        if !grouped.is_empty() && !group.is_empty() {
            grouped += joint;
        }
        grouped += group;
        rest = after;
    }
    grouped + rest
}

/// The value of a few digits.
pub fn value(digits: impl AsRef<[u8]>) -> u32 {
    digits.as_ref().iter().fold(0, |sum, digit| sum * 10 + u32::from(digit - b'0'))
}

pub fn weighted_sum(digits: &str, weights: impl IntoIterator<Item = u32>) -> u32 {
    digits.bytes().zip(weights).map(|(digit, weight)| u32::from(digit - b'0') * weight).sum()
}

/// For four digits of month and day. February has 30 days in the lunar calendar, by which some
/// births were registered, but a number is issued only for a day that the solar one has too.
pub fn is_day_of_year(digits: &str) -> bool {
    jiff::civil::Date::new(2000, value(&digits[..2]) as i8, value(&digits[2..4]) as i8).is_ok()
}
