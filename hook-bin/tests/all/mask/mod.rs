//! Hiding values, and putting them back.

mod spelt;
