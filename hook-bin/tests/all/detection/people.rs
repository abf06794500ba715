use super::*;

#[test]
fn a_name_under_its_label_is_sure_without_its_title() {
    sure(&[
        "성명,등급\n«오태양» 과장,gold\n«남궁새론»,gold\n합계,2",
        "성명,등급\n«제갈선임»,gold\n«남궁새론» 과장,gold",
        "Full name: Dr. «Ysolde Brandvold»\nFile name: Notes",
        r#"{"first_name": "«Tae»", "companyName": "Dalbit", "ip_address": "10.0.0.1"}"#,
        "姓名：«吳泰陽»先生，請簽收",
        "담당자: «오태양» 내일 방문 예정",
        "담당자: 영업팀",
        "Full name: «Maeve O'Brien»\nguest = '«Maeve O\\'Brien»'",
        "<surname>«Brandvold»</surname>",
        "姓名：«王\u{3000}芳»\n部門：總務",
        "BEGIN:VCARD\nFN:«Ysolde Brandvold»\nEND:VCARD",
    ]);
}

#[test]
fn name_alone_may_head_a_list_of_things() {
    sure(&[
        "name,price\nStapler,3\nDesk lamp,20\nCopy paper,5",
        "name,price\n«Ysolde Brandvold»,3\n«Peter Quill»,20\n«Zzyx Qwv»,5",
        "name: Build and test\nname = \"left-pad\"\nlastName: string;\nfirst_name = models.CharField()",
        "성명      0\n주소      0\n가입일     0\n등급      0",
        "name       object\naddress    object\ngrade      object",
        "주소\n서울특별시    212\n경기도      48\nName: count, dtype: int64",
    ]);
}

#[test]
fn a_name_from_a_label_is_found_in_the_rest_of_the_text() {
    sure(&[
        "«오태양»이 왔고 «태양» 씨가 맡는다.\n성명: «오태양»",
        "Surname: «Müller»\nSee «MÜLLER», «Mu\u{308}ller»'s note and cv_«muller».pdf, not Müllerei.",
        "Full name: «Ysolde Brandvold»\n«Ysolde\n  Brandvold», «BRANDVOLD, Ysolde», «ysolde_brandvold», «Ysolde»",
        "First name: «May»\nMark the May invoices as paid.\nDear «May»,",
        "姓名：«高明»\n這個做法很高明。請«高明»先生確認。",
    ]);
}

#[test]
fn a_name_in_a_sentence_is_guessed() {
    guessed(&[
        "어제 «배서준» 대리님께 견적서를 보냈고 «윤하린»이 검토합니다.",
        "請把合約交給«黃雅婷»，並通知«鄭志豪»經理。",
        "Please send «Harriet Okonkwo»'s contract to «Kim Min-jun» by Friday.",
        "Mark the May invoices as paid, and ask Claude to open Excel.",
        "let error = ErrorCode::Martin(user.john, MAX_SMITH);",
        "Our office is in Tsim Sha Tsui.",
        "최종은 이 파일입니다. 담당은 «조정은» 과장입니다.",
    ]);
}

#[test]
fn an_address_keeps_its_city_and_district() {
    guessed(&[
        "서울특별시 마포구 «달빛로 55, 101동 202호»로 보내 주세요.",
        "경기도 양평군 «서종면 달빛리 산 12-3»에 있습니다.",
        "부산 해운대구 «달빛로55번길 7 (우동, 달빛아파트)» 앞",
        "집은 «달빛아파트 101동 202호»입니다.",
        "寄到台北市大安區«月光路二段55巷7號3樓»，謝謝",
        "地點在九龍觀塘«月光道55號月光中心12樓C室»。",
        "Send it to «Flat 3, 12/F, Moon Tower, 55 Moonlight Road», Wan Chai, Hong Kong.",
        "He lives at «55 Moonlight Ave, Apt 4B», Dayton, OH «45402».",
        "«7 Moongate», Otley, West Yorkshire «LS21 3ZZ»",
        "서울 강남구 매출은 120억, 앞으로 3년은 주로 10명이 일합니다.",
        "我知道3號會議室在5樓。",
        "The 2026 Sales Drive starts on Main Street, see Section 3.",
    ]);
    sure(&[
        "주소,등급\n\"서울시 마포구 «달빛마을 셋째 집 2층»\",gold\n서울시 마포구,gold",
        "Address: «55 Moonrise», Otley",
    ]);
}

#[test]
fn a_block_and_a_flat_may_be_two_numbers_after_their_estate() {
    guessed(&[
        "«달빛아파트 101-1203»으로 보내 주세요.",
        "서울 노원구 «상계동 달빛빌라 2-301호»",
        "서울 노원구 «달빛푸르미 105-802»",
        "부산 해운대구 «달빛로 55 달빛푸르미 101-5503»",
        "아파트 300-400 사이에서 찾습니다.",
        "서울 노원구 예산 120-2301 항목",
        "달빛아파트 300-400만원 인상",
    ]);
}

#[test]
fn a_date_is_a_birth_only_where_it_is_called_one() {
    spellings_of(
        Kind::Birth,
        "1985-03-17",
        &[
            "id,DOB,joined\n1,«1985-03-17»,2020-01-05",
            "생년월일: «19850317»",
            "«1985년 3월 17일»생, 입사 2020년 1월 5일",
            "出生日期：民國«74年3月17日»",
            "She was born in Leeds on «17th March 1985», and joined on 5 January 2020.",
            "Date of birth: «Mar 17, 1985»",
            "birthday,total\n«17/03/1985»,3",
        ],
    );
    spellings_of(Kind::Birth, "03/04/1985", &["DOB: «03/04/1985»"]);
    marked(&[
        "생년월일: «850317»",
        "생년월일: «33544»",
        "The birthday party is on 2026-12-01.",
        "2026년 3월 17일 생산",
        "DOB: «1985-03-17»\nOn «3/17/1985» and «1985.3.17», not 1985-03-18.",
    ]);
}

