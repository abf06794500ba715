//! A text of mail addresses, as in a `To` field.

/// The bare addresses, if the text is nothing but addresses, with or without their names.
pub fn addresses(text: &str) -> Option<Vec<&str>> {
    let (mut found, mut is_quoted) = (Vec::new(), false);
    let pieces = text.split(|c| {
        is_quoted ^= c == '"';
        !is_quoted && ",;\n".contains(c)
    });
    for piece in pieces.map(str::trim).filter(|piece| !piece.is_empty()) {
        let (name, bare) =
            piece.strip_suffix('>').and_then(|piece| piece.rsplit_once('<')).unwrap_or(("", piece));
        // Outside quotes, a name that looks like an address may be taken for one.
        let unquoted = name.split('"').step_by(2).flat_map(str::split_whitespace);
        found.extend(unquoted.filter(|word| word.contains('@')));
        found.extend(bare.split_whitespace());
    }
    let is_address = |word: &&str| {
        word.split_once('@').is_some_and(|(local, domain)| !local.is_empty() && !domain.is_empty())
    };
    (!found.is_empty() && found.iter().all(is_address)).then_some(found)
}
