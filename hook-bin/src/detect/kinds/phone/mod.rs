//! Phone numbers. The usual spelling is the national one where the number plan is known, such as
//! `010-5550-1234`, and otherwise the digits, after a `+` if they had one.

mod planned;
mod plans;

use crate::base::Kind;
use crate::detect::digits::Number;
use crate::detect::grade::Grade::{self, Certain, Labelled, Likely, Plausible, Possible};
use crate::detect::grade::{in_groups, value};
use crate::detect::hint;
use crate::detect::spec::{Family, Spec};
use planned::Reading;

pub const SPEC: Spec = Spec {
    labels: LABELS,
    hints: HINTS,
    digits: Some(Family { grade, normal }),
    hint: |normal| {
        if normal.len() > 10 { hint::stars(normal, 3, 4) } else { hint::last_four(normal) }
    },
    ..Spec::of(Kind::Phone)
};

const LABELS: &str = "phone telephone tel mobile mob cellphone cellular handphone landline fax
    msisdn hotline contactno contactnumber whatsapp hp ph 전화 휴대폰 핸드폰 휴대전화 연락처
    연락망 팩스 안심번호 대표번호 발신번호 수신번호 폰번호 직통 電話 电话 手機 手机 手提 市話
    座机 傳真 传真 門號 聯絡號碼 联系方式 聯絡方式";
const HINTS: &str = "call calling called caller dial ring reach contact cell sms textme messageme
    messagesto office desk direct wechat voice fps payme 연락 문의 문자 통화 내선 자택 제번호
    내번호 폰 聯絡 联系 致電 致电 來電 来电 打 打俾 打給 打给 撥打 拨打 轉數快";

/// In Singapore and a few other places, a number has only ten digits with its country code. Their
/// codes start with these.
const SHORT_PLANS: [&str; 8] = ["32", "35", "37", "45", "47", "64", "65", "67"];

/// No phone number is longer, with its country code.
const MOST_DIGITS: usize = 15;

/// Grades a number from a country whose plan is not listed, or one that is outside its plan.
fn unplanned(number: &Number) -> Option<Grade> {
    if number.is_round() && !number.plus {
        return None;
    }
    let has_a_country_code =
        !number.digits.starts_with('0') && number.digits.len() >= 8 && number.is_international();
    Some(if has_a_country_code { unplanned_abroad(number) } else { unplanned_at_home(number) })
}

fn unplanned_abroad(number: &Number) -> Grade {
    let digits = number.digits;
    let groups = number.groups().count();
    let is_a_decimal = number.is_dotted() && groups == 2;
    let is_an_amount =
        groups > 1 && number.groups().skip(1).all(|length| length == 3) && digits.ends_with("00");
    let is_north_american = digits.starts_with('1');
    let has_its_code_apart = groups > 1 && first_group(number) <= 3;
    // The plus may be that of a rise in an amount, or a diff's.
    match digits.len() {
        _ if is_a_decimal => Labelled,
        _ if is_an_amount => Possible,
        ..11 if is_north_american => Possible,
        _ if has_its_code_apart || groups > 2 => Likely,
        _ if digits.ends_with("0000") || is_north_american => Possible,
        11.. => Likely,
        10 if SHORT_PLANS.iter().any(|code| digits.starts_with(code)) => Likely,
        10 => Plausible,
        _ => Possible,
    }
}

fn unplanned_at_home(number: &Number) -> Grade {
    let digits = number.digits.as_bytes();
    let groups = number.groups().count();
    // A Korean company's line, such as `1588-1234`, is no person's.
    let is_a_service = digits.len() == 8 && matches!(digits, [b'1', b'5' | b'6' | b'8', ..]);
    if number.is_dotted() && groups < 4 || is_a_service || groups > 6 {
        return Labelled;
    }
    // Most countries write a national number with a `0` first.
    let has_the_usual_form = matches!(digits, [b'0', b'1'..=b'9', ..])
        && (10..=11).contains(&digits.len())
        && (3..=5).contains(&groups)
        && first_group(number) <= 5
        && number.groups().all(|length| length >= 2);
    if has_the_usual_form && number.is_isolated {
        return Likely;
    }
    let has_a_trunk_zero = digits.starts_with(b"0") && digits.len() >= 9;
    let could_be_a_date = digits.starts_with(b"20");
    let is_grouped = groups > 1 && digits.len() >= 8 && number.is_isolated;
    if has_a_trunk_zero || is_grouped && !could_be_a_date { Possible } else { Labelled }
}

/// Returns how many digits stand before the first separator.
fn first_group(number: &Number) -> usize {
    number.groups().next().unwrap_or(number.digits.len())
}

fn grade(number: &Number) -> Option<Grade> {
    if number.digits.len() > MOST_DIGITS {
        return None;
    }
    let by_plan = planned::read(number).map(|reading| reading.grade);
    let mut grade = by_plan.max(unplanned(number))?;
    // It may be the end of an amount such as `1 055 501 234 €`.
    if !number.is_isolated && !number.has_marks() && number.groups().all(|length| length == 3) {
        grade = grade.min(Possible);
    }
    if is_two_years(number) || number.has_odd_separators() && grade < Certain {
        grade = Labelled;
    }
    Some(grade)
}

fn is_two_years(number: &Number) -> bool {
    let is_a_year = |half: &str| (1900..2100).contains(&value(half));
    number.is_grouped_as(&[4, 4])
        && is_a_year(&number.digits[..4])
        && is_a_year(&number.digits[4..])
}

fn normal(number: &Number) -> String {
    let digits = number.digits;
    let is_abroad = number.is_international() && !digits.starts_with('0');
    if let Some(Reading { plan, own, .. }) = planned::read(number) {
        let has_the_plans_code = digits.len() > own.len() && digits.starts_with(plan.country);
        if !is_abroad || has_the_plans_code {
            let trunk = if plan.has_trunk { "0" } else { "" };
            let layout = plan.layouts_of(own).next().unwrap_or_default();
            return format!("{trunk}{}", in_groups(own, layout, plan.joint));
        }
    }
    let plus = if is_abroad { "+" } else { "" };
    format!("{plus}{digits}")
}
