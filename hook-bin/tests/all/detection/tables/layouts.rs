//! The layouts in which a table is printed. No value here has a shape that gives it away.

use garim::{detect, table};

use super::super::{guessed, sure};

#[test]
fn columns_that_one_space_parts_keep_their_headers() {
    sure(&[
        concat!(
            " 성명       생년월일                 주소       연봉         계좌번호\n",
            "«오태양» «1971-01-11»  부산시 해운대구 «달빛로 195» 79000000 «555078651270»\n",
            "«남새론» «1999-03-13»    대전시 유성구 «달빛로 53» 31000000 «555056536527»\n",
        ),
        concat!(
            "        Name       Tel Salary\n",
            "«Chan Tai Man» «2555 0123»  31500\n",
            "  «Ng Ka Ling» «3555 0199»  42800\n",
        ),
        // On screen a Korean character is two places wide.
        concat!(
            "성명     전화     매출\n",
            "----     ----     ----\n",
            "«남궁새론» «25550123» 25550124\n",
            "«오태양»   «25550125» 25550126\n",
        ),
    ]);
}

#[test]
fn a_table_may_be_on_its_side_wrapped_or_one_record() {
    sure(&[
        "                  0           1\nAccount  «5550123456»  «5550654321»\nDOB      «2019-03-17»  «2021-11-02»\nJoined   2024-01-05  2025-02-06\n",
        "    대상  등급  \\\n0  «배서준»   A\n1  «윤하린»   B\n\n           양력         상여\n0  «1985-03-17»  3100000\n1  «1991-11-02»  4200000\n",
        "부서\t총무\t성명\t«오태양»\n입사일\t2020-01-05\t계좌\t«5550123456»\n",
        "-[ RECORD 1 ]-------\naccount | «5550123456»\ndob     | «2019-03-17»\ntotal   | 5550654321\n",
    ]);
}

#[test]
fn rows_and_columns_may_be_lists() {
    sure(&[
        "('DOB', 'Joined')\n(datetime.datetime(«1985, 3, 17», 0, 0), datetime.datetime(2020, 1, 5, 0, 0))",
        "{'DOB': [Timestamp('«1985-03-17» 00:00:00')], 'Joined': [Timestamp('2020-01-05 00:00:00')]}",
        r#"{"DOB":{"0":«479865600000»,"1":«-29030400000»},"Joined":{"0":1578182400000,"1":1609459200000}}"#,
        "['team', 'account']\n[['Sales' '«5550123456»']\n ['Legal'\n  '«5550654321»']]",
        "account [np.int64(«5550123456»), np.int64(«5550654321»)]\ntotal [5550123457, 5550654322]",
    ]);
}

#[test]
fn a_column_may_follow_its_name() {
    sure(&[
        " $ dob   : chr  \"«2019-03-17»\" \"«2021-11-02»\" ...\n $ joined: chr  \"2024-01-05\" \"2025-02-06\" ...\n",
        "$dob\n[1] \"«2019-03-17»\" \"«2021-11-02»\"\n[3] \"«2020-04-09»\"\n\n$joined\n[1] \"2024-01-05\" \"2025-02-06\"\n",
        "list(dob = c(\"«2019-03-17»\", \"«2021-11-02»\"), joined = c(\"2024-01-05\", \"2025-02-06\"))",
    ]);
}

#[test]
fn a_label_may_be_in_brackets_in_an_attribute_or_on_the_line_above() {
    sure(&[
        "[dob] => «2019-03-17»\n[joined] => 2024-01-05\n",
        "[\"dob\"]=>\nstring(10) \"«2019-03-17»\"\n[\"joined\"]=>\nstring(10) \"2024-01-05\"\n",
        "<key>dob</key>\n<string>«2019-03-17»</string>\n<key>joined</key>\n<string>2024-01-05</string>\n",
        "<Property Name=\"dob\" Type=\"System.String\">«2019-03-17»</Property>\n<Property Name=\"joined\" Type=\"System.String\">2024-01-05</Property>\n",
    ]);
}

#[test]
fn a_value_without_quotes_ends_before_the_next_label() {
    sure(&[concat!(
        "#<Row \"地址\":\"桃園市中壢區«月光路55號»\" \"金額\":\"2300\">\n",
        "#<Row \"地址\":nil \"金額\":\"9500\">\n",
    )]);
}

