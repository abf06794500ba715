//! Keeps a value hidden when it comes back without the label or column that gave it away.
//!
//! The values themselves are in the vault. A conversation remembers only their kinds and lengths,
//! so that other numbers need neither the key nor the database.

use std::collections::BTreeSet;

use crate::base::{Kind, Result};
use crate::store::marks::Mark;
use crate::store::{Store, vault};

type Shape = (Kind, usize);

pub struct Memory<'a> {
    store: &'a Store,
    mark: Option<Mark<'a>>,
    shapes: BTreeSet<Shape>,
    new: String,
}

impl<'a> Memory<'a> {
    /// Without a conversation, it lasts for as long as this process.
    pub fn open(store: &'a Store, conversation: Option<&'a str>) -> Result<Self> {
        let mark = conversation.map(Mark::Labelled);
        let note = mark.map(|mark| mark.note(&store.home)).transpose()?.flatten();
        let shape = |line: &str| {
            let (kind, length) = line.split_once(' ')?;
            Some((Kind::from_label(kind)?, length.parse().ok()?))
        };
        let shapes =
            String::from_utf8_lossy(&note.unwrap_or_default()).lines().filter_map(shape).collect();
        Ok(Self { store, mark, shapes, new: String::new() })
    }

    pub fn has_any(&self, kind: Kind) -> bool {
        self.shapes.range((kind, 0)..=(kind, usize::MAX)).next().is_some()
    }

    /// With the vault out of reach, anything of the right shape may be such a value.
    pub fn has(&self, kind: Kind, normal: &str) -> bool {
        self.shapes.contains(&(kind, normal.len()))
            && vault::holds(self.store, kind, normal).unwrap_or(true)
    }

    pub fn add(&mut self, kind: Kind, normal: &str) {
        if self.shapes.insert((kind, normal.len())) {
            self.new += &format!("{} {}\n", kind.name(), normal.len());
        }
    }

    pub fn save(self) -> Result<()> {
        let mark = self.mark.filter(|_| !self.new.is_empty());
        mark.map_or(Ok(()), |mark| mark.add_to_note(&self.store.home, self.new.as_bytes()))
    }
}
