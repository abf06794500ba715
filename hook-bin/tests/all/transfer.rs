//! Export and import. Each sandbox is a computer with a key of its own.

use std::fs;
use std::io::{Read, Write};

use age::secrecy::SecretString;
use encoding_rs::EUC_KR;
use serde_json::{Value, json};

use crate::lists::{Conversation, account, accounts};
use crate::sandbox::{Run, Sandbox};

const STAFF: &str = "성명,휴대폰,이메일\n한도겸,010 5550 7001,dogyeom@nuri.example\n";
const TENANTS: &str = "Name,Phone\nMarisol Quenneville,9123 4567\n";
const PASSPHRASE: &str = "달빛 lantern orchard";
const RULES: &str = "policies:\n- matcher: Bash\n  rules:\n  - {check: user_approval}\n";

fn export(sandbox: &Sandbox, options: &[&str]) -> Vec<u8> {
    sandbox.write("passphrase", format!("{PASSPHRASE}\n"));
    let arguments = ["export", "--output", "out.garim", "--passphrase-file", "passphrase"];
    sandbox.garim(&[&arguments, options].concat()).ok();
    fs::read(sandbox.path("out.garim")).unwrap()
}

fn import(sandbox: &Sandbox, file: &[u8], passphrase: &str, approval: &str) -> Run {
    sandbox.write("in.garim", file);
    // As Notepad saves it.
    sandbox.write("passphrase", format!("\u{feff}{passphrase}\r\n"));
    sandbox.garim(&["import", "in.garim", "--passphrase-file", "passphrase", approval])
}

fn restored(sandbox: &Sandbox, text: impl AsRef<[u8]>) -> Run {
    sandbox.pipe(&["restore"], text)
}

/// An export of these lines, made by other code than Garim's.
fn sealed(lines: &[Value]) -> Vec<u8> {
    let mut recipient = age::scrypt::Recipient::new(SecretString::from(PASSPHRASE));
    recipient.set_work_factor(2);
    let encryptor = age::Encryptor::with_recipients([&recipient as _].into_iter()).unwrap();
    let mut writer = encryptor.wrap_output(Vec::new()).unwrap();
    lines.iter().for_each(|line| writeln!(writer, "{line}").unwrap());
    writer.finish().unwrap()
}

fn opened(file: &[u8]) -> String {
    let identity = age::scrypt::Identity::new(SecretString::from(PASSPHRASE));
    let mut reader =
        age::Decryptor::new(file).unwrap().decrypt([&identity as _].into_iter()).unwrap();
    let mut text = String::new();
    reader.read_to_string(&mut text).unwrap();
    text
}

fn phone(id: &str, spelling: &str) -> Value {
    json!({"value": {"id": id, "kind": "phone", "spelling": spelling, "tail": 0, "basis": 1, "form": 0, "is_copied": true}})
}

#[test]
fn a_new_computer_goes_on_where_the_old_one_stopped() {
    let old = Sandbox::new();
    old.write("garim/config.toml", "format = 2\nwords = [\"Osprey\"]\nlimit_sends = true\n");
    old.write("garim/policy.yaml", format!("# Mine\n{RULES}"));
    let staff = Conversation::in_folder(&old, "hr").reads("staff.csv", STAFF);
    Conversation::in_folder(&old, "hr/한도겸").reads("pay.csv", &accounts(0..3));
    let in_cp949 = EUC_KR.encode(STAFF).0;
    let copy = old.pipe(&["mask"], &in_cp949).bytes;
    let row =
        format!("{}\n", json!({"type": "user", "message": {"content": "Call 010-5550-7009."}}));
    old.write(".claude/projects/-hr/one.jsonl", &row);
    old.garim(&["transcripts", "clean", "--yes"]).ok();
    let file = export(&old, &[]);
    assert!(!opened(&file).contains(old.read("garim/garim.key").trim()));

    let new = Sandbox::new();
    import(&new, &file, PASSPHRASE, "--yes").ok();
    assert_eq!(restored(&new, &staff).ok(), STAFF);
    assert_eq!(restored(&new, &copy).bytes, *in_cp949);
    assert_eq!(new.mask(STAFF), staff, "the same values get the same tags");
    assert!(new.mask(&account(2)).starts_with("[account_"), "what was known is known");
    assert!(new.mask("Osprey").starts_with("[private_") && new.store().config.limit_sends);
    assert_eq!(new.read("garim/policy.yaml"), old.read("garim/policy.yaml"));
    let person = &new.garim(&["find", &account(1), "--json"]).json()["people"][0];
    assert_eq!(person["files"], json!([old.path("hr").join("한도겸").join("pay.csv")]));
    assert_eq!(person["events"].as_array().unwrap().len(), 1);

    new.write(".claude/projects/-hr/one.jsonl", old.read(".claude/projects/-hr/one.jsonl"));
    new.garim(&["transcripts", "restore", "--yes"]).ok();
    assert_eq!(new.read(".claude/projects/-hr/one.jsonl"), row);

    let entries = new.log().len();
    assert!(import(&new, &file, PASSPHRASE, "--yes").ok().contains("here already"));
    assert_eq!(new.log().len(), entries);
}

