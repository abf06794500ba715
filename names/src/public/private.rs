//! The signs that a famous name is meant of a private person who shares it. The lists are
//! model-written, and their Chinese is in simplified characters.

use std::ops::Range;

use super::listed::Sort;
use super::{after_one_of, around, ends_with_one_of, is_among};
use crate::MODEL;

const REACH: usize = 90;
/// How near a title must be.
const BESIDE: usize = 24;

/// Nobody speaks so of a public figure.
const FAMILIAR_BEFORE: &str = "dear hi hello hey attn cc bcc customer client tenant patient employee applicant candidate guest passenger student \
    intern colleague payee driver attendees present absent assignee interviewee regards sincerely \
    고객 환자 사원 신입 학생 세입자 임차인 지원자 담당 담당자 참석 참석자 불참 수신 발신 참조 예금주 신청자 작성자 \
    客户 顾客 租客 房客 病人 病患 员工 同事 学生 学员 会员 应征者 收件人 联络人 承办人 经办 出席 缺席 户名";
const FAMILIAR_AFTER: &str = "고객 회원 환자 학생 학부모 어머니 사원 주임 대리 과장 차장 부장 팀장 실장 계장 매니저 인턴 주무관 귀하 드림 올림 \
    同学 同事 太太 经理 副理 襄理 主任 组长 课长 科长 专员 助理 敬上 敬启 谨上 您好 你好 台启";
/// These are said of public figures and of customers alike.
const POLITE_BEFORE: &str = "mr mrs ms miss mx mdm dr";
const POLITE_AFTER: &str = "님 씨 군 양 선생 先生 小姐 女士";
/// The words of an office's dealings with a private person.
const DEALINGS: &str = "overdue rent refund invoice payslip payroll leave sick appointment booking booked reservation deposit owes unpaid parcel \
    delivery deliver complaint complained phone mobile call called rang email contract lease renewal passport reimburse overtime shift resigned \
    order ordered account balance reminder remind paid flat";
const EASTERN_DEALINGS: &str = "미납 연체 입금 송금 환불 계좌 배송 택배 주문 예약 연락 전화 문자 상담 문의 청구 월세 급여 연차 휴가 병가 출근 퇴사 입사 면접 결재 진료 \
    수납 계약서 견적 欠款 欠租 逾期 退款 退货 汇款 转帐 转账 缴费 缴交 租金 订单 订位 预约 送货 包裹 来电 致电 回电 电话 联络 请假 病假 加班 薪资 离职 到职 \
    面试 覆诊 复诊 挂号 报价 投诉 保单";

/// Whether its line speaks of an office's dealings with somebody. With a title, one word of that is enough.
pub fn has_dealings(text: &str, name: &Range<usize>) -> bool {
    let needed = if has_a_title(text, name, POLITE_BEFORE, POLITE_AFTER) { 1 } else { 2 };
    dealings(text, name) >= needed
}

/// Whether a title or a greeting is enough to make it a private person's. A thing has no title at all.
pub fn is_addressed(text: &str, name: &Range<usize>, sort: Sort) -> bool {
    let is_familiar = has_a_title(text, name, FAMILIAR_BEFORE, FAMILIAR_AFTER);
    match sort {
        Sort::Person => is_familiar,
        Sort::Thing => {
            is_familiar && super::could_be_a_persons(&text[name.clone()])
                || has_a_title(text, name, POLITE_BEFORE, POLITE_AFTER)
        }
    }
}

fn has_a_title(text: &str, name: &Range<usize>, leading: &str, following: &str) -> bool {
    let (before, after) = around(text, name, BESIDE);
    let before = MODEL.key(before.trim_end_matches([' ', '.', ':', '：']));
    let mut words = before.rsplit([' ', '.']).filter(|word| !word.is_empty());
    let is_led = match words.next() {
        // `Dear Mr Lee`
        Some(word) if is_among(POLITE_BEFORE, word) && leading != POLITE_BEFORE => {
            words.next().is_some_and(|word| is_among(leading, word))
        }
        Some(word) if word.is_ascii() => is_among(leading, word),
        Some(word) => ends_with_one_of(leading, word),
        None => false,
    };
    is_led || after_one_of(following, &MODEL.key(after.trim_start())).is_some()
}

/// How many different words of private dealings its line has nearby.
fn dealings(text: &str, name: &Range<usize>) -> usize {
    let (before, after) = around(text, name, REACH);
    let line = MODEL.key(&format!("{before} {after}"));
    let words = Vec::from_iter(line.split(|c: char| !c.is_ascii_alphabetic()));
    let latin = DEALINGS.split_ascii_whitespace().filter(|listed| words.contains(listed));
    let eastern = EASTERN_DEALINGS.split_ascii_whitespace().filter(|listed| line.contains(listed));
    latin.count() + eastern.count()
}
