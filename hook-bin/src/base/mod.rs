//! What every other module shares: kinds of value, errors, languages and messages.

pub mod bytes;
mod counts;
pub mod endings;
mod error;
mod failure;
pub mod git;
pub mod json_text;
mod kind;
mod language;
mod message;
pub mod place;
pub mod splice;
pub mod text;
mod time;
pub mod typo;
mod unreadable;
mod value;

pub use counts::Counts;
pub use error::{Error, IoContext, Result};
pub use failure::{Cause, Failure};
pub use kind::Kind;
pub use language::Language;
pub use message::{Argument, Message, name_of};
pub use time::{clock, clock_to_the_second, day_and_time, duration, hours_as_meant};
pub use unreadable::{NoCopy, Unreadable};
pub use value::{Basis, Form, Support};

/// Whether a word is in a list that is written as one text, with spaces between its words.
pub fn is_among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

/// Whether a text has one of a list's words anywhere in it.
pub fn mentions(text: &str, list: &str) -> bool {
    list.split_whitespace().any(|word| text.contains(word))
}

/// The words of a name such as `send_message`, `sendMessage` or `send-message`, in lower case.
pub fn words_of_a_name(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut before = ' ';
    for character in name.chars() {
        if character.is_ascii_uppercase() && before.is_ascii_lowercase() {
            spaced.push('_');
        }
        spaced.push(character.to_ascii_lowercase());
        before = character;
    }
    spaced.split(['_', '-', '.', ' ']).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
