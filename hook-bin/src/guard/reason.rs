//! Everything that can be said against a call, and its words.

use jiff::Timestamp;

use super::danger::Danger;
use crate::base::{Argument, Counts, Message, clock_to_the_second};
use crate::call::Obstacle;
use crate::call::uploads::Upload;
use crate::msg;

#[derive(Clone, PartialEq)]
pub enum Reason {
    Obstacle(Obstacle),
    /// It would be judged together with the values of an earlier call of its reply.
    FollowsValues,
    /// It would write values into instructions that nothing can mask.
    ValuesInInstructions,
    /// It would write values to a protected path, for which the server is asked whatever a hook says.
    ValuesInAProtectedFile,
    /// Nothing can mask the page that it fetches.
    UncheckedPage,
    /// Claude asks to see these values.
    ShowsValues(Counts),
    /// Claude would search the web for them, and so see them.
    SearchesForValues(Counts),
    SecretsAreNeverShown,
    /// Claude asks to see a value, and names no tag.
    NothingToShow,
    ValuesOnTheNetwork(Counts),
    ValuesOnTheWeb(Counts),
    /// The person is asked in place of the server, which would get the values.
    ValuesWouldBeJudged(Counts),
    /// Claude Code would ask, and offer to save the values in a rule.
    ValuesWouldBeSaved(Counts),
    Upload(Upload),

    /// The person's rules cannot be read, for this cause.
    BrokenPolicy(Message),
    BrokenCompanyPolicy(Message),
    Dangerous(Danger),
    EndangersGarim,
    Sends,
    /// A rule about sends objects to these recipients, for this cause.
    Breach {
        names: Option<String>,
        cause: Message,
    },
    /// The field of this name does not pass its rule.
    Field(String),
    /// A rate limit is reached until then.
    Limit(Timestamp),
    /// A rate limit is reached, and the person may go past it.
    OverTheLimit,
    Unapproved,
    ApprovalSpent,
    ApprovalUnsure,
    /// It goes to someone whom Claude had not named when it asked.
    NotAsOffered,
    /// What the person wrote as their rule's reason.
    OwnWords(String),
    /// The sentence of the person's rule that asks.
    OwnRule(Message),

    /// The dialog covers this many sends.
    Batch(usize),
    /// The rules will stop this many other sends of the reply, the first for this reason.
    OthersStopped(usize, Box<Self>),
    BatchDeclined,
    FirstTimeTo(String),
    To(String),
    ToUnseen,
    AlsoToUnseen,
    /// The person would be asked, in a mode that does not ask.
    CannotAsk,
}

impl Reason {
    pub fn message(&self) -> Message {
        match self.clone() {
            Self::Obstacle(
                Obstacle::Tag(words) | Obstacle::Locked(words) | Obstacle::BringsValues(words),
            ) => words,
            Self::Obstacle(Obstacle::HoldsANote) => msg!("refuse-note"),
            Self::Obstacle(Obstacle::OverwritesTheUnseen) => msg!("refuse-unseen"),
            Self::FollowsValues => msg!("refuse-again"),
            Self::ValuesInInstructions => msg!("refuse-instructions"),
            Self::ValuesInAProtectedFile => msg!("refuse-protected"),
            Self::UncheckedPage => msg!("ask-page"),
            Self::ShowsValues(counts) => msg!("ask-show", counts = counts),
            Self::SearchesForValues(counts) => msg!("ask-search", counts = counts),
            Self::SecretsAreNeverShown => msg!("refuse-secret"),
            Self::NothingToShow => msg!("refuse-no-tag"),
            Self::ValuesOnTheNetwork(counts) => msg!("ask-network", counts = counts),
            Self::ValuesOnTheWeb(counts) => msg!("ask-web", counts = counts),
            Self::ValuesWouldBeJudged(counts) => msg!("ask-auto", counts = counts),
            Self::ValuesWouldBeSaved(counts) => msg!("ask-once", counts = counts),
            Self::Upload(Upload::Holds { name, counts }) => {
                msg!("ask-upload", file = name, counts = counts)
            }
            Self::Upload(Upload::Unchecked { name }) => msg!("ask-upload-unchecked", file = name),

            Self::BrokenCompanyPolicy(cause) => msg!("guard-company-broken", cause = cause),
            Self::BrokenPolicy(cause) => msg!("guard-broken", cause = cause),
            Self::Dangerous(danger) => danger.message(),
            Self::EndangersGarim => msg!("guard-protect"),
            Self::Sends => msg!("guard-send"),
            Self::Breach { names, cause } => {
                msg!("guard-mail", names = or_someone(names), cause = cause)
            }
            Self::Field(name) => msg!("guard-field", field = name),
            Self::Limit(until) => msg!("guard-limit", at = clock_to_the_second(until)),
            Self::OverTheLimit => msg!("guard-over-limit"),
            Self::Unapproved => msg!("guard-unapproved"),
            Self::ApprovalSpent => msg!("guard-spent"),
            Self::ApprovalUnsure => msg!("guard-unsure"),
            Self::NotAsOffered => msg!("guard-not-offered"),
            Self::OwnWords(words) => as_a_sentence(words.trim()),
            Self::OwnRule(sentence) => msg!("guard-rule", rule = sentence),

            Self::Batch(count) => msg!("guard-batch", count = count),
            Self::OthersStopped(count, first) => {
                msg!("guard-batch-stopped", count = count, reason = first.message())
            }
            Self::BatchDeclined => msg!("guard-batch-declined"),
            Self::FirstTimeTo(names) => msg!("guard-to-new", names = names),
            Self::To(names) => msg!("guard-to", names = names),
            Self::ToUnseen => msg!("guard-to-unseen"),
            Self::AlsoToUnseen => msg!("guard-to-others"),
            Self::CannotAsk => msg!("guard-cannot-ask"),
        }
    }

    /// The sentence that the log keeps about a mail that breaks a rule.
    pub fn about_the_mail(&self, is_stopped: bool) -> Option<Message> {
        match self.clone() {
            Self::Breach { names, cause } if is_stopped => {
                Some(msg!("guard-mail-stopped", names = or_someone(names), cause = cause))
            }
            Self::Breach { .. } => Some(self.message()),
            _ => None,
        }
    }

    /// Whether it only tells the person more about a question, and is no cause of it.
    pub fn is_a_detail(&self) -> bool {
        matches!(
            self,
            Self::OwnRule(_)
                | Self::FirstTimeTo(_)
                | Self::To(_)
                | Self::ToUnseen
                | Self::AlsoToUnseen
        )
    }
}

/// Another sentence follows the person's words, so they get a full stop if they have none.
fn as_a_sentence(words: &str) -> Message {
    const STOPS: [char; 9] = ['.', '!', '?', '…', ':', '。', '！', '？', '：'];
    const CLOSING_MARKS: [char; 8] = ['"', '\'', '”', '’', '」', '』', ')', '）'];
    if words.is_empty() || words.trim_end_matches(CLOSING_MARKS).ends_with(STOPS) {
        msg!("guard-own", words = words)
    } else {
        msg!("guard-own-without-stop", words = words)
    }
}

fn or_someone(names: Option<String>) -> Argument {
    match names {
        Some(names) => names.into(),
        None => msg!("guard-someone").into(),
    }
}
