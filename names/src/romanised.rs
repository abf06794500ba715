//! Korean, Chinese and Vietnamese names in Latin letters. The tables are model-written.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::MODEL;
use crate::script::Script;

/// Each surname with its spellings. Chinese is in simplified characters.
const SPELLINGS: &str = "김 kim gim,이 lee yi rhee li rhie,박 park bak pak,최 choi choe,정 jung jeong chung cheong,강 kang gang,\
    조 cho jo,윤 yoon yun youn,장 jang chang,임 lim im yim,한 han hahn,오 oh,서 seo suh,신 shin sin,권 kwon gwon,황 hwang,안 ahn an,\
    송 song,류 ryu yoo ryoo,전 jeon jun chun,홍 hong,고 ko go koh,문 moon mun,양 yang,손 son sohn,배 bae,백 baek paik,허 heo huh hur,\
    유 yoo yu you,남 nam,심 shim sim,노 noh roh no,하 ha,곽 kwak gwak,성 sung seong,차 cha,주 joo ju,우 woo,구 koo gu ku,민 min,진 jin,\
    나 na,지 ji,엄 eom um,채 chae,원 won,천 cheon chun,방 bang,공 kong,현 hyun,함 ham,변 byun byeon,염 yeom,여 yeo,추 choo chu,도 do,\
    소 so,석 seok,선 sun seon,설 seol,마 ma,길 gil,표 pyo,사 sa,동 dong,\
    남궁 namgung namkung namkoong,황보 hwangbo,제갈 jegal,사공 sagong,선우 sunwoo seonwoo,서문 seomun,독고 dokgo,동방 dongbang,\
    陈 chan chen tan,林 lam lin lim,黄 wong huang hwang ng,张 cheung chang zhang teo,李 lee li,王 wong wang ong,吴 ng wu goh,\
    刘 lau liu,蔡 choi tsai cai choy chua tsoi,杨 yeung yang yeo,许 hui hsu xu koh,郑 cheng zheng tay,谢 tse hsieh xie,郭 kwok kuo guo,\
    洪 hung hong,曾 tsang tseng zeng,邱 yau chiu qiu khoo,廖 liu liao,赖 lai,周 chow chau chou zhou,徐 tsui chui hsu xu,苏 so su,\
    叶 yip ip yeh ye yap,庄 chong chuang zhuang,吕 lui lu,江 kong chiang jiang,何 ho he,萧 siu hsiao xiao,罗 law lo luo loh,高 ko kao gao,\
    梁 leung liang leong,潘 poon pun pan,朱 chu zhu,彭 pang peng,胡 wu hu woo,余 yu yue,赵 chiu chao zhao,卢 lo lu,邓 tang teng deng,\
    冯 fung feng,简 kan chien jian,钟 chung zhong,游 yau yu you,詹 chan zhan,施 sze shih shi,沈 shum sum shen,颜 ngan yen yan,柯 or ko ke,\
    翁 yung weng,魏 ngai wei,孙 suen sun,戴 tai dai,范 fan,方 fong fang,宋 sung song,杜 to tu du,傅 fu foo,侯 hau hou,曹 tso cho tsao cao,\
    薛 sit hsueh xue,丁 ting ding,卓 cheuk cho zhuo,阮 yuen juan ruan,马 ma,董 tung dong,温 wan wen,唐 tong tang,石 shek shih shi,\
    蒋 cheung chiang jiang,姚 yiu yao,欧 au ou,程 ching cheng,汤 tong tang,田 tin tien tian,姜 keung chiang jiang,汪 wong wang,\
    邹 chow tsou zou,黎 lai li,严 yim yen yan,韩 hon han,袁 yuen yuan,金 kam chin jin,陆 luk lu,夏 ha hsia xia,钱 chin chien qian,伍 ng wu,\
    谭 tam tan,骆 lok lo luo,任 yam jen ren,甘 kam gan,麦 mak mai,莫 mok mo,文 man wen,关 kwan kuan guan,邝 kwong,霍 fok huo,岑 shum,\
    容 yung,冼 sin,区 au,欧阳 auyeung au-yeung ouyang,司徒 szeto situ";
const VIETNAMESE: &str = "nguyen nguyễn tran trần lê pham phạm hoang hoàng huynh huỳnh phan vu vũ vo võ dang đặng bui bùi đỗ hồ ngo ngô duong dương";