#[test]
fn a_colleague_keeps_their_own_tags_choices_and_rules() {
    let giver = Sandbox::new();
    let settings =
        "format = 2\npictures = \"notice\"\nkeep_values_days = 1\nwords = [\"Osprey\"]\n";
    giver.write("garim/config.toml", settings);
    giver.write("garim/policy.yaml", RULES);
    let givers = giver.mask(STAFF);

    let taker = Sandbox::new();
    taker.write("garim/config.toml", "format = 2\npictures = \"withhold\"\nwords = [\"Heron\"]\n");
    taker.write("garim/policy.yaml", RULES.replace("Bash", "Write"));
    let both = format!("{STAFF}\n{TENANTS}");
    let takers = taker.mask(&both);
    import(&taker, &export(&giver, &[]), PASSPHRASE, "--yes").ok();

    assert_eq!(restored(&taker, format!("{givers}{takers}")).ok(), format!("{STAFF}{both}"));
    assert_eq!(taker.mask(&both), takers);
    let config = json!(taker.store().config);
    assert_eq!(config["words"], json!(["Heron", "Osprey"]));
    assert_eq!(
        (&config["pictures"], &config["keep_values_days"]),
        (&json!("withhold"), &Value::Null)
    );
    assert_eq!(taker.read("garim/policy.yaml").matches("user_approval").count(), 2);

    taker.garim(&["forget", "010-5550-7001", "--yes"]).ok();
    let back = restored(&taker, format!("{givers}{takers}")).out;
    assert!(!back.contains("도겸") && back.contains("Quenneville"), "{back}");
}

#[test]
fn the_settings_of_an_import_are_shown_in_words() {
    let settings = "format = 2\nkinds_off = ['name', 'birth']\nprotect_garim = false\npictures = 'notice'\nappearance = 'dark'";
    let file = sealed(&[json!({"garim_export": 1}), json!({"settings": settings})]);
    let sandbox = Sandbox::new();
    sandbox.write("garim/config.toml", "format = 2\nappearance = 'light'\n");
    let shown = import(&sandbox, &file, PASSPHRASE, "--dry-run").ok();
    for sentence in [
        "“What is not hidden” becomes: name, birth",
        "“Protect Garim” becomes: Off",
        "“Pictures and scanned PDFs” becomes: Send unchecked",
        "“Appearance” differs",
    ] {
        assert!(shown.contains(sentence), "{shown}");
    }
}

#[test]
fn a_projects_export_holds_nothing_of_another_project() {
    let giver = Sandbox::new();
    giver.write("garim/config.toml", "format = 2\nwords = [\"Osprey\"]\n");
    let staff = Conversation::in_folder(&giver, "hr").reads("staff.csv", STAFF);
    let tenants = Conversation::in_folder(&giver, "flats").reads("tenants.csv", TENANTS);
    let file = export(&giver, &["--project", "hr"]);
    let text = opened(&file);
    assert!(
        ["Quenneville", "9123", "flats", "Osprey"].iter().all(|part| !text.contains(part)),
        "{text}"
    );

    let taker = Sandbox::new();
    import(&taker, &file, PASSPHRASE, "--yes").ok();
    assert_eq!(restored(&taker, staff).ok(), STAFF);
    assert_eq!(restored(&taker, &tenants).out, tenants);
}

