//! How people mark an item of a to-do list as finished. Texts are in lower case.

use super::dates;
use crate::base::{is_among, mentions};

const TICKS: &str = "[x] [-] ✅ ✔ ✓ ☑ ☒ ~~";
const EMPTY_BOXES: [&str; 5] = ["[ ]", "[]", "☐", "□", "⬜"];
/// Nothing is left to do, whatever kind of list it is.
const FINISHED: &str = "done complete completed finished closed resolved archive archived cancelled canceled \
    dropped paid settled 완료 완료됨 완료함 완료된 완료한 끝 끝남 끝난 종료 종결 취소 취소됨 완납 입금 납부 \
    完成 完結 結案 取消 搞掂 付清 結清 付款";
/// These close an item as its status. As a header they only say when something happened.
const HAPPENED: &str = "sent delivered shipped received submitted filed signed refunded void voided rejected \
    withdrawn fixed published 보냄 발송됨 발송함 제출함 제출됨 입금됨 납부함 지급됨 처리됨 수령함";
/// These name a task as readily as its end, so they close an item only as a header.
const ONLY_AS_A_HEADER: &str = "입금 납부 付款";
/// These may stand beside such a word without changing what it says.
const BESIDE: &str = "all already fully recently in full on at this last week month today yesterday task tasks \
    item items work list and status 항목 목록 업무 일 작업 건 이번 지난 주 달 최근 상태";
/// These begin with 已, "already", and yet leave the item open.
const STILL_OPEN: &str = "逾期 過期 到期 延 開始 排 指派 分派 安排 提醒 催 暫停 知 部分";

pub fn is_ticked(line: &str) -> bool {
    // todo.txt starts a finished task with an x.
    line.starts_with("x ") || mentions(line, TICKS)
}

pub fn has_an_empty_box(line: &str) -> bool {
    EMPTY_BOXES.iter().any(|empty| line.contains(empty))
}

/// Whether something in brackets says that the item is finished.
pub fn has_a_done_remark(line: &str) -> bool {
    let remarks = line.split(['(', '[', '（', '【']).skip(1);
    remarks.filter_map(|rest| rest.split([')', ']', '）', '】']).next()).any(says_done)
}

/// Whether the last part of a line says so, as in "Invoice, 3 March - paid".
pub fn ends_in_done(line: &str) -> bool {
    let line = dates::without_dates(line).replace(" - ", "|");
    let line = line.trim_end_matches([' ', '|']);
    let last_part =
        line.rsplit_once([',', ':', '—', '|', '\t', '，', '：', '→']).map(|(_, last)| last);
    // Korean and Chinese need no mark before the status.
    let last_word = line.rsplit(' ').next().filter(|word| word.starts_with('已'));
    last_part.into_iter().chain(last_word).any(says_done)
}

/// Whether a heading, a cell or a remark says "finished" and nothing else. "Things to get done",
/// "not paid" and "완료 예정" say more.
pub fn says_done(text: &str) -> bool {
    let text = dates::without_dates(text);
    let words = text.split(|c: char| !c.is_alphabetic());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty() && !is_among(BESIDE, word)));
    match words[..] {
        [] => false,
        // Korean names the step before the word, as in "입금 완료".
        [step, "완료"] => !is_among("미 부분 일부", step),
        _ => words.into_iter().all(is_a_done_word),
    }
}

fn is_a_done_word(word: &str) -> bool {
    if let Some(rest) = word.strip_prefix('已') {
        return !rest.is_empty() && rest.chars().count() <= 5 && !mentions(rest, STILL_OPEN);
    }
    if let Some(step) = word.strip_suffix("완료") {
        return !step.ends_with('미') && !is_among("부분 일부", step);
    }
    let word = word.trim_end_matches("事項").trim_end_matches("項目");
    is_among(FINISHED, word) && !is_among(ONLY_AS_A_HEADER, word) || is_among(HAPPENED, word)
}

/// Whether a column under this header tells that its row is finished, as "Paid on" or "완료일" does.
pub fn heads_a_done_column(header: &str) -> bool {
    let mut word = header.trim_start_matches("date ").trim_start_matches('已');
    for ending in ["?", "여부", "일자", "일", "日期", "日", " on", " date", " "] {
        word = word.trim_end_matches(ending);
    }
    is_among(FINISHED, word) || header.ends_with('?') && is_among(HAPPENED, word)
}
