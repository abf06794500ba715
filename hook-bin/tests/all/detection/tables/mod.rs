//! Lists of people, printed in many ways.

#[allow(dead_code)]
mod lists;
mod printers;
mod restoring;
