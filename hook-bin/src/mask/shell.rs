//! Decides whether a value can stand in a shell command as plain data, by reading the quoting up
//! to where it would stand.

use crate::claude::tools::Dialect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Quoting {
    /// Outside quotes, perhaps inside `(…)` or backticks, which this byte ends.
    Bare(u8),
    Single,
    /// `$'…'`
    Escapes,
    Double,
    /// A here-document or here-string.
    Document {
        expands: bool,
    },
    Comment,
}

/// The quoting in force, and where it began.
type Level = (Quoting, usize);

/// Where a value would stand in a command.
pub struct Place<'a> {
    pub dialect: Dialect,
    pub before: &'a str,
    pub after: &'a str,
    /// The tag was written `\[…\]`.
    pub is_escaped: bool,
}

impl Place<'_> {
    /// Whether the command parses the same with `value` here as with a plain word.
    pub fn takes(&self, value: &str) -> bool {
        let is_inert = |c: char| {
            c.is_alphanumeric() || "._+-@%:/=".contains(c) || !c.is_ascii() && !c.is_whitespace()
        };
        let has = |special: &str| value.contains(|c| special.contains(c));
        let variable =
            self.before.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
        let joins_variable = variable.ends_with('$');
        let is_descriptor = value.bytes().all(|byte| byte.is_ascii_digit())
            && (self.after.starts_with(['<', '>']) || self.before.ends_with(">&"));
        if value.chars().all(is_inert) && !(joins_variable || is_descriptor || self.is_escaped) {
            return true;
        }

        let (quoting, start) = level(self.before.as_bytes(), self.dialect);
        let fits = match quoting {
            Quoting::Bare(_) => {
                return value.chars().all(is_inert) && !joins_variable && !is_descriptor;
            }
            Quoting::Comment => return !has("\n"),
            Quoting::Single => !has("'"),
            Quoting::Escapes => !has("'\\"),
            Quoting::Double => !has("\"$`\\") && !joins_variable,
            Quoting::Document { expands } => {
                !(has("\n") || expands && (has("$`\\") || joins_variable))
            }
        };
        // Inside quotes, escaped brackets mean a pattern, in a syntax that only the program knows.
        let breaks_pattern = self.is_escaped && has("+()[]{}*?|^$\\/");
        fits && !breaks_pattern && self.inner_program_takes(value, start)
    }

    /// Quoted text is often code for another program, with quotes of its own.
    fn inner_program_takes(&self, value: &str, start: usize) -> bool {
        let (outside, inside) = self.before.split_at(start);
        let mut words = outside.trim_end_matches(['"', '\'']).split_whitespace().rev();
        let is_shell = match (words.next(), words.next()) {
            (Some("eval"), _) => true,
            (Some(flag), Some(program)) => {
                flag.starts_with('-') && flag.ends_with('c') && program.ends_with("sh")
            }
            _ => false,
        };
        if is_shell {
            return Place { before: inside, ..*self }.takes(value);
        }
        let line = inside.rsplit('\n').next().unwrap_or_default();
        let mut open = None;
        for (at, quote) in line.match_indices(['\'', '"']) {
            let is_apostrophe = quote == "'"
                && line[..at].ends_with(char::is_alphabetic)
                && line[at + 1..].starts_with(char::is_alphabetic);
            match open {
                None if !is_apostrophe || line[..at].ends_with(['f', 'r', 'b']) => {
                    open = Some(quote)
                }
                Some(opener) if opener == quote => open = None,
                _ => {}
            }
        }
        open.is_none_or(|quote| !value.contains(quote))
    }
}

/// The quoting in force at the end of `text`.
fn level(text: &[u8], dialect: Dialect) -> Level {
    use Quoting::{Bare, Comment, Document, Double, Escapes, Single};
    const TOP: Level = (Bare(0), 0);
    let is_bash = dialect == Dialect::Bash;
    let escape = if is_bash { b'\\' } else { b'`' };
    let mut levels: Vec<Level> = Vec::new();
    // Here-documents that have been announced: the line that ends each, and whether it expands.
    let mut documents: Vec<(Vec<u8>, bool)> = Vec::new();
    let mut at = 0;
    while at < text.len() {
        let (quoting, _) = *levels.last().unwrap_or(&TOP);
        let starts_word = at == 0 || b" \t\n;&|(".contains(&text[at - 1]);
        let mut enter = |quoting: Quoting, length: usize| {
            levels.push((quoting, at + length));
            length
        };
        at += match (quoting, &text[at..]) {
            (Comment, [b'\n', ..]) => levels.pop().map_or(1, |_| 0),
            (Single | Escapes, [b'\'', ..]) | (Double, [b'"', ..]) => levels.pop().map_or(1, |_| 1),
            (Bare(end), [byte, ..]) if *byte == end => levels.pop().map_or(1, |_| 1),
            (Bare(_) | Double | Escapes, [byte, ..]) if *byte == escape => 2,
            (Bare(_) | Double, [b'$', b'(', ..]) => enter(Bare(b')'), 2),
            (Bare(_) | Double, [b'`', ..]) => enter(Bare(b'`'), 1),
            (Bare(_), [b'(', ..]) => enter(Bare(b')'), 1),
            (Bare(_), [b'$', b'\'', ..]) if is_bash => enter(Escapes, 2),
            (Bare(_), [b'\'', ..]) => enter(Single, 1),
            (Bare(_), [b'"', ..]) => enter(Double, 1),
            (Bare(_), [b'#', ..]) if starts_word => enter(Comment, 1),
            (Bare(_), [b'<', b'<', b'<', ..]) => 3,
            (Bare(_), [b'<', b'<', rest @ ..]) if is_bash => {
                let word = rest.strip_prefix(b"-").unwrap_or(rest).trim_ascii_start();
                let length = word.iter().take_while(|byte| !b" \t\n;&|<>)".contains(byte)).count();
                let end: Vec<u8> = word[..length]
                    .iter()
                    .copied()
                    .filter(|byte| !b"'\"\\".contains(byte))
                    .collect();
                let expands = end.len() == length;
                documents.push((end, expands));
                2 + rest.len() - word.len() + length
            }
            (Bare(_), [b'@', quote @ (b'\'' | b'"'), b'\r' | b'\n', ..]) if !is_bash => {
                match memchr::memmem::find(&text[at..], &[b'\n', *quote, b'@']) {
                    Some(end) => end + 3,
                    None => return (Document { expands: *quote == b'"' }, at + 2),
                }
            }
            (Bare(_), [b'\n', ..]) => {
                let mut next = at + 1;
                for (end, expands) in documents.drain(..) {
                    match document_length(&text[next..], &end) {
                        Some(length) => next += length,
                        None => return (Document { expands }, next),
                    }
                }
                next - at
            }
            _ => 1,
        };
    }
    *levels.last().unwrap_or(&TOP)
}

/// The length of a here-document with its last line, if it ends within `text`.
fn document_length(text: &[u8], end: &[u8]) -> Option<usize> {
    let mut length = 0;
    text.split_inclusive(|byte| *byte == b'\n').find_map(|line| {
        length += line.len();
        (line.ends_with(b"\n") && line.trim_ascii() == end).then_some(length)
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
            let place = Place { dialect, before, after, is_escaped: command.contains('¶') };
            assert_eq!(place.takes(value), taken.contains(command), "{command} with {value}");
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
