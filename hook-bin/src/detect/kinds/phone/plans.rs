//! The ranges of phone numbers that each country issues.

use crate::detect::grade::Grade::{self, Certain, Likely, Plausible, Possible};

/// One range of numbers in a country's plan.
pub struct Plan {
    pub country: &'static str,
    /// Whether a `0` goes first inside the country.
    pub has_trunk: bool,
    /// Whether the digits after the country code or the `0` start as they must.
    pub starts: fn(&[u8]) -> bool,
    /// These are the lengths of their groups. The first layout of each length is the usual one.
    pub layouts: &'static [&'static [usize]],
    pub joint: &'static str,
    /// This is the grade of the national spelling in groups.
    pub grouped: Grade,
    /// This is its grade in one piece.
    pub unbroken: Grade,
}

const KOREA: Plan = Plan {
    country: "82",
    has_trunk: true,
    starts: |digits| digits.starts_with(b"10"),
    layouts: &[&[2, 4, 4]],
    joint: "-",
    grouped: Certain,
    unbroken: Likely,
};

const LANDLINE: Plan = Plan { grouped: Likely, unbroken: Plausible, ..KOREA };

/// No layout has fewer digits than this, nor more than [`LONGEST`].
pub const SHORTEST: usize = 8;
pub const LONGEST: usize = 11;

pub const PLANS: &[Plan] = &[
    KOREA,
    Plan {
        starts: |digits| matches!(digits, [b'1', b'1' | b'6'..=b'9', ..]),
        layouts: &[&[2, 3, 4], &[2, 4, 4]],
        ..KOREA
    },
    Plan { starts: |digits| digits[0] == b'2', layouts: &[&[1, 3, 4], &[1, 4, 4]], ..LANDLINE },
    Plan {
        starts: |digits| {
            matches!(digits, [b'3', b'1'..=b'3', ..] | [b'4' | b'6', b'1'..=b'4', ..])
                || matches!(digits, [b'5', b'1'..=b'5', ..] | [b'7', b'0', ..])
        },
        layouts: &[&[2, 3, 4], &[2, 4, 4]],
        ..LANDLINE
    },
    Plan {
        starts: |digits| matches!(digits, [b'5', b'0', b'2'..=b'8', ..]),
        layouts: &[&[3, 3, 4], &[3, 4, 4]],
        grouped: Likely,
        unbroken: Likely,
        ..KOREA
    },
    Plan {
        country: "852",
        has_trunk: false,
        starts: |digits| digits[0] >= b'2',
        layouts: &[&[4, 4]],
        joint: " ",
        grouped: Plausible,
        unbroken: Possible,
    },
    Plan {
        country: "886",
        starts: |digits| digits[0] == b'9',
        layouts: &[&[3, 3, 3], &[1, 4, 4]],
        grouped: Likely,
        unbroken: Likely,
        ..KOREA
    },
    Plan {
        country: "886",
        starts: |digits| matches!(digits[0], b'2'..=b'8'),
        layouts: &[&[1, 3, 4], &[1, 4, 4], &[2, 3, 3]],
        ..LANDLINE
    },
    Plan {
        country: "886",
        starts: |digits| digits.starts_with(b"49"),
        layouts: &[&[2, 7], &[2, 3, 4]],
        ..LANDLINE
    },
    Plan {
        country: "86",
        has_trunk: false,
        starts: |digits| matches!(digits, [b'1', b'3'..=b'9', ..]),
        layouts: &[&[3, 4, 4]],
        joint: "",
        grouped: Likely,
        unbroken: Plausible,
    },
    Plan {
        country: "86",
        starts: |digits| digits.starts_with(b"10") || digits[0] == b'2',
        layouts: &[&[2, 8], &[2, 4, 4]],
        ..LANDLINE
    },
    Plan {
        country: "86",
        starts: |digits| digits[0] >= b'3',
        layouts: &[&[3, 7], &[3, 8], &[3, 3, 4], &[3, 4, 4]],
        grouped: Likely,
        unbroken: Possible,
        ..KOREA
    },
    Plan {
        country: "1",
        has_trunk: false,
        starts: |digits| digits[0] >= b'2',
        layouts: &[&[3, 3, 4]],
        grouped: Likely,
        unbroken: Possible,
        ..KOREA
    },
    Plan {
        country: "44",
        starts: |digits| b"1237".contains(&digits[0]),
        layouts: &[&[4, 6], &[4, 3, 3], &[3, 3, 4], &[2, 4, 4]],
        joint: " ",
        ..LANDLINE
    },
];

impl Plan {
    /// Returns the layouts that have as many digits as `own`.
    pub fn layouts_of(&self, own: &str) -> impl Iterator<Item = &'static [usize]> {
        let length = own.len();
        self.layouts.iter().copied().filter(move |layout| layout.iter().sum::<usize>() == length)
    }

    /// Returns what follows this plan's country code at the start of `digits`.
    pub fn after_its_code<'n>(&self, digits: &'n str) -> Option<&'n str> {
        let (code, rest) = digits.split_at_checked(self.country.len())?;
        code.bytes().eq(self.country.bytes()).then_some(rest)
    }
}
