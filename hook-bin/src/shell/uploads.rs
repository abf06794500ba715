//! The files on this computer that a script hands to the network.

use super::command::Command;
use super::network::Network;
use super::script::Script;
use crate::base::{is_among, mentions};

/// Each takes its sources, and then its destination.
const COPIERS: &str = "scp rsync rclone gsutil gcloud aws azcopy";
/// What follows one of these is written to, or proves who is asking.
const NOT_SENT: &str = "-o --output --out --output-document -outfile --dump-header -c --cookie-jar -b --cookie \
    -k --config -i --key --cert --cacert -e --netrc-file -h --header -u --user --credentials";
const PUTTING: &str = "upload put post create add attach import send edit";
/// In code, in lower case.
const PUTS: &str = ".post( .put( .patch( 'post' \"post\" upload storbinary storlines put_object urlopen( .sendall(";

impl Script {
    /// The words that may name such a file, each with the command whose folder it starts from.
    pub fn uploaded(&self) -> Vec<(&Command, &str)> {
        let mut all = Vec::new();
        for command in &self.commands {
            if command.network().is_none() || command.name == "git" {
                continue;
            }
            let words = words_that_may_be_sent(command);
            let inputs = command.inputs.iter().map(String::as_str);
            for word in files_among(&words, command).into_iter().chain(inputs) {
                all.push((command, word));
            }
            if is_fed_only_credentials(command, &words) {
                continue;
            }
            for source in self.feeding(command).filter(|source| !only_lists(source)) {
                let inputs = source.inputs.iter().map(String::as_str);
                for word in source.operands().chain(inputs) {
                    all.push((source, word));
                }
            }
        }
        all
    }

    /// The code that puts something on the network, which may be any file that it names.
    pub fn uploading_codes(&self) -> impl Iterator<Item = String> {
        self.codes().filter(|code| mentions(&code.to_lowercase(), PUTS) && self.uses_the_network())
    }
}

fn words_that_may_be_sent(command: &Command) -> Vec<&str> {
    let pairs = command.pairs().filter(|(flag, _)| !is_not_sent(command, flag));
    pairs.map(|(_, word)| word).collect()
}

/// What may be the names of files to upload, among those words of a command.
fn files_among<'a>(words: &[&'a str], command: &Command) -> Vec<&'a str> {
    if command.is_among(COPIERS) {
        let mut operands = words.to_vec();
        operands.retain(|word| !word.starts_with('-'));
        // The colon of a drive, as in `C:\`, does not make a place remote.
        let is_remote = |word: &&str| word.find(':').is_some_and(|at| at > 1);
        let destination = operands.iter().rposition(is_remote);
        operands.truncate(destination.unwrap_or(0));
        operands
    } else if is_told_to_put(command) {
        words.iter().flat_map(|word| word.split(',')).map(file_in).collect()
    } else {
        Vec::new()
    }
}

/// Whether what is substituted into a command goes only where it proves who is asking, such as into
/// a header. `words` are those that may be sent.
fn is_fed_only_credentials(command: &Command, words: &[&str]) -> bool {
    let has_a_substitution = command.texts().any(|word| word.contains("$()"));
    let sends_what_it_is_fed = words.iter().any(|word| word.contains("$()") || word.ends_with('-'));
    has_a_substitution && !sends_what_it_is_fed
}

fn is_not_sent(command: &Command, flag: &str) -> bool {
    let is_a_switch = flag == "-i" && command.name == "curl"
        || flag == "-c" && command.network() != Some(Network::Web);
    !is_a_switch && is_among(NOT_SENT, &flag.to_lowercase())
}

fn is_told_to_put(command: &Command) -> bool {
    let needs_a_verb = matches!(command.network(), Some(Network::Other | Network::Client));
    let is_a_verb = |word: &str| word.starts_with('+') || is_among(PUTTING, word);
    !needs_a_verb || command.operands().any(is_a_verb)
}

fn only_lists(command: &Command) -> bool {
    command.is_among("ls dir find echo printf wc stat du test md5sum sha256sum")
        || command.network().is_some()
}

/// `list.csv` in `file=@list.csv;type=text/csv`, and in `--post-file=list.csv`.
fn file_in(word: &str) -> &str {
    let start = word.find(['@', '<']).or(word.find('=')).map_or(0, |at| at + 1);
    word[start..].split(';').next().unwrap_or_default().trim_matches('"')
}
