//! What Claude's last message asked, and so what a yes to it means.
//!
//! As with the person's answer, a question counts only if it has one of a list of shapes. A question
//! that merely mentions sending, or that stands beside another, leaves Garim to ask.

use super::words::{self, Pattern};
use crate::base::{is_among, mentions};
use crate::detect;

const LEAVES_OUT: &str = "except excluding excluded skip skipped skipping already not no unsubscribed bounced \
    invalid removed omitted without out won't didn't don't can't sent from";
const LEAVES_OUT_IN_OTHER_SCRIPTS: &str =
    "제외 빼 뺐 이미 않 거부 반송 보냈 완료 발신 除 已寄 已發 已傳 已經 不 未 唔 略過 跳過 退 寄件";
/// With one of these, a question is about everyone whom the message has listed.
const EVERYONE: &str = "all them these those everyone each both rest others";
const EVERYONE_IN_OTHER_SCRIPTS: &str =
    "모두 전부 전원 이분들 나머지 全部 所有 他們 這些 以上 佢哋";
const COPY_HEADERS: &str = "cc bcc 참조 숨은참조 副本 密件副本 抄送";

/// Whether the message ends by asking whether to send, and asks the person nothing else.
pub fn asks_about_sending(message: &str) -> bool {
    let lines = own_lines(message);
    let (earlier, closing) = lines.split_at(start_of_closing(&lines));

    // A draft may ask its reader anything, so further up only an offer of Claude's own counts.
    let mut earlier = earlier.iter().flat_map(|line| sentences(line));
    if earlier.any(|sentence| offers_something(sentence) && !is_about_sending(sentence)) {
        return false;
    }
    let closing = closing.iter().flat_map(|line| sentences(line));
    let questions = Vec::from_iter(closing.filter(|sentence| awaits_an_answer(sentence)));
    !questions.is_empty() && questions.into_iter().all(is_about_sending)
}

/// Those whom the message offers to send to.
///
/// If its question names someone, an address that merely occurs further up is not among them.
pub fn recipients(message: &str) -> Vec<&str> {
    let named = named_in(message);
    let lines = own_lines(message);
    let closing = &lines[start_of_closing(&lines)..];
    let questions = Vec::from_iter(
        closing.iter().flat_map(|line| sentences(line)).filter(|one| is_about_sending(one)),
    );
    let is_for_everyone = questions.iter().any(|one| has(one, EVERYONE, EVERYONE_IN_OTHER_SCRIPTS));
    let in_questions = Vec::from_iter(questions.into_iter().flat_map(detect::contacts));
    if in_questions.is_empty() || is_for_everyone {
        return named;
    }
    let in_copy = message.lines().filter(|line| is_a_copy_header(line)).flat_map(detect::contacts);
    let meant = Vec::from_iter(in_questions.into_iter().chain(in_copy));
    named.into_iter().filter(|contact| meant.contains(contact)).collect()
}

/// Those whom the message names, other than to say that they are left out.
fn named_in(message: &str) -> Vec<&str> {
    let mut offered = Vec::new();
    let mut left_out = Vec::new();
    let mut is_under_left_out = false;
    for line in message.lines().filter(|line| !line.trim().is_empty()) {
        if !is_an_item(line) && detect::contacts(line).next().is_none() {
            is_under_left_out = false;
        }
        for sentence in sentences(line) {
            let contacts = Vec::from_iter(detect::contacts(sentence));
            let leaves_out = leaves_someone_out(sentence, &contacts);
            let is_a_heading = contacts.is_empty()
                && !is_an_item(line)
                && (sentence.ends_with([':', '：']) || line.starts_with(['#', '*']));
            if leaves_out && is_a_heading {
                is_under_left_out = true;
            }
            if leaves_out || is_under_left_out {
                left_out.extend(contacts);
            } else {
                offered.extend(contacts);
            }
        }
    }
    offered.retain(|contact| !left_out.contains(contact));
    offered
}

