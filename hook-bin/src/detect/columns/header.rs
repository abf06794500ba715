//! What the words of a header say about its column. The lists here are model-written. They only
//! tip the balance: a header that is in none of them is judged by its cells.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::base::Kind;
use crate::detect::context::{Cue, Topic, label};
use crate::detect::rules::Rules;
use crate::detect::{kinds, skeleton};

pub const LONGEST: usize = 96;

/// What a header speaks of, where that is no kind of value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Birth,
    /// A day on which something happens, which is no birth.
    Event,
    /// Those who may be people or firms.
    Parties,
    Firms,
    /// Teams, goods, places or grades.
    Things,
    People,
}

/// An English word matches a whole word, or its start if it ends in a dash. Any other matches
/// anywhere. Of several subjects, the earliest wins.
const SUBJECTS: [(Subject, &str); 6] = [
    (Subject::Birth, "birth- born dob bday bdate 생년 생일 생신 출생 태어 出生 生日 生年 生辰 誕"),
    (
        Subject::Event,
        "join- hire- start- end ended since until due paid pay payment order- invoice- issue- expir- creat- updat- modif-
         settle- post- sign- contract- effective leav- left resign- retire- regist- enrol- admi- visit- publish- release- deliver-
         ship- sent receiv- transaction trade review- appoint- commenc- graduat- found- establish- death died today
         입사 퇴사 가입 계약 등록 발령 시작 종료 만료 만기 지급 결제 거래 주문 발급 발행 접수 작성 방문 입학 졸업 설립 정산 마감 납부 입금 출금 전표 임용 승진 개업
         到職 入職 離職 簽約 開始 結束 到期 付款 交易 訂購 發證 發行 登記 註冊 入學 畢業 成立 結算 入帳 記帳 截止 生效 受聘 入會",
    ),
    (
        Subject::Parties,
        "customer- client- payee- payer- tenant- landlord- buyer- seller- beneficiar- recipient- sender- holder- donor- counterpart-
         고객 받는 보낸 수취 수령 예금주 입금자 구매자 주문자 임차인 임대인 계약자 客戶 客户 戶名 收件 收款 付款人 租客 租戶 買方 賣方",
    ),
    (
        Subject::Firms,
        "company firm supplier- vendor- employer organi- item- title project- office file- 회사 거래처 업체 상호 公司 廠商",
    ),
    (
        Subject::Things,
        "dept department- team- division branch product- brand- city country region district school grade category
         부서 소속 팀명 지점 매장 상품 품목 품명 제품 직급 직위 지역 학교 部門 單位 分行 門市 廠別 類別 產品 品名 商品 職稱 地區 學校",
    ),
    (
        Subject::People,
        "employee- staff member- student- patient- guest- applicant- candidate- attendee- participant- person people who owner-
         manager supervisor teacher driver resident- guardian parent spouse child worker- volunteer- assignee
         직원 사원 회원 학생 환자 참석자 참가자 대상자 수강생 자녀 배우자 작성자 근로자 강사 員工 同仁 會員 學生 學員 病人 病患 人員 出席者 家長 配偶",
    ),
];
const DAYS: &str = "date day dates 날짜 일자 일시 일 日期 日";

const LONGEST_LISTED: usize = 12;

struct Listed {
    subject: Subject,
    may_go_on: bool,
}

static LISTED: LazyLock<FxHashMap<&str, Listed>> = LazyLock::new(|| {
    let mut all = FxHashMap::default();
    for (subject, list) in SUBJECTS {
        for word in list.split_ascii_whitespace() {
            let may_go_on = word.ends_with('-') || !word.is_ascii();
            all.entry(word.trim_end_matches('-')).or_insert(Listed { subject, may_go_on });
        }
    }
    all
});

#[derive(Clone, Copy, Default)]
pub struct Header {
    pub cue: Option<Cue>,
    pub subject: Option<Subject>,
    /// The person has asked to hide what is under it.
    pub is_own: bool,
}

impl Header {
    /// Reads one row of a header.
    pub fn read(text: &str, rules: &dyn Rules) -> Self {
        if text.len() > LONGEST {
            return Self::default();
        }
        Self { cue: cue(text), subject: subject(text), is_own: is_own(text, rules) }
    }

    /// Adds the row above. The lowest row that says anything counts.
    pub fn under(self, above: Self) -> Self {
        Self {
            cue: self.cue.into_iter().chain(above.cue).min_by_key(|cue| !cue.is_direct),
            subject: self.subject.or(above.subject),
            is_own: self.is_own || above.is_own,
        }
    }

    pub fn direct_topic(&self) -> Option<Topic> {
        self.cue.filter(|cue| cue.is_direct).map(|cue| cue.topic)
    }
}

pub fn is_own(header: &str, rules: &dyn Rules) -> bool {
    let letters = |text| str::chars(text).filter_map(skeleton::fold);
    rules.own_columns().iter().any(|own| letters(own).eq(letters(header)))
}

/// A remark in brackets, and the dots of `D.O.B.`, change nothing.
pub fn cue(header: &str) -> Option<Cue> {
    let read = |text: &str| label::before(text.as_bytes(), kinds::words());
    let whole = read(header).filter(|cue| cue.topic != Topic::Same);
    if whole.is_some_and(|cue| cue.is_direct) || !header.contains(['(', '[', '.', '/']) {
        return whole;
    }
    let without_a_remark = header.split(['(', '[']).next().unwrap_or(header);
    let others = [read(without_a_remark), read(&without_a_remark.replace(['.', '/'], ""))];
    others.into_iter().flatten().find(|cue| cue.is_direct).or(whole)
}

fn subject(header: &str) -> Option<Subject> {
    let words = words(header);
    if !words.is_empty() && words.iter().all(|word| DAYS.split(' ').any(|day| day == word)) {
        return Some(Subject::Event);
    }
    let mut found = Vec::new();
    for word in &words {
        // A listed word starts where an English word does, or anywhere in a Korean or Chinese one.
        for (start, _) in word.char_indices().filter(|(at, c)| *at == 0 || !c.is_ascii()) {
            for (last, c) in word[start..].char_indices().take(LONGEST_LISTED) {
                let end = start + last + c.len_utf8();
                let listed = LISTED.get(&word[start..end]);
                found.extend(listed.filter(|listed| listed.may_go_on || end == word.len()));
            }
        }
    }
    found.into_iter().map(|listed: &Listed| listed.subject).min()
}

/// Whether all of a text is one of the words for people, parties or things.
pub fn is_a_listed_word(text: &str) -> bool {
    text.len() <= LONGEST_LISTED
        && LISTED
            .get(&*text.to_ascii_lowercase())
            .is_some_and(|listed| listed.subject >= Subject::Parties)
}

/// The words of a header, in small letters. `joinDate` is two.
fn words(header: &str) -> Vec<String> {
    let mut words = Vec::<String>::new();
    let mut before = ' ';
    for c in header.chars() {
        if c.is_alphabetic() {
            let goes_on = before.is_alphabetic() && !(before.is_lowercase() && c.is_uppercase());
            match words.last_mut() {
                Some(word) if goes_on => word.extend(c.to_lowercase()),
                _ => words.push(c.to_lowercase().collect()),
            }
        }
        before = c;
    }
    words
}

pub fn kind_of(cue: Option<Cue>) -> Option<Kind> {
    match cue?.topic {
        Topic::Kind(kind) => Some(kind),
        _ => None,
    }
}
