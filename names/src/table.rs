//! A hash table that is built once and then used where it lies. It keeps a fingerprint of each key,
//! and not the key, so about one lookup in ten million finds a value that is not its own.

/// How many bits a value may have. The rest of its slot is the fingerprint.
const VALUE_BITS: u32 = 37;
const EMPTY: u64 = 0;

#[derive(Clone, Copy)]
pub struct Table<'a>(&'a [[u8; 8]]);

impl<'a> Table<'a> {
    pub const fn new(bytes: &'a [u8]) -> Self {
        Self(bytes.as_chunks().0)
    }

    /// The bytes of a table of these hashes and values. The values of one hash are merged bit by bit.
    /// More slots for each pair make it quicker to find that a key is not there.
    pub fn build(pairs: &[(u64, u64)], slots_for_each: f64) -> Vec<u8> {
        let mut slots = vec![EMPTY; (pairs.len() as f64 * slots_for_each) as usize + 1];
        for &(hash, value) in pairs {
            let mut at = home(hash, slots.len());
            while slots[at] != EMPTY && slots[at] >> VALUE_BITS != fingerprint(hash) {
                at = (at + 1) % slots.len();
            }
            slots[at] |= fingerprint(hash) << VALUE_BITS | value;
        }
        let mut bytes = Vec::with_capacity(8 * slots.len());
        for slot in slots {
            bytes.extend_from_slice(&slot.to_le_bytes());
        }
        bytes
    }

    pub fn get(&self, hash: u64) -> Option<u64> {
        let (before, after) = self.0.split_at(home(hash, self.0.len()));
        let wanted = fingerprint(hash);
        for slot in after.iter().chain(before) {
            match u64::from_le_bytes(*slot) {
                EMPTY => break,
                slot if slot >> VALUE_BITS == wanted => return Some(slot % (1 << VALUE_BITS)),
                _ => {}
            }
        }
        None
    }
}

fn home(hash: u64, size: usize) -> usize {
    (((hash >> 32) * size as u64) >> 32) as usize
}

/// It is never zero, so that no slot in use is empty.
fn fingerprint(hash: u64) -> u64 {
    (hash ^ hash >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> VALUE_BITS | 1
}

/// The hash of an empty text.
pub const START: u64 = 1;

/// The hash of a text with one more part.
pub const fn mix(hash: u64, part: u64) -> u64 {
    (hash.rotate_left(23) ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

pub fn hash(text: impl IntoIterator<Item = impl Into<u64>>) -> u64 {
    text.into_iter().fold(START, |hash, part| mix(hash, part.into()))
}
