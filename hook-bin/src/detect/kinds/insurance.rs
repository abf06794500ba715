//! A person's number with a health insurer, a pension scheme or another insurer.

use crate::base::Kind;
use crate::detect::digits::Number;
use crate::detect::grade::Grade::{self, Labelled, Possible};
use crate::detect::spec::{Family, Spec};

pub const SPEC: Spec = Spec {
    labels: LABELS,
    digits: Some(Family { grade, normal: |number| number.digits.to_owned() }),
    code: Some(|code| code.graded((code.digits() >= 5).then_some(Labelled))),
    ..Spec::of(Kind::Insurance)
};

const LABELS: &str = "insuranceno insurancenumber insuranceid nationalinsurance nino ninumber nhs
    nhi medicare medicaid policyno policynumber mpfmember mpfno mpfnumber mpfaccount pensionno
    pensionnumber 보험증 보험번호 연금번호 증권번호 健保卡 健保卡號 健保號 勞保證號 保單 保单
    保險證 社保號 社保号 醫保號 強積金帳號 強積金編號";

fn grade(number: &Number) -> Option<Grade> {
    if number.is_round() || number.is_dotted() {
        return None;
    }
    Some(if number.digits.len() > 8 { Possible } else { Labelled })
}
