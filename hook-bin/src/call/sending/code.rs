//! Sends in a program's text.

use super::send::{Sending, has_an_endpoint};
use crate::base::words_of_a_name;
use crate::base::{is_among, mentions};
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
/// The mail programs that AppleScript or COM can drive, in lower case and without spaces.
const MAIL_PROGRAMS: &str = r#""mail" 'mail' "mail.app" "messages" 'messages' outlook" outlook' com.apple.mail
    com.apple.mobilesms com.apple.ichat com.microsoft.outlook outlook.application cdo.message"#;
const ATTACHING: &str = "attachment mimebase mimeapplication mimeimage add_file";
/// An address after one of these is the sender's.
const SENDERS: &str = "from sender login user username account me";

/// `None` if the code sends nothing.
pub fn read(code: &str) -> Option<Sending> {
    let is_a_comment =
        |line: &&str| ["# ", "// ", "-- "].iter().any(|mark| line.trim_start().starts_with(mark));
    let code = Vec::from_iter(code.lines().filter(|line| !is_a_comment(line))).join("\n");
    let lower = code.to_lowercase();
    let packed = lower.replace([' ', '\\'], "");

    let uses_a_library = WAYS.iter().any(|(names, acts)| {
        mentions(&packed, names) && (acts.is_empty() || mentions(&packed, acts))
    });
    let drives_a_program = mentions(&packed, "app cdo.message") && mentions(&packed, MAIL_PROGRAMS);
    let posts_to_a_service = has_an_endpoint(&lower) && mentions(&packed, "post urlopen");
    let has_a_program_send = drives_a_program && says_send(&lower);
    if !(uses_a_library || has_a_program_send || posts_to_a_service) {
        return None;
    }
    Some(Sending {
        recipients: recipients(&code),
        has_unseen: true,
        has_attachment: mentions(&packed, ATTACHING),
    })
}

/// Whether the code has the command `send`, which in these languages needs no brackets.
///
/// A string may run over several lines, and the code may itself be inside another language's string,
/// so a `send` counts if it is outside the quotes of its own line or of the whole text.
fn says_send(code: &str) -> bool {
    let has_it_outside_quotes = |text: &str| {
        // `osascript` takes each line after a flag, with or without a space between.
        let text = text.replace("\\\"", "").replace("-esend", "send");
        let outside = text.split('"').step_by(2);
        let mut words =
            outside.flat_map(|part| part.split(|c: char| !c.is_alphanumeric() && c != '_'));
        words.any(|word| word == "send")
    };
    code.contains(".send(")
        || has_it_outside_quotes(code)
        || code.lines().any(has_it_outside_quotes)
}

/// The addresses and phone numbers in the code, other than the sender's own.
fn recipients(code: &str) -> Vec<String> {
    let mut recipients = Vec::new();
    let mut senders = Vec::new();
    for statement in code.split(['\n', ';']) {
        for contact in detect::contacts(statement) {
            if is_the_sender(statement, contact) {
                senders.push(contact.to_owned());
            } else {
                recipients.push(contact.to_owned());
            }
        }
    }
    recipients.retain(|contact| !senders.contains(contact));
    recipients
}

/// Goes by the name just before the address, as in `sender = …` or `sendmail(…, …)`.
fn is_the_sender(statement: &str, contact: &str) -> bool {
    let (before, after) = statement.split_once(contact).unwrap_or_default();
    let before = before.trim_end_matches(|c: char| !c.is_alphanumeric());
    let name = before.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default();
    let is_the_first_argument =
        is_among("send sendmail", &name.to_lowercase()) && after.contains(',');
    is_the_first_argument || words_of_a_name(name).iter().any(|word| is_among(SENDERS, word))
}
