//! What a safe copy drops, keeps and brings back, in each format.

use std::fs;

use base64::prelude::{BASE64_STANDARD, Engine};
use garim::document::Document;
use garim::mask::copy;
use garim::mask::preview::preview;

use super::build::{all_of, compound, entries, there_and_back, wide, word, workbook, zipped};
use super::file;
use crate::sandbox::*;

fn text_of(content: &[u8]) -> String {
    Document::read(content).unwrap().text()
}

fn inline(text: &str) -> String {
    format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#)
}

#[test]
fn a_name_is_gone_however_a_program_has_spelt_it_and_comes_back() {
    let body = r#"<w:p><w:pStyle w:val="NotesByMarisolQuennell"/><w:bookmarkStart w:name="_marisol_quennell"/>
        <w:t>Full name: Marisol Quennell</w:t></w:p><w:p><w:hyperlink w:anchor="Quennell_Marisol"/>
        <w:rStyle w:val="Page_5f_Marisol_20_Quennell"/></w:p>"#;
    let [copy, back] = there_and_back(&Sandbox::new(), &word(body));
    assert!(!all_of(&copy).to_lowercase().contains("quennell"), "{}", all_of(&copy));
    for spelling in ["NotesByMarisolQuennell", "_marisol_quennell", "Quennell_Marisol"] {
        assert!(all_of(&back).contains(spelling), "{}", all_of(&back));
    }
}

#[test]
fn a_second_copy_of_a_date_or_a_short_number_is_gone() {
    let body = r#"<w:p><w:t>Date of birth: 03/04/1985</w:t></w:p><w:p><w:t>Phone: 5550 8642</w:t></w:p>
        <w:date w:fullDate="1985-04-03T00:00:00Z"/><a at="1985-03-04T00:00:00Z"/><a at="1985-04-03T00:00:00Z"/><c:v>55508642</c:v>"#;
    let copy = all_of(&there_and_back(&Sandbox::new(), &word(body))[0]);
    assert!(!copy.contains("1985-") && copy.contains("<c:v>0</c:v>"), "{copy}");
}

