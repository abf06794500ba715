//! Addresses in Chinese, as in Taiwan, Hong Kong and the mainland.

use std::ops::Range;

use crate::base::bytes::{beyond_ascii, position};

/// Hong Kong's districts and neighbourhoods have no ending that tells them.
const HONG_KONG: &str = "香港 九龍 新界 港島 中環 上環 西環 西營盤 堅尼地城 半山 金鐘 灣仔 銅鑼灣 跑馬地 大坑 天后 炮台山 北角 鰂魚涌 太古 \
    西灣河 筲箕灣 柴灣 小西灣 香港仔 鴨脷洲 黃竹坑 薄扶林 淺水灣 赤柱 石澳 尖沙咀 尖沙嘴 佐敦 油麻地 旺角 太子 大角咀 深水埗 長沙灣 荔枝角 \
    美孚 石硤尾 九龍塘 九龍城 何文田 紅磡 土瓜灣 馬頭圍 啟德 新蒲崗 黃大仙 樂富 鑽石山 慈雲山 牛池灣 彩虹 九龍灣 牛頭角 觀塘 秀茂坪 藍田 油塘 \
    將軍澳 調景嶺 坑口 西貢 清水灣 沙田 大圍 火炭 馬鞍山 大埔 粉嶺 上水 沙頭角 元朗 天水圍 錦田 洪水橋 屯門 荃灣 深井 葵涌 葵芳 青衣 \
    馬灣 東涌 大嶼山 梅窩 大澳 愉景灣 長洲 坪洲 南丫島 澳門 台北 臺北 新北 桃園 新竹 台中 臺中 台南 臺南 高雄";
const REGIONS: &str = "省市縣县區区鄉乡鎮镇";
const STREETS: &str = "路街道巷徑径里弄坊圍臺台段";
const NUMERALS: &str = "0123456789一二三四五六七八九十百千零〇之-";
const UNITS: &str = "號号樓楼層层室座期巷弄段鄰舖鋪棟栋幢房F";
const BUILDINGS: [&str; 22] = [
    "大廈", "大厦", "中心", "大樓", "大楼", "花園", "花园", "廣場", "广场", "新村", "山莊", "社區",
    "小区", "半島", "商場", "邨", "苑", "閣", "樓", "軒", "城", "居",
];
/// No street's name reaches back over one of these.
const BREAKS: &str = "到在於于至去往是係喺的嘅住址寄送從从由和與及為为給给了搬近";
/// These end as a street does, but are everyday words.
const NO_STREETS: [&str; 18] = [
    "知道", "報道", "頻道", "網路", "線路", "走路", "公里", "平台", "範圍", "階段", "渠道", "管道",
    "軌道", "國道", "鐵路", "公路", "一路", "道路",
];

// These lengths are in characters.
const LONGEST_NAME: usize = 5;
const LONGEST_REGION: usize = 5;
const LONGEST_VILLAGE: usize = 4;
const LONGEST_BUILDING: usize = 10;
/// A region starts at most this far before the end of its street's name.
const REACH: usize = 20;

// These lengths are in bytes.
const CHARACTER: usize = '一'.len_utf8();
const LONGEST_UNIT: usize = 23;

fn is_han(c: char) -> bool {
    ('\u{3400}'..='\u{9fff}').contains(&c) || c > '\u{20000}'
}

fn can_be_in_a_name(c: char) -> bool {
    is_han(c) && !BREAKS.contains(c)
}

/// Returns the characters at the start of `text` that fit, and at most this many.
fn head(text: &str, most: usize, fits: impl Fn(char) -> bool) -> &str {
    let length: usize = text.chars().take(most).take_while(|c| fits(*c)).map(char::len_utf8).sum();
    &text[..length]
}

/// Returns the characters at the end of `text` that fit, and at most this many.
fn tail(text: &str, most: usize, fits: impl Fn(char) -> bool) -> &str {
    let length: usize =
        text.chars().rev().take(most).take_while(|c| fits(*c)).map(char::len_utf8).sum();
    &text[text.len() - length..]
}

