//! Tables come out as grids, whatever their cells span.

use garim::document::Document;

use super::build::{word, workbook, zipped};

/// The rows of the tables in a file, with bars between their cells.
fn rows(content: &[u8]) -> Vec<String> {
    let mut rows = Vec::new();
    for part in Document::read(content).unwrap().parts {
        let text = String::from_utf8(part.text).unwrap();
        let lines = text.lines().filter(|line| line.contains('\t') && !line.contains('<'));
        rows.extend(lines.map(|line| line.trim_end().replace('\t', "|")));
    }
    rows
}

/// `cell` is given a text, its row and column, and how many rows and columns it takes. In a table,
/// `<` and `^` are cells that the one on the left, or the one above, covers.
fn markup(table: &[&[&str]], row: &str, cell: impl Fn(&str, [usize; 4]) -> String) -> String {
    let mut xml = String::new();
    for (y, texts) in table.iter().enumerate() {
        xml += &format!("<{row}>");
        for (x, text) in texts.iter().enumerate() {
            let high = 1 + table[y + 1..].iter().take_while(|below| below[x] == "^").count();
            let wide = 1 + texts[x + 1..].iter().take_while(|right| **right == "<").count();
            xml += &cell(text, [y, x, high, wide]);
        }
        xml += &format!("</{row}>");
    }
    xml
}

fn in_every_format(table: &[&[&str]]) -> Vec<(&'static str, Vec<u8>)> {
    let is_covered = |text: &str| matches!(text, "<" | "^");
    let docx = markup(table, "w:tr", |text, [.., high, wide]| match text {
        "<" => String::new(),
        "^" => "<w:tc><w:vMerge/></w:tc>".into(),
        _ => {
            let merge = if high > 1 { r#"<w:vMerge w:val="restart"/>"# } else { "" };
            format!(
                r#"<w:tc><w:gridSpan w:val="{wide}"/>{merge}<w:p><w:t>{text}</w:t></w:p></w:tc>"#
            )
        }
    });
    let pptx = markup(table, "a:tr", |text, [.., high, wide]| match text {
        "<" | "^" => "<a:tc/>".into(),
        _ => format!(r#"<a:tc gridSpan="{wide}" rowSpan="{high}"><a:t>{text}</a:t></a:tc>"#),
    });
    let hwpx = markup(table, "hp:tr", |text, [y, x, high, wide]| match text {
        "<" | "^" => String::new(),
        _ => format!(
            r#"<hp:tc><hp:t>{text}</hp:t><hp:cellAddr colAddr="{x}" rowAddr="{y}"/><hp:cellSpan colSpan="{wide}" rowSpan="{high}"/></hp:tc>"#
        ),
    });
    let odf = markup(table, "table:table-row", |text, [.., high, _]| match text {
        "<" | "^" => "<table:covered-table-cell/>".into(),
        _ => format!(
            r#"<table:table-cell table:number-rows-spanned="{high}"><text:p>{text}</text:p></table:table-cell>"#
        ),
    });
    let html = markup(table, "tr", |text, [.., high, wide]| match text {
        "<" | "^" => String::new(),
        _ => format!("<td colspan={wide} rowspan='{high}'>{text}"),
    });
    let merges = std::cell::RefCell::new(String::new());
    let address = |y: usize, x: usize| format!("{}{}", char::from(b'A' + x as u8), y + 1);
    let xlsx = markup(table, "row", |text, [y, x, high, wide]| {
        if is_covered(text) {
            return String::new();
        }
        *merges.borrow_mut() += &format!(
            r#"<mergeCell ref="{}:{}"/>"#,
            address(y, x),
            address(y + high - 1, x + wide - 1)
        );
        format!(r#"<c r="{}" t="str"><v>{text}</v></c>"#, address(y, x))
    });
    let xlsx = format!("{xlsx}<mergeCells>{}</mergeCells>", merges.borrow());
    let package =
        |list: &str, part: &str, xml: String| zipped(&[(list, b"<a/>"), (part, xml.as_bytes())]);
    vec![
        ("docx", word(&format!("<w:tbl>{docx}</w:tbl>"))),
        (
            "pptx",
            package(
                "[Content_Types].xml",
                "ppt/slides/slide1.xml",
                format!("<a:tbl>{pptx}</a:tbl>"),
            ),
        ),
        (
            "hwpx",
            package(
                "Contents/content.hpf",
                "Contents/section0.xml",
                format!("<hp:tbl>{hwpx}</hp:tbl>"),
            ),
        ),
        (
            "odf",
            package(
                "META-INF/manifest.xml",
                "content.xml",
                format!("<table:table>{odf}</table:table>"),
            ),
        ),
        ("html", format!("<table>{html}</table>").into()),
        ("xlsx", workbook(r#"<sheet name="A" r:id="r1"/>"#, &xlsx, &[])),
    ]
}

#[test]
fn a_merged_cell_shifts_no_header() {
    let table: [&[&str]; 3] = [
        &["Unit", "<", "Account number", "Shift"],
        &["North", "Sales", "3025518294671", "Early"],
        &["^", "Design", "3025518294672", "Late"],
    ];
    let wanted = [
        "Unit||Account number|Shift",
        "North|Sales|3025518294671|Early",
        "|Design|3025518294672|Late",
    ];
    for (format, content) in in_every_format(&table) {
        assert_eq!(rows(&content), wanted, "{format}");
    }
}

#[test]
fn a_label_that_is_merged_downwards_stands_in_each_row_and_a_header_does_not() {
    let form: [&[&str]; 2] = [&["Passport number", "K55501111"], &["^", "K55502222"]];
    let list: [&[&str]; 2] = [&["Full name", "Phone", "<"], &["^", "Home", "Office"]];
    for (format, content) in in_every_format(&form) {
        assert_eq!(
            rows(&content),
            ["Passport number|K55501111", "Passport number|K55502222"],
            "{format}"
        );
    }
    for (format, content) in in_every_format(&list) {
        assert_eq!(rows(&content).last().unwrap(), "|Home|Office", "{format}");
    }
}
