//! Made-up people, put together from the lists.

use fastrand::Rng;
use garim_names::lexicon::{Class, Entry, NAME_OF_A_THING};
use garim_names::lists::{
    CHINESE_LONG_SURNAMES, CHINESE_SURNAMES, KOREAN_LONG_SURNAMES, KOREAN_SURNAMES, rank,
};
use garim_names::script::Script;

use crate::sources::Words;
use crate::texts::Text;

/// These are the surnames, and the syllables of given names, of Korea, Hong Kong, Taiwan and the
/// mainland.
const ROMANISED: [[&str; 2]; 4] = [
    [
        "Kim Lee Park Choi Jung Jeong Kang Cho Yoon Yun Jang Lim Han Oh Seo Shin Kwon Hwang Ahn Song Ryu Yoo Jeon Hong Ko Moon Yang Son Bae Baek Heo Nam Noh Kwak",
        "min jun seo ji hyun woo soo su young yeon eun hye jin sung seung ho hee joon ha yu na dong sang kyung mi jae tae won hoon yong hyeon bin ye da in chul suk",
    ],
    [
        "Chan Wong Leung Cheung Lau Ho Ng Lam Chow Tsang Yip Tang Kwok Fung Lai Mak Yeung Tam Lo Chu Tse Yuen Poon Siu Kwan Choy So Hui Law Chiu Szeto Au Tong Lui Fong Ip",
        "ka man wai ming chi kin wing yan mei ling siu hoi yee kit ho yin chun keung fai lok sze ting tsz hin pui shan kwok wah lai kuen suk fan tai yiu hang ching",
    ],
    [
        "Chen Lin Huang Chang Wang Wu Liu Tsai Hsu Cheng Hsieh Kuo Hung Chiu Tseng Liao Chou Yeh Su Chuang Lu Chiang Hsiao Peng",
        "yi chun wei ting chia hao yu hsuan chih ming shu fen mei ling ya wen chien hung kuan lin pei chen tzu han cheng en hsin hui",
    ],
    [
        "Zhang Li Zhao Zhou Xu Sun Zhu Hu Guo Gao Luo Zheng Liang Xie Deng Feng Cao Zeng Xiao Jiang Tan Goh Teo Ong Nguyen Tran",
        "xiao ming wei jing li hua zi han yu xin jia hao yi chen qing jun jie xue mei zhi qiang yan ping",
    ],
];

/// Today's given names in Taiwan and Hong Kong are made of these characters.
const GIVEN_CHARACTERS: &str = "家嘉志俊偉建文明子宇承冠柏彥宗哲雅怡淑美惠佳欣婷詩穎慧敏思曉麗秀玉芳君芬玲珍華強豪傑宏霖廷翰軒恩妤瑄涵晴琪儀雯珊萱潔茹蓉\
    婉詠凱浩永國德耀錦兆啟振榮輝良成賢智仁信祥瑞昌峰鴻銘维倫謙樂朗熙希晞天梓芷凌韻碧鳳燕萍娟蘭英瑜珮佩筱郁映品育昱柔安庭奕睿威政正士世立孟靜心如宜秋春淳航然";

/// Today's Korean given names are made of these syllables.
const SYLLABLES: &str = "민서지현준우수영진은윤하아연예도시유주원성재호희정승태채다나소해온율린빈솔찬혁훈경미선혜규동상용기철석가라리이인";
/// These native words serve as Korean given names.
const NATIVE: &str = "하늘 바다 가을 여름 겨울 보람 슬기 아름 다운 우리 나라 한별 샛별 이슬 노을 구름 누리 마루 나래 미르 초롱 한결 한솔 사랑 소망 기쁨 단비 보라 잔디 힘찬 으뜸 아침 새롬 고운";

// A name is in its list this many times, by its rank, so that a common one is drawn more often.
const COPIES_OF_A_GIVEN_NAME: [usize; 4] = [0, 1, 6, 30];
const COPIES_OF_A_SURNAME: [usize; 4] = [0, 1, 4, 40];
const COPIES_OF_TODAYS_NAMES: usize = 60;

pub fn one_in(chances: usize, rng: &mut Rng) -> bool {
    rng.usize(..chances) == 0
}

pub fn romanised_surnames() -> impl Iterator<Item = &'static str> {
    ROMANISED.iter().flat_map(|[surnames, _]| surnames.split(' '))
}

pub fn pick<'a, T>(list: &'a [T], rng: &mut Rng) -> &'a T {
    &list[rng.usize(..list.len())]
}

fn one_of<'a>(list: &'a str, rng: &mut Rng) -> &'a str {
    pick::<&str>(&Vec::from_iter(list.split(' ')), rng)
}

/// Picks one character of a list, and the earlier ones more often.
fn early(list: &str, rng: &mut Rng) -> String {
    let share = rng.f32().powi(3);
    let index = (share * list.chars().count() as f32) as usize;
    list.chars().nth(index).map(String::from).unwrap_or_default()
}

pub fn capitalised(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}

/// Each list is by script.
pub struct People {
    given: [Vec<String>; 3],
    surnames: Vec<String>,
    characters: Vec<char>,
    /// These are common nouns.
    pub words: [Vec<String>; 3],
    /// These are companies, products and works.
    pub brands: [Vec<String>; 3],
    pub places: [Vec<String>; 3],
}

