//! From one typed value to all the values of its owner.
//!
//! A record is one row of a list. Two records are of one person if they share a value that can
//! belong to only one, and nothing in them says otherwise. An office's number, a birthday and the
//! name of two namesakes join nobody, and stay when one of their owners is forgotten.

use std::collections::{BTreeMap, BTreeSet};

use secrecy::ExposeSecret;

use crate::base::{Counts, Kind, Result};
use crate::detect::{self, Finding, skeleton};
use crate::mask::{Finder, Reach, tag};
use crate::store::Store;
use crate::store::vault::{Held, Holdings, MOST_SHARING};

#[derive(Default)]
pub struct Person {
    pub records: BTreeSet<i64>,
    /// The values that are nobody else's, under each id that they have.
    pub own: Vec<Held>,
    /// The values that someone else's record has too.
    pub shared: Vec<Held>,
}

impl Person {
    fn has(&self, value: &Held) -> bool {
        self.own.iter().chain(&self.shared).any(|other| other.fingerprint == value.fingerprint)
    }
}

/// Counts each value once, however many ids it has.
pub fn count<'a>(values: impl IntoIterator<Item = &'a Held>) -> Counts {
    let kinds =
        BTreeMap::from_iter(values.into_iter().map(|value| (value.fingerprint, value.kind)));
    kinds.into_values().collect()
}

/// Everyone who has the value that was typed. If several values were typed, everyone who has them all.
pub fn everyone_with(store: &Store, holdings: &Holdings, typed: &str) -> Result<Vec<Person>> {
    let meant = values_meant(store, holdings, typed.trim())?;
    let mut directory = Directory { holdings, members: BTreeMap::new(), joins: BTreeMap::new() };
    let mut people = Vec::<Person>::new();
    for value in meant.iter().flatten() {
        let records = holdings.records_with(value)?;
        if records.is_empty() && !people.iter().any(|person| person.has(value)) {
            people.push(directory.person_without_a_record(value)?);
        }
        for record in records {
            let is_new = !people.iter().any(|person| person.records.contains(&record));
            if is_new && people.len() < MOST_SHARING {
                people.push(directory.person_of(record)?);
            }
        }
    }
    people.retain(|person| meant.iter().all(|any| any.iter().any(|value| person.has(value))));
    Ok(people)
}

/// For each value in the text, the stored values that it may mean.
fn values_meant(store: &Store, holdings: &Holdings, typed: &str) -> Result<Vec<Vec<Held>>> {
    if let Some(tag) = tag::find(typed.as_bytes()).next() {
        return Ok(vec![Vec::from_iter(holdings.with_id(tag.digits())?)]);
    }
    let alike = holdings.with_key(&skeleton::key(typed))?;
    let mut exact = alike.clone();
    exact.retain(|value| value.normal.expose_secret().to_lowercase() == typed.to_lowercase());
    if !exact.is_empty() {
        return Ok(vec![with_its_owners(exact, alike)]);
    }

    // The person's settings may allow a value that was stored before.
    let mut findings = Vec::from_iter(detect::whole(typed));
    if findings.is_empty() {
        findings = Finder::new(store, Reach::Sure)?.find(typed.as_bytes())?;
    }
    let mut detected = Vec::new();
    for finding in &findings {
        detected.push(holdings.with_value(finding.kind, finding.normal.expose_secret())?);
    }
    let are_all_stored = !detected.is_empty() && detected.iter().all(|held| !held.is_empty());
    if are_all_stored && cover(&findings, typed) {
        return Ok(detected);
    }

    let mut others = alike;
    for [year, month, day] in detect::dates(typed.as_bytes()) {
        others.extend(holdings.with_value(Kind::Birth, &format!("{year}-{month:02}-{day:02}"))?);
    }
    Ok(vec![others])
}

/// A given name may be stored by itself, and still means everyone who has it.
fn with_its_owners(mut exact: Vec<Held>, alike: Vec<Held>) -> Vec<Held> {
    let length = |value: &Held| skeleton::key(value.normal.expose_secret()).len();
    let shortest = exact.iter().map(length).min().unwrap_or_default();
    let owners = Vec::from_iter(alike.into_iter().filter(|value| length(value) > shortest));
    exact.splice(..0, owners);
    exact
}

/// Whether nothing else was typed. A known given name beside another surname is someone else.
fn cover(findings: &[Finding], typed: &str) -> bool {
    let is_found = |at: usize| findings.iter().any(|finding| finding.span.contains(&at));
    // An address is stored without its city.
    findings.iter().any(|finding| finding.kind == Kind::Address)
        || typed.char_indices().all(|(at, c)| !c.is_alphanumeric() || is_found(at))
}

/// The records that have been looked at so far.
struct Directory<'a> {
    holdings: &'a Holdings<'a>,
    members: BTreeMap<i64, Vec<Held>>,
    /// They are kept by the fingerprint of their value.
    joins: BTreeMap<i64, Join>,
}

/// The records that share one value.
struct Join {
    records: BTreeSet<i64>,
    /// The value shows them to be one person's.
    are_one_person: bool,
}

