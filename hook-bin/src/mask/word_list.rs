//! Reads a list of words to hide as people paste or save one: in lines, with commas, numbered, or as a
//! column of a table. Where a text can be read in several ways, the person picks one.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;
use serde::Serialize;
use ts_rs::TS;

use crate::base::{Message, Result, is_among};
use crate::detect::Own;
use crate::document::Document;
use crate::msg;
use crate::table;

/// A longer entry is a sentence or a whole row, which no text will repeat.
const LONGEST: usize = 80;
/// A shorter number would be hidden in every amount and date.
const FEWEST_DIGITS: usize = 4;
/// A header may stand under a title of so many rows.
const MOST_TITLE_ROWS: usize = 4;

/// The headers of the column that is most likely wanted, in small letters and without spaces.
const WANTED_HEADERS: &str = "name names client clients customer customers company companies account organisation organization vendor \
    supplier project word words term clientname customername companyname fullname \
    이름 성명 고객 고객명 고객사 고객사명 거래처 거래처명 회사 회사명 업체 업체명 상호 기관명 프로젝트 단어 \
    姓名 名稱 名字 客戶 客戶名稱 客戶姓名 公司 公司名稱 廠商 供應商 專案 字詞";
const OTHER_HEADERS: &str =
    "no # id code city status note notes 번호 순번 연번 비고 編號 序號 備註";
/// After a comma, these go on with the name before it.
const ENDINGS: &str = "inc ltd limited llc llp plc co corp gmbh sa jr sr ii iii phd md cpa esq";

#[derive(Serialize, TS)]
pub struct WordList {
    /// There is always at least one.
    pub readings: Vec<Reading>,
    /// Which of them is most likely meant.
    pub likely: usize,
}

/// One way to read the list.
#[derive(Serialize, TS)]
pub struct Reading {
    pub name: Message,
    pub words: Vec<String>,
    /// For each entry that cannot be used, what it is and why.
    pub left_out: Vec<Message>,
    #[serde(skip)]
    #[ts(skip)]
    header: String,
}

impl WordList {
    pub fn of_a_file(content: &[u8]) -> Result<Self> {
        Ok(Self::of(&Document::read(content)?.body()))
    }

    pub fn of(text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}');
        let rows = rows(text);
        if rows.iter().any(|row| row.len() > 1) {
            Self::of_a_table(rows)
        } else {
            Self::of_lines(text)
        }
    }

    /// By its header, or by its place among the readings, from 1.
    pub fn pick(&self, wanted: &str) -> Option<&Reading> {
        let by_header = self.readings.iter().find(|reading| key(&reading.header) == key(wanted));
        by_header.or_else(|| self.readings.get(wanted.parse::<usize>().ok()?.checked_sub(1)?))
    }

    fn of_lines(text: &str) -> Self {
        let mut lines = Vec::from_iter(text.lines().map(str::trim).filter(|line| !line.is_empty()));
        if lines.len() > 1 && is_a_header(lines[0]) {
            lines.remove(0);
        }
        let entries = lines.iter().flat_map(|line| split(line));
        let mut readings = vec![Reading::new(msg!("words-split"), entries)];
        let whole = Reading::new(msg!("words-lines"), lines.iter().copied());
        if whole.words != readings[0].words && !whole.words.is_empty() {
            readings.push(whole);
        }
        Self { readings, likely: 0 }
    }

    fn of_a_table(mut rows: Vec<Vec<String>>) -> Self {
        let headers = match place_of_the_header(&rows) {
            Some(at) => rows.drain(..=at).next_back().unwrap_or_default(),
            None => Vec::new(),
        };
        let width = rows.iter().map(Vec::len).max().unwrap_or(1);
        let mut readings = Vec::new();
        for at in 0..width {
            let header = headers.get(at).cloned().unwrap_or_default();
            let cells = Vec::from_iter(rows.iter().filter_map(|row| Some(row.get(at)?.as_str())));
            let first = cells.iter().find(|cell| !cell.is_empty()).copied().unwrap_or_default();
            let name = if header.is_empty() { first } else { header.as_str() };
            let name = msg!("words-column", number = at + 1, header = name);
            let mut reading = Reading::new(name, cells.into_iter());
            if !header.is_empty() && !is_a_header(&header) {
                reading.left_out.insert(0, msg!("words-header", word = &header));
            }
            readings.push(Reading { header, ..reading });
        }
        let has_letters = |reading: &Reading| {
            let words = reading.words.iter().filter(|word| word.contains(char::is_alphabetic));
            2 * words.count() > rows.len()
        };
        let is_wanted = |reading: &Reading| is_among(WANTED_HEADERS, &key(&reading.header));
        let is_no_code = |reading: &Reading| !is_among(OTHER_HEADERS, &key(&reading.header));
        let likely = (readings.iter().position(is_wanted))
            .or_else(|| {
                readings.iter().position(|reading| has_letters(reading) && is_no_code(reading))
            })
            .or_else(|| readings.iter().position(|reading| !reading.words.is_empty()));
        let cells = rows.iter().flatten().map(String::as_str);
        readings.push(Reading::new(msg!("words-all-columns"), cells));
        Self { readings, likely: likely.unwrap_or(0) }
    }
}