#[test]
fn statements_that_each_name_the_columns_are_one_table() {
    sure(&[
        concat!(
            "INSERT INTO t (ref, guest, passport, total) VALUES ('B1', '«Hope Baker»', '«555049573»', 1585);\n",
            "INSERT INTO t (ref, guest, passport, total) VALUES ('B2', '«Ewan Marsh»', '«555075190»', 1689);\n",
            "INSERT INTO t (ref, guest, passport, total) VALUES ('B3', '«Liam Stone»', '«555066101»', 1664);\n",
        ),
        "INSERT INTO t (dob, account) VALUES (TO_DATE('«2019-03-17»', 'YYYY-MM-DD'), '«5550123456»');",
    ]);
}

#[test]
fn a_call_in_a_list_may_be_a_row() {
    sure(&["[Row('«오태양»', '«1971-01-11»', 3100), Row('«남새론»', '«1989-03-13»', 4200)]"]);
}

#[test]
fn quotes_are_no_part_of_a_cell() {
    sure(&[
        "'Name','Account'\n'«Hope Baker»','«5550123456»'\n'«Ewan Marsh»','«5550654321»'\n",
        "\"room\" \"account\" \"total\"\n\"Deluxe Twin\" \"«5550123456»\" 5550123457\n\"Suite\" \"«5550654321»\" 5550654322\n",
        "\"account\" \"total\"\n\"1\" \"«5550123456»\" 5550123457\n\"2\" \"«5550654321»\" 5550654322\n",
    ]);
}

#[test]
fn a_comma_in_single_quotes_shifts_no_header() {
    sure(&[
        concat!(
            "'Name','Site','Account','Order No.'\n",
            "'«Hope Baker»','East, 2/F','«5550123456»','5550123457'\n",
            "'«Ewan Marsh»','West, 3/F','«5550654321»','5550654322'\n",
        ),
        "Account,Name,Total\n'«5550123456»,«Hope Baker»,'5550123457\n'«5550654321»,«Ewan Marsh»,'5550654322\n",
    ]);
}

#[test]
fn a_numbered_line_is_not_joined_to_the_next_for_its_length() {
    sure(&[concat!(
        "1: BK673931 was sent on Monday in the afternoon to «ewan.marsh@example.com»\n",
        "2: BK290736 was not sent\n",
    )]);
}

#[test]
fn merged_cells_shift_no_header() {
    sure(&[
        "Team\tContact\t\tTotal\n\tPhone\tAccount\t\nSales\t«25550123»\t«5550123456»\t25550124\n\t«25550125»\t«5550654321»\t25550126\n",
        "<table><tr><th>Team</th><th colspan=2>Grade</th><th>Account</th></tr>
         <tr><td rowspan=\"2\">Sales</td><td>A</td><td>5550123457</td><td>«5550123456»</td></tr>
         <tr><td>B</td><td>5550654322</td><td>«5550654321»</td></tr></table>",
    ]);
}

#[test]
fn the_headers_of_a_text_can_be_listed() {
    let text = "Staff list,,\n사번,휴직 사유,연봉\nE1,치료,52000\nE2,시술,61000\n";
    let headers =
        Vec::from_iter(detect::headers(text.as_bytes()).into_iter().map(|span| &text[span]));
    assert_eq!(headers, ["사번", "휴직 사유", "연봉"]);
    assert_eq!(detect::headers(b"Name,Salary\nYuna Seo,52000").len(), 2);
    for prose in ["Send invoice 2041.\nThe total is 1,250,000 won.", "합계는 1,250,000원입니다."]
    {
        assert!(detect::headers(prose.as_bytes()).is_empty(), "{prose}");
    }
}

#[test]
fn a_file_is_split_by_the_mark_that_most_of_it_agrees_on() {
    let cells = |text| Vec::from_iter(table::rows(text).into_iter().map(|row| row.cells));
    assert_eq!(
        cells("a;b\r\n1,5;\"x;\"\"y\"\"\"\r\n\r\n2,5;z\r\n"),
        [["a", "b"], ["1,5", "x;\"y\""], ["2,5", "z"]]
    );
    assert_eq!(
        cells("Acme, Inc.\nMoonlight\nPine Wind"),
        [["Acme, Inc."], ["Moonlight"], ["Pine Wind"]]
    );
}