/// Returns how much at the start of an address is its city and district, with any postcode before them.
pub fn region(address: &str) -> usize {
    let mut rest = address.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
    let mut end = 0;
    while let Some(length) = region_by_its_ending(rest).max(listed_region(rest)) {
        rest = &rest[length..];
        rest = rest.strip_prefix(' ').unwrap_or(rest);
        end = address.len() - rest.len();
    }
    end
}

/// Returns the length of the name, such as `大安區`, that `text` starts with.
fn region_by_its_ending(text: &str) -> Option<usize> {
    // `市`, `縣` and `鎮` may start the next name. Any other ending shows that this name goes on.
    let goes_on = |next: char| {
        REGIONS.contains(next) && !matches!(next, '市' | '縣' | '鎮') || matches!(next, '路' | '街')
    };
    let characters = text.char_indices().take(LONGEST_REGION).take_while(|(_, c)| is_han(*c));
    for (at, c) in characters.skip(1) {
        let end = at + c.len_utf8();
        if REGIONS.contains(c)
            && !text[end..].starts_with(goes_on)
            && !text[..at].contains(['路', '街', '社', '園', '業'])
        {
            return Some(end);
        }
    }
    None
}

/// Returns the length of the listed name that `text` starts with, unless a street is named after it.
fn listed_region(text: &str) -> Option<usize> {
    HONG_KONG
        .split(' ')
        .filter(|name| {
            text.starts_with(name) && !text[name.len()..].starts_with(['道', '街', '路'])
        })
        .map(str::len)
        .max()
}

/// Returns the length of the `18巷`, `7號`, `12樓`, `C室` or `之3` that `text` starts with.
fn unit(text: &str) -> Option<usize> {
    let body = text.trim_start_matches([' ', '第']);
    if let Some(rest) = ["地下", "地舖", "地庫"].iter().find_map(|ground| body.strip_prefix(ground))
    {
        return Some(text.len() - rest.len());
    }
    let is_in_a_number = |c: char| {
        NUMERALS.contains(c)
            || c.is_ascii_uppercase() && c != 'F'
            || "至、/".contains(c) && !body.starts_with(c)
    };
    let rest = body.trim_start_matches(is_in_a_number);
    let number = &body[..body.len() - rest.len()];
    if number.is_empty() {
        return None;
    }
    let unspaced = rest.strip_prefix(' ').unwrap_or(rest);
    let after = match unspaced.strip_prefix(|c| UNITS.contains(c)) {
        Some(after) => after,
        None if number.starts_with(['之', '-']) && number.len() > 1 => rest,
        None => return None,
    };
    let length = text.len() - after.len();
    (length <= LONGEST_UNIT).then_some(length)
}

/// Returns the length of the building's name that `text` starts with, after one space at most.
/// A building is told by its ending, or by the unit that follows it.
fn building(text: &str) -> Option<usize> {
    let rest = text.trim_start_matches(' ');
    let spaces = text.len() - rest.len();
    if spaces > 1 {
        return None;
    }
    let name = head(rest, LONGEST_BUILDING, can_be_in_a_name);
    let ends = BUILDINGS.iter().filter_map(|ending| {
        let at = name.rfind(ending)?;
        (at > CHARACTER).then_some(at + ending.len())
    });
    if let Some(end) = ends.max() {
        return Some(spaces + end);
    }
    let is_before_a_unit = name.len() > CHARACTER && unit(&rest[name.len()..]).is_some();
    is_before_a_unit.then_some(spaces + name.len())
}

/// Returns the length of all the numbers and buildings that `text` starts with.
fn details(text: &str) -> usize {
    let mut end = 0;
    while let Some(length) = unit(&text[end..]).or_else(|| building(&text[end..])) {
        end += length;
    }
    end
}

