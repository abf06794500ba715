//! Sends in a program's text.

use super::endpoints;
use super::send::Sending;
use crate::base::{is_among, mentions};
use crate::claude::tools;
use crate::detect;

/// What the code must name, and then one of the things that it must do. In lower case, without spaces.
const WAYS: [(&str, &str); 7] = [
    ("smtplib nodemailer yagmail net::smtp", ""),
    (
        "outlook.application smtpclient cdo.message mailkit exchangelib o365 sendgrid flask_mail redmail",
        ".send( .sendmailasync( .send_and_save(",
    ),
    ("googleapis googleapiclient", "messages().send( drafts().send( messages.send( drafts.send("),
    ("slack", "chat_postmessage chat.postmessage"),
    ("twilio", "messages.create("),
    ("boto3", ".send_email( .send_raw_email("),
    ("resend", "emails.send("),
];
/// These have a `send` that takes no brackets.
const PROGRAMS: &str = r#"application"mail" app"mail" application"microsoftoutlook" application"messages" application("mail") application('mail') outlook.application cdo.message"#;
const ATTACHING: &str = "attachment mimebase mimeapplication mimeimage add_file";
/// An address after one of these is the sender's.
const SENDERS: &str = "from sender login user username account me";

pub fn read(code: &str) -> Option<Sending> {
    let is_a_comment =
        |line: &&str| ["# ", "// ", "-- "].iter().any(|mark| line.trim_start().starts_with(mark));
    let code = Vec::from_iter(code.lines().filter(|line| !is_a_comment(line))).join("\n");
    let lower = code.to_lowercase();
    let packed = lower.replace([' ', '\\'], "");
    let says_send = || {
        let is_the_verb = |line: &str| {
            line.trim_end().ends_with(".send")
                || line.contains(".send(")
                || line
                    .split('"')
                    .step_by(2)
                    .flat_map(str::split_whitespace)
                    .any(|word| word == "send")
        };
        lower.lines().any(is_the_verb)
    };
    let sends = WAYS.iter().any(|(names, acts)| {
        mentions(&packed, names) && (acts.is_empty() || mentions(&packed, acts))
    }) || mentions(&packed, PROGRAMS) && says_send()
        || endpoints::is_in(&lower) && mentions(&packed, "post urlopen");
    sends.then(|| Sending {
        recipients: recipients(&code),
        has_unseen: true,
        has_attachment: mentions(&packed, ATTACHING),
    })
}

fn recipients(code: &str) -> Vec<String> {
    let (mut all, mut senders) = (Vec::new(), Vec::new());
    for line in code.split(['\n', ';']) {
        for contact in detect::contacts(line) {
            let before = line
                .split(contact)
                .next()
                .unwrap_or_default()
                .trim_end_matches(|c: char| !c.is_alphanumeric());
            let name = before
                .rsplit(|c: char| !c.is_alphanumeric() && c != '_')
                .next()
                .unwrap_or_default();
            let is_first_of_several = ["send", "sendmail"].contains(&&*name.to_lowercase())
                && line.split_once(contact).is_some_and(|(_, rest)| rest.contains(','));
            let is_the_sender = is_first_of_several
                || tools::words(name).iter().any(|word| is_among(SENDERS, word));
            if is_the_sender { &mut senders } else { &mut all }.push(contact.to_owned());
        }
    }
    all.retain(|contact| !senders.contains(contact));
    all
}
