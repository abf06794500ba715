//! What Claude's last message had asked, and so what a yes to it means.

use crate::base::{is_among, mentions};
use crate::detect;

const SENDS: &str = "send sending forward submit share invite";
const SENDS_IN_OTHER_SCRIPTS: &str =
    "보내 보낼 전송 발송 송부 회신 寄 傳送 發送 发送 送出 發出 发出 傳給 發給";
/// A sentence with one of these waits for an answer, though it has no question mark.
const AWAITS: [&str; 17] = [
    "let me know",
    "if you",
    "once you",
    "say the word",
    "ready to",
    "confirm",
    "approv",
    "주시면",
    "주세요",
    "까요",
    "승인",
    "如果",
    "請",
    "请",
    "確認",
    "嗎",
    "是否",
];
const LEAVES_OUT: &str = "except excluding excluded skip skipped skipping already not no unsubscribed bounced \
    invalid removed omitted without out won't didn't don't can't sent from";
const LEAVES_OUT_IN_OTHER_SCRIPTS: &str =
    "제외 빼 뺐 이미 않 거부 반송 보냈 완료 발신 除 已寄 已發 已傳 已經 不 未 唔 略過 跳過 退 寄件";

fn has(text: &str, english: &str, others: &str) -> bool {
    let text = text.to_lowercase().replace('’', "'");
    mentions(&text, others)
        || text
            .split(|c: char| !c.is_ascii_alphabetic() && c != '\'')
            .any(|word| is_among(english, word))
}

/// A full stop in an address ends none.
fn sentences(line: &str) -> impl Iterator<Item = &str> {
    line.split(". ")
        .flat_map(|part| part.split_inclusive(['?', '？', '。', '!', '！']))
        .map(|sentence| sentence.trim_matches([' ', '*', '_']))
        .filter(|sentence| !sentence.is_empty())
}

fn is_an_item(line: &str) -> bool {
    let rest = line.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    ["- ", "* ", "• ", ". ", ") ", "|", ">"].iter().any(|mark| rest.starts_with(mark))
}

/// Whether its last words ask whether to send, and nothing else.
pub fn asks_about_sending(message: &str) -> bool {
    let lines = message.lines().rev().skip_while(|line| line.trim().is_empty() || is_an_item(line));
    let last = Vec::from_iter(
        lines.take_while(|line| !line.trim().is_empty() && !is_an_item(line)).flat_map(sentences),
    );
    let sends = |sentence: &&str| has(sentence, SENDS, SENDS_IN_OTHER_SCRIPTS);
    let questions =
        Vec::from_iter(last.iter().copied().filter(|sentence| sentence.ends_with(['?', '？'])));
    let awaits = |sentence: &&str| AWAITS.iter().any(|sign| sentence.to_lowercase().contains(sign));
    match questions.is_empty() {
        true => last.into_iter().filter(sends).any(|sentence| awaits(&sentence)),
        false => {
            questions.iter().all(sends)
                && !questions.iter().any(|question| has(question, "before first", "전에 먼저 之前"))
        }
    }
}

/// Those whom it names, other than to say that they are left out.
pub fn recipients(message: &str) -> Vec<&str> {
    let (mut offered, mut left_out, mut is_under_left_out) = (Vec::new(), Vec::new(), false);
    for line in message.lines().filter(|line| !line.trim().is_empty()) {
        is_under_left_out &= is_an_item(line) || detect::contacts(line).next().is_some();
        for sentence in sentences(line) {
            let contacts = Vec::from_iter(detect::contacts(sentence));
            let words = contacts.iter().fold(
                sentence.replace("要不要", "").replace("要唔要", ""),
                |words, contact| words.replace(contact, ""),
            );
            let leaves_out = has(&words, LEAVES_OUT, LEAVES_OUT_IN_OTHER_SCRIPTS);
            is_under_left_out |= leaves_out
                && contacts.is_empty()
                && !is_an_item(line)
                && (sentence.ends_with([':', '：']) || line.starts_with(['#', '*']));
            if leaves_out || is_under_left_out { &mut left_out } else { &mut offered }
                .extend(contacts);
        }
    }
    offered.retain(|contact| !left_out.contains(contact));
    offered
}
