//! Which words are taken for a private person's name. `⟦` and `⟧` stand around each that should be.

use garim_names::{MODEL, public};

fn marked(text: &str) -> String {
    let mut names = MODEL.find(text);
    public::spare(text, &mut names, |_| false);
    let mut marked = text.to_owned();
    for name in names.iter().rev() {
        marked.insert(name.end, '⟧');
        marked.insert(name.start, '⟦');
    }
    marked
}

#[track_caller]
fn check(cases: &[&str]) {
    let results = cases.iter().map(|wanted| (marked(&wanted.replace(['⟦', '⟧'], "")), wanted));
    let wrong = Vec::from_iter(results.filter(|(got, wanted)| got != *wanted).map(|(got, _)| got));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_private_name_is_found_without_its_title_or_particle() {
    check(&[
        "Please ask ⟦Fiona Brightwell⟧ to sign it.",
        "Dear Mr ⟦Tsang⟧,",
        "Designed by ⟦Daniel Thompson-Yvetot⟧ last year.",
        "내일 ⟦오태양⟧ 대리가 ⟦정유리⟧에게 전달합니다.",
        "請把合約交給⟦陳嘉欣⟧小姐。",
        "⟦陳嘉欣⟧下個月從柏林搬到溫哥華。",
        "We will bring in ⟦To Wing Yan⟧ from the branch.",
        "여기를 누르시면 됩니다.",
        "Offer_⟦Fiona_Brightwell⟧.pdf",
        "Ask ⟦Jan⟧ about the run of Sat Jun 5.",
        "자료를 ⟦남궁세온⟧ 과장에게 보내 줘.",
        "견적은 ⟦황보다인⟧ 대리가 맡습니다.",
    ]);
}

#[test]
fn a_listed_name_stays_and_the_private_one_beside_it_does_not() {
    check(&[
        "⟦Fiona Brightwell⟧ asked what Charlie Munger said about envy.",
        "Michael Porter wrote it, and Porter said more later.",
        "We moved from Charles Schwab to Wells Fargo.",
        "Read Gabriel García Márquez first.",
        "⟦오태양⟧ 대리가 정약용의 책과 워런 버핏을 인용했다.",
        "⟦陳嘉欣⟧小姐想知道李嘉誠先生怎樣看樓市。",
        "郭台铭怎么说？",
    ]);
}

#[test]
fn the_words_around_an_unlisted_name_can_make_it_a_things() {
    check(&[
        "The invoice is from Oliver Brightwell Ltd.",
        "She was born at Margaret Whitlock Hospital in May.",
        "Apply the Henderson-Hasselbalch equation, then a Levene test.",
        "See Brightwell (1990) and Vantongeren et al. for the proof.",
        "11-03 오가네 선릉점 9000",
        "오태양법이 국회를 통과했다.",
        "今天參觀陳嘉欣紀念中學。",
        "⟦Oliver Brightwell⟧ Company Secretary",
        "Did ⟦Oliver⟧ test it?",
        "⟦Oliver Brightwell⟧ bank details are attached.",
        "⟦오태양⟧ 병원 진료로 오후 반차입니다.",
        "請更新⟦陳嘉欣⟧銀行戶口。",
    ]);
}

#[test]
fn a_private_person_who_shares_a_famous_name_is_hidden() {
    check(&[
        "Dear ⟦Michael Jordan⟧, your parcel has arrived.",
        "Mr ⟦Bruce Lee⟧ wants a refund.",
        "Call ⟦Tom Brady⟧ about his overdue rent.",
        "Met ⟦Fiona Brightwell⟧, ⟦Emma Watson⟧, ⟦Oliver Tsang⟧ and ⟦Grace Poon⟧.",
        "⟦김연아⟧ 고객님께 안내드립니다.",
        "⟦박지성⟧ 씨가 월세를 아직 안 냈어요.",
        "⟦林志玲⟧小姐要求退款。",
    ]);
}

#[test]
fn a_guess_leaves_identifiers_and_longer_words_whole() {
    check(&[
        "pub fn jaro_winkler(a: &str) -> Vec<u8> { Oliver::new(grace.len()) }",
        "Start the X-Ray daemon first.",
        "use a::b;\nuse c::d;\n// We hand it to Teddy, and Teddy said no.\nlet found = Teddy::new();\n",
        "npm install my-oliver-plugin",
        "use a::b;\nuse c::d;\npub enum Script {\n    Garay,\n    Han,\n}\n",
        "(0x01081,),  # Myanmar Letter Shan Ha",
        "他們在哈特福德縣開了分店。",
        "재정지원과 안정지원금을 신청하세요.",
    ]);
}

#[test]
fn a_cell_is_a_firms_only_if_no_person_could_be_meant() {
    for firm in [
        "Brightwell Trading Ltd.",
        "Dah Sing Bank",
        "Deloitte",
        "(주)한빛",
        "한빛약국",
        "스타벅스 역삼점",
        "嘉欣貿易有限公司",
    ] {
        assert!(public::is_a_firm(firm), "{firm}");
    }
    for person in [
        "John Lewis",
        "Warren Buffett",
        "Maria Co",
        "Grace Ho (Acme Ltd)",
        "김은행",
        "이순신",
        "李寧",
    ] {
        assert!(!public::is_a_firm(person), "{person}");
    }
}

#[test]
fn a_name_whose_words_are_english_words_too_is_a_persons() {
    for name in ["TSANG, Wing Yee", "Wing Yee Tsang", "Park Jihoon", "Grace Young"] {
        assert!(MODEL.is_a_person(name), "{name}");
    }
}
