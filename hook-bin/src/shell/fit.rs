//! Keeps values plain data in a command: it must read the same with them as with plain words.

use std::collections::HashMap;
use std::ops::Range;

use super::Dialect;
use super::script::Script;
use super::stand_in;
use super::syntax::Quoting;
use crate::base::place::Places;

/// A tag in a command, and the value that the program is to get in its place.
pub struct Slot {
    pub span: Range<usize>,
    pub value: String,
    /// The value has been spelt for the program that gets it, so only the shell's quotes are left to
    /// get past. Otherwise its word may be code with quotes of its own, and it is typed as it is.
    pub is_ready: bool,
}

/// What to type for each slot, or the index of one that would not stay data. The slots are in order.
pub fn typed(command: &str, dialect: Dialect, slots: &[Slot]) -> Result<Vec<String>, usize> {
    let with_stand_ins = read(command, dialect, slots, &[]);
    let mut quoting = HashMap::new();
    for (index, found) in &with_stand_ins.quoting {
        // The outermost shell's comes first.
        quoting.entry(*index).or_insert(*found);
    }
    let inner_quotes = open_quotes(&with_stand_ins.trace);
    let mut typed = Vec::new();
    for (index, slot) in slots.iter().enumerate() {
        let ends_a_string =
            inner_quotes.get(&index).is_some_and(|open| slot.value.contains(&open[..]));
        if ends_a_string && !slot.is_ready {
            return Err(index);
        }
        typed.push(match (quoting.get(&index), dialect) {
            // PowerShell would take a phone number for a sum.
            (Some(Quoting::None), Dialect::PowerShell) if is_a_whole_word(command, &slot.span) => {
                format!("'{}'", quoted(&slot.value, Quoting::Single, dialect))
            }
            (Some(quoting), _) if slot.is_ready => quoted(&slot.value, *quoting, dialect),
            _ => slot.value.clone(),
        });
    }

    let wanted = filled(&with_stand_ins.trace, slots);
    let reads_the_same = |count: usize| {
        filled(&read(command, dialect, slots, &typed[..count]).trace, slots) == wanted
    };
    if reads_the_same(slots.len()) {
        return Ok(typed);
    }
    let counts = Vec::from_iter(1..slots.len());
    Err(counts.partition_point(|count| reads_the_same(*count)))
}

fn is_a_whole_word(command: &str, span: &Range<usize>) -> bool {
    let is_an_edge =
        |c: Option<char>| c.is_none_or(|c| c.is_whitespace() || "=,;|(){}".contains(c));
    is_an_edge(command[..span.start].chars().next_back())
        && is_an_edge(command[span.end..].chars().next())
}

/// The value as it must be typed inside these quotes.
fn quoted(value: &str, quoting: Quoting, dialect: Dialect) -> String {
    let mut typed = String::new();
    let mut characters = value.chars().peekable();
    while let Some(c) = characters.next() {
        // In Bash's double quotes, a backslash stays unless one of these follows.
        let is_special = |c: &char| "\"$`\\\n".contains(*c);
        match (dialect, quoting, c) {
            (Dialect::Bash, Quoting::Single, '\'') => typed.push_str("'\\'"),
            (Dialect::Bash, Quoting::Double, '"' | '$' | '`') => typed.push('\\'),
            (Dialect::Bash, Quoting::Double, '\\') if characters.peek().is_none_or(is_special) => {
                typed.push('\\');
            }
            (Dialect::PowerShell, Quoting::Single, '\'' | '‘' | '’') => typed.push(c),
            (Dialect::PowerShell, Quoting::Double, '"' | '“' | '”' | '$' | '`') => {
                typed.push('`')
            }
            _ => {}
        }
        typed.push(c);
    }
    typed
}

/// Reads the command with `typed` in its first slots, and a stand-in in each of the others.
fn read(command: &str, dialect: Dialect, slots: &[Slot], typed: &[String]) -> Script {
    let mut text = String::new();
    let mut read_to = 0;
    for (index, slot) in slots.iter().enumerate() {
        text += &stand_in::without_any(&command[read_to..slot.span.start]);
        match typed.get(index) {
            Some(typed) => text += &stand_in::without_any(typed),
            None => text.push(stand_in::of(index)),
        }
        read_to = slot.span.end;
    }
    text += &stand_in::without_any(&command[read_to..]);
    Script::read(&text, dialect, "", &Places::default())
}