#[test]
fn a_programs_own_words_stay_though_someone_has_them_as_a_name() {
    let body = r#"<w:p><w:highlight w:val="green"/><w:rFonts w:ascii="Georgia"/><w:t>Full name: Georgia Green</w:t></w:p>"#;
    let [copy, _] = there_and_back(&Sandbox::new(), &word(body));
    assert!(
        all_of(&copy).contains(r#"w:val="green"/><w:rFonts w:ascii="Georgia""#),
        "{}",
        all_of(&copy)
    );
    assert!(text_of(&copy).contains("[name_"));
}

#[test]
fn formulas_follow_a_renamed_sheet_range_and_column() {
    let rows = format!(
        "<row>{}{}</row><row>{}<c><f>SUM(Hours[남궁하람])+남궁하람*'남궁하람 Q2'!B2+SUMIF(C:C,3025518294671,D:D)</f></c></row><row>{}</row>",
        inline("성명"),
        inline("남궁하람"),
        inline("남궁하람"),
        inline("계좌번호") + &inline("3025518294671"),
    );
    let book = workbook(
        r#"<sheet name="남궁하람 Q2" r:id="r1"/><definedName name="남궁하람">A1</definedName>"#,
        &rows,
        &[(
            "xl/tables/table1.xml",
            r#"<table name="Hours"><tableColumn name="남궁하람"/></table>"#,
        )],
    );
    let [copy, back] = there_and_back(&Sandbox::new(), &book);
    let digits = regex::Regex::new(r"_[0-9a-f]{10}([.x][0-9a-f]+)?").unwrap();
    let shown =
        digits.replace_all(&all_of(&copy), "").replace("&apos;", "'").replace("&quot;", "\"");
    for wanted in [
        r#"SUM(Hours['[name']])+_name_*'(name) Q2'!B2+SUMIF(C:C,"[account]",D:D)"#,
        r#"<sheet name="(name) Q2""#,
        r#"<definedName name="_name_""#,
        r#"<tableColumn name="[name]""#,
    ] {
        assert!(shown.contains(wanted), "{wanted} {shown}");
    }
    let back = all_of(&back).replace("&apos;", "'").replace(r#" xml:space="preserve""#, "");
    assert_eq!(back, all_of(&book));
}

#[test]
fn a_pivot_tables_rows_are_scanned_under_their_headers_and_dropped_from_a_copy() {
    let sandbox = Sandbox::new();
    let book = workbook(
        r#"<sheet name="A" r:id="r1"/>"#,
        "",
        &[
            (
                "xl/pivotCache/pivotCacheDefinition1.xml",
                r#"<pivotCacheDefinition r:id="a"><cacheField name="Account number"/></pivotCacheDefinition>"#,
            ),
            (
                "xl/pivotCache/_rels/pivotCacheDefinition1.xml.rels",
                r#"<R><Relationship Id="a" Type="x/pivotCacheRecords" Target="rows.xml"/></R>"#,
            ),
            ("xl/pivotCache/rows.xml", r#"<all><r><n v="3025518294671"/></r></all>"#),
        ],
    );
    assert_eq!(sandbox.pipe(&["scan", "--json"], &book).json()["counts"]["account"], 1);
    let copy = all_of(&there_and_back(&sandbox, &book)[0]);
    assert!(
        !copy.contains("18294671")
            && !copy.contains("rows.xml")
            && copy.contains(r#"saveData="0""#),
        "{copy}"
    );
}

#[test]
fn a_date_that_was_moved_to_a_new_cell_comes_back_as_a_date() {
    let sandbox = Sandbox::new();
    let styles = [(
        "xl/styles.xml",
        r#"<s><cellXfs count="2"><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></s>"#,
    )];
    let sheet = r#"<sheet name="A" r:id="r1"/>"#;
    let rows =
        format!(r#"<row>{}</row><row><c s="1"><v>31231</v></c></row>"#, inline("Date of birth"));
    let [copy, _] = there_and_back(&sandbox, &workbook(sheet, &rows, &styles));
    let tag = text_of(&copy).lines().nth(1).unwrap().to_owned();
    let moved = workbook(sheet, &format!("<row>{}</row>", inline(&tag)), &styles);
    let back = copy::restore(&sandbox.store(), "", &moved).unwrap().content;
    assert!(
        tag.starts_with("[birth_") && text_of(&back).starts_with("1985-07-03"),
        "{}",
        all_of(&back)
    );
}

#[test]
fn a_part_that_cannot_be_read_is_left_out_named_and_brought_back() {
    let sandbox = Sandbox::new();
    let drawing =
        [&[1, 0, 0, 0, 0, 0, 0, 0][..], &wide("a caption that nobody has checked")].concat();
    sandbox.write("a.zip", zipped(&[("list.csv", ROW.as_bytes()), ("drawing.emf", &drawing)]));
    let run = sandbox.garim(&["mask", "a.zip", "-o", "b.zip"]);
    assert!(run.code == 1 && run.err.contains("drawing.emf: It is left out"), "{}", run.err);
    let copy = fs::read(sandbox.path("b.zip")).unwrap();
    assert_no_values(&all_of(&copy));
    assert!(!all_of(&copy).replace('\0', "").contains("caption"));

    assert!(sandbox.garim(&["restore", "b.zip", "-o", "c.zip"]).ok().contains("4 of 4"));
    let original = fs::read(sandbox.path("a.zip")).unwrap();
    assert_eq!(entries(&fs::read(sandbox.path("c.zip")).unwrap()), entries(&original));
}

#[test]
fn nothing_is_saved_if_a_value_is_still_in_the_copy() {
    let sandbox = Sandbox::new();
    // An id is structure, and the writer passes over it.
    sandbox.write(
        "a.docx",
        word(r#"<w:p w:id="3025518294671"><w:t>Account number: 3025518294671</w:t></w:p>"#),
    );
    let run = sandbox.garim(&["mask", "a.docx", "-o", "b.docx"]);
    assert!(!run.err.contains("18294671") && !sandbox.path("b.docx").exists());
    run.fails(2, "word/document.xml: Garim searched the finished copy");
}

#[test]
fn restoring_says_how_many_values_came_back() {
    let (here, elsewhere) = (Sandbox::new(), Sandbox::new());
    let both = here.mask(PHONE) + " " + &elsewhere.mask(RRN);
    here.write("both.txt", both);
    let run = here.garim(&["restore", "both.txt", "-o", "1.txt"]);
    assert!(run.out.contains("1 of 2"), "{}", run.out);
    run.fails(1, "made on another computer");

    here.write("none.txt", elsewhere.mask(RRN));
    assert!(here.garim(&["restore", "none.txt", "-o", "2.txt"]).out.contains("none of"));
    here.write("plain.txt", "soon");
    assert!(here.garim(&["restore", "plain.txt", "-o", "3.txt"]).ok().contains("has no tags"));
}

#[test]
fn a_copy_says_which_kinds_are_switched_off() {
    let sandbox = Sandbox::new();
    sandbox.write("list.csv", ROW);
    sandbox.write("garim/config.toml", "kinds_off = ['phone']");
    let said = sandbox.garim(&["mask", "list.csv", "-o", "copy.csv"]).ok();
    assert!(said.contains("switched off, so the copy still has them: phone"), "{said}");
}

#[test]
fn a_copy_that_is_only_text_takes_no_name_that_promises_more() {
    let sandbox = Sandbox::new();
    sandbox.write("book.xls", fs::read(file("book.xls")).unwrap());
    sandbox.garim(&["mask", "book.xls", "-o", "copy.xls"]).fails(2, "ends in .txt");
    assert!(!sandbox.path("copy.xls").exists());
    sandbox.garim(&["mask", "book.xls", "-o", "copy.txt"]);
    assert!(sandbox.read("copy.txt").contains("[phone_"));
}

#[test]
fn rtf_and_opendocument_keep_their_format_and_come_back() {
    for name in ["letter.rtf", "letter.odt"] {
        let original = fs::read(file(name)).unwrap();
        let [copy, back] = there_and_back(&Sandbox::new(), &original);
        assert_eq!(copy[..4], original[..4]);
        let text = text_of(&copy);
        assert!(
            text.contains("copper-plan") && !text.contains("8642") && !text.contains("서윤아"),
            "{text}"
        );
        assert_eq!(text_of(&back), text_of(&original), "{name}");
    }
}

#[test]
fn each_mail_of_a_mailbox_is_masked_with_its_attachments_and_footer() {
    let attached = BASE64_STANDARD.encode(word(&format!("<w:t>{RRN}</w:t>")));
    let mail = format!(
        "From {EMAIL} Mon Mar  2 10:00:00 2026\nFrom: {EMAIL}\nSubject: Forms\n\
         Content-Type: multipart/mixed; boundary=b\n\n--b\nContent-Type: text/plain\n\nFrom here on, all is well.\n\
         --b\nContent-Type: application/zip; name=a.docx\nContent-Transfer-Encoding: base64\n\n{attached}\n\
         --b--\nTo leave this list, ring {PHONE}\n\n"
    );
    let mailbox = mail.repeat(2).into_bytes();
    let [copy, back] = there_and_back(&Sandbox::new(), &mailbox);
    assert_no_values(&String::from_utf8_lossy(&copy));
    assert_eq!(text_of(&copy).matches("[rrn_").count(), 2);
    assert_eq!(text_of(&back), text_of(&mailbox));
}

#[test]
fn an_outlook_mail_is_read_in_its_code_page_with_the_mails_inside_it() {
    let code_page =
        [&[0; 32][..], &[3, 0, 0xfd, 0x3f, 0, 0, 0, 0], &950_u64.to_le_bytes()].concat();
    let inner = "__attach_version1.0_#00000000/__substg1.0_3701000D";
    let mail = compound(&[
        ("__properties_version1.0", &code_page),
        ("__substg1.0_1000001E", &encoding_rs::BIG5.encode("你好").0),
        ("__nameid_version1.0/__substg1.0_10090102", b"no body"),
        (&format!("{inner}/__properties_version1.0"), &[0; 24]),
        (&format!("{inner}/__substg1.0_1000001F"), &wide(PHONE)),
    ]);
    let document = Document::read(&mail).unwrap();
    assert!(document.gaps.is_empty(), "{:?}", document.gaps);
    assert_eq!(Vec::from_iter(document.body().split_whitespace()), ["你好", PHONE]);
}

#[test]
fn a_copys_name_has_tags_for_its_values_and_gets_them_back() {
    let sandbox = Sandbox::new();
    let store = sandbox.store();
    let letter = word("<w:t>Full name: Marisol Quennell</w:t>");
    let name = "MarisolQuennell_010-5550-1234_offer";
    let copy = copy::mask(&store, name, &letter, &mut |_, _| Ok(())).unwrap();
    let digits = regex::Regex::new(r"_[0-9a-f.]{10,}\]").unwrap();
    assert_eq!(digits.replace_all(&copy.name, "]"), "[name]_[phone]_offer");
    assert_eq!(copy::restore(&store, &copy.name, &copy.content).unwrap().name, name);
}

#[test]
fn a_preview_shows_the_properties_that_hold_a_value_and_no_others() {
    let sandbox = Sandbox::new();
    let properties =
        format!("<p><Template>Normal.dotm</Template><Company>Ask {EMAIL}</Company></p>");
    let document = zipped(&[
        ("[Content_Types].xml", b"<Types/>"),
        ("word/document.xml", b"<w:t>Minutes</w:t>"),
        ("docProps/app.xml", properties.as_bytes()),
    ]);
    let preview = preview(&sandbox.store(), &document).unwrap();
    let shown = String::from_iter(preview.pieces.iter().map(|piece| &*piece.text));
    assert_eq!(shown, format!("Minutes\nAsk {EMAIL}"));
    assert!(preview.has_tables);
}