impl Reading {
    fn new<'t>(name: Message, entries: impl Iterator<Item = &'t str>) -> Self {
        let mut reading =
            Self { name, words: Vec::new(), left_out: Vec::new(), header: String::new() };
        let mut seen = HashSet::new();
        for word in entries.map(bare).filter(|word| !word.is_empty() && seen.insert(*word)) {
            match fault(word) {
                Some(fault) => reading.left_out.push(fault),
                None => reading.words.push(word.to_owned()),
            }
        }
        reading
    }
}

/// A header has a usual word for one, and only titles above it, which fill fewer cells. A word that
/// has its like further down is a cell, as `Client` is in a column of `Client` and `Vendor`.
fn place_of_the_header(rows: &[Vec<String>]) -> Option<usize> {
    let filled = |row: &Vec<String>| row.iter().filter(|cell| !cell.is_empty()).count();
    let is_the_header = |at: &usize| {
        let row = &rows[*at];
        let has_its_like_below = |column: usize| {
            rows[at + 1..]
                .iter()
                .any(|below| below.get(column).is_some_and(|cell| is_a_header(cell)))
        };
        let heads_a_column =
            |column: usize| is_a_header(&row[column]) && !has_its_like_below(column);
        row.len() > 1
            && rows[..*at].iter().all(|above| filled(above) < filled(row))
            && (0..row.len()).any(heads_a_column)
    };
    (0..rows.len().min(MOST_TITLE_ROWS + 1)).find(is_the_header)
}

/// The entries of one line. `Young, Grace` and `Acme, Inc.` are one each.
pub fn split(line: &str) -> Vec<&str> {
    static SEPARATOR: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"[;；、，|\t]|\s/\s|\s[0-9]{1,3}[.)]\s").expect("the pattern is valid")
    });
    let mut entries = Vec::new();
    for part in SEPARATOR.split(bare(line)) {
        if is_a_name_with_a_comma(part) {
            entries.push(part);
            continue;
        }
        let mut start = 0;
        for (at, _) in part.match_indices(',') {
            let is_in_quotes = part[..at].matches('"').count() % 2 == 1;
            let next = part[at + 1..].split(',').next().unwrap_or_default();
            if !is_in_quotes && !is_among(ENDINGS, &key(next)) {
                entries.push(&part[start..at]);
                start = at + 1;
            }
        }
        let last = &part[start..];
        entries.push(if start > 0 { last.trim_start().trim_start_matches("and ") } else { last });
    }
    entries.retain(|entry| !entry.trim().is_empty());
    entries
}

fn is_a_name_with_a_comma(text: &str) -> bool {
    let Some((surname, given)) = text.trim().split_once(", ") else { return false };
    let is_one_surname = !surname.contains(' ') || surname.starts_with(char::is_lowercase);
    is_one_surname && !given.contains(',') && garim_names::parts::is_surname_first(surname, given)
}

/// The cells of each row if the text is a table, and otherwise none.
fn rows(text: &str) -> Vec<Vec<String>> {
    let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
    if lines.len() > 1 && text.contains('\t') {
        let cells = |line: &&str| line.split('\t').map(|cell| cell.trim().to_owned()).collect();
        return lines.iter().map(cells).collect();
    }
    let rows = Vec::from_iter(table::rows(text).into_iter().map(|row| row.cells));
    // A person types a space after each comma, and a program does not.
    let is_typed = 2 * (text.matches(", ").count() + text.matches("; ").count())
        > text.matches([',', ';']).count();
    let has_a_header = rows.first().is_some_and(|row| row.iter().any(|cell| is_a_header(cell)));
    let is_numbered = rows.iter().all(|row| row[0].parse::<u32>().is_ok());
    let is_one_column = lines.first().is_some_and(|line| is_a_header(line));
    if rows.len() > 1 && !is_one_column && (!is_typed || has_a_header || is_numbered) {
        rows
    } else {
        Vec::new()
    }
}

fn key(text: &str) -> String {
    text.to_lowercase().replace([' ', '.', '_', '"'], "")
}

fn is_a_header(cell: &str) -> bool {
    let key = key(cell);
    is_among(WANTED_HEADERS, &key)
        || is_among(OTHER_HEADERS, &key)
        || is_among("email e-mail phone tel address 이메일 전화 연락처 주소 電話 電郵 地址", &key)
}

/// Without its number, its bullet or its quotes.
fn bare(entry: &str) -> &str {
    static LEAD: LazyLock<Regex> = LazyLock::new(|| {
        let number =
            r"[0-9]{1,4}(?:[.)]\s|[、．）])|\([0-9]{1,4}\)|[a-z가나다라마바사][.)]\s|[①-⑳]";
        Regex::new(&format!(
            r"^(?:{number}|[-*•·▪■○●※–]\s|[•▪■●])\s*|^[0-9]{{1,3}}[.)](?<joined>\pL)"
        ))
        .expect("the pattern is valid")
    });
    let entry = entry.trim();
    let start = LEAD.captures(entry).map_or(0, |lead| match lead.name("joined") {
        Some(letter) => letter.start(),
        None => lead[0].len(),
    });
    let entry = &entry[start..];
    entry.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(entry).trim()
}

fn fault(word: &str) -> Option<Message> {
    let length = word.chars().count();
    if length > LONGEST {
        return Some(msg!("words-long", start = String::from_iter(word.chars().take(30))));
    }
    if !word.contains(char::is_alphabetic) && length < FEWEST_DIGITS {
        return Some(msg!("words-number", word = word));
    }
    (!Own::can_be_a_word(word)).then(|| msg!("words-short", word = word))
}
