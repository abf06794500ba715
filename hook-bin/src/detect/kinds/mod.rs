//! One file for each kind of value, with its [`Spec`].

pub mod account;
pub mod address;
pub mod birth;
mod card;
mod cnid;
mod customs;
pub mod email;
pub mod hkid;
mod iban;
mod insurance;
mod licence;
pub mod name;
mod passport;
mod phone;
pub mod private;
pub mod rrn;
pub mod secret;
mod ssn;
mod twid;
mod vehicle;

use std::sync::LazyLock;

use super::context::{Meaning, Topic, Words};
use super::spec::Spec;
use crate::base::Kind;

/// Of two that fit a number equally well, the earlier wins.
pub static ALL: [Spec; Kind::ALL.len()] = [
    iban::SPEC,
    rrn::SPEC,
    hkid::SPEC,
    twid::SPEC,
    cnid::SPEC,
    ssn::SPEC,
    licence::SPEC,
    phone::SPEC,
    card::SPEC,
    account::SPEC,
    passport::SPEC,
    customs::SPEC,
    insurance::SPEC,
    vehicle::SPEC,
    birth::SPEC,
    email::SPEC,
    secret::SPEC,
    private::SPEC,
    name::SPEC,
    address::SPEC,
];

pub fn of(kind: Kind) -> &'static Spec {
    ALL.iter().find(|spec| spec.kind == kind).unwrap_or(&ALL[0])
}

pub fn words() -> &'static Words {
    static WORDS: LazyLock<Words> = LazyLock::new(|| {
        Words::new(ALL.iter().flat_map(|spec| {
            let (topic, is_for_text) = (Topic::Kind(spec.kind), spec.field.is_some());
            [
                (Meaning::Label(topic), spec.labels, is_for_text),
                (Meaning::Hint(topic), spec.hints, is_for_text),
            ]
        }))
    });
    &WORDS
}
