use garim::base::Kind::*;

use super::*;

#[test]
fn a_header_tells_a_phone_without_its_zero_from_the_revenue() {
    spellings_of(
        Phone,
        "010-5550-1234",
        &[
            "name,phone,revenue\nOh,«1055501234»,1055509876\n",
            "\u{feff}이름;매출;휴대폰 번호\r\n오;1055509876;«1055501234»\r\n",
            "姓名\t手機\t金額\n吳\t«1055501234»\t1055509876",
            "2026 customers,,\n\n\"Name\",\"Mobile No.\",\"Total\"\n\"Oh, Tae\",\"«1055501234»\",\"1055509876\"",
            "memo,tel,sales\n\"two\nlines, here\",«1055501234»,1055509876",
            "| 이름 | 연락처 | 매출 |\n|---|---:|---|\n| 오 | «1055501234» | 1055509876 |",
            "   name         phone     revenue\n0    Oh  «1055501234».0  1055509876\n",
            "Name      Mobile phone  Revenue\n--------  ------------  ----------\nOh Tae    «1055501234»    1055509876",
            " id | phone      | revenue\n----+------------+-----------\n  7 | «1055501234» | 1055509876\n(1 row)",
            "+----+-------+\n| phone | revenue |\n+----+-------+\n| «1055501234» | 1055509876 |",
            "     1\tname,phone,revenue\n     2\tOh,«1055501234»,1055509876",
            "1\tname\tphone\trevenue\n2\tOh\t«1055501234»\t1055509876",
            "1→phone,revenue\n2→«1055501234»,1055509876",
            "1:name,phone,revenue\n40:Oh,«1055501234»,1055509876",
            "phone\n«1055501234»\n",
            "phone,total\r«1055501234»,1055509876\r",
            "0    «1055501234»\nName: phone, dtype: int64",
            r#"[{"mobilePhone": «1055501234», "revenue": 1055509876}]"#,
            "{'전화번호': «1055501234», '매출': 1055509876}",
            "{\n  \"phones\": [\n    «1055501234»\n  ],\n  \"revenue\": 1055509876\n}",
            r#"{"values": [["name", "phone", "revenue"], ["Oh", "«1055501234»", "1055509876"]]}"#,
            r#"{"text": "name,phone,revenue\nOh,«1055501234»,1055509876\n"}"#,
            "INSERT INTO people (name, phone, revenue) VALUES\n('Oh, T', «1055501234», 1055509876);",
            "CREATE TABLE t (name TEXT, phone INT, revenue INT);\nINSERT INTO t VALUES('O',«1055501234»,1055509876);",
            "COPY t (name, phone, revenue) FROM stdin;\nOh\t«1055501234»\t1055509876\n",
            "UPDATE t SET revenue = 1055509876 WHERE phone = «1055501234»",
            "<phone>«1055501234»</phone><revenue>1055509876</revenue>",
            "<table><tr><th>Phone</th><th>Revenue</th></tr>\n<tr><td>«1055501234»</td><td>1055509876</td></tr></table>",
            "연 락 처 : «1055501234»  매출: 1055509876",
        ],
    );
}

#[test]
fn a_header_holds_for_the_whole_table_and_no_further() {
    let rows = "Oh,«55501234»,55509876\nKim\nLee,«55501235»\n".repeat(20);
    marked(&[
        &format!("name,mobile,sales\n{rows}... [9 lines truncated] ...\n{rows}"),
        "name,mobile,sales\nOh,«55501234»,55509876\n\nitem,price,count\npen,55501299,3",
        &format!("mobile,sales\n«55501234»,1\n{}55501299,1", "Some words.\n".repeat(10)),
        "type,mobile,sales\nMobile,,\nHome,«55501234»,55509876",
    ]);
}

#[test]
fn a_value_that_needed_its_label_is_found_elsewhere_in_the_text() {
    marked(&["«1055501234» came twice, 1055509876 once.\nphone: «1055501234»"]);
}

#[test]
fn a_label_for_something_else_clears_a_likely_number() {
    marked(&[
        "order no,phone\n0955501234,«0955501235»",
        "Invoice 555-01-2345, part 415-555-0123, serial: 4555012345550129",
        "order: «010-5550-1234»",
    ]);
}

#[test]
fn source_code_is_no_table() {
    marked(&[
        "fn parse(token: Avx512, password: &str, cell: u32) {\n    call(x, sha256sum, 33554432);\n}",
        "    self, token, password,\n    first, Ed25519Key, parent2,\n    call, cell\n    a, 67108865",
        "let tokens = quote! { a };\nToken: '#f8f8f2'\npassword = read_password()\ntoken = Ed25519PrivateKey",
        "token\n#endif\nsha256sum",
    ]);
}
