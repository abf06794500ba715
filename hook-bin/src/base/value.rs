//! How Garim came to hide a value, and in what state it found it.

/// The numbers are stored. A later one replaces an earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Basis {
    /// It looks like a name or an address. That is enough to hide it, but not to stop work.
    Guess = 0,
    /// It is found anywhere by its shape.
    Shape = 1,
    /// Without its label or column, it would go unnoticed.
    Context = 2,
}

/// The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Whole = 0,
    /// A program has rounded it or cut it short, so it stands for nobody.
    Damaged = 1,
    /// It is inside base64 or a dump, or is split up. So spelt, it means nothing anywhere else.
    Encoded = 2,
}
