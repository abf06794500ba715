//! The words that make a name a thing's: `… Ltd`, `… theorem`, `…법`, `…醫院`. The lists are
//! model-written, and their Chinese is in simplified characters.

use std::ops::Range;

use super::{after_one_of, around, could_be_a_persons, ends_with_one_of, is_among};
use crate::script::Script;
use crate::{MODEL, romanised};

const REACH: usize = 60;

/// With a capital, each of these ends the name of a firm, an institution or a place.
const FIRMS: &str = "inc incorporated ltd limited llc llp plc corp corporation co company gmbh pte pty bhd holdings group partners associates \
    bank bancorp insurance securities capital ventures trust foundation institute university college academy school hospital clinic museum \
    gallery library hotel hotels resort airlines airways motors industries enterprises technologies systems labs laboratories pharmaceuticals \
    consulting logistics trading properties restaurant bakery cafe coffee pharmacy supermarket studios";
const PLACES: &str = "road street avenue boulevard square bridge tunnel airport station stadium arena centre center plaza tower building \
    memorial island harbour valley county prize award awards medal scholarship cup act amendment";
/// These may stand between a name and the word that ends it.
const TRADES: &str = "& and sons brothers bros international global asia asset management investment financial medical children's general \
    engineering construction electric electronics foods services solutions business primary secondary high national";
/// No person has one of these, so they count in small letters and after any name.
const THEORIES: &str = "theorem lemma conjecture equation equations inequality identity algorithm algorithms automaton automata transform \
    distribution coefficient correlation regression estimator statistic divergence distance similarity entropy polynomial polynomials \
    integral constant paradox syndrome disease effect principle razor heuristic cipher checksum kernel approximation interpolation \
    decomposition factorization quadrature equilibrium theory hypothesis doctrine curve matrix ratio index simulation";
/// A person may have one of these, or do it, so they count only after a name that is used as a word.
const METHODS: &str = "test tests method methods model models rule law scale chart diagram plot analysis formula function functions process \
    filter series sequence number numbers criterion score framework technique sampling search sort tree norm window correction style";

/// As `FIRMS`, and joined to the name.
const KOREAN_FIRMS: &str = "주식회사 그룹 홀딩스 전자 전기 화학 건설 중공업 산업 물산 상사 상회 무역 물류 택배 통운 운수 항공 해운 통신 제약 바이오 식품 푸드 제과 유업 \
    은행 증권 보험 생명 화재 카드 캐피탈 금고 공사 공단 협회 조합 재단 연구소 대학교 고등학교 중학교 초등학교 유치원 어린이집 학원 병원 한의원 치과 내과 외과 \
    안과 소아과 피부과 약국 사무소 부동산 공인중개사 마트 슈퍼 백화점 편의점 주유소 호텔 커피 카페 베이커리 과자점 식당 김밥 치킨 피자 국밥 갈비 헤어 미용실 \
    스튜디오 테크 시스템 소프트 컴퍼니 코리아";
/// These count after a space too.
const KOREAN_MEMORIALS: &str =
    "기념관 문학관 미술관 박물관 도서관 생가 문학상 장학재단 재단 법칙 방정식 증후군 알고리즘 대교";
/// These count after a name that is not Korean.
const KOREAN_METHODS: &str = "정리 이론 효과 곡선 분포 검정 계수 지수 모형 모델 분석 차트 기법 방식 원리 공식 변환 함수 척도 시뮬레이션 매트릭스";
const KOREAN_PARTICLES: &str =
    "은 는 이 가 을 를 의 에 에서 과 와 도 만 로 으로 상 이란 이나 에는 에도 에서는";

const CHINESE_FIRMS: &str = "股份有限公司 有限公司 公司 集团 控股 企业 实业 工业 科技 电子 电机 建设 地产 贸易 洋行 商行 物流 航空 海运 制药 食品 银行 证券 保险 \
    人寿 金控 投信 基金会 协会 工会 事务所 大学 学院 书院 中学 小学 幼稚园 医院 诊所 药房 药局 酒店 饭店 酒楼 酒家 餐厅 茶餐厅 饼家 咖啡 珠宝 金行 百货 超市 工作室";
