//! Tests one field of a call against a rule.

use regex::RegexBuilder;
use secrecy::ExposeSecret;

use super::rule::Rule;
use crate::call::Fields;
use crate::call::addresses::addresses;
use crate::detect;

impl Rule {
    /// Every item of a list must pass, and every address in a text of addresses. A field that is
    /// missing or empty of items fails.
    pub fn holds_for(&self, fields: &Fields) -> bool {
        let texts = fields.get(self.field.as_deref().unwrap_or_default());
        texts.is_some_and(|texts| texts.iter().all(|text| self.holds_for_text(text)))
    }

    fn holds_for_text(&self, text: &str) -> bool {
        let addresses = addresses(text);
        let items = addresses.clone().unwrap_or_else(|| vec![text]);
        let compiled = |pattern: &str| {
            RegexBuilder::new(pattern).case_insensitive(addresses.is_some()).build()
        };
        let all_among = |wanted: &[String]| {
            items.iter().all(|item| wanted.iter().any(|wanted| is_same(item, wanted)))
        };
        // A pattern that cannot be compiled lets nothing pass.
        let all_match = |pattern: &str| {
            compiled(pattern).is_ok_and(|regex| items.iter().all(|item| regex.is_match(item)))
        };
        let none_matches = |pattern: &str| {
            let Ok(regex) = compiled(pattern) else { return false };
            !regex.is_match(text) && !items.iter().any(|item| regex.is_match(item))
        };
        (self.equals.is_none() || all_among(self.equals.as_slice()))
            && self.one_of.as_deref().is_none_or(all_among)
            && self.matches.as_deref().is_none_or(all_match)
            && self.not_matches.as_deref().is_none_or(none_matches)
    }
}

/// An address is the same in any case and under any name, and a number in any spelling.
fn is_same(found: &str, wanted: &str) -> bool {
    let found = found.trim();
    let wanted = wanted.trim();
    if let Some(wanted) = addresses(wanted) {
        return wanted.iter().any(|wanted| wanted.to_lowercase() == found.to_lowercase());
    }
    if found == wanted {
        return true;
    }
    match (detect::whole(found), detect::whole(wanted)) {
        (Some(found), Some(wanted)) => {
            found.normal.expose_secret() == wanted.normal.expose_secret()
        }
        _ => false,
    }
}
