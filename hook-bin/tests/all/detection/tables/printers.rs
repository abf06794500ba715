//! The ways in which programs print a table. Each takes the headers and the rows.

type Rows = [Vec<String>];
pub type Printer = fn(&[String], &Rows) -> String;

pub const PRINTERS: &[(&str, Printer)] = &[
    ("CSV", |headers, rows| marked(&with(headers, rows), ",")),
    ("CSV with semicolons and a title", |headers, rows| {
        format!("\u{feff}2026;;\r\n\r\n{}", marked(&with(headers, rows), ";").replace('\n', "\r\n"))
    }),
    ("CSV behind line numbers", |headers, rows| {
        let text = marked(&with(headers, rows), ",");
        text.lines().zip(1..).map(|(line, number)| format!("{number}\t{line}\n")).collect()
    }),
    ("tabs", |headers, rows| marked(&with(headers, rows), "\t")),
    ("pasted with no header", |_, rows| marked(rows, "\t")),
    ("sqlite3", |headers, rows| marked(&with(headers, rows), "|")),
    ("a sheet on its side", |headers, rows| marked(&turned(&with(headers, rows)), "\t")),
    ("a sheet of forms", |headers, rows| {
        records(headers, rows, "\n", |pairs| {
            let cells = Vec::from_iter(pairs.iter().map(|(key, value)| format!("{key}\t{value}")));
            cells.chunks(2).map(|two| two.join("\t") + "\n").collect()
        })
    }),
    ("pandas", |headers, rows| padded(&numbered(headers, rows), Side::Right, characters, "  ")),
    ("pandas without its index", |headers, rows| {
        padded(&with(headers, rows), Side::Right, characters, " ")
    }),
    ("pandas without its header", |_, rows| padded(rows, Side::Right, characters, "  ")),
    ("pandas transposed", |headers, rows| {
        padded(&turned(&numbered(headers, rows)), Side::Right, characters, "  ")
    }),
    ("pandas wrapped", |headers, rows| {
        let all = numbered(headers, rows);
        let part = |keeps: fn(usize) -> bool| {
            let kept = |row: &Vec<String>| {
                let cells = row.iter().enumerate().filter(|(at, _)| *at == 0 || keeps(*at));
                cells.map(|(_, cell)| cell.clone()).collect()
            };
            padded(&Vec::from_iter(all.iter().map(kept)), Side::Right, characters, "  ")
        };
        format!("{}\n{}", part(|at| at < 4).replacen('\n', "  \\\n", 1), part(|at| at >= 4))
    }),
    ("R", |headers, rows| padded(&numbered(headers, rows), Side::Right, display, " ")),
    ("column -t", |headers, rows| padded(&with(headers, rows), Side::Left, display, "  ")),
    ("Format-Table", |headers, rows| {
        let mut all = with(headers, rows);
        all.insert(1, headers.iter().map(|header| "-".repeat(display(header))).collect());
        format!("\n{}\n", padded(&all, Side::Left, display, " "))
    }),
    ("psql", |headers, rows| {
        let text = padded(&with(headers, rows), Side::Left, display, " | ");
        format!("{}({} rows)\n", text.replacen('\n', "\n------+------\n", 1), rows.len())
    }),
    ("polars", |headers, rows| {
        let mut all = with(headers, rows);
        all.insert(1, vec!["---".to_owned(); headers.len()]);
        all.insert(2, vec!["str".to_owned(); headers.len()]);
        let text = padded(&all, Side::Left, display, " ┆ ");
        let boxed: String = text.lines().map(|line| format!("│ {line} │\n")).collect();
        format!("shape: ({}, {})\n┌───┬───┐\n{boxed}└───┴───┘\n", rows.len(), headers.len())
    }),
    ("Format-List", |headers, rows| {
        records(headers, rows, "\n", |pairs| {
            pairs.iter().map(|(key, value)| format!("{key:14} : {value}\n")).collect()
        })
    }),
    ("YAML", |headers, rows| {
        records(headers, rows, "", |pairs| format!("- {}\n", joined(pairs, "K: V", "\n  ")))
    }),
    ("JSON", |headers, rows| {
        let object = |pairs: &Pairs| format!("{{{}}}", joined(pairs, r#""K": "V""#, ", "));
        format!("[{}]", records(headers, rows, ", ", object))
    }),
    ("XML", |headers, rows| {
        let names = Vec::from_iter(headers.iter().map(|name| name.replace([' ', '/'], "_")));
        records(&names, rows, "\n", |pairs| format!("<row>{}</row>", joined(pairs, "<K>V</K>", "")))
    }),
    ("tuples", |headers, rows| {
        with(headers, rows).iter().map(|row| format!("('{}')\n", row.join("', '"))).collect()
    }),
    ("a dict of lists", |headers, rows| {
        let columns = turned(&with(headers, rows));
        let list =
            |column: &Vec<String>| format!("'{}': ['{}']", column[0], column[1..].join("', '"));
        format!("{{{}}}", Vec::from_iter(columns.iter().map(list)).join(", "))
    }),
    ("HTML", |headers, rows| {
        let row = |row: &Vec<String>| format!("<tr><td>{}</td></tr>\n", row.join("</td><td>"));
        format!("<table>\n{}</table>", String::from_iter(with(headers, rows).iter().map(row)))
    }),
];

fn with(headers: &[String], rows: &Rows) -> Vec<Vec<String>> {
    [&[headers.to_vec()], rows].concat()
}

fn numbered(headers: &[String], rows: &Rows) -> Vec<Vec<String>> {
    let mut all = with(headers, rows);
    for (number, row) in all.iter_mut().enumerate() {
        row.insert(0, if number == 0 { String::new() } else { number.to_string() });
    }
    all
}

fn turned(rows: &Rows) -> Vec<Vec<String>> {
    (0..rows[0].len()).map(|at| rows.iter().map(|row| row[at].clone()).collect()).collect()
}

fn marked(rows: &Rows, mark: &str) -> String {
    let quoted =
        |cell: &String| if cell.contains(mark) { format!("\"{cell}\"") } else { cell.clone() };
    rows.iter().map(|row| Vec::from_iter(row.iter().map(quoted)).join(mark) + "\n").collect()
}

enum Side {
    Left,
    Right,
}

fn characters(text: &str) -> usize {
    text.chars().count()
}

fn display(text: &str) -> usize {
    text.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum()
}

fn padded(rows: &Rows, side: Side, width: fn(&str) -> usize, between: &str) -> String {
    let widest = |column: &Vec<String>| column.iter().map(|cell| width(cell)).max().unwrap();
    let widths = Vec::from_iter(turned(rows).iter().map(widest));
    let pad = |(cell, widest): (&String, &usize)| {
        let padding = " ".repeat(widest - width(cell));
        match side {
            Side::Left => format!("{cell}{padding}"),
            Side::Right => format!("{padding}{cell}"),
        }
    };
    let line = |row: &Vec<String>| Vec::from_iter(row.iter().zip(&widths).map(pad)).join(between);
    rows.iter().map(|row| line(row) + "\n").collect()
}

type Pairs<'a> = Vec<(&'a String, &'a String)>;

fn records(headers: &[String], rows: &Rows, between: &str, print: fn(&Pairs) -> String) -> String {
    Vec::from_iter(rows.iter().map(|row| print(&headers.iter().zip(row).collect()))).join(between)
}

/// In `pattern`, `K` stands for a label and `V` for its value.
fn joined(pairs: &Pairs, pattern: &str, between: &str) -> String {
    let fill = |(key, value): &(&String, &String)| {
        let (before, after) = pattern.split_once('V').unwrap();
        format!("{}{value}{}", before.replace('K', key), after.replace('K', key))
    };
    Vec::from_iter(pairs.iter().map(fill)).join(between)
}
