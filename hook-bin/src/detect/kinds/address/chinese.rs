//! Addresses in Chinese, as in Taiwan, Hong Kong and the mainland.

use std::ops::Range;

use crate::base::bytes::beyond_ascii;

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
const LONGEST_NAME: usize = 5;
const LONGEST_BUILDING: usize = 10;
const REACH: usize = 20;

fn is_han(c: char) -> bool {
    ('\u{3400}'..='\u{9fff}').contains(&c) || c > '\u{20000}'
}

/// The text that ends `text`, up to this many characters, as long as they fit.
fn tail(text: &str, most: usize, fits: impl Fn(char) -> bool) -> &str {
    &text[text
        .char_indices()
        .rev()
        .take(most)
        .take_while(|(_, c)| fits(*c))
        .last()
        .map_or(text.len(), |(at, _)| at)..]
}

/// How much at the start of an address is its city and district.
pub fn region(address: &str) -> usize {
    let (mut end, mut start) = (
        0,
        address.len() - address.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ').len(),
    );
    loop {
        let rest = &address[start..];
        let by_ending =
            rest.char_indices().take(5).take_while(|(_, c)| is_han(*c)).skip(1).find(|(at, c)| {
                let after = &rest[at + c.len_utf8()..];
                REGIONS.contains(*c)
                    && !after.starts_with(|next| {
                        REGIONS.contains(next) && next != '市' && next != '縣' && next != '鎮'
                            || "路街".contains(next)
                    })
                    && !rest[..*at].contains(['路', '街', '社', '園', '業'])
            });
        let listed = HONG_KONG
            .split(' ')
            .filter(|name| {
                rest.starts_with(name) && !rest[name.len()..].starts_with(['道', '街', '路'])
            })
            .map(str::len)
            .max();
        match by_ending.map(|(at, c)| at + c.len_utf8()).max(listed) {
            Some(length) => end = start + length + usize::from(rest[length..].starts_with(' ')),
            None => return end,
        }
        start = end;
    }
}

/// The length of the `18巷`, `7號`, `12樓` or `C室` that `text` starts with.
fn unit(text: &str) -> Option<usize> {
    let body = text.trim_start_matches([' ', '第']);
    if let Some(rest) = ["地下", "地舖", "地庫"].iter().find_map(|ground| body.strip_prefix(ground))
    {
        return Some(text.len() - rest.len());
    }
    let rest = body.trim_start_matches(|c: char| {
        NUMERALS.contains(c)
            || c.is_ascii_uppercase() && c != 'F'
            || "至、/".contains(c) && !body.starts_with(c)
    });
    let after = rest
        .strip_prefix(' ')
        .unwrap_or(rest)
        .strip_prefix(|c| UNITS.contains(c))
        .filter(|_| rest.len() < body.len());
    let part = (body.starts_with(['之', '-']) && body.len() - rest.len() > 1).then_some(rest);
    after.or(part).map(|after| text.len() - after.len()).filter(|length| *length < 24)
}

/// The length of all the numbers and buildings that `text` starts with.
fn details(text: &str) -> usize {
    let mut end = 0;
    loop {
        let rest = &text[end..];
        let name = rest.trim_start_matches(' ');
        let name = &name[..name
            .char_indices()
            .take(LONGEST_BUILDING)
            .take_while(|(_, c)| is_han(*c) && !BREAKS.contains(*c))
            .last()
            .map_or(0, |(at, c)| at + c.len_utf8())];
        let gap = rest.len() - rest.trim_start_matches(' ').len();
        let building = BUILDINGS
            .iter()
            .filter_map(|ending| Some(name.rfind(ending).filter(|at| *at > 3)? + ending.len()))
            .max();
        let before_a_unit = unit(&rest[gap + name.len()..])
            .filter(|_| name.len() > 3 && gap < 2)
            .map(|_| name.len());
        match unit(rest)
            .or(building.or(before_a_unit).filter(|_| gap < 2).map(|length| gap + length))
        {
            Some(length) => end += length,
            None => return end,
        }
    }
}

/// Where the address starts whose name ends `before`, and whether a region comes first.
fn start(before: &str) -> (usize, bool) {
    let run = tail(before, REACH, |c| is_han(c) || c == ' ' || c.is_ascii_digit());
    let from = before.len() - run.len();
    let is_a_start = |at: usize| {
        HONG_KONG.split(' ').any(|name| run[at..].starts_with(name))
            || run[at..].chars().nth(2).is_some_and(|c| REGIONS.contains(c))
    };
    let ends = run
        .char_indices()
        .filter(|(at, c)| is_han(*c) && is_a_start(*at))
        .filter_map(|(at, _)| Some(at + Some(region(&run[at..])).filter(|length| *length > 0)?));
    match ends.into_iter().find(|end| {
        *end > 0
            && run[*end..].chars().count() > 1
            && region(&run[*end..]) == 0
            && !run[*end..].contains(|c| "到在於去是的".contains(c))
    }) {
        Some(end) => (from + end, true),
        None => (
            before.len() - tail(before, LONGEST_NAME, |c| is_han(c) && !BREAKS.contains(c)).len(),
            false,
        ),
    }
}

pub fn find(text: &str) -> Vec<Range<usize>> {
    let (mut found, mut done) = (Vec::new(), 0);
    for (at, c) in beyond_ascii(text).filter(|(_, c)| is_han(*c)) {
        let name_end = at + c.len_utf8();
        let is_a_street = STREETS.contains(c);
        let ends_a_name = is_a_street
            || text[name_end..].starts_with(|c: char| c.is_ascii_alphanumeric() || c == ' ');
        if at < done || !ends_a_name {
            continue;
        }
        let has_number = unit(&text[name_end..]).is_some();
        if !has_number && !"路街道徑".contains(c) {
            continue;
        }
        let end = name_end + details(&text[name_end..]);
        let (from, has_a_region) = start(&text[done..name_end]);
        let (name, rest) = (&text[done + from..name_end], &text[name_end..end]);
        let is_a_building = BUILDINGS.iter().any(|ending| name.ends_with(ending));
        let has = |marks: &[char]| rest.contains(marks);
        let is_a_word = [
            "知道", "報道", "頻道", "網路", "線路", "走路", "公里", "平台", "範圍", "階段", "渠道",
            "管道", "軌道", "國道", "鐵路", "公路", "一路", "道路",
        ]
        .iter()
        .any(|word| name.ends_with(word));
        let is_one = match (has_number, has_a_region) {
            _ if name.chars().count() < 2 || name.ends_with(['月', '第']) => false,
            (true, true) => {
                has(&['號', '号'])
                    && (is_a_street
                        || name.contains(['村', '里', '鄰'])
                        || name.chars().count() <= 4)
                    || has(&['室', '樓', '座']) && (is_a_street || is_a_building || has(&['室']))
            }
            (true, false) => {
                is_a_street && !is_a_word && has(&['號', '号', '巷'])
                    || is_a_building && has(&['室'])
            }
            (false, true) => {
                !is_a_word
                    && name.chars().count() <= LONGEST_NAME + 1
                    && (!rest.is_empty() || !text[name_end..].starts_with(is_han))
            }
            (false, false) => false,
        };
        if is_one {
            found.push(done + from..end);
            done = end;
        }
    }
    found
}
