//! The columns of a text's tables, for the person to choose which to hide.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::detect::{self, Finding, skeleton};
use crate::store::Config;

const MOST_COLUMNS: usize = 40;

/// How the English words start that make a header one about health, religion, disability or pay.
const SENSITIVE_STEMS: [&str; 24] = [
    "salar",
    "wage",
    "bonus",
    "income",
    "remunerat",
    "compensation",
    "earning",
    "payroll",
    "commission",
    "pension",
    "health",
    "medica",
    "diagnos",
    "illness",
    "sick",
    "disease",
    "allerg",
    "pregnan",
    "disabilit",
    "disabled",
    "impairment",
    "religio",
    "faith",
    "denomination",
];
/// These count as whole words only: a payment or a payer is no salary.
const SENSITIVE_WORDS: [&str; 3] = ["pay", "blood", "symptoms"];
/// Korean and Chinese have no spaces to go by, so these count anywhere in a header.
const SENSITIVE_PARTS: &str = "급여 연봉 월급 임금 시급 기본급 성과급 상여 수당 소득 실수령 퇴직금 \
    건강 질병 병명 병력 병가 진단 질환 증상 휴직 임신 알레르기 복용 혈액형 장애 종교 \
    薪 工資 獎金 花紅 收入 津貼 健康 病 診斷 症狀 過敏 懷孕 血型 用藥 殘疾 傷殘 障礙 宗教 信仰";
/// With one of these, the column says when or where, and not how much or what.
const HARMLESS_ENDINGS: [&str; 10] =
    ["date", "day", "period", "month", "일", "일자", "월", "기간", "日", "日期"];

#[derive(Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "TableColumn")]
pub struct Column {
    pub header: String,
    /// The entry among the person's own columns that hides it.
    pub hidden_by: Option<String>,
    /// It looks as if it were about health, religion, disability or pay.
    pub is_sensitive: bool,
}

/// Each header once, in the order of the text. `findings` are the text's values, which are no headers.
pub fn of(config: &Config, text: &str, findings: &[Finding]) -> Vec<Column> {
    let mut columns = Vec::<Column>::new();
    for span in detect::headers(text.as_bytes()) {
        let overlaps =
            |finding: &Finding| finding.span.start < span.end && span.start < finding.span.end;
        let Some(header) = text.get(span.clone()).map(str::trim) else { continue };
        let is_listed = columns.iter().any(|column| are_the_same(&column.header, header));
        if is_listed || findings.iter().any(overlaps) || !header.contains(char::is_alphabetic) {
            continue;
        }
        columns.push(Column {
            header: header.to_owned(),
            hidden_by: config.columns.iter().find(|own| are_the_same(own, header)).cloned(),
            is_sensitive: is_sensitive(header),
        });
        if columns.len() == MOST_COLUMNS {
            break;
        }
    }
    columns
}

fn are_the_same(one: &str, other: &str) -> bool {
    skeleton::of(one) == skeleton::of(other)
}

fn is_sensitive(header: &str) -> bool {
    let header = header.to_lowercase();
    if HARMLESS_ENDINGS.iter().any(|ending| header.ends_with(ending)) {
        return false;
    }
    let is_telling = |word: &str| {
        SENSITIVE_WORDS.contains(&word) || SENSITIVE_STEMS.iter().any(|stem| word.starts_with(stem))
    };
    let letters = skeleton::of(&header);
    header.split(|c: char| !c.is_ascii_alphabetic()).any(is_telling)
        || SENSITIVE_PARTS.split_whitespace().any(|part| letters.contains(part))
}

#[cfg(test)]
mod tests {
    use super::is_sensitive;

    #[test]
    fn pay_health_religion_and_disability_are_suggested_and_their_dates_are_not() {
        for header in [
            "Annual Salary (HKD)",
            "net_pay",
            "Sick leave reason",
            "Religion",
            "휴직 사유",
            "장애 등급",
            "月薪",
            "病假原因",
        ] {
            assert!(is_sensitive(header), "{header}");
        }
        for header in ["Payment ref", "Pay date", "Department", "급여일", "부서", "發薪日期"]
        {
            assert!(!is_sensitive(header), "{header}");
        }
    }
}
