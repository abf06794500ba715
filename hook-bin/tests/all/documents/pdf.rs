//! A PDF's tables, what it holds besides its pages, and its copy.

use std::fs;

use garim::document::Document;
use serde_json::json;

use crate::sandbox::*;

/// One page. `page` and `catalog` are further entries of those, and `objects` count from 5.
pub fn pdf(drawing: &str, page: &str, catalog: &str, objects: &[&str]) -> Vec<u8> {
    let font = "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>";
    let first = [
        format!("<</Type/Catalog/Pages 2 0 R {catalog}>>"),
        "<</Type/Pages/Kids[3 0 R]/Count 1>>".to_owned(),
        format!(
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 500 300]/Resources{font}/Contents 4 0 R {page}>>"
        ),
        stream(drawing),
    ];
    let mut file = "%PDF-1.7\n".to_owned();
    let mut index = String::new();
    for (object, number) in first.iter().map(String::as_str).chain(objects.iter().copied()).zip(1..)
    {
        index += &format!("{:010} 00000 n \n", file.len());
        file += &format!("{number} 0 obj\n{object}\nendobj\n");
    }
    let (size, start) = (5 + objects.len(), file.len());
    format!("{file}xref\n0 {size}\n0000000000 65535 f \n{index}trailer<</Size {size}/Root 1 0 R>>\nstartxref\n{start}\n%%EOF").into()
}

fn stream(content: &str) -> String {
    format!("<</Length {}>>\nstream\n{content}\nendstream", content.len())
}

pub fn line(left: usize, top: usize, text: &str) -> String {
    format!("BT /F 10 Tf {left} {} Td ({text}) Tj ET\n", 300 - top)
}

fn copy_of(sandbox: &Sandbox, content: &[u8]) -> (Run, Vec<u8>) {
    sandbox.write("a.pdf", content);
    let run = sandbox.garim(&["mask", "a.pdf", "-o", "b.pdf"]);
    (run, fs::read(sandbox.path("b.pdf")).unwrap())
}

#[test]
fn a_cell_that_wraps_is_one_cell_and_an_empty_one_keeps_its_column() {
    let table = [
        ["No", "Full name", "Date of\nbirth", "Total"],
        ["1", "Marisol\nQuennell", "1985-07-03", "12.50"],
        ["2", "", "1990-01-09", "8.25"],
    ];
    let wanted = "No\tFull name\tDate of birth\tTotal\n1\tMarisol Quennell\t1985-07-03\t12.50\n2\t\t1990-01-09\t8.25\n";
    // Rows are parted by room, or by nothing but rules. Cells stand at the top, or in the middle.
    for (pitch, has_rules, lowered) in [(36, false, 0), (24, true, 0), (30, false, 6)] {
        let mut drawing = String::new();
        for (y, row) in table.iter().enumerate() {
            let top = 40 + pitch * y;
            for (x, cell) in row.iter().enumerate() {
                let top = if cell.contains('\n') { top } else { top + lowered };
                drawing.extend(
                    cell.lines().zip(0..).map(|(text, at)| line(30 + 110 * x, top + 12 * at, text)),
                );
            }
            if has_rules {
                drawing += &format!("20 {0} m 480 {0} l S\n", 300 - top + 9);
            }
        }
        assert_eq!(Document::read(&pdf(&drawing, "", "", &[])).unwrap().body(), wanted, "{pitch}");
    }
}

#[test]
fn a_number_or_an_address_that_is_wider_than_its_cell_is_whole_again() {
    let table = [
        ["Account", "Email", "Total"],
        ["3025518\n29467", "marisol.q\nuennell@\nexample.c\nom", "75"],
    ];
    let mut drawing = String::new();
    for (y, row) in table.iter().enumerate() {
        for (x, cell) in row.iter().enumerate() {
            drawing.extend(
                cell.lines()
                    .zip(0..)
                    .map(|(text, at)| line(30 + 70 * x, 40 + 20 * y + 12 * at, text)),
            );
        }
    }
    let body = Document::read(&pdf(&drawing, "", "", &[])).unwrap().body();
    assert_eq!(body, "Account\tEmail\tTotal\n302551829467\tmarisol.quennell@example.com\t75\n");
}

