//! Sends by a program that a shell runs.

use super::endpoints;
use super::send::Sending;
use crate::base::{is_among, mentions};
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

pub fn read(command: &Command, script: &Script) -> Option<Sending> {
    let verbs = Vec::from_iter(
        command
            .operands()
            .take(5)
            .take_while(|word| *word != "search")
            .map(|word| word.trim_start_matches('+').to_lowercase()),
    );
    let has = |list: &str| verbs.iter().any(|verb| is_among(list, verb));
    let has_flag = |list: &str| command.arguments.iter().any(|word| is_among(list, &flag(word)));
    let sends = match command.network() {
        _ if command.has(&["--help", "--version", "--dry-run", "-whatif"]) => false,
        Some(Network::Mailbox) => {
            !verbs.is_empty() && !command.has(&["-f"]) || command.has(&["-t", "-s"])
        }
        Some(Network::Client) => {
            let only_drafts = command.has(&["--draft"]) || has("draft drafts") && !has("send");
            let is_off = has("disable") || command.has(&["--disable"]);
            let forwards =
                has("filter filters") && command.texts().any(|word| word.contains("forward"));
            has(VERBS) && !only_drafts
                || (has(AUTOMATIC) || forwards) && has(SWITCHING_ON) && !is_off
                || has_flag("--attendees --attendee --add-attendee")
        }
        Some(Network::Web) => command.texts().any(|text| endpoints::is_in(&text.to_lowercase())),
        network => network == Some(Network::Post) || has_flag(EXCHANGE_FORWARDS),
    };
    if !sends {
        return None;
    }
    let is_a_mailbox = command.network() == Some(Network::Mailbox);
    let is_other = |word: &str| is_among(NOT_TO, &flag(word)) || is_among(ATTACHING, &flag(word));
    let words =
        Vec::from_iter(command.pairs().filter(|(before, word)| {
            !(is_other(before) && !before.contains('=') || is_other(word))
        }));
    // A variable, an alias or a file may stand for anyone.
    let is_unseen = |(before, word): &(&str, &str)| {
        let is_a_recipient = is_among(TO, &flag(before))
            || is_among(TO, &flag(word)) && word.contains('=')
            || (is_a_mailbox || command.is(&["sendmail", "msmtp"])) && !word.starts_with('-');
        is_a_recipient
            && word.split(',').any(|part| {
                part.contains(['$', '{'])
                    || !part.is_empty() && detect::contacts(part).next().is_none()
            })
    };
    let mail = Vec::from_iter(
        script.feeding(command).flat_map(Command::texts).chain([command.input.as_str()]),
    );
    let headers =
        mail.iter().flat_map(|text| text.lines()).flat_map(|line| line.split(r"\n")).filter(
            |line| {
                line.split_once(':')
                    .is_some_and(|(name, _)| is_among("to cc bcc", &name.trim().to_lowercase()))
            },
        );
    let headers = Vec::from_iter(headers);
    let texts = words.iter().map(|(_, word)| *word).chain(headers.iter().copied());
    let is_raw = command.network() == Some(Network::Web) || has("draft drafts");
    Some(Sending {
        recipients: texts.flat_map(detect::contacts).map(str::to_owned).collect(),
        has_unseen: has(ANSWERS)
            || has(AUTOMATIC) && !has("autoforward updateautoforwarding forwarding")
            || words.iter().any(is_unseen)
            || headers.iter().any(|line| line.contains('$'))
            || command.has(&["-t"]) && headers.is_empty()
            || is_raw && command.texts().any(|word| word.contains('$')),
        has_attachment: has_flag(ATTACHING)
            || has("forward fwd draft drafts")
            || command.texts().chain(mail).any(|text| {
                mentions(&text.to_lowercase(), "content-disposition: \"attachments\" attachment=@")
            }),
    })
}

fn flag(word: &str) -> String {
    word.split('=').next().unwrap_or_default().to_lowercase()
}