#[test]
fn other_numbers_of_a_person() {
    of_kind(
        Kind::Vehicle,
        &["«55가0123» 차량이 주차했습니다", "車牌：«ABC-5501»", "Licence plate: «AB55 CDE»"],
    );
    of_kind(Kind::Customs, &["«P555012345678» 로 통관해 주세요"]);
    of_kind(Kind::Insurance, &["NHS number: «555 012 3456»", "保單號碼：«AB55501234»"]);
    of_kind(Kind::Passport, &["回鄉證 «H55501234»", "예약은 «M555A0123»으로"]);
    of_kind(
        Kind::Account,
        &[
            "토뱅 «1000-5550-1234»",
            "계좌: «110555012000»",
            ":25:«55501234»/«5550123456»",
            "<CdtrAcct><Id><Othr><Id>«5550123456»</Id>",
        ],
    );
    of_kind(
        Kind::Phone,
        &[
            "item2.TEL;TYPE=HOME,VOICE:«55501234»",
            "«049-2555012»",
            "<hp:t>555-01-23456</hp:t> photo_1755501234567.jpg",
        ],
    );
    of_kind(Kind::Rrn, &["주민번호,«9,0,0,2,1,4,-,1,2,3,4,5,6,7»"]);
}

#[test]
fn no_digit_is_added_to_a_number_that_may_be_whole() {
    spellings_of(Kind::Phone, "2555 0123", &["Tel: «2555-0123»"]);
    spellings_of(Kind::Rrn, "900214-1", &["주민번호: «900214-1»"]);
    spellings_of(Kind::Rrn, "010214-3234567", &["주민번호: «102143234567»"]);
}

#[test]
fn passwords_in_commands_markup_and_chats() {
    of_kind(
        Kind::Secret,
        &[
            "mysqldump -u a -p«Moon5lit77» db && ssh -p 2222 host && mkdir -pv2026x",
            "curl -u me:«Moon5lit77» https://example.com",
            "tool --password «Moon5lit77» --password-file moon2026x.txt",
            "<pwd>«Moon5lit77»</pwd> <add key=\"DbPassword\" value=\"«Moon5lit78»\"/>",
            "와이파이 비번 «Moon5lit!» 이에요",
            "Password: «Moon&lit,77»\nhttps://a.example/?pw=«Moon5lit77»&user=me",
            "password: «Moon5lit»\nMoon - - - - - - - - - 5 - - - - - - - - - lit",
            "password: «moon5lit!77x»\nxx«moon5lit!77x»yy",
        ],
    );
}

#[test]
fn a_password_may_be_a_plain_word_where_only_a_password_can_stand() {
    of_kind(
        Kind::Secret,
        &[
            "Server=shop;User ID=report;Password=«moon-lit-9082»;Encrypt=True",
            "Driver={SQL Server};UID=report;PWD=«moon lit»",
            "host=shop dbname=orders password=«moonlit» sslmode=require",
            "DB_PASSWORD=«moonlit-river»\nSMTP_PASS='«moon lit»'\nPGPASSWORD=«sunlit» psql",
            "    POSTGRES_PASSWORD: «moonlit»\nDB_PASSWORD = \"«sunlit»\"",
            "curl --user me:«moonlit» https://example.com; curl --user=me:«sunlit» -O x",
            "machine shop.example login me password «moonlit»",
            "machine shop.example\n  login me\n  password «moonlit»",
            "DB_PASSWORD=$SECRET OLD_PWD=/home DB_PASSWORD = read()\nDB_PASSWORD: str = x\nconnect(host=host, password=secret_word)",
            "Use your login and password here.",
        ],
    );
}

#[test]
fn an_identity_number_may_be_spaced_or_in_boxes() {
    spellings_of(
        Kind::TwId,
        "Z155501232",
        &["«Z 155 501 232»", "身分證 «Z1 5550 1232»", "x,«Z,1,5,5,5,0,1,2,3,2»,y"],
    );
    spellings_of(Kind::HkId, "Z555012(3)", &["«Z 555012 (3)»", "HKID: «Z 555 012 3»"]);
    spellings_of(
        Kind::Rrn,
        "900214-1234567",
        &["주민번호\t«9\t0\t0\t2\t1\t4\t1\t2\t3\t4\t5\t6\t7»"],
    );
    marked(&["1 1 1 2 1 2 1 4 5 3 2 2 1\n4,5,1,2,1,3,2,2,4,5,1,3,3"]);
}

#[test]
fn a_bank_may_be_named_after_its_account() {
    of_kind(
        Kind::Account,
        &["«110-555-012345» 신한", "«1002555012345»(카뱅)으로", "«004-555-012345» HSBC please"],
    );
}

#[test]
fn the_type_of_a_field_called_name_is_nobody() {
    let code =
        "struct Field {\n    name: Ident,\n}\nlet field_names: Vec<_> = fields;\nName = \"Name\"";
    guessed(&[code, "owner:\n  name: «Fiona»\n"]);
}

#[test]
fn a_firm_in_a_column_of_firms_is_nobody_although_a_value_stands_beside_it() {
    guessed(&[concat!(
        "Name\tCompany\tBorn\n",
        "«CHAN Kit Man»\tWing Fung Bank\t«1997-08-06»\n",
        "«NG Ka Ling»\tLee Keung Trading Ltd\t«1988-02-11»\n",
    )]);
}
