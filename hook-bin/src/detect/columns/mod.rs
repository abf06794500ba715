//! Judges what each column of a text's tables holds.

use super::context::{Tables, Words};
use super::plain::Plain;

pub fn judge(plain: &Plain, words: &Words) -> Tables {
    Tables::read(&plain.text, words)
}
