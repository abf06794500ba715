use garim::base::Kind::Secret;

use super::*;

/// Keys are put together here, so that no scanner takes this file for a leak.
fn made_up(prefix: &str, length: usize) -> String {
    prefix.chars().chain("m4Dz7uP0kQ".chars().cycle().take(length)).collect()
}

#[test]
fn finds_keys_by_their_form() {
    let keys = [
        made_up("sk-ant-api03-", 90),
        made_up("sk-proj-", 48),
        made_up("ghp_", 36),
        made_up("xoxb-555-", 24),
        made_up("AIza", 35),
        made_up("AKIA", 16).to_uppercase(),
        [made_up("eyJ", 30), made_up("eyJ", 40), made_up("", 43)].join("."),
    ];
    for key in keys {
        spellings_of(Secret, &key, &[&format!("KEY=«{key}»\n"), &format!("키는 «{key}»입니다.")]);
    }
}

#[test]
fn finds_a_private_key_whole_or_cut() {
    let (line, edge) = (made_up("", 64), |word| format!("-----{word} RSA PRIVATE KEY-----"));
    let (begin, end) = (edge("BEGIN"), edge("END"));
    of_kind(
        Secret,
        &[
            &format!("{begin}\n«{line}\n{line}\nAb0==»\n{end}\n"),
            &format!(r#"{{"private_key": "{begin}\n«{line}\n{line}»\n{end}\n"}}"#),
            &format!("     1\t{begin}\n     2\t«{line}\n     3\t{line}»"),
            &format!("if line == \"{begin}\" {{ return }}"),
        ],
    );
}

#[test]
fn finds_passwords_in_addresses_and_under_labels() {
    of_kind(
        Secret,
        &[
            "postgres://app:«m00n!light»@db.example.com:5432/crm",
            "DB_PASSWORD=«m00nlight»\nDB_PORT=5432",
            "비밀번호: «dalbit55!» 입니다",
            "The password is «m00nlight». The password is required. 비밀번호는 «5550»이에요",
            "user,password\ntae,«m00nlight»",
            &format!("Authorization: Bearer «{}»", made_up("", 32)),
            &format!(r#"{{"client_secret": "«{}»"}}"#, made_up("", 24)),
            &format!("aws_secret_access_key = «{0}/{0}+»", made_up("", 19)),
        ],
    );
}

#[test]
fn leaves_placeholders_names_and_hashes() {
    marked(&[
        "API_KEY=sk-xxxxxxxxxxxxxxxxxxxxxxxx TOKEN=${GITHUB_TOKEN} password: <your password>",
        "postgres://user:password@localhost/db sk-learn-compatible-estimators",
        "max_tokens: 4096, password: true, secret = config.secret",
        &format!("nextPageToken: {0}, integrity sha512-{0}==", made_up("", 40)),
    ]);
}
