//! Whether values stay plain data in a command: it must read the same with them as with plain words.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::script::Script;
use crate::base::place::Places;
use crate::claude::tools::Dialect;

/// Characters for private use, each of which stands for one value.
const FIRST_STAND_IN: u32 = 0xf_0000;

/// A tag in a command, and the value that would take its place.
pub struct Slot<'a> {
    pub span: Range<usize>,
    pub value: &'a str,
    /// The tag was written `\[…\]`, as in a pattern whose syntax only the program knows.
    pub is_escaped: bool,
    /// Quotes are put around the value.
    pub is_quoted: bool,
}

/// Quotes each value that PowerShell would take for a number or a sum, where it is a word by itself.
pub fn add_quotes(command: &str, dialect: Dialect, slots: &mut [Slot]) {
    let unquoted = HashSet::<char>::from_iter(read(command, dialect, slots, 0).unquoted);
    for (at, slot) in slots.iter_mut().enumerate() {
        let is_an_edge =
            |c: Option<char>| c.is_none_or(|c| c.is_whitespace() || "=,;|(){}".contains(c));
        slot.is_quoted = unquoted.contains(&stand_in(at))
            && is_an_edge(command[..slot.span.start].chars().last())
            && is_an_edge(command[slot.span.end..].chars().next());
    }
}

impl Slot<'_> {
    pub fn typed(&self) -> String {
        if self.is_quoted { format!("'{}'", self.value) } else { self.value.to_owned() }
    }
}

/// The index of a value that would not stay data. The slots are in order.
pub fn misfit(command: &str, dialect: Dialect, slots: &[Slot]) -> Option<usize> {
    if slots.is_empty() {
        return None;
    }
    let plain = read(command, dialect, slots, 0).trace;
    let breaks_a_pattern =
        |slot: &Slot| slot.is_escaped && slot.value.contains(|c| "+()[]{}*?|^$\\/".contains(c));
    // Finding the open quotes reads the whole text, so it is done once.
    let open = if slots.iter().any(|slot| slot.value.contains(['\'', '"'])) {
        open_quotes(&plain)
    } else {
        HashMap::new()
    };
    let ends_a_string = |at: usize| {
        open.get(&stand_in(at)).is_some_and(|quotes| slots[at].value.contains(&quotes[..]))
    };
    if let Some(at) = (0..slots.len()).find(|&at| breaks_a_pattern(&slots[at]) || ends_a_string(at))
    {
        return Some(at);
    }
    let filled = |words: &[String]| {
        let fill = |c: char| {
            slots
                .get((c as u32).wrapping_sub(FIRST_STAND_IN) as usize)
                .map_or(c.into(), |slot| slot.value.to_owned())
        };
        Vec::from_iter(
            words.iter().map(|word| word.chars().map(fill).collect::<String>().to_lowercase()),
        )
    };
    let wanted = filled(&plain);
    let fits = |count: usize| filled(&read(command, dialect, slots, count).trace) == wanted;
    (!fits(slots.len()))
        .then(|| Vec::from_iter(1..slots.len()).partition_point(|count| fits(*count)))
}

fn stand_in(at: usize) -> char {
    char::from_u32(FIRST_STAND_IN + at as u32).unwrap_or(char::REPLACEMENT_CHARACTER)
}

/// With the first `count` values in place, and stand-ins for the rest.
fn read(command: &str, dialect: Dialect, slots: &[Slot], count: usize) -> Script {
    let (mut text, mut done) = (String::new(), 0);
    for (at, slot) in slots.iter().enumerate() {
        text += &command[done..slot.span.start];
        if at < count {
            text += &slot.typed()
        } else {
            text.push(stand_in(at))
        }
        done = slot.span.end;
    }
    Script::read(&(text + &command[done..]), dialect, "", &Places::default())
}

/// A word is often code for another program, with quotes of its own.
fn open_quotes(trace: &[String]) -> HashMap<char, Vec<char>> {
    let mut all = HashMap::<char, Vec<char>>::new();
    for line in trace.iter().flat_map(|word| word.lines()) {
        let mut open = None;
        for (at, c) in line.char_indices() {
            let is_apostrophe = || {
                c == '\''
                    && line[..at].ends_with(|c: char| c.is_alphabetic() && !"frb".contains(c))
                    && line[at + 1..].starts_with(char::is_alphabetic)
            };
            match (c, open) {
                ('\'' | '"', None) if !is_apostrophe() => open = Some(c),
                ('\'' | '"', _) => open = open.filter(|opener| *opener != c),
                (_, Some(quote)) if c as u32 >= FIRST_STAND_IN => {
                    all.entry(c).or_default().push(quote)
                }
                _ => {}
            }
        }
    }
    all
}

/// Whether a command's own words go into a CSV file.
pub fn types_a_table(text: &str, dialect: Dialect) -> bool {
    Script::read(text, dialect, "", &Places::default()).commands.iter().any(|command| {
        let is_a_table = |word: &str| word.to_lowercase().ends_with(".csv");
        command.is(&["echo", "printf", "cat", "write-output"])
            && command.files_written().any(is_a_table)
            || command.is(&["tee", "add-content", "set-content", "out-file"])
                && command.operands().any(is_a_table)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const APOSTROPHE: &str = "o'neil";
    const SPACED: &str = "+82 (0)10 5550 1234";
    const DIGITS: &str = "01055501234";

    fn check(dialect: Dialect, value: &str, taken: &[&str], refused: &[&str]) {
        for command in taken.iter().chain(refused) {
            let (before, after) = command.split_once(['§', '¶']).unwrap();
            let slot = Slot {
                span: before.len()..command.len() - after.len(),
                value,
                is_escaped: command.contains('¶'),
                is_quoted: false,
            };
            assert_eq!(
                misfit(command, dialect, &[slot]).is_none(),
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
        let refused = [
            "grep § a",
            r"echo \'§\'",
            r#"echo "`grep § a`""#,
            "cat <<E\na\nE\necho §",
            "grep -E '¶' a",
        ];
        check(Dialect::Bash, SPACED, &taken, &refused);
    }

    #[test]
    fn digits_must_not_become_a_variable_or_a_descriptor() {
        let taken = ["echo § >a", "echo '§>a'", "echo '$§'", "grep '¶' a", "echo ¶"];
        check(Dialect::Bash, DIGITS, &taken, &["echo §>a", "echo $§", r#"echo "$name§""#]);
    }

    #[test]
    fn powershell_has_its_own_escapes() {
        let taken = [r#"echo "C:\" "§""#, "@'\nit's\n'@; echo \"§\"", "@'\n§\n'@"];
        check(Dialect::PowerShell, APOSTROPHE, &taken, &["echo 'a''§'", r#"echo `"§`""#]);
    }
}
