//! Phone numbers. The usual spelling is the national one where the number plan is known, such as
//! `010-5550-1234`, and otherwise the digits, after a `+` if they had one.

use crate::base::Kind;
use crate::detect::digits::Number;
use crate::detect::grade::Grade::{self, Certain, Labelled, Likely, Plausible, Possible};
use crate::detect::grade::{in_groups, is_day_of_year, value};
use crate::detect::hint;
use crate::detect::spec::{Family, Spec};

pub const SPEC: Spec = Spec {
    labels: LABELS,
    hints: HINTS,
    digits: Some(Family { grade, normal }),
    hint: |normal| {
        if normal.len() > 10 { hint::stars(normal, 3, 4) } else { hint::last_four(normal) }
    },
    ..Spec::of(Kind::Phone)
};

/// One range of numbers in a country's plan.
struct Plan {
    country: &'static str,
    /// Whether a `0` goes first inside the country.
    has_trunk: bool,
    /// How the digits after the country code or the `0` start.
    starts: fn(&[u8]) -> bool,
    /// The lengths of their groups. The first layout of each length is the usual one.
    layouts: &'static [&'static [usize]],
    joint: &'static str,
    /// The grade of the national spelling, in groups and in one piece.
    grades: (Grade, Grade),
}

const KOREA: Plan = Plan {
    country: "82",
    has_trunk: true,
    starts: |digits| digits.starts_with(b"10"),
    layouts: &[&[2, 4, 4]],
    joint: "-",
    grades: (Certain, Likely),
};

const LABELS: &str = "phone telephone tel mobile mob cellphone cellular handphone landline fax
    msisdn hotline contactno contactnumber whatsapp hp ph 전화 휴대폰 핸드폰 휴대전화 연락처
    연락망 팩스 안심번호 대표번호 발신번호 수신번호 폰번호 직통 電話 电话 手機 手机 手提 市話
    座机 傳真 传真 門號 聯絡號碼 联系方式 聯絡方式";
const HINTS: &str = "call calling called caller dial ring reach contact cell sms textme messageme
    messagesto office desk direct wechat voice fps payme 연락 문의 문자 통화 내선 자택 제번호
    내번호 폰 聯絡 联系 致電 致电 來電 来电 打 打俾 打給 打给 撥打 拨打 轉數快";
const LANDLINE: Plan = Plan { grades: (Likely, Plausible), ..KOREA };

/// How many digits the layouts have.
const SHORTEST: usize = 8;
const LONGEST: usize = 11;

const PLANS: &[Plan] = &[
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
        grades: (Likely, Likely),
        ..KOREA
    },
    Plan {
        country: "852",
        has_trunk: false,
        starts: |digits| digits[0] >= b'2',
        layouts: &[&[4, 4]],
        joint: " ",
        grades: (Plausible, Possible),
    },
    Plan {
        country: "886",
        starts: |digits| digits[0] == b'9',
        layouts: &[&[3, 3, 3], &[1, 4, 4]],
        grades: (Likely, Likely),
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
        grades: (Likely, Plausible),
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
        grades: (Likely, Possible),
        ..KOREA
    },
    Plan {
        country: "1",
        has_trunk: false,
        starts: |digits| digits[0] >= b'2',
        layouts: &[&[3, 3, 4]],
        grades: (Likely, Possible),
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

/// How the codes start of Singapore and the other places whose numbers have ten digits with theirs.
const SHORT_PLANS: [&str; 8] = ["32", "35", "37", "45", "47", "64", "65", "67"];

/// How a number says which country it is in.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// With a `+` or a `00`.
    International,
    /// With the country code alone.
    BareCode,
    National,
    /// A spreadsheet took it for an amount, and dropped the `0`.
    Zeroless,
}

