//! Office documents and mail: reading them, safe copies, and their limits. `tests/files` has them
//! as LibreOffice wrote them.

use std::fs;
use std::io::Write;

use garim::document::Document;
use serde_json::json;

use super::build::{compound, entries, there_and_back, wide, workbook, zipped};
use super::file;
use crate::sandbox::*;

const TELLTALES: [&str; 6] = ["seo.yuna", "8642", "2580369", "서윤아", "3025518294671", "33789"];

fn book(cells: &str) -> Vec<u8> {
    workbook(r#"<sheet name="A" r:id="r1"/>"#, &format!("<row>{cells}</row>"), &[])
}

fn kinds(sandbox: &Sandbox, content: &[u8]) -> String {
    let report = sandbox.pipe(&["scan", "--json"], content).json();
    Vec::from_iter(report["counts"].as_object().unwrap().keys().cloned()).join(" ")
}

#[test]
fn a_letter_has_the_same_values_in_every_format() {
    for ending in ["docx", "odt", "rtf", "html"] {
        let content = fs::read(file(&format!("letter.{ending}"))).unwrap();
        assert_eq!(kinds(&Sandbox::new(), &content), "email phone rrn account name", "{ending}");
    }
    assert_eq!(
        kinds(&Sandbox::new(), &fs::read(file("book.xls")).unwrap()),
        "email phone name birth"
    );
}

#[test]
fn a_copy_holds_no_value_anywhere_and_comes_back_whole() {
    for name in ["letter.docx", "book.xlsx", "mail.eml"] {
        let (sandbox, original) = (Sandbox::new(), fs::read(file(name)).unwrap());
        let [copy, back] = there_and_back(&sandbox, &original);
        let parts = if name.ends_with('x') {
            entries(&copy)
        } else {
            vec![(String::new(), Document::read(&copy).unwrap().text().into())]
        };
        for (part, text) in
            parts.iter().map(|(part, content)| (part, String::from_utf8_lossy(content)))
        {
            assert!(!TELLTALES.iter().any(|value| text.contains(value)), "{name} {part}: {text}");
        }
        let text = |content| Document::read(content).unwrap().body();
        assert!(text(&copy).contains("copper-plan"));
        assert_eq!(text(&back), text(&original), "{name}");
    }
}

#[test]
fn a_number_comes_back_as_a_number_after_an_edit() {
    let sandbox = Sandbox::new();
    let [copy, back] = there_and_back(&sandbox, &fs::read(file("book.xlsx")).unwrap());
    let sheet = |content| {
        String::from_utf8(
            entries(content).into_iter().find(|(name, _)| name.ends_with("sheet1.xml")).unwrap().1,
        )
        .unwrap()
    };
    assert!(sheet(&copy).contains("D2*2") && sheet(&back).contains("><v>33789</v>"));

    let tag = regex::Regex::new(r"\[phone_[^\]]+\]")
        .unwrap()
        .find(&sheet(&copy))
        .unwrap()
        .as_str()
        .to_owned();
    let cell = |text: String| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#);
    sandbox.write("edited", book(&(cell(tag.clone()) + &cell(format!("Call {tag}")))));
    sandbox.garim(&["restore", "edited", "-o", "edited back"]).ok();
    let xml =
        String::from_utf8(entries(&fs::read(sandbox.path("edited back")).unwrap()).remove(3).1)
            .unwrap();
    assert!(
        xml.contains("<c><v>1055508642</v></c>") && xml.contains("Call 010-5550-8642"),
        "{xml}"
    );
}

#[test]
fn tracked_changes_links_thumbnails_and_embedded_files_are_masked_too() {
    let sandbox = Sandbox::new();
    let body = format!(
        r#"<d><w:p><w:del w:author="남궁서연"><w:r><w:delText>{PHONE}</w:delText></w:r></w:del><w:r><w:t>010-5550-9876</w:t></w:r></w:p></d>"#
    );
    let link = format!(r#"<R><Relationship Target="mailto:{EMAIL}" TargetMode="External"/></R>"#);
    let thumbnail = fs::read(file("chat.png")).unwrap();
    sandbox.write(
        "a.docx",
        zipped(&[
            ("[Content_Types].xml", b"<Types/>"),
            ("word/document.xml", body.as_bytes()),
            ("word/_rels/document.xml.rels", link.as_bytes()),
            ("docProps/thumbnail.png", &thumbnail),
            ("word/embeddings/a.xlsx", &book(&format!(r#"<c t="str"><v>{RRN}</v></c>"#))),
            ("word/embeddings/old.rtf", format!(r"{{\rtf1 {PHONE}}}").as_bytes()),
            ("word/media/a.emf", b"\x01\0\0\0\xff\xfe\xfd"),
        ]),
    );
    let run = sandbox.garim(&["mask", "a.docx", "-o", "b.docx"]);
    assert!(
        run.code == 1 && run.err.contains("a.emf") && !run.err.contains("old.rtf"),
        "{}",
        run.err
    );
    let copy = fs::read(sandbox.path("b.docx")).unwrap();
    let text = Document::read(&copy).unwrap().text();
    assert_no_values(&text);
    assert!(!text.contains("9876") && !text.contains("남궁") && text.contains("[rrn_"), "{text}");
    assert!(entries(&copy).iter().all(|(name, _)| !name.contains("thumbnail")));
}

#[test]
fn hangul_and_outlook_files_are_read() {
    let sandbox = Sandbox::new();
    let section = "<hs:sec><hp:p><hp:run><hp:t>신청인 900214-</hp:t></hp:run><hp:run><hp:t>1234567</hp:t></hp:run></hp:p></hs:sec>";
    let hwpx = zipped(&[
        ("Contents/content.hpf", b"<p/>"),
        ("Contents/section0.xml", section.as_bytes()),
        ("Preview/PrvText.txt", RRN.as_bytes()),
    ]);
    let [copy, back] =
        there_and_back(&sandbox, &hwpx).map(|content| Document::read(&content).unwrap().text());
    assert_no_values(&copy);
    assert_eq!(back.matches(RRN).count(), 1, "the preview is dropped");

    let record = |tag: u32, level: u32, data: &[u8]| {
        [&(tag | level << 10 | (data.len() as u32) << 20).to_le_bytes(), data].concat()
    };
    let cell = |row: u8, text: &str| {
        [record(72, 2, &[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, row, 0]), record(67, 3, &wide(text))]
            .concat()
    };
    let records = [
        record(77, 2, &[]),
        cell(0, "금액"),
        cell(0, "계좌번호"),
        cell(1, "1250000"),
        cell(1, "3025518294671\r"),
    ]
    .concat();
    let hwp = |flags: u8| {
        compound(&[
            ("FileHeader", &[[0; 36].as_slice(), &[flags]].concat()),
            ("BodyText/Section0", &records),
        ])
    };
    assert_eq!(kinds(&sandbox, &hwp(0)), "account");
    sandbox.pipe(&["scan"], hwp(2)).fails(2, "password");

    let msg = compound(&[
        ("__properties_version1.0", b""),
        ("__substg1.0_1000001F", &wide(PHONE)),
        ("__attach_version1.0_#00000000/__substg1.0_37010102", EMAIL.as_bytes()),
    ]);
    assert_eq!(kinds(&sandbox, &msg), "email phone");
}

#[test]
fn a_split_value_is_hidden_and_its_markup_survives() {
    let sandbox = Sandbox::new();
    let line = "x".repeat(60);
    for text in [
        r#"<w:r><w:t>010-55</w:t></w:r><w:proofErr/><w:r w:rsidR="00C41A7E"><w:t>50-1234</w:t></w:r>"#.to_owned(),
        "<p><mark>tae.o</mark>h@example.co.kr</p>".to_owned(),
        "BEGIN:VCARD\r\nNOTE:Ring 010-55\r\n 50-1234\r\n".to_owned(),
        format!("     7\t{line} and tae.oh@ex=\n     8\tample.co.kr\n     9\t=3D"),
        r"{\rtf1\ansicpg949 \'b0\'e8\'c1\'c2: {\b 30255}{\i 18294671}\par}".to_owned(),
    ] {
        let masked = sandbox.mask(&text);
        assert!(!["50-1234", "tae.o", "18294671"].iter().any(|part| masked.contains(part)), "{masked}");
        assert_eq!(masked.matches(['<', '{', '\n']).count(), text.matches(['<', '{', '\n']).count());
        assert_eq!(sandbox.pipe(&["restore"], masked).ok(), text);
    }
    // By itself, a piece's tag stands for the whole value.
    let masked = sandbox.mask("<b>010-55</b>50-1234");
    assert_eq!(sandbox.pipe(&["restore"], masked.split("</b>").last().unwrap()).ok(), PHONE);
}

#[test]
fn markup_raises_no_alarm() {
    let sandbox = Sandbox::new();
    for name in ["letter.docx", "slides.pptx", "book.xlsx"] {
        let all = entries(&fs::read(file(name)).unwrap());
        for (part, content) in all.iter().filter(|(part, _)| {
            ["styles", "theme", "settings", "rels", "presentation", "font"]
                .iter()
                .any(|word| part.contains(word))
        }) {
            assert_eq!(kinds(&sandbox, content), "", "{name} {part}");
        }
    }
}

#[test]
fn a_document_is_learnt_when_a_command_has_read_it() {
    let sandbox = Sandbox::new();
    sandbox.write("letter.docx", fs::read(file("letter.docx")).unwrap());
    let input = json!({"command": "pandoc letter.docx"});
    sandbox.hook(
        "PostToolUse",
        json!({"tool_name": "Bash", "tool_input": input, "tool_response": ""}),
    );
    assert!(sandbox.mask("seen 3025518294671").contains("[account_"));
}

#[test]
fn a_file_that_is_locked_damaged_or_swells_is_refused_with_the_cause() {
    let sandbox = Sandbox::new();
    let letter = fs::read(file("letter.docx")).unwrap();
    sandbox.pipe(&["scan"], &letter[..letter.len() / 2]).fails(2, "damaged");
    sandbox.pipe(&["scan"], compound(&[("EncryptedPackage", b"x")])).fails(2, "password");

    let spaces = vec![b' '; 130 << 20];
    sandbox
        .pipe(&["scan"], zipped(&[("xl/sharedStrings.xml", &spaces)]))
        .fails(2, "unpacks to over");
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(&spaces).unwrap();
    let (mut pdf, id) = (pdf_writer::Pdf::new(), pdf_writer::Ref::new);
    pdf.catalog(id(1)).pages(id(2));
    pdf.pages(id(2)).kids([id(3)]).count(1);
    pdf.page(id(3)).parent(id(2)).contents(id(4));
    pdf.stream(id(4), &packer.finish().unwrap()).filter(pdf_writer::Filter::FlateDecode);
    sandbox.pipe(&["scan"], pdf.finish()).fails(2, "unpacks to over");

    let far =
        sandbox.pipe(&["scan"], book(&format!(r#"<c r="XFD1048576" t="str"><v>{PHONE}</v></c>"#)));
    assert!(far.out.contains("#1:1048576:16384: phone"), "{}", far.out);
}

#[test]
fn scan_checks_names_and_no_file_is_saved_over() {
    let sandbox = Sandbox::new();
    sandbox.write(&format!("in/{PHONE}.txt"), "soon");
    let run = sandbox.garim(&["scan", "in"]);
    assert!(run.code == 1 && run.out.contains("<phone>.txt:0:1: phone"), "{}", run.out);

    sandbox.write("list.csv", ROW);
    sandbox.garim(&["mask", "list.csv", "-o", "list.csv"]).fails(2, "saves over no file");
    assert!(
        sandbox.garim(&["mask", "list.csv", "-o", "copy.csv"]).ok().contains("can be restored")
    );
    sandbox.garim(&["restore", "copy.csv", "-o", "list.csv"]).fails(2, "saves over no file");
    let copies = garim::store::vault::copies::all(&sandbox.store()).unwrap();
    assert_eq!(
        Vec::from_iter(copies.iter().map(|copy| (&*copy.name, copy.values))),
        [("copy.csv", 3)]
    );
}

#[test]
fn a_connectors_file_is_known_by_its_bytes() {
    use base64::prelude::{BASE64_STANDARD, Engine};
    let content = BASE64_STANDARD.encode(fs::read(file("letter.docx")).unwrap());
    let inner = json!({"title": "Letter", "content": content});
    for result in [inner.clone(), json!([{"type": "text", "text": inner.to_string()}])] {
        let masked = Sandbox::new().result("mcp__drive__download_file_content", result).to_string();
        assert!(
            !masked.contains("UEsDB") && masked.contains("copper-plan: call [phone_"),
            "{masked}"
        );
    }
}
