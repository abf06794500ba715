//! What an editor's extension puts before the words that the person typed.

const NOTES: [&str; 3] = ["ide_opened_file", "ide_selection", "ide_diagnostics"];

/// The notes, and what was typed. A selection may hold a note's end, so the last one counts.
pub fn split(prompt: &str) -> (&str, &str) {
    let has_notes = NOTES.iter().any(|name| prompt.trim_start().starts_with(&format!("<{name}>")));
    let end = |name: &&str| prompt.rfind(&format!("</{name}>")).map(|at| at + name.len() + 3);
    prompt.split_at(NOTES.iter().filter_map(end).max().filter(|_| has_notes).unwrap_or(0))
}
