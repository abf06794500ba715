//! Hiding values, and putting them back.

mod allow;
mod columns;
mod forms;
mod learning;
mod own;
mod public;
mod spelt;
mod word_list;