#[test]
fn a_file_that_cannot_be_used_whole_changes_nothing() {
    let header = json!({"garim_export": 1});
    let values = (0..2000).map(|at| phone(&format!("{at:010x}"), &format!("010-5550-{at:04}")));
    let good = sealed(&Vec::from_iter([header.clone()].into_iter().chain(values)));
    let mut changed = good.clone();
    changed[good.len() - 40] ^= 1;
    let one = phone("0123456789", "010-5550-7001");
    let ledger = json!({"ledger": {"name": "../../config.toml", "content": ""}});
    let pattern = json!({"settings": "patterns = ['(']"});

    let sandbox = Sandbox::new();
    for (file, passphrase, saying) in [
        (good.clone(), "another one", "not this file’s passphrase"),
        (good[..good.len() - 1000].to_vec(), PASSPHRASE, "cut short"),
        (changed, PASSPHRASE, "damaged"),
        (STAFF.into(), PASSPHRASE, "not a file that Garim has exported"),
        (sealed(&[json!({"garim_export": 2}), one.clone()]), PASSPHRASE, "newer"),
        (sealed(&[header.clone(), one.clone(), phone("%", "1")]), PASSPHRASE, "damaged"),
        (sealed(&[header.clone(), one.clone(), ledger]), PASSPHRASE, "damaged"),
        (sealed(&[header, one, pattern]), PASSPHRASE, "pattern"),
    ] {
        import(&sandbox, &file, passphrase, "--yes").fails(2, saying);
    }
    assert!(import(&sandbox, &good, PASSPHRASE, "--dry-run").ok().contains("2000 phone numbers"));
    assert!(!sandbox.path("garim/garim.db").exists() && !sandbox.path("garim/garim.key").exists());
}

#[test]
fn a_killed_import_leaves_all_of_its_values_or_none() {
    let values = (0..20_000).map(|at| {
        phone(&format!("{at:010x}"), &format!("010-55{:02}-{:04}", at / 10_000, at % 10_000))
    });
    let sandbox = Sandbox::new();
    sandbox.mask("010-5550-7001");
    sandbox.write(
        "in.garim",
        sealed(&Vec::from_iter([json!({"garim_export": 1})].into_iter().chain(values))),
    );
    sandbox.write("passphrase", PASSPHRASE);
    let mut command =
        sandbox.command(&["import", "in.garim", "--passphrase-file", "passphrase", "--yes"]);
    let mut child = command.stdout(std::process::Stdio::null()).spawn().unwrap();
    let database = sandbox.database();
    database.busy_timeout(std::time::Duration::ZERO).unwrap();
    while database.execute_batch("BEGIN IMMEDIATE; ROLLBACK").is_ok()
        && child.try_wait().unwrap().is_none()
    {
        std::thread::yield_now();
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    let count: u32 =
        database.query_row("SELECT count(*) FROM vault", [], |row| row.get(0)).unwrap();
    assert!(count == 1 || count == 20_001, "{count}");
}

#[test]
fn a_tag_that_stands_for_another_value_here_keeps_it_and_is_named() {
    let sandbox = Sandbox::new();
    let tag = sandbox.mask("010-5550-7001");
    let id = &tag["[phone_".len()..tag.len() - 1];
    let file = sealed(&[json!({"garim_export": 1}), phone(id, "010-5550-7002")]);
    assert!(import(&sandbox, &file, PASSPHRASE, "--yes").ok().contains(&tag));
    assert_eq!(restored(&sandbox, tag).ok(), "010-5550-7001");
}

#[test]
fn an_export_needs_a_fair_passphrase_and_saves_over_no_file() {
    let sandbox = Sandbox::new();
    let arguments = ["export", "--output", "out.garim", "--passphrase-file", "passphrase"];
    sandbox.write("passphrase", "1234\n");
    sandbox.garim(&arguments).fails(2, "at least 8");
    sandbox.garim(&arguments[..3]).fails(2, "--passphrase-file");
    sandbox.write("passphrase", PASSPHRASE);
    sandbox.write("out.garim", "mine");
    assert_eq!((sandbox.garim(&arguments).code, sandbox.read("out.garim").as_str()), (2, "mine"));
}
