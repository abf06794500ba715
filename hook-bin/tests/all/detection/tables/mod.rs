//! Lists of people, printed in many ways.

mod columns;
mod figures;
mod layouts;
mod lists;
mod printers;
mod restoring;
mod wrapped;
