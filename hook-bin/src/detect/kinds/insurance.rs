//! A person's number with a health insurer, a pension scheme or another insurer.

use crate::base::Kind;
use crate::detect::grade::Grade::{Labelled, Possible};
use crate::detect::spec::{Family, Spec};

pub const SPEC: Spec = Spec {
    labels: "insuranceno insurancenumber insuranceid nationalinsurance nino ninumber nhs nhi medicare medicaid policyno policynumber
         mpfmember mpfno mpfnumber mpfaccount pensionno pensionnumber
         보험증 보험번호 연금번호 증권번호 健保卡 健保卡號 健保號 勞保證號 保單 保单 保險證 社保號 社保号 醫保號 強積金帳號 強積金編號",
digits: Some(Family {
 grade: |number| (!number.is_round() && !number.is_dotted()).then_some(if number.digits.len() > 8 { Possible } else { Labelled }),
 normal: |number| number.digits.to_owned(),
}),
code: Some(|code| code.graded((code.digits() >= 5).then_some(Labelled))),
    ..Spec::of(Kind::Insurance)
};
