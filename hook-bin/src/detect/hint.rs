//! Enough of a value for its owner to recognise it on screen, and too little to use.

pub fn last_four(normal: &str) -> String {
    stars(normal, 0, 4.min(normal.len() / 2))
}

pub fn first_character(normal: &str) -> String {
    normal.chars().take(1).chain("***".chars()).collect()
}

/// Stars for all but the first `head` and the last `tail` characters, keeping separators.
pub fn stars(normal: &str, head: usize, tail: usize) -> String {
    let hidden = head..normal.len().saturating_sub(tail);
    normal
        .char_indices()
        .map(|(at, c)| if hidden.contains(&at) && c.is_alphanumeric() { '*' } else { c })
        .collect()
}
