//! Enough of a value for its owner to recognise it on screen, and too little to use.

use crate::base::Kind;

/// `ta***@example.com`, `010-****-1234` or `90****-*******`, from a value's usual spelling.
pub fn hint(kind: Kind, normal: &str) -> String {
    match kind {
        Kind::Email => {
            let (local, domain) = normal.rsplit_once('@').unwrap_or((normal, ""));
            let shown: String = local.chars().take((local.chars().count() / 2).min(2)).collect();
            format!("{shown}***@{domain}")
        }
        Kind::Phone if normal.len() > 10 => star_digits(normal, 3, 4),
        Kind::Phone | Kind::Card | Kind::Account | Kind::Iban => {
            star_digits(normal, 0, 4.min(normal.len() / 2))
        }
        Kind::Secret => "********".to_owned(),
        Kind::Name | Kind::Address | Kind::Private => {
            normal.chars().take(1).chain("***".chars()).collect()
        }
        _ => star_digits(normal, 2, 0),
    }
}

/// Stars for all but the first `head` and the last `tail` characters, keeping separators.
fn star_digits(normal: &str, head: usize, tail: usize) -> String {
    let hidden = head..normal.len().saturating_sub(tail);
    normal
        .char_indices()
        .map(|(at, c)| if hidden.contains(&at) && c.is_alphanumeric() { '*' } else { c })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shows_only_the_edges() {
        assert_eq!(hint(Kind::Email, "tae.oh@example.com"), "ta***@example.com");
        assert_eq!(hint(Kind::Email, "t@example.com"), "***@example.com");
        assert_eq!(hint(Kind::Phone, "010-5550-1234"), "010-****-1234");
        assert_eq!(hint(Kind::Rrn, "900214-1234567"), "90****-*******");
        assert_eq!(hint(Kind::Phone, "5550 1234"), "**** 1234");
        assert_eq!(hint(Kind::Card, "4111-1111-1111-1111"), "****-****-****-1111");
        assert_eq!(hint(Kind::Name, "오태양"), "오***");
        assert_eq!(hint(Kind::Secret, "hunter22"), "********");
    }
}
