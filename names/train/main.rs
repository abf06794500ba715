//! Builds `data/` from the word lists that `scripts/names.js` has unpacked, and from labelled text.

mod foreign;
mod learn;
mod office;
mod people;
mod sources;
mod spellings;
mod texts;

use std::path::{Path, PathBuf};
use std::{env, fs};

use fastrand::Rng;
use garim_names::Model;
use garim_names::lexicon::Lexicon;
use garim_names::script::Script;
use garim_names::spelling;
use garim_names::weights::{Features, SIZE};

use foreign::Foreign;
use learn::Examples;
use people::People;
use sources::Words;
use texts::Text;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const LANGUAGES: [(&str, Script); 3] =
    [("ko", Script::Hangul), ("zh", Script::Han), ("en", Script::Latin)];

/// With `--check`, one sentence in this many is kept apart and scored, and nothing is written.
const CHECKED_ONE_IN: usize = 5;

fn main() -> Result<()> {
    let mut folders = env::args().skip(1).map(PathBuf::from);
    let (Some(lists), Some(labelled)) = (folders.next(), folders.next()) else {
        return Err("give the folder of lists, and that of labelled text".into());
    };
    let is_a_check = env::args().any(|argument| argument == "--check");
    let words = sources::read(&lists)?;
    let table = Lexicon::build(words.entries.iter().map(|(word, entry)| (word.as_str(), *entry)));
    let people = People::new(&words);
    // The same weights come out only if every random draw is made in the same order.
    let mut rng = Rng::with_seed(1);
    let mut weights = vec![0; SIZE];
    let mut all = Vec::new();
    let mut kept_apart = Vec::new();
    for (language, script) in LANGUAGES {
        let mut texts = texts::labelled(&labelled.join(format!("{language}.jsonl")))?;
        if is_a_check {
            let checked = texts.extract_if(.., |_| rng.usize(..CHECKED_ONE_IN) == 0);
            kept_apart.push((language, Vec::from_iter(checked)));
        }
        let spellings = spellings::all(script, &words, &people, &texts, &mut rng);
        spelling_examples(script, &words, spellings).learn(&mut weights, 0.0, &mut rng);
        let swapped = with_other_people(script, &texts, &people, &mut rng);
        if script == Script::Han {
            let foreign = Foreign::new(&words);
            all.extend(texts.iter().filter_map(|text| foreign.swapped_into(text, &mut rng)));
        }
        all.extend(texts);
        all.extend(swapped);
        all.extend(office::texts(language, &people, &mut rng)?);
        all.extend(texts::technical(&lists, language)?);
    }
    context_examples(&Model::new(&table, &weights), &all).learn(&mut weights, 0.15, &mut rng);
    if is_a_check {
        for (language, texts) in kept_apart {
            report(language, &Model::new(&table, &weights), &texts);
        }
        return Ok(());
    }
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("data");
    fs::write(data.join("words.fst"), words.to_fst()?)?;
    Ok(fs::write(data.join("weights.bin"), weights)?)
}

fn spelling_examples(script: Script, words: &Words, spellings: Vec<(String, bool)>) -> Examples {
    let mut examples = Examples::default();
    for (word, is_a_name) in spellings {
        let keys = Vec::from_iter(word.chars().map(|c| words.simplified(c)));
        let mut features = Features::default();
        spelling::features(script, &keys, &mut features);
        examples.add(&features.all, is_a_name);
    }
    examples
}

/// Makes an example of each candidate in the texts.
fn context_examples(model: &Model, texts: &[Text]) -> Examples {
    let mut examples = Examples::default();
    for Text { text, names } in texts {
        model.candidates(text, |candidate| {
            examples.add(candidate.features, names.contains(&candidate.span))
        });
    }
    examples
}

/// Makes two more of each sentence that names someone, about made-up people.
fn with_other_people(script: Script, texts: &[Text], people: &People, rng: &mut Rng) -> Vec<Text> {
    let named = texts.iter().filter(|text| !text.names.is_empty());
    named.flat_map(|text| [text; 2]).map(|text| people.swapped_into(script, text, rng)).collect()
}

/// How well a model does at one threshold, in percent.
struct Figures {
    names_hidden: f32,
    other_lines_kept: f32,
}

fn figures(model: &Model, texts: &[Text], threshold: f32) -> Figures {
    let mut names = 0;
    let mut hidden = 0;
    let mut other_lines = 0;
    let mut kept = 0;
    for text in texts {
        let found = model.above(&text.text, |_| threshold);
        for name in &text.names {
            if text.text[name.clone()].chars().count() > 1 {
                let is_hidden =
                    found.iter().any(|span| span.start < name.end && name.start < span.end);
                names += 1;
                hidden += usize::from(is_hidden);
            }
        }
        if text.names.is_empty() {
            other_lines += 1;
            kept += usize::from(found.is_empty());
        }
    }
    let percent = |part: usize, whole: usize| 100.0 * part as f32 / whole as f32;
    Figures { names_hidden: percent(hidden, names), other_lines_kept: percent(kept, other_lines) }
}

fn report(language: &str, model: &Model, texts: &[Text]) {
    let thresholds = (-12..12_i8).map(|quarters| f32::from(quarters) / 4.0);
    let all = Vec::from_iter(thresholds.map(|threshold| figures(model, texts, threshold)));
    let hidden = [90.0, 93.0, 96.0].map(|least| {
        let first = all.iter().find(|figures| figures.other_lines_kept >= least)?;
        Some(first.names_hidden)
    });
    println!(
        "{language}: words of names hidden with 90, 93 and 96% of other lines kept: {hidden:.1?}"
    );
}
