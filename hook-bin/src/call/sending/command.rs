//! Sends by a program that a shell runs.

use super::send::{Sending, has_an_endpoint};
use crate::base::{is_among, mentions};
use crate::call::addresses;
use crate::detect;
use crate::shell::{Command, Network, Script};

/// As a client's subcommand, without a `+` before it.
const VERBS: &str =
    "send send-email send-raw-email sendemail reply reply-all replyall forward fwd autoreply";
/// With one of these, a mail also goes to people whom the command does not name.
const ANSWERS: &str = "reply reply-all replyall autoreply";
/// Settings that make the mailbox send by itself.
const AUTOMATIC: &str = "autoforward updateautoforwarding forwarding vacation updatevacation";
const SWITCHING_ON: &str = "update enable create set add updateautoforwarding updatevacation";
const EXCHANGE_FORWARDS: &str =
    "-forwardto -redirectto -forwardasattachmentto -forwardingsmtpaddress -forwardingaddress";
/// What follows one of these flags is not a recipient.
const NOT_TO: &str = "-r -f -from --from --mail-from -u --user --account -s -subject --subject -body --body --body-html --reply-to -replyto -userid --query";
const TO: &str = "-to --to -cc --cc -bcc --bcc -c -b --mail-rcpt";
const ATTACHING: &str = "-a --attach --attachment -attachments --file";

/// `None` if the command sends nothing.
pub fn read(command: &Command, script: &Script) -> Option<Sending> {
    if !sends(command) {
        return None;
    }
    let addressed = addressed_words(command);
    let fed = script.feeding(command).flat_map(Command::texts);
    let mail = Vec::from_iter(fed.chain([command.input.as_str()]));
    let headers = recipient_headers(&mail);
    let named = addressed.iter().map(|(_, word)| *word).chain(headers.iter().copied());
    Some(Sending {
        recipients: named.flat_map(detect::contacts).map(str::to_owned).collect(),
        has_unseen: may_reach_others(command, &addressed, &headers),
        has_attachment: may_have_an_attachment(command, &mail),
    })
}

/// Whether the message may go to someone whom neither these arguments nor these headers name.
fn may_reach_others(command: &Command, addressed: &[(&str, &str)], headers: &[&str]) -> bool {
    let has = |list| has_subcommand(command, list);
    let answers_whoever_writes =
        has(AUTOMATIC) && !has("autoforward updateautoforwarding forwarding");
    // With `-t`, the recipients are those in the mail's own headers.
    let has_unread_headers = command.has(&["-t"]) && headers.is_empty();
    let takes_a_whole_mail = command.network() == Some(Network::Web) || has("draft drafts");
    let has_a_variable = command.texts().any(|word| word.contains('$'));
    has(ANSWERS)
        || answers_whoever_writes
        || addressed.iter().any(|(before, word)| may_stand_for_anyone(command, before, word))
        || headers.iter().any(|line| line.contains('$'))
        || has_unread_headers
        || (takes_a_whole_mail && has_a_variable)
}

/// `mail` has the texts that are fed to the command.
fn may_have_an_attachment(command: &Command, mail: &[&str]) -> bool {
    let shows_one = |text: &str| {
        mentions(&text.to_lowercase(), "content-disposition: \"attachments\" attachment=@")
    };
    has_flag(command, ATTACHING)
        || has_subcommand(command, "forward fwd draft drafts")
        || command.texts().any(shows_one)
        || mail.iter().copied().any(shows_one)
}

fn sends(command: &Command) -> bool {
    if command.has(&["--help", "--version", "--dry-run", "-whatif"]) {
        return false;
    }
    match command.network() {
        Some(Network::Post) => true,
        Some(Network::Mailbox) => {
            let names_someone = subcommands(command).next().is_some() && !command.has(&["-f"]);
            names_someone || command.has(&["-t", "-s"])
        }
        Some(Network::Client) => client_sends(command),
        Some(Network::Web) => command.texts().any(|text| has_an_endpoint(&text.to_lowercase())),
        Some(Network::Other) | None => has_flag(command, EXCHANGE_FORWARDS),
    }
}

fn client_sends(command: &Command) -> bool {
    let has = |list| has_subcommand(command, list);
    let only_drafts = command.has(&["--draft"]) || has("draft drafts") && !has("send");
    let is_a_forwarding_filter =
        has("filter filters") && command.texts().any(|word| word.contains("forward"));
    let switches_on = has(SWITCHING_ON) && !has("disable") && !command.has(&["--disable"]);
    let sends_now = has(VERBS) && !only_drafts;
    let sends_from_now_on = (has(AUTOMATIC) || is_a_forwarding_filter) && switches_on;
    let invites = has_flag(command, "--attendees --attendee --add-attendee");
    sends_now || sends_from_now_on || invites
}

/// The first few words that are no flags. What follows `search` is only what is looked for.
fn subcommands(command: &Command) -> impl Iterator<Item = String> {
    const MOST_WORDS: usize = 5;
    let words = command.operands().take(MOST_WORDS).take_while(|word| *word != "search");
    words.map(|word| word.trim_start_matches('+').to_lowercase())
}

fn has_subcommand(command: &Command, list: &str) -> bool {
    subcommands(command).any(|word| is_among(list, &word))
}

fn has_flag(command: &Command, list: &str) -> bool {
    command.arguments.iter().any(|word| is_among(list, &flag(word)))
}

/// The arguments that may name a recipient, each after the one before it.
fn addressed_words(command: &Command) -> Vec<(&str, &str)> {
    let is_for_something_else =
        |word: &str| is_among(NOT_TO, &flag(word)) || is_among(ATTACHING, &flag(word));
    let may_name_one = |(before, word): &(&str, &str)| {
        let is_its_value = is_for_something_else(before) && !before.contains('=');
        !is_its_value && !is_for_something_else(word)
    };
    command.pairs().filter(may_name_one).collect()
}

/// The To, Cc and Bcc lines of a mail that is fed to the command.
fn recipient_headers<'a>(mail: &[&'a str]) -> Vec<&'a str> {
    let lines = mail.iter().flat_map(|text| text.lines()).flat_map(|line| line.split(r"\n"));
    let is_one = |line: &&str| {
        line.split_once(':')
            .is_some_and(|(name, _)| is_among("to cc bcc", &name.trim().to_lowercase()))
    };
    lines.filter(is_one).collect()
}

/// Whether an argument names its recipient by a variable, an alias or a file.
fn may_stand_for_anyone(command: &Command, before: &str, word: &str) -> bool {
    let takes_bare_recipients =
        command.network() == Some(Network::Mailbox) || command.is(&["sendmail", "msmtp"]);
    let is_a_recipient = is_among(TO, &flag(before))
        || is_among(TO, &flag(word)) && word.contains('=')
        || takes_bare_recipients && !word.starts_with('-');
    if !is_a_recipient {
        return false;
    }
    let is_unread = |name: &String| detect::contacts(name).next().is_none();
    word.contains(['$', '{']) || addresses::recipients(word).iter().any(is_unread)
}

/// A flag's name, without any value that is joined to it.
fn flag(word: &str) -> String {
    word.split('=').next().unwrap_or_default().to_lowercase()
}
