//! Values in a mail's encodings, as tools print them.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use garim::detect::{self, Defaults, Text};
use secrecy::ExposeSecret;

const PHONE: &str = "010-5550-1234";
/// What Read and the ways of calling `grep` put before line `N`.
const PREFIXES: [&str; 7] =
    ["", "N\t", "N:", "N-", "mail.eml:N:", "my mail/2026-11-02 re.eml-N-", r"C:\Mail\a.eml:"];

#[track_caller]
fn is_found_behind_each_prefix(lines: &[String]) {
    for prefix in PREFIXES {
        let numbered = lines.iter().zip(9..).map(|(line, number)| {
            format!("{}{line}\r\n", prefix.replace('N', &number.to_string()))
        });
        let text = String::from_iter(numbered);
        let found = detect::find(Text { bytes: text.as_bytes(), ..Text::default() }, &Defaults);
        assert!(found.iter().any(|finding| finding.normal.expose_secret() == PHONE), "{text}");
    }
}

#[test]
fn a_value_that_a_line_break_cuts_is_found_behind_line_numbers() {
    for padding in [47, 50, 53] {
        let letters =
            STANDARD.encode(format!("{} {PHONE} is the one to ring.", "N".repeat(padding)));
        is_found_behind_each_prefix(&[letters[..76].to_owned(), letters[76..].to_owned()]);
    }
    let first = format!("=EC=97=B0=EB=9D=BD {} 010-55=", "w".repeat(49));
    is_found_behind_each_prefix(&[first, "50-1234 =EC=9E=85=EB=8B=88=EB=8B=A4".to_owned()]);
}

#[test]
fn a_value_that_a_folded_subject_cuts_is_found() {
    for (first, second) in [("회의 후 연락 주세요 010-55", "50-1234 입니다"), ("01", "0-5550-1234")]
    {
        let [first, second] = [first, second].map(|half| STANDARD.encode(half));
        is_found_behind_each_prefix(&[
            format!("Subject: =?UTF-8?B?{first}?="),
            format!(" =?UTF-8?B?{second}?="),
        ]);
    }
    is_found_behind_each_prefix(&[
        "Subject: =?utf-8?q?=EC=97=B0=EB=9D=BD_010-55?=".to_owned(),
        " =?utf-8?q?50-1234?=".to_owned(),
    ]);
}
