//! Mail addresses: a text of them, as in a `To` field, and those that a rule names.

use std::collections::HashSet;

use secrecy::ExposeSecret;

use crate::base::text::visible;
use crate::detect;

const SEPARATORS: [char; 6] = [',', ';', '\n', '，', '；', '、'];

/// Whom a rule names. Each is in lower case.
pub enum Party {
    /// With its subdomains.
    Domain(String),
    /// An address, a phone number or a chat's `#channel`, in its usual spelling.
    One(String),
}

/// The usual spelling of a recipient, which is the same for each way to write it.
pub fn usual(name: &str) -> String {
    let bare = only_address(name).unwrap_or(name.trim()).trim_end_matches('.');
    match detect::whole(bare) {
        Some(found) => found.normal.expose_secret().to_lowercase(),
        None => bare.to_lowercase(),
    }
}

/// The bare address, if the text is exactly one address, with or without its name.
fn only_address(text: &str) -> Option<&str> {
    match addresses(text)?[..] {
        [only] => Some(only),
        _ => None,
    }
}

impl Party {
    pub fn parse(typed: &str) -> Option<Self> {
        let domain = typed.trim().trim_start_matches(['*', '@', '.']).to_lowercase();
        if detect::domain_length(domain.as_bytes()) == Some(domain.len()) {
            return Some(Self::Domain(domain));
        }
        let name = usual(typed);
        (is_an_address(&name) || name.starts_with('#')).then_some(Self::One(name))
    }

    pub fn includes(&self, other: &Self) -> bool {
        match (self, other) {
            (_, Self::One(name)) => self.covers(name),
            (Self::Domain(own), Self::Domain(domain)) => is_in_domain(&format!("@{domain}"), own),
            (Self::One(_), Self::Domain(_)) => false,
        }
    }

    pub fn covers(&self, recipient: &str) -> bool {
        let recipient = usual(recipient);
        match self {
            Self::Domain(own) => is_in_domain(&recipient, own),
            Self::One(own) => *own == recipient || without_suffix(&recipient).as_ref() == Some(own),
        }
    }
}

/// Whether the address is at this domain or at one of its subdomains.
fn is_in_domain(address: &str, domain: &str) -> bool {
    let Some((_, host)) = address.rsplit_once('@') else { return false };
    host.strip_suffix(domain).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
}

/// Gives `sam@…` for `sam+news@…`, which is Sam's mailbox too.
fn without_suffix(address: &str) -> Option<String> {
    let (name, _) = address.split_once('+')?;
    let (_, host) = address.rsplit_once('@')?;
    Some(format!("{name}@{host}"))
}

/// Whether this is one mail address or phone number. A name, a variable or a list's id says nothing
/// of who gets the message.
pub fn is_an_address(name: &str) -> bool {
    let is_one_mailbox = only_address(name).is_some()
        && name.matches('@').count() == 1
        && !name.contains(['$', '{']);
    is_one_mailbox || detect::contacts(name).eq([name])
}

/// The bare addresses, if the text is nothing but addresses, with or without their names.
pub fn addresses(text: &str) -> Option<Vec<&str>> {
    let entries = entries(text);
    let is_all_read = entries.iter().all(|entry| entry.other_words.is_empty());
    let found = Vec::from_iter(entries.into_iter().flat_map(|entry| entry.addresses));
    (is_all_read && !found.is_empty()).then_some(found)
}

/// Everyone whom a recipients' field names: each address that can be read, and the rest as it is
/// written, since that may be an alias or a channel.
pub fn recipients(text: &str) -> Vec<String> {
    let mut found = Vec::new();
    for entry in entries(text) {
        found.extend(entry.addresses.into_iter().map(str::to_owned));
        if !entry.other_words.is_empty() {
            found.push(entry.other_words.join(" "));
        }
    }
    found
}

/// What stands between two commas of a list of recipients.
#[derive(Default)]
struct Entry<'a> {
    addresses: Vec<&'a str>,
    /// The words that are neither an address nor the name or comment that goes with one.
    other_words: Vec<&'a str>,
}

fn entries(text: &str) -> Vec<Entry<'_>> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut follows_a_comma = false;
    for piece in pieces(text) {
        let bare = piece.trim_end_matches(SEPARATORS).trim();
        if bare.is_empty() {
            continue;
        }
        // In `Kim, Minjun <…>` the comma belongs to the name.
        let has_a_name = bare.ends_with('>') && !bare.starts_with(['<', '"']);
        let follows_a_surname = entries.last().is_some_and(|last| {
            let is_a_name = |word: &&str| word.starts_with(|c: char| c.is_alphabetic());
            last.addresses.is_empty() && last.other_words.iter().all(is_a_name)
        });
        if follows_a_comma && has_a_name && follows_a_surname {
            entries.pop();
        }
        entries.push(entry(bare));
        follows_a_comma = piece.ends_with(',');
    }
    entries
}

/// Splits after each separator that is outside quotes and round brackets.
fn pieces(text: &str) -> impl Iterator<Item = &str> {
    // A quote or a bracket that is never closed must not swallow the recipients after it.
    let has_paired_quotes = text.matches('"').count().is_multiple_of(2);
    let has_paired_brackets = text.matches('(').count() == text.matches(')').count();
    let mut is_quoted = false;
    let mut depth = 0_usize;
    text.split_inclusive(move |c| {
        match c {
            '"' if has_paired_quotes => is_quoted = !is_quoted,
            '(' if has_paired_brackets && !is_quoted => depth += 1,
            ')' if !is_quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        !is_quoted && depth == 0 && SEPARATORS.contains(&c)
    })
}

fn entry(piece: &str) -> Entry<'_> {
    let mut entry = Entry::default();
    // Where there are angle brackets, what is in quotes is only a name, even if it has an `@`.
    let has_brackets = piece.contains('<') && piece.matches('"').count().is_multiple_of(2);
    let step = if has_brackets { 2 } else { 1 };
    let is_a_gap = |c: char| c.is_whitespace() || "<>()（）[]:,;".contains(c);
    for word in piece.split('"').step_by(step).flat_map(|part| part.split(is_a_gap)) {
        let word = word.trim_matches('\'');
        if word.split_once('@').is_some_and(|(local, host)| !local.is_empty() && !host.is_empty()) {
            entry.addresses.push(word);
        }
    }
    let without_comment = match piece.split_once(['(', '（']) {
        Some((start, _)) if piece.ends_with([')', '）']) => start.trim_end(),
        _ => piece,
    };
    if entry.addresses.is_empty() {
        entry.other_words.push(piece);
    } else if !without_comment.ends_with('>') {
        let words = without_comment.split_whitespace();
        entry.other_words.extend(words.filter(|word| !word.contains('@')));
    }
    entry
}

/// Lists the names for a dialog, each of them once. They are the model's text, and must not pass for
/// another line of the dialog.
pub fn listed(names: &[String]) -> Option<String> {
    const LONGEST: usize = 120;
    let mut seen = HashSet::new();
    let mut shown = Vec::new();
    for name in names {
        if seen.insert(name) {
            shown.push(visible(&name[..name.floor_char_boundary(LONGEST)]));
        }
    }
    let list = shown.join(", ");
    if list.is_empty() { None } else { Some(list) }
}
