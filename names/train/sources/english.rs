//! The English words, from a spelling dictionary, the US census, Faker, spaCy and WordNet.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use flate2::read::GzDecoder;
use garim_names::lexicon::Class;
use garim_names::script::Script;

use super::{Words, is_in, steps};
use crate::{Result, people};

/// Each file of the census lists the commonest names first. A name gains a rank for each of these
/// lines that it comes before.
const CENSUS: [(&str, Class, [usize; 2]); 3] = [
    ("all.last", Class::Person, [1000, 12_000]),
    ("female.first", Class::Given, [400, 1500]),
    ("male.first", Class::Given, [400, 900]),
];
/// A cluster is a path in a tree, from its lowest bit. Its number keeps this many steps of the path.
const KEPT_STEPS: u32 = 6;
/// A word mostly has no capital if it is commoner without one by more than this many steps.
const MOSTLY: u8 = 3;

impl Words {
    pub(super) fn english(&mut self, folder: &Path) -> Result<()> {
        let dictionary = fs::read_to_string(folder.join("usr/share/dict/american-english"))?;
        for word in dictionary.lines().filter(|word| is_in(Script::Latin, word)) {
            let class =
                if word.starts_with(char::is_lowercase) { Class::Noun } else { Class::Place };
            self.add(&word.to_lowercase(), class);
        }
        self.census_names(folder)?;
        self.faker_names();
        for surname in people::romanised_surnames() {
            self.add_name(surname, Class::Person, 3);
        }
        self.usage(folder)
    }

    /// Adds a given name or a surname, which keeps the highest rank that any source gives it.
    fn add_name(&mut self, name: &str, class: Class, rank: u8) {
        let [surname_rank, given_rank] = &mut self.add(&name.to_lowercase(), class).ranks;
        let known = if matches!(class, Class::Given) { given_rank } else { surname_rank };
        *known = rank.max(*known);
    }

    fn census_names(&mut self, folder: &Path) -> Result<()> {
        for (file, class, limits) in CENSUS {
            let list = fs::read_to_string(folder.join(format!("names-0.3.0/names/dist.{file}")))?;
            for (at, line) in list.lines().enumerate() {
                let name = line.split(' ').next().unwrap_or_default();
                let rank = 1 + limits.iter().filter(|limit| at < **limit).count() as u8;
                self.add_name(name, class, rank);
            }
        }
        Ok(())
    }

    fn faker_names(&mut self) {
        for (locale, [given_names, surnames]) in self.faker.clone() {
            let rank = if locale.starts_with("en") { 2 } else { 1 };
            for (names, class) in [(given_names, Class::Given), (surnames, Class::Person)] {
                for name in names.iter().filter(|name| is_in(Script::Latin, name)) {
                    self.add_name(name, class, rank);
                }
            }
        }
    }

    /// WordNet files each noun under a topic, and marks those that name one particular thing.
    pub(super) fn english_proper_nouns(&mut self, folder: &Path) -> Result<()> {
        const PEOPLE: &str = "18";
        const AN_INSTANCE: &str = " @i ";
        for line in fs::read_to_string(folder.join("usr/share/wordnet/data.noun"))?.lines() {
            let fields = Vec::from_iter(line.split(' '));
            let [_, topic, "n", count, ref rest @ ..] = fields[..] else { continue };
            let is_a_person = topic == PEOPLE && line.contains(AN_INSTANCE);
            for word in rest.iter().step_by(2).take(usize::from_str_radix(count, 16)?) {
                if is_in(Script::Latin, word) && word.starts_with(char::is_uppercase) {
                    let class = if is_a_person { Class::Attached } else { Class::Other };
                    self.add(&word.to_lowercase(), class);
                }
            }
        }
        Ok(())
    }

    /// Reads how often each word has a capital, and which words are used alike.
    fn usage(&mut self, folder: &Path) -> Result<()> {
        let clusters = spacy_table(folder, "cluster")?;
        let numbers = numbers_of_clusters(&clusters);
        // A word with a capital is sorted before the same word without.
        for (word, share) in spacy_table(folder, "prob")? {
            let frequency = steps(share);
            let has_inner_capitals = word.chars().skip(1).any(char::is_uppercase);
            if !is_in(Script::Latin, &word) || has_inner_capitals || frequency == 0 {
                continue;
            }
            let key = word.to_lowercase();
            let has_a_capital = key != word;
            let entry = self.entries.entry(key).or_default();
            if has_a_capital {
                entry.capitalised = frequency;
            } else {
                entry.frequency = frequency;
            }
            // A word's cluster is that of its capitalised form, unless it mostly has no capital.
            let link = numbers[&(clusters[&word] as u32)];
            if link != 0 && (has_a_capital || frequency > entry.capitalised + MOSTLY) {
                entry.link = link;
            }
        }
        Ok(())
    }
}

fn spacy_table(folder: &Path, name: &str) -> Result<BTreeMap<String, f64>> {
    let file =
        File::open(folder.join(format!("spacy_lookups_data/data/en_lexeme_{name}.json.gz")))?;
    Ok(serde_json::from_reader(BufReader::new(GzDecoder::new(file)))?)
}

/// Gives each cluster's path a number that fits in an entry's link.
fn numbers_of_clusters(clusters: &BTreeMap<String, f64>) -> HashMap<u32, u16> {
    let paths = BTreeSet::from_iter(clusters.values().map(|path| *path as u32));
    let number = |(path, index): (u32, u16)| {
        let first_steps = (path % (1 << KEPT_STEPS)) as u16;
        (path, index << KEPT_STEPS | first_steps)
    };
    paths.into_iter().zip(0..).map(number).collect()
}