/// Returns where the region ends that stands before the name at the end of `before`.
fn end_of_the_region(before: &str) -> Option<usize> {
    let run = tail(before, REACH, |c| is_han(c) || c == ' ' || c.is_ascii_digit());
    let could_start_a_region = |text: &str| {
        HONG_KONG.split(' ').any(|name| text.starts_with(name))
            || text.chars().nth(2).is_some_and(|c| REGIONS.contains(c))
    };
    let is_a_name = |text: &str| {
        text.chars().count() > 1
            && region(text) == 0
            && !text.contains(|c| "到在於去是的".contains(c))
    };
    for (at, c) in run.char_indices() {
        let rest = &run[at..];
        if !is_han(c) || !could_start_a_region(rest) {
            continue;
        }
        let length = region(rest);
        let name = &rest[length..];
        if length > 0 && is_a_name(name) {
            return Some(before.len() - name.len());
        }
    }
    None
}

/// A name that may be that of a street or a building, with what stands around it.
struct Candidate<'a> {
    name: &'a str,
    /// These are the numbers and buildings that follow the name.
    details: &'a str,
    is_a_street: bool,
    has_a_region: bool,
}

impl Candidate<'_> {
    /// Whether it is an address, given that a number follows the name.
    fn is_a_numbered_address(&self) -> bool {
        let has_a_house_number = self.details.contains(['號', '号']);
        let has_a_room = self.details.contains('室');
        let is_a_building = BUILDINGS.iter().any(|ending| self.name.ends_with(ending));
        if !self.has_a_region {
            let is_a_street = self.is_a_street && !self.is_an_everyday_word();
            return is_a_street && (has_a_house_number || self.details.contains('巷'))
                || is_a_building && has_a_room;
        }
        let could_be_a_village =
            self.name.contains(['村', '里', '鄰']) || self.name.chars().count() <= LONGEST_VILLAGE;
        let has_a_floor_or_block = self.details.contains(['樓', '座']);
        has_a_room
            || has_a_house_number && (self.is_a_street || could_be_a_village)
            || has_a_floor_or_block && (self.is_a_street || is_a_building)
    }

    /// Whether it is an address, though no number follows the name. `after` is the text after the name.
    fn is_an_unnumbered_address(&self, after: &str) -> bool {
        self.has_a_region
            && !self.is_an_everyday_word()
            && self.name.chars().count() <= LONGEST_NAME + 1
            && (!self.details.is_empty() || !after.starts_with(is_han))
    }

    fn is_an_everyday_word(&self) -> bool {
        NO_STREETS.iter().any(|word| self.name.ends_with(word))
    }
}

/// Reads the address whose name ends `before`, with the character `last`. Returns its place in the
/// text that `before` and `after` make together.
fn read(before: &str, last: char, after: &str) -> Option<Range<usize>> {
    let is_a_street = STREETS.contains(last);
    if !is_a_street && !after.starts_with(|c: char| c.is_ascii_alphanumeric() || c == ' ') {
        return None;
    }
    let has_number = unit(after).is_some();
    if !has_number && !"路街道徑".contains(last) {
        return None;
    }
    let region_end = end_of_the_region(before);
    let name = match region_end {
        Some(end) => &before[end..],
        None => tail(before, LONGEST_NAME, can_be_in_a_name),
    };
    if name.chars().count() < 2 || name.ends_with(['月', '第']) {
        return None;
    }
    let details = &after[..details(after)];
    let candidate = Candidate { name, details, is_a_street, has_a_region: region_end.is_some() };
    let is_an_address = if has_number {
        candidate.is_a_numbered_address()
    } else {
        candidate.is_an_unnumbered_address(after)
    };
    is_an_address.then_some(before.len() - name.len()..before.len() + details.len())
}

pub fn find(text: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    let mut done = 0;
    // In UTF-8 a Han character starts with none of the bytes that Hangul does.
    let Some(first) =
        position(text.as_bytes(), |byte| (byte.wrapping_sub(0xe3) < 7) | (byte >= 0xef))
    else {
        return found;
    };
    for (at, c) in beyond_ascii(&text[first..]).map(|(at, c)| (first + at, c)) {
        if at < done || !is_han(c) {
            continue;
        }
        let name_end = at + c.len_utf8();
        if let Some(span) = read(&text[done..name_end], c, &text[name_end..]) {
            found.push(done + span.start..done + span.end);
            done += span.end;
        }
    }
    found
}