impl Plan {
    /// The grade of a number in this range, and its digits after the country code or the `0`.
    fn read<'n>(&self, number: &Number<'n>, is_international: bool) -> Option<(Grade, &'n str)> {
        let digits = number.digits;
        let after_code = |digits: &'n str| {
            let (code, rest) = digits.split_at_checked(self.country.len())?;
            code.bytes().eq(self.country.bytes()).then_some(rest)
        };
        let dialled = digits
            .strip_prefix("00")
            .and_then(|rest| after_code(rest).or_else(|| after_code(rest.strip_prefix('1')?)));
        let coded = dialled.or_else(|| after_code(digits)).map(|rest| {
            // Without the `+`, "82 010-…" is more likely an age or a row number beside a phone.
            match is_international || dialled.is_some() {
                true => (Form::International, rest.strip_prefix('0').unwrap_or(rest)),
                false => (Form::BareCode, rest),
            }
        });
        let local = match digits.strip_prefix('0') {
            Some(rest) => self.has_trunk.then_some((Form::National, rest)),
            None => Some((if self.has_trunk { Form::Zeroless } else { Form::National }, digits)),
        };
        [coded, local].into_iter().flatten().find_map(|(form, own)| {
            (!own.is_empty() && (self.starts)(own.as_bytes())).then_some(())?;
            let mut layouts = self.layouts_of(own).peekable();
            layouts.peek()?;
            let prefix = digits.len() - own.len();
            let first = number.groups().next()?;
            let fits = layouts.any(|layout| number.fits(layout))
                && match form {
                    Form::National => first > prefix,
                    Form::BareCode => first >= prefix,
                    _ => true,
                };
            Some((self.grade(number, form, fits)?, own))
        })
    }

    fn layouts_of(&self, own: &str) -> impl Iterator<Item = &&'static [usize]> {
        let length = own.len();
        self.layouts.iter().filter(move |layout| layout.iter().sum::<usize>() == length)
    }

    fn grade(&self, number: &Number, form: Form, fits: bool) -> Option<Grade> {
        let (grouped, unbroken) = self.grades;
        let is_mobile = unbroken == Likely;
        Some(match (form, number.is_unbroken()) {
            (Form::International, true) if number.digits.ends_with("00000") => Plausible,
            (Form::International, true) if number.digits.starts_with('0') && !is_mobile => Possible,
            (Form::International, _) if fits => Certain,
            (Form::International, _) => Likely,
            _ if !fits => return None,
            (_, true) if number.is_round() => Labelled,
            (Form::BareCode, true) if is_mobile && self.country != "1" => Likely,
            (Form::BareCode, true) if self.country == "1" => Possible,
            (Form::BareCode, true) if !self.has_trunk => Likely,
            (Form::BareCode, true) => Plausible,
            (Form::BareCode, false) if number.has_marks() || is_mobile => Likely,
            (Form::BareCode, false) => Plausible,
            // Any more ranges, and a time in seconds would be a phone number.
            (Form::Zeroless, true)
                if number.digits.starts_with("10") || self.country == "886" && is_mobile =>
            {
                Possible
            }
            (Form::Zeroless, true) => Labelled,
            (Form::Zeroless, false) if grouped == Certain => Plausible,
            (Form::Zeroless, false) => Possible,
            (Form::National, true) if is_a_date(number.digits) => Labelled,
            (Form::National, true)
                if self.country == "86" && !self.has_trunk && number.is_beside_cjk() =>
            {
                Likely
            }
            (Form::National, true) => unbroken,
            // A ZIP code.
            (Form::National, false) if number.is_grouped_as(&[5, 4]) => Possible,
            (Form::National, false) if self.has_trunk => grouped,
            (Form::National, false) => without_a_zero(number, grouped),
        })
    }
}

/// With no `0` to give it away, a grouped number could be several short ones in a row.
fn without_a_zero(number: &Number, grade: Grade) -> Grade {
    let (first, second) = number.digits.split_at(4);
    let is_hong_kong_mobile = number.digits.len() == 8
        && !number.has_marks()
        && b"456789".contains(&first.as_bytes()[0])
        && first[..2] != second[..2]
        && ![first, second].iter().any(|half| half.ends_with("00"));
    match number.groups().count() {
        _ if !number.is_isolated && !number.has_marks() => Possible,
        _ if is_hong_kong_mobile => Likely,
        2 if number.digits.len() == 8 && number.has_marks() => Possible,
        2 => grade.min(Plausible),
        _ if number.has_marks() || number.digits.len() == 11 => grade,
        _ => Plausible,
    }
}

fn is_a_date(digits: &str) -> bool {
    digits.len() == 8 && digits.starts_with("20") && is_day_of_year(&digits[4..])
}

