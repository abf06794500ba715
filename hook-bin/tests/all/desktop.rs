//! What the desktop app calls. `tests/app.test.js` at the top has the window itself.

use garim::base::{Error, Kind, Language};
use garim::desktop::{export, with_key};
use garim::mask::preview::preview;
use garim::store::activity::{self, Action, Entry, Filter};
use garim::store::{Config, List, Setting, vault};
use jiff::{SignedDuration, Timestamp};

use crate::sandbox::{PHONE, ROW, Sandbox};

fn entry(action: Action, project: &str, kinds: &[Kind]) -> Entry {
    Entry {
        project: project.into(),
        source: "Read".into(),
        counts: kinds.iter().copied().collect(),
        ..Entry::new(action)
    }
}

#[test]
fn the_log_is_filtered_paged_and_summed_by_day() {
    let sandbox = Sandbox::new();
    let store = sandbox.store();
    let long_ago = Timestamp::now() - SignedDuration::from_hours(5 * 24);
    for entry in [
        Entry { at: long_ago, ..entry(Action::Hidden, "/old", &[Kind::Email, Kind::Email]) },
        entry(Action::Hidden, "/100%_done", &[Kind::Phone]),
        entry(Action::Restored, "/고객", &[Kind::Phone]),
    ] {
        activity::record(&store, &entry, None).unwrap();
    }
    let ids = |filter: Filter| -> Vec<i64> {
        activity::page(&store, &filter, 2).unwrap().iter().map(|entry| entry.id).collect()
    };
    let all = Filter::default;
    assert_eq!(ids(all()), [3, 2]);
    assert_eq!(ids(Filter { before: Some(2), ..all() }), [1]);
    assert_eq!(ids(Filter { action: Some(Action::Hidden), ..all() }), [2, 1]);
    assert_eq!(ids(Filter { kind: Some(Kind::Email), ..all() }), [1]);
    for (text, found) in [("%", vec![2]), ("고객", vec![3]), ("' OR 1 --", vec![])] {
        assert_eq!(ids(Filter { text: text.into(), ..all() }), found, "{text}");
    }
    let totals: Vec<usize> =
        activity::days(&store, 14).unwrap().iter().map(|day| day.hidden.total()).collect();
    assert_eq!((totals.len(), totals[13], totals.iter().sum()), (14, 1, 3));
}

#[test]
fn an_export_opens_in_korean_excel_and_holds_no_formula() {
    let sandbox = Sandbox::new();
    sandbox.write("garim/config.toml", "language = 'ko'");
    let store = sandbox.store();
    for project in ["=1+1", "고객, \"가\"\n나"] {
        activity::record(&store, &entry(Action::Hidden, project, &[Kind::Email]), None).unwrap();
    }
    assert_eq!(export::write(&store, &Filter::default(), &sandbox.path("a.csv")).unwrap(), 2);
    let text = sandbox.read("a.csv");
    assert!(text.starts_with('\u{feff}') && text.contains("이메일") && text.ends_with("\r\n"));
    let rows = csv::Reader::from_reader(text.as_bytes()).into_records().map(Result::unwrap);
    let projects: Vec<String> = rows.map(|row| row[3].to_owned()).collect();
    assert_eq!(projects, ["고객, \"가\"\n나", "'=1+1"]);
}

#[test]
fn a_preview_shows_both_sides_and_stores_nothing() {
    let sandbox = Sandbox::new();
    let shown = preview(&sandbox.store(), format!("\u{feff}{ROW}").as_bytes()).unwrap();
    assert_eq!(shown.pieces.iter().map(|piece| &*piece.text).collect::<String>(), ROW);
    assert_eq!(shown.pieces.iter().filter(|piece| piece.hidden.is_some()).count(), 3);
    assert_eq!(sandbox.files(), []);

    let long = preview(&sandbox.store(), format!("{}{PHONE}", "가".repeat(20_000)).as_bytes());
    assert!(long.is_ok_and(|long| long.is_cut && long.counts.total() == 1));
}

#[test]
fn a_setting_keeps_the_comments_and_leaves_a_broken_config_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("garim/config.toml", "# mine\nprompts = 'block'\n");
    let home = sandbox.store().home;
    for language in [Some(Language::Korean), None] {
        Config::set(&home, &Setting::Language(language)).unwrap();
        assert_eq!(sandbox.store().config.language, language);
    }
    assert!(sandbox.read("garim/config.toml").starts_with("# mine\nprompts = 'block'\n"));

    sandbox.write("garim/config.toml", "prompts =");
    let outcome = Config::set(&home, &Setting::NotifyMasking(false));
    assert!(matches!(outcome, Err(Error::BrokenConfig { .. })));
    assert_eq!(sandbox.read("garim/config.toml"), "prompts =");
}

#[test]
fn a_value_is_allowed_by_its_tag_in_every_spelling_until_it_is_erased() {
    let sandbox = Sandbox::new();
    let (tag, store) = (sandbox.mask(PHONE), sandbox.store());
    let ask = |request: serde_json::Value| sandbox.pipe(&["with-key"], request.to_string());
    let hint = || {
        let hints = ask(serde_json::json!({"hints": [tag]})).ok();
        serde_json::from_str::<Vec<with_key::Hint>>(&hints).unwrap().remove(0)
    };
    assert_eq!(hint().text.as_deref(), Some("010-****-1234"));

    ask(serde_json::json!({"allow": [tag, List::NotPersonal]})).ok();
    assert_eq!(sandbox.mask("+82 10 5550 1234"), "+82 10 5550 1234");
    assert!(hint().is_listed && !hint().is_hidden);
    ask(serde_json::json!({"allow": [tag, null]})).ok();
    assert!(hint().is_hidden);

    let sealed: Vec<u8> =
        sandbox.database().query_row("SELECT sealed FROM vault", [], |row| row.get(0)).unwrap();
    vault::erase(&store).unwrap();
    assert_eq!(hint().text, None);
    let holds = |(_, content): &(_, Vec<u8>)| memchr::memmem::find(content, &sealed).is_some();
    assert!(!sandbox.files().iter().any(holds));
}

#[test]
fn the_log_is_searched_for_a_hidden_word_and_for_a_tool_as_it_is_shown() {
    let sandbox = Sandbox::new();
    let rows = String::from_iter((10..90).map(|number| format!("u{number}@example.com\n")));
    sandbox
        .result("mcp__post__read_inbox", serde_json::json!(rows + "Ask Fiona Brightwell today."));
    sandbox.result("Bash", serde_json::json!(PHONE));
    let store = sandbox.store();
    let found = |text: &str| {
        let ask = serde_json::json!({"search": text}).to_string();
        let ids = serde_json::from_str(&sandbox.pipe(&["with-key"], ask).ok()).unwrap();
        activity::page(&store, &Filter { text: text.into(), ids, ..Filter::default() }, 9).unwrap()
    };

    let [entry] = &found("bright")[..] else { panic!("one entry has the name") };
    let ask = serde_json::json!({"reveal": entry.tags}).to_string();
    assert_eq!(sandbox.pipe(&["with-key"], ask).json(), serde_json::json!(["Fiona Brightwell"]));
    assert_eq!(activity::tags_of(&store, entry.id).unwrap().len(), 81);
    for shown in ["post › read_inbox", "post > read"] {
        assert_eq!(found(shown).len(), 1, "{shown}");
    }
    assert!(found("nobody").is_empty());
}