/// The words with each stand-in's value in its place.
fn filled(words: &[String], slots: &[Slot]) -> Vec<String> {
    let fill = |c: char| match stand_in::number(c).and_then(|index| slots.get(index)) {
        Some(slot) => stand_in::without_any(&slot.value),
        None => c.to_string(),
    };
    words.iter().map(|word| String::from_iter(word.chars().map(fill)).to_lowercase()).collect()
}

/// For each stand-in, the quotes that are open around it inside its word.
fn open_quotes(words: &[String]) -> HashMap<usize, Vec<char>> {
    let mut all = HashMap::<usize, Vec<char>>::new();
    for line in words.iter().flat_map(|word| word.lines()) {
        let mut open = None;
        for (at, c) in line.char_indices() {
            match (c, open) {
                ('\'', None) if is_an_apostrophe(line, at) => {}
                ('\'' | '"', None) => open = Some(c),
                (_, Some(quote)) if c == quote => open = None,
                (_, Some(quote)) => {
                    if let Some(index) = stand_in::number(c) {
                        all.entry(index).or_default().push(quote);
                    }
                }
                _ => {}
            }
        }
    }
    all
}

/// Whether the quote at this place is inside a word. After `f`, `r` or `b` it may open a string.
fn is_an_apostrophe(line: &str, at: usize) -> bool {
    line[..at].ends_with(|c: char| c.is_alphabetic() && !"frb".contains(c))
        && line[at + 1..].starts_with(char::is_alphabetic)
}

#[cfg(test)]
mod tests {
    use super::*;

    const APOSTROPHE: &str = "o'neil";
    const SPACED: &str = "+82 (0)10 5550 1234";
    const DIGITS: &str = "01055501234";

    fn check(dialect: Dialect, value: &str, taken: &[&str], refused: &[&str]) {
        for command in taken.iter().chain(refused) {
            let (before, after) = command.split_once('§').unwrap();
            let span = before.len()..command.len() - after.len();
            let slot = Slot { span, value: value.to_owned(), is_ready: false };
            assert_eq!(
                typed(command, dialect, &[slot]).is_ok(),
                taken.contains(command),
                "{command} with {value}"
            );
        }
    }

    #[test]
    fn an_apostrophe_needs_double_quotes() {
        let taken = [
            r#"grep "§" a"#,
            r#"echo 'a' "it's §""#,
            "cat <<'E' >a\nC1,§\nE",
            "cat <<E\nx\nE\necho \"§\"",
            "python3 - <<'E'\nprint('a', \"§\")\nE",
            "echo a # it's §",
        ];
        let refused = [
            "grep '§' a",
            "grep § a",
            "echo $'§'",
            r#"echo "$(grep '§' a)""#,
            r#"python3 -c "print('§')""#,
            "python3 - <<'E'\nprint(f'to §')\nE",
            r#"bash -c "echo §""#,
            "# don't\necho '§'",
        ];
        check(Dialect::Bash, APOSTROPHE, &taken, &refused);
    }

    #[test]
    fn spaces_need_any_quotes() {
        let taken = [
            "grep '§' a",
            r#"echo "\"§""#,
            "x=$(cat <<-\"E\"\n\t§\nE\n)",
            r#"sh -c "grep '§' a""#,
            "cat <<<'§'",
        ];
        let refused = ["grep § a", r"echo \'§\'", r#"echo "`grep § a`""#, "cat <<E\na\nE\necho §"];
        check(Dialect::Bash, SPACED, &taken, &refused);
    }

    #[test]
    fn digits_must_not_become_a_variable_or_a_descriptor() {
        let taken = ["echo § >a", "echo '§>a'", "echo '$§'"];
        check(Dialect::Bash, DIGITS, &taken, &["echo §>a", "echo $§", r#"echo "$name§""#]);
    }

    #[test]
    fn powershell_has_its_own_escapes() {
        let taken = [r#"echo "C:\" "§""#, "@'\nit's\n'@; echo \"§\"", "@'\n§\n'@"];
        check(Dialect::PowerShell, APOSTROPHE, &taken, &["echo 'a''§'", r#"echo `"§`""#]);
    }
}
