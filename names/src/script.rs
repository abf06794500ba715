//! The three ways of writing that names are guessed in.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    Hangul,
    Han,
    Latin,
}

impl Script {
    pub fn of(c: char) -> Option<Self> {
        match c {
            'a'..='z' | 'A'..='Z' | 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ɏ' | 'Ḁ'..='ỿ' => {
                Some(Self::Latin)
            }
            // The accent of a decomposed letter.
            '\u{300}'..='\u{36f}' => Some(Self::Latin),
            '가'..='힣' => Some(Self::Hangul),
            '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{2ffff}' => {
                Some(Self::Han)
            }
            _ => None,
        }
    }

    /// Whether every letter of a text is in this script.
    pub fn writes(self, text: &str) -> bool {
        text.chars().filter(|c| c.is_alphabetic()).all(|letter| Self::of(letter) == Some(self))
    }

    /// The score above which a candidate is taken, as log odds.
    pub fn threshold(self) -> f32 {
        match self {
            Self::Hangul => 0.5,
            Self::Han => -1.4,
            Self::Latin => -0.4,
        }
    }
}

/// Whether two words of names, with this between them, are one name.
pub fn joins(before: &str, gap: &str, after: &str) -> bool {
    let scripts =
        [before.chars().next_back(), after.chars().next()].map(|c| c.and_then(Script::of));
    match (scripts, gap.as_bytes()) {
        ([Some(Script::Latin), Some(Script::Latin)], gap) => {
            matches!(
                gap,
                b" " | b"_" | b"-" | [b' ', b'A'..=b'Z', b' '] | [b' ', b'A'..=b'Z', b'.', b' ']
            ) || matches!(gap, b" van " | b" von " | b" de " | b" da " | b" van der " | b" bin ")
        }
        ([Some(Script::Han), Some(Script::Han)], _) => ["·", "‧", "•", "・"].contains(&gap),
        _ => false,
    }
}
