//! A column is judged as a whole, by its header, its cells and its neighbours.

use garim::detect::Rules;

use super::super::{guessed, marked_with, sure};

#[test]
fn under_a_name_header_every_cell_is_a_name_unless_it_is_a_firm() {
    sure(&[
        "성명,부서\n«강물도»,총무\n«반가은»,개발\n«응우옌티하»,생산\n(주)달빛,외주\n미정,총무",
        "Surname,First name\n«Oyelaran»,«Patience»\n«Strange»,«Hope»",
        "姓名,部門\n«王\u{3000}芳»,總務\n«陳大文» «Chan Tai Man»,業務\n月光有限公司,外判",
        "담당자,건수\n\"«오태양», «배서준»\",3\n«윤하린»(팀장),4\n«남새론» 외 2명,5",
    ]);
}

#[test]
fn among_names_one_that_reads_as_a_word_with_its_particle_is_a_name() {
    sure(&[concat!(
        "수강자,전화\n«오태양»,«010-5550-7001»\n«서민은»,«010-5550-7002»\n«배서준»,«010-5550-7003»\n",
        "«윤하린»,«010-5550-7004»\n«이민은»,«010-5550-7005»\n임대료,",
    )]);
}

#[test]
fn a_label_inside_a_cell_beats_its_column() {
    sure(&[
        "성명,등급\n«오태양»,A\n계좌번호: «5555518294671»,B",
        "이름: «오태양» 계좌 «5550123456»",
    ]);
}

#[test]
fn under_a_role_the_people_are_told_from_the_firms() {
    sure(&[
        "Customer Name,Amount\nHarbour Logistics Ltd,100\nWalk-in,200\nPine Wind,300\n«Peter Chan»,400\nMoonrise,500",
        "No,Lodger,Phone\n1,«Siu Fai Ng»,«2555 0123»\n2,«Ka Yan So»,«2555 0124»\n3,«Cherry Poon»,«2555 0125»",
        "지역,매출\n강남구,120\n서초구,80\n송파구,95\n노원구,40",
    ]);
}

#[test]
fn beside_names_old_dates_are_births_unless_their_header_says_otherwise() {
    sure(&[
        "성명,가,나\n«오태양»,«1985-03-17»,2020-01-05\n«배서준»,«1991-11-02»,2018-06-25",
        "성명,가,나\n«오태양»,1989-01-05,«1961-03-17»\n«배서준»,1993-06-25,«1964-11-02»",
        "성명,입사일\n«오태양»,1989-01-05\n«배서준»,1993-06-25",
        "Full name,b_date\n«Ysolde Brandvold»,«1985-03-17»",
        "Model,Since\nT40,1985-03-17\nT41,1991-11-02",
    ]);
}

#[test]
fn beside_names_seven_digits_may_be_a_birth_in_the_calendar_of_taiwan() {
    sure(&[
        "«陳品妤»\t«0760511»\t1120213\n«林柏勳»\t«0690404»\t1141126\n«游秀琴»\t«0880108»\t1050524\n",
    ]);
}

#[test]
fn beside_names_a_long_number_is_an_account_unless_it_counts_something() {
    sure(&[
        "성명,가,나,다\n«오태양»,«555012345678»,202611020001,31000000\n«배서준»,«110555987654»,202611030417,42500000",
        "성명,가\n합계,2\n«오태양»,«555012345678»\n«배서준»,«110555987654»\n«윤하린»,«302555029467»\n«남새론»,«555078651270»",
        "성명,주문번호\n«오태양»,555012345678\n«배서준»,110555987654",
        "성명,가\n«오태양»,7000001001\n«배서준»,7000001002",
    ]);
}

#[test]
fn the_label_of_a_birth_does_not_reach_past_it_to_the_next_date() {
    sure(&[
        "出生日期\t«1985-03-17»\t到職日\t2009-02-16",
        "Born «17 March 1985», joined 16 February 2009",
        "They were born «1985-03-17» and «1987-02-01».",
    ]);
}

