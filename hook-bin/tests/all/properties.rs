//! What must hold for any text and any settings file. Seeded, so each run tries the same cases.

use std::fs;

use garim::base::Language;
use garim::base::text::decode;
use garim::install::{self, Layers, Plan, Program, Target};
use garim::mask::{Finder, Masker, restore};
use garim::store::{Home, Store};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value, json};

use crate::sandbox::Sandbox;

pub fn check<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let result = TestRunner::new(config).run(&strategy, |value| {
        test(value);
        Ok(())
    });
    result.unwrap();
}

fn value() -> impl Strategy<Value = String> {
    prop_oneof![
        r"(o')?[a-zA-Z]([._+-]?[a-z0-9]){0,4}@[a-zA-Z]{1,4}\.(com|KR|co\.kr)",
        r"(010|\+82 ?10|\(010\))[-. ]?[0-9]{4}[-. ]?[0-9]{4}",
        r"[2-9][0-9]0[1-9][12][0-8]-?[1-8][0-9]{6}",
    ]
}

/// Values, run together with whatever might confuse their edges.
fn text() -> impl Strategy<Value = Vec<u8>> {
    let awkward = r#"[ ,.@+()\[\]\\_%'"\n0-9a-fnu가電é-]{1,3}|\[phone_|\[rrn_locked\]|\[x_0123456789\]|\\u0041|\x1b\[0m"#;
    let other = r"[0-9]{7,16}|[0-9]{2,4}([- ][0-9]{3,4}){1,3}|[A-Z][12][0-9]{5}(\([0-9]\)|[0-9]{3})|4555012345550129|０１０－[０-９]{8}|bo%40x\.com|0 1 0 5 5 5 0 1 2 3 4 |MDEwLTU1NTAtMTIzNCwgYUBiLmNvbQ==|ghp_[a-z][0-9][a-zA-Z0-9]{34}|x://a:b[0-9]@c|Bluebird";
    let context = r"(phone|계좌|護照|order|name|주소|password)(: |,| |\n|=)|name,tel,total\n|[,\t|]|\.\.\.|\*{6}|&#45;|=\n|=3D|%2[0D]|<t[rd]>";
    let piece = prop_oneof![
        3 => value().prop_map(String::into_bytes),
        4 => awkward.prop_map(String::into_bytes),
        2 => other.prop_map(String::into_bytes),
        2 => context.prop_map(String::into_bytes),
        1 => prop::collection::vec(any::<u8>(), 1..3),
    ];
    prop::collection::vec(piece, 0..10).prop_map(|pieces| pieces.concat())
}

/// For each config that changes how tags look.
fn for_each_store(test: impl Fn(&Store)) {
    for config in
        ["language = 'en'", "language = 'ko'\nhide_email_domains = true\nwords = ['bluebird']"]
    {
        let sandbox = Sandbox::new();
        sandbox.write("garim.key", "07".repeat(32));
        sandbox.write("config.toml", config);
        test(&Store::open(Home::at(&sandbox.path("")).unwrap()).unwrap());
    }
}

fn mask(store: &Store, text: &[u8]) -> Vec<u8> {
    let mut masker = Masker::for_a_copy(store).unwrap();
    let masked = masker.file(&decode(text)).unwrap();
    masker.finish().unwrap();
    masked
}

#[track_caller]
fn assert_same(left: &[u8], right: &[u8]) {
    assert_eq!(left.escape_ascii().to_string(), right.escape_ascii().to_string());
}

#[test]
fn restore_undoes_mask() {
    for_each_store(|store| {
        check(2000, text(), |text| {
            assert_same(&restore::file(store, &decode(&mask(store, &text))).unwrap().text, &text)
        });
    });
}

#[test]
fn a_masked_text_has_nothing_left_that_would_stop_a_turn() {
    for_each_store(|store| {
        check(2000, text(), |text| {
            let once = mask(store, String::from_utf8_lossy(&text).as_bytes());
            let left = Finder::of_settings(&store.config).unwrap().find(&once).unwrap();
            assert!(left.is_empty(), "{}: {left:?}", once.escape_ascii());
        });
    });
}

#[test]
fn a_masked_table_keeps_its_cells_and_loses_its_values() {
    for_each_store(|store| {
        check(
            300,
            (prop::collection::vec(value(), 1..6), select(&[",", ";", "\t", "|", "은"])),
            |(cells, between)| {
                let masked =
                    String::from_utf8(mask(store, cells.join(between).as_bytes())).unwrap();
                assert!(
                    Finder::of_settings(&store.config)
                        .unwrap()
                        .find(masked.as_bytes())
                        .unwrap()
                        .is_empty()
                );
                assert_eq!(
                    masked.split(between).filter(|cell| cell.starts_with('[')).count(),
                    cells.len(),
                    "{masked}"
                );
            },
        );
    });
}

fn settings() -> impl Strategy<Value = String> {
    let group = select(vec![
        json!({"hooks": []}),
        json!({"matcher": "Bash", "hooks": [{"type": "command", "command": "x"}]}),
    ]);
    let hooks = prop::collection::btree_map(
        select(&["PreToolUse", "Stop", "SessionStart"]),
        prop::collection::vec(group, 0..3),
        0..3,
    );
    let member = prop_oneof![
        hooks.prop_map(|hooks| ("hooks".to_owned(), json!(hooks))),
        ("[a-c한\"]{0,3}", select(vec![json!(1.5), json!("}"), json!([]), json!({"hooks": {}})])),
    ];
    styled(prop::collection::vec(member, 0..4).prop_map(Value::from_iter))
}

/// JSON as different editors write it.
pub fn styled(value: impl Strategy<Value = Value>) -> impl Strategy<Value = String> {
    let style = (
        select(&["", " ", "    ", "\t"]),
        select(&["", "\n", "\r\n"]),
        select(&["", " ", "\n"]),
        select(&["", "\u{feff}"]),
    );
    (value, style).prop_map(|(value, (indent, line_end, space, mark))| {
        let text = format!("{value:#}").replace("  ", indent).replace('\n', line_end);
        format!("{mark}{}{space}", text.replace("[]", &format!("[{space}]")))
    })
}

#[cfg(unix)]
#[test]
fn install_then_uninstall_is_the_identity() {
    let file =
        prop_oneof![8 => settings().prop_map(Some), 1 => select(vec![None, Some(String::new())])];
    check(150, file, |original| {
        let sandbox = Sandbox::new();
        let (home, target) = (
            Home::at(&sandbox.path("garim")).unwrap(),
            Target::User { folder: sandbox.path("claude") },
        );
        if let Some(original) = &original {
            sandbox.write("claude/settings.json", original);
        }
        // A small stand-in: this is about the settings, and the real program takes long to copy.
        let program = Program { path: "/usr/bin/true".into() };
        let install = || {
            Plan::install(&home, target.clone(), Layers::HooksAndBridge, Language::English).unwrap()
        };

        install::apply(&home, &install(), &program).unwrap();
        assert_eq!(sandbox.read("claude/settings.json").matches("\"hook\"").count(), 11);
        assert_eq!(install().changes, []);
        install::apply(&home, &Plan::uninstall(&home, target.clone()).unwrap(), &program).unwrap();
        assert_eq!(fs::read_to_string(target.settings()).ok(), original);
        assert_eq!(
            fs::read_dir(sandbox.path("claude")).ok().map(Iterator::count),
            original.map(|_| 1)
        );
    });
}