impl Directory<'_> {
    fn person_of(&mut self, first: i64) -> Result<Person> {
        let mut records = BTreeSet::from([first]);
        let mut values = BTreeMap::new();
        let mut waiting = vec![first];
        while let Some(record) = waiting.pop() {
            for value in self.members_of(record)?.to_vec() {
                let join = self.join_by(&value)?;
                if join.are_one_person {
                    for other in &join.records {
                        if records.insert(*other) {
                            waiting.push(*other);
                        }
                    }
                }
                values.insert(value.fingerprint, value);
            }
        }
        let mut person = Person { records, ..Person::default() };
        for value in values.into_values() {
            if self.join_by(&value)?.records.is_subset(&person.records) {
                person.own.extend(self.twins_of(&value)?);
            } else {
                person.shared.push(value);
            }
        }
        self.with_parts(person)
    }

    fn person_without_a_record(&self, value: &Held) -> Result<Person> {
        self.with_parts(Person { own: self.twins_of(value)?, ..Person::default() })
    }

    fn twins_of(&self, value: &Held) -> Result<Vec<Held>> {
        let twins = self.holdings.with_value(value.kind, value.normal.expose_secret())?;
        Ok(if twins.is_empty() { vec![value.clone()] } else { twins })
    }

    /// A given name or half of a number that was once hidden by itself is a value of its own.
    fn with_parts(&self, mut person: Person) -> Result<Person> {
        for value in person.own.clone() {
            let mut parts = self.holdings.parts_written(&value)?;
            parts.extend(self.parts_known(&person, &value)?);
            for part in parts {
                let is_listed = person.own.iter().any(|own| own.id == part.id);
                if !is_listed && self.holdings.records_with(&part)?.is_empty() {
                    person.own.push(part);
                }
            }
        }
        Ok(person)
    }

    /// The stored values that are a part of this one, and of no other person's.
    fn parts_known(&self, person: &Person, value: &Held) -> Result<Vec<Held>> {
        let normal = value.normal.expose_secret();
        let mut parts = Vec::new();
        for key in detect::keys_of(value.kind, normal, value.basis) {
            let mut others = self.holdings.with_key(&key)?;
            others.retain(|other| !person.has(other));
            let is_the_part = |other: &Held| {
                other.kind == value.kind && skeleton::key(other.normal.expose_secret()) == key
            };
            if key.len() < skeleton::key(normal).len() && others.iter().all(is_the_part) {
                parts.append(&mut others);
            }
        }
        Ok(parts)
    }

    fn members_of(&mut self, record: i64) -> Result<&[Held]> {
        if !self.members.contains_key(&record) {
            self.members.insert(record, self.holdings.members_of(record)?);
        }
        Ok(&self.members[&record])
    }

    fn join_by(&mut self, value: &Held) -> Result<&Join> {
        if !self.joins.contains_key(&value.fingerprint) {
            let records = self.holdings.records_with(value)?;
            let are_one_person = self.are_one_person(value.kind, &records)?;
            self.joins.insert(value.fingerprint, Join { records, are_one_person });
        }
        Ok(&self.joins[&value.fingerprint])
    }

    /// Whether all the records that share one value of this kind are one person's.
    fn are_one_person(&mut self, kind: Kind, records: &BTreeSet<i64>) -> Result<bool> {
        let may_join = kind == Kind::Name || tells_people_apart(kind);
        if !may_join || records.len() >= MOST_SHARING {
            return Ok(false);
        }
        let mut earlier = Vec::<Vec<Held>>::new();
        for record in records {
            let members = self.members_of(*record)?;
            if earlier.iter().any(|other| are_two_people(kind, members, other)) {
                return Ok(false);
            }
            earlier.push(members.to_vec());
        }
        Ok(true)
    }
}

fn tells_people_apart(kind: Kind) -> bool {
    !matches!(kind, Kind::Name | Kind::Birth | Kind::Address | Kind::Secret | Kind::Private)
}

/// Whether two records are of different people, though they share a value of the kind `shared`.
fn are_two_people(shared: Kind, one: &[Held], other: &[Held]) -> bool {
    let differences = kinds_that_differ(one, other);
    let shares_more_than_a_name =
        one.iter().any(|value| tells_people_apart(value.kind) && !lacks(other, value));
    if shared == Kind::Name && shares_more_than_a_name {
        return differences.contains(&Kind::Name);
    }
    // A row with an employee and whom to call in an emergency is not that other person's row.
    let only_one_lists_two = lists_two_people(one, shared) != lists_two_people(other, shared);
    if differences.contains(&Kind::Name) || only_one_lists_two {
        return true;
    }
    shared == Kind::Name
        && differences.iter().any(|kind| *kind == Kind::Birth || tells_people_apart(*kind))
}

/// The kinds in which each of two records has a value that the other lacks. Names count only if they
/// are in the same script.
fn kinds_that_differ(one: &[Held], other: &[Held]) -> BTreeSet<Kind> {
    let are_alike = |a: &Held, b: &Held| {
        a.kind == b.kind && (a.kind != Kind::Name || is_latin(a) == is_latin(b))
    };
    let mut kinds = BTreeSet::new();
    for value in one.iter().filter(|value| lacks(other, value)) {
        if other.iter().any(|theirs| are_alike(value, theirs) && lacks(one, theirs)) {
            kinds.insert(value.kind);
        }
    }
    kinds
}

/// Whether a record has two names in one script, and two values of this kind.
fn lists_two_people(record: &[Held], kind: Kind) -> bool {
    let names = Vec::from_iter(record.iter().filter(|value| value.kind == Kind::Name));
    let latin = names.iter().filter(|name| is_latin(name)).count();
    let has_two_names = latin > 1 || names.len() - latin > 1;
    has_two_names && record.iter().filter(|value| value.kind == kind).count() > 1
}

fn lacks(record: &[Held], value: &Held) -> bool {
    record.iter().all(|own| own.fingerprint != value.fingerprint)
}

fn is_latin(name: &Held) -> bool {
    name.normal.expose_secret().chars().all(|c| c < '\u{2000}')
}