#[test]
fn a_birth_may_share_its_cell_or_lack_its_century() {
    sure(&[
        "성명,생년월일/성별\n«오태양»,«1985.03.17»/M\n«배서준»,«1991.11.02»/F",
        // The first date alone could be of 2015.
        "Full name,D/B\n«Peter Chan»,«15/03/02»\n«Ng Ka Ling»,«21/01/91»\n«Cherry So»,«22/01/68»",
    ]);
}

#[test]
fn beside_names_a_local_number_is_a_phone_unless_it_is_an_amount() {
    sure(&[
        "姓名,甲\n«陳大文»,«2555 0123»\n«吳嘉玲»,«3555 0199»",
        "성명,가\n«오태양»,65500000\n«배서준»,95501200",
    ]);
}

#[test]
fn a_remark_in_a_list_of_people_may_have_a_phone_or_a_name_in_it() {
    guessed(&[
        "Full name,Remarks\n«Peter Chan»,wife «2555 0123»\n«Ng Ka Ling»,form P-2018-1129",
        "Part,Remarks\nBolt,batch 2555 0123\nNut,none",
        "姓名,備考\n«陳大文»,代領人«連家樂»\n«吳嘉玲»,夜班",
        "성명,비고\n«오태양»,다음달 합산 지급\n«배서준»,이월분 정산",
    ]);
}

#[test]
fn a_column_of_romanised_surnames_needs_no_header() {
    sure(&["A,B\n«PANG»,«2555 0123»\n«SIT»,«2555 0124»\n«LUK»,«2555 0125»"]);
}

#[test]
fn one_word_among_things_is_no_name_but_a_manager_is_no_thing() {
    guessed(&[
        "상품,분류,수량\n천혜향,과일,3\n감자,채소,38\n양파,채소,12",
        "Branch manager,Sales\n«Peter Chan»,120\n«Grace Wong»,80",
    ]);
}

#[test]
fn a_number_in_several_cells_is_hidden_in_each() {
    sure(&[
        "id,전화1,전화2,전화3,수량\nC1,010,«5550»,«8642»,1200",
        "C1\t010\t«5550»\t«8642»\nC2\t010\t«5550»\t«1357»",
        "주민번호 앞,뒤\n«900214»,«1234567»\n«851102»,«2345678»",
        "rows,width,height\n415,555,1234\n310,640,1200",
    ]);
}

#[test]
fn rows_pasted_without_a_header_hide_what_stands_beside_each_name() {
    guessed(&[
        "안내문 써 줘\n«배서준»\t«1985-03-17»\t«110-555-177123»\t2020-01-05\n«윤하린»\t«1991-11-02»\t«302-5550-2946-71»\t2021-06-25",
        "«배서준» «1985.03.17» «110555177123» 정규직",
        "«배서준»은 1999-03-17에 주문 110555177123 건을 냈다.",
    ]);
}

#[test]
fn a_statement_in_capitals_hides_its_people_and_keeps_its_shops() {
    guessed(&[
        "FPS CR «CHAN TAI MAN» HC12611020001\nAUTOPAY SALARY «LAU KA YAN»\nFPS CR «HO WING YAN GRACE»",
        "FPS CR «NG TSZ KIN» HC12611020002",
        "CR TO «004-555-123456-001» «CHEUNG SIU FAI»",
        "POS WING FAT HONG LTD\nDO NOT PAY TO ANY ONE",
    ]);
}

#[test]
fn a_column_of_ones_own_is_hidden_in_any_layout() {
    struct Own([String; 2]);
    impl Rules for Own {
        fn own_columns(&self) -> &[String] {
            &self.0
        }
    }
    marked_with(
        &Own(["휴직사유".to_owned(), "salary".to_owned()]),
        &[
            "사번,휴직 사유,등급\nE1,«장기 치료»,gold\nE2,,gold\nE3,«가족 돌봄»,gold",
            r#"[{"id": "E1", "Salary": «52000», "grade": 3}]"#,
            "   id  Salary\n0  E1   «52000»\n1  E2     NaN",
        ],
    );
}