/// These count after a name of any shape.
const CHINESE_MEMORIALS: &str = "股份有限公司 有限公司 基金会 纪念 奖学金 文学奖 美术馆 博物馆 图书馆 故居 中学 小学 书院 定理 定律 法则 效应 方程 猜想 悖论 症候群 综合症";
const CHINESE_METHODS: &str = "曲线 分布 检定 检验 系数 指数 指标 模型 理论 原理 公式 矩阵 函数 演算法 算法 量表 大厦 广场 大道 大桥 机场 公园";
/// After a firm's word, these make it somebody's own: their bank account, or their company's phone.
const BELONGINGS: &str =
    "户口 帐户 账户 帐号 账号 卡 转帐 转账 电话 地址 毕业 同学 老师 的电话 的地址";

/// Whether the words around a name make it the name of a thing.
pub fn is_named_after(text: &str, name: &Range<usize>) -> bool {
    let typed = &text[name.clone()];
    let (before, after) = around(text, name, REACH);
    match typed.chars().next().and_then(Script::of) {
        Some(Script::Latin) => in_latin(before, typed, after),
        Some(Script::Hangul) => in_korean(before, typed, after),
        Some(Script::Han) => in_chinese(typed, after),
        None => false,
    }
}

/// Whether a cell has a word that no person's name has.
pub fn has_a_firms_word(cell: &str) -> bool {
    let key = MODEL.key(cell);
    if ["(주)", "㈜", "(유)", "(사)", "(재)", "주식회사", "법인"]
        .iter()
        .any(|mark| key.contains(mark))
    {
        return true;
    }
    if !Script::Latin.writes(cell) {
        // A firm may follow a person's name, in brackets or after a space.
        let first = key.split([' ', '(', '（']).next().unwrap_or_default();
        let has_its_word =
            ends_with_one_of(KOREAN_FIRMS, first) || ends_with_one_of(CHINESE_FIRMS, first);
        return first.chars().count() > 3 && has_its_word;
    }
    let name = key.split(['(', '/']).next().unwrap_or_default();
    let words = Vec::from_iter(name.split([' ', ',', '.']).filter(|word| !word.is_empty()));
    match words[..] {
        // `Maria Co` and `Aaron Bank` are people.
        [given, "co" | "bank"] => MODEL.lexicon.get(given).ranks[1] == 0,
        [_, .., last] => is_among(FIRMS, last) || name.starts_with("bank of "),
        _ => false,
    }
}

fn in_latin(before: &str, name: &str, after: &str) -> bool {
    if name
        .rsplit_once(' ')
        .is_some_and(|(_, last)| is_among("Inc Ltd Limited LLC LLP Corp GmbH", last))
    {
        return true;
    }
    // The guess may be the first half of `Kaplan-Meier`.
    let partner =
        after.strip_prefix(['-', '–']).filter(|rest| rest.starts_with(char::is_uppercase));
    let after = partner.map_or(after, |rest| rest.trim_start_matches(char::is_alphabetic));
    let is_a_pair = partner.is_some() || before.ends_with(['-', '–']) || name.contains('-');
    let possessive = after.strip_prefix("'s").or_else(|| after.strip_prefix("’s"));
    let after = possessive.unwrap_or(after);
    let Some(rest) = after.strip_prefix(", ").or_else(|| after.strip_prefix(' ')) else {
        return false;
    };
    if !name.contains(' ') && possessive.is_none() && is_a_citation(name, rest) {
        return true;
    }
    let next = rest.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default().to_lowercase();
    if after.starts_with(',') {
        return is_among("inc ltd llc llp", &next);
    }
    if possessive.is_none() && ends_a_proper_name(rest) {
        return true;
    }
    if name.contains(' ') {
        return false;
    }
    let [as_a_surname, as_a_given_name] = MODEL.lexicon.get(&name.to_lowercase()).ranks;
    if as_a_given_name > as_a_surname && !is_a_pair {
        return false;
    }
    let previous = before.trim_end().rsplit(' ').next().unwrap_or_default().to_lowercase();
    if is_among("mr mrs ms miss dr", previous.trim_end_matches('.')) {
        return false;
    }
    let is_used_as_a_word = is_a_pair || is_among("a an the", &previous);
    let may_be_their_own =
        possessive.is_some() && is_among("disease syndrome identity index ratio", &next);
    is_among(THEORIES, &next) && !may_be_their_own
        || is_among(METHODS, &next) && is_used_as_a_word
        || possessive.is_some() && next == "law"
}

