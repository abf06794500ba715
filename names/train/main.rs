//! Builds `data/` from the word lists that `scripts/names.js` has unpacked, and from labelled text.

mod foreign;
mod learn;
mod office;
mod people;
mod sources;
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
use texts::Text;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const LANGUAGES: [(&str, Script); 3] =
    [("ko", Script::Hangul), ("zh", Script::Han), ("en", Script::Latin)];

fn main() -> Result<()> {
    let [lists, labelled] = [1, 2].map(|at| env::args().nth(at).map(PathBuf::from));
    let (lists, labelled) =
        lists.zip(labelled).ok_or("give the folder of lists, and that of labelled text")?;
    // With `--check`, one sentence in five is kept apart and scored, and nothing is written.
    let is_a_check = env::args().any(|argument| argument == "--check");
    let words = sources::read(&lists)?;
    let table = Lexicon::build(words.entries.iter().map(|(word, entry)| (word.as_str(), *entry)));
    let people = People::new(&words);
    let (mut rng, mut weights) = (Rng::with_seed(1), vec![0; SIZE]);
    let (mut all, mut apart) = (Vec::new(), Vec::new());
    for (language, script) in LANGUAGES {
        let mut texts = texts::labelled(&labelled.join(format!("{language}.jsonl")))?;
        apart.push(Vec::from_iter(texts.extract_if(.., |_| is_a_check && rng.usize(..5) == 0)));
        let mut examples = Examples::default();
        for (word, is_a_name) in people.spellings(script, &words, &texts, &mut rng) {
            let mut features = Features::default();
            spelling::features(
                script,
                &Vec::from_iter(word.chars().map(|c| words.simplified(c))),
                &mut features,
            );
            examples.add(&features.all, is_a_name);
        }
        examples.learn(&mut weights, 0.0, &mut rng);
        let named = texts.iter().filter(|text| !text.names.is_empty());
        let swapped = Vec::from_iter(
            named
                .flat_map(|text| [text; 2])
                .map(|text| people.swapped_into(script, text, &mut rng)),
        );
        if script == Script::Han {
            let foreign = Foreign::new(&words);
            all.extend(texts.iter().filter_map(|text| foreign.swapped_into(text, &mut rng)));
        }
        all.extend(
            [
                texts,
                swapped,
                office::texts(language, &people, &mut rng)?,
                texts::technical(&lists, language)?,
            ]
            .into_iter()
            .flatten(),
        );
    }
    let mut examples = Examples::default();
    for Text { text, names } in &all {
        Model::new(&table, &weights).candidates(text, |candidate| {
            examples.add(candidate.features, names.contains(&candidate.span))
        });
    }
    examples.learn(&mut weights, 0.15, &mut rng);
    if is_a_check {
        LANGUAGES.iter().zip(&apart).for_each(|((language, _), texts)| {
            report(language, &Model::new(&table, &weights), texts)
        });
        return Ok(());
    }
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("data");
    fs::write(data.join("words.fst"), words.to_fst()?)?;
    Ok(fs::write(data.join("weights.bin"), weights)?)
}

fn report(language: &str, model: &Model, texts: &[Text]) {
    let figures = |least: f32| {
        let (mut hidden, mut names, mut kept, mut harmless) = (0, 0, 0, 0);
        for text in texts {
            let found = model.above(&text.text, |_| least);
            for name in
                text.names.iter().filter(|name| text.text[(*name).clone()].chars().count() > 1)
            {
                names += 1;
                hidden += usize::from(
                    found.iter().any(|span| span.start < name.end && name.start < span.end),
                );
            }
            harmless += usize::from(text.names.is_empty());
            kept += usize::from(text.names.is_empty() && found.is_empty());
        }
        (100.0 * hidden as f32 / names as f32, 100.0 * kept as f32 / harmless as f32)
    };
    let all = Vec::from_iter((-12..12_i8).map(|step| figures(f32::from(step) / 4.0)));
    let hidden = [90.0, 93.0, 96.0]
        .map(|least| all.iter().find(|(_, kept)| *kept >= least).map(|(hidden, _)| *hidden));
    println!(
        "{language}: words of names hidden with 90, 93 and 96% of other lines kept: {hidden:.1?}"
    );
}
