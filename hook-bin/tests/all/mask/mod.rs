//! Hiding values, and putting them back.

mod forms;
mod learning;
mod spelt;