#[test]
fn rows_that_stand_close_together_stay_apart() {
    let rows = [["Item", "Count", "Note"], ["Chairs", "400", ""], ["Desks", "120", ""]];
    let mut drawing = String::new();
    for (y, row) in rows.iter().enumerate() {
        drawing
            .extend(row.iter().enumerate().map(|(x, cell)| line(30 + 110 * x, 40 + 12 * y, cell)));
    }
    let body = Document::read(&pdf(&drawing, "", "", &[])).unwrap().body();
    assert_eq!(body, "Item\tCount\tNote\nChairs\t400\nDesks\t120\n");
}

#[test]
fn notes_links_answers_and_attachments_are_scanned_and_a_copy_loses_none_unnamed() {
    let sandbox = Sandbox::new();
    let content = pdf(
        &line(30, 40, "Application for a permit"),
        "/Annots[5 0 R 6 0 R 7 0 R 8 0 R]",
        "/Names<</EmbeddedFiles<</Names[(a) <</F(list.txt)/EF<</F 9 0 R>>>>]>>>>",
        &[
            &format!("<</Subtype/Text/Rect[30 30 50 50]/Contents(Ring {PHONE} first)>>"),
            &format!("<</Subtype/Link/Rect[0 0 9 9]/A<</S/URI/URI(mailto:{EMAIL})>>>>"),
            "<</Subtype/Widget/FT/Tx/T(Account_number)/V(3025518294671)/Rect[30 200 300 220]>>",
            "<</Subtype/Widget/FT/Tx/T(Purpose)/V(Night deliveries)/Rect[30 160 300 180]>>",
            &stream(RRN),
        ],
    );
    let counts = &sandbox.pipe(&["scan", "--json"], &content).json()["counts"];
    assert_eq!(counts, &json!({"email": 1, "phone": 1, "rrn": 1, "account": 1}));

    let (run, copy) = copy_of(&sandbox, &content);
    run.fails(1, "list.txt: It is left out");
    let parts = Document::read(&copy).unwrap().parts;
    let text = String::from_iter(parts.iter().map(|part| String::from_utf8_lossy(&part.text)));
    assert_no_values(&text);
    for kept in ["Application for a permit", "Night deliveries", "[account_", "Ring [phone_"] {
        assert!(text.contains(kept) && !text.contains("18294671"), "{text}");
    }
}

#[test]
fn a_copy_is_small_and_its_fonts_lack_the_letters_of_its_values() {
    let mut drawing = line(30, 20, "Write to zzqq@example.com today");
    drawing.extend(
        (0..20).map(|at| line(30, 40 + 12 * at, "The supplier shall deliver the goods in time.")),
    );
    let (run, copy) = copy_of(&Sandbox::new(), &pdf(&drawing, "", "", &[]));
    run.ok();
    let body = Document::read(&copy).unwrap().body();
    assert!(
        body.starts_with("Write to") && body.contains("[email_") && !body.contains("zq"),
        "{body}"
    );
    assert_eq!(body.matches("The supplier shall deliver the goods in time.").count(), 20);
    assert!(copy.len() < 20_000, "{}", copy.len());

    let mut unpacked = String::new();
    for start in memchr::memmem::find_iter(&copy, b"stream\n") {
        let mut stream = flate2::read::ZlibDecoder::new(&copy[start + "stream\n".len()..]);
        let _ = std::io::Read::read_to_string(&mut stream, &mut unpacked);
    }
    assert!(unpacked.contains("<0057>") && !unpacked.contains("<007A>"), "W is kept, and z is not");
}