impl People {
    pub fn new(words: &Words) -> Self {
        let list = |script, copies: &dyn Fn(&Entry) -> usize| {
            let listed = words.of(script).filter(|(word, _)| word.chars().count() > 1);
            Vec::from_iter(listed.flat_map(|(word, entry)| vec![capitalised(word); copies(entry)]))
        };
        let by_script = |copies: &dyn Fn(&Entry) -> usize| {
            [Script::Hangul, Script::Han, Script::Latin].map(|script| list(script, copies))
        };
        let mut given = by_script(&|entry| COPIES_OF_A_GIVEN_NAME[usize::from(entry.ranks[1])]);
        let [todays_korean_names, _] = &words.faker["ko"];
        for _ in 0..COPIES_OF_TODAYS_NAMES {
            given[Script::Hangul as usize].extend_from_slice(todays_korean_names);
        }
        let mut characters = words.given_characters.clone();
        characters.extend(GIVEN_CHARACTERS.repeat(COPIES_OF_TODAYS_NAMES).chars());
        Self {
            given,
            characters,
            surnames: list(Script::Latin, &|entry| {
                COPIES_OF_A_SURNAME[usize::from(entry.ranks[0])]
            }),
            words: by_script(&|entry| usize::from(is_a_common_noun(entry))),
            brands: by_script(&|entry| usize::from(is_a_brand(entry))),
            places: by_script(&|entry| usize::from(is_a_known_place(entry))),
        }
    }

    pub fn given(&self, script: Script, rng: &mut Rng) -> String {
        let character = |rng: &mut Rng| *pick(&self.characters, rng);
        match script {
            Script::Han if !one_in(3, rng) => String::from_iter([character(rng), character(rng)]),
            Script::Hangul if one_in(12, rng) => one_of(NATIVE, rng).to_owned(),
            Script::Hangul if one_in(4, rng) => {
                (0..2).map(|_| *pick(&Vec::from_iter(SYLLABLES.chars()), rng)).collect()
            }
            Script::Latin if one_in(6, rng) => romanised(pick(&ROMANISED, rng)[1], rng),
            _ => pick(&self.given[script as usize], rng).clone(),
        }
    }

    pub fn surname(&self, script: Script, rng: &mut Rng) -> String {
        match (script, rng.usize(..40)) {
            (Script::Hangul, ..3) => one_of(KOREAN_LONG_SURNAMES, rng).to_owned(),
            (Script::Han, 0) => one_of(CHINESE_LONG_SURNAMES, rng).to_owned(),
            (Script::Hangul, _) => early(KOREAN_SURNAMES, rng),
            (Script::Han, _) => early(CHINESE_SURNAMES, rng),
            (Script::Latin, ..10) => one_of(pick(&ROMANISED, rng)[0], rng).to_owned(),
            (Script::Latin, _) => pick(&self.surnames, rng).clone(),
        }
    }

    pub fn full(&self, script: Script, rng: &mut Rng) -> String {
        let given = self.given(script, rng);
        let surname = self.surname(script, rng);
        let [surnames, syllables] = pick(&ROMANISED, rng);
        match (script, rng.usize(..20)) {
            (Script::Latin, 0..3) => {
                format!("{} {}", one_of(surnames, rng), romanised(syllables, rng))
            }
            (Script::Latin, 3) => {
                format!("{} {}", one_of(surnames, rng).to_uppercase(), romanised(syllables, rng))
            }
            (Script::Latin, 4) => {
                format!("{} {}", romanised(syllables, rng), one_of(surnames, rng))
            }
            (Script::Latin, 5) => format!("{given} {surname}").to_uppercase(),
            (Script::Latin, _) => format!("{given} {surname}"),
            // A married woman may put her husband's surname before her own.
            (Script::Han, 3) => surname + &self.surname(script, rng) + &given,
            // Some given names have only one character.
            (Script::Han, 1..3) | (_, 0) => surname + &String::from_iter(given.chars().last()),
            _ => surname + &given,
        }
    }

    /// Returns the same sentence about people whom no list knows.
    pub fn swapped_into(&self, script: Script, from: &Text, rng: &mut Rng) -> Text {
        let mut text = Text::default();
        let mut done = 0;
        for name in &from.names {
            let gap = &from.text[done..name.start];
            let old = &from.text[name.clone()];
            text.text += gap;
            let is_native = old.chars().count() == 3 && old.starts_with(|c| rank(c) > 0);
            text.push_name(&match script {
                Script::Latin if old.len() < 2 || !old.starts_with(char::is_uppercase) => {
                    old.to_owned()
                }
                Script::Latin if gap == " " => self.surname(script, rng),
                Script::Latin => self.given(script, rng),
                _ if is_native => self.full(script, rng),
                _ => old.to_owned(),
            });
            done = name.end;
        }
        text.text += &from.text[done..];
        text
    }
}

fn is_a_common_noun(entry: &Entry) -> bool {
    let is_a_common_given_name = entry.ranks[1] > 1;
    entry.is(Class::Noun) && entry.frequency > entry.capitalised.max(8) && !is_a_common_given_name
}

fn is_a_brand(entry: &Entry) -> bool {
    let is_known = entry.frequency > 2 || entry.capitalised == NAME_OF_A_THING;
    let is_listed = entry.is(Class::Proper) && !entry.is(Class::Person) && is_known;
    // No dictionary has most English brands, but they are often written with a capital.
    is_listed || entry.classes == 0 && entry.capitalised > 4
}

fn is_a_known_place(entry: &Entry) -> bool {
    let is_a_name_too = entry.is(Class::Person) || entry.is(Class::Given);
    entry.is(Class::Place) && entry.frequency.max(entry.capitalised) > 5 && !is_a_name_too
}

/// Makes a given name of two syllables, joined in one of the usual ways.
fn romanised(syllables: &str, rng: &mut Rng) -> String {
    let first = one_of(syllables, rng);
    let second = one_of(syllables, rng);
    capitalised(&match rng.usize(..4) {
        0 => format!("{first}{second}"),
        1 => format!("{first}-{second}"),
        2 => format!("{first}-{}", capitalised(second)),
        _ => format!("{first} {}", capitalised(second)),
    })
}
