//! Escape sequences. Their letters and digits touch a value without being part of it, as in the
//! JSON `"to:\nbo@example.com"` or `"\ub294010-5550-1234"`.

const ESC: u8 = 0x1b;

/// The longest sequence: a colour code with three channels for both text and background.
pub const LONGEST: usize = 40;

/// The length of the escape sequence that `text` starts with.
pub fn length(text: &[u8]) -> Option<usize> {
    let hex = |digits: &[u8], count: usize| {
        digits.get(..count).is_some_and(|digits| digits.iter().all(u8::is_ascii_hexdigit))
    };
    match text {
        [b'\\', b'u', b'0', b'0', b'1', b'b', b'[', rest @ ..] => Some(7 + colour(rest)?),
        [ESC, b'[', rest @ ..] => Some(2 + colour(rest)?),
        [b'\\', b'n' | b'r' | b't', ..] => Some(2),
        [b'\\', b'u', rest @ ..] if hex(rest, 4) => Some(6),
        [b'\\', b'x', rest @ ..] if hex(rest, 2) => Some(4),
        // Capitals only, or SQL's `LIKE '%dean@…'` would start with an escape.
        [b'%', b'0'..=b'9' | b'A'..=b'F', b'0'..=b'9' | b'A'..=b'F', ..] => Some(3),
        _ => None,
    }
}

fn colour(text: &[u8]) -> Option<usize> {
    let end = text.iter().take(LONGEST - 7).position(|byte| !matches!(byte, b'0'..=b'9' | b';'))?;
    matches!(text[end], b'm' | b'K').then_some(end + 1)
}