/// These spellings are as often a syllable of a given name.
const ALSO_GIVEN: &str = "jung jeong chung cheong gang jo yoon yun youn han seo sin an song jun chun hong go mun yoo yu you nam ha sung seong \
    joo ju woo gu min jin na ji chae won cheon hyun yeo do so seok sun seon seol gil pyo sa dong sunwoo seonwoo no yi li lin lam hui cheng \
    kwok kuo guo hung chiu qiu lai su ye chong lu kong ho he siu hsiao xiao pang peng yue chao kan chien jian zhong sze shih shi sum yen yan \
    ke yung wei tai fan fong fang to fu hau hsueh xue ting ding cheuk juan yuen tung wan wen yiu yao ching tin tien tian keung yim hon yuan \
    kam chin hsia xia qian lok jen ren mai mo man kwan kuan kwong yau yang chu pan hoang hoàng vu vũ duong dương";

/// How surely a word is a surname.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Surname {
    AlsoGiven,
    Plain,
}

/// `word` is in small letters, here and below.
pub fn surname(word: &str) -> Option<Surname> {
    static ALL: LazyLock<HashMap<&str, Surname>> = LazyLock::new(|| {
        let mut all = HashMap::new();
        let lists = [
            (SPELLINGS, Surname::Plain),
            (VIETNAMESE, Surname::Plain),
            (ALSO_GIVEN, Surname::AlsoGiven),
        ];
        for (list, sort) in lists {
            all.extend(list.split([' ', ',']).map(|spelling| (spelling, sort)));
        }
        all
    });
    ALL.get(word).copied()
}

/// Whether two surnames are the same, in whichever scripts they are written.
pub fn are_one_surname(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|surname| MODEL.key(surname));
    let has = |row: &str, surname: &str| row.split(' ').any(|spelling| spelling == surname);
    let mut rows = SPELLINGS.split(',');
    if rows.clone().any(|row| has(row, &one)) {
        rows.any(|row| has(row, &one) && has(row, &other))
    } else {
        one == other || Script::Hangul.writes(&one) && sounds_like(&one, &other)
    }
}

/// Whether Latin letters have the consonants of a word in Hangul. Vowels are spelt too freely to compare.
pub fn sounds_like(hangul: &str, latin: &str) -> bool {
    const FIRST: [&str; 19] = [
        "k", "k", "n", "t", "t", "l", "m", "p", "p", "s", "s", "", "j", "j", "j", "k", "t", "p", "",
    ];
    let mut own = Vec::new();
    for syllable in hangul.chars().filter(|c| Script::of(*c) == Some(Script::Hangul)) {
        let number = syllable as usize - '가' as usize;
        let last = match number % 28 {
            1 | 2 => "k",
            4 => "n",
            8 => "l",
            16 => "m",
            17 => "p",
            21 => "nk",
            _ => "",
        };
        own.extend(FIRST[number / (21 * 28)].chars().chain(last.chars()));
    }
    let consonant = |letter: char| match letter {
        'g' | 'k' | 'q' | 'c' => Some('k'),
        'd' | 't' => Some('t'),
        'r' | 'l' => Some('l'),
        'b' | 'p' => Some('p'),
        'j' | 'z' => Some('j'),
        'm' | 'n' | 's' | 'f' | 'v' | 'x' => Some(letter),
        _ => None,
    };
    let letters = latin.to_lowercase().replace("ch", "j");
    let mut spelt = Vec::from_iter(letters.chars().filter_map(consonant));
    own.dedup();
    spelt.dedup();
    own == spelt
}

pub fn is_one_syllable(word: &str) -> bool {
    syllable_ends(word).contains(&word.len())
}

/// Whether a word is one syllable or two, with or without a hyphen.
pub fn has_its_syllables(word: &str) -> bool {
    let is_the_last = |rest: &str| rest.is_empty() || is_one_syllable(rest.trim_start_matches('-'));
    syllable_ends(word).into_iter().any(|end| is_the_last(&word[end..]))
}

/// Each place where a word's first syllable may end.
fn syllable_ends(word: &str) -> Vec<usize> {
    const STARTS: &str = "ch sh ts tz zh hs ng ngh kw gw hw kh nh ph th tr sz b c d đ f g h j k l m n p q r s t v w x y z";
    const ENDS: [&str; 11] = ["", "ng", "nh", "n", "m", "k", "p", "t", "l", "h", "c"];
    let is_a_vowel = |c: char| "aeiouyw".contains(c) || !c.is_ascii() && c != 'đ';
    // Cantonese has a few syllables with no vowel.
    let mut ends = Vec::from_iter(
        ["ng", "sz", "tsz"].into_iter().filter(|all| word.starts_with(all)).map(str::len),
    );
    for start in STARTS.split(' ').chain([""]) {
        let Some(rest) = word.strip_prefix(start) else { continue };
        for (at, vowel) in rest.char_indices().take(3).take_while(|(_, c)| is_a_vowel(*c)) {
            let after = start.len() + at + vowel.len_utf8();
            let fitting = ENDS.iter().filter(|end| word[after..].starts_with(**end));
            ends.extend(fitting.map(|end| after + end.len()));
        }
    }
    ends
}
