//! Mail addresses: a text of them, as in a `To` field, and those that a rule names.

use secrecy::ExposeSecret;

use crate::base::text::visible;
use crate::detect;

/// Each is in lower case.
pub enum Party {
    /// With its subdomains.
    Domain(String),
    /// An address, a phone number or a chat's `#channel`, in its usual spelling.
    One(String),
}

/// The same for each way to write it.
pub fn usual(name: &str) -> String {
    let bare = addresses(name)
        .filter(|all| all.len() == 1)
        .map_or(name.trim(), |all| all[0])
        .trim_end_matches('.');
    detect::whole(bare)
        .map_or(bare.to_lowercase(), |found| found.normal.expose_secret().to_lowercase())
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

    pub fn covers(&self, recipient: &str) -> bool {
        let recipient = usual(recipient);
        let domain = recipient.rsplit_once('@').map(|(_, domain)| domain);
        match self {
            Self::Domain(own) => domain
                .and_then(|domain| domain.strip_suffix(own))
                .is_some_and(|rest| rest.is_empty() || rest.ends_with('.')),
            // `sam+news@` is Sam's mailbox too.
            Self::One(own) => {
                *own == recipient
                    || recipient
                        .split_once('+')
                        .zip(domain)
                        .is_some_and(|((name, _), domain)| *own == format!("{name}@{domain}"))
            }
        }
    }
}

/// A name or a list's id says nothing of who gets it.
pub fn is_an_address(name: &str) -> bool {
    addresses(name).is_some_and(|all| all.len() == 1)
        && name.matches('@').count() == 1
        && !name.contains(['$', '{'])
        || detect::contacts(name).eq([name])
}

/// The bare addresses, if the text is nothing but addresses, with or without their names.
pub fn addresses(text: &str) -> Option<Vec<&str>> {
    let (mut found, mut is_quoted) = (Vec::new(), false);
    let pieces = text.split(|c| {
        is_quoted ^= c == '"';
        !is_quoted && ",;\n".contains(c)
    });
    for piece in pieces.map(str::trim).filter(|piece| !piece.is_empty()) {
        let (name, bare) =
            piece.strip_suffix('>').and_then(|piece| piece.rsplit_once('<')).unwrap_or(("", piece));
        // Outside quotes, a name that looks like an address may be taken for one.
        let unquoted = name.split('"').step_by(2).flat_map(str::split_whitespace);
        found.extend(unquoted.filter(|word| word.contains('@')));
        found.extend(bare.split_whitespace());
    }
    let is_address = |word: &&str| {
        word.split_once('@').is_some_and(|(local, domain)| !local.is_empty() && !domain.is_empty())
    };
    (!found.is_empty() && found.iter().all(is_address)).then_some(found)
}

/// For a dialog, each once. The text is the model's, and must not pass for another line of it.
pub fn listed(names: &[String]) -> Option<String> {
    const LONGEST: usize = 120;
    let mut seen = std::collections::HashSet::new();
    let each = names
        .iter()
        .filter(|name| seen.insert(*name))
        .map(|name| visible(&name[..name.floor_char_boundary(LONGEST)]));
    Some(Vec::from_iter(each).join(", ")).filter(|list| !list.is_empty())
}