fn leaves_someone_out(sentence: &str, contacts: &[&str]) -> bool {
    // These say "whether to" and "send out", and leave nobody out.
    let mut words = sentence.replace("要不要", "").replace("要唔要", "").replace(" out to ", " ");
    for contact in contacts {
        words = words.replace(contact, "");
    }
    has(&words, LEAVES_OUT, LEAVES_OUT_IN_OTHER_SCRIPTS)
}

fn is_a_copy_header(line: &str) -> bool {
    let Some((name, _)) = line.split_once([':', '：']) else { return false };
    let name = String::from_iter(name.chars().filter(|c| c.is_alphabetic()));
    is_among(COPY_HEADERS, &name.to_lowercase())
}

/// The lines in which Claude itself speaks. A quoted or fenced draft is left as empty lines.
fn own_lines(message: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut is_fenced = false;
    for line in message.lines().map(str::trim) {
        let is_a_fence = line.starts_with("```");
        is_fenced ^= is_a_fence;
        let is_quoted = is_fenced || is_a_fence || line.starts_with('>');
        let is_a_rule = line.chars().all(|c| "-*_=─".contains(c));
        lines.push(if is_quoted || is_a_rule { "" } else { line });
    }
    lines
}

/// Where the last paragraph begins. A list that follows it belongs to it.
fn start_of_closing(lines: &[&str]) -> usize {
    let is_prose = |line: &&str| !line.is_empty() && !is_an_item(line);
    let last = lines.iter().rposition(is_prose).unwrap_or(0);
    lines[..last].iter().rposition(|line| line.is_empty()).map_or(0, |blank| blank + 1)
}

fn is_an_item(line: &str) -> bool {
    let rest = line.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    ["- ", "* ", "• ", ". ", ") ", "|", ">"].iter().any(|mark| rest.starts_with(mark))
}

/// The full stops in an address do not end a sentence.
fn sentences(line: &str) -> impl Iterator<Item = &str> {
    let mut parts = Vec::new();
    let mut start = 0;
    for (at, c) in line.char_indices() {
        let end = at + c.len_utf8();
        let word = line[..at].rsplit(' ').next().unwrap_or_default();
        let is_a_full_stop =
            c == '.' && line[end..].starts_with(' ') && !is_among("Mr Mrs Ms Dr Prof", word);
        if is_a_full_stop || "?？。!！".contains(c) {
            parts.push(&line[start..end]);
            start = end;
        }
    }
    parts.push(&line[start..]);
    parts.into_iter().map(|part| part.trim_matches([' ', '*', '_'])).filter(|part| !part.is_empty())
}

fn awaits_an_answer(sentence: &str) -> bool {
    sentence.ends_with(['?', '？'])
        || offers_something(sentence)
        || words::AWAITS_AN_ANSWER.is_in(&sentence.to_lowercase())
}

fn offers_something(sentence: &str) -> bool {
    words::OFFERS_SOMETHING.is_in(&sentence.to_lowercase().replace('’', "'"))
}

/// Whether a yes to this sentence says "send it now", and can mean nothing else.
fn is_about_sending(sentence: &str) -> bool {
    let mut text = sentence.replace(['*', '`', '"', '“', '”'], "").replace('’', "'");
    // An address must not be read as words.
    for contact in detect::contacts(sentence) {
        text = text.replace(contact, "x");
    }
    let text = text.to_lowercase();
    let text = text.trim_end_matches(|c: char| !c.is_alphanumeric());
    let shapes: [&Pattern; 3] =
        [&words::SHALL_I_SEND, &words::SHALL_I_SEND_IN_KOREAN, &words::SHALL_I_SEND_IN_CHINESE];
    shapes.iter().any(|shape| shape.is_in(text)) && !words::LEAVES_A_CHOICE.is_in(text)
}

fn has(text: &str, english: &str, others: &str) -> bool {
    let text = text.to_lowercase().replace('’', "'");
    let mut words = text.split(|c: char| !c.is_ascii_alphabetic() && c != '\'');
    mentions(&text, others) || words.any(|word| is_among(english, word))
}
