//! A list of words is read as its writer meant it, and examples become a pattern that can be said in words.

use garim::base::Language;
use garim::mask::examples;
use garim::mask::word_list::WordList;

use crate::sandbox::Sandbox;

fn words(text: &str) -> String {
    let list = WordList::of(text);
    list.readings[list.likely].words.join("|")
}

#[test]
fn a_list_is_read_however_it_was_pasted() {
    for (text, wanted) in [
        ("Project Bluebird", "Project Bluebird"),
        ("Acme, Globex, and Initech", "Acme|Globex|Initech"),
        ("Acme,Globex;Initech", "Acme|Globex|Initech"),
        ("Acme, Globex\nInitech, Hooli", "Acme|Globex|Initech|Hooli"),
        ("달빛상사、青鳥貿易，한빛", "달빛상사|青鳥貿易|한빛"),
        (
            "1. Acme\r\n2) Globex\r\n(3) 3M Korea\r\n- 7-Eleven\r\n• Hooli\r\n6.달빛",
            "Acme|Globex|3M Korea|7-Eleven|Hooli|달빛",
        ),
        ("1. Acme 2. Globex", "Acme|Globex"),
        ("Acme, Inc., Globex Co., Ltd.", "Acme, Inc.|Globex Co., Ltd."),
        ("Young, Grace\nWONG, Mei Ling\nSony, Honda", "Young, Grace|WONG, Mei Ling|Sony|Honda"),
        ("Name\nYoung,Grace", "Young|Grace"),
        ("Acme\tVendor\nGlobex\tClient\n", "Acme|Globex"),
        ("Acme\tBank\nGlobex\tClient\nHooli\tBank\n", "Acme|Globex|Hooli"),
        ("Acme\tSeoul\nGlobex\tTaipei\n", "Acme|Globex"),
        ("1\tAcme\n2\tGlobex\n", "Acme|Globex"),
        ("Acme\tGlobex", "Acme|Globex"),
        (
            "\u{feff}No,Client,City\r\n1,\"Young, Grace\",Seoul\r\n2,Acme,Taipei\r\n",
            "Young, Grace|Acme",
        ),
        (
            "2026 거래처\n번호;코드;거래처명\n1;A-01;달빛상사\n2;A-02;한빛\n3;A-03;한빛",
            "달빛상사|한빛",
        ),
    ] {
        assert_eq!(words(text), wanted, "{text}");
    }
}

#[test]
fn a_bad_line_is_named_and_another_column_can_be_picked() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "list.csv",
        "No,Client,Project\n1,\"Young, Grace\",Bluebird\n2,X,Redwing\n3,Acme,12\n",
    );
    let run = sandbox.garim(&["hide", "--from", "list.csv"]);
    assert!(
        run.err.contains("“X”") && run.out.contains("Column 2: Client"),
        "{}{}",
        run.out,
        run.err
    );
    assert_eq!(sandbox.garim(&["hide"]).ok(), "Young, Grace\nAcme\n");
    assert!(sandbox.mask("ACME and Grace Young").matches("[private_").count() == 2);

    let run = sandbox.garim(&["hide", "--from", "list.csv", "--pick", "project"]);
    assert!(run.err.contains("“12”") && run.out.contains('2'));
    sandbox.garim(&["hide", "--from", "list.csv", "--pick", "City"]).fails(2, "no such column");
    assert!(sandbox.garim(&["hide", "Globex, Initech"]).ok().contains("one phrase"));
}

#[test]
fn a_workbook_gives_its_columns() {
    let book =
        std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/files/list.xlsx")).unwrap();
    let list = WordList::of_a_file(&book).unwrap();
    assert_eq!(list.pick("휴대폰").unwrap().words.len(), 1);
}

#[test]
fn examples_may_be_joined_by_words_and_are_said_back_in_words() {
    for typed in [
        "EMP-20417 EMP-30952",
        "EMP-20417 and EMP-30952.",
        "EMP-20417, EMP-30952, or emp-11111",
        "EMP-20417; EMP-30952",
        "EMP-20417、EMP-30952",
        "EMP-20417과 EMP-30952",
        "EMP-20417和EMP-30952",
    ] {
        let pattern = examples::pattern_like(typed).unwrap();
        assert_eq!(
            examples::in_words(&pattern).unwrap().say(Language::English),
            "“EMP-”, then 5 digits"
        );
    }
    let pattern = examples::pattern_like("和平 A.12, 和平 BC.345").unwrap();
    assert_eq!(
        examples::in_words(&pattern).unwrap().say(Language::English),
        "“和平 ”, then 1 to 2 letters, then “.”, then 2 to 3 digits"
    );
    assert!(examples::in_words("(?i)EMP-[0-9]+").is_none());
}
