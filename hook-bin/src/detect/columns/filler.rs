//! What programs print in a cell that has no value, and in the row of a column's type.

use crate::base::bytes::is_one_of;

/// How programs print a cell that has nothing in it, and the type of a column.
const MISSING: &[&str] = &[
    "-",
    "--",
    "...",
    "<na>",
    "n/a",
    "na",
    "nan",
    "nat",
    "nil",
    "none",
    "null",
    "undefined",
    "없음",
];

const TYPES: &[&str] = &[
    "bool", "char", "date", "f64", "false", "float64", "i64", "int64", "object", "str", "string",
    "text", "true", "varchar",
];

pub fn is_missing(cell: &[u8]) -> bool {
    is_one_of(cell, MISSING)
}

pub fn is_a_type(cell: &[u8]) -> bool {
    is_one_of(cell, TYPES)
}
