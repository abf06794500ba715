use garim::base::Kind::Email;

use super::*;

#[test]
fn finds_an_address_wherever_it_stands() {
    spellings_of(
        Email,
        "tae.oh@example.co.kr",
        &[
            "«tae.oh@example.co.kr»",
            "Oh Tae <«Tae.Oh@Example.CO.KR»>,",
            "메일은«tae.oh@example.co.kr»입니다.next",
            "我的信箱是«tae.oh@example.co.kr»謝謝",
            "Write to «tae.oh@example.co.kr». Thanks",
            "see...«tae.oh@example.co.kr»",
            "+«tae.oh@example.co.kr»",
            "a\n12-«tae.oh@example.co.kr»",
            "mailto:«tae.oh@example.co.kr»?subject=x",
            "inbox/«tae.oh@example.co.kr».eml",
            "send(f'«tae.oh@example.co.kr»')",
            "VALUES (N'«tae.oh@example.co.kr»')",
        ],
    );
}

#[test]
fn an_escape_before_an_address_is_no_part_of_it() {
    spellings_of(
        Email,
        "tae.oh@example.com",
        &[
            r#"{"text":"To:\n«tae.oh@example.com»"}"#,
            r#""\uba54\uc77c\uc740«tae.oh@example.com»\uc774""#,
            "\x1b[01;31m\x1b[K«tae.oh@example.com»\x1b[m",
            "?q=to%3A%20«tae.oh@example.com»",
            r"C:\mail\«tae.oh@example.com»",
            r#""D:\\mail\\«tae.oh@example.com»""#,
        ],
    );
    spellings_of(Email, "dean@example.com", &["LIKE '%«dean@example.com»'"]);
}

#[test]
fn finds_unusual_addresses_whole() {
    spellings_of(Email, "o'neil+news@example.com", &["'«o'neil+news@example.com»'"]);
    spellings_of(Email, "rené.müller@example.de", &["«René.Müller@example.de»"]);
    spellings_of(Email, "tae@예시.kr", &["«tae@예시.kr»로"]);
    spellings_of(Email, "01055501234@163.example", &["«01055501234@163.example»"]);
}

#[test]
fn leaves_other_uses_of_the_at_sign() {
    marked(&[
        "@property, @scope/name, a @ b, root@localhost, x@.com",
        "vite@8.3.4 pkg@1.0.0-beta.rc logo@2x.png",
        "git@github.com:team/repo.git",
        "Co-Authored-By: Claude <noreply@anthropic.com>",
    ]);
}

#[test]
fn leaves_the_ids_of_mail_and_source_code() {
    marked(&[
        "From: <«tae.oh@example.com»>\nMessage-ID: <CAF=x7Kq2_9z@mail.example.com>\nTo: «bo@example.com»",
        "In-Reply-To: <20260314.1@example.com>\nReferences: <a1@example.com>\n <b2@example.com>",
        "References: «jo.park@example.com»",
        r#"{"messageId": "<5f3a91@example.com>", "img": "cid:image001.png@01DA5550.12345670"}"#,
        "return@forEach.apply weights@inputs.mean() aes256-gcm@openssh.com getty@tty1.service",
    ]);
}
