//! Every message exists in every language, with the same arguments, and is used.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use garim::base::{Kind, Language};
use regex::bytes::Regex;

fn captures(pattern: &str, text: &str) -> BTreeSet<String> {
    let pattern = Regex::new(&format!("(?-u){pattern}")).unwrap();
    pattern
        .captures_iter(text.as_bytes())
        .map(|found| String::from_utf8_lossy(&found[1]).into())
        .collect()
}

/// Each id with its arguments.
fn catalogue(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let path = Path::new(env!("OUT_DIR")).join(format!("{}.ftl", language.code()));
    let text = fs::read_to_string(path).unwrap();
    assert!(fluent_bundle::FluentResource::try_new(text.clone()).is_ok(), "{language:?}");
    let entries = captures(r"(?m)^([a-z].*(\n[ }].*)*)", &text);
    let split =
        |entry: &String| (entry.split(' ').next().unwrap().to_owned(), captures(r"\$(\w+)", entry));
    entries.iter().map(split).collect()
}

#[test]
fn every_language_has_every_message() {
    let english = catalogue(Language::English);
    for language in Language::ALL {
        assert_eq!(catalogue(language), english, "{language:?}");
    }
}

#[test]
fn the_code_and_the_catalogue_name_the_same_messages() {
    let files = walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let app = walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("../src-tauri/src"));
    let source: String = files
        .into_iter()
        .chain(app)
        .flatten()
        .filter_map(|file| fs::read_to_string(file.path()).ok())
        .collect();
    let ids: BTreeSet<String> = catalogue(Language::English).into_keys().collect();

    let families: BTreeSet<&str> =
        ids.iter().filter_map(|id| Some(id.split_once('-')?.0)).collect();
    let families = families.into_iter().collect::<Vec<_>>().join("|");
    let mut used = captures(&format!(r#""(({families})-[a-z0-9-]*[a-z0-9])""#), &source);
    used.extend(captures(r#"msg!\(\s*"([a-z-]+)""#, &source));
    used.extend(
        captures(r#"help\("([a-z-]+)"\)"#, &source).iter().map(|topic| format!("help-{topic}")),
    );
    used.retain(|id| !ids.contains(&format!("help-{id}")));
    used.extend(Kind::ALL.map(|kind| format!("count-{}", kind.name())));
    // The log finds these by a stored code.
    used.extend(
        ids.iter()
            .filter(|id| {
                ["reason-", "preset-", "source-"].iter().any(|family| id.starts_with(family))
            })
            .cloned(),
    );
    let kebab = |name: &String| {
        name.chars()
            .flat_map(|c| [c.is_uppercase().then_some('-'), Some(c)])
            .flatten()
            .collect::<String>()
    };
    let log = fs::read_to_string(
        Path::new(env!("CARGO_MANIFEST_DIR")).join("src/store/activity/entry.rs"),
    );
    for family in ["Action", "Outcome", "Approver"] {
        let pattern = format!(r"(?s)pub enum {family} \{{(.*?)\}}");
        let cases = captures(&pattern, log.as_ref().unwrap()).pop_first().unwrap();
        let id = |name: &String| format!("{family}{}", kebab(name)).to_lowercase();
        used.extend(captures(r"(?m)^ +(\w+),", &cases).iter().map(id));
    }

    assert_eq!(used.symmetric_difference(&ids).collect::<Vec<_>>(), [] as [&String; 0]);
}

#[test]
fn a_korean_count_has_the_one_particle_that_fits_it() {
    let text = fs::read_to_string(Path::new(env!("OUT_DIR")).join("ko.ftl")).unwrap();
    let mut counts = text.lines().filter(|line| line.starts_with("count-"));
    assert!(counts.all(|line| line.ends_with('개')));
    for after_a_consonant in ["이 ", "을", "은", "과", "으로"] {
        assert!(!text.contains(&format!("$counts }}{after_a_consonant}")), "{after_a_consonant}");
    }
}

#[test]
fn no_korean_message_leaves_the_choice_of_a_particle_to_the_reader() {
    let of_the_window = Path::new(env!("CARGO_MANIFEST_DIR")).join("../ui/locales/ko");
    let mut files =
        Vec::from_iter(fs::read_dir(of_the_window).unwrap().map(|file| file.unwrap().path()));
    files.push(Path::new(env!("OUT_DIR")).join("ko.ftl"));
    for file in files {
        let text = fs::read_to_string(&file).unwrap();
        for both in ["이(가)", "은(는)", "을(를)", "과(와)", "와(과)", "(으)로"] {
            assert!(!text.contains(both), "{both} in {file:?}");
        }
    }
}
