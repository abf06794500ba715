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
    /// A part of it, which markup or a fold keeps apart from the rest. It stands for that part only
    /// beside another.
    Piece = 3,
    /// A spreadsheet had it as a number or a date, and it is spelt as that was stored.
    Number = 4,
    /// It is from a picture, and may have been misread.
    Unsure = 5,
    /// The Korean particle after it does not fit it. Restoring leaves that as its author wrote it.
    Verbatim = 6,
    /// Garim wrote it for a tag with a form, such as a surname. It is too little to be known by.
    Part = 7,
}

impl Basis {
    /// In the order of their numbers.
    pub const ALL: [Self; 3] = [Self::Guess, Self::Shape, Self::Context];
}

impl Form {
    /// In the order of their numbers.
    pub const ALL: [Self; 8] = [
        Self::Whole,
        Self::Damaged,
        Self::Encoded,
        Self::Piece,
        Self::Number,
        Self::Unsure,
        Self::Verbatim,
        Self::Part,
    ];

    /// Whether there is no telling whose it is.
    pub fn is_doubtful(self) -> bool {
        matches!(self, Self::Damaged | Self::Unsure)
    }
}

/// Why a known but common value may be hidden, apart from what stands beside it.
#[derive(Clone, Copy, Default)]
pub struct Support {
    /// This conversation has been given its tag.
    pub is_in_the_conversation: bool,
    /// This call has read a file that it is in.
    pub is_in_a_file_read: bool,
}
