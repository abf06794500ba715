use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE, Engine};
use garim::base::Kind::*;

use super::*;
use crate::sandbox::Sandbox;

#[test]
fn reads_a_value_through_its_disguises() {
    spellings_of(
        Phone,
        "010-5550-1234",
        &[
            "«０１０－５５５０－１２３４»",
            "«010\u{a0}5550\u{202f}1234»",
            "«010\u{2212}5550\u{200b}-1234»",
            "«010&#45;5550&ndash;1234»",
            "?to=«%2B82%2010-5550-1234»&a=1",
            r#""«\u002b821055501234»""#,
            "«010-\x1b[01;31m\x1b[K5550\x1b[m\x1b[K-1234»",
            "«821055501234»@s.whatsapp.net",
            "https://wa.me/«821055501234»",
            "K 4 2 , «0 1 0 - 5 5 5 0 - 1 2 3 4» , g o l d ",
            "«0\x001\x000\0-\x005\x005\x005\x000\0-\x001\x002\x003\x004»\0",
            "Content-Transfer-Encoding: quoted-printable\n\n=EB=B2=88=ED=98=B8«010-55=\n50-1234»",
        ],
    );
    spellings_of(
        Email,
        "tae.oh@example.com",
        &[
            "«tae.oh%40example.com»",
            "&lt;«tae.oh&#64;example&#x2e;com»&gt;",
            r#""\u003c«tae.oh\u0040example.com»\u003e""#,
            "«ｔａｅ．ｏｈ＠ｅｘａｍｐｌｅ．ｃｏｍ»",
            "href=3D\"mailto:«tae.oh@exam=\r\nple.com»\"",
            "«t a e . o h @ e x a m p l e . c o m» , 1 ",
        ],
    );
}

#[test]
fn finds_what_is_left_of_a_value() {
    marked(&[
        "«900214-1******», «900214-*******», «9002141●●●●●●»",
        "K42,«010-5550-12»...",
        "K42,«tae.oh@exam»\n... [120 characters truncated] ...\n\n«50-1234»,gold",
        "   name       email\n0    Oh  «tae.oh.lo»...",
        "phone,total\n«1.055501e+09»,1.055509e+09",
        "주민번호 뒷자리 «1234567»",
        "010-****-1234, step 12345...",
    ]);
}

#[test]
fn hides_values_inside_base64_and_gives_the_same_letters_back() {
    let sandbox = Sandbox::new();
    let body = "안녕하세요? 연락처는 010-5550-1234, 메일은 tae.oh@example.com 입니다. 감사합니다~~";
    let fold = |text: &str| {
        let encoded = BASE64_STANDARD.encode(text);
        let lines = encoded.as_bytes().chunks(76).map(|line| str::from_utf8(line).unwrap());
        format!(
            "Content-Transfer-Encoding: base64\r\n\r\n{}\r\n",
            lines.collect::<Vec<_>>().join("\r\n")
        )
    };
    let in_an_api = |text: &str| format!(r#"{{"data": "{}"}}"#, BASE64_URL_SAFE.encode(text));
    for text in [fold(body), fold(&format!("a{body}")), in_an_api(body)] {
        let masked = sandbox.mask(&text);
        assert!(masked.contains("[phone_") && masked.contains("[email_"), "{masked}");
        assert_eq!(sandbox.mask(&masked), masked);
        assert_eq!(sandbox.pipe(&["restore"], masked).ok(), text);
    }
    assert!(sandbox.mask(&in_an_api(&fold(body))).contains("[phone_"));
    marked(&[&fold("Nothing personal is in this mail, however long it goes on for. Goodbye.")]);
}