/// `Winkler (1990)` and `Vaswani et al.` name a published work. A given name with a year is somebody's birth.
fn is_a_citation(name: &str, rest: &str) -> bool {
    let has_a_year = matches!(
        rest.as_bytes(),
        [b'(', b'1' | b'2', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', b')', ..]
    );
    let key = name.to_lowercase();
    let is_a_surname = MODEL.lexicon.get(&key).ranks[1] == 0 && romanised::surname(&key).is_none();
    rest.starts_with("et al") || has_a_year && is_a_surname
}

/// Whether the words after a name go on to end a firm's or a place's, and not a job's title, as
/// `Company Secretary` does.
fn ends_a_proper_name(rest: &str) -> bool {
    let mut has_ended = false;
    for word in rest.split(' ') {
        let bare = word.trim_end_matches(|c: char| !c.is_alphabetic() && c != '&');
        let bare = bare.split(|c: char| !c.is_ascii()).next().unwrap_or_default();
        let key = bare.to_lowercase();
        let is_a_capital = word.starts_with(char::is_uppercase);
        if is_a_capital && (is_among(FIRMS, &key) || is_among(PLACES, &key)) {
            has_ended = true;
        } else if has_ended {
            return !is_a_capital && !is_among("of account", &key);
        } else if !is_among(TRADES, &key) {
            return false;
        }
        if bare.len() < word.len() {
            break;
        }
    }
    has_ended
}

fn in_korean(before: &str, name: &str, after: &str) -> bool {
    let is_registered = ends_with_one_of("(주) ㈜", before)
        || ends_with_one_of("주식회사 법무법인 회계법인 세무법인", before.trim_end())
            && name.chars().count() < 3
        || after_one_of("(주) ㈜", after).is_some();
    let ends_its_word = |rest: &str| {
        let word = rest.split(|c| Script::of(c) != Some(Script::Hangul)).next().unwrap_or_default();
        word.is_empty() || is_among(KOREAN_PARTICLES, word)
    };
    let is_followed_by =
        |list: &str, text: &str| after_one_of(list, text).is_some_and(ends_its_word);
    let is_a_law = is_followed_by("법", after) || name.chars().count() > 3 && name.ends_with('법');
    let next = after.strip_prefix("의 ").unwrap_or(after).trim_start_matches(' ');
    let is_foreign = !could_be_a_persons(name) && name.chars().count() > 2;
    // A statement has a shop with its branch, as `김가네 선릉점`.
    let is_a_branch = |word: &str| {
        word.chars().count() > 2 && word.ends_with('점') && !word.starts_with(['김', '이', '박'])
    };
    let next_word = after.strip_prefix(' ').and_then(|rest| rest.split([' ', ',', '\t']).next());
    let is_a_shop = is_a_branch(name)
        && before.strip_suffix(' ').is_some_and(|shop| shop.ends_with(char::is_alphabetic))
        || next_word.is_some_and(is_a_branch) && name.ends_with(['네', '집', '당', '가']);
    is_registered
        || is_a_shop
        || is_a_law
        || is_followed_by(KOREAN_FIRMS, after)
        || name.chars().count() > 4 && ends_with_one_of(KOREAN_FIRMS, name)
        || is_followed_by(KOREAN_MEMORIALS, next)
        || is_foreign && is_followed_by(KOREAN_METHODS, next)
}

fn in_chinese(name: &str, after: &str) -> bool {
    let after = MODEL.key(after);
    let is_followed_by = |list: &str| {
        after_one_of(list, &after).is_some_and(|rest| after_one_of(BELONGINGS, rest).is_none())
    };
    // `陳大文醫院覆診` is about a patient, and `陳大文紀念醫院` is not.
    let is_a_full_name = name.chars().count() == 3 && could_be_a_persons(name);
    is_followed_by(CHINESE_MEMORIALS)
        || !is_a_full_name && (is_followed_by(CHINESE_FIRMS) || is_followed_by(CHINESE_METHODS))
}