#[test]
fn an_index_or_a_doubled_bar_shifts_no_header() {
    sure(&[
        concat!(
            "     部門   姓名    公司     薪資         生日\n",
            "0  業務部  «江語晴»  晨光公司  36000 «1990-04-04»\n",
            "1  業務部  «方子謙»  遠山電機  56400 «1992-10-08»\n",
        ),
        "  \tTeam \tAccount   \tTotal\n 0\tSales\t«5550123456»\t5550123457\n 1\tLegal\t«5550654321»\t5550654322\n",
        "\"Name\"|\"Paid into\"\n\"«Chan Tai Man»\"|\"«555-123-456789»\"\n\"«Ng Ka Ling»\"|\"«555-654-321987»\"\n",
        "|| Team || Account || Total ||\n| Sales | «5550123456» | 5550123457 |\n",
    ]);
}

#[test]
fn columns_that_are_printed_as_bare_lists_are_judged_as_columns() {
    sure(&[concat!(
        "['Legal', 'Sales', 'Legal']\n",
        "['«Chan Tai Man»', '«Ng Ka Ling»', '«Wong Siu Fai»']\n",
        "['«1985-03-17»', '«1991-11-02»', '«1978-06-23»']\n",
        "['«555-123-456789»', '«555-654-321987»', '«555-246-813579»']\n",
        "['2020-01-05', '2021-02-06', '2024-09-30']\n",
    )]);
}

#[test]
fn births_without_a_century_are_told_from_later_dates_under_any_header() {
    sure(&[
        "Name,col_a,col_b\n«Chan Tai Man»,«17/03/85»,28/03/21\n«Ng Ka Ling»,«02/11/91»,30/09/19\n",
        "성명,가,나\n«오태양»,«850317»,210328\n«남새론»,«911102»,190930\n«배서준»,«780623»,240105\n",
        "성명,가\n«오태양»,850317\n«남새론»,914402\n«배서준»,780623\n",
    ]);
}

#[test]
fn a_table_may_be_stacked_or_melted_into_labels_and_values() {
    sure(&[
        concat!(
            "   variable       value\n",
            "0    Joined  2020-01-05\n1    Joined  2021-02-06\n",
            "2  Birthday  «1985-03-17»\n3  Birthday  «1991-11-02»\n",
        ),
        concat!(
            "0  Team         Legal\n   Name  «Chan Tai Man»\n   Into   «555123456789»\n   Pay          31500\n",
            "1  Team         Sales\n   Name    «Ng Ka Ling»\n   Into   «555654321987»\n   Pay          42800\n",
        ),
    ]);
}

#[test]
fn the_cells_of_several_columns_may_stand_in_one() {
    sure(&[concat!(
        "   id variable             value\n",
        "0  E1    Payee  «Ysolde Brandvold»\n",
        "1  E2    Payee        «Peter Chan»\n",
        "2  E1   Refund        «5550123456»\n",
        "3  E2   Refund        «5550654321»\n",
        "4  E1    Total             31500\n",
        "5  E2    Total             42800\n",
    )]);
    sure(&["Team,Account\nSales,«5550123456»\nSales,«5550654321»\nLegal,paid in cash"]);
}

#[test]
fn a_dictionary_from_names_to_values_is_a_list() {
    guessed(&[
        "{'«오태양»': '«1985-03-17»', '«배서준»': '«1991-11-02»'}",
        "{'서울': '1985-03-17', '부산': '1991-11-02'}",
    ]);
}

#[test]
fn a_glimpse_has_a_line_for_each_column() {
    sure(&[concat!(
        "Rows: 2\nColumns: 3\n",
        "$ Surname <str> '«Oyelaran»', '«Strange»'\n",
        "$ Account <i64> «5550123456», «5550654321»\n",
        "$ Total   <i64> 5550123457, 5550654322\n",
    )]);
}

#[test]
fn the_quotes_that_node_puts_around_a_cell_are_not_of_its_value() {
    sure(&[concat!(
        "│ (index) │ surname    │ dob          │\n",
        "│ 0       │ '«Oyelaran»' │ '«1985-03-17»' │\n",
        "│ 1       │ '«Strange»'  │ '«1991-11-02»' │\n",
    )]);
}

#[test]
fn the_index_of_a_pivot_table_has_its_name_under_the_headers() {
    sure(&[concat!(
        "Scheme   Gold  Silver   All\n",
        "Surname                    \n",
        "«Oyelaran» 2600       0  2600\n",
        "«Strange»     0    1310  1310\n",
    )]);
}
