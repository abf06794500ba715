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
        for command in self
            .commands
            .iter()
            .filter(|command| command.network().is_some() && command.name != "git")
        {
            let words = Vec::from_iter(
                command
                    .pairs()
                    .filter(|(flag, _)| !is_not_sent(command, flag))
                    .map(|(_, word)| word),
            );
            let named = if command.is_among(COPIERS) {
                let operands =
                    Vec::from_iter(words.iter().copied().filter(|word| !word.starts_with('-')));
                let remote =
                    operands.iter().rposition(|word| word.find(':').is_some_and(|at| at > 1));
                operands[..remote.unwrap_or(0)].to_vec()
            } else if is_told_to_put(command) {
                words.iter().flat_map(|word| word.split(',')).map(file_in).collect()
            } else {
                Vec::new()
            };
            let named = named.into_iter().chain(command.inputs.iter().map(String::as_str));
            all.extend(named.map(|word| (command, word)));
            // What is put in a header proves who is asking.
            let is_in_a_header = command.texts().any(|word| word.contains("$()"))
                && !words.iter().any(|word| word.contains("$()") || word.ends_with('-'));
            for source in
                self.feeding(command).filter(|source| !is_in_a_header && !only_lists(source))
            {
                all.extend(
                    source
                        .operands()
                        .chain(source.inputs.iter().map(String::as_str))
                        .map(|word| (source, word)),
                );
            }
        }
        all
    }

    /// The code that puts something on the network, which may be any file that it names.
    pub fn uploading_codes(&self) -> impl Iterator<Item = String> {
        self.codes().filter(|code| mentions(&code.to_lowercase(), PUTS) && self.uses_the_network())
    }
}

fn is_not_sent(command: &Command, flag: &str) -> bool {
    let is_a_switch = flag == "-i" && command.name == "curl"
        || flag == "-c" && command.network() != Some(Network::Web);
    !is_a_switch && is_among(NOT_SENT, &flag.to_lowercase())
}

fn is_told_to_put(command: &Command) -> bool {
    let has_verb = || {
        command
            .operands()
            .any(|word| is_among(PUTTING, word.trim_start_matches('+')) || word.starts_with('+'))
    };
    !matches!(command.network(), Some(Network::Other | Network::Client)) || has_verb()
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