fn planned<'n>(number: &Number<'n>) -> Option<(Grade, &'static Plan, &'n str)> {
    let digits = number.digits.as_bytes();
    let own =
        Some(digits.strip_prefix(b"0").unwrap_or(digits)).filter(|own| own.len() >= SHORTEST)?;
    let is_international = number.is_international();
    // Without its country's code first, a number must start as the plan's do, and not be too long.
    let could_fit = |plan: &&Plan| {
        let code = plan.country.as_bytes();
        own[0] == b'0'
            || digits[0] == code[0]
                && code.get(1).is_none_or(|second| digits[1] == *second)
                && digits.len() <= code.len() + usize::from(is_international) + LONGEST
            || own.len() <= LONGEST && (plan.starts)(own)
    };
    let readings = PLANS.iter().filter(could_fit).filter_map(|plan| {
        let (grade, own) = plan.read(number, is_international)?;
        Some((grade, plan, own))
    });
    // `2555-0123` could be Seoul's without its zero, but is whole as Hong Kong's.
    let adds_a_zero = |plan: &Plan, own: &str| plan.has_trunk && own.len() == digits.len();
    let best = readings.clone().map(|(grade, ..)| grade).max()?;
    let (_, plan, own) =
        readings.rev().max_by_key(|(grade, plan, own)| (!adds_a_zero(plan, own), *grade))?;
    Some((best, plan, own))
}

/// A number from a country whose plan is not listed, or one that is outside its plan.
fn unplanned(number: &Number) -> Option<Grade> {
    let (digits, count) = (number.digits.as_bytes(), number.groups().count());
    let first = number.groups().next()?;
    let is_service = digits.len() == 8 && matches!(digits, [b'1', b'5' | b'6' | b'8', ..]);
    Some(match digits {
        _ if number.is_round() && !number.plus => return None,
        [b'1'..=b'9', ..] if number.is_international() && digits.len() >= 8 => match digits.len() {
            // A rise in an amount, or a number after a diff's plus.
            _ if number.is_dotted() && count == 2 => Labelled,
            _ if count > 1
                && number.groups().skip(1).all(|length| length == 3)
                && digits.ends_with(b"00") =>
            {
                Possible
            }
            _ if digits[0] == b'1' && digits.len() < 11 => Possible,
            _ if count > 1 && first <= 3 || count > 2 => Likely,
            _ if digits.ends_with(b"0000") || digits[0] == b'1' => Possible,
            11.. => Likely,
            10 if SHORT_PLANS.iter().any(|code| number.digits.starts_with(code)) => Likely,
            10 => Plausible,
            _ => Possible,
        },
        _ if number.is_dotted() && count < 4 || is_service || count > 6 => Labelled,
        // Most countries write a national number with a `0` first.
        [b'0', b'1'..=b'9', ..]
            if (10..=11).contains(&digits.len())
                && (3..=5).contains(&count)
                && first <= 5
                && number.is_isolated
                && number.groups().all(|length| length >= 2) =>
        {
            Likely
        }
        [b'0', ..] if digits.len() >= 9 => Possible,
        _ if count > 1 && digits.len() >= 8 && number.is_isolated && !digits.starts_with(b"20") => {
            Possible
        }
        _ => Labelled,
    })
}

fn grade(number: &Number) -> Option<Grade> {
    if number.digits.len() > 15 {
        return None;
    }
    let grade = planned(number).map(|(grade, ..)| grade).max(unplanned(number))?;
    // `1 055 501 234 €`
    let is_part =
        !number.is_isolated && !number.has_marks() && number.groups().all(|length| length == 3);
    let grade = if is_part { grade.min(Possible) } else { grade };
    let is_year = |half: &str| (1900..2100).contains(&value(half));
    let is_period = number.is_grouped_as(&[4, 4])
        && is_year(&number.digits[..4])
        && is_year(&number.digits[4..]);
    Some(if is_period || number.has_odd_separators() && grade < Certain { Labelled } else { grade })
}

fn normal(number: &Number) -> String {
    let is_abroad = number.is_international() && !number.digits.starts_with('0');
    let is_own = |(_, plan, own): &(_, &Plan, &str)| {
        !is_abroad || number.digits.len() > own.len() && number.digits.starts_with(plan.country)
    };
    match planned(number).filter(is_own) {
        Some((_, plan, own)) => {
            let layout = plan.layouts_of(own).next().map_or(&[][..], |layout| layout);
            format!(
                "{}{}",
                if plan.has_trunk { "0" } else { "" },
                in_groups(own, layout, plan.joint)
            )
        }
        None => format!("{}{}", if is_abroad { "+" } else { "" }, number.digits),
    }
}
