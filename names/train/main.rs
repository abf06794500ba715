//! Builds `data/` from the word lists that `scripts/names.js` has unpacked, and from labelled text.

mod foreign;
mod learn;
mod office;
mod people;
mod score;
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
use score::Score;
use sources::Words;
use texts::Text;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const LANGUAGES: [(&str, Script); 3] =
    [("ko", Script::Hangul), ("zh", Script::Han), ("en", Script::Latin)];

/// A check trains so many times, and each time keeps other sentences apart to be scored.
const FOLDS: usize = 5;

fn main() -> Result<()> {
    let mut folders = env::args().skip(1).map(PathBuf::from);
    let (Some(lists), Some(labelled)) = (folders.next(), folders.next()) else {
        return Err("give the folder of lists, and that of labelled text".into());
    };
    let words = sources::read(&lists)?;
    let table = Lexicon::build(words.entries.iter().map(|(word, entry)| (word.as_str(), *entry)));
    let trainer = Trainer { lists, labelled, people: People::new(&words), words, table };
    if env::args().any(|argument| argument == "--check") {
        return trainer.check();
    }
    let weights = trainer.train(|_| true)?;
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("data");
    fs::write(data.join("words.fst"), trainer.words.to_fst()?)?;
    Ok(fs::write(data.join("weights.bin"), weights)?)
}

struct Trainer {
    lists: PathBuf,
    labelled: PathBuf,
    words: Words,
    people: People,
    /// The words, as a model looks them up.
    table: Vec<u8>,
}

impl Trainer {
    /// The labelled sentences of a language whose numbers are chosen.
    fn sentences(&self, language: &str, is_chosen: impl Fn(usize) -> bool) -> Result<Vec<Text>> {
        let all = texts::labelled(&self.labelled.join(format!("{language}.jsonl")))?;
        let chosen = all.into_iter().enumerate().filter(|(number, _)| is_chosen(*number));
        Ok(chosen.map(|(_, text)| text).collect())
    }

    /// Returns the weights.
    fn train(&self, is_chosen: impl Fn(usize) -> bool) -> Result<Vec<u8>> {
        let Self { lists, words, people, table, .. } = self;
        // The same weights come out only if every random draw is made in the same order.
        let mut rng = Rng::with_seed(1);
        let mut weights = vec![0; SIZE];
        let mut all = Vec::new();
        for (language, script) in LANGUAGES {
            let texts = self.sentences(language, &is_chosen)?;
            let spellings = spellings::all(script, words, people, &texts, &mut rng);
            spelling_examples(script, words, spellings).learn(&mut weights, 0.0, &mut rng);
            let swapped = with_other_people(script, &texts, people, &mut rng);
            if script == Script::Han {
                let foreign = Foreign::new(words);
                all.extend(texts.iter().filter_map(|text| foreign.swapped_into(text, &mut rng)));
            }
            all.extend(texts);
            all.extend(swapped);
            all.extend(office::texts(language, people, &mut rng)?);
            all.extend(texts::technical(lists, language)?);
        }
        context_examples(&Model::new(table, &weights), &all).learn(&mut weights, 0.15, &mut rng);
        Ok(weights)
    }

    /// Scores each sentence with a model that has not seen it, and writes nothing.
    fn check(&self) -> Result<()> {
        let mut scores = LANGUAGES.map(|(_, script)| Score::around(script.threshold()));
        for fold in 0..FOLDS {
            let weights = self.train(|number| number % FOLDS != fold)?;
            let model = Model::new(&self.table, &weights);
            for ((language, _), score) in LANGUAGES.iter().zip(&mut scores) {
                score.add(&model, &self.sentences(language, |number| number % FOLDS == fold)?);
            }
        }
        for ((language, _), score) in LANGUAGES.iter().zip(&scores) {
            score.print(language);
        }
        Ok(())
    }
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
